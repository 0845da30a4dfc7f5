/* The passes and tables of an FFT of one length. Recent ones are kept. */
#ifndef DEVICE_CPU_NUMERIC_FOURIER_PLAN_H
#define DEVICE_CPU_NUMERIC_FOURIER_PLAN_H

#include "device/cpu/kernels.h"
#include "device/cpu/numeric/numeric_kernels.h"

enum { MAX_PASSES = 40, COST_OF_BUTTERFLY = 4 };

typedef struct {
    ct_dtype dtype; /* of the parts */
    int64_t length, bytes;
    int64_t passed_length; /* longer, if a large prime factor makes it Bluestein's convolution */
    char *chirp, *filter;  /* only then: [length], and its unscaled inverse transform, [passed_length] */
    int pass_count;
    fourier_pass passes[MAX_PASSES];
} fourier_plan;

static inline int64_t pair_size(const fourier_plan *plan) { return 2 * dtype_size(plan->dtype); }

/* All but the tables. */
void draft_plan(fourier_plan *plan, int64_t length, ct_dtype dtype);
/* Adds those to a draft that is at the start of its `bytes`. Each spare has room for `passed_length` pairs.
 */
void complete_plan(fourier_plan *plan, char *const spares[2]);

/* The caller has it to itself until it gives it back. NULL after a failure. */
fourier_plan *borrow_plan(int64_t length, ct_dtype dtype, char *const spares[2]);
void return_plan(fourier_plan *plan);

/* [passed_length, run] at a time. */
typedef struct {
    int64_t run;
    bool is_inverse, uses_threads;
    double scale;
    char *spares[2]; /* the input may be the second */
} passing;

void run_pass(const fourier_plan *plan, fourier_pass pass, bool uses_threads);
/* Gives where the result is: `out`, or a spare if that is NULL. */
char *run_passes(const fourier_plan *plan, const passing *how, char *out, const char *in);

#endif
