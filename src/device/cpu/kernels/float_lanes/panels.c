/* The register tiles of a product whose b is packed in panels, and the finishing of sums.
 *
 * One panel at a time meets every strip of a's rows, so b is read from memory once and in order, and the next
 * panel is fetched meanwhile. A tile of the usual height is finished in its registers. The others are rare,
 * and go through finish_block, which does the same arithmetic. Where the columns are not whole vectors, a
 * tile's last vector overlaps the one before it, so only one that is narrower than a vector needs masks. */
#include "device/cpu/kernels/finishing_lanes.h"

enum {
    ROWS = GEMM_TILE_ROWS,
    VECTORS = GEMM_TILE_VECTORS,
    PANEL_COLS = VECTORS * LANES,
    WIDE_COLS = MOST_TILE_VECTORS * LANES,
    FEWEST_USUAL_ROWS = 4,
};

INLINE int lines_in(int64_t cols) { return (int)((cols * ELEMENT_BYTES + LINE_BYTES - 1) / LINE_BYTES); }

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
    EACH_SUM(tile) write_vector(tile, to + tile.col, j, sums[i][j]);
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

/* Where a strip's rows begin: so far past these bases. With the caller's table, the next strip moves along
 * that. Evenly spaced rows have a table for one strip, and the next moves the bases. */
typedef struct {
    const element *a, *residual;
    element *c;
    const gemm_row *starts, *residual_starts;
} strip_place;

/* The columns that the strips are working on. */
typedef struct {
    const gemm_panels *whole;
    const finishing *finish;
    const element *b;
    int64_t col, cols;
    strip_place first;                           /* of the strips */
    int64_t a_move, c_move, residual_move, move; /* for each row: of the bases, and along the tables */
    uintptr_t fetched;                           /* the next address to fetch */
    int64_t fetch_step;                          /* by which it moves for each line of b that is read */
} panel_pass;

INLINE void move_down(const panel_pass *pass, strip_place *place, int64_t rows) {
    place->a += rows * pass->a_move;
    place->c += rows * pass->c_move;
    place->residual += rows * pass->residual_move;
    place->starts += rows * pass->move;
    place->residual_starts += rows * pass->move;
}

INLINE const element *moved_by(const void *numbers, int64_t count) {
    return numbers ? (const element *)numbers + count : NULL;
}

/* Stores a tile from memory, where its rows are plain. */
APART void store_slowly(const panel_pass *pass, tile_row *sums, int64_t first, int64_t rows) {
    strip_place place = pass->first;
    move_down(pass, &place, first);
    for (int64_t i = 0; i < rows; i++) {
        element *c = place.c + place.starts[i].c;
        block from = {.data = (char *)sums[i]};
        if (pass->whole->adds) PER_LANE(finish_block)(&(finishing){.residual = c}, from, from, 1, pass->cols);
        finishing finish = *pass->finish;
        int64_t channel = finish.by_rows ? first + i : pass->col;
        finish.before = moved_by(finish.before, channel);
        finish.scale = moved_by(finish.scale, channel);
        finish.after = moved_by(finish.after, channel);
        if (finish.residual) finish.residual = place.residual + place.residual_starts[i].c;
        PER_LANE(finish_block)(&finish, (block){.data = (char *)c}, from, 1, pass->cols);
    }
}

/* The tile's parts of c and of the residual are needed only once its sums are done, which leaves time to
 * fetch them. */
INLINE void fetch_results(const panel_pass *pass, register_tile tile, const strip_place *place) {
    const int64_t last = ((int64_t)tile.vectors * LANES - 1) * ELEMENT_BYTES;
    const int lines = lines_in((int64_t)tile.vectors * LANES);
    UNROLL for (int64_t line = 0; line < lines; line++) {
        UNROLL for (int i = 0; i < tile.rows; i++)
            prefetch_to_write(place->c + place->starts[i].c, last - line * LINE_BYTES);
    }
    if (!pass->finish->residual) return;
    UNROLL for (int64_t line = 0; line < lines; line++) {
        UNROLL for (int i = 0; i < tile.rows; i++)
            prefetch_at(place->residual + place->residual_starts[i].c, last - line * LINE_BYTES);
    }
}

INLINE void add_rows(register_tile tile, tile_row *sums, const element *base, const gemm_row *starts) {
    EACH_SUM_BY_ROWS(tile) sums[i][j] += read_vector(tile, base + starts[i].c, j);
}

INLINE void store_tile(const panel_pass *pass, register_tile tile, strip_place place, tile_row *sums) {
    const finishing *finish = pass->finish;
    OPAQUE(place.starts);
    if (pass->whole->adds) add_rows(tile, sums, place.c, place.starts);
    if (finish->by_rows)
        finish_by_rows(finish, tile, sums);
    else
        finish_by_columns(finish, tile, sums);
    if (finish->residual) add_rows(tile, sums, place.residual, place.residual_starts);
    clamp_sums(finish, tile, sums);
    UNROLL for (int i = 0; i < tile.rows; i++) {
        element *c = place.c + place.starts[i].c;
        UNROLL for (int64_t j = 0; j < tile.vectors; j++) write_vector(tile, c, j, sums[i][j]);
    }
}

/* A tile that is wider than a panel goes on into the next ones. */
INLINE lanes read_b(register_tile tile, const element *b, int64_t panel_step, int64_t j) {
    if (tile.vectors <= VECTORS) return read_lanes(b + start_of_vector(tile, j));
    return read_lanes(b + j / VECTORS * panel_step + j % VECTORS * LANES);
}

/* One step of the depth. */
INLINE void add_products(register_tile tile, tile_row *sums, const element *const *a, int64_t in_a,
                         const element *b, int64_t panel_step) {
    tile_row terms;
    UNROLL for (int j = 0; j < tile.vectors; j++) terms[j] = read_b(tile, b, panel_step, j);
    EACH_SUM_BY_ROWS(tile) sums[i][j] = fma_lanes(everywhere(a[i][in_a]), terms[j], sums[i][j]);
}

/* A wide tile reads b so fast that the processor's own fetching does better. */
INLINE uintptr_t fetch_next(register_tile tile, uintptr_t fetched, int64_t step) {
    if (tile.vectors > VECTORS) return fetched;
    const int lines = lines_in((int64_t)tile.vectors * LANES);
    UNROLL for (int line = 0; line < lines; line++) {
        __builtin_prefetch((const void *)fetched, 0, 2);
        fetched += step;
    }
    return fetched;
}

INLINE void multiply_by_tables(panel_pass *pass, register_tile tile, const element *const *a,
                               tile_row *sums) {
    const gemm_panels *whole = pass->whole;
    const element *b = pass->b;
    const int64_t fetch_step = pass->fetch_step;
    const gemm_step *end = whole->steps + whole->depth;
    uintptr_t fetched = pass->fetched;
    for (const gemm_step *step = whole->steps; step < end; step++) {
        fetched = fetch_next(tile, fetched, fetch_step);
        add_products(tile, sums, a, step->a, b + step->b, whole->panel_step);
    }
    pass->fetched = fetched;
}

INLINE void multiply_in_order(panel_pass *pass, register_tile tile, const element *const *a, tile_row *sums) {
    const gemm_panels *whole = pass->whole;
    const element *b = pass->b;
    const int64_t depth = whole->depth;
    const int64_t fetch_step = pass->fetch_step;
    uintptr_t fetched = pass->fetched;
    for (int64_t k = 0; k < depth; k++) {
        fetched = fetch_next(tile, fetched, fetch_step);
        add_products(tile, sums, a, k, b + k * PANEL_COLS, whole->panel_step);
    }
    pass->fetched = fetched;
}

/* Whether a tile is common enough to have its own code for finishing. Without a fused multiply-add, these are
 * the kernels of last resort. */
INLINE bool is_usual_form(int rows, int vectors) {
    if (!HAS_FMA) return rows == ROWS && vectors == VECTORS;
    if (IS_F32) return rows >= FEWEST_USUAL_ROWS || vectors > 2;
    return rows >= FEWEST_USUAL_ROWS && vectors >= VECTORS;
}

/* The microkernel, for the strips from `row` to `end`. With 0 vectors, the tile is narrower than one. */
INLINE void multiply_strips(panel_pass *pass, int rows, int vectors, int64_t row, int64_t end) {
    const bool is_usual = is_usual_form(rows, vectors);
    register_tile tile = {.rows = rows,
                          .vectors = vectors ? vectors : 1,
                          .is_narrow = !vectors,
                          .width = pass->cols,
                          .overlap = vectors <= VECTORS ? (int64_t)vectors * LANES - pass->cols : 0,
                          .col = pass->col};
    strip_place place = pass->first;
    move_down(pass, &place, row);
    for (tile.row = row; tile.row < end; tile.row += rows) {
        const element *a[ROWS];
        tile_row sums[ROWS];
        UNROLL for (int i = 0; i < rows; i++) a[i] = place.a + place.starts[i].a;
        EACH_SUM(tile) sums[i][j] = everywhere(0);
        if (is_usual) fetch_results(pass, tile, &place);
        if (pass->move)
            multiply_by_tables(pass, tile, a, sums);
        else
            multiply_in_order(pass, tile, a, sums);

        if (is_usual) {
            store_tile(pass, tile, place, sums);
        } else {
            tile_row stored[ROWS];
            EACH_SUM(tile) write_lanes((element *)stored[i] + start_of_vector(tile, j), sums[i][j]);
            store_slowly(pass, stored, tile.row, rows);
        }
        move_down(pass, &place, rows);
    }
}

typedef void (*strips_function)(panel_pass *pass, int64_t row, int64_t end);

#define STRIPS(rows, vectors)                                                                                \
    APART void strips_##rows##_##vectors(panel_pass *pass, int64_t row, int64_t end) {                       \
        multiply_strips(pass, rows, vectors, row, end);                                                      \
    }
#define STRIPS_NAME(rows, vectors) [vectors][(rows)-1] = strips_##rows##_##vectors,
#define EACH_HEIGHT(X, vectors)                                                                              \
    X(1, vectors) X(2, vectors) X(3, vectors) X(4, vectors) X(5, vectors) X(6, vectors)
#if GEMM_TILE_VECTORS == 2
#define EACH_FORM(X) EACH_HEIGHT(X, 0) EACH_HEIGHT(X, 1) EACH_HEIGHT(X, 2) X(1, 4) X(2, 4) X(3, 3) X(4, 3)
#else
#define EACH_FORM(X) EACH_HEIGHT(X, 0) EACH_HEIGHT(X, 1) EACH_HEIGHT(X, 2) EACH_HEIGHT(X, 3) EACH_HEIGHT(X, 4)
#endif

EACH_FORM(STRIPS)
static const strips_function all_strips[MOST_TILE_VECTORS + 1][ROWS] = {EACH_FORM(STRIPS_NAME)};

/* `even` has room for two strips' starts. With no residual, c stands in for it. */
INLINE void place_strips(panel_pass *pass, gemm_row *even) {
    const gemm_panels *whole = pass->whole;
    const finishing *finish = pass->finish;
    pass->first = (strip_place){.a = whole->a,
                                .c = whole->c,
                                .residual = finish->residual ? finish->residual : whole->c,
                                .starts = whole->starts ? whole->starts : even,
                                .residual_starts = whole->starts ? whole->starts : even + ROWS};
    pass->move = whole->starts != NULL;
    pass->a_move = whole->starts ? 0 : whole->a_pitch;
    pass->c_move = whole->starts ? 0 : whole->c_pitch;
    pass->residual_move = whole->starts || !finish->residual ? 0 : finish->residual_pitch;
    UNROLL for (int64_t i = 0; i < ROWS; i++) {
        even[i] = (gemm_row){.a = i * pass->a_move, .c = i * pass->c_move};
        even[ROWS + i].c = i * pass->residual_move;
    }
}

/* The rows are dealt evenly to the fewest strips, since a short one has too few sums to hide the latency. */
void PER_LANE(multiply_panels)(const gemm_panels *whole) {
    static const finishing nothing;
    const int64_t strips = (whole->rows + ROWS - 1) / ROWS;
    if (!strips) return;
    int64_t height = whole->rows;
    const int64_t taller_strips = split_off(&height, strips);
    const int64_t in_taller = taller_strips * (height + 1);
    const int64_t fetches = strips * max64(whole->depth, 1) * lines_in(min64(whole->cols, PANEL_COLS));
    panel_pass pass;
    gemm_row even[2 * ROWS];
    pass.whole = whole;
    pass.finish = whole->finish ? whole->finish : &nothing;
    pass.b = whole->b;
    pass.fetch_step = divide_up(whole->fetched_bytes, fetches);
    place_strips(&pass, even);

    /* A few rows take more vectors. Those may end inside a panel only if b is one unbroken matrix. */
    const bool is_unbroken = whole->panel_step == PANEL_COLS;
    const bool takes_three = VECTORS == 2 && is_unbroken && whole->rows <= FEWEST_USUAL_ROWS;
    const int64_t widest = whole->rows <= 2 ? WIDE_COLS : takes_three ? 3 * LANES : PANEL_COLS;
    for (pass.col = 0; pass.col < whole->cols; pass.col += pass.cols) {
        const int64_t left = whole->cols - pass.col;
        pass.cols = left >= widest ? widest : min64(left, PANEL_COLS);
        const int64_t panels = (pass.cols + PANEL_COLS - 1) / PANEL_COLS;
        const element *next = pass.b + (is_unbroken ? pass.cols : panels * whole->panel_step);
        const element *wanted = left > pass.cols ? next : whole->upcoming;
        pass.fetched = (uintptr_t)(whole->fetched_bytes && wanted ? wanted : pass.b);
        const strips_function *by_height =
            all_strips[pass.cols < LANES ? 0 : (pass.cols + LANES - 1) / LANES];
        if (in_taller) by_height[height](&pass, 0, in_taller);
        by_height[height - 1](&pass, in_taller, whole->rows);
        pass.b = next;
        pass.first.c += pass.cols;
        pass.first.residual += pass.cols;
    }
}
