# frozen_string_literal: true

module Corten
  module NN
    # Ways to fill a parameter. Each gives its tensor, and none is recorded for autograd.
    module Init
      extend Native.functions("nn.init.")

      class << self
        extend Arguments

        flexible def uniform!(tensor, a: 0.0, b: 1.0, generator: nil)
          Corten.no_grad { tensor.uniform!(a, b, generator:) }
        end

        flexible def normal!(tensor, mean: 0.0, std: 1.0, generator: nil)
          Corten.no_grad { tensor.normal!(mean, std, generator:) }
        end

        def constant!(tensor, value) = Corten.no_grad { tensor.fill!(value) }
        def zeros!(tensor) = constant!(tensor, 0)
        def ones!(tensor) = constant!(tensor, 1)

        def eye!(tensor)
          expect_rank(tensor, 2..2)
          Corten.no_grad { tensor.zero!.fill_diagonal!(1) }
        end

        # A convolution's weight that passes each channel through.
        flexible def dirac!(tensor, groups: 1)
          expect_rank(tensor, 3..5)
          centres = tensor.detach[:"...", *tensor.shape.drop(2).map { |size| size / 2 }] # [out, in]
          passed = centres.unflatten(0, [groups, -1]).diagonal(0, 1, 2)
          zeros!(tensor)
          passed.fill!(1)
          tensor
        end

        # Normal values, with a share of each column set to 0.
        flexible def sparse!(tensor, sparsity, std: 0.01, generator: nil)
          expect_rank(tensor, 2..2)
          raise ArgumentError, "sparsity must be from 0 to 1, but is #{sparsity}" unless sparsity.between?(0, 1)

          rows = Corten.rand(tensor.shape, generator:, device: tensor.device).argsort(0)
          normal!(tensor, std:, generator:).detach.scatter!(0, rows[...(sparsity * tensor.length).ceil], 0)
          tensor
        end

        private

        def expect_rank(tensor, ranks)
          return if ranks.cover?(tensor.dim)

          raise ArgumentError, "the tensor must have #{ranks.minmax.uniq.join(" to ")} dimensions, not #{tensor.dim}"
        end
      end
    end
  end
end
