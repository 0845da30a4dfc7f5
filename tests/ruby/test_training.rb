# frozen_string_literal: true

require "tmpdir"

class TestTraining < Minitest::Test
  NN = Corten::NN

  class Net < NN::Module
    attr_accessor :head

    def initialize
      super
      @scale = NN::Parameter.new(Corten.ones(1))
      @body = NN::Sequential.new(NN::Linear.new(2, 8), NN::Tanh.new, NN::Dropout.new(0.1))
      @head = NN::Linear.new(8, 1, bias: false)
    end

    def forward(input) = @scale * @head.call(@body.call(input))
  end

  def setup = Corten.manual_seed(0)

  def train(net, optimizer, steps)
    Array.new(steps) do
      x = Corten.randn(16, 2)
      loss = NN::F.mse_loss(net.call(x), x.sum(1, keepdim: true))
      optimizer.zero_grad
      loss.backward
      optimizer.step
      loss.item
    end
  end

  def test_gradients
    x = Corten.tensor([1.0, 2.0], requires_grad: true)
    (x**3).sum.backward

    assert_equal [3, 12], x.grad.to_a
    assert_equal [[2, 4]], Corten::Autograd.grad((x * x).sum, [x]).map(&:to_a)
    refute_predicate Corten.no_grad { x * 2 }, :requires_grad?
    assert_raises(ZeroDivisionError) { Corten.no_grad { 1 / 0 } }
    assert_predicate Corten, :grad_enabled?
  end

  def test_a_block_outlives_collection_and_its_exit_passes_through
    x = Corten.ones(1, requires_grad: true)
    x.register_hook { |grad| grad * 5 }
    GC.compact
    x.sum.backward
    hook = x.register_hook { raise KeyError }

    assert_raises(KeyError) { x.sum.backward }
    hook.remove
    x.register_hook { throw :out, :thrown }

    assert_equal :thrown, catch(:out) { x.sum.backward }
    assert_equal [5], x.grad.to_a
  end

  def test_calls_survive_a_collection_at_every_allocation
    GC.stress = true
    joined = Corten.cat([Corten.ones(1, device: "cpu"), Corten.tensor([2.0])], dim: 0)[[1]]
    GC.stress = false

    assert_equal [2], joined.to_a
  end

  def test_instance_variables_are_members
    net = Net.new

    assert_equal %w[scale body.0.weight body.0.bias head.weight], net.state_dict.keys
    assert net.parameters.last.eql?(net.head.weight)
    refute_predicate net.eval.head, :training?
    assert_equal [:float64], net.to(:double).parameters.map(&:dtype).uniq
    assert_match(/\(0\): Linear\(in_features: 2/, net.inspect)
    net.head = nil

    assert_equal 3, net.parameters.size
  end

  class Ensemble < NN::Module
    attr_reader :members, :description

    def initialize
      super
      @members = NN::ModuleList.new(NN::Linear.new(1, 1, bias: false))
      register_buffer("votes", Corten.zeros(1))
    end
  end

  def test_a_subclass_may_take_the_names_of_internals
    assert_equal %w[votes members.0.weight], Ensemble.new.state_dict.keys
    assert_equal [1, 1], Ensemble.new.get_parameter("members.0.weight").shape
    assert_equal [0], Ensemble.new.votes.to_a
  end

  def test_internals_are_private
    assert_raises(NameError) { Corten::Native }
    assert_raises(NoMethodError) { Corten::Hook.new }
    assert_empty Net.new.public_methods & %i[members register_members member_kind unregister forward_attention]
  end

  def test_a_state_dict_makes_a_twin
    first, second = Array.new(2) { Net.new.eval }
    second.load_state_dict(first.state_dict)

    assert_equal first.call(Corten.ones(2)), second.call(Corten.ones(2))
    assert_match(/head.weight/, assert_raises(Corten::Error) { second.load_state_dict({}) }.message)
  end

  def test_training_resumes_from_a_checkpoint
    net, twin = Array.new(2) { Net.new }
    optimizer, other = [net, twin].map { Corten::Optim::Adam.new(_1.parameters, lr: 0.02) }
    losses = train(net, optimizer, 100)

    assert_operator losses.last, :<, losses.first / 5
    Dir.mktmpdir do |folder|
      Corten.save_checkpoint(net, "#{folder}/run.safetensors", optimizer:)
      expected = train(net, optimizer, 5)
      Corten.load_checkpoint(twin, "#{folder}/run.safetensors", optimizer: other)

      assert_equal expected, train(twin, other, 5)
    end
  end

  def test_the_demo_learns
    demo = "#{__dir__}/../../examples/digits/digits.rb"
    output = IO.popen([RbConfig.ruby, *$LOAD_PATH.map { "-I#{_1}" }, demo], &:read)

    assert_operator Float(output[/accuracy ([\d.]+)/, 1]), :>=, 97
  end
end
