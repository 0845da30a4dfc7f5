# frozen_string_literal: true

module Corten
  # An op takes each argument by position or by name, as in Python. This lets methods written in Ruby do the same.
  module Arguments
    # The arguments that were given, all by name. `names` are in the order of their positions.
    def self.named(names, args, options)
      raise ArgumentError, "too many arguments (given #{args.size}) for #{names.join(", ")}" if args.size > names.size

      options.each_key { |name| raise ArgumentError, "unknown keyword: #{name.inspect}" unless names.include?(name) }
      placed = names.first(args.size).zip(args).to_h
      placed.merge!(options) { |name| raise ArgumentError, "repeated argument: #{name}" }
    end

    # Every argument by name, with the defaults filled in.
    def self.bind(required, defaults, args, options)
      given = named(required + defaults.keys, args, options)
      required.to_h { |name| [name, given.fetch(name) { missing(name) }] }.merge!(defaults, given)
    end

    # The first `count` arguments by position, and the others by name.
    def self.placed(names, count, args, options)
      given = named(names, args, options)
      [names.first(count).map { |name| given.delete(name) { missing(name) } }, given]
    end

    def self.missing(name) = raise(ArgumentError, "missing argument: #{name}")

    private

    # Put before a `def` that has required arguments and then keywords.
    def flexible(name)
      method = instance_method(name)
      names = method.parameters.map(&:last)
      count = method.parameters.count { |kind, _| kind == :req }
      alias_method name, name # Ruby warns of a redefinition, unless the method has an alias
      define_method(name) do |*args, **options|
        args, options = Arguments.placed(names, count, args, options) if args.size != count
        method.bind_call(self, *args, **options)
      end
    end
  end
  private_constant :Arguments
end
