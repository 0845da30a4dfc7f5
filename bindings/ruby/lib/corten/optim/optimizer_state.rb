# frozen_string_literal: true

module Corten
  module Optim
    # An optimiser's groups and state as tensors by name, and back. A parameter is known by its position among all the
    # groups'. Of the settings, only numbers, truths and Arrays of numbers are saved.
    class OptimizerState
      NUMBER = ".number" # ends the name of state that was a Ruby number, and so comes back as one

      def initialize(optimizer)
        @optimizer = optimizer
        @parameters = optimizer.parameters
      end

      def to_h
        saved = Tensors.new
        @parameters.each_with_index do |parameter, at|
          state_of(parameter).each { |name, value| write(saved, "state.#{at}.#{name}", value) }
        end
        @optimizer.param_groups.each_with_index do |group, at|
          group_values(group).each { |name, value| saved["param_groups.#{at}.#{name}"] = exact(value) }
        end
        saved
      end

      # Gives the groups and the state that `saved` describes, and changes nothing.
      def read(saved)
        groups = @optimizer.param_groups.map(&:dup)
        states = Hash.new { |all, parameter| all[parameter] = {} }
        saved.each do |key, value|
          raise TypeError, "#{key} must be a tensor, not a #{value.class}" unless value.is_a?(Tensor)
          raise Error, "this optimiser has no place for #{key.inspect}" unless place(key, value, groups, states)
        end
        check_groups_in(saved)
        [groups, states]
      end

      private

      def state_of(parameter) = @optimizer.state.fetch(parameter, {}).compact

      def write(saved, key, value)
        case value
        when Tensor then saved[key] = value.dim.zero? ? value.detach.clone : value.detach
        when Numeric, true, false then saved[key + NUMBER] = exact(value)
        else raise TypeError, "#{key} is a #{value.class}, but only tensors and numbers can be saved"
        end
      end

      def exact(value) = Corten.tensor(value, dtype: (:float64 if Array(value).any?(Float)), device: "cpu")

      def group_values(group)
        first = @parameters.index { |parameter| parameter.eql?(group[:params].first) }
        { params: Array.new(group[:params].size) { |at| first + at }, **settings_of(group) }
      end

      def settings_of(group)
        group.except(:params).select { |_, value| (value in true | false) || [value].flatten.all?(Numeric) }
      end

      # Whether the key has a place.
      def place(key, value, groups, states)
        part, at, name = /\A(state|param_groups)\.(\d+)\.(.+)\z/.match(key)&.captures
        owner = { "state" => @parameters, "param_groups" => groups }[part]&.at(at.to_i)
        return false unless owner
        return read_state(states[owner], owner, name, value) if part == "state"

        name == "params" ? check_count(owner, at, value) : read_setting(owner, name, value)
      end

      def check_groups_in(saved)
        missing = @optimizer.param_groups.each_index.find { |at| !saved.key?("param_groups.#{at}.params") }
        raise Error, "the state lacks group #{missing}" if missing
      end

      def check_count(group, at, positions)
        return true if positions.numel == group[:params].size

        raise Error, "group #{at} has #{group[:params].size} parameters, but its state is for #{positions.numel}"
      end

      def read_setting(group, name, value)
        group[name.to_sym] = value.dim.zero? ? value.item : value.to_a
        true
      end

      def read_state(state, parameter, name, value)
        device = value.dim.zero? ? "cpu" : parameter.device # counts stay on the host
        copy = name.end_with?(NUMBER) ? value.item : value.detach.to(device, copy: true)
        state[name.delete_suffix(NUMBER).to_sym] = copy
        true
      end
    end
    private_constant :OptimizerState
  end
end
