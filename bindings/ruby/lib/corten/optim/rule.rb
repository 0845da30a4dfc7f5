# frozen_string_literal: true

module Corten
  # The library's update rules.
  module Optim
    # One of the library's update rules: the numbers that it takes from a group, and the state that it keeps.
    class Rule
      MUON_SCALINGS = %w[original match_rms_adamw].freeze

      # One number. `name` is the library's. A group has it under that name, or at a position in the Array under `key`.
      Setting = Struct.new(:name, :key, :position) do
        # `place` is such as "lr" or "betas.0".
        def self.at(name, place)
          key, position = place.split(".")
          new(name.to_sym, key.to_sym, position&.to_i)
        end

        def read(group)
          value = name == :match_rms_adamw ? scaling_in(group) : value_in(group)
          return value ? 1.0 : 0.0 if value in true | false

          value.nil? ? Float::NAN : Float(value)
        end

        def write(group, number)
          return write_scaling(group, number) if name == :match_rms_adamw
          return write_in_array(group, number) if in_array?(group)

          group[name] = (group[name] in true | false) ? !number.zero? : number
        end

        private

        def in_array?(group) = position && group.key?(key)
        def value_in(group) = in_array?(group) ? group[key].fetch(position) : group[name]

        # The Array is replaced, since a copy of the group shares it.
        def write_in_array(group, number)
          group[key] = group[key].dup.fill(number, position, 1)
        end

        def write_scaling(group, number)
          group[:adjust_lr_fn] = MUON_SCALINGS.fetch(number.zero? ? 0 : 1)
        end

        def scaling_in(group)
          MUON_SCALINGS.index((group[:adjust_lr_fn] || "original").to_s) or
            raise ArgumentError, "adjust_lr_fn must be one of #{MUON_SCALINGS.join(", ")}"
        end
      end

      # `slots` names a parameter's state, with nil where the rule has none.
      attr_reader :name, :slots, :settings

      def initialize(name)
        about = Native.op("optim._describe_rule").call(name).to_h.metadata
        @name = name
        @slots = about.delete("state").split(",", -1).map { |slot| slot.to_sym unless slot.empty? }
        @settings = about.map { |own, place| Setting.at(own, place) }
      end

      # By the library's name, or by its place, such as "betas.0". nil if there is none.
      def setting(name)
        return Setting.new(:initial_lr) if name.to_s == "initial_lr"

        settings.find { |own| [own.name.to_s, "#{own.key}.#{own.position}"].include?(name.to_s) }
      end

      # A step of no parameters refuses what a real one would.
      def check(group)
        settings.select(&:position).group_by(&:key).each do |key, parts|
          next if !group.key?(key) || Array(group[key]).size == parts.size

          raise Error, "#{key} must have #{parts.size} values, but is #{group[key].inspect}"
        end
        step(group, [], [])
      end

      # The library changes the state in place, and gives it all back only if it had to make or replace some.
      def step(group, parameters, states)
        check_nesterov(group)
        values = states.flat_map { |state| state.values_at(*slots) }
        numbers = settings.map { |setting| setting.read(group) }
        keep(Native.op("optim._step_by_rule").call(name, parameters, values, numbers), states)
      end

      private

      def keep(made, states)
        made.each_slice(slots.size).zip(states) { |tensors, state| state.merge!(slots.zip(tensors).to_h.compact) }
      end

      def check_nesterov(group)
        return unless name == "sgd" && group[:nesterov] && (group[:momentum].zero? || !group[:dampening].zero?)

        raise Error, "nesterov needs a momentum and no dampening"
      end
    end

    # A rule's saved form, which has a number for each of its settings.
    class RuleState < OptimizerState
      WAYS_TO_RUN = %w[foreach fused capturable differentiable].freeze # PyTorch saves them, and they change no result

      def initialize(optimizer, rule)
        super(optimizer)
        @rule = rule
      end

      private

      def settings_of(group)
        numbers = [*@rule.settings, @rule.setting(:initial_lr)].to_h { |setting| [setting.name, setting.read(group)] }
        numbers.reject { |_, number| number.nan? }
      end

      # PyTorch has one vector for a pair such as `betas`.
      def read_setting(group, name, value)
        return true if WAYS_TO_RUN.include?(name)
        return value.each_with_index.all? { |part, at| read_setting(group, "#{name}.#{at}", part) } if value.dim == 1

        setting = @rule.setting(name)
        setting&.write(group, value.to_f)
        !setting.nil?
      end

      def read_state(state, parameter, name, value)
        return false unless @rule.slots.include?(name.to_sym)

        is_like_parameter = value.dim.positive? && @rule.name != "adafactor"
        if is_like_parameter && value.shape != parameter.shape
          raise Error, "the state #{name} has shape #{value.shape}, but its parameter has #{parameter.shape}"
        end

        super
      end
    end
    private_constant :Rule, :RuleState
  end
end
