/* Saving to memory, or to a file in such a way that a crash or a full disk leaves the old one whole. */
#include "core/memory.h"
#include "io/for_bindings.h"
#include "io/writing.h"

#include <strings.h>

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
    return write_descriptor(file->descriptor, position, from, bytes) || fail_with_errno("write it");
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

static bool replace_file(const char *path, const saving *what) {
    char target[LONGEST_PATH];
    if (resolve_path(path, target)) path = target; /* a link stays one */
    file_facts old;
    bool exists = describe_path(path, &old);
    if (exists && !old.is_regular) return fail_false(CT_ERR_FILE, "it is not a regular file");
    if (exists && !may_write_to(path)) return fail_with_errno("write it");
    const char *folder = folder_of(path);
    if (!folder) return false;

    char temporary[LONGEST_PATH];
    bool is_private = exists; /* until it has the old file's mode */
    draft file = {.path = temporary, .descriptor = open_temporary(folder, is_private, temporary)};
    if (file.descriptor < 0) return fail_with_errno("write in its folder");
    bool is_whole = fill_draft(&file, what);
    if (is_whole && exists) set_mode(file.descriptor, old.mode);
    if (is_whole && !sync_descriptor(file.descriptor)) is_whole = fail_with_errno("write it");
    if (!close_descriptor(file.descriptor) && is_whole) is_whole = fail_with_errno("write it");
    if (is_whole && !rename_over(temporary, path)) is_whole = fail_with_errno("write it");
    if (is_whole)
        sync_folder(folder);
    else
        remove_file(temporary);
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
