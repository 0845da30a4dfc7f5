# frozen_string_literal: true

module Corten
  # The layers that have no weights, one to a line: the class, its function, and its settings with their defaults.
  module NN
    # Activations, pooling and reshaping.
    class FunctionLayer
      { Sigmoid: :sigmoid, LogSigmoid: :logsigmoid, Softsign: :softsign, Tanh: :tanh, Tanhshrink: :tanhshrink }
        .each { |name, function| define name, function }
      %i[ReLU ReLU6 SELU SiLU Mish Hardsigmoid Hardswish].each { |name| define name, name.downcase, inplace: false }
      define :ELU, :elu, alpha: 1.0, inplace: false
      define :CELU, :celu, alpha: 1.0, inplace: false
      define :GELU, :gelu, approximate: "none"
      define :GLU, :glu, dim: -1
      define :LeakyReLU, :leaky_relu, negative_slope: 0.01, inplace: false
      define :Hardtanh, :hardtanh, min_val: -1.0, max_val: 1.0, inplace: false
      define :Hardshrink, :hardshrink, lambd: 0.5
      define :Softshrink, :softshrink, lambd: 0.5
      define :Softplus, :softplus, beta: 1.0, threshold: 20.0
      define :Threshold, :threshold, :threshold, :value, inplace: false
      define :Softmax, :softmax, dim: nil
      define :Softmin, :softmin, dim: nil
      define :LogSoftmax, :log_softmax, dim: nil
      define(:Softmax2d, :softmax) { def forward(input) = call_function(input, dim: -3) }
      define :LocalResponseNorm, :local_response_norm, :size, alpha: 1e-4, beta: 0.75, k: 1.0

      define :ChannelShuffle, :channel_shuffle, :groups
      define :PixelShuffle, :pixel_shuffle, :upscale_factor
      define :PixelUnshuffle, :pixel_unshuffle, :downscale_factor
      define :Unfold, :unfold, :kernel_size, dilation: 1, padding: 0, stride: 1
      define :Fold, :fold, :output_size, :kernel_size, dilation: 1, padding: 0, stride: 1
      define :Upsample, :interpolate, size: nil, scale_factor: nil, mode: "nearest", align_corners: nil

      1.upto(3) do |axes|
        define :"AvgPool#{axes}d", :"avg_pool#{axes}d", :kernel_size,
               stride: nil, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: nil
        define :"MaxPool#{axes}d", :"max_pool#{axes}d", :kernel_size,
               stride: nil, padding: 0, dilation: 1, return_indices: false, ceil_mode: false
        define :"LPPool#{axes}d", :"lp_pool#{axes}d", :norm_type, :kernel_size, stride: nil, ceil_mode: false
        define :"AdaptiveAvgPool#{axes}d", :"adaptive_avg_pool#{axes}d", :output_size
        define :"AdaptiveMaxPool#{axes}d", :"adaptive_max_pool#{axes}d", :output_size, return_indices: false
        define :"MaxUnpool#{axes}d", :"max_unpool#{axes}d", :kernel_size, stride: nil, padding: 0 do
          flexible def forward(input, indices, output_size: nil) = call_function(input, indices, output_size:)
        end
      end
    end

    # Dropout, which acts only in training.
    class DropoutLayer < FunctionLayer
      %i[Dropout Dropout1d Dropout2d Dropout3d].each { |name| define name, name.downcase, p: 0.5, inplace: false }
      define :AlphaDropout, :alpha_dropout, p: 0.5, inplace: false

      def forward(input) = call_function(input, training: @training)
    end
    private_constant :DropoutLayer

    # Padding of the last dimensions: one amount for every side, or two for each dimension from the last.
    { Constant: :constant, Zero: :constant, Reflection: :reflect, Replication: :replicate, Circular: :circular }
      .to_a.product([1, 2, 3]) do |(kind, mode), axes|
        const_set(:"#{kind}Pad#{axes}d", Class.new(Layer)).class_eval do
          own = kind == :Constant ? { value: 0.0 } : {}
          settings(:padding, **own)
          attr_writer :padding, *own.keys

          define_method(:forward) { |input| F.pad(input, for_axes(@padding, 2 * axes), mode, @value) }
        end
      end

    # Joins dimensions into one.
    class Flatten < Layer
      settings start_dim: 1, end_dim: -1
      attr_writer :start_dim, :end_dim

      def forward(input) = input.flatten(@start_dim, @end_dim)
    end

    # Splits a dimension into several.
    class Unflatten < Layer
      settings :dim, :unflattened_size
      attr_writer :dim, :unflattened_size

      def forward(input) = input.unflatten(@dim, @unflattened_size)
    end

    # Gives its input. It takes any arguments, so that it can stand in for another layer.
    class Identity < Module
      def initialize(*, **)
        super()
      end

      def forward(input) = input
    end
  end
end
