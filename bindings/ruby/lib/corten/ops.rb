# frozen_string_literal: true

require "set"

module Corten
  # Turns the library's op table into methods.
  module Native
    {
      half: :float16, float: :float32, double: :float64, short: :int16, int: :int32, long: :int64,
      cfloat: :complex64, cdouble: :complex128
    }.each { |name, dtype| DTYPES[name] = DTYPES.fetch(dtype) }
    DTYPES.freeze

    def self.op(name) = OPS.fetch(name)

    # The public ops directly under a dotted prefix, by the rest of their names.
    def self.ops_under(prefix)
      OPS.select { |name, _| name.start_with?(prefix) && name.delete_prefix(prefix).match?(/\A[a-z]\w*\z/i) }
         .transform_keys { |name| name.delete_prefix(prefix) }
    end

    # add_ is add!, and is_leaf is leaf?.
    def self.spelling(name) = name.sub(/_\z/, "!").sub(/\Ais_(.*)/, '\1?').to_sym

    def self.functions(prefix)
      define_ops(prefix) { |op| proc { |*args, **options, &block| op.call(*args, **options, &block) } }
    end

    # These pass their receiver first.
    def self.instance_ops(prefix)
      define_ops(prefix) { |op| proc { |*args, **options, &block| op.call(self, *args, **options, &block) } }
    end

    # A module of methods, whose bodies the block makes.
    def self.define_ops(prefix)
      ops = ::Module.new
      ops_under(prefix).each do |name, op|
        is_class = name.match?(/\A[A-Z]\w/)
        ops.define_method(spelling(name), yield(op)) unless is_class
      end
      ops
    end

    # The library's dict of tensors. Users see a Hash.
    class Dict
      include Native.instance_ops("Dict.")

      def self.from(tensors, metadata = {})
        dict = Native.op("Dict").call
        plain = tensors.is_a?(Tensors) ? tensors.plain : []
        tensors.each { |name, x| plain.include?(name) ? dict.set_plain(name.to_s, x) : dict.set(name.to_s, x) }
        dict.add_metadata(tensors.metadata) if tensors.is_a?(Tensors)
        dict.add_metadata(metadata)
      end

      def add_metadata(texts) = tap { texts.each { |key, value| set_metadata(key.to_s, value) } }

      def to_h
        names = Array.new(count) { |at| name_at(at) }
        tensors = Tensors[names.map { |name| [name, get(name)] }]
        tensors.plain.merge(names.select { |name| plain?(name) })
        tensors.metadata.merge!(all_metadata)
        tensors
      end

      private

      def all_metadata = Array.new(metadata_count) { |at| metadata_key_at(at) }.to_h { |key| [key, metadata(key)] }
    end
  end
  private_constant :Native

  # Tensors by name, and the metadata that is saved with them.
  class Tensors < Hash
    def metadata = @metadata ||= {}

    # The names of those that a file holds as plain values, such as the numbers in GGUF's metadata.
    def plain = @plain ||= Set.new
  end
end
