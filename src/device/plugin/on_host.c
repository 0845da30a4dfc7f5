/* Each storage that the launch reaches gets one mirror on the host, which covers all the operands that lie in
 * it. Operands that share memory on the device thus share it there too. The mirrors are downloaded, the same
 * launch is submitted on them, and what it wrote is uploaded. */
#include "device/plugin/on_host.h"

#include "core/memory.h"

typedef struct {
    int64_t begin, end;
} byte_range;

typedef struct {
    storage *original, *copy;
    byte_range covered;
    bool needs_values; /* false if the launch only overwrites it, wholly */
} mirror;

typedef struct {
    int count;
    mirror mirrors[MAX_OPERANDS];
    mirror *of_operand[MAX_OPERANDS]; /* NULL for one that is on the host already */
} mirror_set;

static byte_range bytes_reached(const launch_operand *each) {
    int64_t size = dtype_size(each->dtype);
    int64_t extent = strides_extent(operand_shape(each), each->strides);
    return (byte_range){.begin = each->offset * size, .end = (each->offset + extent) * size};
}

static bool is_written(const launch *what, int position) { return what->written & only_operand(position); }

static bool is_wholly_overwritten(const launch *what, int position) {
    const launch_operand *each = &what->operands[position];
    bool updates = what->kind == LAUNCH_SCATTER || what->kind == LAUNCH_DECOMPOSE;
    return is_written(what, position) && !updates &&
           strides_extent(operand_shape(each), each->strides) == operand_numel(each);
}

static mirror *cover_operand(mirror_set *self, const launch *what, int position) {
    const launch_operand *each = &what->operands[position];
    byte_range reached = bytes_reached(each);
    reached.begin -= reached.begin % CACHE_LINE; /* so that every dtype stays aligned */
    for (mirror *shared = self->mirrors; shared < self->mirrors + self->count; shared++) {
        if (shared->original != each->storage) continue;
        shared->covered.begin = min64(shared->covered.begin, reached.begin);
        shared->covered.end = max64(shared->covered.end, reached.end);
        shared->needs_values = true;
        return shared;
    }
    mirror *added = &self->mirrors[self->count++];
    *added = (mirror){.original = each->storage,
                      .covered = reached,
                      .needs_values = !is_wholly_overwritten(what, position)};
    return added;
}

static ct_status make_mirror(mirror *self) {
    int64_t bytes = self->covered.end - self->covered.begin;
    self->copy = storage_new(&cpu_device, bytes);
    if (!self->copy) return failed();
    if (!self->needs_values) return CT_OK;
    return download_bytes(self->copy->buffer, self->original, self->covered.begin, bytes);
}

static ct_status submit_on_mirrors(const mirror_set *self, const launch *what) {
    launch_operand operands[MAX_OPERANDS];
    for (int i = 0; i < what->operand_count; i++) {
        const mirror *used = self->of_operand[i];
        operands[i] = what->operands[i];
        if (!used) continue;
        operands[i].storage = used->copy;
        operands[i].offset -= used->covered.begin / dtype_size(operands[i].dtype);
    }
    launch moved = *what;
    moved.place = &cpu_device;
    moved.operands = operands;
    return submit(&moved);
}

static ct_status write_back(const mirror *used, const launch_operand *written) {
    byte_range reached = bytes_reached(written);
    const char *from = (const char *)used->copy->buffer + (reached.begin - used->covered.begin);
    return upload_bytes(used->original, reached.begin, from, reached.end - reached.begin, false);
}

ct_status run_on_host(const launch *what) {
    mirror_set set = {.count = 0};
    for (int i = 0; i < what->operand_count; i++) {
        const launch_operand *each = &what->operands[i];
        if (!operand_is_host_scalar(each) && operand_numel(each))
            set.of_operand[i] = cover_operand(&set, what, i);
    }

    ct_status status = CT_OK;
    for (int i = 0; !status && i < set.count; i++) status = make_mirror(&set.mirrors[i]);
    if (!status) status = submit_on_mirrors(&set, what);
    for (int i = 0; !status && i < what->operand_count; i++)
        if (is_written(what, i) && set.of_operand[i])
            status = write_back(set.of_operand[i], &what->operands[i]);
    for (int i = 0; i < set.count; i++) release(set.mirrors[i].copy);
    return status;
}
