/* Generated from the op table by `make generate`. Do not edit. */
#include "core/options.h"
#include "ops/elementwise/complex.h"
#include "ops/quantized/quantized.h"
#include "ops/sparse/sparse.h"
#include "ops/support/entry.h"

const ct_from_options from_defaults = {sizeof(ct_from_options), CT_NO_DTYPE, NULL, false};
const ct_wrap_options wrap_defaults = {sizeof(ct_wrap_options), {NULL, -1}, NULL, NULL};
const ct_empty_options empty_defaults = {sizeof(ct_empty_options), CT_NO_DTYPE, NULL, false};
const ct_zeros_options zeros_defaults = {sizeof(ct_zeros_options), CT_NO_DTYPE, NULL, false};
const ct_ones_options ones_defaults = {sizeof(ct_ones_options), CT_NO_DTYPE, NULL, false};
const ct_full_options full_defaults = {sizeof(ct_full_options), CT_NO_DTYPE, NULL, false};
const ct_empty_like_options empty_like_defaults = {sizeof(ct_empty_like_options), CT_NO_DTYPE, NULL, false};
const ct_zeros_like_options zeros_like_defaults = {sizeof(ct_zeros_like_options), CT_NO_DTYPE, NULL, false};
const ct_ones_like_options ones_like_defaults = {sizeof(ct_ones_like_options), CT_NO_DTYPE, NULL, false};
const ct_full_like_options full_like_defaults = {sizeof(ct_full_like_options), CT_NO_DTYPE, NULL, false};
const ct_new_empty_options new_empty_defaults = {sizeof(ct_new_empty_options), CT_NO_DTYPE, NULL, false};
const ct_new_zeros_options new_zeros_defaults = {sizeof(ct_new_zeros_options), CT_NO_DTYPE, NULL, false};
const ct_new_ones_options new_ones_defaults = {sizeof(ct_new_ones_options), CT_NO_DTYPE, NULL, false};
const ct_new_full_options new_full_defaults = {sizeof(ct_new_full_options), CT_NO_DTYPE, NULL, false};
const ct_arange_options arange_defaults = {sizeof(ct_arange_options), CT_NONE, CT_NO_DTYPE, NULL, false};
const ct_linspace_options linspace_defaults = {sizeof(ct_linspace_options), CT_NO_DTYPE, NULL, false};
const ct_eye_options eye_defaults = {sizeof(ct_eye_options), CT_NO_INT, CT_NO_DTYPE, NULL, false};
const ct_logspace_options logspace_defaults = {sizeof(ct_logspace_options), 10.0, CT_NO_DTYPE, NULL, false};
const ct_generator_new_options generator_new_defaults = {sizeof(ct_generator_new_options), NULL, 0};
const ct_rand_options rand_defaults = {sizeof(ct_rand_options), CT_NONE, CT_NO_DTYPE, NULL, false};
const ct_randn_options randn_defaults = {sizeof(ct_randn_options), CT_NONE, CT_NO_DTYPE, NULL, false};
const ct_randint_options randint_defaults = {sizeof(ct_randint_options), CT_NONE, CT_NO_DTYPE, NULL, false};
const ct_randperm_options randperm_defaults = {sizeof(ct_randperm_options), CT_NONE, CT_NO_DTYPE, NULL,
                                               false};
const ct_rand_like_options rand_like_defaults = {sizeof(ct_rand_like_options), CT_NONE, CT_NO_DTYPE, NULL,
                                                 false};
const ct_randn_like_options randn_like_defaults = {sizeof(ct_randn_like_options), CT_NONE, CT_NO_DTYPE, NULL,
                                                   false};
const ct_normal_options normal_defaults = {
    sizeof(ct_normal_options), {NULL, -1}, CT_NONE, CT_NO_DTYPE, NULL, false};
const ct_bernoulli_options bernoulli_defaults = {sizeof(ct_bernoulli_options), CT_NONE};
const ct_multinomial_options multinomial_defaults = {sizeof(ct_multinomial_options), false, CT_NONE};
const ct_uniform_inplace_options uniform_inplace_defaults = {sizeof(ct_uniform_inplace_options), 0.0, 1.0,
                                                             CT_NONE};
const ct_normal_inplace_options normal_inplace_defaults = {sizeof(ct_normal_inplace_options), 0.0, 1.0,
                                                           CT_NONE};
const ct_trunc_normal_inplace_options trunc_normal_inplace_defaults = {
    sizeof(ct_trunc_normal_inplace_options), 0.0, 1.0, -2.0, 2.0, CT_NONE};
const ct_bernoulli_inplace_options bernoulli_inplace_defaults = {sizeof(ct_bernoulli_inplace_options),
                                                                 CT_NONE, CT_NONE};
const ct_exponential_inplace_options exponential_inplace_defaults = {sizeof(ct_exponential_inplace_options),
                                                                     1.0, CT_NONE};
const ct_random_inplace_options random_inplace_defaults = {sizeof(ct_random_inplace_options), CT_NO_INT,
                                                           CT_NO_INT, CT_NONE};
const ct_log_normal_inplace_options log_normal_inplace_defaults = {sizeof(ct_log_normal_inplace_options), 1.0,
                                                                   2.0, CT_NONE};
const ct_cauchy_inplace_options cauchy_inplace_defaults = {sizeof(ct_cauchy_inplace_options), 0.0, 1.0,
                                                           CT_NONE};
const ct_geometric_inplace_options geometric_inplace_defaults = {sizeof(ct_geometric_inplace_options),
                                                                 CT_NONE};
const ct_dropout_options dropout_defaults = {sizeof(ct_dropout_options), 0.5, true, CT_NONE};
const ct_dropout1d_options dropout1d_defaults = {sizeof(ct_dropout1d_options), 0.5, true};
const ct_dropout2d_options dropout2d_defaults = {sizeof(ct_dropout2d_options), 0.5, true};
const ct_dropout3d_options dropout3d_defaults = {sizeof(ct_dropout3d_options), 0.5, true};
const ct_alpha_dropout_options alpha_dropout_defaults = {sizeof(ct_alpha_dropout_options), 0.5, false};
const ct_poisson_options poisson_defaults = {sizeof(ct_poisson_options), CT_NONE};
const ct_binomial_options binomial_defaults = {sizeof(ct_binomial_options), CT_NONE};
const ct_rand_gamma_options rand_gamma_defaults = {sizeof(ct_rand_gamma_options), CT_NONE, CT_NONE};
const ct_rand_beta_options rand_beta_defaults = {sizeof(ct_rand_beta_options), CT_NONE};
const ct_multivariate_normal_options multivariate_normal_defaults = {
    sizeof(ct_multivariate_normal_options), CT_NONE, CT_NONE, {NULL, -1}, CT_NONE};
const ct_to_options to_defaults = {sizeof(ct_to_options), NULL, CT_NO_DTYPE, false, false};
const ct_to_inplace_options to_inplace_defaults = {sizeof(ct_to_inplace_options), NULL, CT_NO_DTYPE, false};
const ct_copy_inplace_options copy_inplace_defaults = {sizeof(ct_copy_inplace_options), false};
const ct_flatten_options flatten_defaults = {sizeof(ct_flatten_options), 0, -1};
const ct_squeeze_options squeeze_defaults = {sizeof(ct_squeeze_options), {NULL, -1}};
const ct_meshgrid_options meshgrid_defaults = {sizeof(ct_meshgrid_options), "ij"};
const ct_squeeze_inplace_options squeeze_inplace_defaults = {sizeof(ct_squeeze_inplace_options), {NULL, -1}};
const ct_diagonal_options diagonal_defaults = {sizeof(ct_diagonal_options), 0, 0, 1};
const ct_split_options split_defaults = {sizeof(ct_split_options), 0};
const ct_split_with_sizes_options split_with_sizes_defaults = {sizeof(ct_split_with_sizes_options), 0};
const ct_chunk_options chunk_defaults = {sizeof(ct_chunk_options), 0};
const ct_tensor_split_options tensor_split_defaults = {sizeof(ct_tensor_split_options), 0};
const ct_unbind_options unbind_defaults = {sizeof(ct_unbind_options), 0};
const ct_as_strided_options as_strided_defaults = {sizeof(ct_as_strided_options), CT_NO_INT};
const ct_tensor_split_indices_options tensor_split_indices_defaults = {
    sizeof(ct_tensor_split_indices_options), 0};
const ct_combinations_options combinations_defaults = {sizeof(ct_combinations_options), 2, false};
const ct_diagonal_scatter_options diagonal_scatter_defaults = {sizeof(ct_diagonal_scatter_options), 0, 0, 1};
const ct_slice_scatter_options slice_scatter_defaults = {sizeof(ct_slice_scatter_options), 0, CT_NO_INT,
                                                         CT_NO_INT, 1};
const ct_cat_options cat_defaults = {sizeof(ct_cat_options), 0};
const ct_stack_options stack_defaults = {sizeof(ct_stack_options), 0};
const ct_repeat_interleave_options repeat_interleave_defaults = {sizeof(ct_repeat_interleave_options),
                                                                 CT_NO_INT, CT_NO_INT};
const ct_roll_options roll_defaults = {sizeof(ct_roll_options), {NULL, -1}};
const ct_rot90_options rot90_defaults = {sizeof(ct_rot90_options), 1, {(const int64_t[]){0, 1}, 2}};
const ct_pad_options pad_defaults = {sizeof(ct_pad_options), "constant", CT_NONE};
const ct_diag_options diag_defaults = {sizeof(ct_diag_options), 0};
const ct_tril_options tril_defaults = {sizeof(ct_tril_options), 0};
const ct_triu_options triu_defaults = {sizeof(ct_triu_options), 0};
const ct_diag_embed_options diag_embed_defaults = {sizeof(ct_diag_embed_options), 0, -2, -1};
const ct_tril_indices_options tril_indices_defaults = {sizeof(ct_tril_indices_options), 0, CT_NO_DTYPE, NULL};
const ct_triu_indices_options triu_indices_defaults = {sizeof(ct_triu_indices_options), 0, CT_NO_DTYPE, NULL};
const ct_index_put_options index_put_defaults = {sizeof(ct_index_put_options), false};
const ct_index_add_options index_add_defaults = {sizeof(ct_index_add_options), CT_NONE};
const ct_put_options put_defaults = {sizeof(ct_put_options), false};
const ct_index_reduce_options index_reduce_defaults = {sizeof(ct_index_reduce_options), true};
const ct_scatter_reduce_options scatter_reduce_defaults = {sizeof(ct_scatter_reduce_options), true};
const ct_take_along_dim_options take_along_dim_defaults = {sizeof(ct_take_along_dim_options), CT_NO_INT};
const ct_embedding_options embedding_defaults = {
    sizeof(ct_embedding_options), CT_NO_INT, NAN, 2.0, false, false};
const ct_one_hot_options one_hot_defaults = {sizeof(ct_one_hot_options), -1};
const ct_embedding_bag_options embedding_bag_defaults = {
    sizeof(ct_embedding_bag_options), CT_NONE, NAN, 2.0, false, "mean", false, CT_NONE, false, CT_NO_INT};
const ct_add_options add_defaults = {sizeof(ct_add_options), CT_NONE};
const ct_sub_options sub_defaults = {sizeof(ct_sub_options), CT_NONE};
const ct_div_options div_defaults = {sizeof(ct_div_options), NULL};
const ct_clamp_options clamp_defaults = {sizeof(ct_clamp_options), CT_NONE, CT_NONE};
const ct_round_options round_defaults = {sizeof(ct_round_options), 0};
const ct_addcmul_options addcmul_defaults = {sizeof(ct_addcmul_options), CT_NONE};
const ct_addcdiv_options addcdiv_defaults = {sizeof(ct_addcdiv_options), CT_NONE};
const ct_nan_to_num_options nan_to_num_defaults = {sizeof(ct_nan_to_num_options), 0.0, NAN, NAN};
const ct_logit_options logit_defaults = {sizeof(ct_logit_options), NAN};
const ct_isclose_options isclose_defaults = {sizeof(ct_isclose_options), 1e-05, 1e-08, false};
const ct_allclose_options allclose_defaults = {sizeof(ct_allclose_options), 1e-05, 1e-08, false};
const ct_sum_options sum_defaults = {sizeof(ct_sum_options), {NULL, -1}, false, CT_NO_DTYPE};
const ct_mean_options mean_defaults = {sizeof(ct_mean_options), {NULL, -1}, false, CT_NO_DTYPE};
const ct_prod_options prod_defaults = {sizeof(ct_prod_options), {NULL, -1}, false, CT_NO_DTYPE};
const ct_amax_options amax_defaults = {sizeof(ct_amax_options), {NULL, -1}, false};
const ct_amin_options amin_defaults = {sizeof(ct_amin_options), {NULL, -1}, false};
const ct_all_options all_defaults = {sizeof(ct_all_options), {NULL, -1}, false};
const ct_any_options any_defaults = {sizeof(ct_any_options), {NULL, -1}, false};
const ct_nansum_options nansum_defaults = {sizeof(ct_nansum_options), {NULL, -1}, false, CT_NO_DTYPE};
const ct_nanmean_options nanmean_defaults = {sizeof(ct_nanmean_options), {NULL, -1}, false, CT_NO_DTYPE};
const ct_count_nonzero_options count_nonzero_defaults = {sizeof(ct_count_nonzero_options), {NULL, -1}};
const ct_logsumexp_options logsumexp_defaults = {sizeof(ct_logsumexp_options), false};
const ct_aminmax_options aminmax_defaults = {sizeof(ct_aminmax_options), CT_NO_INT, false};
const ct_var_options var_defaults = {sizeof(ct_var_options), {NULL, -1}, 1.0, false};
const ct_std_options std_defaults = {sizeof(ct_std_options), {NULL, -1}, 1.0, false};
const ct_var_mean_options var_mean_defaults = {sizeof(ct_var_mean_options), {NULL, -1}, 1.0, false};
const ct_linalg_vector_norm_options linalg_vector_norm_defaults = {
    sizeof(ct_linalg_vector_norm_options), 2.0, {NULL, -1}, false, CT_NO_DTYPE};
const ct_cumsum_options cumsum_defaults = {sizeof(ct_cumsum_options), CT_NO_DTYPE};
const ct_cumprod_options cumprod_defaults = {sizeof(ct_cumprod_options), CT_NO_DTYPE};
const ct_diff_options diff_defaults = {sizeof(ct_diff_options), 1, -1, CT_NONE, CT_NONE};
const ct_argmax_options argmax_defaults = {sizeof(ct_argmax_options), CT_NO_INT, false};
const ct_argmin_options argmin_defaults = {sizeof(ct_argmin_options), CT_NO_INT, false};
const ct_max_options max_defaults = {sizeof(ct_max_options), false};
const ct_min_options min_defaults = {sizeof(ct_min_options), false};
const ct_sort_options sort_defaults = {sizeof(ct_sort_options), -1, false, false};
const ct_argsort_options argsort_defaults = {sizeof(ct_argsort_options), -1, false, false};
const ct_topk_options topk_defaults = {sizeof(ct_topk_options), -1, true, true};
const ct_kthvalue_options kthvalue_defaults = {sizeof(ct_kthvalue_options), -1, false};
const ct_median_options median_defaults = {sizeof(ct_median_options), false};
const ct_searchsorted_options searchsorted_defaults = {sizeof(ct_searchsorted_options), false, false, NULL,
                                                       CT_NONE};
const ct_isin_options isin_defaults = {sizeof(ct_isin_options), false, false};
const ct_unique_options unique_defaults = {sizeof(ct_unique_options), true, false, false, CT_NO_INT};
const ct_bincount_options bincount_defaults = {sizeof(ct_bincount_options), CT_NONE, 0};
const ct_unique_consecutive_options unique_consecutive_defaults = {sizeof(ct_unique_consecutive_options),
                                                                   false, false, CT_NO_INT};
const ct_quantile_options quantile_defaults = {sizeof(ct_quantile_options), CT_NO_INT, false, "linear"};
const ct_nanmedian_options nanmedian_defaults = {sizeof(ct_nanmedian_options), false};
const ct_nanquantile_options nanquantile_defaults = {sizeof(ct_nanquantile_options), CT_NO_INT, false,
                                                     "linear"};
const ct_mode_options mode_defaults = {sizeof(ct_mode_options), -1, false};
const ct_cov_options cov_defaults = {sizeof(ct_cov_options), 1, CT_NONE, CT_NONE};
const ct_std_mean_options std_mean_defaults = {sizeof(ct_std_mean_options), {NULL, -1}, 1.0, false};
const ct_histc_options histc_defaults = {sizeof(ct_histc_options), 100, 0.0, 0.0};
const ct_histogram_options histogram_defaults = {
    sizeof(ct_histogram_options), 100, {NULL, -1}, CT_NONE, false, CT_NONE};
const ct_cdist_options cdist_defaults = {sizeof(ct_cdist_options), 2.0,
                                         "use_mm_for_euclid_dist_if_necessary"};
const ct_dist_options dist_defaults = {sizeof(ct_dist_options), 2.0};
const ct_pairwise_distance_options pairwise_distance_defaults = {sizeof(ct_pairwise_distance_options), 2.0,
                                                                 1e-06, false};
const ct_pdist_options pdist_defaults = {sizeof(ct_pdist_options), 2.0};
const ct_trapezoid_options trapezoid_defaults = {sizeof(ct_trapezoid_options), CT_NONE, CT_NONE, -1};
const ct_gradient_options gradient_defaults = {sizeof(ct_gradient_options), CT_NONE, 1};
const ct_cumulative_trapezoid_options cumulative_trapezoid_defaults = {
    sizeof(ct_cumulative_trapezoid_options), CT_NONE, CT_NONE, -1};
const ct_linear_options linear_defaults = {sizeof(ct_linear_options), CT_NONE};
const ct_addmm_options addmm_defaults = {sizeof(ct_addmm_options), CT_NONE, CT_NONE};
const ct_baddbmm_options baddbmm_defaults = {sizeof(ct_baddbmm_options), CT_NONE, CT_NONE};
const ct_bilinear_options bilinear_defaults = {sizeof(ct_bilinear_options), CT_NONE};
const ct_cross_options cross_defaults = {sizeof(ct_cross_options), CT_NO_INT};
const ct_addmv_options addmv_defaults = {sizeof(ct_addmv_options), CT_NONE, CT_NONE};
const ct_addbmm_options addbmm_defaults = {sizeof(ct_addbmm_options), CT_NONE, CT_NONE};
const ct_addr_options addr_defaults = {sizeof(ct_addr_options), CT_NONE, CT_NONE};
const ct_linalg_vecdot_options linalg_vecdot_defaults = {sizeof(ct_linalg_vecdot_options), -1};
const ct_gelu_options gelu_defaults = {sizeof(ct_gelu_options), "none"};
const ct_softmax_options softmax_defaults = {sizeof(ct_softmax_options), CT_NO_DTYPE};
const ct_log_softmax_options log_softmax_defaults = {sizeof(ct_log_softmax_options), CT_NO_DTYPE};
const ct_leaky_relu_options leaky_relu_defaults = {sizeof(ct_leaky_relu_options), 0.01};
const ct_elu_options elu_defaults = {sizeof(ct_elu_options), 1.0};
const ct_softplus_options softplus_defaults = {sizeof(ct_softplus_options), 1.0, 20.0};
const ct_hardtanh_options hardtanh_defaults = {sizeof(ct_hardtanh_options), -1.0, 1.0};
const ct_glu_options glu_defaults = {sizeof(ct_glu_options), -1};
const ct_celu_options celu_defaults = {sizeof(ct_celu_options), 1.0};
const ct_softshrink_options softshrink_defaults = {sizeof(ct_softshrink_options), 0.5};
const ct_hardshrink_options hardshrink_defaults = {sizeof(ct_hardshrink_options), 0.5};
const ct_softmin_options softmin_defaults = {sizeof(ct_softmin_options), CT_NO_DTYPE};
const ct_rrelu_options rrelu_defaults = {sizeof(ct_rrelu_options), 0.125, 0.3333333333333333, false};
const ct_gumbel_softmax_options gumbel_softmax_defaults = {sizeof(ct_gumbel_softmax_options), 1.0, false, -1};
const ct_layer_norm_options layer_norm_defaults = {sizeof(ct_layer_norm_options), CT_NONE, CT_NONE, 1e-05};
const ct_rms_norm_options rms_norm_defaults = {sizeof(ct_rms_norm_options), CT_NONE, NAN};
const ct_group_norm_options group_norm_defaults = {sizeof(ct_group_norm_options), CT_NONE, CT_NONE, 1e-05};
const ct_batch_norm_options batch_norm_defaults = {
    sizeof(ct_batch_norm_options), CT_NONE, CT_NONE, false, 0.1, 1e-05};
const ct_instance_norm_options instance_norm_defaults = {
    sizeof(ct_instance_norm_options), CT_NONE, CT_NONE, CT_NONE, CT_NONE, true, 0.1, 1e-05};
const ct_normalize_options normalize_defaults = {
    sizeof(ct_normalize_options), 2.0, {(const int64_t[]){1}, 1}, 1e-12};
const ct_cosine_similarity_options cosine_similarity_defaults = {sizeof(ct_cosine_similarity_options), 1,
                                                                 1e-08};
const ct_scaled_dot_product_attention_options scaled_dot_product_attention_defaults = {
    sizeof(ct_scaled_dot_product_attention_options), CT_NONE, 0.0, false, NAN, false, false, CT_NO_INT};
const ct_cached_attention_options cached_attention_defaults = {sizeof(ct_cached_attention_options), CT_NO_INT,
                                                               NAN};
const ct_local_response_norm_options local_response_norm_defaults = {sizeof(ct_local_response_norm_options),
                                                                     0.0001, 0.75, 1.0};
const ct_conv1d_options conv1d_defaults = {sizeof(ct_conv1d_options), CT_NONE,
                                           {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
                                           {(const int64_t[]){1}, 1}, 1};
const ct_conv2d_options conv2d_defaults = {sizeof(ct_conv2d_options), CT_NONE,
                                           {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
                                           {(const int64_t[]){1}, 1}, 1};
const ct_conv3d_options conv3d_defaults = {sizeof(ct_conv3d_options), CT_NONE,
                                           {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
                                           {(const int64_t[]){1}, 1}, 1};
const ct_conv_transpose1d_options conv_transpose1d_defaults = {
    sizeof(ct_conv_transpose1d_options), CT_NONE, {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
    {(const int64_t[]){0}, 1},           1,       {(const int64_t[]){1}, 1}};
const ct_conv_transpose2d_options conv_transpose2d_defaults = {
    sizeof(ct_conv_transpose2d_options), CT_NONE, {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
    {(const int64_t[]){0}, 1},           1,       {(const int64_t[]){1}, 1}};
const ct_conv_transpose3d_options conv_transpose3d_defaults = {
    sizeof(ct_conv_transpose3d_options), CT_NONE, {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
    {(const int64_t[]){0}, 1},           1,       {(const int64_t[]){1}, 1}};
const ct_max_pool1d_options max_pool1d_defaults = {
    sizeof(ct_max_pool1d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, {(const int64_t[]){1}, 1}, false};
const ct_max_pool2d_options max_pool2d_defaults = {
    sizeof(ct_max_pool2d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, {(const int64_t[]){1}, 1}, false};
const ct_max_pool3d_options max_pool3d_defaults = {
    sizeof(ct_max_pool3d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, {(const int64_t[]){1}, 1}, false};
const ct_max_pool1d_with_indices_options max_pool1d_with_indices_defaults = {
    sizeof(ct_max_pool1d_with_indices_options),
    {NULL, -1},
    {(const int64_t[]){0}, 1},
    {(const int64_t[]){1}, 1},
    false};
const ct_max_pool2d_with_indices_options max_pool2d_with_indices_defaults = {
    sizeof(ct_max_pool2d_with_indices_options),
    {NULL, -1},
    {(const int64_t[]){0}, 1},
    {(const int64_t[]){1}, 1},
    false};
const ct_max_pool3d_with_indices_options max_pool3d_with_indices_defaults = {
    sizeof(ct_max_pool3d_with_indices_options),
    {NULL, -1},
    {(const int64_t[]){0}, 1},
    {(const int64_t[]){1}, 1},
    false};
const ct_avg_pool1d_options avg_pool1d_defaults = {
    sizeof(ct_avg_pool1d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, false, true, CT_NO_INT};
const ct_avg_pool2d_options avg_pool2d_defaults = {
    sizeof(ct_avg_pool2d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, false, true, CT_NO_INT};
const ct_avg_pool3d_options avg_pool3d_defaults = {
    sizeof(ct_avg_pool3d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, false, true, CT_NO_INT};
const ct_interpolate_options interpolate_defaults = {
    sizeof(ct_interpolate_options), {NULL, -1}, {NULL, -1}, "nearest", CT_NO_INT, false, false};
const ct_im2col_options im2col_defaults = {sizeof(ct_im2col_options),
                                           {(const int64_t[]){1}, 1},
                                           {(const int64_t[]){0}, 1},
                                           {(const int64_t[]){1}, 1}};
const ct_col2im_options col2im_defaults = {sizeof(ct_col2im_options),
                                           {(const int64_t[]){1}, 1},
                                           {(const int64_t[]){0}, 1},
                                           {(const int64_t[]){1}, 1}};
const ct_grid_sample_options grid_sample_defaults = {sizeof(ct_grid_sample_options), "bilinear", "zeros",
                                                     false};
const ct_affine_grid_options affine_grid_defaults = {sizeof(ct_affine_grid_options), false};
const ct_max_unpool1d_options max_unpool1d_defaults = {
    sizeof(ct_max_unpool1d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, {NULL, -1}};
const ct_max_unpool2d_options max_unpool2d_defaults = {
    sizeof(ct_max_unpool2d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, {NULL, -1}};
const ct_max_unpool3d_options max_unpool3d_defaults = {
    sizeof(ct_max_unpool3d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, {NULL, -1}};
const ct_lp_pool1d_options lp_pool1d_defaults = {sizeof(ct_lp_pool1d_options), {NULL, -1}, false};
const ct_lp_pool2d_options lp_pool2d_defaults = {sizeof(ct_lp_pool2d_options), {NULL, -1}, false};
const ct_lp_pool3d_options lp_pool3d_defaults = {sizeof(ct_lp_pool3d_options), {NULL, -1}, false};
const ct_nms_options nms_defaults = {sizeof(ct_nms_options), CT_NO_INT};
const ct_roi_align_options roi_align_defaults = {sizeof(ct_roi_align_options), 1.0, -1, false, "avg"};
const ct_deform_conv2d_options deform_conv2d_defaults = {
    sizeof(ct_deform_conv2d_options), CT_NONE, {(const int64_t[]){1}, 1}, {(const int64_t[]){0}, 1},
    {(const int64_t[]){1}, 1},        CT_NONE};
const ct_cross_entropy_options cross_entropy_defaults = {sizeof(ct_cross_entropy_options), CT_NONE, -100,
                                                         "mean", 0.0};
const ct_nll_loss_options nll_loss_defaults = {sizeof(ct_nll_loss_options), CT_NONE, -100, "mean"};
const ct_mse_loss_options mse_loss_defaults = {sizeof(ct_mse_loss_options), "mean", CT_NONE};
const ct_l1_loss_options l1_loss_defaults = {sizeof(ct_l1_loss_options), "mean", CT_NONE};
const ct_smooth_l1_loss_options smooth_l1_loss_defaults = {sizeof(ct_smooth_l1_loss_options), "mean", 1.0};
const ct_huber_loss_options huber_loss_defaults = {sizeof(ct_huber_loss_options), "mean", 1.0, CT_NONE};
const ct_kl_div_options kl_div_defaults = {sizeof(ct_kl_div_options), "mean", false};
const ct_binary_cross_entropy_options binary_cross_entropy_defaults = {
    sizeof(ct_binary_cross_entropy_options), CT_NONE, "mean"};
const ct_binary_cross_entropy_with_logits_options binary_cross_entropy_with_logits_defaults = {
    sizeof(ct_binary_cross_entropy_with_logits_options), CT_NONE, "mean", CT_NONE};
const ct_soft_margin_loss_options soft_margin_loss_defaults = {sizeof(ct_soft_margin_loss_options), "mean"};
const ct_margin_ranking_loss_options margin_ranking_loss_defaults = {sizeof(ct_margin_ranking_loss_options),
                                                                     0.0, "mean"};
const ct_hinge_embedding_loss_options hinge_embedding_loss_defaults = {
    sizeof(ct_hinge_embedding_loss_options), 1.0, "mean"};
const ct_cosine_embedding_loss_options cosine_embedding_loss_defaults = {
    sizeof(ct_cosine_embedding_loss_options), 0.0, "mean"};
const ct_multi_margin_loss_options multi_margin_loss_defaults = {sizeof(ct_multi_margin_loss_options), 1, 1.0,
                                                                 CT_NONE, "mean"};
const ct_multilabel_margin_loss_options multilabel_margin_loss_defaults = {
    sizeof(ct_multilabel_margin_loss_options), "mean"};
const ct_multilabel_soft_margin_loss_options multilabel_soft_margin_loss_defaults = {
    sizeof(ct_multilabel_soft_margin_loss_options), CT_NONE, "mean"};
const ct_triplet_margin_loss_options triplet_margin_loss_defaults = {
    sizeof(ct_triplet_margin_loss_options), 1.0, 2.0, 1e-06, false, "mean"};
const ct_poisson_nll_loss_options poisson_nll_loss_defaults = {sizeof(ct_poisson_nll_loss_options), true,
                                                               false, 1e-08, "mean"};
const ct_gaussian_nll_loss_options gaussian_nll_loss_defaults = {sizeof(ct_gaussian_nll_loss_options), false,
                                                                 1e-06, "mean"};
const ct_ctc_loss_options ctc_loss_defaults = {sizeof(ct_ctc_loss_options), 0, "mean", false};
const ct_parameter_options parameter_defaults = {sizeof(ct_parameter_options), true};
const ct_requires_grad_inplace_options requires_grad_inplace_defaults = {
    sizeof(ct_requires_grad_inplace_options), true};
const ct_backward_options backward_defaults = {sizeof(ct_backward_options), CT_NONE, false, CT_NONE};
const ct_autograd_backward_options autograd_backward_defaults = {sizeof(ct_autograd_backward_options),
                                                                 CT_NONE, false, CT_NONE};
const ct_autograd_grad_options autograd_grad_defaults = {
    sizeof(ct_autograd_grad_options), CT_NONE, CT_NO_INT, false, false, false};
const ct_autograd_record_options autograd_record_defaults = {sizeof(ct_autograd_record_options), CT_NONE,
                                                             "function"};
const ct_vjp_options vjp_defaults = {sizeof(ct_vjp_options), CT_NONE, false};
const ct_jvp_options jvp_defaults = {sizeof(ct_jvp_options), CT_NONE, false};
const ct_hvp_options hvp_defaults = {sizeof(ct_hvp_options), CT_NONE, false};
const ct_jacobian_options jacobian_defaults = {sizeof(ct_jacobian_options), false};
const ct_hessian_options hessian_defaults = {sizeof(ct_hessian_options), false};
const ct_gradcheck_options gradcheck_defaults = {sizeof(ct_gradcheck_options), 1e-06, 1e-05, 0.001};
const ct_gradgradcheck_options gradgradcheck_defaults = {sizeof(ct_gradgradcheck_options), 1e-06, 1e-05,
                                                         0.001};
const ct_fft_fft_options fft_fft_defaults = {sizeof(ct_fft_fft_options), CT_NO_INT, -1, NULL};
const ct_fft_ifft_options fft_ifft_defaults = {sizeof(ct_fft_ifft_options), CT_NO_INT, -1, NULL};
const ct_fft_rfft_options fft_rfft_defaults = {sizeof(ct_fft_rfft_options), CT_NO_INT, -1, NULL};
const ct_fft_irfft_options fft_irfft_defaults = {sizeof(ct_fft_irfft_options), CT_NO_INT, -1, NULL};
const ct_fft_fft2_options fft_fft2_defaults = {
    sizeof(ct_fft_fft2_options), {NULL, -1}, {(const int64_t[]){-2, -1}, 2}, NULL};
const ct_fft_ifft2_options fft_ifft2_defaults = {
    sizeof(ct_fft_ifft2_options), {NULL, -1}, {(const int64_t[]){-2, -1}, 2}, NULL};
const ct_fft_rfft2_options fft_rfft2_defaults = {
    sizeof(ct_fft_rfft2_options), {NULL, -1}, {(const int64_t[]){-2, -1}, 2}, NULL};
const ct_fft_irfft2_options fft_irfft2_defaults = {
    sizeof(ct_fft_irfft2_options), {NULL, -1}, {(const int64_t[]){-2, -1}, 2}, NULL};
const ct_fft_fftn_options fft_fftn_defaults = {sizeof(ct_fft_fftn_options), {NULL, -1}, {NULL, -1}, NULL};
const ct_fft_ifftn_options fft_ifftn_defaults = {sizeof(ct_fft_ifftn_options), {NULL, -1}, {NULL, -1}, NULL};
const ct_fft_rfftn_options fft_rfftn_defaults = {sizeof(ct_fft_rfftn_options), {NULL, -1}, {NULL, -1}, NULL};
const ct_fft_irfftn_options fft_irfftn_defaults = {
    sizeof(ct_fft_irfftn_options), {NULL, -1}, {NULL, -1}, NULL};
const ct_fft_fftshift_options fft_fftshift_defaults = {sizeof(ct_fft_fftshift_options), {NULL, -1}};
const ct_fft_ifftshift_options fft_ifftshift_defaults = {sizeof(ct_fft_ifftshift_options), {NULL, -1}};
const ct_fft_fftfreq_options fft_fftfreq_defaults = {sizeof(ct_fft_fftfreq_options), 1.0, CT_NO_DTYPE, NULL,
                                                     false};
const ct_fft_rfftfreq_options fft_rfftfreq_defaults = {sizeof(ct_fft_rfftfreq_options), 1.0, CT_NO_DTYPE,
                                                       NULL, false};
const ct_fft_hfft_options fft_hfft_defaults = {sizeof(ct_fft_hfft_options), CT_NO_INT, -1, NULL};
const ct_fft_ihfft_options fft_ihfft_defaults = {sizeof(ct_fft_ihfft_options), CT_NO_INT, -1, NULL};
const ct_stft_options stft_defaults = {
    sizeof(ct_stft_options), CT_NO_INT, CT_NO_INT, CT_NONE, true, "reflect", false, CT_NO_INT, CT_NO_INT};
const ct_istft_options istft_defaults = {
    sizeof(ct_istft_options), CT_NO_INT, CT_NO_INT, CT_NONE, true, false, CT_NO_INT, CT_NO_INT, false};
const ct_hann_window_options hann_window_defaults = {sizeof(ct_hann_window_options), true, CT_NO_DTYPE, NULL,
                                                     false};
const ct_hamming_window_options hamming_window_defaults = {sizeof(ct_hamming_window_options), true,
                                                           CT_NO_DTYPE, NULL, false};
const ct_blackman_window_options blackman_window_defaults = {sizeof(ct_blackman_window_options), true,
                                                             CT_NO_DTYPE, NULL, false};
const ct_bartlett_window_options bartlett_window_defaults = {sizeof(ct_bartlett_window_options), true,
                                                             CT_NO_DTYPE, NULL, false};
const ct_kaiser_window_options kaiser_window_defaults = {
    sizeof(ct_kaiser_window_options), true, 12.0, CT_NO_DTYPE, NULL, false};
const ct_linalg_cholesky_options linalg_cholesky_defaults = {sizeof(ct_linalg_cholesky_options), false};
const ct_linalg_lu_options linalg_lu_defaults = {sizeof(ct_linalg_lu_options), true};
const ct_linalg_qr_options linalg_qr_defaults = {sizeof(ct_linalg_qr_options), "reduced"};
const ct_linalg_lu_factor_options linalg_lu_factor_defaults = {sizeof(ct_linalg_lu_factor_options), true};
const ct_linalg_lu_solve_options linalg_lu_solve_defaults = {sizeof(ct_linalg_lu_solve_options), true, false};
const ct_linalg_cholesky_ex_options linalg_cholesky_ex_defaults = {sizeof(ct_linalg_cholesky_ex_options),
                                                                   false, false};
const ct_linalg_svd_options linalg_svd_defaults = {sizeof(ct_linalg_svd_options), true};
const ct_linalg_eigh_options linalg_eigh_defaults = {sizeof(ct_linalg_eigh_options), "L"};
const ct_linalg_eigvalsh_options linalg_eigvalsh_defaults = {sizeof(ct_linalg_eigvalsh_options), "L"};
const ct_linalg_solve_options linalg_solve_defaults = {sizeof(ct_linalg_solve_options), true};
const ct_linalg_solve_triangular_options linalg_solve_triangular_defaults = {
    sizeof(ct_linalg_solve_triangular_options), true, false};
const ct_cholesky_solve_options cholesky_solve_defaults = {sizeof(ct_cholesky_solve_options), false};
const ct_linalg_lstsq_options linalg_lstsq_defaults = {sizeof(ct_linalg_lstsq_options), NAN, NULL};
const ct_linalg_pinv_options linalg_pinv_defaults = {sizeof(ct_linalg_pinv_options), CT_NONE, CT_NONE, false};
const ct_linalg_matrix_rank_options linalg_matrix_rank_defaults = {sizeof(ct_linalg_matrix_rank_options),
                                                                   CT_NONE, CT_NONE, false};
const ct_cholesky_inverse_options cholesky_inverse_defaults = {sizeof(ct_cholesky_inverse_options), false};
const ct_linalg_inv_ex_options linalg_inv_ex_defaults = {sizeof(ct_linalg_inv_ex_options), false};
const ct_linalg_solve_ex_options linalg_solve_ex_defaults = {sizeof(ct_linalg_solve_ex_options), true, false};
const ct_linalg_tensorinv_options linalg_tensorinv_defaults = {sizeof(ct_linalg_tensorinv_options), 2};
const ct_linalg_tensorsolve_options linalg_tensorsolve_defaults = {sizeof(ct_linalg_tensorsolve_options),
                                                                   {NULL, -1}};
const ct_linalg_matrix_norm_options linalg_matrix_norm_defaults = {
    sizeof(ct_linalg_matrix_norm_options), NAN, {(const int64_t[]){-2, -1}, 2}, false, CT_NO_DTYPE, NULL};
const ct_linalg_norm_options linalg_norm_defaults = {
    sizeof(ct_linalg_norm_options), NAN, {NULL, -1}, false, CT_NO_DTYPE, NULL};
const ct_linalg_cond_options linalg_cond_defaults = {sizeof(ct_linalg_cond_options), NAN, NULL};
const ct_linalg_vander_options linalg_vander_defaults = {sizeof(ct_linalg_vander_options), CT_NO_INT};
const ct_sparse_coo_tensor_options sparse_coo_tensor_defaults = {
    sizeof(ct_sparse_coo_tensor_options), {NULL, -1}, CT_NO_DTYPE, NULL, false};
const ct_sparse_csr_tensor_options sparse_csr_tensor_defaults = {
    sizeof(ct_sparse_csr_tensor_options), {NULL, -1}, CT_NO_DTYPE, NULL, false};
const ct_sparse_cg_options sparse_cg_defaults = {sizeof(ct_sparse_cg_options), CT_NONE, 1e-05, 0.0,
                                                 CT_NO_INT};
const ct_dict_update_options dict_update_defaults = {sizeof(ct_dict_update_options), ""};
const ct_nn_module_options nn_module_defaults = {sizeof(ct_nn_module_options), NULL, NULL, NULL, "Module"};
const ct_nn_function_options nn_function_defaults = {sizeof(ct_nn_function_options), "Module"};
const ct_register_buffer_options register_buffer_defaults = {sizeof(ct_register_buffer_options), true};
const ct_train_options train_defaults = {sizeof(ct_train_options), true, true};
const ct_parameters_options parameters_defaults = {sizeof(ct_parameters_options), true};
const ct_named_parameters_options named_parameters_defaults = {sizeof(ct_named_parameters_options), true};
const ct_named_buffers_options named_buffers_defaults = {sizeof(ct_named_buffers_options), true};
const ct_module_to_inplace_options module_to_inplace_defaults = {sizeof(ct_module_to_inplace_options), NULL,
                                                                 CT_NO_DTYPE};
const ct_module_requires_grad_inplace_options module_requires_grad_inplace_defaults = {
    sizeof(ct_module_requires_grad_inplace_options), true};
const ct_load_state_dict_options load_state_dict_defaults = {sizeof(ct_load_state_dict_options), true, false};
const ct_calculate_gain_options calculate_gain_defaults = {sizeof(ct_calculate_gain_options), NAN};
const ct_xavier_uniform_inplace_options xavier_uniform_inplace_defaults = {
    sizeof(ct_xavier_uniform_inplace_options), 1.0, CT_NONE};
const ct_xavier_normal_inplace_options xavier_normal_inplace_defaults = {
    sizeof(ct_xavier_normal_inplace_options), 1.0, CT_NONE};
const ct_kaiming_uniform_inplace_options kaiming_uniform_inplace_defaults = {
    sizeof(ct_kaiming_uniform_inplace_options), 0.0, "fan_in", "leaky_relu", CT_NONE};
const ct_kaiming_normal_inplace_options kaiming_normal_inplace_defaults = {
    sizeof(ct_kaiming_normal_inplace_options), 0.0, "fan_in", "leaky_relu", CT_NONE};
const ct_orthogonal_inplace_options orthogonal_inplace_defaults = {sizeof(ct_orthogonal_inplace_options), 1.0,
                                                                   CT_NONE};
const ct_nn_linear_options nn_linear_defaults = {sizeof(ct_nn_linear_options), true, NULL, CT_NO_DTYPE};
const ct_nn_embedding_options nn_embedding_defaults = {
    sizeof(ct_nn_embedding_options), CT_NO_INT, NAN, 2.0, false, NULL, CT_NO_DTYPE};
const ct_nn_conv1d_options nn_conv1d_defaults = {sizeof(ct_nn_conv1d_options),
                                                 {(const int64_t[]){1}, 1},
                                                 {(const int64_t[]){0}, 1},
                                                 {(const int64_t[]){1}, 1},
                                                 1,
                                                 true,
                                                 "zeros",
                                                 NULL,
                                                 CT_NO_DTYPE};
const ct_nn_conv2d_options nn_conv2d_defaults = {sizeof(ct_nn_conv2d_options),
                                                 {(const int64_t[]){1}, 1},
                                                 {(const int64_t[]){0}, 1},
                                                 {(const int64_t[]){1}, 1},
                                                 1,
                                                 true,
                                                 "zeros",
                                                 NULL,
                                                 CT_NO_DTYPE};
const ct_nn_conv3d_options nn_conv3d_defaults = {sizeof(ct_nn_conv3d_options),
                                                 {(const int64_t[]){1}, 1},
                                                 {(const int64_t[]){0}, 1},
                                                 {(const int64_t[]){1}, 1},
                                                 1,
                                                 true,
                                                 "zeros",
                                                 NULL,
                                                 CT_NO_DTYPE};
const ct_nn_conv_transpose1d_options nn_conv_transpose1d_defaults = {sizeof(ct_nn_conv_transpose1d_options),
                                                                     {(const int64_t[]){1}, 1},
                                                                     {(const int64_t[]){0}, 1},
                                                                     {(const int64_t[]){0}, 1},
                                                                     1,
                                                                     true,
                                                                     {(const int64_t[]){1}, 1},
                                                                     NULL,
                                                                     CT_NO_DTYPE};
const ct_nn_conv_transpose2d_options nn_conv_transpose2d_defaults = {sizeof(ct_nn_conv_transpose2d_options),
                                                                     {(const int64_t[]){1}, 1},
                                                                     {(const int64_t[]){0}, 1},
                                                                     {(const int64_t[]){0}, 1},
                                                                     1,
                                                                     true,
                                                                     {(const int64_t[]){1}, 1},
                                                                     NULL,
                                                                     CT_NO_DTYPE};
const ct_nn_conv_transpose3d_options nn_conv_transpose3d_defaults = {sizeof(ct_nn_conv_transpose3d_options),
                                                                     {(const int64_t[]){1}, 1},
                                                                     {(const int64_t[]){0}, 1},
                                                                     {(const int64_t[]){0}, 1},
                                                                     1,
                                                                     true,
                                                                     {(const int64_t[]){1}, 1},
                                                                     NULL,
                                                                     CT_NO_DTYPE};
const ct_nn_max_pool1d_options nn_max_pool1d_defaults = {sizeof(ct_nn_max_pool1d_options),
                                                         {NULL, -1},
                                                         {(const int64_t[]){0}, 1},
                                                         {(const int64_t[]){1}, 1},
                                                         false};
const ct_nn_max_pool2d_options nn_max_pool2d_defaults = {sizeof(ct_nn_max_pool2d_options),
                                                         {NULL, -1},
                                                         {(const int64_t[]){0}, 1},
                                                         {(const int64_t[]){1}, 1},
                                                         false};
const ct_nn_max_pool3d_options nn_max_pool3d_defaults = {sizeof(ct_nn_max_pool3d_options),
                                                         {NULL, -1},
                                                         {(const int64_t[]){0}, 1},
                                                         {(const int64_t[]){1}, 1},
                                                         false};
const ct_nn_avg_pool1d_options nn_avg_pool1d_defaults = {
    sizeof(ct_nn_avg_pool1d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, false, true, CT_NO_INT};
const ct_nn_avg_pool2d_options nn_avg_pool2d_defaults = {
    sizeof(ct_nn_avg_pool2d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, false, true, CT_NO_INT};
const ct_nn_avg_pool3d_options nn_avg_pool3d_defaults = {
    sizeof(ct_nn_avg_pool3d_options), {NULL, -1}, {(const int64_t[]){0}, 1}, false, true, CT_NO_INT};
const ct_nn_upsample_options nn_upsample_defaults = {
    sizeof(ct_nn_upsample_options), {NULL, -1}, {NULL, -1}, "nearest", CT_NO_INT};
const ct_nn_batch_norm1d_options nn_batch_norm1d_defaults = {
    sizeof(ct_nn_batch_norm1d_options), 1e-05, 0.1, true, true, NULL, CT_NO_DTYPE};
const ct_nn_batch_norm2d_options nn_batch_norm2d_defaults = {
    sizeof(ct_nn_batch_norm2d_options), 1e-05, 0.1, true, true, NULL, CT_NO_DTYPE};
const ct_nn_batch_norm3d_options nn_batch_norm3d_defaults = {
    sizeof(ct_nn_batch_norm3d_options), 1e-05, 0.1, true, true, NULL, CT_NO_DTYPE};
const ct_nn_layer_norm_options nn_layer_norm_defaults = {
    sizeof(ct_nn_layer_norm_options), 1e-05, true, true, NULL, CT_NO_DTYPE};
const ct_nn_group_norm_options nn_group_norm_defaults = {sizeof(ct_nn_group_norm_options), 1e-05, true, NULL,
                                                         CT_NO_DTYPE};
const ct_nn_rms_norm_options nn_rms_norm_defaults = {sizeof(ct_nn_rms_norm_options), NAN, true, NULL,
                                                     CT_NO_DTYPE};
const ct_nn_dropout_options nn_dropout_defaults = {sizeof(ct_nn_dropout_options), 0.5, false};
const ct_nn_dropout1d_options nn_dropout1d_defaults = {sizeof(ct_nn_dropout1d_options), 0.5};
const ct_nn_dropout2d_options nn_dropout2d_defaults = {sizeof(ct_nn_dropout2d_options), 0.5};
const ct_nn_dropout3d_options nn_dropout3d_defaults = {sizeof(ct_nn_dropout3d_options), 0.5};
const ct_nn_flatten_options nn_flatten_defaults = {sizeof(ct_nn_flatten_options), 1, -1};
const ct_nn_relu_options nn_relu_defaults = {sizeof(ct_nn_relu_options), false};
const ct_nn_relu6_options nn_relu6_defaults = {sizeof(ct_nn_relu6_options), false};
const ct_nn_silu_options nn_silu_defaults = {sizeof(ct_nn_silu_options), false};
const ct_nn_selu_options nn_selu_defaults = {sizeof(ct_nn_selu_options), false};
const ct_nn_mish_options nn_mish_defaults = {sizeof(ct_nn_mish_options), false};
const ct_nn_hardsigmoid_options nn_hardsigmoid_defaults = {sizeof(ct_nn_hardsigmoid_options), false};
const ct_nn_hardswish_options nn_hardswish_defaults = {sizeof(ct_nn_hardswish_options), false};
const ct_nn_leaky_relu_options nn_leaky_relu_defaults = {sizeof(ct_nn_leaky_relu_options), 0.01, false};
const ct_nn_elu_options nn_elu_defaults = {sizeof(ct_nn_elu_options), 1.0, false};
const ct_nn_hardtanh_options nn_hardtanh_defaults = {sizeof(ct_nn_hardtanh_options), -1.0, 1.0, false};
const ct_nn_gelu_options nn_gelu_defaults = {sizeof(ct_nn_gelu_options), "none"};
const ct_nn_softplus_options nn_softplus_defaults = {sizeof(ct_nn_softplus_options), 1.0, 20.0};
const ct_nn_glu_options nn_glu_defaults = {sizeof(ct_nn_glu_options), -1};
const ct_nn_prelu_options nn_prelu_defaults = {sizeof(ct_nn_prelu_options), 1, 0.25, NULL, CT_NO_DTYPE};
const ct_nn_instance_norm1d_options nn_instance_norm1d_defaults = {
    sizeof(ct_nn_instance_norm1d_options), 1e-05, 0.1, false, false, NULL, CT_NO_DTYPE};
const ct_nn_instance_norm2d_options nn_instance_norm2d_defaults = {
    sizeof(ct_nn_instance_norm2d_options), 1e-05, 0.1, false, false, NULL, CT_NO_DTYPE};
const ct_nn_instance_norm3d_options nn_instance_norm3d_defaults = {
    sizeof(ct_nn_instance_norm3d_options), 1e-05, 0.1, false, false, NULL, CT_NO_DTYPE};
const ct_nn_constant_pad1d_options nn_constant_pad1d_defaults = {sizeof(ct_nn_constant_pad1d_options), 0.0};
const ct_nn_constant_pad2d_options nn_constant_pad2d_defaults = {sizeof(ct_nn_constant_pad2d_options), 0.0};
const ct_nn_constant_pad3d_options nn_constant_pad3d_defaults = {sizeof(ct_nn_constant_pad3d_options), 0.0};
const ct_nn_celu_options nn_celu_defaults = {sizeof(ct_nn_celu_options), 1.0};
const ct_nn_softshrink_options nn_softshrink_defaults = {sizeof(ct_nn_softshrink_options), 0.5};
const ct_nn_hardshrink_options nn_hardshrink_defaults = {sizeof(ct_nn_hardshrink_options), 0.5};
const ct_nn_local_response_norm_options nn_local_response_norm_defaults = {
    sizeof(ct_nn_local_response_norm_options), 0.0001, 0.75, 1.0};
const ct_forward_attention_options forward_attention_defaults = {
    sizeof(ct_forward_attention_options), CT_NONE, CT_NONE, CT_NONE, true, CT_NONE, true, false, CT_NONE};
const ct_nn_multihead_attention_options nn_multihead_attention_defaults = {
    sizeof(ct_nn_multihead_attention_options),
    0.0,
    true,
    false,
    false,
    CT_NO_INT,
    CT_NO_INT,
    false,
    NULL,
    CT_NO_DTYPE,
    CT_NO_INT,
    NAN};
const ct_forward_encoder_options forward_encoder_defaults = {sizeof(ct_forward_encoder_options), CT_NONE,
                                                             CT_NONE, false, CT_NONE};
const ct_forward_decoder_options forward_decoder_defaults = {
    sizeof(ct_forward_decoder_options), CT_NONE, CT_NONE, CT_NONE, CT_NONE, false, false, CT_NONE};
const ct_nn_transformer_encoder_layer_options nn_transformer_encoder_layer_defaults = {
    sizeof(ct_nn_transformer_encoder_layer_options),
    2048,
    0.1,
    "relu",
    1e-05,
    false,
    false,
    true,
    NULL,
    CT_NO_DTYPE,
    CT_NO_INT,
    NAN};
const ct_nn_transformer_decoder_layer_options nn_transformer_decoder_layer_defaults = {
    sizeof(ct_nn_transformer_decoder_layer_options),
    2048,
    0.1,
    "relu",
    1e-05,
    false,
    false,
    true,
    NULL,
    CT_NO_DTYPE,
    CT_NO_INT,
    NAN};
const ct_forward_recurrent_options forward_recurrent_defaults = {sizeof(ct_forward_recurrent_options),
                                                                 CT_NONE, CT_NONE};
const ct_nn_lstm_options nn_lstm_defaults = {
    sizeof(ct_nn_lstm_options), 1, true, false, 0.0, false, 0, NULL, CT_NO_DTYPE};
const ct_nn_gru_options nn_gru_defaults = {
    sizeof(ct_nn_gru_options), 1, true, false, 0.0, false, NULL, CT_NO_DTYPE};
const ct_nn_rnn_options nn_rnn_defaults = {
    sizeof(ct_nn_rnn_options), 1, "tanh", true, false, 0.0, false, NULL, CT_NO_DTYPE};
const ct_nn_rnn_cell_options nn_rnn_cell_defaults = {sizeof(ct_nn_rnn_cell_options), true, "tanh", NULL,
                                                     CT_NO_DTYPE};
const ct_nn_lstm_cell_options nn_lstm_cell_defaults = {sizeof(ct_nn_lstm_cell_options), true, NULL,
                                                       CT_NO_DTYPE};
const ct_nn_gru_cell_options nn_gru_cell_defaults = {sizeof(ct_nn_gru_cell_options), true, NULL, CT_NO_DTYPE};
const ct_rotary_embedding_options rotary_embedding_defaults = {
    sizeof(ct_rotary_embedding_options), 0, 10000.0, false, CT_NONE, CT_NONE};
const ct_multi_head_attention_options multi_head_attention_defaults = {
    sizeof(ct_multi_head_attention_options),
    CT_NONE,
    CT_NONE,
    CT_NONE,
    false,
    0.0,
    false,
    CT_NONE,
    true,
    CT_NONE,
    true,
    false,
    NAN,
    CT_NONE};
const ct_recurrence_options recurrence_defaults = {
    sizeof(ct_recurrence_options), CT_NONE, CT_NONE, 1, 0.0, false, false, {NULL, -1}};
const ct_recurrence_step_options recurrence_step_defaults = {sizeof(ct_recurrence_step_options), CT_NONE,
                                                             CT_NONE};
const ct_optim_sgd_options optim_sgd_defaults = {
    sizeof(ct_optim_sgd_options), 0.001, 0.0, 0.0, 0.0, false, false};
const ct_optim_adam_options optim_adam_defaults = {
    sizeof(ct_optim_adam_options), 0.001, {(const double[]){0.9, 0.999}, 2}, 1e-08, 0.0, false, false, false};
const ct_optim_adamw_options optim_adamw_defaults = {
    sizeof(ct_optim_adamw_options), 0.001, {(const double[]){0.9, 0.999}, 2}, 1e-08, 0.01, false, false};
const ct_optim_rmsprop_options optim_rmsprop_defaults = {
    sizeof(ct_optim_rmsprop_options), 0.01, 0.99, 1e-08, 0.0, 0.0, false, false};
const ct_optim_adagrad_options optim_adagrad_defaults = {
    sizeof(ct_optim_adagrad_options), 0.01, 0.0, 0.0, 0.0, 1e-10, false};
const ct_optim_adadelta_options optim_adadelta_defaults = {
    sizeof(ct_optim_adadelta_options), 1.0, 0.9, 1e-06, 0.0, false};
const ct_optim_adamax_options optim_adamax_defaults = {
    sizeof(ct_optim_adamax_options), 0.002, {(const double[]){0.9, 0.999}, 2}, 1e-08, 0.0, false};
const ct_optim_nadam_options optim_nadam_defaults = {sizeof(ct_optim_nadam_options),
                                                     0.002,
                                                     {(const double[]){0.9, 0.999}, 2},
                                                     1e-08,
                                                     0.0,
                                                     0.004,
                                                     false,
                                                     false};
const ct_optim_radam_options optim_radam_defaults = {
    sizeof(ct_optim_radam_options), 0.001, {(const double[]){0.9, 0.999}, 2}, 1e-08, 0.0, false, false};
const ct_optim_rprop_options optim_rprop_defaults = {sizeof(ct_optim_rprop_options),
                                                     0.01,
                                                     {(const double[]){0.5, 1.2}, 2},
                                                     {(const double[]){1e-06, 50.0}, 2},
                                                     false};
const ct_optim_asgd_options optim_asgd_defaults = {
    sizeof(ct_optim_asgd_options), 0.01, 0.0001, 0.75, 1000000.0, 0.0, false};
const ct_optim_adafactor_options optim_adafactor_defaults = {
    sizeof(ct_optim_adafactor_options), 0.01, -0.8, NAN, 0.001, 1.0, 0.0, false};
const ct_optim_muon_options optim_muon_defaults = {sizeof(ct_optim_muon_options),
                                                   0.001,
                                                   0.1,
                                                   0.95,
                                                   true,
                                                   {(const double[]){3.4445, -4.775, 2.0315}, 3},
                                                   1e-07,
                                                   5,
                                                   "original"};
const ct_optim_lbfgs_step_options optim_lbfgs_step_defaults = {
    sizeof(ct_optim_lbfgs_step_options), 1.0, 20, CT_NO_INT, 1e-07, 1e-09, 100, NULL, false};
const ct_optim_zero_grad_options optim_zero_grad_defaults = {sizeof(ct_optim_zero_grad_options), true};
const ct_clip_grad_norm_inplace_options clip_grad_norm_inplace_defaults = {
    sizeof(ct_clip_grad_norm_inplace_options), 2.0, false};
const ct_optim_add_param_group_options optim_add_param_group_defaults = {
    sizeof(ct_optim_add_param_group_options), NAN, NAN};
const ct_optim_parameters_options optim_parameters_defaults = {sizeof(ct_optim_parameters_options),
                                                               CT_NO_INT};
const ct_optim_get_options optim_get_defaults = {sizeof(ct_optim_get_options), 0};
const ct_optim_set_options optim_set_defaults = {sizeof(ct_optim_set_options), CT_NO_INT};
const ct_batches_options batches_defaults = {sizeof(ct_batches_options), false, false, CT_NONE, NULL, 1, 0};
const ct_scheduler_step_lr_options scheduler_step_lr_defaults = {sizeof(ct_scheduler_step_lr_options), 0.1,
                                                                 0};
const ct_scheduler_exponential_lr_options scheduler_exponential_lr_defaults = {
    sizeof(ct_scheduler_exponential_lr_options), 0};
const ct_scheduler_cosine_annealing_lr_options scheduler_cosine_annealing_lr_defaults = {
    sizeof(ct_scheduler_cosine_annealing_lr_options), 0.0, 0};
const ct_scheduler_linear_lr_options scheduler_linear_lr_defaults = {sizeof(ct_scheduler_linear_lr_options),
                                                                     0.3333333333333333, 1.0, 5, 0};
const ct_scheduler_multi_step_lr_options scheduler_multi_step_lr_defaults = {
    sizeof(ct_scheduler_multi_step_lr_options), 0.1, 0};
const ct_scheduler_constant_lr_options scheduler_constant_lr_defaults = {
    sizeof(ct_scheduler_constant_lr_options), 0.3333333333333333, 5};
const ct_scheduler_polynomial_lr_options scheduler_polynomial_lr_defaults = {
    sizeof(ct_scheduler_polynomial_lr_options), 5, 1.0, 0};
const ct_scheduler_cosine_annealing_warm_restarts_options scheduler_cosine_annealing_warm_restarts_defaults =
    {sizeof(ct_scheduler_cosine_annealing_warm_restarts_options), 1, 0.0, 0};
const ct_scheduler_one_cycle_lr_options scheduler_one_cycle_lr_defaults = {
    sizeof(ct_scheduler_one_cycle_lr_options), 0.3, 25.0, 10000.0};
const ct_scheduler_cyclic_lr_options scheduler_cyclic_lr_defaults = {sizeof(ct_scheduler_cyclic_lr_options),
                                                                     2000, CT_NO_INT};
const ct_load_options load_defaults = {sizeof(ct_load_options), NULL, false};
const ct_load_from_memory_options load_from_memory_defaults = {sizeof(ct_load_from_memory_options), NULL};
const ct_load_tensor_options load_tensor_defaults = {sizeof(ct_load_tensor_options), NULL};
const ct_save_options save_defaults = {sizeof(ct_save_options), NULL};
const ct_save_to_memory_options save_to_memory_defaults = {sizeof(ct_save_to_memory_options), "safetensors"};
const ct_save_checkpoint_options save_checkpoint_defaults = {sizeof(ct_save_checkpoint_options), CT_NONE,
                                                             CT_NONE, CT_NONE, CT_NONE};
const ct_load_checkpoint_options load_checkpoint_defaults = {sizeof(ct_load_checkpoint_options), CT_NONE,
                                                             CT_NONE, CT_NONE};
const ct_onnx_load_options onnx_load_defaults = {sizeof(ct_onnx_load_options), NULL, CT_NO_DTYPE};
const ct_onnx_load_from_memory_options onnx_load_from_memory_defaults = {
    sizeof(ct_onnx_load_from_memory_options), NULL, CT_NO_DTYPE, NULL};
const ct_onnx_export_options onnx_export_defaults = {sizeof(ct_onnx_export_options), CT_NO_INT, 20, false};
const ct_onnx_export_function_options onnx_export_function_defaults = {
    sizeof(ct_onnx_export_function_options), CT_NONE, CT_NONE, CT_NO_INT, 20, false};
const ct_dist_all_reduce_inplace_options dist_all_reduce_inplace_defaults = {
    sizeof(ct_dist_all_reduce_inplace_options), "sum"};
const ct_dist_broadcast_inplace_options dist_broadcast_inplace_defaults = {
    sizeof(ct_dist_broadcast_inplace_options), 0};
const ct_dist_reduce_scatter_options dist_reduce_scatter_defaults = {sizeof(ct_dist_reduce_scatter_options),
                                                                     "sum"};
const ct_dist_data_parallel_options dist_data_parallel_defaults = {sizeof(ct_dist_data_parallel_options),
                                                                   25.0};
const ct_dist_average_gradients_options dist_average_gradients_defaults = {
    sizeof(ct_dist_average_gradients_options), 25.0};

static inline bool suits_from(ct_span data, ct_ints shape, const ct_from_options *o) {
    return o && check_span(data, "data") && check_ints(shape, "shape") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_from)(ct_span data, ct_ints shape) { return ct_from_with(data, shape, NULL); }

ct_tensor *ct_from_with(ct_span data, ct_ints shape, const ct_from_options *options) {
    ct_scope scope;
    op_begin(&scope, "from");
    ct_from_options room;
    const ct_from_options *o = read_options(options, &from_defaults, &room);
    bool is_valid = suits_from(data, shape, o);
    return op_end(&scope, is_valid ? op_from(data, shape, o) : NULL);
}

static inline bool suits_wrap(ct_span data, ct_ints shape, const ct_wrap_options *o) {
    return o && check_span(data, "data") && check_ints(shape, "shape") &&
           (is_no_ints(o->strides) || check_ints(o->strides, "strides"));
}

ct_tensor *(ct_wrap)(ct_span data, ct_ints shape) { return ct_wrap_with(data, shape, NULL); }

ct_tensor *ct_wrap_with(ct_span data, ct_ints shape, const ct_wrap_options *options) {
    ct_scope scope;
    op_begin(&scope, "wrap");
    ct_wrap_options room;
    const ct_wrap_options *o = read_options(options, &wrap_defaults, &room);
    bool is_valid = suits_wrap(data, shape, o);
    return op_end(&scope, is_valid ? op_wrap(data, shape, o) : NULL);
}

static inline bool suits_empty(ct_ints size, const ct_empty_options *o) {
    return o && check_ints(size, "size") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_empty)(ct_ints size) { return ct_empty_with(size, NULL); }

ct_tensor *ct_empty_with(ct_ints size, const ct_empty_options *options) {
    ct_scope scope;
    op_begin(&scope, "empty");
    ct_empty_options room;
    const ct_empty_options *o = read_options(options, &empty_defaults, &room);
    bool is_valid = suits_empty(size, o);
    return op_end(&scope, is_valid ? op_empty(size, o) : NULL);
}

ct_status(ct_empty_out)(ct_tensor *out, ct_ints size) { return ct_empty_out_with(out, size, NULL); }

ct_status ct_empty_out_with(ct_tensor *out, ct_ints size, const ct_empty_options *options) {
    ct_scope scope;
    op_begin(&scope, "empty");
    ct_empty_options room;
    const ct_empty_options *o = read_options(options, &empty_defaults, &room);
    bool is_valid = suits_empty(size, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_empty(size, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_zeros(ct_ints size, const ct_zeros_options *o) {
    return o && check_ints(size, "size") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_zeros)(ct_ints size) { return ct_zeros_with(size, NULL); }

ct_tensor *ct_zeros_with(ct_ints size, const ct_zeros_options *options) {
    ct_scope scope;
    op_begin(&scope, "zeros");
    ct_zeros_options room;
    const ct_zeros_options *o = read_options(options, &zeros_defaults, &room);
    bool is_valid = suits_zeros(size, o);
    return op_end(&scope, is_valid ? op_zeros(size, o) : NULL);
}

ct_status(ct_zeros_out)(ct_tensor *out, ct_ints size) { return ct_zeros_out_with(out, size, NULL); }

ct_status ct_zeros_out_with(ct_tensor *out, ct_ints size, const ct_zeros_options *options) {
    ct_scope scope;
    op_begin(&scope, "zeros");
    ct_zeros_options room;
    const ct_zeros_options *o = read_options(options, &zeros_defaults, &room);
    bool is_valid = suits_zeros(size, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_zeros(size, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_ones(ct_ints size, const ct_ones_options *o) {
    return o && check_ints(size, "size") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_ones)(ct_ints size) { return ct_ones_with(size, NULL); }

ct_tensor *ct_ones_with(ct_ints size, const ct_ones_options *options) {
    ct_scope scope;
    op_begin(&scope, "ones");
    ct_ones_options room;
    const ct_ones_options *o = read_options(options, &ones_defaults, &room);
    bool is_valid = suits_ones(size, o);
    return op_end(&scope, is_valid ? op_ones(size, o) : NULL);
}

ct_status(ct_ones_out)(ct_tensor *out, ct_ints size) { return ct_ones_out_with(out, size, NULL); }

ct_status ct_ones_out_with(ct_tensor *out, ct_ints size, const ct_ones_options *options) {
    ct_scope scope;
    op_begin(&scope, "ones");
    ct_ones_options room;
    const ct_ones_options *o = read_options(options, &ones_defaults, &room);
    bool is_valid = suits_ones(size, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_ones(size, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_full(ct_ints size, const ct_tensor *fill_value, const ct_full_options *o) {
    return o && check_ints(size, "size") &&
           check_scalar(fill_value, "fill_value", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_full)(ct_ints size, const ct_tensor *fill_value) {
    return ct_full_with(size, fill_value, NULL);
}

ct_tensor *ct_full_with(ct_ints size, const ct_tensor *fill_value, const ct_full_options *options) {
    ct_scope scope;
    op_begin(&scope, "full");
    ct_full_options room;
    const ct_full_options *o = read_options(options, &full_defaults, &room);
    bool is_valid = suits_full(size, fill_value, o);
    return op_end(&scope, is_valid ? op_full(size, fill_value, o) : NULL);
}

ct_status(ct_full_out)(ct_tensor *out, ct_ints size, const ct_tensor *fill_value) {
    return ct_full_out_with(out, size, fill_value, NULL);
}

ct_status ct_full_out_with(ct_tensor *out, ct_ints size, const ct_tensor *fill_value,
                           const ct_full_options *options) {
    ct_scope scope;
    op_begin(&scope, "full");
    ct_full_options room;
    const ct_full_options *o = read_options(options, &full_defaults, &room);
    bool is_valid = suits_full(size, fill_value, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_full(size, fill_value, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_empty_like(const ct_tensor *input, const ct_empty_like_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_empty_like)(const ct_tensor *input) { return ct_empty_like_with(input, NULL); }

ct_tensor *ct_empty_like_with(const ct_tensor *input, const ct_empty_like_options *options) {
    ct_scope scope;
    op_begin(&scope, "empty_like");
    ct_empty_like_options room;
    const ct_empty_like_options *o = read_options(options, &empty_like_defaults, &room);
    bool is_valid = suits_empty_like(input, o);
    return op_end(&scope, is_valid ? op_empty_like(input, o) : NULL);
}

static inline bool suits_zeros_like(const ct_tensor *input, const ct_zeros_like_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_zeros_like)(const ct_tensor *input) { return ct_zeros_like_with(input, NULL); }

ct_tensor *ct_zeros_like_with(const ct_tensor *input, const ct_zeros_like_options *options) {
    ct_scope scope;
    op_begin(&scope, "zeros_like");
    ct_zeros_like_options room;
    const ct_zeros_like_options *o = read_options(options, &zeros_like_defaults, &room);
    bool is_valid = suits_zeros_like(input, o);
    return op_end(&scope, is_valid ? op_zeros_like(input, o) : NULL);
}

static inline bool suits_ones_like(const ct_tensor *input, const ct_ones_like_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_ones_like)(const ct_tensor *input) { return ct_ones_like_with(input, NULL); }

ct_tensor *ct_ones_like_with(const ct_tensor *input, const ct_ones_like_options *options) {
    ct_scope scope;
    op_begin(&scope, "ones_like");
    ct_ones_like_options room;
    const ct_ones_like_options *o = read_options(options, &ones_like_defaults, &room);
    bool is_valid = suits_ones_like(input, o);
    return op_end(&scope, is_valid ? op_ones_like(input, o) : NULL);
}

static inline bool suits_full_like(const ct_tensor *input, const ct_tensor *fill_value,
                                   const ct_full_like_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_scalar(fill_value, "fill_value", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_full_like)(const ct_tensor *input, const ct_tensor *fill_value) {
    return ct_full_like_with(input, fill_value, NULL);
}

ct_tensor *ct_full_like_with(const ct_tensor *input, const ct_tensor *fill_value,
                             const ct_full_like_options *options) {
    ct_scope scope;
    op_begin(&scope, "full_like");
    ct_full_like_options room;
    const ct_full_like_options *o = read_options(options, &full_like_defaults, &room);
    bool is_valid = suits_full_like(input, fill_value, o);
    return op_end(&scope, is_valid ? op_full_like(input, fill_value, o) : NULL);
}

static inline bool suits_new_empty(const ct_tensor *input, ct_ints size, const ct_new_empty_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(size, "size") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_new_empty)(const ct_tensor *input, ct_ints size) {
    return ct_new_empty_with(input, size, NULL);
}

ct_tensor *ct_new_empty_with(const ct_tensor *input, ct_ints size, const ct_new_empty_options *options) {
    ct_scope scope;
    op_begin(&scope, "new_empty");
    ct_new_empty_options room;
    const ct_new_empty_options *o = read_options(options, &new_empty_defaults, &room);
    bool is_valid = suits_new_empty(input, size, o);
    return op_end(&scope, is_valid ? op_new_empty(input, size, o) : NULL);
}

static inline bool suits_new_zeros(const ct_tensor *input, ct_ints size, const ct_new_zeros_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(size, "size") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_new_zeros)(const ct_tensor *input, ct_ints size) {
    return ct_new_zeros_with(input, size, NULL);
}

ct_tensor *ct_new_zeros_with(const ct_tensor *input, ct_ints size, const ct_new_zeros_options *options) {
    ct_scope scope;
    op_begin(&scope, "new_zeros");
    ct_new_zeros_options room;
    const ct_new_zeros_options *o = read_options(options, &new_zeros_defaults, &room);
    bool is_valid = suits_new_zeros(input, size, o);
    return op_end(&scope, is_valid ? op_new_zeros(input, size, o) : NULL);
}

static inline bool suits_new_ones(const ct_tensor *input, ct_ints size, const ct_new_ones_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(size, "size") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_new_ones)(const ct_tensor *input, ct_ints size) { return ct_new_ones_with(input, size, NULL); }

ct_tensor *ct_new_ones_with(const ct_tensor *input, ct_ints size, const ct_new_ones_options *options) {
    ct_scope scope;
    op_begin(&scope, "new_ones");
    ct_new_ones_options room;
    const ct_new_ones_options *o = read_options(options, &new_ones_defaults, &room);
    bool is_valid = suits_new_ones(input, size, o);
    return op_end(&scope, is_valid ? op_new_ones(input, size, o) : NULL);
}

static inline bool suits_new_full(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value,
                                  const ct_new_full_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(size, "size") &&
           check_scalar(fill_value, "fill_value", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_new_full)(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value) {
    return ct_new_full_with(input, size, fill_value, NULL);
}

ct_tensor *ct_new_full_with(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value,
                            const ct_new_full_options *options) {
    ct_scope scope;
    op_begin(&scope, "new_full");
    ct_new_full_options room;
    const ct_new_full_options *o = read_options(options, &new_full_defaults, &room);
    bool is_valid = suits_new_full(input, size, fill_value, o);
    return op_end(&scope, is_valid ? op_new_full(input, size, fill_value, o) : NULL);
}

static inline bool suits_arange(const ct_tensor *start, const ct_tensor *end, const ct_arange_options *o) {
    return o && check_scalar(start, "start", FORM_COMPLEX) && check_scalar(end, "end", FORM_COMPLEX) &&
           (o->step == CT_NONE || check_scalar(o->step, "step", FORM_COMPLEX)) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_arange)(const ct_tensor *start, const ct_tensor *end) {
    return ct_arange_with(start, end, NULL);
}

ct_tensor *ct_arange_with(const ct_tensor *start, const ct_tensor *end, const ct_arange_options *options) {
    ct_scope scope;
    op_begin(&scope, "arange");
    ct_arange_options room;
    const ct_arange_options *o = read_options(options, &arange_defaults, &room);
    bool is_valid = suits_arange(start, end, o);
    return op_end(&scope, is_valid ? op_arange(start, end, o) : NULL);
}

ct_status(ct_arange_out)(ct_tensor *out, const ct_tensor *start, const ct_tensor *end) {
    return ct_arange_out_with(out, start, end, NULL);
}

ct_status ct_arange_out_with(ct_tensor *out, const ct_tensor *start, const ct_tensor *end,
                             const ct_arange_options *options) {
    ct_scope scope;
    op_begin(&scope, "arange");
    ct_arange_options room;
    const ct_arange_options *o = read_options(options, &arange_defaults, &room);
    bool is_valid = suits_arange(start, end, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_arange(start, end, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_linspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                                  const ct_linspace_options *o) {
    return o && check_scalar(start, "start", FORM_COMPLEX | FORM_FLOAT8) &&
           check_scalar(end, "end", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_linspace)(const ct_tensor *start, const ct_tensor *end, int64_t steps) {
    return ct_linspace_with(start, end, steps, NULL);
}

ct_tensor *ct_linspace_with(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                            const ct_linspace_options *options) {
    ct_scope scope;
    op_begin(&scope, "linspace");
    ct_linspace_options room;
    const ct_linspace_options *o = read_options(options, &linspace_defaults, &room);
    bool is_valid = suits_linspace(start, end, steps, o);
    return op_end(&scope, is_valid
                              ? (holds_complex(start) || holds_complex(end) || is_complex((ct_dtype)o->dtype)
                                     ? complex_linspace(start, end, steps, o)
                                     : op_linspace(start, end, steps, o))
                              : NULL);
}

ct_status(ct_linspace_out)(ct_tensor *out, const ct_tensor *start, const ct_tensor *end, int64_t steps) {
    return ct_linspace_out_with(out, start, end, steps, NULL);
}

ct_status ct_linspace_out_with(ct_tensor *out, const ct_tensor *start, const ct_tensor *end, int64_t steps,
                               const ct_linspace_options *options) {
    ct_scope scope;
    op_begin(&scope, "linspace");
    ct_linspace_options room;
    const ct_linspace_options *o = read_options(options, &linspace_defaults, &room);
    bool is_valid = suits_linspace(start, end, steps, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result =
            (holds_complex(start) || holds_complex(end) || is_complex((ct_dtype)o->dtype)
                 ? complex_linspace(start, end, steps, o)
                 : op_linspace(start, end, steps, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_eye(int64_t n, const ct_eye_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_eye)(int64_t n) { return ct_eye_with(n, NULL); }

ct_tensor *ct_eye_with(int64_t n, const ct_eye_options *options) {
    ct_scope scope;
    op_begin(&scope, "eye");
    ct_eye_options room;
    const ct_eye_options *o = read_options(options, &eye_defaults, &room);
    bool is_valid = suits_eye(n, o);
    return op_end(&scope, is_valid ? op_eye(n, o) : NULL);
}

ct_status(ct_eye_out)(ct_tensor *out, int64_t n) { return ct_eye_out_with(out, n, NULL); }

ct_status ct_eye_out_with(ct_tensor *out, int64_t n, const ct_eye_options *options) {
    ct_scope scope;
    op_begin(&scope, "eye");
    ct_eye_options room;
    const ct_eye_options *o = read_options(options, &eye_defaults, &room);
    bool is_valid = suits_eye(n, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_eye(n, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_logspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                                  const ct_logspace_options *o) {
    return o && check_scalar(start, "start", FORM_COMPLEX | FORM_FLOAT8) &&
           check_scalar(end, "end", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_logspace)(const ct_tensor *start, const ct_tensor *end, int64_t steps) {
    return ct_logspace_with(start, end, steps, NULL);
}

ct_tensor *ct_logspace_with(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                            const ct_logspace_options *options) {
    ct_scope scope;
    op_begin(&scope, "logspace");
    ct_logspace_options room;
    const ct_logspace_options *o = read_options(options, &logspace_defaults, &room);
    bool is_valid = suits_logspace(start, end, steps, o);
    return op_end(&scope, is_valid ? op_logspace(start, end, steps, o) : NULL);
}

ct_status(ct_logspace_out)(ct_tensor *out, const ct_tensor *start, const ct_tensor *end, int64_t steps) {
    return ct_logspace_out_with(out, start, end, steps, NULL);
}

ct_status ct_logspace_out_with(ct_tensor *out, const ct_tensor *start, const ct_tensor *end, int64_t steps,
                               const ct_logspace_options *options) {
    ct_scope scope;
    op_begin(&scope, "logspace");
    ct_logspace_options room;
    const ct_logspace_options *o = read_options(options, &logspace_defaults, &room);
    bool is_valid = suits_logspace(start, end, steps, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_logspace(start, end, steps, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_set_default_dtype(ct_dtype dtype) {
    return check_dtype(dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_set_default_dtype(ct_dtype dtype) {
    ct_scope scope;
    op_begin(&scope, "set_default_dtype");
    bool is_valid = suits_set_default_dtype(dtype);
    if (is_valid) op_set_default_dtype(dtype);
    return op_end_status(&scope);
}

static inline bool suits_generator_new(const ct_generator_new_options *o) { return o; }

ct_generator *(ct_generator_new)(void) { return ct_generator_new_with(NULL); }

ct_generator *ct_generator_new_with(const ct_generator_new_options *options) {
    ct_scope scope;
    op_begin(&scope, "generator_new");
    ct_generator_new_options room;
    const ct_generator_new_options *o = read_options(options, &generator_new_defaults, &room);
    bool is_valid = suits_generator_new(o);
    return op_end(&scope, is_valid ? op_generator_new(o) : NULL);
}

static inline bool suits_default_generator(void) { return true; }

ct_generator *ct_default_generator(void) {
    ct_scope scope;
    op_begin(&scope, "default_generator");
    bool is_valid = suits_default_generator();
    return op_end(&scope, is_valid ? op_default_generator() : NULL);
}

static inline bool suits_generator_manual_seed_(ct_generator *generator, uint64_t seed) {
    return expect_handle(NULL, generator, KIND_GENERATOR, "generator");
}

ct_status ct_generator_manual_seed_(ct_generator *generator, uint64_t seed) {
    ct_scope scope;
    op_begin(&scope, "generator_manual_seed_");
    bool is_valid = suits_generator_manual_seed_(generator, seed);
    if (is_valid) op_generator_manual_seed_(generator, seed);
    return op_end_status(&scope);
}

static inline bool suits_generator_initial_seed(const ct_generator *generator) {
    return expect_handle(NULL, generator, KIND_GENERATOR, "generator");
}

uint64_t ct_generator_initial_seed(const ct_generator *generator) {
    ct_scope scope;
    op_begin(&scope, "generator_initial_seed");
    bool is_valid = suits_generator_initial_seed(generator);
    uint64_t result = is_valid ? op_generator_initial_seed(generator) : 0;
    return op_end_status(&scope) ? 0 : result;
}

static inline bool suits_generator_get_state(const ct_generator *generator) {
    return expect_handle(NULL, generator, KIND_GENERATOR, "generator");
}

ct_tensor *ct_generator_get_state(const ct_generator *generator) {
    ct_scope scope;
    op_begin(&scope, "generator_get_state");
    bool is_valid = suits_generator_get_state(generator);
    return op_end(&scope, is_valid ? op_generator_get_state(generator) : NULL);
}

static inline bool suits_generator_set_state_(ct_generator *generator, const ct_tensor *new_state) {
    return expect_handle(NULL, generator, KIND_GENERATOR, "generator") &&
           check_tensor(new_state, "new_state", 0);
}

ct_status ct_generator_set_state_(ct_generator *generator, const ct_tensor *new_state) {
    ct_scope scope;
    op_begin(&scope, "generator_set_state_");
    bool is_valid = suits_generator_set_state_(generator, new_state);
    if (is_valid) op_generator_set_state_(generator, new_state);
    return op_end_status(&scope);
}

static inline bool suits_rand(ct_ints size, const ct_rand_options *o) {
    return o && check_ints(size, "size") &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_rand)(ct_ints size) { return ct_rand_with(size, NULL); }

ct_tensor *ct_rand_with(ct_ints size, const ct_rand_options *options) {
    ct_scope scope;
    op_begin(&scope, "rand");
    ct_rand_options room;
    const ct_rand_options *o = read_options(options, &rand_defaults, &room);
    bool is_valid = suits_rand(size, o);
    return op_end(&scope, is_valid ? op_rand(size, o) : NULL);
}

ct_status(ct_rand_out)(ct_tensor *out, ct_ints size) { return ct_rand_out_with(out, size, NULL); }

ct_status ct_rand_out_with(ct_tensor *out, ct_ints size, const ct_rand_options *options) {
    ct_scope scope;
    op_begin(&scope, "rand");
    ct_rand_options room;
    const ct_rand_options *o = read_options(options, &rand_defaults, &room);
    bool is_valid = suits_rand(size, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_rand(size, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_randn(ct_ints size, const ct_randn_options *o) {
    return o && check_ints(size, "size") &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_randn)(ct_ints size) { return ct_randn_with(size, NULL); }

ct_tensor *ct_randn_with(ct_ints size, const ct_randn_options *options) {
    ct_scope scope;
    op_begin(&scope, "randn");
    ct_randn_options room;
    const ct_randn_options *o = read_options(options, &randn_defaults, &room);
    bool is_valid = suits_randn(size, o);
    return op_end(&scope, is_valid ? op_randn(size, o) : NULL);
}

ct_status(ct_randn_out)(ct_tensor *out, ct_ints size) { return ct_randn_out_with(out, size, NULL); }

ct_status ct_randn_out_with(ct_tensor *out, ct_ints size, const ct_randn_options *options) {
    ct_scope scope;
    op_begin(&scope, "randn");
    ct_randn_options room;
    const ct_randn_options *o = read_options(options, &randn_defaults, &room);
    bool is_valid = suits_randn(size, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_randn(size, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_randint(int64_t low, int64_t high, ct_ints size, const ct_randint_options *o) {
    return o && check_ints(size, "size") &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_randint)(int64_t low, int64_t high, ct_ints size) {
    return ct_randint_with(low, high, size, NULL);
}

ct_tensor *ct_randint_with(int64_t low, int64_t high, ct_ints size, const ct_randint_options *options) {
    ct_scope scope;
    op_begin(&scope, "randint");
    ct_randint_options room;
    const ct_randint_options *o = read_options(options, &randint_defaults, &room);
    bool is_valid = suits_randint(low, high, size, o);
    return op_end(&scope, is_valid ? op_randint(low, high, size, o) : NULL);
}

ct_status(ct_randint_out)(ct_tensor *out, int64_t low, int64_t high, ct_ints size) {
    return ct_randint_out_with(out, low, high, size, NULL);
}

ct_status ct_randint_out_with(ct_tensor *out, int64_t low, int64_t high, ct_ints size,
                              const ct_randint_options *options) {
    ct_scope scope;
    op_begin(&scope, "randint");
    ct_randint_options room;
    const ct_randint_options *o = read_options(options, &randint_defaults, &room);
    bool is_valid = suits_randint(low, high, size, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_randint(low, high, size, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_randperm(int64_t n, const ct_randperm_options *o) {
    return o && (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_randperm)(int64_t n) { return ct_randperm_with(n, NULL); }

ct_tensor *ct_randperm_with(int64_t n, const ct_randperm_options *options) {
    ct_scope scope;
    op_begin(&scope, "randperm");
    ct_randperm_options room;
    const ct_randperm_options *o = read_options(options, &randperm_defaults, &room);
    bool is_valid = suits_randperm(n, o);
    return op_end(&scope, is_valid ? op_randperm(n, o) : NULL);
}

ct_status(ct_randperm_out)(ct_tensor *out, int64_t n) { return ct_randperm_out_with(out, n, NULL); }

ct_status ct_randperm_out_with(ct_tensor *out, int64_t n, const ct_randperm_options *options) {
    ct_scope scope;
    op_begin(&scope, "randperm");
    ct_randperm_options room;
    const ct_randperm_options *o = read_options(options, &randperm_defaults, &room);
    bool is_valid = suits_randperm(n, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_randperm(n, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_rand_like(const ct_tensor *input, const ct_rand_like_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_rand_like)(const ct_tensor *input) { return ct_rand_like_with(input, NULL); }

ct_tensor *ct_rand_like_with(const ct_tensor *input, const ct_rand_like_options *options) {
    ct_scope scope;
    op_begin(&scope, "rand_like");
    ct_rand_like_options room;
    const ct_rand_like_options *o = read_options(options, &rand_like_defaults, &room);
    bool is_valid = suits_rand_like(input, o);
    return op_end(&scope, is_valid ? op_rand_like(input, o) : NULL);
}

static inline bool suits_randn_like(const ct_tensor *input, const ct_randn_like_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_randn_like)(const ct_tensor *input) { return ct_randn_like_with(input, NULL); }

ct_tensor *ct_randn_like_with(const ct_tensor *input, const ct_randn_like_options *options) {
    ct_scope scope;
    op_begin(&scope, "randn_like");
    ct_randn_like_options room;
    const ct_randn_like_options *o = read_options(options, &randn_like_defaults, &room);
    bool is_valid = suits_randn_like(input, o);
    return op_end(&scope, is_valid ? op_randn_like(input, o) : NULL);
}

static inline bool suits_normal(const ct_tensor *mean, const ct_tensor *std, const ct_normal_options *o) {
    return o && check_tensor(mean, "mean", 0) && check_tensor(std, "std", 0) &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "size")) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_normal)(const ct_tensor *mean, const ct_tensor *std) {
    return ct_normal_with(mean, std, NULL);
}

ct_tensor *ct_normal_with(const ct_tensor *mean, const ct_tensor *std, const ct_normal_options *options) {
    ct_scope scope;
    op_begin(&scope, "normal");
    ct_normal_options room;
    const ct_normal_options *o = read_options(options, &normal_defaults, &room);
    bool is_valid = suits_normal(mean, std, o);
    return op_end(&scope, is_valid ? op_normal(mean, std, o) : NULL);
}

ct_status(ct_normal_out)(ct_tensor *out, const ct_tensor *mean, const ct_tensor *std) {
    return ct_normal_out_with(out, mean, std, NULL);
}

ct_status ct_normal_out_with(ct_tensor *out, const ct_tensor *mean, const ct_tensor *std,
                             const ct_normal_options *options) {
    ct_scope scope;
    op_begin(&scope, "normal");
    ct_normal_options room;
    const ct_normal_options *o = read_options(options, &normal_defaults, &room);
    bool is_valid = suits_normal(mean, std, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        if (!room.device) room.device = device_of(out)->name;
        o = &room;
        const ct_tensor *result = op_normal(mean, std, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_bernoulli(const ct_tensor *input, const ct_bernoulli_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_bernoulli)(const ct_tensor *input) { return ct_bernoulli_with(input, NULL); }

ct_tensor *ct_bernoulli_with(const ct_tensor *input, const ct_bernoulli_options *options) {
    ct_scope scope;
    op_begin(&scope, "bernoulli");
    ct_bernoulli_options room;
    const ct_bernoulli_options *o = read_options(options, &bernoulli_defaults, &room);
    bool is_valid = suits_bernoulli(input, o);
    return op_end(&scope, is_valid ? op_bernoulli(input, o) : NULL);
}

ct_status(ct_bernoulli_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_bernoulli_out_with(out, input, NULL);
}

ct_status ct_bernoulli_out_with(ct_tensor *out, const ct_tensor *input, const ct_bernoulli_options *options) {
    ct_scope scope;
    op_begin(&scope, "bernoulli");
    ct_bernoulli_options room;
    const ct_bernoulli_options *o = read_options(options, &bernoulli_defaults, &room);
    bool is_valid = suits_bernoulli(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_bernoulli(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_multinomial(const ct_tensor *input, int64_t num_samples,
                                     const ct_multinomial_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_multinomial)(const ct_tensor *input, int64_t num_samples) {
    return ct_multinomial_with(input, num_samples, NULL);
}

ct_tensor *ct_multinomial_with(const ct_tensor *input, int64_t num_samples,
                               const ct_multinomial_options *options) {
    ct_scope scope;
    op_begin(&scope, "multinomial");
    ct_multinomial_options room;
    const ct_multinomial_options *o = read_options(options, &multinomial_defaults, &room);
    bool is_valid = suits_multinomial(input, num_samples, o);
    return op_end(&scope, is_valid ? op_multinomial(input, num_samples, o) : NULL);
}

ct_status(ct_multinomial_out)(ct_tensor *out, const ct_tensor *input, int64_t num_samples) {
    return ct_multinomial_out_with(out, input, num_samples, NULL);
}

ct_status ct_multinomial_out_with(ct_tensor *out, const ct_tensor *input, int64_t num_samples,
                                  const ct_multinomial_options *options) {
    ct_scope scope;
    op_begin(&scope, "multinomial");
    ct_multinomial_options room;
    const ct_multinomial_options *o = read_options(options, &multinomial_defaults, &room);
    bool is_valid = suits_multinomial(input, num_samples, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_multinomial(input, num_samples, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_uniform_(const ct_tensor *input, const ct_uniform_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_uniform_)(ct_tensor *input) { return ct_uniform_with_(input, NULL); }

ct_status ct_uniform_with_(ct_tensor *input, const ct_uniform_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "uniform_");
    ct_uniform_inplace_options room;
    const ct_uniform_inplace_options *o = read_options(options, &uniform_inplace_defaults, &room);
    bool is_valid = suits_uniform_(input, o);
    if (is_valid) op_uniform_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_normal_(const ct_tensor *input, const ct_normal_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_normal_)(ct_tensor *input) { return ct_normal_with_(input, NULL); }

ct_status ct_normal_with_(ct_tensor *input, const ct_normal_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "normal_");
    ct_normal_inplace_options room;
    const ct_normal_inplace_options *o = read_options(options, &normal_inplace_defaults, &room);
    bool is_valid = suits_normal_(input, o);
    if (is_valid) op_normal_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_trunc_normal_(const ct_tensor *tensor, const ct_trunc_normal_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_trunc_normal_)(ct_tensor *tensor) { return ct_trunc_normal_with_(tensor, NULL); }

ct_status ct_trunc_normal_with_(ct_tensor *tensor, const ct_trunc_normal_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "trunc_normal_");
    ct_trunc_normal_inplace_options room;
    const ct_trunc_normal_inplace_options *o = read_options(options, &trunc_normal_inplace_defaults, &room);
    bool is_valid = suits_trunc_normal_(tensor, o);
    if (is_valid) op_trunc_normal_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_bernoulli_(const ct_tensor *input, const ct_bernoulli_inplace_options *o) {
    return o && check_tensor(input, "input", 0) && (o->p == CT_NONE || check_tensor(o->p, "p", 0)) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_bernoulli_)(ct_tensor *input) { return ct_bernoulli_with_(input, NULL); }

ct_status ct_bernoulli_with_(ct_tensor *input, const ct_bernoulli_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "bernoulli_");
    ct_bernoulli_inplace_options room;
    const ct_bernoulli_inplace_options *o = read_options(options, &bernoulli_inplace_defaults, &room);
    bool is_valid = suits_bernoulli_(input, o);
    if (is_valid) op_bernoulli_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_exponential_(const ct_tensor *input, const ct_exponential_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_exponential_)(ct_tensor *input) { return ct_exponential_with_(input, NULL); }

ct_status ct_exponential_with_(ct_tensor *input, const ct_exponential_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "exponential_");
    ct_exponential_inplace_options room;
    const ct_exponential_inplace_options *o = read_options(options, &exponential_inplace_defaults, &room);
    bool is_valid = suits_exponential_(input, o);
    if (is_valid) op_exponential_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_random_(const ct_tensor *input, const ct_random_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_random_)(ct_tensor *input) { return ct_random_with_(input, NULL); }

ct_status ct_random_with_(ct_tensor *input, const ct_random_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "random_");
    ct_random_inplace_options room;
    const ct_random_inplace_options *o = read_options(options, &random_inplace_defaults, &room);
    bool is_valid = suits_random_(input, o);
    if (is_valid) op_random_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_log_normal_(const ct_tensor *input, const ct_log_normal_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_log_normal_)(ct_tensor *input) { return ct_log_normal_with_(input, NULL); }

ct_status ct_log_normal_with_(ct_tensor *input, const ct_log_normal_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "log_normal_");
    ct_log_normal_inplace_options room;
    const ct_log_normal_inplace_options *o = read_options(options, &log_normal_inplace_defaults, &room);
    bool is_valid = suits_log_normal_(input, o);
    if (is_valid) op_log_normal_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_cauchy_(const ct_tensor *input, const ct_cauchy_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_cauchy_)(ct_tensor *input) { return ct_cauchy_with_(input, NULL); }

ct_status ct_cauchy_with_(ct_tensor *input, const ct_cauchy_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "cauchy_");
    ct_cauchy_inplace_options room;
    const ct_cauchy_inplace_options *o = read_options(options, &cauchy_inplace_defaults, &room);
    bool is_valid = suits_cauchy_(input, o);
    if (is_valid) op_cauchy_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_geometric_(const ct_tensor *input, double p, const ct_geometric_inplace_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_geometric_)(ct_tensor *input, double p) { return ct_geometric_with_(input, p, NULL); }

ct_status ct_geometric_with_(ct_tensor *input, double p, const ct_geometric_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "geometric_");
    ct_geometric_inplace_options room;
    const ct_geometric_inplace_options *o = read_options(options, &geometric_inplace_defaults, &room);
    bool is_valid = suits_geometric_(input, p, o);
    if (is_valid) op_geometric_(input, p, o);
    return op_end_status(&scope);
}

static inline bool suits_dropout(const ct_tensor *input, const ct_dropout_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_dropout)(const ct_tensor *input) { return ct_dropout_with(input, NULL); }

ct_tensor *ct_dropout_with(const ct_tensor *input, const ct_dropout_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout");
    ct_dropout_options room;
    const ct_dropout_options *o = read_options(options, &dropout_defaults, &room);
    bool is_valid = suits_dropout(input, o);
    return op_end(&scope, is_valid ? op_dropout(input, o) : NULL);
}

ct_status(ct_dropout_)(ct_tensor *input) { return ct_dropout_with_(input, NULL); }

ct_status ct_dropout_with_(ct_tensor *input, const ct_dropout_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout_");
    ct_dropout_options room;
    const ct_dropout_options *o = read_options(options, &dropout_defaults, &room);
    bool is_valid = suits_dropout(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_dropout(input, o));
    return op_end_status(&scope);
}

static inline bool suits_dropout1d(const ct_tensor *input, const ct_dropout1d_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_dropout1d)(const ct_tensor *input) { return ct_dropout1d_with(input, NULL); }

ct_tensor *ct_dropout1d_with(const ct_tensor *input, const ct_dropout1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout1d");
    ct_dropout1d_options room;
    const ct_dropout1d_options *o = read_options(options, &dropout1d_defaults, &room);
    bool is_valid = suits_dropout1d(input, o);
    return op_end(&scope, is_valid ? op_dropout1d(input, o) : NULL);
}

ct_status(ct_dropout1d_)(ct_tensor *input) { return ct_dropout1d_with_(input, NULL); }

ct_status ct_dropout1d_with_(ct_tensor *input, const ct_dropout1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout1d_");
    ct_dropout1d_options room;
    const ct_dropout1d_options *o = read_options(options, &dropout1d_defaults, &room);
    bool is_valid = suits_dropout1d(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_dropout1d(input, o));
    return op_end_status(&scope);
}

static inline bool suits_dropout2d(const ct_tensor *input, const ct_dropout2d_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_dropout2d)(const ct_tensor *input) { return ct_dropout2d_with(input, NULL); }

ct_tensor *ct_dropout2d_with(const ct_tensor *input, const ct_dropout2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout2d");
    ct_dropout2d_options room;
    const ct_dropout2d_options *o = read_options(options, &dropout2d_defaults, &room);
    bool is_valid = suits_dropout2d(input, o);
    return op_end(&scope, is_valid ? op_dropout2d(input, o) : NULL);
}

ct_status(ct_dropout2d_)(ct_tensor *input) { return ct_dropout2d_with_(input, NULL); }

ct_status ct_dropout2d_with_(ct_tensor *input, const ct_dropout2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout2d_");
    ct_dropout2d_options room;
    const ct_dropout2d_options *o = read_options(options, &dropout2d_defaults, &room);
    bool is_valid = suits_dropout2d(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_dropout2d(input, o));
    return op_end_status(&scope);
}

static inline bool suits_dropout3d(const ct_tensor *input, const ct_dropout3d_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_dropout3d)(const ct_tensor *input) { return ct_dropout3d_with(input, NULL); }

ct_tensor *ct_dropout3d_with(const ct_tensor *input, const ct_dropout3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout3d");
    ct_dropout3d_options room;
    const ct_dropout3d_options *o = read_options(options, &dropout3d_defaults, &room);
    bool is_valid = suits_dropout3d(input, o);
    return op_end(&scope, is_valid ? op_dropout3d(input, o) : NULL);
}

ct_status(ct_dropout3d_)(ct_tensor *input) { return ct_dropout3d_with_(input, NULL); }

ct_status ct_dropout3d_with_(ct_tensor *input, const ct_dropout3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "dropout3d_");
    ct_dropout3d_options room;
    const ct_dropout3d_options *o = read_options(options, &dropout3d_defaults, &room);
    bool is_valid = suits_dropout3d(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_dropout3d(input, o));
    return op_end_status(&scope);
}

static inline bool suits_alpha_dropout(const ct_tensor *input, const ct_alpha_dropout_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_alpha_dropout)(const ct_tensor *input) { return ct_alpha_dropout_with(input, NULL); }

ct_tensor *ct_alpha_dropout_with(const ct_tensor *input, const ct_alpha_dropout_options *options) {
    ct_scope scope;
    op_begin(&scope, "alpha_dropout");
    ct_alpha_dropout_options room;
    const ct_alpha_dropout_options *o = read_options(options, &alpha_dropout_defaults, &room);
    bool is_valid = suits_alpha_dropout(input, o);
    return op_end(&scope, is_valid ? op_alpha_dropout(input, o) : NULL);
}

ct_status(ct_alpha_dropout_)(ct_tensor *input) { return ct_alpha_dropout_with_(input, NULL); }

ct_status ct_alpha_dropout_with_(ct_tensor *input, const ct_alpha_dropout_options *options) {
    ct_scope scope;
    op_begin(&scope, "alpha_dropout_");
    ct_alpha_dropout_options room;
    const ct_alpha_dropout_options *o = read_options(options, &alpha_dropout_defaults, &room);
    bool is_valid = suits_alpha_dropout(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_alpha_dropout(input, o));
    return op_end_status(&scope);
}

static inline bool suits_poisson(const ct_tensor *input, const ct_poisson_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_poisson)(const ct_tensor *input) { return ct_poisson_with(input, NULL); }

ct_tensor *ct_poisson_with(const ct_tensor *input, const ct_poisson_options *options) {
    ct_scope scope;
    op_begin(&scope, "poisson");
    ct_poisson_options room;
    const ct_poisson_options *o = read_options(options, &poisson_defaults, &room);
    bool is_valid = suits_poisson(input, o);
    return op_end(&scope, is_valid ? op_poisson(input, o) : NULL);
}

static inline bool suits_binomial(const ct_tensor *count, const ct_tensor *prob,
                                  const ct_binomial_options *o) {
    return o && check_tensor(count, "count", 0) && check_tensor(prob, "prob", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_binomial)(const ct_tensor *count, const ct_tensor *prob) {
    return ct_binomial_with(count, prob, NULL);
}

ct_tensor *ct_binomial_with(const ct_tensor *count, const ct_tensor *prob,
                            const ct_binomial_options *options) {
    ct_scope scope;
    op_begin(&scope, "binomial");
    ct_binomial_options room;
    const ct_binomial_options *o = read_options(options, &binomial_defaults, &room);
    bool is_valid = suits_binomial(count, prob, o);
    return op_end(&scope, is_valid ? op_binomial(count, prob, o) : NULL);
}

static inline bool suits_rand_gamma(const ct_tensor *concentration, const ct_rand_gamma_options *o) {
    return o && check_tensor(concentration, "concentration", 0) &&
           (o->rate == CT_NONE || check_tensor(o->rate, "rate", 0)) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_rand_gamma)(const ct_tensor *concentration) { return ct_rand_gamma_with(concentration, NULL); }

ct_tensor *ct_rand_gamma_with(const ct_tensor *concentration, const ct_rand_gamma_options *options) {
    ct_scope scope;
    op_begin(&scope, "rand_gamma");
    ct_rand_gamma_options room;
    const ct_rand_gamma_options *o = read_options(options, &rand_gamma_defaults, &room);
    bool is_valid = suits_rand_gamma(concentration, o);
    return op_end(&scope, is_valid ? op_rand_gamma(concentration, o) : NULL);
}

static inline bool suits_rand_beta(const ct_tensor *concentration1, const ct_tensor *concentration0,
                                   const ct_rand_beta_options *o) {
    return o && check_tensor(concentration1, "concentration1", 0) &&
           check_tensor(concentration0, "concentration0", 0) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_rand_beta)(const ct_tensor *concentration1, const ct_tensor *concentration0) {
    return ct_rand_beta_with(concentration1, concentration0, NULL);
}

ct_tensor *ct_rand_beta_with(const ct_tensor *concentration1, const ct_tensor *concentration0,
                             const ct_rand_beta_options *options) {
    ct_scope scope;
    op_begin(&scope, "rand_beta");
    ct_rand_beta_options room;
    const ct_rand_beta_options *o = read_options(options, &rand_beta_defaults, &room);
    bool is_valid = suits_rand_beta(concentration1, concentration0, o);
    return op_end(&scope, is_valid ? op_rand_beta(concentration1, concentration0, o) : NULL);
}

static inline bool suits_multivariate_normal(const ct_tensor *loc, const ct_multivariate_normal_options *o) {
    return o && check_tensor(loc, "loc", 0) &&
           (o->covariance_matrix == CT_NONE || check_tensor(o->covariance_matrix, "covariance_matrix", 0)) &&
           (o->scale_tril == CT_NONE || check_tensor(o->scale_tril, "scale_tril", 0)) &&
           (is_no_ints(o->sample_shape) || check_ints(o->sample_shape, "sample_shape")) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_tensor *(ct_multivariate_normal)(const ct_tensor *loc) { return ct_multivariate_normal_with(loc, NULL); }

ct_tensor *ct_multivariate_normal_with(const ct_tensor *loc, const ct_multivariate_normal_options *options) {
    ct_scope scope;
    op_begin(&scope, "multivariate_normal");
    ct_multivariate_normal_options room;
    const ct_multivariate_normal_options *o = read_options(options, &multivariate_normal_defaults, &room);
    bool is_valid = suits_multivariate_normal(loc, o);
    return op_end(&scope, is_valid ? op_multivariate_normal(loc, o) : NULL);
}

static inline bool suits_to(const ct_tensor *input, const ct_to_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE) &&
           (o->dtype == CT_NO_DTYPE ||
            check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE));
}

ct_tensor *(ct_to)(const ct_tensor *input) { return ct_to_with(input, NULL); }

ct_tensor *ct_to_with(const ct_tensor *input, const ct_to_options *options) {
    ct_scope scope;
    op_begin(&scope, "to");
    ct_to_options room;
    const ct_to_options *o = read_options(options, &to_defaults, &room);
    bool is_valid = suits_to(input, o);
    return op_end(&scope, is_valid ? (is_quantized(input) ? quantized_converted(input, o)
                                      : is_sparse(input)  ? sparse_converted(input, o)
                                                          : op_to(input, o))
                                   : NULL);
}

static inline bool suits_to_(const ct_tensor *input, const ct_to_inplace_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED) &&
           (o->dtype == CT_NO_DTYPE ||
            check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED));
}

ct_status(ct_to_)(ct_tensor *input) { return ct_to_with_(input, NULL); }

ct_status ct_to_with_(ct_tensor *input, const ct_to_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "to_");
    ct_to_inplace_options room;
    const ct_to_inplace_options *o = read_options(options, &to_inplace_defaults, &room);
    bool is_valid = suits_to_(input, o);
    if (is_valid) op_to_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_clone(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

ct_tensor *ct_clone(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "clone");
    bool is_valid = suits_clone(input);
    return op_end(&scope, is_valid ? (is_quantized(input) ? with_blocks(input, ct_clone(blocks_of(input)))
                                      : is_sparse(input)  ? with_values(input, ct_clone(values_of(input)))
                                                          : op_clone(input))
                                   : NULL);
}

static inline bool suits_contiguous(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_contiguous(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "contiguous");
    bool is_valid = suits_contiguous(input);
    return op_end(&scope, is_valid ? op_contiguous(input) : NULL);
}

static inline bool suits_copy_(const ct_tensor *input, const ct_tensor *src,
                               const ct_copy_inplace_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(src, "src", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status(ct_copy_)(ct_tensor *input, const ct_tensor *src) { return ct_copy_with_(input, src, NULL); }

ct_status ct_copy_with_(ct_tensor *input, const ct_tensor *src, const ct_copy_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "copy_");
    ct_copy_inplace_options room;
    const ct_copy_inplace_options *o = read_options(options, &copy_inplace_defaults, &room);
    bool is_valid = suits_copy_(input, src, o);
    if (is_valid) op_copy_(input, src, o);
    return op_end_status(&scope);
}

static inline bool suits_fill_(const ct_tensor *input, const ct_tensor *value) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_scalar(value, "value", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_fill_(ct_tensor *input, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "fill_");
    bool is_valid = suits_fill_(input, value);
    if (is_valid) op_fill_(input, value);
    return op_end_status(&scope);
}

static inline bool suits_zero_(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_zero_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "zero_");
    bool is_valid = suits_zero_(input);
    if (is_valid) op_zero_(input);
    return op_end_status(&scope);
}

static inline bool suits_view(const ct_tensor *input, ct_ints shape) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(shape, "shape");
}

ct_tensor *ct_view(const ct_tensor *input, ct_ints shape) {
    ct_scope scope;
    op_begin(&scope, "view");
    bool is_valid = suits_view(input, shape);
    return op_end(&scope, is_valid ? op_view(input, shape) : NULL);
}

static inline bool suits_reshape(const ct_tensor *input, ct_ints shape) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(shape, "shape");
}

ct_tensor *ct_reshape(const ct_tensor *input, ct_ints shape) {
    ct_scope scope;
    op_begin(&scope, "reshape");
    bool is_valid = suits_reshape(input, shape);
    return op_end(&scope, is_valid ? op_reshape(input, shape) : NULL);
}

static inline bool suits_reshape_(const ct_tensor *input, ct_ints shape) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(shape, "shape");
}

ct_status ct_reshape_(ct_tensor *input, ct_ints shape) {
    ct_scope scope;
    op_begin(&scope, "reshape_");
    bool is_valid = suits_reshape_(input, shape);
    if (is_valid) op_reshape_(input, shape);
    return op_end_status(&scope);
}

static inline bool suits_flatten(const ct_tensor *input, const ct_flatten_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_flatten)(const ct_tensor *input) { return ct_flatten_with(input, NULL); }

ct_tensor *ct_flatten_with(const ct_tensor *input, const ct_flatten_options *options) {
    ct_scope scope;
    op_begin(&scope, "flatten");
    ct_flatten_options room;
    const ct_flatten_options *o = read_options(options, &flatten_defaults, &room);
    bool is_valid = suits_flatten(input, o);
    return op_end(&scope, is_valid ? op_flatten(input, o) : NULL);
}

static inline bool suits_squeeze(const ct_tensor *input, const ct_squeeze_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_squeeze)(const ct_tensor *input) { return ct_squeeze_with(input, NULL); }

ct_tensor *ct_squeeze_with(const ct_tensor *input, const ct_squeeze_options *options) {
    ct_scope scope;
    op_begin(&scope, "squeeze");
    ct_squeeze_options room;
    const ct_squeeze_options *o = read_options(options, &squeeze_defaults, &room);
    bool is_valid = suits_squeeze(input, o);
    return op_end(&scope, is_valid ? op_squeeze(input, o) : NULL);
}

static inline bool suits_unsqueeze(const ct_tensor *input, int64_t dim) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_unsqueeze(const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "unsqueeze");
    bool is_valid = suits_unsqueeze(input, dim);
    return op_end(&scope, is_valid ? op_unsqueeze(input, dim) : NULL);
}

static inline bool suits_transpose(const ct_tensor *input, int64_t dim0, int64_t dim1) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_SPARSE);
}

ct_tensor *ct_transpose(const ct_tensor *input, int64_t dim0, int64_t dim1) {
    ct_scope scope;
    op_begin(&scope, "transpose");
    bool is_valid = suits_transpose(input, dim0, dim1);
    return op_end(&scope, is_valid ? (is_sparse(input) ? sparse_transposed(input, dim0, dim1)
                                                       : op_transpose(input, dim0, dim1))
                                   : NULL);
}

static inline bool suits_t(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

ct_tensor *ct_t(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "t");
    bool is_valid = suits_t(input);
    return op_end(&scope, is_valid
                              ? (is_quantized(input) ? quantized_transposed(input)
                                 : is_sparse(input)
                                     ? expect_rank(input, 0, 2, "input") ? ct_transpose(input, 0, -1) : NULL
                                     : op_t(input))
                              : NULL);
}

static inline bool suits_permute(const ct_tensor *input, ct_ints dims) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(dims, "dims");
}

ct_tensor *ct_permute(const ct_tensor *input, ct_ints dims) {
    ct_scope scope;
    op_begin(&scope, "permute");
    bool is_valid = suits_permute(input, dims);
    return op_end(&scope, is_valid ? op_permute(input, dims) : NULL);
}

static inline bool suits_expand(const ct_tensor *input, ct_ints size) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(size, "size");
}

ct_tensor *ct_expand(const ct_tensor *input, ct_ints size) {
    ct_scope scope;
    op_begin(&scope, "expand");
    bool is_valid = suits_expand(input, size);
    return op_end(&scope, is_valid ? op_expand(input, size) : NULL);
}

static inline bool suits_unflatten(const ct_tensor *input, int64_t dim, ct_ints sizes) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(sizes, "sizes");
}

ct_tensor *ct_unflatten(const ct_tensor *input, int64_t dim, ct_ints sizes) {
    ct_scope scope;
    op_begin(&scope, "unflatten");
    bool is_valid = suits_unflatten(input, dim, sizes);
    return op_end(&scope, is_valid ? op_unflatten(input, dim, sizes) : NULL);
}

static inline bool suits_movedim(const ct_tensor *input, ct_ints source, ct_ints destination) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(source, "source") &&
           check_ints(destination, "destination");
}

ct_tensor *ct_movedim(const ct_tensor *input, ct_ints source, ct_ints destination) {
    ct_scope scope;
    op_begin(&scope, "movedim");
    bool is_valid = suits_movedim(input, source, destination);
    return op_end(&scope, is_valid ? op_movedim(input, source, destination) : NULL);
}

static inline bool suits_broadcast_tensors(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *ct_broadcast_tensors(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "broadcast_tensors");
    bool is_valid = suits_broadcast_tensors(tensors);
    return op_end(&scope, is_valid ? op_broadcast_tensors(tensors) : NULL);
}

static inline bool suits_meshgrid(const ct_list *tensors, const ct_meshgrid_options *o) {
    return o && check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->indexing == NULL || check_choice(o->indexing, "indexing", "ij xy"));
}

ct_list *(ct_meshgrid)(const ct_list *tensors) { return ct_meshgrid_with(tensors, NULL); }

ct_list *ct_meshgrid_with(const ct_list *tensors, const ct_meshgrid_options *options) {
    ct_scope scope;
    op_begin(&scope, "meshgrid");
    ct_meshgrid_options room;
    const ct_meshgrid_options *o = read_options(options, &meshgrid_defaults, &room);
    bool is_valid = suits_meshgrid(tensors, o);
    return op_end(&scope, is_valid ? op_meshgrid(tensors, o) : NULL);
}

static inline bool suits_squeeze_(const ct_tensor *input, const ct_squeeze_inplace_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_status(ct_squeeze_)(ct_tensor *input) { return ct_squeeze_with_(input, NULL); }

ct_status ct_squeeze_with_(ct_tensor *input, const ct_squeeze_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "squeeze_");
    ct_squeeze_inplace_options room;
    const ct_squeeze_inplace_options *o = read_options(options, &squeeze_inplace_defaults, &room);
    bool is_valid = suits_squeeze_(input, o);
    if (is_valid) op_squeeze_(input, o);
    return op_end_status(&scope);
}

static inline bool suits_unsqueeze_(const ct_tensor *input, int64_t dim) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_unsqueeze_(ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "unsqueeze_");
    bool is_valid = suits_unsqueeze_(input, dim);
    if (is_valid) op_unsqueeze_(input, dim);
    return op_end_status(&scope);
}

static inline bool suits_transpose_(const ct_tensor *input, int64_t dim0, int64_t dim1) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_transpose_(ct_tensor *input, int64_t dim0, int64_t dim1) {
    ct_scope scope;
    op_begin(&scope, "transpose_");
    bool is_valid = suits_transpose_(input, dim0, dim1);
    if (is_valid) op_transpose_(input, dim0, dim1);
    return op_end_status(&scope);
}

static inline bool suits_t_(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_t_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "t_");
    bool is_valid = suits_t_(input);
    if (is_valid) op_t_(input);
    return op_end_status(&scope);
}

static inline bool suits_view_dtype(const ct_tensor *input, ct_dtype dtype) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_dtype(dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_view_dtype(const ct_tensor *input, ct_dtype dtype) {
    ct_scope scope;
    op_begin(&scope, "view_dtype");
    bool is_valid = suits_view_dtype(input, dtype);
    return op_end(&scope, is_valid ? op_view_dtype(input, dtype) : NULL);
}

static inline bool suits_select(const ct_tensor *input, int64_t dim, int64_t index) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_select(const ct_tensor *input, int64_t dim, int64_t index) {
    ct_scope scope;
    op_begin(&scope, "select");
    bool is_valid = suits_select(input, dim, index);
    return op_end(&scope, is_valid ? op_select(input, dim, index) : NULL);
}

static inline bool suits_narrow(const ct_tensor *input, int64_t dim, int64_t start, int64_t length) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_narrow(const ct_tensor *input, int64_t dim, int64_t start, int64_t length) {
    ct_scope scope;
    op_begin(&scope, "narrow");
    bool is_valid = suits_narrow(input, dim, start, length);
    return op_end(&scope, is_valid ? op_narrow(input, dim, start, length) : NULL);
}

static inline bool suits_unfold(const ct_tensor *input, int64_t dimension, int64_t size, int64_t step) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_unfold(const ct_tensor *input, int64_t dimension, int64_t size, int64_t step) {
    ct_scope scope;
    op_begin(&scope, "unfold");
    bool is_valid = suits_unfold(input, dimension, size, step);
    return op_end(&scope, is_valid ? op_unfold(input, dimension, size, step) : NULL);
}

static inline bool suits_diagonal(const ct_tensor *input, const ct_diagonal_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_diagonal)(const ct_tensor *input) { return ct_diagonal_with(input, NULL); }

ct_tensor *ct_diagonal_with(const ct_tensor *input, const ct_diagonal_options *options) {
    ct_scope scope;
    op_begin(&scope, "diagonal");
    ct_diagonal_options room;
    const ct_diagonal_options *o = read_options(options, &diagonal_defaults, &room);
    bool is_valid = suits_diagonal(input, o);
    return op_end(&scope, is_valid ? op_diagonal(input, o) : NULL);
}

static inline bool suits_split(const ct_tensor *input, int64_t split_size, const ct_split_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *(ct_split)(const ct_tensor *input, int64_t split_size) {
    return ct_split_with(input, split_size, NULL);
}

ct_list *ct_split_with(const ct_tensor *input, int64_t split_size, const ct_split_options *options) {
    ct_scope scope;
    op_begin(&scope, "split");
    ct_split_options room;
    const ct_split_options *o = read_options(options, &split_defaults, &room);
    bool is_valid = suits_split(input, split_size, o);
    return op_end(&scope, is_valid ? op_split(input, split_size, o) : NULL);
}

static inline bool suits_split_with_sizes(const ct_tensor *input, ct_ints split_sizes,
                                          const ct_split_with_sizes_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_ints(split_sizes, "split_sizes");
}

ct_list *(ct_split_with_sizes)(const ct_tensor *input, ct_ints split_sizes) {
    return ct_split_with_sizes_with(input, split_sizes, NULL);
}

ct_list *ct_split_with_sizes_with(const ct_tensor *input, ct_ints split_sizes,
                                  const ct_split_with_sizes_options *options) {
    ct_scope scope;
    op_begin(&scope, "split_with_sizes");
    ct_split_with_sizes_options room;
    const ct_split_with_sizes_options *o = read_options(options, &split_with_sizes_defaults, &room);
    bool is_valid = suits_split_with_sizes(input, split_sizes, o);
    return op_end(&scope, is_valid ? op_split_with_sizes(input, split_sizes, o) : NULL);
}

static inline bool suits_chunk(const ct_tensor *input, int64_t chunks, const ct_chunk_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *(ct_chunk)(const ct_tensor *input, int64_t chunks) { return ct_chunk_with(input, chunks, NULL); }

ct_list *ct_chunk_with(const ct_tensor *input, int64_t chunks, const ct_chunk_options *options) {
    ct_scope scope;
    op_begin(&scope, "chunk");
    ct_chunk_options room;
    const ct_chunk_options *o = read_options(options, &chunk_defaults, &room);
    bool is_valid = suits_chunk(input, chunks, o);
    return op_end(&scope, is_valid ? op_chunk(input, chunks, o) : NULL);
}

static inline bool suits_tensor_split(const ct_tensor *input, int64_t sections,
                                      const ct_tensor_split_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *(ct_tensor_split)(const ct_tensor *input, int64_t sections) {
    return ct_tensor_split_with(input, sections, NULL);
}

ct_list *ct_tensor_split_with(const ct_tensor *input, int64_t sections,
                              const ct_tensor_split_options *options) {
    ct_scope scope;
    op_begin(&scope, "tensor_split");
    ct_tensor_split_options room;
    const ct_tensor_split_options *o = read_options(options, &tensor_split_defaults, &room);
    bool is_valid = suits_tensor_split(input, sections, o);
    return op_end(&scope, is_valid ? op_tensor_split(input, sections, o) : NULL);
}

static inline bool suits_unbind(const ct_tensor *input, const ct_unbind_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *(ct_unbind)(const ct_tensor *input) { return ct_unbind_with(input, NULL); }

ct_list *ct_unbind_with(const ct_tensor *input, const ct_unbind_options *options) {
    ct_scope scope;
    op_begin(&scope, "unbind");
    ct_unbind_options room;
    const ct_unbind_options *o = read_options(options, &unbind_defaults, &room);
    bool is_valid = suits_unbind(input, o);
    return op_end(&scope, is_valid ? op_unbind(input, o) : NULL);
}

static inline bool suits_as_strided(const ct_tensor *input, ct_ints size, ct_ints stride,
                                    const ct_as_strided_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(size, "size") &&
           check_ints(stride, "stride");
}

ct_tensor *(ct_as_strided)(const ct_tensor *input, ct_ints size, ct_ints stride) {
    return ct_as_strided_with(input, size, stride, NULL);
}

ct_tensor *ct_as_strided_with(const ct_tensor *input, ct_ints size, ct_ints stride,
                              const ct_as_strided_options *options) {
    ct_scope scope;
    op_begin(&scope, "as_strided");
    ct_as_strided_options room;
    const ct_as_strided_options *o = read_options(options, &as_strided_defaults, &room);
    bool is_valid = suits_as_strided(input, size, stride, o);
    return op_end(&scope, is_valid ? op_as_strided(input, size, stride, o) : NULL);
}

static inline bool suits_tensor_split_indices(const ct_tensor *input, ct_ints indices,
                                              const ct_tensor_split_indices_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(indices, "indices");
}

ct_list *(ct_tensor_split_indices)(const ct_tensor *input, ct_ints indices) {
    return ct_tensor_split_indices_with(input, indices, NULL);
}

ct_list *ct_tensor_split_indices_with(const ct_tensor *input, ct_ints indices,
                                      const ct_tensor_split_indices_options *options) {
    ct_scope scope;
    op_begin(&scope, "tensor_split_indices");
    ct_tensor_split_indices_options room;
    const ct_tensor_split_indices_options *o = read_options(options, &tensor_split_indices_defaults, &room);
    bool is_valid = suits_tensor_split_indices(input, indices, o);
    return op_end(&scope, is_valid ? op_tensor_split_indices(input, indices, o) : NULL);
}

static inline bool suits_atleast_1d(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_atleast_1d(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atleast_1d");
    bool is_valid = suits_atleast_1d(input);
    return op_end(&scope, is_valid ? op_atleast_1d(input) : NULL);
}

static inline bool suits_atleast_2d(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_atleast_2d(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atleast_2d");
    bool is_valid = suits_atleast_2d(input);
    return op_end(&scope, is_valid ? op_atleast_2d(input) : NULL);
}

static inline bool suits_atleast_3d(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_atleast_3d(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atleast_3d");
    bool is_valid = suits_atleast_3d(input);
    return op_end(&scope, is_valid ? op_atleast_3d(input) : NULL);
}

static inline bool suits_column_stack(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX);
}

ct_tensor *ct_column_stack(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "column_stack");
    bool is_valid = suits_column_stack(tensors);
    return op_end(&scope, is_valid ? op_column_stack(tensors) : NULL);
}

static inline bool suits_dstack(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX);
}

ct_tensor *ct_dstack(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "dstack");
    bool is_valid = suits_dstack(tensors);
    return op_end(&scope, is_valid ? op_dstack(tensors) : NULL);
}

static inline bool suits_block_diag(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX);
}

ct_tensor *ct_block_diag(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "block_diag");
    bool is_valid = suits_block_diag(tensors);
    return op_end(&scope, is_valid ? op_block_diag(tensors) : NULL);
}

static inline bool suits_cartesian_prod(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX);
}

ct_tensor *ct_cartesian_prod(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "cartesian_prod");
    bool is_valid = suits_cartesian_prod(tensors);
    return op_end(&scope, is_valid ? op_cartesian_prod(tensors) : NULL);
}

static inline bool suits_combinations(const ct_tensor *input, const ct_combinations_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *(ct_combinations)(const ct_tensor *input) { return ct_combinations_with(input, NULL); }

ct_tensor *ct_combinations_with(const ct_tensor *input, const ct_combinations_options *options) {
    ct_scope scope;
    op_begin(&scope, "combinations");
    ct_combinations_options room;
    const ct_combinations_options *o = read_options(options, &combinations_defaults, &room);
    bool is_valid = suits_combinations(input, o);
    return op_end(&scope, is_valid ? op_combinations(input, o) : NULL);
}

static inline bool suits_diagonal_scatter(const ct_tensor *input, const ct_tensor *src,
                                          const ct_diagonal_scatter_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(src, "src", FORM_COMPLEX);
}

ct_tensor *(ct_diagonal_scatter)(const ct_tensor *input, const ct_tensor *src) {
    return ct_diagonal_scatter_with(input, src, NULL);
}

ct_tensor *ct_diagonal_scatter_with(const ct_tensor *input, const ct_tensor *src,
                                    const ct_diagonal_scatter_options *options) {
    ct_scope scope;
    op_begin(&scope, "diagonal_scatter");
    ct_diagonal_scatter_options room;
    const ct_diagonal_scatter_options *o = read_options(options, &diagonal_scatter_defaults, &room);
    bool is_valid = suits_diagonal_scatter(input, src, o);
    return op_end(&scope, is_valid ? op_diagonal_scatter(input, src, o) : NULL);
}

static inline bool suits_select_scatter(const ct_tensor *input, const ct_tensor *src, int64_t dim,
                                        int64_t index) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(src, "src", FORM_COMPLEX);
}

ct_tensor *ct_select_scatter(const ct_tensor *input, const ct_tensor *src, int64_t dim, int64_t index) {
    ct_scope scope;
    op_begin(&scope, "select_scatter");
    bool is_valid = suits_select_scatter(input, src, dim, index);
    return op_end(&scope, is_valid ? op_select_scatter(input, src, dim, index) : NULL);
}

static inline bool suits_slice_scatter(const ct_tensor *input, const ct_tensor *src,
                                       const ct_slice_scatter_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(src, "src", FORM_COMPLEX);
}

ct_tensor *(ct_slice_scatter)(const ct_tensor *input, const ct_tensor *src) {
    return ct_slice_scatter_with(input, src, NULL);
}

ct_tensor *ct_slice_scatter_with(const ct_tensor *input, const ct_tensor *src,
                                 const ct_slice_scatter_options *options) {
    ct_scope scope;
    op_begin(&scope, "slice_scatter");
    ct_slice_scatter_options room;
    const ct_slice_scatter_options *o = read_options(options, &slice_scatter_defaults, &room);
    bool is_valid = suits_slice_scatter(input, src, o);
    return op_end(&scope, is_valid ? op_slice_scatter(input, src, o) : NULL);
}

static inline bool suits_cat(const ct_list *tensors, const ct_cat_options *o) {
    return o && check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_cat)(const ct_list *tensors) { return ct_cat_with(tensors, NULL); }

ct_tensor *ct_cat_with(const ct_list *tensors, const ct_cat_options *options) {
    ct_scope scope;
    op_begin(&scope, "cat");
    ct_cat_options room;
    const ct_cat_options *o = read_options(options, &cat_defaults, &room);
    bool is_valid = suits_cat(tensors, o);
    return op_end(&scope, is_valid ? op_cat(tensors, o) : NULL);
}

ct_status(ct_cat_out)(ct_tensor *out, const ct_list *tensors) { return ct_cat_out_with(out, tensors, NULL); }

ct_status ct_cat_out_with(ct_tensor *out, const ct_list *tensors, const ct_cat_options *options) {
    ct_scope scope;
    op_begin(&scope, "cat");
    ct_cat_options room;
    const ct_cat_options *o = read_options(options, &cat_defaults, &room);
    bool is_valid = suits_cat(tensors, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_cat(tensors, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_stack(const ct_list *tensors, const ct_stack_options *o) {
    return o && check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_stack)(const ct_list *tensors) { return ct_stack_with(tensors, NULL); }

ct_tensor *ct_stack_with(const ct_list *tensors, const ct_stack_options *options) {
    ct_scope scope;
    op_begin(&scope, "stack");
    ct_stack_options room;
    const ct_stack_options *o = read_options(options, &stack_defaults, &room);
    bool is_valid = suits_stack(tensors, o);
    return op_end(&scope, is_valid ? op_stack(tensors, o) : NULL);
}

ct_status(ct_stack_out)(ct_tensor *out, const ct_list *tensors) {
    return ct_stack_out_with(out, tensors, NULL);
}

ct_status ct_stack_out_with(ct_tensor *out, const ct_list *tensors, const ct_stack_options *options) {
    ct_scope scope;
    op_begin(&scope, "stack");
    ct_stack_options room;
    const ct_stack_options *o = read_options(options, &stack_defaults, &room);
    bool is_valid = suits_stack(tensors, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_stack(tensors, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_hstack(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_hstack(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "hstack");
    bool is_valid = suits_hstack(tensors);
    return op_end(&scope, is_valid ? op_hstack(tensors) : NULL);
}

ct_status ct_hstack_out(ct_tensor *out, const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "hstack");
    bool is_valid = suits_hstack(tensors);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_hstack(tensors);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_vstack(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_vstack(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "vstack");
    bool is_valid = suits_vstack(tensors);
    return op_end(&scope, is_valid ? op_vstack(tensors) : NULL);
}

ct_status ct_vstack_out(ct_tensor *out, const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "vstack");
    bool is_valid = suits_vstack(tensors);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_vstack(tensors);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_repeat(const ct_tensor *input, ct_ints repeats) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(repeats, "repeats");
}

ct_tensor *ct_repeat(const ct_tensor *input, ct_ints repeats) {
    ct_scope scope;
    op_begin(&scope, "repeat");
    bool is_valid = suits_repeat(input, repeats);
    return op_end(&scope, is_valid ? op_repeat(input, repeats) : NULL);
}

static inline bool suits_repeat_interleave(const ct_tensor *input, const ct_tensor *repeats,
                                           const ct_repeat_interleave_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(repeats, "repeats", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_repeat_interleave)(const ct_tensor *input, const ct_tensor *repeats) {
    return ct_repeat_interleave_with(input, repeats, NULL);
}

ct_tensor *ct_repeat_interleave_with(const ct_tensor *input, const ct_tensor *repeats,
                                     const ct_repeat_interleave_options *options) {
    ct_scope scope;
    op_begin(&scope, "repeat_interleave");
    ct_repeat_interleave_options room;
    const ct_repeat_interleave_options *o = read_options(options, &repeat_interleave_defaults, &room);
    bool is_valid = suits_repeat_interleave(input, repeats, o);
    return op_end(&scope, is_valid ? op_repeat_interleave(input, repeats, o) : NULL);
}

static inline bool suits_roll(const ct_tensor *input, ct_ints shifts, const ct_roll_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(shifts, "shifts") &&
           (is_no_ints(o->dims) || check_ints(o->dims, "dims"));
}

ct_tensor *(ct_roll)(const ct_tensor *input, ct_ints shifts) { return ct_roll_with(input, shifts, NULL); }

ct_tensor *ct_roll_with(const ct_tensor *input, ct_ints shifts, const ct_roll_options *options) {
    ct_scope scope;
    op_begin(&scope, "roll");
    ct_roll_options room;
    const ct_roll_options *o = read_options(options, &roll_defaults, &room);
    bool is_valid = suits_roll(input, shifts, o);
    return op_end(&scope, is_valid ? op_roll(input, shifts, o) : NULL);
}

static inline bool suits_flip(const ct_tensor *input, ct_ints dims) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(dims, "dims");
}

ct_tensor *ct_flip(const ct_tensor *input, ct_ints dims) {
    ct_scope scope;
    op_begin(&scope, "flip");
    bool is_valid = suits_flip(input, dims);
    return op_end(&scope, is_valid ? op_flip(input, dims) : NULL);
}

static inline bool suits_tile(const ct_tensor *input, ct_ints dims) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(dims, "dims");
}

ct_tensor *ct_tile(const ct_tensor *input, ct_ints dims) {
    ct_scope scope;
    op_begin(&scope, "tile");
    bool is_valid = suits_tile(input, dims);
    return op_end(&scope, is_valid ? op_tile(input, dims) : NULL);
}

static inline bool suits_rot90(const ct_tensor *input, const ct_rot90_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(o->dims, "dims");
}

ct_tensor *(ct_rot90)(const ct_tensor *input) { return ct_rot90_with(input, NULL); }

ct_tensor *ct_rot90_with(const ct_tensor *input, const ct_rot90_options *options) {
    ct_scope scope;
    op_begin(&scope, "rot90");
    ct_rot90_options room;
    const ct_rot90_options *o = read_options(options, &rot90_defaults, &room);
    bool is_valid = suits_rot90(input, o);
    return op_end(&scope, is_valid ? op_rot90(input, o) : NULL);
}

static inline bool suits_pixel_shuffle(const ct_tensor *input, int64_t upscale_factor) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_pixel_shuffle(const ct_tensor *input, int64_t upscale_factor) {
    ct_scope scope;
    op_begin(&scope, "pixel_shuffle");
    bool is_valid = suits_pixel_shuffle(input, upscale_factor);
    return op_end(&scope, is_valid ? op_pixel_shuffle(input, upscale_factor) : NULL);
}

static inline bool suits_pixel_unshuffle(const ct_tensor *input, int64_t downscale_factor) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_pixel_unshuffle(const ct_tensor *input, int64_t downscale_factor) {
    ct_scope scope;
    op_begin(&scope, "pixel_unshuffle");
    bool is_valid = suits_pixel_unshuffle(input, downscale_factor);
    return op_end(&scope, is_valid ? op_pixel_unshuffle(input, downscale_factor) : NULL);
}

static inline bool suits_channel_shuffle(const ct_tensor *input, int64_t groups) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_channel_shuffle(const ct_tensor *input, int64_t groups) {
    ct_scope scope;
    op_begin(&scope, "channel_shuffle");
    bool is_valid = suits_channel_shuffle(input, groups);
    return op_end(&scope, is_valid ? op_channel_shuffle(input, groups) : NULL);
}

static inline bool suits_pad(const ct_tensor *input, ct_ints pad, const ct_pad_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(pad, "pad") &&
           check_choice(o->mode, "mode", "constant reflect replicate circular") &&
           (o->value == CT_NONE || check_scalar(o->value, "value", FORM_COMPLEX | FORM_FLOAT8));
}

ct_tensor *(ct_pad)(const ct_tensor *input, ct_ints pad) { return ct_pad_with(input, pad, NULL); }

ct_tensor *ct_pad_with(const ct_tensor *input, ct_ints pad, const ct_pad_options *options) {
    ct_scope scope;
    op_begin(&scope, "pad");
    ct_pad_options room;
    const ct_pad_options *o = read_options(options, &pad_defaults, &room);
    bool is_valid = suits_pad(input, pad, o);
    return op_end(&scope, is_valid ? op_pad(input, pad, o) : NULL);
}

static inline bool suits_diag(const ct_tensor *input, const ct_diag_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_diag)(const ct_tensor *input) { return ct_diag_with(input, NULL); }

ct_tensor *ct_diag_with(const ct_tensor *input, const ct_diag_options *options) {
    ct_scope scope;
    op_begin(&scope, "diag");
    ct_diag_options room;
    const ct_diag_options *o = read_options(options, &diag_defaults, &room);
    bool is_valid = suits_diag(input, o);
    return op_end(&scope, is_valid ? op_diag(input, o) : NULL);
}

ct_status(ct_diag_out)(ct_tensor *out, const ct_tensor *input) { return ct_diag_out_with(out, input, NULL); }

ct_status ct_diag_out_with(ct_tensor *out, const ct_tensor *input, const ct_diag_options *options) {
    ct_scope scope;
    op_begin(&scope, "diag");
    ct_diag_options room;
    const ct_diag_options *o = read_options(options, &diag_defaults, &room);
    bool is_valid = suits_diag(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_diag(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_tril(const ct_tensor *input, const ct_tril_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_tril)(const ct_tensor *input) { return ct_tril_with(input, NULL); }

ct_tensor *ct_tril_with(const ct_tensor *input, const ct_tril_options *options) {
    ct_scope scope;
    op_begin(&scope, "tril");
    ct_tril_options room;
    const ct_tril_options *o = read_options(options, &tril_defaults, &room);
    bool is_valid = suits_tril(input, o);
    return op_end(&scope, is_valid ? op_tril(input, o) : NULL);
}

ct_status(ct_tril_out)(ct_tensor *out, const ct_tensor *input) { return ct_tril_out_with(out, input, NULL); }

ct_status ct_tril_out_with(ct_tensor *out, const ct_tensor *input, const ct_tril_options *options) {
    ct_scope scope;
    op_begin(&scope, "tril");
    ct_tril_options room;
    const ct_tril_options *o = read_options(options, &tril_defaults, &room);
    bool is_valid = suits_tril(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_tril(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_tril_)(ct_tensor *input) { return ct_tril_with_(input, NULL); }

ct_status ct_tril_with_(ct_tensor *input, const ct_tril_options *options) {
    ct_scope scope;
    op_begin(&scope, "tril_");
    ct_tril_options room;
    const ct_tril_options *o = read_options(options, &tril_defaults, &room);
    bool is_valid = suits_tril(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_tril(input, o));
    return op_end_status(&scope);
}

static inline bool suits_triu(const ct_tensor *input, const ct_triu_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_triu)(const ct_tensor *input) { return ct_triu_with(input, NULL); }

ct_tensor *ct_triu_with(const ct_tensor *input, const ct_triu_options *options) {
    ct_scope scope;
    op_begin(&scope, "triu");
    ct_triu_options room;
    const ct_triu_options *o = read_options(options, &triu_defaults, &room);
    bool is_valid = suits_triu(input, o);
    return op_end(&scope, is_valid ? op_triu(input, o) : NULL);
}

ct_status(ct_triu_out)(ct_tensor *out, const ct_tensor *input) { return ct_triu_out_with(out, input, NULL); }

ct_status ct_triu_out_with(ct_tensor *out, const ct_tensor *input, const ct_triu_options *options) {
    ct_scope scope;
    op_begin(&scope, "triu");
    ct_triu_options room;
    const ct_triu_options *o = read_options(options, &triu_defaults, &room);
    bool is_valid = suits_triu(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_triu(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_triu_)(ct_tensor *input) { return ct_triu_with_(input, NULL); }

ct_status ct_triu_with_(ct_tensor *input, const ct_triu_options *options) {
    ct_scope scope;
    op_begin(&scope, "triu_");
    ct_triu_options room;
    const ct_triu_options *o = read_options(options, &triu_defaults, &room);
    bool is_valid = suits_triu(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_triu(input, o));
    return op_end_status(&scope);
}

static inline bool suits_diag_embed(const ct_tensor *input, const ct_diag_embed_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_diag_embed)(const ct_tensor *input) { return ct_diag_embed_with(input, NULL); }

ct_tensor *ct_diag_embed_with(const ct_tensor *input, const ct_diag_embed_options *options) {
    ct_scope scope;
    op_begin(&scope, "diag_embed");
    ct_diag_embed_options room;
    const ct_diag_embed_options *o = read_options(options, &diag_embed_defaults, &room);
    bool is_valid = suits_diag_embed(input, o);
    return op_end(&scope, is_valid ? op_diag_embed(input, o) : NULL);
}

static inline bool suits_tril_indices(int64_t row, int64_t col, const ct_tril_indices_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_tril_indices)(int64_t row, int64_t col) { return ct_tril_indices_with(row, col, NULL); }

ct_tensor *ct_tril_indices_with(int64_t row, int64_t col, const ct_tril_indices_options *options) {
    ct_scope scope;
    op_begin(&scope, "tril_indices");
    ct_tril_indices_options room;
    const ct_tril_indices_options *o = read_options(options, &tril_indices_defaults, &room);
    bool is_valid = suits_tril_indices(row, col, o);
    return op_end(&scope, is_valid ? op_tril_indices(row, col, o) : NULL);
}

static inline bool suits_triu_indices(int64_t row, int64_t col, const ct_triu_indices_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_triu_indices)(int64_t row, int64_t col) { return ct_triu_indices_with(row, col, NULL); }

ct_tensor *ct_triu_indices_with(int64_t row, int64_t col, const ct_triu_indices_options *options) {
    ct_scope scope;
    op_begin(&scope, "triu_indices");
    ct_triu_indices_options room;
    const ct_triu_indices_options *o = read_options(options, &triu_indices_defaults, &room);
    bool is_valid = suits_triu_indices(row, col, o);
    return op_end(&scope, is_valid ? op_triu_indices(row, col, o) : NULL);
}

static inline bool suits_index(const ct_tensor *input, ct_indices indices) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_indices(indices, "indices");
}

ct_tensor *ct_index(const ct_tensor *input, ct_indices indices) {
    ct_scope scope;
    op_begin(&scope, "index");
    bool is_valid = suits_index(input, indices);
    return op_end(&scope, is_valid ? op_index(input, indices) : NULL);
}

static inline bool suits_index_set_(const ct_tensor *input, ct_indices indices, const ct_tensor *value) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_indices(indices, "indices") &&
           check_tensor(value, "value", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_index_set_(ct_tensor *input, ct_indices indices, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "index_set_");
    bool is_valid = suits_index_set_(input, indices, value);
    if (is_valid) op_index_set_(input, indices, value);
    return op_end_status(&scope);
}

static inline bool suits_index_put(const ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                                   const ct_index_put_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           check_tensors(indices, "indices", FORM_COMPLEX) && check_tensor(values, "values", FORM_COMPLEX);
}

ct_tensor *(ct_index_put)(const ct_tensor *input, const ct_list *indices, const ct_tensor *values) {
    return ct_index_put_with(input, indices, values, NULL);
}

ct_tensor *ct_index_put_with(const ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                             const ct_index_put_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_put");
    ct_index_put_options room;
    const ct_index_put_options *o = read_options(options, &index_put_defaults, &room);
    bool is_valid = suits_index_put(input, indices, values, o);
    return op_end(&scope, is_valid ? op_index_put(input, indices, values, o) : NULL);
}

ct_status(ct_index_put_)(ct_tensor *input, const ct_list *indices, const ct_tensor *values) {
    return ct_index_put_with_(input, indices, values, NULL);
}

ct_status ct_index_put_with_(ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                             const ct_index_put_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_put_");
    ct_index_put_options room;
    const ct_index_put_options *o = read_options(options, &index_put_defaults, &room);
    bool is_valid = suits_index_put(input, indices, values, o);
    if (is_valid && aim_at(input)) write_result(input, op_index_put(input, indices, values, o));
    return op_end_status(&scope);
}

static inline bool suits_set_at_(const ct_tensor *input, ct_ints position, const ct_tensor *value) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) && check_ints(position, "position") &&
           check_scalar(value, "value", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_set_at_(ct_tensor *input, ct_ints position, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "set_at_");
    bool is_valid = suits_set_at_(input, position, value);
    if (is_valid) op_set_at_(input, position, value);
    return op_end_status(&scope);
}

static inline bool suits_set_flat_(const ct_tensor *input, int64_t position, const ct_tensor *value) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_scalar(value, "value", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_set_flat_(ct_tensor *input, int64_t position, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "set_flat_");
    bool is_valid = suits_set_flat_(input, position, value);
    if (is_valid) op_set_flat_(input, position, value);
    return op_end_status(&scope);
}

static inline bool suits_index_select(const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(index, "index", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_index_select(const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    ct_scope scope;
    op_begin(&scope, "index_select");
    bool is_valid = suits_index_select(input, dim, index);
    return op_end(&scope, is_valid ? op_index_select(input, dim, index) : NULL);
}

ct_status ct_index_select_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    ct_scope scope;
    op_begin(&scope, "index_select");
    bool is_valid = suits_index_select(input, dim, index);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_index_select(input, dim, index);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_index_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                   const ct_tensor *source, const ct_index_add_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(index, "index", FORM_COMPLEX) &&
           check_tensor(source, "source", FORM_COMPLEX) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX));
}

ct_tensor *(ct_index_add)(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                          const ct_tensor *source) {
    return ct_index_add_with(input, dim, index, source, NULL);
}

ct_tensor *ct_index_add_with(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                             const ct_tensor *source, const ct_index_add_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_add");
    ct_index_add_options room;
    const ct_index_add_options *o = read_options(options, &index_add_defaults, &room);
    bool is_valid = suits_index_add(input, dim, index, source, o);
    return op_end(&scope, is_valid ? op_index_add(input, dim, index, source, o) : NULL);
}

ct_status(ct_index_add_out)(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                            const ct_tensor *source) {
    return ct_index_add_out_with(out, input, dim, index, source, NULL);
}

ct_status ct_index_add_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *source, const ct_index_add_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_add");
    ct_index_add_options room;
    const ct_index_add_options *o = read_options(options, &index_add_defaults, &room);
    bool is_valid = suits_index_add(input, dim, index, source, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_index_add(input, dim, index, source, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_index_add_)(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *source) {
    return ct_index_add_with_(input, dim, index, source, NULL);
}

ct_status ct_index_add_with_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *source,
                             const ct_index_add_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_add_");
    ct_index_add_options room;
    const ct_index_add_options *o = read_options(options, &index_add_defaults, &room);
    bool is_valid = suits_index_add(input, dim, index, source, o);
    if (is_valid && aim_at(input)) write_result(input, op_index_add(input, dim, index, source, o));
    return op_end_status(&scope);
}

static inline bool suits_index_copy(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                    const ct_tensor *source) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(index, "index", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(source, "source", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_index_copy(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                         const ct_tensor *source) {
    ct_scope scope;
    op_begin(&scope, "index_copy");
    bool is_valid = suits_index_copy(input, dim, index, source);
    return op_end(&scope, is_valid ? op_index_copy(input, dim, index, source) : NULL);
}

ct_status ct_index_copy_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                            const ct_tensor *source) {
    ct_scope scope;
    op_begin(&scope, "index_copy");
    bool is_valid = suits_index_copy(input, dim, index, source);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_index_copy(input, dim, index, source);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_index_copy_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *source) {
    ct_scope scope;
    op_begin(&scope, "index_copy_");
    bool is_valid = suits_index_copy(input, dim, index, source);
    if (is_valid && aim_at(input)) write_result(input, op_index_copy(input, dim, index, source));
    return op_end_status(&scope);
}

static inline bool suits_index_fill(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                    const ct_tensor *value) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(index, "index", FORM_COMPLEX | FORM_FLOAT8) &&
           check_scalar(value, "value", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_index_fill(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                         const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "index_fill");
    bool is_valid = suits_index_fill(input, dim, index, value);
    return op_end(&scope, is_valid ? op_index_fill(input, dim, index, value) : NULL);
}

ct_status ct_index_fill_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "index_fill_");
    bool is_valid = suits_index_fill(input, dim, index, value);
    if (is_valid && aim_at(input)) write_result(input, op_index_fill(input, dim, index, value));
    return op_end_status(&scope);
}

static inline bool suits_take(const ct_tensor *input, const ct_tensor *index) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(index, "index", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_take(const ct_tensor *input, const ct_tensor *index) {
    ct_scope scope;
    op_begin(&scope, "take");
    bool is_valid = suits_take(input, index);
    return op_end(&scope, is_valid ? op_take(input, index) : NULL);
}

ct_status ct_take_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *index) {
    ct_scope scope;
    op_begin(&scope, "take");
    bool is_valid = suits_take(input, index);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_take(input, index);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_put(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                             const ct_put_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(index, "index", FORM_COMPLEX) &&
           check_tensor(source, "source", FORM_COMPLEX);
}

ct_tensor *(ct_put)(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source) {
    return ct_put_with(input, index, source, NULL);
}

ct_tensor *ct_put_with(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                       const ct_put_options *options) {
    ct_scope scope;
    op_begin(&scope, "put");
    ct_put_options room;
    const ct_put_options *o = read_options(options, &put_defaults, &room);
    bool is_valid = suits_put(input, index, source, o);
    return op_end(&scope, is_valid ? op_put(input, index, source, o) : NULL);
}

ct_status(ct_put_)(ct_tensor *input, const ct_tensor *index, const ct_tensor *source) {
    return ct_put_with_(input, index, source, NULL);
}

ct_status ct_put_with_(ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                       const ct_put_options *options) {
    ct_scope scope;
    op_begin(&scope, "put_");
    ct_put_options room;
    const ct_put_options *o = read_options(options, &put_defaults, &room);
    bool is_valid = suits_put(input, index, source, o);
    if (is_valid && aim_at(input)) write_result(input, op_put(input, index, source, o));
    return op_end_status(&scope);
}

static inline bool suits_index_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                      const ct_tensor *source, const char *reduce,
                                      const ct_index_reduce_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(index, "index", 0) &&
           check_tensor(source, "source", 0) && check_choice(reduce, "reduce", "prod mean amax amin");
}

ct_tensor *(ct_index_reduce)(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                             const ct_tensor *source, const char *reduce) {
    return ct_index_reduce_with(input, dim, index, source, reduce, NULL);
}

ct_tensor *ct_index_reduce_with(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *source, const char *reduce,
                                const ct_index_reduce_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_reduce");
    ct_index_reduce_options room;
    const ct_index_reduce_options *o = read_options(options, &index_reduce_defaults, &room);
    bool is_valid = suits_index_reduce(input, dim, index, source, reduce, o);
    return op_end(&scope, is_valid ? op_index_reduce(input, dim, index, source, reduce, o) : NULL);
}

ct_status(ct_index_reduce_)(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *source,
                            const char *reduce) {
    return ct_index_reduce_with_(input, dim, index, source, reduce, NULL);
}

ct_status ct_index_reduce_with_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *source, const char *reduce,
                                const ct_index_reduce_options *options) {
    ct_scope scope;
    op_begin(&scope, "index_reduce_");
    ct_index_reduce_options room;
    const ct_index_reduce_options *o = read_options(options, &index_reduce_defaults, &room);
    bool is_valid = suits_index_reduce(input, dim, index, source, reduce, o);
    if (is_valid && aim_at(input)) write_result(input, op_index_reduce(input, dim, index, source, reduce, o));
    return op_end_status(&scope);
}

static inline bool suits_unravel_index(const ct_tensor *indices, ct_ints shape) {
    return check_tensor(indices, "indices", 0) && check_ints(shape, "shape");
}

ct_list *ct_unravel_index(const ct_tensor *indices, ct_ints shape) {
    ct_scope scope;
    op_begin(&scope, "unravel_index");
    bool is_valid = suits_unravel_index(indices, shape);
    return op_end(&scope, is_valid ? op_unravel_index(indices, shape) : NULL);
}

static inline bool suits_gather(const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(index, "index", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_gather(const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    ct_scope scope;
    op_begin(&scope, "gather");
    bool is_valid = suits_gather(input, dim, index);
    return op_end(&scope, is_valid ? op_gather(input, dim, index) : NULL);
}

ct_status ct_gather_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    ct_scope scope;
    op_begin(&scope, "gather");
    bool is_valid = suits_gather(input, dim, index);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_gather(input, dim, index);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_scatter(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                 const ct_tensor *src) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(index, "index", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(src, "src", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_scatter(const ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src) {
    ct_scope scope;
    op_begin(&scope, "scatter");
    bool is_valid = suits_scatter(input, dim, index, src);
    return op_end(&scope, is_valid ? op_scatter(input, dim, index, src) : NULL);
}

ct_status ct_scatter_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                         const ct_tensor *src) {
    ct_scope scope;
    op_begin(&scope, "scatter");
    bool is_valid = suits_scatter(input, dim, index, src);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_scatter(input, dim, index, src);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_scatter_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src) {
    ct_scope scope;
    op_begin(&scope, "scatter_");
    bool is_valid = suits_scatter(input, dim, index, src);
    if (is_valid && aim_at(input)) write_result(input, op_scatter(input, dim, index, src));
    return op_end_status(&scope);
}

static inline bool suits_scatter_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                     const ct_tensor *src) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(index, "index", FORM_COMPLEX) &&
           check_tensor(src, "src", FORM_COMPLEX);
}

ct_tensor *ct_scatter_add(const ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src) {
    ct_scope scope;
    op_begin(&scope, "scatter_add");
    bool is_valid = suits_scatter_add(input, dim, index, src);
    return op_end(&scope, is_valid ? op_scatter_add(input, dim, index, src) : NULL);
}

ct_status ct_scatter_add_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                             const ct_tensor *src) {
    ct_scope scope;
    op_begin(&scope, "scatter_add");
    bool is_valid = suits_scatter_add(input, dim, index, src);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_scatter_add(input, dim, index, src);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_scatter_add_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src) {
    ct_scope scope;
    op_begin(&scope, "scatter_add_");
    bool is_valid = suits_scatter_add(input, dim, index, src);
    if (is_valid && aim_at(input)) write_result(input, op_scatter_add(input, dim, index, src));
    return op_end_status(&scope);
}

static inline bool suits_scatter_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                        const ct_tensor *src, const char *reduce,
                                        const ct_scatter_reduce_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(index, "index", 0) &&
           check_tensor(src, "src", 0) && check_choice(reduce, "reduce", "sum prod mean amax amin");
}

ct_tensor *(ct_scatter_reduce)(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *src, const char *reduce) {
    return ct_scatter_reduce_with(input, dim, index, src, reduce, NULL);
}

ct_tensor *ct_scatter_reduce_with(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                  const ct_tensor *src, const char *reduce,
                                  const ct_scatter_reduce_options *options) {
    ct_scope scope;
    op_begin(&scope, "scatter_reduce");
    ct_scatter_reduce_options room;
    const ct_scatter_reduce_options *o = read_options(options, &scatter_reduce_defaults, &room);
    bool is_valid = suits_scatter_reduce(input, dim, index, src, reduce, o);
    return op_end(&scope, is_valid ? op_scatter_reduce(input, dim, index, src, reduce, o) : NULL);
}

ct_status(ct_scatter_reduce_out)(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                 const ct_tensor *src, const char *reduce) {
    return ct_scatter_reduce_out_with(out, input, dim, index, src, reduce, NULL);
}

ct_status ct_scatter_reduce_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                     const ct_tensor *index, const ct_tensor *src, const char *reduce,
                                     const ct_scatter_reduce_options *options) {
    ct_scope scope;
    op_begin(&scope, "scatter_reduce");
    ct_scatter_reduce_options room;
    const ct_scatter_reduce_options *o = read_options(options, &scatter_reduce_defaults, &room);
    bool is_valid = suits_scatter_reduce(input, dim, index, src, reduce, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_scatter_reduce(input, dim, index, src, reduce, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_scatter_reduce_)(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src,
                              const char *reduce) {
    return ct_scatter_reduce_with_(input, dim, index, src, reduce, NULL);
}

ct_status ct_scatter_reduce_with_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src,
                                  const char *reduce, const ct_scatter_reduce_options *options) {
    ct_scope scope;
    op_begin(&scope, "scatter_reduce_");
    ct_scatter_reduce_options room;
    const ct_scatter_reduce_options *o = read_options(options, &scatter_reduce_defaults, &room);
    bool is_valid = suits_scatter_reduce(input, dim, index, src, reduce, o);
    if (is_valid && aim_at(input)) write_result(input, op_scatter_reduce(input, dim, index, src, reduce, o));
    return op_end_status(&scope);
}

static inline bool suits_take_along_dim(const ct_tensor *input, const ct_tensor *indices,
                                        const ct_take_along_dim_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(indices, "indices", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *(ct_take_along_dim)(const ct_tensor *input, const ct_tensor *indices) {
    return ct_take_along_dim_with(input, indices, NULL);
}

ct_tensor *ct_take_along_dim_with(const ct_tensor *input, const ct_tensor *indices,
                                  const ct_take_along_dim_options *options) {
    ct_scope scope;
    op_begin(&scope, "take_along_dim");
    ct_take_along_dim_options room;
    const ct_take_along_dim_options *o = read_options(options, &take_along_dim_defaults, &room);
    bool is_valid = suits_take_along_dim(input, indices, o);
    return op_end(&scope, is_valid ? op_take_along_dim(input, indices, o) : NULL);
}

ct_status(ct_take_along_dim_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *indices) {
    return ct_take_along_dim_out_with(out, input, indices, NULL);
}

ct_status ct_take_along_dim_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *indices,
                                     const ct_take_along_dim_options *options) {
    ct_scope scope;
    op_begin(&scope, "take_along_dim");
    ct_take_along_dim_options room;
    const ct_take_along_dim_options *o = read_options(options, &take_along_dim_defaults, &room);
    bool is_valid = suits_take_along_dim(input, indices, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_take_along_dim(input, indices, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_masked_select(const ct_tensor *input, const ct_tensor *mask) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensor(mask, "mask", FORM_COMPLEX | FORM_FLOAT8);
}

ct_tensor *ct_masked_select(const ct_tensor *input, const ct_tensor *mask) {
    ct_scope scope;
    op_begin(&scope, "masked_select");
    bool is_valid = suits_masked_select(input, mask);
    return op_end(&scope, is_valid ? op_masked_select(input, mask) : NULL);
}

ct_status ct_masked_select_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mask) {
    ct_scope scope;
    op_begin(&scope, "masked_select");
    bool is_valid = suits_masked_select(input, mask);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_masked_select(input, mask);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_nonzero(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_nonzero(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "nonzero");
    bool is_valid = suits_nonzero(input);
    return op_end(&scope, is_valid ? op_nonzero(input) : NULL);
}

ct_status ct_nonzero_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "nonzero");
    bool is_valid = suits_nonzero(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_nonzero(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_where(const ct_tensor *condition, const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(condition, "condition", FORM_COMPLEX) && check_tensor(input, "input", FORM_COMPLEX) &&
           check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_where(const ct_tensor *condition, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "where");
    bool is_valid = suits_where(condition, input, other);
    return op_end(&scope, is_valid ? pointwise(&where_formula, TENSORS(condition, input, other)) : NULL);
}

ct_status ct_where_out(ct_tensor *out, const ct_tensor *condition, const ct_tensor *input,
                       const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "where");
    bool is_valid = suits_where(condition, input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&where_formula, TENSORS(condition, input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_masked_fill(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *value) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(mask, "mask", FORM_COMPLEX) &&
           check_scalar(value, "value", FORM_COMPLEX);
}

ct_tensor *ct_masked_fill(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "masked_fill");
    bool is_valid = suits_masked_fill(input, mask, value);
    return op_end(&scope, is_valid ? op_masked_fill(input, mask, value) : NULL);
}

ct_status ct_masked_fill_(ct_tensor *input, const ct_tensor *mask, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "masked_fill_");
    bool is_valid = suits_masked_fill(input, mask, value);
    if (is_valid && aim_at(input)) write_result(input, op_masked_fill(input, mask, value));
    return op_end_status(&scope);
}

static inline bool suits_masked_scatter(const ct_tensor *input, const ct_tensor *mask,
                                        const ct_tensor *source) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(mask, "mask", FORM_COMPLEX) &&
           check_tensor(source, "source", FORM_COMPLEX);
}

ct_tensor *ct_masked_scatter(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *source) {
    ct_scope scope;
    op_begin(&scope, "masked_scatter");
    bool is_valid = suits_masked_scatter(input, mask, source);
    return op_end(&scope, is_valid ? op_masked_scatter(input, mask, source) : NULL);
}

ct_status ct_masked_scatter_(ct_tensor *input, const ct_tensor *mask, const ct_tensor *source) {
    ct_scope scope;
    op_begin(&scope, "masked_scatter_");
    bool is_valid = suits_masked_scatter(input, mask, source);
    if (is_valid && aim_at(input)) write_result(input, op_masked_scatter(input, mask, source));
    return op_end_status(&scope);
}

static inline bool suits_nonzero_coordinates(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_list *ct_nonzero_coordinates(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "nonzero_coordinates");
    bool is_valid = suits_nonzero_coordinates(input);
    return op_end(&scope, is_valid ? op_nonzero_coordinates(input) : NULL);
}

static inline bool suits_embedding(const ct_tensor *input, const ct_tensor *weight,
                                   const ct_embedding_options *o) {
    return o && check_tensor(input, "input", FORM_QUANTIZED) &&
           check_tensor(weight, "weight", FORM_QUANTIZED);
}

ct_tensor *(ct_embedding)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_embedding_with(input, weight, NULL);
}

ct_tensor *ct_embedding_with(const ct_tensor *input, const ct_tensor *weight,
                             const ct_embedding_options *options) {
    ct_scope scope;
    op_begin(&scope, "embedding");
    ct_embedding_options room;
    const ct_embedding_options *o = read_options(options, &embedding_defaults, &room);
    bool is_valid = suits_embedding(input, weight, o);
    return op_end(&scope, is_valid ? (is_quantized(input) || is_quantized(weight)
                                          ? quantized_embedding(input, weight, o)
                                          : op_embedding(input, weight, o))
                                   : NULL);
}

static inline bool suits_one_hot(const ct_tensor *input, const ct_one_hot_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_one_hot)(const ct_tensor *input) { return ct_one_hot_with(input, NULL); }

ct_tensor *ct_one_hot_with(const ct_tensor *input, const ct_one_hot_options *options) {
    ct_scope scope;
    op_begin(&scope, "one_hot");
    ct_one_hot_options room;
    const ct_one_hot_options *o = read_options(options, &one_hot_defaults, &room);
    bool is_valid = suits_one_hot(input, o);
    return op_end(&scope, is_valid ? op_one_hot(input, o) : NULL);
}

static inline bool suits_embedding_bag(const ct_tensor *input, const ct_tensor *weight,
                                       const ct_embedding_bag_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(weight, "weight", 0) &&
           (o->offsets == CT_NONE || check_tensor(o->offsets, "offsets", 0)) &&
           check_choice(o->mode, "mode", "sum mean max") &&
           (o->per_sample_weights == CT_NONE || check_tensor(o->per_sample_weights, "per_sample_weights", 0));
}

ct_tensor *(ct_embedding_bag)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_embedding_bag_with(input, weight, NULL);
}

ct_tensor *ct_embedding_bag_with(const ct_tensor *input, const ct_tensor *weight,
                                 const ct_embedding_bag_options *options) {
    ct_scope scope;
    op_begin(&scope, "embedding_bag");
    ct_embedding_bag_options room;
    const ct_embedding_bag_options *o = read_options(options, &embedding_bag_defaults, &room);
    bool is_valid = suits_embedding_bag(input, weight, o);
    return op_end(&scope, is_valid ? op_embedding_bag(input, weight, o) : NULL);
}

static inline bool suits_add(const ct_tensor *input, const ct_tensor *other, const ct_add_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(other, "other", FORM_COMPLEX | FORM_SPARSE) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX | FORM_SPARSE));
}

ct_tensor *(ct_add)(const ct_tensor *input, const ct_tensor *other) {
    return ct_add_with(input, other, NULL);
}

ct_tensor *ct_add_with(const ct_tensor *input, const ct_tensor *other, const ct_add_options *options) {
    ct_scope scope;
    op_begin(&scope, "add");
    ct_add_options room;
    const ct_add_options *o = read_options(options, &add_defaults, &room);
    bool is_valid = suits_add(input, other, o);
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(other) ||
                                              (o->alpha != CT_NONE && is_sparse(o->alpha))
                                          ? sparse_sum(input, other, o->alpha)
                                          : op_add(input, other, o))
                                   : NULL);
}

ct_status(ct_add_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    return ct_add_out_with(out, input, other, NULL);
}

ct_status ct_add_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                          const ct_add_options *options) {
    ct_scope scope;
    op_begin(&scope, "add");
    ct_add_options room;
    const ct_add_options *o = read_options(options, &add_defaults, &room);
    bool is_valid = suits_add(input, other, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(other) || (o->alpha != CT_NONE && is_sparse(o->alpha))
                 ? sparse_sum(input, other, o->alpha)
                 : op_add(input, other, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_add_)(ct_tensor *input, const ct_tensor *other) { return ct_add_with_(input, other, NULL); }

ct_status ct_add_with_(ct_tensor *input, const ct_tensor *other, const ct_add_options *options) {
    ct_scope scope;
    op_begin(&scope, "add_");
    ct_add_options room;
    const ct_add_options *o = read_options(options, &add_defaults, &room);
    bool is_valid = suits_add(input, other, o);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) || is_sparse(other) || (o->alpha != CT_NONE && is_sparse(o->alpha))
                          ? sparse_sum(input, other, o->alpha)
                          : op_add(input, other, o)));
    return op_end_status(&scope);
}

static inline bool suits_sub(const ct_tensor *input, const ct_tensor *other, const ct_sub_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(other, "other", FORM_COMPLEX | FORM_SPARSE) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX | FORM_SPARSE));
}

ct_tensor *(ct_sub)(const ct_tensor *input, const ct_tensor *other) {
    return ct_sub_with(input, other, NULL);
}

ct_tensor *ct_sub_with(const ct_tensor *input, const ct_tensor *other, const ct_sub_options *options) {
    ct_scope scope;
    op_begin(&scope, "sub");
    ct_sub_options room;
    const ct_sub_options *o = read_options(options, &sub_defaults, &room);
    bool is_valid = suits_sub(input, other, o);
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(other) ||
                                              (o->alpha != CT_NONE && is_sparse(o->alpha))
                                          ? sparse_sum(input, other, ct_neg(or_int(o->alpha, 1)))
                                          : op_sub(input, other, o))
                                   : NULL);
}

ct_status(ct_sub_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    return ct_sub_out_with(out, input, other, NULL);
}

ct_status ct_sub_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                          const ct_sub_options *options) {
    ct_scope scope;
    op_begin(&scope, "sub");
    ct_sub_options room;
    const ct_sub_options *o = read_options(options, &sub_defaults, &room);
    bool is_valid = suits_sub(input, other, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(other) || (o->alpha != CT_NONE && is_sparse(o->alpha))
                 ? sparse_sum(input, other, ct_neg(or_int(o->alpha, 1)))
                 : op_sub(input, other, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_sub_)(ct_tensor *input, const ct_tensor *other) { return ct_sub_with_(input, other, NULL); }

ct_status ct_sub_with_(ct_tensor *input, const ct_tensor *other, const ct_sub_options *options) {
    ct_scope scope;
    op_begin(&scope, "sub_");
    ct_sub_options room;
    const ct_sub_options *o = read_options(options, &sub_defaults, &room);
    bool is_valid = suits_sub(input, other, o);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) || is_sparse(other) || (o->alpha != CT_NONE && is_sparse(o->alpha))
                          ? sparse_sum(input, other, ct_neg(or_int(o->alpha, 1)))
                          : op_sub(input, other, o)));
    return op_end_status(&scope);
}

static inline bool suits_mul(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(other, "other", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_mul(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "mul");
    bool is_valid = suits_mul(input, other);
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(other)
                                          ? sparse_times(input, other)
                                          : pointwise(&mul_formula, TENSORS(input, other)))
                                   : NULL);
}

ct_status ct_mul_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "mul");
    bool is_valid = suits_mul(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(other) ? sparse_times(input, other)
                                                  : pointwise(&mul_formula, TENSORS(input, other)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_mul_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "mul_");
    bool is_valid = suits_mul(input, other);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) || is_sparse(other) ? sparse_times(input, other)
                                                           : pointwise(&mul_formula, TENSORS(input, other))));
    return op_end_status(&scope);
}

static inline bool suits_div(const ct_tensor *input, const ct_tensor *other, const ct_div_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(other, "other", FORM_COMPLEX | FORM_SPARSE) &&
           (o->rounding_mode == NULL || check_choice(o->rounding_mode, "rounding_mode", "trunc floor"));
}

ct_tensor *(ct_div)(const ct_tensor *input, const ct_tensor *other) {
    return ct_div_with(input, other, NULL);
}

ct_tensor *ct_div_with(const ct_tensor *input, const ct_tensor *other, const ct_div_options *options) {
    ct_scope scope;
    op_begin(&scope, "div");
    ct_div_options room;
    const ct_div_options *o = read_options(options, &div_defaults, &room);
    bool is_valid = suits_div(input, other, o);
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(other) ? sparse_over(input, other, o)
                                                                           : op_div(input, other, o))
                                   : NULL);
}

ct_status(ct_div_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    return ct_div_out_with(out, input, other, NULL);
}

ct_status ct_div_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                          const ct_div_options *options) {
    ct_scope scope;
    op_begin(&scope, "div");
    ct_div_options room;
    const ct_div_options *o = read_options(options, &div_defaults, &room);
    bool is_valid = suits_div(input, other, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(other) ? sparse_over(input, other, o) : op_div(input, other, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_div_)(ct_tensor *input, const ct_tensor *other) { return ct_div_with_(input, other, NULL); }

ct_status ct_div_with_(ct_tensor *input, const ct_tensor *other, const ct_div_options *options) {
    ct_scope scope;
    op_begin(&scope, "div_");
    ct_div_options room;
    const ct_div_options *o = read_options(options, &div_defaults, &room);
    bool is_valid = suits_div(input, other, o);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) || is_sparse(other) ? sparse_over(input, other, o)
                                                                  : op_div(input, other, o)));
    return op_end_status(&scope);
}

static inline bool suits_remainder(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_remainder(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "remainder");
    bool is_valid = suits_remainder(input, other);
    return op_end(&scope, is_valid ? op_remainder(input, other) : NULL);
}

ct_status ct_remainder_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "remainder");
    bool is_valid = suits_remainder(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_remainder(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_remainder_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "remainder_");
    bool is_valid = suits_remainder(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_remainder(input, other));
    return op_end_status(&scope);
}

static inline bool suits_pow(const ct_tensor *input, const ct_tensor *exponent) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(exponent, "exponent", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_pow(const ct_tensor *input, const ct_tensor *exponent) {
    ct_scope scope;
    op_begin(&scope, "pow");
    bool is_valid = suits_pow(input, exponent);
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(exponent) ? sparse_power(input, exponent)
                                      : holds_complex(input) || holds_complex(exponent)
                                          ? complex_power(input, exponent)
                                          : op_pow(input, exponent))
                                   : NULL);
}

ct_status ct_pow_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *exponent) {
    ct_scope scope;
    op_begin(&scope, "pow");
    bool is_valid = suits_pow(input, exponent);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(exponent)           ? sparse_power(input, exponent)
             : holds_complex(input) || holds_complex(exponent) ? complex_power(input, exponent)
                                                               : op_pow(input, exponent));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_pow_(ct_tensor *input, const ct_tensor *exponent) {
    ct_scope scope;
    op_begin(&scope, "pow_");
    bool is_valid = suits_pow(input, exponent);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) || is_sparse(exponent)           ? sparse_power(input, exponent)
                      : holds_complex(input) || holds_complex(exponent) ? complex_power(input, exponent)
                                                                        : op_pow(input, exponent)));
    return op_end_status(&scope);
}

static inline bool suits_neg(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_neg(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "neg");
    bool is_valid = suits_neg(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_neg, input)
                                                       : pointwise(&neg_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_neg_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "neg");
    bool is_valid = suits_neg(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_neg, input) : pointwise(&neg_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_neg_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "neg_");
    bool is_valid = suits_neg(input);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) ? on_values(ct_neg, input) : pointwise(&neg_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_abs(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_abs(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "abs");
    bool is_valid = suits_abs(input);
    return op_end(&scope, is_valid ? (is_sparse(input)       ? on_values(ct_abs, input)
                                      : holds_complex(input) ? ct_hypot(ct_real(input), ct_imag(input))
                                                             : pointwise(&abs_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_abs_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "abs");
    bool is_valid = suits_abs(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input)       ? on_values(ct_abs, input)
                                   : holds_complex(input) ? ct_hypot(ct_real(input), ct_imag(input))
                                                          : pointwise(&abs_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_abs_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "abs_");
    bool is_valid = suits_abs(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input)       ? on_values(ct_abs, input)
                             : holds_complex(input) ? ct_hypot(ct_real(input), ct_imag(input))
                                                    : pointwise(&abs_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_sign(const ct_tensor *input) { return check_tensor(input, "input", FORM_SPARSE); }

ct_tensor *ct_sign(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sign");
    bool is_valid = suits_sign(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_sign, input)
                                                       : pointwise(&sign_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_sign_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sign");
    bool is_valid = suits_sign(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_sign, input) : pointwise(&sign_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_sign_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sign_");
    bool is_valid = suits_sign(input);
    if (is_valid && aim_at(input))
        write_result(
            input, (is_sparse(input) ? on_values(ct_sign, input) : pointwise(&sign_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_reciprocal(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_reciprocal(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "reciprocal");
    bool is_valid = suits_reciprocal(input);
    return op_end(&scope, is_valid ? pointwise(&reciprocal_formula, TENSORS(input)) : NULL);
}

ct_status ct_reciprocal_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "reciprocal");
    bool is_valid = suits_reciprocal(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&reciprocal_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_reciprocal_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "reciprocal_");
    bool is_valid = suits_reciprocal(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&reciprocal_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_floor(const ct_tensor *input) { return check_tensor(input, "input", FORM_SPARSE); }

ct_tensor *ct_floor(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "floor");
    bool is_valid = suits_floor(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_floor, input)
                                                       : pointwise(&floor_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_floor_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "floor");
    bool is_valid = suits_floor(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_floor, input) : pointwise(&floor_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_floor_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "floor_");
    bool is_valid = suits_floor(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) ? on_values(ct_floor, input)
                                              : pointwise(&floor_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_ceil(const ct_tensor *input) { return check_tensor(input, "input", FORM_SPARSE); }

ct_tensor *ct_ceil(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "ceil");
    bool is_valid = suits_ceil(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_ceil, input)
                                                       : pointwise(&ceil_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_ceil_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "ceil");
    bool is_valid = suits_ceil(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_ceil, input) : pointwise(&ceil_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_ceil_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "ceil_");
    bool is_valid = suits_ceil(input);
    if (is_valid && aim_at(input))
        write_result(
            input, (is_sparse(input) ? on_values(ct_ceil, input) : pointwise(&ceil_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_trunc(const ct_tensor *input) { return check_tensor(input, "input", FORM_SPARSE); }

ct_tensor *ct_trunc(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "trunc");
    bool is_valid = suits_trunc(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_trunc, input)
                                                       : pointwise(&trunc_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_trunc_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "trunc");
    bool is_valid = suits_trunc(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_trunc, input) : pointwise(&trunc_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_trunc_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "trunc_");
    bool is_valid = suits_trunc(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) ? on_values(ct_trunc, input)
                                              : pointwise(&trunc_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_maximum(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_maximum(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "maximum");
    bool is_valid = suits_maximum(input, other);
    return op_end(&scope, is_valid ? pointwise(&maximum_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_maximum_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "maximum");
    bool is_valid = suits_maximum(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&maximum_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_minimum(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_minimum(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "minimum");
    bool is_valid = suits_minimum(input, other);
    return op_end(&scope, is_valid ? pointwise(&minimum_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_minimum_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "minimum");
    bool is_valid = suits_minimum(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&minimum_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_clamp(const ct_tensor *input, const ct_clamp_options *o) {
    return o && check_tensor(input, "input", 0) && (o->min == CT_NONE || check_tensor(o->min, "min", 0)) &&
           (o->max == CT_NONE || check_tensor(o->max, "max", 0));
}

ct_tensor *(ct_clamp)(const ct_tensor *input) { return ct_clamp_with(input, NULL); }

ct_tensor *ct_clamp_with(const ct_tensor *input, const ct_clamp_options *options) {
    ct_scope scope;
    op_begin(&scope, "clamp");
    ct_clamp_options room;
    const ct_clamp_options *o = read_options(options, &clamp_defaults, &room);
    bool is_valid = suits_clamp(input, o);
    return op_end(&scope, is_valid ? op_clamp(input, o) : NULL);
}

ct_status(ct_clamp_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_clamp_out_with(out, input, NULL);
}

ct_status ct_clamp_out_with(ct_tensor *out, const ct_tensor *input, const ct_clamp_options *options) {
    ct_scope scope;
    op_begin(&scope, "clamp");
    ct_clamp_options room;
    const ct_clamp_options *o = read_options(options, &clamp_defaults, &room);
    bool is_valid = suits_clamp(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_clamp(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_clamp_)(ct_tensor *input) { return ct_clamp_with_(input, NULL); }

ct_status ct_clamp_with_(ct_tensor *input, const ct_clamp_options *options) {
    ct_scope scope;
    op_begin(&scope, "clamp_");
    ct_clamp_options room;
    const ct_clamp_options *o = read_options(options, &clamp_defaults, &room);
    bool is_valid = suits_clamp(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_clamp(input, o));
    return op_end_status(&scope);
}

static inline bool suits_round(const ct_tensor *input, const ct_round_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_round)(const ct_tensor *input) { return ct_round_with(input, NULL); }

ct_tensor *ct_round_with(const ct_tensor *input, const ct_round_options *options) {
    ct_scope scope;
    op_begin(&scope, "round");
    ct_round_options room;
    const ct_round_options *o = read_options(options, &round_defaults, &room);
    bool is_valid = suits_round(input, o);
    return op_end(&scope, is_valid ? op_round(input, o) : NULL);
}

ct_status(ct_round_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_round_out_with(out, input, NULL);
}

ct_status ct_round_out_with(ct_tensor *out, const ct_tensor *input, const ct_round_options *options) {
    ct_scope scope;
    op_begin(&scope, "round");
    ct_round_options room;
    const ct_round_options *o = read_options(options, &round_defaults, &room);
    bool is_valid = suits_round(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_round(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_round_)(ct_tensor *input) { return ct_round_with_(input, NULL); }

ct_status ct_round_with_(ct_tensor *input, const ct_round_options *options) {
    ct_scope scope;
    op_begin(&scope, "round_");
    ct_round_options room;
    const ct_round_options *o = read_options(options, &round_defaults, &room);
    bool is_valid = suits_round(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_round(input, o));
    return op_end_status(&scope);
}

static inline bool suits_frac(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_frac(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "frac");
    bool is_valid = suits_frac(input);
    return op_end(&scope, is_valid ? pointwise(&frac_formula, TENSORS(input)) : NULL);
}

ct_status ct_frac_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "frac");
    bool is_valid = suits_frac(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&frac_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_frac_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "frac_");
    bool is_valid = suits_frac(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&frac_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_fmod(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_fmod(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmod");
    bool is_valid = suits_fmod(input, other);
    return op_end(&scope, is_valid ? op_fmod(input, other) : NULL);
}

ct_status ct_fmod_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmod");
    bool is_valid = suits_fmod(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fmod(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_fmod_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmod_");
    bool is_valid = suits_fmod(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_fmod(input, other));
    return op_end_status(&scope);
}

static inline bool suits_copysign(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_copysign(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "copysign");
    bool is_valid = suits_copysign(input, other);
    return op_end(&scope, is_valid ? pointwise(&copysign_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_copysign_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "copysign");
    bool is_valid = suits_copysign(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&copysign_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_copysign_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "copysign_");
    bool is_valid = suits_copysign(input, other);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&copysign_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_lerp(const ct_tensor *input, const ct_tensor *end, const ct_tensor *weight) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(end, "end", FORM_COMPLEX) &&
           check_tensor(weight, "weight", FORM_COMPLEX);
}

ct_tensor *ct_lerp(const ct_tensor *input, const ct_tensor *end, const ct_tensor *weight) {
    ct_scope scope;
    op_begin(&scope, "lerp");
    bool is_valid = suits_lerp(input, end, weight);
    return op_end(&scope, is_valid ? (holds_complex(input) || holds_complex(end) || holds_complex(weight)
                                          ? ct_addcmul(input, weight, ct_sub(end, input))
                                          : pointwise(&lerp_formula, TENSORS(input, end, weight)))
                                   : NULL);
}

ct_status ct_lerp_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *end, const ct_tensor *weight) {
    ct_scope scope;
    op_begin(&scope, "lerp");
    bool is_valid = suits_lerp(input, end, weight);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (holds_complex(input) || holds_complex(end) || holds_complex(weight)
                                       ? ct_addcmul(input, weight, ct_sub(end, input))
                                       : pointwise(&lerp_formula, TENSORS(input, end, weight)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_lerp_(ct_tensor *input, const ct_tensor *end, const ct_tensor *weight) {
    ct_scope scope;
    op_begin(&scope, "lerp_");
    bool is_valid = suits_lerp(input, end, weight);
    if (is_valid && aim_at(input))
        write_result(input, (holds_complex(input) || holds_complex(end) || holds_complex(weight)
                                 ? ct_addcmul(input, weight, ct_sub(end, input))
                                 : pointwise(&lerp_formula, TENSORS(input, end, weight))));
    return op_end_status(&scope);
}

static inline bool suits_addcmul(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                                 const ct_addcmul_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           check_tensor(tensor1, "tensor1", FORM_COMPLEX) && check_tensor(tensor2, "tensor2", FORM_COMPLEX) &&
           (o->value == CT_NONE || check_scalar(o->value, "value", FORM_COMPLEX));
}

ct_tensor *(ct_addcmul)(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2) {
    return ct_addcmul_with(input, tensor1, tensor2, NULL);
}

ct_tensor *ct_addcmul_with(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                           const ct_addcmul_options *options) {
    ct_scope scope;
    op_begin(&scope, "addcmul");
    ct_addcmul_options room;
    const ct_addcmul_options *o = read_options(options, &addcmul_defaults, &room);
    bool is_valid = suits_addcmul(input, tensor1, tensor2, o);
    return op_end(&scope, is_valid ? op_addcmul(input, tensor1, tensor2, o) : NULL);
}

ct_status(ct_addcmul_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                          const ct_tensor *tensor2) {
    return ct_addcmul_out_with(out, input, tensor1, tensor2, NULL);
}

ct_status ct_addcmul_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                              const ct_tensor *tensor2, const ct_addcmul_options *options) {
    ct_scope scope;
    op_begin(&scope, "addcmul");
    ct_addcmul_options room;
    const ct_addcmul_options *o = read_options(options, &addcmul_defaults, &room);
    bool is_valid = suits_addcmul(input, tensor1, tensor2, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_addcmul(input, tensor1, tensor2, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_addcmul_)(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2) {
    return ct_addcmul_with_(input, tensor1, tensor2, NULL);
}

ct_status ct_addcmul_with_(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                           const ct_addcmul_options *options) {
    ct_scope scope;
    op_begin(&scope, "addcmul_");
    ct_addcmul_options room;
    const ct_addcmul_options *o = read_options(options, &addcmul_defaults, &room);
    bool is_valid = suits_addcmul(input, tensor1, tensor2, o);
    if (is_valid && aim_at(input)) write_result(input, op_addcmul(input, tensor1, tensor2, o));
    return op_end_status(&scope);
}

static inline bool suits_addcdiv(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                                 const ct_addcdiv_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           check_tensor(tensor1, "tensor1", FORM_COMPLEX) && check_tensor(tensor2, "tensor2", FORM_COMPLEX) &&
           (o->value == CT_NONE || check_scalar(o->value, "value", FORM_COMPLEX));
}

ct_tensor *(ct_addcdiv)(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2) {
    return ct_addcdiv_with(input, tensor1, tensor2, NULL);
}

ct_tensor *ct_addcdiv_with(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                           const ct_addcdiv_options *options) {
    ct_scope scope;
    op_begin(&scope, "addcdiv");
    ct_addcdiv_options room;
    const ct_addcdiv_options *o = read_options(options, &addcdiv_defaults, &room);
    bool is_valid = suits_addcdiv(input, tensor1, tensor2, o);
    return op_end(&scope, is_valid ? op_addcdiv(input, tensor1, tensor2, o) : NULL);
}

ct_status(ct_addcdiv_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                          const ct_tensor *tensor2) {
    return ct_addcdiv_out_with(out, input, tensor1, tensor2, NULL);
}

ct_status ct_addcdiv_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                              const ct_tensor *tensor2, const ct_addcdiv_options *options) {
    ct_scope scope;
    op_begin(&scope, "addcdiv");
    ct_addcdiv_options room;
    const ct_addcdiv_options *o = read_options(options, &addcdiv_defaults, &room);
    bool is_valid = suits_addcdiv(input, tensor1, tensor2, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_addcdiv(input, tensor1, tensor2, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_addcdiv_)(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2) {
    return ct_addcdiv_with_(input, tensor1, tensor2, NULL);
}

ct_status ct_addcdiv_with_(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                           const ct_addcdiv_options *options) {
    ct_scope scope;
    op_begin(&scope, "addcdiv_");
    ct_addcdiv_options room;
    const ct_addcdiv_options *o = read_options(options, &addcdiv_defaults, &room);
    bool is_valid = suits_addcdiv(input, tensor1, tensor2, o);
    if (is_valid && aim_at(input)) write_result(input, op_addcdiv(input, tensor1, tensor2, o));
    return op_end_status(&scope);
}

static inline bool suits_nan_to_num(const ct_tensor *input, const ct_nan_to_num_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *(ct_nan_to_num)(const ct_tensor *input) { return ct_nan_to_num_with(input, NULL); }

ct_tensor *ct_nan_to_num_with(const ct_tensor *input, const ct_nan_to_num_options *options) {
    ct_scope scope;
    op_begin(&scope, "nan_to_num");
    ct_nan_to_num_options room;
    const ct_nan_to_num_options *o = read_options(options, &nan_to_num_defaults, &room);
    bool is_valid = suits_nan_to_num(input, o);
    return op_end(&scope, is_valid ? (holds_complex(input)
                                          ? ct_view_as_complex(ct_nan_to_num_with(ct_view_as_real(input), o))
                                          : op_nan_to_num(input, o))
                                   : NULL);
}

ct_status(ct_nan_to_num_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_nan_to_num_out_with(out, input, NULL);
}

ct_status ct_nan_to_num_out_with(ct_tensor *out, const ct_tensor *input,
                                 const ct_nan_to_num_options *options) {
    ct_scope scope;
    op_begin(&scope, "nan_to_num");
    ct_nan_to_num_options room;
    const ct_nan_to_num_options *o = read_options(options, &nan_to_num_defaults, &room);
    bool is_valid = suits_nan_to_num(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? ct_view_as_complex(ct_nan_to_num_with(ct_view_as_real(input), o))
                                  : op_nan_to_num(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_nan_to_num_)(ct_tensor *input) { return ct_nan_to_num_with_(input, NULL); }

ct_status ct_nan_to_num_with_(ct_tensor *input, const ct_nan_to_num_options *options) {
    ct_scope scope;
    op_begin(&scope, "nan_to_num_");
    ct_nan_to_num_options room;
    const ct_nan_to_num_options *o = read_options(options, &nan_to_num_defaults, &room);
    bool is_valid = suits_nan_to_num(input, o);
    if (is_valid && aim_at(input))
        write_result(input,
                     (holds_complex(input) ? ct_view_as_complex(ct_nan_to_num_with(ct_view_as_real(input), o))
                                           : op_nan_to_num(input, o)));
    return op_end_status(&scope);
}

static inline bool suits_square(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_square(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "square");
    bool is_valid = suits_square(input);
    return op_end(&scope,
                  is_valid ? (is_sparse(input) ? on_values(ct_square, input) : op_square(input)) : NULL);
}

ct_status ct_square_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "square");
    bool is_valid = suits_square(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input) ? on_values(ct_square, input) : op_square(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_square_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "square_");
    bool is_valid = suits_square(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) ? on_values(ct_square, input) : op_square(input)));
    return op_end_status(&scope);
}

static inline bool suits_fmax(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_fmax(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmax");
    bool is_valid = suits_fmax(input, other);
    return op_end(&scope, is_valid ? pointwise(&fmax_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_fmax_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmax");
    bool is_valid = suits_fmax(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&fmax_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fmin(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_fmin(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmin");
    bool is_valid = suits_fmin(input, other);
    return op_end(&scope, is_valid ? pointwise(&fmin_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_fmin_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "fmin");
    bool is_valid = suits_fmin(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&fmin_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_sqrt(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_sqrt(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sqrt");
    bool is_valid = suits_sqrt(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_sqrt, input)
                                                       : pointwise(&sqrt_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_sqrt_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sqrt");
    bool is_valid = suits_sqrt(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_sqrt, input) : pointwise(&sqrt_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_sqrt_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sqrt_");
    bool is_valid = suits_sqrt(input);
    if (is_valid && aim_at(input))
        write_result(
            input, (is_sparse(input) ? on_values(ct_sqrt, input) : pointwise(&sqrt_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_rsqrt(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_rsqrt(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "rsqrt");
    bool is_valid = suits_rsqrt(input);
    return op_end(&scope, is_valid ? pointwise(&rsqrt_formula, TENSORS(input)) : NULL);
}

ct_status ct_rsqrt_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "rsqrt");
    bool is_valid = suits_rsqrt(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&rsqrt_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_rsqrt_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "rsqrt_");
    bool is_valid = suits_rsqrt(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&rsqrt_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_exp(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_exp(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "exp");
    bool is_valid = suits_exp(input);
    return op_end(&scope, is_valid ? pointwise(&exp_formula, TENSORS(input)) : NULL);
}

ct_status ct_exp_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "exp");
    bool is_valid = suits_exp(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&exp_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_exp_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "exp_");
    bool is_valid = suits_exp(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&exp_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_expm1(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_expm1(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "expm1");
    bool is_valid = suits_expm1(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_expm1, input)
                                                       : pointwise(&expm1_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_expm1_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "expm1");
    bool is_valid = suits_expm1(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_expm1, input) : pointwise(&expm1_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_expm1_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "expm1_");
    bool is_valid = suits_expm1(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) ? on_values(ct_expm1, input)
                                              : pointwise(&expm1_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_log(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_log(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log");
    bool is_valid = suits_log(input);
    return op_end(&scope, is_valid ? pointwise(&log_formula, TENSORS(input)) : NULL);
}

ct_status ct_log_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log");
    bool is_valid = suits_log(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&log_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_log_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log_");
    bool is_valid = suits_log(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&log_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_log1p(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_log1p(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log1p");
    bool is_valid = suits_log1p(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_log1p, input)
                                                       : pointwise(&log1p_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_log1p_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log1p");
    bool is_valid = suits_log1p(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_log1p, input) : pointwise(&log1p_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_log1p_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log1p_");
    bool is_valid = suits_log1p(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) ? on_values(ct_log1p, input)
                                              : pointwise(&log1p_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_sin(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_sin(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sin");
    bool is_valid = suits_sin(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_sin, input)
                                                       : pointwise(&sin_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_sin_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sin");
    bool is_valid = suits_sin(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_sin, input) : pointwise(&sin_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_sin_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sin_");
    bool is_valid = suits_sin(input);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) ? on_values(ct_sin, input) : pointwise(&sin_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_cos(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_cos(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "cos");
    bool is_valid = suits_cos(input);
    return op_end(&scope, is_valid ? pointwise(&cos_formula, TENSORS(input)) : NULL);
}

ct_status ct_cos_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "cos");
    bool is_valid = suits_cos(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&cos_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_cos_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "cos_");
    bool is_valid = suits_cos(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&cos_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_tanh(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_tanh(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tanh");
    bool is_valid = suits_tanh(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_tanh, input)
                                                       : pointwise(&tanh_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_tanh_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tanh");
    bool is_valid = suits_tanh(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_tanh, input) : pointwise(&tanh_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_tanh_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tanh_");
    bool is_valid = suits_tanh(input);
    if (is_valid && aim_at(input))
        write_result(
            input, (is_sparse(input) ? on_values(ct_tanh, input) : pointwise(&tanh_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_erf(const ct_tensor *input) { return check_tensor(input, "input", FORM_SPARSE); }

ct_tensor *ct_erf(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erf");
    bool is_valid = suits_erf(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_erf, input)
                                                       : pointwise(&erf_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_erf_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erf");
    bool is_valid = suits_erf(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input) ? on_values(ct_erf, input) : pointwise(&erf_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_erf_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erf_");
    bool is_valid = suits_erf(input);
    if (is_valid && aim_at(input))
        write_result(input,
                     (is_sparse(input) ? on_values(ct_erf, input) : pointwise(&erf_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_sigmoid(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_sigmoid(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sigmoid");
    bool is_valid = suits_sigmoid(input);
    return op_end(&scope, is_valid ? pointwise(&sigmoid_formula, TENSORS(input)) : NULL);
}

ct_status ct_sigmoid_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sigmoid");
    bool is_valid = suits_sigmoid(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&sigmoid_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_sigmoid_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sigmoid_");
    bool is_valid = suits_sigmoid(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&sigmoid_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_exp2(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_exp2(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "exp2");
    bool is_valid = suits_exp2(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_exp(ct_mul(input, ct_float(M_LN2)))
                                                           : pointwise(&exp2_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_exp2_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "exp2");
    bool is_valid = suits_exp2(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (holds_complex(input) ? ct_exp(ct_mul(input, ct_float(M_LN2)))
                                                        : pointwise(&exp2_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_exp2_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "exp2_");
    bool is_valid = suits_exp2(input);
    if (is_valid && aim_at(input))
        write_result(input, (holds_complex(input) ? ct_exp(ct_mul(input, ct_float(M_LN2)))
                                                  : pointwise(&exp2_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_log2(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_log2(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log2");
    bool is_valid = suits_log2(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_mul(ct_log(input), ct_float(M_LOG2E))
                                                           : pointwise(&log2_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_log2_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log2");
    bool is_valid = suits_log2(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (holds_complex(input) ? ct_mul(ct_log(input), ct_float(M_LOG2E))
                                                        : pointwise(&log2_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_log2_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log2_");
    bool is_valid = suits_log2(input);
    if (is_valid && aim_at(input))
        write_result(input, (holds_complex(input) ? ct_mul(ct_log(input), ct_float(M_LOG2E))
                                                  : pointwise(&log2_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_log10(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_log10(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log10");
    bool is_valid = suits_log10(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_mul(ct_log(input), ct_float(M_LOG10E))
                                                           : pointwise(&log10_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_log10_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log10");
    bool is_valid = suits_log10(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (holds_complex(input) ? ct_mul(ct_log(input), ct_float(M_LOG10E))
                                                        : pointwise(&log10_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_log10_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "log10_");
    bool is_valid = suits_log10(input);
    if (is_valid && aim_at(input))
        write_result(input, (holds_complex(input) ? ct_mul(ct_log(input), ct_float(M_LOG10E))
                                                  : pointwise(&log10_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_tan(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_tan(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tan");
    bool is_valid = suits_tan(input);
    return op_end(&scope, is_valid ? (is_sparse(input)       ? on_values(ct_tan, input)
                                      : holds_complex(input) ? turned_through(ct_tanh, input)
                                                             : pointwise(&tan_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_tan_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tan");
    bool is_valid = suits_tan(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input)       ? on_values(ct_tan, input)
                                   : holds_complex(input) ? turned_through(ct_tanh, input)
                                                          : pointwise(&tan_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_tan_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tan_");
    bool is_valid = suits_tan(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input)       ? on_values(ct_tan, input)
                             : holds_complex(input) ? turned_through(ct_tanh, input)
                                                    : pointwise(&tan_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_asin(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_asin(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "asin");
    bool is_valid = suits_asin(input);
    return op_end(&scope, is_valid ? (is_sparse(input)       ? on_values(ct_asin, input)
                                      : holds_complex(input) ? complex_asin(input)
                                                             : pointwise(&asin_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_asin_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "asin");
    bool is_valid = suits_asin(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input)       ? on_values(ct_asin, input)
                                   : holds_complex(input) ? complex_asin(input)
                                                          : pointwise(&asin_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_asin_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "asin_");
    bool is_valid = suits_asin(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input)       ? on_values(ct_asin, input)
                             : holds_complex(input) ? complex_asin(input)
                                                    : pointwise(&asin_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_acos(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_acos(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "acos");
    bool is_valid = suits_acos(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? complex_acos(input)
                                                           : pointwise(&acos_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_acos_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "acos");
    bool is_valid = suits_acos(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? complex_acos(input) : pointwise(&acos_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_acos_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "acos_");
    bool is_valid = suits_acos(input);
    if (is_valid && aim_at(input))
        write_result(input,
                     (holds_complex(input) ? complex_acos(input) : pointwise(&acos_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_atan(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_atan(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atan");
    bool is_valid = suits_atan(input);
    return op_end(&scope, is_valid ? (is_sparse(input)       ? on_values(ct_atan, input)
                                      : holds_complex(input) ? turned_through(ct_atanh, input)
                                                             : pointwise(&atan_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_atan_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atan");
    bool is_valid = suits_atan(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input)       ? on_values(ct_atan, input)
                                   : holds_complex(input) ? turned_through(ct_atanh, input)
                                                          : pointwise(&atan_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_atan_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atan_");
    bool is_valid = suits_atan(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input)       ? on_values(ct_atan, input)
                             : holds_complex(input) ? turned_through(ct_atanh, input)
                                                    : pointwise(&atan_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_sinh(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_sinh(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sinh");
    bool is_valid = suits_sinh(input);
    return op_end(&scope, is_valid ? (is_sparse(input)       ? on_values(ct_sinh, input)
                                      : holds_complex(input) ? turned_through(ct_sin, input)
                                                             : pointwise(&sinh_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_sinh_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sinh");
    bool is_valid = suits_sinh(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input)       ? on_values(ct_sinh, input)
                                   : holds_complex(input) ? turned_through(ct_sin, input)
                                                          : pointwise(&sinh_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_sinh_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sinh_");
    bool is_valid = suits_sinh(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input)       ? on_values(ct_sinh, input)
                             : holds_complex(input) ? turned_through(ct_sin, input)
                                                    : pointwise(&sinh_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_cosh(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_cosh(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "cosh");
    bool is_valid = suits_cosh(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_cos(times_i(input))
                                                           : pointwise(&cosh_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_cosh_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "cosh");
    bool is_valid = suits_cosh(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? ct_cos(times_i(input)) : pointwise(&cosh_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_cosh_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "cosh_");
    bool is_valid = suits_cosh(input);
    if (is_valid && aim_at(input))
        write_result(input, (holds_complex(input) ? ct_cos(times_i(input))
                                                  : pointwise(&cosh_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_asinh(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_asinh(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "asinh");
    bool is_valid = suits_asinh(input);
    return op_end(&scope, is_valid ? (is_sparse(input)       ? on_values(ct_asinh, input)
                                      : holds_complex(input) ? turned_through(ct_asin, input)
                                                             : pointwise(&asinh_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_asinh_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "asinh");
    bool is_valid = suits_asinh(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (is_sparse(input)       ? on_values(ct_asinh, input)
                                   : holds_complex(input) ? turned_through(ct_asin, input)
                                                          : pointwise(&asinh_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_asinh_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "asinh_");
    bool is_valid = suits_asinh(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input)       ? on_values(ct_asinh, input)
                             : holds_complex(input) ? turned_through(ct_asin, input)
                                                    : pointwise(&asinh_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_acosh(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_acosh(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "acosh");
    bool is_valid = suits_acosh(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? complex_acosh(input)
                                                           : pointwise(&acosh_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_acosh_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "acosh");
    bool is_valid = suits_acosh(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? complex_acosh(input) : pointwise(&acosh_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_acosh_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "acosh_");
    bool is_valid = suits_acosh(input);
    if (is_valid && aim_at(input))
        write_result(
            input, (holds_complex(input) ? complex_acosh(input) : pointwise(&acosh_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_atanh(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_atanh(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atanh");
    bool is_valid = suits_atanh(input);
    return op_end(&scope, is_valid
                              ? (is_sparse(input) ? on_values(ct_atanh, input)
                                 : holds_complex(input)
                                     ? ct_mul(ct_sub(ct_log1p(input), ct_log1p(ct_neg(input))), ct_float(0.5))
                                     : pointwise(&atanh_formula, TENSORS(input)))
                              : NULL);
}

ct_status ct_atanh_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atanh");
    bool is_valid = suits_atanh(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (is_sparse(input)       ? on_values(ct_atanh, input)
             : holds_complex(input) ? ct_mul(ct_sub(ct_log1p(input), ct_log1p(ct_neg(input))), ct_float(0.5))
                                    : pointwise(&atanh_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_atanh_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "atanh_");
    bool is_valid = suits_atanh(input);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) ? on_values(ct_atanh, input)
                             : holds_complex(input)
                                 ? ct_mul(ct_sub(ct_log1p(input), ct_log1p(ct_neg(input))), ct_float(0.5))
                                 : pointwise(&atanh_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_erfc(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_erfc(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erfc");
    bool is_valid = suits_erfc(input);
    return op_end(&scope, is_valid ? pointwise(&erfc_formula, TENSORS(input)) : NULL);
}

ct_status ct_erfc_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erfc");
    bool is_valid = suits_erfc(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&erfc_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_erfc_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erfc_");
    bool is_valid = suits_erfc(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&erfc_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_erfinv(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_erfinv(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erfinv");
    bool is_valid = suits_erfinv(input);
    return op_end(&scope, is_valid ? op_erfinv(input) : NULL);
}

ct_status ct_erfinv_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erfinv");
    bool is_valid = suits_erfinv(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_erfinv(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_erfinv_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "erfinv_");
    bool is_valid = suits_erfinv(input);
    if (is_valid && aim_at(input)) write_result(input, op_erfinv(input));
    return op_end_status(&scope);
}

static inline bool suits_logit(const ct_tensor *input, const ct_logit_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_logit)(const ct_tensor *input) { return ct_logit_with(input, NULL); }

ct_tensor *ct_logit_with(const ct_tensor *input, const ct_logit_options *options) {
    ct_scope scope;
    op_begin(&scope, "logit");
    ct_logit_options room;
    const ct_logit_options *o = read_options(options, &logit_defaults, &room);
    bool is_valid = suits_logit(input, o);
    return op_end(&scope, is_valid ? op_logit(input, o) : NULL);
}

ct_status(ct_logit_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_logit_out_with(out, input, NULL);
}

ct_status ct_logit_out_with(ct_tensor *out, const ct_tensor *input, const ct_logit_options *options) {
    ct_scope scope;
    op_begin(&scope, "logit");
    ct_logit_options room;
    const ct_logit_options *o = read_options(options, &logit_defaults, &room);
    bool is_valid = suits_logit(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_logit(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_logit_)(ct_tensor *input) { return ct_logit_with_(input, NULL); }

ct_status ct_logit_with_(ct_tensor *input, const ct_logit_options *options) {
    ct_scope scope;
    op_begin(&scope, "logit_");
    ct_logit_options room;
    const ct_logit_options *o = read_options(options, &logit_defaults, &room);
    bool is_valid = suits_logit(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_logit(input, o));
    return op_end_status(&scope);
}

static inline bool suits_atan2(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_atan2(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "atan2");
    bool is_valid = suits_atan2(input, other);
    return op_end(&scope, is_valid ? pointwise(&atan2_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_atan2_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "atan2");
    bool is_valid = suits_atan2(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&atan2_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_atan2_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "atan2_");
    bool is_valid = suits_atan2(input, other);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&atan2_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_hypot(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_hypot(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "hypot");
    bool is_valid = suits_hypot(input, other);
    return op_end(&scope, is_valid ? pointwise(&hypot_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_hypot_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "hypot");
    bool is_valid = suits_hypot(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&hypot_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_hypot_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "hypot_");
    bool is_valid = suits_hypot(input, other);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&hypot_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_logaddexp(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_logaddexp(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logaddexp");
    bool is_valid = suits_logaddexp(input, other);
    return op_end(&scope, is_valid ? (holds_complex(input) || holds_complex(other)
                                          ? complex_logaddexp(input, other)
                                          : pointwise(&logaddexp_formula, TENSORS(input, other)))
                                   : NULL);
}

ct_status ct_logaddexp_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logaddexp");
    bool is_valid = suits_logaddexp(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (holds_complex(input) || holds_complex(other)
                                       ? complex_logaddexp(input, other)
                                       : pointwise(&logaddexp_formula, TENSORS(input, other)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_xlogy(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_xlogy(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "xlogy");
    bool is_valid = suits_xlogy(input, other);
    return op_end(&scope, is_valid ? pointwise(&xlogy_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_xlogy_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "xlogy");
    bool is_valid = suits_xlogy(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&xlogy_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_xlogy_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "xlogy_");
    bool is_valid = suits_xlogy(input, other);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&xlogy_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_deg2rad(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_deg2rad(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "deg2rad");
    bool is_valid = suits_deg2rad(input);
    return op_end(&scope, is_valid ? pointwise(&deg2rad_formula, TENSORS(input)) : NULL);
}

ct_status ct_deg2rad_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "deg2rad");
    bool is_valid = suits_deg2rad(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&deg2rad_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_deg2rad_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "deg2rad_");
    bool is_valid = suits_deg2rad(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&deg2rad_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_rad2deg(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_rad2deg(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "rad2deg");
    bool is_valid = suits_rad2deg(input);
    return op_end(&scope, is_valid ? pointwise(&rad2deg_formula, TENSORS(input)) : NULL);
}

ct_status ct_rad2deg_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "rad2deg");
    bool is_valid = suits_rad2deg(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&rad2deg_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_rad2deg_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "rad2deg_");
    bool is_valid = suits_rad2deg(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&rad2deg_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_logaddexp2(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_logaddexp2(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logaddexp2");
    bool is_valid = suits_logaddexp2(input, other);
    return op_end(&scope, is_valid ? pointwise(&logaddexp2_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_logaddexp2_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logaddexp2");
    bool is_valid = suits_logaddexp2(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&logaddexp2_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_heaviside(const ct_tensor *input, const ct_tensor *values) {
    return check_tensor(input, "input", 0) && check_tensor(values, "values", 0);
}

ct_tensor *ct_heaviside(const ct_tensor *input, const ct_tensor *values) {
    ct_scope scope;
    op_begin(&scope, "heaviside");
    bool is_valid = suits_heaviside(input, values);
    return op_end(&scope, is_valid ? pointwise(&heaviside_formula, TENSORS(input, values)) : NULL);
}

ct_status ct_heaviside_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *values) {
    ct_scope scope;
    op_begin(&scope, "heaviside");
    bool is_valid = suits_heaviside(input, values);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&heaviside_formula, TENSORS(input, values));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_float_power(const ct_tensor *input, const ct_tensor *exponent) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(exponent, "exponent", FORM_COMPLEX);
}

ct_tensor *ct_float_power(const ct_tensor *input, const ct_tensor *exponent) {
    ct_scope scope;
    op_begin(&scope, "float_power");
    bool is_valid = suits_float_power(input, exponent);
    return op_end(&scope, is_valid ? op_float_power(input, exponent) : NULL);
}

ct_status ct_float_power_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *exponent) {
    ct_scope scope;
    op_begin(&scope, "float_power");
    bool is_valid = suits_float_power(input, exponent);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_float_power(input, exponent);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_ldexp(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_ldexp(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ldexp");
    bool is_valid = suits_ldexp(input, other);
    return op_end(&scope, is_valid ? op_ldexp(input, other) : NULL);
}

ct_status ct_ldexp_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ldexp");
    bool is_valid = suits_ldexp(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_ldexp(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_frexp(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_frexp_result ct_frexp(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "frexp");
    bool is_valid = suits_frexp(input);
    ct_frexp_result results = is_valid ? op_frexp(input) : (ct_frexp_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_nextafter(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_nextafter(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "nextafter");
    bool is_valid = suits_nextafter(input, other);
    return op_end(&scope, is_valid ? op_nextafter(input, other) : NULL);
}

ct_status ct_nextafter_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "nextafter");
    bool is_valid = suits_nextafter(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_nextafter(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_gcd(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_gcd(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "gcd");
    bool is_valid = suits_gcd(input, other);
    return op_end(&scope, is_valid ? op_gcd(input, other) : NULL);
}

ct_status ct_gcd_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "gcd");
    bool is_valid = suits_gcd(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_gcd(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_lcm(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_lcm(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "lcm");
    bool is_valid = suits_lcm(input, other);
    return op_end(&scope, is_valid ? op_lcm(input, other) : NULL);
}

ct_status ct_lcm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "lcm");
    bool is_valid = suits_lcm(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_lcm(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_lgamma(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_lgamma(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "lgamma");
    bool is_valid = suits_lgamma(input);
    return op_end(&scope, is_valid ? op_lgamma(input) : NULL);
}

ct_status ct_lgamma_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "lgamma");
    bool is_valid = suits_lgamma(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_lgamma(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_lgamma_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "lgamma_");
    bool is_valid = suits_lgamma(input);
    if (is_valid && aim_at(input)) write_result(input, op_lgamma(input));
    return op_end_status(&scope);
}

static inline bool suits_digamma(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_digamma(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "digamma");
    bool is_valid = suits_digamma(input);
    return op_end(&scope, is_valid ? op_digamma(input) : NULL);
}

ct_status ct_digamma_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "digamma");
    bool is_valid = suits_digamma(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_digamma(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_digamma_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "digamma_");
    bool is_valid = suits_digamma(input);
    if (is_valid && aim_at(input)) write_result(input, op_digamma(input));
    return op_end_status(&scope);
}

static inline bool suits_polygamma(int64_t n, const ct_tensor *input) {
    return check_tensor(input, "input", 0);
}

ct_tensor *ct_polygamma(int64_t n, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "polygamma");
    bool is_valid = suits_polygamma(n, input);
    return op_end(&scope, is_valid ? op_polygamma(n, input) : NULL);
}

ct_status ct_polygamma_out(ct_tensor *out, int64_t n, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "polygamma");
    bool is_valid = suits_polygamma(n, input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_polygamma(n, input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_igamma(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_igamma(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "igamma");
    bool is_valid = suits_igamma(input, other);
    return op_end(&scope, is_valid ? op_igamma(input, other) : NULL);
}

ct_status ct_igamma_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "igamma");
    bool is_valid = suits_igamma(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_igamma(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_igamma_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "igamma_");
    bool is_valid = suits_igamma(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_igamma(input, other));
    return op_end_status(&scope);
}

static inline bool suits_igammac(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_igammac(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "igammac");
    bool is_valid = suits_igammac(input, other);
    return op_end(&scope, is_valid ? op_igammac(input, other) : NULL);
}

ct_status ct_igammac_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "igammac");
    bool is_valid = suits_igammac(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_igammac(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_igammac_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "igammac_");
    bool is_valid = suits_igammac(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_igammac(input, other));
    return op_end_status(&scope);
}

static inline bool suits_special_zeta(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_special_zeta(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "special_zeta");
    bool is_valid = suits_special_zeta(input, other);
    return op_end(&scope, is_valid ? op_special_zeta(input, other) : NULL);
}

static inline bool suits_mvlgamma(const ct_tensor *input, int64_t p) {
    return check_tensor(input, "input", 0);
}

ct_tensor *ct_mvlgamma(const ct_tensor *input, int64_t p) {
    ct_scope scope;
    op_begin(&scope, "mvlgamma");
    bool is_valid = suits_mvlgamma(input, p);
    return op_end(&scope, is_valid ? op_mvlgamma(input, p) : NULL);
}

ct_status ct_mvlgamma_out(ct_tensor *out, const ct_tensor *input, int64_t p) {
    ct_scope scope;
    op_begin(&scope, "mvlgamma");
    bool is_valid = suits_mvlgamma(input, p);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_mvlgamma(input, p);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_i0(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_i0(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "i0");
    bool is_valid = suits_i0(input);
    return op_end(&scope, is_valid ? op_i0(input) : NULL);
}

ct_status ct_i0_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "i0");
    bool is_valid = suits_i0(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_i0(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_i0_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "i0_");
    bool is_valid = suits_i0(input);
    if (is_valid && aim_at(input)) write_result(input, op_i0(input));
    return op_end_status(&scope);
}

static inline bool suits_special_i1(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_i1(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_i1");
    bool is_valid = suits_special_i1(input);
    return op_end(&scope, is_valid ? op_special_i1(input) : NULL);
}

static inline bool suits_special_i0e(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_i0e(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_i0e");
    bool is_valid = suits_special_i0e(input);
    return op_end(&scope, is_valid ? op_special_i0e(input) : NULL);
}

static inline bool suits_special_i1e(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_i1e(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_i1e");
    bool is_valid = suits_special_i1e(input);
    return op_end(&scope, is_valid ? op_special_i1e(input) : NULL);
}

static inline bool suits_special_bessel_j0(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_bessel_j0(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_bessel_j0");
    bool is_valid = suits_special_bessel_j0(input);
    return op_end(&scope, is_valid ? op_special_bessel_j0(input) : NULL);
}

static inline bool suits_special_bessel_j1(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_bessel_j1(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_bessel_j1");
    bool is_valid = suits_special_bessel_j1(input);
    return op_end(&scope, is_valid ? op_special_bessel_j1(input) : NULL);
}

static inline bool suits_special_bessel_y0(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_bessel_y0(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_bessel_y0");
    bool is_valid = suits_special_bessel_y0(input);
    return op_end(&scope, is_valid ? op_special_bessel_y0(input) : NULL);
}

static inline bool suits_special_bessel_y1(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_bessel_y1(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_bessel_y1");
    bool is_valid = suits_special_bessel_y1(input);
    return op_end(&scope, is_valid ? op_special_bessel_y1(input) : NULL);
}

static inline bool suits_sinc(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_sinc(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sinc");
    bool is_valid = suits_sinc(input);
    return op_end(&scope, is_valid ? pointwise(&sinc_formula, TENSORS(input)) : NULL);
}

ct_status ct_sinc_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sinc");
    bool is_valid = suits_sinc(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&sinc_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_sinc_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sinc_");
    bool is_valid = suits_sinc(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&sinc_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_special_erfcx(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_erfcx(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_erfcx");
    bool is_valid = suits_special_erfcx(input);
    return op_end(&scope, is_valid ? op_special_erfcx(input) : NULL);
}

static inline bool suits_special_ndtr(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_ndtr(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_ndtr");
    bool is_valid = suits_special_ndtr(input);
    return op_end(&scope, is_valid ? pointwise(&special_ndtr_formula, TENSORS(input)) : NULL);
}

static inline bool suits_special_log_ndtr(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_log_ndtr(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_log_ndtr");
    bool is_valid = suits_special_log_ndtr(input);
    return op_end(&scope, is_valid ? op_special_log_ndtr(input) : NULL);
}

static inline bool suits_special_ndtri(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_ndtri(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_ndtri");
    bool is_valid = suits_special_ndtri(input);
    return op_end(&scope, is_valid ? op_special_ndtri(input) : NULL);
}

static inline bool suits_special_entr(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_special_entr(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "special_entr");
    bool is_valid = suits_special_entr(input);
    return op_end(&scope, is_valid ? pointwise(&special_entr_formula, TENSORS(input)) : NULL);
}

static inline bool suits_special_xlog1py(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_special_xlog1py(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "special_xlog1py");
    bool is_valid = suits_special_xlog1py(input, other);
    return op_end(&scope, is_valid ? pointwise(&special_xlog1py_formula, TENSORS(input, other)) : NULL);
}

static inline bool suits_eq(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_eq(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "eq");
    bool is_valid = suits_eq(input, other);
    return op_end(&scope, is_valid ? op_eq(input, other) : NULL);
}

ct_status ct_eq_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "eq");
    bool is_valid = suits_eq(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_eq(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_eq_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "eq_");
    bool is_valid = suits_eq(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_eq(input, other));
    return op_end_status(&scope);
}

static inline bool suits_ne(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_ne(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ne");
    bool is_valid = suits_ne(input, other);
    return op_end(&scope, is_valid ? op_ne(input, other) : NULL);
}

ct_status ct_ne_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ne");
    bool is_valid = suits_ne(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_ne(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_ne_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ne_");
    bool is_valid = suits_ne(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_ne(input, other));
    return op_end_status(&scope);
}

static inline bool suits_lt(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_lt(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "lt");
    bool is_valid = suits_lt(input, other);
    return op_end(&scope, is_valid ? op_lt(input, other) : NULL);
}

ct_status ct_lt_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "lt");
    bool is_valid = suits_lt(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_lt(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_lt_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "lt_");
    bool is_valid = suits_lt(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_lt(input, other));
    return op_end_status(&scope);
}

static inline bool suits_le(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_le(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "le");
    bool is_valid = suits_le(input, other);
    return op_end(&scope, is_valid ? op_le(input, other) : NULL);
}

ct_status ct_le_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "le");
    bool is_valid = suits_le(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_le(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_le_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "le_");
    bool is_valid = suits_le(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_le(input, other));
    return op_end_status(&scope);
}

static inline bool suits_gt(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_gt(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "gt");
    bool is_valid = suits_gt(input, other);
    return op_end(&scope, is_valid ? op_gt(input, other) : NULL);
}

ct_status ct_gt_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "gt");
    bool is_valid = suits_gt(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_gt(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_gt_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "gt_");
    bool is_valid = suits_gt(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_gt(input, other));
    return op_end_status(&scope);
}

static inline bool suits_ge(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_ge(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ge");
    bool is_valid = suits_ge(input, other);
    return op_end(&scope, is_valid ? op_ge(input, other) : NULL);
}

ct_status ct_ge_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ge");
    bool is_valid = suits_ge(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_ge(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_ge_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "ge_");
    bool is_valid = suits_ge(input, other);
    if (is_valid && aim_at(input)) write_result(input, op_ge(input, other));
    return op_end_status(&scope);
}

static inline bool suits_equal(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

bool ct_equal(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "equal");
    bool is_valid = suits_equal(input, other);
    bool result = is_valid ? op_equal(input, other) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_isnan(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_isnan(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "isnan");
    bool is_valid = suits_isnan(input);
    return op_end(&scope,
                  is_valid ? (is_sparse(input) ? on_values(ct_isnan, input) : op_isnan(input)) : NULL);
}

static inline bool suits_isinf(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_isinf(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "isinf");
    bool is_valid = suits_isinf(input);
    return op_end(&scope,
                  is_valid ? (is_sparse(input) ? on_values(ct_isinf, input) : op_isinf(input)) : NULL);
}

static inline bool suits_isfinite(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_isfinite(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "isfinite");
    bool is_valid = suits_isfinite(input);
    return op_end(&scope, is_valid ? op_isfinite(input) : NULL);
}

static inline bool suits_logical_not(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_logical_not(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "logical_not");
    bool is_valid = suits_logical_not(input);
    return op_end(&scope, is_valid ? pointwise(&logical_not_formula, TENSORS(input)) : NULL);
}

ct_status ct_logical_not_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "logical_not");
    bool is_valid = suits_logical_not(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&logical_not_formula, TENSORS(input));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_logical_not_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "logical_not_");
    bool is_valid = suits_logical_not(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&logical_not_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_logical_and(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_logical_and(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_and");
    bool is_valid = suits_logical_and(input, other);
    return op_end(&scope, is_valid ? pointwise(&logical_and_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_logical_and_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_and");
    bool is_valid = suits_logical_and(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&logical_and_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_logical_and_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_and_");
    bool is_valid = suits_logical_and(input, other);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&logical_and_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_logical_or(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_logical_or(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_or");
    bool is_valid = suits_logical_or(input, other);
    return op_end(&scope, is_valid ? pointwise(&logical_or_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_logical_or_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_or");
    bool is_valid = suits_logical_or(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&logical_or_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_logical_or_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_or_");
    bool is_valid = suits_logical_or(input, other);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&logical_or_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_logical_xor(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_logical_xor(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_xor");
    bool is_valid = suits_logical_xor(input, other);
    return op_end(&scope, is_valid ? pointwise(&logical_xor_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_logical_xor_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_xor");
    bool is_valid = suits_logical_xor(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&logical_xor_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_logical_xor_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "logical_xor_");
    bool is_valid = suits_logical_xor(input, other);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&logical_xor_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_bitwise_not(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_bitwise_not(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "bitwise_not");
    bool is_valid = suits_bitwise_not(input);
    return op_end(&scope, is_valid ? op_bitwise_not(input) : NULL);
}

ct_status ct_bitwise_not_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "bitwise_not");
    bool is_valid = suits_bitwise_not(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_bitwise_not(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_bitwise_not_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "bitwise_not_");
    bool is_valid = suits_bitwise_not(input);
    if (is_valid && aim_at(input)) write_result(input, op_bitwise_not(input));
    return op_end_status(&scope);
}

static inline bool suits_bitwise_and(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_bitwise_and(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_and");
    bool is_valid = suits_bitwise_and(input, other);
    return op_end(&scope, is_valid ? pointwise(&bitwise_and_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_bitwise_and_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_and");
    bool is_valid = suits_bitwise_and(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&bitwise_and_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_bitwise_and_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_and_");
    bool is_valid = suits_bitwise_and(input, other);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&bitwise_and_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_bitwise_or(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_bitwise_or(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_or");
    bool is_valid = suits_bitwise_or(input, other);
    return op_end(&scope, is_valid ? pointwise(&bitwise_or_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_bitwise_or_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_or");
    bool is_valid = suits_bitwise_or(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&bitwise_or_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_bitwise_or_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_or_");
    bool is_valid = suits_bitwise_or(input, other);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&bitwise_or_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_bitwise_xor(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_bitwise_xor(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_xor");
    bool is_valid = suits_bitwise_xor(input, other);
    return op_end(&scope, is_valid ? pointwise(&bitwise_xor_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_bitwise_xor_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_xor");
    bool is_valid = suits_bitwise_xor(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&bitwise_xor_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_bitwise_xor_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_xor_");
    bool is_valid = suits_bitwise_xor(input, other);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&bitwise_xor_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_isclose(const ct_tensor *input, const ct_tensor *other,
                                 const ct_isclose_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *(ct_isclose)(const ct_tensor *input, const ct_tensor *other) {
    return ct_isclose_with(input, other, NULL);
}

ct_tensor *ct_isclose_with(const ct_tensor *input, const ct_tensor *other,
                           const ct_isclose_options *options) {
    ct_scope scope;
    op_begin(&scope, "isclose");
    ct_isclose_options room;
    const ct_isclose_options *o = read_options(options, &isclose_defaults, &room);
    bool is_valid = suits_isclose(input, other, o);
    return op_end(&scope,
                  is_valid ? (holds_complex(input) || holds_complex(other) ? complex_isclose(input, other, o)
                                                                           : op_isclose(input, other, o))
                           : NULL);
}

static inline bool suits_allclose(const ct_tensor *input, const ct_tensor *other,
                                  const ct_allclose_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

bool(ct_allclose)(const ct_tensor *input, const ct_tensor *other) {
    return ct_allclose_with(input, other, NULL);
}

bool ct_allclose_with(const ct_tensor *input, const ct_tensor *other, const ct_allclose_options *options) {
    ct_scope scope;
    op_begin(&scope, "allclose");
    ct_allclose_options room;
    const ct_allclose_options *o = read_options(options, &allclose_defaults, &room);
    bool is_valid = suits_allclose(input, other, o);
    bool result = is_valid ? op_allclose(input, other, o) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_signbit(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_signbit(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "signbit");
    bool is_valid = suits_signbit(input);
    return op_end(&scope, is_valid ? op_signbit(input) : NULL);
}

ct_status ct_signbit_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "signbit");
    bool is_valid = suits_signbit(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_signbit(input);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_bitwise_left_shift(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_bitwise_left_shift(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_left_shift");
    bool is_valid = suits_bitwise_left_shift(input, other);
    return op_end(&scope, is_valid ? pointwise(&bitwise_left_shift_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_bitwise_left_shift_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_left_shift");
    bool is_valid = suits_bitwise_left_shift(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&bitwise_left_shift_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_bitwise_left_shift_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_left_shift_");
    bool is_valid = suits_bitwise_left_shift(input, other);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&bitwise_left_shift_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_bitwise_right_shift(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", 0) && check_tensor(other, "other", 0);
}

ct_tensor *ct_bitwise_right_shift(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_right_shift");
    bool is_valid = suits_bitwise_right_shift(input, other);
    return op_end(&scope, is_valid ? pointwise(&bitwise_right_shift_formula, TENSORS(input, other)) : NULL);
}

ct_status ct_bitwise_right_shift_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_right_shift");
    bool is_valid = suits_bitwise_right_shift(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = pointwise(&bitwise_right_shift_formula, TENSORS(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status ct_bitwise_right_shift_(ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "bitwise_right_shift_");
    bool is_valid = suits_bitwise_right_shift(input, other);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&bitwise_right_shift_formula, TENSORS(input, other)));
    return op_end_status(&scope);
}

static inline bool suits_isposinf(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_isposinf(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "isposinf");
    bool is_valid = suits_isposinf(input);
    return op_end(&scope, is_valid ? pointwise(&isposinf_formula, TENSORS(input)) : NULL);
}

static inline bool suits_isneginf(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_isneginf(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "isneginf");
    bool is_valid = suits_isneginf(input);
    return op_end(&scope, is_valid ? pointwise(&isneginf_formula, TENSORS(input)) : NULL);
}

static inline bool suits_isreal(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_isreal(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "isreal");
    bool is_valid = suits_isreal(input);
    return op_end(&scope, is_valid ? op_isreal(input) : NULL);
}

static inline bool suits_sum(const ct_tensor *input, const ct_sum_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_SPARSE));
}

ct_tensor *(ct_sum)(const ct_tensor *input) { return ct_sum_with(input, NULL); }

ct_tensor *ct_sum_with(const ct_tensor *input, const ct_sum_options *options) {
    ct_scope scope;
    op_begin(&scope, "sum");
    ct_sum_options room;
    const ct_sum_options *o = read_options(options, &sum_defaults, &room);
    bool is_valid = suits_sum(input, o);
    return op_end(&scope, is_valid ? (is_sparse(input) ? sparse_total(input, o) : op_sum(input, o)) : NULL);
}

ct_status(ct_sum_out)(ct_tensor *out, const ct_tensor *input) { return ct_sum_out_with(out, input, NULL); }

ct_status ct_sum_out_with(ct_tensor *out, const ct_tensor *input, const ct_sum_options *options) {
    ct_scope scope;
    op_begin(&scope, "sum");
    ct_sum_options room;
    const ct_sum_options *o = read_options(options, &sum_defaults, &room);
    bool is_valid = suits_sum(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result = (is_sparse(input) ? sparse_total(input, o) : op_sum(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_mean(const ct_tensor *input, const ct_mean_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_mean)(const ct_tensor *input) { return ct_mean_with(input, NULL); }

ct_tensor *ct_mean_with(const ct_tensor *input, const ct_mean_options *options) {
    ct_scope scope;
    op_begin(&scope, "mean");
    ct_mean_options room;
    const ct_mean_options *o = read_options(options, &mean_defaults, &room);
    bool is_valid = suits_mean(input, o);
    return op_end(&scope, is_valid ? op_mean(input, o) : NULL);
}

ct_status(ct_mean_out)(ct_tensor *out, const ct_tensor *input) { return ct_mean_out_with(out, input, NULL); }

ct_status ct_mean_out_with(ct_tensor *out, const ct_tensor *input, const ct_mean_options *options) {
    ct_scope scope;
    op_begin(&scope, "mean");
    ct_mean_options room;
    const ct_mean_options *o = read_options(options, &mean_defaults, &room);
    bool is_valid = suits_mean(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result = op_mean(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_prod(const ct_tensor *input, const ct_prod_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_prod)(const ct_tensor *input) { return ct_prod_with(input, NULL); }

ct_tensor *ct_prod_with(const ct_tensor *input, const ct_prod_options *options) {
    ct_scope scope;
    op_begin(&scope, "prod");
    ct_prod_options room;
    const ct_prod_options *o = read_options(options, &prod_defaults, &room);
    bool is_valid = suits_prod(input, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast);
    }
    return op_end(&scope, is_valid ? (holds_complex(input) || is_complex((ct_dtype)o->dtype)
                                          ? complex_product(input, o)
                                          : op_prod(input, o))
                                   : NULL);
}

ct_status(ct_prod_out)(ct_tensor *out, const ct_tensor *input) { return ct_prod_out_with(out, input, NULL); }

ct_status ct_prod_out_with(ct_tensor *out, const ct_tensor *input, const ct_prod_options *options) {
    ct_scope scope;
    op_begin(&scope, "prod");
    ct_prod_options room;
    const ct_prod_options *o = read_options(options, &prod_defaults, &room);
    bool is_valid = suits_prod(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result =
            (holds_complex(input) || is_complex((ct_dtype)o->dtype) ? complex_product(input, o)
                                                                    : op_prod(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_amax(const ct_tensor *input, const ct_amax_options *o) {
    return o && check_tensor(input, "input", 0) && (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_amax)(const ct_tensor *input) { return ct_amax_with(input, NULL); }

ct_tensor *ct_amax_with(const ct_tensor *input, const ct_amax_options *options) {
    ct_scope scope;
    op_begin(&scope, "amax");
    ct_amax_options room;
    const ct_amax_options *o = read_options(options, &amax_defaults, &room);
    bool is_valid = suits_amax(input, o);
    return op_end(&scope, is_valid ? op_amax(input, o) : NULL);
}

ct_status(ct_amax_out)(ct_tensor *out, const ct_tensor *input) { return ct_amax_out_with(out, input, NULL); }

ct_status ct_amax_out_with(ct_tensor *out, const ct_tensor *input, const ct_amax_options *options) {
    ct_scope scope;
    op_begin(&scope, "amax");
    ct_amax_options room;
    const ct_amax_options *o = read_options(options, &amax_defaults, &room);
    bool is_valid = suits_amax(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_amax(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_amin(const ct_tensor *input, const ct_amin_options *o) {
    return o && check_tensor(input, "input", 0) && (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_amin)(const ct_tensor *input) { return ct_amin_with(input, NULL); }

ct_tensor *ct_amin_with(const ct_tensor *input, const ct_amin_options *options) {
    ct_scope scope;
    op_begin(&scope, "amin");
    ct_amin_options room;
    const ct_amin_options *o = read_options(options, &amin_defaults, &room);
    bool is_valid = suits_amin(input, o);
    return op_end(&scope, is_valid ? op_amin(input, o) : NULL);
}

ct_status(ct_amin_out)(ct_tensor *out, const ct_tensor *input) { return ct_amin_out_with(out, input, NULL); }

ct_status ct_amin_out_with(ct_tensor *out, const ct_tensor *input, const ct_amin_options *options) {
    ct_scope scope;
    op_begin(&scope, "amin");
    ct_amin_options room;
    const ct_amin_options *o = read_options(options, &amin_defaults, &room);
    bool is_valid = suits_amin(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_amin(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_all(const ct_tensor *input, const ct_all_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_all)(const ct_tensor *input) { return ct_all_with(input, NULL); }

ct_tensor *ct_all_with(const ct_tensor *input, const ct_all_options *options) {
    ct_scope scope;
    op_begin(&scope, "all");
    ct_all_options room;
    const ct_all_options *o = read_options(options, &all_defaults, &room);
    bool is_valid = suits_all(input, o);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_all_with(ct_to(input, .dtype = CT_BOOL), o)
                                                           : op_all(input, o))
                                   : NULL);
}

ct_status(ct_all_out)(ct_tensor *out, const ct_tensor *input) { return ct_all_out_with(out, input, NULL); }

ct_status ct_all_out_with(ct_tensor *out, const ct_tensor *input, const ct_all_options *options) {
    ct_scope scope;
    op_begin(&scope, "all");
    ct_all_options room;
    const ct_all_options *o = read_options(options, &all_defaults, &room);
    bool is_valid = suits_all(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? ct_all_with(ct_to(input, .dtype = CT_BOOL), o) : op_all(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_any(const ct_tensor *input, const ct_any_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_any)(const ct_tensor *input) { return ct_any_with(input, NULL); }

ct_tensor *ct_any_with(const ct_tensor *input, const ct_any_options *options) {
    ct_scope scope;
    op_begin(&scope, "any");
    ct_any_options room;
    const ct_any_options *o = read_options(options, &any_defaults, &room);
    bool is_valid = suits_any(input, o);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_any_with(ct_to(input, .dtype = CT_BOOL), o)
                                                           : op_any(input, o))
                                   : NULL);
}

ct_status(ct_any_out)(ct_tensor *out, const ct_tensor *input) { return ct_any_out_with(out, input, NULL); }

ct_status ct_any_out_with(ct_tensor *out, const ct_tensor *input, const ct_any_options *options) {
    ct_scope scope;
    op_begin(&scope, "any");
    ct_any_options room;
    const ct_any_options *o = read_options(options, &any_defaults, &room);
    bool is_valid = suits_any(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? ct_any_with(ct_to(input, .dtype = CT_BOOL), o) : op_any(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_nansum(const ct_tensor *input, const ct_nansum_options *o) {
    return o && check_tensor(input, "input", 0) && (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_nansum)(const ct_tensor *input) { return ct_nansum_with(input, NULL); }

ct_tensor *ct_nansum_with(const ct_tensor *input, const ct_nansum_options *options) {
    ct_scope scope;
    op_begin(&scope, "nansum");
    ct_nansum_options room;
    const ct_nansum_options *o = read_options(options, &nansum_defaults, &room);
    bool is_valid = suits_nansum(input, o);
    return op_end(&scope, is_valid ? op_nansum(input, o) : NULL);
}

ct_status(ct_nansum_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_nansum_out_with(out, input, NULL);
}

ct_status ct_nansum_out_with(ct_tensor *out, const ct_tensor *input, const ct_nansum_options *options) {
    ct_scope scope;
    op_begin(&scope, "nansum");
    ct_nansum_options room;
    const ct_nansum_options *o = read_options(options, &nansum_defaults, &room);
    bool is_valid = suits_nansum(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result = op_nansum(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_nanmean(const ct_tensor *input, const ct_nanmean_options *o) {
    return o && check_tensor(input, "input", 0) && (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_nanmean)(const ct_tensor *input) { return ct_nanmean_with(input, NULL); }

ct_tensor *ct_nanmean_with(const ct_tensor *input, const ct_nanmean_options *options) {
    ct_scope scope;
    op_begin(&scope, "nanmean");
    ct_nanmean_options room;
    const ct_nanmean_options *o = read_options(options, &nanmean_defaults, &room);
    bool is_valid = suits_nanmean(input, o);
    return op_end(&scope, is_valid ? op_nanmean(input, o) : NULL);
}

ct_status(ct_nanmean_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_nanmean_out_with(out, input, NULL);
}

ct_status ct_nanmean_out_with(ct_tensor *out, const ct_tensor *input, const ct_nanmean_options *options) {
    ct_scope scope;
    op_begin(&scope, "nanmean");
    ct_nanmean_options room;
    const ct_nanmean_options *o = read_options(options, &nanmean_defaults, &room);
    bool is_valid = suits_nanmean(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result = op_nanmean(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_count_nonzero(const ct_tensor *input, const ct_count_nonzero_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_count_nonzero)(const ct_tensor *input) { return ct_count_nonzero_with(input, NULL); }

ct_tensor *ct_count_nonzero_with(const ct_tensor *input, const ct_count_nonzero_options *options) {
    ct_scope scope;
    op_begin(&scope, "count_nonzero");
    ct_count_nonzero_options room;
    const ct_count_nonzero_options *o = read_options(options, &count_nonzero_defaults, &room);
    bool is_valid = suits_count_nonzero(input, o);
    return op_end(&scope, is_valid ? op_count_nonzero(input, o) : NULL);
}

static inline bool suits_logsumexp(const ct_tensor *input, ct_ints dim, const ct_logsumexp_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_ints(dim, "dim");
}

ct_tensor *(ct_logsumexp)(const ct_tensor *input, ct_ints dim) { return ct_logsumexp_with(input, dim, NULL); }

ct_tensor *ct_logsumexp_with(const ct_tensor *input, ct_ints dim, const ct_logsumexp_options *options) {
    ct_scope scope;
    op_begin(&scope, "logsumexp");
    ct_logsumexp_options room;
    const ct_logsumexp_options *o = read_options(options, &logsumexp_defaults, &room);
    bool is_valid = suits_logsumexp(input, dim, o);
    return op_end(&scope, is_valid ? op_logsumexp(input, dim, o) : NULL);
}

ct_status(ct_logsumexp_out)(ct_tensor *out, const ct_tensor *input, ct_ints dim) {
    return ct_logsumexp_out_with(out, input, dim, NULL);
}

ct_status ct_logsumexp_out_with(ct_tensor *out, const ct_tensor *input, ct_ints dim,
                                const ct_logsumexp_options *options) {
    ct_scope scope;
    op_begin(&scope, "logsumexp");
    ct_logsumexp_options room;
    const ct_logsumexp_options *o = read_options(options, &logsumexp_defaults, &room);
    bool is_valid = suits_logsumexp(input, dim, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_logsumexp(input, dim, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_trace(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_trace(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "trace");
    bool is_valid = suits_trace(input);
    return op_end(&scope, is_valid ? op_trace(input) : NULL);
}

static inline bool suits_sum_to_size(const ct_tensor *input, ct_ints size) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_ints(size, "size");
}

ct_tensor *ct_sum_to_size(const ct_tensor *input, ct_ints size) {
    ct_scope scope;
    op_begin(&scope, "sum_to_size");
    bool is_valid = suits_sum_to_size(input, size);
    return op_end(&scope, is_valid ? op_sum_to_size(input, size) : NULL);
}

static inline bool suits_aminmax(const ct_tensor *input, const ct_aminmax_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_aminmax_result(ct_aminmax)(const ct_tensor *input) { return ct_aminmax_with(input, NULL); }

ct_aminmax_result ct_aminmax_with(const ct_tensor *input, const ct_aminmax_options *options) {
    ct_scope scope;
    op_begin(&scope, "aminmax");
    ct_aminmax_options room;
    const ct_aminmax_options *o = read_options(options, &aminmax_defaults, &room);
    bool is_valid = suits_aminmax(input, o);
    ct_aminmax_result results = is_valid ? op_aminmax(input, o) : (ct_aminmax_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_var(const ct_tensor *input, const ct_var_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_var)(const ct_tensor *input) { return ct_var_with(input, NULL); }

ct_tensor *ct_var_with(const ct_tensor *input, const ct_var_options *options) {
    ct_scope scope;
    op_begin(&scope, "var");
    ct_var_options room;
    const ct_var_options *o = read_options(options, &var_defaults, &room);
    bool is_valid = suits_var(input, o);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_add(ct_var_with(ct_real(input), o),
                                                                    ct_var_with(ct_imag(input), o))
                                                           : op_var(input, o))
                                   : NULL);
}

ct_status(ct_var_out)(ct_tensor *out, const ct_tensor *input) { return ct_var_out_with(out, input, NULL); }

ct_status ct_var_out_with(ct_tensor *out, const ct_tensor *input, const ct_var_options *options) {
    ct_scope scope;
    op_begin(&scope, "var");
    ct_var_options room;
    const ct_var_options *o = read_options(options, &var_defaults, &room);
    bool is_valid = suits_var(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? ct_add(ct_var_with(ct_real(input), o), ct_var_with(ct_imag(input), o))
                                  : op_var(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_std(const ct_tensor *input, const ct_std_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_std)(const ct_tensor *input) { return ct_std_with(input, NULL); }

ct_tensor *ct_std_with(const ct_tensor *input, const ct_std_options *options) {
    ct_scope scope;
    op_begin(&scope, "std");
    ct_std_options room;
    const ct_std_options *o = read_options(options, &std_defaults, &room);
    bool is_valid = suits_std(input, o);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_hypot(ct_std_with(ct_real(input), o),
                                                                      ct_std_with(ct_imag(input), o))
                                                           : op_std(input, o))
                                   : NULL);
}

ct_status(ct_std_out)(ct_tensor *out, const ct_tensor *input) { return ct_std_out_with(out, input, NULL); }

ct_status ct_std_out_with(ct_tensor *out, const ct_tensor *input, const ct_std_options *options) {
    ct_scope scope;
    op_begin(&scope, "std");
    ct_std_options room;
    const ct_std_options *o = read_options(options, &std_defaults, &room);
    bool is_valid = suits_std(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? ct_hypot(ct_std_with(ct_real(input), o), ct_std_with(ct_imag(input), o))
                                  : op_std(input, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_var_mean(const ct_tensor *input, const ct_var_mean_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_var_mean_result(ct_var_mean)(const ct_tensor *input) { return ct_var_mean_with(input, NULL); }

ct_var_mean_result ct_var_mean_with(const ct_tensor *input, const ct_var_mean_options *options) {
    ct_scope scope;
    op_begin(&scope, "var_mean");
    ct_var_mean_options room;
    const ct_var_mean_options *o = read_options(options, &var_mean_defaults, &room);
    bool is_valid = suits_var_mean(input, o);
    ct_var_mean_result results = is_valid ? op_var_mean(input, o) : (ct_var_mean_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_vector_norm(const ct_tensor *x, const ct_linalg_vector_norm_options *o) {
    return o && check_tensor(x, "x", FORM_COMPLEX) && (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_linalg_vector_norm)(const ct_tensor *x) { return ct_linalg_vector_norm_with(x, NULL); }

ct_tensor *ct_linalg_vector_norm_with(const ct_tensor *x, const ct_linalg_vector_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_vector_norm");
    ct_linalg_vector_norm_options room;
    const ct_linalg_vector_norm_options *o = read_options(options, &linalg_vector_norm_defaults, &room);
    bool is_valid = suits_linalg_vector_norm(x, o);
    return op_end(&scope, is_valid ? op_linalg_vector_norm(x, o) : NULL);
}

ct_status(ct_linalg_vector_norm_out)(ct_tensor *out, const ct_tensor *x) {
    return ct_linalg_vector_norm_out_with(out, x, NULL);
}

ct_status ct_linalg_vector_norm_out_with(ct_tensor *out, const ct_tensor *x,
                                         const ct_linalg_vector_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_vector_norm");
    ct_linalg_vector_norm_options room;
    const ct_linalg_vector_norm_options *o = read_options(options, &linalg_vector_norm_defaults, &room);
    bool is_valid = suits_linalg_vector_norm(x, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result = op_linalg_vector_norm(x, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_cumsum(const ct_tensor *input, int64_t dim, const ct_cumsum_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_cumsum)(const ct_tensor *input, int64_t dim) { return ct_cumsum_with(input, dim, NULL); }

ct_tensor *ct_cumsum_with(const ct_tensor *input, int64_t dim, const ct_cumsum_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumsum");
    ct_cumsum_options room;
    const ct_cumsum_options *o = read_options(options, &cumsum_defaults, &room);
    bool is_valid = suits_cumsum(input, dim, o);
    return op_end(&scope, is_valid ? op_cumsum(input, dim, o) : NULL);
}

ct_status(ct_cumsum_out)(ct_tensor *out, const ct_tensor *input, int64_t dim) {
    return ct_cumsum_out_with(out, input, dim, NULL);
}

ct_status ct_cumsum_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                             const ct_cumsum_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumsum");
    ct_cumsum_options room;
    const ct_cumsum_options *o = read_options(options, &cumsum_defaults, &room);
    bool is_valid = suits_cumsum(input, dim, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result = op_cumsum(input, dim, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_cumsum_)(ct_tensor *input, int64_t dim) { return ct_cumsum_with_(input, dim, NULL); }

ct_status ct_cumsum_with_(ct_tensor *input, int64_t dim, const ct_cumsum_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumsum_");
    ct_cumsum_options room;
    const ct_cumsum_options *o = read_options(options, &cumsum_defaults, &room);
    bool is_valid = suits_cumsum(input, dim, o);
    if (is_valid && aim_at(input)) write_result(input, op_cumsum(input, dim, o));
    return op_end_status(&scope);
}

static inline bool suits_cumprod(const ct_tensor *input, int64_t dim, const ct_cumprod_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_cumprod)(const ct_tensor *input, int64_t dim) { return ct_cumprod_with(input, dim, NULL); }

ct_tensor *ct_cumprod_with(const ct_tensor *input, int64_t dim, const ct_cumprod_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumprod");
    ct_cumprod_options room;
    const ct_cumprod_options *o = read_options(options, &cumprod_defaults, &room);
    bool is_valid = suits_cumprod(input, dim, o);
    return op_end(&scope, is_valid ? (holds_complex(input) || is_complex((ct_dtype)o->dtype)
                                          ? complex_running_product(input, dim, o)
                                          : op_cumprod(input, dim, o))
                                   : NULL);
}

ct_status(ct_cumprod_out)(ct_tensor *out, const ct_tensor *input, int64_t dim) {
    return ct_cumprod_out_with(out, input, dim, NULL);
}

ct_status ct_cumprod_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                              const ct_cumprod_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumprod");
    ct_cumprod_options room;
    const ct_cumprod_options *o = read_options(options, &cumprod_defaults, &room);
    bool is_valid = suits_cumprod(input, dim, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        room = *o;
        if (!room.dtype) room.dtype = dtype_of(out);
        o = &room;
        const ct_tensor *result =
            (holds_complex(input) || is_complex((ct_dtype)o->dtype) ? complex_running_product(input, dim, o)
                                                                    : op_cumprod(input, dim, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_cumprod_)(ct_tensor *input, int64_t dim) { return ct_cumprod_with_(input, dim, NULL); }

ct_status ct_cumprod_with_(ct_tensor *input, int64_t dim, const ct_cumprod_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumprod_");
    ct_cumprod_options room;
    const ct_cumprod_options *o = read_options(options, &cumprod_defaults, &room);
    bool is_valid = suits_cumprod(input, dim, o);
    if (is_valid && aim_at(input))
        write_result(input, (holds_complex(input) || is_complex((ct_dtype)o->dtype)
                                 ? complex_running_product(input, dim, o)
                                 : op_cumprod(input, dim, o)));
    return op_end_status(&scope);
}

static inline bool suits_cummax(const ct_tensor *input, int64_t dim) {
    return check_tensor(input, "input", 0);
}

ct_values_indices ct_cummax(const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "cummax");
    bool is_valid = suits_cummax(input, dim);
    ct_values_indices results = is_valid ? op_cummax(input, dim) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status ct_cummax_out(ct_values_indices out, const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "cummax");
    bool is_valid = suits_cummax(input, dim);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_cummax(input, dim);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_cummin(const ct_tensor *input, int64_t dim) {
    return check_tensor(input, "input", 0);
}

ct_values_indices ct_cummin(const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "cummin");
    bool is_valid = suits_cummin(input, dim);
    ct_values_indices results = is_valid ? op_cummin(input, dim) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status ct_cummin_out(ct_values_indices out, const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "cummin");
    bool is_valid = suits_cummin(input, dim);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_cummin(input, dim);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_logcumsumexp(const ct_tensor *input, int64_t dim) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_logcumsumexp(const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "logcumsumexp");
    bool is_valid = suits_logcumsumexp(input, dim);
    return op_end(&scope, is_valid ? (holds_complex(input) ? complex_logcumsumexp(input, dim)
                                                           : op_logcumsumexp(input, dim))
                                   : NULL);
}

ct_status ct_logcumsumexp_out(ct_tensor *out, const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "logcumsumexp");
    bool is_valid = suits_logcumsumexp(input, dim);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result =
            (holds_complex(input) ? complex_logcumsumexp(input, dim) : op_logcumsumexp(input, dim));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_diff(const ct_tensor *input, const ct_diff_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->prepend == CT_NONE || check_tensor(o->prepend, "prepend", FORM_COMPLEX)) &&
           (o->append == CT_NONE || check_tensor(o->append, "append", FORM_COMPLEX));
}

ct_tensor *(ct_diff)(const ct_tensor *input) { return ct_diff_with(input, NULL); }

ct_tensor *ct_diff_with(const ct_tensor *input, const ct_diff_options *options) {
    ct_scope scope;
    op_begin(&scope, "diff");
    ct_diff_options room;
    const ct_diff_options *o = read_options(options, &diff_defaults, &room);
    bool is_valid = suits_diff(input, o);
    return op_end(&scope, is_valid ? op_diff(input, o) : NULL);
}

ct_status(ct_diff_out)(ct_tensor *out, const ct_tensor *input) { return ct_diff_out_with(out, input, NULL); }

ct_status ct_diff_out_with(ct_tensor *out, const ct_tensor *input, const ct_diff_options *options) {
    ct_scope scope;
    op_begin(&scope, "diff");
    ct_diff_options room;
    const ct_diff_options *o = read_options(options, &diff_defaults, &room);
    bool is_valid = suits_diff(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_diff(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_argmax(const ct_tensor *input, const ct_argmax_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_argmax)(const ct_tensor *input) { return ct_argmax_with(input, NULL); }

ct_tensor *ct_argmax_with(const ct_tensor *input, const ct_argmax_options *options) {
    ct_scope scope;
    op_begin(&scope, "argmax");
    ct_argmax_options room;
    const ct_argmax_options *o = read_options(options, &argmax_defaults, &room);
    bool is_valid = suits_argmax(input, o);
    return op_end(&scope, is_valid ? op_argmax(input, o) : NULL);
}

ct_status(ct_argmax_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_argmax_out_with(out, input, NULL);
}

ct_status ct_argmax_out_with(ct_tensor *out, const ct_tensor *input, const ct_argmax_options *options) {
    ct_scope scope;
    op_begin(&scope, "argmax");
    ct_argmax_options room;
    const ct_argmax_options *o = read_options(options, &argmax_defaults, &room);
    bool is_valid = suits_argmax(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_argmax(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_argmin(const ct_tensor *input, const ct_argmin_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_argmin)(const ct_tensor *input) { return ct_argmin_with(input, NULL); }

ct_tensor *ct_argmin_with(const ct_tensor *input, const ct_argmin_options *options) {
    ct_scope scope;
    op_begin(&scope, "argmin");
    ct_argmin_options room;
    const ct_argmin_options *o = read_options(options, &argmin_defaults, &room);
    bool is_valid = suits_argmin(input, o);
    return op_end(&scope, is_valid ? op_argmin(input, o) : NULL);
}

ct_status(ct_argmin_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_argmin_out_with(out, input, NULL);
}

ct_status ct_argmin_out_with(ct_tensor *out, const ct_tensor *input, const ct_argmin_options *options) {
    ct_scope scope;
    op_begin(&scope, "argmin");
    ct_argmin_options room;
    const ct_argmin_options *o = read_options(options, &argmin_defaults, &room);
    bool is_valid = suits_argmin(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_argmin(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_max(const ct_tensor *input, int64_t dim, const ct_max_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_max)(const ct_tensor *input, int64_t dim) { return ct_max_with(input, dim, NULL); }

ct_values_indices ct_max_with(const ct_tensor *input, int64_t dim, const ct_max_options *options) {
    ct_scope scope;
    op_begin(&scope, "max");
    ct_max_options room;
    const ct_max_options *o = read_options(options, &max_defaults, &room);
    bool is_valid = suits_max(input, dim, o);
    ct_values_indices results = is_valid ? op_max(input, dim, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status(ct_max_out)(ct_values_indices out, const ct_tensor *input, int64_t dim) {
    return ct_max_out_with(out, input, dim, NULL);
}

ct_status ct_max_out_with(ct_values_indices out, const ct_tensor *input, int64_t dim,
                          const ct_max_options *options) {
    ct_scope scope;
    op_begin(&scope, "max");
    ct_max_options room;
    const ct_max_options *o = read_options(options, &max_defaults, &room);
    bool is_valid = suits_max(input, dim, o);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_max(input, dim, o);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_min(const ct_tensor *input, int64_t dim, const ct_min_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_min)(const ct_tensor *input, int64_t dim) { return ct_min_with(input, dim, NULL); }

ct_values_indices ct_min_with(const ct_tensor *input, int64_t dim, const ct_min_options *options) {
    ct_scope scope;
    op_begin(&scope, "min");
    ct_min_options room;
    const ct_min_options *o = read_options(options, &min_defaults, &room);
    bool is_valid = suits_min(input, dim, o);
    ct_values_indices results = is_valid ? op_min(input, dim, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status(ct_min_out)(ct_values_indices out, const ct_tensor *input, int64_t dim) {
    return ct_min_out_with(out, input, dim, NULL);
}

ct_status ct_min_out_with(ct_values_indices out, const ct_tensor *input, int64_t dim,
                          const ct_min_options *options) {
    ct_scope scope;
    op_begin(&scope, "min");
    ct_min_options room;
    const ct_min_options *o = read_options(options, &min_defaults, &room);
    bool is_valid = suits_min(input, dim, o);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_min(input, dim, o);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_sort(const ct_tensor *input, const ct_sort_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_sort)(const ct_tensor *input) { return ct_sort_with(input, NULL); }

ct_values_indices ct_sort_with(const ct_tensor *input, const ct_sort_options *options) {
    ct_scope scope;
    op_begin(&scope, "sort");
    ct_sort_options room;
    const ct_sort_options *o = read_options(options, &sort_defaults, &room);
    bool is_valid = suits_sort(input, o);
    ct_values_indices results = is_valid ? op_sort(input, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status(ct_sort_out)(ct_values_indices out, const ct_tensor *input) {
    return ct_sort_out_with(out, input, NULL);
}

ct_status ct_sort_out_with(ct_values_indices out, const ct_tensor *input, const ct_sort_options *options) {
    ct_scope scope;
    op_begin(&scope, "sort");
    ct_sort_options room;
    const ct_sort_options *o = read_options(options, &sort_defaults, &room);
    bool is_valid = suits_sort(input, o);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_sort(input, o);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_argsort(const ct_tensor *input, const ct_argsort_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_argsort)(const ct_tensor *input) { return ct_argsort_with(input, NULL); }

ct_tensor *ct_argsort_with(const ct_tensor *input, const ct_argsort_options *options) {
    ct_scope scope;
    op_begin(&scope, "argsort");
    ct_argsort_options room;
    const ct_argsort_options *o = read_options(options, &argsort_defaults, &room);
    bool is_valid = suits_argsort(input, o);
    return op_end(&scope, is_valid ? op_argsort(input, o) : NULL);
}

static inline bool suits_topk(const ct_tensor *input, int64_t k, const ct_topk_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_topk)(const ct_tensor *input, int64_t k) { return ct_topk_with(input, k, NULL); }

ct_values_indices ct_topk_with(const ct_tensor *input, int64_t k, const ct_topk_options *options) {
    ct_scope scope;
    op_begin(&scope, "topk");
    ct_topk_options room;
    const ct_topk_options *o = read_options(options, &topk_defaults, &room);
    bool is_valid = suits_topk(input, k, o);
    ct_values_indices results = is_valid ? op_topk(input, k, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status(ct_topk_out)(ct_values_indices out, const ct_tensor *input, int64_t k) {
    return ct_topk_out_with(out, input, k, NULL);
}

ct_status ct_topk_out_with(ct_values_indices out, const ct_tensor *input, int64_t k,
                           const ct_topk_options *options) {
    ct_scope scope;
    op_begin(&scope, "topk");
    ct_topk_options room;
    const ct_topk_options *o = read_options(options, &topk_defaults, &room);
    bool is_valid = suits_topk(input, k, o);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_topk(input, k, o);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_kthvalue(const ct_tensor *input, int64_t k, const ct_kthvalue_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_kthvalue)(const ct_tensor *input, int64_t k) { return ct_kthvalue_with(input, k, NULL); }

ct_values_indices ct_kthvalue_with(const ct_tensor *input, int64_t k, const ct_kthvalue_options *options) {
    ct_scope scope;
    op_begin(&scope, "kthvalue");
    ct_kthvalue_options room;
    const ct_kthvalue_options *o = read_options(options, &kthvalue_defaults, &room);
    bool is_valid = suits_kthvalue(input, k, o);
    ct_values_indices results = is_valid ? op_kthvalue(input, k, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status(ct_kthvalue_out)(ct_values_indices out, const ct_tensor *input, int64_t k) {
    return ct_kthvalue_out_with(out, input, k, NULL);
}

ct_status ct_kthvalue_out_with(ct_values_indices out, const ct_tensor *input, int64_t k,
                               const ct_kthvalue_options *options) {
    ct_scope scope;
    op_begin(&scope, "kthvalue");
    ct_kthvalue_options room;
    const ct_kthvalue_options *o = read_options(options, &kthvalue_defaults, &room);
    bool is_valid = suits_kthvalue(input, k, o);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_kthvalue(input, k, o);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_median(const ct_tensor *input, int64_t dim, const ct_median_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_median)(const ct_tensor *input, int64_t dim) { return ct_median_with(input, dim, NULL); }

ct_values_indices ct_median_with(const ct_tensor *input, int64_t dim, const ct_median_options *options) {
    ct_scope scope;
    op_begin(&scope, "median");
    ct_median_options room;
    const ct_median_options *o = read_options(options, &median_defaults, &room);
    bool is_valid = suits_median(input, dim, o);
    ct_values_indices results = is_valid ? op_median(input, dim, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

ct_status(ct_median_out)(ct_values_indices out, const ct_tensor *input, int64_t dim) {
    return ct_median_out_with(out, input, dim, NULL);
}

ct_status ct_median_out_with(ct_values_indices out, const ct_tensor *input, int64_t dim,
                             const ct_median_options *options) {
    ct_scope scope;
    op_begin(&scope, "median");
    ct_median_options room;
    const ct_median_options *o = read_options(options, &median_defaults, &room);
    bool is_valid = suits_median(input, dim, o);
    ct_tensor *outs[] = {out.values, out.indices};
    if (is_valid && aim_at_outs(2, outs)) {
        ct_values_indices result = op_median(input, dim, o);
        write_outs(2, outs, (const ct_tensor *[]){result.values, result.indices});
    }
    return op_end_status(&scope);
}

static inline bool suits_searchsorted(const ct_tensor *sorted_sequence, const ct_tensor *values,
                                      const ct_searchsorted_options *o) {
    return o && check_tensor(sorted_sequence, "sorted_sequence", 0) && check_tensor(values, "values", 0) &&
           (o->side == NULL || check_choice(o->side, "side", "left right")) &&
           (o->sorter == CT_NONE || check_tensor(o->sorter, "sorter", 0));
}

ct_tensor *(ct_searchsorted)(const ct_tensor *sorted_sequence, const ct_tensor *values) {
    return ct_searchsorted_with(sorted_sequence, values, NULL);
}

ct_tensor *ct_searchsorted_with(const ct_tensor *sorted_sequence, const ct_tensor *values,
                                const ct_searchsorted_options *options) {
    ct_scope scope;
    op_begin(&scope, "searchsorted");
    ct_searchsorted_options room;
    const ct_searchsorted_options *o = read_options(options, &searchsorted_defaults, &room);
    bool is_valid = suits_searchsorted(sorted_sequence, values, o);
    return op_end(&scope, is_valid ? op_searchsorted(sorted_sequence, values, o) : NULL);
}

ct_status(ct_searchsorted_out)(ct_tensor *out, const ct_tensor *sorted_sequence, const ct_tensor *values) {
    return ct_searchsorted_out_with(out, sorted_sequence, values, NULL);
}

ct_status ct_searchsorted_out_with(ct_tensor *out, const ct_tensor *sorted_sequence, const ct_tensor *values,
                                   const ct_searchsorted_options *options) {
    ct_scope scope;
    op_begin(&scope, "searchsorted");
    ct_searchsorted_options room;
    const ct_searchsorted_options *o = read_options(options, &searchsorted_defaults, &room);
    bool is_valid = suits_searchsorted(sorted_sequence, values, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_searchsorted(sorted_sequence, values, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_isin(const ct_tensor *elements, const ct_tensor *test_elements,
                              const ct_isin_options *o) {
    return o && check_tensor(elements, "elements", 0) && check_tensor(test_elements, "test_elements", 0);
}

ct_tensor *(ct_isin)(const ct_tensor *elements, const ct_tensor *test_elements) {
    return ct_isin_with(elements, test_elements, NULL);
}

ct_tensor *ct_isin_with(const ct_tensor *elements, const ct_tensor *test_elements,
                        const ct_isin_options *options) {
    ct_scope scope;
    op_begin(&scope, "isin");
    ct_isin_options room;
    const ct_isin_options *o = read_options(options, &isin_defaults, &room);
    bool is_valid = suits_isin(elements, test_elements, o);
    return op_end(&scope, is_valid ? op_isin(elements, test_elements, o) : NULL);
}

ct_status(ct_isin_out)(ct_tensor *out, const ct_tensor *elements, const ct_tensor *test_elements) {
    return ct_isin_out_with(out, elements, test_elements, NULL);
}

ct_status ct_isin_out_with(ct_tensor *out, const ct_tensor *elements, const ct_tensor *test_elements,
                           const ct_isin_options *options) {
    ct_scope scope;
    op_begin(&scope, "isin");
    ct_isin_options room;
    const ct_isin_options *o = read_options(options, &isin_defaults, &room);
    bool is_valid = suits_isin(elements, test_elements, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_isin(elements, test_elements, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_unique(const ct_tensor *input, const ct_unique_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_unique_result(ct_unique)(const ct_tensor *input) { return ct_unique_with(input, NULL); }

ct_unique_result ct_unique_with(const ct_tensor *input, const ct_unique_options *options) {
    ct_scope scope;
    op_begin(&scope, "unique");
    ct_unique_options room;
    const ct_unique_options *o = read_options(options, &unique_defaults, &room);
    bool is_valid = suits_unique(input, o);
    ct_unique_result results = is_valid ? op_unique(input, o) : (ct_unique_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_bincount(const ct_tensor *input, const ct_bincount_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->weights == CT_NONE || check_tensor(o->weights, "weights", 0));
}

ct_tensor *(ct_bincount)(const ct_tensor *input) { return ct_bincount_with(input, NULL); }

ct_tensor *ct_bincount_with(const ct_tensor *input, const ct_bincount_options *options) {
    ct_scope scope;
    op_begin(&scope, "bincount");
    ct_bincount_options room;
    const ct_bincount_options *o = read_options(options, &bincount_defaults, &room);
    bool is_valid = suits_bincount(input, o);
    return op_end(&scope, is_valid ? op_bincount(input, o) : NULL);
}

static inline bool suits_unique_consecutive(const ct_tensor *input, const ct_unique_consecutive_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX);
}

ct_unique_result(ct_unique_consecutive)(const ct_tensor *input) {
    return ct_unique_consecutive_with(input, NULL);
}

ct_unique_result ct_unique_consecutive_with(const ct_tensor *input,
                                            const ct_unique_consecutive_options *options) {
    ct_scope scope;
    op_begin(&scope, "unique_consecutive");
    ct_unique_consecutive_options room;
    const ct_unique_consecutive_options *o = read_options(options, &unique_consecutive_defaults, &room);
    bool is_valid = suits_unique_consecutive(input, o);
    ct_unique_result results = is_valid ? op_unique_consecutive(input, o) : (ct_unique_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_quantile(const ct_tensor *input, const ct_tensor *q, const ct_quantile_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(q, "q", 0) &&
           check_choice(o->interpolation, "interpolation", "linear lower higher midpoint nearest");
}

ct_tensor *(ct_quantile)(const ct_tensor *input, const ct_tensor *q) {
    return ct_quantile_with(input, q, NULL);
}

ct_tensor *ct_quantile_with(const ct_tensor *input, const ct_tensor *q, const ct_quantile_options *options) {
    ct_scope scope;
    op_begin(&scope, "quantile");
    ct_quantile_options room;
    const ct_quantile_options *o = read_options(options, &quantile_defaults, &room);
    bool is_valid = suits_quantile(input, q, o);
    return op_end(&scope, is_valid ? op_quantile(input, q, o) : NULL);
}

static inline bool suits_nanmedian(const ct_tensor *input, int64_t dim, const ct_nanmedian_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_nanmedian)(const ct_tensor *input, int64_t dim) {
    return ct_nanmedian_with(input, dim, NULL);
}

ct_values_indices ct_nanmedian_with(const ct_tensor *input, int64_t dim,
                                    const ct_nanmedian_options *options) {
    ct_scope scope;
    op_begin(&scope, "nanmedian");
    ct_nanmedian_options room;
    const ct_nanmedian_options *o = read_options(options, &nanmedian_defaults, &room);
    bool is_valid = suits_nanmedian(input, dim, o);
    ct_values_indices results = is_valid ? op_nanmedian(input, dim, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_nanquantile(const ct_tensor *input, const ct_tensor *q,
                                     const ct_nanquantile_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(q, "q", 0) &&
           check_choice(o->interpolation, "interpolation", "linear lower higher midpoint nearest");
}

ct_tensor *(ct_nanquantile)(const ct_tensor *input, const ct_tensor *q) {
    return ct_nanquantile_with(input, q, NULL);
}

ct_tensor *ct_nanquantile_with(const ct_tensor *input, const ct_tensor *q,
                               const ct_nanquantile_options *options) {
    ct_scope scope;
    op_begin(&scope, "nanquantile");
    ct_nanquantile_options room;
    const ct_nanquantile_options *o = read_options(options, &nanquantile_defaults, &room);
    bool is_valid = suits_nanquantile(input, q, o);
    return op_end(&scope, is_valid ? op_nanquantile(input, q, o) : NULL);
}

static inline bool suits_mode(const ct_tensor *input, const ct_mode_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_values_indices(ct_mode)(const ct_tensor *input) { return ct_mode_with(input, NULL); }

ct_values_indices ct_mode_with(const ct_tensor *input, const ct_mode_options *options) {
    ct_scope scope;
    op_begin(&scope, "mode");
    ct_mode_options room;
    const ct_mode_options *o = read_options(options, &mode_defaults, &room);
    bool is_valid = suits_mode(input, o);
    ct_values_indices results = is_valid ? op_mode(input, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_cov(const ct_tensor *input, const ct_cov_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->fweights == CT_NONE || check_tensor(o->fweights, "fweights", FORM_COMPLEX)) &&
           (o->aweights == CT_NONE || check_tensor(o->aweights, "aweights", FORM_COMPLEX));
}

ct_tensor *(ct_cov)(const ct_tensor *input) { return ct_cov_with(input, NULL); }

ct_tensor *ct_cov_with(const ct_tensor *input, const ct_cov_options *options) {
    ct_scope scope;
    op_begin(&scope, "cov");
    ct_cov_options room;
    const ct_cov_options *o = read_options(options, &cov_defaults, &room);
    bool is_valid = suits_cov(input, o);
    return op_end(&scope, is_valid ? op_cov(input, o) : NULL);
}

static inline bool suits_corrcoef(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_corrcoef(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "corrcoef");
    bool is_valid = suits_corrcoef(input);
    return op_end(&scope, is_valid ? op_corrcoef(input) : NULL);
}

static inline bool suits_std_mean(const ct_tensor *input, const ct_std_mean_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_std_mean_result(ct_std_mean)(const ct_tensor *input) { return ct_std_mean_with(input, NULL); }

ct_std_mean_result ct_std_mean_with(const ct_tensor *input, const ct_std_mean_options *options) {
    ct_scope scope;
    op_begin(&scope, "std_mean");
    ct_std_mean_options room;
    const ct_std_mean_options *o = read_options(options, &std_mean_defaults, &room);
    bool is_valid = suits_std_mean(input, o);
    ct_std_mean_result results = is_valid ? op_std_mean(input, o) : (ct_std_mean_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_histc(const ct_tensor *input, const ct_histc_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_histc)(const ct_tensor *input) { return ct_histc_with(input, NULL); }

ct_tensor *ct_histc_with(const ct_tensor *input, const ct_histc_options *options) {
    ct_scope scope;
    op_begin(&scope, "histc");
    ct_histc_options room;
    const ct_histc_options *o = read_options(options, &histc_defaults, &room);
    bool is_valid = suits_histc(input, o);
    return op_end(&scope, is_valid ? op_histc(input, o) : NULL);
}

static inline bool suits_histogram(const ct_tensor *input, const ct_histogram_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (is_no_floats(o->range) || check_floats(o->range, "range")) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           (o->edges == CT_NONE || check_tensor(o->edges, "edges", 0));
}

ct_histogram_result(ct_histogram)(const ct_tensor *input) { return ct_histogram_with(input, NULL); }

ct_histogram_result ct_histogram_with(const ct_tensor *input, const ct_histogram_options *options) {
    ct_scope scope;
    op_begin(&scope, "histogram");
    ct_histogram_options room;
    const ct_histogram_options *o = read_options(options, &histogram_defaults, &room);
    bool is_valid = suits_histogram(input, o);
    ct_histogram_result results = is_valid ? op_histogram(input, o) : (ct_histogram_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_cdist(const ct_tensor *x1, const ct_tensor *x2, const ct_cdist_options *o) {
    return o && check_tensor(x1, "x1", 0) && check_tensor(x2, "x2", 0) &&
           check_choice(
               o->compute_mode, "compute_mode",
               "use_mm_for_euclid_dist_if_necessary use_mm_for_euclid_dist donot_use_mm_for_euclid_dist");
}

ct_tensor *(ct_cdist)(const ct_tensor *x1, const ct_tensor *x2) { return ct_cdist_with(x1, x2, NULL); }

ct_tensor *ct_cdist_with(const ct_tensor *x1, const ct_tensor *x2, const ct_cdist_options *options) {
    ct_scope scope;
    op_begin(&scope, "cdist");
    ct_cdist_options room;
    const ct_cdist_options *o = read_options(options, &cdist_defaults, &room);
    bool is_valid = suits_cdist(x1, x2, o);
    return op_end(&scope, is_valid ? op_cdist(x1, x2, o) : NULL);
}

static inline bool suits_dist(const ct_tensor *input, const ct_tensor *other, const ct_dist_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *(ct_dist)(const ct_tensor *input, const ct_tensor *other) {
    return ct_dist_with(input, other, NULL);
}

ct_tensor *ct_dist_with(const ct_tensor *input, const ct_tensor *other, const ct_dist_options *options) {
    ct_scope scope;
    op_begin(&scope, "dist");
    ct_dist_options room;
    const ct_dist_options *o = read_options(options, &dist_defaults, &room);
    bool is_valid = suits_dist(input, other, o);
    return op_end(&scope, is_valid ? op_dist(input, other, o) : NULL);
}

static inline bool suits_pairwise_distance(const ct_tensor *x1, const ct_tensor *x2,
                                           const ct_pairwise_distance_options *o) {
    return o && check_tensor(x1, "x1", 0) && check_tensor(x2, "x2", 0);
}

ct_tensor *(ct_pairwise_distance)(const ct_tensor *x1, const ct_tensor *x2) {
    return ct_pairwise_distance_with(x1, x2, NULL);
}

ct_tensor *ct_pairwise_distance_with(const ct_tensor *x1, const ct_tensor *x2,
                                     const ct_pairwise_distance_options *options) {
    ct_scope scope;
    op_begin(&scope, "pairwise_distance");
    ct_pairwise_distance_options room;
    const ct_pairwise_distance_options *o = read_options(options, &pairwise_distance_defaults, &room);
    bool is_valid = suits_pairwise_distance(x1, x2, o);
    return op_end(&scope, is_valid ? op_pairwise_distance(x1, x2, o) : NULL);
}

static inline bool suits_pdist(const ct_tensor *input, const ct_pdist_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_pdist)(const ct_tensor *input) { return ct_pdist_with(input, NULL); }

ct_tensor *ct_pdist_with(const ct_tensor *input, const ct_pdist_options *options) {
    ct_scope scope;
    op_begin(&scope, "pdist");
    ct_pdist_options room;
    const ct_pdist_options *o = read_options(options, &pdist_defaults, &room);
    bool is_valid = suits_pdist(input, o);
    return op_end(&scope, is_valid ? op_pdist(input, o) : NULL);
}

static inline bool suits_renorm(const ct_tensor *input, double p, int64_t dim, double maxnorm) {
    return check_tensor(input, "input", 0);
}

ct_tensor *ct_renorm(const ct_tensor *input, double p, int64_t dim, double maxnorm) {
    ct_scope scope;
    op_begin(&scope, "renorm");
    bool is_valid = suits_renorm(input, p, dim, maxnorm);
    return op_end(&scope, is_valid ? op_renorm(input, p, dim, maxnorm) : NULL);
}

ct_status ct_renorm_(ct_tensor *input, double p, int64_t dim, double maxnorm) {
    ct_scope scope;
    op_begin(&scope, "renorm_");
    bool is_valid = suits_renorm(input, p, dim, maxnorm);
    if (is_valid && aim_at(input)) write_result(input, op_renorm(input, p, dim, maxnorm));
    return op_end_status(&scope);
}

static inline bool suits_trapezoid(const ct_tensor *y, const ct_trapezoid_options *o) {
    return o && check_tensor(y, "y", FORM_COMPLEX) &&
           (o->x == CT_NONE || check_tensor(o->x, "x", FORM_COMPLEX)) &&
           (o->dx == CT_NONE || check_scalar(o->dx, "dx", FORM_COMPLEX));
}

ct_tensor *(ct_trapezoid)(const ct_tensor *y) { return ct_trapezoid_with(y, NULL); }

ct_tensor *ct_trapezoid_with(const ct_tensor *y, const ct_trapezoid_options *options) {
    ct_scope scope;
    op_begin(&scope, "trapezoid");
    ct_trapezoid_options room;
    const ct_trapezoid_options *o = read_options(options, &trapezoid_defaults, &room);
    bool is_valid = suits_trapezoid(y, o);
    return op_end(&scope, is_valid ? op_trapezoid(y, o) : NULL);
}

static inline bool suits_gradient(const ct_tensor *input, int64_t dim, const ct_gradient_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->spacing == CT_NONE || check_tensor(o->spacing, "spacing", FORM_COMPLEX));
}

ct_tensor *(ct_gradient)(const ct_tensor *input, int64_t dim) { return ct_gradient_with(input, dim, NULL); }

ct_tensor *ct_gradient_with(const ct_tensor *input, int64_t dim, const ct_gradient_options *options) {
    ct_scope scope;
    op_begin(&scope, "gradient");
    ct_gradient_options room;
    const ct_gradient_options *o = read_options(options, &gradient_defaults, &room);
    bool is_valid = suits_gradient(input, dim, o);
    return op_end(&scope, is_valid ? op_gradient(input, dim, o) : NULL);
}

static inline bool suits_cumulative_trapezoid(const ct_tensor *y, const ct_cumulative_trapezoid_options *o) {
    return o && check_tensor(y, "y", FORM_COMPLEX) &&
           (o->x == CT_NONE || check_tensor(o->x, "x", FORM_COMPLEX)) &&
           (o->dx == CT_NONE || check_scalar(o->dx, "dx", FORM_COMPLEX));
}

ct_tensor *(ct_cumulative_trapezoid)(const ct_tensor *y) { return ct_cumulative_trapezoid_with(y, NULL); }

ct_tensor *ct_cumulative_trapezoid_with(const ct_tensor *y, const ct_cumulative_trapezoid_options *options) {
    ct_scope scope;
    op_begin(&scope, "cumulative_trapezoid");
    ct_cumulative_trapezoid_options room;
    const ct_cumulative_trapezoid_options *o = read_options(options, &cumulative_trapezoid_defaults, &room);
    bool is_valid = suits_cumulative_trapezoid(y, o);
    return op_end(&scope, is_valid ? op_cumulative_trapezoid(y, o) : NULL);
}

static inline bool suits_matmul(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_QUANTIZED | FORM_SPARSE) &&
           check_tensor(other, "other", FORM_COMPLEX | FORM_QUANTIZED | FORM_SPARSE);
}

ct_tensor *ct_matmul(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "matmul");
    bool is_valid = suits_matmul(input, other);
    return op_end(&scope, is_valid
                              ? (is_quantized(input) || is_quantized(other) ? quantized_matmul(input, other)
                                 : is_sparse(input) || is_sparse(other)     ? sparse_product(input, other)
                                                                            : op_matmul(input, other))
                              : NULL);
}

ct_status ct_matmul_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "matmul");
    bool is_valid = suits_matmul(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        other = as_wide_as(out, other);
        const ct_tensor *result = (is_quantized(input) || is_quantized(other) ? quantized_matmul(input, other)
                                   : is_sparse(input) || is_sparse(other)     ? sparse_product(input, other)
                                                                              : op_matmul(input, other));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_mm(const ct_tensor *input, const ct_tensor *mat2) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(mat2, "mat2", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_mm(const ct_tensor *input, const ct_tensor *mat2) {
    ct_scope scope;
    op_begin(&scope, "mm");
    bool is_valid = suits_mm(input, mat2);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&mat2, cast);
    }
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(mat2) ? sparse_product(input, mat2)
                                                                          : op_mm(input, mat2))
                                   : NULL);
}

ct_status ct_mm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat2) {
    ct_scope scope;
    op_begin(&scope, "mm");
    bool is_valid = suits_mm(input, mat2);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        mat2 = as_wide_as(out, mat2);
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(mat2) ? sparse_product(input, mat2) : op_mm(input, mat2));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_bmm(const ct_tensor *input, const ct_tensor *mat2) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(mat2, "mat2", FORM_COMPLEX);
}

ct_tensor *ct_bmm(const ct_tensor *input, const ct_tensor *mat2) {
    ct_scope scope;
    op_begin(&scope, "bmm");
    bool is_valid = suits_bmm(input, mat2);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&mat2, cast);
    }
    return op_end(&scope, is_valid ? op_bmm(input, mat2) : NULL);
}

ct_status ct_bmm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat2) {
    ct_scope scope;
    op_begin(&scope, "bmm");
    bool is_valid = suits_bmm(input, mat2);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        mat2 = as_wide_as(out, mat2);
        const ct_tensor *result = op_bmm(input, mat2);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_linear(const ct_tensor *input, const ct_tensor *weight, const ct_linear_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_QUANTIZED) &&
           check_tensor(weight, "weight", FORM_COMPLEX | FORM_QUANTIZED) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX | FORM_QUANTIZED));
}

ct_tensor *(ct_linear)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_linear_with(input, weight, NULL);
}

ct_tensor *ct_linear_with(const ct_tensor *input, const ct_tensor *weight, const ct_linear_options *options) {
    ct_scope scope;
    op_begin(&scope, "linear");
    ct_linear_options room;
    const ct_linear_options *o = read_options(options, &linear_defaults, &room);
    bool is_valid = suits_linear(input, weight, o);
    return op_end(&scope, is_valid ? (is_quantized(input) || is_quantized(weight) ||
                                              (o->bias != CT_NONE && is_quantized(o->bias))
                                          ? quantized_linear(input, weight, o->bias)
                                          : op_linear(input, weight, o))
                                   : NULL);
}

static inline bool suits_mv(const ct_tensor *input, const ct_tensor *vec) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(vec, "vec", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_mv(const ct_tensor *input, const ct_tensor *vec) {
    ct_scope scope;
    op_begin(&scope, "mv");
    bool is_valid = suits_mv(input, vec);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&vec, cast);
    }
    return op_end(&scope, is_valid ? (is_sparse(input) || is_sparse(vec) ? sparse_product(input, vec)
                                                                         : op_mv(input, vec))
                                   : NULL);
}

ct_status ct_mv_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec) {
    ct_scope scope;
    op_begin(&scope, "mv");
    bool is_valid = suits_mv(input, vec);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        vec = as_wide_as(out, vec);
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(vec) ? sparse_product(input, vec) : op_mv(input, vec));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_dot(const ct_tensor *input, const ct_tensor *tensor) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(tensor, "tensor", FORM_COMPLEX);
}

ct_tensor *ct_dot(const ct_tensor *input, const ct_tensor *tensor) {
    ct_scope scope;
    op_begin(&scope, "dot");
    bool is_valid = suits_dot(input, tensor);
    return op_end(&scope, is_valid ? op_dot(input, tensor) : NULL);
}

ct_status ct_dot_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor) {
    ct_scope scope;
    op_begin(&scope, "dot");
    bool is_valid = suits_dot(input, tensor);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_dot(input, tensor);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_addmm(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                               const ct_addmm_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(mat1, "mat1", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(mat2, "mat2", FORM_COMPLEX | FORM_SPARSE) &&
           (o->beta == CT_NONE || check_scalar(o->beta, "beta", FORM_COMPLEX | FORM_SPARSE)) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX | FORM_SPARSE));
}

ct_tensor *(ct_addmm)(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2) {
    return ct_addmm_with(input, mat1, mat2, NULL);
}

ct_tensor *ct_addmm_with(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                         const ct_addmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "addmm");
    ct_addmm_options room;
    const ct_addmm_options *o = read_options(options, &addmm_defaults, &room);
    bool is_valid = suits_addmm(input, mat1, mat2, o);
    return op_end(&scope, is_valid
                              ? (is_sparse(input) || is_sparse(mat1) || is_sparse(mat2) ||
                                         (o->beta != CT_NONE && is_sparse(o->beta)) ||
                                         (o->alpha != CT_NONE && is_sparse(o->alpha))
                                     ? ct_add(ct_mul(input, or_int(o->beta, 1)), ct_mm(mat1, mat2), o->alpha)
                                     : op_addmm(input, mat1, mat2, o))
                              : NULL);
}

ct_status(ct_addmm_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat1,
                        const ct_tensor *mat2) {
    return ct_addmm_out_with(out, input, mat1, mat2, NULL);
}

ct_status ct_addmm_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat1,
                            const ct_tensor *mat2, const ct_addmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "addmm");
    ct_addmm_options room;
    const ct_addmm_options *o = read_options(options, &addmm_defaults, &room);
    bool is_valid = suits_addmm(input, mat1, mat2, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        mat1 = as_wide_as(out, mat1);
        mat2 = as_wide_as(out, mat2);
        const ct_tensor *result =
            (is_sparse(input) || is_sparse(mat1) || is_sparse(mat2) ||
                     (o->beta != CT_NONE && is_sparse(o->beta)) ||
                     (o->alpha != CT_NONE && is_sparse(o->alpha))
                 ? ct_add(ct_mul(input, or_int(o->beta, 1)), ct_mm(mat1, mat2), o->alpha)
                 : op_addmm(input, mat1, mat2, o));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_addmm_)(ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2) {
    return ct_addmm_with_(input, mat1, mat2, NULL);
}

ct_status ct_addmm_with_(ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                         const ct_addmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "addmm_");
    ct_addmm_options room;
    const ct_addmm_options *o = read_options(options, &addmm_defaults, &room);
    bool is_valid = suits_addmm(input, mat1, mat2, o);
    if (is_valid && aim_at(input))
        write_result(input, (is_sparse(input) || is_sparse(mat1) || is_sparse(mat2) ||
                                     (o->beta != CT_NONE && is_sparse(o->beta)) ||
                                     (o->alpha != CT_NONE && is_sparse(o->alpha))
                                 ? ct_add(ct_mul(input, or_int(o->beta, 1)), ct_mm(mat1, mat2), o->alpha)
                                 : op_addmm(input, mat1, mat2, o)));
    return op_end_status(&scope);
}

static inline bool suits_baddbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                                 const ct_baddbmm_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(batch1, "batch1", FORM_COMPLEX) &&
           check_tensor(batch2, "batch2", FORM_COMPLEX) &&
           (o->beta == CT_NONE || check_scalar(o->beta, "beta", FORM_COMPLEX)) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX));
}

ct_tensor *(ct_baddbmm)(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2) {
    return ct_baddbmm_with(input, batch1, batch2, NULL);
}

ct_tensor *ct_baddbmm_with(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                           const ct_baddbmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "baddbmm");
    ct_baddbmm_options room;
    const ct_baddbmm_options *o = read_options(options, &baddbmm_defaults, &room);
    bool is_valid = suits_baddbmm(input, batch1, batch2, o);
    return op_end(&scope, is_valid ? op_baddbmm(input, batch1, batch2, o) : NULL);
}

ct_status(ct_baddbmm_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                          const ct_tensor *batch2) {
    return ct_baddbmm_out_with(out, input, batch1, batch2, NULL);
}

ct_status ct_baddbmm_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                              const ct_tensor *batch2, const ct_baddbmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "baddbmm");
    ct_baddbmm_options room;
    const ct_baddbmm_options *o = read_options(options, &baddbmm_defaults, &room);
    bool is_valid = suits_baddbmm(input, batch1, batch2, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        batch1 = as_wide_as(out, batch1);
        batch2 = as_wide_as(out, batch2);
        const ct_tensor *result = op_baddbmm(input, batch1, batch2, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

ct_status(ct_baddbmm_)(ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2) {
    return ct_baddbmm_with_(input, batch1, batch2, NULL);
}

ct_status ct_baddbmm_with_(ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                           const ct_baddbmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "baddbmm_");
    ct_baddbmm_options room;
    const ct_baddbmm_options *o = read_options(options, &baddbmm_defaults, &room);
    bool is_valid = suits_baddbmm(input, batch1, batch2, o);
    if (is_valid && aim_at(input)) write_result(input, op_baddbmm(input, batch1, batch2, o));
    return op_end_status(&scope);
}

static inline bool suits_outer(const ct_tensor *input, const ct_tensor *vec2) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(vec2, "vec2", FORM_COMPLEX);
}

ct_tensor *ct_outer(const ct_tensor *input, const ct_tensor *vec2) {
    ct_scope scope;
    op_begin(&scope, "outer");
    bool is_valid = suits_outer(input, vec2);
    return op_end(&scope, is_valid ? op_outer(input, vec2) : NULL);
}

ct_status ct_outer_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec2) {
    ct_scope scope;
    op_begin(&scope, "outer");
    bool is_valid = suits_outer(input, vec2);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_outer(input, vec2);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_bilinear(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight,
                                  const ct_bilinear_options *o) {
    return o && check_tensor(input1, "input1", FORM_COMPLEX) &&
           check_tensor(input2, "input2", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX));
}

ct_tensor *(ct_bilinear)(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight) {
    return ct_bilinear_with(input1, input2, weight, NULL);
}

ct_tensor *ct_bilinear_with(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight,
                            const ct_bilinear_options *options) {
    ct_scope scope;
    op_begin(&scope, "bilinear");
    ct_bilinear_options room;
    const ct_bilinear_options *o = read_options(options, &bilinear_defaults, &room);
    bool is_valid = suits_bilinear(input1, input2, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input1, cast) && autocast_tensor(&input2, cast) &&
                   autocast_tensor(&weight, cast) && autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_bilinear(input1, input2, weight, o) : NULL);
}

static inline bool suits_kron(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_kron(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "kron");
    bool is_valid = suits_kron(input, other);
    return op_end(&scope, is_valid ? op_kron(input, other) : NULL);
}

ct_status ct_kron_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "kron");
    bool is_valid = suits_kron(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_kron(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_cross(const ct_tensor *input, const ct_tensor *other, const ct_cross_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *(ct_cross)(const ct_tensor *input, const ct_tensor *other) {
    return ct_cross_with(input, other, NULL);
}

ct_tensor *ct_cross_with(const ct_tensor *input, const ct_tensor *other, const ct_cross_options *options) {
    ct_scope scope;
    op_begin(&scope, "cross");
    ct_cross_options room;
    const ct_cross_options *o = read_options(options, &cross_defaults, &room);
    bool is_valid = suits_cross(input, other, o);
    return op_end(&scope, is_valid ? op_cross(input, other, o) : NULL);
}

ct_status(ct_cross_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    return ct_cross_out_with(out, input, other, NULL);
}

ct_status ct_cross_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                            const ct_cross_options *options) {
    ct_scope scope;
    op_begin(&scope, "cross");
    ct_cross_options room;
    const ct_cross_options *o = read_options(options, &cross_defaults, &room);
    bool is_valid = suits_cross(input, other, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_cross(input, other, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_addmv(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec,
                               const ct_addmv_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(mat, "mat", FORM_COMPLEX) &&
           check_tensor(vec, "vec", FORM_COMPLEX) &&
           (o->beta == CT_NONE || check_scalar(o->beta, "beta", FORM_COMPLEX)) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX));
}

ct_tensor *(ct_addmv)(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec) {
    return ct_addmv_with(input, mat, vec, NULL);
}

ct_tensor *ct_addmv_with(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec,
                         const ct_addmv_options *options) {
    ct_scope scope;
    op_begin(&scope, "addmv");
    ct_addmv_options room;
    const ct_addmv_options *o = read_options(options, &addmv_defaults, &room);
    bool is_valid = suits_addmv(input, mat, vec, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid =
            autocast_tensor(&input, cast) && autocast_tensor(&mat, cast) && autocast_tensor(&vec, cast);
    }
    return op_end(&scope, is_valid ? op_addmv(input, mat, vec, o) : NULL);
}

ct_status(ct_addmv_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec) {
    return ct_addmv_out_with(out, input, mat, vec, NULL);
}

ct_status ct_addmv_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat,
                            const ct_tensor *vec, const ct_addmv_options *options) {
    ct_scope scope;
    op_begin(&scope, "addmv");
    ct_addmv_options room;
    const ct_addmv_options *o = read_options(options, &addmv_defaults, &room);
    bool is_valid = suits_addmv(input, mat, vec, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        mat = as_wide_as(out, mat);
        vec = as_wide_as(out, vec);
        const ct_tensor *result = op_addmv(input, mat, vec, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_addbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                                const ct_addbmm_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(batch1, "batch1", FORM_COMPLEX) &&
           check_tensor(batch2, "batch2", FORM_COMPLEX) &&
           (o->beta == CT_NONE || check_scalar(o->beta, "beta", FORM_COMPLEX)) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX));
}

ct_tensor *(ct_addbmm)(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2) {
    return ct_addbmm_with(input, batch1, batch2, NULL);
}

ct_tensor *ct_addbmm_with(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                          const ct_addbmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "addbmm");
    ct_addbmm_options room;
    const ct_addbmm_options *o = read_options(options, &addbmm_defaults, &room);
    bool is_valid = suits_addbmm(input, batch1, batch2, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid =
            autocast_tensor(&input, cast) && autocast_tensor(&batch1, cast) && autocast_tensor(&batch2, cast);
    }
    return op_end(&scope, is_valid ? op_addbmm(input, batch1, batch2, o) : NULL);
}

ct_status(ct_addbmm_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                         const ct_tensor *batch2) {
    return ct_addbmm_out_with(out, input, batch1, batch2, NULL);
}

ct_status ct_addbmm_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                             const ct_tensor *batch2, const ct_addbmm_options *options) {
    ct_scope scope;
    op_begin(&scope, "addbmm");
    ct_addbmm_options room;
    const ct_addbmm_options *o = read_options(options, &addbmm_defaults, &room);
    bool is_valid = suits_addbmm(input, batch1, batch2, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        batch1 = as_wide_as(out, batch1);
        batch2 = as_wide_as(out, batch2);
        const ct_tensor *result = op_addbmm(input, batch1, batch2, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_addr(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2,
                              const ct_addr_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(vec1, "vec1", FORM_COMPLEX) &&
           check_tensor(vec2, "vec2", FORM_COMPLEX) &&
           (o->beta == CT_NONE || check_scalar(o->beta, "beta", FORM_COMPLEX)) &&
           (o->alpha == CT_NONE || check_scalar(o->alpha, "alpha", FORM_COMPLEX));
}

ct_tensor *(ct_addr)(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2) {
    return ct_addr_with(input, vec1, vec2, NULL);
}

ct_tensor *ct_addr_with(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2,
                        const ct_addr_options *options) {
    ct_scope scope;
    op_begin(&scope, "addr");
    ct_addr_options room;
    const ct_addr_options *o = read_options(options, &addr_defaults, &room);
    bool is_valid = suits_addr(input, vec1, vec2, o);
    return op_end(&scope, is_valid ? op_addr(input, vec1, vec2, o) : NULL);
}

ct_status(ct_addr_out)(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2) {
    return ct_addr_out_with(out, input, vec1, vec2, NULL);
}

ct_status ct_addr_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec1,
                           const ct_tensor *vec2, const ct_addr_options *options) {
    ct_scope scope;
    op_begin(&scope, "addr");
    ct_addr_options room;
    const ct_addr_options *o = read_options(options, &addr_defaults, &room);
    bool is_valid = suits_addr(input, vec1, vec2, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_addr(input, vec1, vec2, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_vdot(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_vdot(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "vdot");
    bool is_valid = suits_vdot(input, other);
    return op_end(&scope, is_valid ? op_vdot(input, other) : NULL);
}

ct_status ct_vdot_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "vdot");
    bool is_valid = suits_vdot(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_vdot(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_inner(const ct_tensor *input, const ct_tensor *other) {
    return check_tensor(input, "input", FORM_COMPLEX) && check_tensor(other, "other", FORM_COMPLEX);
}

ct_tensor *ct_inner(const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "inner");
    bool is_valid = suits_inner(input, other);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&other, cast);
    }
    return op_end(&scope, is_valid ? op_inner(input, other) : NULL);
}

ct_status ct_inner_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other) {
    ct_scope scope;
    op_begin(&scope, "inner");
    bool is_valid = suits_inner(input, other);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        input = as_wide_as(out, input);
        other = as_wide_as(out, other);
        const ct_tensor *result = op_inner(input, other);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_linalg_vecdot(const ct_tensor *x, const ct_tensor *y,
                                       const ct_linalg_vecdot_options *o) {
    return o && check_tensor(x, "x", FORM_COMPLEX) && check_tensor(y, "y", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_vecdot)(const ct_tensor *x, const ct_tensor *y) {
    return ct_linalg_vecdot_with(x, y, NULL);
}

ct_tensor *ct_linalg_vecdot_with(const ct_tensor *x, const ct_tensor *y,
                                 const ct_linalg_vecdot_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_vecdot");
    ct_linalg_vecdot_options room;
    const ct_linalg_vecdot_options *o = read_options(options, &linalg_vecdot_defaults, &room);
    bool is_valid = suits_linalg_vecdot(x, y, o);
    return op_end(&scope, is_valid ? op_linalg_vecdot(x, y, o) : NULL);
}

static inline bool suits_linalg_multi_dot(const ct_list *tensors) {
    return check_tensors(tensors, "tensors", FORM_COMPLEX);
}

ct_tensor *ct_linalg_multi_dot(const ct_list *tensors) {
    ct_scope scope;
    op_begin(&scope, "linalg_multi_dot");
    bool is_valid = suits_linalg_multi_dot(tensors);
    return op_end(&scope, is_valid ? op_linalg_multi_dot(tensors) : NULL);
}

static inline bool suits_einsum(const char *equation, const ct_list *operands) {
    return check_string(equation, "equation") && check_tensors(operands, "operands", FORM_COMPLEX);
}

ct_tensor *ct_einsum(const char *equation, const ct_list *operands) {
    ct_scope scope;
    op_begin(&scope, "einsum");
    bool is_valid = suits_einsum(equation, operands);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensors(&operands, cast);
    }
    return op_end(&scope, is_valid ? op_einsum(equation, operands) : NULL);
}

static inline bool suits_tensordot(const ct_tensor *a, const ct_tensor *b, ct_ints dims_a, ct_ints dims_b) {
    return check_tensor(a, "a", FORM_COMPLEX) && check_tensor(b, "b", FORM_COMPLEX) &&
           check_ints(dims_a, "dims_a") && check_ints(dims_b, "dims_b");
}

ct_tensor *ct_tensordot(const ct_tensor *a, const ct_tensor *b, ct_ints dims_a, ct_ints dims_b) {
    ct_scope scope;
    op_begin(&scope, "tensordot");
    bool is_valid = suits_tensordot(a, b, dims_a, dims_b);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&a, cast) && autocast_tensor(&b, cast);
    }
    return op_end(&scope, is_valid ? op_tensordot(a, b, dims_a, dims_b) : NULL);
}

ct_status ct_tensordot_out(ct_tensor *out, const ct_tensor *a, const ct_tensor *b, ct_ints dims_a,
                           ct_ints dims_b) {
    ct_scope scope;
    op_begin(&scope, "tensordot");
    bool is_valid = suits_tensordot(a, b, dims_a, dims_b);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        a = as_wide_as(out, a);
        b = as_wide_as(out, b);
        const ct_tensor *result = op_tensordot(a, b, dims_a, dims_b);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_relu(const ct_tensor *input) { return check_tensor(input, "input", FORM_SPARSE); }

ct_tensor *ct_relu(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "relu");
    bool is_valid = suits_relu(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_relu, input)
                                                       : pointwise(&relu_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_relu_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "relu_");
    bool is_valid = suits_relu(input);
    if (is_valid && aim_at(input))
        write_result(
            input, (is_sparse(input) ? on_values(ct_relu, input) : pointwise(&relu_formula, TENSORS(input))));
    return op_end_status(&scope);
}

static inline bool suits_silu(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_silu(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "silu");
    bool is_valid = suits_silu(input);
    return op_end(&scope, is_valid ? pointwise(&silu_formula, TENSORS(input)) : NULL);
}

ct_status ct_silu_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "silu_");
    bool is_valid = suits_silu(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&silu_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_gelu(const ct_tensor *input, const ct_gelu_options *o) {
    return o && check_tensor(input, "input", 0) && check_choice(o->approximate, "approximate", "none tanh");
}

ct_tensor *(ct_gelu)(const ct_tensor *input) { return ct_gelu_with(input, NULL); }

ct_tensor *ct_gelu_with(const ct_tensor *input, const ct_gelu_options *options) {
    ct_scope scope;
    op_begin(&scope, "gelu");
    ct_gelu_options room;
    const ct_gelu_options *o = read_options(options, &gelu_defaults, &room);
    bool is_valid = suits_gelu(input, o);
    return op_end(&scope, is_valid ? op_gelu(input, o) : NULL);
}

static inline bool suits_softmax(const ct_tensor *input, int64_t dim, const ct_softmax_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_softmax)(const ct_tensor *input, int64_t dim) { return ct_softmax_with(input, dim, NULL); }

ct_tensor *ct_softmax_with(const ct_tensor *input, int64_t dim, const ct_softmax_options *options) {
    ct_scope scope;
    op_begin(&scope, "softmax");
    ct_softmax_options room;
    const ct_softmax_options *o = read_options(options, &softmax_defaults, &room);
    bool is_valid = suits_softmax(input, dim, o);
    return op_end(&scope, is_valid ? op_softmax(input, dim, o) : NULL);
}

static inline bool suits_log_softmax(const ct_tensor *input, int64_t dim, const ct_log_softmax_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_log_softmax)(const ct_tensor *input, int64_t dim) {
    return ct_log_softmax_with(input, dim, NULL);
}

ct_tensor *ct_log_softmax_with(const ct_tensor *input, int64_t dim, const ct_log_softmax_options *options) {
    ct_scope scope;
    op_begin(&scope, "log_softmax");
    ct_log_softmax_options room;
    const ct_log_softmax_options *o = read_options(options, &log_softmax_defaults, &room);
    bool is_valid = suits_log_softmax(input, dim, o);
    return op_end(&scope, is_valid ? op_log_softmax(input, dim, o) : NULL);
}

static inline bool suits_leaky_relu(const ct_tensor *input, const ct_leaky_relu_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_leaky_relu)(const ct_tensor *input) { return ct_leaky_relu_with(input, NULL); }

ct_tensor *ct_leaky_relu_with(const ct_tensor *input, const ct_leaky_relu_options *options) {
    ct_scope scope;
    op_begin(&scope, "leaky_relu");
    ct_leaky_relu_options room;
    const ct_leaky_relu_options *o = read_options(options, &leaky_relu_defaults, &room);
    bool is_valid = suits_leaky_relu(input, o);
    return op_end(&scope, is_valid
                              ? pointwise(&leaky_relu_formula, TENSORS(input, ct_float(o->negative_slope)))
                              : NULL);
}

ct_status(ct_leaky_relu_)(ct_tensor *input) { return ct_leaky_relu_with_(input, NULL); }

ct_status ct_leaky_relu_with_(ct_tensor *input, const ct_leaky_relu_options *options) {
    ct_scope scope;
    op_begin(&scope, "leaky_relu_");
    ct_leaky_relu_options room;
    const ct_leaky_relu_options *o = read_options(options, &leaky_relu_defaults, &room);
    bool is_valid = suits_leaky_relu(input, o);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&leaky_relu_formula, TENSORS(input, ct_float(o->negative_slope))));
    return op_end_status(&scope);
}

static inline bool suits_relu6(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_relu6(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "relu6");
    bool is_valid = suits_relu6(input);
    return op_end(&scope, is_valid ? pointwise(&relu6_formula, TENSORS(input)) : NULL);
}

ct_status ct_relu6_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "relu6_");
    bool is_valid = suits_relu6(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&relu6_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_elu(const ct_tensor *input, const ct_elu_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_elu)(const ct_tensor *input) { return ct_elu_with(input, NULL); }

ct_tensor *ct_elu_with(const ct_tensor *input, const ct_elu_options *options) {
    ct_scope scope;
    op_begin(&scope, "elu");
    ct_elu_options room;
    const ct_elu_options *o = read_options(options, &elu_defaults, &room);
    bool is_valid = suits_elu(input, o);
    return op_end(&scope, is_valid ? pointwise(&elu_formula, TENSORS(input, ct_float(o->alpha))) : NULL);
}

ct_status(ct_elu_)(ct_tensor *input) { return ct_elu_with_(input, NULL); }

ct_status ct_elu_with_(ct_tensor *input, const ct_elu_options *options) {
    ct_scope scope;
    op_begin(&scope, "elu_");
    ct_elu_options room;
    const ct_elu_options *o = read_options(options, &elu_defaults, &room);
    bool is_valid = suits_elu(input, o);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&elu_formula, TENSORS(input, ct_float(o->alpha))));
    return op_end_status(&scope);
}

static inline bool suits_selu(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_selu(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "selu");
    bool is_valid = suits_selu(input);
    return op_end(&scope, is_valid ? pointwise(&selu_formula, TENSORS(input)) : NULL);
}

ct_status ct_selu_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "selu_");
    bool is_valid = suits_selu(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&selu_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_mish(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_mish(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "mish");
    bool is_valid = suits_mish(input);
    return op_end(&scope, is_valid ? pointwise(&mish_formula, TENSORS(input)) : NULL);
}

ct_status ct_mish_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "mish_");
    bool is_valid = suits_mish(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&mish_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_softplus(const ct_tensor *input, const ct_softplus_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_softplus)(const ct_tensor *input) { return ct_softplus_with(input, NULL); }

ct_tensor *ct_softplus_with(const ct_tensor *input, const ct_softplus_options *options) {
    ct_scope scope;
    op_begin(&scope, "softplus");
    ct_softplus_options room;
    const ct_softplus_options *o = read_options(options, &softplus_defaults, &room);
    bool is_valid = suits_softplus(input, o);
    return op_end(&scope, is_valid ? pointwise(&softplus_formula,
                                               TENSORS(input, ct_float(o->beta), ct_float(o->threshold)))
                                   : NULL);
}

static inline bool suits_logsigmoid(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_logsigmoid(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "logsigmoid");
    bool is_valid = suits_logsigmoid(input);
    return op_end(&scope, is_valid ? pointwise(&logsigmoid_formula, TENSORS(input)) : NULL);
}

static inline bool suits_hardsigmoid(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_hardsigmoid(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "hardsigmoid");
    bool is_valid = suits_hardsigmoid(input);
    return op_end(&scope, is_valid ? pointwise(&hardsigmoid_formula, TENSORS(input)) : NULL);
}

ct_status ct_hardsigmoid_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "hardsigmoid_");
    bool is_valid = suits_hardsigmoid(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&hardsigmoid_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_hardswish(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_hardswish(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "hardswish");
    bool is_valid = suits_hardswish(input);
    return op_end(&scope, is_valid ? pointwise(&hardswish_formula, TENSORS(input)) : NULL);
}

ct_status ct_hardswish_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "hardswish_");
    bool is_valid = suits_hardswish(input);
    if (is_valid && aim_at(input)) write_result(input, pointwise(&hardswish_formula, TENSORS(input)));
    return op_end_status(&scope);
}

static inline bool suits_hardtanh(const ct_tensor *input, const ct_hardtanh_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_hardtanh)(const ct_tensor *input) { return ct_hardtanh_with(input, NULL); }

ct_tensor *ct_hardtanh_with(const ct_tensor *input, const ct_hardtanh_options *options) {
    ct_scope scope;
    op_begin(&scope, "hardtanh");
    ct_hardtanh_options room;
    const ct_hardtanh_options *o = read_options(options, &hardtanh_defaults, &room);
    bool is_valid = suits_hardtanh(input, o);
    return op_end(&scope, is_valid ? op_hardtanh(input, o) : NULL);
}

ct_status(ct_hardtanh_)(ct_tensor *input) { return ct_hardtanh_with_(input, NULL); }

ct_status ct_hardtanh_with_(ct_tensor *input, const ct_hardtanh_options *options) {
    ct_scope scope;
    op_begin(&scope, "hardtanh_");
    ct_hardtanh_options room;
    const ct_hardtanh_options *o = read_options(options, &hardtanh_defaults, &room);
    bool is_valid = suits_hardtanh(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_hardtanh(input, o));
    return op_end_status(&scope);
}

static inline bool suits_prelu(const ct_tensor *input, const ct_tensor *weight) {
    return check_tensor(input, "input", 0) && check_tensor(weight, "weight", 0);
}

ct_tensor *ct_prelu(const ct_tensor *input, const ct_tensor *weight) {
    ct_scope scope;
    op_begin(&scope, "prelu");
    bool is_valid = suits_prelu(input, weight);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast);
    }
    return op_end(&scope, is_valid ? op_prelu(input, weight) : NULL);
}

static inline bool suits_glu(const ct_tensor *input, const ct_glu_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_glu)(const ct_tensor *input) { return ct_glu_with(input, NULL); }

ct_tensor *ct_glu_with(const ct_tensor *input, const ct_glu_options *options) {
    ct_scope scope;
    op_begin(&scope, "glu");
    ct_glu_options room;
    const ct_glu_options *o = read_options(options, &glu_defaults, &room);
    bool is_valid = suits_glu(input, o);
    return op_end(&scope, is_valid ? op_glu(input, o) : NULL);
}

static inline bool suits_celu(const ct_tensor *input, const ct_celu_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_celu)(const ct_tensor *input) { return ct_celu_with(input, NULL); }

ct_tensor *ct_celu_with(const ct_tensor *input, const ct_celu_options *options) {
    ct_scope scope;
    op_begin(&scope, "celu");
    ct_celu_options room;
    const ct_celu_options *o = read_options(options, &celu_defaults, &room);
    bool is_valid = suits_celu(input, o);
    return op_end(&scope, is_valid ? pointwise(&celu_formula, TENSORS(input, ct_float(o->alpha))) : NULL);
}

ct_status(ct_celu_)(ct_tensor *input) { return ct_celu_with_(input, NULL); }

ct_status ct_celu_with_(ct_tensor *input, const ct_celu_options *options) {
    ct_scope scope;
    op_begin(&scope, "celu_");
    ct_celu_options room;
    const ct_celu_options *o = read_options(options, &celu_defaults, &room);
    bool is_valid = suits_celu(input, o);
    if (is_valid && aim_at(input))
        write_result(input, pointwise(&celu_formula, TENSORS(input, ct_float(o->alpha))));
    return op_end_status(&scope);
}

static inline bool suits_softsign(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_softsign(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "softsign");
    bool is_valid = suits_softsign(input);
    return op_end(&scope, is_valid ? pointwise(&softsign_formula, TENSORS(input)) : NULL);
}

static inline bool suits_tanhshrink(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_tanhshrink(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "tanhshrink");
    bool is_valid = suits_tanhshrink(input);
    return op_end(&scope, is_valid ? pointwise(&tanhshrink_formula, TENSORS(input)) : NULL);
}

static inline bool suits_threshold(const ct_tensor *input, double threshold, double value) {
    return check_tensor(input, "input", 0);
}

ct_tensor *ct_threshold(const ct_tensor *input, double threshold, double value) {
    ct_scope scope;
    op_begin(&scope, "threshold");
    bool is_valid = suits_threshold(input, threshold, value);
    return op_end(
        &scope, is_valid ? pointwise(&threshold_formula, TENSORS(input, ct_float(threshold), ct_float(value)))
                         : NULL);
}

ct_status ct_threshold_(ct_tensor *input, double threshold, double value) {
    ct_scope scope;
    op_begin(&scope, "threshold_");
    bool is_valid = suits_threshold(input, threshold, value);
    if (is_valid && aim_at(input))
        write_result(input,
                     pointwise(&threshold_formula, TENSORS(input, ct_float(threshold), ct_float(value))));
    return op_end_status(&scope);
}

static inline bool suits_softshrink(const ct_tensor *input, const ct_softshrink_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_softshrink)(const ct_tensor *input) { return ct_softshrink_with(input, NULL); }

ct_tensor *ct_softshrink_with(const ct_tensor *input, const ct_softshrink_options *options) {
    ct_scope scope;
    op_begin(&scope, "softshrink");
    ct_softshrink_options room;
    const ct_softshrink_options *o = read_options(options, &softshrink_defaults, &room);
    bool is_valid = suits_softshrink(input, o);
    return op_end(&scope,
                  is_valid ? pointwise(&softshrink_formula, TENSORS(input, ct_float(o->lambd))) : NULL);
}

static inline bool suits_hardshrink(const ct_tensor *input, const ct_hardshrink_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_hardshrink)(const ct_tensor *input) { return ct_hardshrink_with(input, NULL); }

ct_tensor *ct_hardshrink_with(const ct_tensor *input, const ct_hardshrink_options *options) {
    ct_scope scope;
    op_begin(&scope, "hardshrink");
    ct_hardshrink_options room;
    const ct_hardshrink_options *o = read_options(options, &hardshrink_defaults, &room);
    bool is_valid = suits_hardshrink(input, o);
    return op_end(&scope,
                  is_valid ? pointwise(&hardshrink_formula, TENSORS(input, ct_float(o->lambd))) : NULL);
}

static inline bool suits_softmin(const ct_tensor *input, int64_t dim, const ct_softmin_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_softmin)(const ct_tensor *input, int64_t dim) { return ct_softmin_with(input, dim, NULL); }

ct_tensor *ct_softmin_with(const ct_tensor *input, int64_t dim, const ct_softmin_options *options) {
    ct_scope scope;
    op_begin(&scope, "softmin");
    ct_softmin_options room;
    const ct_softmin_options *o = read_options(options, &softmin_defaults, &room);
    bool is_valid = suits_softmin(input, dim, o);
    return op_end(&scope, is_valid ? op_softmin(input, dim, o) : NULL);
}

static inline bool suits_rrelu(const ct_tensor *input, const ct_rrelu_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_rrelu)(const ct_tensor *input) { return ct_rrelu_with(input, NULL); }

ct_tensor *ct_rrelu_with(const ct_tensor *input, const ct_rrelu_options *options) {
    ct_scope scope;
    op_begin(&scope, "rrelu");
    ct_rrelu_options room;
    const ct_rrelu_options *o = read_options(options, &rrelu_defaults, &room);
    bool is_valid = suits_rrelu(input, o);
    return op_end(&scope, is_valid ? op_rrelu(input, o) : NULL);
}

ct_status(ct_rrelu_)(ct_tensor *input) { return ct_rrelu_with_(input, NULL); }

ct_status ct_rrelu_with_(ct_tensor *input, const ct_rrelu_options *options) {
    ct_scope scope;
    op_begin(&scope, "rrelu_");
    ct_rrelu_options room;
    const ct_rrelu_options *o = read_options(options, &rrelu_defaults, &room);
    bool is_valid = suits_rrelu(input, o);
    if (is_valid && aim_at(input)) write_result(input, op_rrelu(input, o));
    return op_end_status(&scope);
}

static inline bool suits_gumbel_softmax(const ct_tensor *logits, const ct_gumbel_softmax_options *o) {
    return o && check_tensor(logits, "logits", 0);
}

ct_tensor *(ct_gumbel_softmax)(const ct_tensor *logits) { return ct_gumbel_softmax_with(logits, NULL); }

ct_tensor *ct_gumbel_softmax_with(const ct_tensor *logits, const ct_gumbel_softmax_options *options) {
    ct_scope scope;
    op_begin(&scope, "gumbel_softmax");
    ct_gumbel_softmax_options room;
    const ct_gumbel_softmax_options *o = read_options(options, &gumbel_softmax_defaults, &room);
    bool is_valid = suits_gumbel_softmax(logits, o);
    return op_end(&scope, is_valid ? op_gumbel_softmax(logits, o) : NULL);
}

static inline bool suits_layer_norm(const ct_tensor *input, ct_ints normalized_shape,
                                    const ct_layer_norm_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(normalized_shape, "normalized_shape") &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", 0));
}

ct_tensor *(ct_layer_norm)(const ct_tensor *input, ct_ints normalized_shape) {
    return ct_layer_norm_with(input, normalized_shape, NULL);
}

ct_tensor *ct_layer_norm_with(const ct_tensor *input, ct_ints normalized_shape,
                              const ct_layer_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "layer_norm");
    ct_layer_norm_options room;
    const ct_layer_norm_options *o = read_options(options, &layer_norm_defaults, &room);
    bool is_valid = suits_layer_norm(input, normalized_shape, o);
    return op_end(&scope, is_valid ? op_layer_norm(input, normalized_shape, o) : NULL);
}

static inline bool suits_rms_norm(const ct_tensor *input, ct_ints normalized_shape,
                                  const ct_rms_norm_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           check_ints(normalized_shape, "normalized_shape") &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", FORM_COMPLEX));
}

ct_tensor *(ct_rms_norm)(const ct_tensor *input, ct_ints normalized_shape) {
    return ct_rms_norm_with(input, normalized_shape, NULL);
}

ct_tensor *ct_rms_norm_with(const ct_tensor *input, ct_ints normalized_shape,
                            const ct_rms_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "rms_norm");
    ct_rms_norm_options room;
    const ct_rms_norm_options *o = read_options(options, &rms_norm_defaults, &room);
    bool is_valid = suits_rms_norm(input, normalized_shape, o);
    return op_end(&scope, is_valid ? op_rms_norm(input, normalized_shape, o) : NULL);
}

static inline bool suits_group_norm(const ct_tensor *input, int64_t num_groups,
                                    const ct_group_norm_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", 0));
}

ct_tensor *(ct_group_norm)(const ct_tensor *input, int64_t num_groups) {
    return ct_group_norm_with(input, num_groups, NULL);
}

ct_tensor *ct_group_norm_with(const ct_tensor *input, int64_t num_groups,
                              const ct_group_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "group_norm");
    ct_group_norm_options room;
    const ct_group_norm_options *o = read_options(options, &group_norm_defaults, &room);
    bool is_valid = suits_group_norm(input, num_groups, o);
    return op_end(&scope, is_valid ? op_group_norm(input, num_groups, o) : NULL);
}

static inline bool suits_batch_norm(const ct_tensor *input, const ct_tensor *running_mean,
                                    const ct_tensor *running_var, const ct_batch_norm_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (running_mean == CT_NONE || check_tensor(running_mean, "running_mean", 0)) &&
           (running_var == CT_NONE || check_tensor(running_var, "running_var", 0)) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", 0));
}

ct_tensor *(ct_batch_norm)(const ct_tensor *input, const ct_tensor *running_mean,
                           const ct_tensor *running_var) {
    return ct_batch_norm_with(input, running_mean, running_var, NULL);
}

ct_tensor *ct_batch_norm_with(const ct_tensor *input, const ct_tensor *running_mean,
                              const ct_tensor *running_var, const ct_batch_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "batch_norm");
    ct_batch_norm_options room;
    const ct_batch_norm_options *o = read_options(options, &batch_norm_defaults, &room);
    bool is_valid = suits_batch_norm(input, running_mean, running_var, o);
    return op_end(&scope, is_valid ? op_batch_norm(input, running_mean, running_var, o) : NULL);
}

static inline bool suits_instance_norm(const ct_tensor *input, const ct_instance_norm_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->running_mean == CT_NONE || check_tensor(o->running_mean, "running_mean", 0)) &&
           (o->running_var == CT_NONE || check_tensor(o->running_var, "running_var", 0)) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", 0));
}

ct_tensor *(ct_instance_norm)(const ct_tensor *input) { return ct_instance_norm_with(input, NULL); }

ct_tensor *ct_instance_norm_with(const ct_tensor *input, const ct_instance_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "instance_norm");
    ct_instance_norm_options room;
    const ct_instance_norm_options *o = read_options(options, &instance_norm_defaults, &room);
    bool is_valid = suits_instance_norm(input, o);
    return op_end(&scope, is_valid ? op_instance_norm(input, o) : NULL);
}

static inline bool suits_normalize(const ct_tensor *input, const ct_normalize_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_ints(o->dim, "dim");
}

ct_tensor *(ct_normalize)(const ct_tensor *input) { return ct_normalize_with(input, NULL); }

ct_tensor *ct_normalize_with(const ct_tensor *input, const ct_normalize_options *options) {
    ct_scope scope;
    op_begin(&scope, "normalize");
    ct_normalize_options room;
    const ct_normalize_options *o = read_options(options, &normalize_defaults, &room);
    bool is_valid = suits_normalize(input, o);
    return op_end(&scope, is_valid ? op_normalize(input, o) : NULL);
}

ct_status(ct_normalize_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_normalize_out_with(out, input, NULL);
}

ct_status ct_normalize_out_with(ct_tensor *out, const ct_tensor *input, const ct_normalize_options *options) {
    ct_scope scope;
    op_begin(&scope, "normalize");
    ct_normalize_options room;
    const ct_normalize_options *o = read_options(options, &normalize_defaults, &room);
    bool is_valid = suits_normalize(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_normalize(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_cosine_similarity(const ct_tensor *x1, const ct_tensor *x2,
                                           const ct_cosine_similarity_options *o) {
    return o && check_tensor(x1, "x1", 0) && check_tensor(x2, "x2", 0);
}

ct_tensor *(ct_cosine_similarity)(const ct_tensor *x1, const ct_tensor *x2) {
    return ct_cosine_similarity_with(x1, x2, NULL);
}

ct_tensor *ct_cosine_similarity_with(const ct_tensor *x1, const ct_tensor *x2,
                                     const ct_cosine_similarity_options *options) {
    ct_scope scope;
    op_begin(&scope, "cosine_similarity");
    ct_cosine_similarity_options room;
    const ct_cosine_similarity_options *o = read_options(options, &cosine_similarity_defaults, &room);
    bool is_valid = suits_cosine_similarity(x1, x2, o);
    return op_end(&scope, is_valid ? op_cosine_similarity(x1, x2, o) : NULL);
}

static inline bool suits_scaled_dot_product_attention(const ct_tensor *query, const ct_tensor *key,
                                                      const ct_tensor *value,
                                                      const ct_scaled_dot_product_attention_options *o) {
    return o && check_tensor(query, "query", 0) && check_tensor(key, "key", 0) &&
           check_tensor(value, "value", 0) &&
           (o->attn_mask == CT_NONE || check_tensor(o->attn_mask, "attn_mask", 0));
}

ct_tensor *(ct_scaled_dot_product_attention)(const ct_tensor *query, const ct_tensor *key,
                                             const ct_tensor *value) {
    return ct_scaled_dot_product_attention_with(query, key, value, NULL);
}

ct_tensor *ct_scaled_dot_product_attention_with(const ct_tensor *query, const ct_tensor *key,
                                                const ct_tensor *value,
                                                const ct_scaled_dot_product_attention_options *options) {
    ct_scope scope;
    op_begin(&scope, "scaled_dot_product_attention");
    ct_scaled_dot_product_attention_options room;
    const ct_scaled_dot_product_attention_options *o =
        read_options(options, &scaled_dot_product_attention_defaults, &room);
    bool is_valid = suits_scaled_dot_product_attention(query, key, value, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&query, cast) && autocast_tensor(&key, cast) &&
                   autocast_tensor(&value, cast) && autocast_tensor(&room.attn_mask, cast);
    }
    return op_end(&scope, is_valid ? op_scaled_dot_product_attention(query, key, value, o) : NULL);
}

static inline bool suits_cached_attention(const ct_tensor *query, const ct_tensor *key,
                                          const ct_tensor *value, const ct_tensor *key_cache,
                                          const ct_tensor *value_cache, const ct_tensor *positions,
                                          const ct_cached_attention_options *o) {
    return o && check_tensor(query, "query", 0) && check_tensor(key, "key", 0) &&
           check_tensor(value, "value", 0) && check_tensor(key_cache, "key_cache", 0) &&
           check_tensor(value_cache, "value_cache", 0) && check_tensor(positions, "positions", 0);
}

ct_tensor *(ct_cached_attention)(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value,
                                 const ct_tensor *key_cache, const ct_tensor *value_cache,
                                 const ct_tensor *positions) {
    return ct_cached_attention_with(query, key, value, key_cache, value_cache, positions, NULL);
}

ct_tensor *ct_cached_attention_with(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value,
                                    const ct_tensor *key_cache, const ct_tensor *value_cache,
                                    const ct_tensor *positions, const ct_cached_attention_options *options) {
    ct_scope scope;
    op_begin(&scope, "cached_attention");
    ct_cached_attention_options room;
    const ct_cached_attention_options *o = read_options(options, &cached_attention_defaults, &room);
    bool is_valid = suits_cached_attention(query, key, value, key_cache, value_cache, positions, o);
    return op_end(&scope, is_valid
                              ? op_cached_attention(query, key, value, key_cache, value_cache, positions, o)
                              : NULL);
}

static inline bool suits_local_response_norm(const ct_tensor *input, int64_t size,
                                             const ct_local_response_norm_options *o) {
    return o && check_tensor(input, "input", 0);
}

ct_tensor *(ct_local_response_norm)(const ct_tensor *input, int64_t size) {
    return ct_local_response_norm_with(input, size, NULL);
}

ct_tensor *ct_local_response_norm_with(const ct_tensor *input, int64_t size,
                                       const ct_local_response_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "local_response_norm");
    ct_local_response_norm_options room;
    const ct_local_response_norm_options *o = read_options(options, &local_response_norm_defaults, &room);
    bool is_valid = suits_local_response_norm(input, size, o);
    return op_end(&scope, is_valid ? op_local_response_norm(input, size, o) : NULL);
}

static inline bool suits_conv1d(const ct_tensor *input, const ct_tensor *weight, const ct_conv1d_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_conv1d)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_conv1d_with(input, weight, NULL);
}

ct_tensor *ct_conv1d_with(const ct_tensor *input, const ct_tensor *weight, const ct_conv1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "conv1d");
    ct_conv1d_options room;
    const ct_conv1d_options *o = read_options(options, &conv1d_defaults, &room);
    bool is_valid = suits_conv1d(input, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast) &&
                   autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_conv1d(input, weight, o) : NULL);
}

static inline bool suits_conv2d(const ct_tensor *input, const ct_tensor *weight, const ct_conv2d_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_conv2d)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_conv2d_with(input, weight, NULL);
}

ct_tensor *ct_conv2d_with(const ct_tensor *input, const ct_tensor *weight, const ct_conv2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "conv2d");
    ct_conv2d_options room;
    const ct_conv2d_options *o = read_options(options, &conv2d_defaults, &room);
    bool is_valid = suits_conv2d(input, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast) &&
                   autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_conv2d(input, weight, o) : NULL);
}

static inline bool suits_conv3d(const ct_tensor *input, const ct_tensor *weight, const ct_conv3d_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_conv3d)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_conv3d_with(input, weight, NULL);
}

ct_tensor *ct_conv3d_with(const ct_tensor *input, const ct_tensor *weight, const ct_conv3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "conv3d");
    ct_conv3d_options room;
    const ct_conv3d_options *o = read_options(options, &conv3d_defaults, &room);
    bool is_valid = suits_conv3d(input, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast) &&
                   autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_conv3d(input, weight, o) : NULL);
}

static inline bool suits_conv_transpose1d(const ct_tensor *input, const ct_tensor *weight,
                                          const ct_conv_transpose1d_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->output_padding, "output_padding") && check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_conv_transpose1d)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_conv_transpose1d_with(input, weight, NULL);
}

ct_tensor *ct_conv_transpose1d_with(const ct_tensor *input, const ct_tensor *weight,
                                    const ct_conv_transpose1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "conv_transpose1d");
    ct_conv_transpose1d_options room;
    const ct_conv_transpose1d_options *o = read_options(options, &conv_transpose1d_defaults, &room);
    bool is_valid = suits_conv_transpose1d(input, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast) &&
                   autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_conv_transpose1d(input, weight, o) : NULL);
}

static inline bool suits_conv_transpose2d(const ct_tensor *input, const ct_tensor *weight,
                                          const ct_conv_transpose2d_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->output_padding, "output_padding") && check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_conv_transpose2d)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_conv_transpose2d_with(input, weight, NULL);
}

ct_tensor *ct_conv_transpose2d_with(const ct_tensor *input, const ct_tensor *weight,
                                    const ct_conv_transpose2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "conv_transpose2d");
    ct_conv_transpose2d_options room;
    const ct_conv_transpose2d_options *o = read_options(options, &conv_transpose2d_defaults, &room);
    bool is_valid = suits_conv_transpose2d(input, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast) &&
                   autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_conv_transpose2d(input, weight, o) : NULL);
}

static inline bool suits_conv_transpose3d(const ct_tensor *input, const ct_tensor *weight,
                                          const ct_conv_transpose3d_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(weight, "weight", FORM_COMPLEX) &&
           (o->bias == CT_NONE || check_tensor(o->bias, "bias", FORM_COMPLEX)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->output_padding, "output_padding") && check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_conv_transpose3d)(const ct_tensor *input, const ct_tensor *weight) {
    return ct_conv_transpose3d_with(input, weight, NULL);
}

ct_tensor *ct_conv_transpose3d_with(const ct_tensor *input, const ct_tensor *weight,
                                    const ct_conv_transpose3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "conv_transpose3d");
    ct_conv_transpose3d_options room;
    const ct_conv_transpose3d_options *o = read_options(options, &conv_transpose3d_defaults, &room);
    bool is_valid = suits_conv_transpose3d(input, weight, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(true) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&weight, cast) &&
                   autocast_tensor(&room.bias, cast);
    }
    return op_end(&scope, is_valid ? op_conv_transpose3d(input, weight, o) : NULL);
}

static inline bool suits_max_pool1d(const ct_tensor *input, ct_ints kernel_size,
                                    const ct_max_pool1d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_max_pool1d)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_max_pool1d_with(input, kernel_size, NULL);
}

ct_tensor *ct_max_pool1d_with(const ct_tensor *input, ct_ints kernel_size,
                              const ct_max_pool1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_pool1d");
    ct_max_pool1d_options room;
    const ct_max_pool1d_options *o = read_options(options, &max_pool1d_defaults, &room);
    bool is_valid = suits_max_pool1d(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_max_pool1d(input, kernel_size, o) : NULL);
}

static inline bool suits_max_pool2d(const ct_tensor *input, ct_ints kernel_size,
                                    const ct_max_pool2d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_max_pool2d)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_max_pool2d_with(input, kernel_size, NULL);
}

ct_tensor *ct_max_pool2d_with(const ct_tensor *input, ct_ints kernel_size,
                              const ct_max_pool2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_pool2d");
    ct_max_pool2d_options room;
    const ct_max_pool2d_options *o = read_options(options, &max_pool2d_defaults, &room);
    bool is_valid = suits_max_pool2d(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_max_pool2d(input, kernel_size, o) : NULL);
}

static inline bool suits_max_pool3d(const ct_tensor *input, ct_ints kernel_size,
                                    const ct_max_pool3d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_tensor *(ct_max_pool3d)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_max_pool3d_with(input, kernel_size, NULL);
}

ct_tensor *ct_max_pool3d_with(const ct_tensor *input, ct_ints kernel_size,
                              const ct_max_pool3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_pool3d");
    ct_max_pool3d_options room;
    const ct_max_pool3d_options *o = read_options(options, &max_pool3d_defaults, &room);
    bool is_valid = suits_max_pool3d(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_max_pool3d(input, kernel_size, o) : NULL);
}

static inline bool suits_max_pool1d_with_indices(const ct_tensor *input, ct_ints kernel_size,
                                                 const ct_max_pool1d_with_indices_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_values_indices(ct_max_pool1d_with_indices)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_max_pool1d_with_indices_with(input, kernel_size, NULL);
}

ct_values_indices ct_max_pool1d_with_indices_with(const ct_tensor *input, ct_ints kernel_size,
                                                  const ct_max_pool1d_with_indices_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_pool1d_with_indices");
    ct_max_pool1d_with_indices_options room;
    const ct_max_pool1d_with_indices_options *o =
        read_options(options, &max_pool1d_with_indices_defaults, &room);
    bool is_valid = suits_max_pool1d_with_indices(input, kernel_size, o);
    ct_values_indices results =
        is_valid ? op_max_pool1d_with_indices(input, kernel_size, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_max_pool2d_with_indices(const ct_tensor *input, ct_ints kernel_size,
                                                 const ct_max_pool2d_with_indices_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_values_indices(ct_max_pool2d_with_indices)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_max_pool2d_with_indices_with(input, kernel_size, NULL);
}

ct_values_indices ct_max_pool2d_with_indices_with(const ct_tensor *input, ct_ints kernel_size,
                                                  const ct_max_pool2d_with_indices_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_pool2d_with_indices");
    ct_max_pool2d_with_indices_options room;
    const ct_max_pool2d_with_indices_options *o =
        read_options(options, &max_pool2d_with_indices_defaults, &room);
    bool is_valid = suits_max_pool2d_with_indices(input, kernel_size, o);
    ct_values_indices results =
        is_valid ? op_max_pool2d_with_indices(input, kernel_size, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_max_pool3d_with_indices(const ct_tensor *input, ct_ints kernel_size,
                                                 const ct_max_pool3d_with_indices_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_values_indices(ct_max_pool3d_with_indices)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_max_pool3d_with_indices_with(input, kernel_size, NULL);
}

ct_values_indices ct_max_pool3d_with_indices_with(const ct_tensor *input, ct_ints kernel_size,
                                                  const ct_max_pool3d_with_indices_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_pool3d_with_indices");
    ct_max_pool3d_with_indices_options room;
    const ct_max_pool3d_with_indices_options *o =
        read_options(options, &max_pool3d_with_indices_defaults, &room);
    bool is_valid = suits_max_pool3d_with_indices(input, kernel_size, o);
    ct_values_indices results =
        is_valid ? op_max_pool3d_with_indices(input, kernel_size, o) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_avg_pool1d(const ct_tensor *input, ct_ints kernel_size,
                                    const ct_avg_pool1d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding");
}

ct_tensor *(ct_avg_pool1d)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_avg_pool1d_with(input, kernel_size, NULL);
}

ct_tensor *ct_avg_pool1d_with(const ct_tensor *input, ct_ints kernel_size,
                              const ct_avg_pool1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "avg_pool1d");
    ct_avg_pool1d_options room;
    const ct_avg_pool1d_options *o = read_options(options, &avg_pool1d_defaults, &room);
    bool is_valid = suits_avg_pool1d(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_avg_pool1d(input, kernel_size, o) : NULL);
}

static inline bool suits_avg_pool2d(const ct_tensor *input, ct_ints kernel_size,
                                    const ct_avg_pool2d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding");
}

ct_tensor *(ct_avg_pool2d)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_avg_pool2d_with(input, kernel_size, NULL);
}

ct_tensor *ct_avg_pool2d_with(const ct_tensor *input, ct_ints kernel_size,
                              const ct_avg_pool2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "avg_pool2d");
    ct_avg_pool2d_options room;
    const ct_avg_pool2d_options *o = read_options(options, &avg_pool2d_defaults, &room);
    bool is_valid = suits_avg_pool2d(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_avg_pool2d(input, kernel_size, o) : NULL);
}

static inline bool suits_avg_pool3d(const ct_tensor *input, ct_ints kernel_size,
                                    const ct_avg_pool3d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding");
}

ct_tensor *(ct_avg_pool3d)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_avg_pool3d_with(input, kernel_size, NULL);
}

ct_tensor *ct_avg_pool3d_with(const ct_tensor *input, ct_ints kernel_size,
                              const ct_avg_pool3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "avg_pool3d");
    ct_avg_pool3d_options room;
    const ct_avg_pool3d_options *o = read_options(options, &avg_pool3d_defaults, &room);
    bool is_valid = suits_avg_pool3d(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_avg_pool3d(input, kernel_size, o) : NULL);
}

static inline bool suits_adaptive_avg_pool1d(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_tensor *ct_adaptive_avg_pool1d(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_avg_pool1d");
    bool is_valid = suits_adaptive_avg_pool1d(input, output_size);
    return op_end(&scope, is_valid ? op_adaptive_avg_pool1d(input, output_size) : NULL);
}

static inline bool suits_adaptive_avg_pool2d(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_tensor *ct_adaptive_avg_pool2d(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_avg_pool2d");
    bool is_valid = suits_adaptive_avg_pool2d(input, output_size);
    return op_end(&scope, is_valid ? op_adaptive_avg_pool2d(input, output_size) : NULL);
}

static inline bool suits_adaptive_avg_pool3d(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_tensor *ct_adaptive_avg_pool3d(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_avg_pool3d");
    bool is_valid = suits_adaptive_avg_pool3d(input, output_size);
    return op_end(&scope, is_valid ? op_adaptive_avg_pool3d(input, output_size) : NULL);
}

static inline bool suits_adaptive_max_pool1d(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_tensor *ct_adaptive_max_pool1d(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_max_pool1d");
    bool is_valid = suits_adaptive_max_pool1d(input, output_size);
    return op_end(&scope, is_valid ? op_adaptive_max_pool1d(input, output_size) : NULL);
}

static inline bool suits_adaptive_max_pool2d(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_tensor *ct_adaptive_max_pool2d(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_max_pool2d");
    bool is_valid = suits_adaptive_max_pool2d(input, output_size);
    return op_end(&scope, is_valid ? op_adaptive_max_pool2d(input, output_size) : NULL);
}

static inline bool suits_adaptive_max_pool3d(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_tensor *ct_adaptive_max_pool3d(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_max_pool3d");
    bool is_valid = suits_adaptive_max_pool3d(input, output_size);
    return op_end(&scope, is_valid ? op_adaptive_max_pool3d(input, output_size) : NULL);
}

static inline bool suits_adaptive_max_pool1d_with_indices(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_values_indices ct_adaptive_max_pool1d_with_indices(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_max_pool1d_with_indices");
    bool is_valid = suits_adaptive_max_pool1d_with_indices(input, output_size);
    ct_values_indices results =
        is_valid ? op_adaptive_max_pool1d_with_indices(input, output_size) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_adaptive_max_pool2d_with_indices(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_values_indices ct_adaptive_max_pool2d_with_indices(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_max_pool2d_with_indices");
    bool is_valid = suits_adaptive_max_pool2d_with_indices(input, output_size);
    ct_values_indices results =
        is_valid ? op_adaptive_max_pool2d_with_indices(input, output_size) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_adaptive_max_pool3d_with_indices(const ct_tensor *input, ct_ints output_size) {
    return check_tensor(input, "input", 0) && check_ints(output_size, "output_size");
}

ct_values_indices ct_adaptive_max_pool3d_with_indices(const ct_tensor *input, ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "adaptive_max_pool3d_with_indices");
    bool is_valid = suits_adaptive_max_pool3d_with_indices(input, output_size);
    ct_values_indices results =
        is_valid ? op_adaptive_max_pool3d_with_indices(input, output_size) : (ct_values_indices){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_interpolate(const ct_tensor *input, const ct_interpolate_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "size")) &&
           (is_no_floats(o->scale_factor) || check_floats(o->scale_factor, "scale_factor")) &&
           check_choice(o->mode, "mode",
                        "nearest nearest-exact linear bilinear trilinear bicubic lanczos area inter-area");
}

ct_tensor *(ct_interpolate)(const ct_tensor *input) { return ct_interpolate_with(input, NULL); }

ct_tensor *ct_interpolate_with(const ct_tensor *input, const ct_interpolate_options *options) {
    ct_scope scope;
    op_begin(&scope, "interpolate");
    ct_interpolate_options room;
    const ct_interpolate_options *o = read_options(options, &interpolate_defaults, &room);
    bool is_valid = suits_interpolate(input, o);
    return op_end(&scope, is_valid ? op_interpolate(input, o) : NULL);
}

static inline bool suits_im2col(const ct_tensor *input, ct_ints kernel_size, const ct_im2col_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_ints(kernel_size, "kernel_size") &&
           check_ints(o->dilation, "dilation") && check_ints(o->padding, "padding") &&
           check_ints(o->stride, "stride");
}

ct_tensor *(ct_im2col)(const ct_tensor *input, ct_ints kernel_size) {
    return ct_im2col_with(input, kernel_size, NULL);
}

ct_tensor *ct_im2col_with(const ct_tensor *input, ct_ints kernel_size, const ct_im2col_options *options) {
    ct_scope scope;
    op_begin(&scope, "im2col");
    ct_im2col_options room;
    const ct_im2col_options *o = read_options(options, &im2col_defaults, &room);
    bool is_valid = suits_im2col(input, kernel_size, o);
    return op_end(&scope, is_valid ? op_im2col(input, kernel_size, o) : NULL);
}

static inline bool suits_col2im(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size,
                                const ct_col2im_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_ints(output_size, "output_size") &&
           check_ints(kernel_size, "kernel_size") && check_ints(o->dilation, "dilation") &&
           check_ints(o->padding, "padding") && check_ints(o->stride, "stride");
}

ct_tensor *(ct_col2im)(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size) {
    return ct_col2im_with(input, output_size, kernel_size, NULL);
}

ct_tensor *ct_col2im_with(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size,
                          const ct_col2im_options *options) {
    ct_scope scope;
    op_begin(&scope, "col2im");
    ct_col2im_options room;
    const ct_col2im_options *o = read_options(options, &col2im_defaults, &room);
    bool is_valid = suits_col2im(input, output_size, kernel_size, o);
    return op_end(&scope, is_valid ? op_col2im(input, output_size, kernel_size, o) : NULL);
}

static inline bool suits_grid_sample(const ct_tensor *input, const ct_tensor *grid,
                                     const ct_grid_sample_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(grid, "grid", 0) &&
           check_choice(o->mode, "mode", "bilinear nearest bicubic") &&
           check_choice(o->padding_mode, "padding_mode", "zeros border reflection");
}

ct_tensor *(ct_grid_sample)(const ct_tensor *input, const ct_tensor *grid) {
    return ct_grid_sample_with(input, grid, NULL);
}

ct_tensor *ct_grid_sample_with(const ct_tensor *input, const ct_tensor *grid,
                               const ct_grid_sample_options *options) {
    ct_scope scope;
    op_begin(&scope, "grid_sample");
    ct_grid_sample_options room;
    const ct_grid_sample_options *o = read_options(options, &grid_sample_defaults, &room);
    bool is_valid = suits_grid_sample(input, grid, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&grid, cast);
    }
    return op_end(&scope, is_valid ? op_grid_sample(input, grid, o) : NULL);
}

static inline bool suits_affine_grid(const ct_tensor *theta, ct_ints size, const ct_affine_grid_options *o) {
    return o && check_tensor(theta, "theta", 0) && check_ints(size, "size");
}

ct_tensor *(ct_affine_grid)(const ct_tensor *theta, ct_ints size) {
    return ct_affine_grid_with(theta, size, NULL);
}

ct_tensor *ct_affine_grid_with(const ct_tensor *theta, ct_ints size, const ct_affine_grid_options *options) {
    ct_scope scope;
    op_begin(&scope, "affine_grid");
    ct_affine_grid_options room;
    const ct_affine_grid_options *o = read_options(options, &affine_grid_defaults, &room);
    bool is_valid = suits_affine_grid(theta, size, o);
    return op_end(&scope, is_valid ? op_affine_grid(theta, size, o) : NULL);
}

static inline bool suits_max_unpool1d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                      const ct_max_unpool1d_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(indices, "indices", 0) &&
           check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "output_size"));
}

ct_tensor *(ct_max_unpool1d)(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size) {
    return ct_max_unpool1d_with(input, indices, kernel_size, NULL);
}

ct_tensor *ct_max_unpool1d_with(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                const ct_max_unpool1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_unpool1d");
    ct_max_unpool1d_options room;
    const ct_max_unpool1d_options *o = read_options(options, &max_unpool1d_defaults, &room);
    bool is_valid = suits_max_unpool1d(input, indices, kernel_size, o);
    return op_end(&scope, is_valid ? op_max_unpool1d(input, indices, kernel_size, o) : NULL);
}

static inline bool suits_max_unpool2d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                      const ct_max_unpool2d_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(indices, "indices", 0) &&
           check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "output_size"));
}

ct_tensor *(ct_max_unpool2d)(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size) {
    return ct_max_unpool2d_with(input, indices, kernel_size, NULL);
}

ct_tensor *ct_max_unpool2d_with(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                const ct_max_unpool2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_unpool2d");
    ct_max_unpool2d_options room;
    const ct_max_unpool2d_options *o = read_options(options, &max_unpool2d_defaults, &room);
    bool is_valid = suits_max_unpool2d(input, indices, kernel_size, o);
    return op_end(&scope, is_valid ? op_max_unpool2d(input, indices, kernel_size, o) : NULL);
}

static inline bool suits_max_unpool3d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                      const ct_max_unpool3d_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(indices, "indices", 0) &&
           check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "output_size"));
}

ct_tensor *(ct_max_unpool3d)(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size) {
    return ct_max_unpool3d_with(input, indices, kernel_size, NULL);
}

ct_tensor *ct_max_unpool3d_with(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                const ct_max_unpool3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "max_unpool3d");
    ct_max_unpool3d_options room;
    const ct_max_unpool3d_options *o = read_options(options, &max_unpool3d_defaults, &room);
    bool is_valid = suits_max_unpool3d(input, indices, kernel_size, o);
    return op_end(&scope, is_valid ? op_max_unpool3d(input, indices, kernel_size, o) : NULL);
}

static inline bool suits_lp_pool1d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                                   const ct_lp_pool1d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride"));
}

ct_tensor *(ct_lp_pool1d)(const ct_tensor *input, double norm_type, ct_ints kernel_size) {
    return ct_lp_pool1d_with(input, norm_type, kernel_size, NULL);
}

ct_tensor *ct_lp_pool1d_with(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                             const ct_lp_pool1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "lp_pool1d");
    ct_lp_pool1d_options room;
    const ct_lp_pool1d_options *o = read_options(options, &lp_pool1d_defaults, &room);
    bool is_valid = suits_lp_pool1d(input, norm_type, kernel_size, o);
    return op_end(&scope, is_valid ? op_lp_pool1d(input, norm_type, kernel_size, o) : NULL);
}

static inline bool suits_lp_pool2d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                                   const ct_lp_pool2d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride"));
}

ct_tensor *(ct_lp_pool2d)(const ct_tensor *input, double norm_type, ct_ints kernel_size) {
    return ct_lp_pool2d_with(input, norm_type, kernel_size, NULL);
}

ct_tensor *ct_lp_pool2d_with(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                             const ct_lp_pool2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "lp_pool2d");
    ct_lp_pool2d_options room;
    const ct_lp_pool2d_options *o = read_options(options, &lp_pool2d_defaults, &room);
    bool is_valid = suits_lp_pool2d(input, norm_type, kernel_size, o);
    return op_end(&scope, is_valid ? op_lp_pool2d(input, norm_type, kernel_size, o) : NULL);
}

static inline bool suits_lp_pool3d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                                   const ct_lp_pool3d_options *o) {
    return o && check_tensor(input, "input", 0) && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride"));
}

ct_tensor *(ct_lp_pool3d)(const ct_tensor *input, double norm_type, ct_ints kernel_size) {
    return ct_lp_pool3d_with(input, norm_type, kernel_size, NULL);
}

ct_tensor *ct_lp_pool3d_with(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                             const ct_lp_pool3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "lp_pool3d");
    ct_lp_pool3d_options room;
    const ct_lp_pool3d_options *o = read_options(options, &lp_pool3d_defaults, &room);
    bool is_valid = suits_lp_pool3d(input, norm_type, kernel_size, o);
    return op_end(&scope, is_valid ? op_lp_pool3d(input, norm_type, kernel_size, o) : NULL);
}

static inline bool suits_nms(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold,
                             const ct_nms_options *o) {
    return o && check_tensor(boxes, "boxes", 0) && check_tensor(scores, "scores", 0);
}

ct_tensor *(ct_nms)(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold) {
    return ct_nms_with(boxes, scores, iou_threshold, NULL);
}

ct_tensor *ct_nms_with(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold,
                       const ct_nms_options *options) {
    ct_scope scope;
    op_begin(&scope, "nms");
    ct_nms_options room;
    const ct_nms_options *o = read_options(options, &nms_defaults, &room);
    bool is_valid = suits_nms(boxes, scores, iou_threshold, o);
    return op_end(&scope, is_valid ? op_nms(boxes, scores, iou_threshold, o) : NULL);
}

static inline bool suits_roi_align(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size,
                                   const ct_roi_align_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(boxes, "boxes", 0) &&
           check_ints(output_size, "output_size") && check_choice(o->mode, "mode", "avg max");
}

ct_tensor *(ct_roi_align)(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size) {
    return ct_roi_align_with(input, boxes, output_size, NULL);
}

ct_tensor *ct_roi_align_with(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size,
                             const ct_roi_align_options *options) {
    ct_scope scope;
    op_begin(&scope, "roi_align");
    ct_roi_align_options room;
    const ct_roi_align_options *o = read_options(options, &roi_align_defaults, &room);
    bool is_valid = suits_roi_align(input, boxes, output_size, o);
    return op_end(&scope, is_valid ? op_roi_align(input, boxes, output_size, o) : NULL);
}

static inline bool suits_deform_conv2d(const ct_tensor *input, const ct_tensor *offset,
                                       const ct_tensor *weight, const ct_deform_conv2d_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(offset, "offset", 0) &&
           check_tensor(weight, "weight", 0) && (o->bias == CT_NONE || check_tensor(o->bias, "bias", 0)) &&
           check_ints(o->stride, "stride") && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation") && (o->mask == CT_NONE || check_tensor(o->mask, "mask", 0));
}

ct_tensor *(ct_deform_conv2d)(const ct_tensor *input, const ct_tensor *offset, const ct_tensor *weight) {
    return ct_deform_conv2d_with(input, offset, weight, NULL);
}

ct_tensor *ct_deform_conv2d_with(const ct_tensor *input, const ct_tensor *offset, const ct_tensor *weight,
                                 const ct_deform_conv2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "deform_conv2d");
    ct_deform_conv2d_options room;
    const ct_deform_conv2d_options *o = read_options(options, &deform_conv2d_defaults, &room);
    bool is_valid = suits_deform_conv2d(input, offset, weight, o);
    return op_end(&scope, is_valid ? op_deform_conv2d(input, offset, weight, o) : NULL);
}

static inline bool suits_cross_entropy(const ct_tensor *input, const ct_tensor *target,
                                       const ct_cross_entropy_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_cross_entropy)(const ct_tensor *input, const ct_tensor *target) {
    return ct_cross_entropy_with(input, target, NULL);
}

ct_tensor *ct_cross_entropy_with(const ct_tensor *input, const ct_tensor *target,
                                 const ct_cross_entropy_options *options) {
    ct_scope scope;
    op_begin(&scope, "cross_entropy");
    ct_cross_entropy_options room;
    const ct_cross_entropy_options *o = read_options(options, &cross_entropy_defaults, &room);
    bool is_valid = suits_cross_entropy(input, target, o);
    return op_end(&scope, is_valid ? op_cross_entropy(input, target, o) : NULL);
}

static inline bool suits_nll_loss(const ct_tensor *input, const ct_tensor *target,
                                  const ct_nll_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_nll_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_nll_loss_with(input, target, NULL);
}

ct_tensor *ct_nll_loss_with(const ct_tensor *input, const ct_tensor *target,
                            const ct_nll_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "nll_loss");
    ct_nll_loss_options room;
    const ct_nll_loss_options *o = read_options(options, &nll_loss_defaults, &room);
    bool is_valid = suits_nll_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_nll_loss(input, target, o) : NULL);
}

static inline bool suits_mse_loss(const ct_tensor *input, const ct_tensor *target,
                                  const ct_mse_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum") &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0));
}

ct_tensor *(ct_mse_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_mse_loss_with(input, target, NULL);
}

ct_tensor *ct_mse_loss_with(const ct_tensor *input, const ct_tensor *target,
                            const ct_mse_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "mse_loss");
    ct_mse_loss_options room;
    const ct_mse_loss_options *o = read_options(options, &mse_loss_defaults, &room);
    bool is_valid = suits_mse_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_mse_loss(input, target, o) : NULL);
}

static inline bool suits_l1_loss(const ct_tensor *input, const ct_tensor *target,
                                 const ct_l1_loss_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && check_tensor(target, "target", FORM_COMPLEX) &&
           check_choice(o->reduction, "reduction", "none mean sum") &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", FORM_COMPLEX));
}

ct_tensor *(ct_l1_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_l1_loss_with(input, target, NULL);
}

ct_tensor *ct_l1_loss_with(const ct_tensor *input, const ct_tensor *target,
                           const ct_l1_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "l1_loss");
    ct_l1_loss_options room;
    const ct_l1_loss_options *o = read_options(options, &l1_loss_defaults, &room);
    bool is_valid = suits_l1_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_l1_loss(input, target, o) : NULL);
}

static inline bool suits_smooth_l1_loss(const ct_tensor *input, const ct_tensor *target,
                                        const ct_smooth_l1_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_smooth_l1_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_smooth_l1_loss_with(input, target, NULL);
}

ct_tensor *ct_smooth_l1_loss_with(const ct_tensor *input, const ct_tensor *target,
                                  const ct_smooth_l1_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "smooth_l1_loss");
    ct_smooth_l1_loss_options room;
    const ct_smooth_l1_loss_options *o = read_options(options, &smooth_l1_loss_defaults, &room);
    bool is_valid = suits_smooth_l1_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_smooth_l1_loss(input, target, o) : NULL);
}

static inline bool suits_huber_loss(const ct_tensor *input, const ct_tensor *target,
                                    const ct_huber_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum") &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0));
}

ct_tensor *(ct_huber_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_huber_loss_with(input, target, NULL);
}

ct_tensor *ct_huber_loss_with(const ct_tensor *input, const ct_tensor *target,
                              const ct_huber_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "huber_loss");
    ct_huber_loss_options room;
    const ct_huber_loss_options *o = read_options(options, &huber_loss_defaults, &room);
    bool is_valid = suits_huber_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_huber_loss(input, target, o) : NULL);
}

static inline bool suits_kl_div(const ct_tensor *input, const ct_tensor *target, const ct_kl_div_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean batchmean sum");
}

ct_tensor *(ct_kl_div)(const ct_tensor *input, const ct_tensor *target) {
    return ct_kl_div_with(input, target, NULL);
}

ct_tensor *ct_kl_div_with(const ct_tensor *input, const ct_tensor *target, const ct_kl_div_options *options) {
    ct_scope scope;
    op_begin(&scope, "kl_div");
    ct_kl_div_options room;
    const ct_kl_div_options *o = read_options(options, &kl_div_defaults, &room);
    bool is_valid = suits_kl_div(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_kl_div(input, target, o) : NULL);
}

static inline bool suits_binary_cross_entropy(const ct_tensor *input, const ct_tensor *target,
                                              const ct_binary_cross_entropy_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_binary_cross_entropy)(const ct_tensor *input, const ct_tensor *target) {
    return ct_binary_cross_entropy_with(input, target, NULL);
}

ct_tensor *ct_binary_cross_entropy_with(const ct_tensor *input, const ct_tensor *target,
                                        const ct_binary_cross_entropy_options *options) {
    ct_scope scope;
    op_begin(&scope, "binary_cross_entropy");
    ct_binary_cross_entropy_options room;
    const ct_binary_cross_entropy_options *o = read_options(options, &binary_cross_entropy_defaults, &room);
    bool is_valid = suits_binary_cross_entropy(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_binary_cross_entropy(input, target, o) : NULL);
}

static inline bool
suits_binary_cross_entropy_with_logits(const ct_tensor *input, const ct_tensor *target,
                                       const ct_binary_cross_entropy_with_logits_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           check_choice(o->reduction, "reduction", "none mean sum") &&
           (o->pos_weight == CT_NONE || check_tensor(o->pos_weight, "pos_weight", 0));
}

ct_tensor *(ct_binary_cross_entropy_with_logits)(const ct_tensor *input, const ct_tensor *target) {
    return ct_binary_cross_entropy_with_logits_with(input, target, NULL);
}

ct_tensor *
ct_binary_cross_entropy_with_logits_with(const ct_tensor *input, const ct_tensor *target,
                                         const ct_binary_cross_entropy_with_logits_options *options) {
    ct_scope scope;
    op_begin(&scope, "binary_cross_entropy_with_logits");
    ct_binary_cross_entropy_with_logits_options room;
    const ct_binary_cross_entropy_with_logits_options *o =
        read_options(options, &binary_cross_entropy_with_logits_defaults, &room);
    bool is_valid = suits_binary_cross_entropy_with_logits(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast) && autocast_tensor(&room.pos_weight, cast);
    }
    return op_end(&scope, is_valid ? op_binary_cross_entropy_with_logits(input, target, o) : NULL);
}

static inline bool suits_soft_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                          const ct_soft_margin_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_soft_margin_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_soft_margin_loss_with(input, target, NULL);
}

ct_tensor *ct_soft_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                    const ct_soft_margin_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "soft_margin_loss");
    ct_soft_margin_loss_options room;
    const ct_soft_margin_loss_options *o = read_options(options, &soft_margin_loss_defaults, &room);
    bool is_valid = suits_soft_margin_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_soft_margin_loss(input, target, o) : NULL);
}

static inline bool suits_margin_ranking_loss(const ct_tensor *input1, const ct_tensor *input2,
                                             const ct_tensor *target,
                                             const ct_margin_ranking_loss_options *o) {
    return o && check_tensor(input1, "input1", 0) && check_tensor(input2, "input2", 0) &&
           check_tensor(target, "target", 0) && check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_margin_ranking_loss)(const ct_tensor *input1, const ct_tensor *input2,
                                    const ct_tensor *target) {
    return ct_margin_ranking_loss_with(input1, input2, target, NULL);
}

ct_tensor *ct_margin_ranking_loss_with(const ct_tensor *input1, const ct_tensor *input2,
                                       const ct_tensor *target,
                                       const ct_margin_ranking_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "margin_ranking_loss");
    ct_margin_ranking_loss_options room;
    const ct_margin_ranking_loss_options *o = read_options(options, &margin_ranking_loss_defaults, &room);
    bool is_valid = suits_margin_ranking_loss(input1, input2, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input1, cast) && autocast_tensor(&input2, cast) &&
                   autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_margin_ranking_loss(input1, input2, target, o) : NULL);
}

static inline bool suits_hinge_embedding_loss(const ct_tensor *input, const ct_tensor *target,
                                              const ct_hinge_embedding_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_hinge_embedding_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_hinge_embedding_loss_with(input, target, NULL);
}

ct_tensor *ct_hinge_embedding_loss_with(const ct_tensor *input, const ct_tensor *target,
                                        const ct_hinge_embedding_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "hinge_embedding_loss");
    ct_hinge_embedding_loss_options room;
    const ct_hinge_embedding_loss_options *o = read_options(options, &hinge_embedding_loss_defaults, &room);
    bool is_valid = suits_hinge_embedding_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_hinge_embedding_loss(input, target, o) : NULL);
}

static inline bool suits_cosine_embedding_loss(const ct_tensor *input1, const ct_tensor *input2,
                                               const ct_tensor *target,
                                               const ct_cosine_embedding_loss_options *o) {
    return o && check_tensor(input1, "input1", 0) && check_tensor(input2, "input2", 0) &&
           check_tensor(target, "target", 0) && check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_cosine_embedding_loss)(const ct_tensor *input1, const ct_tensor *input2,
                                      const ct_tensor *target) {
    return ct_cosine_embedding_loss_with(input1, input2, target, NULL);
}

ct_tensor *ct_cosine_embedding_loss_with(const ct_tensor *input1, const ct_tensor *input2,
                                         const ct_tensor *target,
                                         const ct_cosine_embedding_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "cosine_embedding_loss");
    ct_cosine_embedding_loss_options room;
    const ct_cosine_embedding_loss_options *o = read_options(options, &cosine_embedding_loss_defaults, &room);
    bool is_valid = suits_cosine_embedding_loss(input1, input2, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input1, cast) && autocast_tensor(&input2, cast) &&
                   autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_cosine_embedding_loss(input1, input2, target, o) : NULL);
}

static inline bool suits_multi_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                           const ct_multi_margin_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_multi_margin_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_multi_margin_loss_with(input, target, NULL);
}

ct_tensor *ct_multi_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                     const ct_multi_margin_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "multi_margin_loss");
    ct_multi_margin_loss_options room;
    const ct_multi_margin_loss_options *o = read_options(options, &multi_margin_loss_defaults, &room);
    bool is_valid = suits_multi_margin_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_multi_margin_loss(input, target, o) : NULL);
}

static inline bool suits_multilabel_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                                const ct_multilabel_margin_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_multilabel_margin_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_multilabel_margin_loss_with(input, target, NULL);
}

ct_tensor *ct_multilabel_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                          const ct_multilabel_margin_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "multilabel_margin_loss");
    ct_multilabel_margin_loss_options room;
    const ct_multilabel_margin_loss_options *o =
        read_options(options, &multilabel_margin_loss_defaults, &room);
    bool is_valid = suits_multilabel_margin_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_multilabel_margin_loss(input, target, o) : NULL);
}

static inline bool suits_multilabel_soft_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                                     const ct_multilabel_soft_margin_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           (o->weight == CT_NONE || check_tensor(o->weight, "weight", 0)) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_multilabel_soft_margin_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_multilabel_soft_margin_loss_with(input, target, NULL);
}

ct_tensor *ct_multilabel_soft_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                               const ct_multilabel_soft_margin_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "multilabel_soft_margin_loss");
    ct_multilabel_soft_margin_loss_options room;
    const ct_multilabel_soft_margin_loss_options *o =
        read_options(options, &multilabel_soft_margin_loss_defaults, &room);
    bool is_valid = suits_multilabel_soft_margin_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast) &&
                   autocast_tensor(&room.weight, cast);
    }
    return op_end(&scope, is_valid ? op_multilabel_soft_margin_loss(input, target, o) : NULL);
}

static inline bool suits_triplet_margin_loss(const ct_tensor *anchor, const ct_tensor *positive,
                                             const ct_tensor *negative,
                                             const ct_triplet_margin_loss_options *o) {
    return o && check_tensor(anchor, "anchor", 0) && check_tensor(positive, "positive", 0) &&
           check_tensor(negative, "negative", 0) && check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_triplet_margin_loss)(const ct_tensor *anchor, const ct_tensor *positive,
                                    const ct_tensor *negative) {
    return ct_triplet_margin_loss_with(anchor, positive, negative, NULL);
}

ct_tensor *ct_triplet_margin_loss_with(const ct_tensor *anchor, const ct_tensor *positive,
                                       const ct_tensor *negative,
                                       const ct_triplet_margin_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "triplet_margin_loss");
    ct_triplet_margin_loss_options room;
    const ct_triplet_margin_loss_options *o = read_options(options, &triplet_margin_loss_defaults, &room);
    bool is_valid = suits_triplet_margin_loss(anchor, positive, negative, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&anchor, cast) && autocast_tensor(&positive, cast) &&
                   autocast_tensor(&negative, cast);
    }
    return op_end(&scope, is_valid ? op_triplet_margin_loss(anchor, positive, negative, o) : NULL);
}

static inline bool suits_poisson_nll_loss(const ct_tensor *input, const ct_tensor *target,
                                          const ct_poisson_nll_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_poisson_nll_loss)(const ct_tensor *input, const ct_tensor *target) {
    return ct_poisson_nll_loss_with(input, target, NULL);
}

ct_tensor *ct_poisson_nll_loss_with(const ct_tensor *input, const ct_tensor *target,
                                    const ct_poisson_nll_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "poisson_nll_loss");
    ct_poisson_nll_loss_options room;
    const ct_poisson_nll_loss_options *o = read_options(options, &poisson_nll_loss_defaults, &room);
    bool is_valid = suits_poisson_nll_loss(input, target, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_poisson_nll_loss(input, target, o) : NULL);
}

static inline bool suits_gaussian_nll_loss(const ct_tensor *input, const ct_tensor *target,
                                           const ct_tensor *var, const ct_gaussian_nll_loss_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensor(target, "target", 0) &&
           check_tensor(var, "var", 0) && check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_gaussian_nll_loss)(const ct_tensor *input, const ct_tensor *target, const ct_tensor *var) {
    return ct_gaussian_nll_loss_with(input, target, var, NULL);
}

ct_tensor *ct_gaussian_nll_loss_with(const ct_tensor *input, const ct_tensor *target, const ct_tensor *var,
                                     const ct_gaussian_nll_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "gaussian_nll_loss");
    ct_gaussian_nll_loss_options room;
    const ct_gaussian_nll_loss_options *o = read_options(options, &gaussian_nll_loss_defaults, &room);
    bool is_valid = suits_gaussian_nll_loss(input, target, var, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&input, cast) && autocast_tensor(&target, cast);
    }
    return op_end(&scope, is_valid ? op_gaussian_nll_loss(input, target, var, o) : NULL);
}

static inline bool suits_ctc_loss(const ct_tensor *log_probs, const ct_tensor *targets, ct_ints input_lengths,
                                  ct_ints target_lengths, const ct_ctc_loss_options *o) {
    return o && check_tensor(log_probs, "log_probs", 0) && check_tensor(targets, "targets", 0) &&
           check_ints(input_lengths, "input_lengths") && check_ints(target_lengths, "target_lengths") &&
           check_choice(o->reduction, "reduction", "none mean sum");
}

ct_tensor *(ct_ctc_loss)(const ct_tensor *log_probs, const ct_tensor *targets, ct_ints input_lengths,
                         ct_ints target_lengths) {
    return ct_ctc_loss_with(log_probs, targets, input_lengths, target_lengths, NULL);
}

ct_tensor *ct_ctc_loss_with(const ct_tensor *log_probs, const ct_tensor *targets, ct_ints input_lengths,
                            ct_ints target_lengths, const ct_ctc_loss_options *options) {
    ct_scope scope;
    op_begin(&scope, "ctc_loss");
    ct_ctc_loss_options room;
    const ct_ctc_loss_options *o = read_options(options, &ctc_loss_defaults, &room);
    bool is_valid = suits_ctc_loss(log_probs, targets, input_lengths, target_lengths, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&log_probs, cast) && autocast_tensor(&targets, cast);
    }
    return op_end(&scope,
                  is_valid ? op_ctc_loss(log_probs, targets, input_lengths, target_lengths, o) : NULL);
}

static inline bool suits_parameter(const ct_tensor *data, const ct_parameter_options *o) {
    return o && check_tensor(data, "data", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED);
}

ct_tensor *(ct_parameter)(const ct_tensor *data) { return ct_parameter_with(data, NULL); }

ct_tensor *ct_parameter_with(const ct_tensor *data, const ct_parameter_options *options) {
    ct_scope scope;
    op_begin(&scope, "parameter");
    ct_parameter_options room;
    const ct_parameter_options *o = read_options(options, &parameter_defaults, &room);
    bool is_valid = suits_parameter(data, o);
    return op_end(&scope, is_valid ? op_parameter(data, o) : NULL);
}

static inline bool suits_is_parameter(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED);
}

bool ct_is_parameter(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "is_parameter");
    bool is_valid = suits_is_parameter(input);
    bool result = is_valid ? op_is_parameter(input) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_set_data_(const ct_tensor *input, const ct_tensor *data) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED) &&
           check_tensor(data, "data", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED);
}

ct_status ct_set_data_(ct_tensor *input, const ct_tensor *data) {
    ct_scope scope;
    op_begin(&scope, "set_data_");
    bool is_valid = suits_set_data_(input, data);
    if (is_valid) op_set_data_(input, data);
    return op_end_status(&scope);
}

static inline bool suits_requires_grad_(const ct_tensor *input, const ct_requires_grad_inplace_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

ct_status(ct_requires_grad_)(ct_tensor *input) { return ct_requires_grad_with_(input, NULL); }

ct_status ct_requires_grad_with_(ct_tensor *input, const ct_requires_grad_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "requires_grad_");
    ct_requires_grad_inplace_options room;
    const ct_requires_grad_inplace_options *o = read_options(options, &requires_grad_inplace_defaults, &room);
    bool is_valid = suits_requires_grad_(input, o);
    if (is_valid)
        (is_sparse(input) ? sparse_requires_grad(input, o->requires_grad) : op_requires_grad_(input, o));
    return op_end_status(&scope);
}

static inline bool suits_detach(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

ct_tensor *ct_detach(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "detach");
    bool is_valid = suits_detach(input);
    return op_end(&scope, is_valid ? (is_quantized(input) ? new_detached(input)
                                      : is_sparse(input)  ? with_values(input, ct_detach(values_of(input)))
                                                          : op_detach(input))
                                   : NULL);
}

static inline bool suits_backward(const ct_tensor *input, const ct_backward_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->gradient == CT_NONE || check_tensor(o->gradient, "gradient", FORM_COMPLEX | FORM_FLOAT8)) &&
           (o->inputs == CT_NONE || check_tensors(o->inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8));
}

ct_status(ct_backward)(const ct_tensor *input) { return ct_backward_with(input, NULL); }

ct_status ct_backward_with(const ct_tensor *input, const ct_backward_options *options) {
    ct_scope scope;
    op_begin(&scope, "backward");
    ct_backward_options room;
    const ct_backward_options *o = read_options(options, &backward_defaults, &room);
    bool is_valid = suits_backward(input, o);
    if (is_valid) op_backward(input, o);
    return op_end_status(&scope);
}

static inline bool suits_autograd_backward(const ct_list *tensors, const ct_autograd_backward_options *o) {
    return o && check_tensors(tensors, "tensors", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->grad_tensors == CT_NONE || expect_gradients(o->grad_tensors, "grad_tensors")) &&
           (o->inputs == CT_NONE || check_tensors(o->inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8));
}

ct_status(ct_autograd_backward)(const ct_list *tensors) { return ct_autograd_backward_with(tensors, NULL); }

ct_status ct_autograd_backward_with(const ct_list *tensors, const ct_autograd_backward_options *options) {
    ct_scope scope;
    op_begin(&scope, "autograd_backward");
    ct_autograd_backward_options room;
    const ct_autograd_backward_options *o = read_options(options, &autograd_backward_defaults, &room);
    bool is_valid = suits_autograd_backward(tensors, o);
    if (is_valid) op_autograd_backward(tensors, o);
    return op_end_status(&scope);
}

static inline bool suits_autograd_grad(const ct_list *outputs, const ct_list *inputs,
                                       const ct_autograd_grad_options *o) {
    return o && check_tensors(outputs, "outputs", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->grad_outputs == CT_NONE || expect_gradients(o->grad_outputs, "grad_outputs"));
}

ct_list *(ct_autograd_grad)(const ct_list *outputs, const ct_list *inputs) {
    return ct_autograd_grad_with(outputs, inputs, NULL);
}

ct_list *ct_autograd_grad_with(const ct_list *outputs, const ct_list *inputs,
                               const ct_autograd_grad_options *options) {
    ct_scope scope;
    op_begin(&scope, "autograd_grad");
    ct_autograd_grad_options room;
    const ct_autograd_grad_options *o = read_options(options, &autograd_grad_defaults, &room);
    bool is_valid = suits_autograd_grad(outputs, inputs, o);
    return op_end(&scope, is_valid ? op_autograd_grad(outputs, inputs, o) : NULL);
}

static inline bool suits_retain_grad(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_retain_grad(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "retain_grad");
    bool is_valid = suits_retain_grad(input);
    if (is_valid) op_retain_grad(input);
    return op_end_status(&scope);
}

static inline bool suits_detach_(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_detach_(ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "detach_");
    bool is_valid = suits_detach_(input);
    if (is_valid) op_detach_(input);
    return op_end_status(&scope);
}

static inline bool suits_register_hook(const ct_tensor *input, const ct_function *hook) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8) &&
           expect_handle(NULL, hook, KIND_FUNCTION, "hook");
}

ct_hook *ct_register_hook(const ct_tensor *input, const ct_function *hook) {
    ct_scope scope;
    op_begin(&scope, "register_hook");
    bool is_valid = suits_register_hook(input, hook);
    return op_end(&scope, is_valid ? op_register_hook(input, hook) : NULL);
}

static inline bool suits_remove_hook(ct_hook *hook) { return expect_handle(NULL, hook, KIND_HOOK, "hook"); }

ct_status ct_remove_hook(ct_hook *hook) {
    ct_scope scope;
    op_begin(&scope, "remove_hook");
    bool is_valid = suits_remove_hook(hook);
    if (is_valid) op_remove_hook(hook);
    return op_end_status(&scope);
}

static inline bool suits_autograd_record(const ct_list *outputs, const ct_list *inputs,
                                         const ct_function *backward, const ct_autograd_record_options *o) {
    return o && check_tensors(outputs, "outputs", FORM_COMPLEX | FORM_FLOAT8) &&
           expect_gradients(inputs, "inputs") && expect_handle(NULL, backward, KIND_FUNCTION, "backward") &&
           (o->saved == CT_NONE || expect_gradients(o->saved, "saved")) && check_string(o->name, "name");
}

ct_list *(ct_autograd_record)(const ct_list *outputs, const ct_list *inputs, const ct_function *backward) {
    return ct_autograd_record_with(outputs, inputs, backward, NULL);
}

ct_list *ct_autograd_record_with(const ct_list *outputs, const ct_list *inputs, const ct_function *backward,
                                 const ct_autograd_record_options *options) {
    ct_scope scope;
    op_begin(&scope, "autograd_record");
    ct_autograd_record_options room;
    const ct_autograd_record_options *o = read_options(options, &autograd_record_defaults, &room);
    bool is_valid = suits_autograd_record(outputs, inputs, backward, o);
    return op_end(&scope, is_valid ? op_autograd_record(outputs, inputs, backward, o) : NULL);
}

static inline bool suits_checkpoint(const ct_function *function, const ct_list *inputs) {
    return expect_handle(NULL, function, KIND_FUNCTION, "function") && expect_gradients(inputs, "inputs");
}

ct_list *ct_checkpoint(const ct_function *function, const ct_list *inputs) {
    ct_scope scope;
    op_begin(&scope, "checkpoint");
    bool is_valid = suits_checkpoint(function, inputs);
    return op_end(&scope, is_valid ? op_checkpoint(function, inputs) : NULL);
}

static inline bool suits_vjp(const ct_function *func, const ct_list *inputs, const ct_vjp_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->v == CT_NONE || check_tensors(o->v, "v", FORM_COMPLEX | FORM_FLOAT8));
}

ct_outputs_products(ct_vjp)(const ct_function *func, const ct_list *inputs) {
    return ct_vjp_with(func, inputs, NULL);
}

ct_outputs_products ct_vjp_with(const ct_function *func, const ct_list *inputs,
                                const ct_vjp_options *options) {
    ct_scope scope;
    op_begin(&scope, "vjp");
    ct_vjp_options room;
    const ct_vjp_options *o = read_options(options, &vjp_defaults, &room);
    bool is_valid = suits_vjp(func, inputs, o);
    ct_outputs_products results = is_valid ? op_vjp(func, inputs, o) : (ct_outputs_products){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_jvp(const ct_function *func, const ct_list *inputs, const ct_jvp_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->v == CT_NONE || check_tensors(o->v, "v", FORM_COMPLEX | FORM_FLOAT8));
}

ct_outputs_products(ct_jvp)(const ct_function *func, const ct_list *inputs) {
    return ct_jvp_with(func, inputs, NULL);
}

ct_outputs_products ct_jvp_with(const ct_function *func, const ct_list *inputs,
                                const ct_jvp_options *options) {
    ct_scope scope;
    op_begin(&scope, "jvp");
    ct_jvp_options room;
    const ct_jvp_options *o = read_options(options, &jvp_defaults, &room);
    bool is_valid = suits_jvp(func, inputs, o);
    ct_outputs_products results = is_valid ? op_jvp(func, inputs, o) : (ct_outputs_products){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_hvp(const ct_function *func, const ct_list *inputs, const ct_hvp_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->v == CT_NONE || check_tensors(o->v, "v", FORM_COMPLEX | FORM_FLOAT8));
}

ct_outputs_products(ct_hvp)(const ct_function *func, const ct_list *inputs) {
    return ct_hvp_with(func, inputs, NULL);
}

ct_outputs_products ct_hvp_with(const ct_function *func, const ct_list *inputs,
                                const ct_hvp_options *options) {
    ct_scope scope;
    op_begin(&scope, "hvp");
    ct_hvp_options room;
    const ct_hvp_options *o = read_options(options, &hvp_defaults, &room);
    bool is_valid = suits_hvp(func, inputs, o);
    ct_outputs_products results = is_valid ? op_hvp(func, inputs, o) : (ct_outputs_products){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_jacobian(const ct_function *func, const ct_list *inputs,
                                  const ct_jacobian_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *(ct_jacobian)(const ct_function *func, const ct_list *inputs) {
    return ct_jacobian_with(func, inputs, NULL);
}

ct_list *ct_jacobian_with(const ct_function *func, const ct_list *inputs,
                          const ct_jacobian_options *options) {
    ct_scope scope;
    op_begin(&scope, "jacobian");
    ct_jacobian_options room;
    const ct_jacobian_options *o = read_options(options, &jacobian_defaults, &room);
    bool is_valid = suits_jacobian(func, inputs, o);
    return op_end(&scope, is_valid ? op_jacobian(func, inputs, o) : NULL);
}

static inline bool suits_hessian(const ct_function *func, const ct_list *inputs,
                                 const ct_hessian_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8);
}

ct_list *(ct_hessian)(const ct_function *func, const ct_list *inputs) {
    return ct_hessian_with(func, inputs, NULL);
}

ct_list *ct_hessian_with(const ct_function *func, const ct_list *inputs, const ct_hessian_options *options) {
    ct_scope scope;
    op_begin(&scope, "hessian");
    ct_hessian_options room;
    const ct_hessian_options *o = read_options(options, &hessian_defaults, &room);
    bool is_valid = suits_hessian(func, inputs, o);
    return op_end(&scope, is_valid ? op_hessian(func, inputs, o) : NULL);
}

static inline bool suits_gradcheck(const ct_function *func, const ct_list *inputs,
                                   const ct_gradcheck_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status(ct_gradcheck)(const ct_function *func, const ct_list *inputs) {
    return ct_gradcheck_with(func, inputs, NULL);
}

ct_status ct_gradcheck_with(const ct_function *func, const ct_list *inputs,
                            const ct_gradcheck_options *options) {
    ct_scope scope;
    op_begin(&scope, "gradcheck");
    ct_gradcheck_options room;
    const ct_gradcheck_options *o = read_options(options, &gradcheck_defaults, &room);
    bool is_valid = suits_gradcheck(func, inputs, o);
    if (is_valid) op_gradcheck(func, inputs, o);
    return op_end_status(&scope);
}

static inline bool suits_gradgradcheck(const ct_function *func, const ct_list *inputs,
                                       const ct_gradgradcheck_options *o) {
    return o && expect_handle(NULL, func, KIND_FUNCTION, "func") &&
           check_tensors(inputs, "inputs", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status(ct_gradgradcheck)(const ct_function *func, const ct_list *inputs) {
    return ct_gradgradcheck_with(func, inputs, NULL);
}

ct_status ct_gradgradcheck_with(const ct_function *func, const ct_list *inputs,
                                const ct_gradgradcheck_options *options) {
    ct_scope scope;
    op_begin(&scope, "gradgradcheck");
    ct_gradgradcheck_options room;
    const ct_gradgradcheck_options *o = read_options(options, &gradgradcheck_defaults, &room);
    bool is_valid = suits_gradgradcheck(func, inputs, o);
    if (is_valid) op_gradgradcheck(func, inputs, o);
    return op_end_status(&scope);
}

static inline bool suits_complex(const ct_tensor *real, const ct_tensor *imag) {
    return check_tensor(real, "real", 0) && check_tensor(imag, "imag", 0);
}

ct_tensor *ct_complex(const ct_tensor *real, const ct_tensor *imag) {
    ct_scope scope;
    op_begin(&scope, "complex");
    bool is_valid = suits_complex(real, imag);
    return op_end(&scope, is_valid ? op_complex(real, imag) : NULL);
}

ct_status ct_complex_out(ct_tensor *out, const ct_tensor *real, const ct_tensor *imag) {
    ct_scope scope;
    op_begin(&scope, "complex");
    bool is_valid = suits_complex(real, imag);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_complex(real, imag);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_polar(const ct_tensor *abs, const ct_tensor *angle) {
    return check_tensor(abs, "abs", 0) && check_tensor(angle, "angle", 0);
}

ct_tensor *ct_polar(const ct_tensor *abs, const ct_tensor *angle) {
    ct_scope scope;
    op_begin(&scope, "polar");
    bool is_valid = suits_polar(abs, angle);
    return op_end(&scope, is_valid ? op_polar(abs, angle) : NULL);
}

ct_status ct_polar_out(ct_tensor *out, const ct_tensor *abs, const ct_tensor *angle) {
    ct_scope scope;
    op_begin(&scope, "polar");
    bool is_valid = suits_polar(abs, angle);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_polar(abs, angle);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_real(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_real(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "real");
    bool is_valid = suits_real(input);
    return op_end(&scope, is_valid ? op_real(input) : NULL);
}

static inline bool suits_imag(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_imag(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "imag");
    bool is_valid = suits_imag(input);
    return op_end(&scope, is_valid ? op_imag(input) : NULL);
}

static inline bool suits_conj(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_conj(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "conj");
    bool is_valid = suits_conj(input);
    return op_end(&scope, is_valid ? (is_sparse(input) ? on_values(ct_conj, input) : op_conj(input)) : NULL);
}

static inline bool suits_angle(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_angle(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "angle");
    bool is_valid = suits_angle(input);
    return op_end(&scope, is_valid ? (holds_complex(input) ? ct_atan2(ct_imag(input), ct_real(input))
                                                           : pointwise(&angle_formula, TENSORS(input)))
                                   : NULL);
}

ct_status ct_angle_out(ct_tensor *out, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "angle");
    bool is_valid = suits_angle(input);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = (holds_complex(input) ? ct_atan2(ct_imag(input), ct_real(input))
                                                        : pointwise(&angle_formula, TENSORS(input)));
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_sgn(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_sgn(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "sgn");
    bool is_valid = suits_sgn(input);
    return op_end(&scope, is_valid ? op_sgn(input) : NULL);
}

static inline bool suits_view_as_real(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX);
}

ct_tensor *ct_view_as_real(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "view_as_real");
    bool is_valid = suits_view_as_real(input);
    return op_end(&scope, is_valid ? op_view_as_real(input) : NULL);
}

static inline bool suits_view_as_complex(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_view_as_complex(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "view_as_complex");
    bool is_valid = suits_view_as_complex(input);
    return op_end(&scope, is_valid ? op_view_as_complex(input) : NULL);
}

static inline bool suits_fft_fft(const ct_tensor *input, const ct_fft_fft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_fft)(const ct_tensor *input) { return ct_fft_fft_with(input, NULL); }

ct_tensor *ct_fft_fft_with(const ct_tensor *input, const ct_fft_fft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fft");
    ct_fft_fft_options room;
    const ct_fft_fft_options *o = read_options(options, &fft_fft_defaults, &room);
    bool is_valid = suits_fft_fft(input, o);
    return op_end(&scope, is_valid ? op_fft_fft(input, o) : NULL);
}

ct_status(ct_fft_fft_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_fft_out_with(out, input, NULL);
}

ct_status ct_fft_fft_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_fft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fft");
    ct_fft_fft_options room;
    const ct_fft_fft_options *o = read_options(options, &fft_fft_defaults, &room);
    bool is_valid = suits_fft_fft(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_fft(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_ifft(const ct_tensor *input, const ct_fft_ifft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_ifft)(const ct_tensor *input) { return ct_fft_ifft_with(input, NULL); }

ct_tensor *ct_fft_ifft_with(const ct_tensor *input, const ct_fft_ifft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifft");
    ct_fft_ifft_options room;
    const ct_fft_ifft_options *o = read_options(options, &fft_ifft_defaults, &room);
    bool is_valid = suits_fft_ifft(input, o);
    return op_end(&scope, is_valid ? op_fft_ifft(input, o) : NULL);
}

ct_status(ct_fft_ifft_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_ifft_out_with(out, input, NULL);
}

ct_status ct_fft_ifft_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_ifft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifft");
    ct_fft_ifft_options room;
    const ct_fft_ifft_options *o = read_options(options, &fft_ifft_defaults, &room);
    bool is_valid = suits_fft_ifft(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_ifft(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_rfft(const ct_tensor *input, const ct_fft_rfft_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_rfft)(const ct_tensor *input) { return ct_fft_rfft_with(input, NULL); }

ct_tensor *ct_fft_rfft_with(const ct_tensor *input, const ct_fft_rfft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfft");
    ct_fft_rfft_options room;
    const ct_fft_rfft_options *o = read_options(options, &fft_rfft_defaults, &room);
    bool is_valid = suits_fft_rfft(input, o);
    return op_end(&scope, is_valid ? op_fft_rfft(input, o) : NULL);
}

ct_status(ct_fft_rfft_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_rfft_out_with(out, input, NULL);
}

ct_status ct_fft_rfft_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_rfft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfft");
    ct_fft_rfft_options room;
    const ct_fft_rfft_options *o = read_options(options, &fft_rfft_defaults, &room);
    bool is_valid = suits_fft_rfft(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_rfft(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_irfft(const ct_tensor *input, const ct_fft_irfft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_irfft)(const ct_tensor *input) { return ct_fft_irfft_with(input, NULL); }

ct_tensor *ct_fft_irfft_with(const ct_tensor *input, const ct_fft_irfft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_irfft");
    ct_fft_irfft_options room;
    const ct_fft_irfft_options *o = read_options(options, &fft_irfft_defaults, &room);
    bool is_valid = suits_fft_irfft(input, o);
    return op_end(&scope, is_valid ? op_fft_irfft(input, o) : NULL);
}

ct_status(ct_fft_irfft_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_irfft_out_with(out, input, NULL);
}

ct_status ct_fft_irfft_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_irfft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_irfft");
    ct_fft_irfft_options room;
    const ct_fft_irfft_options *o = read_options(options, &fft_irfft_defaults, &room);
    bool is_valid = suits_fft_irfft(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_irfft(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_fft2(const ct_tensor *input, const ct_fft_fft2_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           check_ints(o->dim, "dim") &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_fft2)(const ct_tensor *input) { return ct_fft_fft2_with(input, NULL); }

ct_tensor *ct_fft_fft2_with(const ct_tensor *input, const ct_fft_fft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fft2");
    ct_fft_fft2_options room;
    const ct_fft_fft2_options *o = read_options(options, &fft_fft2_defaults, &room);
    bool is_valid = suits_fft_fft2(input, o);
    return op_end(&scope, is_valid ? op_fft_fft2(input, o) : NULL);
}

ct_status(ct_fft_fft2_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_fft2_out_with(out, input, NULL);
}

ct_status ct_fft_fft2_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_fft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fft2");
    ct_fft_fft2_options room;
    const ct_fft_fft2_options *o = read_options(options, &fft_fft2_defaults, &room);
    bool is_valid = suits_fft_fft2(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_fft2(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_ifft2(const ct_tensor *input, const ct_fft_ifft2_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           check_ints(o->dim, "dim") &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_ifft2)(const ct_tensor *input) { return ct_fft_ifft2_with(input, NULL); }

ct_tensor *ct_fft_ifft2_with(const ct_tensor *input, const ct_fft_ifft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifft2");
    ct_fft_ifft2_options room;
    const ct_fft_ifft2_options *o = read_options(options, &fft_ifft2_defaults, &room);
    bool is_valid = suits_fft_ifft2(input, o);
    return op_end(&scope, is_valid ? op_fft_ifft2(input, o) : NULL);
}

ct_status(ct_fft_ifft2_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_ifft2_out_with(out, input, NULL);
}

ct_status ct_fft_ifft2_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_ifft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifft2");
    ct_fft_ifft2_options room;
    const ct_fft_ifft2_options *o = read_options(options, &fft_ifft2_defaults, &room);
    bool is_valid = suits_fft_ifft2(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_ifft2(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_rfft2(const ct_tensor *input, const ct_fft_rfft2_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           check_ints(o->dim, "dim") &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_rfft2)(const ct_tensor *input) { return ct_fft_rfft2_with(input, NULL); }

ct_tensor *ct_fft_rfft2_with(const ct_tensor *input, const ct_fft_rfft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfft2");
    ct_fft_rfft2_options room;
    const ct_fft_rfft2_options *o = read_options(options, &fft_rfft2_defaults, &room);
    bool is_valid = suits_fft_rfft2(input, o);
    return op_end(&scope, is_valid ? op_fft_rfft2(input, o) : NULL);
}

ct_status(ct_fft_rfft2_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_rfft2_out_with(out, input, NULL);
}

ct_status ct_fft_rfft2_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_rfft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfft2");
    ct_fft_rfft2_options room;
    const ct_fft_rfft2_options *o = read_options(options, &fft_rfft2_defaults, &room);
    bool is_valid = suits_fft_rfft2(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_rfft2(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_irfft2(const ct_tensor *input, const ct_fft_irfft2_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           check_ints(o->dim, "dim") &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_irfft2)(const ct_tensor *input) { return ct_fft_irfft2_with(input, NULL); }

ct_tensor *ct_fft_irfft2_with(const ct_tensor *input, const ct_fft_irfft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_irfft2");
    ct_fft_irfft2_options room;
    const ct_fft_irfft2_options *o = read_options(options, &fft_irfft2_defaults, &room);
    bool is_valid = suits_fft_irfft2(input, o);
    return op_end(&scope, is_valid ? op_fft_irfft2(input, o) : NULL);
}

ct_status(ct_fft_irfft2_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_irfft2_out_with(out, input, NULL);
}

ct_status ct_fft_irfft2_out_with(ct_tensor *out, const ct_tensor *input,
                                 const ct_fft_irfft2_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_irfft2");
    ct_fft_irfft2_options room;
    const ct_fft_irfft2_options *o = read_options(options, &fft_irfft2_defaults, &room);
    bool is_valid = suits_fft_irfft2(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_irfft2(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_fftn(const ct_tensor *input, const ct_fft_fftn_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_fftn)(const ct_tensor *input) { return ct_fft_fftn_with(input, NULL); }

ct_tensor *ct_fft_fftn_with(const ct_tensor *input, const ct_fft_fftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fftn");
    ct_fft_fftn_options room;
    const ct_fft_fftn_options *o = read_options(options, &fft_fftn_defaults, &room);
    bool is_valid = suits_fft_fftn(input, o);
    return op_end(&scope, is_valid ? op_fft_fftn(input, o) : NULL);
}

ct_status(ct_fft_fftn_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_fftn_out_with(out, input, NULL);
}

ct_status ct_fft_fftn_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_fftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fftn");
    ct_fft_fftn_options room;
    const ct_fft_fftn_options *o = read_options(options, &fft_fftn_defaults, &room);
    bool is_valid = suits_fft_fftn(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_fftn(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_ifftn(const ct_tensor *input, const ct_fft_ifftn_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_ifftn)(const ct_tensor *input) { return ct_fft_ifftn_with(input, NULL); }

ct_tensor *ct_fft_ifftn_with(const ct_tensor *input, const ct_fft_ifftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifftn");
    ct_fft_ifftn_options room;
    const ct_fft_ifftn_options *o = read_options(options, &fft_ifftn_defaults, &room);
    bool is_valid = suits_fft_ifftn(input, o);
    return op_end(&scope, is_valid ? op_fft_ifftn(input, o) : NULL);
}

ct_status(ct_fft_ifftn_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_ifftn_out_with(out, input, NULL);
}

ct_status ct_fft_ifftn_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_ifftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifftn");
    ct_fft_ifftn_options room;
    const ct_fft_ifftn_options *o = read_options(options, &fft_ifftn_defaults, &room);
    bool is_valid = suits_fft_ifftn(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_ifftn(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_rfftn(const ct_tensor *input, const ct_fft_rfftn_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_rfftn)(const ct_tensor *input) { return ct_fft_rfftn_with(input, NULL); }

ct_tensor *ct_fft_rfftn_with(const ct_tensor *input, const ct_fft_rfftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfftn");
    ct_fft_rfftn_options room;
    const ct_fft_rfftn_options *o = read_options(options, &fft_rfftn_defaults, &room);
    bool is_valid = suits_fft_rfftn(input, o);
    return op_end(&scope, is_valid ? op_fft_rfftn(input, o) : NULL);
}

ct_status(ct_fft_rfftn_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_rfftn_out_with(out, input, NULL);
}

ct_status ct_fft_rfftn_out_with(ct_tensor *out, const ct_tensor *input, const ct_fft_rfftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfftn");
    ct_fft_rfftn_options room;
    const ct_fft_rfftn_options *o = read_options(options, &fft_rfftn_defaults, &room);
    bool is_valid = suits_fft_rfftn(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_rfftn(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_irfftn(const ct_tensor *input, const ct_fft_irfftn_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) && (is_no_ints(o->s) || check_ints(o->s, "s")) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "backward forward ortho"));
}

ct_tensor *(ct_fft_irfftn)(const ct_tensor *input) { return ct_fft_irfftn_with(input, NULL); }

ct_tensor *ct_fft_irfftn_with(const ct_tensor *input, const ct_fft_irfftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_irfftn");
    ct_fft_irfftn_options room;
    const ct_fft_irfftn_options *o = read_options(options, &fft_irfftn_defaults, &room);
    bool is_valid = suits_fft_irfftn(input, o);
    return op_end(&scope, is_valid ? op_fft_irfftn(input, o) : NULL);
}

ct_status(ct_fft_irfftn_out)(ct_tensor *out, const ct_tensor *input) {
    return ct_fft_irfftn_out_with(out, input, NULL);
}

ct_status ct_fft_irfftn_out_with(ct_tensor *out, const ct_tensor *input,
                                 const ct_fft_irfftn_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_irfftn");
    ct_fft_irfftn_options room;
    const ct_fft_irfftn_options *o = read_options(options, &fft_irfftn_defaults, &room);
    bool is_valid = suits_fft_irfftn(input, o);
    ct_tensor *outs[] = {out};
    if (is_valid && aim_at_outs(1, outs)) {
        const ct_tensor *result = op_fft_irfftn(input, o);
        write_outs(1, outs, (const ct_tensor *[]){result});
    }
    return op_end_status(&scope);
}

static inline bool suits_fft_fftshift(const ct_tensor *input, const ct_fft_fftshift_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_fft_fftshift)(const ct_tensor *input) { return ct_fft_fftshift_with(input, NULL); }

ct_tensor *ct_fft_fftshift_with(const ct_tensor *input, const ct_fft_fftshift_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fftshift");
    ct_fft_fftshift_options room;
    const ct_fft_fftshift_options *o = read_options(options, &fft_fftshift_defaults, &room);
    bool is_valid = suits_fft_fftshift(input, o);
    return op_end(&scope, is_valid ? op_fft_fftshift(input, o) : NULL);
}

static inline bool suits_fft_ifftshift(const ct_tensor *input, const ct_fft_ifftshift_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (is_no_ints(o->dim) || check_ints(o->dim, "dim"));
}

ct_tensor *(ct_fft_ifftshift)(const ct_tensor *input) { return ct_fft_ifftshift_with(input, NULL); }

ct_tensor *ct_fft_ifftshift_with(const ct_tensor *input, const ct_fft_ifftshift_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ifftshift");
    ct_fft_ifftshift_options room;
    const ct_fft_ifftshift_options *o = read_options(options, &fft_ifftshift_defaults, &room);
    bool is_valid = suits_fft_ifftshift(input, o);
    return op_end(&scope, is_valid ? op_fft_ifftshift(input, o) : NULL);
}

static inline bool suits_fft_fftfreq(int64_t n, const ct_fft_fftfreq_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_fft_fftfreq)(int64_t n) { return ct_fft_fftfreq_with(n, NULL); }

ct_tensor *ct_fft_fftfreq_with(int64_t n, const ct_fft_fftfreq_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_fftfreq");
    ct_fft_fftfreq_options room;
    const ct_fft_fftfreq_options *o = read_options(options, &fft_fftfreq_defaults, &room);
    bool is_valid = suits_fft_fftfreq(n, o);
    return op_end(&scope, is_valid ? op_fft_fftfreq(n, o) : NULL);
}

static inline bool suits_fft_rfftfreq(int64_t n, const ct_fft_rfftfreq_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_fft_rfftfreq)(int64_t n) { return ct_fft_rfftfreq_with(n, NULL); }

ct_tensor *ct_fft_rfftfreq_with(int64_t n, const ct_fft_rfftfreq_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_rfftfreq");
    ct_fft_rfftfreq_options room;
    const ct_fft_rfftfreq_options *o = read_options(options, &fft_rfftfreq_defaults, &room);
    bool is_valid = suits_fft_rfftfreq(n, o);
    return op_end(&scope, is_valid ? op_fft_rfftfreq(n, o) : NULL);
}

static inline bool suits_fft_hfft(const ct_tensor *input, const ct_fft_hfft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "forward backward ortho"));
}

ct_tensor *(ct_fft_hfft)(const ct_tensor *input) { return ct_fft_hfft_with(input, NULL); }

ct_tensor *ct_fft_hfft_with(const ct_tensor *input, const ct_fft_hfft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_hfft");
    ct_fft_hfft_options room;
    const ct_fft_hfft_options *o = read_options(options, &fft_hfft_defaults, &room);
    bool is_valid = suits_fft_hfft(input, o);
    return op_end(&scope, is_valid ? op_fft_hfft(input, o) : NULL);
}

static inline bool suits_fft_ihfft(const ct_tensor *input, const ct_fft_ihfft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->norm == NULL || check_choice(o->norm, "norm", "forward backward ortho"));
}

ct_tensor *(ct_fft_ihfft)(const ct_tensor *input) { return ct_fft_ihfft_with(input, NULL); }

ct_tensor *ct_fft_ihfft_with(const ct_tensor *input, const ct_fft_ihfft_options *options) {
    ct_scope scope;
    op_begin(&scope, "fft_ihfft");
    ct_fft_ihfft_options room;
    const ct_fft_ihfft_options *o = read_options(options, &fft_ihfft_defaults, &room);
    bool is_valid = suits_fft_ihfft(input, o);
    return op_end(&scope, is_valid ? op_fft_ihfft(input, o) : NULL);
}

static inline bool suits_stft(const ct_tensor *input, int64_t n_fft, const ct_stft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->window == CT_NONE || check_tensor(o->window, "window", FORM_COMPLEX)) &&
           check_choice(o->pad_mode, "pad_mode", "constant reflect replicate circular");
}

ct_tensor *(ct_stft)(const ct_tensor *input, int64_t n_fft) { return ct_stft_with(input, n_fft, NULL); }

ct_tensor *ct_stft_with(const ct_tensor *input, int64_t n_fft, const ct_stft_options *options) {
    ct_scope scope;
    op_begin(&scope, "stft");
    ct_stft_options room;
    const ct_stft_options *o = read_options(options, &stft_defaults, &room);
    bool is_valid = suits_stft(input, n_fft, o);
    return op_end(&scope, is_valid ? op_stft(input, n_fft, o) : NULL);
}

static inline bool suits_istft(const ct_tensor *input, int64_t n_fft, const ct_istft_options *o) {
    return o && check_tensor(input, "input", FORM_COMPLEX) &&
           (o->window == CT_NONE || check_tensor(o->window, "window", FORM_COMPLEX));
}

ct_tensor *(ct_istft)(const ct_tensor *input, int64_t n_fft) { return ct_istft_with(input, n_fft, NULL); }

ct_tensor *ct_istft_with(const ct_tensor *input, int64_t n_fft, const ct_istft_options *options) {
    ct_scope scope;
    op_begin(&scope, "istft");
    ct_istft_options room;
    const ct_istft_options *o = read_options(options, &istft_defaults, &room);
    bool is_valid = suits_istft(input, n_fft, o);
    return op_end(&scope, is_valid ? op_istft(input, n_fft, o) : NULL);
}

static inline bool suits_hann_window(int64_t window_length, const ct_hann_window_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_hann_window)(int64_t window_length) { return ct_hann_window_with(window_length, NULL); }

ct_tensor *ct_hann_window_with(int64_t window_length, const ct_hann_window_options *options) {
    ct_scope scope;
    op_begin(&scope, "hann_window");
    ct_hann_window_options room;
    const ct_hann_window_options *o = read_options(options, &hann_window_defaults, &room);
    bool is_valid = suits_hann_window(window_length, o);
    return op_end(&scope, is_valid ? op_hann_window(window_length, o) : NULL);
}

static inline bool suits_hamming_window(int64_t window_length, const ct_hamming_window_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_hamming_window)(int64_t window_length) { return ct_hamming_window_with(window_length, NULL); }

ct_tensor *ct_hamming_window_with(int64_t window_length, const ct_hamming_window_options *options) {
    ct_scope scope;
    op_begin(&scope, "hamming_window");
    ct_hamming_window_options room;
    const ct_hamming_window_options *o = read_options(options, &hamming_window_defaults, &room);
    bool is_valid = suits_hamming_window(window_length, o);
    return op_end(&scope, is_valid ? op_hamming_window(window_length, o) : NULL);
}

static inline bool suits_blackman_window(int64_t window_length, const ct_blackman_window_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_blackman_window)(int64_t window_length) {
    return ct_blackman_window_with(window_length, NULL);
}

ct_tensor *ct_blackman_window_with(int64_t window_length, const ct_blackman_window_options *options) {
    ct_scope scope;
    op_begin(&scope, "blackman_window");
    ct_blackman_window_options room;
    const ct_blackman_window_options *o = read_options(options, &blackman_window_defaults, &room);
    bool is_valid = suits_blackman_window(window_length, o);
    return op_end(&scope, is_valid ? op_blackman_window(window_length, o) : NULL);
}

static inline bool suits_bartlett_window(int64_t window_length, const ct_bartlett_window_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_bartlett_window)(int64_t window_length) {
    return ct_bartlett_window_with(window_length, NULL);
}

ct_tensor *ct_bartlett_window_with(int64_t window_length, const ct_bartlett_window_options *options) {
    ct_scope scope;
    op_begin(&scope, "bartlett_window");
    ct_bartlett_window_options room;
    const ct_bartlett_window_options *o = read_options(options, &bartlett_window_defaults, &room);
    bool is_valid = suits_bartlett_window(window_length, o);
    return op_end(&scope, is_valid ? op_bartlett_window(window_length, o) : NULL);
}

static inline bool suits_kaiser_window(int64_t window_length, const ct_kaiser_window_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_tensor *(ct_kaiser_window)(int64_t window_length) { return ct_kaiser_window_with(window_length, NULL); }

ct_tensor *ct_kaiser_window_with(int64_t window_length, const ct_kaiser_window_options *options) {
    ct_scope scope;
    op_begin(&scope, "kaiser_window");
    ct_kaiser_window_options room;
    const ct_kaiser_window_options *o = read_options(options, &kaiser_window_defaults, &room);
    bool is_valid = suits_kaiser_window(window_length, o);
    return op_end(&scope, is_valid ? op_kaiser_window(window_length, o) : NULL);
}

static inline bool suits_linalg_cholesky(const ct_tensor *A, const ct_linalg_cholesky_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_cholesky)(const ct_tensor *A) { return ct_linalg_cholesky_with(A, NULL); }

ct_tensor *ct_linalg_cholesky_with(const ct_tensor *A, const ct_linalg_cholesky_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_cholesky");
    ct_linalg_cholesky_options room;
    const ct_linalg_cholesky_options *o = read_options(options, &linalg_cholesky_defaults, &room);
    bool is_valid = suits_linalg_cholesky(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_cholesky(A, o) : NULL);
}

static inline bool suits_linalg_lu(const ct_tensor *A, const ct_linalg_lu_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_lu_result(ct_linalg_lu)(const ct_tensor *A) { return ct_linalg_lu_with(A, NULL); }

ct_lu_result ct_linalg_lu_with(const ct_tensor *A, const ct_linalg_lu_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_lu");
    ct_linalg_lu_options room;
    const ct_linalg_lu_options *o = read_options(options, &linalg_lu_defaults, &room);
    bool is_valid = suits_linalg_lu(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    ct_lu_result results = is_valid ? op_linalg_lu(A, o) : (ct_lu_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_qr(const ct_tensor *A, const ct_linalg_qr_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_choice(o->mode, "mode", "reduced complete r");
}

ct_qr_result(ct_linalg_qr)(const ct_tensor *A) { return ct_linalg_qr_with(A, NULL); }

ct_qr_result ct_linalg_qr_with(const ct_tensor *A, const ct_linalg_qr_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_qr");
    ct_linalg_qr_options room;
    const ct_linalg_qr_options *o = read_options(options, &linalg_qr_defaults, &room);
    bool is_valid = suits_linalg_qr(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    ct_qr_result results = is_valid ? op_linalg_qr(A, o) : (ct_qr_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_lu_factor(const ct_tensor *A, const ct_linalg_lu_factor_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_lu_factor_result(ct_linalg_lu_factor)(const ct_tensor *A) { return ct_linalg_lu_factor_with(A, NULL); }

ct_lu_factor_result ct_linalg_lu_factor_with(const ct_tensor *A, const ct_linalg_lu_factor_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_lu_factor");
    ct_linalg_lu_factor_options room;
    const ct_linalg_lu_factor_options *o = read_options(options, &linalg_lu_factor_defaults, &room);
    bool is_valid = suits_linalg_lu_factor(A, o);
    ct_lu_factor_result results = is_valid ? op_linalg_lu_factor(A, o) : (ct_lu_factor_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_lu_solve(const ct_tensor *LU, const ct_tensor *pivots, const ct_tensor *B,
                                         const ct_linalg_lu_solve_options *o) {
    return o && check_tensor(LU, "LU", FORM_COMPLEX) && check_tensor(pivots, "pivots", FORM_COMPLEX) &&
           check_tensor(B, "B", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_lu_solve)(const ct_tensor *LU, const ct_tensor *pivots, const ct_tensor *B) {
    return ct_linalg_lu_solve_with(LU, pivots, B, NULL);
}

ct_tensor *ct_linalg_lu_solve_with(const ct_tensor *LU, const ct_tensor *pivots, const ct_tensor *B,
                                   const ct_linalg_lu_solve_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_lu_solve");
    ct_linalg_lu_solve_options room;
    const ct_linalg_lu_solve_options *o = read_options(options, &linalg_lu_solve_defaults, &room);
    bool is_valid = suits_linalg_lu_solve(LU, pivots, B, o);
    return op_end(&scope, is_valid ? op_linalg_lu_solve(LU, pivots, B, o) : NULL);
}

static inline bool suits_linalg_cholesky_ex(const ct_tensor *A, const ct_linalg_cholesky_ex_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_cholesky_ex_result(ct_linalg_cholesky_ex)(const ct_tensor *A) {
    return ct_linalg_cholesky_ex_with(A, NULL);
}

ct_cholesky_ex_result ct_linalg_cholesky_ex_with(const ct_tensor *A,
                                                 const ct_linalg_cholesky_ex_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_cholesky_ex");
    ct_linalg_cholesky_ex_options room;
    const ct_linalg_cholesky_ex_options *o = read_options(options, &linalg_cholesky_ex_defaults, &room);
    bool is_valid = suits_linalg_cholesky_ex(A, o);
    ct_cholesky_ex_result results = is_valid ? op_linalg_cholesky_ex(A, o) : (ct_cholesky_ex_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_svd(const ct_tensor *A, const ct_linalg_svd_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_svd_result(ct_linalg_svd)(const ct_tensor *A) { return ct_linalg_svd_with(A, NULL); }

ct_svd_result ct_linalg_svd_with(const ct_tensor *A, const ct_linalg_svd_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_svd");
    ct_linalg_svd_options room;
    const ct_linalg_svd_options *o = read_options(options, &linalg_svd_defaults, &room);
    bool is_valid = suits_linalg_svd(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    ct_svd_result results = is_valid ? op_linalg_svd(A, o) : (ct_svd_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_svdvals(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_tensor *ct_linalg_svdvals(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_svdvals");
    bool is_valid = suits_linalg_svdvals(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_svdvals(A) : NULL);
}

static inline bool suits_linalg_eigh(const ct_tensor *A, const ct_linalg_eigh_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_choice(o->UPLO, "UPLO", "L U");
}

ct_eig_result(ct_linalg_eigh)(const ct_tensor *A) { return ct_linalg_eigh_with(A, NULL); }

ct_eig_result ct_linalg_eigh_with(const ct_tensor *A, const ct_linalg_eigh_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_eigh");
    ct_linalg_eigh_options room;
    const ct_linalg_eigh_options *o = read_options(options, &linalg_eigh_defaults, &room);
    bool is_valid = suits_linalg_eigh(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    ct_eig_result results = is_valid ? op_linalg_eigh(A, o) : (ct_eig_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_eigvalsh(const ct_tensor *A, const ct_linalg_eigvalsh_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_choice(o->UPLO, "UPLO", "L U");
}

ct_tensor *(ct_linalg_eigvalsh)(const ct_tensor *A) { return ct_linalg_eigvalsh_with(A, NULL); }

ct_tensor *ct_linalg_eigvalsh_with(const ct_tensor *A, const ct_linalg_eigvalsh_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_eigvalsh");
    ct_linalg_eigvalsh_options room;
    const ct_linalg_eigvalsh_options *o = read_options(options, &linalg_eigvalsh_defaults, &room);
    bool is_valid = suits_linalg_eigvalsh(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_eigvalsh(A, o) : NULL);
}

static inline bool suits_linalg_eig(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_eig_result ct_linalg_eig(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_eig");
    bool is_valid = suits_linalg_eig(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    ct_eig_result results = is_valid ? op_linalg_eig(A) : (ct_eig_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_eigvals(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_tensor *ct_linalg_eigvals(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_eigvals");
    bool is_valid = suits_linalg_eigvals(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_eigvals(A) : NULL);
}

static inline bool suits_linalg_solve(const ct_tensor *A, const ct_tensor *B,
                                      const ct_linalg_solve_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_tensor(B, "B", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_solve)(const ct_tensor *A, const ct_tensor *B) {
    return ct_linalg_solve_with(A, B, NULL);
}

ct_tensor *ct_linalg_solve_with(const ct_tensor *A, const ct_tensor *B,
                                const ct_linalg_solve_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_solve");
    ct_linalg_solve_options room;
    const ct_linalg_solve_options *o = read_options(options, &linalg_solve_defaults, &room);
    bool is_valid = suits_linalg_solve(A, B, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast) && autocast_tensor(&B, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_solve(A, B, o) : NULL);
}

static inline bool suits_linalg_solve_triangular(const ct_tensor *A, const ct_tensor *B, bool upper,
                                                 const ct_linalg_solve_triangular_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_tensor(B, "B", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_solve_triangular)(const ct_tensor *A, const ct_tensor *B, bool upper) {
    return ct_linalg_solve_triangular_with(A, B, upper, NULL);
}

ct_tensor *ct_linalg_solve_triangular_with(const ct_tensor *A, const ct_tensor *B, bool upper,
                                           const ct_linalg_solve_triangular_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_solve_triangular");
    ct_linalg_solve_triangular_options room;
    const ct_linalg_solve_triangular_options *o =
        read_options(options, &linalg_solve_triangular_defaults, &room);
    bool is_valid = suits_linalg_solve_triangular(A, B, upper, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast) && autocast_tensor(&B, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_solve_triangular(A, B, upper, o) : NULL);
}

static inline bool suits_cholesky_solve(const ct_tensor *B, const ct_tensor *L,
                                        const ct_cholesky_solve_options *o) {
    return o && check_tensor(B, "B", FORM_COMPLEX) && check_tensor(L, "L", FORM_COMPLEX);
}

ct_tensor *(ct_cholesky_solve)(const ct_tensor *B, const ct_tensor *L) {
    return ct_cholesky_solve_with(B, L, NULL);
}

ct_tensor *ct_cholesky_solve_with(const ct_tensor *B, const ct_tensor *L,
                                  const ct_cholesky_solve_options *options) {
    ct_scope scope;
    op_begin(&scope, "cholesky_solve");
    ct_cholesky_solve_options room;
    const ct_cholesky_solve_options *o = read_options(options, &cholesky_solve_defaults, &room);
    bool is_valid = suits_cholesky_solve(B, L, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&B, cast) && autocast_tensor(&L, cast);
    }
    return op_end(&scope, is_valid ? op_cholesky_solve(B, L, o) : NULL);
}

static inline bool suits_linalg_lstsq(const ct_tensor *A, const ct_tensor *B,
                                      const ct_linalg_lstsq_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_tensor(B, "B", FORM_COMPLEX) &&
           (o->driver == NULL || check_choice(o->driver, "driver", "gels gelsy gelsd gelss"));
}

ct_lstsq_result(ct_linalg_lstsq)(const ct_tensor *A, const ct_tensor *B) {
    return ct_linalg_lstsq_with(A, B, NULL);
}

ct_lstsq_result ct_linalg_lstsq_with(const ct_tensor *A, const ct_tensor *B,
                                     const ct_linalg_lstsq_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_lstsq");
    ct_linalg_lstsq_options room;
    const ct_linalg_lstsq_options *o = read_options(options, &linalg_lstsq_defaults, &room);
    bool is_valid = suits_linalg_lstsq(A, B, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast) && autocast_tensor(&B, cast);
    }
    ct_lstsq_result results = is_valid ? op_linalg_lstsq(A, B, o) : (ct_lstsq_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_inv(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_tensor *ct_linalg_inv(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_inv");
    bool is_valid = suits_linalg_inv(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_inv(A) : NULL);
}

static inline bool suits_linalg_pinv(const ct_tensor *A, const ct_linalg_pinv_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) &&
           (o->atol == CT_NONE || check_tensor(o->atol, "atol", FORM_COMPLEX)) &&
           (o->rtol == CT_NONE || check_tensor(o->rtol, "rtol", FORM_COMPLEX));
}

ct_tensor *(ct_linalg_pinv)(const ct_tensor *A) { return ct_linalg_pinv_with(A, NULL); }

ct_tensor *ct_linalg_pinv_with(const ct_tensor *A, const ct_linalg_pinv_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_pinv");
    ct_linalg_pinv_options room;
    const ct_linalg_pinv_options *o = read_options(options, &linalg_pinv_defaults, &room);
    bool is_valid = suits_linalg_pinv(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_pinv(A, o) : NULL);
}

static inline bool suits_linalg_matrix_rank(const ct_tensor *A, const ct_linalg_matrix_rank_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) &&
           (o->atol == CT_NONE || check_tensor(o->atol, "atol", FORM_COMPLEX)) &&
           (o->rtol == CT_NONE || check_tensor(o->rtol, "rtol", FORM_COMPLEX));
}

ct_tensor *(ct_linalg_matrix_rank)(const ct_tensor *A) { return ct_linalg_matrix_rank_with(A, NULL); }

ct_tensor *ct_linalg_matrix_rank_with(const ct_tensor *A, const ct_linalg_matrix_rank_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_matrix_rank");
    ct_linalg_matrix_rank_options room;
    const ct_linalg_matrix_rank_options *o = read_options(options, &linalg_matrix_rank_defaults, &room);
    bool is_valid = suits_linalg_matrix_rank(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_matrix_rank(A, o) : NULL);
}

static inline bool suits_cholesky_inverse(const ct_tensor *L, const ct_cholesky_inverse_options *o) {
    return o && check_tensor(L, "L", FORM_COMPLEX);
}

ct_tensor *(ct_cholesky_inverse)(const ct_tensor *L) { return ct_cholesky_inverse_with(L, NULL); }

ct_tensor *ct_cholesky_inverse_with(const ct_tensor *L, const ct_cholesky_inverse_options *options) {
    ct_scope scope;
    op_begin(&scope, "cholesky_inverse");
    ct_cholesky_inverse_options room;
    const ct_cholesky_inverse_options *o = read_options(options, &cholesky_inverse_defaults, &room);
    bool is_valid = suits_cholesky_inverse(L, o);
    return op_end(&scope, is_valid ? op_cholesky_inverse(L, o) : NULL);
}

static inline bool suits_linalg_inv_ex(const ct_tensor *A, const ct_linalg_inv_ex_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_inv_ex_result(ct_linalg_inv_ex)(const ct_tensor *A) { return ct_linalg_inv_ex_with(A, NULL); }

ct_inv_ex_result ct_linalg_inv_ex_with(const ct_tensor *A, const ct_linalg_inv_ex_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_inv_ex");
    ct_linalg_inv_ex_options room;
    const ct_linalg_inv_ex_options *o = read_options(options, &linalg_inv_ex_defaults, &room);
    bool is_valid = suits_linalg_inv_ex(A, o);
    ct_inv_ex_result results = is_valid ? op_linalg_inv_ex(A, o) : (ct_inv_ex_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_solve_ex(const ct_tensor *A, const ct_tensor *B,
                                         const ct_linalg_solve_ex_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_tensor(B, "B", FORM_COMPLEX);
}

ct_solve_ex_result(ct_linalg_solve_ex)(const ct_tensor *A, const ct_tensor *B) {
    return ct_linalg_solve_ex_with(A, B, NULL);
}

ct_solve_ex_result ct_linalg_solve_ex_with(const ct_tensor *A, const ct_tensor *B,
                                           const ct_linalg_solve_ex_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_solve_ex");
    ct_linalg_solve_ex_options room;
    const ct_linalg_solve_ex_options *o = read_options(options, &linalg_solve_ex_defaults, &room);
    bool is_valid = suits_linalg_solve_ex(A, B, o);
    ct_solve_ex_result results = is_valid ? op_linalg_solve_ex(A, B, o) : (ct_solve_ex_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_tensorinv(const ct_tensor *A, const ct_linalg_tensorinv_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_tensorinv)(const ct_tensor *A) { return ct_linalg_tensorinv_with(A, NULL); }

ct_tensor *ct_linalg_tensorinv_with(const ct_tensor *A, const ct_linalg_tensorinv_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_tensorinv");
    ct_linalg_tensorinv_options room;
    const ct_linalg_tensorinv_options *o = read_options(options, &linalg_tensorinv_defaults, &room);
    bool is_valid = suits_linalg_tensorinv(A, o);
    return op_end(&scope, is_valid ? op_linalg_tensorinv(A, o) : NULL);
}

static inline bool suits_linalg_tensorsolve(const ct_tensor *A, const ct_tensor *B,
                                            const ct_linalg_tensorsolve_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_tensor(B, "B", FORM_COMPLEX) &&
           (is_no_ints(o->dims) || check_ints(o->dims, "dims"));
}

ct_tensor *(ct_linalg_tensorsolve)(const ct_tensor *A, const ct_tensor *B) {
    return ct_linalg_tensorsolve_with(A, B, NULL);
}

ct_tensor *ct_linalg_tensorsolve_with(const ct_tensor *A, const ct_tensor *B,
                                      const ct_linalg_tensorsolve_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_tensorsolve");
    ct_linalg_tensorsolve_options room;
    const ct_linalg_tensorsolve_options *o = read_options(options, &linalg_tensorsolve_defaults, &room);
    bool is_valid = suits_linalg_tensorsolve(A, B, o);
    return op_end(&scope, is_valid ? op_linalg_tensorsolve(A, B, o) : NULL);
}

static inline bool suits_linalg_det(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_tensor *ct_linalg_det(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_det");
    bool is_valid = suits_linalg_det(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_det(A) : NULL);
}

static inline bool suits_linalg_slogdet(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_slogdet_result ct_linalg_slogdet(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_slogdet");
    bool is_valid = suits_linalg_slogdet(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    ct_slogdet_result results = is_valid ? op_linalg_slogdet(A) : (ct_slogdet_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_linalg_matrix_norm(const ct_tensor *A, const ct_linalg_matrix_norm_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && check_ints(o->dim, "dim") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX)) &&
           (o->named == NULL || check_choice(o->named, "named", "fro nuc"));
}

ct_tensor *(ct_linalg_matrix_norm)(const ct_tensor *A) { return ct_linalg_matrix_norm_with(A, NULL); }

ct_tensor *ct_linalg_matrix_norm_with(const ct_tensor *A, const ct_linalg_matrix_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_matrix_norm");
    ct_linalg_matrix_norm_options room;
    const ct_linalg_matrix_norm_options *o = read_options(options, &linalg_matrix_norm_defaults, &room);
    bool is_valid = suits_linalg_matrix_norm(A, o);
    return op_end(&scope, is_valid ? op_linalg_matrix_norm(A, o) : NULL);
}

static inline bool suits_linalg_norm(const ct_tensor *A, const ct_linalg_norm_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) && (is_no_ints(o->dim) || check_ints(o->dim, "dim")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX)) &&
           (o->named == NULL || check_choice(o->named, "named", "fro nuc"));
}

ct_tensor *(ct_linalg_norm)(const ct_tensor *A) { return ct_linalg_norm_with(A, NULL); }

ct_tensor *ct_linalg_norm_with(const ct_tensor *A, const ct_linalg_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_norm");
    ct_linalg_norm_options room;
    const ct_linalg_norm_options *o = read_options(options, &linalg_norm_defaults, &room);
    bool is_valid = suits_linalg_norm(A, o);
    return op_end(&scope, is_valid ? op_linalg_norm(A, o) : NULL);
}

static inline bool suits_linalg_cond(const ct_tensor *A, const ct_linalg_cond_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX) &&
           (o->named == NULL || check_choice(o->named, "named", "fro nuc"));
}

ct_tensor *(ct_linalg_cond)(const ct_tensor *A) { return ct_linalg_cond_with(A, NULL); }

ct_tensor *ct_linalg_cond_with(const ct_tensor *A, const ct_linalg_cond_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_cond");
    ct_linalg_cond_options room;
    const ct_linalg_cond_options *o = read_options(options, &linalg_cond_defaults, &room);
    bool is_valid = suits_linalg_cond(A, o);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        room = *o;
        o = &room;
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_cond(A, o) : NULL);
}

static inline bool suits_linalg_matrix_power(const ct_tensor *A, int64_t n) {
    return check_tensor(A, "A", FORM_COMPLEX);
}

ct_tensor *ct_linalg_matrix_power(const ct_tensor *A, int64_t n) {
    ct_scope scope;
    op_begin(&scope, "linalg_matrix_power");
    bool is_valid = suits_linalg_matrix_power(A, n);
    return op_end(&scope, is_valid ? op_linalg_matrix_power(A, n) : NULL);
}

static inline bool suits_linalg_matrix_exp(const ct_tensor *A) { return check_tensor(A, "A", FORM_COMPLEX); }

ct_tensor *ct_linalg_matrix_exp(const ct_tensor *A) {
    ct_scope scope;
    op_begin(&scope, "linalg_matrix_exp");
    bool is_valid = suits_linalg_matrix_exp(A);
    ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast(false) : CT_NO_DTYPE;
    if (cast) {
        is_valid = autocast_tensor(&A, cast);
    }
    return op_end(&scope, is_valid ? op_linalg_matrix_exp(A) : NULL);
}

static inline bool suits_logdet(const ct_tensor *input) { return check_tensor(input, "input", FORM_COMPLEX); }

ct_tensor *ct_logdet(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "logdet");
    bool is_valid = suits_logdet(input);
    return op_end(&scope, is_valid ? op_logdet(input) : NULL);
}

static inline bool suits_linalg_vander(const ct_tensor *x, const ct_linalg_vander_options *o) {
    return o && check_tensor(x, "x", FORM_COMPLEX);
}

ct_tensor *(ct_linalg_vander)(const ct_tensor *x) { return ct_linalg_vander_with(x, NULL); }

ct_tensor *ct_linalg_vander_with(const ct_tensor *x, const ct_linalg_vander_options *options) {
    ct_scope scope;
    op_begin(&scope, "linalg_vander");
    ct_linalg_vander_options room;
    const ct_linalg_vander_options *o = read_options(options, &linalg_vander_defaults, &room);
    bool is_valid = suits_linalg_vander(x, o);
    return op_end(&scope, is_valid ? op_linalg_vander(x, o) : NULL);
}

static inline bool suits_sparse_coo_tensor(const ct_tensor *indices, const ct_tensor *values,
                                           const ct_sparse_coo_tensor_options *o) {
    return o && check_tensor(indices, "indices", FORM_COMPLEX) &&
           check_tensor(values, "values", FORM_COMPLEX) &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "size")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_sparse_coo_tensor)(const ct_tensor *indices, const ct_tensor *values) {
    return ct_sparse_coo_tensor_with(indices, values, NULL);
}

ct_tensor *ct_sparse_coo_tensor_with(const ct_tensor *indices, const ct_tensor *values,
                                     const ct_sparse_coo_tensor_options *options) {
    ct_scope scope;
    op_begin(&scope, "sparse_coo_tensor");
    ct_sparse_coo_tensor_options room;
    const ct_sparse_coo_tensor_options *o = read_options(options, &sparse_coo_tensor_defaults, &room);
    bool is_valid = suits_sparse_coo_tensor(indices, values, o);
    return op_end(&scope, is_valid ? op_sparse_coo_tensor(indices, values, o) : NULL);
}

static inline bool suits_sparse_csr_tensor(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                           const ct_tensor *values, const ct_sparse_csr_tensor_options *o) {
    return o && check_tensor(crow_indices, "crow_indices", FORM_COMPLEX) &&
           check_tensor(col_indices, "col_indices", FORM_COMPLEX) &&
           check_tensor(values, "values", FORM_COMPLEX) &&
           (is_no_ints(o->output_size) || check_ints(o->output_size, "size")) &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX));
}

ct_tensor *(ct_sparse_csr_tensor)(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                  const ct_tensor *values) {
    return ct_sparse_csr_tensor_with(crow_indices, col_indices, values, NULL);
}

ct_tensor *ct_sparse_csr_tensor_with(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                     const ct_tensor *values, const ct_sparse_csr_tensor_options *options) {
    ct_scope scope;
    op_begin(&scope, "sparse_csr_tensor");
    ct_sparse_csr_tensor_options room;
    const ct_sparse_csr_tensor_options *o = read_options(options, &sparse_csr_tensor_defaults, &room);
    bool is_valid = suits_sparse_csr_tensor(crow_indices, col_indices, values, o);
    return op_end(&scope, is_valid ? op_sparse_csr_tensor(crow_indices, col_indices, values, o) : NULL);
}

static inline bool suits_to_sparse(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_to_sparse(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "to_sparse");
    bool is_valid = suits_to_sparse(input);
    return op_end(&scope, is_valid ? op_to_sparse(input) : NULL);
}

static inline bool suits_to_sparse_csr(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_to_sparse_csr(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "to_sparse_csr");
    bool is_valid = suits_to_sparse_csr(input);
    return op_end(&scope, is_valid ? op_to_sparse_csr(input) : NULL);
}

static inline bool suits_to_dense(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_SPARSE);
}

ct_tensor *ct_to_dense(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "to_dense");
    bool is_valid = suits_to_dense(input);
    return op_end(&scope, is_valid ? op_to_dense(input) : NULL);
}

static inline bool suits_coalesce(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_coalesce(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "coalesce");
    bool is_valid = suits_coalesce(input);
    return op_end(&scope, is_valid ? op_coalesce(input) : NULL);
}

static inline bool suits_is_coalesced(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

bool ct_is_coalesced(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "is_coalesced");
    bool is_valid = suits_is_coalesced(input);
    bool result = is_valid ? op_is_coalesced(input) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_layout_of(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

const char *ct_layout_of(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "layout_of");
    bool is_valid = suits_layout_of(input);
    const char *result =
        is_valid ? (is_quantized(input) ? block_table[quantized_of(input)->format].name : op_layout_of(input))
                 : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_nnz(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

int64_t ct_nnz(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "nnz");
    bool is_valid = suits_nnz(input);
    int64_t result = is_valid ? op_nnz(input) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_values(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_values(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "values");
    bool is_valid = suits_values(input);
    return op_end(&scope, is_valid ? op_values(input) : NULL);
}

static inline bool suits_coo_indices(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_coo_indices(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "coo_indices");
    bool is_valid = suits_coo_indices(input);
    return op_end(&scope, is_valid ? op_coo_indices(input) : NULL);
}

static inline bool suits_crow_indices(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_crow_indices(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "crow_indices");
    bool is_valid = suits_crow_indices(input);
    return op_end(&scope, is_valid ? op_crow_indices(input) : NULL);
}

static inline bool suits_col_indices(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_SPARSE);
}

ct_tensor *ct_col_indices(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "col_indices");
    bool is_valid = suits_col_indices(input);
    return op_end(&scope, is_valid ? op_col_indices(input) : NULL);
}

static inline bool suits_sparse_cg(const ct_tensor *A, const ct_tensor *b, const ct_sparse_cg_options *o) {
    return o && check_tensor(A, "A", FORM_COMPLEX | FORM_SPARSE) &&
           check_tensor(b, "b", FORM_COMPLEX | FORM_SPARSE) &&
           (o->x0 == CT_NONE || check_tensor(o->x0, "x0", FORM_COMPLEX | FORM_SPARSE));
}

ct_tensor *(ct_sparse_cg)(const ct_tensor *A, const ct_tensor *b) { return ct_sparse_cg_with(A, b, NULL); }

ct_tensor *ct_sparse_cg_with(const ct_tensor *A, const ct_tensor *b, const ct_sparse_cg_options *options) {
    ct_scope scope;
    op_begin(&scope, "sparse_cg");
    ct_sparse_cg_options room;
    const ct_sparse_cg_options *o = read_options(options, &sparse_cg_defaults, &room);
    bool is_valid = suits_sparse_cg(A, b, o);
    return op_end(&scope, is_valid ? op_sparse_cg(A, b, o) : NULL);
}

static inline bool suits_quantize(const ct_tensor *input, const char *format) {
    return check_tensor(input, "input", FORM_QUANTIZED) && check_string(format, "format");
}

ct_tensor *ct_quantize(const ct_tensor *input, const char *format) {
    ct_scope scope;
    op_begin(&scope, "quantize");
    bool is_valid = suits_quantize(input, format);
    return op_end(&scope, is_valid ? op_quantize(input, format) : NULL);
}

static inline bool suits_quantize_(const ct_tensor *input, const char *format) {
    return check_tensor(input, "input", FORM_QUANTIZED) && check_string(format, "format");
}

ct_status ct_quantize_(ct_tensor *input, const char *format) {
    ct_scope scope;
    op_begin(&scope, "quantize_");
    bool is_valid = suits_quantize_(input, format);
    if (is_valid) op_quantize_(input, format);
    return op_end_status(&scope);
}

static inline bool suits_dequantize(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_QUANTIZED);
}

ct_tensor *ct_dequantize(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "dequantize");
    bool is_valid = suits_dequantize(input);
    return op_end(&scope, is_valid ? op_dequantize(input) : NULL);
}

static inline bool suits_is_quantized(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

bool ct_is_quantized(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "is_quantized");
    bool is_valid = suits_is_quantized(input);
    bool result = is_valid ? op_is_quantized(input) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_quantized_bytes(const ct_tensor *input) {
    return check_tensor(input, "input", FORM_QUANTIZED);
}

ct_tensor *ct_quantized_bytes(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "quantized_bytes");
    bool is_valid = suits_quantized_bytes(input);
    return op_end(&scope, is_valid ? op_quantized_bytes(input) : NULL);
}

static inline bool suits_from_quantized_bytes(const ct_tensor *bytes, const char *format) {
    return check_tensor(bytes, "bytes", 0) && check_string(format, "format");
}

ct_tensor *ct_from_quantized_bytes(const ct_tensor *bytes, const char *format) {
    ct_scope scope;
    op_begin(&scope, "from_quantized_bytes");
    bool is_valid = suits_from_quantized_bytes(bytes, format);
    return op_end(&scope, is_valid ? op_from_quantized_bytes(bytes, format) : NULL);
}

static inline bool suits_int_mm(const ct_tensor *input, const ct_tensor *mat2) {
    return check_tensor(input, "input", 0) && check_tensor(mat2, "mat2", 0);
}

ct_tensor *ct_int_mm(const ct_tensor *input, const ct_tensor *mat2) {
    ct_scope scope;
    op_begin(&scope, "int_mm");
    bool is_valid = suits_int_mm(input, mat2);
    return op_end(&scope, is_valid ? op_int_mm(input, mat2) : NULL);
}

static inline bool suits_is_fusion_enabled(void) { return true; }

bool ct_is_fusion_enabled(void) {
    ct_scope scope;
    op_begin(&scope, "is_fusion_enabled");
    bool is_valid = suits_is_fusion_enabled();
    bool result = is_valid ? op_is_fusion_enabled() : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_set_fusion_enabled(bool enabled) { return true; }

ct_status ct_set_fusion_enabled(bool enabled) {
    ct_scope scope;
    op_begin(&scope, "set_fusion_enabled");
    bool is_valid = suits_set_fusion_enabled(enabled);
    if (is_valid) op_set_fusion_enabled(enabled);
    return op_end_status(&scope);
}

static inline bool suits_capture(const ct_function *function, const ct_list *inputs) {
    return expect_handle(NULL, function, KIND_FUNCTION, "function") && expect_gradients(inputs, "inputs");
}

ct_plan *ct_capture(const ct_function *function, const ct_list *inputs) {
    ct_scope scope;
    op_begin(&scope, "capture");
    bool is_valid = suits_capture(function, inputs);
    return op_end(&scope, is_valid ? op_capture(function, inputs) : NULL);
}

static inline bool suits_plan_run(ct_plan *plan) { return expect_handle(NULL, plan, KIND_PLAN, "plan"); }

ct_status ct_plan_run(ct_plan *plan) {
    ct_scope scope;
    op_begin(&scope, "plan_run");
    bool is_valid = suits_plan_run(plan);
    if (is_valid) op_plan_run(plan);
    return op_end_status(&scope);
}

static inline bool suits_plan_outputs(const ct_plan *plan) {
    return expect_handle(NULL, plan, KIND_PLAN, "plan");
}

ct_list *ct_plan_outputs(const ct_plan *plan) {
    ct_scope scope;
    op_begin(&scope, "plan_outputs");
    bool is_valid = suits_plan_outputs(plan);
    return op_end(&scope, is_valid ? op_plan_outputs(plan) : NULL);
}

static inline bool suits_explain(const ct_function *function, const ct_list *inputs) {
    return expect_handle(NULL, function, KIND_FUNCTION, "function") && expect_gradients(inputs, "inputs");
}

ct_plan *ct_explain(const ct_function *function, const ct_list *inputs) {
    ct_scope scope;
    op_begin(&scope, "explain");
    bool is_valid = suits_explain(function, inputs);
    return op_end(&scope, is_valid ? op_explain(function, inputs) : NULL);
}

static inline bool suits_plan_text(const ct_plan *plan) {
    return expect_handle(NULL, plan, KIND_PLAN, "plan");
}

const char *ct_plan_text(const ct_plan *plan) {
    ct_scope scope;
    op_begin(&scope, "plan_text");
    bool is_valid = suits_plan_text(plan);
    const char *result = is_valid ? op_plan_text(plan) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_plan_graphviz(const ct_plan *plan) {
    return expect_handle(NULL, plan, KIND_PLAN, "plan");
}

const char *ct_plan_graphviz(const ct_plan *plan) {
    ct_scope scope;
    op_begin(&scope, "plan_graphviz");
    bool is_valid = suits_plan_graphviz(plan);
    const char *result = is_valid ? op_plan_graphviz(plan) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_dict_new(void) { return true; }

ct_dict *ct_dict_new(void) {
    ct_scope scope;
    op_begin(&scope, "dict_new");
    bool is_valid = suits_dict_new();
    return op_end(&scope, is_valid ? op_dict_new() : NULL);
}

static inline bool suits_dict_set(ct_dict *dict, const char *name, const ct_tensor *tensor) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name") &&
           check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

ct_status ct_dict_set(ct_dict *dict, const char *name, const ct_tensor *tensor) {
    ct_scope scope;
    op_begin(&scope, "dict_set");
    bool is_valid = suits_dict_set(dict, name, tensor);
    if (is_valid) op_dict_set(dict, name, tensor);
    return op_end_status(&scope);
}

static inline bool suits_dict_set_plain(ct_dict *dict, const char *name, const ct_tensor *value) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name") &&
           check_tensor(value, "value", FORM_COMPLEX | FORM_FLOAT8);
}

ct_status ct_dict_set_plain(ct_dict *dict, const char *name, const ct_tensor *value) {
    ct_scope scope;
    op_begin(&scope, "dict_set_plain");
    bool is_valid = suits_dict_set_plain(dict, name, value);
    if (is_valid) op_dict_set_plain(dict, name, value);
    return op_end_status(&scope);
}

static inline bool suits_dict_is_plain(const ct_dict *dict, const char *name) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name");
}

bool ct_dict_is_plain(const ct_dict *dict, const char *name) {
    ct_scope scope;
    op_begin(&scope, "dict_is_plain");
    bool is_valid = suits_dict_is_plain(dict, name);
    bool result = is_valid ? op_dict_is_plain(dict, name) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_dict_get(const ct_dict *dict, const char *name) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name");
}

ct_tensor *ct_dict_get(const ct_dict *dict, const char *name) {
    ct_scope scope;
    op_begin(&scope, "dict_get");
    bool is_valid = suits_dict_get(dict, name);
    return op_end(&scope, is_valid ? op_dict_get(dict, name) : NULL);
}

static inline bool suits_dict_has(const ct_dict *dict, const char *name) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name");
}

bool ct_dict_has(const ct_dict *dict, const char *name) {
    ct_scope scope;
    op_begin(&scope, "dict_has");
    bool is_valid = suits_dict_has(dict, name);
    bool result = is_valid ? op_dict_has(dict, name) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_dict_remove(ct_dict *dict, const char *name) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name");
}

ct_status ct_dict_remove(ct_dict *dict, const char *name) {
    ct_scope scope;
    op_begin(&scope, "dict_remove");
    bool is_valid = suits_dict_remove(dict, name);
    if (is_valid) op_dict_remove(dict, name);
    return op_end_status(&scope);
}

static inline bool suits_dict_count(const ct_dict *dict) {
    return expect_handle(NULL, dict, KIND_DICT, "dict");
}

int64_t ct_dict_count(const ct_dict *dict) {
    ct_scope scope;
    op_begin(&scope, "dict_count");
    bool is_valid = suits_dict_count(dict);
    int64_t result = is_valid ? op_dict_count(dict) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_dict_name_at(const ct_dict *dict, int64_t position) {
    return expect_handle(NULL, dict, KIND_DICT, "dict");
}

const char *ct_dict_name_at(const ct_dict *dict, int64_t position) {
    ct_scope scope;
    op_begin(&scope, "dict_name_at");
    bool is_valid = suits_dict_name_at(dict, position);
    const char *result = is_valid ? op_dict_name_at(dict, position) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_dict_update(ct_dict *dict, const ct_dict *other, const ct_dict_update_options *o) {
    return o && expect_handle(NULL, dict, KIND_DICT, "dict") &&
           expect_handle(NULL, other, KIND_DICT, "other") && check_string(o->prefix, "prefix");
}

ct_status(ct_dict_update)(ct_dict *dict, const ct_dict *other) {
    return ct_dict_update_with(dict, other, NULL);
}

ct_status ct_dict_update_with(ct_dict *dict, const ct_dict *other, const ct_dict_update_options *options) {
    ct_scope scope;
    op_begin(&scope, "dict_update");
    ct_dict_update_options room;
    const ct_dict_update_options *o = read_options(options, &dict_update_defaults, &room);
    bool is_valid = suits_dict_update(dict, other, o);
    if (is_valid) op_dict_update(dict, other, o);
    return op_end_status(&scope);
}

static inline bool suits_dict_under(const ct_dict *dict, const char *prefix) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(prefix, "prefix");
}

ct_dict *ct_dict_under(const ct_dict *dict, const char *prefix) {
    ct_scope scope;
    op_begin(&scope, "dict_under");
    bool is_valid = suits_dict_under(dict, prefix);
    return op_end(&scope, is_valid ? op_dict_under(dict, prefix) : NULL);
}

static inline bool suits_dict_set_metadata(ct_dict *dict, const char *key, const char *value) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(key, "key") &&
           (value == NULL || check_string(value, "value"));
}

ct_status ct_dict_set_metadata(ct_dict *dict, const char *key, const char *value) {
    ct_scope scope;
    op_begin(&scope, "dict_set_metadata");
    bool is_valid = suits_dict_set_metadata(dict, key, value);
    if (is_valid) op_dict_set_metadata(dict, key, value);
    return op_end_status(&scope);
}

static inline bool suits_dict_metadata(const ct_dict *dict, const char *key) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(key, "key");
}

const char *ct_dict_metadata(const ct_dict *dict, const char *key) {
    ct_scope scope;
    op_begin(&scope, "dict_metadata");
    bool is_valid = suits_dict_metadata(dict, key);
    const char *result = is_valid ? op_dict_metadata(dict, key) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_dict_metadata_count(const ct_dict *dict) {
    return expect_handle(NULL, dict, KIND_DICT, "dict");
}

int64_t ct_dict_metadata_count(const ct_dict *dict) {
    ct_scope scope;
    op_begin(&scope, "dict_metadata_count");
    bool is_valid = suits_dict_metadata_count(dict);
    int64_t result = is_valid ? op_dict_metadata_count(dict) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_dict_metadata_key_at(const ct_dict *dict, int64_t position) {
    return expect_handle(NULL, dict, KIND_DICT, "dict");
}

const char *ct_dict_metadata_key_at(const ct_dict *dict, int64_t position) {
    ct_scope scope;
    op_begin(&scope, "dict_metadata_key_at");
    bool is_valid = suits_dict_metadata_key_at(dict, position);
    const char *result = is_valid ? op_dict_metadata_key_at(dict, position) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_forward(const ct_module *module, const ct_tensor *input) {
    return expect_handle(NULL, module, KIND_MODULE, "module") &&
           check_tensor(input, "input", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE);
}

ct_tensor *ct_forward(const ct_module *module, const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "forward");
    bool is_valid = suits_forward(module, input);
    return op_end(&scope, is_valid ? op_forward(module, input) : NULL);
}

static inline bool suits_nn_module(const ct_nn_module_options *o) {
    return o && check_string(o->name, "name");
}

ct_module *(ct_nn_module)(void) { return ct_nn_module_with(NULL); }

ct_module *ct_nn_module_with(const ct_nn_module_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_module");
    ct_nn_module_options room;
    const ct_nn_module_options *o = read_options(options, &nn_module_defaults, &room);
    bool is_valid = suits_nn_module(o);
    return op_end(&scope, is_valid ? op_nn_module(o) : NULL);
}

static inline bool suits_nn_function(const ct_function *function, const ct_nn_function_options *o) {
    return o && expect_handle(NULL, function, KIND_FUNCTION, "function") && check_string(o->name, "name");
}

ct_module *(ct_nn_function)(const ct_function *function) { return ct_nn_function_with(function, NULL); }

ct_module *ct_nn_function_with(const ct_function *function, const ct_nn_function_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_function");
    ct_nn_function_options room;
    const ct_nn_function_options *o = read_options(options, &nn_function_defaults, &room);
    bool is_valid = suits_nn_function(function, o);
    return op_end(&scope, is_valid ? op_nn_function(function, o) : NULL);
}

static inline bool suits_nn_sequential(const ct_list *modules) { return check_modules(modules, "modules"); }

ct_module *ct_nn_sequential(const ct_list *modules) {
    ct_scope scope;
    op_begin(&scope, "nn_sequential");
    bool is_valid = suits_nn_sequential(modules);
    return op_end(&scope, is_valid ? op_nn_sequential(modules) : NULL);
}

static inline bool suits_module_description(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

const char *ct_module_description(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "module_description");
    bool is_valid = suits_module_description(module);
    const char *result = is_valid ? op_module_description(module) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_register_parameter(ct_module *module, const char *name, const ct_tensor *param) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(name, "name") &&
           (param == CT_NONE || check_tensor(param, "param", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED));
}

ct_status ct_register_parameter(ct_module *module, const char *name, const ct_tensor *param) {
    ct_scope scope;
    op_begin(&scope, "register_parameter");
    bool is_valid = suits_register_parameter(module, name, param);
    if (is_valid) op_register_parameter(module, name, param);
    return op_end_status(&scope);
}

static inline bool suits_register_buffer(ct_module *module, const char *name, const ct_tensor *tensor,
                                         const ct_register_buffer_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") && check_string(name, "name") &&
           (tensor == CT_NONE || check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED));
}

ct_status(ct_register_buffer)(ct_module *module, const char *name, const ct_tensor *tensor) {
    return ct_register_buffer_with(module, name, tensor, NULL);
}

ct_status ct_register_buffer_with(ct_module *module, const char *name, const ct_tensor *tensor,
                                  const ct_register_buffer_options *options) {
    ct_scope scope;
    op_begin(&scope, "register_buffer");
    ct_register_buffer_options room;
    const ct_register_buffer_options *o = read_options(options, &register_buffer_defaults, &room);
    bool is_valid = suits_register_buffer(module, name, tensor, o);
    if (is_valid) op_register_buffer(module, name, tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_register_module(ct_module *module, const char *name, const ct_module *child) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(name, "name") &&
           expect_handle(NULL, child, KIND_MODULE, "child");
}

ct_status ct_register_module(ct_module *module, const char *name, const ct_module *child) {
    ct_scope scope;
    op_begin(&scope, "register_module");
    bool is_valid = suits_register_module(module, name, child);
    if (is_valid) op_register_module(module, name, child);
    return op_end_status(&scope);
}

static inline bool suits_unregister(ct_module *module, const char *name) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(name, "name");
}

ct_status ct_unregister(ct_module *module, const char *name) {
    ct_scope scope;
    op_begin(&scope, "unregister");
    bool is_valid = suits_unregister(module, name);
    if (is_valid) op_unregister(module, name);
    return op_end_status(&scope);
}

static inline bool suits_get_parameter(const ct_module *module, const char *target) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(target, "target");
}

ct_tensor *ct_get_parameter(const ct_module *module, const char *target) {
    ct_scope scope;
    op_begin(&scope, "get_parameter");
    bool is_valid = suits_get_parameter(module, target);
    return op_end(&scope, is_valid ? op_get_parameter(module, target) : NULL);
}

static inline bool suits_get_buffer(const ct_module *module, const char *target) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(target, "target");
}

ct_tensor *ct_get_buffer(const ct_module *module, const char *target) {
    ct_scope scope;
    op_begin(&scope, "get_buffer");
    bool is_valid = suits_get_buffer(module, target);
    return op_end(&scope, is_valid ? op_get_buffer(module, target) : NULL);
}

static inline bool suits_get_submodule(const ct_module *module, const char *target) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(target, "target");
}

ct_module *ct_get_submodule(const ct_module *module, const char *target) {
    ct_scope scope;
    op_begin(&scope, "get_submodule");
    bool is_valid = suits_get_submodule(module, target);
    return op_end(&scope, is_valid ? op_get_submodule(module, target) : NULL);
}

static inline bool suits_member_count(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

int64_t ct_member_count(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "member_count");
    bool is_valid = suits_member_count(module);
    int64_t result = is_valid ? op_member_count(module) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_member_name_at(const ct_module *module, int64_t position) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

const char *ct_member_name_at(const ct_module *module, int64_t position) {
    ct_scope scope;
    op_begin(&scope, "member_name_at");
    bool is_valid = suits_member_name_at(module, position);
    const char *result = is_valid ? op_member_name_at(module, position) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_member_kind(const ct_module *module, const char *target) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(target, "target");
}

const char *ct_member_kind(const ct_module *module, const char *target) {
    ct_scope scope;
    op_begin(&scope, "member_kind");
    bool is_valid = suits_member_kind(module, target);
    const char *result = is_valid ? op_member_kind(module, target) : NULL;
    return op_end_status(&scope) ? NULL : result;
}

static inline bool suits_train(ct_module *module, const ct_train_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_status(ct_train)(ct_module *module) { return ct_train_with(module, NULL); }

ct_status ct_train_with(ct_module *module, const ct_train_options *options) {
    ct_scope scope;
    op_begin(&scope, "train");
    ct_train_options room;
    const ct_train_options *o = read_options(options, &train_defaults, &room);
    bool is_valid = suits_train(module, o);
    if (is_valid) op_train(module, o);
    return op_end_status(&scope);
}

static inline bool suits_eval(ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_status ct_eval(ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "eval");
    bool is_valid = suits_eval(module);
    if (is_valid) op_eval(module);
    return op_end_status(&scope);
}

static inline bool suits_is_training(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

bool ct_is_training(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "is_training");
    bool is_valid = suits_is_training(module);
    bool result = is_valid ? op_is_training(module) : false;
    return op_end_status(&scope) ? false : result;
}

static inline bool suits_parameters(const ct_module *module, const ct_parameters_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_list *(ct_parameters)(const ct_module *module) { return ct_parameters_with(module, NULL); }

ct_list *ct_parameters_with(const ct_module *module, const ct_parameters_options *options) {
    ct_scope scope;
    op_begin(&scope, "parameters");
    ct_parameters_options room;
    const ct_parameters_options *o = read_options(options, &parameters_defaults, &room);
    bool is_valid = suits_parameters(module, o);
    return op_end(&scope, is_valid ? op_parameters(module, o) : NULL);
}

static inline bool suits_named_parameters(const ct_module *module, const ct_named_parameters_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_dict *(ct_named_parameters)(const ct_module *module) { return ct_named_parameters_with(module, NULL); }

ct_dict *ct_named_parameters_with(const ct_module *module, const ct_named_parameters_options *options) {
    ct_scope scope;
    op_begin(&scope, "named_parameters");
    ct_named_parameters_options room;
    const ct_named_parameters_options *o = read_options(options, &named_parameters_defaults, &room);
    bool is_valid = suits_named_parameters(module, o);
    return op_end(&scope, is_valid ? op_named_parameters(module, o) : NULL);
}

static inline bool suits_named_buffers(const ct_module *module, const ct_named_buffers_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_dict *(ct_named_buffers)(const ct_module *module) { return ct_named_buffers_with(module, NULL); }

ct_dict *ct_named_buffers_with(const ct_module *module, const ct_named_buffers_options *options) {
    ct_scope scope;
    op_begin(&scope, "named_buffers");
    ct_named_buffers_options room;
    const ct_named_buffers_options *o = read_options(options, &named_buffers_defaults, &room);
    bool is_valid = suits_named_buffers(module, o);
    return op_end(&scope, is_valid ? op_named_buffers(module, o) : NULL);
}

static inline bool suits_state_dict(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_dict *ct_state_dict(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "state_dict");
    bool is_valid = suits_state_dict(module);
    return op_end(&scope, is_valid ? op_state_dict(module) : NULL);
}

static inline bool suits_module_to_(ct_module *module, const ct_module_to_inplace_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_status(ct_module_to_)(ct_module *module) { return ct_module_to_with_(module, NULL); }

ct_status ct_module_to_with_(ct_module *module, const ct_module_to_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "module_to_");
    ct_module_to_inplace_options room;
    const ct_module_to_inplace_options *o = read_options(options, &module_to_inplace_defaults, &room);
    bool is_valid = suits_module_to_(module, o);
    if (is_valid) op_module_to_(module, o);
    return op_end_status(&scope);
}

static inline bool suits_module_requires_grad_(ct_module *module,
                                               const ct_module_requires_grad_inplace_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_status(ct_module_requires_grad_)(ct_module *module) { return ct_module_requires_grad_with_(module, NULL); }

ct_status ct_module_requires_grad_with_(ct_module *module,
                                        const ct_module_requires_grad_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "module_requires_grad_");
    ct_module_requires_grad_inplace_options room;
    const ct_module_requires_grad_inplace_options *o =
        read_options(options, &module_requires_grad_inplace_defaults, &room);
    bool is_valid = suits_module_requires_grad_(module, o);
    if (is_valid) op_module_requires_grad_(module, o);
    return op_end_status(&scope);
}

static inline bool suits_load_state_dict(ct_module *module, const ct_dict *state_dict,
                                         const ct_load_state_dict_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") &&
           expect_handle(NULL, state_dict, KIND_DICT, "state_dict");
}

ct_status(ct_load_state_dict)(ct_module *module, const ct_dict *state_dict) {
    return ct_load_state_dict_with(module, state_dict, NULL);
}

ct_status ct_load_state_dict_with(ct_module *module, const ct_dict *state_dict,
                                  const ct_load_state_dict_options *options) {
    ct_scope scope;
    op_begin(&scope, "load_state_dict");
    ct_load_state_dict_options room;
    const ct_load_state_dict_options *o = read_options(options, &load_state_dict_defaults, &room);
    bool is_valid = suits_load_state_dict(module, state_dict, o);
    if (is_valid) op_load_state_dict(module, state_dict, o);
    return op_end_status(&scope);
}

static inline bool suits_module_quantize(ct_module *module, const char *format) {
    return expect_handle(NULL, module, KIND_MODULE, "module") && check_string(format, "format");
}

int64_t ct_module_quantize(ct_module *module, const char *format) {
    ct_scope scope;
    op_begin(&scope, "module_quantize");
    bool is_valid = suits_module_quantize(module, format);
    int64_t result = is_valid ? op_module_quantize(module, format) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_calculate_gain(const char *nonlinearity, const ct_calculate_gain_options *o) {
    return o && check_string(nonlinearity, "nonlinearity");
}

double(ct_calculate_gain)(const char *nonlinearity) { return ct_calculate_gain_with(nonlinearity, NULL); }

double ct_calculate_gain_with(const char *nonlinearity, const ct_calculate_gain_options *options) {
    ct_scope scope;
    op_begin(&scope, "calculate_gain");
    ct_calculate_gain_options room;
    const ct_calculate_gain_options *o = read_options(options, &calculate_gain_defaults, &room);
    bool is_valid = suits_calculate_gain(nonlinearity, o);
    double result = is_valid ? op_calculate_gain(nonlinearity, o) : NAN;
    return op_end_status(&scope) ? NAN : result;
}

static inline bool suits_xavier_uniform_(const ct_tensor *tensor,
                                         const ct_xavier_uniform_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_xavier_uniform_)(ct_tensor *tensor) { return ct_xavier_uniform_with_(tensor, NULL); }

ct_status ct_xavier_uniform_with_(ct_tensor *tensor, const ct_xavier_uniform_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "xavier_uniform_");
    ct_xavier_uniform_inplace_options room;
    const ct_xavier_uniform_inplace_options *o =
        read_options(options, &xavier_uniform_inplace_defaults, &room);
    bool is_valid = suits_xavier_uniform_(tensor, o);
    if (is_valid) op_xavier_uniform_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_xavier_normal_(const ct_tensor *tensor, const ct_xavier_normal_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_xavier_normal_)(ct_tensor *tensor) { return ct_xavier_normal_with_(tensor, NULL); }

ct_status ct_xavier_normal_with_(ct_tensor *tensor, const ct_xavier_normal_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "xavier_normal_");
    ct_xavier_normal_inplace_options room;
    const ct_xavier_normal_inplace_options *o = read_options(options, &xavier_normal_inplace_defaults, &room);
    bool is_valid = suits_xavier_normal_(tensor, o);
    if (is_valid) op_xavier_normal_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_kaiming_uniform_(const ct_tensor *tensor,
                                          const ct_kaiming_uniform_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8) &&
           check_choice(o->mode, "mode", "fan_in fan_out") && check_string(o->nonlinearity, "nonlinearity") &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_kaiming_uniform_)(ct_tensor *tensor) { return ct_kaiming_uniform_with_(tensor, NULL); }

ct_status ct_kaiming_uniform_with_(ct_tensor *tensor, const ct_kaiming_uniform_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "kaiming_uniform_");
    ct_kaiming_uniform_inplace_options room;
    const ct_kaiming_uniform_inplace_options *o =
        read_options(options, &kaiming_uniform_inplace_defaults, &room);
    bool is_valid = suits_kaiming_uniform_(tensor, o);
    if (is_valid) op_kaiming_uniform_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_kaiming_normal_(const ct_tensor *tensor,
                                         const ct_kaiming_normal_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8) &&
           check_choice(o->mode, "mode", "fan_in fan_out") && check_string(o->nonlinearity, "nonlinearity") &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_kaiming_normal_)(ct_tensor *tensor) { return ct_kaiming_normal_with_(tensor, NULL); }

ct_status ct_kaiming_normal_with_(ct_tensor *tensor, const ct_kaiming_normal_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "kaiming_normal_");
    ct_kaiming_normal_inplace_options room;
    const ct_kaiming_normal_inplace_options *o =
        read_options(options, &kaiming_normal_inplace_defaults, &room);
    bool is_valid = suits_kaiming_normal_(tensor, o);
    if (is_valid) op_kaiming_normal_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_orthogonal_(const ct_tensor *tensor, const ct_orthogonal_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_status(ct_orthogonal_)(ct_tensor *tensor) { return ct_orthogonal_with_(tensor, NULL); }

ct_status ct_orthogonal_with_(ct_tensor *tensor, const ct_orthogonal_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "orthogonal_");
    ct_orthogonal_inplace_options room;
    const ct_orthogonal_inplace_options *o = read_options(options, &orthogonal_inplace_defaults, &room);
    bool is_valid = suits_orthogonal_(tensor, o);
    if (is_valid) op_orthogonal_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_nn_linear(int64_t in_features, int64_t out_features, const ct_nn_linear_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_linear)(int64_t in_features, int64_t out_features) {
    return ct_nn_linear_with(in_features, out_features, NULL);
}

ct_module *ct_nn_linear_with(int64_t in_features, int64_t out_features, const ct_nn_linear_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_linear");
    ct_nn_linear_options room;
    const ct_nn_linear_options *o = read_options(options, &nn_linear_defaults, &room);
    bool is_valid = suits_nn_linear(in_features, out_features, o);
    return op_end(&scope, is_valid ? op_nn_linear(in_features, out_features, o) : NULL);
}

static inline bool suits_nn_embedding(int64_t num_embeddings, int64_t embedding_dim,
                                      const ct_nn_embedding_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_embedding)(int64_t num_embeddings, int64_t embedding_dim) {
    return ct_nn_embedding_with(num_embeddings, embedding_dim, NULL);
}

ct_module *ct_nn_embedding_with(int64_t num_embeddings, int64_t embedding_dim,
                                const ct_nn_embedding_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_embedding");
    ct_nn_embedding_options room;
    const ct_nn_embedding_options *o = read_options(options, &nn_embedding_defaults, &room);
    bool is_valid = suits_nn_embedding(num_embeddings, embedding_dim, o);
    return op_end(&scope, is_valid ? op_nn_embedding(num_embeddings, embedding_dim, o) : NULL);
}

static inline bool suits_nn_conv1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                   const ct_nn_conv1d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") && check_ints(o->stride, "stride") &&
           check_ints(o->padding, "padding") && check_ints(o->dilation, "dilation") &&
           check_choice(o->padding_mode, "padding_mode", "zeros reflect replicate circular") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_conv1d)(int64_t in_channels, int64_t out_channels, ct_ints kernel_size) {
    return ct_nn_conv1d_with(in_channels, out_channels, kernel_size, NULL);
}

ct_module *ct_nn_conv1d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                             const ct_nn_conv1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_conv1d");
    ct_nn_conv1d_options room;
    const ct_nn_conv1d_options *o = read_options(options, &nn_conv1d_defaults, &room);
    bool is_valid = suits_nn_conv1d(in_channels, out_channels, kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_conv1d(in_channels, out_channels, kernel_size, o) : NULL);
}

static inline bool suits_nn_conv2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                   const ct_nn_conv2d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") && check_ints(o->stride, "stride") &&
           check_ints(o->padding, "padding") && check_ints(o->dilation, "dilation") &&
           check_choice(o->padding_mode, "padding_mode", "zeros reflect replicate circular") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_conv2d)(int64_t in_channels, int64_t out_channels, ct_ints kernel_size) {
    return ct_nn_conv2d_with(in_channels, out_channels, kernel_size, NULL);
}

ct_module *ct_nn_conv2d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                             const ct_nn_conv2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_conv2d");
    ct_nn_conv2d_options room;
    const ct_nn_conv2d_options *o = read_options(options, &nn_conv2d_defaults, &room);
    bool is_valid = suits_nn_conv2d(in_channels, out_channels, kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_conv2d(in_channels, out_channels, kernel_size, o) : NULL);
}

static inline bool suits_nn_conv3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                   const ct_nn_conv3d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") && check_ints(o->stride, "stride") &&
           check_ints(o->padding, "padding") && check_ints(o->dilation, "dilation") &&
           check_choice(o->padding_mode, "padding_mode", "zeros reflect replicate circular") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_conv3d)(int64_t in_channels, int64_t out_channels, ct_ints kernel_size) {
    return ct_nn_conv3d_with(in_channels, out_channels, kernel_size, NULL);
}

ct_module *ct_nn_conv3d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                             const ct_nn_conv3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_conv3d");
    ct_nn_conv3d_options room;
    const ct_nn_conv3d_options *o = read_options(options, &nn_conv3d_defaults, &room);
    bool is_valid = suits_nn_conv3d(in_channels, out_channels, kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_conv3d(in_channels, out_channels, kernel_size, o) : NULL);
}

static inline bool suits_nn_conv_transpose1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                             const ct_nn_conv_transpose1d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") && check_ints(o->stride, "stride") &&
           check_ints(o->padding, "padding") && check_ints(o->output_padding, "output_padding") &&
           check_ints(o->dilation, "dilation") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_conv_transpose1d)(int64_t in_channels, int64_t out_channels, ct_ints kernel_size) {
    return ct_nn_conv_transpose1d_with(in_channels, out_channels, kernel_size, NULL);
}

ct_module *ct_nn_conv_transpose1d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                       const ct_nn_conv_transpose1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_conv_transpose1d");
    ct_nn_conv_transpose1d_options room;
    const ct_nn_conv_transpose1d_options *o = read_options(options, &nn_conv_transpose1d_defaults, &room);
    bool is_valid = suits_nn_conv_transpose1d(in_channels, out_channels, kernel_size, o);
    return op_end(&scope,
                  is_valid ? op_nn_conv_transpose1d(in_channels, out_channels, kernel_size, o) : NULL);
}

static inline bool suits_nn_conv_transpose2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                             const ct_nn_conv_transpose2d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") && check_ints(o->stride, "stride") &&
           check_ints(o->padding, "padding") && check_ints(o->output_padding, "output_padding") &&
           check_ints(o->dilation, "dilation") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_conv_transpose2d)(int64_t in_channels, int64_t out_channels, ct_ints kernel_size) {
    return ct_nn_conv_transpose2d_with(in_channels, out_channels, kernel_size, NULL);
}

ct_module *ct_nn_conv_transpose2d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                       const ct_nn_conv_transpose2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_conv_transpose2d");
    ct_nn_conv_transpose2d_options room;
    const ct_nn_conv_transpose2d_options *o = read_options(options, &nn_conv_transpose2d_defaults, &room);
    bool is_valid = suits_nn_conv_transpose2d(in_channels, out_channels, kernel_size, o);
    return op_end(&scope,
                  is_valid ? op_nn_conv_transpose2d(in_channels, out_channels, kernel_size, o) : NULL);
}

static inline bool suits_nn_conv_transpose3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                             const ct_nn_conv_transpose3d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") && check_ints(o->stride, "stride") &&
           check_ints(o->padding, "padding") && check_ints(o->output_padding, "output_padding") &&
           check_ints(o->dilation, "dilation") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_conv_transpose3d)(int64_t in_channels, int64_t out_channels, ct_ints kernel_size) {
    return ct_nn_conv_transpose3d_with(in_channels, out_channels, kernel_size, NULL);
}

ct_module *ct_nn_conv_transpose3d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                       const ct_nn_conv_transpose3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_conv_transpose3d");
    ct_nn_conv_transpose3d_options room;
    const ct_nn_conv_transpose3d_options *o = read_options(options, &nn_conv_transpose3d_defaults, &room);
    bool is_valid = suits_nn_conv_transpose3d(in_channels, out_channels, kernel_size, o);
    return op_end(&scope,
                  is_valid ? op_nn_conv_transpose3d(in_channels, out_channels, kernel_size, o) : NULL);
}

static inline bool suits_nn_max_pool1d(ct_ints kernel_size, const ct_nn_max_pool1d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_module *(ct_nn_max_pool1d)(ct_ints kernel_size) { return ct_nn_max_pool1d_with(kernel_size, NULL); }

ct_module *ct_nn_max_pool1d_with(ct_ints kernel_size, const ct_nn_max_pool1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_max_pool1d");
    ct_nn_max_pool1d_options room;
    const ct_nn_max_pool1d_options *o = read_options(options, &nn_max_pool1d_defaults, &room);
    bool is_valid = suits_nn_max_pool1d(kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_max_pool1d(kernel_size, o) : NULL);
}

static inline bool suits_nn_max_pool2d(ct_ints kernel_size, const ct_nn_max_pool2d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_module *(ct_nn_max_pool2d)(ct_ints kernel_size) { return ct_nn_max_pool2d_with(kernel_size, NULL); }

ct_module *ct_nn_max_pool2d_with(ct_ints kernel_size, const ct_nn_max_pool2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_max_pool2d");
    ct_nn_max_pool2d_options room;
    const ct_nn_max_pool2d_options *o = read_options(options, &nn_max_pool2d_defaults, &room);
    bool is_valid = suits_nn_max_pool2d(kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_max_pool2d(kernel_size, o) : NULL);
}

static inline bool suits_nn_max_pool3d(ct_ints kernel_size, const ct_nn_max_pool3d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding") &&
           check_ints(o->dilation, "dilation");
}

ct_module *(ct_nn_max_pool3d)(ct_ints kernel_size) { return ct_nn_max_pool3d_with(kernel_size, NULL); }

ct_module *ct_nn_max_pool3d_with(ct_ints kernel_size, const ct_nn_max_pool3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_max_pool3d");
    ct_nn_max_pool3d_options room;
    const ct_nn_max_pool3d_options *o = read_options(options, &nn_max_pool3d_defaults, &room);
    bool is_valid = suits_nn_max_pool3d(kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_max_pool3d(kernel_size, o) : NULL);
}

static inline bool suits_nn_avg_pool1d(ct_ints kernel_size, const ct_nn_avg_pool1d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding");
}

ct_module *(ct_nn_avg_pool1d)(ct_ints kernel_size) { return ct_nn_avg_pool1d_with(kernel_size, NULL); }

ct_module *ct_nn_avg_pool1d_with(ct_ints kernel_size, const ct_nn_avg_pool1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_avg_pool1d");
    ct_nn_avg_pool1d_options room;
    const ct_nn_avg_pool1d_options *o = read_options(options, &nn_avg_pool1d_defaults, &room);
    bool is_valid = suits_nn_avg_pool1d(kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_avg_pool1d(kernel_size, o) : NULL);
}

static inline bool suits_nn_avg_pool2d(ct_ints kernel_size, const ct_nn_avg_pool2d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding");
}

ct_module *(ct_nn_avg_pool2d)(ct_ints kernel_size) { return ct_nn_avg_pool2d_with(kernel_size, NULL); }

ct_module *ct_nn_avg_pool2d_with(ct_ints kernel_size, const ct_nn_avg_pool2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_avg_pool2d");
    ct_nn_avg_pool2d_options room;
    const ct_nn_avg_pool2d_options *o = read_options(options, &nn_avg_pool2d_defaults, &room);
    bool is_valid = suits_nn_avg_pool2d(kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_avg_pool2d(kernel_size, o) : NULL);
}

static inline bool suits_nn_avg_pool3d(ct_ints kernel_size, const ct_nn_avg_pool3d_options *o) {
    return o && check_ints(kernel_size, "kernel_size") &&
           (is_no_ints(o->stride) || check_ints(o->stride, "stride")) && check_ints(o->padding, "padding");
}

ct_module *(ct_nn_avg_pool3d)(ct_ints kernel_size) { return ct_nn_avg_pool3d_with(kernel_size, NULL); }

ct_module *ct_nn_avg_pool3d_with(ct_ints kernel_size, const ct_nn_avg_pool3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_avg_pool3d");
    ct_nn_avg_pool3d_options room;
    const ct_nn_avg_pool3d_options *o = read_options(options, &nn_avg_pool3d_defaults, &room);
    bool is_valid = suits_nn_avg_pool3d(kernel_size, o);
    return op_end(&scope, is_valid ? op_nn_avg_pool3d(kernel_size, o) : NULL);
}

static inline bool suits_nn_adaptive_avg_pool1d(ct_ints output_size) {
    return check_ints(output_size, "output_size");
}

ct_module *ct_nn_adaptive_avg_pool1d(ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "nn_adaptive_avg_pool1d");
    bool is_valid = suits_nn_adaptive_avg_pool1d(output_size);
    return op_end(&scope, is_valid ? op_nn_adaptive_avg_pool1d(output_size) : NULL);
}

static inline bool suits_nn_adaptive_avg_pool2d(ct_ints output_size) {
    return check_ints(output_size, "output_size");
}

ct_module *ct_nn_adaptive_avg_pool2d(ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "nn_adaptive_avg_pool2d");
    bool is_valid = suits_nn_adaptive_avg_pool2d(output_size);
    return op_end(&scope, is_valid ? op_nn_adaptive_avg_pool2d(output_size) : NULL);
}

static inline bool suits_nn_adaptive_avg_pool3d(ct_ints output_size) {
    return check_ints(output_size, "output_size");
}

ct_module *ct_nn_adaptive_avg_pool3d(ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "nn_adaptive_avg_pool3d");
    bool is_valid = suits_nn_adaptive_avg_pool3d(output_size);
    return op_end(&scope, is_valid ? op_nn_adaptive_avg_pool3d(output_size) : NULL);
}

static inline bool suits_nn_adaptive_max_pool1d(ct_ints output_size) {
    return check_ints(output_size, "output_size");
}

ct_module *ct_nn_adaptive_max_pool1d(ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "nn_adaptive_max_pool1d");
    bool is_valid = suits_nn_adaptive_max_pool1d(output_size);
    return op_end(&scope, is_valid ? op_nn_adaptive_max_pool1d(output_size) : NULL);
}

static inline bool suits_nn_adaptive_max_pool2d(ct_ints output_size) {
    return check_ints(output_size, "output_size");
}

ct_module *ct_nn_adaptive_max_pool2d(ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "nn_adaptive_max_pool2d");
    bool is_valid = suits_nn_adaptive_max_pool2d(output_size);
    return op_end(&scope, is_valid ? op_nn_adaptive_max_pool2d(output_size) : NULL);
}

static inline bool suits_nn_adaptive_max_pool3d(ct_ints output_size) {
    return check_ints(output_size, "output_size");
}

ct_module *ct_nn_adaptive_max_pool3d(ct_ints output_size) {
    ct_scope scope;
    op_begin(&scope, "nn_adaptive_max_pool3d");
    bool is_valid = suits_nn_adaptive_max_pool3d(output_size);
    return op_end(&scope, is_valid ? op_nn_adaptive_max_pool3d(output_size) : NULL);
}

static inline bool suits_nn_upsample(const ct_nn_upsample_options *o) {
    return o && (is_no_ints(o->output_size) || check_ints(o->output_size, "size")) &&
           (is_no_floats(o->scale_factor) || check_floats(o->scale_factor, "scale_factor")) &&
           check_choice(o->mode, "mode", "nearest nearest-exact linear bilinear trilinear bicubic");
}

ct_module *(ct_nn_upsample)(void) { return ct_nn_upsample_with(NULL); }

ct_module *ct_nn_upsample_with(const ct_nn_upsample_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_upsample");
    ct_nn_upsample_options room;
    const ct_nn_upsample_options *o = read_options(options, &nn_upsample_defaults, &room);
    bool is_valid = suits_nn_upsample(o);
    return op_end(&scope, is_valid ? op_nn_upsample(o) : NULL);
}

static inline bool suits_nn_batch_norm1d(int64_t num_features, const ct_nn_batch_norm1d_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_batch_norm1d)(int64_t num_features) { return ct_nn_batch_norm1d_with(num_features, NULL); }

ct_module *ct_nn_batch_norm1d_with(int64_t num_features, const ct_nn_batch_norm1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_batch_norm1d");
    ct_nn_batch_norm1d_options room;
    const ct_nn_batch_norm1d_options *o = read_options(options, &nn_batch_norm1d_defaults, &room);
    bool is_valid = suits_nn_batch_norm1d(num_features, o);
    return op_end(&scope, is_valid ? op_nn_batch_norm1d(num_features, o) : NULL);
}

static inline bool suits_nn_batch_norm2d(int64_t num_features, const ct_nn_batch_norm2d_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_batch_norm2d)(int64_t num_features) { return ct_nn_batch_norm2d_with(num_features, NULL); }

ct_module *ct_nn_batch_norm2d_with(int64_t num_features, const ct_nn_batch_norm2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_batch_norm2d");
    ct_nn_batch_norm2d_options room;
    const ct_nn_batch_norm2d_options *o = read_options(options, &nn_batch_norm2d_defaults, &room);
    bool is_valid = suits_nn_batch_norm2d(num_features, o);
    return op_end(&scope, is_valid ? op_nn_batch_norm2d(num_features, o) : NULL);
}

static inline bool suits_nn_batch_norm3d(int64_t num_features, const ct_nn_batch_norm3d_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_batch_norm3d)(int64_t num_features) { return ct_nn_batch_norm3d_with(num_features, NULL); }

ct_module *ct_nn_batch_norm3d_with(int64_t num_features, const ct_nn_batch_norm3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_batch_norm3d");
    ct_nn_batch_norm3d_options room;
    const ct_nn_batch_norm3d_options *o = read_options(options, &nn_batch_norm3d_defaults, &room);
    bool is_valid = suits_nn_batch_norm3d(num_features, o);
    return op_end(&scope, is_valid ? op_nn_batch_norm3d(num_features, o) : NULL);
}

static inline bool suits_nn_layer_norm(ct_ints normalized_shape, const ct_nn_layer_norm_options *o) {
    return o && check_ints(normalized_shape, "normalized_shape") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_layer_norm)(ct_ints normalized_shape) {
    return ct_nn_layer_norm_with(normalized_shape, NULL);
}

ct_module *ct_nn_layer_norm_with(ct_ints normalized_shape, const ct_nn_layer_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_layer_norm");
    ct_nn_layer_norm_options room;
    const ct_nn_layer_norm_options *o = read_options(options, &nn_layer_norm_defaults, &room);
    bool is_valid = suits_nn_layer_norm(normalized_shape, o);
    return op_end(&scope, is_valid ? op_nn_layer_norm(normalized_shape, o) : NULL);
}

static inline bool suits_nn_group_norm(int64_t num_groups, int64_t num_channels,
                                       const ct_nn_group_norm_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_group_norm)(int64_t num_groups, int64_t num_channels) {
    return ct_nn_group_norm_with(num_groups, num_channels, NULL);
}

ct_module *ct_nn_group_norm_with(int64_t num_groups, int64_t num_channels,
                                 const ct_nn_group_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_group_norm");
    ct_nn_group_norm_options room;
    const ct_nn_group_norm_options *o = read_options(options, &nn_group_norm_defaults, &room);
    bool is_valid = suits_nn_group_norm(num_groups, num_channels, o);
    return op_end(&scope, is_valid ? op_nn_group_norm(num_groups, num_channels, o) : NULL);
}

static inline bool suits_nn_rms_norm(ct_ints normalized_shape, const ct_nn_rms_norm_options *o) {
    return o && check_ints(normalized_shape, "normalized_shape") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_rms_norm)(ct_ints normalized_shape) { return ct_nn_rms_norm_with(normalized_shape, NULL); }

ct_module *ct_nn_rms_norm_with(ct_ints normalized_shape, const ct_nn_rms_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_rms_norm");
    ct_nn_rms_norm_options room;
    const ct_nn_rms_norm_options *o = read_options(options, &nn_rms_norm_defaults, &room);
    bool is_valid = suits_nn_rms_norm(normalized_shape, o);
    return op_end(&scope, is_valid ? op_nn_rms_norm(normalized_shape, o) : NULL);
}

static inline bool suits_nn_dropout(const ct_nn_dropout_options *o) { return o; }

ct_module *(ct_nn_dropout)(void) { return ct_nn_dropout_with(NULL); }

ct_module *ct_nn_dropout_with(const ct_nn_dropout_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_dropout");
    ct_nn_dropout_options room;
    const ct_nn_dropout_options *o = read_options(options, &nn_dropout_defaults, &room);
    bool is_valid = suits_nn_dropout(o);
    return op_end(&scope, is_valid ? op_nn_dropout(o) : NULL);
}

static inline bool suits_nn_dropout1d(const ct_nn_dropout1d_options *o) { return o; }

ct_module *(ct_nn_dropout1d)(void) { return ct_nn_dropout1d_with(NULL); }

ct_module *ct_nn_dropout1d_with(const ct_nn_dropout1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_dropout1d");
    ct_nn_dropout1d_options room;
    const ct_nn_dropout1d_options *o = read_options(options, &nn_dropout1d_defaults, &room);
    bool is_valid = suits_nn_dropout1d(o);
    return op_end(&scope, is_valid ? op_nn_dropout1d(o) : NULL);
}

static inline bool suits_nn_dropout2d(const ct_nn_dropout2d_options *o) { return o; }

ct_module *(ct_nn_dropout2d)(void) { return ct_nn_dropout2d_with(NULL); }

ct_module *ct_nn_dropout2d_with(const ct_nn_dropout2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_dropout2d");
    ct_nn_dropout2d_options room;
    const ct_nn_dropout2d_options *o = read_options(options, &nn_dropout2d_defaults, &room);
    bool is_valid = suits_nn_dropout2d(o);
    return op_end(&scope, is_valid ? op_nn_dropout2d(o) : NULL);
}

static inline bool suits_nn_dropout3d(const ct_nn_dropout3d_options *o) { return o; }

ct_module *(ct_nn_dropout3d)(void) { return ct_nn_dropout3d_with(NULL); }

ct_module *ct_nn_dropout3d_with(const ct_nn_dropout3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_dropout3d");
    ct_nn_dropout3d_options room;
    const ct_nn_dropout3d_options *o = read_options(options, &nn_dropout3d_defaults, &room);
    bool is_valid = suits_nn_dropout3d(o);
    return op_end(&scope, is_valid ? op_nn_dropout3d(o) : NULL);
}

static inline bool suits_nn_identity(void) { return true; }

ct_module *ct_nn_identity(void) {
    ct_scope scope;
    op_begin(&scope, "nn_identity");
    bool is_valid = suits_nn_identity();
    return op_end(&scope, is_valid ? op_nn_identity() : NULL);
}

static inline bool suits_nn_flatten(const ct_nn_flatten_options *o) { return o; }

ct_module *(ct_nn_flatten)(void) { return ct_nn_flatten_with(NULL); }

ct_module *ct_nn_flatten_with(const ct_nn_flatten_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_flatten");
    ct_nn_flatten_options room;
    const ct_nn_flatten_options *o = read_options(options, &nn_flatten_defaults, &room);
    bool is_valid = suits_nn_flatten(o);
    return op_end(&scope, is_valid ? op_nn_flatten(o) : NULL);
}

static inline bool suits_nn_unflatten(int64_t dim, ct_ints unflattened_size) {
    return check_ints(unflattened_size, "unflattened_size");
}

ct_module *ct_nn_unflatten(int64_t dim, ct_ints unflattened_size) {
    ct_scope scope;
    op_begin(&scope, "nn_unflatten");
    bool is_valid = suits_nn_unflatten(dim, unflattened_size);
    return op_end(&scope, is_valid ? op_nn_unflatten(dim, unflattened_size) : NULL);
}

static inline bool suits_nn_relu(const ct_nn_relu_options *o) { return o; }

ct_module *(ct_nn_relu)(void) { return ct_nn_relu_with(NULL); }

ct_module *ct_nn_relu_with(const ct_nn_relu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_relu");
    ct_nn_relu_options room;
    const ct_nn_relu_options *o = read_options(options, &nn_relu_defaults, &room);
    bool is_valid = suits_nn_relu(o);
    return op_end(&scope, is_valid ? op_nn_relu(o) : NULL);
}

static inline bool suits_nn_relu6(const ct_nn_relu6_options *o) { return o; }

ct_module *(ct_nn_relu6)(void) { return ct_nn_relu6_with(NULL); }

ct_module *ct_nn_relu6_with(const ct_nn_relu6_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_relu6");
    ct_nn_relu6_options room;
    const ct_nn_relu6_options *o = read_options(options, &nn_relu6_defaults, &room);
    bool is_valid = suits_nn_relu6(o);
    return op_end(&scope, is_valid ? op_nn_relu6(o) : NULL);
}

static inline bool suits_nn_silu(const ct_nn_silu_options *o) { return o; }

ct_module *(ct_nn_silu)(void) { return ct_nn_silu_with(NULL); }

ct_module *ct_nn_silu_with(const ct_nn_silu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_silu");
    ct_nn_silu_options room;
    const ct_nn_silu_options *o = read_options(options, &nn_silu_defaults, &room);
    bool is_valid = suits_nn_silu(o);
    return op_end(&scope, is_valid ? op_nn_silu(o) : NULL);
}

static inline bool suits_nn_selu(const ct_nn_selu_options *o) { return o; }

ct_module *(ct_nn_selu)(void) { return ct_nn_selu_with(NULL); }

ct_module *ct_nn_selu_with(const ct_nn_selu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_selu");
    ct_nn_selu_options room;
    const ct_nn_selu_options *o = read_options(options, &nn_selu_defaults, &room);
    bool is_valid = suits_nn_selu(o);
    return op_end(&scope, is_valid ? op_nn_selu(o) : NULL);
}

static inline bool suits_nn_mish(const ct_nn_mish_options *o) { return o; }

ct_module *(ct_nn_mish)(void) { return ct_nn_mish_with(NULL); }

ct_module *ct_nn_mish_with(const ct_nn_mish_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_mish");
    ct_nn_mish_options room;
    const ct_nn_mish_options *o = read_options(options, &nn_mish_defaults, &room);
    bool is_valid = suits_nn_mish(o);
    return op_end(&scope, is_valid ? op_nn_mish(o) : NULL);
}

static inline bool suits_nn_hardsigmoid(const ct_nn_hardsigmoid_options *o) { return o; }

ct_module *(ct_nn_hardsigmoid)(void) { return ct_nn_hardsigmoid_with(NULL); }

ct_module *ct_nn_hardsigmoid_with(const ct_nn_hardsigmoid_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_hardsigmoid");
    ct_nn_hardsigmoid_options room;
    const ct_nn_hardsigmoid_options *o = read_options(options, &nn_hardsigmoid_defaults, &room);
    bool is_valid = suits_nn_hardsigmoid(o);
    return op_end(&scope, is_valid ? op_nn_hardsigmoid(o) : NULL);
}

static inline bool suits_nn_hardswish(const ct_nn_hardswish_options *o) { return o; }

ct_module *(ct_nn_hardswish)(void) { return ct_nn_hardswish_with(NULL); }

ct_module *ct_nn_hardswish_with(const ct_nn_hardswish_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_hardswish");
    ct_nn_hardswish_options room;
    const ct_nn_hardswish_options *o = read_options(options, &nn_hardswish_defaults, &room);
    bool is_valid = suits_nn_hardswish(o);
    return op_end(&scope, is_valid ? op_nn_hardswish(o) : NULL);
}

static inline bool suits_nn_tanh(void) { return true; }

ct_module *ct_nn_tanh(void) {
    ct_scope scope;
    op_begin(&scope, "nn_tanh");
    bool is_valid = suits_nn_tanh();
    return op_end(&scope, is_valid ? op_nn_tanh() : NULL);
}

static inline bool suits_nn_sigmoid(void) { return true; }

ct_module *ct_nn_sigmoid(void) {
    ct_scope scope;
    op_begin(&scope, "nn_sigmoid");
    bool is_valid = suits_nn_sigmoid();
    return op_end(&scope, is_valid ? op_nn_sigmoid() : NULL);
}

static inline bool suits_nn_leaky_relu(const ct_nn_leaky_relu_options *o) { return o; }

ct_module *(ct_nn_leaky_relu)(void) { return ct_nn_leaky_relu_with(NULL); }

ct_module *ct_nn_leaky_relu_with(const ct_nn_leaky_relu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_leaky_relu");
    ct_nn_leaky_relu_options room;
    const ct_nn_leaky_relu_options *o = read_options(options, &nn_leaky_relu_defaults, &room);
    bool is_valid = suits_nn_leaky_relu(o);
    return op_end(&scope, is_valid ? op_nn_leaky_relu(o) : NULL);
}

static inline bool suits_nn_elu(const ct_nn_elu_options *o) { return o; }

ct_module *(ct_nn_elu)(void) { return ct_nn_elu_with(NULL); }

ct_module *ct_nn_elu_with(const ct_nn_elu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_elu");
    ct_nn_elu_options room;
    const ct_nn_elu_options *o = read_options(options, &nn_elu_defaults, &room);
    bool is_valid = suits_nn_elu(o);
    return op_end(&scope, is_valid ? op_nn_elu(o) : NULL);
}

static inline bool suits_nn_hardtanh(const ct_nn_hardtanh_options *o) { return o; }

ct_module *(ct_nn_hardtanh)(void) { return ct_nn_hardtanh_with(NULL); }

ct_module *ct_nn_hardtanh_with(const ct_nn_hardtanh_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_hardtanh");
    ct_nn_hardtanh_options room;
    const ct_nn_hardtanh_options *o = read_options(options, &nn_hardtanh_defaults, &room);
    bool is_valid = suits_nn_hardtanh(o);
    return op_end(&scope, is_valid ? op_nn_hardtanh(o) : NULL);
}

static inline bool suits_nn_gelu(const ct_nn_gelu_options *o) {
    return o && check_choice(o->approximate, "approximate", "none tanh");
}

ct_module *(ct_nn_gelu)(void) { return ct_nn_gelu_with(NULL); }

ct_module *ct_nn_gelu_with(const ct_nn_gelu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_gelu");
    ct_nn_gelu_options room;
    const ct_nn_gelu_options *o = read_options(options, &nn_gelu_defaults, &room);
    bool is_valid = suits_nn_gelu(o);
    return op_end(&scope, is_valid ? op_nn_gelu(o) : NULL);
}

static inline bool suits_nn_softplus(const ct_nn_softplus_options *o) { return o; }

ct_module *(ct_nn_softplus)(void) { return ct_nn_softplus_with(NULL); }

ct_module *ct_nn_softplus_with(const ct_nn_softplus_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_softplus");
    ct_nn_softplus_options room;
    const ct_nn_softplus_options *o = read_options(options, &nn_softplus_defaults, &room);
    bool is_valid = suits_nn_softplus(o);
    return op_end(&scope, is_valid ? op_nn_softplus(o) : NULL);
}

static inline bool suits_nn_glu(const ct_nn_glu_options *o) { return o; }

ct_module *(ct_nn_glu)(void) { return ct_nn_glu_with(NULL); }

ct_module *ct_nn_glu_with(const ct_nn_glu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_glu");
    ct_nn_glu_options room;
    const ct_nn_glu_options *o = read_options(options, &nn_glu_defaults, &room);
    bool is_valid = suits_nn_glu(o);
    return op_end(&scope, is_valid ? op_nn_glu(o) : NULL);
}

static inline bool suits_nn_softmax(int64_t dim) { return true; }

ct_module *ct_nn_softmax(int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "nn_softmax");
    bool is_valid = suits_nn_softmax(dim);
    return op_end(&scope, is_valid ? op_nn_softmax(dim) : NULL);
}

static inline bool suits_nn_log_softmax(int64_t dim) { return true; }

ct_module *ct_nn_log_softmax(int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "nn_log_softmax");
    bool is_valid = suits_nn_log_softmax(dim);
    return op_end(&scope, is_valid ? op_nn_log_softmax(dim) : NULL);
}

static inline bool suits_nn_prelu(const ct_nn_prelu_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_prelu)(void) { return ct_nn_prelu_with(NULL); }

ct_module *ct_nn_prelu_with(const ct_nn_prelu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_prelu");
    ct_nn_prelu_options room;
    const ct_nn_prelu_options *o = read_options(options, &nn_prelu_defaults, &room);
    bool is_valid = suits_nn_prelu(o);
    return op_end(&scope, is_valid ? op_nn_prelu(o) : NULL);
}

static inline bool suits_nn_instance_norm1d(int64_t num_features, const ct_nn_instance_norm1d_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_instance_norm1d)(int64_t num_features) {
    return ct_nn_instance_norm1d_with(num_features, NULL);
}

ct_module *ct_nn_instance_norm1d_with(int64_t num_features, const ct_nn_instance_norm1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_instance_norm1d");
    ct_nn_instance_norm1d_options room;
    const ct_nn_instance_norm1d_options *o = read_options(options, &nn_instance_norm1d_defaults, &room);
    bool is_valid = suits_nn_instance_norm1d(num_features, o);
    return op_end(&scope, is_valid ? op_nn_instance_norm1d(num_features, o) : NULL);
}

static inline bool suits_nn_instance_norm2d(int64_t num_features, const ct_nn_instance_norm2d_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_instance_norm2d)(int64_t num_features) {
    return ct_nn_instance_norm2d_with(num_features, NULL);
}

ct_module *ct_nn_instance_norm2d_with(int64_t num_features, const ct_nn_instance_norm2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_instance_norm2d");
    ct_nn_instance_norm2d_options room;
    const ct_nn_instance_norm2d_options *o = read_options(options, &nn_instance_norm2d_defaults, &room);
    bool is_valid = suits_nn_instance_norm2d(num_features, o);
    return op_end(&scope, is_valid ? op_nn_instance_norm2d(num_features, o) : NULL);
}

static inline bool suits_nn_instance_norm3d(int64_t num_features, const ct_nn_instance_norm3d_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_instance_norm3d)(int64_t num_features) {
    return ct_nn_instance_norm3d_with(num_features, NULL);
}

ct_module *ct_nn_instance_norm3d_with(int64_t num_features, const ct_nn_instance_norm3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_instance_norm3d");
    ct_nn_instance_norm3d_options room;
    const ct_nn_instance_norm3d_options *o = read_options(options, &nn_instance_norm3d_defaults, &room);
    bool is_valid = suits_nn_instance_norm3d(num_features, o);
    return op_end(&scope, is_valid ? op_nn_instance_norm3d(num_features, o) : NULL);
}

static inline bool suits_nn_constant_pad1d(ct_ints padding, const ct_nn_constant_pad1d_options *o) {
    return o && check_ints(padding, "padding");
}

ct_module *(ct_nn_constant_pad1d)(ct_ints padding) { return ct_nn_constant_pad1d_with(padding, NULL); }

ct_module *ct_nn_constant_pad1d_with(ct_ints padding, const ct_nn_constant_pad1d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_constant_pad1d");
    ct_nn_constant_pad1d_options room;
    const ct_nn_constant_pad1d_options *o = read_options(options, &nn_constant_pad1d_defaults, &room);
    bool is_valid = suits_nn_constant_pad1d(padding, o);
    return op_end(&scope, is_valid ? op_nn_constant_pad1d(padding, o) : NULL);
}

static inline bool suits_nn_constant_pad2d(ct_ints padding, const ct_nn_constant_pad2d_options *o) {
    return o && check_ints(padding, "padding");
}

ct_module *(ct_nn_constant_pad2d)(ct_ints padding) { return ct_nn_constant_pad2d_with(padding, NULL); }

ct_module *ct_nn_constant_pad2d_with(ct_ints padding, const ct_nn_constant_pad2d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_constant_pad2d");
    ct_nn_constant_pad2d_options room;
    const ct_nn_constant_pad2d_options *o = read_options(options, &nn_constant_pad2d_defaults, &room);
    bool is_valid = suits_nn_constant_pad2d(padding, o);
    return op_end(&scope, is_valid ? op_nn_constant_pad2d(padding, o) : NULL);
}

static inline bool suits_nn_constant_pad3d(ct_ints padding, const ct_nn_constant_pad3d_options *o) {
    return o && check_ints(padding, "padding");
}

ct_module *(ct_nn_constant_pad3d)(ct_ints padding) { return ct_nn_constant_pad3d_with(padding, NULL); }

ct_module *ct_nn_constant_pad3d_with(ct_ints padding, const ct_nn_constant_pad3d_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_constant_pad3d");
    ct_nn_constant_pad3d_options room;
    const ct_nn_constant_pad3d_options *o = read_options(options, &nn_constant_pad3d_defaults, &room);
    bool is_valid = suits_nn_constant_pad3d(padding, o);
    return op_end(&scope, is_valid ? op_nn_constant_pad3d(padding, o) : NULL);
}

static inline bool suits_nn_reflection_pad1d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_reflection_pad1d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_reflection_pad1d");
    bool is_valid = suits_nn_reflection_pad1d(padding);
    return op_end(&scope, is_valid ? op_nn_reflection_pad1d(padding) : NULL);
}

static inline bool suits_nn_reflection_pad2d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_reflection_pad2d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_reflection_pad2d");
    bool is_valid = suits_nn_reflection_pad2d(padding);
    return op_end(&scope, is_valid ? op_nn_reflection_pad2d(padding) : NULL);
}

static inline bool suits_nn_reflection_pad3d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_reflection_pad3d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_reflection_pad3d");
    bool is_valid = suits_nn_reflection_pad3d(padding);
    return op_end(&scope, is_valid ? op_nn_reflection_pad3d(padding) : NULL);
}

static inline bool suits_nn_replication_pad1d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_replication_pad1d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_replication_pad1d");
    bool is_valid = suits_nn_replication_pad1d(padding);
    return op_end(&scope, is_valid ? op_nn_replication_pad1d(padding) : NULL);
}

static inline bool suits_nn_replication_pad2d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_replication_pad2d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_replication_pad2d");
    bool is_valid = suits_nn_replication_pad2d(padding);
    return op_end(&scope, is_valid ? op_nn_replication_pad2d(padding) : NULL);
}

static inline bool suits_nn_replication_pad3d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_replication_pad3d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_replication_pad3d");
    bool is_valid = suits_nn_replication_pad3d(padding);
    return op_end(&scope, is_valid ? op_nn_replication_pad3d(padding) : NULL);
}

static inline bool suits_nn_circular_pad1d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_circular_pad1d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_circular_pad1d");
    bool is_valid = suits_nn_circular_pad1d(padding);
    return op_end(&scope, is_valid ? op_nn_circular_pad1d(padding) : NULL);
}

static inline bool suits_nn_circular_pad2d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_circular_pad2d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_circular_pad2d");
    bool is_valid = suits_nn_circular_pad2d(padding);
    return op_end(&scope, is_valid ? op_nn_circular_pad2d(padding) : NULL);
}

static inline bool suits_nn_circular_pad3d(ct_ints padding) { return check_ints(padding, "padding"); }

ct_module *ct_nn_circular_pad3d(ct_ints padding) {
    ct_scope scope;
    op_begin(&scope, "nn_circular_pad3d");
    bool is_valid = suits_nn_circular_pad3d(padding);
    return op_end(&scope, is_valid ? op_nn_circular_pad3d(padding) : NULL);
}

static inline bool suits_nn_celu(const ct_nn_celu_options *o) { return o; }

ct_module *(ct_nn_celu)(void) { return ct_nn_celu_with(NULL); }

ct_module *ct_nn_celu_with(const ct_nn_celu_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_celu");
    ct_nn_celu_options room;
    const ct_nn_celu_options *o = read_options(options, &nn_celu_defaults, &room);
    bool is_valid = suits_nn_celu(o);
    return op_end(&scope, is_valid ? op_nn_celu(o) : NULL);
}

static inline bool suits_nn_softsign(void) { return true; }

ct_module *ct_nn_softsign(void) {
    ct_scope scope;
    op_begin(&scope, "nn_softsign");
    bool is_valid = suits_nn_softsign();
    return op_end(&scope, is_valid ? op_nn_softsign() : NULL);
}

static inline bool suits_nn_tanhshrink(void) { return true; }

ct_module *ct_nn_tanhshrink(void) {
    ct_scope scope;
    op_begin(&scope, "nn_tanhshrink");
    bool is_valid = suits_nn_tanhshrink();
    return op_end(&scope, is_valid ? op_nn_tanhshrink() : NULL);
}

static inline bool suits_nn_softshrink(const ct_nn_softshrink_options *o) { return o; }

ct_module *(ct_nn_softshrink)(void) { return ct_nn_softshrink_with(NULL); }

ct_module *ct_nn_softshrink_with(const ct_nn_softshrink_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_softshrink");
    ct_nn_softshrink_options room;
    const ct_nn_softshrink_options *o = read_options(options, &nn_softshrink_defaults, &room);
    bool is_valid = suits_nn_softshrink(o);
    return op_end(&scope, is_valid ? op_nn_softshrink(o) : NULL);
}

static inline bool suits_nn_hardshrink(const ct_nn_hardshrink_options *o) { return o; }

ct_module *(ct_nn_hardshrink)(void) { return ct_nn_hardshrink_with(NULL); }

ct_module *ct_nn_hardshrink_with(const ct_nn_hardshrink_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_hardshrink");
    ct_nn_hardshrink_options room;
    const ct_nn_hardshrink_options *o = read_options(options, &nn_hardshrink_defaults, &room);
    bool is_valid = suits_nn_hardshrink(o);
    return op_end(&scope, is_valid ? op_nn_hardshrink(o) : NULL);
}

static inline bool suits_nn_threshold(double threshold, double value) { return true; }

ct_module *ct_nn_threshold(double threshold, double value) {
    ct_scope scope;
    op_begin(&scope, "nn_threshold");
    bool is_valid = suits_nn_threshold(threshold, value);
    return op_end(&scope, is_valid ? op_nn_threshold(threshold, value) : NULL);
}

static inline bool suits_nn_softmin(int64_t dim) { return true; }

ct_module *ct_nn_softmin(int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "nn_softmin");
    bool is_valid = suits_nn_softmin(dim);
    return op_end(&scope, is_valid ? op_nn_softmin(dim) : NULL);
}

static inline bool suits_nn_pixel_shuffle(int64_t upscale_factor) { return true; }

ct_module *ct_nn_pixel_shuffle(int64_t upscale_factor) {
    ct_scope scope;
    op_begin(&scope, "nn_pixel_shuffle");
    bool is_valid = suits_nn_pixel_shuffle(upscale_factor);
    return op_end(&scope, is_valid ? op_nn_pixel_shuffle(upscale_factor) : NULL);
}

static inline bool suits_nn_pixel_unshuffle(int64_t downscale_factor) { return true; }

ct_module *ct_nn_pixel_unshuffle(int64_t downscale_factor) {
    ct_scope scope;
    op_begin(&scope, "nn_pixel_unshuffle");
    bool is_valid = suits_nn_pixel_unshuffle(downscale_factor);
    return op_end(&scope, is_valid ? op_nn_pixel_unshuffle(downscale_factor) : NULL);
}

static inline bool suits_nn_channel_shuffle(int64_t groups) { return true; }

ct_module *ct_nn_channel_shuffle(int64_t groups) {
    ct_scope scope;
    op_begin(&scope, "nn_channel_shuffle");
    bool is_valid = suits_nn_channel_shuffle(groups);
    return op_end(&scope, is_valid ? op_nn_channel_shuffle(groups) : NULL);
}

static inline bool suits_nn_local_response_norm(int64_t size, const ct_nn_local_response_norm_options *o) {
    return o;
}

ct_module *(ct_nn_local_response_norm)(int64_t size) { return ct_nn_local_response_norm_with(size, NULL); }

ct_module *ct_nn_local_response_norm_with(int64_t size, const ct_nn_local_response_norm_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_local_response_norm");
    ct_nn_local_response_norm_options room;
    const ct_nn_local_response_norm_options *o =
        read_options(options, &nn_local_response_norm_defaults, &room);
    bool is_valid = suits_nn_local_response_norm(size, o);
    return op_end(&scope, is_valid ? op_nn_local_response_norm(size, o) : NULL);
}

static inline bool suits_nn_log_sigmoid(void) { return true; }

ct_module *ct_nn_log_sigmoid(void) {
    ct_scope scope;
    op_begin(&scope, "nn_log_sigmoid");
    bool is_valid = suits_nn_log_sigmoid();
    return op_end(&scope, is_valid ? op_nn_log_sigmoid() : NULL);
}

static inline bool suits_forward_attention(const ct_module *module, const ct_tensor *query,
                                           const ct_forward_attention_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") && check_tensor(query, "query", 0) &&
           (o->key == CT_NONE || check_tensor(o->key, "key", 0)) &&
           (o->value == CT_NONE || check_tensor(o->value, "value", 0)) &&
           (o->key_padding_mask == CT_NONE || check_tensor(o->key_padding_mask, "key_padding_mask", 0)) &&
           (o->attn_mask == CT_NONE || check_tensor(o->attn_mask, "attn_mask", 0)) &&
           (o->cache == CT_NONE || expect_handle(NULL, o->cache, KIND_DICT, "cache"));
}

ct_attention_result(ct_forward_attention)(const ct_module *module, const ct_tensor *query) {
    return ct_forward_attention_with(module, query, NULL);
}

ct_attention_result ct_forward_attention_with(const ct_module *module, const ct_tensor *query,
                                              const ct_forward_attention_options *options) {
    ct_scope scope;
    op_begin(&scope, "forward_attention");
    ct_forward_attention_options room;
    const ct_forward_attention_options *o = read_options(options, &forward_attention_defaults, &room);
    bool is_valid = suits_forward_attention(module, query, o);
    ct_attention_result results =
        is_valid ? op_forward_attention(module, query, o) : (ct_attention_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_nn_multihead_attention(int64_t embed_dim, int64_t num_heads,
                                                const ct_nn_multihead_attention_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_multihead_attention)(int64_t embed_dim, int64_t num_heads) {
    return ct_nn_multihead_attention_with(embed_dim, num_heads, NULL);
}

ct_module *ct_nn_multihead_attention_with(int64_t embed_dim, int64_t num_heads,
                                          const ct_nn_multihead_attention_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_multihead_attention");
    ct_nn_multihead_attention_options room;
    const ct_nn_multihead_attention_options *o =
        read_options(options, &nn_multihead_attention_defaults, &room);
    bool is_valid = suits_nn_multihead_attention(embed_dim, num_heads, o);
    return op_end(&scope, is_valid ? op_nn_multihead_attention(embed_dim, num_heads, o) : NULL);
}

static inline bool suits_forward_encoder(const ct_module *module, const ct_tensor *src,
                                         const ct_forward_encoder_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") && check_tensor(src, "src", 0) &&
           (o->src_mask == CT_NONE || check_tensor(o->src_mask, "src_mask", 0)) &&
           (o->src_key_padding_mask == CT_NONE ||
            check_tensor(o->src_key_padding_mask, "src_key_padding_mask", 0)) &&
           (o->cache == CT_NONE || expect_handle(NULL, o->cache, KIND_DICT, "cache"));
}

ct_tensor *(ct_forward_encoder)(const ct_module *module, const ct_tensor *src) {
    return ct_forward_encoder_with(module, src, NULL);
}

ct_tensor *ct_forward_encoder_with(const ct_module *module, const ct_tensor *src,
                                   const ct_forward_encoder_options *options) {
    ct_scope scope;
    op_begin(&scope, "forward_encoder");
    ct_forward_encoder_options room;
    const ct_forward_encoder_options *o = read_options(options, &forward_encoder_defaults, &room);
    bool is_valid = suits_forward_encoder(module, src, o);
    return op_end(&scope, is_valid ? op_forward_encoder(module, src, o) : NULL);
}

static inline bool suits_forward_decoder(const ct_module *module, const ct_tensor *tgt,
                                         const ct_tensor *memory, const ct_forward_decoder_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") && check_tensor(tgt, "tgt", 0) &&
           check_tensor(memory, "memory", 0) &&
           (o->tgt_mask == CT_NONE || check_tensor(o->tgt_mask, "tgt_mask", 0)) &&
           (o->memory_mask == CT_NONE || check_tensor(o->memory_mask, "memory_mask", 0)) &&
           (o->tgt_key_padding_mask == CT_NONE ||
            check_tensor(o->tgt_key_padding_mask, "tgt_key_padding_mask", 0)) &&
           (o->memory_key_padding_mask == CT_NONE ||
            check_tensor(o->memory_key_padding_mask, "memory_key_padding_mask", 0)) &&
           (o->cache == CT_NONE || expect_handle(NULL, o->cache, KIND_DICT, "cache"));
}

ct_tensor *(ct_forward_decoder)(const ct_module *module, const ct_tensor *tgt, const ct_tensor *memory) {
    return ct_forward_decoder_with(module, tgt, memory, NULL);
}

ct_tensor *ct_forward_decoder_with(const ct_module *module, const ct_tensor *tgt, const ct_tensor *memory,
                                   const ct_forward_decoder_options *options) {
    ct_scope scope;
    op_begin(&scope, "forward_decoder");
    ct_forward_decoder_options room;
    const ct_forward_decoder_options *o = read_options(options, &forward_decoder_defaults, &room);
    bool is_valid = suits_forward_decoder(module, tgt, memory, o);
    return op_end(&scope, is_valid ? op_forward_decoder(module, tgt, memory, o) : NULL);
}

static inline bool suits_nn_transformer_encoder_layer(int64_t d_model, int64_t nhead,
                                                      const ct_nn_transformer_encoder_layer_options *o) {
    return o && check_choice(o->activation, "activation", "relu gelu gelu_tanh") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_transformer_encoder_layer)(int64_t d_model, int64_t nhead) {
    return ct_nn_transformer_encoder_layer_with(d_model, nhead, NULL);
}

ct_module *ct_nn_transformer_encoder_layer_with(int64_t d_model, int64_t nhead,
                                                const ct_nn_transformer_encoder_layer_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_transformer_encoder_layer");
    ct_nn_transformer_encoder_layer_options room;
    const ct_nn_transformer_encoder_layer_options *o =
        read_options(options, &nn_transformer_encoder_layer_defaults, &room);
    bool is_valid = suits_nn_transformer_encoder_layer(d_model, nhead, o);
    return op_end(&scope, is_valid ? op_nn_transformer_encoder_layer(d_model, nhead, o) : NULL);
}

static inline bool suits_nn_transformer_decoder_layer(int64_t d_model, int64_t nhead,
                                                      const ct_nn_transformer_decoder_layer_options *o) {
    return o && check_choice(o->activation, "activation", "relu gelu gelu_tanh") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_transformer_decoder_layer)(int64_t d_model, int64_t nhead) {
    return ct_nn_transformer_decoder_layer_with(d_model, nhead, NULL);
}

ct_module *ct_nn_transformer_decoder_layer_with(int64_t d_model, int64_t nhead,
                                                const ct_nn_transformer_decoder_layer_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_transformer_decoder_layer");
    ct_nn_transformer_decoder_layer_options room;
    const ct_nn_transformer_decoder_layer_options *o =
        read_options(options, &nn_transformer_decoder_layer_defaults, &room);
    bool is_valid = suits_nn_transformer_decoder_layer(d_model, nhead, o);
    return op_end(&scope, is_valid ? op_nn_transformer_decoder_layer(d_model, nhead, o) : NULL);
}

static inline bool suits_forward_recurrent(const ct_module *module, const ct_tensor *input,
                                           const ct_forward_recurrent_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") && check_tensor(input, "input", 0) &&
           (o->h_0 == CT_NONE || check_tensor(o->h_0, "h_0", 0)) &&
           (o->c_0 == CT_NONE || check_tensor(o->c_0, "c_0", 0));
}

ct_recurrent_result(ct_forward_recurrent)(const ct_module *module, const ct_tensor *input) {
    return ct_forward_recurrent_with(module, input, NULL);
}

ct_recurrent_result ct_forward_recurrent_with(const ct_module *module, const ct_tensor *input,
                                              const ct_forward_recurrent_options *options) {
    ct_scope scope;
    op_begin(&scope, "forward_recurrent");
    ct_forward_recurrent_options room;
    const ct_forward_recurrent_options *o = read_options(options, &forward_recurrent_defaults, &room);
    bool is_valid = suits_forward_recurrent(module, input, o);
    ct_recurrent_result results =
        is_valid ? op_forward_recurrent(module, input, o) : (ct_recurrent_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_nn_lstm(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_lstm)(int64_t input_size, int64_t hidden_size) {
    return ct_nn_lstm_with(input_size, hidden_size, NULL);
}

ct_module *ct_nn_lstm_with(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_lstm");
    ct_nn_lstm_options room;
    const ct_nn_lstm_options *o = read_options(options, &nn_lstm_defaults, &room);
    bool is_valid = suits_nn_lstm(input_size, hidden_size, o);
    return op_end(&scope, is_valid ? op_nn_lstm(input_size, hidden_size, o) : NULL);
}

static inline bool suits_nn_gru(int64_t input_size, int64_t hidden_size, const ct_nn_gru_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_gru)(int64_t input_size, int64_t hidden_size) {
    return ct_nn_gru_with(input_size, hidden_size, NULL);
}

ct_module *ct_nn_gru_with(int64_t input_size, int64_t hidden_size, const ct_nn_gru_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_gru");
    ct_nn_gru_options room;
    const ct_nn_gru_options *o = read_options(options, &nn_gru_defaults, &room);
    bool is_valid = suits_nn_gru(input_size, hidden_size, o);
    return op_end(&scope, is_valid ? op_nn_gru(input_size, hidden_size, o) : NULL);
}

static inline bool suits_nn_rnn(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_options *o) {
    return o && check_choice(o->nonlinearity, "nonlinearity", "tanh relu") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_rnn)(int64_t input_size, int64_t hidden_size) {
    return ct_nn_rnn_with(input_size, hidden_size, NULL);
}

ct_module *ct_nn_rnn_with(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_rnn");
    ct_nn_rnn_options room;
    const ct_nn_rnn_options *o = read_options(options, &nn_rnn_defaults, &room);
    bool is_valid = suits_nn_rnn(input_size, hidden_size, o);
    return op_end(&scope, is_valid ? op_nn_rnn(input_size, hidden_size, o) : NULL);
}

static inline bool suits_nn_rnn_cell(int64_t input_size, int64_t hidden_size,
                                     const ct_nn_rnn_cell_options *o) {
    return o && check_choice(o->nonlinearity, "nonlinearity", "tanh relu") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_rnn_cell)(int64_t input_size, int64_t hidden_size) {
    return ct_nn_rnn_cell_with(input_size, hidden_size, NULL);
}

ct_module *ct_nn_rnn_cell_with(int64_t input_size, int64_t hidden_size,
                               const ct_nn_rnn_cell_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_rnn_cell");
    ct_nn_rnn_cell_options room;
    const ct_nn_rnn_cell_options *o = read_options(options, &nn_rnn_cell_defaults, &room);
    bool is_valid = suits_nn_rnn_cell(input_size, hidden_size, o);
    return op_end(&scope, is_valid ? op_nn_rnn_cell(input_size, hidden_size, o) : NULL);
}

static inline bool suits_nn_lstm_cell(int64_t input_size, int64_t hidden_size,
                                      const ct_nn_lstm_cell_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_lstm_cell)(int64_t input_size, int64_t hidden_size) {
    return ct_nn_lstm_cell_with(input_size, hidden_size, NULL);
}

ct_module *ct_nn_lstm_cell_with(int64_t input_size, int64_t hidden_size,
                                const ct_nn_lstm_cell_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_lstm_cell");
    ct_nn_lstm_cell_options room;
    const ct_nn_lstm_cell_options *o = read_options(options, &nn_lstm_cell_defaults, &room);
    bool is_valid = suits_nn_lstm_cell(input_size, hidden_size, o);
    return op_end(&scope, is_valid ? op_nn_lstm_cell(input_size, hidden_size, o) : NULL);
}

static inline bool suits_nn_gru_cell(int64_t input_size, int64_t hidden_size,
                                     const ct_nn_gru_cell_options *o) {
    return o && (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", 0));
}

ct_module *(ct_nn_gru_cell)(int64_t input_size, int64_t hidden_size) {
    return ct_nn_gru_cell_with(input_size, hidden_size, NULL);
}

ct_module *ct_nn_gru_cell_with(int64_t input_size, int64_t hidden_size,
                               const ct_nn_gru_cell_options *options) {
    ct_scope scope;
    op_begin(&scope, "nn_gru_cell");
    ct_nn_gru_cell_options room;
    const ct_nn_gru_cell_options *o = read_options(options, &nn_gru_cell_defaults, &room);
    bool is_valid = suits_nn_gru_cell(input_size, hidden_size, o);
    return op_end(&scope, is_valid ? op_nn_gru_cell(input_size, hidden_size, o) : NULL);
}

static inline bool suits_rotary_embedding(const ct_tensor *input, const ct_rotary_embedding_options *o) {
    return o && check_tensor(input, "input", 0) &&
           (o->positions == CT_NONE || check_tensor(o->positions, "positions", 0)) &&
           (o->frequencies == CT_NONE || check_tensor(o->frequencies, "frequencies", 0));
}

ct_tensor *(ct_rotary_embedding)(const ct_tensor *input) { return ct_rotary_embedding_with(input, NULL); }

ct_tensor *ct_rotary_embedding_with(const ct_tensor *input, const ct_rotary_embedding_options *options) {
    ct_scope scope;
    op_begin(&scope, "rotary_embedding");
    ct_rotary_embedding_options room;
    const ct_rotary_embedding_options *o = read_options(options, &rotary_embedding_defaults, &room);
    bool is_valid = suits_rotary_embedding(input, o);
    return op_end(&scope, is_valid ? op_rotary_embedding(input, o) : NULL);
}

static inline bool suits_dict_append(ct_dict *dict, const char *name, const ct_tensor *input, int64_t dim) {
    return expect_handle(NULL, dict, KIND_DICT, "dict") && check_string(name, "name") &&
           check_tensor(input, "input", 0);
}

ct_tensor *ct_dict_append(ct_dict *dict, const char *name, const ct_tensor *input, int64_t dim) {
    ct_scope scope;
    op_begin(&scope, "dict_append");
    bool is_valid = suits_dict_append(dict, name, input, dim);
    return op_end(&scope, is_valid ? op_dict_append(dict, name, input, dim) : NULL);
}

static inline bool suits_multi_head_attention(const ct_tensor *query, const ct_tensor *key,
                                              const ct_tensor *value, const ct_list *in_proj_weights,
                                              int64_t num_heads, const ct_multi_head_attention_options *o) {
    return o && check_tensor(query, "query", 0) && check_tensor(key, "key", 0) &&
           check_tensor(value, "value", 0) && check_tensors(in_proj_weights, "in_proj_weights", 0) &&
           (o->in_proj_bias == CT_NONE || check_tensor(o->in_proj_bias, "in_proj_bias", 0)) &&
           (o->bias_k == CT_NONE || check_tensor(o->bias_k, "bias_k", 0)) &&
           (o->bias_v == CT_NONE || check_tensor(o->bias_v, "bias_v", 0)) &&
           (o->key_padding_mask == CT_NONE || check_tensor(o->key_padding_mask, "key_padding_mask", 0)) &&
           (o->attn_mask == CT_NONE || check_tensor(o->attn_mask, "attn_mask", 0)) &&
           (o->cache == CT_NONE || expect_handle(NULL, o->cache, KIND_DICT, "cache"));
}

ct_attention_result(ct_multi_head_attention)(const ct_tensor *query, const ct_tensor *key,
                                             const ct_tensor *value, const ct_list *in_proj_weights,
                                             int64_t num_heads) {
    return ct_multi_head_attention_with(query, key, value, in_proj_weights, num_heads, NULL);
}

ct_attention_result ct_multi_head_attention_with(const ct_tensor *query, const ct_tensor *key,
                                                 const ct_tensor *value, const ct_list *in_proj_weights,
                                                 int64_t num_heads,
                                                 const ct_multi_head_attention_options *options) {
    ct_scope scope;
    op_begin(&scope, "multi_head_attention");
    ct_multi_head_attention_options room;
    const ct_multi_head_attention_options *o = read_options(options, &multi_head_attention_defaults, &room);
    bool is_valid = suits_multi_head_attention(query, key, value, in_proj_weights, num_heads, o);
    ct_attention_result results =
        is_valid ? op_multi_head_attention(query, key, value, in_proj_weights, num_heads, o)
                 : (ct_attention_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_recurrence(const ct_tensor *input, const ct_list *weights, const char *mode,
                                    const ct_recurrence_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensors(weights, "weights", 0) &&
           check_choice(mode, "mode", "LSTM GRU RNN_TANH RNN_RELU") &&
           (o->h_0 == CT_NONE || check_tensor(o->h_0, "h_0", 0)) &&
           (o->c_0 == CT_NONE || check_tensor(o->c_0, "c_0", 0)) &&
           (is_no_ints(o->batch_sizes) || check_ints(o->batch_sizes, "batch_sizes"));
}

ct_recurrent_result(ct_recurrence)(const ct_tensor *input, const ct_list *weights, const char *mode) {
    return ct_recurrence_with(input, weights, mode, NULL);
}

ct_recurrent_result ct_recurrence_with(const ct_tensor *input, const ct_list *weights, const char *mode,
                                       const ct_recurrence_options *options) {
    ct_scope scope;
    op_begin(&scope, "recurrence");
    ct_recurrence_options room;
    const ct_recurrence_options *o = read_options(options, &recurrence_defaults, &room);
    bool is_valid = suits_recurrence(input, weights, mode, o);
    ct_recurrent_result results =
        is_valid ? op_recurrence(input, weights, mode, o) : (ct_recurrent_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_recurrence_step(const ct_tensor *input, const ct_list *weights, const char *mode,
                                         const ct_recurrence_step_options *o) {
    return o && check_tensor(input, "input", 0) && check_tensors(weights, "weights", 0) &&
           check_choice(mode, "mode", "LSTM GRU RNN_TANH RNN_RELU") &&
           (o->h == CT_NONE || check_tensor(o->h, "h", 0)) && (o->c == CT_NONE || check_tensor(o->c, "c", 0));
}

ct_recurrent_result(ct_recurrence_step)(const ct_tensor *input, const ct_list *weights, const char *mode) {
    return ct_recurrence_step_with(input, weights, mode, NULL);
}

ct_recurrent_result ct_recurrence_step_with(const ct_tensor *input, const ct_list *weights, const char *mode,
                                            const ct_recurrence_step_options *options) {
    ct_scope scope;
    op_begin(&scope, "recurrence_step");
    ct_recurrence_step_options room;
    const ct_recurrence_step_options *o = read_options(options, &recurrence_step_defaults, &room);
    bool is_valid = suits_recurrence_step(input, weights, mode, o);
    ct_recurrent_result results =
        is_valid ? op_recurrence_step(input, weights, mode, o) : (ct_recurrent_result){0};
    op_end_each(&scope, &results, sizeof results);
    return results;
}

static inline bool suits_optim_sgd(const ct_list *params, const ct_optim_sgd_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX);
}

ct_optimizer *(ct_optim_sgd)(const ct_list *params) { return ct_optim_sgd_with(params, NULL); }

ct_optimizer *ct_optim_sgd_with(const ct_list *params, const ct_optim_sgd_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_sgd");
    ct_optim_sgd_options room;
    const ct_optim_sgd_options *o = read_options(options, &optim_sgd_defaults, &room);
    bool is_valid = suits_optim_sgd(params, o);
    return op_end(&scope, is_valid ? op_optim_sgd(params, o) : NULL);
}

static inline bool suits_optim_adam(const ct_list *params, const ct_optim_adam_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX) && check_floats(o->betas, "betas");
}

ct_optimizer *(ct_optim_adam)(const ct_list *params) { return ct_optim_adam_with(params, NULL); }

ct_optimizer *ct_optim_adam_with(const ct_list *params, const ct_optim_adam_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_adam");
    ct_optim_adam_options room;
    const ct_optim_adam_options *o = read_options(options, &optim_adam_defaults, &room);
    bool is_valid = suits_optim_adam(params, o);
    return op_end(&scope, is_valid ? op_optim_adam(params, o) : NULL);
}

static inline bool suits_optim_adamw(const ct_list *params, const ct_optim_adamw_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX) && check_floats(o->betas, "betas");
}

ct_optimizer *(ct_optim_adamw)(const ct_list *params) { return ct_optim_adamw_with(params, NULL); }

ct_optimizer *ct_optim_adamw_with(const ct_list *params, const ct_optim_adamw_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_adamw");
    ct_optim_adamw_options room;
    const ct_optim_adamw_options *o = read_options(options, &optim_adamw_defaults, &room);
    bool is_valid = suits_optim_adamw(params, o);
    return op_end(&scope, is_valid ? op_optim_adamw(params, o) : NULL);
}

static inline bool suits_optim_rmsprop(const ct_list *params, const ct_optim_rmsprop_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX);
}

ct_optimizer *(ct_optim_rmsprop)(const ct_list *params) { return ct_optim_rmsprop_with(params, NULL); }

ct_optimizer *ct_optim_rmsprop_with(const ct_list *params, const ct_optim_rmsprop_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_rmsprop");
    ct_optim_rmsprop_options room;
    const ct_optim_rmsprop_options *o = read_options(options, &optim_rmsprop_defaults, &room);
    bool is_valid = suits_optim_rmsprop(params, o);
    return op_end(&scope, is_valid ? op_optim_rmsprop(params, o) : NULL);
}

static inline bool suits_optim_adagrad(const ct_list *params, const ct_optim_adagrad_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX);
}

ct_optimizer *(ct_optim_adagrad)(const ct_list *params) { return ct_optim_adagrad_with(params, NULL); }

ct_optimizer *ct_optim_adagrad_with(const ct_list *params, const ct_optim_adagrad_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_adagrad");
    ct_optim_adagrad_options room;
    const ct_optim_adagrad_options *o = read_options(options, &optim_adagrad_defaults, &room);
    bool is_valid = suits_optim_adagrad(params, o);
    return op_end(&scope, is_valid ? op_optim_adagrad(params, o) : NULL);
}

static inline bool suits_optim_adadelta(const ct_list *params, const ct_optim_adadelta_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX);
}

ct_optimizer *(ct_optim_adadelta)(const ct_list *params) { return ct_optim_adadelta_with(params, NULL); }

ct_optimizer *ct_optim_adadelta_with(const ct_list *params, const ct_optim_adadelta_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_adadelta");
    ct_optim_adadelta_options room;
    const ct_optim_adadelta_options *o = read_options(options, &optim_adadelta_defaults, &room);
    bool is_valid = suits_optim_adadelta(params, o);
    return op_end(&scope, is_valid ? op_optim_adadelta(params, o) : NULL);
}

static inline bool suits_optim_adamax(const ct_list *params, const ct_optim_adamax_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX) && check_floats(o->betas, "betas");
}

ct_optimizer *(ct_optim_adamax)(const ct_list *params) { return ct_optim_adamax_with(params, NULL); }

ct_optimizer *ct_optim_adamax_with(const ct_list *params, const ct_optim_adamax_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_adamax");
    ct_optim_adamax_options room;
    const ct_optim_adamax_options *o = read_options(options, &optim_adamax_defaults, &room);
    bool is_valid = suits_optim_adamax(params, o);
    return op_end(&scope, is_valid ? op_optim_adamax(params, o) : NULL);
}

static inline bool suits_optim_nadam(const ct_list *params, const ct_optim_nadam_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX) && check_floats(o->betas, "betas");
}

ct_optimizer *(ct_optim_nadam)(const ct_list *params) { return ct_optim_nadam_with(params, NULL); }

ct_optimizer *ct_optim_nadam_with(const ct_list *params, const ct_optim_nadam_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_nadam");
    ct_optim_nadam_options room;
    const ct_optim_nadam_options *o = read_options(options, &optim_nadam_defaults, &room);
    bool is_valid = suits_optim_nadam(params, o);
    return op_end(&scope, is_valid ? op_optim_nadam(params, o) : NULL);
}

static inline bool suits_optim_radam(const ct_list *params, const ct_optim_radam_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX) && check_floats(o->betas, "betas");
}

ct_optimizer *(ct_optim_radam)(const ct_list *params) { return ct_optim_radam_with(params, NULL); }

ct_optimizer *ct_optim_radam_with(const ct_list *params, const ct_optim_radam_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_radam");
    ct_optim_radam_options room;
    const ct_optim_radam_options *o = read_options(options, &optim_radam_defaults, &room);
    bool is_valid = suits_optim_radam(params, o);
    return op_end(&scope, is_valid ? op_optim_radam(params, o) : NULL);
}

static inline bool suits_optim_rprop(const ct_list *params, const ct_optim_rprop_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX) && check_floats(o->etas, "etas") &&
           check_floats(o->step_sizes, "step_sizes");
}

ct_optimizer *(ct_optim_rprop)(const ct_list *params) { return ct_optim_rprop_with(params, NULL); }

ct_optimizer *ct_optim_rprop_with(const ct_list *params, const ct_optim_rprop_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_rprop");
    ct_optim_rprop_options room;
    const ct_optim_rprop_options *o = read_options(options, &optim_rprop_defaults, &room);
    bool is_valid = suits_optim_rprop(params, o);
    return op_end(&scope, is_valid ? op_optim_rprop(params, o) : NULL);
}

static inline bool suits_optim_asgd(const ct_list *params, const ct_optim_asgd_options *o) {
    return o && check_tensors(params, "params", FORM_COMPLEX);
}

ct_optimizer *(ct_optim_asgd)(const ct_list *params) { return ct_optim_asgd_with(params, NULL); }

ct_optimizer *ct_optim_asgd_with(const ct_list *params, const ct_optim_asgd_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_asgd");
    ct_optim_asgd_options room;
    const ct_optim_asgd_options *o = read_options(options, &optim_asgd_defaults, &room);
    bool is_valid = suits_optim_asgd(params, o);
    return op_end(&scope, is_valid ? op_optim_asgd(params, o) : NULL);
}

static inline bool suits_optim_adafactor(const ct_list *params, const ct_optim_adafactor_options *o) {
    return o && check_tensors(params, "params", 0);
}

ct_optimizer *(ct_optim_adafactor)(const ct_list *params) { return ct_optim_adafactor_with(params, NULL); }

ct_optimizer *ct_optim_adafactor_with(const ct_list *params, const ct_optim_adafactor_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_adafactor");
    ct_optim_adafactor_options room;
    const ct_optim_adafactor_options *o = read_options(options, &optim_adafactor_defaults, &room);
    bool is_valid = suits_optim_adafactor(params, o);
    return op_end(&scope, is_valid ? op_optim_adafactor(params, o) : NULL);
}

static inline bool suits_optim_muon(const ct_list *params, const ct_optim_muon_options *o) {
    return o && check_tensors(params, "params", 0) && check_floats(o->ns_coefficients, "ns_coefficients") &&
           check_choice(o->adjust_lr_fn, "adjust_lr_fn", "original match_rms_adamw");
}

ct_optimizer *(ct_optim_muon)(const ct_list *params) { return ct_optim_muon_with(params, NULL); }

ct_optimizer *ct_optim_muon_with(const ct_list *params, const ct_optim_muon_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_muon");
    ct_optim_muon_options room;
    const ct_optim_muon_options *o = read_options(options, &optim_muon_defaults, &room);
    bool is_valid = suits_optim_muon(params, o);
    return op_end(&scope, is_valid ? op_optim_muon(params, o) : NULL);
}

static inline bool suits_optim_lbfgs_step(const ct_list *params, const ct_function *closure, ct_dict *state,
                                          const ct_optim_lbfgs_step_options *o) {
    return o && check_tensors(params, "params", 0) &&
           expect_handle(NULL, closure, KIND_FUNCTION, "closure") &&
           expect_handle(NULL, state, KIND_DICT, "state") &&
           (o->line_search_fn == NULL || check_choice(o->line_search_fn, "line_search_fn", "strong_wolfe"));
}

ct_tensor *(ct_optim_lbfgs_step)(const ct_list *params, const ct_function *closure, ct_dict *state) {
    return ct_optim_lbfgs_step_with(params, closure, state, NULL);
}

ct_tensor *ct_optim_lbfgs_step_with(const ct_list *params, const ct_function *closure, ct_dict *state,
                                    const ct_optim_lbfgs_step_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_lbfgs_step");
    ct_optim_lbfgs_step_options room;
    const ct_optim_lbfgs_step_options *o = read_options(options, &optim_lbfgs_step_defaults, &room);
    bool is_valid = suits_optim_lbfgs_step(params, closure, state, o);
    return op_end(&scope, is_valid ? op_optim_lbfgs_step(params, closure, state, o) : NULL);
}

static inline bool suits_optim_zero_grad(ct_optimizer *optimizer, const ct_optim_zero_grad_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_status(ct_optim_zero_grad)(ct_optimizer *optimizer) { return ct_optim_zero_grad_with(optimizer, NULL); }

ct_status ct_optim_zero_grad_with(ct_optimizer *optimizer, const ct_optim_zero_grad_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_zero_grad");
    ct_optim_zero_grad_options room;
    const ct_optim_zero_grad_options *o = read_options(options, &optim_zero_grad_defaults, &room);
    bool is_valid = suits_optim_zero_grad(optimizer, o);
    if (is_valid) op_optim_zero_grad(optimizer, o);
    return op_end_status(&scope);
}

static inline bool suits_clip_grad_norm_(const ct_list *parameters, double max_norm,
                                         const ct_clip_grad_norm_inplace_options *o) {
    return o && check_tensors(parameters, "parameters", FORM_COMPLEX);
}

ct_tensor *(ct_clip_grad_norm_)(const ct_list *parameters, double max_norm) {
    return ct_clip_grad_norm_with_(parameters, max_norm, NULL);
}

ct_tensor *ct_clip_grad_norm_with_(const ct_list *parameters, double max_norm,
                                   const ct_clip_grad_norm_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "clip_grad_norm_");
    ct_clip_grad_norm_inplace_options room;
    const ct_clip_grad_norm_inplace_options *o =
        read_options(options, &clip_grad_norm_inplace_defaults, &room);
    bool is_valid = suits_clip_grad_norm_(parameters, max_norm, o);
    return op_end(&scope, is_valid ? op_clip_grad_norm_(parameters, max_norm, o) : NULL);
}

static inline bool suits_clip_grad_value_(const ct_list *parameters, double clip_value) {
    return check_tensors(parameters, "parameters", 0);
}

ct_status ct_clip_grad_value_(const ct_list *parameters, double clip_value) {
    ct_scope scope;
    op_begin(&scope, "clip_grad_value_");
    bool is_valid = suits_clip_grad_value_(parameters, clip_value);
    if (is_valid) op_clip_grad_value_(parameters, clip_value);
    return op_end_status(&scope);
}

static inline bool suits_optim_step(ct_optimizer *optimizer) {
    return expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_status ct_optim_step(ct_optimizer *optimizer) {
    ct_scope scope;
    op_begin(&scope, "optim_step");
    bool is_valid = suits_optim_step(optimizer);
    if (is_valid) op_optim_step(optimizer);
    return op_end_status(&scope);
}

static inline bool suits_optim_add_param_group(ct_optimizer *optimizer, const ct_list *params,
                                               const ct_optim_add_param_group_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer") &&
           check_tensors(params, "params", FORM_COMPLEX);
}

int64_t(ct_optim_add_param_group)(ct_optimizer *optimizer, const ct_list *params) {
    return ct_optim_add_param_group_with(optimizer, params, NULL);
}

int64_t ct_optim_add_param_group_with(ct_optimizer *optimizer, const ct_list *params,
                                      const ct_optim_add_param_group_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_add_param_group");
    ct_optim_add_param_group_options room;
    const ct_optim_add_param_group_options *o = read_options(options, &optim_add_param_group_defaults, &room);
    bool is_valid = suits_optim_add_param_group(optimizer, params, o);
    int64_t result = is_valid ? op_optim_add_param_group(optimizer, params, o) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_optim_group_count(const ct_optimizer *optimizer) {
    return expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

int64_t ct_optim_group_count(const ct_optimizer *optimizer) {
    ct_scope scope;
    op_begin(&scope, "optim_group_count");
    bool is_valid = suits_optim_group_count(optimizer);
    int64_t result = is_valid ? op_optim_group_count(optimizer) : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_optim_parameters(const ct_optimizer *optimizer,
                                          const ct_optim_parameters_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_list *(ct_optim_parameters)(const ct_optimizer *optimizer) {
    return ct_optim_parameters_with(optimizer, NULL);
}

ct_list *ct_optim_parameters_with(const ct_optimizer *optimizer, const ct_optim_parameters_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_parameters");
    ct_optim_parameters_options room;
    const ct_optim_parameters_options *o = read_options(options, &optim_parameters_defaults, &room);
    bool is_valid = suits_optim_parameters(optimizer, o);
    return op_end(&scope, is_valid ? op_optim_parameters(optimizer, o) : NULL);
}

static inline bool suits_optim_get(const ct_optimizer *optimizer, const char *name,
                                   const ct_optim_get_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer") && check_string(name, "name");
}

double(ct_optim_get)(const ct_optimizer *optimizer, const char *name) {
    return ct_optim_get_with(optimizer, name, NULL);
}

double ct_optim_get_with(const ct_optimizer *optimizer, const char *name,
                         const ct_optim_get_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_get");
    ct_optim_get_options room;
    const ct_optim_get_options *o = read_options(options, &optim_get_defaults, &room);
    bool is_valid = suits_optim_get(optimizer, name, o);
    double result = is_valid ? op_optim_get(optimizer, name, o) : NAN;
    return op_end_status(&scope) ? NAN : result;
}

static inline bool suits_optim_set(ct_optimizer *optimizer, const char *name, double value,
                                   const ct_optim_set_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer") && check_string(name, "name");
}

ct_status(ct_optim_set)(ct_optimizer *optimizer, const char *name, double value) {
    return ct_optim_set_with(optimizer, name, value, NULL);
}

ct_status ct_optim_set_with(ct_optimizer *optimizer, const char *name, double value,
                            const ct_optim_set_options *options) {
    ct_scope scope;
    op_begin(&scope, "optim_set");
    ct_optim_set_options room;
    const ct_optim_set_options *o = read_options(options, &optim_set_defaults, &room);
    bool is_valid = suits_optim_set(optimizer, name, value, o);
    if (is_valid) op_optim_set(optimizer, name, value, o);
    return op_end_status(&scope);
}

static inline bool suits_optim_state_dict(const ct_optimizer *optimizer) {
    return expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_dict *ct_optim_state_dict(const ct_optimizer *optimizer) {
    ct_scope scope;
    op_begin(&scope, "optim_state_dict");
    bool is_valid = suits_optim_state_dict(optimizer);
    return op_end(&scope, is_valid ? op_optim_state_dict(optimizer) : NULL);
}

static inline bool suits_optim_load_state_dict(ct_optimizer *optimizer, const ct_dict *state_dict) {
    return expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer") &&
           expect_handle(NULL, state_dict, KIND_DICT, "state_dict");
}

ct_status ct_optim_load_state_dict(ct_optimizer *optimizer, const ct_dict *state_dict) {
    ct_scope scope;
    op_begin(&scope, "optim_load_state_dict");
    bool is_valid = suits_optim_load_state_dict(optimizer, state_dict);
    if (is_valid) op_optim_load_state_dict(optimizer, state_dict);
    return op_end_status(&scope);
}

static inline bool suits_batches(int64_t count, int64_t batch_size, const ct_batches_options *o) {
    return o && (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_list *(ct_batches)(int64_t count, int64_t batch_size) { return ct_batches_with(count, batch_size, NULL); }

ct_list *ct_batches_with(int64_t count, int64_t batch_size, const ct_batches_options *options) {
    ct_scope scope;
    op_begin(&scope, "batches");
    ct_batches_options room;
    const ct_batches_options *o = read_options(options, &batches_defaults, &room);
    bool is_valid = suits_batches(count, batch_size, o);
    return op_end(&scope, is_valid ? op_batches(count, batch_size, o) : NULL);
}

static inline bool suits_scheduler_step_lr(ct_optimizer *optimizer, int64_t step_size,
                                           const ct_scheduler_step_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_step_lr)(ct_optimizer *optimizer, int64_t step_size) {
    return ct_scheduler_step_lr_with(optimizer, step_size, NULL);
}

ct_scheduler *ct_scheduler_step_lr_with(ct_optimizer *optimizer, int64_t step_size,
                                        const ct_scheduler_step_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_step_lr");
    ct_scheduler_step_lr_options room;
    const ct_scheduler_step_lr_options *o = read_options(options, &scheduler_step_lr_defaults, &room);
    bool is_valid = suits_scheduler_step_lr(optimizer, step_size, o);
    return op_end(&scope, is_valid ? op_scheduler_step_lr(optimizer, step_size, o) : NULL);
}

static inline bool suits_scheduler_exponential_lr(ct_optimizer *optimizer, double gamma,
                                                  const ct_scheduler_exponential_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_exponential_lr)(ct_optimizer *optimizer, double gamma) {
    return ct_scheduler_exponential_lr_with(optimizer, gamma, NULL);
}

ct_scheduler *ct_scheduler_exponential_lr_with(ct_optimizer *optimizer, double gamma,
                                               const ct_scheduler_exponential_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_exponential_lr");
    ct_scheduler_exponential_lr_options room;
    const ct_scheduler_exponential_lr_options *o =
        read_options(options, &scheduler_exponential_lr_defaults, &room);
    bool is_valid = suits_scheduler_exponential_lr(optimizer, gamma, o);
    return op_end(&scope, is_valid ? op_scheduler_exponential_lr(optimizer, gamma, o) : NULL);
}

static inline bool suits_scheduler_cosine_annealing_lr(ct_optimizer *optimizer, int64_t T_max,
                                                       const ct_scheduler_cosine_annealing_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_cosine_annealing_lr)(ct_optimizer *optimizer, int64_t T_max) {
    return ct_scheduler_cosine_annealing_lr_with(optimizer, T_max, NULL);
}

ct_scheduler *ct_scheduler_cosine_annealing_lr_with(ct_optimizer *optimizer, int64_t T_max,
                                                    const ct_scheduler_cosine_annealing_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_cosine_annealing_lr");
    ct_scheduler_cosine_annealing_lr_options room;
    const ct_scheduler_cosine_annealing_lr_options *o =
        read_options(options, &scheduler_cosine_annealing_lr_defaults, &room);
    bool is_valid = suits_scheduler_cosine_annealing_lr(optimizer, T_max, o);
    return op_end(&scope, is_valid ? op_scheduler_cosine_annealing_lr(optimizer, T_max, o) : NULL);
}

static inline bool suits_scheduler_linear_lr(ct_optimizer *optimizer,
                                             const ct_scheduler_linear_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_linear_lr)(ct_optimizer *optimizer) {
    return ct_scheduler_linear_lr_with(optimizer, NULL);
}

ct_scheduler *ct_scheduler_linear_lr_with(ct_optimizer *optimizer,
                                          const ct_scheduler_linear_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_linear_lr");
    ct_scheduler_linear_lr_options room;
    const ct_scheduler_linear_lr_options *o = read_options(options, &scheduler_linear_lr_defaults, &room);
    bool is_valid = suits_scheduler_linear_lr(optimizer, o);
    return op_end(&scope, is_valid ? op_scheduler_linear_lr(optimizer, o) : NULL);
}

static inline bool suits_scheduler_step(ct_scheduler *scheduler) {
    return expect_handle(NULL, scheduler, KIND_SCHEDULER, "scheduler");
}

ct_status ct_scheduler_step(ct_scheduler *scheduler) {
    ct_scope scope;
    op_begin(&scope, "scheduler_step");
    bool is_valid = suits_scheduler_step(scheduler);
    if (is_valid) op_scheduler_step(scheduler);
    return op_end_status(&scope);
}

static inline bool suits_scheduler_seek(ct_scheduler *scheduler, int64_t epoch) {
    return expect_handle(NULL, scheduler, KIND_SCHEDULER, "scheduler");
}

ct_status ct_scheduler_seek(ct_scheduler *scheduler, int64_t epoch) {
    ct_scope scope;
    op_begin(&scope, "scheduler_seek");
    bool is_valid = suits_scheduler_seek(scheduler, epoch);
    if (is_valid) op_scheduler_seek(scheduler, epoch);
    return op_end_status(&scope);
}

static inline bool suits_scheduler_state_dict(const ct_scheduler *scheduler) {
    return expect_handle(NULL, scheduler, KIND_SCHEDULER, "scheduler");
}

ct_dict *ct_scheduler_state_dict(const ct_scheduler *scheduler) {
    ct_scope scope;
    op_begin(&scope, "scheduler_state_dict");
    bool is_valid = suits_scheduler_state_dict(scheduler);
    return op_end(&scope, is_valid ? op_scheduler_state_dict(scheduler) : NULL);
}

static inline bool suits_scheduler_load_state_dict(ct_scheduler *scheduler, const ct_dict *state_dict) {
    return expect_handle(NULL, scheduler, KIND_SCHEDULER, "scheduler") &&
           expect_handle(NULL, state_dict, KIND_DICT, "state_dict");
}

ct_status ct_scheduler_load_state_dict(ct_scheduler *scheduler, const ct_dict *state_dict) {
    ct_scope scope;
    op_begin(&scope, "scheduler_load_state_dict");
    bool is_valid = suits_scheduler_load_state_dict(scheduler, state_dict);
    if (is_valid) op_scheduler_load_state_dict(scheduler, state_dict);
    return op_end_status(&scope);
}

static inline bool suits_scheduler_multi_step_lr(ct_optimizer *optimizer, ct_ints milestones,
                                                 const ct_scheduler_multi_step_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer") &&
           check_ints(milestones, "milestones");
}

ct_scheduler *(ct_scheduler_multi_step_lr)(ct_optimizer *optimizer, ct_ints milestones) {
    return ct_scheduler_multi_step_lr_with(optimizer, milestones, NULL);
}

ct_scheduler *ct_scheduler_multi_step_lr_with(ct_optimizer *optimizer, ct_ints milestones,
                                              const ct_scheduler_multi_step_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_multi_step_lr");
    ct_scheduler_multi_step_lr_options room;
    const ct_scheduler_multi_step_lr_options *o =
        read_options(options, &scheduler_multi_step_lr_defaults, &room);
    bool is_valid = suits_scheduler_multi_step_lr(optimizer, milestones, o);
    return op_end(&scope, is_valid ? op_scheduler_multi_step_lr(optimizer, milestones, o) : NULL);
}

static inline bool suits_scheduler_constant_lr(ct_optimizer *optimizer,
                                               const ct_scheduler_constant_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_constant_lr)(ct_optimizer *optimizer) {
    return ct_scheduler_constant_lr_with(optimizer, NULL);
}

ct_scheduler *ct_scheduler_constant_lr_with(ct_optimizer *optimizer,
                                            const ct_scheduler_constant_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_constant_lr");
    ct_scheduler_constant_lr_options room;
    const ct_scheduler_constant_lr_options *o = read_options(options, &scheduler_constant_lr_defaults, &room);
    bool is_valid = suits_scheduler_constant_lr(optimizer, o);
    return op_end(&scope, is_valid ? op_scheduler_constant_lr(optimizer, o) : NULL);
}

static inline bool suits_scheduler_polynomial_lr(ct_optimizer *optimizer,
                                                 const ct_scheduler_polynomial_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_polynomial_lr)(ct_optimizer *optimizer) {
    return ct_scheduler_polynomial_lr_with(optimizer, NULL);
}

ct_scheduler *ct_scheduler_polynomial_lr_with(ct_optimizer *optimizer,
                                              const ct_scheduler_polynomial_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_polynomial_lr");
    ct_scheduler_polynomial_lr_options room;
    const ct_scheduler_polynomial_lr_options *o =
        read_options(options, &scheduler_polynomial_lr_defaults, &room);
    bool is_valid = suits_scheduler_polynomial_lr(optimizer, o);
    return op_end(&scope, is_valid ? op_scheduler_polynomial_lr(optimizer, o) : NULL);
}

static inline bool
suits_scheduler_cosine_annealing_warm_restarts(ct_optimizer *optimizer, int64_t T_0,
                                               const ct_scheduler_cosine_annealing_warm_restarts_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_cosine_annealing_warm_restarts)(ct_optimizer *optimizer, int64_t T_0) {
    return ct_scheduler_cosine_annealing_warm_restarts_with(optimizer, T_0, NULL);
}

ct_scheduler *ct_scheduler_cosine_annealing_warm_restarts_with(
    ct_optimizer *optimizer, int64_t T_0,
    const ct_scheduler_cosine_annealing_warm_restarts_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_cosine_annealing_warm_restarts");
    ct_scheduler_cosine_annealing_warm_restarts_options room;
    const ct_scheduler_cosine_annealing_warm_restarts_options *o =
        read_options(options, &scheduler_cosine_annealing_warm_restarts_defaults, &room);
    bool is_valid = suits_scheduler_cosine_annealing_warm_restarts(optimizer, T_0, o);
    return op_end(&scope, is_valid ? op_scheduler_cosine_annealing_warm_restarts(optimizer, T_0, o) : NULL);
}

static inline bool suits_scheduler_one_cycle_lr(ct_optimizer *optimizer, int64_t total_steps,
                                                const ct_scheduler_one_cycle_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_one_cycle_lr)(ct_optimizer *optimizer, int64_t total_steps) {
    return ct_scheduler_one_cycle_lr_with(optimizer, total_steps, NULL);
}

ct_scheduler *ct_scheduler_one_cycle_lr_with(ct_optimizer *optimizer, int64_t total_steps,
                                             const ct_scheduler_one_cycle_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_one_cycle_lr");
    ct_scheduler_one_cycle_lr_options room;
    const ct_scheduler_one_cycle_lr_options *o =
        read_options(options, &scheduler_one_cycle_lr_defaults, &room);
    bool is_valid = suits_scheduler_one_cycle_lr(optimizer, total_steps, o);
    return op_end(&scope, is_valid ? op_scheduler_one_cycle_lr(optimizer, total_steps, o) : NULL);
}

static inline bool suits_scheduler_cyclic_lr(ct_optimizer *optimizer, double base_lr,
                                             const ct_scheduler_cyclic_lr_options *o) {
    return o && expect_handle(NULL, optimizer, KIND_OPTIMIZER, "optimizer");
}

ct_scheduler *(ct_scheduler_cyclic_lr)(ct_optimizer *optimizer, double base_lr) {
    return ct_scheduler_cyclic_lr_with(optimizer, base_lr, NULL);
}

ct_scheduler *ct_scheduler_cyclic_lr_with(ct_optimizer *optimizer, double base_lr,
                                          const ct_scheduler_cyclic_lr_options *options) {
    ct_scope scope;
    op_begin(&scope, "scheduler_cyclic_lr");
    ct_scheduler_cyclic_lr_options room;
    const ct_scheduler_cyclic_lr_options *o = read_options(options, &scheduler_cyclic_lr_defaults, &room);
    bool is_valid = suits_scheduler_cyclic_lr(optimizer, base_lr, o);
    return op_end(&scope, is_valid ? op_scheduler_cyclic_lr(optimizer, base_lr, o) : NULL);
}

static inline bool suits_load(const char *path, const ct_load_options *o) {
    return o && check_string(path, "path");
}

ct_dict *(ct_load)(const char *path) { return ct_load_with(path, NULL); }

ct_dict *ct_load_with(const char *path, const ct_load_options *options) {
    ct_scope scope;
    op_begin(&scope, "load");
    ct_load_options room;
    const ct_load_options *o = read_options(options, &load_defaults, &room);
    bool is_valid = suits_load(path, o);
    return op_end(&scope, is_valid ? op_load(path, o) : NULL);
}

static inline bool suits_load_from_memory(ct_span data, const ct_load_from_memory_options *o) {
    return o && check_span(data, "data");
}

ct_dict *(ct_load_from_memory)(ct_span data) { return ct_load_from_memory_with(data, NULL); }

ct_dict *ct_load_from_memory_with(ct_span data, const ct_load_from_memory_options *options) {
    ct_scope scope;
    op_begin(&scope, "load_from_memory");
    ct_load_from_memory_options room;
    const ct_load_from_memory_options *o = read_options(options, &load_from_memory_defaults, &room);
    bool is_valid = suits_load_from_memory(data, o);
    return op_end(&scope, is_valid ? op_load_from_memory(data, o) : NULL);
}

static inline bool suits_load_tensor(const char *path, const ct_load_tensor_options *o) {
    return o && check_string(path, "path");
}

ct_tensor *(ct_load_tensor)(const char *path) { return ct_load_tensor_with(path, NULL); }

ct_tensor *ct_load_tensor_with(const char *path, const ct_load_tensor_options *options) {
    ct_scope scope;
    op_begin(&scope, "load_tensor");
    ct_load_tensor_options room;
    const ct_load_tensor_options *o = read_options(options, &load_tensor_defaults, &room);
    bool is_valid = suits_load_tensor(path, o);
    return op_end(&scope, is_valid ? op_load_tensor(path, o) : NULL);
}

static inline bool suits_save(const ct_dict *tensors, const char *path, const ct_save_options *o) {
    return o && expect_handle(NULL, tensors, KIND_DICT, "tensors") && check_string(path, "path") &&
           (o->format == NULL || check_choice(o->format, "format", "safetensors npy npz pt gguf"));
}

ct_status(ct_save)(const ct_dict *tensors, const char *path) { return ct_save_with(tensors, path, NULL); }

ct_status ct_save_with(const ct_dict *tensors, const char *path, const ct_save_options *options) {
    ct_scope scope;
    op_begin(&scope, "save");
    ct_save_options room;
    const ct_save_options *o = read_options(options, &save_defaults, &room);
    bool is_valid = suits_save(tensors, path, o);
    if (is_valid) op_save(tensors, path, o);
    return op_end_status(&scope);
}

static inline bool suits_save_to_memory(const ct_dict *tensors, const ct_save_to_memory_options *o) {
    return o && expect_handle(NULL, tensors, KIND_DICT, "tensors") &&
           check_choice(o->format, "format", "safetensors npy npz pt gguf");
}

ct_tensor *(ct_save_to_memory)(const ct_dict *tensors) { return ct_save_to_memory_with(tensors, NULL); }

ct_tensor *ct_save_to_memory_with(const ct_dict *tensors, const ct_save_to_memory_options *options) {
    ct_scope scope;
    op_begin(&scope, "save_to_memory");
    ct_save_to_memory_options room;
    const ct_save_to_memory_options *o = read_options(options, &save_to_memory_defaults, &room);
    bool is_valid = suits_save_to_memory(tensors, o);
    return op_end(&scope, is_valid ? op_save_to_memory(tensors, o) : NULL);
}

static inline bool suits_save_tensor(const ct_tensor *tensor, const char *path) {
    return check_tensor(tensor, "tensor", FORM_COMPLEX | FORM_FLOAT8 | FORM_QUANTIZED | FORM_SPARSE) &&
           check_string(path, "path");
}

ct_status ct_save_tensor(const ct_tensor *tensor, const char *path) {
    ct_scope scope;
    op_begin(&scope, "save_tensor");
    bool is_valid = suits_save_tensor(tensor, path);
    if (is_valid) op_save_tensor(tensor, path);
    return op_end_status(&scope);
}

static inline bool suits_save_checkpoint(const ct_module *model, const char *path,
                                         const ct_save_checkpoint_options *o) {
    return o && expect_handle(NULL, model, KIND_MODULE, "model") && check_string(path, "path") &&
           (o->optimizer == CT_NONE || expect_handle(NULL, o->optimizer, KIND_OPTIMIZER, "optimizer")) &&
           (o->scheduler == CT_NONE || expect_handle(NULL, o->scheduler, KIND_SCHEDULER, "scheduler")) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator")) &&
           (o->extra == CT_NONE || expect_handle(NULL, o->extra, KIND_DICT, "extra"));
}

ct_status(ct_save_checkpoint)(const ct_module *model, const char *path) {
    return ct_save_checkpoint_with(model, path, NULL);
}

ct_status ct_save_checkpoint_with(const ct_module *model, const char *path,
                                  const ct_save_checkpoint_options *options) {
    ct_scope scope;
    op_begin(&scope, "save_checkpoint");
    ct_save_checkpoint_options room;
    const ct_save_checkpoint_options *o = read_options(options, &save_checkpoint_defaults, &room);
    bool is_valid = suits_save_checkpoint(model, path, o);
    if (is_valid) op_save_checkpoint(model, path, o);
    return op_end_status(&scope);
}

static inline bool suits_load_checkpoint(ct_module *model, const char *path,
                                         const ct_load_checkpoint_options *o) {
    return o && expect_handle(NULL, model, KIND_MODULE, "model") && check_string(path, "path") &&
           (o->optimizer == CT_NONE || expect_handle(NULL, o->optimizer, KIND_OPTIMIZER, "optimizer")) &&
           (o->scheduler == CT_NONE || expect_handle(NULL, o->scheduler, KIND_SCHEDULER, "scheduler")) &&
           (o->generator == CT_NONE || expect_handle(NULL, o->generator, KIND_GENERATOR, "generator"));
}

ct_dict *(ct_load_checkpoint)(ct_module *model, const char *path) {
    return ct_load_checkpoint_with(model, path, NULL);
}

ct_dict *ct_load_checkpoint_with(ct_module *model, const char *path,
                                 const ct_load_checkpoint_options *options) {
    ct_scope scope;
    op_begin(&scope, "load_checkpoint");
    ct_load_checkpoint_options room;
    const ct_load_checkpoint_options *o = read_options(options, &load_checkpoint_defaults, &room);
    bool is_valid = suits_load_checkpoint(model, path, o);
    return op_end(&scope, is_valid ? op_load_checkpoint(model, path, o) : NULL);
}

static inline bool suits_onnx_load(const char *path, const ct_onnx_load_options *o) {
    return o && check_string(path, "path") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8));
}

ct_module *(ct_onnx_load)(const char *path) { return ct_onnx_load_with(path, NULL); }

ct_module *ct_onnx_load_with(const char *path, const ct_onnx_load_options *options) {
    ct_scope scope;
    op_begin(&scope, "onnx_load");
    ct_onnx_load_options room;
    const ct_onnx_load_options *o = read_options(options, &onnx_load_defaults, &room);
    bool is_valid = suits_onnx_load(path, o);
    return op_end(&scope, is_valid ? op_onnx_load(path, o) : NULL);
}

static inline bool suits_onnx_load_from_memory(ct_span data, const ct_onnx_load_from_memory_options *o) {
    return o && check_span(data, "data") &&
           (o->dtype == CT_NO_DTYPE || check_dtype(o->dtype, "dtype", FORM_COMPLEX | FORM_FLOAT8)) &&
           (o->folder == NULL || check_string(o->folder, "folder"));
}

ct_module *(ct_onnx_load_from_memory)(ct_span data) { return ct_onnx_load_from_memory_with(data, NULL); }

ct_module *ct_onnx_load_from_memory_with(ct_span data, const ct_onnx_load_from_memory_options *options) {
    ct_scope scope;
    op_begin(&scope, "onnx_load_from_memory");
    ct_onnx_load_from_memory_options room;
    const ct_onnx_load_from_memory_options *o = read_options(options, &onnx_load_from_memory_defaults, &room);
    bool is_valid = suits_onnx_load_from_memory(data, o);
    return op_end(&scope, is_valid ? op_onnx_load_from_memory(data, o) : NULL);
}

static inline bool suits_onnx_run(const ct_module *module, const ct_dict *inputs) {
    return expect_handle(NULL, module, KIND_MODULE, "module") &&
           expect_handle(NULL, inputs, KIND_DICT, "inputs");
}

ct_dict *ct_onnx_run(const ct_module *module, const ct_dict *inputs) {
    ct_scope scope;
    op_begin(&scope, "onnx_run");
    bool is_valid = suits_onnx_run(module, inputs);
    return op_end(&scope, is_valid ? op_onnx_run(module, inputs) : NULL);
}

static inline bool suits_onnx_inputs(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_dict *ct_onnx_inputs(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "onnx_inputs");
    bool is_valid = suits_onnx_inputs(module);
    return op_end(&scope, is_valid ? op_onnx_inputs(module) : NULL);
}

static inline bool suits_onnx_outputs(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_dict *ct_onnx_outputs(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "onnx_outputs");
    bool is_valid = suits_onnx_outputs(module);
    return op_end(&scope, is_valid ? op_onnx_outputs(module) : NULL);
}

static inline bool suits_onnx_metadata(const ct_module *module) {
    return expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_dict *ct_onnx_metadata(const ct_module *module) {
    ct_scope scope;
    op_begin(&scope, "onnx_metadata");
    bool is_valid = suits_onnx_metadata(module);
    return op_end(&scope, is_valid ? op_onnx_metadata(module) : NULL);
}

static inline bool suits_onnx_export(const ct_module *module, const ct_tensor *input, const char *path,
                                     const ct_onnx_export_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module") && check_tensor(input, "input", 0) &&
           check_string(path, "path");
}

ct_status(ct_onnx_export)(const ct_module *module, const ct_tensor *input, const char *path) {
    return ct_onnx_export_with(module, input, path, NULL);
}

ct_status ct_onnx_export_with(const ct_module *module, const ct_tensor *input, const char *path,
                              const ct_onnx_export_options *options) {
    ct_scope scope;
    op_begin(&scope, "onnx_export");
    ct_onnx_export_options room;
    const ct_onnx_export_options *o = read_options(options, &onnx_export_defaults, &room);
    bool is_valid = suits_onnx_export(module, input, path, o);
    if (is_valid) op_onnx_export(module, input, path, o);
    return op_end_status(&scope);
}

static inline bool suits_onnx_export_function(const ct_function *function, const ct_dict *inputs,
                                              const char *path, const ct_onnx_export_function_options *o) {
    return o && expect_handle(NULL, function, KIND_FUNCTION, "function") &&
           expect_handle(NULL, inputs, KIND_DICT, "inputs") && check_string(path, "path") &&
           (o->weights == CT_NONE || expect_handle(NULL, o->weights, KIND_DICT, "weights")) &&
           (o->output_names == CT_NONE || expect_handle(NULL, o->output_names, KIND_DICT, "output_names"));
}

ct_status(ct_onnx_export_function)(const ct_function *function, const ct_dict *inputs, const char *path) {
    return ct_onnx_export_function_with(function, inputs, path, NULL);
}

ct_status ct_onnx_export_function_with(const ct_function *function, const ct_dict *inputs, const char *path,
                                       const ct_onnx_export_function_options *options) {
    ct_scope scope;
    op_begin(&scope, "onnx_export_function");
    ct_onnx_export_function_options room;
    const ct_onnx_export_function_options *o = read_options(options, &onnx_export_function_defaults, &room);
    bool is_valid = suits_onnx_export_function(function, inputs, path, o);
    if (is_valid) op_onnx_export_function(function, inputs, path, o);
    return op_end_status(&scope);
}

static inline bool suits_dist_init(void) { return true; }

ct_status ct_dist_init(void) {
    ct_scope scope;
    op_begin(&scope, "dist_init");
    bool is_valid = suits_dist_init();
    if (is_valid) op_dist_init();
    return op_end_status(&scope);
}

static inline bool suits_dist_finalize(void) { return true; }

ct_status ct_dist_finalize(void) {
    ct_scope scope;
    op_begin(&scope, "dist_finalize");
    bool is_valid = suits_dist_finalize();
    if (is_valid) op_dist_finalize();
    return op_end_status(&scope);
}

static inline bool suits_dist_rank(void) { return true; }

int64_t ct_dist_rank(void) {
    ct_scope scope;
    op_begin(&scope, "dist_rank");
    bool is_valid = suits_dist_rank();
    int64_t result = is_valid ? op_dist_rank() : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_dist_world_size(void) { return true; }

int64_t ct_dist_world_size(void) {
    ct_scope scope;
    op_begin(&scope, "dist_world_size");
    bool is_valid = suits_dist_world_size();
    int64_t result = is_valid ? op_dist_world_size() : -1;
    return op_end_status(&scope) ? -1 : result;
}

static inline bool suits_dist_barrier(void) { return true; }

ct_status ct_dist_barrier(void) {
    ct_scope scope;
    op_begin(&scope, "dist_barrier");
    bool is_valid = suits_dist_barrier();
    if (is_valid) op_dist_barrier();
    return op_end_status(&scope);
}

static inline bool suits_dist_all_reduce_(const ct_tensor *tensor,
                                          const ct_dist_all_reduce_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", 0) && check_choice(o->op, "op", "sum avg product min max");
}

ct_status(ct_dist_all_reduce_)(ct_tensor *tensor) { return ct_dist_all_reduce_with_(tensor, NULL); }

ct_status ct_dist_all_reduce_with_(ct_tensor *tensor, const ct_dist_all_reduce_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "dist_all_reduce_");
    ct_dist_all_reduce_inplace_options room;
    const ct_dist_all_reduce_inplace_options *o =
        read_options(options, &dist_all_reduce_inplace_defaults, &room);
    bool is_valid = suits_dist_all_reduce_(tensor, o);
    if (is_valid) op_dist_all_reduce_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_dist_broadcast_(const ct_tensor *tensor,
                                         const ct_dist_broadcast_inplace_options *o) {
    return o && check_tensor(tensor, "tensor", 0);
}

ct_status(ct_dist_broadcast_)(ct_tensor *tensor) { return ct_dist_broadcast_with_(tensor, NULL); }

ct_status ct_dist_broadcast_with_(ct_tensor *tensor, const ct_dist_broadcast_inplace_options *options) {
    ct_scope scope;
    op_begin(&scope, "dist_broadcast_");
    ct_dist_broadcast_inplace_options room;
    const ct_dist_broadcast_inplace_options *o =
        read_options(options, &dist_broadcast_inplace_defaults, &room);
    bool is_valid = suits_dist_broadcast_(tensor, o);
    if (is_valid) op_dist_broadcast_(tensor, o);
    return op_end_status(&scope);
}

static inline bool suits_dist_all_gather(const ct_tensor *input) { return check_tensor(input, "input", 0); }

ct_tensor *ct_dist_all_gather(const ct_tensor *input) {
    ct_scope scope;
    op_begin(&scope, "dist_all_gather");
    bool is_valid = suits_dist_all_gather(input);
    return op_end(&scope, is_valid ? op_dist_all_gather(input) : NULL);
}

static inline bool suits_dist_reduce_scatter(const ct_tensor *input,
                                             const ct_dist_reduce_scatter_options *o) {
    return o && check_tensor(input, "input", 0) && check_choice(o->op, "op", "sum avg product min max");
}

ct_tensor *(ct_dist_reduce_scatter)(const ct_tensor *input) {
    return ct_dist_reduce_scatter_with(input, NULL);
}

ct_tensor *ct_dist_reduce_scatter_with(const ct_tensor *input,
                                       const ct_dist_reduce_scatter_options *options) {
    ct_scope scope;
    op_begin(&scope, "dist_reduce_scatter");
    ct_dist_reduce_scatter_options room;
    const ct_dist_reduce_scatter_options *o = read_options(options, &dist_reduce_scatter_defaults, &room);
    bool is_valid = suits_dist_reduce_scatter(input, o);
    return op_end(&scope, is_valid ? op_dist_reduce_scatter(input, o) : NULL);
}

static inline bool suits_dist_send(const ct_tensor *tensor, int64_t dst) {
    return check_tensor(tensor, "tensor", 0);
}

ct_status ct_dist_send(const ct_tensor *tensor, int64_t dst) {
    ct_scope scope;
    op_begin(&scope, "dist_send");
    bool is_valid = suits_dist_send(tensor, dst);
    if (is_valid) op_dist_send(tensor, dst);
    return op_end_status(&scope);
}

static inline bool suits_dist_recv_(const ct_tensor *tensor, int64_t src) {
    return check_tensor(tensor, "tensor", 0);
}

ct_status ct_dist_recv_(ct_tensor *tensor, int64_t src) {
    ct_scope scope;
    op_begin(&scope, "dist_recv_");
    bool is_valid = suits_dist_recv_(tensor, src);
    if (is_valid) op_dist_recv_(tensor, src);
    return op_end_status(&scope);
}

static inline bool suits_dist_data_parallel(const ct_module *module, const ct_dist_data_parallel_options *o) {
    return o && expect_handle(NULL, module, KIND_MODULE, "module");
}

ct_module *(ct_dist_data_parallel)(const ct_module *module) {
    return ct_dist_data_parallel_with(module, NULL);
}

ct_module *ct_dist_data_parallel_with(const ct_module *module, const ct_dist_data_parallel_options *options) {
    ct_scope scope;
    op_begin(&scope, "dist_data_parallel");
    ct_dist_data_parallel_options room;
    const ct_dist_data_parallel_options *o = read_options(options, &dist_data_parallel_defaults, &room);
    bool is_valid = suits_dist_data_parallel(module, o);
    return op_end(&scope, is_valid ? op_dist_data_parallel(module, o) : NULL);
}

static inline bool suits_dist_set_sync(ct_module *wrapper, bool enabled) {
    return expect_handle(NULL, wrapper, KIND_MODULE, "wrapper");
}

ct_status ct_dist_set_sync(ct_module *wrapper, bool enabled) {
    ct_scope scope;
    op_begin(&scope, "dist_set_sync");
    bool is_valid = suits_dist_set_sync(wrapper, enabled);
    if (is_valid) op_dist_set_sync(wrapper, enabled);
    return op_end_status(&scope);
}

static inline bool suits_dist_average_gradients(const ct_list *parameters, const ct_list *buffers,
                                                const ct_dist_average_gradients_options *o) {
    return o && check_tensors(parameters, "parameters", FORM_COMPLEX | FORM_FLOAT8) &&
           check_tensors(buffers, "buffers", FORM_COMPLEX | FORM_FLOAT8);
}

ct_module *(ct_dist_average_gradients)(const ct_list *parameters, const ct_list *buffers) {
    return ct_dist_average_gradients_with(parameters, buffers, NULL);
}

ct_module *ct_dist_average_gradients_with(const ct_list *parameters, const ct_list *buffers,
                                          const ct_dist_average_gradients_options *options) {
    ct_scope scope;
    op_begin(&scope, "dist_average_gradients");
    ct_dist_average_gradients_options room;
    const ct_dist_average_gradients_options *o =
        read_options(options, &dist_average_gradients_defaults, &room);
    bool is_valid = suits_dist_average_gradients(parameters, buffers, o);
    return op_end(&scope, is_valid ? op_dist_average_gradients(parameters, buffers, o) : NULL);
}
