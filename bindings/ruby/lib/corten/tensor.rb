# frozen_string_literal: true

# Tensor, and the classes that make one.
module Corten
  OPERATORS = {
    "+": "add", "-": "sub", "*": "mul", "/": "div", "%": "remainder", "**": "pow", "&": "bitwise_and",
    "|": "bitwise_or", "^": "bitwise_xor", "<<": "bitwise_left_shift", ">>": "bitwise_right_shift"
  }.transform_values { |name| Native.op(name) }.freeze
  DEVICES = Hash.new { |known, name| known[name] = Device.new(name) }
  private_constant :OPERATORS, :DEVICES

  # Corten.long, Corten.float32 and so on are the dtypes' Symbols.
  Native::DTYPES.each { |name, number| define_singleton_method(name) { Native::DTYPES.key(number) } }

  def self.tensor?(object) = object.is_a?(Tensor)

  # An array of numbers on a device. Its methods are PyTorch's, from the op table.
  class Tensor
    include Comparable
    include Enumerable # before the ops, which keep the names that both have
    include Native.instance_ops("Tensor.")

    # From sizes, uninitialised; or a copy of an Array or a tensor.
    def initialize(*sizes, dtype: :float32, device: nil)
      super()
      sizes << 0 if sizes.empty?
      is_data = sizes.size == 1 && !sizes.first.is_a?(Integer)
      adopt(is_data ? Corten.tensor(sizes.first, dtype:, device:) : Corten.empty(sizes, dtype:, device:))
    end

    def initialize_copy(other)
      adopt(other.clone)
    end

    # As Tensor.new, with this tensor's dtype and device.
    def new(*sizes) = Tensor.new(*sizes, dtype:, device:)

    # `add!(alpha, other)` is an op's signature only where `other` is a tensor.
    def add!(*args, **options)
      return super unless args.size == 2 && args.last.is_a?(Numeric) && options.empty?

      super(args.last, alpha: args.first)
    end

    def fill_diagonal!(value)
      raise Error, "fill_diagonal!: needs a matrix, but the shape is #{shape}" unless dim == 2

      diagonal.fill!(value)
      self
    end

    # x.uint8, x.float32 and so on.
    Native::DTYPES.each_key { |name| define_method(name) { to(name) } unless method_defined?(name) }

    OPERATORS.each { |symbol, op| define_method(symbol) { |other| op.call(self, other) } }

    def -@ = neg
    def +@ = self
    def ~ = bitwise_not
    def coerce(number) = [LeftOperand.new(number), self]

    # Of tensors with one element. `lt`, `eq` and the rest compare element by element.
    def <=>(other) = item <=> (other.is_a?(Tensor) ? other.item : other)

    # Whether the shapes and all the values are equal.
    def ==(other) = other.is_a?(Tensor) ? shape == other.shape && eq(other).all.item : numel == 1 && item == other

    def size(dim = nil) = dim ? shape.fetch(dim) : shape
    def stride(dim = nil) = dim ? strides.fetch(dim) : strides
    def length = size(0)
    def device = DEVICES[device_name]
    def layout = super.to_sym
    def cuda? = device.type == "cuda"
    def quantized? = !layout.start_with?("strided", "sparse")
    def signed? = !dtype.start_with?("uint", "bool")
    def distributed? = false

    alias requires_grad requires_grad?
    alias to_s inspect
    private :strides, :device_name

    def requires_grad=(wanted)
      requires_grad!(wanted)
    end

    def data=(values)
      set_data!(values)
    end

    # `wanted` is a dtype, or a class such as FloatTensor. With none, gives the tensor's own dtype.
    def type(wanted = nil)
      return dtype unless wanted

      named = DTYPES_BY_CLASS.fetch(wanted, wanted)
      raise Error, "Invalid type: #{wanted}" unless Native::DTYPES.key?(named)

      to(named)
    end

    def item
      raise Error, "item: needs one element, but the shape is #{shape}" unless numel == 1

      elements.first
    end

    def to_i = item.then { |value| value.is_a?(Numeric) ? value.to_i : long.item }
    def to_f = item.then { |value| value.is_a?(Numeric) ? value.to_f : double.item }

    # Nested as the shape is. A tensor with no dimensions gives an Array of one.
    def to_a
      (1...dim).reverse_each.reduce(elements) do |items, d|
        Array.new(shape.take(d).reduce(1, :*)) { |at| items[at * size(d), size(d)] }
      end
    end

    private

    def elements
      host = detach.to_dense.cpu
      return host.complex_elements if complex?

      case floating_point? ? :float64 : dtype
      when :bool then host.unpack(:bool, "C*").map(&:positive?)
      when :float64 then host.unpack(:float64, "d*")
      when :uint64 then host.unpack(:uint64, "Q*")
      else host.unpack(:int64, "q*")
      end
    end

    protected

    def complex_elements = unpack(:complex128, "d*").each_slice(2).map { |parts| Complex(*parts) }
    def unpack(stored, format) = to(stored).to_binary.unpack(format)
  end

  # A number on the left of a tensor. It stays a number, so it does not widen the tensor's dtype.
  class LeftOperand
    include Comparable

    def initialize(number)
      @number = number
    end

    OPERATORS.each { |symbol, op| define_method(symbol) { |tensor| op.call(@number, tensor) } }

    def <=>(other) = @number <=> other.item
  end
  private_constant :LeftOperand

  # FloatTensor and its siblings, which make a Tensor of one dtype.
  class TypedTensor
    def self.new(*sizes, device: nil) = Tensor.new(*sizes, dtype: DTYPES_BY_CLASS.fetch(self), device:)
  end

  # torch.rb's way from a binary String to a tensor: ByteTensor.new(ByteStorage.from_buffer(bytes)).
  module ByteStorage
    def self.from_buffer(bytes) = Corten.from_binary(bytes, dtype: :uint8)
  end

  DTYPES_BY_CLASS = {
    Half: :float16, BFloat16: :bfloat16, Float: :float32, Double: :float64, Char: :int8, Short: :int16, Int: :int32,
    Long: :int64, Byte: :uint8, Bool: :bool
  }.transform_keys { |name| const_set(:"#{name}Tensor", Class.new(TypedTensor)) }.freeze
  private_constant :TypedTensor, :DTYPES_BY_CLASS
end
