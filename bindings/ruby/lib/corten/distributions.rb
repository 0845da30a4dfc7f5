# frozen_string_literal: true

module Corten
  # Probability distributions.
  module Distributions
    # The Gaussian. `loc` and `scale` are tensors or numbers, which broadcast.
    class Normal
      extend Arguments

      attr_reader :loc, :scale

      def initialize(loc, scale)
        model = [loc, scale].grep(Tensor).find(&:floating_point?) || Corten.empty(0)
        tensors = [loc, scale].map { |value| value.is_a?(Tensor) ? value.to(model.dtype) : model.new_full([], value) }
        @loc, @scale = Corten.broadcast_tensors(tensors)
        raise ArgumentError, "the scale must be positive" unless @scale.gt(0).all?
      end

      # A sample that gradients pass through.
      flexible def rsample(sample_shape: [])
        noise = loc.new_empty(sample_shape + loc.shape).normal!
        loc + (scale * noise)
      end

      def sample(...) = Corten.no_grad { rsample(...) }
      def log_prob(value) = (((value - loc) / scale).square / -2) - scale.log - (Math.log(2 * Math::PI) / 2)
    end
  end
end
