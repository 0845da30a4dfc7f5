/* One loop over a tile, which is compiled for each thing that may be done with a pair of elements. It loads
 * an index, checks it and moves the element, in a cycle or two. Vector gathers are no faster on most
 * processors, so one compilation serves every instruction set. */
#include "device/cpu/index/elements.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

typedef void (*pair_step)(void *indexed, void *dense);

enum { GROUP = 4, AHEAD = 256, LONG_ROW = 1024 };

/* Rows whose strides are known get loops of their own, which need few instructions and registers. */
typedef enum {
    ANY_ROW,
    PLAIN_ROW,   /* the index and the dense operand are contiguous */
    LINE_ROW,    /* and all the indices pick in one contiguous line */
    CONSTANT_ROW /* the same, but the dense operand is one element */
} row_kind;

static row_kind kind_of_rows(const picked_tile *tile) {
    if (tile->index.col_stride != 1 || tile->dense.col_stride > 1) return ANY_ROW;
    if (tile->step == 1 && !tile->indexed.col_stride) return tile->dense.col_stride ? LINE_ROW : CONSTANT_ROW;
    return tile->dense.col_stride ? PLAIN_ROW : ANY_ROW;
}

/* Each row picks in a line of its own, by the same contiguous indices. */
static bool rows_go_together(const picked_tile *tile) {
    return tile->rows_are_apart && !tile->index.row_stride && tile->index.col_stride == 1 &&
           !tile->indexed.col_stride;
}

/* Where a row starts, and how many bytes ahead to fetch. */
typedef struct {
    char *indexed, *dense;
    const int64_t *index;
    int64_t index_lead, dense_lead;
} tile_row;

/* Moves along a row for as long as the indices are from 0 to below the size, in whole groups. Returns how
 * many elements that was. The first three arguments are constants.
 *
 * A group's indices are all loaded first, so that they need not wait for the addresses of its stores. */
INLINE int64_t move_groups(pair_step move, int64_t size, row_kind kind, tile_row at,
                           const picked_tile *tile) {
    const uint64_t limit = (uint64_t)tile->size;
    const int64_t cols = tile->cols;
    const int64_t step = size * (kind >= LINE_ROW ? 1 : tile->step);
    const int64_t indexed_stride = size * (kind >= LINE_ROW ? 0 : tile->indexed.col_stride);
    const int64_t dense_stride = size * (kind == ANY_ROW ? tile->dense.col_stride : kind != CONSTANT_ROW);
    const int64_t index_stride = kind == ANY_ROW ? tile->index.col_stride : 1;
    int64_t done = 0;
    for (; done + GROUP <= cols; done += GROUP) {
        __builtin_prefetch((const void *)((uintptr_t)at.index + at.index_lead));
        if (kind != CONSTANT_ROW) __builtin_prefetch((const void *)((uintptr_t)at.dense + at.dense_lead));
        int64_t positions[GROUP];
        _Pragma("GCC unroll 4") for (int64_t i = 0; i < GROUP; i++) {
            positions[i] = at.index[i * index_stride];
            if (__builtin_expect((uint64_t)positions[i] >= limit, 0)) return done;
        }
        _Pragma("GCC unroll 4") for (int64_t i = 0; i < GROUP; i++)
            move(at.indexed + i * indexed_stride + positions[i] * step, at.dense + i * dense_stride);
        at.index += GROUP * index_stride;
        at.indexed += GROUP * indexed_stride;
        at.dense += GROUP * dense_stride;
    }
    return done;
}

/* The rest of a row, where an index may be negative or bad. */
INLINE bool move_rest(pair_step move, int64_t size, tile_row at, const picked_tile *tile, int64_t first) {
    for (int64_t i = first; i < tile->cols; i++) {
        int64_t position = at.index[i * tile->index.col_stride];
        if (position < 0) position += tile->wrap;
        if ((uint64_t)position >= (uint64_t)tile->size) return false;
        move(at.indexed + (position * tile->step + i * tile->indexed.col_stride) * size,
             at.dense + i * tile->dense.col_stride * size);
    }
    return true;
}

/* Where the rows of a tile have the same indices, a group of rows goes together, and each index is loaded and
 * checked once for all of them. */
INLINE bool move_rows_together(pair_step move, int64_t size, tile_row at, const picked_tile *tile) {
    const uint64_t limit = (uint64_t)tile->size;
    const int64_t cols = tile->cols;
    const int64_t step = size * tile->step;
    const int64_t indexed_stride = size * tile->indexed.row_stride;
    const int64_t dense_stride = size * tile->dense.row_stride;
    const int64_t dense_step = size * tile->dense.col_stride;
    for (int64_t col = 0; col < cols; col++) {
        int64_t position = at.index[col];
        if (__builtin_expect((uint64_t)position >= limit, 0)) {
            position += position < 0 ? tile->wrap : 0;
            if ((uint64_t)position >= limit) return false;
        }
        char *picked = at.indexed + position * step;
        _Pragma("GCC unroll 4") for (int64_t i = 0; i < GROUP; i++)
            move(picked + i * indexed_stride, at.dense + i * dense_stride);
        at.dense += dense_step;
    }
    return true;
}

/* A row whose elements all have one index is a strided move. */
INLINE bool move_fixed_row(pair_step move, int64_t size, tile_row at, const picked_tile *tile) {
    const int64_t cols = tile->cols;
    const int64_t indexed_stride = size * tile->indexed.col_stride;
    const int64_t dense_stride = size * tile->dense.col_stride;
    int64_t position = *at.index + (*at.index < 0 ? tile->wrap : 0);
    if ((uint64_t)position >= (uint64_t)tile->size) return false;
    char *picked = at.indexed + position * tile->step * size;
    _Pragma("GCC unroll 2") for (int64_t i = 0; i < cols; i++)
        move(picked + i * indexed_stride, at.dense + i * dense_stride);
    return true;
}

/* In bytes: further along a long row, or else the same place a few rows down. */
static int64_t lead_in(block of, int64_t cols) {
    int64_t elements = cols >= LONG_ROW ? AHEAD * of.col_stride : divide_up(AHEAD, cols) * of.row_stride;
    return elements * dtype_size(of.dtype);
}

INLINE bool move_tile(pair_step move, int64_t size, const picked_tile *tile) {
    row_kind kind = kind_of_rows(tile);
    tile_row at = {.index_lead = lead_in(tile->index, tile->cols),
                   .dense_lead = lead_in(tile->dense, tile->cols)};
    for (int64_t row = 0; row < tile->rows; row++) {
        at.indexed = tile->indexed.data + row * tile->indexed.row_stride * size;
        at.dense = tile->dense.data + row * tile->dense.row_stride * size;
        at.index = (const int64_t *)tile->index.data + row * tile->index.row_stride;
        if (!tile->index.col_stride) {
            if (!move_fixed_row(move, size, at, tile)) return false;
            continue;
        }
        if (rows_go_together(tile) && row + GROUP <= tile->rows) {
            if (!move_rows_together(move, size, at, tile)) return false;
            row += GROUP - 1;
            continue;
        }
        int64_t done;
        switch (kind) {
        case PLAIN_ROW: done = move_groups(move, size, PLAIN_ROW, at, tile); break;
        case LINE_ROW: done = move_groups(move, size, LINE_ROW, at, tile); break;
        case CONSTANT_ROW: done = move_groups(move, size, CONSTANT_ROW, at, tile); break;
        default: done = move_groups(move, size, ANY_ROW, at, tile); break;
        }
        if (!move_rest(move, size, at, tile, done)) return false;
    }
    return true;
}

/* A mover that stores `value`, which is made from the element `old` at `to` and `given` at `from`. */
#define MOVER(name, type, to, from, value)                                                                   \
    INLINE void name##_step(void *indexed, void *dense) {                                                    \
        type old, given;                                                                                     \
        memcpy(&old, to, sizeof old);                                                                        \
        memcpy(&given, from, sizeof given);                                                                  \
        memcpy(to, &(type){value}, sizeof old);                                                              \
    }                                                                                                        \
    static bool name(const picked_tile *tile) { return move_tile(name##_step, sizeof(type), tile); }

#define COPIERS(bits)                                                                                        \
    MOVER(gather_##bits, uint##bits##_t, dense, indexed, given)                                              \
    MOVER(replace_##bits, uint##bits##_t, indexed, dense, given)
#define ARITHMETIC(lane, type)                                                                               \
    MOVER(add_##lane, type, indexed, dense, old + given)                                                     \
    MOVER(mul_##lane, type, indexed, dense, (old) * (given))
#define EXTREMES(lane, type)                                                                                 \
    MOVER(maximum_##lane, type, indexed, dense, old > given ? old : given)                                   \
    MOVER(minimum_##lane, type, indexed, dense, old < given ? old : given)
/* The same comparison keeps a NaN that is given. An old one is then put back, by a branch that is rarely
 * taken. In one expression, the two would become a branch that goes either way. */
#define FLOAT_EXTREME(name, type, order)                                                                     \
    INLINE void name##_step(void *indexed, void *dense) {                                                    \
        volatile type *place = indexed;                                                                      \
        type old = *place;                                                                                   \
        type given = *(const type *)dense;                                                                   \
        *place = old order given ? old : given;                                                              \
        if (__builtin_expect(old != old, 0)) *place = old;                                                   \
    }                                                                                                        \
    static bool name(const picked_tile *tile) { return move_tile(name##_step, sizeof(type), tile); }

COPIERS(8)
COPIERS(16)
COPIERS(32)
COPIERS(64)
ARITHMETIC(f32, float)
ARITHMETIC(f64, double)
ARITHMETIC(u32, uint32_t) /* integers are unsigned here, so that they wrap */
ARITHMETIC(u64, uint64_t)
EXTREMES(i32, int32_t)
EXTREMES(i64, int64_t)
EXTREMES(u64, uint64_t)
FLOAT_EXTREME(maximum_f32, float, >)
FLOAT_EXTREME(minimum_f32, float, <)
FLOAT_EXTREME(maximum_f64, double, >)
FLOAT_EXTREME(minimum_f64, double, <)

element_mover find_element_mover(ct_dtype dtype, bool gathers, map_function combine) {
    static const struct {
        element_mover gather, replace;
    } by_size[] = {[1] = {gather_8, replace_8},
                   [2] = {gather_16, replace_16},
                   [4] = {gather_32, replace_32},
                   [8] = {gather_64, replace_64}};
    static const struct {
        element_mover add, mul, maximum, minimum;
    } by_lane[DTYPE_END] = {[CT_F32] = {add_f32, mul_f32, maximum_f32, minimum_f32},
                            [CT_F64] = {add_f64, mul_f64, maximum_f64, minimum_f64},
                            [CT_I32] = {add_u32, mul_u32, maximum_i32, minimum_i32},
                            [CT_I64] = {add_u64, mul_u64, maximum_i64, minimum_i64},
                            [CT_U64] = {add_u64, mul_u64, maximum_u64, minimum_u64}};
    switch (combine) {
    case MAP_ADD: return by_lane[dtype].add;
    case MAP_MUL: return by_lane[dtype].mul;
    case MAP_MAXIMUM: return by_lane[dtype].maximum;
    case MAP_MINIMUM: return by_lane[dtype].minimum;
    default: return gathers ? by_size[dtype_size(dtype)].gather : by_size[dtype_size(dtype)].replace;
    }
}
