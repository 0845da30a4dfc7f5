# frozen_string_literal: true

module Corten
  # The layers of a Transformer. Each calls its children, so those can be replaced.
  module NN
    # Blocks in turn, each with a residual, a norm and a dropout of its own.
    class TransformerLayer < Layer
      ACTIVATIONS = {
        "relu" => ->(input) { F.relu(input) }, "gelu" => ->(input) { F.gelu(input) },
        "gelu_tanh" => ->(input) { F.gelu(input, "tanh") }
      }.freeze
      private_constant :ACTIVATIONS

      # `activation` is a name, or anything with `call`.
      flexible def initialize(d_model, nhead, dim_feedforward: 2048, dropout: 0.1, activation: :relu,
                              layer_norm_eps: 1e-5, batch_first: false, norm_first: false, bias: true,
                              device: nil, dtype: nil, num_kv_heads: nil, rotary_base: nil)
        super()
        shared = { bias:, device:, dtype: }
        attention = { dropout:, batch_first:, num_kv_heads:, **shared }
        add_module("self_attn", MultiheadAttention.new(d_model, nhead, rotary_base:, **attention))
        add_feedforward(d_model, dim_feedforward, dropout, **shared)
        [1, 2].each { |block| add_block(block, d_model, layer_norm_eps, dropout, **shared) }
        add_memory_block(d_model, nhead, layer_norm_eps, **attention)
        @activation = function_for(activation)
        @norm_first = norm_first
      end

      private

      def extra_inspect = nil

      def function_for(activation)
        return activation if activation.respond_to?(:call)

        expect_one_of("activation", activation, ACTIVATIONS.keys)
        ACTIVATIONS[activation.to_s]
      end

      def add_feedforward(outer, inner, dropout, **shared)
        add_module("linear1", Linear.new(outer, inner, **shared))
        add_module("dropout", Dropout.new(dropout))
        add_module("linear2", Linear.new(inner, outer, **shared))
      end

      def add_block(number, d_model, eps, dropout, **shared)
        add_module("norm#{number}", LayerNorm.new(d_model, eps, **shared))
        add_module("dropout#{number}", Dropout.new(dropout))
      end

      # Only a decoder has one.
      def add_memory_block(*) = nil

      def residual(input, norm, dropout)
        return input + dropout.call(yield(norm.call(input))) if @norm_first

        norm.call(input + dropout.call(yield(input)))
      end

      def attend(attention, query, source, **masks)
        attention.call(query, source, source, need_weights: false, **masks).first
      end

      def feedforward(input) = @linear2.call(@dropout.call(@activation.call(@linear1.call(input))))
    end
    private_constant :TransformerLayer

    # Self-attention, and then a feedforward network.
    class TransformerEncoderLayer < TransformerLayer
      flexible def forward(src, src_mask: nil, src_key_padding_mask: nil, is_causal: false)
        attended = residual(src, @norm1, @dropout1) do |x|
          attend(@self_attn, x, x, attn_mask: src_mask, key_padding_mask: src_key_padding_mask, is_causal:)
        end
        residual(attended, @norm2, @dropout2) { |x| feedforward(x) }
      end
    end

    # Self-attention, attention to the encoder's memory, and then a feedforward network.
    class TransformerDecoderLayer < TransformerLayer
      flexible def forward(tgt, memory, tgt_mask: nil, memory_mask: nil, tgt_key_padding_mask: nil,
                           memory_key_padding_mask: nil, tgt_is_causal: false, memory_is_causal: false)
        own = { attn_mask: tgt_mask, key_padding_mask: tgt_key_padding_mask, is_causal: tgt_is_causal }
        across = { attn_mask: memory_mask, key_padding_mask: memory_key_padding_mask, is_causal: memory_is_causal }
        attended = residual(tgt, @norm1, @dropout1) { |x| attend(@self_attn, x, x, **own) }
        informed = residual(attended, @norm2, @dropout2) { |x| attend(@multihead_attn, x, memory, **across) }
        residual(informed, @norm3, @dropout3) { |x| feedforward(x) }
      end

      private

      # It comes last, as in C's layer, since a saved optimiser knows parameters by their positions.
      def add_memory_block(d_model, nhead, eps, **attention)
        add_module("multihead_attn", MultiheadAttention.new(d_model, nhead, **attention))
        add_block(3, d_model, eps, attention[:dropout], **attention.slice(:bias, :device, :dtype))
      end
    end
  end
end
