/* From a launch to the GPU's kernel families. Preparing restates the launch as a loop or a problem, and
 * declines what no family takes. Running binds the buffers, and hands that to the family. A family may
 * rewrite a loop, so it gets a copy. */
#include "device/gpu/launches.h"

#include "device/gpu/batch.h"
#include "device/gpu/families.h"
#include "device/gpu/memory.h"

typedef struct {
    union {
        lookup by;
        attention problem;
    };
    loop work;
} loop_plan;

_Static_assert(sizeof(loop_plan) <= PLAN_BYTES && sizeof(headed_attention) <= PLAN_BYTES, "a plan must fit");

static gpu *gpu_of(const launch *what) { return (gpu *)what->place; }

static sort_order order_of(const launch *what, const loop *work) {
    int64_t lines = loop_count(work, 0, outer_rank(work));
    return (sort_order){.keep = operand_numel(&what->operands[0]) / lines,
                        .descending = what->attributes->along.descends,
                        .key_bytes = (int)dtype_size(lane_of(work->operands[1].dtype))};
}

static ct_status run_loop(const launch *what, void *prepared, scratch *room) {
    const loop_plan *plan = prepared;
    gpu *self = gpu_of(what);
    const launch_attributes *how = what->attributes;
    loop work;
    loop_copy(&work, &plan->work);
    loop_bind(&work, what);
    switch (what->kind) {
    case LAUNCH_MAP: return gpu_map(self, &work, what->program, what->lane);
    case LAUNCH_REDUCE: return gpu_reduce(self, room, &work, what->program, what->lane, how->along.combine);
    case LAUNCH_ARG_REDUCE: return gpu_arg_reduce(self, room, &work, how->along.combine);
    case LAUNCH_SCAN: return gpu_scan(self, room, &work, how->along.combine);
    case LAUNCH_SORT: return gpu_sort(self, room, &work, order_of(what, &work));
    case LAUNCH_ROWS: return gpu_rows(self, room, &work, what->program, what->lane);
    case LAUNCH_GATHER: return gpu_gather(self, &work, &plan->by);
    case LAUNCH_SCATTER: return gpu_scatter(self, room, &work, &plan->by, how->indexing.combine);
    case LAUNCH_MATMUL: return gpu_matmul(self, room, &work, NULL);
    case LAUNCH_MATMUL_WITH_SUMS: {
        operand sums;
        operand_start(&sums, &what->operands[LEFT_SUMS_OPERAND], 1, 1);
        operand_bind(&sums, &what->operands[LEFT_SUMS_OPERAND]);
        return gpu_matmul(self, room, &work, &sums);
    }
    case LAUNCH_RANDOM_BITS:
        return gpu_random_bits(self, work.operands[0].buffer, work.shape[0], operand_word(&what->operands[1]),
                               operand_word(&what->operands[2]));
    case LAUNCH_COUNT_UP: return gpu_count_up(self, work.operands, work.shape[0]);
    default: {
        assert(what->kind == LAUNCH_ATTEND);
        attention problem = plan->problem;
        attention_bind(&problem, &work, what);
        return gpu_attend(self, room, &work, &problem);
    }
    }
}

static ct_status prepare_loop(const launch *what, prepared_launch *made) {
    loop_start(&((loop_plan *)made->plan)->work, what);
    made->run = run_loop;
    return CT_OK;
}

static ct_status prepare_indexed(const launch *what, prepared_launch *made) {
    loop_plan *plan = (loop_plan *)made->plan;
    lookup_start(&plan->by, &plan->work, what);
    made->run = run_loop;
    return CT_OK;
}

/* The vendors' libraries and the portable kernel can add as they store, and no more. */
static ct_status prepare_product(const launch *what, prepared_launch *made) {
    if (what->epilogue && what->epilogue != &addend_program) return DECLINED;
    product_loop_start(&((loop_plan *)made->plan)->work, what);
    made->run = run_loop;
    return CT_OK;
}

static ct_status prepare_attention(const launch *what, prepared_launch *made) {
    loop_plan *plan = (loop_plan *)made->plan;
    attention_start(&plan->problem, &plan->work, what);
    made->run = run_loop;
    return CT_OK;
}

static ct_status run_heads(const launch *what, void *plan, scratch *room) {
    headed_attention_bind(plan, what);
    return gpu_attend_heads(gpu_of(what), room, plan);
}

static ct_status prepare_heads(const launch *what, prepared_launch *made) {
    headed_attention_start((headed_attention *)made->plan, what);
    made->run = run_heads;
    return CT_OK;
}

static ct_status run_convolution(const launch *what, void *plan, scratch *room) {
    convolution_bind(plan, what);
    return gpu_convolve(gpu_of(what), room, plan);
}

static ct_status prepare_convolution(const launch *what, prepared_launch *made) {
    if (what->epilogue) return DECLINED;
    convolution_start((convolution *)made->plan, what);
    made->run = run_convolution;
    return CT_OK;
}

static ct_status run_pooling(const launch *what, void *plan, scratch *room) {
    const pooling_windows *how = &what->attributes->pooling;
    pooling_bind(plan, what);
    if (what->kind == LAUNCH_MAX_POOL) return gpu_max_pool(gpu_of(what), plan);
    return gpu_sum_pool(gpu_of(what), plan, (pooling_task)how->task, how->divisor);
}

static ct_status prepare_pooling(const launch *what, prepared_launch *made) {
    pooling_start((max_pooling *)made->plan, what);
    made->run = run_pooling;
    return CT_OK;
}

static const backend gpu_backend = {
    .prepare =
        {
            [LAUNCH_MAP] = prepare_loop,
            [LAUNCH_REDUCE] = prepare_loop,
            [LAUNCH_ARG_REDUCE] = prepare_loop,
            [LAUNCH_SCAN] = prepare_loop,
            [LAUNCH_SORT] = prepare_loop,
            [LAUNCH_GATHER] = prepare_indexed,
            [LAUNCH_SCATTER] = prepare_indexed,
            [LAUNCH_MATMUL] = prepare_product,
            [LAUNCH_RANDOM_BITS] = prepare_loop,
            [LAUNCH_ROWS] = prepare_loop,
            [LAUNCH_MATMUL_WITH_SUMS] = prepare_product,
            [LAUNCH_CONVOLVE] = prepare_convolution,
            [LAUNCH_MAX_POOL] = prepare_pooling,
            [LAUNCH_SUM_POOL] = prepare_pooling,
            [LAUNCH_ATTEND] = prepare_attention,
            [LAUNCH_ATTEND_HEADS] = prepare_heads,
            [LAUNCH_COUNT_UP] = prepare_loop,
        },
    .traits = WIDENS_PRODUCTS | KEEPS_CHANNELS_LAST | ATTENDS_WITH_DROPOUT,
    /* WebGPU may allow a kernel only 8 buffers, of which a reduction keeps two for itself. */
    .limits = {.operands = 6, .row_values = 64, .shortest_row = 1, .launch_cost = 200000},
    .upload = gpu_upload,
    .download = gpu_download,
    .synchronize = gpu_synchronize,
    .begin_batch = gpu_begin_batch,
    .end_batch = gpu_end_batch,
};

void gpu_set_up_backend(gpu *self) {
    prepare_function *prepare = self->families.prepare;
    self->families = gpu_backend;
    self->device.backend = &self->families;
    if (self->shared_bytes < ATTENTION_SHARED_BYTES) prepare[LAUNCH_ATTEND] = NULL;
    if (!self->driver->libraries[VENDOR_PRODUCTS]) prepare[LAUNCH_MATMUL_WITH_SUMS] = NULL;
    if (!self->driver->libraries[VENDOR_NETWORKS]) prepare[LAUNCH_ATTEND_HEADS] = NULL;
}
