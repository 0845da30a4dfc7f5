# frozen_string_literal: true

require "fiddle"
require "numo/narray"
require "pathname"
require "tmpdir"

class TestExchange < Minitest::Test
  def grid = Corten.arange(6, dtype: :int32).view(2, 3)

  def test_binary_strings
    assert_equal [0, 3, 1, 4, 2, 5], grid.t.to_binary.unpack("l*")
    assert_equal grid, Corten.from_binary(grid.to_binary, [2, 3], dtype: :int32)
    assert_equal [1.5] * 99, Corten.from_binary("x#{([1.5] * 99).pack("f*")}".b[1..]).to_a
    assert_raises(ArgumentError) { Corten.from_binary("12345") }
    assert_raises(Corten::Error) { Corten.from_binary("1234", [2]) }
  end

  def test_a_memory_view_shares_the_tensor
    x = grid
    Fiddle::MemoryView.export(x) do |view|
      x[1, 2] = 9
      x.to!(nil, :float64)

      assert_equal ["l", [2, 3], [12, 4], 9], [view.format, view.shape, view.strides, view[1, 2]]
    end
    assert_raises(ArgumentError) { Fiddle::MemoryView.new(grid.t) }
  end

  def test_from_a_memory_view
    assert_equal grid.t, Corten.from_memory_view(grid.t)
    assert_equal "abc".bytes, Corten.from_memory_view(Fiddle::Pointer["abc"]).to_a
    assert_raises(TypeError) { Corten.from_memory_view(Corten.ones(1, requires_grad: true)) }
  end

  def test_numo
    assert_equal Numo::Int32.from_binary([0, 3, 1, 4, 2, 5].pack("l*"), [3, 2]), grid.t.numo
    [grid, grid.double, grid.half].zip(%i[int32 float64 float32]) do |x, dtype|
      back = Corten.from_numo(x.numo)

      assert_equal [dtype, grid], [back.dtype, back]
    end
    assert_raises(TypeError) { Corten.from_numo([1]) }
  end

  def test_gguf_keeps_plain_values
    Dir.mktmpdir do |folder|
      model = Corten::Tensors["w", Corten.ones(2, 32).quantize("q8_0"), "layers", Corten.tensor(3)]
      model.plain << "layers"
      Corten.save(model, "#{folder}/a.gguf", metadata: { name: "é" })
      Corten.save(Corten.load("#{folder}/a.gguf"), "#{folder}/b.gguf")
      again = Corten.load("#{folder}/b.gguf")

      assert_equal [Set["layers"], 3, { "name" => "é" }], [again.plain, again["layers"].item, again.metadata]
      assert_equal model["w"].dequantize, again["w"].dequantize
    end
  end

  def test_nested_values
    values = [nil, 2**70, "é", [grid, -Float::INFINITY], { "model" => { "w" => grid }, "epoch" => 3, 1 => [] }, {}]
    Dir.mktmpdir do |folder|
      values.product(%w[run run.pt run.safetensors]) do |value, name|
        Corten.save(value, "#{folder}/#{name}")

        assert_equal [value], [Corten.load("#{folder}/#{name}")]
      end
      assert_raises(TypeError) { Corten.save({ a: [Object.new] }, "#{folder}/run") }
      assert_raises(Corten::Error) { Corten.save({ "a.b" => grid, "a" => { "b" => grid } }, "#{folder}/run") }
      assert_raises(Corten::Error) { Corten.save([1], "#{folder}/run.npz") }
    end
  end

  def test_a_damaged_outline_is_an_error
    Dir.mktmpdir do |folder|
      ["{", "[]", '{"version":1,"value":{"tensor":"x"}}', '{"version":1,"value":{"list":3}}',
       '{"version":2}'].each do |text|
        Corten.save({ w: grid }, "#{folder}/a.safetensors", metadata: { "corten.nesting" => text })

        assert_match(/nesting/, assert_raises(Corten::Error) { Corten.load("#{folder}/a.safetensors") }.message)
      end
    end
  end

  def test_files
    Dir.mktmpdir do |name|
      folder = Pathname(name)
      Corten.save(grid, folder / "one.npy")
      Corten.save({ größe: grid }, folder / "some.pt", metadata: { note: "é" })
      Corten.save(Corten.load(folder / "some.pt"), folder / "again.safetensors")
      again = Corten.load(folder / "again.safetensors")

      assert_equal grid, Corten.load(folder / "one.npy")
      assert_equal [{ "größe" => grid }, { "note" => "é" }], [again, again.metadata]
      assert_raises(Errno::ENOENT) { Corten.load(folder / "missing") }
    end
  end
end
