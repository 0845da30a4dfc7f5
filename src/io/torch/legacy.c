/* What PyTorch wrote before 1.6: five pickles, and then each storage's count and elements. The fourth pickle
 * has the values, and the fifth lists the storages' keys in their order. */
#include "io/pickle.h"

enum { VALUES_PICKLE = 3, KEYS_PICKLE, PICKLE_COUNT };

/* Nothing says how long a pickle is, so it is tried on more and more of the file. Its bytes last until the
 * scope ends. */
static pickle next_pickle(stream *from) {
    for (int64_t length = 1 << 16;; length *= 4) {
        stream ahead = *from;
        ct_tensor *bytes = read_array(&ahead, CT_U8, CT_INTS(min64(length, from->left)), false);
        if (!bytes) return (pickle){0};
        ct_scope attempt;
        op_begin(&attempt, NULL);
        pickle parsed = unpickle(first_element(bytes), numel_of(bytes));
        bool needs_more = parsed.is_truncated && ahead.left;
        attempt.isolated = needs_more;
        op_end_status(&attempt);
        if (!needs_more) {
            *from = stream_of_file(from->file, from->position + parsed.length);
            return parsed;
        }
        pickle_free(&parsed);
        ct_free(bytes);
    }
}

/* Each storage's key, tagged with its dtype, which only the values' pickle tells. */
static bool find_dtypes(table *dtypes, const pickle *values) {
    for (const pickled *value = values->newest; value; value = value->older) {
        if (value->kind != PICKLED_PERSISTENT || !array_kind_of(value)) continue;
        const pickled *id = item_in(value, 0);
        ct_dtype dtype = dtype_of_storage(item_in(id, 1));
        table_entry *entry = dtype ? table_set(dtypes, text_of_pickled(item_in(id, 2)), CT_NONE) : NULL;
        if (!entry) return false;
        entry->tag = dtype;
    }
    return true;
}

/* `storages` has been through find_dtypes. */
static bool read_storages(table *storages, const pickled *keys, stream *from) {
    for (int64_t i = 0; i < keys->count; i++) {
        const char *key = text_of_pickled(keys->items[i]);
        const table_entry *entry = key ? table_find(storages, key) : NULL;
        if (!entry) return key && fail_format("nothing has the storage \"%s\"", show_name(key).text);
        int64_t count;
        if (!read_bytes(from, &count, sizeof count) ||
            !table_set(storages, key, read_array(from, (ct_dtype)entry->tag, CT_INTS(count), false)))
            return false;
    }
    return true;
}

/* All that the file has are known by then. */
static const ct_tensor *no_storage(void *context, const char *key, ct_dtype dtype, int64_t count) {
    return CT_NONE;
}

bool read_legacy_torch(ct_dict *found, const open_file *file) {
    stream from = stream_of_file(file, 0);
    pickle parts[PICKLE_COUNT] = {0};
    bool is_read = true;
    for (int i = 0; is_read && i < PICKLE_COUNT; i++) {
        parts[i] = next_pickle(&from);
        is_read = parts[i].root;
    }
    storage_source storages = {.read = no_storage};
    is_read = is_read && find_dtypes(&storages.known, &parts[VALUES_PICKLE]) &&
              read_storages(&storages.known, parts[KEYS_PICKLE].root, &from) &&
              add_parsed(found, "", &parts[VALUES_PICKLE], &storages, file->how);
    table_clear(&storages.known);
    for (int i = 0; i < PICKLE_COUNT; i++) pickle_free(&parts[i]);
    return is_read;
}
