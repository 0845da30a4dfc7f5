/* safetensors: the length of a JSON header, the header, and the elements, which it divides with no gaps. */
#include "io/writing.h"

#include "core/memory.h"

#ifdef CORTEN_WITH_JANSSON
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

static const char *const type_names[DTYPE_END] = {
    [CT_BOOL] = "BOOL", [CT_I8] = "I8",   [CT_I16] = "I16",         [CT_I32] = "I32",
    [CT_I64] = "I64",   [CT_U8] = "U8",   [CT_U16] = "U16",         [CT_U32] = "U32",
    [CT_U64] = "U64",   [CT_F16] = "F16", [CT_BF16] = "BF16",       [CT_F32] = "F32",
    [CT_F64] = "F64",   [CT_C64] = "C64", [CT_F8_E4M3] = "F8_E4M3", [CT_F8_E5M2] = "F8_E5M2"};
/* Those that Corten lacks. They are loaded as their bytes. */
static const struct {
    const char *name;
    int bits;
} foreign_types[] = {{"F4", 4},      {"F6_E2M3", 6},     {"F6_E3M2", 6},
                     {"F8_E8M0", 8}, {"F8_E4M3FNUZ", 8}, {"F8_E5M2FNUZ", 8}};
static const char metadata_key[] = "__metadata__";

/* A parsed value takes some fifty times the bytes of its text, so they are counted first. */
static bool expect_json_within_limits(const char *text, int64_t length) {
    enum { MAX_VALUES = 1 << 24 };
    int64_t items[MAX_NESTING + 1] = {0}, values = 0;
    int depth = 0;
    for (int64_t at = 0; at < length; at++) {
        bool opens = text[at] == '[' || text[at] == '{';
        if (opens && depth == MAX_NESTING)
            return fail_unsupported("its JSON is nested past the limit of %d", MAX_NESTING);
        if (opens) items[++depth] = 0;
        if (opens || text[at] == ',') {
            if (!expect_entries_within_limit(++items[depth])) return false;
            if (++values > MAX_VALUES)
                return fail_unsupported("its JSON is past the limit of %d values", MAX_VALUES);
        }
        if (depth && (text[at] == ']' || text[at] == '}')) depth--;
        if (text[at] == '"')
            while (++at < length && text[at] != '"') at += text[at] == '\\';
    }
    return true;
}

static json_t *read_json(stream *from, uint64_t length) {
    if (length > MAX_HEADER_BYTES)
        return fail_null(CT_ERR_UNSUPPORTED, "its header has %" PRIu64 " bytes, past the limit of %d", length,
                         MAX_HEADER_BYTES);
    const ct_tensor *text = read_array(from, CT_U8, CT_INTS((int64_t)length), false);
    if (!text || !expect_json_within_limits(first_element(text), (int64_t)length)) return NULL;
    json_error_t error;
    errno = 0;
    json_t *root = json_loadb(first_element(text), length, JSON_REJECT_DUPLICATES, &error);
    if (root) return root;
    if (errno == ENOMEM) return fail_null(CT_ERR_MEMORY, "out of memory for its header");
    return fail_null(CT_ERR_FORMAT, "its JSON is damaged at byte %d: %s", error.position,
                     show_name(error.text).text);
}

typedef struct {
    const char *name;
    json_t *shape;
    const char *type;
    ct_dtype dtype; /* CT_NO_DTYPE for a foreign type */
    int bits;       /* of an element */
    json_int_t begin, end;
} placement;

/* A rank of -1 after a failure. */
static ct_ints shape_in(const placement *place, int64_t *room) {
    ct_ints shape = {room, (int64_t)json_array_size(place->shape)};
    if (!expect_rank_within_limit(shape.count)) return CT_NO_INTS;
    for (int64_t d = 0; d < shape.count; d++) {
        json_t *size = json_array_get(place->shape, d);
        if (!json_is_integer(size))
            return fail_with(CT_NO_INTS, CT_ERR_FORMAT, "a size is not a whole number");
        room[d] = json_integer_value(size);
    }
    return checked_numel(shape) < 0 ? CT_NO_INTS : shape;
}

static bool find_type(placement *place) {
    place->dtype = CT_NO_DTYPE;
    place->bits = 0;
    for (ct_dtype dtype = CT_BOOL; is_dtype(dtype); dtype++)
        if (type_names[dtype] && is_named(place->type, type_names[dtype])) place->dtype = dtype;
    if (place->dtype) place->bits = 8 * (int)dtype_size(place->dtype);
    for (size_t i = 0; i < sizeof foreign_types / sizeof *foreign_types; i++)
        if (is_named(place->type, foreign_types[i].name)) place->bits = foreign_types[i].bits;
    return place->bits || fail_unsupported("its dtype %s is not supported", show_name(place->type).text);
}

/* -1 if the elements do not end on a byte. */
static int64_t bytes_for(int64_t count, int bits) {
    return count % 8 * bits % 8 ? -1 : count / 8 * bits + count % 8 * bits / 8;
}

static bool read_placement(placement *place, json_t *entry) {
    json_error_t error;
    int64_t room[MAX_RANK];
    if (json_unpack_ex(entry, &error, 0, "{ss so s[II!]}", "dtype", &place->type, "shape", &place->shape,
                       "data_offsets", &place->begin, &place->end))
        return fail_format("its entry is damaged: %s", error.text);
    if (!json_is_array(place->shape)) return fail_format("its shape is not a list");
    if (!find_type(place)) return false;
    ct_ints shape = shape_in(place, room);
    if (shape.count < 0) return false;
    return (place->begin >= 0 && place->end >= place->begin &&
            place->end - place->begin == bytes_for(checked_numel(shape), place->bits)) ||
           fail_format("its offsets %lld to %lld do not suit %s of %s", place->begin, place->end,
                       show_ints(shape).text, place->type);
}

static int compare_places(const void *first, const void *second) {
    const placement *a = first, *b = second;
    return a->begin != b->begin ? (a->begin > b->begin) - (a->begin < b->begin)
                                : (a->end > b->end) - (a->end < b->end);
}

/* `places` are in order. */
static bool expect_tiled(const placement *places, int64_t count, int64_t bytes) {
    json_int_t end = 0;
    for (int64_t i = 0; i < count; end = places[i++].end)
        if (places[i].begin != end)
            return fail_format("\"%s\" %s the tensor before it", show_name(places[i].name).text,
                               places[i].begin < end ? "overlaps" : "leaves a gap after");
    return end == bytes ||
           fail_format("it %s: its header declares %lld bytes of data, and there are %" PRId64,
                       end > bytes ? "is truncated" : "has data to spare", end, bytes);
}

static bool read_metadata(ct_dict *found, json_t *metadata) {
    const char *key;
    json_t *value;
    if (metadata && !json_is_null(metadata) && !json_is_object(metadata))
        return fail_format("its metadata is not an object");
    json_object_foreach(metadata, key, value) {
        if (!json_is_string(value))
            return fail_format("the metadata \"%s\" is not text", show_name(key).text);
        if (ct_dict_set_metadata(found, key, json_string_value(value))) return false;
    }
    return true;
}

/* The bytes keep the shape as far as they can: its last size counts them, or else they are a vector. */
static ct_tensor *read_foreign(ct_dict *found, const placement *place, stream *from) {
    int64_t sizes[MAX_RANK];
    ct_ints shape = shape_in(place, sizes);
    if (!describe_foreign(found, place->name, place->type, shape)) return NULL;
    int64_t row_bytes = shape.count ? bytes_for(sizes[shape.count - 1], place->bits) : -1;
    if (row_bytes >= 0) sizes[shape.count - 1] = row_bytes;
    return read_array(from, CT_U8,
                      row_bytes >= 0 || place->bits == 8 ? shape : CT_INTS(place->end - place->begin), false);
}

static bool read_tensors(ct_dict *found, json_t *header, stream *from) {
    int64_t count = 0, room[MAX_RANK];
    placement *places = scoped_array((int64_t)(json_object_size(header) * sizeof *places), CT_U8);
    const char *name;
    json_t *entry;
    if (!places) return false;
    json_object_foreach(header, name, entry) {
        if (is_named(name, metadata_key)) continue;
        labelled_scope labelled;
        begin_labelled(&labelled, places[count].name = name);
        read_placement(&places[count++], entry);
        /* The name takes its place now, so that the dict has the header's order. */
        if (op_end_status(&labelled.scope) || !add_loaded(found, name, CT_NONE)) return false;
    }
    qsort(places, count, sizeof *places, compare_places);
    if (!expect_tiled(places, count, from->left)) return false;
    for (const placement *place = places; place < places + count; place++) {
        ct_tensor *x = place->dtype ? read_array(from, place->dtype, shape_in(place, room), false)
                                    : read_foreign(found, place, from);
        if (!table_set(tensors_of(found), place->name, x)) return false;
    }
    return true;
}

bool read_safetensors(ct_dict *found, const open_file *file) {
    stream from = stream_of_file(file, 0);
    uint64_t length;
    json_t *header = read_bytes(&from, &length, sizeof length) ? read_json(&from, length) : NULL;
    bool is_read = header && read_metadata(found, json_object_get(header, metadata_key)) &&
                   read_tensors(found, header, &from);
    json_decref(header);
    return is_read;
}

/* ---- An index of shards: {"weight_map": {tensor: file}} ---- */

static const ct_dict *shard_named(table *shards, const char *name, const open_file *index) {
    if (table_find(shards, name)) return value_in(table_find(shards, name));
    if (name_in_path(name) != name)
        return fail_null(CT_ERR_FORMAT, "the shard \"%s\" must be in the index's own folder",
                         show_name(name).text);
    int folder_length = (int)(name_in_path(index->path) - index->path);
    const char *path = scoped_text("%.*s%s", folder_length, index->path, name);
    ct_dict *shard = ct_dict_new();
    return path && shard &&
                   load_path(shard, path, (load_settings){.may_map = index->how.may_map, .is_shard = true}) &&
                   table_set(shards, name, shard)
               ? shard
               : NULL;
}

static bool read_shards(ct_dict *found, json_t *map, table *shards, const open_file *index) {
    const char *name;
    json_t *file;
    if (!json_is_object(map))
        return fail_format("it is JSON, but not an index of shards: it has no \"weight_map\"");
    json_object_foreach(map, name, file) {
        if (!json_is_string(file)) return fail_format("it names no file for \"%s\"", show_name(name).text);
        const ct_dict *shard = shard_named(shards, json_string_value(file), index);
        if (shard && lookup_in(shard, name) == CT_NONE)
            return fail_format("%s lacks \"%s\"", show_name(json_string_value(file)).text,
                               show_name(name).text);
        if (!shard || !add_loaded(found, name, lookup_in(shard, name))) return false;
    }
    for (int64_t i = 0; i < shards->count; i++) {
        const table *metadata = metadata_of(value_in(shards->entries[i]));
        for (int64_t at = 0; at < metadata->count; at++)
            if (!table_set(metadata_of(found), metadata->entries[at]->name, metadata->entries[at]))
                return false;
    }
    return true;
}

bool read_shard_index(ct_dict *found, const open_file *file, int64_t start) {
    stream from = stream_of_file(file, start);
    json_t *root = read_json(&from, from.left);
    table shards = {0};
    bool is_read = root && read_shards(found, json_object_get(root, "weight_map"), &shards, file);
    table_clear(&shards);
    json_decref(root);
    return is_read;
}

/* ---- Writing ---- */

static bool set_field(json_t *object, const char *key, json_t *value) {
    if (!json_object_set_new(object, key, value)) return true;
    if (errno == ENOMEM) return fail_false(CT_ERR_MEMORY, "out of memory for its header");
    return fail_false(CT_ERR_ARGUMENT, "\"%s\", or its value, is not UTF-8", show_name(key).text);
}

static json_t *describe(const ct_tensor *x, int64_t offset) {
    json_t *shape = json_array();
    for (int d = 0; shape && d < rank_of(x); d++)
        if (json_array_append_new(shape, json_integer(size_of(x, d)))) return json_decref(shape), NULL;
    return json_pack("{ss so s[II]}", "dtype", type_names[dtype_of(x)], "shape", shape, "data_offsets",
                     (json_int_t)offset, (json_int_t)offset + bytes_in(x));
}

/* The widest dtypes come first, which keeps every tensor aligned. */
enum { WIDEST = 8 };

static bool fill_header(json_t *header, const ct_dict *tensors) {
    const table *all = tensors_of(tensors), *metadata = metadata_of(tensors);
    if (table_find(all, metadata_key))
        return fail_false(CT_ERR_ARGUMENT, "no tensor may be named %s", metadata_key);
    if (metadata->count && !set_field(header, metadata_key, json_object())) return false;
    for (int64_t i = 0; i < metadata->count; i++)
        if (!set_field(json_object_get(header, metadata_key), metadata->entries[i]->name,
                       json_string(text_in(metadata->entries[i]))))
            return false;
    int64_t offsets[WIDEST + 1] = {0};
    for (int64_t i = 0; i < all->count; i++)
        if (dtype_of(value_in(all->entries[i])) == CT_C128)
            return fail_false(
                CT_ERR_DTYPE,
                "safetensors has no complex128, which \"%s\" is; convert to complex64, or save as .npz",
                show_name(all->entries[i]->name).text);
    for (int64_t i = 0; i < all->count; i++)
        for (int64_t size = 1; size < dtype_size(dtype_of(value_in(all->entries[i]))); size *= 2)
            offsets[size] += bytes_in(value_in(all->entries[i]));
    for (int64_t i = 0; i < all->count; i++) {
        const ct_tensor *x = value_in(all->entries[i]);
        int64_t *offset = &offsets[dtype_size(dtype_of(x))];
        if (!set_field(header, all->entries[i]->name, describe(x, *offset))) return false;
        *offset += bytes_in(x);
    }
    return true;
}

static bool write_header(draft *file, const json_t *header) {
    size_t used = json_dumpb(header, NULL, 0, JSON_COMPACT);
    int64_t length = round_up((int64_t)used + 8, CACHE_LINE) - 8;
    if (length > MAX_HEADER_BYTES)
        return fail_unsupported("its header would have %" PRId64 " bytes, past the limit of %d", length,
                                MAX_HEADER_BYTES);
    char *text = scoped_array(length, CT_U8);
    if (text && (!used || json_dumpb(header, memset(text, ' ', length), used, JSON_COMPACT) != used))
        return fail_false(CT_ERR_MEMORY, "out of memory for its header");
    return text && expect_json_within_limits(text, length) && write_bytes(file, &length, sizeof length) &&
           write_bytes(file, text, length);
}

bool write_safetensors(draft *file, const ct_dict *tensors) {
    errno = 0; /* jansson tells in no other way that memory ran out */
    json_t *header = json_object();
    bool is_written = fill_header(header, tensors) && write_header(file, header);
    json_decref(header);
    for (int64_t size = WIDEST; size; size /= 2)
        for (int64_t i = 0; is_written && i < tensors_of(tensors)->count; i++) {
            const ct_tensor *x = value_in(tensors_of(tensors)->entries[i]);
            is_written = dtype_size(dtype_of(x)) != size || write_elements(file, x);
        }
    return is_written;
}
#else
static bool fail_without_jansson(void) { return fail_unsupported("Corten was built without jansson"); }

bool read_safetensors(ct_dict *found, const open_file *file) { return fail_without_jansson(); }
bool read_shard_index(ct_dict *found, const open_file *file, int64_t start) { return fail_without_jansson(); }
bool write_safetensors(draft *file, const ct_dict *tensors) { return fail_without_jansson(); }
#endif
