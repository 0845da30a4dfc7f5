# frozen_string_literal: true

module Corten
  module NN
    # Attention between projections. With fewer `num_kv_heads`, heads share keys and values. With `rotary_base`, queries
    # and keys are turned.
    class MultiheadAttention < Layer
      settings :embed_dim, :num_heads,
               dropout: 0.0, bias: true, add_bias_kv: false, add_zero_attn: false, kdim: nil, vdim: nil,
               batch_first: false, device: nil, dtype: nil,
               num_kv_heads: nil, rotary_base: nil do |bias:, add_bias_kv:, device:, dtype:|
        check_heads
        weight_shapes.merge(bias_shapes(bias, add_bias_kv)).each do |name, shape|
          add_parameter(name, shape, device:, dtype:)
        end
        @out_proj = Linear.new(@embed_dim, @embed_dim, bias:, device:, dtype:)
        reset_parameters
      end
      attr_writer :dropout, :batch_first

      def reset_parameters
        in_weights.each { |weight| Init.xavier_uniform!(weight) }
        [@in_proj_bias, @out_proj.bias].compact.each { |bias| Init.zeros!(bias) }
        [@bias_k, @bias_v].compact.each { |bias| Init.xavier_normal!(bias) }
      end

      # Gives [output, weights or nil]. The key is the query by default, and the value the key. In a mask, true hides.
      flexible def forward(query, key: nil, value: nil, key_padding_mask: nil, need_weights: true, attn_mask: nil,
                           average_attn_weights: true, is_causal: false)
        key ||= query
        output, weights = Native.op("nn.functional._multi_head_attention").call(
          query, key, value || key, in_weights, @num_heads, @in_proj_bias, @bias_k, @bias_v, @add_zero_attn,
          @training ? @dropout : 0, @batch_first,
          key_padding_mask:, need_weights:, attn_mask:, average_attn_weights:, is_causal:, rotary_base: @rotary_base
        )
        [@out_proj.call(output), weights]
      end

      private

      def check_heads
        divides = ->(part, whole) { part.positive? && whole.positive? && (whole % part).zero? }
        return if divides.call(@num_heads, @embed_dim) && divides.call(@num_kv_heads || 1, @num_heads)

        raise Error, "num_heads must divide embed_dim, and num_kv_heads must divide num_heads"
      end

      # The features of the projected keys, and of the values.
      def kv_features = @embed_dim / @num_heads * (@num_kv_heads || @num_heads)

      # The three are one weight if they have one shape.
      def weight_shapes
        apart = { q_proj_weight: [@embed_dim, @embed_dim], k_proj_weight: [kv_features, @kdim || @embed_dim],
                  v_proj_weight: [kv_features, @vdim || @embed_dim] }
        apart.values.uniq.one? ? { in_proj_weight: [3 * @embed_dim, @embed_dim] } : apart
      end

      def bias_shapes(bias, add_bias_kv)
        added = [1, 1, kv_features] if add_bias_kv
        { in_proj_bias: ([@embed_dim + (2 * kv_features)] if bias), bias_k: added, bias_v: added }
      end

      def in_weights = [@in_proj_weight, @q_proj_weight, @k_proj_weight, @v_proj_weight].compact
    end
  end
end
