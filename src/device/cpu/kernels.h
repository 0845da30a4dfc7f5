/* The innermost loops. The files in kernels/ are compiled once per instruction set, and each compilation
 * fills one of these tables. No kernel reads or writes past the elements that it is given. */
#ifndef DEVICE_CPU_KERNELS_H
#define DEVICE_CPU_KERNELS_H

#include "core/dtype.h"
#include "core/layout.h"
#include "launch/program.h"

#include <stdatomic.h>

/* Two-dimensional strided elements. Strides count elements. */
typedef struct {
    char *data;
    ct_dtype dtype;
    int64_t row_stride, col_stride;
} block;

/* These work on `n` contiguous elements. `out` may be one of the inputs. */
typedef void (*map_loop)(int64_t n, void *out, const void *a, const void *b, const void *c);
typedef void (*line_loop)(int64_t n, void *out, const void *in);

/* A whole program in f32. The operands are its outputs and then its inputs. Bit i of `fixed`: operand i is
 * one vector, the same all along. */
typedef void (*compiled_loop)(int64_t n, float *const *operands, uint64_t fixed);

enum { WIDEST_VECTOR = 16 }; /* in f32 */

enum { FEW_LINES = 4 };

typedef struct {
    /* convert[to][from]: between a lane dtype and another, and between f32 and the narrower floats. */
    line_loop convert[DTYPE_END][DTYPE_END];
    void (*move)(block to, block from, int64_t rows, int64_t cols); /* of one dtype */
    /* to[i, line] = lines[line][i], for 2 to FEW_LINES contiguous lines of elements of `size` bytes. */
    void (*interleave)(int64_t size, int count, char *to, const char *const *lines, int64_t n);
} copy_kernels;

/* Each of these is defined beside the planners that use it, in a header that ends in _kernels.h. */
typedef struct fold_kernels fold_kernels;
typedef struct strip_kernels strip_kernels;
typedef struct search_kernels search_kernels;
typedef struct scan_kernels scan_kernels;
typedef struct sort_kernels sort_kernels;
typedef struct network_kernels network_kernels;
typedef struct scatter_kernels scatter_kernels;
typedef struct index_kernels index_kernels;
typedef struct gemm_kernels gemm_kernels;
typedef struct amx_kernels amx_kernels;
typedef struct attention_kernels attention_kernels;
typedef struct convolution_kernels convolution_kernels;
typedef struct pool_kernels pool_kernels;
typedef struct resample_kernels resample_kernels;
typedef struct grid_kernels grid_kernels;
typedef struct unfold_kernels unfold_kernels;
typedef struct pixel_kernels pixel_kernels;
typedef struct numeric_kernels numeric_kernels;

/* The arrays are indexed by the lane dtype. */
typedef struct {
    const char *name;
    const map_loop *maps[DTYPE_END]; /* one for each map_function */
    const compiled_loop *compiled;
    const copy_kernels *copy;
    void (*philox)(uint32_t *out, int64_t blocks, uint64_t seed, uint64_t first);

    const fold_kernels *folds[DTYPE_END];
    const strip_kernels *strips[DTYPE_END];
    const search_kernels *searches[DTYPE_END];
    const scan_kernels *scans[DTYPE_END];

    const sort_kernels *sorts[DTYPE_END];
    const network_kernels *network;
    const scatter_kernels *scatters[DTYPE_END];
    const index_kernels *index;

    const gemm_kernels *gemm[DTYPE_END];
    const amx_kernels *amx; /* see may_use_amx */
    const attention_kernels *attention[DTYPE_END];

    const convolution_kernels *convolution[DTYPE_END];
    const pool_kernels *pools[DTYPE_END];
    const resample_kernels *resamplers[DTYPE_END];
    const grid_kernels *grids[DTYPE_END];
    const unfold_kernels *unfolders[DTYPE_END];
    const pixel_kernels *pixels;

    const numeric_kernels *numerics[DTYPE_END];
} cpu_kernels;

extern const cpu_kernels avx512_kernels, avx2_kernels, neon_kernels, plain_kernels;

extern _Atomic(const cpu_kernels *) chosen_kernels;
const cpu_kernels *choose_kernels(void);
/* The first call asks Linux for it, which enlarges the whole process's signal frames. */
bool may_use_amx(void);
/* Whether the processor has AVX2, and the environment does not forbid code that is made at run time. */
bool may_use_machine_code(void);
/* Whether it may, and the kernels have no wider vectors than it has. */
bool machine_code_is_widest(void);

static inline const cpu_kernels *kernels(void) {
    const cpu_kernels *chosen = atomic_load_explicit(&chosen_kernels, memory_order_relaxed);
    return chosen ? chosen : choose_kernels();
}

#endif
