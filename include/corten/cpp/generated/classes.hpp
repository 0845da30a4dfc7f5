/* Generated from the op table by `make generate`. Do not edit. */
/* Layers, optimisers and schedules. Made from nullptr, one refers to nothing until it is assigned. */
#ifndef CORTEN_CPP_GENERATED_CLASSES_HPP
#define CORTEN_CPP_GENERATED_CLASSES_HPP

#include <corten/cpp/generated/functions.hpp>

namespace corten::nn {

/* adaptive_avg_pool1d as a layer. */
class AdaptiveAvgPool1d : public Module {
  public:
    explicit AdaptiveAvgPool1d(detail::Null none) : Module(none) {}
    explicit AdaptiveAvgPool1d(const Ints &output_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_adaptive_avg_pool1d(output_size.c())));
    }
    template <size_t count>
    explicit AdaptiveAvgPool1d(const int64_t (&output_size)[count]) : AdaptiveAvgPool1d(Ints(output_size)) {}
};

/* adaptive_avg_pool2d as a layer. */
class AdaptiveAvgPool2d : public Module {
  public:
    explicit AdaptiveAvgPool2d(detail::Null none) : Module(none) {}
    explicit AdaptiveAvgPool2d(const Ints &output_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_adaptive_avg_pool2d(output_size.c())));
    }
    template <size_t count>
    explicit AdaptiveAvgPool2d(const int64_t (&output_size)[count]) : AdaptiveAvgPool2d(Ints(output_size)) {}
};

/* adaptive_avg_pool3d as a layer. */
class AdaptiveAvgPool3d : public Module {
  public:
    explicit AdaptiveAvgPool3d(detail::Null none) : Module(none) {}
    explicit AdaptiveAvgPool3d(const Ints &output_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_adaptive_avg_pool3d(output_size.c())));
    }
    template <size_t count>
    explicit AdaptiveAvgPool3d(const int64_t (&output_size)[count]) : AdaptiveAvgPool3d(Ints(output_size)) {}
};

/* adaptive_max_pool1d as a layer. */
class AdaptiveMaxPool1d : public Module {
  public:
    explicit AdaptiveMaxPool1d(detail::Null none) : Module(none) {}
    explicit AdaptiveMaxPool1d(const Ints &output_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_adaptive_max_pool1d(output_size.c())));
    }
    template <size_t count>
    explicit AdaptiveMaxPool1d(const int64_t (&output_size)[count]) : AdaptiveMaxPool1d(Ints(output_size)) {}
};

/* adaptive_max_pool2d as a layer. */
class AdaptiveMaxPool2d : public Module {
  public:
    explicit AdaptiveMaxPool2d(detail::Null none) : Module(none) {}
    explicit AdaptiveMaxPool2d(const Ints &output_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_adaptive_max_pool2d(output_size.c())));
    }
    template <size_t count>
    explicit AdaptiveMaxPool2d(const int64_t (&output_size)[count]) : AdaptiveMaxPool2d(Ints(output_size)) {}
};

/* adaptive_max_pool3d as a layer. */
class AdaptiveMaxPool3d : public Module {
  public:
    explicit AdaptiveMaxPool3d(detail::Null none) : Module(none) {}
    explicit AdaptiveMaxPool3d(const Ints &output_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_adaptive_max_pool3d(output_size.c())));
    }
    template <size_t count>
    explicit AdaptiveMaxPool3d(const int64_t (&output_size)[count]) : AdaptiveMaxPool3d(Ints(output_size)) {}
};

/* avg_pool1d as a layer. */
class AvgPool1d : public Module {
  public:
    explicit AvgPool1d(detail::Null none) : Module(none) {}
    explicit AvgPool1d(const Ints &kernel_size, const detail::Optional<Ints> &stride = {},
                       const Ints &padding = 0, const detail::Flag &ceil_mode = false,
                       const detail::Flag &count_include_pad = true,
                       std::optional<int64_t> divisor_override = {})
        : Module(nullptr) {
        const ct_nn_avg_pool1d_options filled = {
            sizeof(ct_nn_avg_pool1d_options), stride.c(), padding.c(), ceil_mode.c(), count_include_pad.c(),
            detail::c_int(divisor_override)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_avg_pool1d_with(kernel_size.c(), &filled)));
    }
    explicit AvgPool1d(const Ints &kernel_size, const nn::AvgPool1dOptions &options) : Module(nullptr) {
        const ct_nn_avg_pool1d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_avg_pool1d_with(kernel_size.c(), &filled)));
    }
    template <size_t count>
    explicit AvgPool1d(const int64_t (&kernel_size)[count]) : AvgPool1d(Ints(kernel_size)) {}
};

/* avg_pool2d as a layer. */
class AvgPool2d : public Module {
  public:
    explicit AvgPool2d(detail::Null none) : Module(none) {}
    explicit AvgPool2d(const Ints &kernel_size, const detail::Optional<Ints> &stride = {},
                       const Ints &padding = 0, const detail::Flag &ceil_mode = false,
                       const detail::Flag &count_include_pad = true,
                       std::optional<int64_t> divisor_override = {})
        : Module(nullptr) {
        const ct_nn_avg_pool2d_options filled = {
            sizeof(ct_nn_avg_pool2d_options), stride.c(), padding.c(), ceil_mode.c(), count_include_pad.c(),
            detail::c_int(divisor_override)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_avg_pool2d_with(kernel_size.c(), &filled)));
    }
    explicit AvgPool2d(const Ints &kernel_size, const nn::AvgPool2dOptions &options) : Module(nullptr) {
        const ct_nn_avg_pool2d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_avg_pool2d_with(kernel_size.c(), &filled)));
    }
    template <size_t count>
    explicit AvgPool2d(const int64_t (&kernel_size)[count]) : AvgPool2d(Ints(kernel_size)) {}
};

/* avg_pool3d as a layer. */
class AvgPool3d : public Module {
  public:
    explicit AvgPool3d(detail::Null none) : Module(none) {}
    explicit AvgPool3d(const Ints &kernel_size, const detail::Optional<Ints> &stride = {},
                       const Ints &padding = 0, const detail::Flag &ceil_mode = false,
                       const detail::Flag &count_include_pad = true,
                       std::optional<int64_t> divisor_override = {})
        : Module(nullptr) {
        const ct_nn_avg_pool3d_options filled = {
            sizeof(ct_nn_avg_pool3d_options), stride.c(), padding.c(), ceil_mode.c(), count_include_pad.c(),
            detail::c_int(divisor_override)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_avg_pool3d_with(kernel_size.c(), &filled)));
    }
    explicit AvgPool3d(const Ints &kernel_size, const nn::AvgPool3dOptions &options) : Module(nullptr) {
        const ct_nn_avg_pool3d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_avg_pool3d_with(kernel_size.c(), &filled)));
    }
    template <size_t count>
    explicit AvgPool3d(const int64_t (&kernel_size)[count]) : AvgPool3d(Ints(kernel_size)) {}
};

/* batch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all
 * batches. */
class BatchNorm1d : public Module {
  public:
    explicit BatchNorm1d(detail::Null none) : Module(none) {}
    explicit BatchNorm1d(int64_t num_features, double eps = 1e-05, std::optional<double> momentum = 0.1,
                         const detail::Flag &affine = true, const detail::Flag &track_running_stats = true,
                         const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_batch_norm1d_options filled = {sizeof(ct_nn_batch_norm1d_options),
                                                   eps,
                                                   detail::c_float(momentum),
                                                   affine.c(),
                                                   track_running_stats.c(),
                                                   device.c(),
                                                   detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_batch_norm1d_with(num_features, &filled)));
    }
    explicit BatchNorm1d(int64_t num_features, const nn::BatchNorm1dOptions &options) : Module(nullptr) {
        const ct_nn_batch_norm1d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_batch_norm1d_with(num_features, &filled)));
    }
};

/* batch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all
 * batches. */
class BatchNorm2d : public Module {
  public:
    explicit BatchNorm2d(detail::Null none) : Module(none) {}
    explicit BatchNorm2d(int64_t num_features, double eps = 1e-05, std::optional<double> momentum = 0.1,
                         const detail::Flag &affine = true, const detail::Flag &track_running_stats = true,
                         const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_batch_norm2d_options filled = {sizeof(ct_nn_batch_norm2d_options),
                                                   eps,
                                                   detail::c_float(momentum),
                                                   affine.c(),
                                                   track_running_stats.c(),
                                                   device.c(),
                                                   detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_batch_norm2d_with(num_features, &filled)));
    }
    explicit BatchNorm2d(int64_t num_features, const nn::BatchNorm2dOptions &options) : Module(nullptr) {
        const ct_nn_batch_norm2d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_batch_norm2d_with(num_features, &filled)));
    }
};

/* batch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all
 * batches. */
class BatchNorm3d : public Module {
  public:
    explicit BatchNorm3d(detail::Null none) : Module(none) {}
    explicit BatchNorm3d(int64_t num_features, double eps = 1e-05, std::optional<double> momentum = 0.1,
                         const detail::Flag &affine = true, const detail::Flag &track_running_stats = true,
                         const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_batch_norm3d_options filled = {sizeof(ct_nn_batch_norm3d_options),
                                                   eps,
                                                   detail::c_float(momentum),
                                                   affine.c(),
                                                   track_running_stats.c(),
                                                   device.c(),
                                                   detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_batch_norm3d_with(num_features, &filled)));
    }
    explicit BatchNorm3d(int64_t num_features, const nn::BatchNorm3dOptions &options) : Module(nullptr) {
        const ct_nn_batch_norm3d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_batch_norm3d_with(num_features, &filled)));
    }
};

/* celu as a layer. */
class CELU : public Module {
  public:
    explicit CELU(detail::Null none) : Module(none) {}
    explicit CELU(double alpha = 1.0) : Module(nullptr) {
        const ct_nn_celu_options filled = {sizeof(ct_nn_celu_options), alpha};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_celu_with(&filled)));
    }
};

/* channel_shuffle as a layer. */
class ChannelShuffle : public Module {
  public:
    explicit ChannelShuffle(detail::Null none) : Module(none) {}
    explicit ChannelShuffle(int64_t groups) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_channel_shuffle(groups)));
    }
};

/* The same in the mode "circular". */
class CircularPad1d : public Module {
  public:
    explicit CircularPad1d(detail::Null none) : Module(none) {}
    explicit CircularPad1d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_circular_pad1d(padding.c())));
    }
    template <size_t count>
    explicit CircularPad1d(const int64_t (&padding)[count]) : CircularPad1d(Ints(padding)) {}
};

/* The same in the mode "circular". */
class CircularPad2d : public Module {
  public:
    explicit CircularPad2d(detail::Null none) : Module(none) {}
    explicit CircularPad2d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_circular_pad2d(padding.c())));
    }
    template <size_t count>
    explicit CircularPad2d(const int64_t (&padding)[count]) : CircularPad2d(Ints(padding)) {}
};

/* The same in the mode "circular". */
class CircularPad3d : public Module {
  public:
    explicit CircularPad3d(detail::Null none) : Module(none) {}
    explicit CircularPad3d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_circular_pad3d(padding.c())));
    }
    template <size_t count>
    explicit CircularPad3d(const int64_t (&padding)[count]) : CircularPad3d(Ints(padding)) {}
};

/* pad, by one amount or one for each side. */
class ConstantPad1d : public Module {
  public:
    explicit ConstantPad1d(detail::Null none) : Module(none) {}
    explicit ConstantPad1d(const Ints &padding, double value = 0.0) : Module(nullptr) {
        const ct_nn_constant_pad1d_options filled = {sizeof(ct_nn_constant_pad1d_options), value};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_constant_pad1d_with(padding.c(), &filled)));
    }
    template <size_t count>
    explicit ConstantPad1d(const int64_t (&padding)[count]) : ConstantPad1d(Ints(padding)) {}
};

/* pad, by one amount or one for each side. */
class ConstantPad2d : public Module {
  public:
    explicit ConstantPad2d(detail::Null none) : Module(none) {}
    explicit ConstantPad2d(const Ints &padding, double value = 0.0) : Module(nullptr) {
        const ct_nn_constant_pad2d_options filled = {sizeof(ct_nn_constant_pad2d_options), value};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_constant_pad2d_with(padding.c(), &filled)));
    }
    template <size_t count>
    explicit ConstantPad2d(const int64_t (&padding)[count]) : ConstantPad2d(Ints(padding)) {}
};

/* pad, by one amount or one for each side. */
class ConstantPad3d : public Module {
  public:
    explicit ConstantPad3d(detail::Null none) : Module(none) {}
    explicit ConstantPad3d(const Ints &padding, double value = 0.0) : Module(nullptr) {
        const ct_nn_constant_pad3d_options filled = {sizeof(ct_nn_constant_pad3d_options), value};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_constant_pad3d_with(padding.c(), &filled)));
    }
    template <size_t count>
    explicit ConstantPad3d(const int64_t (&padding)[count]) : ConstantPad3d(Ints(padding)) {}
};

/* conv1d, with a weight and a bias. */
/* With the padding by name. */
class Conv1d : public Module {
  public:
    explicit Conv1d(detail::Null none) : Module(none) {}
    explicit Conv1d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                    const Ints &stride = 1, const Ints &padding = 0, const Ints &dilation = 1,
                    int64_t groups = 1, const detail::Flag &bias = true,
                    const detail::Text &padding_mode = "zeros",
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_conv1d_options filled = {sizeof(ct_nn_conv1d_options),
                                             stride.c(),
                                             padding.c(),
                                             dilation.c(),
                                             groups,
                                             bias.c(),
                                             padding_mode.c(),
                                             device.c(),
                                             detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv1d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit Conv1d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                    const nn::Conv1dOptions &options)
        : Module(nullptr) {
        const ct_nn_conv1d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv1d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit Conv1d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size, const Ints &stride,
                    const detail::Text &padding, const Ints &dilation = 1, int64_t groups = 1,
                    const detail::Flag &bias = true, const detail::Text &padding_mode = "zeros",
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(
            detail::by_name<ct_module *>("nn.Conv1d", {{"in_channels", in_channels},
                                                       {"out_channels", out_channels},
                                                       {"kernel_size", kernel_size.c()},
                                                       {"stride", stride.c()},
                                                       {"padding", padding.c()},
                                                       {"dilation", dilation.c()},
                                                       {"groups", groups},
                                                       {"bias", bias.c() != 0},
                                                       {"padding_mode", padding_mode.c()},
                                                       {"device", device.c()},
                                                       {"dtype", detail::c_dtype(dtype)}})));
    }
};

/* conv2d, with a weight and a bias. */
/* With the padding by name. */
class Conv2d : public Module {
  public:
    explicit Conv2d(detail::Null none) : Module(none) {}
    explicit Conv2d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                    const Ints &stride = 1, const Ints &padding = 0, const Ints &dilation = 1,
                    int64_t groups = 1, const detail::Flag &bias = true,
                    const detail::Text &padding_mode = "zeros",
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_conv2d_options filled = {sizeof(ct_nn_conv2d_options),
                                             stride.c(),
                                             padding.c(),
                                             dilation.c(),
                                             groups,
                                             bias.c(),
                                             padding_mode.c(),
                                             device.c(),
                                             detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv2d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit Conv2d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                    const nn::Conv2dOptions &options)
        : Module(nullptr) {
        const ct_nn_conv2d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv2d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit Conv2d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size, const Ints &stride,
                    const detail::Text &padding, const Ints &dilation = 1, int64_t groups = 1,
                    const detail::Flag &bias = true, const detail::Text &padding_mode = "zeros",
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(
            detail::by_name<ct_module *>("nn.Conv2d", {{"in_channels", in_channels},
                                                       {"out_channels", out_channels},
                                                       {"kernel_size", kernel_size.c()},
                                                       {"stride", stride.c()},
                                                       {"padding", padding.c()},
                                                       {"dilation", dilation.c()},
                                                       {"groups", groups},
                                                       {"bias", bias.c() != 0},
                                                       {"padding_mode", padding_mode.c()},
                                                       {"device", device.c()},
                                                       {"dtype", detail::c_dtype(dtype)}})));
    }
};

/* conv3d, with a weight and a bias. */
/* With the padding by name. */
class Conv3d : public Module {
  public:
    explicit Conv3d(detail::Null none) : Module(none) {}
    explicit Conv3d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                    const Ints &stride = 1, const Ints &padding = 0, const Ints &dilation = 1,
                    int64_t groups = 1, const detail::Flag &bias = true,
                    const detail::Text &padding_mode = "zeros",
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_conv3d_options filled = {sizeof(ct_nn_conv3d_options),
                                             stride.c(),
                                             padding.c(),
                                             dilation.c(),
                                             groups,
                                             bias.c(),
                                             padding_mode.c(),
                                             device.c(),
                                             detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv3d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit Conv3d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                    const nn::Conv3dOptions &options)
        : Module(nullptr) {
        const ct_nn_conv3d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv3d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit Conv3d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size, const Ints &stride,
                    const detail::Text &padding, const Ints &dilation = 1, int64_t groups = 1,
                    const detail::Flag &bias = true, const detail::Text &padding_mode = "zeros",
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(
            detail::by_name<ct_module *>("nn.Conv3d", {{"in_channels", in_channels},
                                                       {"out_channels", out_channels},
                                                       {"kernel_size", kernel_size.c()},
                                                       {"stride", stride.c()},
                                                       {"padding", padding.c()},
                                                       {"dilation", dilation.c()},
                                                       {"groups", groups},
                                                       {"bias", bias.c() != 0},
                                                       {"padding_mode", padding_mode.c()},
                                                       {"device", device.c()},
                                                       {"dtype", detail::c_dtype(dtype)}})));
    }
};

/* conv_transpose1d, with a weight and a bias. */
class ConvTranspose1d : public Module {
  public:
    explicit ConvTranspose1d(detail::Null none) : Module(none) {}
    explicit ConvTranspose1d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                             const Ints &stride = 1, const Ints &padding = 0, const Ints &output_padding = 0,
                             int64_t groups = 1, const detail::Flag &bias = true, const Ints &dilation = 1)
        : Module(nullptr) {
        const ct_nn_conv_transpose1d_options filled = {sizeof(ct_nn_conv_transpose1d_options),
                                                       stride.c(),
                                                       padding.c(),
                                                       output_padding.c(),
                                                       groups,
                                                       bias.c(),
                                                       dilation.c(),
                                                       NULL,
                                                       CT_NO_DTYPE};
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv_transpose1d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit ConvTranspose1d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                             const nn::ConvTranspose1dOptions &options)
        : Module(nullptr) {
        const ct_nn_conv_transpose1d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv_transpose1d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
};

/* conv_transpose2d, with a weight and a bias. */
class ConvTranspose2d : public Module {
  public:
    explicit ConvTranspose2d(detail::Null none) : Module(none) {}
    explicit ConvTranspose2d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                             const Ints &stride = 1, const Ints &padding = 0, const Ints &output_padding = 0,
                             int64_t groups = 1, const detail::Flag &bias = true, const Ints &dilation = 1)
        : Module(nullptr) {
        const ct_nn_conv_transpose2d_options filled = {sizeof(ct_nn_conv_transpose2d_options),
                                                       stride.c(),
                                                       padding.c(),
                                                       output_padding.c(),
                                                       groups,
                                                       bias.c(),
                                                       dilation.c(),
                                                       NULL,
                                                       CT_NO_DTYPE};
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv_transpose2d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit ConvTranspose2d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                             const nn::ConvTranspose2dOptions &options)
        : Module(nullptr) {
        const ct_nn_conv_transpose2d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv_transpose2d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
};

/* conv_transpose3d, with a weight and a bias. */
class ConvTranspose3d : public Module {
  public:
    explicit ConvTranspose3d(detail::Null none) : Module(none) {}
    explicit ConvTranspose3d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                             const Ints &stride = 1, const Ints &padding = 0, const Ints &output_padding = 0,
                             int64_t groups = 1, const detail::Flag &bias = true, const Ints &dilation = 1)
        : Module(nullptr) {
        const ct_nn_conv_transpose3d_options filled = {sizeof(ct_nn_conv_transpose3d_options),
                                                       stride.c(),
                                                       padding.c(),
                                                       output_padding.c(),
                                                       groups,
                                                       bias.c(),
                                                       dilation.c(),
                                                       NULL,
                                                       CT_NO_DTYPE};
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv_transpose3d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
    explicit ConvTranspose3d(int64_t in_channels, int64_t out_channels, const Ints &kernel_size,
                             const nn::ConvTranspose3dOptions &options)
        : Module(nullptr) {
        const ct_nn_conv_transpose3d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(
            ct_nn_conv_transpose3d_with(in_channels, out_channels, kernel_size.c(), &filled)));
    }
};

/* dropout, while the module is in training. */
class Dropout : public Module {
  public:
    explicit Dropout(detail::Null none) : Module(none) {}
    explicit Dropout(double p = 0.5, const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_dropout_options filled = {sizeof(ct_nn_dropout_options), p, inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_dropout_with(&filled)));
    }
    explicit Dropout(const nn::DropoutOptions &options) : Module(nullptr) {
        const ct_nn_dropout_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_dropout_with(&filled)));
    }
};

/* The same, for whole channels of an input with 1 dimensions after them. */
class Dropout1d : public Module {
  public:
    explicit Dropout1d(detail::Null none) : Module(none) {}
    explicit Dropout1d(double p = 0.5) : Module(nullptr) {
        const ct_nn_dropout1d_options filled = {sizeof(ct_nn_dropout1d_options), p};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_dropout1d_with(&filled)));
    }
};

/* The same, for whole channels of an input with 2 dimensions after them. */
class Dropout2d : public Module {
  public:
    explicit Dropout2d(detail::Null none) : Module(none) {}
    explicit Dropout2d(double p = 0.5) : Module(nullptr) {
        const ct_nn_dropout2d_options filled = {sizeof(ct_nn_dropout2d_options), p};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_dropout2d_with(&filled)));
    }
};

/* The same, for whole channels of an input with 3 dimensions after them. */
class Dropout3d : public Module {
  public:
    explicit Dropout3d(detail::Null none) : Module(none) {}
    explicit Dropout3d(double p = 0.5) : Module(nullptr) {
        const ct_nn_dropout3d_options filled = {sizeof(ct_nn_dropout3d_options), p};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_dropout3d_with(&filled)));
    }
};

/* elu as a layer. */
class ELU : public Module {
  public:
    explicit ELU(detail::Null none) : Module(none) {}
    explicit ELU(double alpha = 1.0, const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_elu_options filled = {sizeof(ct_nn_elu_options), alpha, inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_elu_with(&filled)));
    }
    explicit ELU(const nn::ELUOptions &options) : Module(nullptr) {
        const ct_nn_elu_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_elu_with(&filled)));
    }
};

/* embedding, with a weight. */
class Embedding : public Module {
  public:
    explicit Embedding(detail::Null none) : Module(none) {}
    explicit Embedding(int64_t num_embeddings, int64_t embedding_dim, std::optional<int64_t> padding_idx = {},
                       std::optional<double> max_norm = {}, double norm_type = 2.0,
                       const detail::Flag &scale_grad_by_freq = false)
        : Module(nullptr) {
        const ct_nn_embedding_options filled = {sizeof(ct_nn_embedding_options),
                                                detail::c_int(padding_idx),
                                                detail::c_float(max_norm),
                                                norm_type,
                                                scale_grad_by_freq.c(),
                                                NULL,
                                                CT_NO_DTYPE};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_embedding_with(num_embeddings, embedding_dim, &filled)));
    }
    explicit Embedding(int64_t num_embeddings, int64_t embedding_dim, const nn::EmbeddingOptions &options)
        : Module(nullptr) {
        const ct_nn_embedding_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_embedding_with(num_embeddings, embedding_dim, &filled)));
    }
};

/* flatten as a layer. */
class Flatten : public Module {
  public:
    explicit Flatten(detail::Null none) : Module(none) {}
    explicit Flatten(int64_t start_dim = 1, int64_t end_dim = -1) : Module(nullptr) {
        const ct_nn_flatten_options filled = {sizeof(ct_nn_flatten_options), start_dim, end_dim};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_flatten_with(&filled)));
    }
    explicit Flatten(const nn::FlattenOptions &options) : Module(nullptr) {
        const ct_nn_flatten_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_flatten_with(&filled)));
    }
};

/* gelu as a layer. */
class GELU : public Module {
  public:
    explicit GELU(detail::Null none) : Module(none) {}
    explicit GELU(const detail::Text &approximate = "none") : Module(nullptr) {
        const ct_nn_gelu_options filled = {sizeof(ct_nn_gelu_options), approximate.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_gelu_with(&filled)));
    }
};

/* glu as a layer. */
class GLU : public Module {
  public:
    explicit GLU(detail::Null none) : Module(none) {}
    explicit GLU(int64_t dim = -1) : Module(nullptr) {
        const ct_nn_glu_options filled = {sizeof(ct_nn_glu_options), dim};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_glu_with(&filled)));
    }
};

/* Gated recurrent units. forward starts from zeros, and gives the output at each step. */
class GRU : public Module {
  public:
    explicit GRU(detail::Null none) : Module(none) {}
    explicit GRU(int64_t input_size, int64_t hidden_size, int64_t num_layers = 1,
                 const detail::Flag &bias = true, const detail::Flag &batch_first = false,
                 double dropout = 0.0, const detail::Flag &bidirectional = false)
        : Module(nullptr) {
        const ct_nn_gru_options filled = {
            sizeof(ct_nn_gru_options), num_layers, bias.c(),   batch_first.c(), dropout,
            bidirectional.c(),         NULL,       CT_NO_DTYPE};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_gru_with(input_size, hidden_size, &filled)));
    }
    explicit GRU(int64_t input_size, int64_t hidden_size, const nn::GRUOptions &options) : Module(nullptr) {
        const ct_nn_gru_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_gru_with(input_size, hidden_size, &filled)));
    }
};

/* One step of GRU. forward starts from zeros. */
class GRUCell : public Module {
  public:
    explicit GRUCell(detail::Null none) : Module(none) {}
    explicit GRUCell(int64_t input_size, int64_t hidden_size, const detail::Flag &bias = true,
                     const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_gru_cell_options filled = {sizeof(ct_nn_gru_cell_options), bias.c(), device.c(),
                                               detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_gru_cell_with(input_size, hidden_size, &filled)));
    }
    explicit GRUCell(int64_t input_size, int64_t hidden_size, const nn::GRUCellOptions &options)
        : Module(nullptr) {
        const ct_nn_gru_cell_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_gru_cell_with(input_size, hidden_size, &filled)));
    }
};

/* group_norm, with a weight and a bias. */
class GroupNorm : public Module {
  public:
    explicit GroupNorm(detail::Null none) : Module(none) {}
    explicit GroupNorm(int64_t num_groups, int64_t num_channels, double eps = 1e-05,
                       const detail::Flag &affine = true, const detail::Optional<detail::Text> &device = {},
                       std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_group_norm_options filled = {sizeof(ct_nn_group_norm_options), eps, affine.c(),
                                                 device.c(), detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_group_norm_with(num_groups, num_channels, &filled)));
    }
    explicit GroupNorm(int64_t num_groups, int64_t num_channels, const nn::GroupNormOptions &options)
        : Module(nullptr) {
        const ct_nn_group_norm_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_group_norm_with(num_groups, num_channels, &filled)));
    }
};

/* hardshrink as a layer. */
class Hardshrink : public Module {
  public:
    explicit Hardshrink(detail::Null none) : Module(none) {}
    explicit Hardshrink(double lambd = 0.5) : Module(nullptr) {
        const ct_nn_hardshrink_options filled = {sizeof(ct_nn_hardshrink_options), lambd};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_hardshrink_with(&filled)));
    }
};

/* hardsigmoid as a layer. */
class Hardsigmoid : public Module {
  public:
    explicit Hardsigmoid(detail::Null none) : Module(none) {}
    explicit Hardsigmoid(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_hardsigmoid_options filled = {sizeof(ct_nn_hardsigmoid_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_hardsigmoid_with(&filled)));
    }
};

/* hardswish as a layer. */
class Hardswish : public Module {
  public:
    explicit Hardswish(detail::Null none) : Module(none) {}
    explicit Hardswish(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_hardswish_options filled = {sizeof(ct_nn_hardswish_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_hardswish_with(&filled)));
    }
};

/* hardtanh as a layer. */
class Hardtanh : public Module {
  public:
    explicit Hardtanh(detail::Null none) : Module(none) {}
    explicit Hardtanh(double min_val = -1.0, double max_val = 1.0, const detail::Flag &inplace = false)
        : Module(nullptr) {
        const ct_nn_hardtanh_options filled = {sizeof(ct_nn_hardtanh_options), min_val, max_val, inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_hardtanh_with(&filled)));
    }
    explicit Hardtanh(const nn::HardtanhOptions &options) : Module(nullptr) {
        const ct_nn_hardtanh_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_hardtanh_with(&filled)));
    }
};

/* Gives its input. */
class Identity : public Module {
  public:
    explicit Identity(detail::Null none) : Module(none) {}
    explicit Identity() : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_identity()));
    }
};

/* instance_norm, with a weight, a bias and running statistics if asked. */
class InstanceNorm1d : public Module {
  public:
    explicit InstanceNorm1d(detail::Null none) : Module(none) {}
    explicit InstanceNorm1d(int64_t num_features, double eps = 1e-05, double momentum = 0.1,
                            const detail::Flag &affine = false,
                            const detail::Flag &track_running_stats = false,
                            const detail::Optional<detail::Text> &device = {},
                            std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_instance_norm1d_options filled = {sizeof(ct_nn_instance_norm1d_options),
                                                      eps,
                                                      momentum,
                                                      affine.c(),
                                                      track_running_stats.c(),
                                                      device.c(),
                                                      detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_instance_norm1d_with(num_features, &filled)));
    }
    explicit InstanceNorm1d(int64_t num_features, const nn::InstanceNorm1dOptions &options)
        : Module(nullptr) {
        const ct_nn_instance_norm1d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_instance_norm1d_with(num_features, &filled)));
    }
};

/* instance_norm, with a weight, a bias and running statistics if asked. */
class InstanceNorm2d : public Module {
  public:
    explicit InstanceNorm2d(detail::Null none) : Module(none) {}
    explicit InstanceNorm2d(int64_t num_features, double eps = 1e-05, double momentum = 0.1,
                            const detail::Flag &affine = false,
                            const detail::Flag &track_running_stats = false,
                            const detail::Optional<detail::Text> &device = {},
                            std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_instance_norm2d_options filled = {sizeof(ct_nn_instance_norm2d_options),
                                                      eps,
                                                      momentum,
                                                      affine.c(),
                                                      track_running_stats.c(),
                                                      device.c(),
                                                      detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_instance_norm2d_with(num_features, &filled)));
    }
    explicit InstanceNorm2d(int64_t num_features, const nn::InstanceNorm2dOptions &options)
        : Module(nullptr) {
        const ct_nn_instance_norm2d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_instance_norm2d_with(num_features, &filled)));
    }
};

/* instance_norm, with a weight, a bias and running statistics if asked. */
class InstanceNorm3d : public Module {
  public:
    explicit InstanceNorm3d(detail::Null none) : Module(none) {}
    explicit InstanceNorm3d(int64_t num_features, double eps = 1e-05, double momentum = 0.1,
                            const detail::Flag &affine = false,
                            const detail::Flag &track_running_stats = false,
                            const detail::Optional<detail::Text> &device = {},
                            std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_instance_norm3d_options filled = {sizeof(ct_nn_instance_norm3d_options),
                                                      eps,
                                                      momentum,
                                                      affine.c(),
                                                      track_running_stats.c(),
                                                      device.c(),
                                                      detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_instance_norm3d_with(num_features, &filled)));
    }
    explicit InstanceNorm3d(int64_t num_features, const nn::InstanceNorm3dOptions &options)
        : Module(nullptr) {
        const ct_nn_instance_norm3d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_instance_norm3d_with(num_features, &filled)));
    }
};

/* Long short-term memory. forward starts from zeros, and gives the output at each step. */
class LSTM : public Module {
  public:
    explicit LSTM(detail::Null none) : Module(none) {}
    explicit LSTM(int64_t input_size, int64_t hidden_size, int64_t num_layers = 1,
                  const detail::Flag &bias = true, const detail::Flag &batch_first = false,
                  double dropout = 0.0, const detail::Flag &bidirectional = false, int64_t proj_size = 0,
                  const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_lstm_options filled = {
            sizeof(ct_nn_lstm_options), num_layers, bias.c(),   batch_first.c(),       dropout,
            bidirectional.c(),          proj_size,  device.c(), detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_lstm_with(input_size, hidden_size, &filled)));
    }
    explicit LSTM(int64_t input_size, int64_t hidden_size, const nn::LSTMOptions &options) : Module(nullptr) {
        const ct_nn_lstm_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_lstm_with(input_size, hidden_size, &filled)));
    }
};

/* One step of LSTM. forward starts from zeros. */
class LSTMCell : public Module {
  public:
    explicit LSTMCell(detail::Null none) : Module(none) {}
    explicit LSTMCell(int64_t input_size, int64_t hidden_size, const detail::Flag &bias = true,
                      const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_lstm_cell_options filled = {sizeof(ct_nn_lstm_cell_options), bias.c(), device.c(),
                                                detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_lstm_cell_with(input_size, hidden_size, &filled)));
    }
    explicit LSTMCell(int64_t input_size, int64_t hidden_size, const nn::LSTMCellOptions &options)
        : Module(nullptr) {
        const ct_nn_lstm_cell_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_lstm_cell_with(input_size, hidden_size, &filled)));
    }
};

/* layer_norm, with a weight and a bias. */
class LayerNorm : public Module {
  public:
    explicit LayerNorm(detail::Null none) : Module(none) {}
    explicit LayerNorm(const Ints &normalized_shape, double eps = 1e-05,
                       const detail::Flag &elementwise_affine = true, const detail::Flag &bias = true,
                       const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_layer_norm_options filled = {sizeof(ct_nn_layer_norm_options),
                                                 eps,
                                                 elementwise_affine.c(),
                                                 bias.c(),
                                                 device.c(),
                                                 detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_layer_norm_with(normalized_shape.c(), &filled)));
    }
    explicit LayerNorm(const Ints &normalized_shape, const nn::LayerNormOptions &options) : Module(nullptr) {
        const ct_nn_layer_norm_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_layer_norm_with(normalized_shape.c(), &filled)));
    }
    template <size_t count>
    explicit LayerNorm(const int64_t (&normalized_shape)[count]) : LayerNorm(Ints(normalized_shape)) {}
};

/* leaky_relu as a layer. */
class LeakyReLU : public Module {
  public:
    explicit LeakyReLU(detail::Null none) : Module(none) {}
    explicit LeakyReLU(double negative_slope = 0.01, const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_leaky_relu_options filled = {sizeof(ct_nn_leaky_relu_options), negative_slope,
                                                 inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_leaky_relu_with(&filled)));
    }
    explicit LeakyReLU(const nn::LeakyReLUOptions &options) : Module(nullptr) {
        const ct_nn_leaky_relu_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_leaky_relu_with(&filled)));
    }
};

/* linear, with a weight and a bias. */
class Linear : public Module {
  public:
    explicit Linear(detail::Null none) : Module(none) {}
    explicit Linear(int64_t in_features, int64_t out_features, const detail::Flag &bias = true,
                    const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_linear_options filled = {sizeof(ct_nn_linear_options), bias.c(), device.c(),
                                             detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_linear_with(in_features, out_features, &filled)));
    }
    explicit Linear(int64_t in_features, int64_t out_features, const nn::LinearOptions &options)
        : Module(nullptr) {
        const ct_nn_linear_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_linear_with(in_features, out_features, &filled)));
    }
};

/* local_response_norm as a layer. */
class LocalResponseNorm : public Module {
  public:
    explicit LocalResponseNorm(detail::Null none) : Module(none) {}
    explicit LocalResponseNorm(int64_t size, double alpha = 0.0001, double beta = 0.75, double k = 1.0)
        : Module(nullptr) {
        const ct_nn_local_response_norm_options filled = {sizeof(ct_nn_local_response_norm_options), alpha,
                                                          beta, k};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_local_response_norm_with(size, &filled)));
    }
    explicit LocalResponseNorm(int64_t size, const nn::LocalResponseNormOptions &options) : Module(nullptr) {
        const ct_nn_local_response_norm_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_local_response_norm_with(size, &filled)));
    }
};

/* logsigmoid as a layer. */
class LogSigmoid : public Module {
  public:
    explicit LogSigmoid(detail::Null none) : Module(none) {}
    explicit LogSigmoid() : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_log_sigmoid()));
    }
};

/* log_softmax as a layer. */
class LogSoftmax : public Module {
  public:
    explicit LogSoftmax(detail::Null none) : Module(none) {}
    explicit LogSoftmax(int64_t dim) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_log_softmax(dim)));
    }
};

/* max_pool1d as a layer. */
class MaxPool1d : public Module {
  public:
    explicit MaxPool1d(detail::Null none) : Module(none) {}
    explicit MaxPool1d(const Ints &kernel_size, const detail::Optional<Ints> &stride = {},
                       const Ints &padding = 0, const Ints &dilation = 1)
        : Module(nullptr) {
        const ct_nn_max_pool1d_options filled = {sizeof(ct_nn_max_pool1d_options), stride.c(), padding.c(),
                                                 dilation.c(), false};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_max_pool1d_with(kernel_size.c(), &filled)));
    }
    explicit MaxPool1d(const Ints &kernel_size, const nn::MaxPool1dOptions &options) : Module(nullptr) {
        const ct_nn_max_pool1d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_max_pool1d_with(kernel_size.c(), &filled)));
    }
    template <size_t count>
    explicit MaxPool1d(const int64_t (&kernel_size)[count]) : MaxPool1d(Ints(kernel_size)) {}
};

/* max_pool2d as a layer. */
class MaxPool2d : public Module {
  public:
    explicit MaxPool2d(detail::Null none) : Module(none) {}
    explicit MaxPool2d(const Ints &kernel_size, const detail::Optional<Ints> &stride = {},
                       const Ints &padding = 0, const Ints &dilation = 1)
        : Module(nullptr) {
        const ct_nn_max_pool2d_options filled = {sizeof(ct_nn_max_pool2d_options), stride.c(), padding.c(),
                                                 dilation.c(), false};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_max_pool2d_with(kernel_size.c(), &filled)));
    }
    explicit MaxPool2d(const Ints &kernel_size, const nn::MaxPool2dOptions &options) : Module(nullptr) {
        const ct_nn_max_pool2d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_max_pool2d_with(kernel_size.c(), &filled)));
    }
    template <size_t count>
    explicit MaxPool2d(const int64_t (&kernel_size)[count]) : MaxPool2d(Ints(kernel_size)) {}
};

/* max_pool3d as a layer. */
class MaxPool3d : public Module {
  public:
    explicit MaxPool3d(detail::Null none) : Module(none) {}
    explicit MaxPool3d(const Ints &kernel_size, const detail::Optional<Ints> &stride = {},
                       const Ints &padding = 0, const Ints &dilation = 1)
        : Module(nullptr) {
        const ct_nn_max_pool3d_options filled = {sizeof(ct_nn_max_pool3d_options), stride.c(), padding.c(),
                                                 dilation.c(), false};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_max_pool3d_with(kernel_size.c(), &filled)));
    }
    explicit MaxPool3d(const Ints &kernel_size, const nn::MaxPool3dOptions &options) : Module(nullptr) {
        const ct_nn_max_pool3d_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_max_pool3d_with(kernel_size.c(), &filled)));
    }
    template <size_t count>
    explicit MaxPool3d(const int64_t (&kernel_size)[count]) : MaxPool3d(Ints(kernel_size)) {}
};

/* mish as a layer. */
class Mish : public Module {
  public:
    explicit Mish(detail::Null none) : Module(none) {}
    explicit Mish(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_mish_options filled = {sizeof(ct_nn_mish_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_mish_with(&filled)));
    }
};

/* Attention between projections. Groups of heads share keys and values if `num_kv_heads` is smaller. With
 * `rotary_base`, queries and keys pass through rotary_embedding. forward gives self-attention. */
class MultiheadAttention : public Module {
  public:
    explicit MultiheadAttention(detail::Null none) : Module(none) {}
    explicit MultiheadAttention(int64_t embed_dim, int64_t num_heads, double dropout = 0.0,
                                const detail::Flag &bias = true, const detail::Flag &add_bias_kv = false,
                                const detail::Flag &add_zero_attn = false, std::optional<int64_t> kdim = {},
                                std::optional<int64_t> vdim = {}, const detail::Flag &batch_first = false,
                                const detail::Optional<detail::Text> &device = {},
                                std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_multihead_attention_options filled = {sizeof(ct_nn_multihead_attention_options),
                                                          dropout,
                                                          bias.c(),
                                                          add_bias_kv.c(),
                                                          add_zero_attn.c(),
                                                          detail::c_int(kdim),
                                                          detail::c_int(vdim),
                                                          batch_first.c(),
                                                          device.c(),
                                                          detail::c_dtype(dtype),
                                                          CT_NO_INT,
                                                          NAN};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_multihead_attention_with(embed_dim, num_heads, &filled)));
    }
    explicit MultiheadAttention(int64_t embed_dim, int64_t num_heads,
                                const nn::MultiheadAttentionOptions &options)
        : Module(nullptr) {
        const ct_nn_multihead_attention_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_multihead_attention_with(embed_dim, num_heads, &filled)));
    }
};

/* prelu, with a weight. */
class PReLU : public Module {
  public:
    explicit PReLU(detail::Null none) : Module(none) {}
    explicit PReLU(int64_t num_parameters = 1, double init = 0.25,
                   const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_prelu_options filled = {sizeof(ct_nn_prelu_options), num_parameters, init, device.c(),
                                            detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_prelu_with(&filled)));
    }
    explicit PReLU(const nn::PReLUOptions &options) : Module(nullptr) {
        const ct_nn_prelu_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_prelu_with(&filled)));
    }
};

/* pixel_shuffle as a layer. */
class PixelShuffle : public Module {
  public:
    explicit PixelShuffle(detail::Null none) : Module(none) {}
    explicit PixelShuffle(int64_t upscale_factor) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_pixel_shuffle(upscale_factor)));
    }
};

/* pixel_unshuffle as a layer. */
class PixelUnshuffle : public Module {
  public:
    explicit PixelUnshuffle(detail::Null none) : Module(none) {}
    explicit PixelUnshuffle(int64_t downscale_factor) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_pixel_unshuffle(downscale_factor)));
    }
};

/* rms_norm, with a weight. */
class RMSNorm : public Module {
  public:
    explicit RMSNorm(detail::Null none) : Module(none) {}
    explicit RMSNorm(const Ints &normalized_shape, std::optional<double> eps = {},
                     const detail::Flag &elementwise_affine = true,
                     const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_rms_norm_options filled = {sizeof(ct_nn_rms_norm_options), detail::c_float(eps),
                                               elementwise_affine.c(), device.c(), detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_rms_norm_with(normalized_shape.c(), &filled)));
    }
    explicit RMSNorm(const Ints &normalized_shape, const nn::RMSNormOptions &options) : Module(nullptr) {
        const ct_nn_rms_norm_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_rms_norm_with(normalized_shape.c(), &filled)));
    }
    template <size_t count>
    explicit RMSNorm(const int64_t (&normalized_shape)[count]) : RMSNorm(Ints(normalized_shape)) {}
};

/* Elman's recurrence. forward starts from zeros, and gives the output at each step. */
class RNN : public Module {
  public:
    explicit RNN(detail::Null none) : Module(none) {}
    explicit RNN(int64_t input_size, int64_t hidden_size, int64_t num_layers = 1,
                 const detail::Text &nonlinearity = "tanh", const detail::Flag &bias = true,
                 const detail::Flag &batch_first = false, double dropout = 0.0,
                 const detail::Flag &bidirectional = false, const detail::Optional<detail::Text> &device = {},
                 std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_rnn_options filled = {
            sizeof(ct_nn_rnn_options), num_layers, nonlinearity.c(),      bias.c(), batch_first.c(), dropout,
            bidirectional.c(),         device.c(), detail::c_dtype(dtype)};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_rnn_with(input_size, hidden_size, &filled)));
    }
    explicit RNN(int64_t input_size, int64_t hidden_size, const nn::RNNOptions &options) : Module(nullptr) {
        const ct_nn_rnn_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_rnn_with(input_size, hidden_size, &filled)));
    }
};

/* One step of RNN. forward starts from zeros. */
class RNNCell : public Module {
  public:
    explicit RNNCell(detail::Null none) : Module(none) {}
    explicit RNNCell(int64_t input_size, int64_t hidden_size, const detail::Flag &bias = true,
                     const detail::Text &nonlinearity = "tanh",
                     const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_rnn_cell_options filled = {sizeof(ct_nn_rnn_cell_options), bias.c(), nonlinearity.c(),
                                               device.c(), detail::c_dtype(dtype)};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_rnn_cell_with(input_size, hidden_size, &filled)));
    }
    explicit RNNCell(int64_t input_size, int64_t hidden_size, const nn::RNNCellOptions &options)
        : Module(nullptr) {
        const ct_nn_rnn_cell_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_rnn_cell_with(input_size, hidden_size, &filled)));
    }
};

/* relu as a layer. */
class ReLU : public Module {
  public:
    explicit ReLU(detail::Null none) : Module(none) {}
    explicit ReLU(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_relu_options filled = {sizeof(ct_nn_relu_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_relu_with(&filled)));
    }
};

/* relu6 as a layer. */
class ReLU6 : public Module {
  public:
    explicit ReLU6(detail::Null none) : Module(none) {}
    explicit ReLU6(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_relu6_options filled = {sizeof(ct_nn_relu6_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_relu6_with(&filled)));
    }
};

/* The same in the mode "reflect". */
class ReflectionPad1d : public Module {
  public:
    explicit ReflectionPad1d(detail::Null none) : Module(none) {}
    explicit ReflectionPad1d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_reflection_pad1d(padding.c())));
    }
    template <size_t count>
    explicit ReflectionPad1d(const int64_t (&padding)[count]) : ReflectionPad1d(Ints(padding)) {}
};

/* The same in the mode "reflect". */
class ReflectionPad2d : public Module {
  public:
    explicit ReflectionPad2d(detail::Null none) : Module(none) {}
    explicit ReflectionPad2d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_reflection_pad2d(padding.c())));
    }
    template <size_t count>
    explicit ReflectionPad2d(const int64_t (&padding)[count]) : ReflectionPad2d(Ints(padding)) {}
};

/* The same in the mode "reflect". */
class ReflectionPad3d : public Module {
  public:
    explicit ReflectionPad3d(detail::Null none) : Module(none) {}
    explicit ReflectionPad3d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_reflection_pad3d(padding.c())));
    }
    template <size_t count>
    explicit ReflectionPad3d(const int64_t (&padding)[count]) : ReflectionPad3d(Ints(padding)) {}
};

/* The same in the mode "replicate". */
class ReplicationPad1d : public Module {
  public:
    explicit ReplicationPad1d(detail::Null none) : Module(none) {}
    explicit ReplicationPad1d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_replication_pad1d(padding.c())));
    }
    template <size_t count>
    explicit ReplicationPad1d(const int64_t (&padding)[count]) : ReplicationPad1d(Ints(padding)) {}
};

/* The same in the mode "replicate". */
class ReplicationPad2d : public Module {
  public:
    explicit ReplicationPad2d(detail::Null none) : Module(none) {}
    explicit ReplicationPad2d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_replication_pad2d(padding.c())));
    }
    template <size_t count>
    explicit ReplicationPad2d(const int64_t (&padding)[count]) : ReplicationPad2d(Ints(padding)) {}
};

/* The same in the mode "replicate". */
class ReplicationPad3d : public Module {
  public:
    explicit ReplicationPad3d(detail::Null none) : Module(none) {}
    explicit ReplicationPad3d(const Ints &padding) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_replication_pad3d(padding.c())));
    }
    template <size_t count>
    explicit ReplicationPad3d(const int64_t (&padding)[count]) : ReplicationPad3d(Ints(padding)) {}
};

/* selu as a layer. */
class SELU : public Module {
  public:
    explicit SELU(detail::Null none) : Module(none) {}
    explicit SELU(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_selu_options filled = {sizeof(ct_nn_selu_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_selu_with(&filled)));
    }
};

/* silu as a layer. */
class SiLU : public Module {
  public:
    explicit SiLU(detail::Null none) : Module(none) {}
    explicit SiLU(const detail::Flag &inplace = false) : Module(nullptr) {
        const ct_nn_silu_options filled = {sizeof(ct_nn_silu_options), inplace.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_silu_with(&filled)));
    }
};

/* sigmoid as a layer. */
class Sigmoid : public Module {
  public:
    explicit Sigmoid(detail::Null none) : Module(none) {}
    explicit Sigmoid() : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_sigmoid()));
    }
};

/* softmax as a layer. */
class Softmax : public Module {
  public:
    explicit Softmax(detail::Null none) : Module(none) {}
    explicit Softmax(int64_t dim) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_softmax(dim)));
    }
};

/* softmin as a layer. */
class Softmin : public Module {
  public:
    explicit Softmin(detail::Null none) : Module(none) {}
    explicit Softmin(int64_t dim) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_softmin(dim)));
    }
};

/* softplus as a layer. */
class Softplus : public Module {
  public:
    explicit Softplus(detail::Null none) : Module(none) {}
    explicit Softplus(double beta = 1.0, double threshold = 20.0) : Module(nullptr) {
        const ct_nn_softplus_options filled = {sizeof(ct_nn_softplus_options), beta, threshold};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_softplus_with(&filled)));
    }
    explicit Softplus(const nn::SoftplusOptions &options) : Module(nullptr) {
        const ct_nn_softplus_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_softplus_with(&filled)));
    }
};

/* softshrink as a layer. */
class Softshrink : public Module {
  public:
    explicit Softshrink(detail::Null none) : Module(none) {}
    explicit Softshrink(double lambd = 0.5) : Module(nullptr) {
        const ct_nn_softshrink_options filled = {sizeof(ct_nn_softshrink_options), lambd};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_softshrink_with(&filled)));
    }
};

/* softsign as a layer. */
class Softsign : public Module {
  public:
    explicit Softsign(detail::Null none) : Module(none) {}
    explicit Softsign() : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_softsign()));
    }
};

/* tanh as a layer. */
class Tanh : public Module {
  public:
    explicit Tanh(detail::Null none) : Module(none) {}
    explicit Tanh() : Module(nullptr) { Module::operator=(detail::Call().take<nn::Module>(ct_nn_tanh())); }
};

/* tanhshrink as a layer. */
class Tanhshrink : public Module {
  public:
    explicit Tanhshrink(detail::Null none) : Module(none) {}
    explicit Tanhshrink() : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_tanhshrink()));
    }
};

/* threshold as a layer. */
class Threshold : public Module {
  public:
    explicit Threshold(detail::Null none) : Module(none) {}
    explicit Threshold(double threshold, double value) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_threshold(threshold, value)));
    }
};

/* Self-attention, attention to a memory, and two linear layers. forward takes its input as the memory too. */
class TransformerDecoderLayer : public Module {
  public:
    explicit TransformerDecoderLayer(detail::Null none) : Module(none) {}
    explicit TransformerDecoderLayer(int64_t d_model, int64_t nhead, int64_t dim_feedforward = 2048,
                                     double dropout = 0.1, const detail::Text &activation = "relu",
                                     double layer_norm_eps = 1e-05, const detail::Flag &batch_first = false,
                                     const detail::Flag &norm_first = false, const detail::Flag &bias = true,
                                     const detail::Optional<detail::Text> &device = {},
                                     std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_transformer_decoder_layer_options filled = {
            sizeof(ct_nn_transformer_decoder_layer_options),
            dim_feedforward,
            dropout,
            activation.c(),
            layer_norm_eps,
            batch_first.c(),
            norm_first.c(),
            bias.c(),
            device.c(),
            detail::c_dtype(dtype),
            CT_NO_INT,
            NAN};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_transformer_decoder_layer_with(d_model, nhead, &filled)));
    }
    explicit TransformerDecoderLayer(int64_t d_model, int64_t nhead,
                                     const nn::TransformerDecoderLayerOptions &options)
        : Module(nullptr) {
        const ct_nn_transformer_decoder_layer_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_transformer_decoder_layer_with(d_model, nhead, &filled)));
    }
};

/* Self-attention and then two linear layers, each half with a residual and a layer norm. */
class TransformerEncoderLayer : public Module {
  public:
    explicit TransformerEncoderLayer(detail::Null none) : Module(none) {}
    explicit TransformerEncoderLayer(int64_t d_model, int64_t nhead, int64_t dim_feedforward = 2048,
                                     double dropout = 0.1, const detail::Text &activation = "relu",
                                     double layer_norm_eps = 1e-05, const detail::Flag &batch_first = false,
                                     const detail::Flag &norm_first = false, const detail::Flag &bias = true,
                                     const detail::Optional<detail::Text> &device = {},
                                     std::optional<Dtype> dtype = {})
        : Module(nullptr) {
        const ct_nn_transformer_encoder_layer_options filled = {
            sizeof(ct_nn_transformer_encoder_layer_options),
            dim_feedforward,
            dropout,
            activation.c(),
            layer_norm_eps,
            batch_first.c(),
            norm_first.c(),
            bias.c(),
            device.c(),
            detail::c_dtype(dtype),
            CT_NO_INT,
            NAN};
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_transformer_encoder_layer_with(d_model, nhead, &filled)));
    }
    explicit TransformerEncoderLayer(int64_t d_model, int64_t nhead,
                                     const nn::TransformerEncoderLayerOptions &options)
        : Module(nullptr) {
        const ct_nn_transformer_encoder_layer_options filled = options.c_options();
        Module::operator=(
            detail::Call().take<nn::Module>(ct_nn_transformer_encoder_layer_with(d_model, nhead, &filled)));
    }
};

/* unflatten as a layer. */
class Unflatten : public Module {
  public:
    explicit Unflatten(detail::Null none) : Module(none) {}
    explicit Unflatten(int64_t dim, const Ints &unflattened_size) : Module(nullptr) {
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_unflatten(dim, unflattened_size.c())));
    }
};

/* interpolate as a layer. */
class Upsample : public Module {
  public:
    explicit Upsample(detail::Null none) : Module(none) {}
    explicit Upsample(const detail::Optional<Ints> &size = {},
                      const detail::Optional<Floats> &scale_factor = {}, const detail::Text &mode = "nearest",
                      const detail::Optional<detail::Flag> &align_corners = {})
        : Module(nullptr) {
        const ct_nn_upsample_options filled = {sizeof(ct_nn_upsample_options), size.c(), scale_factor.c(),
                                               mode.c(), align_corners.c()};
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_upsample_with(&filled)));
    }
    explicit Upsample(const nn::UpsampleOptions &options) : Module(nullptr) {
        const ct_nn_upsample_options filled = options.c_options();
        Module::operator=(detail::Call().take<nn::Module>(ct_nn_upsample_with(&filled)));
    }
};

} // namespace corten::nn

namespace corten::optim {

/* Gradient descent that keeps the mean of the parameters from step `t0` on, as the state "ax". */
class ASGD : public Optimizer {
  public:
    explicit ASGD(detail::Null none) : Optimizer(none) {}
    explicit ASGD(const TensorList &params, double lr = 0.01, double lambd = 0.0001, double alpha = 0.75,
                  double t0 = 1000000.0, double weight_decay = 0.0)
        : Optimizer(nullptr) {
        const ct_optim_asgd_options filled = {
            sizeof(ct_optim_asgd_options), lr, lambd, alpha, t0, weight_decay, false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_asgd_with(params.c(), &filled)));
    }
    explicit ASGD(const TensorList &params, const optim::ASGDOptions &options) : Optimizer(nullptr) {
        const ct_optim_asgd_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_asgd_with(params.c(), &filled)));
    }
};

/* Scales each gradient by the ratio of the recent steps to the recent gradients. */
class Adadelta : public Optimizer {
  public:
    explicit Adadelta(detail::Null none) : Optimizer(none) {}
    explicit Adadelta(const TensorList &params, double lr = 1.0, double rho = 0.9, double eps = 1e-06,
                      double weight_decay = 0.0)
        : Optimizer(nullptr) {
        const ct_optim_adadelta_options filled = {
            sizeof(ct_optim_adadelta_options), lr, rho, eps, weight_decay, false};
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adadelta_with(params.c(), &filled)));
    }
    explicit Adadelta(const TensorList &params, const optim::AdadeltaOptions &options) : Optimizer(nullptr) {
        const ct_optim_adadelta_options filled = options.c_options();
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adadelta_with(params.c(), &filled)));
    }
};

/* Keeps a matrix's mean squares only by row and by column. `eps1` is by default the dtype's epsilon. */
class Adafactor : public Optimizer {
  public:
    explicit Adafactor(detail::Null none) : Optimizer(none) {}
    explicit Adafactor(const TensorList &params, double lr = 0.01, double beta2_decay = -0.8,
                       std::optional<double> eps1 = {}, double eps2 = 0.001, double d = 1.0,
                       double weight_decay = 0.0)
        : Optimizer(nullptr) {
        const ct_optim_adafactor_options filled = {sizeof(ct_optim_adafactor_options),
                                                   lr,
                                                   beta2_decay,
                                                   detail::c_float(eps1),
                                                   eps2,
                                                   d,
                                                   weight_decay,
                                                   false};
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adafactor_with(params.c(), &filled)));
    }
    explicit Adafactor(const TensorList &params, const optim::AdafactorOptions &options)
        : Optimizer(nullptr) {
        const ct_optim_adafactor_options filled = options.c_options();
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adafactor_with(params.c(), &filled)));
    }
};

/* Divides each gradient by the root of the sum of its squares. */
class Adagrad : public Optimizer {
  public:
    explicit Adagrad(detail::Null none) : Optimizer(none) {}
    explicit Adagrad(const TensorList &params, double lr = 0.01, double lr_decay = 0.0,
                     double weight_decay = 0.0, double initial_accumulator_value = 0.0, double eps = 1e-10)
        : Optimizer(nullptr) {
        const ct_optim_adagrad_options filled = {
            sizeof(ct_optim_adagrad_options), lr,  lr_decay, weight_decay,
            initial_accumulator_value,        eps, false};
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adagrad_with(params.c(), &filled)));
    }
    explicit Adagrad(const TensorList &params, const optim::AdagradOptions &options) : Optimizer(nullptr) {
        const ct_optim_adagrad_options filled = options.c_options();
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adagrad_with(params.c(), &filled)));
    }
};

/* Adam, whose weight decay adds to the gradient. */
class Adam : public Optimizer {
  public:
    explicit Adam(detail::Null none) : Optimizer(none) {}
    explicit Adam(const TensorList &params, double lr = 0.001, const Floats &betas = {0.9, 0.999},
                  double eps = 1e-08, double weight_decay = 0.0, const detail::Flag &amsgrad = false)
        : Optimizer(nullptr) {
        const ct_optim_adam_options filled = {
            sizeof(ct_optim_adam_options), lr, betas.c(), eps, weight_decay, amsgrad.c(), false, false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_adam_with(params.c(), &filled)));
    }
    explicit Adam(const TensorList &params, const optim::AdamOptions &options) : Optimizer(nullptr) {
        const ct_optim_adam_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_adam_with(params.c(), &filled)));
    }
};

/* Adam with decoupled weight decay. */
class AdamW : public Optimizer {
  public:
    explicit AdamW(detail::Null none) : Optimizer(none) {}
    explicit AdamW(const TensorList &params, double lr = 0.001, const Floats &betas = {0.9, 0.999},
                   double eps = 1e-08, double weight_decay = 0.01, const detail::Flag &amsgrad = false)
        : Optimizer(nullptr) {
        const ct_optim_adamw_options filled = {
            sizeof(ct_optim_adamw_options), lr, betas.c(), eps, weight_decay, amsgrad.c(), false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_adamw_with(params.c(), &filled)));
    }
    explicit AdamW(const TensorList &params, const optim::AdamWOptions &options) : Optimizer(nullptr) {
        const ct_optim_adamw_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_adamw_with(params.c(), &filled)));
    }
};

/* Adam with a decaying maximum in place of the root mean square. */
class Adamax : public Optimizer {
  public:
    explicit Adamax(detail::Null none) : Optimizer(none) {}
    explicit Adamax(const TensorList &params, double lr = 0.002, const Floats &betas = {0.9, 0.999},
                    double eps = 1e-08, double weight_decay = 0.0)
        : Optimizer(nullptr) {
        const ct_optim_adamax_options filled = {
            sizeof(ct_optim_adamax_options), lr, betas.c(), eps, weight_decay, false};
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adamax_with(params.c(), &filled)));
    }
    explicit Adamax(const TensorList &params, const optim::AdamaxOptions &options) : Optimizer(nullptr) {
        const ct_optim_adamax_options filled = options.c_options();
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_adamax_with(params.c(), &filled)));
    }
};

/* Moves each matrix along its momentum, made orthogonal. */
class Muon : public Optimizer {
  public:
    explicit Muon(detail::Null none) : Optimizer(none) {}
    explicit Muon(const TensorList &params, double lr = 0.001, double weight_decay = 0.1,
                  double momentum = 0.95, const detail::Flag &nesterov = true,
                  const Floats &ns_coefficients = {3.4445, -4.775, 2.0315}, double eps = 1e-07,
                  int64_t ns_steps = 5, const detail::Text &adjust_lr_fn = "original")
        : Optimizer(nullptr) {
        const ct_optim_muon_options filled = {
            sizeof(ct_optim_muon_options), lr,  weight_decay, momentum,        nesterov.c(),
            ns_coefficients.c(),           eps, ns_steps,     adjust_lr_fn.c()};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_muon_with(params.c(), &filled)));
    }
    explicit Muon(const TensorList &params, const optim::MuonOptions &options) : Optimizer(nullptr) {
        const ct_optim_muon_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_muon_with(params.c(), &filled)));
    }
};

/* Adam with Nesterov's momentum. */
class NAdam : public Optimizer {
  public:
    explicit NAdam(detail::Null none) : Optimizer(none) {}
    explicit NAdam(const TensorList &params, double lr = 0.002, const Floats &betas = {0.9, 0.999},
                   double eps = 1e-08, double weight_decay = 0.0, double momentum_decay = 0.004,
                   const detail::Flag &decoupled_weight_decay = false)
        : Optimizer(nullptr) {
        const ct_optim_nadam_options filled = {
            sizeof(ct_optim_nadam_options), lr,   betas.c(), eps, weight_decay, momentum_decay,
            decoupled_weight_decay.c(),     false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_nadam_with(params.c(), &filled)));
    }
    explicit NAdam(const TensorList &params, const optim::NAdamOptions &options) : Optimizer(nullptr) {
        const ct_optim_nadam_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_nadam_with(params.c(), &filled)));
    }
};

/* Adam that needs no warm-up. */
class RAdam : public Optimizer {
  public:
    explicit RAdam(detail::Null none) : Optimizer(none) {}
    explicit RAdam(const TensorList &params, double lr = 0.001, const Floats &betas = {0.9, 0.999},
                   double eps = 1e-08, double weight_decay = 0.0,
                   const detail::Flag &decoupled_weight_decay = false)
        : Optimizer(nullptr) {
        const ct_optim_radam_options filled = {
            sizeof(ct_optim_radam_options), lr,   betas.c(), eps, weight_decay,
            decoupled_weight_decay.c(),     false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_radam_with(params.c(), &filled)));
    }
    explicit RAdam(const TensorList &params, const optim::RAdamOptions &options) : Optimizer(nullptr) {
        const ct_optim_radam_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_radam_with(params.c(), &filled)));
    }
};

/* Divides each gradient by the root of a moving mean of its squares. */
class RMSprop : public Optimizer {
  public:
    explicit RMSprop(detail::Null none) : Optimizer(none) {}
    explicit RMSprop(const TensorList &params, double lr = 0.01, double alpha = 0.99, double eps = 1e-08,
                     double weight_decay = 0.0, double momentum = 0.0, const detail::Flag &centered = false)
        : Optimizer(nullptr) {
        const ct_optim_rmsprop_options filled = {
            sizeof(ct_optim_rmsprop_options), lr, alpha, eps, weight_decay, momentum, centered.c(), false};
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_rmsprop_with(params.c(), &filled)));
    }
    explicit RMSprop(const TensorList &params, const optim::RMSpropOptions &options) : Optimizer(nullptr) {
        const ct_optim_rmsprop_options filled = options.c_options();
        Optimizer::operator=(
            detail::Call().take<optim::Optimizer>(ct_optim_rmsprop_with(params.c(), &filled)));
    }
};

/* Follows each gradient's sign, by a step that grows while that stays the same. */
class Rprop : public Optimizer {
  public:
    explicit Rprop(detail::Null none) : Optimizer(none) {}
    explicit Rprop(const TensorList &params, double lr = 0.01, const Floats &etas = {0.5, 1.2},
                   const Floats &step_sizes = {1e-06, 50.0})
        : Optimizer(nullptr) {
        const ct_optim_rprop_options filled = {sizeof(ct_optim_rprop_options), lr, etas.c(), step_sizes.c(),
                                               false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_rprop_with(params.c(), &filled)));
    }
    explicit Rprop(const TensorList &params, const optim::RpropOptions &options) : Optimizer(nullptr) {
        const ct_optim_rprop_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_rprop_with(params.c(), &filled)));
    }
};

/* Stochastic gradient descent. */
class SGD : public Optimizer {
  public:
    explicit SGD(detail::Null none) : Optimizer(none) {}
    explicit SGD(const TensorList &params, double lr = 0.001, double momentum = 0.0, double dampening = 0.0,
                 double weight_decay = 0.0, const detail::Flag &nesterov = false)
        : Optimizer(nullptr) {
        const ct_optim_sgd_options filled = {
            sizeof(ct_optim_sgd_options), lr, momentum, dampening, weight_decay, nesterov.c(), false};
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_sgd_with(params.c(), &filled)));
    }
    explicit SGD(const TensorList &params, const optim::SGDOptions &options) : Optimizer(nullptr) {
        const ct_optim_sgd_options filled = options.c_options();
        Optimizer::operator=(detail::Call().take<optim::Optimizer>(ct_optim_sgd_with(params.c(), &filled)));
    }
};

} // namespace corten::optim

namespace corten::optim::lr_scheduler {

/* Multiplies them by `factor` for the first steps. */
class ConstantLR : public LRScheduler {
  public:
    explicit ConstantLR(detail::Null none) : LRScheduler(none) {}
    explicit ConstantLR(const optim::Optimizer &optimizer, double factor = 0.3333333333333333,
                        int64_t total_iters = 5)
        : LRScheduler(nullptr) {
        const ct_scheduler_constant_lr_options filled = {sizeof(ct_scheduler_constant_lr_options), factor,
                                                         total_iters};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_constant_lr_with(optimizer.handle(), &filled)));
    }
    explicit ConstantLR(const optim::Optimizer &optimizer,
                        const optim::lr_scheduler::ConstantLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_constant_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_constant_lr_with(optimizer.handle(), &filled)));
    }
};

/* Takes them down to `eta_min` along half a cosine of `T_max` steps. */
class CosineAnnealingLR : public LRScheduler {
  public:
    explicit CosineAnnealingLR(detail::Null none) : LRScheduler(none) {}
    explicit CosineAnnealingLR(const optim::Optimizer &optimizer, int64_t T_max, double eta_min = 0.0)
        : LRScheduler(nullptr) {
        const ct_scheduler_cosine_annealing_lr_options filled = {
            sizeof(ct_scheduler_cosine_annealing_lr_options), eta_min, 0};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_cosine_annealing_lr_with(optimizer.handle(), T_max, &filled)));
    }
    explicit CosineAnnealingLR(const optim::Optimizer &optimizer, int64_t T_max,
                               const optim::lr_scheduler::CosineAnnealingLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_cosine_annealing_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_cosine_annealing_lr_with(optimizer.handle(), T_max, &filled)));
    }
};

/* Half a cosine again and again, each `T_mult` times as long as the last. */
class CosineAnnealingWarmRestarts : public LRScheduler {
  public:
    explicit CosineAnnealingWarmRestarts(detail::Null none) : LRScheduler(none) {}
    explicit CosineAnnealingWarmRestarts(const optim::Optimizer &optimizer, int64_t T_0, int64_t T_mult = 1,
                                         double eta_min = 0.0)
        : LRScheduler(nullptr) {
        const ct_scheduler_cosine_annealing_warm_restarts_options filled = {
            sizeof(ct_scheduler_cosine_annealing_warm_restarts_options), T_mult, eta_min, 0};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_cosine_annealing_warm_restarts_with(optimizer.handle(), T_0, &filled)));
    }
    explicit CosineAnnealingWarmRestarts(
        const optim::Optimizer &optimizer, int64_t T_0,
        const optim::lr_scheduler::CosineAnnealingWarmRestartsOptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_cosine_annealing_warm_restarts_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_cosine_annealing_warm_restarts_with(optimizer.handle(), T_0, &filled)));
    }
};

/* Triangles between `base_lr` and the optimiser's rates. It leaves the momentum alone. */
class CyclicLR : public LRScheduler {
  public:
    explicit CyclicLR(detail::Null none) : LRScheduler(none) {}
    explicit CyclicLR(const optim::Optimizer &optimizer, double base_lr, int64_t step_size_up = 2000,
                      std::optional<int64_t> step_size_down = {})
        : LRScheduler(nullptr) {
        const ct_scheduler_cyclic_lr_options filled = {sizeof(ct_scheduler_cyclic_lr_options), step_size_up,
                                                       detail::c_int(step_size_down)};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_cyclic_lr_with(optimizer.handle(), base_lr, &filled)));
    }
    explicit CyclicLR(const optim::Optimizer &optimizer, double base_lr,
                      const optim::lr_scheduler::CyclicLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_cyclic_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_cyclic_lr_with(optimizer.handle(), base_lr, &filled)));
    }
};

/* Multiplies them by `gamma` at every step. */
class ExponentialLR : public LRScheduler {
  public:
    explicit ExponentialLR(detail::Null none) : LRScheduler(none) {}
    explicit ExponentialLR(const optim::Optimizer &optimizer, double gamma, int64_t warmup = 0)
        : LRScheduler(nullptr) {
        const ct_scheduler_exponential_lr_options filled = {sizeof(ct_scheduler_exponential_lr_options),
                                                            warmup};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_exponential_lr_with(optimizer.handle(), gamma, &filled)));
    }
};

/* Multiplies them by a factor that moves evenly from start to end, and stays there. */
class LinearLR : public LRScheduler {
  public:
    explicit LinearLR(detail::Null none) : LRScheduler(none) {}
    explicit LinearLR(const optim::Optimizer &optimizer, double start_factor = 0.3333333333333333,
                      double end_factor = 1.0, int64_t total_iters = 5)
        : LRScheduler(nullptr) {
        const ct_scheduler_linear_lr_options filled = {sizeof(ct_scheduler_linear_lr_options), start_factor,
                                                       end_factor, total_iters, 0};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_linear_lr_with(optimizer.handle(), &filled)));
    }
    explicit LinearLR(const optim::Optimizer &optimizer, const optim::lr_scheduler::LinearLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_linear_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_linear_lr_with(optimizer.handle(), &filled)));
    }
};

/* Multiplies the rates by `gamma` at each of up to 64 milestones. */
class MultiStepLR : public LRScheduler {
  public:
    explicit MultiStepLR(detail::Null none) : LRScheduler(none) {}
    explicit MultiStepLR(const optim::Optimizer &optimizer, const Ints &milestones, double gamma = 0.1)
        : LRScheduler(nullptr) {
        const ct_scheduler_multi_step_lr_options filled = {sizeof(ct_scheduler_multi_step_lr_options), gamma,
                                                           0};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_multi_step_lr_with(optimizer.handle(), milestones.c(), &filled)));
    }
    explicit MultiStepLR(const optim::Optimizer &optimizer, const Ints &milestones,
                         const optim::lr_scheduler::MultiStepLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_multi_step_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_multi_step_lr_with(optimizer.handle(), milestones.c(), &filled)));
    }
};

/* Rises to the optimiser's rates and falls far below them, along cosines. It leaves the momentum alone. */
class OneCycleLR : public LRScheduler {
  public:
    explicit OneCycleLR(detail::Null none) : LRScheduler(none) {}
    explicit OneCycleLR(const optim::Optimizer &optimizer, int64_t total_steps, double pct_start = 0.3,
                        double div_factor = 25.0, double final_div_factor = 10000.0)
        : LRScheduler(nullptr) {
        const ct_scheduler_one_cycle_lr_options filled = {sizeof(ct_scheduler_one_cycle_lr_options),
                                                          pct_start, div_factor, final_div_factor};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_one_cycle_lr_with(optimizer.handle(), total_steps, &filled)));
    }
    explicit OneCycleLR(const optim::Optimizer &optimizer, int64_t total_steps,
                        const optim::lr_scheduler::OneCycleLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_one_cycle_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_one_cycle_lr_with(optimizer.handle(), total_steps, &filled)));
    }
};

/* Takes them down to 0 along a power of the steps that are left. */
class PolynomialLR : public LRScheduler {
  public:
    explicit PolynomialLR(detail::Null none) : LRScheduler(none) {}
    explicit PolynomialLR(const optim::Optimizer &optimizer, int64_t total_iters = 5, double power = 1.0)
        : LRScheduler(nullptr) {
        const ct_scheduler_polynomial_lr_options filled = {sizeof(ct_scheduler_polynomial_lr_options),
                                                           total_iters, power, 0};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_polynomial_lr_with(optimizer.handle(), &filled)));
    }
    explicit PolynomialLR(const optim::Optimizer &optimizer,
                          const optim::lr_scheduler::PolynomialLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_polynomial_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_polynomial_lr_with(optimizer.handle(), &filled)));
    }
};

/* Multiplies the learning rates by `gamma` every `step_size` steps. Any schedule can begin with `warmup` more
 * steps, over which they rise evenly to where it starts. */
class StepLR : public LRScheduler {
  public:
    explicit StepLR(detail::Null none) : LRScheduler(none) {}
    explicit StepLR(const optim::Optimizer &optimizer, int64_t step_size, double gamma = 0.1)
        : LRScheduler(nullptr) {
        const ct_scheduler_step_lr_options filled = {sizeof(ct_scheduler_step_lr_options), gamma, 0};
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_step_lr_with(optimizer.handle(), step_size, &filled)));
    }
    explicit StepLR(const optim::Optimizer &optimizer, int64_t step_size,
                    const optim::lr_scheduler::StepLROptions &options)
        : LRScheduler(nullptr) {
        const ct_scheduler_step_lr_options filled = options.c_options();
        LRScheduler::operator=(detail::Call().take<optim::lr_scheduler::LRScheduler>(
            ct_scheduler_step_lr_with(optimizer.handle(), step_size, &filled)));
    }
};

} // namespace corten::optim::lr_scheduler

#endif
