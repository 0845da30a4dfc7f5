/* The sort family: runs sorted in shared memory, and then merged in pairs. See sort.kernel. Long lines go to
 * radix_sort.c. */
#include "device/gpu/families.h"
#include "device/gpu/run.h"

enum { CHUNK = 1024 }; /* its keys and slots fit in the 16 KiB of shared memory that every GPU has */

typedef struct {
    int64_t runs, covered, kept;
    operand keys, positions;
    storage *scratch[2];
} stage;

/* The last stage, with one run, writes its positions to the loop's output. */
static bool stage_start(gpu *self, stage *made, const loop *work, const operand *output, int64_t covered,
                        int64_t keep, ct_dtype key_dtype) {
    int last = work->ndim - 1;
    *made =
        (stage){divide_up(work->shape[last], covered), covered, min64(keep, covered), .positions = *output};
    int64_t line = made->runs * made->kept, count = loop_count(work, 0, last) * line;
    if (!(made->scratch[0] = scratch_new(self, &made->keys, key_dtype, count))) return false;
    if (made->runs == 1) return true;
    if (!(made->scratch[1] = scratch_new(self, &made->positions, CT_I64, count))) return false;
    made->positions.strides[last] = 1;
    lay_densely(&made->positions, work->shape, 0, last, line);
    return true;
}

static void stage_end(stage *done) {
    release(done->scratch[0]);
    release(done->scratch[1]);
}

/* Begins a call that writes the runs of `made`, and is told of those of `counted`. */
static void call_stage(kernel_call *call, gpu *self, const char *kernel, ct_dtype lane, loop *work,
                       const stage *made, const stage *counted) {
    work->operands[0] = made->positions;
    call_begin(call, self, kernel, lane, 4);
    call_operand(call, "positions", UNNUMBERED, &made->positions, CT_I64, ACCESS_WRITE);
    if (work->operand_count > 1)
        call_operand(call, "source", UNNUMBERED, &work->operands[1], lane, ACCESS_READ);
    call_operand(call, "keys", UNNUMBERED, &made->keys, made->keys.dtype, ACCESS_WRITE);
    call_walk(call, "outer", work, 0, work->ndim - 1);
    call_packs(call, work);
    call_size(call, "runs", counted->runs);
    call_size(call, "covered", counted->covered);
    call_size(call, "kept", counted->kept);
}

static ct_status merge_sort(gpu *self, loop *work, int64_t keep, bool descending) {
    int64_t lines = loop_count(work, 0, work->ndim - 1), length = work->shape[work->ndim - 1];
    ct_dtype lane = lane_of(work->operands[1].dtype), key_dtype = dtype_size(lane) == 4 ? CT_I32 : CT_I64;
    operand output = work->operands[0];
    stage now;
    if (!stage_start(self, &now, work, &output, min64(power_of_two_from(length), CHUNK), keep, key_dtype))
        return stage_end(&now), failed();
    kernel_call call;
    call_stage(&call, self, "sort_runs", lane, work, &now, &now);
    call_constant(&call, "CHUNK", CHUNK);
    call_u32(&call, "descending", descending);
    ct_status status = call_run(&call, divide_up(lines * now.runs, CHUNK / now.covered));

    for (work->operand_count = 1; !status && now.runs > 1;) {
        stage old = now;
        status = stage_start(self, &now, work, &output, 2 * old.covered, keep, key_dtype) ? CT_OK : failed();
        if (!status) {
            call_stage(&call, self, "merge_runs", key_dtype, work, &now, &old);
            call_operand(&call, "old_keys", UNNUMBERED, &old.keys, key_dtype, ACCESS_READ);
            call_operand(&call, "old_positions", UNNUMBERED, &old.positions, CT_I64, ACCESS_READ);
            call_size(&call, "merged_kept", now.kept);
            status = call_run(&call, divide_up(lines * old.runs * old.kept, GROUP_SIZE));
        }
        stage_end(&old);
    }
    stage_end(&now);
    return status;
}

/* A pass of either sort costs about the same. Merges that keep only a few of each run cost next to nothing.
 */
ct_status gpu_sort_keys(gpu *self, loop *work, int64_t keep, bool descending, int key_bytes) {
    loop_simplify_outer(work, 1);
    int64_t length = work->shape[work->ndim - 1];
    int merges = __builtin_ctzll(power_of_two_from(divide_up(length, CHUNK)));
    bool is_long = merges > key_bytes && keep > CHUNK / 4 && length <= INT32_MAX;
    return is_long ? gpu_radix_sort(self, work, keep, descending, key_bytes)
                   : merge_sort(self, work, keep, descending);
}

ct_status gpu_sort(device *place, loop *work, int64_t keep, bool descending) {
    return gpu_sort_keys((gpu *)place, work, keep, descending,
                         (int)dtype_size(lane_of(work->operands[1].dtype)));
}
