# frozen_string_literal: true

require "objspace"

class TestTensor < Minitest::Test
  def grid = Corten.arange(12).view(3, 4)

  def test_dtype_follows_the_data
    assert_equal(%i[int64 float32 bool float32 int64], [[1], [1, 2.5], [true], [], 3].map { Corten.tensor(_1).dtype })
    assert_equal [[1, 2]], Corten.tensor([[1.9, 2]], dtype: :int).to_a
    assert_equal [(2**64) - 1], Corten.tensor([(2**64) - 1], dtype: :uint64).to_a
    assert_equal [true, false], Corten.tensor([0.5, 0], dtype: :bool).to_a
    assert_equal [[[0, 1], [0, 1]]], Corten.tensor([[Corten.arange(2)] * 2]).to_a
    assert_equal [[], []], Corten.tensor([[], []]).to_a
  end

  def test_bad_data_is_refused
    circle = []
    circle << circle
    { [[1], [1, 2]] => /differ in length/, [[1], 2] => /differ in length/, [2**63] => /does not fit/,
      [2**64] => /does not fit/, [-1, 2**63] => /does not fit/, circle => /nest more than/ }.each do |data, message|
      assert_match message, assert_raises(Corten::Error) { Corten.tensor(data) }.message
    end
    assert_raises(Corten::Error) { Corten.tensor([300], dtype: :uint8) }
    assert_raises(TypeError) { Corten.tensor(["1"]) }
    assert_raises(ArgumentError) { Corten.tensor([1], dtype: :quaternion) }
  end

  def test_classes
    made = [Corten::Tensor.new(2, 3), Corten::Tensor.new([1, 2]), Corten::Tensor.new(grid), Corten::Tensor.new]

    assert_equal [[2, 3], [2], [3, 4], [0]], made.map(&:shape)
    assert_equal [:float32], made.map(&:dtype).uniq
    assert_equal :int64, Corten::LongTensor.new([1]).type
    assert_equal(%i[float64 int16], [Corten::DoubleTensor, :short].map { grid.type(_1).dtype })
    assert_raises(Corten::Error) { grid.type(:meta) }
    assert_equal [1, 255], Corten::ByteTensor.new(Corten::ByteStorage.from_buffer("\x01\xFF")).to_a
  end

  def test_spellings_and_keywords
    x = Corten.ones(2)

    assert_same x, x.add!(x.new_ones(2), alpha: 2)
    assert_equal [9, 9], x.add!(2, x).to_a
    assert_equal [true, false], [grid.contiguous?, grid.t.contiguous?]
    assert_equal [[3], [7], [11]], grid.amax(dim: 1, keepdim: true).to_a
    assert_equal [[8, 9, 10, 11], [2, 2, 2, 2]], grid.max(0).map(&:to_a)
    assert_equal [4, "meta", :float16], [grid.size(-1), grid.to(:meta).device, grid.to(:half).dtype]
    assert_equal [:strided, false, false], [grid.layout, grid.uint8.signed?, grid.quantized?]
    assert_predicate Corten.ones(1, 32).quantize("q8_0"), :quantized?
    assert_equal "tensor([9., 9.])", x.inspect
  end

  def test_add_with_two_numbers_and_new
    x = Corten.ones(2, dtype: Corten.long)

    assert_equal [7, 7], x.add!(3, 2).to_a
    assert_equal [[[0], :int64], [[2, 3], :int64]], [x.new, x.new(2, 3)].map { [_1.shape, _1.dtype] }
  end

  def test_enumerable
    assert_equal [[6, 22, 38], [8, 9, 10, 11]], [grid.map { _1.sum.item }, grid.max_by(&:sum).to_a]
    assert_equal [12, 2, 66], [grid.sum { _1[0].item }, grid.select { _1[0].item.positive? }.size, grid.sum.item]
    assert_equal [false, true, false, true], [grid.all?, grid.any?, grid.lt(0).any?, grid.eq(3).one?]
  end

  def test_devices
    second = Corten.device("cuda:1")

    assert_equal ["cuda", 1, "cuda:1", nil], [second.type, second.index, second.to_s, Corten.device(:cpu).index]
    assert_equal [grid.device, grid.device.to_s], ["cpu", Corten.zeros(1, device: grid.device).device]
    assert_equal [1], { grid.device => 1 }.values_at(Corten.device("cpu"))
    assert_equal Corten::CUDA.available?, Corten::CUDA.device_count.positive?
    assert_raises(ArgumentError) { Corten.device("cuda:first") }
  end

  def test_generators_and_distributions
    generator = Corten::Generator.new
    twin = Corten::Generator.new(seed: generator.seed)

    assert_equal Corten.rand(3, generator:), Corten.rand(3, generator: twin)
    assert_equal Corten::Random.seed, Corten::Random.initial_seed
    normal = Corten::Distributions::Normal.new(Corten.tensor([5.0]), 2)

    assert_in_delta 2, normal.sample(sample_shape: [10_000]).std.item, 0.2
    assert_in_delta(-2.1121, normal.log_prob(Corten.tensor(7.0)).item)
  end

  def test_operators_coerce_without_widening
    x = Corten.tensor([1, 2], dtype: :int16)

    assert_equal [[9, 8], [2, 4], [-1, -2], [1, 0], [2.0, 1.0]], [10 - x, 2**x, -x, x % 2, 2 / x].map(&:to_a)
    assert_equal %i[int16 float16], [(3 * x).dtype, (0.5 * x.half).dtype]
    assert_raises(TypeError) { x + Object.new }
  end

  def test_comparable
    three = Corten.tensor(3)

    assert_operator three, :>, 2.5
    assert_operator 4, :>, three
    assert_equal 3, [three, Corten.tensor(1)].max.to_i
    assert_equal grid, grid.float
    refute_equal grid, grid.t
    assert_raises(Corten::Error) { grid > 1 }
  end

  def test_ranges_agree_with_array
    list = [*0...6]
    [1..3, 1...3, 2.., ..-2, 0..-1, 0...-1, -3.., 4..99, 3..1, (1..).step(2), (0...5) % 2].each do |range|
      assert_equal list[range], Corten.tensor(list)[range].to_a, range.inspect
    end
  end

  def test_other_indices
    assert_equal [6, 11], [grid[1, 2].item, grid[-1, -1].item]
    assert_equal [[1, 3, 4], [3, 1, 4], [1, 3, 4], [3]],
                 [grid[nil], grid[0.., nil], grid[true], grid[:"...", 0]].map(&:shape)
    assert_equal [[10, 11], [8, 0]], [grid[grid.gt(9)], grid[[2, 0], 0]].map(&:to_a)
    [[3], [0.5], [0.5..1], ["0"], [0, 0, 0]].each { |index| assert_raises(IndexError) { grid[*index] } }
  end

  def test_assignment
    x = Corten.zeros(2, 3)
    x[0] = [1, 2, 3]
    x[1, 1..] = 7
    x[x.eq(0)] = Corten.tensor(-1.0)

    assert_equal [[1, 2, 3], [-1, 7, 7]], x.to_a
  end

  def test_a_copy_is_its_own_and_a_tensor_is_a_hash_key
    x = grid
    x.dup.zero!

    assert_equal grid, x
    assert_equal [1, nil], { x => 1 }.values_at(x, grid)
  end

  def test_errors_are_exceptions
    assert_match(/inner sizes 4 and 3/, assert_raises(Corten::Error) { grid.matmul(grid) }.message)
    assert_match(/keeps/, assert_raises(ArgumentError) { grid.sum(keeps: true) }.message)
    assert_raises(RangeError) { grid + (2**64) }
    assert_raises(TypeError) { Corten::Tensor.allocate.sum }
    assert_raises(Corten::OutOfMemoryError) { Corten.empty(2**50) }
  end

  def test_large_tensors_are_collected_in_time
    GC.start
    Corten.reset_peak_memory_stats
    300.times { Corten.empty(10_000_000) }

    assert_operator Corten.max_memory_allocated, :<, 600_000_000
    assert_operator ObjectSpace.memsize_of(Corten.empty(1000)), :>=, 4000
  end
end
