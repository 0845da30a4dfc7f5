/* Gathers one instruction set's kernels into its table. */
#include "device/cpu/kernels/vector.h"

/* For what a file of lanes/ exports, in every lane or in the floating ones. */
#define FLOAT_LANES(X, name) X(CT_F32, PER_ISA(name##_f32)), X(CT_F64, PER_ISA(name##_f64))
#define ALL_LANES(X, name)                                                                                   \
    FLOAT_LANES(X, name), X(CT_I32, PER_ISA(name##_i32)), X(CT_I64, PER_ISA(name##_i64)),                    \
        X(CT_U64, PER_ISA(name##_u64))
#define NAME(lane, name) name
#define ARRAY(lane, name) name[MAP_FUNCTION_COUNT]
#define ENTRY(lane, name) [lane] = &(name)
#define ARRAY_ENTRY(lane, name) [lane] = (name)

extern const map_loop ALL_LANES(ARRAY, maps);
extern const compiled_loop PER_ISA(compiled)[];
extern const copy_kernels PER_ISA(copy);

extern const fold_kernels ALL_LANES(NAME, folds);
extern const strip_kernels ALL_LANES(NAME, strips);
extern const search_kernels ALL_LANES(NAME, searches);
extern const scan_kernels ALL_LANES(NAME, scans);

extern const sort_kernels ALL_LANES(NAME, sorts);
extern const network_kernels PER_ISA(network);
extern const scatter_kernels ALL_LANES(NAME, scatters);
extern const index_kernels PER_ISA(index);

extern const gemm_kernels FLOAT_LANES(NAME, gemm);
extern const amx_kernels PER_ISA(amx);
extern const attention_kernels FLOAT_LANES(NAME, attention);

extern const convolution_kernels FLOAT_LANES(NAME, convolution);
extern const pool_kernels FLOAT_LANES(NAME, pools);
extern const resample_kernels FLOAT_LANES(NAME, resamplers);
extern const grid_kernels FLOAT_LANES(NAME, grids);
extern const unfold_kernels FLOAT_LANES(NAME, unfolders);
extern const pixel_kernels PER_ISA(pixels);

extern const numeric_kernels FLOAT_LANES(NAME, numerics);

const cpu_kernels PER_ISA(kernels) = {
    .name = ISA_NAME,
    .maps = {ALL_LANES(ARRAY_ENTRY, maps)},
    .compiled = PER_ISA(compiled),
    .copy = &PER_ISA(copy),
    .philox = PER_ISA(philox),

    .folds = {ALL_LANES(ENTRY, folds)},
    .strips = {ALL_LANES(ENTRY, strips)},
    .searches = {ALL_LANES(ENTRY, searches)},
    .scans = {ALL_LANES(ENTRY, scans)},

    .sorts = {ALL_LANES(ENTRY, sorts)},
    .network = &PER_ISA(network),
    .scatters = {ALL_LANES(ENTRY, scatters)},
    .index = &PER_ISA(index),

    .gemm = {FLOAT_LANES(ENTRY, gemm)},
#ifdef __AMX_BF16__
    .amx = &PER_ISA(amx),
#endif
    .attention = {FLOAT_LANES(ENTRY, attention)},

    .convolution = {FLOAT_LANES(ENTRY, convolution)},
    .pools = {FLOAT_LANES(ENTRY, pools)},
    .resamplers = {FLOAT_LANES(ENTRY, resamplers)},
    .grids = {FLOAT_LANES(ENTRY, grids)},
    .unfolders = {FLOAT_LANES(ENTRY, unfolders)},
    .pixels = &PER_ISA(pixels),

    .numerics = {FLOAT_LANES(ENTRY, numerics)},
};
