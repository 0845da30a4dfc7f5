/* Writing what torch.load opens: a pickle of protocol 2 that calls PyTorch's makers of tensors, and each
 * storage that those name, whole, so that views keep their strides and go on sharing memory. */
#include "core/sparse.h"
#include "io/for_bindings.h"
#include "io/pickle.h"
#include "io/zip.h"

#include <stdio.h>

/* A failure stays in the scope, which finish_in_memory looks at. */
static void emit(draft *out, const char *opcodes) { write_bytes(out, opcodes, (int64_t)strlen(opcodes)); }

static void emit_name(draft *out, const char *module, const char *name) {
    const char *lines[] = {"c", module, "\n", name, "\n"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) emit(out, lines[i]);
}

static void emit_text(draft *out, const char *text) {
    emit(out, "X");
    write_bytes(out, &(uint32_t){(uint32_t)strlen(text)}, sizeof(uint32_t));
    emit(out, text);
}

static void emit_int(draft *out, int64_t value) {
    bool is_short = value == (int32_t)value;
    emit(out, is_short ? "J" : "\x8a\x08");
    write_bytes(out, &value, is_short ? sizeof(int32_t) : sizeof value);
}

static void emit_bool(draft *out, bool value) { emit(out, value ? "\x88" : "\x89"); }

static void emit_ints(draft *out, ct_ints values) {
    emit(out, "(");
    for (int64_t i = 0; i < values.count; i++) emit_int(out, values.items[i]);
    emit(out, "t");
}

/* The entry for all of the storage behind `x`, whose tag is its key in the file. */
static const table_entry *storage_entry(table *storages, const ct_tensor *x) {
    storage *memory = tensor_of(x)->storage;
    const char *identity = scoped_text("%p %d", (void *)memory, dtype_of(x));
    table_entry *entry = identity ? table_find(storages, identity) : NULL;
    if (entry || !identity) return entry;
    if ((entry = table_set(storages, identity, whole_storage(x)))) entry->tag = (int)storages->count - 1;
    return entry;
}

/* A dtype that has no class of storage has an untyped one, counted in bytes, and is named in the call. */
static void emit_dense(draft *out, table *storages, const ct_tensor *x) {
    const table_entry *entry = x ? storage_entry(storages, x) : NULL;
    if (!entry) return;
    const char *class = storage_classes[dtype_of(x)];
    char key[16];
    snprintf(key, sizeof key, "%d", entry->tag);

    emit_name(out, "torch._utils", class ? "_rebuild_tensor_v2" : "_rebuild_tensor_v3");
    emit(out, "((");
    emit_text(out, "storage");
    emit_name(out, class ? "torch" : "torch.storage", class ? class : "UntypedStorage");
    emit_text(out, key);
    emit_text(out, "cpu");
    emit_int(out, class ? numel_of(value_in(entry)) : bytes_in(value_in(entry)));
    emit(out, "tQ");
    emit_int(out, numel_of(x) ? tensor_of(x)->offset : 0);
    emit_ints(out, shape_of(x));
    emit_ints(out, ct_ints_of(strides_of(x), rank_of(x)));
    emit_bool(out, needs_grad(x));
    emit_name(out, "collections", "OrderedDict"); /* its hooks */
    emit(out, ")R");
    if (!class) emit_name(out, "torch", dtype_name(dtype_of(x)));
    emit(out, "tR");
}

static void emit_sparse(draft *out, table *storages, const ct_tensor *x) {
    emit_name(out, "torch._utils", "_rebuild_sparse_tensor");
    emit(out, "(");
    emit_name(out, "torch.serialization", "_get_layout");
    emit_text(out, is_csr(x) ? "torch.sparse_csr" : "torch.sparse_coo");
    emit(out, "\x85R(");
    if (is_csr(x)) emit_dense(out, storages, row_starts_of(x));
    emit_dense(out, storages, ct_to(indices_of(x), .dtype = CT_I64));
    emit_dense(out, storages, new_detached(values_of(x)));
    emit_name(out, "torch", "Size");
    emit_ints(out, shape_of(x));
    emit(out, "\x85R");
    if (!is_csr(x)) emit_bool(out, is_coalesced(x));
    emit(out, "ttR");
}

/* A Scalar is written as a number, and so is what `was_a_number` in the file that it came from. */
static void emit_tensor(draft *out, table *storages, const ct_tensor *x, bool was_a_number) {
    bool is_scalar = tensor_of(x)->weak || (was_a_number && is_host_scalar(x));
    if (is_quantized(x)) {
        record_failure(NULL, CT_ERR_UNSUPPORTED,
                       "a tensor of shape %s is quantised, which only .gguf can hold", show_shape(x).text);
    } else if (is_sparse(x)) {
        emit_sparse(out, storages, x);
    } else if (is_scalar && dtype_of(x) == CT_BOOL) {
        emit_bool(out, ct_item_int(x));
    } else if (is_scalar && dtype_of(x) == CT_I64) {
        emit_int(out, ct_item_int(x));
    } else if (is_scalar && dtype_of(x) == CT_F64) {
        double value = number_in(x).real;
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        emit(out, "G");
        write_bytes(out, &(uint64_t){__builtin_bswap64(bits)}, sizeof bits);
    } else {
        emit_dense(out, storages, x);
    }
}

ct_tensor *pickle_of_tensor(ct_dict *storages, const ct_tensor *x) {
    ct_scope scope;
    op_begin(&scope, "save");
    draft out = {0};
    emit_tensor(&out, tensors_of(storages), x, false);
    return op_end(&scope, finish_in_memory(&out));
}

static ct_tensor *metadata_record(const table *metadata) {
    draft out = {0};
    for (int64_t i = 0; i < metadata->count; i++) {
        const char *key = metadata->entries[i]->name, *text = text_in(metadata->entries[i]);
        write_bytes(&out, key, (int64_t)strlen(key) + 1);
        write_bytes(&out, text, (int64_t)strlen(text) + 1);
    }
    return finish_in_memory(&out);
}

bool write_torch_archive(draft *file, const ct_tensor *pickle, const ct_dict *storages) {
    enum { MOST_OTHERS = 4 };
    const table *all = tensors_of(storages);
    zip_member *members = scoped_array((all->count + MOST_OTHERS) * (int64_t)sizeof *members, CT_U8),
               *next = members;
    if (!members) return false;
    *next++ = (zip_member){"archive/data.pkl", CT_NONE, packed_on_host(pickle)};
    *next++ = (zip_member){"archive/byteorder", CT_NONE, new_bytes("little", 6)};
    for (int64_t i = 0; i < all->count; i++)
        *next++ = (zip_member){scoped_text("archive/data/%" PRId64, i), CT_NONE,
                               packed_on_host(value_in(all->entries[i]))};
    *next++ = (zip_member){"archive/version", CT_NONE, new_bytes("3\n", 2)};
    if (metadata_of(storages)->count)
        *next++ = (zip_member){"archive/" METADATA_RECORD, CT_NONE, metadata_record(metadata_of(storages))};
    return !innermost_scope()->first.status && write_archive(file, members, next - members);
}

/* A flat dict, or a lone tensor that has no name. */
bool write_torch(draft *file, const ct_dict *tensors) {
    const table *all = tensors_of(tensors), *metadata = metadata_of(tensors);
    ct_dict *storages = ct_dict_new();
    if (!storages) return false;
    for (int64_t i = 0; i < metadata->count; i++)
        table_set(metadata_of(storages), metadata->entries[i]->name, metadata->entries[i]);

    bool is_dict = all->count != 1 || *all->entries[0]->name;
    draft out = {0};
    emit(&out, is_dict ? "\x80\x02}(" : "\x80\x02");
    for (int64_t i = 0; i < all->count; i++) {
        if (is_dict) emit_text(&out, all->entries[i]->name);
        emit_tensor(&out, tensors_of(storages), value_in(all->entries[i]),
                    all->entries[i]->tag == PLAIN_VALUE);
    }
    emit(&out, is_dict ? "u." : ".");
    const ct_tensor *pickle = finish_in_memory(&out);
    return pickle && write_torch_archive(file, pickle, storages);
}
