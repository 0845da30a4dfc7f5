/* The launches that read no tensor: LAUNCH_COUNT_UP and LAUNCH_RANDOM_BITS. */
#include "device/cpu/cpu.h"
#include "device/cpu/kernels.h"
#include "device/cpu/threads/parallel.h"

static void count_part(void *context, int64_t begin, int64_t end, int seat) {
    int64_t *ordinals = context;
    for (int64_t i = begin; i < end; i++) ordinals[i] = i + 1;
}

static ct_status run_count_up(const launch *what, void *plan, scratch *room) {
    int64_t count = what->shape.items[0];
    parallel_for(parallel_width(count, 1), count, count_part, operand_address(&what->operands[0]));
    return CT_OK;
}

ct_status cpu_prepare_count_up(const launch *what, prepared_launch *made) {
    made->run = run_count_up;
    return CT_OK;
}

typedef struct {
    uint32_t *words;
    uint64_t seed, first;
} random_job;

static void fill_random_blocks(void *context, int64_t begin, int64_t end, int seat) {
    const random_job *job = context;
    kernels()->philox(job->words + 4 * begin, end - begin, job->seed, job->first + (uint64_t)begin);
}

static ct_status run_random_bits(const launch *what, void *plan, scratch *room) {
    enum { COST_OF_BLOCK = 32 };
    random_job job = {.words = (uint32_t *)operand_address(&what->operands[0]),
                      .seed = operand_word(&what->operands[1]),
                      .first = operand_word(&what->operands[2])};
    int64_t blocks = what->shape.items[0];
    parallel_for(parallel_width(blocks, COST_OF_BLOCK), blocks, fill_random_blocks, &job);
    return CT_OK;
}

ct_status cpu_prepare_random_bits(const launch *what, prepared_launch *made) {
    made->run = run_random_bits;
    return CT_OK;
}
