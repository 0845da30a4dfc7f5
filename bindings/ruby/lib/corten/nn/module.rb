# frozen_string_literal: true

module Corten
  module NN
    # Subclass it, call super(), and write `forward`. Modules and Parameters in its instance variables are its members.
    class Module
      extend Arguments

      attr_reader :training

      def initialize
        @training = true
        @_kinds = {}
        @_unnamed = {}
      end

      # `dup` shares the members, but not the lists of them.
      def initialize_copy(_other)
        @_kinds = @_kinds.dup
        @_unnamed = @_unnamed.dup
      end

      # A copy with members of its own. What is shared within this one is shared within the copy.
      def deep_dup = DeepCopy.new.of(self)

      def call(...) = forward(...)
      def forward(*) = raise(NoMethodError, "#{self.class} has no forward method")

      # ---- Adding members. Each becomes the instance variable of its name. ----

      flexible def register_parameter(name, param) = Members.new(self).register(name.to_s, :parameter, param)
      def add_module(name, child) = Members.new(self).register(name.to_s, :module, child)

      flexible def register_buffer(name, tensor, persistent: true)
        Members.new(self).register(name.to_s, persistent ? :buffer : :transient, tensor)
      end

      # ---- Listing them. One that is shared comes once, under its first name. ----

      flexible def named_parameters(recurse: true, prefix: "")
        Tensors[Members.new(self).tensors(:parameter, prefix:, recurse:).uniq(&:last)]
      end

      flexible def named_buffers(recurse: true, prefix: "")
        Tensors[Members.new(self).tensors(:buffer, :transient, prefix:, recurse:).uniq(&:last)]
      end

      def named_children = Members.new(self).own(:module).uniq(&:last).to_h
      def named_modules(prefix: "") = Members.new(self).tree(prefix).uniq(&:last).to_h
      def parameters(...) = named_parameters(...).values
      def buffers(...) = named_buffers(...).values
      def children = named_children.values
      def modules = named_modules.values

      flexible def get_parameter(target) = Members.new(self).find(target.to_s, :parameter)
      flexible def get_buffer(target) = Members.new(self).find(target.to_s, :buffer, :transient)

      # ---- Saving ----

      def state_dict = ModuleState.new(self).to_h

      # Changes all the members or none. With `assign` they take over the tensors' memory, device and dtype.
      flexible def load_state_dict(state_dict, strict: true, assign: false)
        ModuleState.new(self).load(state_dict.transform_keys(&:to_s), strict:, assign:)
      end

      # ---- Changing the whole tree ----

      def training? = @training
      def eval = train(false)

      flexible def train(mode: true, recurse: true)
        raise ArgumentError, "the mode must be true or false, not #{mode.inspect}" unless mode in true | false

        @training = mode
        named_children.each_value { |child| child.train(mode) } if recurse
        self
      end

      # Calls the function or the block with each module, children first.
      def apply(function = nil, &block)
        raise ArgumentError, "apply takes a function or a block" if function.nil? == block.nil?

        named_children.each_value { |child| child.apply(function || block) }
        (function || block).call(self)
        self
      end

      flexible def requires_grad!(requires_grad: true)
        parameters.each { |parameter| parameter.requires_grad!(requires_grad) }
        self
      end

      def zero_grad
        parameters.each { |parameter| parameter.grad = nil }
        self
      end

      # In place, so an optimiser keeps its parameters. The first argument may also be a dtype, which only floating and
      # complex tensors take.
      def to(device = nil, dtype: nil)
        return to(dtype: device) if Native::DTYPES.key?(device) && !dtype

        check_destination(device, dtype)
        Members.new(self).tensors(:parameter, :buffer, :transient).each do |_, tensor|
          tensor.to!(device, (dtype if tensor.floating_point? || tensor.complex?))
        end
        self
      end

      def cpu = to("cpu")
      def cuda = to("cuda")
      def type(dtype) = to(dtype:)
      %i[half bfloat16 float double].each { |dtype| define_method(dtype) { to(dtype:) } }

      def inspect
        lines = Members.new(self).own(:module).map { |name, child| "(#{name}): #{child.inspect}\n" }
        inside = lines.empty? ? extra_inspect : "\n#{[*extra_inspect&.+("\n"), *lines].join.gsub(/^/, "  ")}"
        "#{self.class.to_s.split("::").last}(#{inside})"
      end

      # Every member has a reader and a writer, such as `weight` and `weight=`.
      def method_missing(method, *args)
        return super unless respond_to_missing?(method) && args.size == (method.end_with?("=") ? 1 : 0)

        args.empty? ? Members.new(self)[method.to_s] : Members.new(self).replace(method[...-1], args.first)
      end

      def respond_to_missing?(method, _private = false)
        !@_kinds.nil? && Members.new(self).include?(method.to_s.delete_suffix("="))
      end

      private

      # What `inspect` shows of the settings, or nil.
      def extra_inspect = nil

      def check_destination(device, dtype)
        model = Corten.empty(0, device:, dtype:)
        return if model.floating_point? || model.complex?

        raise Error, "to: a module's dtype must be floating or complex, not #{dtype}"
      end
    end
  end
end
