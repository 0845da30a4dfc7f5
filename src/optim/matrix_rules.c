/* The rules that look at a parameter as a whole, and so are written in ops. */
#include "optim/rule.h"

/* `old` moved by `share` of the way to `now`. State that is new is 0. */
static ct_tensor *moved_towards(const ct_tensor *old, const ct_tensor *now, double share) {
    return old == CT_NONE ? ct_mul(now, ct_float(share)) : ct_lerp(old, now, ct_float(share));
}

static ct_tensor *root_mean_square(const ct_tensor *x) {
    return x ? ct_div(ct_linalg_vector_norm(x), ct_float(sqrt((double)numel_of(x)))) : NULL;
}

static ct_tensor *decayed(const ct_tensor *parameter, const double *h) {
    return ct_mul(parameter, ct_float(1 - h[LR] * h[WEIGHT_DECAY]));
}

enum { ROW_VARIANCE, COLUMN_VARIANCE, WHOLE_VARIANCE };

/* A matrix's mean squares are kept as those of its rows, [..., rows, 1], and of its columns, [..., 1,
 * columns]. */
static const ct_tensor *adafactor_step(const step_facts *step, const ct_tensor *parameter,
                                       const ct_tensor *grad, const ct_tensor **state) {
    const double *h = step->settings;
    double share = pow(step->count, h[BETA2_DECAY]);
    double least = isnan(h[EPS1]) ? ldexp(2, -dtype_table[dtype_of(parameter)].digits) : h[EPS1];
    const ct_tensor *squares = ct_square(grad), *variance;
    if (rank_of(parameter) > 1) {
        const ct_tensor *rows = state[ROW_VARIANCE] =
            moved_towards(state[ROW_VARIANCE], ct_mean(squares, CT_INTS(-1), true), share);
        state[COLUMN_VARIANCE] =
            moved_towards(state[COLUMN_VARIANCE], ct_mean(squares, CT_INTS(-2), true), share);
        variance = ct_div(ct_mul(rows, state[COLUMN_VARIANCE]),
                          ct_clamp(ct_mean(rows, CT_INTS(-2), true), ct_float(least)));
    } else {
        variance = state[WHOLE_VARIANCE] = moved_towards(state[WHOLE_VARIANCE], squares, share);
    }
    ct_tensor *change = ct_mul(grad, ct_rsqrt(ct_clamp(variance, ct_float(least * least))));
    ct_tensor *clipping = ct_clamp(ct_div(root_mean_square(change), ct_float(h[CLIP_THRESHOLD])), ct_int(1));
    double rate = fmin(h[LR], 1 / sqrt(step->count)) * (h[MAXIMIZE] != 0 ? 1 : -1);
    ct_tensor *size = ct_div(ct_clamp(root_mean_square(parameter), ct_float(h[EPS2])), clipping);
    return ct_add(decayed(parameter, h), ct_mul(change, size), ct_float(rate));
}

const update_rule adafactor_rule = {
    .name = "adafactor",
    .uses = USES(WEIGHT_DECAY) | USES(MAXIMIZE) | USES(BETA2_DECAY) | USES(EPS1) | USES(EPS2) |
            USES(CLIP_THRESHOLD),
    .tensor_names = {"row_var", "col_var", "variance"},
    .compute = adafactor_step,
};

/* Newton and Schulz's iteration takes every singular value towards 1. Rough ones do, so it runs in bfloat16.
 */
static const ct_tensor *orthogonalised(const ct_tensor *matrix, const double *h) {
    if (!matrix) return NULL;
    bool is_tall = size_of(matrix, 0) > size_of(matrix, 1);
    const ct_tensor *x = ct_to(is_tall ? ct_t(matrix) : matrix, .dtype = CT_BF16); /* [short, long] */
    x = ct_div(x, ct_clamp(ct_linalg_vector_norm(x), ct_float(h[EPS])));
    for (int i = 0; i < h[NS_STEPS]; i++) {
        ct_tensor *gram = ct_mm(x, ct_t(x));
        ct_tensor *polynomial =
            ct_addmm(gram, gram, gram, .beta = ct_float(h[NS_B]), .alpha = ct_float(h[NS_C]));
        x = ct_addmm(x, polynomial, x, .beta = ct_float(h[NS_A]));
    }
    return is_tall ? ct_t(x) : x;
}

static const ct_tensor *muon_step(const step_facts *step, const ct_tensor *parameter, const ct_tensor *grad,
                                  const ct_tensor **state) {
    const double *h = step->settings;
    if (!expect_rank(parameter, 2, 2, "a parameter")) return NULL;
    state[0] = moved_towards(state[0], grad, 1 - h[MOMENTUM]);
    const ct_tensor *direction = h[NESTEROV] != 0 ? ct_lerp(grad, state[0], ct_float(h[MOMENTUM])) : state[0];
    double rows = (double)size_of(parameter, 0), columns = (double)size_of(parameter, 1);
    double scale = h[MATCH_RMS] != 0 ? 0.2 * sqrt(fmax(rows, columns)) : sqrt(fmax(1, rows / columns));
    return ct_add(decayed(parameter, h), orthogonalised(direction, h), ct_float(-h[LR] * scale));
}

const update_rule muon_rule = {
    .name = "muon",
    .uses = USES(WEIGHT_DECAY) | USES(MOMENTUM) | USES(NESTEROV) | USES(EPS) | USES(NS_A) | USES(NS_B) |
            USES(NS_C) | USES(NS_STEPS) | USES(MATCH_RMS),
    .tensor_names = {"momentum_buffer"},
    .compute = muon_step,
};
