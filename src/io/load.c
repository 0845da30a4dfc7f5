/* Opening a file or a model's folder, and telling a file's format from its first bytes. */
#include "io/for_bindings.h"
#include "io/reading.h"

/* For a fixed place in the head. */
#define BEGINS_WITH(bytes, literal) (!memcmp(bytes, literal, sizeof(literal) - 1))

/* After the protocol, and from protocol 4 on a frame, comes a number that PyTorch chose. */
static bool is_legacy_torch(const char *head) {
    return head[0] == '\x80' && BEGINS_WITH(head + (head[2] == '\x95' ? 11 : 2), "\x8a\x0a\x6c\xfc\x9c\x46");
}

static bool read_by_content(ct_dict *found, const open_file *file) {
    char head[HEAD_BYTES] = {0};
    if (read_at(file, 0, head, sizeof head - 1) < 0) return false;
    int64_t mark = BEGINS_WITH(head, "\xef\xbb\xbf") ? 3 : 0; /* which an editor may add to a text file */
    const char *text = head + mark + strspn(head + mark, " \t\r\n");
    bool has_json_header = head[8] == '{';

    if (BEGINS_WITH(head, "GGUF")) return read_gguf(found, file);
    if (has_json_header && BEGINS_WITH(head + 4, "\0\0\0\0")) return read_safetensors(found, file);
    if (BEGINS_WITH(head, "\x93NUMPY")) {
        stream from = stream_of_file(file, 0);
        return add_loaded(found, "", read_npy(&from));
    }
    if (BEGINS_WITH(head, "PK\3\4") || BEGINS_WITH(head, "PK\5\6")) return read_archive(found, file);
    if (is_legacy_torch(head)) return read_legacy_torch(found, file);
    if (BEGINS_WITH(head, "\x1f\x8b") || (BEGINS_WITH(head, "\0\0") && head[2]))
        return add_loaded(found, "", read_idx(file));
    if (*text == '{' && file->how.is_shard) return fail_format("a shard cannot be an index");
    if (*text == '{' && !file->path)
        return fail_format("it is JSON; an index of shards must be loaded by its path");
    if (*text == '{') return read_shard_index(found, file, mark);
    return has_json_header ? read_safetensors(found, file) : refuse_format(head, file->size);
}

static bool load_file(ct_dict *found, const char *path, load_settings how) {
    labelled_scope labelled;
    begin_labelled(&labelled, path);
    open_file file;
    if (open_regular_file(&file, path)) {
        file.how = how;
        file.mapped = how.may_map && file.size ? map_file(&file) : CT_NONE;
        if (file.mapped) read_by_content(found, &file);
    }
    close_file(&file);
    return !op_end_status(&labelled.scope);
}

/* ---- Folders, as transformers, diffusers and PEFT write them ---- */

static bool exists(const char *path) { return path && path_exists(path); }

/* The path of the folder's weights, or NULL if it has none. */
static const char *weights_in(const char *folder) {
    static const char *const stems[] = {"model", "diffusion_pytorch_model", "adapter_model", "pytorch_model",
                                        "pytorch_lora_weights"};
    static const char *const endings[] = {
        "safetensors",      "safetensors.index.json",      "bin",     "bin.index.json",
        "fp16.safetensors", "safetensors.index.fp16.json", "fp16.bin"};
    for (size_t ending = 0; ending < sizeof endings / sizeof *endings; ending++)
        for (size_t stem = 0; stem < sizeof stems / sizeof *stems; stem++) {
            const char *path = scoped_text("%s/%s.%s", folder, stems[stem], endings[ending]);
            if (exists(path)) return path;
        }
    return NULL;
}

/* A pipeline has a folder for each of its models, whose name comes before theirs. */
typedef struct {
    ct_dict *found;
    const char *folder;
    load_settings how;
    bool is_loaded; /* so far */
} pipeline;

static bool load_part(void *context, const char *name) {
    pipeline *whole = context;
    if (*name == '.') return true;
    const char *inside = scoped_text("%s/%s", whole->folder, name);
    const char *path = inside ? weights_in(inside) : NULL;
    if (inside && !path) return true;
    ct_dict *part = path ? ct_dict_new() : NULL;
    whole->is_loaded = part && load_file(part, path, whole->how) &&
                       !ct_dict_update(whole->found, part, scoped_text("%s.", name));
    return whole->is_loaded;
}

static bool load_pipeline(ct_dict *found, const char *folder, load_settings how) {
    how.keeps_pickles = false;
    pipeline whole = {.found = found, .folder = folder, .how = how, .is_loaded = true};
    return visit_folder(folder, load_part, &whole) ? whole.is_loaded : fail_with_errno("list its folder");
}

static bool load_folder(ct_dict *found, const char *folder, load_settings how) {
    const char *path = weights_in(folder);
    if (path) return load_file(found, path, how);
    if (exists(scoped_text("%s/model_index.json", folder)) && !load_pipeline(found, folder, how))
        return false;
    return tensors_of(found)->count ||
           fail_false(CT_ERR_NOT_FOUND,
                      "%s is a folder with no weights, such as model.safetensors or pytorch_model.bin",
                      show_name(folder).text);
}

bool load_path(ct_dict *found, const char *path, load_settings how) {
    file_facts about;
    bool is_folder = !how.is_shard && describe_path(path, &about) && about.is_folder;
    return is_folder ? load_folder(found, path, how) : load_file(found, path, how);
}

/* ---- The ops ---- */

static ct_dict *moved_to(device *place, ct_dict *found) {
    for (int64_t i = 0; place != &cpu_device && i < tensors_of(found)->count; i++) {
        const table_entry *entry = tensors_of(found)->entries[i];
        if (entry->tag == PLAIN_VALUE) continue;
        if (!table_set(tensors_of(found), entry->name, ct_to(value_in(entry), place->name))) return NULL;
    }
    return found;
}

ct_dict *op_load(const char *path, const ct_load_options *o) {
    device *place = find_device(o->device);
    ct_dict *found = place ? ct_dict_new() : NULL;
    return found && load_path(found, path, (load_settings){.may_map = o->mmap}) ? moved_to(place, found)
                                                                                : NULL;
}

static ct_dict *load_memory(const void *bytes, int64_t size, load_settings how) {
    open_file file = file_in_memory(bytes, size);
    file.how = how;
    labelled_scope labelled;
    begin_labelled(&labelled, "the data");
    ct_dict *found = ct_dict_new();
    return op_end(&labelled.scope, found && read_by_content(found, &file) ? found : NULL);
}

ct_dict *op_load_from_memory(ct_span data, const ct_load_from_memory_options *o) {
    device *place = find_device(o->device);
    ct_dict *found =
        place ? load_memory(data.data, data.count * dtype_size(data.dtype), (load_settings){0}) : NULL;
    return found ? moved_to(place, found) : NULL;
}

const ct_tensor *op_load_tensor(const char *path, const ct_load_tensor_options *o) {
    ct_dict *found = ct_load(path, o->device);
    if (!found) return NULL;
    const table_entry *last = NULL;
    int64_t count = 0;
    for (int64_t i = 0; i < tensors_of(found)->count; i++) {
        if (tensors_of(found)->entries[i]->tag == PLAIN_VALUE) continue;
        last = tensors_of(found)->entries[i];
        count++;
    }
    if (count == 1) return value_in(last);
    return fail_null(CT_ERR_ARGUMENT, "%s holds %" PRId64 " tensors; use ct_load", show_name(path).text,
                     count);
}

ct_dict *load_whole(const char *path, bool may_map) {
    ct_scope scope;
    op_begin(&scope, "load");
    ct_dict *found = ct_dict_new();
    load_settings how = {.may_map = may_map, .keeps_pickles = true};
    return op_end(&scope, found && load_path(found, path, how) ? found : NULL);
}

ct_dict *load_whole_from(const ct_tensor *bytes) {
    ct_scope scope;
    op_begin(&scope, "load");
    bytes = settled(ct_contiguous(ct_to(bytes, "cpu")), FOR_READING);
    load_settings how = {.keeps_pickles = true};
    return op_end(&scope, bytes && expect_dense(bytes)
                              ? load_memory(first_element(bytes), bytes_in(bytes), how)
                              : NULL);
}
