/* Attention on tensor cores, which only a vendor's library has. */
#include "backend/gpu/gpu.h"

enum { ALIGNMENT = 16 /* in bytes, of each row */ };

static bool has_aligned_rows(const operand *given, const int64_t *shape) {
    uintptr_t bits = (uintptr_t)element_at(given, 0);
    for (int d = 0; d < HEADED_RANK - 1; d++) {
        if (shape[d] > 1 && !given->strides[d]) return false;
        if (shape[d] > 1) bits |= given->strides[d] * dtype_size(given->dtype);
    }
    return given->strides[HEADED_RANK - 1] == 1 && bits % ALIGNMENT == 0;
}

/* Replaces the operand by a copy, unless its rows are aligned. */
static bool align_rows(gpu *self, operand *given, const int64_t *shape, storage **scratch) {
    if (has_aligned_rows(given, shape)) return true;
    operand original = *given;
    int last = HEADED_RANK - 1;
    int64_t pitch = round_up(shape[last], ALIGNMENT / dtype_size(given->dtype));
    if (!(*scratch = scratch_new(self, given, given->dtype, checked_numel((ct_ints){shape, last}) * pitch)))
        return false;
    given->strides[last] = 1;
    lay_densely(given, shape, 0, last, pitch);
    return !gpu_copy(self, shape, HEADED_RANK, given, &original);
}

/* NULL if nothing stands in the way. */
static const char *obstacle_to(const headed_attention *given) {
    const attention *problem = &given->problem;
    ct_dtype dtype = given->operands[QUERY_OPERAND].dtype;
    if (dtype != CT_F16 && dtype != CT_BF16) return "it takes only float16 and bfloat16";
    if (problem->depth % 8 || problem->value_depth % 8) return "the size of a head is no multiple of 8";
    /* In decoding each step has more keys than the last, and would need a plan of its own. */
    if (problem->queries <= MOST_DECODED_QUERIES || problem->keys == 1)
        return "there are too few queries or keys";
    if (problem->has_mask && given->shapes[MASK_OPERAND][HEADED_RANK - 1] == 1)
        return "the mask has one column";
    return NULL;
}

static ct_status attend_by_vendor(gpu *self, headed_attention problem, storage **scratch) {
    const int inputs[] = {QUERY_OPERAND, KEY_OPERAND, VALUE_OPERAND, MASK_OPERAND, OUTPUT_GRADIENT_OPERAND};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        int which = inputs[i];
        if (which == MASK_OPERAND && !problem.problem.has_mask) continue;
        if (which == OUTPUT_GRADIENT_OPERAND && !problem.is_backward) continue;
        if (!align_rows(self, &problem.operands[which], problem.shapes[which], &scratch[which]))
            return failed();
    }
    if (gpu_enter(self)) return failed();
    return gpu_leave(self, self->driver->libraries[VENDOR_NETWORKS]->attend(self, &problem));
}

ct_status gpu_attend_heads(device *place, const headed_attention *problem) {
    gpu *self = (gpu *)place;
    const char *obstacle = obstacle_to(problem);
    if (obstacle) return vendor_decline(self, VENDOR_NETWORKS, "attention", obstacle);
    if (!vendor_is_ready(self, VENDOR_NETWORKS, "attention")) return DECLINED;
    storage *scratch[HEADED_OPERANDS] = {NULL};
    ct_status status = attend_by_vendor(self, *problem, scratch);
    for (int i = 0; i < HEADED_OPERANDS; i++) release(scratch[i]);
    return status;
}
