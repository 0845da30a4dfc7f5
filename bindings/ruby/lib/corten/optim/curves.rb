# frozen_string_literal: true

module Corten
  module Optim
    module LRScheduler
      # A schedule whose rates are floor + (initial rate - floor) * curve(step), as in the C library. `warmup` is a
      # number of steps before the curve, over which they rise evenly to where it starts.
      #
      # A step multiplies the current rates by the curve's change, so schedules combine, and a rate set by hand lasts.
      class Curve < LRScheduler
        # A setting that is not listed is any finite number that is not negative.
        RANGES = %i[step_size T_max T_0 total_iters total_steps step_size_up div_factor final_div_factor]
                 .to_h { |name| [name, Float::MIN..Float::MAX] }.merge(T_mult: 1..Float::MAX, pct_start: 0..1).freeze
        private_constant :RANGES

        # Defines a subclass. The block is its curve, which reads the settings as instance variables.
        def self.define(name, *required, **defaults, &)
          defaults = { **defaults, last_epoch: -1, warmup: 0 }
          Optim::LRScheduler.const_set(name, Class.new(self)).class_eval do
            define_method(:initialize) do |*args, **options|
              given = Arguments.bind([:optimizer, *required], defaults, args, options)
              given.except(:optimizer, :last_epoch).each { |setting, value| keep(setting, value) }
              super(given[:optimizer], given[:last_epoch])
            end
            private define_method(:curve, &)
          end
        end
        private_class_method :define

        def get_lr
          before = @last_epoch.zero? ? 1 : height(@last_epoch - 1)
          before.positive? ? scaled(get_last_lr, height(@last_epoch).fdiv(before)) : rates_from_the_start
        end

        private

        def rates_from_the_start = scaled(@base_lrs, height(@last_epoch))

        def height(epoch)
          epoch >= @warmup ? curve(epoch - @warmup) : curve(0) * (epoch + 1).fdiv(@warmup + 1)
        end

        def scaled(rates, factor)
          floor = (@eta_min || @base_lr if @warmup.zero? || @last_epoch > @warmup) || 0
          rates.map { |rate| floor + ((rate - floor) * factor) }
        end

        def keep(name, value)
          numbers = name == :milestones ? Array(value) : [value]
          numbers.each { |number| check(name, number) } unless name == :step_size_down && value.nil?
          instance_variable_set(:"@#{name}", name == :milestones ? numbers : value)
        end

        def check(name, number)
          raise ArgumentError, "#{name} must be a number, not #{number.inspect}" unless number.is_a?(Numeric)
          raise Error, "#{name} cannot be #{number}" unless RANGES.fetch(name, 0..Float::MAX).cover?(number)
        end

        # Half a cosine, from `from` at 0 to `to` at 1.
        def eased(from, to, share) = to + ((from - to) * (1 + Math.cos(Math::PI * share)) / 2)
        def progress(step) = [step.fdiv(@total_iters), 1].min

        define(:StepLR, :step_size, gamma: 0.1) { |step| @gamma.to_f**step.div(@step_size) }
        define(:MultiStepLR, :milestones, gamma: 0.1) { |step| @gamma.to_f**@milestones.count { _1 <= step } }
        define(:ExponentialLR, :gamma) { |step| @gamma.to_f**step }
        define(:ConstantLR, factor: 1.0 / 3, total_iters: 5) { |step| step < @total_iters ? @factor : 1 }
        define(:PolynomialLR, total_iters: 5, power: 1.0) { |step| (1 - progress(step))**@power }
        define(:CosineAnnealingLR, :T_max, eta_min: 0.0) { |step| eased(1.0, 0.0, step.fdiv(@T_max)) }

        define :LinearLR, start_factor: 1.0 / 3, end_factor: 1.0, total_iters: 5 do |step|
          @start_factor + ((@end_factor - @start_factor) * progress(step))
        end

        # Half a cosine again and again, each T_mult times as long as the last.
        define :CosineAnnealingWarmRestarts, :T_0, T_mult: 1, eta_min: 0.0 do |step|
          period = @T_0
          step %= period if @T_mult == 1
          while step >= period
            step -= period
            period *= @T_mult
          end
          eased(1.0, 0.0, step.fdiv(period))
        end

        # Rises to the optimiser's rates, and falls far below them.
        define :OneCycleLR, :total_steps, pct_start: 0.3, div_factor: 25.0, final_div_factor: 1e4 do |step|
          peak = (@pct_start * @total_steps) - 1
          next eased(1.0 / @div_factor, 1.0, step.fdiv(peak)) if step < peak

          fall = @total_steps - 1 - peak
          eased(1.0, 1.0 / (@div_factor * @final_div_factor), step - peak < fall ? (step - peak).fdiv(fall) : 1)
        end

        # Triangles between base_lr and the optimiser's rates.
        define :CyclicLR, :base_lr, step_size_up: 2000, step_size_down: nil do |step|
          fall = @step_size_down || @step_size_up
          at = step % (@step_size_up + fall)
          at <= @step_size_up ? at.fdiv(@step_size_up) : (@step_size_up + fall - at).fdiv(fall)
        end
      end
      private_constant :Curve
    end
  end
end
