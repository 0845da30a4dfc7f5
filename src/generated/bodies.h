/* Generated from the op table by `make generate`. Do not edit. */
/* The bodies that the op table promises. Their arguments are valid, and a scope is open. */
#ifndef GENERATED_BODIES_H
#define GENERATED_BODIES_H

#include <corten/ops.h>

const ct_tensor *op_from(ct_span data, ct_ints shape, const ct_from_options *o);
const ct_tensor *op_wrap(ct_span data, ct_ints shape, const ct_wrap_options *o);
const ct_tensor *op_empty(ct_ints size, const ct_empty_options *o);
const ct_tensor *op_zeros(ct_ints size, const ct_zeros_options *o);
const ct_tensor *op_ones(ct_ints size, const ct_ones_options *o);
const ct_tensor *op_full(ct_ints size, const ct_tensor *fill_value, const ct_full_options *o);
const ct_tensor *op_empty_like(const ct_tensor *input, const ct_empty_like_options *o);
const ct_tensor *op_zeros_like(const ct_tensor *input, const ct_zeros_like_options *o);
const ct_tensor *op_ones_like(const ct_tensor *input, const ct_ones_like_options *o);
const ct_tensor *op_full_like(const ct_tensor *input, const ct_tensor *fill_value,
                              const ct_full_like_options *o);
const ct_tensor *op_new_empty(const ct_tensor *input, ct_ints size, const ct_new_empty_options *o);
const ct_tensor *op_new_zeros(const ct_tensor *input, ct_ints size, const ct_new_zeros_options *o);
const ct_tensor *op_new_ones(const ct_tensor *input, ct_ints size, const ct_new_ones_options *o);
const ct_tensor *op_new_full(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value,
                             const ct_new_full_options *o);
const ct_tensor *op_arange(const ct_tensor *start, const ct_tensor *end, const ct_arange_options *o);
const ct_tensor *op_linspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                             const ct_linspace_options *o);
const ct_tensor *op_eye(int64_t n, const ct_eye_options *o);
const ct_tensor *op_logspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                             const ct_logspace_options *o);
ct_status op_set_default_dtype(ct_dtype dtype);
ct_generator *op_generator_new(const ct_generator_new_options *o);
ct_generator *op_default_generator(void);
ct_status op_generator_manual_seed_(ct_generator *generator, uint64_t seed);
uint64_t op_generator_initial_seed(const ct_generator *generator);
const ct_tensor *op_generator_get_state(const ct_generator *generator);
ct_status op_generator_set_state_(ct_generator *generator, const ct_tensor *new_state);
const ct_tensor *op_rand(ct_ints size, const ct_rand_options *o);
const ct_tensor *op_randn(ct_ints size, const ct_randn_options *o);
const ct_tensor *op_randint(int64_t low, int64_t high, ct_ints size, const ct_randint_options *o);
const ct_tensor *op_randperm(int64_t n, const ct_randperm_options *o);
const ct_tensor *op_rand_like(const ct_tensor *input, const ct_rand_like_options *o);
const ct_tensor *op_randn_like(const ct_tensor *input, const ct_randn_like_options *o);
const ct_tensor *op_normal(const ct_tensor *mean, const ct_tensor *std, const ct_normal_options *o);
const ct_tensor *op_bernoulli(const ct_tensor *input, const ct_bernoulli_options *o);
const ct_tensor *op_multinomial(const ct_tensor *input, int64_t num_samples, const ct_multinomial_options *o);
ct_status op_uniform_(ct_tensor *input, const ct_uniform_inplace_options *o);
ct_status op_normal_(ct_tensor *input, const ct_normal_inplace_options *o);
ct_status op_trunc_normal_(ct_tensor *tensor, const ct_trunc_normal_inplace_options *o);
ct_status op_bernoulli_(ct_tensor *input, const ct_bernoulli_inplace_options *o);
ct_status op_exponential_(ct_tensor *input, const ct_exponential_inplace_options *o);
ct_status op_random_(ct_tensor *input, const ct_random_inplace_options *o);
ct_status op_log_normal_(ct_tensor *input, const ct_log_normal_inplace_options *o);
ct_status op_cauchy_(ct_tensor *input, const ct_cauchy_inplace_options *o);
ct_status op_geometric_(ct_tensor *input, double p, const ct_geometric_inplace_options *o);
const ct_tensor *op_dropout(const ct_tensor *input, const ct_dropout_options *o);
const ct_tensor *op_dropout1d(const ct_tensor *input, const ct_dropout1d_options *o);
const ct_tensor *op_dropout2d(const ct_tensor *input, const ct_dropout2d_options *o);
const ct_tensor *op_dropout3d(const ct_tensor *input, const ct_dropout3d_options *o);
const ct_tensor *op_alpha_dropout(const ct_tensor *input, const ct_alpha_dropout_options *o);
const ct_tensor *op_poisson(const ct_tensor *input, const ct_poisson_options *o);
const ct_tensor *op_binomial(const ct_tensor *count, const ct_tensor *prob, const ct_binomial_options *o);
const ct_tensor *op_rand_gamma(const ct_tensor *concentration, const ct_rand_gamma_options *o);
const ct_tensor *op_rand_beta(const ct_tensor *concentration1, const ct_tensor *concentration0,
                              const ct_rand_beta_options *o);
const ct_tensor *op_multivariate_normal(const ct_tensor *loc, const ct_multivariate_normal_options *o);
const ct_tensor *op_to(const ct_tensor *input, const ct_to_options *o);
ct_status op_to_(ct_tensor *input, const ct_to_inplace_options *o);
const ct_tensor *op_clone(const ct_tensor *input);
const ct_tensor *op_contiguous(const ct_tensor *input);
ct_status op_copy_(ct_tensor *input, const ct_tensor *src, const ct_copy_inplace_options *o);
ct_status op_fill_(ct_tensor *input, const ct_tensor *value);
ct_status op_zero_(ct_tensor *input);
const ct_tensor *op_view(const ct_tensor *input, ct_ints shape);
const ct_tensor *op_reshape(const ct_tensor *input, ct_ints shape);
ct_status op_reshape_(ct_tensor *input, ct_ints shape);
const ct_tensor *op_flatten(const ct_tensor *input, const ct_flatten_options *o);
const ct_tensor *op_squeeze(const ct_tensor *input, const ct_squeeze_options *o);
const ct_tensor *op_unsqueeze(const ct_tensor *input, int64_t dim);
const ct_tensor *op_transpose(const ct_tensor *input, int64_t dim0, int64_t dim1);
const ct_tensor *op_t(const ct_tensor *input);
const ct_tensor *op_permute(const ct_tensor *input, ct_ints dims);
const ct_tensor *op_expand(const ct_tensor *input, ct_ints size);
const ct_tensor *op_unflatten(const ct_tensor *input, int64_t dim, ct_ints sizes);
const ct_tensor *op_movedim(const ct_tensor *input, ct_ints source, ct_ints destination);
ct_list *op_broadcast_tensors(const ct_list *tensors);
ct_list *op_meshgrid(const ct_list *tensors, const ct_meshgrid_options *o);
ct_status op_squeeze_(ct_tensor *input, const ct_squeeze_inplace_options *o);
ct_status op_unsqueeze_(ct_tensor *input, int64_t dim);
ct_status op_transpose_(ct_tensor *input, int64_t dim0, int64_t dim1);
ct_status op_t_(ct_tensor *input);
const ct_tensor *op_view_dtype(const ct_tensor *input, ct_dtype dtype);
const ct_tensor *op_select(const ct_tensor *input, int64_t dim, int64_t index);
const ct_tensor *op_narrow(const ct_tensor *input, int64_t dim, int64_t start, int64_t length);
const ct_tensor *op_unfold(const ct_tensor *input, int64_t dimension, int64_t size, int64_t step);
const ct_tensor *op_diagonal(const ct_tensor *input, const ct_diagonal_options *o);
ct_list *op_split(const ct_tensor *input, int64_t split_size, const ct_split_options *o);
ct_list *op_split_with_sizes(const ct_tensor *input, ct_ints split_sizes,
                             const ct_split_with_sizes_options *o);
ct_list *op_chunk(const ct_tensor *input, int64_t chunks, const ct_chunk_options *o);
ct_list *op_tensor_split(const ct_tensor *input, int64_t sections, const ct_tensor_split_options *o);
ct_list *op_unbind(const ct_tensor *input, const ct_unbind_options *o);
const ct_tensor *op_as_strided(const ct_tensor *input, ct_ints size, ct_ints stride,
                               const ct_as_strided_options *o);
ct_list *op_tensor_split_indices(const ct_tensor *input, ct_ints indices,
                                 const ct_tensor_split_indices_options *o);
const ct_tensor *op_atleast_1d(const ct_tensor *input);
const ct_tensor *op_atleast_2d(const ct_tensor *input);
const ct_tensor *op_atleast_3d(const ct_tensor *input);
const ct_tensor *op_column_stack(const ct_list *tensors);
const ct_tensor *op_dstack(const ct_list *tensors);
const ct_tensor *op_block_diag(const ct_list *tensors);
const ct_tensor *op_cartesian_prod(const ct_list *tensors);
const ct_tensor *op_combinations(const ct_tensor *input, const ct_combinations_options *o);
const ct_tensor *op_diagonal_scatter(const ct_tensor *input, const ct_tensor *src,
                                     const ct_diagonal_scatter_options *o);
const ct_tensor *op_select_scatter(const ct_tensor *input, const ct_tensor *src, int64_t dim, int64_t index);
const ct_tensor *op_slice_scatter(const ct_tensor *input, const ct_tensor *src,
                                  const ct_slice_scatter_options *o);
const ct_tensor *op_cat(const ct_list *tensors, const ct_cat_options *o);
const ct_tensor *op_stack(const ct_list *tensors, const ct_stack_options *o);
const ct_tensor *op_hstack(const ct_list *tensors);
const ct_tensor *op_vstack(const ct_list *tensors);
const ct_tensor *op_repeat(const ct_tensor *input, ct_ints repeats);
const ct_tensor *op_repeat_interleave(const ct_tensor *input, const ct_tensor *repeats,
                                      const ct_repeat_interleave_options *o);
const ct_tensor *op_roll(const ct_tensor *input, ct_ints shifts, const ct_roll_options *o);
const ct_tensor *op_flip(const ct_tensor *input, ct_ints dims);
const ct_tensor *op_tile(const ct_tensor *input, ct_ints dims);
const ct_tensor *op_rot90(const ct_tensor *input, const ct_rot90_options *o);
const ct_tensor *op_pixel_shuffle(const ct_tensor *input, int64_t upscale_factor);
const ct_tensor *op_pixel_unshuffle(const ct_tensor *input, int64_t downscale_factor);
const ct_tensor *op_channel_shuffle(const ct_tensor *input, int64_t groups);
const ct_tensor *op_pad(const ct_tensor *input, ct_ints pad, const ct_pad_options *o);
const ct_tensor *op_diag(const ct_tensor *input, const ct_diag_options *o);
const ct_tensor *op_tril(const ct_tensor *input, const ct_tril_options *o);
const ct_tensor *op_triu(const ct_tensor *input, const ct_triu_options *o);
const ct_tensor *op_diag_embed(const ct_tensor *input, const ct_diag_embed_options *o);
const ct_tensor *op_tril_indices(int64_t row, int64_t col, const ct_tril_indices_options *o);
const ct_tensor *op_triu_indices(int64_t row, int64_t col, const ct_triu_indices_options *o);
const ct_tensor *op_index(const ct_tensor *input, ct_indices indices);
ct_status op_index_set_(ct_tensor *input, ct_indices indices, const ct_tensor *value);
const ct_tensor *op_index_put(const ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                              const ct_index_put_options *o);
ct_status op_set_at_(ct_tensor *input, ct_ints position, const ct_tensor *value);
ct_status op_set_flat_(ct_tensor *input, int64_t position, const ct_tensor *value);
const ct_tensor *op_index_select(const ct_tensor *input, int64_t dim, const ct_tensor *index);
const ct_tensor *op_index_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                              const ct_tensor *source, const ct_index_add_options *o);
const ct_tensor *op_index_copy(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *source);
const ct_tensor *op_index_fill(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *value);
const ct_tensor *op_take(const ct_tensor *input, const ct_tensor *index);
const ct_tensor *op_put(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                        const ct_put_options *o);
const ct_tensor *op_index_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                 const ct_tensor *source, const char *reduce,
                                 const ct_index_reduce_options *o);
ct_list *op_unravel_index(const ct_tensor *indices, ct_ints shape);
const ct_tensor *op_gather(const ct_tensor *input, int64_t dim, const ct_tensor *index);
const ct_tensor *op_scatter(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                            const ct_tensor *src);
const ct_tensor *op_scatter_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *src);
const ct_tensor *op_scatter_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                   const ct_tensor *src, const char *reduce,
                                   const ct_scatter_reduce_options *o);
const ct_tensor *op_take_along_dim(const ct_tensor *input, const ct_tensor *indices,
                                   const ct_take_along_dim_options *o);
const ct_tensor *op_masked_select(const ct_tensor *input, const ct_tensor *mask);
const ct_tensor *op_nonzero(const ct_tensor *input);
const ct_tensor *op_masked_fill(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *value);
const ct_tensor *op_masked_scatter(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *source);
ct_list *op_nonzero_coordinates(const ct_tensor *input);
const ct_tensor *op_embedding(const ct_tensor *input, const ct_tensor *weight, const ct_embedding_options *o);
const ct_tensor *op_one_hot(const ct_tensor *input, const ct_one_hot_options *o);
const ct_tensor *op_embedding_bag(const ct_tensor *input, const ct_tensor *weight,
                                  const ct_embedding_bag_options *o);
const ct_tensor *op_add(const ct_tensor *input, const ct_tensor *other, const ct_add_options *o);
const ct_tensor *op_sub(const ct_tensor *input, const ct_tensor *other, const ct_sub_options *o);
const ct_tensor *op_div(const ct_tensor *input, const ct_tensor *other, const ct_div_options *o);
const ct_tensor *op_remainder(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_pow(const ct_tensor *input, const ct_tensor *exponent);
const ct_tensor *op_clamp(const ct_tensor *input, const ct_clamp_options *o);
const ct_tensor *op_round(const ct_tensor *input, const ct_round_options *o);
const ct_tensor *op_fmod(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_addcmul(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                            const ct_addcmul_options *o);
const ct_tensor *op_addcdiv(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                            const ct_addcdiv_options *o);
const ct_tensor *op_nan_to_num(const ct_tensor *input, const ct_nan_to_num_options *o);
const ct_tensor *op_square(const ct_tensor *input);
const ct_tensor *op_erfinv(const ct_tensor *input);
const ct_tensor *op_logit(const ct_tensor *input, const ct_logit_options *o);
const ct_tensor *op_float_power(const ct_tensor *input, const ct_tensor *exponent);
const ct_tensor *op_ldexp(const ct_tensor *input, const ct_tensor *other);
ct_frexp_result op_frexp(const ct_tensor *input);
const ct_tensor *op_nextafter(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_gcd(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_lcm(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_lgamma(const ct_tensor *input);
const ct_tensor *op_digamma(const ct_tensor *input);
const ct_tensor *op_polygamma(int64_t n, const ct_tensor *input);
const ct_tensor *op_igamma(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_igammac(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_special_zeta(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_mvlgamma(const ct_tensor *input, int64_t p);
const ct_tensor *op_i0(const ct_tensor *input);
const ct_tensor *op_special_i1(const ct_tensor *input);
const ct_tensor *op_special_i0e(const ct_tensor *input);
const ct_tensor *op_special_i1e(const ct_tensor *input);
const ct_tensor *op_special_bessel_j0(const ct_tensor *input);
const ct_tensor *op_special_bessel_j1(const ct_tensor *input);
const ct_tensor *op_special_bessel_y0(const ct_tensor *input);
const ct_tensor *op_special_bessel_y1(const ct_tensor *input);
const ct_tensor *op_special_erfcx(const ct_tensor *input);
const ct_tensor *op_special_log_ndtr(const ct_tensor *input);
const ct_tensor *op_special_ndtri(const ct_tensor *input);
const ct_tensor *op_eq(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_ne(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_lt(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_le(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_gt(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_ge(const ct_tensor *input, const ct_tensor *other);
bool op_equal(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_isnan(const ct_tensor *input);
const ct_tensor *op_isinf(const ct_tensor *input);
const ct_tensor *op_isfinite(const ct_tensor *input);
const ct_tensor *op_bitwise_not(const ct_tensor *input);
const ct_tensor *op_isclose(const ct_tensor *input, const ct_tensor *other, const ct_isclose_options *o);
bool op_allclose(const ct_tensor *input, const ct_tensor *other, const ct_allclose_options *o);
const ct_tensor *op_signbit(const ct_tensor *input);
const ct_tensor *op_isreal(const ct_tensor *input);
const ct_tensor *op_sum(const ct_tensor *input, const ct_sum_options *o);
const ct_tensor *op_mean(const ct_tensor *input, const ct_mean_options *o);
const ct_tensor *op_prod(const ct_tensor *input, const ct_prod_options *o);
const ct_tensor *op_amax(const ct_tensor *input, const ct_amax_options *o);
const ct_tensor *op_amin(const ct_tensor *input, const ct_amin_options *o);
const ct_tensor *op_all(const ct_tensor *input, const ct_all_options *o);
const ct_tensor *op_any(const ct_tensor *input, const ct_any_options *o);
const ct_tensor *op_nansum(const ct_tensor *input, const ct_nansum_options *o);
const ct_tensor *op_nanmean(const ct_tensor *input, const ct_nanmean_options *o);
const ct_tensor *op_count_nonzero(const ct_tensor *input, const ct_count_nonzero_options *o);
const ct_tensor *op_logsumexp(const ct_tensor *input, ct_ints dim, const ct_logsumexp_options *o);
const ct_tensor *op_trace(const ct_tensor *input);
const ct_tensor *op_sum_to_size(const ct_tensor *input, ct_ints size);
ct_aminmax_result op_aminmax(const ct_tensor *input, const ct_aminmax_options *o);
const ct_tensor *op_var(const ct_tensor *input, const ct_var_options *o);
const ct_tensor *op_std(const ct_tensor *input, const ct_std_options *o);
ct_var_mean_result op_var_mean(const ct_tensor *input, const ct_var_mean_options *o);
const ct_tensor *op_linalg_vector_norm(const ct_tensor *x, const ct_linalg_vector_norm_options *o);
const ct_tensor *op_cumsum(const ct_tensor *input, int64_t dim, const ct_cumsum_options *o);
const ct_tensor *op_cumprod(const ct_tensor *input, int64_t dim, const ct_cumprod_options *o);
ct_values_indices op_cummax(const ct_tensor *input, int64_t dim);
ct_values_indices op_cummin(const ct_tensor *input, int64_t dim);
const ct_tensor *op_logcumsumexp(const ct_tensor *input, int64_t dim);
const ct_tensor *op_diff(const ct_tensor *input, const ct_diff_options *o);
const ct_tensor *op_argmax(const ct_tensor *input, const ct_argmax_options *o);
const ct_tensor *op_argmin(const ct_tensor *input, const ct_argmin_options *o);
ct_values_indices op_max(const ct_tensor *input, int64_t dim, const ct_max_options *o);
ct_values_indices op_min(const ct_tensor *input, int64_t dim, const ct_min_options *o);
ct_values_indices op_sort(const ct_tensor *input, const ct_sort_options *o);
const ct_tensor *op_argsort(const ct_tensor *input, const ct_argsort_options *o);
ct_values_indices op_topk(const ct_tensor *input, int64_t k, const ct_topk_options *o);
ct_values_indices op_kthvalue(const ct_tensor *input, int64_t k, const ct_kthvalue_options *o);
ct_values_indices op_median(const ct_tensor *input, int64_t dim, const ct_median_options *o);
const ct_tensor *op_searchsorted(const ct_tensor *sorted_sequence, const ct_tensor *values,
                                 const ct_searchsorted_options *o);
const ct_tensor *op_isin(const ct_tensor *elements, const ct_tensor *test_elements, const ct_isin_options *o);
ct_unique_result op_unique(const ct_tensor *input, const ct_unique_options *o);
const ct_tensor *op_bincount(const ct_tensor *input, const ct_bincount_options *o);
ct_unique_result op_unique_consecutive(const ct_tensor *input, const ct_unique_consecutive_options *o);
const ct_tensor *op_quantile(const ct_tensor *input, const ct_tensor *q, const ct_quantile_options *o);
ct_values_indices op_nanmedian(const ct_tensor *input, int64_t dim, const ct_nanmedian_options *o);
const ct_tensor *op_nanquantile(const ct_tensor *input, const ct_tensor *q, const ct_nanquantile_options *o);
ct_values_indices op_mode(const ct_tensor *input, const ct_mode_options *o);
const ct_tensor *op_cov(const ct_tensor *input, const ct_cov_options *o);
const ct_tensor *op_corrcoef(const ct_tensor *input);
ct_std_mean_result op_std_mean(const ct_tensor *input, const ct_std_mean_options *o);
const ct_tensor *op_histc(const ct_tensor *input, const ct_histc_options *o);
ct_histogram_result op_histogram(const ct_tensor *input, const ct_histogram_options *o);
const ct_tensor *op_cdist(const ct_tensor *x1, const ct_tensor *x2, const ct_cdist_options *o);
const ct_tensor *op_dist(const ct_tensor *input, const ct_tensor *other, const ct_dist_options *o);
const ct_tensor *op_pairwise_distance(const ct_tensor *x1, const ct_tensor *x2,
                                      const ct_pairwise_distance_options *o);
const ct_tensor *op_pdist(const ct_tensor *input, const ct_pdist_options *o);
const ct_tensor *op_renorm(const ct_tensor *input, double p, int64_t dim, double maxnorm);
const ct_tensor *op_trapezoid(const ct_tensor *y, const ct_trapezoid_options *o);
const ct_tensor *op_gradient(const ct_tensor *input, int64_t dim, const ct_gradient_options *o);
const ct_tensor *op_cumulative_trapezoid(const ct_tensor *y, const ct_cumulative_trapezoid_options *o);
const ct_tensor *op_matmul(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_mm(const ct_tensor *input, const ct_tensor *mat2);
const ct_tensor *op_bmm(const ct_tensor *input, const ct_tensor *mat2);
const ct_tensor *op_linear(const ct_tensor *input, const ct_tensor *weight, const ct_linear_options *o);
const ct_tensor *op_mv(const ct_tensor *input, const ct_tensor *vec);
const ct_tensor *op_dot(const ct_tensor *input, const ct_tensor *tensor);
const ct_tensor *op_addmm(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                          const ct_addmm_options *o);
const ct_tensor *op_baddbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                            const ct_baddbmm_options *o);
const ct_tensor *op_outer(const ct_tensor *input, const ct_tensor *vec2);
const ct_tensor *op_bilinear(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight,
                             const ct_bilinear_options *o);
const ct_tensor *op_kron(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_cross(const ct_tensor *input, const ct_tensor *other, const ct_cross_options *o);
const ct_tensor *op_addmv(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec,
                          const ct_addmv_options *o);
const ct_tensor *op_addbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                           const ct_addbmm_options *o);
const ct_tensor *op_addr(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2,
                         const ct_addr_options *o);
const ct_tensor *op_vdot(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_inner(const ct_tensor *input, const ct_tensor *other);
const ct_tensor *op_linalg_vecdot(const ct_tensor *x, const ct_tensor *y, const ct_linalg_vecdot_options *o);
const ct_tensor *op_linalg_multi_dot(const ct_list *tensors);
const ct_tensor *op_einsum(const char *equation, const ct_list *operands);
const ct_tensor *op_tensordot(const ct_tensor *a, const ct_tensor *b, ct_ints dims_a, ct_ints dims_b);
const ct_tensor *op_gelu(const ct_tensor *input, const ct_gelu_options *o);
const ct_tensor *op_softmax(const ct_tensor *input, int64_t dim, const ct_softmax_options *o);
const ct_tensor *op_log_softmax(const ct_tensor *input, int64_t dim, const ct_log_softmax_options *o);
const ct_tensor *op_hardtanh(const ct_tensor *input, const ct_hardtanh_options *o);
const ct_tensor *op_prelu(const ct_tensor *input, const ct_tensor *weight);
const ct_tensor *op_glu(const ct_tensor *input, const ct_glu_options *o);
const ct_tensor *op_softmin(const ct_tensor *input, int64_t dim, const ct_softmin_options *o);
const ct_tensor *op_rrelu(const ct_tensor *input, const ct_rrelu_options *o);
const ct_tensor *op_gumbel_softmax(const ct_tensor *logits, const ct_gumbel_softmax_options *o);
const ct_tensor *op_layer_norm(const ct_tensor *input, ct_ints normalized_shape,
                               const ct_layer_norm_options *o);
const ct_tensor *op_rms_norm(const ct_tensor *input, ct_ints normalized_shape, const ct_rms_norm_options *o);
const ct_tensor *op_group_norm(const ct_tensor *input, int64_t num_groups, const ct_group_norm_options *o);
const ct_tensor *op_batch_norm(const ct_tensor *input, const ct_tensor *running_mean,
                               const ct_tensor *running_var, const ct_batch_norm_options *o);
const ct_tensor *op_instance_norm(const ct_tensor *input, const ct_instance_norm_options *o);
const ct_tensor *op_normalize(const ct_tensor *input, const ct_normalize_options *o);
const ct_tensor *op_cosine_similarity(const ct_tensor *x1, const ct_tensor *x2,
                                      const ct_cosine_similarity_options *o);
const ct_tensor *op_scaled_dot_product_attention(const ct_tensor *query, const ct_tensor *key,
                                                 const ct_tensor *value,
                                                 const ct_scaled_dot_product_attention_options *o);
const ct_tensor *op_cached_attention(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value,
                                     const ct_tensor *key_cache, const ct_tensor *value_cache,
                                     const ct_tensor *positions, const ct_cached_attention_options *o);
const ct_tensor *op_local_response_norm(const ct_tensor *input, int64_t size,
                                        const ct_local_response_norm_options *o);
const ct_tensor *op_conv1d(const ct_tensor *input, const ct_tensor *weight, const ct_conv1d_options *o);
const ct_tensor *op_conv2d(const ct_tensor *input, const ct_tensor *weight, const ct_conv2d_options *o);
const ct_tensor *op_conv3d(const ct_tensor *input, const ct_tensor *weight, const ct_conv3d_options *o);
const ct_tensor *op_conv_transpose1d(const ct_tensor *input, const ct_tensor *weight,
                                     const ct_conv_transpose1d_options *o);
const ct_tensor *op_conv_transpose2d(const ct_tensor *input, const ct_tensor *weight,
                                     const ct_conv_transpose2d_options *o);
const ct_tensor *op_conv_transpose3d(const ct_tensor *input, const ct_tensor *weight,
                                     const ct_conv_transpose3d_options *o);
const ct_tensor *op_max_pool1d(const ct_tensor *input, ct_ints kernel_size, const ct_max_pool1d_options *o);
const ct_tensor *op_max_pool2d(const ct_tensor *input, ct_ints kernel_size, const ct_max_pool2d_options *o);
const ct_tensor *op_max_pool3d(const ct_tensor *input, ct_ints kernel_size, const ct_max_pool3d_options *o);
ct_values_indices op_max_pool1d_with_indices(const ct_tensor *input, ct_ints kernel_size,
                                             const ct_max_pool1d_with_indices_options *o);
ct_values_indices op_max_pool2d_with_indices(const ct_tensor *input, ct_ints kernel_size,
                                             const ct_max_pool2d_with_indices_options *o);
ct_values_indices op_max_pool3d_with_indices(const ct_tensor *input, ct_ints kernel_size,
                                             const ct_max_pool3d_with_indices_options *o);
const ct_tensor *op_avg_pool1d(const ct_tensor *input, ct_ints kernel_size, const ct_avg_pool1d_options *o);
const ct_tensor *op_avg_pool2d(const ct_tensor *input, ct_ints kernel_size, const ct_avg_pool2d_options *o);
const ct_tensor *op_avg_pool3d(const ct_tensor *input, ct_ints kernel_size, const ct_avg_pool3d_options *o);
const ct_tensor *op_adaptive_avg_pool1d(const ct_tensor *input, ct_ints output_size);
const ct_tensor *op_adaptive_avg_pool2d(const ct_tensor *input, ct_ints output_size);
const ct_tensor *op_adaptive_avg_pool3d(const ct_tensor *input, ct_ints output_size);
const ct_tensor *op_adaptive_max_pool1d(const ct_tensor *input, ct_ints output_size);
const ct_tensor *op_adaptive_max_pool2d(const ct_tensor *input, ct_ints output_size);
const ct_tensor *op_adaptive_max_pool3d(const ct_tensor *input, ct_ints output_size);
ct_values_indices op_adaptive_max_pool1d_with_indices(const ct_tensor *input, ct_ints output_size);
ct_values_indices op_adaptive_max_pool2d_with_indices(const ct_tensor *input, ct_ints output_size);
ct_values_indices op_adaptive_max_pool3d_with_indices(const ct_tensor *input, ct_ints output_size);
const ct_tensor *op_interpolate(const ct_tensor *input, const ct_interpolate_options *o);
const ct_tensor *op_im2col(const ct_tensor *input, ct_ints kernel_size, const ct_im2col_options *o);
const ct_tensor *op_col2im(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size,
                           const ct_col2im_options *o);
const ct_tensor *op_grid_sample(const ct_tensor *input, const ct_tensor *grid,
                                const ct_grid_sample_options *o);
const ct_tensor *op_affine_grid(const ct_tensor *theta, ct_ints size, const ct_affine_grid_options *o);
const ct_tensor *op_max_unpool1d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                 const ct_max_unpool1d_options *o);
const ct_tensor *op_max_unpool2d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                 const ct_max_unpool2d_options *o);
const ct_tensor *op_max_unpool3d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                 const ct_max_unpool3d_options *o);
const ct_tensor *op_lp_pool1d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                              const ct_lp_pool1d_options *o);
const ct_tensor *op_lp_pool2d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                              const ct_lp_pool2d_options *o);
const ct_tensor *op_lp_pool3d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                              const ct_lp_pool3d_options *o);
const ct_tensor *op_nms(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold,
                        const ct_nms_options *o);
const ct_tensor *op_roi_align(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size,
                              const ct_roi_align_options *o);
const ct_tensor *op_deform_conv2d(const ct_tensor *input, const ct_tensor *offset, const ct_tensor *weight,
                                  const ct_deform_conv2d_options *o);
const ct_tensor *op_cross_entropy(const ct_tensor *input, const ct_tensor *target,
                                  const ct_cross_entropy_options *o);
const ct_tensor *op_nll_loss(const ct_tensor *input, const ct_tensor *target, const ct_nll_loss_options *o);
const ct_tensor *op_mse_loss(const ct_tensor *input, const ct_tensor *target, const ct_mse_loss_options *o);
const ct_tensor *op_l1_loss(const ct_tensor *input, const ct_tensor *target, const ct_l1_loss_options *o);
const ct_tensor *op_smooth_l1_loss(const ct_tensor *input, const ct_tensor *target,
                                   const ct_smooth_l1_loss_options *o);
const ct_tensor *op_huber_loss(const ct_tensor *input, const ct_tensor *target,
                               const ct_huber_loss_options *o);
const ct_tensor *op_kl_div(const ct_tensor *input, const ct_tensor *target, const ct_kl_div_options *o);
const ct_tensor *op_binary_cross_entropy(const ct_tensor *input, const ct_tensor *target,
                                         const ct_binary_cross_entropy_options *o);
const ct_tensor *op_binary_cross_entropy_with_logits(const ct_tensor *input, const ct_tensor *target,
                                                     const ct_binary_cross_entropy_with_logits_options *o);
const ct_tensor *op_soft_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                     const ct_soft_margin_loss_options *o);
const ct_tensor *op_margin_ranking_loss(const ct_tensor *input1, const ct_tensor *input2,
                                        const ct_tensor *target, const ct_margin_ranking_loss_options *o);
const ct_tensor *op_hinge_embedding_loss(const ct_tensor *input, const ct_tensor *target,
                                         const ct_hinge_embedding_loss_options *o);
const ct_tensor *op_cosine_embedding_loss(const ct_tensor *input1, const ct_tensor *input2,
                                          const ct_tensor *target, const ct_cosine_embedding_loss_options *o);
const ct_tensor *op_multi_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                      const ct_multi_margin_loss_options *o);
const ct_tensor *op_multilabel_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                           const ct_multilabel_margin_loss_options *o);
const ct_tensor *op_multilabel_soft_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                                const ct_multilabel_soft_margin_loss_options *o);
const ct_tensor *op_triplet_margin_loss(const ct_tensor *anchor, const ct_tensor *positive,
                                        const ct_tensor *negative, const ct_triplet_margin_loss_options *o);
const ct_tensor *op_poisson_nll_loss(const ct_tensor *input, const ct_tensor *target,
                                     const ct_poisson_nll_loss_options *o);
const ct_tensor *op_gaussian_nll_loss(const ct_tensor *input, const ct_tensor *target, const ct_tensor *var,
                                      const ct_gaussian_nll_loss_options *o);
const ct_tensor *op_ctc_loss(const ct_tensor *log_probs, const ct_tensor *targets, ct_ints input_lengths,
                             ct_ints target_lengths, const ct_ctc_loss_options *o);
const ct_tensor *op_parameter(const ct_tensor *data, const ct_parameter_options *o);
bool op_is_parameter(const ct_tensor *input);
ct_status op_set_data_(ct_tensor *input, const ct_tensor *data);
ct_status op_requires_grad_(ct_tensor *input, const ct_requires_grad_inplace_options *o);
const ct_tensor *op_detach(const ct_tensor *input);
ct_status op_backward(const ct_tensor *input, const ct_backward_options *o);
ct_status op_autograd_backward(const ct_list *tensors, const ct_autograd_backward_options *o);
ct_list *op_autograd_grad(const ct_list *outputs, const ct_list *inputs, const ct_autograd_grad_options *o);
ct_status op_retain_grad(const ct_tensor *input);
ct_status op_detach_(ct_tensor *input);
ct_hook *op_register_hook(const ct_tensor *input, const ct_function *hook);
ct_status op_remove_hook(ct_hook *hook);
ct_list *op_autograd_record(const ct_list *outputs, const ct_list *inputs, const ct_function *backward,
                            const ct_autograd_record_options *o);
ct_list *op_checkpoint(const ct_function *function, const ct_list *inputs);
ct_outputs_products op_vjp(const ct_function *func, const ct_list *inputs, const ct_vjp_options *o);
ct_outputs_products op_jvp(const ct_function *func, const ct_list *inputs, const ct_jvp_options *o);
ct_outputs_products op_hvp(const ct_function *func, const ct_list *inputs, const ct_hvp_options *o);
ct_list *op_jacobian(const ct_function *func, const ct_list *inputs, const ct_jacobian_options *o);
ct_list *op_hessian(const ct_function *func, const ct_list *inputs, const ct_hessian_options *o);
ct_status op_gradcheck(const ct_function *func, const ct_list *inputs, const ct_gradcheck_options *o);
ct_status op_gradgradcheck(const ct_function *func, const ct_list *inputs, const ct_gradgradcheck_options *o);
const ct_tensor *op_complex(const ct_tensor *real, const ct_tensor *imag);
const ct_tensor *op_polar(const ct_tensor *abs, const ct_tensor *angle);
const ct_tensor *op_real(const ct_tensor *input);
const ct_tensor *op_imag(const ct_tensor *input);
const ct_tensor *op_conj(const ct_tensor *input);
const ct_tensor *op_sgn(const ct_tensor *input);
const ct_tensor *op_view_as_real(const ct_tensor *input);
const ct_tensor *op_view_as_complex(const ct_tensor *input);
const ct_tensor *op_fft_fft(const ct_tensor *input, const ct_fft_fft_options *o);
const ct_tensor *op_fft_ifft(const ct_tensor *input, const ct_fft_ifft_options *o);
const ct_tensor *op_fft_rfft(const ct_tensor *input, const ct_fft_rfft_options *o);
const ct_tensor *op_fft_irfft(const ct_tensor *input, const ct_fft_irfft_options *o);
const ct_tensor *op_fft_fft2(const ct_tensor *input, const ct_fft_fft2_options *o);
const ct_tensor *op_fft_ifft2(const ct_tensor *input, const ct_fft_ifft2_options *o);
const ct_tensor *op_fft_rfft2(const ct_tensor *input, const ct_fft_rfft2_options *o);
const ct_tensor *op_fft_irfft2(const ct_tensor *input, const ct_fft_irfft2_options *o);
const ct_tensor *op_fft_fftn(const ct_tensor *input, const ct_fft_fftn_options *o);
const ct_tensor *op_fft_ifftn(const ct_tensor *input, const ct_fft_ifftn_options *o);
const ct_tensor *op_fft_rfftn(const ct_tensor *input, const ct_fft_rfftn_options *o);
const ct_tensor *op_fft_irfftn(const ct_tensor *input, const ct_fft_irfftn_options *o);
const ct_tensor *op_fft_fftshift(const ct_tensor *input, const ct_fft_fftshift_options *o);
const ct_tensor *op_fft_ifftshift(const ct_tensor *input, const ct_fft_ifftshift_options *o);
const ct_tensor *op_fft_fftfreq(int64_t n, const ct_fft_fftfreq_options *o);
const ct_tensor *op_fft_rfftfreq(int64_t n, const ct_fft_rfftfreq_options *o);
const ct_tensor *op_fft_hfft(const ct_tensor *input, const ct_fft_hfft_options *o);
const ct_tensor *op_fft_ihfft(const ct_tensor *input, const ct_fft_ihfft_options *o);
const ct_tensor *op_stft(const ct_tensor *input, int64_t n_fft, const ct_stft_options *o);
const ct_tensor *op_istft(const ct_tensor *input, int64_t n_fft, const ct_istft_options *o);
const ct_tensor *op_hann_window(int64_t window_length, const ct_hann_window_options *o);
const ct_tensor *op_hamming_window(int64_t window_length, const ct_hamming_window_options *o);
const ct_tensor *op_blackman_window(int64_t window_length, const ct_blackman_window_options *o);
const ct_tensor *op_bartlett_window(int64_t window_length, const ct_bartlett_window_options *o);
const ct_tensor *op_kaiser_window(int64_t window_length, const ct_kaiser_window_options *o);
const ct_tensor *op_linalg_cholesky(const ct_tensor *A, const ct_linalg_cholesky_options *o);
ct_lu_result op_linalg_lu(const ct_tensor *A, const ct_linalg_lu_options *o);
ct_qr_result op_linalg_qr(const ct_tensor *A, const ct_linalg_qr_options *o);
ct_lu_factor_result op_linalg_lu_factor(const ct_tensor *A, const ct_linalg_lu_factor_options *o);
const ct_tensor *op_linalg_lu_solve(const ct_tensor *LU, const ct_tensor *pivots, const ct_tensor *B,
                                    const ct_linalg_lu_solve_options *o);
ct_cholesky_ex_result op_linalg_cholesky_ex(const ct_tensor *A, const ct_linalg_cholesky_ex_options *o);
ct_svd_result op_linalg_svd(const ct_tensor *A, const ct_linalg_svd_options *o);
const ct_tensor *op_linalg_svdvals(const ct_tensor *A);
ct_eig_result op_linalg_eigh(const ct_tensor *A, const ct_linalg_eigh_options *o);
const ct_tensor *op_linalg_eigvalsh(const ct_tensor *A, const ct_linalg_eigvalsh_options *o);
ct_eig_result op_linalg_eig(const ct_tensor *A);
const ct_tensor *op_linalg_eigvals(const ct_tensor *A);
const ct_tensor *op_linalg_solve(const ct_tensor *A, const ct_tensor *B, const ct_linalg_solve_options *o);
const ct_tensor *op_linalg_solve_triangular(const ct_tensor *A, const ct_tensor *B, bool upper,
                                            const ct_linalg_solve_triangular_options *o);
const ct_tensor *op_cholesky_solve(const ct_tensor *B, const ct_tensor *L,
                                   const ct_cholesky_solve_options *o);
ct_lstsq_result op_linalg_lstsq(const ct_tensor *A, const ct_tensor *B, const ct_linalg_lstsq_options *o);
const ct_tensor *op_linalg_inv(const ct_tensor *A);
const ct_tensor *op_linalg_pinv(const ct_tensor *A, const ct_linalg_pinv_options *o);
const ct_tensor *op_linalg_matrix_rank(const ct_tensor *A, const ct_linalg_matrix_rank_options *o);
const ct_tensor *op_cholesky_inverse(const ct_tensor *L, const ct_cholesky_inverse_options *o);
ct_inv_ex_result op_linalg_inv_ex(const ct_tensor *A, const ct_linalg_inv_ex_options *o);
ct_solve_ex_result op_linalg_solve_ex(const ct_tensor *A, const ct_tensor *B,
                                      const ct_linalg_solve_ex_options *o);
const ct_tensor *op_linalg_tensorinv(const ct_tensor *A, const ct_linalg_tensorinv_options *o);
const ct_tensor *op_linalg_tensorsolve(const ct_tensor *A, const ct_tensor *B,
                                       const ct_linalg_tensorsolve_options *o);
const ct_tensor *op_linalg_det(const ct_tensor *A);
ct_slogdet_result op_linalg_slogdet(const ct_tensor *A);
const ct_tensor *op_linalg_matrix_norm(const ct_tensor *A, const ct_linalg_matrix_norm_options *o);
const ct_tensor *op_linalg_norm(const ct_tensor *A, const ct_linalg_norm_options *o);
const ct_tensor *op_linalg_cond(const ct_tensor *A, const ct_linalg_cond_options *o);
const ct_tensor *op_linalg_matrix_power(const ct_tensor *A, int64_t n);
const ct_tensor *op_linalg_matrix_exp(const ct_tensor *A);
const ct_tensor *op_logdet(const ct_tensor *input);
const ct_tensor *op_linalg_vander(const ct_tensor *x, const ct_linalg_vander_options *o);
const ct_tensor *op_sparse_coo_tensor(const ct_tensor *indices, const ct_tensor *values,
                                      const ct_sparse_coo_tensor_options *o);
const ct_tensor *op_sparse_csr_tensor(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                      const ct_tensor *values, const ct_sparse_csr_tensor_options *o);
const ct_tensor *op_to_sparse(const ct_tensor *input);
const ct_tensor *op_to_sparse_csr(const ct_tensor *input);
const ct_tensor *op_to_dense(const ct_tensor *input);
const ct_tensor *op_coalesce(const ct_tensor *input);
bool op_is_coalesced(const ct_tensor *input);
const char *op_layout_of(const ct_tensor *input);
int64_t op_nnz(const ct_tensor *input);
const ct_tensor *op_values(const ct_tensor *input);
const ct_tensor *op_coo_indices(const ct_tensor *input);
const ct_tensor *op_crow_indices(const ct_tensor *input);
const ct_tensor *op_col_indices(const ct_tensor *input);
const ct_tensor *op_sparse_cg(const ct_tensor *A, const ct_tensor *b, const ct_sparse_cg_options *o);
const ct_tensor *op_quantize(const ct_tensor *input, const char *format);
ct_status op_quantize_(ct_tensor *input, const char *format);
const ct_tensor *op_dequantize(const ct_tensor *input);
bool op_is_quantized(const ct_tensor *input);
const ct_tensor *op_quantized_bytes(const ct_tensor *input);
const ct_tensor *op_from_quantized_bytes(const ct_tensor *bytes, const char *format);
const ct_tensor *op_int_mm(const ct_tensor *input, const ct_tensor *mat2);
bool op_is_fusion_enabled(void);
ct_status op_set_fusion_enabled(bool enabled);
ct_plan *op_capture(const ct_function *function, const ct_list *inputs);
ct_status op_plan_run(ct_plan *plan);
ct_list *op_plan_outputs(const ct_plan *plan);
ct_plan *op_explain(const ct_function *function, const ct_list *inputs);
const char *op_plan_text(const ct_plan *plan);
const char *op_plan_graphviz(const ct_plan *plan);
ct_dict *op_dict_new(void);
ct_status op_dict_set(ct_dict *dict, const char *name, const ct_tensor *tensor);
ct_status op_dict_set_plain(ct_dict *dict, const char *name, const ct_tensor *value);
bool op_dict_is_plain(const ct_dict *dict, const char *name);
const ct_tensor *op_dict_get(const ct_dict *dict, const char *name);
bool op_dict_has(const ct_dict *dict, const char *name);
ct_status op_dict_remove(ct_dict *dict, const char *name);
int64_t op_dict_count(const ct_dict *dict);
const char *op_dict_name_at(const ct_dict *dict, int64_t position);
ct_status op_dict_update(ct_dict *dict, const ct_dict *other, const ct_dict_update_options *o);
ct_dict *op_dict_under(const ct_dict *dict, const char *prefix);
ct_status op_dict_set_metadata(ct_dict *dict, const char *key, const char *value);
const char *op_dict_metadata(const ct_dict *dict, const char *key);
int64_t op_dict_metadata_count(const ct_dict *dict);
const char *op_dict_metadata_key_at(const ct_dict *dict, int64_t position);
const ct_tensor *op_forward(const ct_module *module, const ct_tensor *input);
ct_module *op_nn_module(const ct_nn_module_options *o);
ct_module *op_nn_function(const ct_function *function, const ct_nn_function_options *o);
ct_module *op_nn_sequential(const ct_list *modules);
const char *op_module_description(const ct_module *module);
ct_status op_register_parameter(ct_module *module, const char *name, const ct_tensor *param);
ct_status op_register_buffer(ct_module *module, const char *name, const ct_tensor *tensor,
                             const ct_register_buffer_options *o);
ct_status op_register_module(ct_module *module, const char *name, const ct_module *child);
ct_status op_unregister(ct_module *module, const char *name);
const ct_tensor *op_get_parameter(const ct_module *module, const char *target);
const ct_tensor *op_get_buffer(const ct_module *module, const char *target);
ct_module *op_get_submodule(const ct_module *module, const char *target);
int64_t op_member_count(const ct_module *module);
const char *op_member_name_at(const ct_module *module, int64_t position);
const char *op_member_kind(const ct_module *module, const char *target);
ct_status op_train(ct_module *module, const ct_train_options *o);
ct_status op_eval(ct_module *module);
bool op_is_training(const ct_module *module);
ct_list *op_parameters(const ct_module *module, const ct_parameters_options *o);
ct_dict *op_named_parameters(const ct_module *module, const ct_named_parameters_options *o);
ct_dict *op_named_buffers(const ct_module *module, const ct_named_buffers_options *o);
ct_dict *op_state_dict(const ct_module *module);
ct_status op_module_to_(ct_module *module, const ct_module_to_inplace_options *o);
ct_status op_module_requires_grad_(ct_module *module, const ct_module_requires_grad_inplace_options *o);
ct_status op_load_state_dict(ct_module *module, const ct_dict *state_dict,
                             const ct_load_state_dict_options *o);
int64_t op_module_quantize(ct_module *module, const char *format);
double op_calculate_gain(const char *nonlinearity, const ct_calculate_gain_options *o);
ct_status op_xavier_uniform_(ct_tensor *tensor, const ct_xavier_uniform_inplace_options *o);
ct_status op_xavier_normal_(ct_tensor *tensor, const ct_xavier_normal_inplace_options *o);
ct_status op_kaiming_uniform_(ct_tensor *tensor, const ct_kaiming_uniform_inplace_options *o);
ct_status op_kaiming_normal_(ct_tensor *tensor, const ct_kaiming_normal_inplace_options *o);
ct_status op_orthogonal_(ct_tensor *tensor, const ct_orthogonal_inplace_options *o);
ct_module *op_nn_linear(int64_t in_features, int64_t out_features, const ct_nn_linear_options *o);
ct_module *op_nn_embedding(int64_t num_embeddings, int64_t embedding_dim, const ct_nn_embedding_options *o);
ct_module *op_nn_conv1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                        const ct_nn_conv1d_options *o);
ct_module *op_nn_conv2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                        const ct_nn_conv2d_options *o);
ct_module *op_nn_conv3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                        const ct_nn_conv3d_options *o);
ct_module *op_nn_conv_transpose1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                  const ct_nn_conv_transpose1d_options *o);
ct_module *op_nn_conv_transpose2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                  const ct_nn_conv_transpose2d_options *o);
ct_module *op_nn_conv_transpose3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                  const ct_nn_conv_transpose3d_options *o);
ct_module *op_nn_max_pool1d(ct_ints kernel_size, const ct_nn_max_pool1d_options *o);
ct_module *op_nn_max_pool2d(ct_ints kernel_size, const ct_nn_max_pool2d_options *o);
ct_module *op_nn_max_pool3d(ct_ints kernel_size, const ct_nn_max_pool3d_options *o);
ct_module *op_nn_avg_pool1d(ct_ints kernel_size, const ct_nn_avg_pool1d_options *o);
ct_module *op_nn_avg_pool2d(ct_ints kernel_size, const ct_nn_avg_pool2d_options *o);
ct_module *op_nn_avg_pool3d(ct_ints kernel_size, const ct_nn_avg_pool3d_options *o);
ct_module *op_nn_adaptive_avg_pool1d(ct_ints output_size);
ct_module *op_nn_adaptive_avg_pool2d(ct_ints output_size);
ct_module *op_nn_adaptive_avg_pool3d(ct_ints output_size);
ct_module *op_nn_adaptive_max_pool1d(ct_ints output_size);
ct_module *op_nn_adaptive_max_pool2d(ct_ints output_size);
ct_module *op_nn_adaptive_max_pool3d(ct_ints output_size);
ct_module *op_nn_upsample(const ct_nn_upsample_options *o);
ct_module *op_nn_batch_norm1d(int64_t num_features, const ct_nn_batch_norm1d_options *o);
ct_module *op_nn_batch_norm2d(int64_t num_features, const ct_nn_batch_norm2d_options *o);
ct_module *op_nn_batch_norm3d(int64_t num_features, const ct_nn_batch_norm3d_options *o);
ct_module *op_nn_layer_norm(ct_ints normalized_shape, const ct_nn_layer_norm_options *o);
ct_module *op_nn_group_norm(int64_t num_groups, int64_t num_channels, const ct_nn_group_norm_options *o);
ct_module *op_nn_rms_norm(ct_ints normalized_shape, const ct_nn_rms_norm_options *o);
ct_module *op_nn_dropout(const ct_nn_dropout_options *o);
ct_module *op_nn_dropout1d(const ct_nn_dropout1d_options *o);
ct_module *op_nn_dropout2d(const ct_nn_dropout2d_options *o);
ct_module *op_nn_dropout3d(const ct_nn_dropout3d_options *o);
ct_module *op_nn_identity(void);
ct_module *op_nn_flatten(const ct_nn_flatten_options *o);
ct_module *op_nn_unflatten(int64_t dim, ct_ints unflattened_size);
ct_module *op_nn_relu(const ct_nn_relu_options *o);
ct_module *op_nn_relu6(const ct_nn_relu6_options *o);
ct_module *op_nn_silu(const ct_nn_silu_options *o);
ct_module *op_nn_selu(const ct_nn_selu_options *o);
ct_module *op_nn_mish(const ct_nn_mish_options *o);
ct_module *op_nn_hardsigmoid(const ct_nn_hardsigmoid_options *o);
ct_module *op_nn_hardswish(const ct_nn_hardswish_options *o);
ct_module *op_nn_tanh(void);
ct_module *op_nn_sigmoid(void);
ct_module *op_nn_leaky_relu(const ct_nn_leaky_relu_options *o);
ct_module *op_nn_elu(const ct_nn_elu_options *o);
ct_module *op_nn_hardtanh(const ct_nn_hardtanh_options *o);
ct_module *op_nn_gelu(const ct_nn_gelu_options *o);
ct_module *op_nn_softplus(const ct_nn_softplus_options *o);
ct_module *op_nn_glu(const ct_nn_glu_options *o);
ct_module *op_nn_softmax(int64_t dim);
ct_module *op_nn_log_softmax(int64_t dim);
ct_module *op_nn_prelu(const ct_nn_prelu_options *o);
ct_module *op_nn_instance_norm1d(int64_t num_features, const ct_nn_instance_norm1d_options *o);
ct_module *op_nn_instance_norm2d(int64_t num_features, const ct_nn_instance_norm2d_options *o);
ct_module *op_nn_instance_norm3d(int64_t num_features, const ct_nn_instance_norm3d_options *o);
ct_module *op_nn_constant_pad1d(ct_ints padding, const ct_nn_constant_pad1d_options *o);
ct_module *op_nn_constant_pad2d(ct_ints padding, const ct_nn_constant_pad2d_options *o);
ct_module *op_nn_constant_pad3d(ct_ints padding, const ct_nn_constant_pad3d_options *o);
ct_module *op_nn_reflection_pad1d(ct_ints padding);
ct_module *op_nn_reflection_pad2d(ct_ints padding);
ct_module *op_nn_reflection_pad3d(ct_ints padding);
ct_module *op_nn_replication_pad1d(ct_ints padding);
ct_module *op_nn_replication_pad2d(ct_ints padding);
ct_module *op_nn_replication_pad3d(ct_ints padding);
ct_module *op_nn_circular_pad1d(ct_ints padding);
ct_module *op_nn_circular_pad2d(ct_ints padding);
ct_module *op_nn_circular_pad3d(ct_ints padding);
ct_module *op_nn_celu(const ct_nn_celu_options *o);
ct_module *op_nn_softsign(void);
ct_module *op_nn_tanhshrink(void);
ct_module *op_nn_softshrink(const ct_nn_softshrink_options *o);
ct_module *op_nn_hardshrink(const ct_nn_hardshrink_options *o);
ct_module *op_nn_threshold(double threshold, double value);
ct_module *op_nn_softmin(int64_t dim);
ct_module *op_nn_pixel_shuffle(int64_t upscale_factor);
ct_module *op_nn_pixel_unshuffle(int64_t downscale_factor);
ct_module *op_nn_channel_shuffle(int64_t groups);
ct_module *op_nn_local_response_norm(int64_t size, const ct_nn_local_response_norm_options *o);
ct_module *op_nn_log_sigmoid(void);
ct_attention_result op_forward_attention(const ct_module *module, const ct_tensor *query,
                                         const ct_forward_attention_options *o);
ct_module *op_nn_multihead_attention(int64_t embed_dim, int64_t num_heads,
                                     const ct_nn_multihead_attention_options *o);
const ct_tensor *op_forward_encoder(const ct_module *module, const ct_tensor *src,
                                    const ct_forward_encoder_options *o);
const ct_tensor *op_forward_decoder(const ct_module *module, const ct_tensor *tgt, const ct_tensor *memory,
                                    const ct_forward_decoder_options *o);
ct_module *op_nn_transformer_encoder_layer(int64_t d_model, int64_t nhead,
                                           const ct_nn_transformer_encoder_layer_options *o);
ct_module *op_nn_transformer_decoder_layer(int64_t d_model, int64_t nhead,
                                           const ct_nn_transformer_decoder_layer_options *o);
ct_recurrent_result op_forward_recurrent(const ct_module *module, const ct_tensor *input,
                                         const ct_forward_recurrent_options *o);
ct_module *op_nn_lstm(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_options *o);
ct_module *op_nn_gru(int64_t input_size, int64_t hidden_size, const ct_nn_gru_options *o);
ct_module *op_nn_rnn(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_options *o);
ct_module *op_nn_rnn_cell(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_cell_options *o);
ct_module *op_nn_lstm_cell(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_cell_options *o);
ct_module *op_nn_gru_cell(int64_t input_size, int64_t hidden_size, const ct_nn_gru_cell_options *o);
const ct_tensor *op_rotary_embedding(const ct_tensor *input, const ct_rotary_embedding_options *o);
const ct_tensor *op_dict_append(ct_dict *dict, const char *name, const ct_tensor *input, int64_t dim);
ct_attention_result op_multi_head_attention(const ct_tensor *query, const ct_tensor *key,
                                            const ct_tensor *value, const ct_list *in_proj_weights,
                                            int64_t num_heads, const ct_multi_head_attention_options *o);
ct_recurrent_result op_recurrence(const ct_tensor *input, const ct_list *weights, const char *mode,
                                  const ct_recurrence_options *o);
ct_recurrent_result op_recurrence_step(const ct_tensor *input, const ct_list *weights, const char *mode,
                                       const ct_recurrence_step_options *o);
ct_optimizer *op_optim_sgd(const ct_list *params, const ct_optim_sgd_options *o);
ct_optimizer *op_optim_adam(const ct_list *params, const ct_optim_adam_options *o);
ct_optimizer *op_optim_adamw(const ct_list *params, const ct_optim_adamw_options *o);
ct_optimizer *op_optim_rmsprop(const ct_list *params, const ct_optim_rmsprop_options *o);
ct_optimizer *op_optim_adagrad(const ct_list *params, const ct_optim_adagrad_options *o);
ct_optimizer *op_optim_adadelta(const ct_list *params, const ct_optim_adadelta_options *o);
ct_optimizer *op_optim_adamax(const ct_list *params, const ct_optim_adamax_options *o);
ct_optimizer *op_optim_nadam(const ct_list *params, const ct_optim_nadam_options *o);
ct_optimizer *op_optim_radam(const ct_list *params, const ct_optim_radam_options *o);
ct_optimizer *op_optim_rprop(const ct_list *params, const ct_optim_rprop_options *o);
ct_optimizer *op_optim_asgd(const ct_list *params, const ct_optim_asgd_options *o);
ct_optimizer *op_optim_adafactor(const ct_list *params, const ct_optim_adafactor_options *o);
ct_optimizer *op_optim_muon(const ct_list *params, const ct_optim_muon_options *o);
const ct_tensor *op_optim_lbfgs_step(const ct_list *params, const ct_function *closure, ct_dict *state,
                                     const ct_optim_lbfgs_step_options *o);
ct_status op_optim_zero_grad(ct_optimizer *optimizer, const ct_optim_zero_grad_options *o);
const ct_tensor *op_clip_grad_norm_(const ct_list *parameters, double max_norm,
                                    const ct_clip_grad_norm_inplace_options *o);
ct_status op_clip_grad_value_(const ct_list *parameters, double clip_value);
ct_status op_optim_step(ct_optimizer *optimizer);
int64_t op_optim_add_param_group(ct_optimizer *optimizer, const ct_list *params,
                                 const ct_optim_add_param_group_options *o);
int64_t op_optim_group_count(const ct_optimizer *optimizer);
ct_list *op_optim_parameters(const ct_optimizer *optimizer, const ct_optim_parameters_options *o);
double op_optim_get(const ct_optimizer *optimizer, const char *name, const ct_optim_get_options *o);
ct_status op_optim_set(ct_optimizer *optimizer, const char *name, double value,
                       const ct_optim_set_options *o);
ct_dict *op_optim_state_dict(const ct_optimizer *optimizer);
ct_status op_optim_load_state_dict(ct_optimizer *optimizer, const ct_dict *state_dict);
ct_list *op_batches(int64_t count, int64_t batch_size, const ct_batches_options *o);
ct_scheduler *op_scheduler_step_lr(ct_optimizer *optimizer, int64_t step_size,
                                   const ct_scheduler_step_lr_options *o);
ct_scheduler *op_scheduler_exponential_lr(ct_optimizer *optimizer, double gamma,
                                          const ct_scheduler_exponential_lr_options *o);
ct_scheduler *op_scheduler_cosine_annealing_lr(ct_optimizer *optimizer, int64_t T_max,
                                               const ct_scheduler_cosine_annealing_lr_options *o);
ct_scheduler *op_scheduler_linear_lr(ct_optimizer *optimizer, const ct_scheduler_linear_lr_options *o);
ct_status op_scheduler_step(ct_scheduler *scheduler);
ct_status op_scheduler_seek(ct_scheduler *scheduler, int64_t epoch);
ct_dict *op_scheduler_state_dict(const ct_scheduler *scheduler);
ct_status op_scheduler_load_state_dict(ct_scheduler *scheduler, const ct_dict *state_dict);
ct_scheduler *op_scheduler_multi_step_lr(ct_optimizer *optimizer, ct_ints milestones,
                                         const ct_scheduler_multi_step_lr_options *o);
ct_scheduler *op_scheduler_constant_lr(ct_optimizer *optimizer, const ct_scheduler_constant_lr_options *o);
ct_scheduler *op_scheduler_polynomial_lr(ct_optimizer *optimizer,
                                         const ct_scheduler_polynomial_lr_options *o);
ct_scheduler *
op_scheduler_cosine_annealing_warm_restarts(ct_optimizer *optimizer, int64_t T_0,
                                            const ct_scheduler_cosine_annealing_warm_restarts_options *o);
ct_scheduler *op_scheduler_one_cycle_lr(ct_optimizer *optimizer, int64_t total_steps,
                                        const ct_scheduler_one_cycle_lr_options *o);
ct_scheduler *op_scheduler_cyclic_lr(ct_optimizer *optimizer, double base_lr,
                                     const ct_scheduler_cyclic_lr_options *o);
ct_dict *op_load(const char *path, const ct_load_options *o);
ct_dict *op_load_from_memory(ct_span data, const ct_load_from_memory_options *o);
const ct_tensor *op_load_tensor(const char *path, const ct_load_tensor_options *o);
ct_status op_save(const ct_dict *tensors, const char *path, const ct_save_options *o);
const ct_tensor *op_save_to_memory(const ct_dict *tensors, const ct_save_to_memory_options *o);
ct_status op_save_tensor(const ct_tensor *tensor, const char *path);
ct_status op_save_checkpoint(const ct_module *model, const char *path, const ct_save_checkpoint_options *o);
ct_dict *op_load_checkpoint(ct_module *model, const char *path, const ct_load_checkpoint_options *o);
ct_module *op_onnx_load(const char *path, const ct_onnx_load_options *o);
ct_module *op_onnx_load_from_memory(ct_span data, const ct_onnx_load_from_memory_options *o);
ct_dict *op_onnx_run(const ct_module *module, const ct_dict *inputs);
ct_dict *op_onnx_inputs(const ct_module *module);
ct_dict *op_onnx_outputs(const ct_module *module);
ct_dict *op_onnx_metadata(const ct_module *module);
ct_status op_onnx_export(const ct_module *module, const ct_tensor *input, const char *path,
                         const ct_onnx_export_options *o);
ct_status op_onnx_export_function(const ct_function *function, const ct_dict *inputs, const char *path,
                                  const ct_onnx_export_function_options *o);
ct_status op_dist_init(void);
ct_status op_dist_finalize(void);
int64_t op_dist_rank(void);
int64_t op_dist_world_size(void);
ct_status op_dist_barrier(void);
ct_status op_dist_all_reduce_(ct_tensor *tensor, const ct_dist_all_reduce_inplace_options *o);
ct_status op_dist_broadcast_(ct_tensor *tensor, const ct_dist_broadcast_inplace_options *o);
const ct_tensor *op_dist_all_gather(const ct_tensor *input);
const ct_tensor *op_dist_reduce_scatter(const ct_tensor *input, const ct_dist_reduce_scatter_options *o);
ct_status op_dist_send(const ct_tensor *tensor, int64_t dst);
ct_status op_dist_recv_(ct_tensor *tensor, int64_t src);
ct_module *op_dist_data_parallel(const ct_module *module, const ct_dist_data_parallel_options *o);
ct_status op_dist_set_sync(ct_module *wrapper, bool enabled);
ct_module *op_dist_average_gradients(const ct_list *parameters, const ct_list *buffers,
                                     const ct_dist_average_gradients_options *o);

extern const ct_from_options from_defaults;
extern const ct_wrap_options wrap_defaults;
extern const ct_empty_options empty_defaults;
extern const ct_zeros_options zeros_defaults;
extern const ct_ones_options ones_defaults;
extern const ct_full_options full_defaults;
extern const ct_empty_like_options empty_like_defaults;
extern const ct_zeros_like_options zeros_like_defaults;
extern const ct_ones_like_options ones_like_defaults;
extern const ct_full_like_options full_like_defaults;
extern const ct_new_empty_options new_empty_defaults;
extern const ct_new_zeros_options new_zeros_defaults;
extern const ct_new_ones_options new_ones_defaults;
extern const ct_new_full_options new_full_defaults;
extern const ct_arange_options arange_defaults;
extern const ct_linspace_options linspace_defaults;
extern const ct_eye_options eye_defaults;
extern const ct_logspace_options logspace_defaults;
extern const ct_generator_new_options generator_new_defaults;
extern const ct_rand_options rand_defaults;
extern const ct_randn_options randn_defaults;
extern const ct_randint_options randint_defaults;
extern const ct_randperm_options randperm_defaults;
extern const ct_rand_like_options rand_like_defaults;
extern const ct_randn_like_options randn_like_defaults;
extern const ct_normal_options normal_defaults;
extern const ct_bernoulli_options bernoulli_defaults;
extern const ct_multinomial_options multinomial_defaults;
extern const ct_uniform_inplace_options uniform_inplace_defaults;
extern const ct_normal_inplace_options normal_inplace_defaults;
extern const ct_trunc_normal_inplace_options trunc_normal_inplace_defaults;
extern const ct_bernoulli_inplace_options bernoulli_inplace_defaults;
extern const ct_exponential_inplace_options exponential_inplace_defaults;
extern const ct_random_inplace_options random_inplace_defaults;
extern const ct_log_normal_inplace_options log_normal_inplace_defaults;
extern const ct_cauchy_inplace_options cauchy_inplace_defaults;
extern const ct_geometric_inplace_options geometric_inplace_defaults;
extern const ct_dropout_options dropout_defaults;
extern const ct_dropout1d_options dropout1d_defaults;
extern const ct_dropout2d_options dropout2d_defaults;
extern const ct_dropout3d_options dropout3d_defaults;
extern const ct_alpha_dropout_options alpha_dropout_defaults;
extern const ct_poisson_options poisson_defaults;
extern const ct_binomial_options binomial_defaults;
extern const ct_rand_gamma_options rand_gamma_defaults;
extern const ct_rand_beta_options rand_beta_defaults;
extern const ct_multivariate_normal_options multivariate_normal_defaults;
extern const ct_to_options to_defaults;
extern const ct_to_inplace_options to_inplace_defaults;
extern const ct_copy_inplace_options copy_inplace_defaults;
extern const ct_flatten_options flatten_defaults;
extern const ct_squeeze_options squeeze_defaults;
extern const ct_meshgrid_options meshgrid_defaults;
extern const ct_squeeze_inplace_options squeeze_inplace_defaults;
extern const ct_diagonal_options diagonal_defaults;
extern const ct_split_options split_defaults;
extern const ct_split_with_sizes_options split_with_sizes_defaults;
extern const ct_chunk_options chunk_defaults;
extern const ct_tensor_split_options tensor_split_defaults;
extern const ct_unbind_options unbind_defaults;
extern const ct_as_strided_options as_strided_defaults;
extern const ct_tensor_split_indices_options tensor_split_indices_defaults;
extern const ct_combinations_options combinations_defaults;
extern const ct_diagonal_scatter_options diagonal_scatter_defaults;
extern const ct_slice_scatter_options slice_scatter_defaults;
extern const ct_cat_options cat_defaults;
extern const ct_stack_options stack_defaults;
extern const ct_repeat_interleave_options repeat_interleave_defaults;
extern const ct_roll_options roll_defaults;
extern const ct_rot90_options rot90_defaults;
extern const ct_pad_options pad_defaults;
extern const ct_diag_options diag_defaults;
extern const ct_tril_options tril_defaults;
extern const ct_triu_options triu_defaults;
extern const ct_diag_embed_options diag_embed_defaults;
extern const ct_tril_indices_options tril_indices_defaults;
extern const ct_triu_indices_options triu_indices_defaults;
extern const ct_index_put_options index_put_defaults;
extern const ct_index_add_options index_add_defaults;
extern const ct_put_options put_defaults;
extern const ct_index_reduce_options index_reduce_defaults;
extern const ct_scatter_reduce_options scatter_reduce_defaults;
extern const ct_take_along_dim_options take_along_dim_defaults;
extern const ct_embedding_options embedding_defaults;
extern const ct_one_hot_options one_hot_defaults;
extern const ct_embedding_bag_options embedding_bag_defaults;
extern const ct_add_options add_defaults;
extern const ct_sub_options sub_defaults;
extern const ct_div_options div_defaults;
extern const ct_clamp_options clamp_defaults;
extern const ct_round_options round_defaults;
extern const ct_addcmul_options addcmul_defaults;
extern const ct_addcdiv_options addcdiv_defaults;
extern const ct_nan_to_num_options nan_to_num_defaults;
extern const ct_logit_options logit_defaults;
extern const ct_isclose_options isclose_defaults;
extern const ct_allclose_options allclose_defaults;
extern const ct_sum_options sum_defaults;
extern const ct_mean_options mean_defaults;
extern const ct_prod_options prod_defaults;
extern const ct_amax_options amax_defaults;
extern const ct_amin_options amin_defaults;
extern const ct_all_options all_defaults;
extern const ct_any_options any_defaults;
extern const ct_nansum_options nansum_defaults;
extern const ct_nanmean_options nanmean_defaults;
extern const ct_count_nonzero_options count_nonzero_defaults;
extern const ct_logsumexp_options logsumexp_defaults;
extern const ct_aminmax_options aminmax_defaults;
extern const ct_var_options var_defaults;
extern const ct_std_options std_defaults;
extern const ct_var_mean_options var_mean_defaults;
extern const ct_linalg_vector_norm_options linalg_vector_norm_defaults;
extern const ct_cumsum_options cumsum_defaults;
extern const ct_cumprod_options cumprod_defaults;
extern const ct_diff_options diff_defaults;
extern const ct_argmax_options argmax_defaults;
extern const ct_argmin_options argmin_defaults;
extern const ct_max_options max_defaults;
extern const ct_min_options min_defaults;
extern const ct_sort_options sort_defaults;
extern const ct_argsort_options argsort_defaults;
extern const ct_topk_options topk_defaults;
extern const ct_kthvalue_options kthvalue_defaults;
extern const ct_median_options median_defaults;
extern const ct_searchsorted_options searchsorted_defaults;
extern const ct_isin_options isin_defaults;
extern const ct_unique_options unique_defaults;
extern const ct_bincount_options bincount_defaults;
extern const ct_unique_consecutive_options unique_consecutive_defaults;
extern const ct_quantile_options quantile_defaults;
extern const ct_nanmedian_options nanmedian_defaults;
extern const ct_nanquantile_options nanquantile_defaults;
extern const ct_mode_options mode_defaults;
extern const ct_cov_options cov_defaults;
extern const ct_std_mean_options std_mean_defaults;
extern const ct_histc_options histc_defaults;
extern const ct_histogram_options histogram_defaults;
extern const ct_cdist_options cdist_defaults;
extern const ct_dist_options dist_defaults;
extern const ct_pairwise_distance_options pairwise_distance_defaults;
extern const ct_pdist_options pdist_defaults;
extern const ct_trapezoid_options trapezoid_defaults;
extern const ct_gradient_options gradient_defaults;
extern const ct_cumulative_trapezoid_options cumulative_trapezoid_defaults;
extern const ct_linear_options linear_defaults;
extern const ct_addmm_options addmm_defaults;
extern const ct_baddbmm_options baddbmm_defaults;
extern const ct_bilinear_options bilinear_defaults;
extern const ct_cross_options cross_defaults;
extern const ct_addmv_options addmv_defaults;
extern const ct_addbmm_options addbmm_defaults;
extern const ct_addr_options addr_defaults;
extern const ct_linalg_vecdot_options linalg_vecdot_defaults;
extern const ct_gelu_options gelu_defaults;
extern const ct_softmax_options softmax_defaults;
extern const ct_log_softmax_options log_softmax_defaults;
extern const ct_leaky_relu_options leaky_relu_defaults;
extern const ct_elu_options elu_defaults;
extern const ct_softplus_options softplus_defaults;
extern const ct_hardtanh_options hardtanh_defaults;
extern const ct_glu_options glu_defaults;
extern const ct_celu_options celu_defaults;
extern const ct_softshrink_options softshrink_defaults;
extern const ct_hardshrink_options hardshrink_defaults;
extern const ct_softmin_options softmin_defaults;
extern const ct_rrelu_options rrelu_defaults;
extern const ct_gumbel_softmax_options gumbel_softmax_defaults;
extern const ct_layer_norm_options layer_norm_defaults;
extern const ct_rms_norm_options rms_norm_defaults;
extern const ct_group_norm_options group_norm_defaults;
extern const ct_batch_norm_options batch_norm_defaults;
extern const ct_instance_norm_options instance_norm_defaults;
extern const ct_normalize_options normalize_defaults;
extern const ct_cosine_similarity_options cosine_similarity_defaults;
extern const ct_scaled_dot_product_attention_options scaled_dot_product_attention_defaults;
extern const ct_cached_attention_options cached_attention_defaults;
extern const ct_local_response_norm_options local_response_norm_defaults;
extern const ct_conv1d_options conv1d_defaults;
extern const ct_conv2d_options conv2d_defaults;
extern const ct_conv3d_options conv3d_defaults;
extern const ct_conv_transpose1d_options conv_transpose1d_defaults;
extern const ct_conv_transpose2d_options conv_transpose2d_defaults;
extern const ct_conv_transpose3d_options conv_transpose3d_defaults;
extern const ct_max_pool1d_options max_pool1d_defaults;
extern const ct_max_pool2d_options max_pool2d_defaults;
extern const ct_max_pool3d_options max_pool3d_defaults;
extern const ct_max_pool1d_with_indices_options max_pool1d_with_indices_defaults;
extern const ct_max_pool2d_with_indices_options max_pool2d_with_indices_defaults;
extern const ct_max_pool3d_with_indices_options max_pool3d_with_indices_defaults;
extern const ct_avg_pool1d_options avg_pool1d_defaults;
extern const ct_avg_pool2d_options avg_pool2d_defaults;
extern const ct_avg_pool3d_options avg_pool3d_defaults;
extern const ct_interpolate_options interpolate_defaults;
extern const ct_im2col_options im2col_defaults;
extern const ct_col2im_options col2im_defaults;
extern const ct_grid_sample_options grid_sample_defaults;
extern const ct_affine_grid_options affine_grid_defaults;
extern const ct_max_unpool1d_options max_unpool1d_defaults;
extern const ct_max_unpool2d_options max_unpool2d_defaults;
extern const ct_max_unpool3d_options max_unpool3d_defaults;
extern const ct_lp_pool1d_options lp_pool1d_defaults;
extern const ct_lp_pool2d_options lp_pool2d_defaults;
extern const ct_lp_pool3d_options lp_pool3d_defaults;
extern const ct_nms_options nms_defaults;
extern const ct_roi_align_options roi_align_defaults;
extern const ct_deform_conv2d_options deform_conv2d_defaults;
extern const ct_cross_entropy_options cross_entropy_defaults;
extern const ct_nll_loss_options nll_loss_defaults;
extern const ct_mse_loss_options mse_loss_defaults;
extern const ct_l1_loss_options l1_loss_defaults;
extern const ct_smooth_l1_loss_options smooth_l1_loss_defaults;
extern const ct_huber_loss_options huber_loss_defaults;
extern const ct_kl_div_options kl_div_defaults;
extern const ct_binary_cross_entropy_options binary_cross_entropy_defaults;
extern const ct_binary_cross_entropy_with_logits_options binary_cross_entropy_with_logits_defaults;
extern const ct_soft_margin_loss_options soft_margin_loss_defaults;
extern const ct_margin_ranking_loss_options margin_ranking_loss_defaults;
extern const ct_hinge_embedding_loss_options hinge_embedding_loss_defaults;
extern const ct_cosine_embedding_loss_options cosine_embedding_loss_defaults;
extern const ct_multi_margin_loss_options multi_margin_loss_defaults;
extern const ct_multilabel_margin_loss_options multilabel_margin_loss_defaults;
extern const ct_multilabel_soft_margin_loss_options multilabel_soft_margin_loss_defaults;
extern const ct_triplet_margin_loss_options triplet_margin_loss_defaults;
extern const ct_poisson_nll_loss_options poisson_nll_loss_defaults;
extern const ct_gaussian_nll_loss_options gaussian_nll_loss_defaults;
extern const ct_ctc_loss_options ctc_loss_defaults;
extern const ct_parameter_options parameter_defaults;
extern const ct_requires_grad_inplace_options requires_grad_inplace_defaults;
extern const ct_backward_options backward_defaults;
extern const ct_autograd_backward_options autograd_backward_defaults;
extern const ct_autograd_grad_options autograd_grad_defaults;
extern const ct_autograd_record_options autograd_record_defaults;
extern const ct_vjp_options vjp_defaults;
extern const ct_jvp_options jvp_defaults;
extern const ct_hvp_options hvp_defaults;
extern const ct_jacobian_options jacobian_defaults;
extern const ct_hessian_options hessian_defaults;
extern const ct_gradcheck_options gradcheck_defaults;
extern const ct_gradgradcheck_options gradgradcheck_defaults;
extern const ct_fft_fft_options fft_fft_defaults;
extern const ct_fft_ifft_options fft_ifft_defaults;
extern const ct_fft_rfft_options fft_rfft_defaults;
extern const ct_fft_irfft_options fft_irfft_defaults;
extern const ct_fft_fft2_options fft_fft2_defaults;
extern const ct_fft_ifft2_options fft_ifft2_defaults;
extern const ct_fft_rfft2_options fft_rfft2_defaults;
extern const ct_fft_irfft2_options fft_irfft2_defaults;
extern const ct_fft_fftn_options fft_fftn_defaults;
extern const ct_fft_ifftn_options fft_ifftn_defaults;
extern const ct_fft_rfftn_options fft_rfftn_defaults;
extern const ct_fft_irfftn_options fft_irfftn_defaults;
extern const ct_fft_fftshift_options fft_fftshift_defaults;
extern const ct_fft_ifftshift_options fft_ifftshift_defaults;
extern const ct_fft_fftfreq_options fft_fftfreq_defaults;
extern const ct_fft_rfftfreq_options fft_rfftfreq_defaults;
extern const ct_fft_hfft_options fft_hfft_defaults;
extern const ct_fft_ihfft_options fft_ihfft_defaults;
extern const ct_stft_options stft_defaults;
extern const ct_istft_options istft_defaults;
extern const ct_hann_window_options hann_window_defaults;
extern const ct_hamming_window_options hamming_window_defaults;
extern const ct_blackman_window_options blackman_window_defaults;
extern const ct_bartlett_window_options bartlett_window_defaults;
extern const ct_kaiser_window_options kaiser_window_defaults;
extern const ct_linalg_cholesky_options linalg_cholesky_defaults;
extern const ct_linalg_lu_options linalg_lu_defaults;
extern const ct_linalg_qr_options linalg_qr_defaults;
extern const ct_linalg_lu_factor_options linalg_lu_factor_defaults;
extern const ct_linalg_lu_solve_options linalg_lu_solve_defaults;
extern const ct_linalg_cholesky_ex_options linalg_cholesky_ex_defaults;
extern const ct_linalg_svd_options linalg_svd_defaults;
extern const ct_linalg_eigh_options linalg_eigh_defaults;
extern const ct_linalg_eigvalsh_options linalg_eigvalsh_defaults;
extern const ct_linalg_solve_options linalg_solve_defaults;
extern const ct_linalg_solve_triangular_options linalg_solve_triangular_defaults;
extern const ct_cholesky_solve_options cholesky_solve_defaults;
extern const ct_linalg_lstsq_options linalg_lstsq_defaults;
extern const ct_linalg_pinv_options linalg_pinv_defaults;
extern const ct_linalg_matrix_rank_options linalg_matrix_rank_defaults;
extern const ct_cholesky_inverse_options cholesky_inverse_defaults;
extern const ct_linalg_inv_ex_options linalg_inv_ex_defaults;
extern const ct_linalg_solve_ex_options linalg_solve_ex_defaults;
extern const ct_linalg_tensorinv_options linalg_tensorinv_defaults;
extern const ct_linalg_tensorsolve_options linalg_tensorsolve_defaults;
extern const ct_linalg_matrix_norm_options linalg_matrix_norm_defaults;
extern const ct_linalg_norm_options linalg_norm_defaults;
extern const ct_linalg_cond_options linalg_cond_defaults;
extern const ct_linalg_vander_options linalg_vander_defaults;
extern const ct_sparse_coo_tensor_options sparse_coo_tensor_defaults;
extern const ct_sparse_csr_tensor_options sparse_csr_tensor_defaults;
extern const ct_sparse_cg_options sparse_cg_defaults;
extern const ct_dict_update_options dict_update_defaults;
extern const ct_nn_module_options nn_module_defaults;
extern const ct_nn_function_options nn_function_defaults;
extern const ct_register_buffer_options register_buffer_defaults;
extern const ct_train_options train_defaults;
extern const ct_parameters_options parameters_defaults;
extern const ct_named_parameters_options named_parameters_defaults;
extern const ct_named_buffers_options named_buffers_defaults;
extern const ct_module_to_inplace_options module_to_inplace_defaults;
extern const ct_module_requires_grad_inplace_options module_requires_grad_inplace_defaults;
extern const ct_load_state_dict_options load_state_dict_defaults;
extern const ct_calculate_gain_options calculate_gain_defaults;
extern const ct_xavier_uniform_inplace_options xavier_uniform_inplace_defaults;
extern const ct_xavier_normal_inplace_options xavier_normal_inplace_defaults;
extern const ct_kaiming_uniform_inplace_options kaiming_uniform_inplace_defaults;
extern const ct_kaiming_normal_inplace_options kaiming_normal_inplace_defaults;
extern const ct_orthogonal_inplace_options orthogonal_inplace_defaults;
extern const ct_nn_linear_options nn_linear_defaults;
extern const ct_nn_embedding_options nn_embedding_defaults;
extern const ct_nn_conv1d_options nn_conv1d_defaults;
extern const ct_nn_conv2d_options nn_conv2d_defaults;
extern const ct_nn_conv3d_options nn_conv3d_defaults;
extern const ct_nn_conv_transpose1d_options nn_conv_transpose1d_defaults;
extern const ct_nn_conv_transpose2d_options nn_conv_transpose2d_defaults;
extern const ct_nn_conv_transpose3d_options nn_conv_transpose3d_defaults;
extern const ct_nn_max_pool1d_options nn_max_pool1d_defaults;
extern const ct_nn_max_pool2d_options nn_max_pool2d_defaults;
extern const ct_nn_max_pool3d_options nn_max_pool3d_defaults;
extern const ct_nn_avg_pool1d_options nn_avg_pool1d_defaults;
extern const ct_nn_avg_pool2d_options nn_avg_pool2d_defaults;
extern const ct_nn_avg_pool3d_options nn_avg_pool3d_defaults;
extern const ct_nn_upsample_options nn_upsample_defaults;
extern const ct_nn_batch_norm1d_options nn_batch_norm1d_defaults;
extern const ct_nn_batch_norm2d_options nn_batch_norm2d_defaults;
extern const ct_nn_batch_norm3d_options nn_batch_norm3d_defaults;
extern const ct_nn_layer_norm_options nn_layer_norm_defaults;
extern const ct_nn_group_norm_options nn_group_norm_defaults;
extern const ct_nn_rms_norm_options nn_rms_norm_defaults;
extern const ct_nn_dropout_options nn_dropout_defaults;
extern const ct_nn_dropout1d_options nn_dropout1d_defaults;
extern const ct_nn_dropout2d_options nn_dropout2d_defaults;
extern const ct_nn_dropout3d_options nn_dropout3d_defaults;
extern const ct_nn_flatten_options nn_flatten_defaults;
extern const ct_nn_relu_options nn_relu_defaults;
extern const ct_nn_relu6_options nn_relu6_defaults;
extern const ct_nn_silu_options nn_silu_defaults;
extern const ct_nn_selu_options nn_selu_defaults;
extern const ct_nn_mish_options nn_mish_defaults;
extern const ct_nn_hardsigmoid_options nn_hardsigmoid_defaults;
extern const ct_nn_hardswish_options nn_hardswish_defaults;
extern const ct_nn_leaky_relu_options nn_leaky_relu_defaults;
extern const ct_nn_elu_options nn_elu_defaults;
extern const ct_nn_hardtanh_options nn_hardtanh_defaults;
extern const ct_nn_gelu_options nn_gelu_defaults;
extern const ct_nn_softplus_options nn_softplus_defaults;
extern const ct_nn_glu_options nn_glu_defaults;
extern const ct_nn_prelu_options nn_prelu_defaults;
extern const ct_nn_instance_norm1d_options nn_instance_norm1d_defaults;
extern const ct_nn_instance_norm2d_options nn_instance_norm2d_defaults;
extern const ct_nn_instance_norm3d_options nn_instance_norm3d_defaults;
extern const ct_nn_constant_pad1d_options nn_constant_pad1d_defaults;
extern const ct_nn_constant_pad2d_options nn_constant_pad2d_defaults;
extern const ct_nn_constant_pad3d_options nn_constant_pad3d_defaults;
extern const ct_nn_celu_options nn_celu_defaults;
extern const ct_nn_softshrink_options nn_softshrink_defaults;
extern const ct_nn_hardshrink_options nn_hardshrink_defaults;
extern const ct_nn_local_response_norm_options nn_local_response_norm_defaults;
extern const ct_forward_attention_options forward_attention_defaults;
extern const ct_nn_multihead_attention_options nn_multihead_attention_defaults;
extern const ct_forward_encoder_options forward_encoder_defaults;
extern const ct_forward_decoder_options forward_decoder_defaults;
extern const ct_nn_transformer_encoder_layer_options nn_transformer_encoder_layer_defaults;
extern const ct_nn_transformer_decoder_layer_options nn_transformer_decoder_layer_defaults;
extern const ct_forward_recurrent_options forward_recurrent_defaults;
extern const ct_nn_lstm_options nn_lstm_defaults;
extern const ct_nn_gru_options nn_gru_defaults;
extern const ct_nn_rnn_options nn_rnn_defaults;
extern const ct_nn_rnn_cell_options nn_rnn_cell_defaults;
extern const ct_nn_lstm_cell_options nn_lstm_cell_defaults;
extern const ct_nn_gru_cell_options nn_gru_cell_defaults;
extern const ct_rotary_embedding_options rotary_embedding_defaults;
extern const ct_multi_head_attention_options multi_head_attention_defaults;
extern const ct_recurrence_options recurrence_defaults;
extern const ct_recurrence_step_options recurrence_step_defaults;
extern const ct_optim_sgd_options optim_sgd_defaults;
extern const ct_optim_adam_options optim_adam_defaults;
extern const ct_optim_adamw_options optim_adamw_defaults;
extern const ct_optim_rmsprop_options optim_rmsprop_defaults;
extern const ct_optim_adagrad_options optim_adagrad_defaults;
extern const ct_optim_adadelta_options optim_adadelta_defaults;
extern const ct_optim_adamax_options optim_adamax_defaults;
extern const ct_optim_nadam_options optim_nadam_defaults;
extern const ct_optim_radam_options optim_radam_defaults;
extern const ct_optim_rprop_options optim_rprop_defaults;
extern const ct_optim_asgd_options optim_asgd_defaults;
extern const ct_optim_adafactor_options optim_adafactor_defaults;
extern const ct_optim_muon_options optim_muon_defaults;
extern const ct_optim_lbfgs_step_options optim_lbfgs_step_defaults;
extern const ct_optim_zero_grad_options optim_zero_grad_defaults;
extern const ct_clip_grad_norm_inplace_options clip_grad_norm_inplace_defaults;
extern const ct_optim_add_param_group_options optim_add_param_group_defaults;
extern const ct_optim_parameters_options optim_parameters_defaults;
extern const ct_optim_get_options optim_get_defaults;
extern const ct_optim_set_options optim_set_defaults;
extern const ct_batches_options batches_defaults;
extern const ct_scheduler_step_lr_options scheduler_step_lr_defaults;
extern const ct_scheduler_exponential_lr_options scheduler_exponential_lr_defaults;
extern const ct_scheduler_cosine_annealing_lr_options scheduler_cosine_annealing_lr_defaults;
extern const ct_scheduler_linear_lr_options scheduler_linear_lr_defaults;
extern const ct_scheduler_multi_step_lr_options scheduler_multi_step_lr_defaults;
extern const ct_scheduler_constant_lr_options scheduler_constant_lr_defaults;
extern const ct_scheduler_polynomial_lr_options scheduler_polynomial_lr_defaults;
extern const ct_scheduler_cosine_annealing_warm_restarts_options
    scheduler_cosine_annealing_warm_restarts_defaults;
extern const ct_scheduler_one_cycle_lr_options scheduler_one_cycle_lr_defaults;
extern const ct_scheduler_cyclic_lr_options scheduler_cyclic_lr_defaults;
extern const ct_load_options load_defaults;
extern const ct_load_from_memory_options load_from_memory_defaults;
extern const ct_load_tensor_options load_tensor_defaults;
extern const ct_save_options save_defaults;
extern const ct_save_to_memory_options save_to_memory_defaults;
extern const ct_save_checkpoint_options save_checkpoint_defaults;
extern const ct_load_checkpoint_options load_checkpoint_defaults;
extern const ct_onnx_load_options onnx_load_defaults;
extern const ct_onnx_load_from_memory_options onnx_load_from_memory_defaults;
extern const ct_onnx_export_options onnx_export_defaults;
extern const ct_onnx_export_function_options onnx_export_function_defaults;
extern const ct_dist_all_reduce_inplace_options dist_all_reduce_inplace_defaults;
extern const ct_dist_broadcast_inplace_options dist_broadcast_inplace_defaults;
extern const ct_dist_reduce_scatter_options dist_reduce_scatter_defaults;
extern const ct_dist_data_parallel_options dist_data_parallel_defaults;
extern const ct_dist_average_gradients_options dist_average_gradients_defaults;

#endif
