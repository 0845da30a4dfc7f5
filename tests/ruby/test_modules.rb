# frozen_string_literal: true

# A module owns its members and its mode.
class TestModules < Minitest::Test
  NN = Corten::NN

  class Counter < NN::Module
    def initialize
      super
      register_buffer("total", Corten.zeros(2))
      register_buffer("scratch", Corten.zeros(1), persistent: false)
      register_parameter("gain", NN::Parameter.new(Corten.ones(2)))
      add_module("inner", NN::Linear.new(2, 2))
    end

    def forward(input)
      @total += input if @training
      @inner.call(@gain * input)
    end
  end

  def test_registered_members_and_the_mode_are_instance_variables
    net = Counter.new
    2.times { net.call(Corten.ones(2)) }
    net.eval.call(Corten.ones(2))

    assert_equal [[2, 2], [2, 2]], [net.total.to_a, net.state_dict["total"].to_a]
    assert_equal [false, false], [net.training, net.inner.training?]
    assert_equal %w[gain total inner.weight inner.bias], net.state_dict.keys
    assert_equal %w[total scratch], net.named_buffers.keys
  end

  def test_an_edit_to_a_layer_is_used
    layer = NN::Linear.new(2, 1)
    layer.weight = NN::Parameter.new(Corten.ones(1, 2))
    layer.bias = nil
    dropout = NN::Dropout.new(1.0)
    dropout.p = 0.0

    assert_equal [[2], 1], [dropout.call(layer.call(Corten.ones(2))).to_a, layer.parameters.size]
    assert_raises(TypeError) { layer.weight = 3 }
    assert_raises(NoMethodError) { layer.in_features = 3 }
  end

  def test_what_is_shared_is_listed_once_and_saved_under_each_name
    layer = NN::Linear.new(1, 1, bias: false)
    net = NN::Sequential.new(layer, NN::Sequential.new(NN::ReLU.new, layer))

    assert_equal [%w[0.weight], %w[0.weight 1.1.weight]], [net.named_parameters.keys, net.state_dict.keys]
    assert_equal [%w[0 1], ["", "0", "1", "1.0"]], [net.named_children.keys, net.named_modules.keys]
    assert_same layer.weight, net.get_parameter("1.1.weight")
    assert_raises(Corten::Error) { net.get_buffer("1.1.weight") }
  end

  def test_a_deep_copy_keeps_ties_but_shares_nothing
    layer = NN::Linear.new(1, 1)
    copy = NN::Sequential.new(layer, layer).deep_dup
    NN::Init.constant!(copy[0].weight, 7)

    assert_same copy[0], copy[1]
    assert_predicate copy[0].weight, :leaf?
    refute_equal 7, layer.weight.item
  end

  def test_moving_keeps_parameters_gradients_and_integers
    net = NN::BatchNorm1d.new(2)
    weight = net.weight
    net.call(Corten.randn(3, 2)).sum.backward
    net.double

    assert_equal %i[float64 float64 float64 int64],
                 [weight, weight.grad, net.running_mean, net.num_batches_tracked].map(&:dtype)
    assert_equal "meta", net.to(Corten.device("meta")).weight.device
    assert_raises(Corten::Error) { net.to(:long) }
  end

  def test_loading_changes_all_or_nothing
    net = NN::Linear.new(2, 2)
    before = net.weight.to_a
    [{ weight: Corten.ones(2, 2) }, { weight: Corten.ones(2, 2), bias: Corten.ones(3) },
     { weight: Corten.ones(2, 2), bias: Corten.ones(2, device: "meta") }].each do |state|
      assert_match(/bias/, assert_raises(Corten::Error) { net.load_state_dict(state) }.message)
    end

    assert_equal before, net.weight.to_a
    net.load_state_dict({ bias: Corten.ones(2).double, other: Corten.ones(1) }, strict: false, assign: true)

    assert_equal [:float64, [1, 1]], [net.bias.dtype, net.bias.to_a]
  end

  def test_lists
    list = NN::ModuleList.new([NN::ReLU.new, NN::Tanh.new]) << NN::GELU.new
    list[0] = NN::Sigmoid.new
    named = NN::Sequential.new.tap { _1.add_module("first", NN::ReLU.new) }

    assert_equal [3, [NN::Sigmoid, NN::Tanh], NN::GELU], [list.size, list[..1].map(&:class), list[-1].class]
    assert_equal [0], named.call(-Corten.ones(1)).to_a
    assert_equal %w[0], NN::ParameterList.new([NN::Parameter.new(Corten.ones(1))]).state_dict.keys
    assert_raises(TypeError) { list << :relu }
  end

  def test_apply_visits_children_first
    seen = []
    Counter.new.apply { seen << _1.class }

    assert_equal [NN::Linear, Counter], seen
  end

  def test_misuse_is_an_error
    forgetful = Class.new(NN::Module) { define_method(:initialize) { @layer = NN::ReLU.new } }
    circle = NN::Sequential.new.tap { _1 << _1 }

    assert_match(/super/, assert_raises(TypeError) { forgetful.new.parameters }.message)
    assert_match(/contains itself/, assert_raises(Corten::Error) { circle.parameters }.message)
    %w[training a.b].each { |name| assert_raises(ArgumentError) { Counter.new.register_buffer(name, nil) } }
  end
end
