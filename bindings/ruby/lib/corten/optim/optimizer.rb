# frozen_string_literal: true

module Corten
  module Optim
    # Groups of parameters with their settings, and a Hash of state for each parameter. A step reads both anew, so they
    # may be edited. For an optimiser of your own, subclass it and write `step`.
    class Optimizer
      extend Arguments

      attr_reader :param_groups, :state, :defaults

      # `params` is parameters, or groups of them: Hashes with :params and any settings of their own.
      def initialize(params, defaults)
        raise TypeError, "params must be a list of tensors or of Hashes" if params in Tensor | Hash

        groups = params.to_a
        raise ArgumentError, "an optimizer needs one or more parameters" if groups.empty?

        @defaults = defaults
        @state = Hash.new { |all, parameter| all[parameter] = {} }
        @param_groups = []
        (groups.first.is_a?(Hash) ? groups : [{ params: groups }]).each { |group| add_param_group(group) }
      end

      # Takes a group; or its parameters, and then its settings. Gives its number.
      def add_param_group(*args, **options)
        given = args.first.is_a?(Hash) ? args.shift.transform_keys(&:to_sym) : {}
        group = new_group(given.merge(Arguments.named(%i[params lr weight_decay], args, {}), options))
        check_group(group)
        param_groups.push(group).size - 1
      end

      def step = raise(NoMethodError, "#{self.class} has no step method")

      flexible def zero_grad(set_to_none: true)
        param_groups.each do |group|
          group[:params].each { |parameter| set_to_none ? parameter.grad = nil : parameter.grad&.detach&.zero! }
        end
        nil
      end

      def group_count = param_groups.size

      # Those of one group, or all.
      flexible def parameters(group: nil) = groups_at(group).flat_map { |own| own[:params] }

      # Tensors under the names "state.N.*" and "param_groups.N.*", as C's optimisers have them.
      def state_dict = saved_form.to_h

      # Copies the state. One that does not suit changes nothing.
      def load_state_dict(state_dict)
        groups, states = saved_form.read(state_dict.transform_keys(&:to_s))
        groups.each { |group| check_group(group) }
        param_groups.zip(groups) { |own, group| own.replace(group) }
        state.clear.merge!(states)
        nil
      end

      def inspect = "#{self.class}(#{param_groups.map { |group| group.except(:params) }.join(", ")})"

      private

      def saved_form = OptimizerState.new(self)
      def groups_at(position) = position ? [param_groups.fetch(position)] : param_groups

      # Raises if a group's settings are out of range. The base class knows none.
      def check_group(_group) = nil

      # Arrays are copied, so that an edit stays in its group.
      def new_group(given)
        group = defaults.merge(given).transform_values { |value| value.is_a?(Array) ? value.dup : value }
        group.merge(params: new_parameters(given.fetch(:params) { Arguments.missing(:params) }))
      end

      def new_parameters(given)
        tensors = given.is_a?(Tensor) ? [given] : given.to_a
        raise TypeError, "an optimizer's parameters must be tensors" unless tensors.all?(Tensor)
        raise Error, "an optimizer can change only leaf tensors" unless tensors.all?(&:leaf?)
        raise Error, "a parameter appears twice among the groups" if (parameters + tensors).uniq!

        tensors
      end
    end
  end
end
