/* Convolution: the vendor's library where the driver has one, and otherwise an implicit matrix product. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/product.h"
#include "device/gpu/run.h"
#include "device/gpu/vendor.h"

enum { RANK = 2 + SPATIAL_RANK };

/* The indices of output[n, g k, o] = sum of weight[g k, c, t] input[n, g c, o stride + t dilation - padding].
 * A position along the input, i, stands in for o when the input is what is wanted. */
typedef enum { GROUP, SAMPLE, FILTER, CHANNEL, TAP, PLACE } index_name;

/* For each wanted part: its two factors, and its indices in the order of the loop's four kinds. */
static const struct {
    convolved left, right;
    index_name indices[DIM_KINDS][2];
} recipes[CONVOLVED_COUNT] = {
    [CONVOLVED_OUTPUT] = {CONVOLVED_WEIGHT,
                          CONVOLVED_INPUT,
                          {{GROUP}, {FILTER}, {SAMPLE, PLACE}, {CHANNEL, TAP}}},
    [CONVOLVED_INPUT] = {CONVOLVED_WEIGHT,
                         CONVOLVED_OUTPUT,
                         {{GROUP}, {CHANNEL}, {SAMPLE, PLACE}, {FILTER, TAP}}},
    [CONVOLVED_WEIGHT] = {CONVOLVED_OUTPUT,
                          CONVOLVED_INPUT,
                          {{GROUP}, {FILTER}, {CHANNEL, TAP}, {SAMPLE, PLACE}}},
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

static int64_t stride_of_index(const convolution *problem, convolved part, index_name index, int axis) {
    const int64_t *strides = problem->operands[part].strides;
    bool is_weight = part == CONVOLVED_WEIGHT;
    index_name grouped = part == CONVOLVED_INPUT ? CHANNEL : FILTER;
    if (index == grouped) return strides[!is_weight];
    if (index == GROUP) return strides[!is_weight] * size_of_index(problem, grouped, 0);
    if (is_weight) return index == CHANNEL ? strides[1] : index == TAP ? strides[2 + axis] : 0;
    return index == SAMPLE                                  ? strides[0]
           : index == PLACE && part == placed_part(problem) ? strides[2 + axis]
                                                            : 0;
}

/* How far a step of an index moves the guard of its own axis. */
static int64_t guard_stride(const convolution *problem, index_name index, int axis) {
    bool is_backward = problem->wanted == CONVOLVED_INPUT;
    if (index == TAP) return is_backward ? -problem->window.dilation[axis] : problem->window.dilation[axis];
    return index != PLACE ? 0 : is_backward ? 1 : problem->window.stride[axis];
}

/* Leading axes of size 1 with no padding need no dimensions and no guard. */
static int first_axis(const convolution *problem) {
    int axis = 0;
    while (axis + 1 < SPATIAL_RANK && problem->shapes[CONVOLVED_INPUT][2 + axis] == 1 &&
           !problem->window.padding[axis])
        axis++;
    return axis;
}

static ct_status convolve_as_product(gpu *self, scratch *room, const convolution *problem) {
    const convolved parts[] = {problem->wanted, recipes[problem->wanted].left,
                               recipes[problem->wanted].right};
    int first = first_axis(problem);
    loop work = {.operand_count = CONVOLVED_COUNT + SPATIAL_RANK - first};
    sum_of_products product = {&work, .guard_count = SPATIAL_RANK - first};
    operand *guards = work.operands + CONVOLVED_COUNT;
    for (int i = 0; i < CONVOLVED_COUNT; i++) work.operands[i] = problem->operands[parts[i]];
    for (int axis = first; axis < SPATIAL_RANK; axis++) {
        bool is_backward = problem->wanted == CONVOLVED_INPUT;
        int64_t spacing = is_backward ? problem->window.stride[axis] : 1,
                padding = problem->window.padding[axis];
        guards[axis - first] = (operand){.offset = is_backward ? padding : -padding, .dtype = CT_U8};
        product.guards[axis - first] =
            (guard){(problem->shapes[parts[RIGHT_OPERAND]][2 + axis] - 1) * spacing + 1, spacing,
                    problem->operands[parts[RIGHT_OPERAND]].strides[2 + axis]};
    }
    for (dim_kind kind = 0; kind < DIM_KINDS; kind++)
        for (int at = 0; at < (kind < COL_DIMS ? 1 : 2); at++) {
            index_name index = recipes[problem->wanted].indices[kind][at];
            for (int axis = first; axis < (index >= TAP ? SPATIAL_RANK : first + 1);
                 axis++, product.ranks[kind]++) {
                int d = work.ndim++;
                work.shape[d] = size_of_index(problem, index, axis);
                for (int i = 0; i < CONVOLVED_COUNT; i++)
                    work.operands[i].strides[d] = stride_of_index(problem, parts[i], index, axis);
                guards[axis - first].strides[d] = guard_stride(problem, index, axis);
            }
        }
    return run_product(self, room, &product);
}

static void lay_images(operand *laid, const int64_t *shape, bool has_channels_last) {
    if (!has_channels_last) {
        lay_densely(laid, shape, 0, RANK, 1);
        return;
    }
    laid->strides[1] = 1;
    laid->strides[0] = lay_densely(laid, shape, 2, RANK, shape[1]);
}

static bool lies_as(const operand *given, const int64_t *shape, bool has_channels_last) {
    operand dense;
    lay_images(&dense, shape, has_channels_last);
    for (int d = 0; d < RANK; d++)
        if (shape[d] > 1 && given->strides[d] != dense.strides[d]) return false;
    return true;
}

/* The result is dense, and sets the order for the others. Where its sizes leave that open, the largest does.
 */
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
    if (!take_operand(room, given, given->dtype, checked_numel((ct_ints){shape, RANK}))) return false;
    lay_images(given, shape, has_channels_last);
    return !gpu_copy(self, shape, RANK, given, &original);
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
