/* Generated from the op table by `make generate`. Do not edit. */
#ifndef GENERATED_LAYER_SETTINGS_H
#define GENERATED_LAYER_SETTINGS_H

#include "nn/module.h"

extern const layer_class nn_linear_class;
typedef struct {
    int64_t in_features;
    int64_t out_features;
    ct_flag bias;
} nn_linear_settings;

extern const layer_class nn_embedding_class;
typedef struct {
    int64_t num_embeddings;
    int64_t embedding_dim;
    int64_t padding_idx;
    double max_norm;
    double norm_type;
    ct_flag scale_grad_by_freq;
} nn_embedding_settings;

extern const layer_class nn_conv1d_class;
typedef struct {
    int64_t in_channels;
    int64_t out_channels;
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
    ct_flag bias;
    const char *padding_mode;
} nn_conv1d_settings;

extern const layer_class nn_conv2d_class;
typedef struct {
    int64_t in_channels;
    int64_t out_channels;
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
    ct_flag bias;
    const char *padding_mode;
} nn_conv2d_settings;

extern const layer_class nn_conv3d_class;
typedef struct {
    int64_t in_channels;
    int64_t out_channels;
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
    ct_flag bias;
    const char *padding_mode;
} nn_conv3d_settings;

extern const layer_class nn_conv_transpose1d_class;
typedef struct {
    int64_t in_channels;
    int64_t out_channels;
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_flag bias;
    ct_ints dilation;
} nn_conv_transpose1d_settings;

extern const layer_class nn_conv_transpose2d_class;
typedef struct {
    int64_t in_channels;
    int64_t out_channels;
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_flag bias;
    ct_ints dilation;
} nn_conv_transpose2d_settings;

extern const layer_class nn_conv_transpose3d_class;
typedef struct {
    int64_t in_channels;
    int64_t out_channels;
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_flag bias;
    ct_ints dilation;
} nn_conv_transpose3d_settings;

extern const layer_class nn_max_pool1d_class;
typedef struct {
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} nn_max_pool1d_settings;

extern const layer_class nn_max_pool2d_class;
typedef struct {
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} nn_max_pool2d_settings;

extern const layer_class nn_max_pool3d_class;
typedef struct {
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} nn_max_pool3d_settings;

extern const layer_class nn_avg_pool1d_class;
typedef struct {
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} nn_avg_pool1d_settings;

extern const layer_class nn_avg_pool2d_class;
typedef struct {
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} nn_avg_pool2d_settings;

extern const layer_class nn_avg_pool3d_class;
typedef struct {
    ct_ints kernel_size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} nn_avg_pool3d_settings;

extern const layer_class nn_adaptive_avg_pool1d_class;
typedef struct {
    ct_ints output_size;
} nn_adaptive_avg_pool1d_settings;

extern const layer_class nn_adaptive_avg_pool2d_class;
typedef struct {
    ct_ints output_size;
} nn_adaptive_avg_pool2d_settings;

extern const layer_class nn_adaptive_avg_pool3d_class;
typedef struct {
    ct_ints output_size;
} nn_adaptive_avg_pool3d_settings;

extern const layer_class nn_adaptive_max_pool1d_class;
typedef struct {
    ct_ints output_size;
} nn_adaptive_max_pool1d_settings;

extern const layer_class nn_adaptive_max_pool2d_class;
typedef struct {
    ct_ints output_size;
} nn_adaptive_max_pool2d_settings;

extern const layer_class nn_adaptive_max_pool3d_class;
typedef struct {
    ct_ints output_size;
} nn_adaptive_max_pool3d_settings;

extern const layer_class nn_upsample_class;
typedef struct {
    ct_ints size;
    ct_floats scale_factor;
    const char *mode;
    ct_flag align_corners;
} nn_upsample_settings;

extern const layer_class nn_batch_norm1d_class;
typedef struct {
    int64_t num_features;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
} nn_batch_norm1d_settings;

extern const layer_class nn_batch_norm2d_class;
typedef struct {
    int64_t num_features;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
} nn_batch_norm2d_settings;

extern const layer_class nn_batch_norm3d_class;
typedef struct {
    int64_t num_features;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
} nn_batch_norm3d_settings;

extern const layer_class nn_layer_norm_class;
typedef struct {
    ct_ints normalized_shape;
    double eps;
    ct_flag elementwise_affine;
    ct_flag bias;
} nn_layer_norm_settings;

extern const layer_class nn_group_norm_class;
typedef struct {
    int64_t num_groups;
    int64_t num_channels;
    double eps;
    ct_flag affine;
} nn_group_norm_settings;

extern const layer_class nn_rms_norm_class;
typedef struct {
    ct_ints normalized_shape;
    double eps;
    ct_flag elementwise_affine;
} nn_rms_norm_settings;

extern const layer_class nn_dropout_class;
typedef struct {
    double p;
    ct_flag inplace;
} nn_dropout_settings;

extern const layer_class nn_dropout1d_class;
typedef struct {
    double p;
} nn_dropout1d_settings;

extern const layer_class nn_dropout2d_class;
typedef struct {
    double p;
} nn_dropout2d_settings;

extern const layer_class nn_dropout3d_class;
typedef struct {
    double p;
} nn_dropout3d_settings;

extern const layer_class nn_identity_class;

extern const layer_class nn_flatten_class;
typedef struct {
    int64_t start_dim;
    int64_t end_dim;
} nn_flatten_settings;

extern const layer_class nn_unflatten_class;
typedef struct {
    int64_t dim;
    ct_ints unflattened_size;
} nn_unflatten_settings;

extern const layer_class nn_relu_class;
typedef struct {
    ct_flag inplace;
} nn_relu_settings;

extern const layer_class nn_relu6_class;
typedef struct {
    ct_flag inplace;
} nn_relu6_settings;

extern const layer_class nn_silu_class;
typedef struct {
    ct_flag inplace;
} nn_silu_settings;

extern const layer_class nn_selu_class;
typedef struct {
    ct_flag inplace;
} nn_selu_settings;

extern const layer_class nn_mish_class;
typedef struct {
    ct_flag inplace;
} nn_mish_settings;

extern const layer_class nn_hardsigmoid_class;
typedef struct {
    ct_flag inplace;
} nn_hardsigmoid_settings;

extern const layer_class nn_hardswish_class;
typedef struct {
    ct_flag inplace;
} nn_hardswish_settings;

extern const layer_class nn_tanh_class;

extern const layer_class nn_sigmoid_class;

extern const layer_class nn_leaky_relu_class;
typedef struct {
    double negative_slope;
    ct_flag inplace;
} nn_leaky_relu_settings;

extern const layer_class nn_elu_class;
typedef struct {
    double alpha;
    ct_flag inplace;
} nn_elu_settings;

extern const layer_class nn_hardtanh_class;
typedef struct {
    double min_val;
    double max_val;
    ct_flag inplace;
} nn_hardtanh_settings;

extern const layer_class nn_gelu_class;
typedef struct {
    const char *approximate;
} nn_gelu_settings;

extern const layer_class nn_softplus_class;
typedef struct {
    double beta;
    double threshold;
} nn_softplus_settings;

extern const layer_class nn_glu_class;
typedef struct {
    int64_t dim;
} nn_glu_settings;

extern const layer_class nn_softmax_class;
typedef struct {
    int64_t dim;
} nn_softmax_settings;

extern const layer_class nn_log_softmax_class;
typedef struct {
    int64_t dim;
} nn_log_softmax_settings;

extern const layer_class nn_prelu_class;
typedef struct {
    int64_t num_parameters;
    double init;
} nn_prelu_settings;

extern const layer_class nn_instance_norm1d_class;
typedef struct {
    int64_t num_features;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
} nn_instance_norm1d_settings;

extern const layer_class nn_instance_norm2d_class;
typedef struct {
    int64_t num_features;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
} nn_instance_norm2d_settings;

extern const layer_class nn_instance_norm3d_class;
typedef struct {
    int64_t num_features;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
} nn_instance_norm3d_settings;

extern const layer_class nn_constant_pad1d_class;
typedef struct {
    ct_ints padding;
    double value;
} nn_constant_pad1d_settings;

extern const layer_class nn_constant_pad2d_class;
typedef struct {
    ct_ints padding;
    double value;
} nn_constant_pad2d_settings;

extern const layer_class nn_constant_pad3d_class;
typedef struct {
    ct_ints padding;
    double value;
} nn_constant_pad3d_settings;

extern const layer_class nn_reflection_pad1d_class;
typedef struct {
    ct_ints padding;
} nn_reflection_pad1d_settings;

extern const layer_class nn_reflection_pad2d_class;
typedef struct {
    ct_ints padding;
} nn_reflection_pad2d_settings;

extern const layer_class nn_reflection_pad3d_class;
typedef struct {
    ct_ints padding;
} nn_reflection_pad3d_settings;

extern const layer_class nn_replication_pad1d_class;
typedef struct {
    ct_ints padding;
} nn_replication_pad1d_settings;

extern const layer_class nn_replication_pad2d_class;
typedef struct {
    ct_ints padding;
} nn_replication_pad2d_settings;

extern const layer_class nn_replication_pad3d_class;
typedef struct {
    ct_ints padding;
} nn_replication_pad3d_settings;

extern const layer_class nn_circular_pad1d_class;
typedef struct {
    ct_ints padding;
} nn_circular_pad1d_settings;

extern const layer_class nn_circular_pad2d_class;
typedef struct {
    ct_ints padding;
} nn_circular_pad2d_settings;

extern const layer_class nn_circular_pad3d_class;
typedef struct {
    ct_ints padding;
} nn_circular_pad3d_settings;

extern const layer_class nn_celu_class;
typedef struct {
    double alpha;
} nn_celu_settings;

extern const layer_class nn_softsign_class;

extern const layer_class nn_tanhshrink_class;

extern const layer_class nn_softshrink_class;
typedef struct {
    double lambd;
} nn_softshrink_settings;

extern const layer_class nn_hardshrink_class;
typedef struct {
    double lambd;
} nn_hardshrink_settings;

extern const layer_class nn_threshold_class;
typedef struct {
    double threshold;
    double value;
} nn_threshold_settings;

extern const layer_class nn_softmin_class;
typedef struct {
    int64_t dim;
} nn_softmin_settings;

extern const layer_class nn_pixel_shuffle_class;
typedef struct {
    int64_t upscale_factor;
} nn_pixel_shuffle_settings;

extern const layer_class nn_pixel_unshuffle_class;
typedef struct {
    int64_t downscale_factor;
} nn_pixel_unshuffle_settings;

extern const layer_class nn_channel_shuffle_class;
typedef struct {
    int64_t groups;
} nn_channel_shuffle_settings;

extern const layer_class nn_local_response_norm_class;
typedef struct {
    int64_t size;
    double alpha;
    double beta;
    double k;
} nn_local_response_norm_settings;

extern const layer_class nn_log_sigmoid_class;

extern const layer_class nn_multihead_attention_class;
typedef struct {
    int64_t embed_dim;
    int64_t num_heads;
    double dropout;
    ct_flag bias;
    ct_flag add_bias_kv;
    ct_flag add_zero_attn;
    int64_t kdim;
    int64_t vdim;
    ct_flag batch_first;
    int64_t num_kv_heads;
    double rotary_base;
} nn_multihead_attention_settings;

extern const layer_class nn_transformer_encoder_layer_class;
typedef struct {
    int64_t d_model;
    int64_t nhead;
    int64_t dim_feedforward;
    double dropout;
    const char *activation;
    double layer_norm_eps;
    ct_flag batch_first;
    ct_flag norm_first;
    ct_flag bias;
    int64_t num_kv_heads;
    double rotary_base;
} nn_transformer_encoder_layer_settings;

extern const layer_class nn_transformer_decoder_layer_class;
typedef struct {
    int64_t d_model;
    int64_t nhead;
    int64_t dim_feedforward;
    double dropout;
    const char *activation;
    double layer_norm_eps;
    ct_flag batch_first;
    ct_flag norm_first;
    ct_flag bias;
    int64_t num_kv_heads;
    double rotary_base;
} nn_transformer_decoder_layer_settings;

extern const layer_class nn_lstm_class;
typedef struct {
    int64_t input_size;
    int64_t hidden_size;
    int64_t num_layers;
    ct_flag bias;
    ct_flag batch_first;
    double dropout;
    ct_flag bidirectional;
    int64_t proj_size;
} nn_lstm_settings;

extern const layer_class nn_gru_class;
typedef struct {
    int64_t input_size;
    int64_t hidden_size;
    int64_t num_layers;
    ct_flag bias;
    ct_flag batch_first;
    double dropout;
    ct_flag bidirectional;
} nn_gru_settings;

extern const layer_class nn_rnn_class;
typedef struct {
    int64_t input_size;
    int64_t hidden_size;
    int64_t num_layers;
    const char *nonlinearity;
    ct_flag bias;
    ct_flag batch_first;
    double dropout;
    ct_flag bidirectional;
} nn_rnn_settings;

extern const layer_class nn_rnn_cell_class;
typedef struct {
    int64_t input_size;
    int64_t hidden_size;
    ct_flag bias;
    const char *nonlinearity;
} nn_rnn_cell_settings;

extern const layer_class nn_lstm_cell_class;
typedef struct {
    int64_t input_size;
    int64_t hidden_size;
    ct_flag bias;
} nn_lstm_cell_settings;

extern const layer_class nn_gru_cell_class;
typedef struct {
    int64_t input_size;
    int64_t hidden_size;
    ct_flag bias;
} nn_gru_cell_settings;

#endif
