/* Zip archives, through libzip, in a file or in memory. */
#ifndef IO_ZIP_H
#define IO_ZIP_H

#include "io/writing.h"

/* Where a PyTorch archive has a dict's metadata, which PyTorch passes over: each key and its text,
 * terminated. */
#define METADATA_RECORD "corten_metadata"

typedef struct zip_reader zip_reader;

/* Opens the file, lets `read` look into it, and closes it. */
bool with_archive(const open_file *file, bool (*read)(zip_reader *archive, void *context), void *context);
int64_t member_count(const zip_reader *archive);
/* NULL with a failure. */
const char *member_name(const zip_reader *archive, int64_t index);
/* -1 if there is none. */
int64_t find_member(const zip_reader *archive, const char *name);
/* Lets `read` have a member's bytes, in a scope labelled with its name. That keeps what `read` gives. */
const ct_tensor *with_member(zip_reader *archive, int64_t index,
                             const ct_tensor *(*read)(stream *from, void *context), void *context);

/* It is written as `head`, or CT_NONE, and then `body`. Both are contiguous, on the CPU. */
typedef struct {
    const char *name;
    const ct_tensor *head, *body;
} zip_member;

/* The members are stored uncompressed, each starting on a multiple of 64 bytes so that it can be mapped. */
bool write_archive(draft *file, const zip_member *members, int64_t count);

#endif
