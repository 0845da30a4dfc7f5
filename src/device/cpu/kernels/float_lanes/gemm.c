/* The register tiles of a matrix product whose operands are read where they lie.
 *
 * A tile keeps a few rows by a few vectors of sums in registers. Each step of the depth reads the vectors
 * from b, and multiplies them by one number from each row of a. Where the columns are not whole vectors, the
 * tile's last vector overlaps the one before it, so only a product narrower than a vector needs masks. */
#include "device/cpu/kernels/product_lanes.h"

enum {
    ROWS = GEMM_TILE_ROWS,
    VECTORS = GEMM_TILE_VECTORS,
    MOST_VECTORS = 4, /* which one or two rows need, to hide the latency of the multiply-add */
    FEW_ROWS = 3,
    STEPS_AHEAD = 8,
};

typedef enum { PLAIN, BY_BF16 } tile_kind;

/* What is known of a register tile at compile time. */
typedef struct {
    tile_kind kind;
    int rows, vectors;
    bool is_narrow; /* its one vector is not full */
} tile_form;

INLINE int64_t size_in_b(tile_form form) { return form.kind == BY_BF16 ? 2 : ELEMENT_BYTES; }

INLINE int64_t vector_start(tile_form form, int64_t j, int64_t cols) {
    return j && j == form.vectors - 1 ? cols - LANES : j * LANES;
}

INLINE lanes read_c(tile_form form, const element *from, int64_t cols) {
    return form.is_narrow ? read_few(from, cols) : read_lanes(from);
}

INLINE lanes read_b(tile_form form, const char *from, int64_t cols) {
    if (form.kind != BY_BF16) return read_c(form, (const element *)from, cols);
    return form.is_narrow ? read_few_bf16(from, cols) : read_bf16(from);
}

/* A few rows are bound by reading b, whose next slice lies a whole depth on. */
INLINE void prefetch_b(tile_form form, const char *line, int64_t pitch, int64_t depth) {
    if (form.is_narrow) return;
    UNROLL for (int64_t at = 0; at < form.vectors * LANES * size_in_b(form); at += LINE_BYTES) {
        if (form.rows <= FEW_ROWS || form.kind == BY_BF16)
            prefetch_to_level_2(line + at, depth * pitch);
        else
            prefetch_at(line + at, STEPS_AHEAD * pitch);
    }
}

/* Each row is read before any of it is stored, since its vectors may overlap and be their own addend. */
INLINE void store_row(const gemm_tile *tile, tile_form form, lanes *sums, int64_t row, int64_t col,
                      int64_t cols) {
    element *c = (element *)tile->c + row * tile->c_pitch + col;
    if (tile->addend) {
        const element *addend = (const element *)tile->addend + row * tile->addend_pitch + col;
        UNROLL for (int j = 0; j < form.vectors; j++) sums[j] +=
            read_c(form, addend + vector_start(form, j, cols), cols);
    }
    if (form.is_narrow) {
        write_few(c, sums[0], cols);
        return;
    }
    UNROLL for (int j = 0; j < form.vectors; j++) write_lanes(c + vector_start(form, j, cols), sums[j]);
}

/* The microkernel: the register tile that begins at (row, col), and has `cols` columns. */
INLINE void multiply(const gemm_tile *given, tile_form form, int64_t row, int64_t col, int64_t cols) {
    const int64_t size = size_in_b(form);
    const char *b = (const char *)given->b + col * size;
    const element *a[ROWS];
    lanes sums[ROWS][MOST_VECTORS];
    UNROLL for (int i = 0; i < form.rows; i++) {
        a[i] = (const element *)given->a + (row + i) * given->a_row_stride;
        UNROLL for (int j = 0; j < form.vectors; j++) sums[i][j] = everywhere(0);
    }

    const int64_t depth = given->depth;
    const int64_t a_col = given->a_col_stride;
    const int64_t b_pitch = given->b_pitch * size;
    for (int64_t k = 0; k < depth; k++) {
        const int64_t in_a = k * a_col;
        const char *line = b + k * b_pitch;
        prefetch_b(form, line, b_pitch, depth);
        lanes terms[MOST_VECTORS];
        UNROLL for (int j = 0; j < form.vectors; j++) terms[j] =
            read_b(form, line + vector_start(form, j, cols) * size, cols);
        UNROLL for (int i = 0; i < form.rows; i++) {
            lanes factor = everywhere(a[i][in_a]);
            UNROLL for (int j = 0; j < form.vectors; j++) sums[i][j] =
                fma_lanes(factor, terms[j], sums[i][j]);
        }
    }

    /* A copy, which the stores cannot be thought to change. */
    const gemm_tile tile = *given;
    UNROLL for (int i = 0; i < form.rows; i++) store_row(&tile, form, sums[i], row + i, col, cols);
}

/* One strip of rows, from left to right. */
INLINE void multiply_strip(const gemm_tile *tile, tile_kind kind, int rows, int64_t row) {
    /* Fewer rows leave registers for more vectors. */
    const int widest = rows <= 2 ? MOST_VECTORS : rows <= 4 && VECTORS < 3 ? 3 : VECTORS;
    if (tile->cols < LANES) {
        multiply(tile, (tile_form){.kind = kind, .rows = rows, .vectors = 1, .is_narrow = true}, row, 0,
                 tile->cols);
        return;
    }
    for (int64_t col = 0; col < tile->cols;) {
        int64_t left = tile->cols - col;
        int64_t cols = min64(left, widest * (int64_t)LANES);
        if (widest == 3 && left == 4 * (int64_t)LANES) cols -= LANES; /* two and two, not three and one */
        if (left > cols && left - cols < LANES) cols -= LANES; /* so that the last tile has a whole vector */
        if (widest > 3 && cols > 3 * (int64_t)LANES)
            multiply(tile, (tile_form){.kind = kind, .rows = rows, .vectors = 4}, row, col, cols);
        else if (widest > 2 && cols > 2 * (int64_t)LANES)
            multiply(tile, (tile_form){.kind = kind, .rows = rows, .vectors = 3}, row, col, cols);
        else if (cols > LANES)
            multiply(tile, (tile_form){.kind = kind, .rows = rows, .vectors = 2}, row, col, cols);
        else
            multiply(tile, (tile_form){.kind = kind, .rows = rows, .vectors = 1}, row, col, cols);
        col += cols;
    }
}

typedef void (*strip_function)(const gemm_tile *tile, int64_t row);

#define STRIP(name, kind, rows)                                                                              \
    APART void name##_##rows(const gemm_tile *tile, int64_t row) { multiply_strip(tile, kind, rows, row); }
#define SHORT_STRIPS(name, kind)                                                                             \
    STRIP(name, kind, 1) STRIP(name, kind, 2) STRIP(name, kind, 3) STRIP(name, kind, 4)

SHORT_STRIPS(plain_strips, PLAIN)
STRIP(plain_strips, PLAIN, 5)
STRIP(plain_strips, PLAIN, 6)

/* A strip of under four rows has too few sums to hide the latency, so it takes rows from those before. */
static void multiply_tile(const gemm_tile *tile) {
    static const strip_function strips[ROWS] = {plain_strips_1, plain_strips_2, plain_strips_3,
                                                plain_strips_4, plain_strips_5, plain_strips_6};
    for (int64_t row = 0; row < tile->rows;) {
        int64_t left = tile->rows - row;
        int64_t rows = min64(left, ROWS);
        if (left == 2 * ROWS + 1 || left == ROWS + 3) rows = 5;
        if (left == ROWS + 1 || left == ROWS + 2) rows = 4;
        strips[rows - 1](tile, row);
        row += rows;
    }
}

#ifdef LANE_F32
SHORT_STRIPS(bf16_strips, BY_BF16)

static void multiply_by_bf16(const gemm_tile *tile) {
    static const strip_function strips[GEMM_BF16_ROWS] = {bf16_strips_1, bf16_strips_2, bf16_strips_3,
                                                          bf16_strips_4};
    strips[tile->rows - 1](tile, 0);
}
#endif

const gemm_kernels PER_LANE(gemm) = {
    .multiply_tile = multiply_tile,
    .multiply_panels = PER_LANE(multiply_panels),
    .finish_block = PER_LANE(finish_block),
#ifdef LANE_F32
    .multiply_by_bf16 = multiply_by_bf16,
#endif
    .multiply_by_dots = PER_LANE(multiply_by_dots),
    .multiply_tiny = PER_LANE(multiply_tiny),
    .pack = PER_LANE(pack),
    .vector_length = LANES,
    .tile_cols = (int64_t)VECTORS * LANES,
    .depth_block = GEMM_DEPTH_BYTES / sizeof(element),
    .packed_bytes = GEMM_PACKED_BYTES,
};
