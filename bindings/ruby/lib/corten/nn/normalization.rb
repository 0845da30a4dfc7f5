# frozen_string_literal: true

module Corten
  # The layers that normalise.
  module NN
    # What they have in common: a scale and a shift that follow, if they are wanted.
    class Norm < Layer
      attr_writer :eps

      def reset_parameters
        Init.ones!(@weight) if @weight
        Init.zeros!(@bias) if @bias
      end

      private

      def add_affine(shape, bias: true, **placement)
        add_parameter("weight", shape, **placement)
        add_parameter("bias", (shape if bias), **placement)
        reset_parameters
      end
    end

    # Over the last dimensions.
    class LayerNorm < Norm
      settings :normalized_shape,
               eps: 1e-5, elementwise_affine: true, bias: true, device: nil, dtype: nil do |bias:, device:, dtype:|
        add_affine((@normalized_shape if @elementwise_affine), bias:, device:, dtype:)
      end

      def forward(input) = F.layer_norm(input, @normalized_shape, @weight, @bias, @eps)
    end

    # Over the last dimensions, with no centring.
    class RMSNorm < Norm
      settings :normalized_shape, eps: nil, elementwise_affine: true, device: nil, dtype: nil do |device:, dtype:|
        add_parameter("weight", (@normalized_shape if @elementwise_affine), device:, dtype:)
        reset_parameters
      end

      def forward(input) = F.rms_norm(input, @normalized_shape, @weight, @eps)
    end

    # Over groups of channels.
    class GroupNorm < Norm
      settings :num_groups, :num_channels, eps: 1e-5, affine: true, device: nil, dtype: nil do |device:, dtype:|
        add_affine((@num_channels if @affine), device:, dtype:)
      end

      def forward(input) = F.group_norm(input, @num_groups, @weight, @bias, @eps)
    end

    # Over each channel, perhaps with running statistics to use after training.
    class ChannelNorm < Norm
      attr_writer :momentum

      def reset_running_stats
        @running_mean&.zero!
        @running_var&.fill!(1)
        @num_batches_tracked&.zero!
      end

      def reset_parameters
        super
        reset_running_stats
      end

      private

      def add_members(device:, dtype:)
        %w[running_mean running_var].each do |name|
          register_buffer(name, (Corten.empty(@num_features, device:, dtype:) if @track_running_stats))
        end
        register_buffer("num_batches_tracked", (Corten.empty([], device:, dtype: :int64) if @track_running_stats))
        add_affine((@num_features if @affine), device:, dtype:)
      end

      def uses_input_stats? = @training || @running_mean.nil?

      def expect_rank(input, ranks)
        return if ranks.include?(input.dim)

        raise Error, "the input must have #{ranks.join(" or ")} dimensions, but its shape is #{input.shape}"
      end
    end

    # Over the batch. With no momentum, the running statistics are the mean over all the batches.
    class BatchNorm < ChannelNorm
      define_for_axes :BatchNorm
      settings :num_features, eps: 1e-5, momentum: 0.1, affine: true, track_running_stats: true,
                              device: nil, dtype: nil do |device:, dtype:|
        add_members(device:, dtype:)
      end

      def forward(input)
        expect_rank(input, axes == 1 ? [2, 3] : [axes + 2]) if axes
        # A checkpointed block runs again in backward, which is not another batch.
        count = @num_batches_tracked if @training && !Native.op("autograd._is_running_again").call
        output = F.batch_norm(input, @running_mean, @running_var, @weight, @bias, uses_input_stats?, share(count), @eps)
        count&.add!(1)
        output
      end

      private

      def axes = nil
      def share(count) = @momentum || (count ? 1.0 / (count.item + 1) : 0)
    end

    # Over each sample by itself.
    class InstanceNorm < ChannelNorm
      define_for_axes :InstanceNorm
      settings :num_features, eps: 1e-5, momentum: 0.1, affine: false, track_running_stats: false,
                              device: nil, dtype: nil do |device:, dtype:|
        add_members(device:, dtype:)
      end

      def forward(input)
        expect_rank(input, [axes + 1, axes + 2])
        input.dim == axes + 2 ? normalize(input) : normalize(input.unsqueeze(0)).squeeze(0)
      end

      private

      def normalize(batch)
        F.instance_norm(batch, @running_mean, @running_var, @weight, @bias, uses_input_stats?, @momentum, @eps)
      end
    end

    private_constant :Norm, :ChannelNorm, :InstanceNorm
  end
end
