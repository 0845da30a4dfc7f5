# frozen_string_literal: true

module Corten
  # Nested values in a file of tensors: the tensors under dotted names, and the rest as JSON in the metadata.
  # Python reads and writes the same, and docs/files.md describes it.
  module Nesting
    KEY = "corten.nesting"
    VERSION = 1
    DEEPEST = 64

    # The tensors in `value`, with its outline in their metadata.
    def self.flatten(value)
      require "json" # only now, since it gives every object more methods
      tensors = Tensors.new
      nesting = { version: VERSION, value: outline(value, [], tensors) }
      tensors.metadata.merge!(value.metadata) if value.is_a?(Tensors)
      tensors.metadata[KEY] = JSON.generate(nesting, allow_nan: true, max_nesting: false)
      tensors
    end

    def self.restore(tensors, path)
      require "json"
      value = filled(parse(tensors.metadata.delete(KEY), path), tensors)
      value.is_a?(Hash) ? Tensors[value].tap { |whole| whole.metadata.merge!(tensors.metadata) } : value
    rescue JSON::ParserError, KeyError, NoMatchingPatternError, NoMethodError, TypeError => e
      raise Error, "load: #{path}: its metadata #{KEY} is damaged: #{e.message}"
    end

    def self.parse(text, path)
      nesting = JSON.parse(text, allow_nan: true, max_nesting: 4 * DEEPEST)
      version = nesting.fetch("version")
      raise Error, "load: #{path}: its nesting has version #{version}, which needs a later Corten" if version != VERSION

      nesting.fetch("value")
    end

    # `way` is the keys and positions that lead to `value`.
    def self.outline(value, way, tensors)
      raise Error, "save: the values nest more than #{DEEPEST} deep" if way.size > DEEPEST

      case value
      when Tensor then { tensor: admit(value, way.join("."), tensors) }
      when Hash then { dict: value.map { |key, item| [plain(key, way), outline(item, [*way, key], tensors)] } }
      when Array then { list: value.each_with_index.map { |item, at| outline(item, [*way, at], tensors) } }
      else plain(value, way)
      end
    end

    def self.admit(tensor, name, tensors)
      raise Error, "save: two tensors would be named #{name.inspect}" if tensors.key?(name)

      tensors[name] = tensor
      name
    end

    def self.plain(value, way)
      return value if value in nil | true | false | Integer | Float | String | Symbol

      raise TypeError, "save: cannot write a #{value.class}#{" in #{way.join(".")}" unless way.empty?}"
    end

    def self.filled(outline, tensors)
      return outline unless outline.is_a?(Hash)

      case outline.first
      in ["tensor", name] then tensors.fetch(name)
      in ["dict", pairs] then pairs.to_h { |key, item| [filled(key, tensors), filled(item, tensors)] }
      in ["list" | "tuple", items] then items.map { |item| filled(item, tensors) }
      end
    end
  end
  private_constant :Nesting
end
