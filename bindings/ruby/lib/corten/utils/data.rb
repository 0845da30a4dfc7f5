# frozen_string_literal: true

module Corten
  module Utils
    # Datasets, and loaders that gather their samples into batches.
    module Data
      # Enumerable, for what knows its size without being read.
      module Sized
        include Enumerable

        def length = size
        def count(*item, &block) = block || !item.empty? ? super : size || super
      end
      private_constant :Sized

      # Subclass it, and write `[]` and `size`.
      class Dataset
        include Sized

        def each
          return to_enum(:each) { size } unless block_given?

          size.times { |at| yield self[at] }
          self
        end
      end

      # Samples that can only be read in turn. Subclass it, and write `each`.
      class IterableDataset
        include Enumerable
      end

      # A sample is one row of each tensor.
      class TensorDataset < Dataset
        attr_reader :tensors

        def initialize(*tensors)
          super()
          raise ArgumentError, "a TensorDataset needs one or more tensors" if tensors.empty? || !tensors.all?(Tensor)

          lengths = tensors.map(&:length)
          raise Error, "the tensors must have the same length, but have #{lengths}" unless lengths.uniq.one?

          @tensors = tensors
        end

        def [](index) = tensors.map { |tensor| tensor[index] }
        def size = tensors.first.length
      end

      # The samples of a dataset at some indices.
      class Subset < Dataset
        attr_reader :dataset, :indices

        def initialize(dataset, indices)
          super()
          @dataset = dataset
          @indices = indices.to_a
        end

        def [](index) = dataset[indices.fetch(index)]
        def size = indices.size
      end

      # Subsets of these lengths, which share no sample.
      def self.random_split(dataset, lengths, generator: nil)
        total = dataset.length
        if lengths.sum != total || lengths.any?(&:negative?)
          raise ArgumentError, "the lengths must divide #{total} samples, but are #{lengths}"
        end

        order = Corten.randperm(total, generator:, device: "cpu").to_a
        lengths.map { |length| Subset.new(dataset, order.shift(length)) }
      end
    end
  end
end
