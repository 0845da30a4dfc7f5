/* LAUNCH_FOURIER. A line is transformed where it lies. Columns, and lines too short to fill vectors, are
 * copied out a few at a time and transformed together. */
#include "core/memory.h"
#include "device/cpu/cpu.h"
#include "device/cpu/numeric/fourier_plan.h"
#include "device/cpu/numeric/numeric_kernels.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { SHORT_LINE = 32, TILE_ROW_BYTES = 256, LEAST_SHARED_LENGTH = 1 << 16 };

/* Multiplies `count` rows by a factor each, or by its conjugate. */
static char *modulate(const fourier_plan *plan, const passing *how, char *out, const char *in,
                      const char *factors, int64_t count, bool conjugates) {
    run_pass(plan,
             (fourier_pass){.radix = 1,
                            .groups = count,
                            .run = how->run,
                            .twiddles = factors,
                            .is_inverse = conjugates,
                            .in = in,
                            .out = out},
             how->uses_threads);
    return out;
}

/* Bluestein: the chirp, times the convolution of its conjugate with the input times the chirp. */
static char *convolve_chirp(const fourier_plan *plan, const passing *how, char *out, const char *in) {
    int64_t row_bytes = how->run * pair_size(plan);
    passing inner = *how;
    char *values = modulate(plan, how, how->spares[1], in, plan->chirp, plan->length, how->is_inverse);
    memset(values + plan->length * row_bytes, 0, (plan->passed_length - plan->length) * row_bytes);
    inner.is_inverse = false;
    inner.scale = 1;
    values = run_passes(plan, &inner, NULL, values);
    modulate(plan, how, values, values, plan->filter, plan->passed_length, !how->is_inverse);
    inner.is_inverse = true;
    inner.scale = how->scale / (double)plan->passed_length;
    values = run_passes(plan, &inner, NULL, values);
    return modulate(plan, how, out ? out : values, values, plan->chirp, plan->length, how->is_inverse);
}

/* The elements are [outer, length, inner], and are seen as planes whose columns are the lines. A unit is one
 * tile of columns. */
typedef struct {
    fourier_rules rules;
    ct_dtype dtype; /* of the parts */
    int64_t length, inner;
    int64_t planes, cols;
    int64_t row_pitch, col_pitch; /* in bytes */
    int64_t tile_cols, tiles_across;
    int width;
    bool shares_passes; /* the threads share each pass, and not the tiles */
    rooms spares;       /* two for each thread */

    const fourier_plan *plan;
    char *output, *input;
} fourier_job;

/* Between a tile's dense rows and their place among the lines. */
static void move_tile(const fourier_job *job, char *tile, char *lines, int64_t cols, bool fills_tile) {
    enum { ROWS_AHEAD = 8, WORD = 8 };
    int64_t size = pair_size(job->plan);
    int64_t bytes = cols * size;
    int64_t rows = job->length;
    for (int64_t row = 0; row < rows; row++, tile += bytes, lines += job->row_pitch) {
        if (job->col_pitch == size) {
            for (int64_t at = 0; row + ROWS_AHEAD < rows && at < bytes; at += CACHE_LINE)
                __builtin_prefetch(lines + ROWS_AHEAD * job->row_pitch + at);
            memcpy(fills_tile ? tile : lines, fills_tile ? lines : tile, bytes);
            continue;
        }
        for (int64_t word = 0; word < size; word += WORD)
            for (char *near = tile + word, *far = lines + word; near < tile + bytes;
                 near += size, far += job->col_pitch)
                memcpy(fills_tile ? near : far, fills_tile ? far : near, WORD);
    }
}

static void transform_tiles(void *context, int64_t begin, int64_t end, int seat) {
    const fourier_job *job = context;
    char *(*transform)(const fourier_plan *, const passing *, char *, const char *) =
        job->plan->chirp ? convolve_chirp : run_passes;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t plane = unit;
        int64_t col = split_off(&plane, job->tiles_across) * job->tile_cols;
        int64_t start = plane * job->length * job->row_pitch + col * job->col_pitch;
        passing how = {.run = min64(job->tile_cols, job->cols - col),
                       .is_inverse = job->rules.is_inverse,
                       .uses_threads = job->shares_passes,
                       .scale = job->rules.scale,
                       .spares = {room_at(&job->spares, 2 * seat), room_at(&job->spares, 2 * seat + 1)}};
        if (job->tile_cols == job->inner) { /* the tile is dense where it lies */
            transform(job->plan, &how, job->output + start, job->input + start);
            continue;
        }
        move_tile(job, how.spares[1], job->input + start, how.run, true);
        char *result = transform(job->plan, &how, NULL, how.spares[1]);
        move_tile(job, result, job->output + start, how.run, false);
    }
}

static void pack_tables(const launch *what, void *prepared, scratch *room) {
    fourier_job *job = prepared;
    bind_rooms(&job->spares, room);
    draft_plan(room->packed, job->length, job->dtype);
    complete_plan(room->packed, (char *const[]){room_at(&job->spares, 0), room_at(&job->spares, 1)});
}

static ct_status run_fourier(const launch *what, void *prepared, scratch *room) {
    fourier_job *job = prepared;
    bind_rooms(&job->spares, room);
    char *const spares[] = {room_at(&job->spares, 0), room_at(&job->spares, 1)};
    fourier_plan *plan = room->packed ? room->packed : borrow_plan(job->length, job->dtype, spares);
    if (!plan) return CT_ERR_MEMORY;
    job->plan = plan;
    job->output = operand_address(&what->operands[0]);
    job->input = operand_address(&what->operands[1]);
    parallel_for(job->width, job->planes * job->tiles_across, transform_tiles, job);
    if (!room->packed) return_plan(plan);
    return CT_OK;
}

ct_status cpu_prepare_fourier(const launch *what, prepared_launch *made) {
    fourier_job *job = JOB_IN(made, fourier_job);
    int dim = what->attributes->fourier.dim;
    int64_t size = dtype_size(what->operands[0].dtype);
    int64_t outer = product_of_sizes(ct_ints_of(what->shape.items, dim));
    job->rules = what->attributes->fourier;
    job->dtype = part_dtype(what->operands[0].dtype);
    job->length = what->shape.items[dim];
    job->inner = product_of_sizes(what->shape) / (outer * job->length);

    /* Short contiguous lines are the columns of one plane. */
    bool are_short_lines = job->inner == 1 && job->length <= SHORT_LINE;
    job->planes = are_short_lines ? 1 : outer;
    job->cols = are_short_lines ? outer : job->inner;
    job->row_pitch = job->inner * size;
    job->col_pitch = are_short_lines ? job->length * size : size;
    job->tile_cols = min64(job->cols, TILE_ROW_BYTES / size);
    job->tiles_across = divide_up(job->cols, job->tile_cols);

    fourier_plan draft;
    draft_plan(&draft, job->length, job->dtype);
    int64_t units = job->planes * job->tiles_across;
    int64_t elements = draft.passed_length * job->tile_cols;
    int threads = parallel_width(units * elements, (int64_t)COST_OF_BUTTERFLY * draft.pass_count);
    job->shares_passes = units < threads && elements >= LEAST_SHARED_LENGTH;
    job->width = job->shares_passes ? 1 : (int)min64(threads, units);
    /* The extra lines keep the two spares out of each other's cache sets. */
    job->spares = reserve_rooms(made, 2 * job->width, elements * size + 3 * (int64_t)CACHE_LINE);
    made->run = run_fourier;
    made->pack = pack_tables;
    if (what->is_planned) made->packed_bytes = draft.bytes;
    return CT_OK;
}
