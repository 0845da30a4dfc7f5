/* Generated from the op table by `make generate`. Do not edit. */
#ifndef GENERATED_FORMULAS_H
#define GENERATED_FORMULAS_H

#include "dispatch/apply.h"

extern const formula progression_formula;          /* coarse, fine, start, step */
extern const formula spaced_formula;               /* coarse, fine, start, end, count */
extern const formula stretched_formula;            /* unit, low, high */
extern const formula below_formula;                /* value, low, high */
extern const formula box_muller_formula;           /* radial, angular, mean, std, spacing */
extern const formula radial_word_formula;          /* word, mask, digits, spare, spare_mask */
extern const formula is_at_least_formula;          /* x, least */
extern const formula wrapped_formula;              /* bits, low, high */
extern const formula waiting_time_formula;         /* unit, rate, least */
extern const formula fine_unit_formula;            /* word, spacing, below_one */
extern const formula race_merit_formula;           /* weight, unit */
extern const formula dropped_formula;              /* x, is_kept, scale */
extern const formula gamma_attempt_formula;        /* a, z, u */
extern const formula inversion_step_formula;       /* count, chance, left, alpha, beta, k */
extern const formula transformed_count_formula;    /* u, a, b, c */
extern const formula transformed_height_formula;   /* u, v, a, b, alpha */
extern const formula reflected_formula;            /* ordinal, before, size */
extern const formula replicated_formula;           /* ordinal, before, size */
extern const formula circular_formula;             /* ordinal, before, size */
extern const formula where_formula;                /* condition, input, other */
extern const formula compacted_formula;            /* is_kept, ordinal, count */
extern const formula with_scaled_gradient_formula; /* x, scale */
extern const formula shrunk_to_norm_formula;       /* x, norm, limit */
extern const formula mul_formula;                  /* input, other */
extern const formula neg_formula;                  /* input */
extern const formula abs_formula;                  /* input */
extern const formula sign_formula;                 /* input */
extern const formula reciprocal_formula;           /* input */
extern const formula floor_formula;                /* input */
extern const formula ceil_formula;                 /* input */
extern const formula trunc_formula;                /* input */
extern const formula maximum_formula;              /* input, other */
extern const formula minimum_formula;              /* input, other */
extern const formula frac_formula;                 /* input */
extern const formula copysign_formula;             /* input, other */
extern const formula lerp_formula;                 /* input, end, weight */
extern const formula fmax_formula;                 /* input, other */
extern const formula fmin_formula;                 /* input, other */
extern const formula plus_formula;                 /* a, b */
extern const formula minus_formula;                /* a, b */
extern const formula plus_scaled_formula;          /* a, b, alpha */
extern const formula minus_scaled_formula;         /* a, b, alpha */
extern const formula quotient_formula;             /* a, b */
extern const formula truncated_quotient_formula;   /* a, b */
extern const formula floored_quotient_formula;     /* a, b */
extern const formula floored_remainder_formula;    /* a, b */
extern const formula power_formula;                /* a, b */
extern const formula rounded_formula;              /* x */
extern const formula rounded_to_places_formula;    /* x, scale, is_coarser */
extern const formula truncated_remainder_formula;  /* a, b */
extern const formula plus_product_formula;         /* x, a, b, scale */
extern const formula plus_quotient_formula;        /* x, a, b, scale */
extern const formula made_finite_formula;          /* x, for_nan, for_high, for_low */
extern const formula squared_formula;              /* x */
extern const formula cubed_formula;                /* x */
extern const formula inverse_square_formula;       /* x */
extern const formula clamped_below_formula;        /* x, low */
extern const formula clamped_above_formula;        /* x, high */
extern const formula clamped_formula;              /* x, low, high */
extern const formula clamped_by_tensors_formula;   /* x, low, high */
extern const formula chosen_formula;               /* truth, a, b */
extern const formula sqrt_formula;                 /* input */
extern const formula rsqrt_formula;                /* input */
extern const formula exp_formula;                  /* input */
extern const formula expm1_formula;                /* input */
extern const formula log_formula;                  /* input */
extern const formula log1p_formula;                /* input */
extern const formula sin_formula;                  /* input */
extern const formula cos_formula;                  /* input */
extern const formula tanh_formula;                 /* input */
extern const formula erf_formula;                  /* input */
extern const formula sigmoid_formula;              /* input */
extern const formula exp2_formula;                 /* input */
extern const formula log2_formula;                 /* input */
extern const formula log10_formula;                /* input */
extern const formula tan_formula;                  /* input */
extern const formula asin_formula;                 /* input */
extern const formula acos_formula;                 /* input */
extern const formula atan_formula;                 /* input */
extern const formula sinh_formula;                 /* input */
extern const formula cosh_formula;                 /* input */
extern const formula asinh_formula;                /* input */
extern const formula acosh_formula;                /* input */
extern const formula atanh_formula;                /* input */
extern const formula erfc_formula;                 /* input */
extern const formula atan2_formula;                /* input, other */
extern const formula hypot_formula;                /* input, other */
extern const formula logaddexp_formula;            /* input, other */
extern const formula xlogy_formula;                /* input, other */
extern const formula deg2rad_formula;              /* input */
extern const formula rad2deg_formula;              /* input */
extern const formula logaddexp2_formula;           /* input, other */
extern const formula heaviside_formula;            /* input, values */
extern const formula erfinv_f32_formula;           /* y */
extern const formula erfinv_f64_formula;           /* y */
extern const formula log_odds_formula;             /* x, low, high, outside */
extern const formula times_power_of_two_formula;   /* x, power */
extern const formula binary_exponent_formula;      /* x */
extern const formula euclid_step_formula;          /* a, b */
extern const formula lgamma_f32_formula;           /* x */
extern const formula lgamma_f64_formula;           /* x */
extern const formula digamma_at_widest_formula;    /* x */
extern const formula trigamma_at_widest_formula;   /* x */
extern const formula zeta_head_formula;            /* total, s, q, k */
extern const formula zeta_tail_formula;            /* total, s, z, coefficient, k */
extern const formula zeta_joined_formula;          /* head, tail, s, z */
extern const formula zeta_anywhere_formula;        /* s, q, total, mirrored */
extern const formula gamma_series_formula;         /* term, total, a, x, k */
extern const formula gamma_fraction_formula;       /* c, d, value, change, a, x, k, precision */
extern const formula gamma_eta_formula;            /* a, x */
extern const formula gamma_uniform_formula;        /* a, eta, first, second, side */
extern const formula gamma_joined_formula;         /* a, x, log_gamma, series, fraction, side */
extern const formula gamma_limits_formula;         /* a, x, value, side */
extern const formula gamma_alternating_formula;    /* term, total, a, x, n */
extern const formula gamma_small_shape_formula;    /* a, x, logarithm, series */
extern const formula modified_joined_formula;      /* x, near, far, order */
extern const formula grown_formula;                /* scaled, x */
extern const formula
    bessel_descent_formula; /* upper, lower, norm, neumann, x, k, norm_weight, neumann_weight */
extern const formula neumann_zero_formula;              /* x, j0, j1, total */
extern const formula neumann_one_formula;               /* x, j0, j1, total */
extern const formula hankel_formula;                    /* x, p, q, cosine_sign, sine_sign */
extern const formula sinc_formula;                      /* input */
extern const formula special_ndtr_formula;              /* input */
extern const formula special_entr_formula;              /* input */
extern const formula special_xlog1py_formula;           /* input, other */
extern const formula erfcx_joined_formula;              /* x, series */
extern const formula log_ndtr_joined_formula;           /* t, scaled */
extern const formula erfinv_guess_formula;              /* y, rest */
extern const formula erfinv_step_formula;               /* x, y, rest */
extern const formula logical_not_formula;               /* input */
extern const formula logical_and_formula;               /* input, other */
extern const formula logical_or_formula;                /* input, other */
extern const formula logical_xor_formula;               /* input, other */
extern const formula bitwise_and_formula;               /* input, other */
extern const formula bitwise_or_formula;                /* input, other */
extern const formula bitwise_xor_formula;               /* input, other */
extern const formula bitwise_left_shift_formula;        /* input, other */
extern const formula bitwise_right_shift_formula;       /* input, other */
extern const formula isposinf_formula;                  /* input */
extern const formula isneginf_formula;                  /* input */
extern const formula is_eq_formula;                     /* a, b */
extern const formula is_ne_formula;                     /* a, b */
extern const formula is_lt_formula;                     /* a, b */
extern const formula is_le_formula;                     /* a, b */
extern const formula is_gt_formula;                     /* a, b */
extern const formula is_ge_formula;                     /* a, b */
extern const formula is_close_formula;                  /* a, b, rtol, atol, equal_nan */
extern const formula is_not_a_number_formula;           /* x */
extern const formula is_infinite_formula;               /* x */
extern const formula is_finite_formula;                 /* x */
extern const formula complement_formula;                /* a */
extern const formula has_sign_bit_formula;              /* x */
extern const formula is_nonzero_formula;                /* x */
extern const formula is_extreme_formula;                /* x, extreme */
extern const formula row_mean_formula;                  /* x, count */
extern const formula row_logsumexp_formula;             /* x */
extern const formula row_logsumexp_with_parts_formula;  /* x */
extern const formula share_of_total_formula;            /* grad, total */
extern const formula scaled_power_formula;              /* x, shift, scale */
extern const formula finite_or_zero_formula;            /* x */
extern const formula log_of_total_formula;              /* total */
extern const formula row_safe_length_formula;           /* x, limit, shrink */
extern const formula row_safe_spread_formula;           /* x, count, divisor, takes_root, limit, shrink */
extern const formula signed_like_formula;               /* grad, x */
extern const formula relative_power_formula;            /* x, unit, order */
extern const formula norm_unit_formula;                 /* extreme */
extern const formula scaled_root_formula;               /* total, unit, inverse_order */
extern const formula row_spread_formula;                /* x, count, divisor, takes_root */
extern const formula row_deviation_gradient_formula;    /* x, grad, count, divisor */
extern const formula row_length_formula;                /* x */
extern const formula length_gradient_formula;           /* grad, x, length */
extern const formula norm_gradient_formula;             /* grad, x, norm, order */
extern const formula share_of_formula;                  /* part, whole */
extern const formula goes_after_formula;                /* probe, value, right */
extern const formula advanced_formula;                  /* found, goes_on, step, length */
extern const formula probed_formula;                    /* found, step, length */
extern const formula bin_of_formula;                    /* x, low, high, bins */
extern const formula powered_gap_formula;               /* a, b, order */
extern const formula squared_gap_formula;               /* a, b */
extern const formula gap_formula;                       /* a, b */
extern const formula distance_from_product_formula;     /* product, left, right */
extern const formula has_cancelled_formula;             /* distance, left, right */
extern const formula per_distance_formula;              /* slope, distance */
extern const formula relu_formula;                      /* input */
extern const formula silu_formula;                      /* input */
extern const formula leaky_relu_formula;                /* input, negative_slope */
extern const formula relu6_formula;                     /* input */
extern const formula elu_formula;                       /* input, alpha */
extern const formula selu_formula;                      /* input */
extern const formula mish_formula;                      /* input */
extern const formula softplus_formula;                  /* input, beta, threshold */
extern const formula logsigmoid_formula;                /* input */
extern const formula hardsigmoid_formula;               /* input */
extern const formula hardswish_formula;                 /* input */
extern const formula celu_formula;                      /* input, alpha */
extern const formula softsign_formula;                  /* input */
extern const formula tanhshrink_formula;                /* input */
extern const formula threshold_formula;                 /* input, threshold, value */
extern const formula softshrink_formula;                /* input, lambd */
extern const formula hardshrink_formula;                /* input, lambd */
extern const formula gelu_exact_formula;                /* x */
extern const formula gelu_tanh_formula;                 /* x */
extern const formula row_softmax_formula;               /* x */
extern const formula row_log_softmax_formula;           /* x */
extern const formula row_softmax_gradient_formula;      /* grad, result */
extern const formula row_log_softmax_gradient_formula;  /* grad, result */
extern const formula cut_off_formula;                   /* x, low, high */
extern const formula leaky_formula;                     /* x, slope */
extern const formula gated_formula;                     /* x, gate */
extern const formula row_standardized_formula;          /* x, weight, bias, count, eps */
extern const formula row_safely_standardized_formula;   /* x, weight, bias, count, eps, limit, shrink */
extern const formula row_safely_rescaled_formula;       /* x, weight, count, eps, limit, shrink */
extern const formula row_standardized_gradient_formula; /* grad, x, weight, earlier, scale, count, mean */
extern const formula row_rescaled_formula;              /* x, weight, count, eps */
extern const formula row_rescaled_gradient_formula;     /* grad, x, weight, earlier, scale, count */
extern const formula row_affine_gradients_formula;      /* grad, x, scale, mean */
extern const formula row_channel_gradients_formula;     /* grad, x, weight, scale, count, mean */
extern const formula
    running_statistics_formula; /* running_mean, running_var, mean, variance, momentum, unbias */
extern const formula norm_weight_gradient_formula;    /* grad, x, scale, mean */
extern const formula running_scale_formula;           /* variance, eps, weight */
extern const formula standardized_by_formula;         /* x, mean, scale, bias */
extern const formula row_unit_formula;                /* x */
extern const formula row_unit_gradient_formula;       /* grad, x */
extern const formula row_cosine_formula;              /* x, y */
extern const formula row_cosine_gradient_formula;     /* x, y, grad */
extern const formula raised_to_formula;               /* x, least */
extern const formula row_levelled_formula;            /* x */
extern const formula finite_total_formula;            /* total */
extern const formula window_length_formula;           /* position, stride, padding, kernel, low, high */
extern const formula weighted_formula;                /* x, weight */
extern const formula reflected_into_formula;          /* x, low, span */
extern const formula linear_weight_formula;           /* fraction, tap */
extern const formula cubic_weight_formula;            /* fraction, tap */
extern const formula row_class_loss_formula;          /* x, picked, counts */
extern const formula row_smoothed_class_loss_formula; /* x, picked, counts, keep, spread */
extern const formula counted_class_formula;           /* target, ignored */
extern const formula
    class_loss_gradient_formula;            /* x, grad, top, total, ordinal, target, counts, keep, spread */
extern const formula squared_error_formula; /* x, y */
extern const formula squared_error_gradient_formula; /* x, y, grad, scale */
extern const formula absolute_error_formula;         /* x, y */
extern const formula huber_formula;                  /* x, y, delta, scale */
extern const formula binary_loss_formula;            /* p, y */
extern const formula binary_logit_loss_formula;      /* x, y, boost */
extern const formula angle_formula;                  /* input */
extern const formula conjugate_formula;              /* z */
extern const formula turned_formula;                 /* x, other, cosine, sine */
extern const formula lstm_cell_formula;              /* take, keep, fresh, c */
extern const formula lstm_output_formula;            /* show, c */
extern const formula gru_candidate_formula;          /* x_reset, h_reset, x_fresh, h_fresh */
extern const formula gru_blend_formula;              /* x_keep, h_keep, fresh, h */
extern const formula clipping_factor_formula;        /* norm, largest */
extern const formula sgd_formula;                    /* p, g, sign, decay, lr */
extern const formula sgd_momentum_formula; /* p, g, velocity, sign, decay, lr, momentum, intake, nesterov */
extern const formula
    adam_formula; /* p, g, mean, square, sign, decay, shrink, intake1, intake2, step_size, correction, eps */
extern const formula amsgrad_formula; /* p, g, mean, square, most, sign, decay, shrink, intake1, intake2,
                                         step_size, correction, eps */
extern const formula nadam_formula;   /* p, g, mean, square, sign, decay, shrink, intake1, intake2, step_size,
                                         correction, eps, of_grad */
extern const formula adamax_formula;  /* p, g, mean, most, sign, decay, intake, keep, step_size, eps */
extern const formula root_scaled_formula; /* p, g, square, sign, decay, lr, keep, intake, eps */
extern const formula rmsprop_formula;     /* p, g, square, velocity, mean, sign, decay, lr, keep, intake, eps,
                                             momentum, centring */
extern const formula adadelta_formula;    /* p, g, square, steps, sign, decay, lr, intake, eps */
extern const formula rprop_formula;       /* p, g, last, size, sign, shrink, grow, least, greatest */
extern const formula asgd_formula;        /* p, g, mean, sign, decay, shrink, lr, share */
extern const formula unless_edited_formula; /* master, rounded, p */

#endif
