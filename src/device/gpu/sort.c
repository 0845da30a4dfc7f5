/* The sort family. A line is cut into runs, which are sorted in shared memory, and each later stage merges
 * the runs in pairs until one is left. A run keeps only as many elements as the result will. See sort.kernel.
 * Long lines go to radix_sort.c. */
#include "device/gpu/families.h"
#include "device/gpu/run.h"

enum { CHUNK = 1024 }; /* its keys and slots fit in the 16 KiB of shared memory that every GPU has */

/* What one stage makes of each line. */
typedef struct {
    int64_t runs;
    int64_t covered; /* elements of the line that a run stands for */
    int64_t kept;    /* how many of them it holds */
} stage;

typedef struct {
    gpu *gpu;
    loop *work;
    sort_order order;
    int64_t lines, length;
    ct_dtype key_dtype;
    operand output;
    /* [lines, runs, kept]. Stage i writes pair i % 2, and reads the other. */
    operand keys[2], positions[2];
} merge_job;

static stage stage_at(const merge_job *job, int number) {
    int64_t covered = min64(power_of_two_from(job->length), CHUNK) << number;
    return (stage){
        .runs = divide_up(job->length, covered), .covered = covered, .kept = min64(job->order.keep, covered)};
}

/* Each of a pair is as large as the largest stage that writes it. The stages grow and then shrink, so that is
 * no more than two neighbouring ones need. */
static bool take_pairs(merge_job *job, scratch *room, int stage_count) {
    for (int pair = 0; pair < min64(stage_count, 2); pair++) {
        int64_t keys = 0;
        int64_t positions = 0;
        for (int number = pair; number < stage_count; number += 2) {
            stage each = stage_at(job, number);
            int64_t count = job->lines * each.runs * each.kept;
            keys = max64(keys, count);
            if (each.runs > 1) positions = max64(positions, count);
        }
        if (!take_operand(room, &job->keys[pair], job->key_dtype, keys)) return false;
        if (positions && !take_operand(room, &job->positions[pair], CT_I64, positions)) return false;
    }
    return true;
}

/* The last stage, with one run, writes its positions to the output. */
static operand positions_of(const merge_job *job, int number) {
    stage made = stage_at(job, number);
    if (made.runs == 1) return job->output;
    int last = job->work->ndim - 1;
    operand positions = job->positions[number % 2];
    positions.strides[last] = 1;
    lay_densely(&positions, job->work->shape, 0, last, made.runs * made.kept);
    return positions;
}

/* Begins a call that writes the runs of stage `number`, and is told of those of `counted`. */
static void call_stage(kernel_call *call, const merge_job *job, const char *kernel, ct_dtype lane, int number,
                       stage counted) {
    loop *work = job->work;
    work->operands[0] = positions_of(job, number);
    work->operand_count = number ? 1 : 2; /* only the first stage reads the source */
    call_begin(call, job->gpu, kernel, lane, 4);
    call_operand(call, "positions", UNNUMBERED, &work->operands[0], CT_I64, ACCESS_WRITE);
    if (!number) call_operand(call, "source", UNNUMBERED, &work->operands[1], lane, ACCESS_READ);
    call_operand(call, "keys", UNNUMBERED, &job->keys[number % 2], job->key_dtype, ACCESS_WRITE);
    call_walk(call, "outer", work, 0, work->ndim - 1);
    call_packs(call, work);
    call_size(call, "runs", counted.runs);
    call_size(call, "covered", counted.covered);
    call_size(call, "kept", counted.kept);
}

/* A group sorts a chunk, which is several runs if the lines are short. */
static ct_status sort_runs(const merge_job *job, ct_dtype lane) {
    stage first = stage_at(job, 0);
    kernel_call call;
    call_stage(&call, job, "sort_runs", lane, 0, first);
    call_constant(&call, "CHUNK", CHUNK);
    call_u32(&call, "descending", job->order.descending);
    return call_run(&call, divide_up(job->lines * first.runs, CHUNK / first.covered));
}

/* A thread places one element of the stage before. */
static ct_status merge_runs(const merge_job *job, int number) {
    stage old = stage_at(job, number - 1);
    int old_pair = (number - 1) % 2;
    kernel_call call;
    call_stage(&call, job, "merge_runs", job->key_dtype, number, old);
    call_operand(&call, "old_keys", UNNUMBERED, &job->keys[old_pair], job->key_dtype, ACCESS_READ);
    call_operand(&call, "old_positions", UNNUMBERED, &job->positions[old_pair], CT_I64, ACCESS_READ);
    call_size(&call, "merged_kept", stage_at(job, number).kept);
    return call_run(&call, divide_up(job->lines * old.runs * old.kept, GROUP_SIZE));
}

static ct_status merge_sort(gpu *self, scratch *room, loop *work, sort_order order, int merges) {
    ct_dtype lane = lane_of(work->operands[1].dtype);
    merge_job job = {.gpu = self,
                     .work = work,
                     .order = order,
                     .lines = loop_count(work, 0, work->ndim - 1),
                     .length = work->shape[work->ndim - 1],
                     .key_dtype = dtype_size(lane) == 4 ? CT_I32 : CT_I64,
                     .output = work->operands[0]};
    assert(stage_at(&job, merges).runs == 1);
    if (!take_pairs(&job, room, 1 + merges) || sort_runs(&job, lane)) return failed();
    for (int number = 1; number <= merges; number++)
        if (merge_runs(&job, number)) return failed();
    return CT_OK;
}

/* A pass of either sort costs about the same, except that merges which keep only a few of each run cost
 * next to nothing. */
ct_status gpu_sort(gpu *self, scratch *room, loop *work, sort_order order) {
    loop_simplify_outer(work, 1);
    int64_t length = work->shape[work->ndim - 1];
    int merges = __builtin_ctzll(power_of_two_from(divide_up(length, CHUNK)));
    bool is_long = merges > order.key_bytes && order.keep > CHUNK / 4 && length <= INT32_MAX;
    if (is_long) return gpu_radix_sort(self, room, work, order);
    return merge_sort(self, room, work, order, merges);
}
