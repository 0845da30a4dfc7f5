# frozen_string_literal: true

module Corten
  module NN
    # A layer that is one function of F. It passes its input, and then its settings by name. Any of them may be changed.
    class FunctionLayer < Layer
      class << self
        private

        # Defines a subclass in NN. The block is its body.
        def define(name, function, *required, **defaults, &body)
          names = required + defaults.keys
          NN.const_set(name, Class.new(self)).class_eval do
            settings(*required, **defaults) { register_weights(names) }
            attr_writer(*names)

            stand_for(function, names.to_h { |setting| [setting, :"@#{setting}"] })
            class_eval(&body) if body
          end
        end

        def stand_for(function, variables)
          define_method(:function_name) { function }
          define_method(:function_settings) { variables.transform_values { |name| instance_variable_get(name) } }
          private :function_name, :function_settings
        end
      end

      def forward(input) = call_function(input)

      private

      def call_function(*inputs, **more) = F.public_send(function_name, *inputs, **function_settings, **more)

      # A loss's weights are buffers, so that they move with the module.
      def register_weights(names)
        names.grep(/weight\z/).each { |name| register_buffer(name, instance_variable_get(:"@#{name}")) }
      end
    end
    private_constant :FunctionLayer
  end
end
