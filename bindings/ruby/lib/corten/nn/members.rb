# frozen_string_literal: true

module Corten
  # A view of a module's members. These are not the module's own methods, which would take their names from every
  # subclass.
  #
  # A member lives in the instance variable of its name and nowhere else, so assigning to that variable replaces it.
  # Only one whose name no variable can have, such as "0", lives in the Hash @_unnamed. The Hash @_kinds says what each
  # registered name is: :parameter, :buffer, :transient (a buffer that is not saved) or :module. Any other variable is a
  # member while it holds a module or a Parameter.
  class Members
    VARIABLE = /\A[[:alpha:]_][[:word:]]*\z/
    RESERVED = %w[training _kinds _unnamed].freeze

    def initialize(owner)
      @owner = owner
      @kinds = owner.instance_variable_get(:@_kinds)
      @unnamed = owner.instance_variable_get(:@_unnamed)
      raise TypeError, "this #{owner.class} is not initialised; call super() first" unless @kinds
    end

    def [](name)
      @unnamed.fetch(name) { @owner.instance_variable_get("@#{name}") if VARIABLE.match?(name) }
    end

    def []=(name, value)
      VARIABLE.match?(name) ? @owner.instance_variable_set("@#{name}", value) : @unnamed.store(name, value)
    end

    def include?(name) = @kinds.key?(name) || !kind_of(name).nil?

    def register(name, kind, value)
      if name.empty? || name.include?(".") || RESERVED.include?(name)
        raise ArgumentError, "a member cannot be named #{name.inspect}"
      end

      check(name, kind, value)
      @kinds[name] = kind
      self[name] = value
    end

    def replace(name, value)
      kind = @kinds[name] || kind_of(name)
      check(name, kind, value)
      raise TypeError, "#{name} must be an NN::Parameter" if kind == :parameter && value && !value.parameter?

      self[name] = value
    end

    # The registered names of one kind, in order.
    def registered(kind) = @kinds.filter_map { |name, own| name if own == kind }

    # By name, and kind after kind. The registered come first: before Ruby 3.2, a variable's place among the others
    # depends on the class's earlier instances.
    def own(*kinds)
      names = @kinds.keys | @owner.instance_variables.map { |variable| variable[1..] }
      found = names.group_by { |name| kind_of(name) }
      kinds.flat_map { |kind| found.fetch(kind, []) }.to_h { |name| [name, self[name]] }
    end

    # Pairs of a dotted path and a module, from this one down. One that is shared is at each of its paths.
    def tree(path = "", above = [])
      raise Error, "the module #{path.inspect} contains itself" if above.any? { |other| other.equal?(@owner) }

      own(:module).each_with_object([[path, @owner]]) do |(name, child), found|
        found.concat(Members.new(child).tree(Members.join(path, name), [*above, @owner]))
      end
    end

    # Pairs of a dotted path and a tensor of these kinds.
    def tensors(*kinds, prefix: "", recurse: true)
      (recurse ? tree(prefix) : [[prefix, @owner]]).flat_map do |path, holder|
        Members.new(holder).own(*kinds).map { |name, tensor| [Members.join(path, name), tensor] }
      end
    end

    # The member at a dotted path, which must be of one of these kinds.
    def find(path, *kinds)
      name, rest = path.split(".", 2)
      kind = kind_of(name) if name
      return self[name] if !rest && kinds.include?(kind)
      return Members.new(self[name]).find(rest, *kinds) if rest && kind == :module

      raise Error, "#{@owner.class} has no #{kinds.first} #{path.inspect}"
    end

    def self.join(path, name) = path.empty? ? name : "#{path.delete_suffix(".")}.#{name}"

    private

    # By what the name holds now. nil if that is no member.
    def kind_of(name)
      case (value = self[name])
      when NN::Module then :module
      when Tensor then @kinds.fetch(name) { :parameter if value.parameter? }
      end
    end

    def check(name, kind, value)
      wanted = kind == :module ? NN::Module : Tensor
      return if value.nil? || value.is_a?(wanted)

      raise TypeError, "#{name} must be a #{wanted} or nil, not a #{value.class}"
    end
  end
  private_constant :Members
end
