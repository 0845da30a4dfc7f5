/* Plans bundles: chooses their direction, their size, their parts and which operands are staged. tiles.c
 * walks what is planned here. */
#include "device/cpu/reduce/bundles.h"

#include "device/cpu/threads/parallel.h"

#include <stdlib.h>

enum {
    DEEPEST = 64,        /* rows of a tile across, so that no running sum is long */
    WIDEST_BYTES = 8192, /* of a row of a tile across */
    WIDEST_STAGED = 512, /* columns */
    MOST_LINES_ALONG = 512,
    TRANSPOSED_SIDE = 16,   /* so that whole cache lines are moved */
    CACHED_BYTES = 1 << 18, /* of a bundle that is to stay in the level 2 cache */
    ENOUGH_UNITS = 64,      /* to share among any likely number of threads */
    PART_ELEMENTS = 16384,
    STRIPS_IN_WEAVE = 8,
    MANY_PAIRED = 128,
};

/* ---- The loop ---- */

/* The one that steps over the most elements. An input is preferred, and of those the first. */
static int find_leader(const loop *work, uint64_t written) {
    int leader = 0;
    int64_t most = 0;
    for (int i = 0; i < work->operand_count; i++) {
        int64_t count = 1;
        for (int d = 0; d < work->ndim; d++) count *= work->operands[i].strides[d] ? work->shape[d] : 1;
        if (count < most || (count == most && !(written & only_operand(leader)))) continue;
        leader = i;
        most = count;
    }
    return leader;
}

static void add_outer_dim(loop *work) {
    work->shape[work->ndim] = 1;
    for (int i = 0; i < work->operand_count; i++) work->operands[i].strides[work->ndim] = 0;
    for (int d = work->ndim; d > 0; d--) loop_swap_dims(work, d, d - 1);
    work->ndim++;
}

void start_bundles(bundle_plan *plan, const launch *what) {
    loop *work = &plan->work;
    loop_start(work, what);
    plan->leader = find_leader(work, what->written);
    loop_simplify_outer(work, plan->leader);
    loop_simplify_inner(work, plan->leader);
    if (outer_rank(work) == 1) add_outer_dim(work);
    plan->line_dim = outer_rank(work) - 1;
    plan->group_dim = plan->line_dim - 1;
    plan->last_dim = work->ndim - 1;
    plan->kin = 1;
    plan->shared_by_kin = 0;
}

bool is_one_per_line(const bundle_plan *plan, int which) {
    for (int d = plan->line_dim + 1; d <= plan->last_dim; d++)
        if (plan->work.operands[which].strides[d]) return false;
    return true;
}

static int64_t leader_stride(const bundle_plan *plan, int dim) {
    return plan->work.operands[plan->leader].strides[dim];
}

void find_kin(bundle_plan *plan) {
    enum { SHORT_RUN = 32, SMALL_TILE = 1024 };
    loop *work = &plan->work;
    int64_t kin = work->shape[plan->last_dim];
    bool tiles_well = kin >= SHORT_RUN && kin * work->shape[plan->line_dim] > SMALL_TILE;
    if (work->inner < 2 || tiles_well || leader_stride(plan, plan->last_dim) != 1 ||
        leader_stride(plan, plan->line_dim) != kin)
        return;
    uint64_t shared = 0;
    for (int i = 0; i < work->operand_count; i++) {
        const int64_t *strides = work->operands[i].strides;
        if (strides[plan->line_dim] == kin * strides[plan->last_dim]) continue;
        if (!is_one_per_line(plan, i)) return;
        shared |= only_operand(i);
    }
    for (int i = 0; i < work->operand_count; i++)
        if (!(shared & only_operand(i)))
            work->operands[i].strides[plan->line_dim] = work->operands[i].strides[plan->last_dim];
    work->shape[plan->line_dim] *= kin;
    work->ndim--;
    work->inner--;
    plan->last_dim--;
    plan->kin = kin;
    plan->shared_by_kin = shared;
}

static int64_t line_elements(const bundle_plan *plan) {
    return loop_count(&plan->work, plan->line_dim + 1, plan->work.ndim);
}

/* Whether the elements of a line are closer together in memory than the lines are. */
static bool lies_along(const bundle_plan *plan) {
    int64_t between = llabs(leader_stride(plan, plan->line_dim));
    int64_t within = llabs(leader_stride(plan, plan->last_dim));
    return plan->kin == 1 && (!between || (within && within <= between));
}

/* A dimension along which some operand is contiguous, though it is not along `dim`; or -1. */
static int crossing_dim(const bundle_plan *plan, int dim) {
    for (int i = 0; i < plan->work.operand_count; i++) {
        const int64_t *strides = plan->work.operands[i].strides;
        if (is_one_per_line(plan, i) || strides[dim] <= 1) continue;
        for (int d = 0; d < plan->work.ndim; d++)
            if (strides[d] == 1) return d;
    }
    return -1;
}

/* Whether the kernels must be given a copy of some operand, in the dtype that they want. */
static bool converts(const bundle_plan *plan, const bundle_wishes *wishes) {
    for (int i = 0; i < plan->work.operand_count; i++)
        if (wishes->dtypes[i] && plan->work.operands[i].dtype != wishes->dtypes[i]) return true;
    return false;
}

/* ---- The size of a bundle ---- */

static void plan_along(bundle_plan *plan, const bundle_wishes *wishes) {
    loop *work = &plan->work;
    int64_t length = work->shape[plan->last_dim];
    int crossing = crossing_dim(plan, plan->last_dim);
    bool is_transposed = crossing >= 0 && crossing <= plan->line_dim;
    if (is_transposed)
        loop_swap_dims(work, crossing, plan->line_dim);
    else if (work->shape[plan->line_dim] * length < wishes->usual / 4)
        loop_swap_dims(work, loop_largest_dim(work, 0, plan->line_dim + 1), plan->line_dim);

    bool is_staged = leader_stride(plan, plan->last_dim) != 1 || converts(plan, wishes);
    int64_t longest = is_staged ? min64(wishes->longest, 2 * wishes->usual) : wishes->longest;
    int64_t elements = is_staged || wishes->revisits ? wishes->usual : max64(wishes->usual, longest / 2);
    plan->depth = length <= longest ? length : even_piece(length, longest, WIDEST_VECTOR);
    plan->lines = min64(divide_up(elements, length), MOST_LINES_ALONG);
    if (is_transposed) plan->lines = max64(plan->lines, TRANSPOSED_SIDE);
    if (plan->lines > TRANSPOSED_SIDE) plan->lines = round_up(plan->lines, TRANSPOSED_SIDE);
    plan->lines = min64(plan->lines, work->shape[plan->line_dim]);
}

/* How many groups of `lines` leave the fewest lanes idle, with between about half of `cols` and all of them.
 */
static int64_t best_groups(int64_t lines, int64_t cols, int64_t narrowest) {
    int64_t best = divide_up(narrowest, lines);
    for (int64_t room = round_up(cols / 2, narrowest); room <= max64(cols, 3 * narrowest);
         room += narrowest) {
        int64_t groups = room / lines;
        if (groups * round_up(best * lines, narrowest) >= best * room) best = groups;
    }
    return best;
}

/* The columns that a tile across should have. */
static int64_t choose_cols(const bundle_plan *plan, const bundle_wishes *wishes, bool is_staged) {
    int64_t size = dtype_size(lane_of(plan->work.operands[plan->leader].dtype));
    int64_t elements = line_elements(plan);
    int64_t fitting = round_up(divide_up(wishes->usual, elements), max64(wishes->narrowest, TRANSPOSED_SIDE));
    if (lies_along(plan)) return min64(fitting, WIDEST_STAGED);
    if (wishes->revisits && wishes->outruns_memory) return WIDEST_STAGED;
    if (wishes->revisits && elements * wishes->narrowest * size <= CACHED_BYTES) {
        bool has_room = elements * 4 * wishes->narrowest * size <= CACHED_BYTES;
        return min64(max64(fitting, has_room ? 2 * wishes->narrowest : 0), WIDEST_STAGED);
    }
    return is_staged || wishes->revisits ? WIDEST_STAGED : WIDEST_BYTES / size;
}

static void plan_across(bundle_plan *plan, const bundle_wishes *wishes) {
    loop *work = &plan->work;
    int crossing = crossing_dim(plan, plan->line_dim);
    bool crosses_groups = crossing >= 0 && crossing < plan->line_dim && !lies_along(plan);
    if (crosses_groups) loop_swap_dims(work, crossing, plan->group_dim);

    int64_t lines = work->shape[plan->line_dim];
    int64_t length = work->shape[plan->last_dim];
    bool is_narrow = lines < 2 * wishes->narrowest;
    bool suits_weaving = lines < (wishes->outruns_memory ? 4 : 2) * wishes->narrowest;
    bool is_staged = crossing >= 0 || leader_stride(plan, plan->line_dim) != 1 || converts(plan, wishes);
    int64_t cols = choose_cols(plan, wishes, is_staged);
    bool groups_touch = leader_stride(plan, plan->group_dim) == lines * leader_stride(plan, plan->line_dim);

    plan->lines = lines;
    if (wishes->may_split && suits_weaving && !lies_along(plan) && crossing < 0 && !groups_touch &&
        length * lines >= 64 * wishes->narrowest) {
        plan->is_woven = true;
        int64_t widest = min64(WIDEST_STAGED, STRIPS_IN_WEAVE * wishes->narrowest);
        plan->groups = best_groups(lines, min64(widest, length * lines / 16), wishes->narrowest);
    } else if (crosses_groups) {
        plan->lines = min64(lines, TRANSPOSED_SIDE);
        plan->groups = max64(TRANSPOSED_SIDE, WIDEST_STAGED / 2 / plan->lines);
    } else if (wishes->takes_any_patch && !is_staged && lines <= cols / 2) {
        plan->groups = min64(cols / lines, divide_up(4 * wishes->usual, lines * line_elements(plan)));
    } else if (lines < wishes->narrowest || ((groups_touch || is_narrow) && lines <= cols / 2)) {
        is_staged |= !groups_touch;
        plan->groups = best_groups(lines, min64(cols, max64(wishes->usual / length, 2)), wishes->narrowest);
    } else if (lines > cols + cols / 2) {
        plan->lines = even_piece(lines, cols, max64(wishes->narrowest, TRANSPOSED_SIDE));
    }
    plan->lines = round_up(plan->lines, plan->kin);
    if (!plan->is_woven) plan->groups = min64(plan->groups, work->shape[plan->group_dim]);

    int64_t steps = plan->is_woven ? length / plan->groups : length;
    int64_t deepest = DEEPEST;
    if (!wishes->may_split) deepest = max64(TRANSPOSED_SIDE, wishes->longest / (plan->lines * plan->groups));
    if (steps > deepest || !wishes->revisits) {
        int64_t fitting = round_up(divide_up(wishes->usual, plan->lines * plan->groups), TRANSPOSED_SIDE);
        if (is_staged) deepest = min64(deepest, fitting);
    }
    plan->depth = min64(steps, deepest);
}

/* Whether each line pairs a row of one set of operands with a row of another, as all distances between points
 * do: one set steps along the lines, and the other along the groups. */
static bool has_pairs(const bundle_plan *plan) {
    const loop *work = &plan->work;
    if (work->inner > 1 || plan->kin > 1) return false;
    int by_line = 0;
    int by_group = 0;
    for (int i = 0; i < work->operand_count; i++) {
        const int64_t *strides = work->operands[i].strides;
        if (!strides[plan->last_dim]) continue;
        if (strides[plan->last_dim] != 1 || (strides[plan->line_dim] && strides[plan->group_dim]))
            return false;
        by_line += strides[plan->line_dim] != 0;
        by_group += strides[plan->group_dim] != 0;
    }
    return by_line && by_group &&
           max64(work->shape[plan->line_dim], work->shape[plan->group_dim]) >= MANY_PAIRED;
}

/* One set is staged once for all the groups, and the other is flat. */
static void plan_pairs_across(bundle_plan *plan, const bundle_wishes *wishes) {
    loop *work = &plan->work;
    if (work->shape[plan->line_dim] < MANY_PAIRED) loop_swap_dims(work, plan->group_dim, plan->line_dim);
    plan->depth = work->shape[plan->last_dim];
    int64_t fitting = min64(WIDEST_STAGED, max64(wishes->usual / plan->depth, wishes->narrowest));
    plan->lines = min64(work->shape[plan->line_dim],
                        even_piece(work->shape[plan->line_dim], fitting, wishes->narrowest));
    plan->walks_groups_first = true;
}

/* ---- Units ---- */

static void count_bundles(bundle_plan *plan) {
    const loop *work = &plan->work;
    int64_t groups = work->shape[plan->group_dim];
    plan->line_pieces = divide_up(work->shape[plan->line_dim], plan->lines);
    plan->group_pieces = plan->is_woven ? groups : divide_up(groups, plan->groups);
    plan->bundles = loop_count(work, 0, plan->group_dim) * plan->group_pieces * plan->line_pieces;
}

static void count_tiles(bundle_plan *plan) {
    int64_t length = plan->work.shape[plan->last_dim];
    int64_t weave = plan->is_woven ? plan->groups : 1;
    plan->tiles_in_run = divide_up(length / weave, plan->depth) + (length % weave != 0);
    plan->tiles = plan->tiles_in_run * loop_count(&plan->work, plan->line_dim + 1, plan->last_dim);
}

static int64_t bundle_elements(const bundle_plan *plan) {
    return plan->lines * (plan->is_woven ? 1 : plan->groups) * line_elements(plan);
}

/* A bundle that is gone over again stays whole for as long as it fits the cache. */
static int64_t count_parts(const bundle_plan *plan, const bundle_wishes *wishes) {
    int64_t elements = plan->elements;
    int64_t size = dtype_size(plan->work.operands[plan->leader].dtype);
    bool stays_whole = wishes->revisits && elements * size <= CACHED_BYTES;
    if (plan->is_woven && wishes->outruns_memory)
        stays_whole = false; /* threads have no other way to share it */
    if (!wishes->may_split || stays_whole) return 1;
    int64_t by_tiles = plan->tiles / (plan->is_woven ? 2 : 1);
    int64_t most = min64(ENOUGH_UNITS / plan->bundles, min64(elements / PART_ELEMENTS, by_tiles));
    int64_t parts = 1;
    while (2 * parts <= most) parts *= 2; /* so that threads tend to get even shares */
    return parts;
}

int64_t part_start(const bundle_plan *plan, int64_t part) {
    if (plan->parts == 1) return part * plan->tiles;
    int64_t first = plan->tiles * part / plan->parts;
    return first + is_loose_end(plan, first);
}

/* Lines do not affect each other, so bundles may be narrowed until the threads get even shares. */
static void plan_threads(bundle_plan *plan, const bundle_wishes *wishes) {
    enum { UNITS_PER_THREAD = 4 };
    int threads = parallel_width(loop_count(&plan->work, 0, plan->work.ndim), wishes->cost);
    int64_t units = plan->bundles * plan->parts;
    if (units < threads * UNITS_PER_THREAD && units % threads && !plan->is_woven) {
        int64_t lines = plan->work.shape[plan->line_dim];
        int64_t unit = plan->is_across ? max64(wishes->narrowest, TRANSPOSED_SIDE) : 1;
        if (plan->groups > 1)
            plan->groups =
                divide_up(plan->work.shape[plan->group_dim], round_up(plan->group_pieces, threads));
        else
            plan->lines =
                min64(plan->lines, round_up(divide_up(lines, round_up(plan->line_pieces, threads)), unit));
        plan->lines = round_up(plan->lines, plan->kin);
        count_bundles(plan);
    }
    plan->width = (int)min64(threads, plan->bundles * plan->parts);
}

/* ---- Staging ---- */

static void plan_sight(bundle_plan *plan, const bundle_wishes *wishes, int which) {
    const operand *given = &plan->work.operands[which];
    int64_t col_stride = given->strides[plan->is_across ? plan->line_dim : plan->last_dim];
    int64_t group_stride = given->strides[plan->is_woven ? plan->last_dim : plan->group_dim];
    bool has_whole_groups = plan->lines == plan->work.shape[plan->line_dim];
    bool groups_touch = plan->groups == 1 || (has_whole_groups && group_stride == plan->lines);

    sight *seen = &plan->sights[which];
    seen->dtype = wishes->dtypes[which];
    seen->is_flat = wishes->takes_flat && lane_of(seen->dtype) == seen->dtype && !col_stride &&
                    (plan->groups == 1 || !group_stride);
    bool takes_groups = wishes->takes_any_patch && has_whole_groups && plan->lines >= plan->fewest_cols;
    bool is_plain = col_stride == 1 && (groups_touch || takes_groups);
    seen->is_staged = given->dtype != seen->dtype || !(seen->is_flat || is_plain);

    /* A tile that is too narrow is staged whatever its operand. */
    int64_t rows = plan->is_across ? plan->depth : plan->lines;
    int64_t cols = plan->is_across ? plan->lines * plan->groups : plan->depth;
    bool may_be_staged = seen->is_staged || (wishes->may_be_in_place && !which);
    int64_t staged_cols = max64(may_be_staged ? cols : 0, plan->fewest_cols);
    seen->stage_at = plan->stage_bytes;
    plan->stage_bytes += round_up(rows * staged_cols * dtype_size(seen->dtype), CACHE_LINE);
}

void plan_bundles(bundle_plan *plan, const bundle_wishes *wishes) {
    loop *work = &plan->work;
    bool has_few_lines = loop_count(work, 0, plan->line_dim + 1) < wishes->narrowest;
    if (has_few_lines && work->shape[plan->last_dim] < wishes->narrowest)
        loop_swap_dims(work, loop_largest_dim(work, plan->line_dim + 1, work->ndim), plan->last_dim);

    plan->is_across = !lies_along(plan) || work->shape[plan->last_dim] < wishes->shortest_along;
    bool pairs = wishes->takes_flat && has_pairs(plan);
    if (pairs) plan->is_across = work->shape[plan->last_dim] < max64(DEEPEST, wishes->shortest_along);
    plan->walks_groups_first = false;
    plan->is_woven = false;
    plan->groups = 1;
    plan->fewest_cols = wishes->fewest_cols;
    if (plan->is_across && pairs && work->shape[plan->last_dim] <= DEEPEST)
        plan_pairs_across(plan, wishes);
    else if (plan->is_across)
        plan_across(plan, wishes);
    else
        plan_along(plan, wishes);
    count_tiles(plan);
    count_bundles(plan);
    plan->elements = bundle_elements(plan);
    plan->parts = count_parts(plan, wishes);
    plan_threads(plan, wishes);

    plan->stage_bytes = 0;
    for (int i = 0; i < work->operand_count; i++)
        if (wishes->dtypes[i]) plan_sight(plan, wishes, i);
}
