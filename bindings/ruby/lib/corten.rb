# frozen_string_literal: true

require "corten/native"
require_relative "corten/arguments"
require_relative "corten/ops"
require_relative "corten/device"
require_relative "corten/tensor"
require_relative "corten/enumerating"
require_relative "corten/indexing"
require_relative "corten/creation"
require_relative "corten/modes"
require_relative "corten/fusion"
require_relative "corten/random"
require_relative "corten/distributions"
require_relative "corten/nesting"
require_relative "corten/files"
require_relative "corten/nn"
require_relative "corten/onnx"
require_relative "corten/optim"
require_relative "corten/checkpoint"
require_relative "corten/utils/data"
require_relative "corten/utils/data_loader"

# Tensors, autograd and neural networks, with PyTorch's meaning and Ruby's spelling.
module Corten
  extend Native.functions("")

  Autograd = Module.new.extend(Native.functions("autograd."))
  FFT = Module.new.extend(Native.functions("fft."))
  Sparse = Module.new.extend(Native.functions("sparse."))
  Special = Module.new.extend(Native.functions("special."))
  Linalg = Module.new.extend(Native.functions("linalg."))

  # What register_hook gives.
  class Hook
    include Native.instance_ops("Hook.")

    private_class_method :new
  end
end
