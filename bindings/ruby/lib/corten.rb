# frozen_string_literal: true

require "corten/native"
require_relative "corten/ops"
require_relative "corten/tensor"
require_relative "corten/indexing"
require_relative "corten/creation"
require_relative "corten/files"
require_relative "corten/members"
require_relative "corten/nn"
require_relative "corten/onnx"
require_relative "corten/optim"

# Tensors, autograd and neural networks, with PyTorch's meaning and Ruby's spelling.
module Corten
  extend Native.functions("")

  Autograd = Module.new.extend(Native.functions("autograd."))
  FFT = Module.new.extend(Native.functions("fft."))
  Sparse = Module.new.extend(Native.functions("sparse."))
  Special = Module.new.extend(Native.functions("special."))
  Linalg = Module.new.extend(Native.functions("linalg."))

  def self.no_grad(&) = with_grad(false, &)
  def self.enable_grad(&) = with_grad(true, &)

  def self.with_grad(enabled)
    before = grad_enabled?
    self.grad_enabled = enabled
    yield
  ensure
    self.grad_enabled = before
  end
  private_class_method :with_grad

  Fusion = Module.new.extend(Native.functions("compiler."))
  private_constant :Fusion

  # Runs the block with its ops put off, and then runs those together. A result must be stored while any
  # object refers to it, so the block's garbage is first collected, unless `collect` is false.
  def self.fuse(collect: true)
    return yield if Fusion.enabled?

    begin
      Fusion.set_enabled(true)
      yield
    ensure
      GC.start(full_mark: false) if collect
      Fusion.set_enabled(false)
    end
  end

  # A plan that does the block's work on the same tensors, each time that it is run.
  def self.capture(*inputs, &block) = Fusion.capture(collecting(block), inputs)

  # Runs the block fused, and gives its plans, to be shown.
  def self.explain(*inputs, &block) = Fusion.explain(collecting(block), inputs)

  def self.collecting(block) = proc { |*inputs| block.call(*inputs).tap { GC.start(full_mark: false) } }
  private_class_method :collecting

  # A stream of random numbers.
  class Generator
    include Native.instance_ops("Generator.")
    include Native.made_by("Generator")
  end

  # Work that was captured, to be run again; or the plans that `explain` saw.
  class Plan
    include Native.instance_ops("Plan.")

    def to_s = text

    private_class_method :new
  end

  # What register_hook gives.
  class Hook
    include Native.instance_ops("Hook.")

    private_class_method :new
  end
end
