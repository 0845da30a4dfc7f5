/* A group computes one tile of the product, bringing both factors through shared memory. A product too thin
 * for tiles is a set of dot products instead, planned as lines.h plans a reduction. Either way, the depth may
 * be cut into parts for different groups, whose sums a reduction then adds. See product.kernel. */
#include "device/gpu/product.h"

#include "device/gpu/families.h"
#include "device/gpu/lines.h"
#include "device/gpu/run.h"

enum {
    THINNEST_TILED = 8, /* with fewer rows or columns, most of a tile would be wasted */
    SMALL_TILE = 64,
    LARGE_TILE = 128,
    BUSY_TILES = 256,       /* enough to fill a large GPU */
    SHORTEST_PART = 256,    /* of the depth, when too few tiles have it divided among groups */
    LONGEST_PART = 1 << 14, /* which bounds the rounding error of a running sum */
    TILE_ELEMENTS = 1024    /* of one operand in shared memory: four for each thread */
};

typedef struct {
    sum_of_products *problem;
    int starts[DIM_KINDS + 1]; /* the first dimension of each kind */
    int64_t counts[DIM_KINDS];
    int64_t tile;    /* its side, or 0 for a team to each element */
    int64_t parts;   /* of the depth */
    int64_t span;    /* with tiles: the depth of a part */
    line_plan lines; /* without them */
} product_plan;

static product_plan plan_product(sum_of_products *problem) {
    loop *work = problem->work;
    product_plan plan = {.problem = problem, .parts = 1};
    for (dim_kind kind = 0; kind < DIM_KINDS; kind++) {
        int begin = plan.starts[kind];
        int leader = kind == DEPTH_DIMS ? LEFT_OPERAND : PRODUCT_OPERAND;
        plan.starts[kind + 1] = begin + loop_simplify(work, begin, begin + problem->ranks[kind], leader);
        plan.counts[kind] = loop_count(work, begin, plan.starts[kind + 1]);
    }
    work->inner = work->ndim - plan.starts[DEPTH_DIMS];
    int64_t rows = plan.counts[ROW_DIMS];
    int64_t cols = plan.counts[COL_DIMS];
    int64_t depth = plan.counts[DEPTH_DIMS];
    if (min64(rows, cols) < THINNEST_TILED) {
        loop_simplify_outer(work, PRODUCT_OPERAND);
        plan.lines = plan_lines(work, cols > rows ? RIGHT_OPERAND : LEFT_OPERAND, SPLIT_IF_USEFUL);
        plan.parts = plan.lines.parts;
        return plan;
    }
    /* Large tiles read less, but only pay if there are enough of them. */
    int64_t large_tiles = plan.counts[BATCH_DIMS] * (rows / LARGE_TILE) * (cols / LARGE_TILE);
    plan.tile = large_tiles >= BUSY_TILES / 2 ? LARGE_TILE : SMALL_TILE;
    int64_t tiles = plan.counts[BATCH_DIMS] * divide_up(rows, plan.tile) * divide_up(cols, plan.tile);
    int64_t parts = max64(min64(BUSY_TILES / tiles, depth / SHORTEST_PART), divide_up(depth, LONGEST_PART));
    plan.span = round_up(divide_up(depth, parts), TILE_ELEMENTS / plan.tile);
    plan.parts = divide_up(depth, plan.span);
    return plan;
}

static void call_operands(kernel_call *call, const sum_of_products *problem) {
    static const char *const roles[] = {"product", "left", "right", "addend"};
    const loop *work = problem->work;
    int first_guard = work->operand_count - problem->guard_count;
    for (int i = 0; i < first_guard; i++)
        call_operand(call, roles[i], UNNUMBERED, &work->operands[i], call->lane,
                     i ? ACCESS_READ : ACCESS_WRITE);
    for (int g = 0; g < problem->guard_count; g++) {
        call_operand(call, "guard", g, &work->operands[first_guard + g], CT_NO_DTYPE, ACCESS_NONE);
        call_operand_size(call, "limit", problem->guards[g].limit);
        call_operand_size(call, "spacing", problem->guards[g].spacing);
        call_operand_size(call, "pitch", problem->guards[g].pitch);
    }
    call_size(call, "part_pitch", loop_count(work, 0, outer_rank(work)));
}

/* Whether an operand's neighbours lie along the depth, and not along its rows or columns. */
static bool runs_deep(const product_plan *plan, int which, dim_kind across) {
    const sum_of_products *problem = plan->problem;
    const loop *work = problem->work;
    const int64_t *strides = work->operands[which].strides;
    int deep = work->ndim - 1;
    int wide = plan->starts[across + 1] - 1;
    if (which == RIGHT_OPERAND && problem->guard_count) return !strides[deep] && strides[wide];
    return strides[deep] <= strides[wide];
}

static ct_status run_tiles(kernel_call *call, const product_plan *plan) {
    static const char *const walks[] = {"batch", "row", "col", "depth"};
    int64_t down = divide_up(plan->counts[ROW_DIMS], plan->tile);
    int64_t across = divide_up(plan->counts[COL_DIMS], plan->tile);
    call_constant(call, "TILE", (int)plan->tile);
    call_constant(call, "SIDE", (int)plan->tile / 16);
    call_constant(call, "DEPTH", TILE_ELEMENTS / (int)plan->tile);
    for (dim_kind kind = 0; kind < DIM_KINDS; kind++)
        call_walk(call, walks[kind], plan->problem->work, plan->starts[kind], plan->starts[kind + 1]);
    call_size(call, "tiles_down", down);
    call_size(call, "tiles_across", across);
    call_size(call, "span", plan->span);
    call_u32(call, "left_runs_deep", runs_deep(plan, LEFT_OPERAND, ROW_DIMS));
    call_u32(call, "right_runs_deep", runs_deep(plan, RIGHT_OPERAND, COL_DIMS));
    return call_run(call, plan->parts * plan->counts[BATCH_DIMS] * down * across);
}

ct_status run_product(gpu *self, scratch *room, sum_of_products *problem) {
    product_plan plan = plan_product(problem);
    loop *work = problem->work;
    operand *written = &work->operands[PRODUCT_OPERAND];
    operand output = *written;
    ct_dtype lane = lane_of(output.dtype);
    bool is_split = plan.parts > 1;
    if (is_split && !take_partials(room, written, work, plan.parts, lane)) return failed();

    kernel_call call;
    if (plan.tile)
        call_begin(&call, self, "tiled_product", lane, 4);
    else
        call_begin(&call, self, "dot_product", lane, plan.lines.width);
    call_operands(&call, problem);
    ct_status status = plan.tile ? run_tiles(&call, &plan) : call_run_on_lines(&call, work, &plan.lines);
    if (status || !is_split) return status;
    return reduce_partials(self, room, work, plan.parts, &output, written, MAP_ADD);
}
