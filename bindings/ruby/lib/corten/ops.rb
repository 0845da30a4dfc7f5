# frozen_string_literal: true

require "set"

module Corten
  # Turns the library's op table into methods and classes.
  module Native
    { half: :float16, float: :float32, double: :float64, short: :int16, int: :int32, long: :int64 }
      .each { |name, dtype| DTYPES[name] = DTYPES.fetch(dtype) }
    DTYPES.freeze

    def self.op(name) = OPS.fetch(name)

    # The public ops directly under a dotted prefix, by the rest of their names.
    def self.ops_under(prefix)
      OPS.select { |name, _| name.start_with?(prefix) && name.delete_prefix(prefix).match?(/\A[a-z]\w*\z/i) }
         .transform_keys { |name| name.delete_prefix(prefix) }
    end

    # add_ is add!, and is_leaf is leaf?.
    def self.spelling(name) = name.sub(/_\z/, "!").sub(/\Ais_(.*)/, '\1?').to_sym

    def self.functions(prefix) = define_ops(ops_under(prefix)) { [] }

    # These pass their receiver first.
    def self.instance_ops(prefix, only: nil)
      define_ops(only ? ops_under(prefix).slice(*only) : ops_under(prefix)) { |receiver| [receiver] }
    end

    def self.define_ops(ops_by_name, &leading)
      ops = ::Module.new
      ops_by_name.each do |name, op|
        next if name.match?(/\A[A-Z]\w/) # a class

        ops.define_method(spelling(name)) do |*args, **options, &block|
          op.call(*leading.call(self), *args, **options, &block)
        end
      end
      ops
    end

    # Gives `owner` a subclass of `base` for each constructor under the prefix that it lacks.
    def self.define_classes(owner, prefix, base)
      ops_under(prefix).each_key do |name|
        next if name.match?(/\A[a-z]/) || owner.const_defined?(name, false)

        owner.const_set(name, Class.new(base)).include(made_by(prefix + name))
      end
    end

    # An `initialize` that passes its arguments to an op.
    def self.made_by(name)
      maker = op(name)
      ::Module.new { define_method(:initialize) { |*args, **options| adopt(maker.call(*args, **options)) } }
    end

    # The library's dict of tensors. Users see a Hash.
    class Dict
      include Native.instance_ops("Dict.")

      def self.from(tensors, metadata = {})
        dict = Native.op("Dict").call
        plain = tensors.is_a?(Tensors) ? tensors.plain : []
        tensors.each { |name, x| plain.include?(name) ? dict.set_plain(name.to_s, x) : dict.set(name.to_s, x) }
        metadata = tensors.metadata.merge(metadata) if tensors.is_a?(Tensors)
        metadata.each { |key, value| dict.set_metadata(key.to_s, value) }
        dict
      end

      def to_h
        tensors = Tensors.new
        count.times { |at| tensors[name_at(at)] = get(name_at(at)) }
        tensors.plain.merge(tensors.keys.select { |name| plain?(name) })
        metadata_count.times { |at| tensors.metadata[metadata_key_at(at)] = metadata(metadata_key_at(at)) }
        tensors
      end
    end

    # State dicts as hashes.
    module Stateful
      def state_dict = super.to_h
      def load_state_dict(state, **options) = super(Dict.from(state), **options)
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
