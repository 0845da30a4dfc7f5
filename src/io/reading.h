/* What the readers of files share. Each adds tensors on the CPU to a dict, and text to its metadata. A
 * failure names the file. */
#ifndef IO_READING_H
#define IO_READING_H

#include "core/dict.h"
#include "ops/ops.h"
#include "platform/files.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "files are read and written as little-endian");

enum {
    MAX_HEADER_BYTES = 100000000, /* of JSON */
    MAX_ENTRIES =
        1000000, /* tensors or texts in a file, members of an archive, or items in a JSON container */
    MAX_NESTING = 64,
    MAX_INFLATION = 1032 /* deflate can do no better */
};

#define fail_format(...) fail_false(CT_ERR_FORMAT, __VA_ARGS__)
#define fail_unsupported(...) fail_false(CT_ERR_UNSUPPORTED, __VA_ARGS__)

typedef struct {
    bool may_map;
    bool
        keeps_pickles; /* whole, for a binding; see pickle_tape.c. Otherwise their values get dotted names. */
    bool is_shard;
} load_settings;

/* A file on disk, or in memory. */
typedef struct {
    const char *path;  /* NULL in memory */
    int descriptor;    /* on disk */
    const char *bytes; /* in memory */
    int64_t size;
    const ct_tensor *mapped; /* all of it, or CT_NONE if its values are to be copied */
    load_settings how;
} open_file;

/* ---- stream.c ---- */

/* Bytes in order, from a file, a member of an archive or a gzip file. */
typedef struct stream {
    /* Gives a count, 0 at the end, or -1 with a failure. */
    int64_t (*read)(struct stream *self, void *to, int64_t bytes);
    void *source;
    int64_t left;          /* at most; nothing larger is allocated for it */
    const open_file *file; /* if the bytes lie in it as they are, from `position` on */
    int64_t position;
} stream;

/* Both last until the scope ends, and pass NULL on. The second follows every link, and fails if there is no
 * file. */
const char *folder_of(const char *path);
const char *resolved_path(const char *path);

/* It must be closed even after a failure. */
bool open_regular_file(open_file *file, const char *path);
void close_file(const open_file *file);

/* Gives a count, which may be short, or -1 with a failure. */
int64_t read_at(const open_file *file, int64_t position, void *to, int64_t bytes);
stream stream_of_file(const open_file *file, int64_t start);
open_file file_in_memory(const void *bytes, int64_t size);

bool read_bytes(stream *self, void *to, int64_t bytes);
/* Only in a stream that reads from its `position`, and has that many left. */
void skip_bytes(stream *self, int64_t bytes);
/* Fails unless the stream has ended. Reaching the end also checks its checksum, if it has one. */
bool expect_end(stream *self);
/* Row-major elements, as a new tensor. It lies over the file if that is mapped and they need no change. */
ct_tensor *read_array(stream *self, ct_dtype dtype, ct_ints shape, bool is_big_endian);
/* Any byte but 0 becomes true. */
ct_tensor *as_truths(const ct_tensor *bytes);

/* Begins a scope whose failures begin with the label, in place of an op's name. */
typedef struct {
    ct_scope scope;
    char text[320];
} labelled_scope;
void begin_labelled(labelled_scope *self, const char *label);
/* Records the failure that `errno` describes. */
bool fail_with_errno(const char *action);

/* ---- found.c: adding to the dict. A name that is there already is refused. ---- */

bool expect_entries_within_limit(int64_t count);
bool add_loaded(ct_dict *found, const char *name, const ct_tensor *x);
bool add_plain(ct_dict *found, const char *name, const ct_tensor *x);
bool add_text(ct_dict *found, const char *name, const char *text, int64_t length);
/* For an array that no dtype of Corten's can hold: notes its own as NAME.dtype, and its shape as NAME.shape.
 */
bool describe_foreign(ct_dict *found, const char *name, const char *dtype, ct_ints shape);

/* ---- The formats ---- */

bool load_path(ct_dict *found, const char *path, load_settings how);
/* Fails, naming the format if it is a known one. `head` is the file's first bytes, and zeros after them. */
enum { HEAD_BYTES = 512 };
bool refuse_format(const char *head, int64_t size);
/* Fails only if it is empty, or in a format that is known and not read. */
bool expect_no_other_format(const char *head, int64_t size);

/* An array as NumPy describes it. */
typedef struct {
    short_text descr; /* such as "<f4" */
    bool is_fortran;
    int ndim;
    int64_t shape[MAX_RANK];
} numpy_array;

/* CT_NO_DTYPE if Corten has none like it. */
ct_dtype dtype_of_numpy(const numpy_array *array);
static inline char numpy_kind(const numpy_array *array) {
    return array->descr.text[*array->descr.text && strchr("<>|=", *array->descr.text)];
}
ct_tensor *read_numpy_numbers(const numpy_array *array, stream *from);
/* Adds an array of text as NAME.0, NAME.1 and so on, and any other that has no dtype as its bytes. */
bool add_numpy_foreign(ct_dict *found, const char *name, const numpy_array *array, stream *from);

ct_tensor *read_npy(stream *from);
/* A member of an .npz, which may also hold text, objects or records. */
bool add_npy(ct_dict *found, const char *name, stream *from, load_settings how);
/* If `found` has the members that SciPy saves for a sparse matrix, puts that in their place. */
bool assemble_scipy_matrix(ct_dict *found);

ct_tensor *read_idx(const open_file *file);
bool read_safetensors(ct_dict *found, const open_file *file);
bool read_shard_index(ct_dict *found, const open_file *file, int64_t start);
bool read_gguf(ct_dict *found, const open_file *file);
bool read_archive(ct_dict *found, const open_file *file);
/* What PyTorch wrote before 1.6. */
bool read_legacy_torch(ct_dict *found, const open_file *file);

/* ---- mapping.c ---- */

/* A whole file as uint8, copied on write. */
ct_tensor *map_file(const open_file *file);
/* A tensor over part of that, with a version count of its own. The part has been checked. */
ct_tensor *over_mapping(const ct_tensor *mapped, int64_t offset, ct_dtype dtype, ct_ints shape);

#endif
