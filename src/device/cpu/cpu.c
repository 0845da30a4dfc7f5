/* The "cpu" device. */
#include "device/cpu/cpu.h"

#include "core/memory.h"
#include "device/cpu/kernels.h"
#include "device/cpu/threads/allowance.h"
#include "device/cpu/threads/parallel.h"

typedef struct {
    uint32_t *words;
    uint64_t seed, first;
} random_job;

static void fill_random_blocks(void *context, int64_t begin, int64_t end, int worker) {
    const random_job *job = context;
    kernels()->philox(job->words + 4 * begin, end - begin, job->seed, job->first + (uint64_t)begin);
}

static ct_status cpu_random_bits(device *self, void *buffer, int64_t blocks, uint64_t seed, uint64_t first) {
    enum { COST_OF_BLOCK = 32 };
    random_job job = {buffer, seed, first};
    parallel_for(parallel_width(blocks, COST_OF_BLOCK), blocks, fill_random_blocks, &job);
    return CT_OK;
}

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
    .map = cpu_map,
    .reduce = cpu_reduce,
    .arg_reduce = cpu_arg_reduce,
    .scan = cpu_scan,
    .gather = cpu_gather,
    .scatter = cpu_scatter,
    .sort = cpu_sort,
    .matmul = cpu_matmul,
    .random_bits = cpu_random_bits,
    .rows = cpu_rows,
    .convolve = cpu_convolve,
    .max_pool = cpu_max_pool,
    .compact = cpu_compact,
    .join = cpu_join,
    .map_dense = cpu_map_dense,
    .attend = cpu_attend,
    .softmax = cpu_softmax,
    .fourier = cpu_fourier,
    .multiply_sparse = cpu_multiply_sparse,
    .decompose = cpu_decompose,
};

device cpu_device = {.name = "cpu",
                     .backend = &cpu_backend,
                     .allocate = cpu_allocate,
                     .release = cpu_release,
                     .forget = forget_fourier_plans,
                     .cache_limit = USUAL_CACHE_LIMIT,
                     .lock = PTHREAD_MUTEX_INITIALIZER};
