/* What the writers of files share. Each fills a draft, which takes the file's place only if all goes well. */
#ifndef IO_WRITING_H
#define IO_WRITING_H

#include "io/reading.h"

/* A temporary file, or a block of memory that grows. */
typedef struct {
    const char *path; /* NULL in memory */
    int descriptor;
    char *bytes;
    int64_t size, room;
} draft;

/* `position` is at most the size so far. */
bool write_at(draft *file, int64_t position, const void *from, int64_t bytes);
static inline bool write_bytes(draft *file, const void *from, int64_t bytes) {
    return write_at(file, file->size, from, bytes);
}
/* The elements in row-major order, on the CPU. */
const ct_tensor *packed_on_host(const ct_tensor *x);
bool write_elements(draft *file, const ct_tensor *x);
/* Ends a draft in memory, and gives its bytes as uint8 unless the scope has failed. */
ct_tensor *finish_in_memory(draft *file);

/* Replaces the file with what `write` puts in a draft. */
bool save_by(const char *path, bool (*write)(draft *file, const void *what), const void *what);

/* What comes before the elements in a .npy file, as uint8. */
ct_tensor *npy_header_for(const ct_tensor *x);

bool write_npy(draft *file, const ct_dict *tensors);
bool write_npz(draft *file, const ct_dict *tensors);
bool write_safetensors(draft *file, const ct_dict *tensors);
bool write_gguf(draft *file, const ct_dict *tensors);
bool write_torch(draft *file, const ct_dict *tensors);
/* The same from a whole pickle, and the storages that pickle_of_tensor gathered for it. */
bool write_torch_archive(draft *file, const ct_tensor *pickle, const ct_dict *storages);

#endif
