/* The FFT's driver. A line is transformed where it lies. Columns, and lines too short to fill vectors, are
 * copied out a few at a time and transformed together. */
#include "core/memory.h"
#include "device/cpu/cpu.h"
#include "device/cpu/numeric/fourier_plan.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum {
    SHORT_LINE = 32,
    TILE_ROW_BYTES = 256,
    PASS_BLOCK = 64,
    COST_OF_BUTTERFLY = 4,
    LEAST_SHARED_LENGTH = 1 << 16
};

typedef struct {
    fourier_pass pass;
    void (*run)(const fourier_pass *pass);
} shared_pass;

/* Units are blocks of the longer of the two loops. */
static void run_part_of_pass(void *context, int64_t begin, int64_t end, int worker) {
    const shared_pass *job = context;
    fourier_pass part = job->pass;
    if (part.groups > part.run)
        part.first_group = begin * PASS_BLOCK, part.end_group = min64(end * PASS_BLOCK, part.groups);
    else
        part.first = begin * PASS_BLOCK, part.end = min64(end * PASS_BLOCK, part.run);
    job->run(&part);
}

static void run_pass(const fourier_plan *plan, fourier_pass pass, bool uses_threads) {
    pass.end_group = pass.groups;
    pass.end = pass.run;
    shared_pass job = {pass, kernels()->numerics[plan->dtype]->fourier};
    if (uses_threads)
        parallel_for(parallel_width(pass.radix * pass.groups * pass.run, COST_OF_BUTTERFLY),
                     divide_up(max64(pass.groups, pass.run), PASS_BLOCK), run_part_of_pass, &job);
    else
        job.run(&pass);
}

char *run_passes(const fourier_plan *plan, const passing *how, char *out, const char *in) {
    char *to = NULL;
    for (int i = 0; i < plan->pass_count; i++, in = to) {
        fourier_pass pass = plan->passes[i];
        pass.run *= how->run;
        pass.is_inverse = how->is_inverse;
        pass.scale = how->scale;
        pass.in = in;
        pass.out = to = out && i == plan->pass_count - 1 ? out : how->spares[in == how->spares[0]];
        run_pass(plan, pass, how->uses_threads);
    }
    return to;
}

/* Multiplies `count` rows by a factor each, or by its conjugate. */
static char *modulate(const fourier_plan *plan, const passing *how, char *out, const char *in,
                      const char *factors, int64_t count, bool conjugates) {
    run_pass(plan,
             (fourier_pass){1, count, how->run, factors, .is_inverse = conjugates, .in = in, .out = out},
             how->uses_threads);
    return out;
}

/* Bluestein: the chirp, times the convolution of its conjugate with the input times the chirp. */
static char *convolve_chirp(const fourier_plan *plan, const passing *how, char *out, const char *in) {
    int64_t row_bytes = how->run * pair_size(plan);
    passing inner = *how;
    char *values = modulate(plan, how, how->spares[1], in, plan->chirp, plan->length, how->is_inverse);
    memset(values + plan->length * row_bytes, 0, (plan->passed_length - plan->length) * row_bytes);
    inner.is_inverse = false, inner.scale = 1;
    values = run_passes(plan, &inner, NULL, values);
    modulate(plan, how, values, values, plan->filter, plan->passed_length, !how->is_inverse);
    inner.is_inverse = true, inner.scale = how->scale / (double)plan->passed_length;
    values = run_passes(plan, &inner, NULL, values);
    return modulate(plan, how, out ? out : values, values, plan->chirp, plan->length, how->is_inverse);
}

typedef struct {
    const fourier_transform *problem;
    const fourier_plan *plan;
    int64_t planes, cols, row_pitch,
        col_pitch; /* the lines, as the columns of planes; the pitches count bytes */
    int64_t tile_cols, tiles_across, spare_bytes;
    char *spares;
    bool shares_passes;
} fourier_job;

/* Between a tile's dense rows and their place among the lines. */
static void move_tile(const fourier_job *job, char *tile, char *lines, int64_t cols, bool gathers) {
    enum { ROWS_AHEAD = 8, WORD = 8 };
    int64_t size = pair_size(job->plan), bytes = cols * size, rows = job->problem->length;
    for (int64_t row = 0; row < rows; row++, tile += bytes, lines += job->row_pitch) {
        if (job->col_pitch == size) {
            for (int64_t at = 0; row + ROWS_AHEAD < rows && at < bytes; at += CACHE_LINE)
                __builtin_prefetch(lines + ROWS_AHEAD * job->row_pitch + at);
            memcpy(gathers ? tile : lines, gathers ? lines : tile, bytes);
            continue;
        }
        for (int64_t word = 0; word < size; word += WORD)
            for (char *near = tile + word, *far = lines + word; near < tile + bytes;
                 near += size, far += job->col_pitch)
                memcpy(gathers ? near : far, gathers ? far : near, WORD);
    }
}

static void transform_tiles(void *context, int64_t begin, int64_t end, int worker) {
    const fourier_job *job = context;
    const fourier_transform *problem = job->problem;
    char *spares = job->spares + 2 * job->spare_bytes * worker;
    char *(*transform)(const fourier_plan *, const passing *, char *, const char *) =
        job->plan->chirp ? convolve_chirp : run_passes;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t plane = unit, col = split_off(&plane, job->tiles_across) * job->tile_cols;
        int64_t start = plane * problem->length * job->row_pitch + col * job->col_pitch;
        passing how = {min64(job->tile_cols, job->cols - col),
                       problem->is_inverse,
                       job->shares_passes,
                       problem->scale,
                       {spares, spares + job->spare_bytes}};
        if (job->tile_cols == problem->inner) {
            transform(job->plan, &how, problem->output + start, problem->input + start);
            continue;
        }
        move_tile(job, how.spares[1], (char *)problem->input + start, how.run, true);
        move_tile(job, transform(job->plan, &how, NULL, how.spares[1]), problem->output + start, how.run,
                  false);
    }
}

ct_status cpu_fourier(device *self, const fourier_transform *problem) {
    fourier_plan *plan = borrow_plan(problem->length, problem->dtype);
    if (!plan) return CT_ERR_MEMORY;
    int64_t size = pair_size(plan);
    fourier_job job = {problem,          plan, problem->outer, problem->inner, problem->inner * size,
                       .col_pitch = size};
    if (problem->inner == 1 && problem->length <= SHORT_LINE)
        job = (fourier_job){problem, plan, 1, problem->outer, size, .col_pitch = problem->length * size};
    job.tile_cols = min64(job.cols, TILE_ROW_BYTES / size);
    job.tiles_across = divide_up(job.cols, job.tile_cols);
    int64_t units = job.planes * job.tiles_across, elements = plan->passed_length * job.tile_cols;
    int width = parallel_width(units * elements, (int64_t)COST_OF_BUTTERFLY * plan->pass_count);
    job.shares_passes = units < width && elements >= LEAST_SHARED_LENGTH;
    width = job.shares_passes ? 1 : (int)min64(width, units);
    /* The extra lines keep the two spares out of each other's cache sets. */
    job.spare_bytes = round_up(elements * size, CACHE_LINE) + 3 * (int64_t)CACHE_LINE;
    storage *spares = storage_new(self, 2 * job.spare_bytes * width);
    if (spares) job.spares = spares->buffer;
    if (spares) parallel_for(width, units, transform_tiles, &job);
    release(spares);
    return_plan(plan);
    return spares ? CT_OK : CT_ERR_MEMORY;
}
