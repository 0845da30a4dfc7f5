# frozen_string_literal: true

# Datasets and loaders.
class TestData < Minitest::Test
  Data = Corten::Utils::Data

  def pairs = Data::TensorDataset.new(Corten.arange(10).view(5, 2), Corten.arange(5))

  def test_batches
    loader = Data::DataLoader.new(pairs, batch_size: 2)

    assert_equal([[[2, 2], [0, 1]], [[2, 2], [2, 3]], [[1, 2], [4]]], loader.map { |x, y| [x.shape, y.to_a] })
    assert_equal [3, 3, 1], [loader.size, loader.each.size, loader.count { |x, _| x.length == 1 }]
    assert_equal [2, 2], Data::DataLoader.new(pairs, batch_size: 2, drop_last: true).then { [_1.size, _1.to_a.size] }
  end

  def test_each_pass_has_a_new_order_that_a_seed_repeats
    first, second = Array.new(2) do
      loader = Data::DataLoader.new([*0...20], batch_size: 20, shuffle: true, generator: Corten::Generator.new(seed: 1))
      Array.new(2) { loader.first.to_a }
    end

    assert_equal [second, [*0...20]], [first, first.last.sort]
    refute_equal(*first)
  end

  def test_collating
    samples = [{ x: [0.5, true], name: "a" }, { x: [1.5, false], name: "b" }]
    batch = Data::DataLoader.new(samples, batch_size: 2).first

    assert_equal [[[0.5, 1.5], [true, false]], %w[a b]], [batch[:x].map(&:to_a), batch[:name]]
    assert_equal [2], Data::DataLoader.new(samples, batch_size: 2, collate_fn: :size.to_proc).to_a
  end

  def test_a_stream
    stream = Class.new(Data::IterableDataset) { def each(&) = 3.times(&) }.new
    loader = Data::DataLoader.new(stream, batch_size: 2)

    assert_equal [[[0, 1], [2]], nil, 2], [loader.map(&:to_a), loader.size, loader.count]
    assert_raises(ArgumentError) { Data::DataLoader.new(stream, shuffle: true) }
  end

  def test_a_split_shares_no_sample
    parts = Data.random_split(pairs, [2, 3])

    assert_equal [[2, 3], [*0...5]], [parts.map(&:length), parts.flat_map { |part| part.map { |_, y| y.item } }.sort]
    [[2, 2], [6, -1]].each { |lengths| assert_raises(ArgumentError) { Data.random_split(pairs, lengths) } }
  end

  def test_bad_arguments
    assert_raises(Corten::Error) { Data::TensorDataset.new(Corten.ones(2), Corten.ones(3)) }
    assert_raises(ArgumentError) { Data::DataLoader.new(pairs, batch_size: 0) }
  end
end
