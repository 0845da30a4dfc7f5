# frozen_string_literal: true

module Corten
  module Utils
    module Data
      # Yields batches of an IterableDataset, or of any object with `[]` and `size`, such as an Array.
      class DataLoader
        extend Arguments
        include Sized

        attr_reader :dataset, :batch_size

        # `collate_fn` makes a batch from an Array of samples.
        flexible def initialize(dataset, batch_size: 1, shuffle: false, collate_fn: nil, drop_last: false,
                                generator: nil)
          raise ArgumentError, "batch_size must be a positive Integer" unless (batch_size in Integer) && batch_size >= 1
          raise ArgumentError, "an IterableDataset cannot be shuffled" if shuffle && dataset.is_a?(IterableDataset)

          @dataset = dataset
          @batch_size = batch_size
          @shuffle = shuffle
          @collate_fn = collate_fn || method(:collate)
          @drop_last = drop_last
          @generator = generator
        end

        def each
          return to_enum(:each) { size } unless block_given?

          samples.each_slice(batch_size) do |batch|
            yield @collate_fn.call(batch) unless @drop_last && batch.size < batch_size
          end
          self
        end

        # How many batches there are, or nil if the dataset has no size.
        def size
          return unless dataset.respond_to?(:size)

          (dataset.size + (@drop_last ? 0 : batch_size - 1)) / batch_size
        end

        private

        def samples
          return dataset if dataset.is_a?(IterableDataset)

          count = dataset.size
          order = @shuffle ? Corten.randperm(count, generator: @generator, device: "cpu").to_a : count.times
          order.lazy.map { |at| dataset[at] }
        end

        # Tensors and numbers are stacked, and the Arrays and Hashes around them are kept.
        def collate(batch)
          case batch.first
          when Tensor then Corten.stack(batch)
          when Numeric, true, false then Corten.tensor(batch)
          when Array then batch.transpose.map { |column| collate(column) }
          when Hash then collate_hashes(batch)
          else batch
          end
        end

        def collate_hashes(batch) = batch.first.to_h { |key, _| [key, collate(batch.map { _1.fetch(key) })] }
      end
    end
  end
end
