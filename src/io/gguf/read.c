/* Reading a GGUF file: its start, its directory, and then each tensor, which may lie over the mapping. */
#include "io/gguf/gguf.h"

#include <stdlib.h>

/* ---- The header has a few fields for each token of a vocabulary, so it is read a window at a time ---- */

typedef struct {
    const open_file *file;
    int64_t start, size; /* of the part of the file that `bytes` has */
    char bytes[16384];
} window;

static int64_t read_through_window(stream *from, void *to, int64_t bytes) {
    window *self = from->source;
    if (from->position < self->start || from->position >= self->start + self->size) {
        self->start = from->position;
        self->size = read_at(self->file, self->start, self->bytes, sizeof self->bytes);
        if (self->size < 0) return -1;
    }
    int64_t skipped = from->position - self->start, count = min64(bytes, self->size - skipped);
    memcpy(to, self->bytes + skipped, count);
    return count;
}

static bool read_start(stream *from, gguf_start *start) {
    if (!read_bytes(from, start, sizeof *start)) return false;
    uint32_t swapped = __builtin_bswap32(start->version);
    if (swapped >= 1 && swapped <= GGUF_VERSION)
        return fail_unsupported("it is big-endian GGUF, which is not supported; use gguf-convert-endian");
    if (start->version < 2 || start->version > GGUF_VERSION)
        return fail_unsupported("it is GGUF of version %" PRIu32 "; only 2 and 3 are supported",
                                start->version);
    return expect_entries_within_limit((int64_t)(start->tensors > INT64_MAX ? INT64_MAX : start->tensors)) &&
           expect_values_within_limit(start->keys);
}

/* ---- The directory ---- */

typedef struct {
    const char *name;
    const gguf_type *type;
    int ndim;
    int64_t shape[MAX_RANK]; /* of what is stored: for blocks, the last size counts bytes */
    uint64_t offset, bytes;
} placement;

static bool read_shape(placement *place, stream *from) {
    uint32_t ndim;
    if (!read_bytes(from, &ndim, sizeof ndim) || !expect_rank_within_limit(ndim)) return false;
    place->ndim = (int)ndim;
    for (int d = place->ndim - 1; d >= 0; d--)
        if (!read_bytes(from, &place->shape[d], sizeof(int64_t))) return false;
    return checked_numel(ct_ints_of(place->shape, place->ndim)) >= 0;
}

static bool count_rows_in_bytes(placement *place) {
    int length = block_table[place->type->format].length, last = place->ndim - 1;
    if (last < 0 || place->shape[last] % length)
        return fail_format("%s has blocks of %d elements, which do not fill the rows of %s",
                           place->type->name, length, show_ints(ct_ints_of(place->shape, place->ndim)).text);
    place->shape[last] = bytes_of_blocks(place->type->format, place->shape[last]);
    return true;
}

static bool read_placement(placement *place, stream *from, int64_t alignment) {
    uint32_t type;
    if (!read_shape(place, from) || !read_bytes(from, &type, sizeof type) ||
        !read_bytes(from, &place->offset, sizeof place->offset))
        return false;
    place->type = gguf_type_numbered(type);
    if (!place->type || (is_in_blocks(place->type) && !count_rows_in_bytes(place))) return false;
    int64_t count = checked_numel(ct_ints_of(place->shape, place->ndim));
    place->bytes = count * dtype_size(place->type->dtype);
    return count >= 0 && (place->offset % alignment == 0 ||
                          fail_format("its offset %" PRIu64 " is not a multiple of the alignment, %" PRId64,
                                      place->offset, alignment));
}

static placement *read_directory(ct_dict *found, stream *from, int64_t count, int64_t alignment) {
    enum { SHORTEST_ENTRY = 24 };
    if (count > from->left / SHORTEST_ENTRY)
        return fail_null(CT_ERR_FORMAT, "it is truncated: it is too short to list %" PRId64 " tensors",
                         count);
    placement *places = scoped_array(count * (int64_t)sizeof *places, CT_U8);
    for (int64_t i = 0; places && i < count; i++) {
        places[i].name = read_gguf_name(from);
        if (!places[i].name) return NULL;
        labelled_scope labelled;
        begin_labelled(&labelled, places[i].name);
        read_placement(&places[i], from, alignment);
        /* The name takes its place now, so that the dict has the directory's order. */
        if (op_end_status(&labelled.scope) || !add_loaded(found, places[i].name, CT_NONE)) return NULL;
    }
    return places;
}

/* ---- The data ---- */

static int compare_places(const void *first, const void *second) {
    const placement *a = first, *b = second;
    return a->offset != b->offset ? (a->offset > b->offset) - (a->offset < b->offset)
                                  : (a->bytes > b->bytes) - (a->bytes < b->bytes);
}

/* `places` are in order, and the data has `room` bytes. */
static bool expect_apart(const placement *places, int64_t count, uint64_t room) {
    uint64_t end = 0;
    for (const placement *place = places; place < places + count; place++) {
        if (place->offset < end)
            return fail_format("\"%s\" overlaps the tensor before it", show_name(place->name).text);
        if (place->offset > room || place->bytes > room - place->offset)
            return fail_format("it is truncated: \"%s\" has %" PRIu64 " bytes from offset %" PRIu64
                               ", and there are %" PRIu64 " of data",
                               show_name(place->name).text, place->bytes, place->offset, room);
        end = place->offset + place->bytes;
    }
    return true;
}

static bool read_data(ct_dict *found, const open_file *file, int64_t start, placement *places,
                      int64_t count) {
    qsort(places, count, sizeof *places, compare_places);
    if (!expect_apart(places, count, file->size - start)) return false;
    for (const placement *place = places; place < places + count; place++) {
        stream from = stream_of_file(file, start + (int64_t)place->offset);
        ct_tensor *x = read_array(&from, place->type->dtype, ct_ints_of(place->shape, place->ndim), false);
        if (x && is_in_blocks(place->type)) x = new_quantized(x, place->type->format, false);
        if (!table_set(tensors_of(found), place->name, x)) return false;
    }
    return true;
}

bool read_gguf(ct_dict *found, const open_file *file) {
    stream header = {.read = read_through_window, .source = &(window){.file = file}, .left = file->size};
    gguf_start start;
    if (!read_start(&header, &start) || !read_gguf_metadata(found, &header, start.keys)) return false;
    int64_t alignment = gguf_alignment(found), count = (int64_t)start.tensors;
    placement *places = alignment ? read_directory(found, &header, count, alignment) : NULL;
    /* A file with no data may end before the padding. */
    return places &&
           read_data(found, file, min64(round_up(header.position, alignment), file->size), places, count) &&
           (file->how.is_shard || add_other_gguf_parts(found, file));
}
