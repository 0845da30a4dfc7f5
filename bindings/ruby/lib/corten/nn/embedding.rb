# frozen_string_literal: true

module Corten
  # Tables of vectors. Their gradients are dense, whatever `sparse` says.
  module NN
    # What they have in common.
    class Table < Layer
      attr_writer :max_norm, :norm_type, :scale_grad_by_freq

      def self.from_pretrained(embeddings, freeze: true, **options)
        new(*embeddings.shape, _weight: embeddings, **options).requires_grad!(!freeze)
      end

      def reset_parameters
        Init.normal!(@weight)
        @weight.detach[@padding_idx].zero! if @padding_idx
      end

      private

      def add_table(given, **placement)
        shape = [@num_embeddings, @embedding_dim]
        raise Error, "the weight is #{given.shape}, not #{shape}" if given && given.shape != shape
        return register_parameter("weight", Parameter.new(given.to(**placement))) if given

        add_parameter("weight", shape, **placement)
        reset_parameters
      end

      def lookup_options
        { padding_idx: @padding_idx, max_norm: @max_norm, norm_type: @norm_type,
          scale_grad_by_freq: @scale_grad_by_freq, sparse: @sparse }
      end
    end
    private_constant :Table

    # rubocop:disable Lint/UnderscorePrefixedVariableName -- `_weight` is PyTorch's name

    # The rows at some indices.
    class Embedding < Table
      settings :num_embeddings, :embedding_dim,
               padding_idx: nil, max_norm: nil, norm_type: 2.0, scale_grad_by_freq: false, sparse: false,
               _weight: nil, device: nil, dtype: nil do |_weight:, device:, dtype:|
        add_table(_weight, device:, dtype:)
      end

      def forward(input) = F.embedding(input, @weight, **lookup_options)
    end

    # The sum, the mean or the greatest of each bag of rows.
    class EmbeddingBag < Table
      settings :num_embeddings, :embedding_dim,
               max_norm: nil, norm_type: 2.0, scale_grad_by_freq: false, mode: "mean", sparse: false, _weight: nil,
               include_last_offset: false, padding_idx: nil, device: nil, dtype: nil do |_weight:, device:, dtype:|
        add_table(_weight, device:, dtype:)
      end

      flexible def forward(input, offsets: nil, per_sample_weights: nil)
        F.embedding_bag(input, @weight, offsets,
                        mode: @mode, per_sample_weights:, include_last_offset: @include_last_offset, **lookup_options)
      end
    end

    # rubocop:enable Lint/UnderscorePrefixedVariableName
  end
end
