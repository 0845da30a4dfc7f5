# frozen_string_literal: true

module Corten
  # The Transformer and its two halves.
  module NN
    # Copies of a layer in turn, and then `norm`.
    class TransformerStack < Module
      flexible def initialize(layer, num_layers, norm: nil)
        super()
        add_module("layers", ModuleList.new(Array.new(num_layers) { layer.deep_dup }))
        add_module("norm", norm)
      end

      private

      def through_layers(input, *args, **options)
        @layers.each { |layer| input = layer.call(input, *args, **options) }
        @norm ? @norm.call(input) : input
      end
    end
    private_constant :TransformerStack

    # A stack of TransformerEncoderLayers.
    class TransformerEncoder < TransformerStack
      flexible def forward(src, mask: nil, src_key_padding_mask: nil, is_causal: false)
        through_layers(src, src_mask: mask, src_key_padding_mask:, is_causal:)
      end
    end

    # A stack of TransformerDecoderLayers. It takes what they do.
    class TransformerDecoder < TransformerStack
      def forward(...) = through_layers(...)
    end

    # An encoder and a decoder.
    class Transformer < Module
      attr_reader :d_model, :nhead

      # What is not named here goes to the layers.
      def initialize(d_model: 512, nhead: 8, num_encoder_layers: 6, num_decoder_layers: 6,
                     custom_encoder: nil, custom_decoder: nil, **options)
        super()
        @d_model = d_model
        @nhead = nhead
        @encoder = custom_encoder || stack(TransformerEncoder, TransformerEncoderLayer, num_encoder_layers, options)
        @decoder = custom_decoder || stack(TransformerDecoder, TransformerDecoderLayer, num_decoder_layers, options)
        reset_parameters
      end

      # Added to attention's scores, it hides what comes later.
      def self.generate_square_subsequent_mask(size, device: nil, dtype: nil)
        Corten.full([size, size], -Float::INFINITY, device:, dtype:).triu(1)
      end

      def generate_square_subsequent_mask(...) = Transformer.generate_square_subsequent_mask(...)
      def reset_parameters = parameters.each { |parameter| Init.xavier_uniform!(parameter) if parameter.dim > 1 }

      # What is not named here goes to the decoder.
      def forward(src, tgt, src_mask: nil, src_key_padding_mask: nil, **options)
        memory = @encoder.call(src, mask: src_mask, src_key_padding_mask:)
        @decoder.call(tgt, memory, **options)
      end

      private

      def stack(kind, layer, count, options)
        norm = LayerNorm.new(@d_model, options.fetch(:layer_norm_eps, 1e-5), **options.slice(:bias, :device, :dtype))
        kind.new(layer.new(@d_model, @nhead, **options), count, norm:)
      end
    end
  end
end
