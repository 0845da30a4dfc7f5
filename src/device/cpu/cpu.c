/* The "cpu" device: its memory, and the table of its planners. */
#include "device/cpu/cpu.h"

#include "core/memory.h"
#include "platform/allowance.h"

/* Idle blocks must leave room for the rest of the program. Its limit may change, and asking for it costs
 * little beside the page faults of a large block. */
static void *cpu_allocate(device *self, size_t bytes) {
    enum { LARGE_BLOCK = 64 << 10, SHARES_OF_MEMORY = 16 };
    if (bytes >= LARGE_BLOCK)
        self->cache_limit = min64(USUAL_CACHE_LIMIT, allowed_memory() / SHARES_OF_MEMORY);
    return memory_try_aligned(bytes, CACHE_LINE);
}

static void cpu_release(device *self, void *buffer) { memory_free(buffer); }

static const backend cpu_backend = {
    .traits = ATTENDS_WITH_DROPOUT | ATTENDS_IN_F64 | READS_BACKWARDS | TAKES_EPILOGUES | LIKES_CHANNELS_LAST,
    .limits = {.operands = MAX_OPERANDS, .row_values = 126, .shortest_row = 8, .launch_cost = 4000},
    .prepare =
        {
            [LAUNCH_MAP] = cpu_prepare_map,
            [LAUNCH_REDUCE] = cpu_prepare_reduce,
            [LAUNCH_ARG_REDUCE] = cpu_prepare_arg_reduce,
            [LAUNCH_SCAN] = cpu_prepare_scan,
            [LAUNCH_SORT] = cpu_prepare_sort,
            [LAUNCH_GATHER] = cpu_prepare_indexed,
            [LAUNCH_SCATTER] = cpu_prepare_indexed,
            [LAUNCH_MATMUL] = cpu_prepare_matmul,
            [LAUNCH_RANDOM_BITS] = cpu_prepare_random_bits,
            [LAUNCH_COUNT_UP] = cpu_prepare_count_up,
            [LAUNCH_ROWS] = cpu_prepare_rows,
            [LAUNCH_EXTREMES] = cpu_prepare_arg_reduce,
            [LAUNCH_RUNNING_EXTREMES] = cpu_prepare_scan,
            [LAUNCH_CARRY_BACK] = cpu_prepare_scan,
            [LAUNCH_PACK_BLOCKS] = cpu_prepare_pack_blocks,
            [LAUNCH_BLOCK_PRODUCT] = cpu_prepare_block_product,
            [LAUNCH_UNPACK_BLOCKS] = cpu_prepare_unpack_blocks,
            [LAUNCH_CONVOLVE] = cpu_prepare_convolution,
            [LAUNCH_MAX_POOL] = cpu_prepare_max_pool,
            [LAUNCH_UNPOOL] = cpu_prepare_unpool,
            [LAUNCH_RESAMPLE] = cpu_prepare_resample,
            [LAUNCH_GRID_SAMPLE] = cpu_prepare_grid_sample,
            [LAUNCH_PAD] = cpu_prepare_pad,
            [LAUNCH_SHUFFLE_PIXELS] = cpu_prepare_shuffle_pixels,
            [LAUNCH_UNFOLD] = cpu_prepare_unfold,
            [LAUNCH_ATTEND] = cpu_prepare_attention,
            [LAUNCH_ATTEND_CACHE] = cpu_prepare_cached_attention,
            [LAUNCH_JOIN] = cpu_prepare_join,
            [LAUNCH_RANK] = cpu_prepare_sort,
            [LAUNCH_SEARCH] = cpu_prepare_search,
            [LAUNCH_COUNT_CHOSEN] = cpu_prepare_count_chosen,
            [LAUNCH_COMPACT] = cpu_prepare_compact,
            [LAUNCH_FOURIER] = cpu_prepare_fourier,
            [LAUNCH_SPARSE_PRODUCT] = cpu_prepare_sparse_product,
            [LAUNCH_DECOMPOSE] = cpu_prepare_decomposition,
        },
};

device cpu_device = {.name = "cpu",
                     .backend = &cpu_backend,
                     .allocate = cpu_allocate,
                     .release = cpu_release,
                     .forget = forget_fourier_plans,
                     .cache_limit = USUAL_CACHE_LIMIT,
                     .lock = PTHREAD_MUTEX_INITIALIZER};
