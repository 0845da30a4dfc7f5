# frozen_string_literal: true

# Loading and saving. docs/files.md describes the formats.
module Corten
  # What `save` was given. From another's file: a tensor if it has one with no name, and otherwise a Hash of them.
  def self.load(path, device: nil, mmap: false)
    tensors = Native.op("_load").call(File.path(path), device, mmap:).to_h
    return Nesting.restore(tensors, path) if tensors.metadata.key?(Nesting::KEY)

    tensors.keys == [""] ? tensors[""] : tensors
  end

  # Saves tensors, numbers, text, true, false and nil, in Hashes and Arrays. The format is PyTorch's, unless the name
  # ends in .safetensors, .gguf, .npy or .npz.
  def self.save(value, path, metadata: {})
    ending = File.extname(path).downcase
    if %w[.npy .npz].include?(ending) && (metadata.any? || !flat?(value))
      raise Error, "save: NumPy's formats hold only tensors, with no metadata and no nesting"
    end

    format = "pt" unless %w[.safetensors .gguf .npy .npz].include?(ending)
    Native.op("_save").call(Native::Dict.from(by_name(value), metadata), File.path(path), format)
  end

  def self.flat?(value) = value.is_a?(Tensor) || (value.is_a?(Hash) && value.each_value.all?(Tensor))

  def self.by_name(value)
    return Nesting.flatten(value) unless flat?(value)

    value.is_a?(Tensor) ? { "" => value } : value
  end
  private_class_method :flat?, :by_name
end
