/* Convolution: the vendor's library where the driver has one, and otherwise an implicit matrix product. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/product.h"
#include "device/gpu/run.h"
#include "device/gpu/vendor.h"

/* The indices of output[n, g k, o] = sum of weight[g k, c, t] input[n, g c, o stride + t dilation - padding].
 * A position along the input, i, stands in for o when the input is what is wanted. */
typedef enum { GROUP, SAMPLE, FILTER, CHANNEL, TAP, PLACE } index_name;

/* For each wanted part: its two factors, and its indices in the order of the loop's four kinds. */
static const struct {
    convolved left, right;
    index_name indices[DIM_KINDS][2]; /* one for the batch and the rows, and two for the others */
} recipes[CONVOLVED_COUNT] = {
    [CONVOLVED_OUTPUT] = {.left = CONVOLVED_WEIGHT,
                          .right = CONVOLVED_INPUT,
                          .indices = {{GROUP}, {FILTER}, {SAMPLE, PLACE}, {CHANNEL, TAP}}},
    [CONVOLVED_INPUT] = {.left = CONVOLVED_WEIGHT,
                         .right = CONVOLVED_OUTPUT,
                         .indices = {{GROUP}, {CHANNEL}, {SAMPLE, PLACE}, {FILTER, TAP}}},
    [CONVOLVED_WEIGHT] = {.left = CONVOLVED_OUTPUT,
                          .right = CONVOLVED_INPUT,
                          .indices = {{GROUP}, {FILTER}, {CHANNEL, TAP}, {SAMPLE, PLACE}}},
};

/* The part that PLACE runs over. The other of the two is `right`, and its spatial positions are guarded. */
static convolved placed_part(const convolution *problem) {
    return problem->wanted == CONVOLVED_INPUT ? CONVOLVED_INPUT : CONVOLVED_OUTPUT;
}

static int64_t size_of_index(const convolution *problem, index_name index, int axis) {
    const int64_t *weight = problem->shapes[CONVOLVED_WEIGHT];
    switch (index) {
    case GROUP: return problem->window.groups;
    case SAMPLE: return problem->shapes[CONVOLVED_INPUT][0];
    case FILTER: return weight[0] / problem->window.groups;
    case CHANNEL: return weight[1];
    case TAP: return weight[2 + axis];
    default: return problem->shapes[placed_part(problem)][2 + axis];
    }
}

/* 0 if the part does not have the index, or reaches it through a guard. */
static int64_t stride_of_index(const convolution *problem, convolved part, index_name index, int axis) {
    const int64_t *strides = problem->operands[part].strides;
    bool is_weight = part == CONVOLVED_WEIGHT;
    /* One dimension has both the group and an index within it. */
    index_name grouped = part == CONVOLVED_INPUT ? CHANNEL : FILTER;
    int64_t grouped_stride = strides[is_weight ? 0 : 1];
    if (index == grouped) return grouped_stride;
    switch (index) {
    case GROUP: return grouped_stride * size_of_index(problem, grouped, 0);
    case SAMPLE: return is_weight ? 0 : strides[0];
    case CHANNEL: return is_weight ? strides[1] : 0;
    case TAP: return is_weight ? strides[2 + axis] : 0;
    case PLACE: return part == placed_part(problem) ? strides[2 + axis] : 0;
    default: return 0;
    }
}

/* How far a step of an index moves the guard of its own axis. */
static int64_t guard_stride(const convolution *problem, index_name index, int axis) {
    bool is_backward = problem->wanted == CONVOLVED_INPUT;
    if (index == TAP) return is_backward ? -problem->window.dilation[axis] : problem->window.dilation[axis];
    if (index == PLACE) return is_backward ? 1 : problem->window.stride[axis];
    return 0;
}

/* Leading axes of size 1 with no padding need no dimensions and no guard. */
static int first_axis(const convolution *problem) {
    int axis = 0;
    while (axis + 1 < SPATIAL_RANK && problem->shapes[CONVOLVED_INPUT][2 + axis] == 1 &&
           !problem->window.padding[axis])
        axis++;
    return axis;
}

/* Adds the operand that follows the position of `right` along one axis. Going backward, only every stride-th
 * position is one of the output's. */
static void add_guard(sum_of_products *product, const convolution *problem, int axis) {
    convolved right = recipes[problem->wanted].right;
    bool is_backward = problem->wanted == CONVOLVED_INPUT;
    int64_t spacing = is_backward ? problem->window.stride[axis] : 1;
    int64_t padding = problem->window.padding[axis];
    loop *work = product->work;
    work->operands[work->operand_count++] =
        (operand){.offset = is_backward ? padding : -padding, .dtype = CT_U8};
    product->guards[product->guard_count++] =
        (guard){.limit = (problem->shapes[right][2 + axis] - 1) * spacing + 1,
                .spacing = spacing,
                .pitch = problem->operands[right].strides[2 + axis]};
}

static ct_status convolve_as_product(gpu *self, scratch *room, const convolution *problem) {
    const convolved parts[] = {[PRODUCT_OPERAND] = problem->wanted,
                               [LEFT_OPERAND] = recipes[problem->wanted].left,
                               [RIGHT_OPERAND] = recipes[problem->wanted].right};
    int first = first_axis(problem);
    loop work = {.operand_count = CONVOLVED_COUNT};
    sum_of_products product = {.work = &work};
    for (int i = 0; i < CONVOLVED_COUNT; i++) work.operands[i] = problem->operands[parts[i]];
    for (int axis = first; axis < SPATIAL_RANK; axis++) add_guard(&product, problem, axis);

    /* A tap or a place is a dimension for each axis, and any other index is one. */
    operand *guards = work.operands + CONVOLVED_COUNT;
    for (dim_kind kind = 0; kind < DIM_KINDS; kind++) {
        int index_count = kind < COL_DIMS ? 1 : 2;
        for (int at = 0; at < index_count; at++) {
            index_name index = recipes[problem->wanted].indices[kind][at];
            int end = index == TAP || index == PLACE ? SPATIAL_RANK : first + 1;
            for (int axis = first; axis < end; axis++) {
                int d = work.ndim++;
                product.ranks[kind]++;
                work.shape[d] = size_of_index(problem, index, axis);
                for (int i = 0; i < CONVOLVED_COUNT; i++)
                    work.operands[i].strides[d] = stride_of_index(problem, parts[i], index, axis);
                guards[axis - first].strides[d] = guard_stride(problem, index, axis);
            }
        }
    }
    return run_product(self, room, &product);
}

static void lay_images(operand *laid, const int64_t *shape, bool has_channels_last) {
    if (!has_channels_last) {
        lay_densely(laid, shape, 0, IMAGE_RANK, 1);
        return;
    }
    laid->strides[1] = 1;
    laid->strides[0] = lay_densely(laid, shape, 2, IMAGE_RANK, shape[1]);
}

static bool lies_as(const operand *given, const int64_t *shape, bool has_channels_last) {
    operand dense;
    lay_images(&dense, shape, has_channels_last);
    for (int d = 0; d < IMAGE_RANK; d++)
        if (shape[d] > 1 && given->strides[d] != dense.strides[d]) return false;
    return true;
}

/* The result is dense, and sets the others' order. Where its sizes leave that open, the largest does. */
static bool wants_channels_last(const convolution *problem) {
    const convolved by_rank[] = {problem->wanted, CONVOLVED_INPUT, CONVOLVED_OUTPUT};
    for (int i = 0; i < CONVOLVED_COUNT; i++) {
        const operand *part = &problem->operands[by_rank[i]];
        bool is_last = lies_as(part, problem->shapes[by_rank[i]], true);
        if (is_last != lies_as(part, problem->shapes[by_rank[i]], false)) return is_last;
    }
    return false;
}

/* Replaces the operand by a copy, unless it lies so already. */
static bool rearrange(gpu *self, scratch *room, operand *given, const int64_t *shape,
                      bool has_channels_last) {
    if (lies_as(given, shape, has_channels_last)) {
        lay_images(given, shape, has_channels_last); /* which settles the strides of dimensions of size 1 */
        return true;
    }
    operand original = *given;
    if (!take_operand(room, given, given->dtype, checked_numel((ct_ints){shape, IMAGE_RANK}))) return false;
    lay_images(given, shape, has_channels_last);
    return !gpu_copy(self, shape, IMAGE_RANK, given, &original);
}

static ct_status convolve_by_vendor(gpu *self, scratch *room, convolution problem) {
    bool has_channels_last = wants_channels_last(&problem);
    for (convolved part = 0; part < CONVOLVED_COUNT; part++)
        if (!rearrange(self, room, &problem.operands[part], problem.shapes[part], has_channels_last))
            return failed();
    if (gpu_enter(self)) return failed();
    ct_status status = self->driver->libraries[VENDOR_NETWORKS]->convolve(self, room, &problem);
    return gpu_leave(self, status);
}

ct_status gpu_convolve(gpu *self, scratch *room, const convolution *problem) {
    if (vendor_is_ready(self, VENDOR_NETWORKS, "convolution")) {
        int kept_blocks = room->count;
        ct_status status = convolve_by_vendor(self, room, *problem);
        if (status != DECLINED) return status;
        scratch_rewind(room, kept_blocks); /* the product reads the operands where they are */
    }
    return convolve_as_product(self, room, problem);
}
