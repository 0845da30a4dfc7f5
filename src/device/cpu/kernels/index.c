/* Moving the runs that indices choose, and the elements that a mask does, with no branch on any of them. */
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/kernels/contiguous.h"

static int64_t count_chosen(int64_t n, const uint8_t *mask) {
    enum { MOST = 1 << 15 };
    int64_t total = 0;
    for (int64_t first = 0; first < n; first += MOST) {
        uint16_t count = 0;
        for (int64_t i = first; i < min64(n, first + MOST); i++) count += mask[i] != 0;
        total += count;
    }
    return total;
}

/* Every element is written, and the next overwrites it unless it is chosen. */
INLINE void keep(int64_t kept, int64_t size, char *out, const char *values, const uint8_t *mask, int64_t at) {
    int64_t done = 0;
#ifdef HAS_COMPRESS
    for (; values && size == 4 && done + F32_LANES <= kept; at += F32_LANES) {
        prefetch_ahead(values + 4 * at), prefetch_ahead(out + 4 * done);
        done += store_compressed(out + 4 * done, load(values + 4 * at), mask + at);
    }
#endif
    for (; done < kept; at++) {
        memcpy(out + done * size, values ? values + at * size : (const char *)&at, size);
        done += mask[at] != 0;
    }
}

static void keep_chosen(int64_t kept, int64_t size, char *out, const char *values, const uint8_t *mask,
                        int64_t first) {
    switch (values ? size : 0) {
    case 0: keep(kept, 8, out, NULL, mask, first); break;
    case 1: keep(kept, 1, out, values, mask, first); break;
    case 2: keep(kept, 2, out, values, mask, first); break;
    case 4: keep(kept, 4, out, values, mask, first); break;
    default: keep(kept, 8, out, values, mask, first); break;
    }
}

static void move_runs(char *far, const int64_t *offsets, block near, int64_t rows, int64_t cols,
                      bool gathers) {
    int64_t size = dtype_size(near.dtype), bytes = cols * size,
            rows_on = PREFETCH_BYTES / max64(bytes, LINE_BYTES);
    for (int64_t row = 0; row < rows; row++) {
        char *there = far + offsets[row] * size, *here = near.data + row * near.row_stride * size;
        int64_t later =
            rows_on ? (offsets[min64(row + rows_on, rows - 1)] - offsets[row]) * size : PREFETCH_BYTES;
        if (gathers)
            move_contiguous(size, here, there, bytes, (lead){PREFETCH_BYTES, later});
        else
            move_contiguous(size, there, here, bytes, (lead){later, PREFETCH_BYTES});
    }
}

const index_kernels PER_ISA(index) = {
    .move_runs = move_runs,
    .count_chosen = count_chosen,
    .keep_chosen = keep_chosen,
};
