# frozen_string_literal: true

module Corten
  # Optimisers.
  module Optim
    # An optimiser whose arithmetic is one of the library's rules.
    class RuleOptimizer < Optimizer
      # Defines a subclass in Optim. `fixed` are settings that its constructor does not take.
      def self.define(name, rule_name, fixed = {}, **defaults)
        rule = Rule.new(rule_name)
        Optim.const_set(name, Class.new(self)).class_eval do
          define_method(:initialize) do |*args, **options|
            given = Arguments.bind([:params], defaults, args, options)
            super(given.delete(:params), given.merge(fixed))
          end
          private define_method(:update_rule) { rule }
        end
      end
      private_class_method :define

      # Updates every parameter that has a gradient. A closure or a block first computes the loss, which is given back.
      def step(closure = nil, &block)
        closure ||= block
        loss = Corten.enable_grad { closure.call } if closure
        param_groups.each do |group|
          moving = group[:params].select(&:grad)
          update_rule.step(group, moving, moving.map { |parameter| state[parameter] })
        end
        loss
      end

      # A setting as one number. `betas` is :beta1 and :beta2.
      flexible def get(name, group: 0) = setting_named(name).read(param_groups.fetch(group))

      # Changes a setting in one group, or in all.
      flexible def set(name, value, group: nil)
        setting = setting_named(name)
        number = Rule::Setting.new(:value).read(value:)
        changed = groups_at(group).map { |own| own.dup.tap { |copy| setting.write(copy, number) } }
        changed.each { |copy| check_group(copy) }
        groups_at(group).zip(changed) { |own, copy| own.replace(copy) }
      end

      private

      def check_group(group) = update_rule.check(group)
      def saved_form = RuleState.new(self, update_rule)
      def setting_named(name) = update_rule.setting(name) || raise(Error, "#{self.class} has no setting #{name}")

      betas = [0.9, 0.999].freeze
      define :SGD, "sgd", lr: 1e-3, momentum: 0.0, dampening: 0.0, weight_decay: 0.0, nesterov: false, maximize: false
      define :Adam, "adam",
             lr: 1e-3, betas:, eps: 1e-8, weight_decay: 0.0, amsgrad: false, maximize: false,
             decoupled_weight_decay: false
      define :AdamW, "adam", { decoupled_weight_decay: true },
             lr: 1e-3, betas:, eps: 1e-8, weight_decay: 1e-2, amsgrad: false, maximize: false
      define :Adamax, "adamax", lr: 2e-3, betas:, eps: 1e-8, weight_decay: 0.0, maximize: false
      define :NAdam, "nadam",
             lr: 2e-3, betas:, eps: 1e-8, weight_decay: 0.0, momentum_decay: 4e-3, decoupled_weight_decay: false,
             maximize: false
      define :RAdam, "radam",
             lr: 1e-3, betas:, eps: 1e-8, weight_decay: 0.0, decoupled_weight_decay: false, maximize: false
      define :RMSprop, "rmsprop",
             lr: 1e-2, alpha: 0.99, eps: 1e-8, weight_decay: 0.0, momentum: 0.0, centered: false, maximize: false
      define :Adagrad, "adagrad",
             lr: 1e-2, lr_decay: 0.0, weight_decay: 0.0, initial_accumulator_value: 0.0, eps: 1e-10, maximize: false
      define :Adadelta, "adadelta", lr: 1.0, rho: 0.9, eps: 1e-6, weight_decay: 0.0, maximize: false
      define :Adafactor, "adafactor",
             lr: 1e-2, beta2_decay: -0.8, eps1: nil, eps2: 1e-3, d: 1.0, weight_decay: 0.0, maximize: false
      define :Rprop, "rprop", lr: 1e-2, etas: [0.5, 1.2].freeze, step_sizes: [1e-6, 50.0].freeze, maximize: false
      define :ASGD, "asgd", lr: 1e-2, lambd: 1e-4, alpha: 0.75, t0: 1e6, weight_decay: 0.0, maximize: false
      define :Muon, "muon",
             lr: 1e-3, weight_decay: 0.1, momentum: 0.95, nesterov: true,
             ns_coefficients: [3.4445, -4.775, 2.0315].freeze, eps: 1e-7, ns_steps: 5, adjust_lr_fn: "original",
             maximize: false
    end
    private_constant :RuleOptimizer
  end
end
