/* Attention on tensor cores, which only a vendor's library has. This file declines what that would
 * refuse or do badly, copies operands whose rows are not aligned, and gives it the heads in pieces that
 * fit in memory. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/run.h"
#include "device/gpu/vendor.h"

enum { ALIGNMENT = 16 /* in bytes, of each row */ };

enum { BATCH, HEADS };

static bool has_aligned_rows(const operand *given, const int64_t *shape) {
    uintptr_t bits = (uintptr_t)element_at(given, 0);
    for (int d = 0; d < HEADED_RANK - 1; d++) {
        if (shape[d] > 1 && !given->strides[d]) return false;
        if (shape[d] > 1) bits |= given->strides[d] * dtype_size(given->dtype);
    }
    return given->strides[HEADED_RANK - 1] == 1 && bits % ALIGNMENT == 0;
}

/* Replaces the operand by a copy, unless its rows are aligned. */
static bool align_rows(gpu *self, scratch *room, operand *given, const int64_t *shape) {
    if (has_aligned_rows(given, shape)) return true;
    operand original = *given;
    int last = HEADED_RANK - 1;
    int64_t rows = checked_numel((ct_ints){shape, last});
    int64_t pitch = round_up(shape[last], ALIGNMENT / dtype_size(given->dtype));
    if (!take_operand(room, given, given->dtype, rows * pitch)) return false;
    given->strides[last] = 1;
    lay_densely(given, shape, 0, last, pitch);
    return !gpu_copy(self, shape, HEADED_RANK, given, &original);
}

/* A backward pass whose results repeat keeps the gradients of all the scores, in 16 bits. So that memory does
 * not grow with the square of the length, it takes a piece of the heads at a time. A forward pass must drop
 * the same weights. */
static bool goes_in_pieces(const headed_attention *given) {
    return given->is_backward || given->problem.dropout > 0;
}

/* How many of the keys' heads a piece has room for. One may take a larger share of the GPU, rather
 * than be declined. */
static int64_t heads_in_piece(const gpu *self, const headed_attention *given) {
    enum { USUAL_SHARE = 64, LARGEST_SHARE = 16 };
    int64_t sharing = given->shapes[QUERY_OPERAND][HEADS] / given->shapes[KEY_OPERAND][HEADS];
    double bytes = 2 * (double)sharing * (double)given->problem.queries * (double)given->problem.keys;
    if (bytes * LARGEST_SHARE > (double)self->memory) return 0;
    return max64((int64_t)((double)self->memory / USUAL_SHARE / bytes), 1);
}

/* NULL if nothing stands in the way. */
static const char *obstacle_to(const gpu *self, const headed_attention *given) {
    const attention *problem = &given->problem;
    ct_dtype dtype = given->operands[QUERY_OPERAND].dtype;
    if (dtype != CT_F16 && dtype != CT_BF16) return "it takes only float16 and bfloat16";
    if (problem->depth % 8 || problem->value_depth % 8) return "the size of a head is no multiple of 8";
    /* In decoding each step has more keys than the last, and would need a plan of its own. */
    if (problem->queries <= MOST_DECODED_QUERIES || problem->keys == 1)
        return "there are too few queries or keys";
    if (problem->has_mask && given->shapes[MASK_OPERAND][HEADED_RANK - 1] == 1)
        return "the mask has one column";
    if (problem->has_mask && given->operands[MASK_OPERAND].dtype != dtype)
        return "the mask has another dtype";
    if (problem->has_mask && problem->is_causal) return "it has a mask and is causal too";
    if (goes_in_pieces(given) && !heads_in_piece(self, given))
        return "one head's scores would take too much memory";
    return NULL;
}

/* Keeps `count` of the keys' samples or heads, from `first` on, and the parts of the other operands that
 * go with them. */
static void narrow(headed_attention *piece, int dim, int64_t first, int64_t count) {
    int64_t whole = piece->shapes[KEY_OPERAND][dim];
    for (int i = 0; i < HEADED_OPERANDS; i++) {
        int64_t each = piece->shapes[i][dim] / whole;
        if (!each) continue; /* it is broadcast, or is not in this pass */
        piece->operands[i].offset += first * each * piece->operands[i].strides[dim];
        piece->shapes[i][dim] = min64(count, whole - first) * each;
    }
}

/* A piece is some whole samples, or some heads of one. Whatever was written, a declined pass is made
 * again in full. */
static ct_status attend_in_pieces(gpu *self, scratch *room, const headed_attention *whole) {
    int64_t batch = whole->shapes[KEY_OPERAND][BATCH];
    int64_t heads = whole->shapes[KEY_OPERAND][HEADS];
    int64_t piece_heads = goes_in_pieces(whole) ? heads_in_piece(self, whole) : batch * heads;
    int64_t piece_samples = max64(piece_heads / heads, 1);
    int kept_blocks = room->count;
    for (int64_t sample = 0; sample < batch; sample += piece_samples)
        for (int64_t head = 0; head < heads; head += piece_heads) {
            headed_attention piece = *whole;
            narrow(&piece, BATCH, sample, piece_samples);
            narrow(&piece, HEADS, head, piece_heads);
            /* The draw has a block of random bits for each head. */
            piece.problem.first_block += sample * heads + head;
            ct_status status = self->driver->libraries[VENDOR_NETWORKS]->attend(self, room, &piece);
            if (status) return status;
            scratch_rewind(room, kept_blocks);
        }
    return CT_OK;
}

static ct_status attend_by_vendor(gpu *self, scratch *room, headed_attention problem) {
    const int inputs[] = {QUERY_OPERAND, KEY_OPERAND, VALUE_OPERAND, MASK_OPERAND, OUTPUT_GRADIENT_OPERAND};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        int which = inputs[i];
        if (which == MASK_OPERAND && !problem.problem.has_mask) continue;
        if (which == OUTPUT_GRADIENT_OPERAND && !problem.is_backward) continue;
        if (!align_rows(self, room, &problem.operands[which], problem.shapes[which])) return failed();
    }
    if (gpu_enter(self)) return failed();
    return gpu_leave(self, attend_in_pieces(self, room, &problem));
}

ct_status gpu_attend_heads(gpu *self, scratch *room, const headed_attention *problem) {
    const char *obstacle = obstacle_to(self, problem);
    if (obstacle) return vendor_decline(self, VENDOR_NETWORKS, "attention", obstacle);
    if (!vendor_is_ready(self, VENDOR_NETWORKS, "attention")) return DECLINED;
    return attend_by_vendor(self, room, *problem);
}
