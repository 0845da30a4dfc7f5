/* Tensors over a mapped file. Many files leave their elements unaligned; each of those tensors is copied to
 * aligned memory when it is first used. */
#include "io/reading.h"

#include "core/memory.h"
#include "platform/memory.h"

typedef struct {
    char *start;
    int64_t bytes;
    storage *file;
    void *aligned;
} region;

static void unmap(void *context) {
    region *whole = context;
    unmap_descriptor(whole->start, whole->bytes);
    memory_free(whole);
}

ct_tensor *map_file(const open_file *file) {
    region *whole = memory_new(sizeof *whole);
    if (!whole) return NULL;
    *whole = (region){.start = map_descriptor(file->descriptor, file->size), .bytes = file->size};
    if (!whole->start) {
        fail_with_errno("map it");
        memory_free(whole);
        return NULL;
    }
    ct_tensor *mapped = new_wrapped(&cpu_device, ct_span_of(whole->start, file->size, CT_U8, false),
                                    CT_INTS(file->size), CT_NO_INTS, unmap, whole);
    if (!mapped) unmap(whole);
    return mapped;
}

static void leave_part(void *context) {
    region *part = context;
    release(part->file);
    memory_free(part->aligned);
    memory_free(part);
}

/* Then the pages that only it had are let go, so that the values are not in memory twice. */
static void align_part(void *context) {
    const region *part = context;
    memcpy(part->aligned, part->start, part->bytes);
    let_pages_go(part->start, part->bytes);
}

ct_tensor *over_mapping(const ct_tensor *mapped, int64_t offset, ct_dtype dtype, ct_ints shape) {
    int64_t count = checked_numel(shape);
    if (!count) return new_contiguous(shape, dtype, &cpu_device);
    region *part = memory_new(sizeof *part);
    if (!part) return NULL;
    *part = (region){(char *)first_element(mapped) + offset, count * dtype_size(dtype),
                     .file = retain(tensor_of(mapped)->storage)};
    bool is_aligned = offset % dtype_size(dtype) == 0;
    void *buffer = is_aligned ? part->start : (part->aligned = memory_try_aligned(part->bytes, CACHE_LINE));
    ct_tensor *made =
        buffer ? new_wrapped(&cpu_device, ct_span_of(buffer, count, dtype, false), shape, CT_NO_INTS,
                             leave_part, part)
               : fail_null(CT_ERR_MEMORY, "out of memory: cannot allocate %" PRId64 " bytes", part->bytes);
    if (!made) return leave_part(part), NULL;
    tensor_of(made)->storage->exposures = 0; /* only the library has the address */
    tensor_of(made)->storage->fill = align_part;
    tensor_of(made)->storage->is_unfilled = !is_aligned;
    return made;
}
