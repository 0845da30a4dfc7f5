# frozen_string_literal: true

module Corten
  module NN
    # A tensor that a module trains. It shares its values with `data`.
    class Parameter < Tensor
      extend Arguments

      # Tensor's own would make the values anew.
      flexible def initialize(data: Tensor.new, requires_grad: true) # rubocop:disable Lint/MissingSuper
        adopt(Native.op("nn.Parameter").call(data, requires_grad))
      end

      # The copy is a leaf too, so that it can be trained.
      def initialize_copy(other)
        initialize(other.detach.clone, other.requires_grad?)
      end

      def inspect = "Parameter containing:\n#{super}"
    end
  end
end
