# frozen_string_literal: true

# Tensors from Ruby's data and from other libraries' arrays, and back.
module Corten
  NUMO_CLASSES = {
    int8: :Int8, int16: :Int16, int32: :Int32, int64: :Int64, uint8: :UInt8, uint16: :UInt16, uint32: :UInt32,
    uint64: :UInt64, float32: :SFloat, float64: :DFloat, complex64: :SComplex, complex128: :DComplex
  }.freeze
  private_constant :NUMO_CLASSES

  # A copy of a number, a tensor, nested Arrays of either, or a Numo array. Floats become float32, and Integers int64.
  def self.tensor(data, dtype: nil, layout: :strided, device: nil, requires_grad: false)
    raise Error, "Unsupported layout: #{layout}" unless layout.to_s == "strided"

    data = from_numo(data, device:) if defined?(Numo::NArray) && data.is_a?(Numo::NArray)
    made = data.is_a?(Tensor) ? data.detach.to(device, dtype, copy: true) : Nested.tensor(data, dtype, device)
    made.requires_grad!(requires_grad)
  end

  # As the op, but the indices and the values may also be Arrays.
  def self.sparse_coo_tensor(indices, values, size = nil, **options)
    Native.op("_sparse_coo_tensor").call(Nested.indices(indices), Nested.values(values, options), size, **options)
  end

  def self.sparse_csr_tensor(crow_indices, col_indices, values, size = nil, **options)
    indices = [crow_indices, col_indices].map { |data| Nested.indices(data) }
    Native.op("_sparse_csr_tensor").call(*indices, Nested.values(values, options), size, **options)
  end

  # A copy of row-major elements, in this machine's byte order.
  def self.from_binary(bytes, shape = [-1], dtype: :float32, device: nil)
    Native.from_bytes(bytes, dtype, dtype).reshape!(shape).to(device || default_device)
  end

  # A copy of what any object offers through MemoryView.
  def self.from_memory_view(source, device: nil)
    bytes, format, size, shape = Native.read_memory_view(source)
    kind = case format
           when /\A[fdeE]\z/ then "float"
           when /\A[csilqj][!_<]*\z/ then "int"
           when /\A[CSILQJvV][!_<]*\z/ then "uint"
           else raise Error, "from_memory_view: the format #{format.inspect} is not one little-endian number"
           end
    from_binary(bytes, shape, dtype: :"#{kind}#{8 * size}", device:)
  end

  def self.from_numo(array, device: nil)
    require "numo/narray"
    return from_numo(Numo::UInt8.cast(array), device:).bool if array.is_a?(Numo::Bit)

    dtype, = NUMO_CLASSES.find { |_, name| array.is_a?(Numo.const_get(name)) }
    raise TypeError, "from_numo: cannot make a tensor from a #{array.class}" unless dtype

    from_binary(array.empty? ? "" : array.to_binary, array.shape, dtype:, device:)
  end

  # The way back to Numo.
  class Tensor
    # A copy. The 16-bit floats become SFloat.
    def numo
      require "numo/narray"
      return byte.numo.ne(0) if dtype == :bool
      return float.numo unless NUMO_CLASSES.key?(dtype)

      as_numo(Numo.const_get(NUMO_CLASSES.fetch(dtype)))
    end

    private

    def as_numo(kind)
      return kind.cast(item) if dim.zero?

      numel.zero? ? kind.new(*shape) : kind.from_binary(to_binary, shape)
    end
  end

  # Reads nested Arrays.
  module Nested
    MAX_RANK = 32
    TRUTHS = { true => 1, false => 0 }.freeze

    def self.tensor(data, dtype, device)
      shape = []
      items = [data]
      items = descend(items, shape) while items.any?(Array)
      return stack(items, shape, dtype, device) if items.any?(Tensor)

      flat(items, dtype || dtype_for(items)).reshape!(shape).to(device || Corten.default_device)
    end

    def self.indices(data) = data.is_a?(Tensor) ? data : tensor(data, nil, "cpu")
    def self.values(data, options) = data.is_a?(Tensor) ? data : tensor(data, options[:dtype], options[:device])

    # The items of the next level, whose size joins the shape.
    def self.descend(rows, shape)
      raise Error, "tensor: the Arrays nest more than #{MAX_RANK} deep" if shape.size == MAX_RANK
      unless rows.all? { |row| row.is_a?(Array) && row.size == rows.first.size }
        raise Error, "tensor: the rows at dimension #{shape.size} differ in length"
      end

      shape << rows.first.size
      rows.flatten(1)
    end

    def self.stack(items, shape, dtype, device)
      stacked = Corten.stack(items.map { |item| Corten.tensor(item, dtype:, device:) })
      stacked.reshape!(shape + stacked.shape.drop(1))
    end

    def self.dtype_for(items)
      return :complex64 if items.any?(Complex)
      return :float32 if items.empty? || items.any? { |item| item.is_a?(Numeric) && !item.integer? }

      items.any?(Integer) ? :int64 : :bool
    end

    def self.number(item) = item.is_a?(Numeric) ? item : TRUTHS.fetch(item) { refuse(item) }

    def self.flat(items, dtype)
      numbers = items.map { |item| number(item) }
      model = Native.from_bytes("", dtype, dtype)
      return doubles(numbers.flat_map(&:rect), :complex128).to(dtype) if model.complex?

      model.floating_point? || model.dtype == :bool ? doubles(numbers, :float64).to(dtype) : whole(numbers, dtype)
    end

    def self.doubles(numbers, stored) = Native.from_bytes(numbers.pack("d*"), stored, stored)

    # Array#pack would wrap what does not fit.
    def self.whole(numbers, dtype)
      integers = numbers.map(&:truncate)
      signed = integers.any?(&:negative?)
      misfit = integers.find { |integer| integer.bit_length > (signed ? 63 : 64) }
      raise Error, "tensor: #{misfit} does not fit in #{dtype}" if misfit

      Native.from_bytes(integers.pack("q*"), signed ? :int64 : :uint64, dtype)
    end

    def self.refuse(item) = raise(TypeError, "tensor: cannot take an item of class #{item.class}")
  end
  private_constant :Nested
end
