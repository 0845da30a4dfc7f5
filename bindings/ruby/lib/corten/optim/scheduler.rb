# frozen_string_literal: true

module Corten
  # A schedule's saved form, which is its count of steps. The rates are in the optimiser's state.
  module ScheduleState
    def self.of(epoch) = Tensors["last_epoch", Corten.tensor(epoch, device: "cpu")]

    def self.epoch_in(state)
      epoch = state.transform_keys(&:to_s)["last_epoch"]
      return epoch.item if epoch.is_a?(Tensor) && epoch.item >= 0

      raise Error, "a schedule's state needs \"last_epoch\", a tensor that is not negative"
    end
  end
  private_constant :ScheduleState

  module Optim
    # Learning-rate schedules. Each writes the :lr of its optimiser's groups.
    module LRScheduler
      # For a schedule of your own, subclass it and write `get_lr`, from @last_epoch and @base_lrs.
      class LRScheduler
        extend Arguments

        attr_reader :optimizer, :last_epoch

        # A `last_epoch` other than -1 goes on after that step, from the :initial_lr that each group must then have.
        flexible def initialize(optimizer, last_epoch: -1)
          raise TypeError, "a #{optimizer.class} is not an optimizer" unless optimizer.respond_to?(:param_groups)
          if last_epoch != -1 && !optimizer.param_groups.all? { |group| group[:initial_lr] }
            raise ArgumentError, "to go on from last_epoch, load the optimizer's state first"
          end

          @optimizer = optimizer
          @last_epoch = -1
          last_epoch == -1 ? step : seek(last_epoch + 1)
        end

        # The rate for each group.
        def get_lr = raise(NoMethodError, "#{self.class} has no get_lr method")

        def get_last_lr = optimizer.param_groups.map { |group| group[:lr] }

        # Goes on by one step, or to `epoch`.
        flexible def step(epoch: nil) = epoch ? seek(epoch) : move_to(@last_epoch + 1) { get_lr }

        # Goes to a step, and sets the rates that this schedule alone gives there.
        flexible def seek(epoch)
          raise Error, "the epoch must not be negative, but is #{epoch}" if epoch.negative?

          move_to(epoch) { rates_from_the_start }
        end

        def state_dict = ScheduleState.of(@last_epoch)

        def load_state_dict(state_dict)
          @last_epoch = ScheduleState.epoch_in(state_dict)
          nil
        end

        private

        # The rates at @last_epoch, whatever they were before.
        def rates_from_the_start = get_lr

        # The groups own the initial rates, which loading the optimiser's state or adding a group may have changed.
        def move_to(epoch)
          @base_lrs = optimizer.param_groups.map { |group| group[:initial_lr] ||= group[:lr] }
          @last_epoch = epoch
          write_rates(yield)
        end

        def write_rates(rates)
          groups = optimizer.param_groups
          raise Error, "the schedule gave #{rates.size} rates for #{groups.size} groups" if rates.size != groups.size

          groups.zip(rates) { |group, rate| group[:lr] = rate }
        end
      end

      # A schedule that follows a function of the epoch: one for all the groups, or an Array with one for each.
      class ByFunction < LRScheduler
        flexible def initialize(optimizer, lr_lambda, last_epoch: -1)
          raise TypeError, "lr_lambda must have `call`" unless [lr_lambda].flatten.all? { _1.respond_to?(:call) }

          @lr_lambda = lr_lambda
          super(optimizer, last_epoch)
        end

        private

        def times_factors(rates, epoch)
          functions = @lr_lambda.is_a?(Array) ? @lr_lambda : [@lr_lambda] * rates.size
          raise ArgumentError, "#{rates.size} groups need as many functions" if functions.size != rates.size

          rates.zip(functions).map { |rate, function| rate * function.call(epoch) }
        end
      end
      private_constant :ByFunction

      # Multiplies the initial rates by a function of the epoch.
      class LambdaLR < ByFunction
        def get_lr = times_factors(@base_lrs, @last_epoch)
      end

      # Multiplies the current rates by a function of the epoch.
      class MultiplicativeLR < ByFunction
        def get_lr = @last_epoch.zero? ? get_last_lr : times_factors(get_last_lr, @last_epoch)

        private

        def rates_from_the_start = (1..@last_epoch).reduce(@base_lrs) { |rates, epoch| times_factors(rates, epoch) }
      end
    end
  end
end
