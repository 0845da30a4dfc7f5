# frozen_string_literal: true

module Corten
  # ONNX models in and out.
  module ONNX
    # An input or an output. A free size is its label, and what the file does not say is nil.
    Port = Struct.new(:name, :dtype, :shape)

    # An imported model. Its weights have their names in the file, such as "fc.weight".
    class Model < NN::Module
      def initialize(path, device: nil, dtype: nil) # rubocop:disable Lint/MissingSuper -- it would adopt an empty module
        adopt(Native.op("onnx._load").call(File.path(path), device, dtype))
      end

      def inputs = ports("onnx._inputs")
      def outputs = ports("onnx._outputs")

      # Takes the inputs in order or by name, and gives a tensor, or an array of several.
      def forward(*given, **named)
        @names ||= inputs.map(&:name)
        left = @names.drop(given.size)
        named = named.transform_keys(&:to_s)
        unknown = named.keys - left
        raise ArgumentError, "#{unknown.first.inspect} is not among the inputs that are left: #{left}" if unknown.any?

        results = Native.op("onnx._run").call(self, given + named.values_at(*left))
        results.size == 1 ? results.first : results
      end

      private

      def ports(operation)
        described = Native.op(operation).call(self)
        note = ->(key) { Native.op("Dict.metadata").call(described, key) }
        described.to_h.map do |name, example|
          sizes = example.shape.each_with_index.map { |size, dim| note.call("#{name}.#{dim}") || size }
          shape = sizes.map { |size| size unless size == "" }
          Port.new(name, (example.dtype unless note.call("#{name}.dtype")), (shape unless note.call("#{name}.shape")))
        end
      end
    end

    def self.load(...) = Model.new(...)

    # Writes what a module does to inputs like these: a tensor, an array of them, or a hash by name. The batch is free
    # if the module allows it, unless `free_batch` insists either way.
    def self.export(model, inputs, path, free_batch: nil, **options)
      weights = Native::Dict.from(model.named_parameters.merge(model.named_buffers))
      arguments = [model.method(:call).to_proc, Native::Dict.from(by_name(inputs)), File.path(path)]
      Native.op("onnx._export").call(*arguments, weights:, free_batch: free_batch != false, **options)
    rescue StandardError
      raise unless free_batch.nil?

      export(model, inputs, path, free_batch: false, **options)
    end

    def self.by_name(inputs)
      return { "input" => inputs } if inputs.is_a?(Tensor)

      inputs.is_a?(Array) ? inputs.each_with_index.to_h { |tensor, at| ["input_#{at}", tensor] } : inputs
    end
    private_class_method :by_name
  end
end
