# frozen_string_literal: true

module Corten
  # ONNX models in and out.
  module ONNX
    # An input or an output. A free size is its label, and what the file does not say is nil.
    Port = Struct.new(:name, :dtype, :shape)

    # An imported model. Its weights have their names in the file, such as "fc.weight".
    class Model < NN::Module
      def initialize(path, device: nil, dtype: nil)
        super()
        @_graph = Native.op("onnx._load").call(File.path(path), device, dtype)
        @_input_names = inputs.map(&:name)
        @_weight_paths = Native.op("onnx._take_weights").call(@_graph).to_h.map { |name, x| add_weight(name, x) }
        train(false)
      end

      def inputs = ports("onnx._inputs")
      def outputs = ports("onnx._outputs")

      # Takes the inputs in order or by name, and gives a tensor, or an array of several.
      def forward(*given, **named)
        members = Members.new(self)
        weights = @_weight_paths.map { |path| members.find(path, :parameter, :buffer) }
        results = Native.op("onnx._run").call(@_graph, in_order(given, named.transform_keys(&:to_s)), weights)
        results.size == 1 ? results.first : results
      end

      private

      def in_order(given, named)
        left = @_input_names.drop(given.size)
        unknown = named.keys - left
        raise ArgumentError, "#{unknown.first.inspect} is not among the inputs that are left: #{left}" if unknown.any?

        given + named.values_at(*left)
      end

      # Registers it in modules nested as its name is, and gives its path.
      def add_weight(path, values)
        *way, name = path.split(".", -1).map { |step| usable(step) }
        if Native.op("onnx._is_parameter").call(values)
          holder_at(way).register(name, :parameter, NN::Parameter.new(values.detach, values.requires_grad?))
        else
          holder_at(way).register(name, :buffer, values)
        end
        [*way, name].join(".")
      end

      def holder_at(way)
        way.reduce(Members.new(self)) do |members, step|
          Members.new(members[step] || members.register(step, :module, NN::Module.new))
        end
      end

      # A file's names may be anything, even those of this module's own variables.
      def usable(name)
        ["", *Members::RESERVED, "_graph", "_input_names", "_weight_paths"].include?(name) ? "#{name}_" : name
      end

      # The library describes each by an example, with notes on what that cannot show.
      def ports(operation)
        examples = Native.op(operation).call(@_graph).to_h
        notes = examples.metadata
        examples.map do |name, example|
          dtype = example.dtype unless notes.key?("#{name}.dtype")
          Port.new(name, dtype, (sizes_of(name, example, notes) unless notes.key?("#{name}.shape")))
        end
      end

      def sizes_of(name, example, notes)
        sizes = example.shape.each_with_index.map { |size, dim| notes.fetch("#{name}.#{dim}", size) }
        sizes.map { |size| size unless size == "" }
      end
    end

    def self.load(...) = Model.new(...)

    # Writes what a module does to inputs like these: a tensor, an array of them, or a hash by name. The batch is free
    # if the module allows it, unless `free_batch` insists either way.
    def self.export(model, inputs, path, free_batch: nil, **options)
      weights = Native::Dict.from(model.named_parameters.merge(model.named_buffers))
      arguments = [model.method(:call), Native::Dict.from(by_name(inputs)), File.path(path)]
      Native.op("onnx._export").call(*arguments, weights:, free_batch: free_batch != false, **options)
    rescue StandardError
      # The library would try again itself, but an exception from the module ends its call.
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
