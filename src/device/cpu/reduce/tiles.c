/* Walks planned bundles: finds each bundle and each of its tiles, and stages the operands that need it. */
#include "device/cpu/reduce/bundles.h"

#include <string.h>

/* ---- Finding ---- */

/* Adds to each operand's offset that of `steps` along a dimension. */
static void step_along(int64_t *offsets, const loop *work, int dim, int64_t steps) {
    for (int i = 0; i < work->operand_count; i++) offsets[i] += steps * work->operands[i].strides[dim];
}

void find_bundle(bundle *found, const bundle_plan *plan, int64_t number) {
    const loop *work = &plan->work;
    int64_t group = plan->walks_groups_first ? split_off(&number, plan->group_pieces) : 0;
    int64_t line = split_off(&number, plan->line_pieces) * plan->lines;
    if (!plan->walks_groups_first) group = split_off(&number, plan->group_pieces);
    if (!plan->is_woven) group *= plan->groups;
    found->lines = min64(plan->lines, work->shape[plan->line_dim] - line);
    found->groups = plan->is_woven ? plan->groups : min64(plan->groups, work->shape[plan->group_dim] - group);
    for (int i = 0; i < work->operand_count; i++) {
        const int64_t *strides = work->operands[i].strides;
        int64_t own_line = plan->shared_by_kin & only_operand(i) ? line / plan->kin : line;
        found->offsets[i] = own_line * strides[plan->line_dim] + group * strides[plan->group_dim];
    }
    for (int d = plan->group_dim - 1; d >= 0; d--)
        step_along(found->offsets, work, d, split_off(&number, work->shape[d]));
}

void find_tile(tile *found, const bundle_plan *plan, const bundle *within, int64_t number) {
    const loop *work = &plan->work;
    int64_t length = work->shape[plan->last_dim];
    int64_t run = number;
    int64_t first = split_off(&run, plan->tiles_in_run) * plan->depth;
    found->size = (extent){.groups = within->groups, .cols = within->lines};
    if (!plan->is_across) {
        found->size.rows = within->lines;
        /* The last tile takes what it lacks from the one before. */
        int64_t latest_start = length - plan->fewest_cols;
        int64_t end = first + plan->depth >= length ? length : min64(first + plan->depth, latest_start);
        first = min64(first, latest_start);
        found->size.cols = end - first;
    } else if (!plan->is_woven) {
        found->size.rows = min64(plan->depth, length - first);
    } else if (is_loose_end(plan, number)) {
        found->size.rows = 1;
        found->size.groups = length % plan->groups;
        first = length - found->size.groups;
    } else {
        found->size.rows = min64(plan->depth, length / plan->groups - first);
        first *= plan->groups;
    }
    found->first = first;
    for (int i = 0; i < work->operand_count; i++)
        found->offsets[i] = within->offsets[i] + first * work->operands[i].strides[plan->last_dim];
    for (int d = plan->last_dim - 1; d > plan->line_dim; d--)
        step_along(found->offsets, work, d, split_off(&run, work->shape[d]));
}

patch patch_of(const bundle_plan *plan, const tile *at, int which) {
    const operand *given = &plan->work.operands[which];
    int64_t between = given->strides[plan->line_dim];
    int64_t within = given->strides[plan->last_dim];
    patch found = {.data = element_at(given, at->offsets[which]), .dtype = given->dtype};
    found.col_stride = plan->is_across ? between : within;
    found.row_stride = !plan->is_across ? between : plan->is_woven ? within * plan->groups : within;
    found.group_stride = plan->is_woven ? within : given->strides[plan->group_dim];
    return found;
}

/* ---- Copying ---- */

enum { ROW_AXIS, GROUP_AXIS, COL_AXIS, AXES };

static bool has_touching_groups(patch of, extent size) {
    return size.groups == 1 || of.group_stride == size.cols * of.col_stride;
}

/* As blocks, one for each step along the axis that matters least to how the two lie. */
static void copy_patch(patch to, patch from, extent size) {
    if (has_touching_groups(to, size) && has_touching_groups(from, size)) {
        size.cols *= size.groups;
        size.groups = 1;
    }
    const int64_t sizes[AXES] = {size.rows, size.groups, size.cols};
    const int64_t to_strides[AXES] = {to.row_stride, to.group_stride, to.col_stride};
    const int64_t from_strides[AXES] = {from.row_stride, from.group_stride, from.col_stride};
    bool needs_rows = to.row_stride == 1 || from.row_stride == 1;
    bool needs_groups = to.group_stride == 1 || from.group_stride == 1;
    bool keeps_rows = size.groups == 1 || needs_rows || (!needs_groups && size.rows > size.groups);
    int kept = keeps_rows ? ROW_AXIS : GROUP_AXIS;
    int walked = keeps_rows ? GROUP_AXIS : ROW_AXIS;

    block target = {
        .data = to.data, .dtype = to.dtype, .row_stride = to_strides[kept], .col_stride = to.col_stride};
    block source = {.data = from.data,
                    .dtype = from.dtype,
                    .row_stride = from_strides[kept],
                    .col_stride = from.col_stride};
    for (int64_t step = 0; step < sizes[walked]; step++) {
        target.data = to.data + step * to_strides[walked] * dtype_size(to.dtype);
        source.data = from.data + step * from_strides[walked] * dtype_size(from.dtype);
        copy_block(target, source, sizes[kept], size.cols);
    }
}

/* [groups, lines]. A woven bundle's groups are all the same lines. */
static block column_block(const bundle_plan *plan, const bundle *at, int which) {
    block given = block_of(&plan->work.operands[which], at->offsets[which], plan->group_dim, plan->line_dim);
    if (plan->is_woven) given.row_stride = 0;
    return given;
}

void load_column(const bundle_plan *plan, const bundle *at, int which, void *column, ct_dtype dtype) {
    block given = column_block(plan, at, which);
    if (!(plan->shared_by_kin & only_operand(which))) {
        copy_block(plain_block(column, dtype, at->lines), given, at->groups, at->lines);
        return;
    }
    patch to = {
        .data = column, .dtype = dtype, .row_stride = at->lines, .group_stride = plan->kin, .col_stride = 1};
    patch from = {.data = given.data,
                  .dtype = given.dtype,
                  .row_stride = given.row_stride,
                  .group_stride = given.col_stride};
    copy_patch(to, from, (extent){.rows = at->groups, .groups = at->lines / plan->kin, .cols = plan->kin});
}

void store_column(const bundle_plan *plan, const bundle *at, int which, void *column, ct_dtype dtype) {
    block found = plain_block(column, dtype, at->lines);
    int64_t count = at->lines;
    if (plan->shared_by_kin & only_operand(which)) {
        found.col_stride = plan->kin;
        count /= plan->kin;
    }
    copy_block(column_block(plan, at, which), found, plan->is_woven ? 1 : at->groups, count);
}

/* ---- Staging ---- */

void start_stages(stages *self, const bundle_plan *plan, char *room) {
    self->room = room;
    for (int i = 0; i < plan->work.operand_count; i++) self->sources[i] = NULL;
}

static bool is_too_narrow(const bundle_plan *plan, const tile *at) {
    return at->size.groups * at->size.cols < plan->fewest_cols;
}

static patch stage_of(const stages *self, const bundle_plan *plan, extent size, int which) {
    const sight *seen = &plan->sights[which];
    return (patch){.data = self->room + seen->stage_at,
                   .dtype = seen->dtype,
                   .row_stride = max64(size.groups * size.cols, plan->fewest_cols),
                   .group_stride = size.cols,
                   .col_stride = 1};
}

patch see_input(stages *self, const bundle_plan *plan, const tile *at, int which) {
    const sight *seen = &plan->sights[which];
    patch given = patch_of(plan, at, which);
    if (!seen->is_staged && (seen->is_flat || !is_too_narrow(plan, at))) return given;

    extent size = at->size;
    if (!given.row_stride) size.rows = 1;
    if (seen->is_flat) size = (extent){.rows = size.rows, .groups = 1, .cols = 1};
    patch staged = stage_of(self, plan, size, which);
    if (seen->is_flat) staged.row_stride = 1;
    if (self->sources[which] != given.data || memcmp(&self->sizes[which], &size, sizeof size) != 0) {
        /* Idle lanes get zeros, since arithmetic on stray bits can be slow. */
        if (is_too_narrow(plan, at))
            memset(staged.data, 0, size.rows * staged.row_stride * dtype_size(staged.dtype));
        copy_patch(staged, given, size);
        self->sources[which] = given.data;
        self->sizes[which] = size;
    }
    if (!given.row_stride) staged.row_stride = 0;
    if (seen->is_flat) staged.col_stride = 0;
    return staged;
}

patch see_output(const stages *self, const bundle_plan *plan, const tile *at, int which) {
    bool is_staged = plan->sights[which].is_staged || is_too_narrow(plan, at);
    return is_staged ? stage_of(self, plan, at->size, which) : patch_of(plan, at, which);
}

void put_output(const bundle_plan *plan, const tile *at, int which, patch seen) {
    patch given = patch_of(plan, at, which);
    if (seen.data != given.data) copy_patch(given, seen, at->size);
}
