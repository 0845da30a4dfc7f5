# frozen_string_literal: true

module Corten
  module NN
    # The functions behind the layers. All are ops, and these few take more than their op does.
    module Functional
      extend Native.functions("nn.functional.")

      class << self
        extend Arguments

        def log_sigmoid(input) = logsigmoid(input)

        flexible def softmax(input, dim: nil, dtype: nil) = super(input, dim || class_dim(input), dtype)
        flexible def softmin(input, dim: nil, dtype: nil) = super(input, dim || class_dim(input), dtype)
        flexible def log_softmax(input, dim: nil, dtype: nil) = super(input, dim || class_dim(input), dtype)

        # A target of [n] for an input of [n, 1] broadcasts to [n, n], which is rarely meant.
        %i[l1_loss mse_loss smooth_l1_loss huber_loss].each do |name|
          define_method(name) do |*args, **options|
            super(*args, **options).tap { warn_of_broadcast(name, *args.first(2), *options.values_at(:input, :target)) }
          end
        end

        private

        def warn_of_broadcast(name, *arguments)
          input, target = arguments.grep(Tensor)
          return if target.nil? || input.shape == target.shape

          warn "#{name}: the input is #{input.shape} but the target #{target.shape}. " \
               "They are broadcast, which is likely to give incorrect results."
        end

        # PyTorch's guess: a vector or an image has no batch before its classes.
        def class_dim(input) = [0, 1, 3].include?(input.dim) ? 0 : 1
      end
    end

    F = Functional
  end
end
