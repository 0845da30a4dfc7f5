/* A model in several GGUF files, NAME-00001-of-00003.gguf and so on. The first has the metadata. Each has
 * some of the tensors, and three keys that say which part it is. */
#include "io/gguf/gguf.h"

static const char position_key[] = "split.no", parts_key[] = "split.count",
                  tensors_key[] = "split.tensors.count";

typedef struct {
    int64_t position; /* from 0 */
    int64_t parts;
    int64_t tensors; /* in all of them */
} split;

/* -1 if the file has no such whole number. */
static int64_t number_under(const ct_dict *part, const char *key) {
    const table_entry *entry = table_find(tensors_of(part), key);
    if (!entry || entry->tag != PLAIN_VALUE) return -1;
    const ct_tensor *value = value_in(entry);
    if (rank_of(value) || is_floating(dtype_of(value))) return -1;
    double whole = number_to_double(number_at(first_element(value), dtype_of(value), 0));
    return (int64_t)fmin(fmax(whole, -1), INT32_MAX);
}

static split split_of(const ct_dict *part) {
    return (split){.position = number_under(part, position_key),
                   .parts = number_under(part, parts_key),
                   .tensors = number_under(part, tensors_key)};
}

static const char *path_of_part(const char *stem, int64_t position, int64_t parts) {
    return stem ? scoped_text("%s-%05" PRId64 "-of-%05" PRId64 ".gguf", stem, position + 1, parts) : NULL;
}

/* The path without the ending that the first part must have. */
static const char *stem_of(const char *path, int64_t parts) {
    const char *ending = path_of_part("", 0, parts);
    if (!ending) return NULL;
    if (has_ending(path, ending)) return scoped_text("%.*s", (int)(strlen(path) - strlen(ending)), path);
    return fail_null(CT_ERR_FORMAT, "it is the first of %" PRId64 " parts, so its name must end in %s", parts,
                     ending);
}

static bool add_part(ct_dict *found, const char *path, split expected, load_settings how) {
    ct_dict *part = ct_dict_new();
    how.is_shard = true;
    if (!path || !part || !load_path(part, path, how)) return false;
    split own = split_of(part);
    if (own.position != expected.position || own.parts != expected.parts || own.tensors != expected.tensors)
        return fail_format("%s is not part %" PRId64 " of %" PRId64 " of the same model",
                           show_name(path).text, expected.position + 1, expected.parts);
    for (int64_t i = 0; i < tensors_of(part)->count; i++) {
        const table_entry *entry = tensors_of(part)->entries[i];
        if (entry->tag != PLAIN_VALUE && !add_loaded(found, entry->name, value_in(entry))) return false;
    }
    return true;
}

bool add_other_gguf_parts(ct_dict *found, const open_file *file) {
    split whole = split_of(found);
    if (whole.parts <= 1) return true;
    if (whole.position < 0 || whole.tensors < 0)
        return fail_format("it has %s, but lacks %s or %s", parts_key, position_key, tensors_key);
    if (whole.position || !file->path)
        return fail_format("it is part %" PRId64 " of %" PRId64 "; load the first part, by its path",
                           whole.position + 1, whole.parts);
    const char *stem = stem_of(file->path, whole.parts);
    for (whole.position = 1; whole.position < whole.parts; whole.position++)
        if (!add_part(found, path_of_part(stem, whole.position, whole.parts), whole, file->how)) return false;

    /* The dict is now the whole model, and would be saved as one file. */
    table_remove(tensors_of(found), position_key);
    table_remove(tensors_of(found), parts_key);
    table_remove(tensors_of(found), tensors_key);
    int64_t tensors = 0;
    for (int64_t i = 0; i < tensors_of(found)->count; i++)
        tensors += tensors_of(found)->entries[i]->tag != PLAIN_VALUE;
    return tensors == whole.tensors ||
           fail_format("its parts hold %" PRId64 " tensors, and it declares %" PRId64, tensors,
                       whole.tensors);
}
