#include "device/cpu/map/lines.h"

#include "core/memory.h"
#include "device/cpu/block.h"
#include "device/cpu/threads/parallel.h"

enum {
    BUNDLE_ELEMENTS = 4096,
    TRANSPOSED_BUNDLE_LINES = 16, /* so that whole cache lines are read */
    MAX_BUNDLE_ELEMENTS = 1 << 18,
    COST_OF_CALL = 64
};

typedef struct {
    const loop *work;
    const line_kernel *kernel;
    int bundle_dim;
    int64_t bundle, bundles;
    int64_t staged_at[MAX_LINE_OPERANDS]; /* in a thread's room; -1 for an operand used where it is */
    char *rooms;
    int64_t room_bytes;
} line_job;

static ct_dtype wanted_dtype(const line_job *job, int i) {
    return i ? job->kernel->input_dtype : job->kernel->output_dtype;
}

static int64_t wanted_length(const line_job *job, int i) {
    return i ? line_length(job->work) : job->kernel->output_length;
}

static void run_bundle(const line_job *job, const int64_t *offsets, int64_t count, char *room) {
    const loop *work = job->work;
    block places[MAX_LINE_OPERANDS] = {0}, plain[MAX_LINE_OPERANDS] = {0};
    for (int i = 0; i < work->operand_count; i++) {
        plain[i] = places[i] = block_of(&work->operands[i], offsets[i], job->bundle_dim, work->ndim - 1);
        if (job->staged_at[i] < 0) continue;
        bool lines_differ = places[i].row_stride != 0;
        plain[i] = (block){room + job->staged_at[i], wanted_dtype(job, i),
                           lines_differ ? wanted_length(job, i) : 0, 1};
        if (i) copy_block(plain[i], places[i], lines_differ ? count : 1, wanted_length(job, i));
    }
    for (int64_t line = 0; line < count; line++) {
        void *lines[MAX_LINE_OPERANDS];
        for (int i = 0; i < work->operand_count; i++) lines[i] = block_from(plain[i], line, 0).data;
        job->kernel->run(job->kernel->context, line_length(work), lines, room);
    }
    if (job->staged_at[0] >= 0) copy_block(places[0], plain[0], count, wanted_length(job, 0));
}

static void run_bundles(void *context, int64_t begin, int64_t end, int worker) {
    const line_job *job = context;
    int64_t lines = job->work->shape[job->bundle_dim];
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t plane = unit, first = split_off(&plane, job->bundles) * job->bundle;
        cursor at;
        cursor_seek(&at, job->work, 0, job->bundle_dim + 1, plane * lines + first);
        run_bundle(job, at.offsets, min64(job->bundle, lines - first), job->rooms + worker * job->room_bytes);
    }
}

ct_status for_each_line(device *self, loop *work, const line_kernel *kernel) {
    loop_simplify_outer(work, 1);
    line_job job = {.work = work, .kernel = kernel, .bundle_dim = work->ndim - 2};
    int64_t length = line_length(work), lines = work->shape[job.bundle_dim];
    job.bundle = BUNDLE_ELEMENTS / length;
    if (work->operands[1].strides[work->ndim - 1] > 1)
        job.bundle = max64(job.bundle, min64(TRANSPOSED_BUNDLE_LINES, MAX_BUNDLE_ELEMENTS / length));
    job.bundle = max64(1, min64(job.bundle, lines));
    job.bundles = divide_up(lines, job.bundle);

    job.room_bytes = round_up(kernel->scratch_bytes, CACHE_LINE);
    for (int i = 0; i < work->operand_count; i++) {
        block whole = block_of(&work->operands[i], 0, job.bundle_dim, work->ndim - 1);
        bool is_plain = has_plain_rows(whole, wanted_dtype(&job, i), wanted_length(&job, i));
        job.staged_at[i] = is_plain ? -1 : job.room_bytes;
        if (!is_plain)
            job.room_bytes +=
                round_up(job.bundle * wanted_length(&job, i) * dtype_size(wanted_dtype(&job, i)), CACHE_LINE);
    }

    int64_t units = loop_count(work, 0, job.bundle_dim) * job.bundles;
    int width = parallel_width(units, job.bundle * (length * kernel->cost + COST_OF_CALL));
    storage *rooms = storage_new(self, width * job.room_bytes);
    if (!rooms) return CT_ERR_MEMORY;
    job.rooms = rooms->buffer;
    parallel_for(width, units, run_bundles, &job);
    release(rooms);
    return CT_OK;
}
