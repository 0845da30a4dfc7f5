/* GGUF, the format of llama.cpp. A file has four parts, all little-endian:
 *
 *     the start      "GGUF", a version, and the counts of tensors and of keys
 *     the metadata   for each key: its name, a type and a value
 *     the directory  for each tensor: its name, its sizes from last to first, a type and an offset
 *     the data       from the next multiple of the alignment, which every offset is a multiple of too
 *
 * A string is a 64-bit length and then its bytes. docs/files.md says how the metadata lies in a dict. */
#ifndef IO_GGUF_GGUF_H
#define IO_GGUF_GGUF_H

#include "core/quantized.h"
#include "io/writing.h"

enum { GGUF_VERSION = 3 };

typedef struct {
    char magic[4];
    uint32_t version;
    uint64_t tensors, keys;
} gguf_start;

/* The endings of the names that a dict needs beside an array's own. Keys in use have no colons. */
#define OFFSETS_ENDING ":offsets" /* of an array of strings */
#define COUNT_ENDING ":count"     /* of an array of arrays */

static inline bool has_ending(const char *name, const char *ending) {
    size_t length = strlen(name), own = strlen(ending);
    return length >= own && is_named(name + length - own, ending);
}

/* ---- types.c: the numbers that stand for types in a file ---- */

enum { GGUF_STRING = 8, GGUF_ARRAY = 9, GGUF_VALUE_TYPES = 13 };

/* CT_NO_DTYPE for strings and arrays. */
extern const ct_dtype gguf_value_dtypes[GGUF_VALUE_TYPES];

typedef struct {
    const char *name;
    ct_dtype dtype; /* uint8 for blocks, and CT_NO_DTYPE if Corten lacks the type */
    block_format format;
} gguf_type;

static inline bool is_in_blocks(const gguf_type *type) { return type->dtype == CT_U8; }

/* NULL with a failure, unless Corten has it. */
const gguf_type *gguf_type_numbered(uint32_t number);
/* -1 if GGUF has none. */
int gguf_number_for(const ct_tensor *x);

/* What the dict's "general.alignment" says, or else the default. 0 with a failure. */
int64_t gguf_alignment(const ct_dict *values);

/* ---- limits.c: the same for reading and for writing, so that what is written can be read ---- */

bool expect_name_within_limit(int64_t length);
/* Of keys, or of those and the arrays inside arrays. Each takes far more memory than it does of the file. */
bool expect_values_within_limit(uint64_t count);
bool expect_usable_key(const char *key);
/* For an array of arrays that is inside `depth` others. */
bool expect_nesting_within_limits(const char *key, int depth);

/* ---- read_metadata.c ---- */

/* A key or a tensor's name, which lasts as long as the scope. */
const char *read_gguf_name(stream *from);
bool read_gguf_metadata(ct_dict *found, stream *from, uint64_t keys);

/* ---- write_metadata.c ---- */

bool write_gguf_name(draft *out, const char *name);
/* Gives the count of keys, or -1. */
int64_t write_gguf_metadata(draft *out, const ct_dict *values);

/* ---- split.c ---- */

/* `found` has what `file` holds. If that is the first part of several, adds the tensors of the others. */
bool add_other_gguf_parts(ct_dict *found, const open_file *file);

#endif
