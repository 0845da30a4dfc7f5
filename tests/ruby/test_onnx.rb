# frozen_string_literal: true

require "minitest/autorun"
require "tmpdir"
require "corten"

class TestOnnx < Minitest::Test
  def round_trip(model, inputs)
    Dir.mktmpdir do |folder|
      Corten::ONNX.export(model, inputs, "#{folder}/m.onnx")
      Corten::ONNX.load("#{folder}/m.onnx")
    end
  end

  def test_a_model_comes_back_and_trains
    model = Corten::NN::Sequential.new(Corten::NN::Linear.new(3, 4), Corten::NN::ReLU.new)
    net = round_trip(model, { features: Corten.randn(2, 3) })
    x = Corten.randn(5, 3)
    assert_equal [["features", :float32, ["batch", 3]]], net.inputs.map(&:to_a)
    assert Corten.allclose(net.call(features: x), model.call(x), atol: 1e-6)
    net.call(x).sum.backward
    assert_equal [4, 3], net.named_parameters["0.weight"].grad.shape
    assert_raises(ArgumentError) { net.call(other: x) }
  end

  def test_a_fixed_batch_stays_fixed
    model = Class.new(Corten::NN::Module) { def forward(input) = input + input.view(1, -1) }.new
    assert_equal [1, 3], round_trip(model, Corten.ones(1, 3)).inputs.first.shape
  end

  def test_only_an_error_is_tried_again_with_a_fixed_batch
    model = Class.new(Corten::NN::Module) { def forward(input) = input.length == 1 ? input : throw(:out, :thrown) }.new

    assert_equal :thrown, catch(:out) { round_trip(model, Corten.ones(1, 3)) }
    assert_raises(Corten::Error) { Corten.ones(2).matmul(Corten.ones(3)) }
  end

  def test_a_replaced_weight_is_used_and_a_copy_has_its_own
    net = round_trip(Corten::NN::Sequential.new(Corten::NN::Linear.new(2, 1, bias: false)), Corten.ones(3, 2))
    copy = net.deep_dup
    net.children.first.weight = Corten::NN::Parameter.new(Corten.full([1, 2], 5.0))

    assert_equal [[10]], net.call(Corten.ones(1, 2)).to_a
    refute_equal [[10]], copy.call(Corten.ones(1, 2)).to_a
  end
end
