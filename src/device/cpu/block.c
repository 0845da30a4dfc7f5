/* A copy within one dtype is a kernel of its own. A conversion runs straight along long plain rows, and
 * otherwise goes through small dense stages on the stack. */
#include "device/cpu/block.h"

#include "core/memory.h"

#include <stdalign.h>

enum { STAGE_ELEMENTS = 512, STAGE_ROWS = 16 };

typedef struct {
    alignas(CACHE_LINE) char bytes[STAGE_ELEMENTS * sizeof(double)];
} stage;

static bool is_dense(block whole, int64_t rows, int64_t cols) {
    return (whole.col_stride == 1 || cols == 1) && (whole.row_stride == cols || rows == 1);
}

/* For at most STAGE_ELEMENTS: packs, converts in one or two steps, and unpacks. */
static void convert_through_stages(block to, block from, int64_t rows, int64_t cols) {
    const copy_kernels *copy = kernels()->copy;
    stage packed, widened, converted;
    const char *source = from.data;
    if (!is_dense(from, rows, cols)) {
        copy->move(plain_block(packed.bytes, from.dtype, cols), from, rows, cols);
        source = packed.bytes;
    }
    if (!copy->convert[to.dtype][from.dtype]) {
        bool has_half = lane_of(to.dtype) == CT_F32 || lane_of(from.dtype) == CT_F32;
        ct_dtype between = has_half ? CT_F32 : lane_of(from.dtype);
        copy->convert[between][from.dtype](rows * cols, widened.bytes, source);
        source = widened.bytes;
        from.dtype = between;
    }
    bool in_place = is_dense(to, rows, cols);
    copy->convert[to.dtype][from.dtype](rows * cols, in_place ? to.data : converted.bytes, source);
    if (!in_place) copy->move(to, plain_block(converted.bytes, to.dtype, cols), rows, cols);
}

void copy_block(block to, block from, int64_t rows, int64_t cols) {
    const copy_kernels *copy = kernels()->copy;
    line_loop convert = copy->convert[to.dtype][from.dtype];
    if (to.dtype == from.dtype) {
        copy->move(to, from, rows, cols);
    } else if (!from.col_stride && (!from.row_stride || rows == 1)) { /* one value: convert it once */
        alignas(double) char value[sizeof(double)];
        block single = filled_block(value, to.dtype);
        convert_through_stages(single, from, 1, 1);
        copy->move(to, single, rows, cols);
    } else if (convert && to.col_stride == 1 && from.col_stride == 1 && cols >= STAGE_ELEMENTS / STAGE_ROWS) {
        for (int64_t row = 0; row < rows; row++)
            convert(cols, block_from(to, row, 0).data, block_from(from, row, 0).data);
    } else {
        int64_t width = min64(cols, STAGE_ELEMENTS / min64(rows, STAGE_ROWS));
        int64_t height = STAGE_ELEMENTS / width;
        for (int64_t row = 0; row < rows; row += height)
            for (int64_t col = 0; col < cols; col += width)
                convert_through_stages(block_from(to, row, col), block_from(from, row, col),
                                       min64(height, rows - row), min64(width, cols - col));
    }
}
