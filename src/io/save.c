/* Saving to memory, or to a file in such a way that a crash or a full disk leaves the old one whole. */
#include "core/memory.h"
#include "io/for_bindings.h"
#include "io/writing.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

typedef bool (*format_writer)(draft *file, const ct_dict *tensors);

/* What to write: tensors in a format, a binding's pickle with its storages, or anything with a function for
 * it. */
typedef struct {
    const ct_dict *tensors;
    format_writer write_format;
    const ct_tensor *pickle;
    bool (*write_other)(draft *file, const void *other);
    const void *other;
} saving;

static bool fill_draft(draft *file, const saving *what) {
    if (what->write_other) return what->write_other(file, what->other);
    return what->write_format ? what->write_format(file, what->tensors)
                              : write_torch_archive(file, what->pickle, what->tensors);
}

static bool write_to_memory(draft *file, int64_t position, const void *from, int64_t bytes) {
    if (position + bytes > file->room) {
        int64_t room = max64(2 * file->room, position + bytes + 256);
        char *larger = memory_new(room);
        if (!larger) return false;
        if (file->size) memcpy(larger, file->bytes, file->size);
        memory_free(file->bytes);
        file->bytes = larger;
        file->room = room;
    }
    if (bytes) memcpy(file->bytes + position, from, bytes);
    return true;
}

static bool write_to_disk(const draft *file, int64_t position, const void *from, int64_t bytes) {
    for (int64_t done = 0; done < bytes;) {
        ssize_t count = pwrite(file->descriptor, (const char *)from + done, bytes - done, position + done);
        if (count < 0 && errno != EINTR) return fail_with_errno("write it");
        done += max64(count, 0);
    }
    return true;
}

bool write_at(draft *file, int64_t position, const void *from, int64_t bytes) {
    bool is_written = file->path ? write_to_disk(file, position, from, bytes)
                                 : write_to_memory(file, position, from, bytes);
    if (is_written) file->size = max64(file->size, position + bytes);
    return is_written;
}

ct_tensor *finish_in_memory(draft *file) {
    ct_tensor *bytes =
        innermost_scope()->first.status ? NULL : new_bytes(file->bytes ? file->bytes : "", file->size);
    memory_free(file->bytes);
    return bytes;
}

const ct_tensor *packed_on_host(const ct_tensor *x) {
    return settled(ct_contiguous(on_host(x)), FOR_READING);
}

bool write_elements(draft *file, const ct_tensor *x) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    if ((x = packed_on_host(x))) write_bytes(file, first_element(x), bytes_in(x));
    return !op_end_status(&temporaries) && x;
}

static draft open_draft(const char *folder, mode_t mode) {
    static atomic_uint serial;
    draft file = {0};
    do {
        if (!(file.path = scoped_text("%s/.corten-%d-%u.tmp", folder, getpid(), serial++)))
            return (draft){.descriptor = -1};
        file.descriptor = open(file.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    } while (file.descriptor < 0 && errno == EEXIST);
    if (file.descriptor < 0) fail_with_errno("write in its folder");
    return file;
}

/* Not every file system can. */
static void sync_folder(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

static bool replace_file(const char *path, const saving *what) {
    char target[PATH_MAX];
    struct stat old;
    bool exists = realpath(path, target) && !stat(path = target, &old); /* a link stays one */
    if (exists && !S_ISREG(old.st_mode)) return fail_false(CT_ERR_FILE, "it is not a regular file");
    if (exists && access(path, W_OK)) return fail_with_errno("write it");
    const char *folder = folder_of(path);
    draft file =
        folder ? open_draft(folder, exists ? S_IRUSR | S_IWUSR : DEFFILEMODE) : (draft){.descriptor = -1};
    if (file.descriptor < 0) return false;
    bool is_whole = fill_draft(&file, what);
    if (is_whole && exists)
        fchmod(file.descriptor, old.st_mode & ACCESSPERMS); /* not every file system has modes */
    if (is_whole && fsync(file.descriptor)) is_whole = fail_with_errno("write it");
    if (close(file.descriptor) && is_whole) is_whole = fail_with_errno("write it");
    if (is_whole && rename(file.path, path)) is_whole = fail_with_errno("write it");
    if (is_whole)
        sync_folder(folder);
    else
        unlink(file.path);
    return is_whole;
}

/* With no path, gives the bytes, and otherwise CT_NONE. */
static ct_tensor *save_to(const char *path, const saving *what) {
    labelled_scope labelled;
    begin_labelled(&labelled, path ? path : "the data");
    scope_set_grad(false);
    count_work(INT32_MAX); /* a sync takes milliseconds */
    if (path) return op_end(&labelled.scope, replace_file(path, what) ? CT_NONE : NULL);
    draft memory = {0};
    fill_draft(&memory, what);
    return op_end(&labelled.scope, finish_in_memory(&memory));
}

bool save_by(const char *path, bool (*write)(draft *file, const void *what), const void *what) {
    return save_to(path, &(saving){.write_other = write, .other = what}) != NULL;
}

/* `format` may also be any of the extensions that go with one. */
static format_writer writer_for(const char *format) {
    static const struct {
        const char *name;
        format_writer write;
    } formats[] = {{"safetensors", write_safetensors},
                   {"gguf", write_gguf},
                   {"npz", write_npz},
                   {"npy", write_npy},
                   {"pt", write_torch},
                   {"pth", write_torch},
                   {"bin", write_torch},
                   {"ckpt", write_torch},
                   {"tar", write_torch}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (!strcasecmp(format, formats[i].name)) return formats[i].write;
    return NULL;
}

static ct_tensor *save_dict(const ct_dict *tensors, const char *path, const char *format) {
    if (caller_has_failed() || !expect_entries_within_limit(tensors_of(tensors)->count)) return NULL;
    format_writer writer = writer_for(format);
    if (!writer)
        return fail_null(CT_ERR_ARGUMENT, "%s: the name must end in .safetensors, .gguf, .pt, .npy or .npz",
                         show_name(path).text);
    for (int64_t i = 0; i < tensors_of(tensors)->count; i++) {
        const table_entry *entry = tensors_of(tensors)->entries[i];
        if (writer != write_gguf && is_quantized(value_in(entry)))
            return fail_null(
                CT_ERR_UNSUPPORTED,
                "\"%s\" is quantised, which only .gguf can hold; or convert it with ct_dequantize",
                show_name(entry->name).text);
        if (writer != write_torch && is_sparse(value_in(entry)))
            return fail_null(CT_ERR_UNSUPPORTED, "\"%s\" is sparse, which only .pt can hold",
                             show_name(entry->name).text);
    }
    return save_to(path, &(saving){.tensors = tensors, .write_format = writer});
}

ct_status op_save(const ct_dict *tensors, const char *path, const ct_save_options *o) {
    const char *dot = strrchr(path, '.');
    return save_dict(tensors, path, o->format ? o->format : dot ? dot + 1 : "") ? CT_OK : failed();
}

const ct_tensor *op_save_to_memory(const ct_dict *tensors, const ct_save_to_memory_options *o) {
    return save_dict(tensors, NULL, o->format);
}

ct_tensor *save_pickled(const ct_tensor *pickle, const ct_dict *storages, const char *path) {
    ct_scope scope;
    op_begin(&scope, "save");
    return op_end(&scope, expect_dense(pickle)
                              ? save_to(path, &(saving){.tensors = storages, .pickle = pickle})
                              : NULL);
}

ct_status op_save_tensor(const ct_tensor *x, const char *path) {
    if (caller_has_failed()) return failed();
    ct_dict *lone = ct_dict_new();
    ct_dict_set(lone, "", x);
    return ct_save(lone, path);
}
