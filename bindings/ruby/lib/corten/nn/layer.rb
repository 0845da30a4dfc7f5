# frozen_string_literal: true

module Corten
  module NN
    # What the gem's own layers have in common. Their settings are instance variables, which each call reads.
    class Layer < Module
      class << self
        private

        # Defines `initialize`, and a reader for each setting. The block then adds the members. Those arguments that it
        # names as keywords go to it, and are not kept.
        def settings(*required, **defaults, &build)
          passed = build ? build.parameters.map(&:last) : []
          kept = required + defaults.keys - passed
          attr_reader(*kept)

          define_shown_settings(kept, defaults)
          define_method(:initialize) do |*args, **options|
            super()
            given = Arguments.bind(required, defaults, args, options)
            kept.each { |name| instance_variable_set(:"@#{name}", given[name]) }
            instance_exec(**given.slice(*passed), &build) if build
          end
        end

        # Defines the subclasses <name>1d, <name>2d and <name>3d in NN, which differ in `axes`.
        def define_for_axes(name)
          1.upto(3) do |count|
            NN.const_set(:"#{name}#{count}d", Class.new(self) { private define_method(:axes) { count } })
          end
        end

        # `inspect` shows the settings that are not at their defaults.
        def define_shown_settings(names, defaults)
          define_method(:shown_settings) do
            values = names.to_h { |name| [name, instance_variable_get(:"@#{name}")] }
            values.reject { |name, value| value.is_a?(Tensor) || (defaults.key?(name) && defaults[name] == value) }
          end
          private :shown_settings
        end
      end

      private

      def extra_inspect = (listed(shown_settings) unless shown_settings.empty?)
      def listed(values) = values.map { |name, value| "#{name}: #{value.inspect}" }.join(", ")

      # An uninitialised parameter; or with no shape, nil under its name.
      def add_parameter(name, shape, **placement)
        register_parameter(name, (Parameter.new(Corten.empty(shape, **placement)) if shape))
      end

      # PyTorch's initial values for a layer with this many inputs to each output.
      def draw_uniformly(fan_in, *tensors)
        bound = fan_in.zero? ? 0 : 1 / Math.sqrt(fan_in)
        tensors.compact.each { |tensor| Init.uniform!(tensor, -bound, bound) }
      end

      def expect_one_of(name, value, choices)
        return if choices.include?(value.to_s)

        raise ArgumentError, "#{name} must be one of #{choices.join(", ")}, not #{value.inspect}"
      end

      # One value for all the axes, as one for each.
      def for_axes(value, count)
        values = Array(value)
        return values * count if values.size == 1
        return values if values.size == count

        raise ArgumentError, "#{value.inspect} must be one number or #{count}"
      end
    end
    private_constant :Layer
  end
end
