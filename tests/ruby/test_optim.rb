# frozen_string_literal: true

require "tmpdir"

# Optimisers and schedules own their settings and their state.
class TestOptim < Minitest::Test
  Optim = Corten::Optim
  Schedules = Optim::LRScheduler

  class Signs < Optim::Optimizer
    def initialize(params) = super(params, { lr: 0.5, name: "signs" })

    def step
      param_groups.each do |group|
        group[:params].each do |parameter|
          count = state[parameter][:count] = state[parameter].fetch(:count, 0) + 1
          parameter.data.sub!(parameter.grad.sign * group[:lr] / count)
        end
      end
    end
  end

  def weight = Corten::NN::Parameter.new(Corten.ones(2, 2))

  def descend(optimizer, steps = 1)
    steps.times do
      optimizer.zero_grad
      optimizer.parameters.sum { (_1 * Corten.arange(1, 5).view(2, 2)).square.sum }.backward
      optimizer.step
    end
    optimizer.parameters.map(&:to_a)
  end

  def rates(schedule, steps) = Array.new(steps) { schedule.get_last_lr.first.round(6).tap { schedule.step } }
  def plain = Optim::SGD.new([weight], lr: 1.0)

  def test_edits_to_groups_and_state_are_used
    first, second = Array.new(2) { weight }
    optimizer = Optim::SGD.new([{ params: [first] }, { params: second, lr: 0 }], lr: 0.25, momentum: 0.5)
    descend(optimizer)
    optimizer.param_groups[0][:lr] = 1
    optimizer.state[first][:momentum_buffer].zero!
    descend(optimizer)

    assert_equal [-0.5, 1], [first[0, 0].item, second[0, 0].item]
  end

  def test_settings_as_numbers
    optimizer = Optim::Adam.new([weight])

    assert_equal 1, optimizer.add_param_group([weight], lr: 0.5)
    optimizer.set(:beta1, 0.5, group: 1)

    assert_equal [[0.9, 0.999], [0.5, 0.999]], optimizer.param_groups.map { _1[:betas] }
    assert_equal [0.001, 0.5], [optimizer.get(:lr), optimizer.get("lr", 1)]
    assert_raises(Corten::Error) { optimizer.set(:lr, -1) }
    assert_raises(Corten::Error) { optimizer.get(:momentum) }
  end

  def test_bad_settings_are_refused
    same = weight
    [[[weight], { lr: -1 }], [[weight], { betas: [0.9] }], [[same, same], {}],
     [[same * 2], {}]].each do |params, options|
      assert_raises(Corten::Error) { Optim::Adam.new(params, **options) }
    end
    assert_raises(Corten::Error) { Optim::SGD.new([weight], nesterov: true) }
    assert_raises(ArgumentError) { Optim::SGD.new([weight], rate: 1) }
    assert_raises(ArgumentError) { Optim::SGD.new([]) }
  end

  def test_every_optimiser_goes_on_from_a_saved_state
    kinds = (Optim.constants - %i[Optimizer LRScheduler]).map { Optim.const_get(_1) }
    [*kinds, Signs].each do |kind|
      optimizer = kind.new([weight])
      optimizer.param_groups[0][:lr] = 0.03
      descend(optimizer, 2)
      twin = kind.new(optimizer.parameters.map(&:dup))
      Dir.mktmpdir do |folder|
        Corten.save(optimizer.state_dict, "#{folder}/state.safetensors")
        twin.load_state_dict(Corten.load("#{folder}/state.safetensors"))
      end

      assert_equal descend(optimizer, 2), descend(twin, 2), kind
    end
  end

  def test_a_state_that_does_not_suit_changes_nothing
    optimizer = Optim::Adam.new([weight], lr: 0.5)
    others = [Optim::Adam.new([weight, weight]), Optim::Adagrad.new([weight]),
              Optim::Adam.new([Corten::NN::Parameter.new(Corten.ones(2))])]
    others.each do |other|
      descend(other)
      assert_raises(Corten::Error) { optimizer.load_state_dict(other.state_dict) }
    end

    assert_equal [0.5, {}], [optimizer.get(:lr), optimizer.state]
  end

  def test_a_step_runs_a_block_for_its_loss
    optimizer = plain
    loss = Corten.no_grad { optimizer.step { optimizer.parameters.first.sum.tap(&:backward) } }

    assert_equal [4, 0], [loss.item, optimizer.parameters.first.sum.item]
  end

  def test_curves
    {
      Schedules::StepLR.new(plain, step_size: 2, gamma: 0.5) => [1, 1, 0.5, 0.5, 0.25],
      Schedules::MultiStepLR.new(plain, [1, 3]) => [1, 0.1, 0.1, 0.01],
      Schedules::ExponentialLR.new(plain, 0.5, warmup: 3) => [0.25, 0.5, 0.75, 1, 0.5],
      Schedules::CosineAnnealingLR.new(plain, 2, eta_min: 0.2) => [1, 0.6, 0.2, 0.6],
      Schedules::CosineAnnealingWarmRestarts.new(plain, 1, 2) => [1, 1, 0.5, 1],
      Schedules::LinearLR.new(plain, 0, 1, 2) => [0, 0.5, 1, 1],
      Schedules::CyclicLR.new(plain, 0.5, step_size_up: 2) => [0.5, 0.75, 1, 0.75, 0.5],
      Schedules::LambdaLR.new(plain, ->(epoch) { 1.0 / (epoch + 1) }) => [1, 0.5, 0.333333],
      Schedules::MultiplicativeLR.new(plain, [->(epoch) { epoch }]) => [1, 1, 2, 6]
    }.each { |schedule, expected| assert_equal expected, rates(schedule, expected.size), schedule.class }
    assert_raises(Corten::Error) { Schedules::StepLR.new(plain, 0) }
  end

  def test_a_rate_set_by_hand_lasts_until_a_seek
    schedule = Schedules::ExponentialLR.new(plain, 0.5)
    schedule.optimizer.param_groups[0][:lr] = 8

    assert_equal [8, 4], rates(schedule, 2)
    schedule.seek(3)

    assert_equal [0.125], schedule.get_last_lr
    assert_equal [0.0625], Schedules::ExponentialLR.new(schedule.optimizer, 0.5, last_epoch: 3).get_last_lr
  end

  def test_a_schedule_of_ones_own
    kind = Class.new(Schedules::LRScheduler) { define_method(:get_lr) { @base_lrs.map { _1 - (@last_epoch / 4.0) } } }

    assert_equal [1, 0.75, 0.5], rates(kind.new(plain, -1), 3)
  end
end
