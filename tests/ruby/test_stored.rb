# frozen_string_literal: true

# Files that earlier releases wrote, from C and from Python.
class TestStored < Minitest::Test
  NN = Corten::NN
  STORED = "#{__dir__}/../python/stored".freeze

  # It was saved after 3 steps. The losses are those of the run that never stopped.
  def test_a_checkpoint_of_version_one_resumes
    %w[checkpoint-1 checkpoint-1-python].each do |name|
      net = NN::Sequential.new(NN::Linear.new(2, 3), NN::BatchNorm1d.new(3), NN::Dropout.new(0.25),
                               NN::Linear.new(3, 1))
      optimizer = Corten::Optim::AdamW.new(net.parameters, lr: 0.125)
      scheduler = Corten::Optim::LRScheduler::StepLR.new(optimizer, 2, 0.5)
      generator = Corten::Generator.new
      extra = Corten.load_checkpoint(net, "#{STORED}/#{name}.safetensors", optimizer:, scheduler:, generator:)

      assert_equal [3, 0.0625], [extra["step"].item, optimizer.param_groups[0][:lr]]
      [0.070988, 0.03151, 0.027541, 0.022783].each do |expected|
        optimizer.zero_grad
        loss = (net.call(Corten.rand(8, 2, generator:)) - 1).square.mean.tap(&:backward)
        [optimizer, scheduler].each(&:step)

        assert_in_epsilon expected, loss.item, 1e-4
      end
    end
  end

  def test_a_checkpoint_that_does_not_suit_changes_nothing
    net = NN::Linear.new(2, 3)
    optimizer = Corten::Optim::AdamW.new(net.parameters)
    before = Corten.get_rng_state
    path = "#{STORED}/checkpoint-1.safetensors"
    error = assert_raises(Corten::Error) { Corten.load_checkpoint(net, path, optimizer:) }

    assert_match(/checkpoint-1.*Missing/, error.message)
    assert_equal [before, {}], [Corten.get_rng_state, optimizer.state]
  end

  def test_nested_values_of_version_one
    found = Corten.load("#{STORED}/nested-1.safetensors")

    assert_equal [[1.5, -2]], found.delete("model")["w"].to_a
    assert_equal({ "epoch" => 2**70, "best" => -Float::INFINITY, 3 => [nil, ["é", true, 0.25]] }, found)
  end
end
