/* The register tiles of a product whose b is packed in panels, and the finishing of sums.
 *
 * One panel at a time meets every strip of a's rows, so b is read from memory once and in order, and the next
 * panel is fetched meanwhile. A tile of the usual size is finished in its registers. The others are rare, and
 * go through finish_block, which does the same arithmetic. */
#include "device/cpu/kernels/finishing_lanes.h"

enum {
    ROWS = GEMM_TILE_ROWS,
    VECTORS = GEMM_TILE_VECTORS,
    PANEL_COLS = VECTORS * LANES,
    PANEL_LINES = (PANEL_COLS * ELEMENT_BYTES + LINE_BYTES - 1) / LINE_BYTES, /* for one step of the depth */
    WIDE_COLS = MOST_TILE_VECTORS * LANES,
    FEWEST_USUAL_ROWS = 4,
};

/* ---- Finishing a block ---- */

INLINE void finish_part(const finishing *finish, register_tile tile, element *to, const element *from) {
    tile_row sums[1];
    EACH_SUM(tile) sums[i][j] = read_in_row(tile, from, j);
    if (finish->by_rows)
        finish_by_rows(finish, tile, sums);
    else
        finish_by_columns(finish, tile, sums);
    if (finish->residual) {
        const element *residual = (const element *)finish->residual + tile.row * finish->residual_pitch;
        EACH_SUM(tile) sums[i][j] += read_in_row(tile, residual, j);
    }
    clamp_sums(finish, tile, sums);
    if (tile.is_narrow)
        write_few(to + tile.col, sums[0][0], tile.width);
    else
        EACH_SUM(tile) write_lanes(to + tile.col + (int64_t)j * LANES, sums[i][j]);
}

__attribute__((noinline)) void PER_LANE(finish_block)(const finishing *given, block to, block sums,
                                                      int64_t rows, int64_t cols) {
    const finishing finish = *given;
    for (int64_t row = 0; row < rows; row++) {
        element *out = (element *)to.data + row * to.row_stride;
        const element *in = (const element *)sums.data + row * sums.row_stride;
        int64_t col = 0;
        for (; col + WIDE_COLS <= cols; col += WIDE_COLS)
            finish_part(&finish,
                        (register_tile){.rows = 1, .vectors = MOST_TILE_VECTORS, .row = row, .col = col}, out,
                        in);
        if (col + 2 * (int64_t)LANES <= cols) {
            finish_part(&finish, (register_tile){.rows = 1, .vectors = 2, .row = row, .col = col}, out, in);
            col += 2 * (int64_t)LANES;
        }
        register_tile last = {.rows = 1, .vectors = 1, .row = row, .col = col};
        if (col + LANES <= cols) {
            finish_part(&finish, last, out, in);
            last.col += LANES;
        }
        last.is_narrow = true;
        last.width = cols - last.col;
        if (last.width) finish_part(&finish, last, out, in);
    }
}

/* ---- One panel ---- */

/* The columns that the strips are working on. */
typedef struct {
    const gemm_panels *whole;
    const finishing *finish;
    const element *b;
    int64_t col, cols;
    uintptr_t
        fetched; /* the next address to fetch, which moves by `fetch_step` for each line of b that is read */
    int64_t fetch_step;
} panel_pass;

/* Where each row of a strip begins. */
INLINE void find_rows(const element **found, int rows, const void *first, int64_t pitch, int64_t row) {
    const element *start = (const element *)first + row * pitch;
    UNROLL for (int i = 0; i < rows; i++) {
        found[i] = start;
        start += pitch;
    }
}

/* The same for c or the residual. */
INLINE void find_results(const element **found, int rows, const gemm_panels *whole, const void *first,
                         int64_t pitch, int64_t row) {
    if (whole->starts) {
        UNROLL for (int i = 0; i < rows; i++) found[i] = (const element *)first + whole->starts[row + i].c;
    } else {
        find_rows(found, rows, first, pitch, row);
    }
}

INLINE const element *moved_by(const void *numbers, int64_t count) {
    return numbers ? (const element *)numbers + count : NULL;
}

/* Stores a tile of any size from memory. */
APART void store_slowly(const panel_pass *pass, tile_row *sums, int64_t first, int64_t rows) {
    const gemm_panels *whole = pass->whole;
    for (int64_t row = first; row < first + rows; row++) {
        const element *c, *residual;
        find_results(&c, 1, whole, (element *)whole->c + pass->col, whole->c_pitch, row);
        block from = {.data = (char *)sums[row - first]};
        if (whole->adds) PER_LANE(finish_block)(&(finishing){.residual = c}, from, from, 1, pass->cols);
        finishing finish = *pass->finish;
        int64_t channel = finish.by_rows ? row : pass->col;
        finish.before = moved_by(finish.before, channel);
        finish.scale = moved_by(finish.scale, channel);
        finish.after = moved_by(finish.after, channel);
        if (finish.residual) {
            find_results(&residual, 1, whole, finish.residual, finish.residual_pitch, row);
            finish.residual = residual + pass->col;
        }
        PER_LANE(finish_block)(&finish, (block){.data = (char *)c}, from, 1, pass->cols);
    }
}

/* The rows of c and of the residual that a tile has. */
typedef struct {
    const element *c[ROWS], *residual[ROWS];
} tile_results;

INLINE void fetch_rows(register_tile tile, const element *const *rows) {
    const int64_t last = (tile.col + (int64_t)tile.vectors * LANES - 1) * ELEMENT_BYTES;
    const int lines = (tile.vectors * VECTOR_BYTES + LINE_BYTES - 1) / LINE_BYTES;
    UNROLL for (int i = 0; i < tile.rows; i++) {
        UNROLL for (int64_t line = 0; line < lines; line++) prefetch_at(rows[i], last - line * LINE_BYTES);
    }
}

/* They are needed only once its sums are done, which leaves time to fetch them. */
INLINE void fetch_results(const panel_pass *pass, register_tile tile, tile_results *found) {
    const gemm_panels *whole = pass->whole;
    const finishing *finish = pass->finish;
    find_results(found->c, tile.rows, whole, whole->c, whole->c_pitch, tile.row);
    fetch_rows(tile, found->c);
    if (!finish->residual) return;
    find_results(found->residual, tile.rows, whole, finish->residual, finish->residual_pitch, tile.row);
    fetch_rows(tile, found->residual);
}

INLINE void store_tile(const panel_pass *pass, register_tile tile, const tile_results *results,
                       tile_row *sums) {
    const finishing *finish = pass->finish;
    if (pass->whole->adds) EACH_SUM(tile) sums[i][j] += read_in_row(tile, results->c[i], j);
    if (finish->by_rows)
        finish_by_rows(finish, tile, sums);
    else
        finish_by_columns(finish, tile, sums);
    if (finish->residual) EACH_SUM(tile) sums[i][j] += read_in_row(tile, results->residual[i], j);
    clamp_sums(finish, tile, sums);
    EACH_SUM_BY_ROWS(tile) write_lanes((element *)results->c[i] + tile.col + (int64_t)j * LANES, sums[i][j]);
}

/* A tile that is wider than a panel goes on into the next ones. */
INLINE lanes read_b(const element *b, int64_t panel_step, int64_t j) {
    return read_lanes(b + j / VECTORS * panel_step + j % VECTORS * LANES);
}

/* One step of the depth. The tile's shorter side stays in registers, and the other passes through one. */
INLINE void add_products(register_tile tile, tile_row *sums, const element *const *a, int64_t in_a,
                         const element *b, int64_t panel_step) {
    tile_row held;
    if (tile.rows < tile.vectors) {
        UNROLL for (int i = 0; i < tile.rows; i++) held[i] = everywhere(a[i][in_a]);
        EACH_SUM(tile) sums[i][j] = fma_lanes(held[i], read_b(b, panel_step, j), sums[i][j]);
    } else {
        UNROLL for (int j = 0; j < tile.vectors; j++) held[j] = read_b(b, panel_step, j);
        EACH_SUM_BY_ROWS(tile) sums[i][j] = fma_lanes(everywhere(a[i][in_a]), held[j], sums[i][j]);
    }
}

INLINE uintptr_t fetch_next(uintptr_t fetched, int64_t step) {
    UNROLL for (int line = 0; line < PANEL_LINES; line++) {
        __builtin_prefetch((const void *)fetched, 0, 2);
        fetched += step;
    }
    return fetched;
}

INLINE void multiply_by_tables(panel_pass *pass, register_tile tile, tile_row *sums) {
    const gemm_panels *whole = pass->whole;
    const element *a[ROWS];
    UNROLL for (int i = 0; i < tile.rows; i++) a[i] =
        (const element *)whole->a + whole->starts[tile.row + i].a;
    const element *b = pass->b;
    const int64_t fetch_step = pass->fetch_step;
    const gemm_step *end = whole->steps + whole->depth;
    uintptr_t fetched = pass->fetched;
    for (const gemm_step *step = whole->steps; step < end; step++) {
        if (tile.vectors <= VECTORS) fetched = fetch_next(fetched, fetch_step);
        add_products(tile, sums, a, step->a, b + step->b, whole->panel_step);
    }
    pass->fetched = fetched;
}

INLINE void multiply_by_pitches(panel_pass *pass, register_tile tile, tile_row *sums) {
    const gemm_panels *whole = pass->whole;
    const element *a[ROWS];
    find_rows(a, tile.rows, whole->a, whole->a_pitch, tile.row);
    const element *b = pass->b;
    const int64_t depth = whole->depth;
    const int64_t fetch_step = pass->fetch_step;
    uintptr_t fetched = pass->fetched;
    for (int64_t k = 0; k < depth; k++) {
        if (tile.vectors <= VECTORS) fetched = fetch_next(fetched, fetch_step);
        add_products(tile, sums, a, k, b + k * PANEL_COLS, whole->panel_step);
    }
    pass->fetched = fetched;
}

/* The microkernel, for the strips from `row` to `end`. */
INLINE void multiply_strips(panel_pass *pass, int rows, int vectors, int64_t row, int64_t end) {
    const bool is_usual = IS_F32 && HAS_FMA ? rows >= FEWEST_USUAL_ROWS || vectors == MOST_TILE_VECTORS
                                            : rows == ROWS && vectors == VECTORS;
    tile_results results = {0};
    for (; row < end; row += rows) {
        const register_tile tile = {.rows = rows, .vectors = vectors, .row = row, .col = pass->col};
        tile_row sums[ROWS];
        EACH_SUM(tile) sums[i][j] = everywhere(0);
        if (is_usual) fetch_results(pass, tile, &results);
        if (pass->whole->starts)
            multiply_by_tables(pass, tile, sums);
        else
            multiply_by_pitches(pass, tile, sums);

        if (is_usual && pass->cols == (int64_t)vectors * LANES) {
            store_tile(pass, tile, &results, sums);
        } else {
            tile_row stored[ROWS];
            EACH_SUM(tile) stored[i][j] = sums[i][j];
            store_slowly(pass, stored, row, rows);
        }
    }
}

typedef void (*strips_function)(panel_pass *pass, int64_t row, int64_t end);

#define STRIPS(rows, vectors)                                                                                \
    APART void strips_##rows##_##vectors(panel_pass *pass, int64_t row, int64_t end) {                       \
        multiply_strips(pass, rows, vectors, row, end);                                                      \
    }
#define STRIPS_NAME(rows, vectors) [(vectors)-1][(rows)-1] = strips_##rows##_##vectors,
#define EACH_HEIGHT(X, vectors)                                                                              \
    X(1, vectors) X(2, vectors) X(3, vectors) X(4, vectors) X(5, vectors) X(6, vectors)
#if GEMM_TILE_VECTORS == 2
#define EACH_FORM(X) EACH_HEIGHT(X, 1) EACH_HEIGHT(X, 2) X(1, 4) X(2, 4) X(3, 4)
#else
#define EACH_FORM(X) EACH_HEIGHT(X, 1) EACH_HEIGHT(X, 2) EACH_HEIGHT(X, 3) EACH_HEIGHT(X, 4)
#endif

EACH_FORM(STRIPS)
static const strips_function all_strips[MOST_TILE_VECTORS][ROWS] = {EACH_FORM(STRIPS_NAME)};

/* The rows are dealt evenly to the fewest strips, since a short one has too few sums to hide the latency. */
void PER_LANE(multiply_panels)(const gemm_panels *whole) {
    static const finishing nothing;
    const uint32_t strips = ((uint32_t)whole->rows + ROWS - 1) / ROWS;
    if (!strips) return;
    const int64_t height = (uint32_t)whole->rows / strips;
    const int64_t in_taller = (uint32_t)whole->rows % strips * (height + 1);
    const uint32_t fetches = strips * (uint32_t)max64(whole->depth, 1) * PANEL_LINES;
    panel_pass pass = {.whole = whole,
                       .finish = whole->finish ? whole->finish : &nothing,
                       .b = whole->b,
                       .fetch_step = ((uint32_t)whole->fetched_bytes + fetches - 1) / fetches};
    for (; pass.col < whole->cols; pass.col += pass.cols) {
        /* A few rows need several panels at once for that. */
        const int64_t left = whole->cols - pass.col;
        const bool is_wide = whole->rows < FEWEST_USUAL_ROWS && left >= WIDE_COLS;
        pass.cols = is_wide ? WIDE_COLS : min64(left, PANEL_COLS);
        const element *next = pass.b + (is_wide ? MOST_TILE_VECTORS / VECTORS : 1) * whole->panel_step;
        const element *wanted = left > pass.cols ? next : whole->upcoming;
        pass.fetched = (uintptr_t)(whole->fetched_bytes && wanted ? wanted : pass.b);
        const strips_function *by_height = all_strips[(pass.cols - 1) / LANES];
        if (in_taller) by_height[height](&pass, 0, in_taller);
        by_height[height - 1](&pass, in_taller, whole->rows);
        pass.b = next;
    }
}
