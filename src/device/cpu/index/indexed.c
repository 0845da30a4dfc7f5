/* LAUNCH_GATHER and LAUNCH_SCATTER. Two threads must not write one element, and there are three ways to see
 * to that:
 *   - Divide a dimension whose positions write different elements. A gather can always do this.
 *   - For many sums into few elements, give each part of the writes a copy of its own, and add those up.
 *   - Otherwise give each element an owner. For runs, every owner reads all the indices and skips what is not
 *     its own. Single elements are sorted by their owners.
 * Only the second changes the order of a sum, so only the shapes decide on it.
 *
 * Indices are checked as they are used. They get a pass of their own only before a write that must not be
 * left half done. */
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/index/owners.h"
#include "device/cpu/threads/parallel.h"

enum { ENOUGH_SLICES = 32 };

typedef struct {
    int width;
    int divided_dim;
    int64_t grain, slices; /* each slice of that dimension is a whole number of grains */
    atomic_bool met_bad_index;

    int64_t extent; /* the elements that the writes can reach over */
    rooms copies;   /* one for each slice */
    owner_plan owners;

    move_plan moves;
    loop work;
} indexed_job;

static const run_owner only_owner = {.number = 0, .count = 1};

static ct_dtype dtype_moved(const indexed_job *job) { return job->work.operands[DENSE_OPERAND].dtype; }

/* `writes_last`: the run sees every index before it writes the destination. */
static ct_status begin_run(indexed_job *job, const launch *what, bool writes_last) {
    loop_bind(&job->work, what);
    atomic_init(&job->met_bad_index, false);
    bool is_new = job->moves.gathers || what->attributes->indexing.is_new;
    return is_new || writes_last ? CT_OK : check_index_ranges(&job->work, &job->moves.by);
}

static ct_status end_run(const indexed_job *job) {
    if (!job->met_bad_index) return CT_OK;
    ct_status status = check_index_ranges(&job->work, &job->moves.by);
    return status ? status : fail(CT_ERR_INDEX, "the indices changed while they were being read");
}

/* ---- Dividing a dimension ---- */

/* The last slice also has what is left over from the grains. */
static int64_t slice_start(const indexed_job *job, int64_t slice) {
    int64_t size = job->work.shape[job->divided_dim];
    return slice == job->slices ? size : size / job->grain * slice / job->slices * job->grain;
}

static void cut_slices(loop *cut, const indexed_job *job, int64_t begin, int64_t end) {
    int64_t first = begin ? slice_start(job, begin) : 0;
    loop_copy(cut, &job->work);
    cut->shape[job->divided_dim] = slice_start(job, end) - first;
    for (int i = 0; i < cut->operand_count; i++)
        cut->operands[i].offset += first * cut->operands[i].strides[job->divided_dim];
}

static void move_slices(void *context, int64_t begin, int64_t end, int seat) {
    indexed_job *job = context;
    loop cut;
    cut_slices(&cut, job, begin, end);
    if (!move_all(&job->moves, &cut, only_owner)) job->met_bad_index = true;
}

static ct_status run_divided(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    if (begin_run(job, what, false)) return CT_ERR_INDEX;
    parallel_for(job->width, job->slices, move_slices, job);
    return end_run(job);
}

static int64_t written_step_bytes(const indexed_job *job, int dim) {
    const operand *written = &job->work.operands[job->moves.gathers ? DENSE_OPERAND : INDEXED_OPERAND];
    return max64(written->strides[dim], 1) * dtype_size(written->dtype);
}

/* The fewest steps along a dimension that make a slice. Slices should share few cache lines. */
static int64_t grain_of(const indexed_job *job, int dim) {
    enum { LEAST_BYTES = 2 * CACHE_LINE, LEAST_OF_RUN = 8 * CACHE_LINE };
    bool cuts_runs = job->moves.unit == PICKS_RUNS && dim == job->work.ndim - 1;
    return divide_up(cuts_runs ? LEAST_OF_RUN : LEAST_BYTES, written_step_bytes(job, dim));
}

/* Chooses the outermost that has `enough` slices, or else the one with the most. Strips count as lying
 * outside the rows. */
static void choose_divided_dim(indexed_job *job, dim_set dividable, int64_t enough) {
    const loop *work = &job->work;
    int last = work->ndim - 1;
    bool has_strips = work->shape[last] >= job->moves.strip * job->width;
    job->divided_dim = 0;
    job->grain = 1;
    job->slices = 1;
    for (int turn = 0; turn <= last && job->slices < enough; turn++) {
        int d = has_strips && turn >= last - 1 ? 2 * last - 1 - turn : turn;
        if (!has_dim(dividable, d) || work->shape[d] / grain_of(job, d) <= job->slices) continue;
        job->divided_dim = d;
        job->grain = grain_of(job, d);
        job->slices = work->shape[d] / job->grain;
    }
}

/* Narrow slices lie between each other in memory, and each is then one more pass over it. */
static void widen_slices(indexed_job *job) {
    enum { WIDE_BYTES = 4096 };
    int64_t bytes = job->work.shape[job->divided_dim] * written_step_bytes(job, job->divided_dim);
    job->width = (int)min64(job->width, job->slices);
    if (bytes < (int64_t)WIDE_BYTES * CHUNKS_PER_THREAD * job->width) job->slices = job->width;
    job->slices = min64(job->slices, MAX_CHUNKS);
}

/* ---- Summing into copies ---- */

static void sum_into_copies(void *context, int64_t begin, int64_t end, int seat) {
    indexed_job *job = context;
    static const double nothing = -0.0; /* which, unlike 0, leaves -0 as it is */
    for (int64_t slice = begin; slice < end; slice++) {
        char *copy = room_at(&job->copies, slice);
        copy_block(plain_block(copy, dtype_moved(job), 0), filled_block(&nothing, CT_F64), 1, job->extent);
        loop cut;
        cut_slices(&cut, job, slice, slice + 1);
        cut.operands[INDEXED_OPERAND].buffer = copy;
        cut.operands[INDEXED_OPERAND].offset -= job->work.operands[INDEXED_OPERAND].offset;
        if (!move_all(&job->moves, &cut, only_owner)) job->met_bad_index = true;
    }
}

/* A unit is a few cache lines of the result. */
enum { ADDED_AT_ONCE = 256 };

static void add_copies(void *context, int64_t begin, int64_t end, int seat) {
    const indexed_job *job = context;
    int64_t first = begin * ADDED_AT_ONCE;
    run_list sums = {.count = 1,
                     .length = min64(end * ADDED_AT_ONCE, job->extent) - first,
                     .to = element_at(&job->work.operands[INDEXED_OPERAND], 0),
                     .to_offsets = &first,
                     .from_offsets = &first};
    for (int64_t slice = 0; slice < job->slices; slice++) {
        sums.from = room_at(&job->copies, slice);
        kernels()->scatters[dtype_moved(job)]->combine_runs(&sums, MAP_ADD);
    }
}

static ct_status run_with_copies(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    begin_run(job, what, true);
    bind_rooms(&job->copies, room);
    parallel_for(job->width, job->slices, sum_into_copies, job);
    if (job->met_bad_index) return end_run(job);
    int64_t units = divide_up(job->extent, ADDED_AT_ONCE);
    parallel_for(width_among(job->width, units, ADDED_AT_ONCE * job->slices), units, add_copies, job);
    return CT_OK;
}

/* How many copies are worth having: fewer than 2 if they would not pay, or if the result has gaps. */
static int64_t count_copies(const indexed_job *job, const launch_operand *indexed) {
    enum { MOST = 128, WRITES_PER_ELEMENT = 4, FEWEST_WRITES = 1 << 13, FEWEST_FOR_RUNS = 8 };
    int64_t reached = 1;
    for (int d = 0; d < indexed->ndim; d++)
        if (indexed->strides[d]) reached *= indexed->shape[d];
    if (reached != job->extent) return 1;
    int64_t writes = loop_count(&job->work, 0, job->work.ndim);
    int64_t worthwhile = min64(writes / max64(WRITES_PER_ELEMENT * job->extent, FEWEST_WRITES), MOST) & -2;
    /* Integers have the same sum in any order, so their copies may follow the threads. */
    if (!is_floating(dtype_moved(job))) worthwhile = min64(worthwhile, job->width);
    /* Runs have owners at little cost, unless most go to a few places. */
    return job->moves.unit == PICKS_RUNS && worthwhile < FEWEST_FOR_RUNS ? 1 : worthwhile;
}

/* Divides the longest of the dimensions whose writes may meet. Returns false if it makes no copies. */
static bool plan_copies(indexed_job *job, const launch *what, dim_set disjoint, prepared_launch *made) {
    const loop *work = &job->work;
    int longest = -1;
    for (int d = 0; d < work->ndim; d++)
        if (!has_dim(disjoint, d) && (longest < 0 || work->shape[d] > work->shape[longest])) longest = d;
    if (longest < 0) return false;
    int64_t copies = min64(count_copies(job, &what->operands[INDEXED_OPERAND]), work->shape[longest]);
    if (copies < 2) return false;
    job->divided_dim = longest;
    job->grain = 1;
    job->slices = copies;
    /* The spare lines keep one thread's prefetcher out of another's copy. */
    job->copies = reserve_rooms(made, copies, job->extent * dtype_size(dtype_moved(job)) + 4 * CACHE_LINE);
    return true;
}

/* ---- Owners ---- */

static void move_own_runs(void *context, int64_t begin, int64_t end, int seat) {
    indexed_job *job = context;
    for (int64_t number = begin; number < end; number++)
        if (!move_all(&job->moves, &job->work, (run_owner){.number = (int)number, .count = job->width}))
            job->met_bad_index = true;
}

static ct_status run_by_run_owners(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    if (begin_run(job, what, false)) return CT_ERR_INDEX;
    parallel_for(job->width, job->width, move_own_runs, job);
    return end_run(job);
}

static ct_status run_by_element_owners(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    if (begin_run(job, what, checks_before_writing(&job->owners))) return CT_ERR_INDEX;
    if (!scatter_by_owners(&job->owners, room)) job->met_bad_index = true;
    return end_run(job);
}

/* Every owner reads every index, so the shorter the runs, the fewer owners help; and fewer still when the
 * runs are in the cache. Runs that may overlap in part can have no owners. */
static int count_run_owners(const indexed_job *job, dim_set disjoint) {
    enum { CACHED_BYTES = 1 << 20 };
    int last = job->work.ndim - 1;
    if (job->moves.unit != PICKS_RUNS || !has_dim(disjoint, last)) return 1;
    int64_t size = dtype_size(dtype_moved(job));
    int64_t bytes_per_owner = job->extent <= CACHED_BYTES / size ? 2 * CACHE_LINE : SHORTEST_RUN_BYTES;
    return (int)min64(job->width, 1 + job->work.shape[last] * size / bytes_per_owner);
}

/* Sorting costs a few times what writing single elements does. */
static bool is_worth_sorting(const indexed_job *job) {
    enum { LEAST_GAIN = 4 };
    return job->moves.unit == PICKS_ELEMENTS && job->width >= LEAST_GAIN * job->slices;
}

/* ---- Choosing ---- */

ct_status cpu_prepare_indexed(const launch *what, prepared_launch *made) {
    enum { COST_OF_ELEMENT = 4, COST_IN_RUN = 2 };
    indexed_job *job = JOB_IN(made, indexed_job);
    loop *work = &job->work;
    plan_moves(&job->moves, work, what);
    bool scatters = !job->moves.gathers;
    const launch_operand *indexed = &what->operands[INDEXED_OPERAND];
    job->extent = scatters ? strides_extent(operand_shape(indexed), indexed->strides) : 0;
    job->width = parallel_width(loop_count(work, 0, work->ndim),
                                job->moves.unit == PICKS_RUNS ? COST_IN_RUN : COST_OF_ELEMENT);
    dim_set dividable = scatters ? disjoint_dims(work, &job->moves.by) : first_dims(work->ndim);
    choose_divided_dim(job, dividable, ENOUGH_SLICES);
    bool may_copy = job->moves.combine == MAP_ADD && job->slices < ENOUGH_SLICES;
    choose_divided_dim(job, dividable, (int64_t)CHUNKS_PER_THREAD * job->width);

    bool cuts_runs = job->divided_dim == work->ndim - 1;
    if (may_copy && plan_copies(job, what, dividable, made)) {
        made->run = run_with_copies;
    } else if (scatters && count_run_owners(job, dividable) > (cuts_runs ? 1 : job->slices)) {
        job->width = count_run_owners(job, dividable);
        made->run = run_by_run_owners;
    } else if (scatters && is_worth_sorting(job)) {
        plan_owners(&job->owners, &job->moves, work, job->extent, job->width, made);
        made->run = run_by_element_owners;
    } else {
        widen_slices(job);
        made->run = run_divided;
    }
    return CT_OK;
}
