# frozen_string_literal: true

module Corten
  # Convolutions over one, two or three axes.
  module NN
    # What they have in common. A subclass has `axes`.
    class Convolution < Layer
      attr_writer :stride, :padding, :dilation

      def reset_parameters = draw_uniformly(@weight.shape.drop(1).reduce(:*), @weight, @bias)

      private

      # The weight is [outer, inner / groups, *kernel_size].
      def add_weights(outer, inner, bias, **placement)
        unless @groups.positive? && (outer % @groups).zero? && (inner % @groups).zero?
          raise Error, "#{@groups} groups must divide both #{@in_channels} and #{@out_channels} channels"
        end

        @kernel_size = for_axes(@kernel_size, axes)
        @stride = for_axes(@stride, axes)
        add_parameter("weight", [outer, inner / @groups, *@kernel_size], **placement)
        add_parameter("bias", ([@out_channels] if bias), **placement)
        reset_parameters
      end

      def extra_inspect
        shown = shown_settings.except(:in_channels, :out_channels)
        "#{@in_channels}, #{@out_channels}, #{listed(shown)}#{", bias: false" unless @bias}"
      end
    end

    # `padding` may also be "valid" or "same".
    class Conv < Convolution
      define_for_axes :Conv
      settings :in_channels, :out_channels, :kernel_size,
               stride: 1, padding: 0, dilation: 1, groups: 1, bias: true, padding_mode: "zeros",
               device: nil, dtype: nil do |bias:, device:, dtype:|
        expect_one_of("padding_mode", @padding_mode, %w[zeros reflect replicate circular])
        expect_one_of("padding", @padding, %w[valid same]) if @padding in String | Symbol
        add_weights(@out_channels, @in_channels, bias, device:, dtype:)
      end

      def forward(input)
        return convolve(input, @padding) if @padding_mode.to_s == "zeros"

        amounts = total_padding.reverse.flat_map { |total| [total / 2, total - (total / 2)] }
        convolve(F.pad(input, amounts, @padding_mode), 0)
      end

      private

      def convolve(input, padding)
        F.public_send(:"conv#{axes}d", input, @weight, @bias, @stride, padding, @dilation, @groups)
      end

      # Of both sides together, for each axis.
      def total_padding
        case @padding.to_s
        when "valid" then [0] * axes
        when "same" then for_axes(@dilation, axes).zip(@kernel_size).map { |gap, size| gap * (size - 1) }
        else for_axes(@padding, axes).map { |amount| 2 * amount }
        end
      end
    end

    # The gradient of a convolution, as a layer.
    class ConvTranspose < Convolution
      define_for_axes :ConvTranspose
      settings :in_channels, :out_channels, :kernel_size,
               stride: 1, padding: 0, output_padding: 0, groups: 1, bias: true, dilation: 1,
               device: nil, dtype: nil do |bias:, device:, dtype:|
        add_weights(@in_channels, @out_channels, bias, device:, dtype:)
      end

      # With a stride, several sizes of output are possible, and `output_size` chooses.
      flexible def forward(input, output_size: nil)
        extra = output_size ? padding_to_reach(output_size.last(axes), input.shape.last(axes)) : @output_padding
        F.public_send(:"conv_transpose#{axes}d", input, @weight, @bias, @stride, @padding, extra, @groups, @dilation)
      end

      private

      def padding_to_reach(wanted, sizes)
        each_axis = [sizes, @kernel_size, @stride, @padding, @dilation].map { |value| for_axes(value, axes) }.transpose
        wanted.zip(each_axis).map { |goal, axis| goal - least_output(*axis) }
      end

      def least_output(size, taps, step, pad, gap)
        ((size - 1) * step) - (2 * pad) + (gap * (taps - 1)) + 1
      end
    end

    private_constant :Convolution, :Conv, :ConvTranspose
  end
end
