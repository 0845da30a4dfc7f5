# frozen_string_literal: true

# The gem's layers, against the functions and the formulas that they stand for.
class TestLayers < Minitest::Test
  NN = Corten::NN
  F = NN::F

  def setup = Corten.manual_seed(0)
  def assert_close(expected, actual) = assert(expected.shape == actual.shape && expected.allclose(actual, atol: 1e-5))

  def test_arguments_go_by_position_or_by_name
    assert_equal NN::Conv2d.new(1, 2, 3, 2, 1).inspect,
                 NN::Conv2d.new(in_channels: 1, out_channels: 2, kernel_size: 3, padding: 1, stride: 2).inspect
    { [[1], {}] => /missing.*out_features/, [[1, 2], { bais: false }] => /unknown.*bais/,
      [[1, 2], { in_features: 1 }] => /repeated/, [[1] * 6, {}] => /too many/ }.each do |(args, options), message|
      assert_match message, assert_raises(ArgumentError) { NN::Linear.new(*args, **options) }.message
    end
  end

  def test_an_lstm_gives_and_takes_its_state_as_a_pair
    lstm = NN::LSTM.new(2, 3, num_layers: 2)
    x = Corten.randn(4, 1, 2)
    whole, (h, c) = lstm.call(x)
    _, halfway = lstm.call(x[...2])
    rest, (_, last_c) = lstm.call(x[2..], hx: halfway)

    assert_equal [[2, 1, 3]] * 2, [h.shape, c.shape]
    assert_close whole[2..], rest
    assert_close c, last_c
    assert_raises(ArgumentError) { lstm.call(x, h) }
  end

  def test_a_cell_is_one_step_of_its_layer
    { NN::RNN => NN::RNNCell, NN::GRU => NN::GRUCell, NN::LSTM => NN::LSTMCell }.each do |whole, one|
      layer = whole.new(2, 3)
      cell = one.new(2, 3)
      cell.load_state_dict(layer.state_dict.transform_keys { _1.delete_suffix("_l0") })
      x = Corten.randn(3, 1, 2)
      stepped = x.reduce(nil) { |state, input| cell.call(input, state) }

      [layer.call(x).last].flatten.zip([stepped].flatten) { |expected, actual| assert_close expected[0], actual }
    end
  end

  def test_attention_always_gives_a_pair
    attention = NN::MultiheadAttention.new(4, 2)
    x = Corten.randn(3, 1, 4)
    output, weights = attention.call(x, x, x, attn_mask: NN::Transformer.generate_square_subsequent_mask(3))

    assert_equal [[3, 1, 4], [1, 0, 0]], [output.shape, weights[0, 0].to_a]
    assert_equal [Corten::Tensor, NilClass], attention.call(x, need_weights: false).map(&:class)
  end

  def test_a_masked_transformer_does_not_look_ahead
    net = NN::Transformer.new(d_model: 4, nhead: 2, num_encoder_layers: 2, num_decoder_layers: 2, dim_feedforward: 8)
    source, target = Array.new(2) { Corten.randn(3, 1, 4) }
    whole = net.eval.call(source, target, tgt_mask: net.generate_square_subsequent_mask(3))

    assert_close whole[...1], net.call(source, target[...1])
    refute_equal(*net.encoder.layers.map { _1.linear1.weight })
  end

  def test_convolutions_pad_and_reach_a_size
    x = Corten.randn(1, 1, 6, 6)
    conv = NN::Conv2d.new(1, 1, [3, 2], padding: "same", padding_mode: :circular)

    assert_close F.conv2d(F.pad(x, [0, 1, 1, 1], "circular"), conv.weight, conv.bias), conv.call(x)
    assert_equal [1, 1, 12, 11], NN::ConvTranspose2d.new(1, 1, 3, 2, 1).call(x, output_size: [12, 11]).shape
    assert_raises(ArgumentError) { NN::Conv2d.new(1, 1, 3, padding_mode: "mirror") }
  end

  def test_batch_norm_with_no_momentum_averages_its_batches
    norm = NN::BatchNorm1d.new(1, momentum: nil)
    [[[0.0], [2.0]], [[4.0], [6.0]]].each { norm.call(Corten.tensor(_1)) }

    assert_equal [[3], 2], [norm.running_mean.to_a, norm.num_batches_tracked.item]
    assert_equal [[0]], norm.eval.call(Corten.tensor([[3.0]])).to_a
    assert_raises(Corten::Error) { norm.call(Corten.ones(2, 1, 1, 1)) }
  end

  def test_every_loss_passes_its_settings
    scores, other = Array.new(2) { Corten.rand(3, 4) }
    classes = Corten.tensor([0, 3, 1])
    signs = Corten.tensor([1.0, -1, 1])
    inputs = Hash.new([scores, other]).merge(
      CrossEntropyLoss: [scores, classes], NLLLoss: [scores, classes], MultiMarginLoss: [scores, classes],
      MultiLabelMarginLoss: [scores, other.long], CosineEmbeddingLoss: [scores, other, signs],
      MarginRankingLoss: [scores[0.., 0], other[0.., 0], signs], TripletMarginLoss: [scores, other, -other],
      GaussianNLLLoss: [scores, other, other], CTCLoss: [scores[0.., nil], classes[nil, 1..], [3], [2]]
    )
    NN.constants.grep(/Loss\z/).each do |name|
      each, total = %w[none sum].map { NN.const_get(name).new(reduction: _1).call(*inputs[name]) }

      assert_operator each.dim, :>, 0, name
      assert_close each.sum, total
    end
  end

  def test_a_target_that_broadcasts_is_warned_of
    assert_output(nil, /\[3, 1\] but the target \[3\]/) { NN::MSELoss.new.call(Corten.ones(3, 1), Corten.ones(3)) }
    assert_silent { F.l1_loss(Corten.ones(3), target: Corten.ones(3)) }
  end

  def test_the_weight_of_a_loss_moves_with_it
    loss = NN::CrossEntropyLoss.new(weight: Corten.tensor([0.0, 1]), reduction: :sum).double

    assert_in_delta Math.log(2), loss.call(Corten.zeros(2, 2).double, Corten.arange(2)).item
  end

  def test_embeddings
    table = NN::Embedding.from_pretrained(Corten.arange(6.0).view(3, 2))
    bags = NN::EmbeddingBag.from_pretrained(table.weight, mode: "sum")

    assert_equal [[[4, 5]], false], [table.call(Corten.tensor([2])).to_a, table.weight.requires_grad?]
    assert_equal [[2, 4], [4, 5]], bags.call(Corten.arange(3), offsets: Corten.tensor([0, 2])).to_a
    assert_equal [0, 0], NN::Embedding.new(3, 2, padding_idx: -1).weight[2].to_a
  end

  def test_init
    weight = NN::Parameter.new(Corten.empty(4, 3))
    x = Corten.randn(1, 2, 5)

    assert_same weight, NN::Init.uniform!(weight, a: 2, b: 3)
    assert_predicate weight.ge(2) & weight.le(3), :all?
    assert_equal Corten.eye(4, 3), NN::Init.eye!(weight)
    assert_equal [2, 2, 2], NN::Init.sparse!(weight, 0.5).eq(0).sum(0).to_a
    assert_equal x, F.conv1d(x, NN::Init.dirac!(Corten.empty(2, 2, 3)), padding: 1)
    assert_raises(ArgumentError) { NN::Init.eye!(x) }
  end

  def test_autocast
    layer = NN::Linear.new(2, 2)
    x = Corten.ones(1, 2)
    output, loss = Corten.autocast { layer.call(x).then { [_1, F.mse_loss(_1, x)] } }
    loss.backward

    assert_equal %i[bfloat16 float32 float32 float32], [output, loss, layer.weight.grad, layer.call(x)].map(&:dtype)
    assert_equal :float32, Corten.autocast(dtype: :half) { Corten.autocast(enabled: false) { layer.call(x) } }.dtype
    assert_raises(Corten::Error) { Corten.autocast(dtype: :int32) { flunk } }
  end
end
