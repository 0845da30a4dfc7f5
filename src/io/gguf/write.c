/* Writing a GGUF file. All that comes before the data is made in memory, since it has many small fields. */
#include "io/gguf/gguf.h"

/* What holds the tensor's bytes. */
static const ct_tensor *stored_part(const ct_tensor *x) { return is_quantized(x) ? blocks_of(x) : x; }

static bool write_placement(draft *out, const char *name, const ct_tensor *x, int64_t offset) {
    int32_t type = gguf_number_for(x), ndim = rank_of(x);
    if (type < 0)
        return fail_false(CT_ERR_DTYPE,
                          "GGUF has no %s tensors; convert it, or use ct_dict_set_plain for metadata",
                          dtype_name(dtype_of(x)));
    if (is_quantized(x) && quantized_of(x)->is_transposed)
        return fail_false(CT_ERR_ARGUMENT, "its blocks run down its columns; transpose it back first");
    bool is_written = write_gguf_name(out, name) && write_bytes(out, &ndim, sizeof ndim);
    for (int d = ndim - 1; is_written && d >= 0; d--)
        is_written = write_bytes(out, &(int64_t){size_of(x, d)}, sizeof(int64_t));
    return is_written && write_bytes(out, &type, sizeof type) && write_bytes(out, &offset, sizeof offset);
}

/* Gives the count of tensors, or -1. */
static int64_t write_directory(draft *out, const table *all, int64_t alignment) {
    int64_t count = 0, offset = 0;
    for (int64_t i = 0; i < all->count; i++) {
        const table_entry *entry = all->entries[i];
        if (entry->tag == PLAIN_VALUE) continue;
        labelled_scope labelled;
        begin_labelled(&labelled, entry->name);
        write_placement(out, entry->name, value_in(entry), offset);
        if (op_end_status(&labelled.scope)) return -1;
        if (__builtin_add_overflow(offset, round_up(bytes_in(stored_part(value_in(entry))), alignment),
                                   &offset))
            return fail_with(-1, CT_ERR_UNSUPPORTED, "its tensors have more than 2^63 bytes");
        count++;
    }
    return count;
}

static bool write_header(draft *out, const ct_dict *tensors, int64_t alignment) {
    gguf_start start = {.magic = {'G', 'G', 'U', 'F'}, .version = GGUF_VERSION};
    int64_t keys = write_bytes(out, &start, sizeof start) ? write_gguf_metadata(out, tensors) : -1;
    int64_t count = keys < 0 ? -1 : write_directory(out, tensors_of(tensors), alignment);
    start.keys = keys;
    start.tensors = count;
    return count >= 0 && write_at(out, 0, &start, sizeof start);
}

static bool write_padded(draft *file, const ct_tensor *x, int64_t alignment) {
    static const char zeros[4096];
    bool is_written = write_elements(file, x);
    while (is_written && file->size % alignment)
        is_written = write_bytes(file, zeros, min64(sizeof zeros, alignment - file->size % alignment));
    return is_written;
}

bool write_gguf(draft *file, const ct_dict *tensors) {
    int64_t alignment = gguf_alignment(tensors);
    if (!alignment) return false;
    draft out = {0};
    write_header(&out, tensors,
                 alignment); /* a failure stays in the scope, which finish_in_memory looks at */
    const ct_tensor *header = finish_in_memory(&out);
    bool is_written = header && write_padded(file, header, alignment);
    const table *all = tensors_of(tensors);
    for (int64_t i = 0; is_written && i < all->count; i++)
        if (all->entries[i]->tag != PLAIN_VALUE)
            is_written = write_padded(file, stored_part(value_in(all->entries[i])), alignment);
    return is_written;
}
