/* The order of the passes, and the marks that a finished graph's launches get. */
#include "fusion/passes/passes.h"

#include "core/cache.h"

/* ---- Weights ---- */

/* It had its values before the graph, which leaves them be, and no one can change them unnoticed. */
static bool is_steady(const block *self) {
    if (self->is_fresh || self->is_exposed || self->binding < 0) return false;
    for (const use *each = self->uses; each; each = each->next)
        if (is_write(each)) return false;
    return true;
}

static bool is_one_matrix(const launch_operand *self) {
    for (int d = 0; d < self->ndim - 2; d++)
        if (self->shape[d] > 1 && self->strides[d]) return false;
    return true;
}

/* Gives the operand that is a weight, and sets that which it is applied to. Or gives -1. */
static int find_weight(const task *self, int *applied_to) {
    if (self->what.kind == LAUNCH_CONVOLVE && first_written(&self->what) != CONVOLVED_WEIGHT) {
        *applied_to = first_written(&self->what) == CONVOLVED_OUTPUT ? CONVOLVED_INPUT : CONVOLVED_OUTPUT;
        return CONVOLVED_WEIGHT;
    }
    if (self->what.kind != LAUNCH_MATMUL) return -1;
    int weight = block_of(self, RIGHT_OPERAND)->is_fresh ? LEFT_OPERAND : RIGHT_OPERAND;
    *applied_to = LEFT_OPERAND + RIGHT_OPERAND - weight;
    return is_one_matrix(&self->operands[weight]) ? weight : -1;
}

/* A weight that is being trained would be packed anew for each step. There is no sign of training if grad was
 * off, or if nothing has saved what the weight is applied to. Packed weights that pushed each other out of
 * the cache would be worse than none, so they may fill only half of it. */
static void mark_constants(graph *self) {
    for (const task *each = self->first; each; each = each->next)
        if (is_of_backward(each)) return;
    for (block *each = self->blocks; each; each = each->next) each->note = NULL;
    int64_t room = cache_limit_of(&cpu_device) / 2;
    for (task *each = self->first; each; each = each->next) {
        int applied_to;
        int position = find_weight(each, &applied_to);
        if (position < 0 || !is_steady(block_of(each, position))) continue;
        if (!setting_of(each)->is_without_grad && !is_temporary(block_of(each, applied_to))) continue;

        const launch_operand *weight = &each->operands[position];
        const launch_operand *before = block_in(weight)->note;
        int64_t bytes = before && before->offset == weight->offset
                            ? 0
                            : operand_numel(weight) * dtype_size(each->what.lane);
        if (bytes > room) continue;
        room -= bytes;
        block_in(weight)->note = (void *)weight;
        each->what.constant = only_operand(position);
    }
}

/* ---- Batches ---- */

/* A batch frees no memory until it ends, so only launches that need no more belong in one. */
static bool is_map_in_place(const task *self) {
    if (self->what.kind != LAUNCH_MAP || !is_accelerator(self->what.place)) return false;
    for (int i = 0; i < self->what.program->output_count; i++)
        if (block_of(self, i)->is_fresh && only_writer(block_of(self, i))) return false;
    return true;
}

bool can_share_batch(const task *self) {
    return self->what.place == self->previous->what.place && is_map_in_place(self) &&
           is_map_in_place(self->previous);
}

/* ---- The order ---- */

/* Chains are joined first, so that the passes that look for a pattern see whole formulas. Only then is any
 * work repeated, which would hide a product's one reader among several. Merging leaves a block with fewer
 * readers, and so may make it worth inlining. */
void run_passes_on(graph *self) {
    enum { ROUNDS = 2 };
    rename_overwritten_blocks(self);
    drop_dead_work(self);
    inline_blocks(self, false);
    recognise_attention(self);
    unroll_short_loops(self);
    join_epilogues(self);
    for (int round = 0; round < ROUNDS; round++) {
        inline_blocks(self, true);
        merge_nests(self);
    }
    join_epilogues(self);
    choose_layouts(self);
    gather_strided_reads(self);
    reuse_dying_blocks(self);
    mark_constants(self);
}
