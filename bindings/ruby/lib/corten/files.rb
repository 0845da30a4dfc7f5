# frozen_string_literal: true

# Loading and saving. docs/files.md describes the formats.
module Corten
  # A tensor if the file has one with no name, and otherwise a Hash of them.
  def self.load(path, device: nil, mmap: false)
    tensors = Native.op("_load").call(File.path(path), device, mmap:).to_h
    tensors.keys == [""] ? tensors[""] : tensors
  end

  # Saves a tensor or a Hash of them as .safetensors, .gguf, .pt, .npy or .npz.
  def self.save(tensors, path, metadata: {})
    dict = Native::Dict.from(tensors.is_a?(Tensor) ? { "" => tensors } : tensors, metadata)
    ending = File.extname(path).downcase
    raise Error, "save: NumPy's formats hold no metadata" if metadata.any? && %w[.npy .npz].include?(ending)

    Native.op("_save").call(dict, File.path(path))
  end
end
