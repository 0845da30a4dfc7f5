/* Generated from the op table by `make generate`. Do not edit. */
#include "nn/layers.h"

static const ct_tensor *run_nn_linear(const module *self, const ct_tensor *input) {
    return ct_linear(input, weight_in(self), bias_in(self));
}
static bool build_nn_linear(module *self) {
    const nn_linear_settings *s = self->settings;
    return add_linear(self, CT_INTS(s->out_features, s->in_features),
                      only_if(s->bias, CT_INTS(s->out_features)));
}
const layer_class nn_linear_class = {
    "Linear", .forward = run_nn_linear, sizeof(nn_linear_settings),
    (const setting[]){{"in_features", SETTING_INT, offsetof(nn_linear_settings, in_features)},
                      {"out_features", SETTING_INT, offsetof(nn_linear_settings, out_features)},
                      {"bias", SETTING_BOOL, offsetof(nn_linear_settings, bias)},
                      {0}},
    .build = build_nn_linear};
ct_module *op_nn_linear(int64_t in_features, int64_t out_features, const ct_nn_linear_options *o) {
    return layer_new(&nn_linear_class, &(nn_linear_settings){in_features, out_features, o->bias}, o->device,
                     o->dtype);
}

static const ct_tensor *run_nn_embedding(const module *self, const ct_tensor *input) {
    const nn_embedding_settings *s = self->settings;
    return ct_embedding(input, weight_in(self), s->padding_idx, s->max_norm, s->norm_type,
                        s->scale_grad_by_freq);
}
static bool build_nn_embedding(module *self) {
    const nn_embedding_settings *s = self->settings;
    return add_embedding(self, s->num_embeddings, s->embedding_dim, s->padding_idx);
}
const layer_class nn_embedding_class = {
    "Embedding", .forward = run_nn_embedding, sizeof(nn_embedding_settings),
    (const setting[]){
        {"num_embeddings", SETTING_INT, offsetof(nn_embedding_settings, num_embeddings)},
        {"embedding_dim", SETTING_INT, offsetof(nn_embedding_settings, embedding_dim)},
        {"padding_idx", SETTING_INT, offsetof(nn_embedding_settings, padding_idx)},
        {"max_norm", SETTING_FLOAT, offsetof(nn_embedding_settings, max_norm)},
        {"norm_type", SETTING_FLOAT, offsetof(nn_embedding_settings, norm_type)},
        {"scale_grad_by_freq", SETTING_BOOL, offsetof(nn_embedding_settings, scale_grad_by_freq)},
        {0}},
    .build = build_nn_embedding};
ct_module *op_nn_embedding(int64_t num_embeddings, int64_t embedding_dim, const ct_nn_embedding_options *o) {
    return layer_new(&nn_embedding_class,
                     &(nn_embedding_settings){num_embeddings, embedding_dim, o->padding_idx, o->max_norm,
                                              o->norm_type, o->scale_grad_by_freq},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_conv1d(const module *self, const ct_tensor *input) {
    const nn_conv1d_settings *s = self->settings;
    return ct_conv1d(padded_as(self, input, s->padding_mode, s->padding, s->dilation), weight_in(self),
                     bias_in(self), s->stride, padding_left(s->padding_mode, s->padding), s->dilation,
                     s->groups);
}
static bool build_nn_conv1d(module *self) {
    const nn_conv1d_settings *s = self->settings;
    return add_convolution(self, 1, s->out_channels, s->in_channels, s->kernel_size, s->groups,
                           only_if(s->bias, CT_INTS(s->out_channels)));
}
const layer_class nn_conv1d_class = {
    "Conv1d", .forward = run_nn_conv1d, sizeof(nn_conv1d_settings),
    (const setting[]){{"in_channels", SETTING_INT, offsetof(nn_conv1d_settings, in_channels)},
                      {"out_channels", SETTING_INT, offsetof(nn_conv1d_settings, out_channels)},
                      {"kernel_size", SETTING_INTS, offsetof(nn_conv1d_settings, kernel_size)},
                      {"stride", SETTING_INTS, offsetof(nn_conv1d_settings, stride)},
                      {"padding", SETTING_INTS, offsetof(nn_conv1d_settings, padding)},
                      {"dilation", SETTING_INTS, offsetof(nn_conv1d_settings, dilation)},
                      {"groups", SETTING_INT, offsetof(nn_conv1d_settings, groups)},
                      {"bias", SETTING_BOOL, offsetof(nn_conv1d_settings, bias)},
                      {"padding_mode", SETTING_STRING, offsetof(nn_conv1d_settings, padding_mode)},
                      {0}},
    .build = build_nn_conv1d};
ct_module *op_nn_conv1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                        const ct_nn_conv1d_options *o) {
    return layer_new(&nn_conv1d_class,
                     &(nn_conv1d_settings){in_channels, out_channels, kernel_size, o->stride, o->padding,
                                           o->dilation, o->groups, o->bias, o->padding_mode},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_conv2d(const module *self, const ct_tensor *input) {
    const nn_conv2d_settings *s = self->settings;
    return ct_conv2d(padded_as(self, input, s->padding_mode, s->padding, s->dilation), weight_in(self),
                     bias_in(self), s->stride, padding_left(s->padding_mode, s->padding), s->dilation,
                     s->groups);
}
static bool build_nn_conv2d(module *self) {
    const nn_conv2d_settings *s = self->settings;
    return add_convolution(self, 2, s->out_channels, s->in_channels, s->kernel_size, s->groups,
                           only_if(s->bias, CT_INTS(s->out_channels)));
}
const layer_class nn_conv2d_class = {
    "Conv2d", .forward = run_nn_conv2d, sizeof(nn_conv2d_settings),
    (const setting[]){{"in_channels", SETTING_INT, offsetof(nn_conv2d_settings, in_channels)},
                      {"out_channels", SETTING_INT, offsetof(nn_conv2d_settings, out_channels)},
                      {"kernel_size", SETTING_INTS, offsetof(nn_conv2d_settings, kernel_size)},
                      {"stride", SETTING_INTS, offsetof(nn_conv2d_settings, stride)},
                      {"padding", SETTING_INTS, offsetof(nn_conv2d_settings, padding)},
                      {"dilation", SETTING_INTS, offsetof(nn_conv2d_settings, dilation)},
                      {"groups", SETTING_INT, offsetof(nn_conv2d_settings, groups)},
                      {"bias", SETTING_BOOL, offsetof(nn_conv2d_settings, bias)},
                      {"padding_mode", SETTING_STRING, offsetof(nn_conv2d_settings, padding_mode)},
                      {0}},
    .build = build_nn_conv2d};
ct_module *op_nn_conv2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                        const ct_nn_conv2d_options *o) {
    return layer_new(&nn_conv2d_class,
                     &(nn_conv2d_settings){in_channels, out_channels, kernel_size, o->stride, o->padding,
                                           o->dilation, o->groups, o->bias, o->padding_mode},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_conv3d(const module *self, const ct_tensor *input) {
    const nn_conv3d_settings *s = self->settings;
    return ct_conv3d(padded_as(self, input, s->padding_mode, s->padding, s->dilation), weight_in(self),
                     bias_in(self), s->stride, padding_left(s->padding_mode, s->padding), s->dilation,
                     s->groups);
}
static bool build_nn_conv3d(module *self) {
    const nn_conv3d_settings *s = self->settings;
    return add_convolution(self, 3, s->out_channels, s->in_channels, s->kernel_size, s->groups,
                           only_if(s->bias, CT_INTS(s->out_channels)));
}
const layer_class nn_conv3d_class = {
    "Conv3d", .forward = run_nn_conv3d, sizeof(nn_conv3d_settings),
    (const setting[]){{"in_channels", SETTING_INT, offsetof(nn_conv3d_settings, in_channels)},
                      {"out_channels", SETTING_INT, offsetof(nn_conv3d_settings, out_channels)},
                      {"kernel_size", SETTING_INTS, offsetof(nn_conv3d_settings, kernel_size)},
                      {"stride", SETTING_INTS, offsetof(nn_conv3d_settings, stride)},
                      {"padding", SETTING_INTS, offsetof(nn_conv3d_settings, padding)},
                      {"dilation", SETTING_INTS, offsetof(nn_conv3d_settings, dilation)},
                      {"groups", SETTING_INT, offsetof(nn_conv3d_settings, groups)},
                      {"bias", SETTING_BOOL, offsetof(nn_conv3d_settings, bias)},
                      {"padding_mode", SETTING_STRING, offsetof(nn_conv3d_settings, padding_mode)},
                      {0}},
    .build = build_nn_conv3d};
ct_module *op_nn_conv3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                        const ct_nn_conv3d_options *o) {
    return layer_new(&nn_conv3d_class,
                     &(nn_conv3d_settings){in_channels, out_channels, kernel_size, o->stride, o->padding,
                                           o->dilation, o->groups, o->bias, o->padding_mode},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_conv_transpose1d(const module *self, const ct_tensor *input) {
    const nn_conv_transpose1d_settings *s = self->settings;
    return ct_conv_transpose1d(input, weight_in(self), bias_in(self), s->stride, s->padding,
                               s->output_padding, s->groups, s->dilation);
}
static bool build_nn_conv_transpose1d(module *self) {
    const nn_conv_transpose1d_settings *s = self->settings;
    return add_convolution(self, 1, s->in_channels, s->out_channels, s->kernel_size, s->groups,
                           only_if(s->bias, CT_INTS(s->out_channels)));
}
const layer_class nn_conv_transpose1d_class = {
    "ConvTranspose1d", .forward = run_nn_conv_transpose1d, sizeof(nn_conv_transpose1d_settings),
    (const setting[]){
        {"in_channels", SETTING_INT, offsetof(nn_conv_transpose1d_settings, in_channels)},
        {"out_channels", SETTING_INT, offsetof(nn_conv_transpose1d_settings, out_channels)},
        {"kernel_size", SETTING_INTS, offsetof(nn_conv_transpose1d_settings, kernel_size)},
        {"stride", SETTING_INTS, offsetof(nn_conv_transpose1d_settings, stride)},
        {"padding", SETTING_INTS, offsetof(nn_conv_transpose1d_settings, padding)},
        {"output_padding", SETTING_INTS, offsetof(nn_conv_transpose1d_settings, output_padding)},
        {"groups", SETTING_INT, offsetof(nn_conv_transpose1d_settings, groups)},
        {"bias", SETTING_BOOL, offsetof(nn_conv_transpose1d_settings, bias)},
        {"dilation", SETTING_INTS, offsetof(nn_conv_transpose1d_settings, dilation)},
        {0}},
    .build = build_nn_conv_transpose1d};
ct_module *op_nn_conv_transpose1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                  const ct_nn_conv_transpose1d_options *o) {
    return layer_new(&nn_conv_transpose1d_class,
                     &(nn_conv_transpose1d_settings){in_channels, out_channels, kernel_size, o->stride,
                                                     o->padding, o->output_padding, o->groups, o->bias,
                                                     o->dilation},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_conv_transpose2d(const module *self, const ct_tensor *input) {
    const nn_conv_transpose2d_settings *s = self->settings;
    return ct_conv_transpose2d(input, weight_in(self), bias_in(self), s->stride, s->padding,
                               s->output_padding, s->groups, s->dilation);
}
static bool build_nn_conv_transpose2d(module *self) {
    const nn_conv_transpose2d_settings *s = self->settings;
    return add_convolution(self, 2, s->in_channels, s->out_channels, s->kernel_size, s->groups,
                           only_if(s->bias, CT_INTS(s->out_channels)));
}
const layer_class nn_conv_transpose2d_class = {
    "ConvTranspose2d", .forward = run_nn_conv_transpose2d, sizeof(nn_conv_transpose2d_settings),
    (const setting[]){
        {"in_channels", SETTING_INT, offsetof(nn_conv_transpose2d_settings, in_channels)},
        {"out_channels", SETTING_INT, offsetof(nn_conv_transpose2d_settings, out_channels)},
        {"kernel_size", SETTING_INTS, offsetof(nn_conv_transpose2d_settings, kernel_size)},
        {"stride", SETTING_INTS, offsetof(nn_conv_transpose2d_settings, stride)},
        {"padding", SETTING_INTS, offsetof(nn_conv_transpose2d_settings, padding)},
        {"output_padding", SETTING_INTS, offsetof(nn_conv_transpose2d_settings, output_padding)},
        {"groups", SETTING_INT, offsetof(nn_conv_transpose2d_settings, groups)},
        {"bias", SETTING_BOOL, offsetof(nn_conv_transpose2d_settings, bias)},
        {"dilation", SETTING_INTS, offsetof(nn_conv_transpose2d_settings, dilation)},
        {0}},
    .build = build_nn_conv_transpose2d};
ct_module *op_nn_conv_transpose2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                  const ct_nn_conv_transpose2d_options *o) {
    return layer_new(&nn_conv_transpose2d_class,
                     &(nn_conv_transpose2d_settings){in_channels, out_channels, kernel_size, o->stride,
                                                     o->padding, o->output_padding, o->groups, o->bias,
                                                     o->dilation},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_conv_transpose3d(const module *self, const ct_tensor *input) {
    const nn_conv_transpose3d_settings *s = self->settings;
    return ct_conv_transpose3d(input, weight_in(self), bias_in(self), s->stride, s->padding,
                               s->output_padding, s->groups, s->dilation);
}
static bool build_nn_conv_transpose3d(module *self) {
    const nn_conv_transpose3d_settings *s = self->settings;
    return add_convolution(self, 3, s->in_channels, s->out_channels, s->kernel_size, s->groups,
                           only_if(s->bias, CT_INTS(s->out_channels)));
}
const layer_class nn_conv_transpose3d_class = {
    "ConvTranspose3d", .forward = run_nn_conv_transpose3d, sizeof(nn_conv_transpose3d_settings),
    (const setting[]){
        {"in_channels", SETTING_INT, offsetof(nn_conv_transpose3d_settings, in_channels)},
        {"out_channels", SETTING_INT, offsetof(nn_conv_transpose3d_settings, out_channels)},
        {"kernel_size", SETTING_INTS, offsetof(nn_conv_transpose3d_settings, kernel_size)},
        {"stride", SETTING_INTS, offsetof(nn_conv_transpose3d_settings, stride)},
        {"padding", SETTING_INTS, offsetof(nn_conv_transpose3d_settings, padding)},
        {"output_padding", SETTING_INTS, offsetof(nn_conv_transpose3d_settings, output_padding)},
        {"groups", SETTING_INT, offsetof(nn_conv_transpose3d_settings, groups)},
        {"bias", SETTING_BOOL, offsetof(nn_conv_transpose3d_settings, bias)},
        {"dilation", SETTING_INTS, offsetof(nn_conv_transpose3d_settings, dilation)},
        {0}},
    .build = build_nn_conv_transpose3d};
ct_module *op_nn_conv_transpose3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                  const ct_nn_conv_transpose3d_options *o) {
    return layer_new(&nn_conv_transpose3d_class,
                     &(nn_conv_transpose3d_settings){in_channels, out_channels, kernel_size, o->stride,
                                                     o->padding, o->output_padding, o->groups, o->bias,
                                                     o->dilation},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_max_pool1d(const module *self, const ct_tensor *input) {
    const nn_max_pool1d_settings *s = self->settings;
    return ct_max_pool1d(input, s->kernel_size, s->stride, s->padding, s->dilation, s->ceil_mode);
}
const layer_class nn_max_pool1d_class = {
    "MaxPool1d", .forward = run_nn_max_pool1d, sizeof(nn_max_pool1d_settings),
    (const setting[]){{"kernel_size", SETTING_INTS, offsetof(nn_max_pool1d_settings, kernel_size)},
                      {"stride", SETTING_INTS, offsetof(nn_max_pool1d_settings, stride)},
                      {"padding", SETTING_INTS, offsetof(nn_max_pool1d_settings, padding)},
                      {"dilation", SETTING_INTS, offsetof(nn_max_pool1d_settings, dilation)},
                      {"ceil_mode", SETTING_BOOL, offsetof(nn_max_pool1d_settings, ceil_mode)},
                      {0}}};
ct_module *op_nn_max_pool1d(ct_ints kernel_size, const ct_nn_max_pool1d_options *o) {
    return layer_new(&nn_max_pool1d_class,
                     &(nn_max_pool1d_settings){kernel_size, o->stride, o->padding, o->dilation, o->ceil_mode},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_max_pool2d(const module *self, const ct_tensor *input) {
    const nn_max_pool2d_settings *s = self->settings;
    return ct_max_pool2d(input, s->kernel_size, s->stride, s->padding, s->dilation, s->ceil_mode);
}
const layer_class nn_max_pool2d_class = {
    "MaxPool2d", .forward = run_nn_max_pool2d, sizeof(nn_max_pool2d_settings),
    (const setting[]){{"kernel_size", SETTING_INTS, offsetof(nn_max_pool2d_settings, kernel_size)},
                      {"stride", SETTING_INTS, offsetof(nn_max_pool2d_settings, stride)},
                      {"padding", SETTING_INTS, offsetof(nn_max_pool2d_settings, padding)},
                      {"dilation", SETTING_INTS, offsetof(nn_max_pool2d_settings, dilation)},
                      {"ceil_mode", SETTING_BOOL, offsetof(nn_max_pool2d_settings, ceil_mode)},
                      {0}}};
ct_module *op_nn_max_pool2d(ct_ints kernel_size, const ct_nn_max_pool2d_options *o) {
    return layer_new(&nn_max_pool2d_class,
                     &(nn_max_pool2d_settings){kernel_size, o->stride, o->padding, o->dilation, o->ceil_mode},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_max_pool3d(const module *self, const ct_tensor *input) {
    const nn_max_pool3d_settings *s = self->settings;
    return ct_max_pool3d(input, s->kernel_size, s->stride, s->padding, s->dilation, s->ceil_mode);
}
const layer_class nn_max_pool3d_class = {
    "MaxPool3d", .forward = run_nn_max_pool3d, sizeof(nn_max_pool3d_settings),
    (const setting[]){{"kernel_size", SETTING_INTS, offsetof(nn_max_pool3d_settings, kernel_size)},
                      {"stride", SETTING_INTS, offsetof(nn_max_pool3d_settings, stride)},
                      {"padding", SETTING_INTS, offsetof(nn_max_pool3d_settings, padding)},
                      {"dilation", SETTING_INTS, offsetof(nn_max_pool3d_settings, dilation)},
                      {"ceil_mode", SETTING_BOOL, offsetof(nn_max_pool3d_settings, ceil_mode)},
                      {0}}};
ct_module *op_nn_max_pool3d(ct_ints kernel_size, const ct_nn_max_pool3d_options *o) {
    return layer_new(&nn_max_pool3d_class,
                     &(nn_max_pool3d_settings){kernel_size, o->stride, o->padding, o->dilation, o->ceil_mode},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_avg_pool1d(const module *self, const ct_tensor *input) {
    const nn_avg_pool1d_settings *s = self->settings;
    return ct_avg_pool1d(input, s->kernel_size, s->stride, s->padding, s->ceil_mode, s->count_include_pad,
                         s->divisor_override);
}
const layer_class nn_avg_pool1d_class = {
    "AvgPool1d", .forward = run_nn_avg_pool1d, sizeof(nn_avg_pool1d_settings),
    (const setting[]){
        {"kernel_size", SETTING_INTS, offsetof(nn_avg_pool1d_settings, kernel_size)},
        {"stride", SETTING_INTS, offsetof(nn_avg_pool1d_settings, stride)},
        {"padding", SETTING_INTS, offsetof(nn_avg_pool1d_settings, padding)},
        {"ceil_mode", SETTING_BOOL, offsetof(nn_avg_pool1d_settings, ceil_mode)},
        {"count_include_pad", SETTING_BOOL, offsetof(nn_avg_pool1d_settings, count_include_pad)},
        {"divisor_override", SETTING_INT, offsetof(nn_avg_pool1d_settings, divisor_override)},
        {0}}};
ct_module *op_nn_avg_pool1d(ct_ints kernel_size, const ct_nn_avg_pool1d_options *o) {
    return layer_new(&nn_avg_pool1d_class,
                     &(nn_avg_pool1d_settings){kernel_size, o->stride, o->padding, o->ceil_mode,
                                               o->count_include_pad, o->divisor_override},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_avg_pool2d(const module *self, const ct_tensor *input) {
    const nn_avg_pool2d_settings *s = self->settings;
    return ct_avg_pool2d(input, s->kernel_size, s->stride, s->padding, s->ceil_mode, s->count_include_pad,
                         s->divisor_override);
}
const layer_class nn_avg_pool2d_class = {
    "AvgPool2d", .forward = run_nn_avg_pool2d, sizeof(nn_avg_pool2d_settings),
    (const setting[]){
        {"kernel_size", SETTING_INTS, offsetof(nn_avg_pool2d_settings, kernel_size)},
        {"stride", SETTING_INTS, offsetof(nn_avg_pool2d_settings, stride)},
        {"padding", SETTING_INTS, offsetof(nn_avg_pool2d_settings, padding)},
        {"ceil_mode", SETTING_BOOL, offsetof(nn_avg_pool2d_settings, ceil_mode)},
        {"count_include_pad", SETTING_BOOL, offsetof(nn_avg_pool2d_settings, count_include_pad)},
        {"divisor_override", SETTING_INT, offsetof(nn_avg_pool2d_settings, divisor_override)},
        {0}}};
ct_module *op_nn_avg_pool2d(ct_ints kernel_size, const ct_nn_avg_pool2d_options *o) {
    return layer_new(&nn_avg_pool2d_class,
                     &(nn_avg_pool2d_settings){kernel_size, o->stride, o->padding, o->ceil_mode,
                                               o->count_include_pad, o->divisor_override},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_avg_pool3d(const module *self, const ct_tensor *input) {
    const nn_avg_pool3d_settings *s = self->settings;
    return ct_avg_pool3d(input, s->kernel_size, s->stride, s->padding, s->ceil_mode, s->count_include_pad,
                         s->divisor_override);
}
const layer_class nn_avg_pool3d_class = {
    "AvgPool3d", .forward = run_nn_avg_pool3d, sizeof(nn_avg_pool3d_settings),
    (const setting[]){
        {"kernel_size", SETTING_INTS, offsetof(nn_avg_pool3d_settings, kernel_size)},
        {"stride", SETTING_INTS, offsetof(nn_avg_pool3d_settings, stride)},
        {"padding", SETTING_INTS, offsetof(nn_avg_pool3d_settings, padding)},
        {"ceil_mode", SETTING_BOOL, offsetof(nn_avg_pool3d_settings, ceil_mode)},
        {"count_include_pad", SETTING_BOOL, offsetof(nn_avg_pool3d_settings, count_include_pad)},
        {"divisor_override", SETTING_INT, offsetof(nn_avg_pool3d_settings, divisor_override)},
        {0}}};
ct_module *op_nn_avg_pool3d(ct_ints kernel_size, const ct_nn_avg_pool3d_options *o) {
    return layer_new(&nn_avg_pool3d_class,
                     &(nn_avg_pool3d_settings){kernel_size, o->stride, o->padding, o->ceil_mode,
                                               o->count_include_pad, o->divisor_override},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_adaptive_avg_pool1d(const module *self, const ct_tensor *input) {
    const nn_adaptive_avg_pool1d_settings *s = self->settings;
    return ct_adaptive_avg_pool1d(input, s->output_size);
}
const layer_class nn_adaptive_avg_pool1d_class = {
    "AdaptiveAvgPool1d", .forward = run_nn_adaptive_avg_pool1d, sizeof(nn_adaptive_avg_pool1d_settings),
    (const setting[]){{"output_size", SETTING_INTS, offsetof(nn_adaptive_avg_pool1d_settings, output_size)},
                      {0}}};
ct_module *op_nn_adaptive_avg_pool1d(ct_ints output_size) {
    return layer_new(&nn_adaptive_avg_pool1d_class, &(nn_adaptive_avg_pool1d_settings){output_size}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_adaptive_avg_pool2d(const module *self, const ct_tensor *input) {
    const nn_adaptive_avg_pool2d_settings *s = self->settings;
    return ct_adaptive_avg_pool2d(input, s->output_size);
}
const layer_class nn_adaptive_avg_pool2d_class = {
    "AdaptiveAvgPool2d", .forward = run_nn_adaptive_avg_pool2d, sizeof(nn_adaptive_avg_pool2d_settings),
    (const setting[]){{"output_size", SETTING_INTS, offsetof(nn_adaptive_avg_pool2d_settings, output_size)},
                      {0}}};
ct_module *op_nn_adaptive_avg_pool2d(ct_ints output_size) {
    return layer_new(&nn_adaptive_avg_pool2d_class, &(nn_adaptive_avg_pool2d_settings){output_size}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_adaptive_avg_pool3d(const module *self, const ct_tensor *input) {
    const nn_adaptive_avg_pool3d_settings *s = self->settings;
    return ct_adaptive_avg_pool3d(input, s->output_size);
}
const layer_class nn_adaptive_avg_pool3d_class = {
    "AdaptiveAvgPool3d", .forward = run_nn_adaptive_avg_pool3d, sizeof(nn_adaptive_avg_pool3d_settings),
    (const setting[]){{"output_size", SETTING_INTS, offsetof(nn_adaptive_avg_pool3d_settings, output_size)},
                      {0}}};
ct_module *op_nn_adaptive_avg_pool3d(ct_ints output_size) {
    return layer_new(&nn_adaptive_avg_pool3d_class, &(nn_adaptive_avg_pool3d_settings){output_size}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_adaptive_max_pool1d(const module *self, const ct_tensor *input) {
    const nn_adaptive_max_pool1d_settings *s = self->settings;
    return ct_adaptive_max_pool1d(input, s->output_size);
}
const layer_class nn_adaptive_max_pool1d_class = {
    "AdaptiveMaxPool1d", .forward = run_nn_adaptive_max_pool1d, sizeof(nn_adaptive_max_pool1d_settings),
    (const setting[]){{"output_size", SETTING_INTS, offsetof(nn_adaptive_max_pool1d_settings, output_size)},
                      {0}}};
ct_module *op_nn_adaptive_max_pool1d(ct_ints output_size) {
    return layer_new(&nn_adaptive_max_pool1d_class, &(nn_adaptive_max_pool1d_settings){output_size}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_adaptive_max_pool2d(const module *self, const ct_tensor *input) {
    const nn_adaptive_max_pool2d_settings *s = self->settings;
    return ct_adaptive_max_pool2d(input, s->output_size);
}
const layer_class nn_adaptive_max_pool2d_class = {
    "AdaptiveMaxPool2d", .forward = run_nn_adaptive_max_pool2d, sizeof(nn_adaptive_max_pool2d_settings),
    (const setting[]){{"output_size", SETTING_INTS, offsetof(nn_adaptive_max_pool2d_settings, output_size)},
                      {0}}};
ct_module *op_nn_adaptive_max_pool2d(ct_ints output_size) {
    return layer_new(&nn_adaptive_max_pool2d_class, &(nn_adaptive_max_pool2d_settings){output_size}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_adaptive_max_pool3d(const module *self, const ct_tensor *input) {
    const nn_adaptive_max_pool3d_settings *s = self->settings;
    return ct_adaptive_max_pool3d(input, s->output_size);
}
const layer_class nn_adaptive_max_pool3d_class = {
    "AdaptiveMaxPool3d", .forward = run_nn_adaptive_max_pool3d, sizeof(nn_adaptive_max_pool3d_settings),
    (const setting[]){{"output_size", SETTING_INTS, offsetof(nn_adaptive_max_pool3d_settings, output_size)},
                      {0}}};
ct_module *op_nn_adaptive_max_pool3d(ct_ints output_size) {
    return layer_new(&nn_adaptive_max_pool3d_class, &(nn_adaptive_max_pool3d_settings){output_size}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_upsample(const module *self, const ct_tensor *input) {
    const nn_upsample_settings *s = self->settings;
    return ct_interpolate(input, s->size, s->scale_factor, s->mode, s->align_corners);
}
const layer_class nn_upsample_class = {
    "Upsample", .forward = run_nn_upsample, sizeof(nn_upsample_settings),
    (const setting[]){{"size", SETTING_INTS, offsetof(nn_upsample_settings, size)},
                      {"scale_factor", SETTING_FLOATS, offsetof(nn_upsample_settings, scale_factor)},
                      {"mode", SETTING_STRING, offsetof(nn_upsample_settings, mode)},
                      {"align_corners", SETTING_BOOL, offsetof(nn_upsample_settings, align_corners)},
                      {0}}};
ct_module *op_nn_upsample(const ct_nn_upsample_options *o) {
    return layer_new(&nn_upsample_class,
                     &(nn_upsample_settings){o->output_size, o->scale_factor, o->mode, o->align_corners},
                     NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_batch_norm1d(const module *self, const ct_tensor *input) {
    const nn_batch_norm1d_settings *s = self->settings;
    return run_batch_norm(self, input, 1, s->momentum, s->eps);
}
static bool build_nn_batch_norm1d(module *self) {
    const nn_batch_norm1d_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_features)), true) &&
           add_statistics(self, only_if(s->track_running_stats, CT_INTS(s->num_features)));
}
const layer_class nn_batch_norm1d_class = {
    "BatchNorm1d", .forward = run_nn_batch_norm1d, sizeof(nn_batch_norm1d_settings),
    (const setting[]){
        {"num_features", SETTING_INT, offsetof(nn_batch_norm1d_settings, num_features)},
        {"eps", SETTING_FLOAT, offsetof(nn_batch_norm1d_settings, eps)},
        {"momentum", SETTING_FLOAT, offsetof(nn_batch_norm1d_settings, momentum)},
        {"affine", SETTING_BOOL, offsetof(nn_batch_norm1d_settings, affine)},
        {"track_running_stats", SETTING_BOOL, offsetof(nn_batch_norm1d_settings, track_running_stats)},
        {0}},
    .build = build_nn_batch_norm1d};
ct_module *op_nn_batch_norm1d(int64_t num_features, const ct_nn_batch_norm1d_options *o) {
    return layer_new(
        &nn_batch_norm1d_class,
        &(nn_batch_norm1d_settings){num_features, o->eps, o->momentum, o->affine, o->track_running_stats},
        o->device, o->dtype);
}

static const ct_tensor *run_nn_batch_norm2d(const module *self, const ct_tensor *input) {
    const nn_batch_norm2d_settings *s = self->settings;
    return run_batch_norm(self, input, 2, s->momentum, s->eps);
}
static bool build_nn_batch_norm2d(module *self) {
    const nn_batch_norm2d_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_features)), true) &&
           add_statistics(self, only_if(s->track_running_stats, CT_INTS(s->num_features)));
}
const layer_class nn_batch_norm2d_class = {
    "BatchNorm2d", .forward = run_nn_batch_norm2d, sizeof(nn_batch_norm2d_settings),
    (const setting[]){
        {"num_features", SETTING_INT, offsetof(nn_batch_norm2d_settings, num_features)},
        {"eps", SETTING_FLOAT, offsetof(nn_batch_norm2d_settings, eps)},
        {"momentum", SETTING_FLOAT, offsetof(nn_batch_norm2d_settings, momentum)},
        {"affine", SETTING_BOOL, offsetof(nn_batch_norm2d_settings, affine)},
        {"track_running_stats", SETTING_BOOL, offsetof(nn_batch_norm2d_settings, track_running_stats)},
        {0}},
    .build = build_nn_batch_norm2d};
ct_module *op_nn_batch_norm2d(int64_t num_features, const ct_nn_batch_norm2d_options *o) {
    return layer_new(
        &nn_batch_norm2d_class,
        &(nn_batch_norm2d_settings){num_features, o->eps, o->momentum, o->affine, o->track_running_stats},
        o->device, o->dtype);
}

static const ct_tensor *run_nn_batch_norm3d(const module *self, const ct_tensor *input) {
    const nn_batch_norm3d_settings *s = self->settings;
    return run_batch_norm(self, input, 3, s->momentum, s->eps);
}
static bool build_nn_batch_norm3d(module *self) {
    const nn_batch_norm3d_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_features)), true) &&
           add_statistics(self, only_if(s->track_running_stats, CT_INTS(s->num_features)));
}
const layer_class nn_batch_norm3d_class = {
    "BatchNorm3d", .forward = run_nn_batch_norm3d, sizeof(nn_batch_norm3d_settings),
    (const setting[]){
        {"num_features", SETTING_INT, offsetof(nn_batch_norm3d_settings, num_features)},
        {"eps", SETTING_FLOAT, offsetof(nn_batch_norm3d_settings, eps)},
        {"momentum", SETTING_FLOAT, offsetof(nn_batch_norm3d_settings, momentum)},
        {"affine", SETTING_BOOL, offsetof(nn_batch_norm3d_settings, affine)},
        {"track_running_stats", SETTING_BOOL, offsetof(nn_batch_norm3d_settings, track_running_stats)},
        {0}},
    .build = build_nn_batch_norm3d};
ct_module *op_nn_batch_norm3d(int64_t num_features, const ct_nn_batch_norm3d_options *o) {
    return layer_new(
        &nn_batch_norm3d_class,
        &(nn_batch_norm3d_settings){num_features, o->eps, o->momentum, o->affine, o->track_running_stats},
        o->device, o->dtype);
}

static const ct_tensor *run_nn_layer_norm(const module *self, const ct_tensor *input) {
    const nn_layer_norm_settings *s = self->settings;
    return ct_layer_norm(input, s->normalized_shape, weight_in(self), bias_in(self), s->eps);
}
static bool build_nn_layer_norm(module *self) {
    const nn_layer_norm_settings *s = self->settings;
    return add_affine(self, only_if(s->elementwise_affine, s->normalized_shape), s->bias);
}
const layer_class nn_layer_norm_class = {
    "LayerNorm", .forward = run_nn_layer_norm, sizeof(nn_layer_norm_settings),
    (const setting[]){
        {"normalized_shape", SETTING_INTS, offsetof(nn_layer_norm_settings, normalized_shape)},
        {"eps", SETTING_FLOAT, offsetof(nn_layer_norm_settings, eps)},
        {"elementwise_affine", SETTING_BOOL, offsetof(nn_layer_norm_settings, elementwise_affine)},
        {"bias", SETTING_BOOL, offsetof(nn_layer_norm_settings, bias)},
        {0}},
    .build = build_nn_layer_norm};
ct_module *op_nn_layer_norm(ct_ints normalized_shape, const ct_nn_layer_norm_options *o) {
    return layer_new(&nn_layer_norm_class,
                     &(nn_layer_norm_settings){normalized_shape, o->eps, o->elementwise_affine, o->bias},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_group_norm(const module *self, const ct_tensor *input) {
    const nn_group_norm_settings *s = self->settings;
    return ct_group_norm(input, s->num_groups, weight_in(self), bias_in(self), s->eps);
}
static bool build_nn_group_norm(module *self) {
    const nn_group_norm_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_channels)), true);
}
const layer_class nn_group_norm_class = {
    "GroupNorm", .forward = run_nn_group_norm, sizeof(nn_group_norm_settings),
    (const setting[]){{"num_groups", SETTING_INT, offsetof(nn_group_norm_settings, num_groups)},
                      {"num_channels", SETTING_INT, offsetof(nn_group_norm_settings, num_channels)},
                      {"eps", SETTING_FLOAT, offsetof(nn_group_norm_settings, eps)},
                      {"affine", SETTING_BOOL, offsetof(nn_group_norm_settings, affine)},
                      {0}},
    .build = build_nn_group_norm};
ct_module *op_nn_group_norm(int64_t num_groups, int64_t num_channels, const ct_nn_group_norm_options *o) {
    return layer_new(&nn_group_norm_class,
                     &(nn_group_norm_settings){num_groups, num_channels, o->eps, o->affine}, o->device,
                     o->dtype);
}

static const ct_tensor *run_nn_rms_norm(const module *self, const ct_tensor *input) {
    const nn_rms_norm_settings *s = self->settings;
    return ct_rms_norm(input, s->normalized_shape, weight_in(self), s->eps);
}
static bool build_nn_rms_norm(module *self) {
    const nn_rms_norm_settings *s = self->settings;
    return add_filled(self, "weight", only_if(s->elementwise_affine, s->normalized_shape), 1);
}
const layer_class nn_rms_norm_class = {
    "RMSNorm", .forward = run_nn_rms_norm, sizeof(nn_rms_norm_settings),
    (const setting[]){
        {"normalized_shape", SETTING_INTS, offsetof(nn_rms_norm_settings, normalized_shape)},
        {"eps", SETTING_FLOAT, offsetof(nn_rms_norm_settings, eps)},
        {"elementwise_affine", SETTING_BOOL, offsetof(nn_rms_norm_settings, elementwise_affine)},
        {0}},
    .build = build_nn_rms_norm};
ct_module *op_nn_rms_norm(ct_ints normalized_shape, const ct_nn_rms_norm_options *o) {
    return layer_new(&nn_rms_norm_class,
                     &(nn_rms_norm_settings){normalized_shape, o->eps, o->elementwise_affine}, o->device,
                     o->dtype);
}

static const ct_tensor *run_nn_dropout(const module *self, const ct_tensor *input) {
    const nn_dropout_settings *s = self->settings;
    return !s->inplace ? ct_dropout(input, s->p, self->is_training)
           : ct_dropout_((ct_tensor *)input, s->p, self->is_training) ? NULL
                                                                      : input;
}
static bool build_nn_dropout(module *self) {
    const nn_dropout_settings *s = self->settings;
    return expect_probability(s->p, "p");
}
const layer_class nn_dropout_class = {
    "Dropout", .forward = run_nn_dropout, sizeof(nn_dropout_settings),
    (const setting[]){{"p", SETTING_FLOAT, offsetof(nn_dropout_settings, p)},
                      {"inplace", SETTING_BOOL, offsetof(nn_dropout_settings, inplace)},
                      {0}},
    .build = build_nn_dropout};
ct_module *op_nn_dropout(const ct_nn_dropout_options *o) {
    return layer_new(&nn_dropout_class, &(nn_dropout_settings){o->p, o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_dropout1d(const module *self, const ct_tensor *input) {
    const nn_dropout1d_settings *s = self->settings;
    return ct_dropout1d(input, s->p, self->is_training);
}
static bool build_nn_dropout1d(module *self) {
    const nn_dropout1d_settings *s = self->settings;
    return expect_probability(s->p, "p");
}
const layer_class nn_dropout1d_class = {
    "Dropout1d", .forward = run_nn_dropout1d, sizeof(nn_dropout1d_settings),
    (const setting[]){{"p", SETTING_FLOAT, offsetof(nn_dropout1d_settings, p)}, {0}},
    .build = build_nn_dropout1d};
ct_module *op_nn_dropout1d(const ct_nn_dropout1d_options *o) {
    return layer_new(&nn_dropout1d_class, &(nn_dropout1d_settings){o->p}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_dropout2d(const module *self, const ct_tensor *input) {
    const nn_dropout2d_settings *s = self->settings;
    return ct_dropout2d(input, s->p, self->is_training);
}
static bool build_nn_dropout2d(module *self) {
    const nn_dropout2d_settings *s = self->settings;
    return expect_probability(s->p, "p");
}
const layer_class nn_dropout2d_class = {
    "Dropout2d", .forward = run_nn_dropout2d, sizeof(nn_dropout2d_settings),
    (const setting[]){{"p", SETTING_FLOAT, offsetof(nn_dropout2d_settings, p)}, {0}},
    .build = build_nn_dropout2d};
ct_module *op_nn_dropout2d(const ct_nn_dropout2d_options *o) {
    return layer_new(&nn_dropout2d_class, &(nn_dropout2d_settings){o->p}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_dropout3d(const module *self, const ct_tensor *input) {
    const nn_dropout3d_settings *s = self->settings;
    return ct_dropout3d(input, s->p, self->is_training);
}
static bool build_nn_dropout3d(module *self) {
    const nn_dropout3d_settings *s = self->settings;
    return expect_probability(s->p, "p");
}
const layer_class nn_dropout3d_class = {
    "Dropout3d", .forward = run_nn_dropout3d, sizeof(nn_dropout3d_settings),
    (const setting[]){{"p", SETTING_FLOAT, offsetof(nn_dropout3d_settings, p)}, {0}},
    .build = build_nn_dropout3d};
ct_module *op_nn_dropout3d(const ct_nn_dropout3d_options *o) {
    return layer_new(&nn_dropout3d_class, &(nn_dropout3d_settings){o->p}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_identity(const module *self, const ct_tensor *input) { return input; }
const layer_class nn_identity_class = {"Identity", .forward = run_nn_identity};
ct_module *op_nn_identity(void) { return layer_new(&nn_identity_class, NULL, NULL, CT_NO_DTYPE); }

static const ct_tensor *run_nn_flatten(const module *self, const ct_tensor *input) {
    const nn_flatten_settings *s = self->settings;
    return ct_flatten(input, s->start_dim, s->end_dim);
}
const layer_class nn_flatten_class = {
    "Flatten", .forward = run_nn_flatten, sizeof(nn_flatten_settings),
    (const setting[]){{"start_dim", SETTING_INT, offsetof(nn_flatten_settings, start_dim)},
                      {"end_dim", SETTING_INT, offsetof(nn_flatten_settings, end_dim)},
                      {0}}};
ct_module *op_nn_flatten(const ct_nn_flatten_options *o) {
    return layer_new(&nn_flatten_class, &(nn_flatten_settings){o->start_dim, o->end_dim}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_unflatten(const module *self, const ct_tensor *input) {
    const nn_unflatten_settings *s = self->settings;
    return ct_unflatten(input, s->dim, s->unflattened_size);
}
const layer_class nn_unflatten_class = {
    "Unflatten", .forward = run_nn_unflatten, sizeof(nn_unflatten_settings),
    (const setting[]){{"dim", SETTING_INT, offsetof(nn_unflatten_settings, dim)},
                      {"unflattened_size", SETTING_INTS, offsetof(nn_unflatten_settings, unflattened_size)},
                      {0}}};
ct_module *op_nn_unflatten(int64_t dim, ct_ints unflattened_size) {
    return layer_new(&nn_unflatten_class, &(nn_unflatten_settings){dim, unflattened_size}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_relu(const module *self, const ct_tensor *input) {
    const nn_relu_settings *s = self->settings;
    return !s->inplace ? ct_relu(input) : ct_relu_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_relu_class = {
    "ReLU", .forward = run_nn_relu, sizeof(nn_relu_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_relu_settings, inplace)}, {0}}};
ct_module *op_nn_relu(const ct_nn_relu_options *o) {
    return layer_new(&nn_relu_class, &(nn_relu_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_relu6(const module *self, const ct_tensor *input) {
    const nn_relu6_settings *s = self->settings;
    return !s->inplace ? ct_relu6(input) : ct_relu6_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_relu6_class = {
    "ReLU6", .forward = run_nn_relu6, sizeof(nn_relu6_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_relu6_settings, inplace)}, {0}}};
ct_module *op_nn_relu6(const ct_nn_relu6_options *o) {
    return layer_new(&nn_relu6_class, &(nn_relu6_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_silu(const module *self, const ct_tensor *input) {
    const nn_silu_settings *s = self->settings;
    return !s->inplace ? ct_silu(input) : ct_silu_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_silu_class = {
    "SiLU", .forward = run_nn_silu, sizeof(nn_silu_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_silu_settings, inplace)}, {0}}};
ct_module *op_nn_silu(const ct_nn_silu_options *o) {
    return layer_new(&nn_silu_class, &(nn_silu_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_selu(const module *self, const ct_tensor *input) {
    const nn_selu_settings *s = self->settings;
    return !s->inplace ? ct_selu(input) : ct_selu_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_selu_class = {
    "SELU", .forward = run_nn_selu, sizeof(nn_selu_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_selu_settings, inplace)}, {0}}};
ct_module *op_nn_selu(const ct_nn_selu_options *o) {
    return layer_new(&nn_selu_class, &(nn_selu_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_mish(const module *self, const ct_tensor *input) {
    const nn_mish_settings *s = self->settings;
    return !s->inplace ? ct_mish(input) : ct_mish_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_mish_class = {
    "Mish", .forward = run_nn_mish, sizeof(nn_mish_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_mish_settings, inplace)}, {0}}};
ct_module *op_nn_mish(const ct_nn_mish_options *o) {
    return layer_new(&nn_mish_class, &(nn_mish_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_hardsigmoid(const module *self, const ct_tensor *input) {
    const nn_hardsigmoid_settings *s = self->settings;
    return !s->inplace ? ct_hardsigmoid(input) : ct_hardsigmoid_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_hardsigmoid_class = {
    "Hardsigmoid", .forward = run_nn_hardsigmoid, sizeof(nn_hardsigmoid_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_hardsigmoid_settings, inplace)}, {0}}};
ct_module *op_nn_hardsigmoid(const ct_nn_hardsigmoid_options *o) {
    return layer_new(&nn_hardsigmoid_class, &(nn_hardsigmoid_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_hardswish(const module *self, const ct_tensor *input) {
    const nn_hardswish_settings *s = self->settings;
    return !s->inplace ? ct_hardswish(input) : ct_hardswish_((ct_tensor *)input) ? NULL : input;
}
const layer_class nn_hardswish_class = {
    "Hardswish", .forward = run_nn_hardswish, sizeof(nn_hardswish_settings),
    (const setting[]){{"inplace", SETTING_BOOL, offsetof(nn_hardswish_settings, inplace)}, {0}}};
ct_module *op_nn_hardswish(const ct_nn_hardswish_options *o) {
    return layer_new(&nn_hardswish_class, &(nn_hardswish_settings){o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_tanh(const module *self, const ct_tensor *input) { return ct_tanh(input); }
const layer_class nn_tanh_class = {"Tanh", .forward = run_nn_tanh};
ct_module *op_nn_tanh(void) { return layer_new(&nn_tanh_class, NULL, NULL, CT_NO_DTYPE); }

static const ct_tensor *run_nn_sigmoid(const module *self, const ct_tensor *input) {
    return ct_sigmoid(input);
}
const layer_class nn_sigmoid_class = {"Sigmoid", .forward = run_nn_sigmoid};
ct_module *op_nn_sigmoid(void) { return layer_new(&nn_sigmoid_class, NULL, NULL, CT_NO_DTYPE); }

static const ct_tensor *run_nn_leaky_relu(const module *self, const ct_tensor *input) {
    const nn_leaky_relu_settings *s = self->settings;
    return !s->inplace                                             ? ct_leaky_relu(input, s->negative_slope)
           : ct_leaky_relu_((ct_tensor *)input, s->negative_slope) ? NULL
                                                                   : input;
}
const layer_class nn_leaky_relu_class = {
    "LeakyReLU", .forward = run_nn_leaky_relu, sizeof(nn_leaky_relu_settings),
    (const setting[]){{"negative_slope", SETTING_FLOAT, offsetof(nn_leaky_relu_settings, negative_slope)},
                      {"inplace", SETTING_BOOL, offsetof(nn_leaky_relu_settings, inplace)},
                      {0}}};
ct_module *op_nn_leaky_relu(const ct_nn_leaky_relu_options *o) {
    return layer_new(&nn_leaky_relu_class, &(nn_leaky_relu_settings){o->negative_slope, o->inplace}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_elu(const module *self, const ct_tensor *input) {
    const nn_elu_settings *s = self->settings;
    return !s->inplace ? ct_elu(input, s->alpha) : ct_elu_((ct_tensor *)input, s->alpha) ? NULL : input;
}
const layer_class nn_elu_class = {
    "ELU", .forward = run_nn_elu, sizeof(nn_elu_settings),
    (const setting[]){{"alpha", SETTING_FLOAT, offsetof(nn_elu_settings, alpha)},
                      {"inplace", SETTING_BOOL, offsetof(nn_elu_settings, inplace)},
                      {0}}};
ct_module *op_nn_elu(const ct_nn_elu_options *o) {
    return layer_new(&nn_elu_class, &(nn_elu_settings){o->alpha, o->inplace}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_hardtanh(const module *self, const ct_tensor *input) {
    const nn_hardtanh_settings *s = self->settings;
    return !s->inplace ? ct_hardtanh(input, s->min_val, s->max_val)
           : ct_hardtanh_((ct_tensor *)input, s->min_val, s->max_val) ? NULL
                                                                      : input;
}
const layer_class nn_hardtanh_class = {
    "Hardtanh", .forward = run_nn_hardtanh, sizeof(nn_hardtanh_settings),
    (const setting[]){{"min_val", SETTING_FLOAT, offsetof(nn_hardtanh_settings, min_val)},
                      {"max_val", SETTING_FLOAT, offsetof(nn_hardtanh_settings, max_val)},
                      {"inplace", SETTING_BOOL, offsetof(nn_hardtanh_settings, inplace)},
                      {0}}};
ct_module *op_nn_hardtanh(const ct_nn_hardtanh_options *o) {
    return layer_new(&nn_hardtanh_class, &(nn_hardtanh_settings){o->min_val, o->max_val, o->inplace}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_gelu(const module *self, const ct_tensor *input) {
    const nn_gelu_settings *s = self->settings;
    return ct_gelu(input, s->approximate);
}
const layer_class nn_gelu_class = {
    "GELU", .forward = run_nn_gelu, sizeof(nn_gelu_settings),
    (const setting[]){{"approximate", SETTING_STRING, offsetof(nn_gelu_settings, approximate)}, {0}}};
ct_module *op_nn_gelu(const ct_nn_gelu_options *o) {
    return layer_new(&nn_gelu_class, &(nn_gelu_settings){o->approximate}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_softplus(const module *self, const ct_tensor *input) {
    const nn_softplus_settings *s = self->settings;
    return ct_softplus(input, s->beta, s->threshold);
}
const layer_class nn_softplus_class = {
    "Softplus", .forward = run_nn_softplus, sizeof(nn_softplus_settings),
    (const setting[]){{"beta", SETTING_FLOAT, offsetof(nn_softplus_settings, beta)},
                      {"threshold", SETTING_FLOAT, offsetof(nn_softplus_settings, threshold)},
                      {0}}};
ct_module *op_nn_softplus(const ct_nn_softplus_options *o) {
    return layer_new(&nn_softplus_class, &(nn_softplus_settings){o->beta, o->threshold}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_glu(const module *self, const ct_tensor *input) {
    const nn_glu_settings *s = self->settings;
    return ct_glu(input, s->dim);
}
const layer_class nn_glu_class = {
    "GLU", .forward = run_nn_glu, sizeof(nn_glu_settings),
    (const setting[]){{"dim", SETTING_INT, offsetof(nn_glu_settings, dim)}, {0}}};
ct_module *op_nn_glu(const ct_nn_glu_options *o) {
    return layer_new(&nn_glu_class, &(nn_glu_settings){o->dim}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_softmax(const module *self, const ct_tensor *input) {
    const nn_softmax_settings *s = self->settings;
    return ct_softmax(input, s->dim);
}
const layer_class nn_softmax_class = {
    "Softmax", .forward = run_nn_softmax, sizeof(nn_softmax_settings),
    (const setting[]){{"dim", SETTING_INT, offsetof(nn_softmax_settings, dim)}, {0}}};
ct_module *op_nn_softmax(int64_t dim) {
    return layer_new(&nn_softmax_class, &(nn_softmax_settings){dim}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_log_softmax(const module *self, const ct_tensor *input) {
    const nn_log_softmax_settings *s = self->settings;
    return ct_log_softmax(input, s->dim);
}
const layer_class nn_log_softmax_class = {
    "LogSoftmax", .forward = run_nn_log_softmax, sizeof(nn_log_softmax_settings),
    (const setting[]){{"dim", SETTING_INT, offsetof(nn_log_softmax_settings, dim)}, {0}}};
ct_module *op_nn_log_softmax(int64_t dim) {
    return layer_new(&nn_log_softmax_class, &(nn_log_softmax_settings){dim}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_prelu(const module *self, const ct_tensor *input) {
    return ct_prelu(input, weight_in(self));
}
static bool build_nn_prelu(module *self) {
    const nn_prelu_settings *s = self->settings;
    return add_filled(self, "weight", CT_INTS(s->num_parameters), s->init);
}
const layer_class nn_prelu_class = {
    "PReLU", .forward = run_nn_prelu, sizeof(nn_prelu_settings),
    (const setting[]){{"num_parameters", SETTING_INT, offsetof(nn_prelu_settings, num_parameters)},
                      {"init", SETTING_FLOAT, offsetof(nn_prelu_settings, init)},
                      {0}},
    .build = build_nn_prelu};
ct_module *op_nn_prelu(const ct_nn_prelu_options *o) {
    return layer_new(&nn_prelu_class, &(nn_prelu_settings){o->num_parameters, o->init}, o->device, o->dtype);
}

static const ct_tensor *run_nn_instance_norm1d(const module *self, const ct_tensor *input) {
    const nn_instance_norm1d_settings *s = self->settings;
    return run_instance_norm(self, input, 1, s->momentum, s->eps);
}
static bool build_nn_instance_norm1d(module *self) {
    const nn_instance_norm1d_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_features)), true) &&
           add_statistics(self, only_if(s->track_running_stats, CT_INTS(s->num_features)));
}
const layer_class nn_instance_norm1d_class = {
    "InstanceNorm1d", .forward = run_nn_instance_norm1d, sizeof(nn_instance_norm1d_settings),
    (const setting[]){
        {"num_features", SETTING_INT, offsetof(nn_instance_norm1d_settings, num_features)},
        {"eps", SETTING_FLOAT, offsetof(nn_instance_norm1d_settings, eps)},
        {"momentum", SETTING_FLOAT, offsetof(nn_instance_norm1d_settings, momentum)},
        {"affine", SETTING_BOOL, offsetof(nn_instance_norm1d_settings, affine)},
        {"track_running_stats", SETTING_BOOL, offsetof(nn_instance_norm1d_settings, track_running_stats)},
        {0}},
    .build = build_nn_instance_norm1d};
ct_module *op_nn_instance_norm1d(int64_t num_features, const ct_nn_instance_norm1d_options *o) {
    return layer_new(
        &nn_instance_norm1d_class,
        &(nn_instance_norm1d_settings){num_features, o->eps, o->momentum, o->affine, o->track_running_stats},
        o->device, o->dtype);
}

static const ct_tensor *run_nn_instance_norm2d(const module *self, const ct_tensor *input) {
    const nn_instance_norm2d_settings *s = self->settings;
    return run_instance_norm(self, input, 2, s->momentum, s->eps);
}
static bool build_nn_instance_norm2d(module *self) {
    const nn_instance_norm2d_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_features)), true) &&
           add_statistics(self, only_if(s->track_running_stats, CT_INTS(s->num_features)));
}
const layer_class nn_instance_norm2d_class = {
    "InstanceNorm2d", .forward = run_nn_instance_norm2d, sizeof(nn_instance_norm2d_settings),
    (const setting[]){
        {"num_features", SETTING_INT, offsetof(nn_instance_norm2d_settings, num_features)},
        {"eps", SETTING_FLOAT, offsetof(nn_instance_norm2d_settings, eps)},
        {"momentum", SETTING_FLOAT, offsetof(nn_instance_norm2d_settings, momentum)},
        {"affine", SETTING_BOOL, offsetof(nn_instance_norm2d_settings, affine)},
        {"track_running_stats", SETTING_BOOL, offsetof(nn_instance_norm2d_settings, track_running_stats)},
        {0}},
    .build = build_nn_instance_norm2d};
ct_module *op_nn_instance_norm2d(int64_t num_features, const ct_nn_instance_norm2d_options *o) {
    return layer_new(
        &nn_instance_norm2d_class,
        &(nn_instance_norm2d_settings){num_features, o->eps, o->momentum, o->affine, o->track_running_stats},
        o->device, o->dtype);
}

static const ct_tensor *run_nn_instance_norm3d(const module *self, const ct_tensor *input) {
    const nn_instance_norm3d_settings *s = self->settings;
    return run_instance_norm(self, input, 3, s->momentum, s->eps);
}
static bool build_nn_instance_norm3d(module *self) {
    const nn_instance_norm3d_settings *s = self->settings;
    return add_affine(self, only_if(s->affine, CT_INTS(s->num_features)), true) &&
           add_statistics(self, only_if(s->track_running_stats, CT_INTS(s->num_features)));
}
const layer_class nn_instance_norm3d_class = {
    "InstanceNorm3d", .forward = run_nn_instance_norm3d, sizeof(nn_instance_norm3d_settings),
    (const setting[]){
        {"num_features", SETTING_INT, offsetof(nn_instance_norm3d_settings, num_features)},
        {"eps", SETTING_FLOAT, offsetof(nn_instance_norm3d_settings, eps)},
        {"momentum", SETTING_FLOAT, offsetof(nn_instance_norm3d_settings, momentum)},
        {"affine", SETTING_BOOL, offsetof(nn_instance_norm3d_settings, affine)},
        {"track_running_stats", SETTING_BOOL, offsetof(nn_instance_norm3d_settings, track_running_stats)},
        {0}},
    .build = build_nn_instance_norm3d};
ct_module *op_nn_instance_norm3d(int64_t num_features, const ct_nn_instance_norm3d_options *o) {
    return layer_new(
        &nn_instance_norm3d_class,
        &(nn_instance_norm3d_settings){num_features, o->eps, o->momentum, o->affine, o->track_running_stats},
        o->device, o->dtype);
}

static const ct_tensor *run_nn_constant_pad1d(const module *self, const ct_tensor *input) {
    const nn_constant_pad1d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 1), "constant", ct_float(s->value));
}
const layer_class nn_constant_pad1d_class = {
    "ConstantPad1d", .forward = run_nn_constant_pad1d, sizeof(nn_constant_pad1d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_constant_pad1d_settings, padding)},
                      {"value", SETTING_FLOAT, offsetof(nn_constant_pad1d_settings, value)},
                      {0}}};
ct_module *op_nn_constant_pad1d(ct_ints padding, const ct_nn_constant_pad1d_options *o) {
    return layer_new(&nn_constant_pad1d_class, &(nn_constant_pad1d_settings){padding, o->value}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_constant_pad2d(const module *self, const ct_tensor *input) {
    const nn_constant_pad2d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 2), "constant", ct_float(s->value));
}
const layer_class nn_constant_pad2d_class = {
    "ConstantPad2d", .forward = run_nn_constant_pad2d, sizeof(nn_constant_pad2d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_constant_pad2d_settings, padding)},
                      {"value", SETTING_FLOAT, offsetof(nn_constant_pad2d_settings, value)},
                      {0}}};
ct_module *op_nn_constant_pad2d(ct_ints padding, const ct_nn_constant_pad2d_options *o) {
    return layer_new(&nn_constant_pad2d_class, &(nn_constant_pad2d_settings){padding, o->value}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_constant_pad3d(const module *self, const ct_tensor *input) {
    const nn_constant_pad3d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 3), "constant", ct_float(s->value));
}
const layer_class nn_constant_pad3d_class = {
    "ConstantPad3d", .forward = run_nn_constant_pad3d, sizeof(nn_constant_pad3d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_constant_pad3d_settings, padding)},
                      {"value", SETTING_FLOAT, offsetof(nn_constant_pad3d_settings, value)},
                      {0}}};
ct_module *op_nn_constant_pad3d(ct_ints padding, const ct_nn_constant_pad3d_options *o) {
    return layer_new(&nn_constant_pad3d_class, &(nn_constant_pad3d_settings){padding, o->value}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_reflection_pad1d(const module *self, const ct_tensor *input) {
    const nn_reflection_pad1d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 1), "reflect");
}
const layer_class nn_reflection_pad1d_class = {
    "ReflectionPad1d", .forward = run_nn_reflection_pad1d, sizeof(nn_reflection_pad1d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_reflection_pad1d_settings, padding)}, {0}}};
ct_module *op_nn_reflection_pad1d(ct_ints padding) {
    return layer_new(&nn_reflection_pad1d_class, &(nn_reflection_pad1d_settings){padding}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_reflection_pad2d(const module *self, const ct_tensor *input) {
    const nn_reflection_pad2d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 2), "reflect");
}
const layer_class nn_reflection_pad2d_class = {
    "ReflectionPad2d", .forward = run_nn_reflection_pad2d, sizeof(nn_reflection_pad2d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_reflection_pad2d_settings, padding)}, {0}}};
ct_module *op_nn_reflection_pad2d(ct_ints padding) {
    return layer_new(&nn_reflection_pad2d_class, &(nn_reflection_pad2d_settings){padding}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_reflection_pad3d(const module *self, const ct_tensor *input) {
    const nn_reflection_pad3d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 3), "reflect");
}
const layer_class nn_reflection_pad3d_class = {
    "ReflectionPad3d", .forward = run_nn_reflection_pad3d, sizeof(nn_reflection_pad3d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_reflection_pad3d_settings, padding)}, {0}}};
ct_module *op_nn_reflection_pad3d(ct_ints padding) {
    return layer_new(&nn_reflection_pad3d_class, &(nn_reflection_pad3d_settings){padding}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_replication_pad1d(const module *self, const ct_tensor *input) {
    const nn_replication_pad1d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 1), "replicate");
}
const layer_class nn_replication_pad1d_class = {
    "ReplicationPad1d", .forward = run_nn_replication_pad1d, sizeof(nn_replication_pad1d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_replication_pad1d_settings, padding)}, {0}}};
ct_module *op_nn_replication_pad1d(ct_ints padding) {
    return layer_new(&nn_replication_pad1d_class, &(nn_replication_pad1d_settings){padding}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_replication_pad2d(const module *self, const ct_tensor *input) {
    const nn_replication_pad2d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 2), "replicate");
}
const layer_class nn_replication_pad2d_class = {
    "ReplicationPad2d", .forward = run_nn_replication_pad2d, sizeof(nn_replication_pad2d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_replication_pad2d_settings, padding)}, {0}}};
ct_module *op_nn_replication_pad2d(ct_ints padding) {
    return layer_new(&nn_replication_pad2d_class, &(nn_replication_pad2d_settings){padding}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_replication_pad3d(const module *self, const ct_tensor *input) {
    const nn_replication_pad3d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 3), "replicate");
}
const layer_class nn_replication_pad3d_class = {
    "ReplicationPad3d", .forward = run_nn_replication_pad3d, sizeof(nn_replication_pad3d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_replication_pad3d_settings, padding)}, {0}}};
ct_module *op_nn_replication_pad3d(ct_ints padding) {
    return layer_new(&nn_replication_pad3d_class, &(nn_replication_pad3d_settings){padding}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_circular_pad1d(const module *self, const ct_tensor *input) {
    const nn_circular_pad1d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 1), "circular");
}
const layer_class nn_circular_pad1d_class = {
    "CircularPad1d", .forward = run_nn_circular_pad1d, sizeof(nn_circular_pad1d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_circular_pad1d_settings, padding)}, {0}}};
ct_module *op_nn_circular_pad1d(ct_ints padding) {
    return layer_new(&nn_circular_pad1d_class, &(nn_circular_pad1d_settings){padding}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_circular_pad2d(const module *self, const ct_tensor *input) {
    const nn_circular_pad2d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 2), "circular");
}
const layer_class nn_circular_pad2d_class = {
    "CircularPad2d", .forward = run_nn_circular_pad2d, sizeof(nn_circular_pad2d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_circular_pad2d_settings, padding)}, {0}}};
ct_module *op_nn_circular_pad2d(ct_ints padding) {
    return layer_new(&nn_circular_pad2d_class, &(nn_circular_pad2d_settings){padding}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_circular_pad3d(const module *self, const ct_tensor *input) {
    const nn_circular_pad3d_settings *s = self->settings;
    return ct_pad(input, on_each_side(s->padding, 3), "circular");
}
const layer_class nn_circular_pad3d_class = {
    "CircularPad3d", .forward = run_nn_circular_pad3d, sizeof(nn_circular_pad3d_settings),
    (const setting[]){{"padding", SETTING_INTS, offsetof(nn_circular_pad3d_settings, padding)}, {0}}};
ct_module *op_nn_circular_pad3d(ct_ints padding) {
    return layer_new(&nn_circular_pad3d_class, &(nn_circular_pad3d_settings){padding}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_celu(const module *self, const ct_tensor *input) {
    const nn_celu_settings *s = self->settings;
    return ct_celu(input, s->alpha);
}
const layer_class nn_celu_class = {
    "CELU", .forward = run_nn_celu, sizeof(nn_celu_settings),
    (const setting[]){{"alpha", SETTING_FLOAT, offsetof(nn_celu_settings, alpha)}, {0}}};
ct_module *op_nn_celu(const ct_nn_celu_options *o) {
    return layer_new(&nn_celu_class, &(nn_celu_settings){o->alpha}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_softsign(const module *self, const ct_tensor *input) {
    return ct_softsign(input);
}
const layer_class nn_softsign_class = {"Softsign", .forward = run_nn_softsign};
ct_module *op_nn_softsign(void) { return layer_new(&nn_softsign_class, NULL, NULL, CT_NO_DTYPE); }

static const ct_tensor *run_nn_tanhshrink(const module *self, const ct_tensor *input) {
    return ct_tanhshrink(input);
}
const layer_class nn_tanhshrink_class = {"Tanhshrink", .forward = run_nn_tanhshrink};
ct_module *op_nn_tanhshrink(void) { return layer_new(&nn_tanhshrink_class, NULL, NULL, CT_NO_DTYPE); }

static const ct_tensor *run_nn_softshrink(const module *self, const ct_tensor *input) {
    const nn_softshrink_settings *s = self->settings;
    return ct_softshrink(input, s->lambd);
}
const layer_class nn_softshrink_class = {
    "Softshrink", .forward = run_nn_softshrink, sizeof(nn_softshrink_settings),
    (const setting[]){{"lambd", SETTING_FLOAT, offsetof(nn_softshrink_settings, lambd)}, {0}}};
ct_module *op_nn_softshrink(const ct_nn_softshrink_options *o) {
    return layer_new(&nn_softshrink_class, &(nn_softshrink_settings){o->lambd}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_hardshrink(const module *self, const ct_tensor *input) {
    const nn_hardshrink_settings *s = self->settings;
    return ct_hardshrink(input, s->lambd);
}
const layer_class nn_hardshrink_class = {
    "Hardshrink", .forward = run_nn_hardshrink, sizeof(nn_hardshrink_settings),
    (const setting[]){{"lambd", SETTING_FLOAT, offsetof(nn_hardshrink_settings, lambd)}, {0}}};
ct_module *op_nn_hardshrink(const ct_nn_hardshrink_options *o) {
    return layer_new(&nn_hardshrink_class, &(nn_hardshrink_settings){o->lambd}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_threshold(const module *self, const ct_tensor *input) {
    const nn_threshold_settings *s = self->settings;
    return ct_threshold(input, s->threshold, s->value);
}
const layer_class nn_threshold_class = {
    "Threshold", .forward = run_nn_threshold, sizeof(nn_threshold_settings),
    (const setting[]){{"threshold", SETTING_FLOAT, offsetof(nn_threshold_settings, threshold)},
                      {"value", SETTING_FLOAT, offsetof(nn_threshold_settings, value)},
                      {0}}};
ct_module *op_nn_threshold(double threshold, double value) {
    return layer_new(&nn_threshold_class, &(nn_threshold_settings){threshold, value}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_softmin(const module *self, const ct_tensor *input) {
    const nn_softmin_settings *s = self->settings;
    return ct_softmin(input, s->dim);
}
const layer_class nn_softmin_class = {
    "Softmin", .forward = run_nn_softmin, sizeof(nn_softmin_settings),
    (const setting[]){{"dim", SETTING_INT, offsetof(nn_softmin_settings, dim)}, {0}}};
ct_module *op_nn_softmin(int64_t dim) {
    return layer_new(&nn_softmin_class, &(nn_softmin_settings){dim}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_pixel_shuffle(const module *self, const ct_tensor *input) {
    const nn_pixel_shuffle_settings *s = self->settings;
    return ct_pixel_shuffle(input, s->upscale_factor);
}
const layer_class nn_pixel_shuffle_class = {
    "PixelShuffle", .forward = run_nn_pixel_shuffle, sizeof(nn_pixel_shuffle_settings),
    (const setting[]){{"upscale_factor", SETTING_INT, offsetof(nn_pixel_shuffle_settings, upscale_factor)},
                      {0}}};
ct_module *op_nn_pixel_shuffle(int64_t upscale_factor) {
    return layer_new(&nn_pixel_shuffle_class, &(nn_pixel_shuffle_settings){upscale_factor}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_pixel_unshuffle(const module *self, const ct_tensor *input) {
    const nn_pixel_unshuffle_settings *s = self->settings;
    return ct_pixel_unshuffle(input, s->downscale_factor);
}
const layer_class nn_pixel_unshuffle_class = {
    "PixelUnshuffle", .forward = run_nn_pixel_unshuffle, sizeof(nn_pixel_unshuffle_settings),
    (const setting[]){
        {"downscale_factor", SETTING_INT, offsetof(nn_pixel_unshuffle_settings, downscale_factor)}, {0}}};
ct_module *op_nn_pixel_unshuffle(int64_t downscale_factor) {
    return layer_new(&nn_pixel_unshuffle_class, &(nn_pixel_unshuffle_settings){downscale_factor}, NULL,
                     CT_NO_DTYPE);
}

static const ct_tensor *run_nn_channel_shuffle(const module *self, const ct_tensor *input) {
    const nn_channel_shuffle_settings *s = self->settings;
    return ct_channel_shuffle(input, s->groups);
}
const layer_class nn_channel_shuffle_class = {
    "ChannelShuffle", .forward = run_nn_channel_shuffle, sizeof(nn_channel_shuffle_settings),
    (const setting[]){{"groups", SETTING_INT, offsetof(nn_channel_shuffle_settings, groups)}, {0}}};
ct_module *op_nn_channel_shuffle(int64_t groups) {
    return layer_new(&nn_channel_shuffle_class, &(nn_channel_shuffle_settings){groups}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_local_response_norm(const module *self, const ct_tensor *input) {
    const nn_local_response_norm_settings *s = self->settings;
    return ct_local_response_norm(input, s->size, s->alpha, s->beta, s->k);
}
const layer_class nn_local_response_norm_class = {
    "LocalResponseNorm", .forward = run_nn_local_response_norm, sizeof(nn_local_response_norm_settings),
    (const setting[]){{"size", SETTING_INT, offsetof(nn_local_response_norm_settings, size)},
                      {"alpha", SETTING_FLOAT, offsetof(nn_local_response_norm_settings, alpha)},
                      {"beta", SETTING_FLOAT, offsetof(nn_local_response_norm_settings, beta)},
                      {"k", SETTING_FLOAT, offsetof(nn_local_response_norm_settings, k)},
                      {0}}};
ct_module *op_nn_local_response_norm(int64_t size, const ct_nn_local_response_norm_options *o) {
    return layer_new(&nn_local_response_norm_class,
                     &(nn_local_response_norm_settings){size, o->alpha, o->beta, o->k}, NULL, CT_NO_DTYPE);
}

static const ct_tensor *run_nn_log_sigmoid(const module *self, const ct_tensor *input) {
    return ct_logsigmoid(input);
}
const layer_class nn_log_sigmoid_class = {"LogSigmoid", .forward = run_nn_log_sigmoid};
ct_module *op_nn_log_sigmoid(void) { return layer_new(&nn_log_sigmoid_class, NULL, NULL, CT_NO_DTYPE); }

static const ct_tensor *run_nn_multihead_attention(const module *self, const ct_tensor *input) {
    return run_self_attention(self, input);
}
static bool build_nn_multihead_attention(module *self) { return add_attention(self); }
const layer_class nn_multihead_attention_class = {
    "MultiheadAttention", .forward = run_nn_multihead_attention, sizeof(nn_multihead_attention_settings),
    (const setting[]){
        {"embed_dim", SETTING_INT, offsetof(nn_multihead_attention_settings, embed_dim)},
        {"num_heads", SETTING_INT, offsetof(nn_multihead_attention_settings, num_heads)},
        {"dropout", SETTING_FLOAT, offsetof(nn_multihead_attention_settings, dropout)},
        {"bias", SETTING_BOOL, offsetof(nn_multihead_attention_settings, bias)},
        {"add_bias_kv", SETTING_BOOL, offsetof(nn_multihead_attention_settings, add_bias_kv)},
        {"add_zero_attn", SETTING_BOOL, offsetof(nn_multihead_attention_settings, add_zero_attn)},
        {"kdim", SETTING_INT, offsetof(nn_multihead_attention_settings, kdim)},
        {"vdim", SETTING_INT, offsetof(nn_multihead_attention_settings, vdim)},
        {"batch_first", SETTING_BOOL, offsetof(nn_multihead_attention_settings, batch_first)},
        {"num_kv_heads", SETTING_INT, offsetof(nn_multihead_attention_settings, num_kv_heads)},
        {"rotary_base", SETTING_FLOAT, offsetof(nn_multihead_attention_settings, rotary_base)},
        {0}},
    .build = build_nn_multihead_attention};
ct_module *op_nn_multihead_attention(int64_t embed_dim, int64_t num_heads,
                                     const ct_nn_multihead_attention_options *o) {
    return layer_new(&nn_multihead_attention_class,
                     &(nn_multihead_attention_settings){embed_dim, num_heads, o->dropout, o->bias,
                                                        o->add_bias_kv, o->add_zero_attn, o->kdim, o->vdim,
                                                        o->batch_first, o->num_kv_heads, o->rotary_base},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_transformer_encoder_layer(const module *self, const ct_tensor *input) {
    return run_encoder(self, input);
}
static bool build_nn_transformer_encoder_layer(module *self) { return add_encoder(self); }
const layer_class nn_transformer_encoder_layer_class = {
    "TransformerEncoderLayer", .forward = run_nn_transformer_encoder_layer,
    sizeof(nn_transformer_encoder_layer_settings),
    (const setting[]){
        {"d_model", SETTING_INT, offsetof(nn_transformer_encoder_layer_settings, d_model)},
        {"nhead", SETTING_INT, offsetof(nn_transformer_encoder_layer_settings, nhead)},
        {"dim_feedforward", SETTING_INT, offsetof(nn_transformer_encoder_layer_settings, dim_feedforward)},
        {"dropout", SETTING_FLOAT, offsetof(nn_transformer_encoder_layer_settings, dropout)},
        {"activation", SETTING_STRING, offsetof(nn_transformer_encoder_layer_settings, activation)},
        {"layer_norm_eps", SETTING_FLOAT, offsetof(nn_transformer_encoder_layer_settings, layer_norm_eps)},
        {"batch_first", SETTING_BOOL, offsetof(nn_transformer_encoder_layer_settings, batch_first)},
        {"norm_first", SETTING_BOOL, offsetof(nn_transformer_encoder_layer_settings, norm_first)},
        {"bias", SETTING_BOOL, offsetof(nn_transformer_encoder_layer_settings, bias)},
        {"num_kv_heads", SETTING_INT, offsetof(nn_transformer_encoder_layer_settings, num_kv_heads)},
        {"rotary_base", SETTING_FLOAT, offsetof(nn_transformer_encoder_layer_settings, rotary_base)},
        {0}},
    .build = build_nn_transformer_encoder_layer};
ct_module *op_nn_transformer_encoder_layer(int64_t d_model, int64_t nhead,
                                           const ct_nn_transformer_encoder_layer_options *o) {
    return layer_new(&nn_transformer_encoder_layer_class,
                     &(nn_transformer_encoder_layer_settings){
                         d_model, nhead, o->dim_feedforward, o->dropout, o->activation, o->layer_norm_eps,
                         o->batch_first, o->norm_first, o->bias, o->num_kv_heads, o->rotary_base},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_transformer_decoder_layer(const module *self, const ct_tensor *input) {
    return ct_forward_decoder(&(const ct_module){{.target = (object *)&self->object}}, input, input);
}
static bool build_nn_transformer_decoder_layer(module *self) { return add_decoder(self); }
const layer_class nn_transformer_decoder_layer_class = {
    "TransformerDecoderLayer", .forward = run_nn_transformer_decoder_layer,
    sizeof(nn_transformer_decoder_layer_settings),
    (const setting[]){
        {"d_model", SETTING_INT, offsetof(nn_transformer_decoder_layer_settings, d_model)},
        {"nhead", SETTING_INT, offsetof(nn_transformer_decoder_layer_settings, nhead)},
        {"dim_feedforward", SETTING_INT, offsetof(nn_transformer_decoder_layer_settings, dim_feedforward)},
        {"dropout", SETTING_FLOAT, offsetof(nn_transformer_decoder_layer_settings, dropout)},
        {"activation", SETTING_STRING, offsetof(nn_transformer_decoder_layer_settings, activation)},
        {"layer_norm_eps", SETTING_FLOAT, offsetof(nn_transformer_decoder_layer_settings, layer_norm_eps)},
        {"batch_first", SETTING_BOOL, offsetof(nn_transformer_decoder_layer_settings, batch_first)},
        {"norm_first", SETTING_BOOL, offsetof(nn_transformer_decoder_layer_settings, norm_first)},
        {"bias", SETTING_BOOL, offsetof(nn_transformer_decoder_layer_settings, bias)},
        {"num_kv_heads", SETTING_INT, offsetof(nn_transformer_decoder_layer_settings, num_kv_heads)},
        {"rotary_base", SETTING_FLOAT, offsetof(nn_transformer_decoder_layer_settings, rotary_base)},
        {0}},
    .build = build_nn_transformer_decoder_layer};
ct_module *op_nn_transformer_decoder_layer(int64_t d_model, int64_t nhead,
                                           const ct_nn_transformer_decoder_layer_options *o) {
    return layer_new(&nn_transformer_decoder_layer_class,
                     &(nn_transformer_decoder_layer_settings){
                         d_model, nhead, o->dim_feedforward, o->dropout, o->activation, o->layer_norm_eps,
                         o->batch_first, o->norm_first, o->bias, o->num_kv_heads, o->rotary_base},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_lstm(const module *self, const ct_tensor *input) {
    return run_recurrence(self, input);
}
static bool build_nn_lstm(module *self) { return add_recurrence(self); }
const layer_class nn_lstm_class = {
    "LSTM", .forward = run_nn_lstm, sizeof(nn_lstm_settings),
    (const setting[]){{"input_size", SETTING_INT, offsetof(nn_lstm_settings, input_size)},
                      {"hidden_size", SETTING_INT, offsetof(nn_lstm_settings, hidden_size)},
                      {"num_layers", SETTING_INT, offsetof(nn_lstm_settings, num_layers)},
                      {"bias", SETTING_BOOL, offsetof(nn_lstm_settings, bias)},
                      {"batch_first", SETTING_BOOL, offsetof(nn_lstm_settings, batch_first)},
                      {"dropout", SETTING_FLOAT, offsetof(nn_lstm_settings, dropout)},
                      {"bidirectional", SETTING_BOOL, offsetof(nn_lstm_settings, bidirectional)},
                      {"proj_size", SETTING_INT, offsetof(nn_lstm_settings, proj_size)},
                      {0}},
    .build = build_nn_lstm};
ct_module *op_nn_lstm(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_options *o) {
    return layer_new(&nn_lstm_class,
                     &(nn_lstm_settings){input_size, hidden_size, o->num_layers, o->bias, o->batch_first,
                                         o->dropout, o->bidirectional, o->proj_size},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_gru(const module *self, const ct_tensor *input) {
    return run_recurrence(self, input);
}
static bool build_nn_gru(module *self) { return add_recurrence(self); }
const layer_class nn_gru_class = {
    "GRU", .forward = run_nn_gru, sizeof(nn_gru_settings),
    (const setting[]){{"input_size", SETTING_INT, offsetof(nn_gru_settings, input_size)},
                      {"hidden_size", SETTING_INT, offsetof(nn_gru_settings, hidden_size)},
                      {"num_layers", SETTING_INT, offsetof(nn_gru_settings, num_layers)},
                      {"bias", SETTING_BOOL, offsetof(nn_gru_settings, bias)},
                      {"batch_first", SETTING_BOOL, offsetof(nn_gru_settings, batch_first)},
                      {"dropout", SETTING_FLOAT, offsetof(nn_gru_settings, dropout)},
                      {"bidirectional", SETTING_BOOL, offsetof(nn_gru_settings, bidirectional)},
                      {0}},
    .build = build_nn_gru};
ct_module *op_nn_gru(int64_t input_size, int64_t hidden_size, const ct_nn_gru_options *o) {
    return layer_new(&nn_gru_class,
                     &(nn_gru_settings){input_size, hidden_size, o->num_layers, o->bias, o->batch_first,
                                        o->dropout, o->bidirectional},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_rnn(const module *self, const ct_tensor *input) {
    return run_recurrence(self, input);
}
static bool build_nn_rnn(module *self) { return add_recurrence(self); }
const layer_class nn_rnn_class = {
    "RNN", .forward = run_nn_rnn, sizeof(nn_rnn_settings),
    (const setting[]){{"input_size", SETTING_INT, offsetof(nn_rnn_settings, input_size)},
                      {"hidden_size", SETTING_INT, offsetof(nn_rnn_settings, hidden_size)},
                      {"num_layers", SETTING_INT, offsetof(nn_rnn_settings, num_layers)},
                      {"nonlinearity", SETTING_STRING, offsetof(nn_rnn_settings, nonlinearity)},
                      {"bias", SETTING_BOOL, offsetof(nn_rnn_settings, bias)},
                      {"batch_first", SETTING_BOOL, offsetof(nn_rnn_settings, batch_first)},
                      {"dropout", SETTING_FLOAT, offsetof(nn_rnn_settings, dropout)},
                      {"bidirectional", SETTING_BOOL, offsetof(nn_rnn_settings, bidirectional)},
                      {0}},
    .build = build_nn_rnn};
ct_module *op_nn_rnn(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_options *o) {
    return layer_new(&nn_rnn_class,
                     &(nn_rnn_settings){input_size, hidden_size, o->num_layers, o->nonlinearity, o->bias,
                                        o->batch_first, o->dropout, o->bidirectional},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_rnn_cell(const module *self, const ct_tensor *input) {
    return run_cell(self, input);
}
static bool build_nn_rnn_cell(module *self) { return add_cell(self, 1); }
const layer_class nn_rnn_cell_class = {
    "RNNCell", .forward = run_nn_rnn_cell, sizeof(nn_rnn_cell_settings),
    (const setting[]){{"input_size", SETTING_INT, offsetof(nn_rnn_cell_settings, input_size)},
                      {"hidden_size", SETTING_INT, offsetof(nn_rnn_cell_settings, hidden_size)},
                      {"bias", SETTING_BOOL, offsetof(nn_rnn_cell_settings, bias)},
                      {"nonlinearity", SETTING_STRING, offsetof(nn_rnn_cell_settings, nonlinearity)},
                      {0}},
    .build = build_nn_rnn_cell};
ct_module *op_nn_rnn_cell(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_cell_options *o) {
    return layer_new(&nn_rnn_cell_class,
                     &(nn_rnn_cell_settings){input_size, hidden_size, o->bias, o->nonlinearity}, o->device,
                     o->dtype);
}

static const ct_tensor *run_nn_lstm_cell(const module *self, const ct_tensor *input) {
    return run_cell(self, input);
}
static bool build_nn_lstm_cell(module *self) { return add_cell(self, 4); }
const layer_class nn_lstm_cell_class = {
    "LSTMCell", .forward = run_nn_lstm_cell, sizeof(nn_lstm_cell_settings),
    (const setting[]){{"input_size", SETTING_INT, offsetof(nn_lstm_cell_settings, input_size)},
                      {"hidden_size", SETTING_INT, offsetof(nn_lstm_cell_settings, hidden_size)},
                      {"bias", SETTING_BOOL, offsetof(nn_lstm_cell_settings, bias)},
                      {0}},
    .build = build_nn_lstm_cell};
ct_module *op_nn_lstm_cell(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_cell_options *o) {
    return layer_new(&nn_lstm_cell_class, &(nn_lstm_cell_settings){input_size, hidden_size, o->bias},
                     o->device, o->dtype);
}

static const ct_tensor *run_nn_gru_cell(const module *self, const ct_tensor *input) {
    return run_cell(self, input);
}
static bool build_nn_gru_cell(module *self) { return add_cell(self, 3); }
const layer_class nn_gru_cell_class = {
    "GRUCell", .forward = run_nn_gru_cell, sizeof(nn_gru_cell_settings),
    (const setting[]){{"input_size", SETTING_INT, offsetof(nn_gru_cell_settings, input_size)},
                      {"hidden_size", SETTING_INT, offsetof(nn_gru_cell_settings, hidden_size)},
                      {"bias", SETTING_BOOL, offsetof(nn_gru_cell_settings, bias)},
                      {0}},
    .build = build_nn_gru_cell};
ct_module *op_nn_gru_cell(int64_t input_size, int64_t hidden_size, const ct_nn_gru_cell_options *o) {
    return layer_new(&nn_gru_cell_class, &(nn_gru_cell_settings){input_size, hidden_size, o->bias}, o->device,
                     o->dtype);
}
