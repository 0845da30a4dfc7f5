# frozen_string_literal: true

module Corten
  # The layers that multiply by a weight.
  module NN
    # input @ weight.T + bias
    class Linear < Layer
      settings :in_features, :out_features, bias: true, device: nil, dtype: nil do |bias:, device:, dtype:|
        add_parameter("weight", [@out_features, @in_features], device:, dtype:)
        add_parameter("bias", ([@out_features] if bias), device:, dtype:)
        reset_parameters
      end

      def reset_parameters = draw_uniformly(@in_features, @weight, @bias)
      def forward(input) = F.linear(input, @weight, @bias)

      private

      def extra_inspect = "#{super}, bias: #{!@bias.nil?}"
    end

    # input1 @ weight @ input2 + bias, for each output.
    class Bilinear < Layer
      settings :in1_features, :in2_features, :out_features,
               bias: true, device: nil, dtype: nil do |bias:, device:, dtype:|
        add_parameter("weight", [@out_features, @in1_features, @in2_features], device:, dtype:)
        add_parameter("bias", ([@out_features] if bias), device:, dtype:)
        reset_parameters
      end

      def reset_parameters = draw_uniformly(@in1_features, @weight, @bias)
      def forward(input1, input2) = F.bilinear(input1, input2, @weight, @bias)
    end

    # ReLU, with a learnt slope below 0.
    class PReLU < Layer
      settings num_parameters: 1, init: 0.25, device: nil, dtype: nil do |device:, dtype:|
        add_parameter("weight", [@num_parameters], device:, dtype:)
        reset_parameters
      end

      def reset_parameters = Init.constant!(@weight, @init)
      def forward(input) = F.prelu(input, @weight)
    end
  end
end
