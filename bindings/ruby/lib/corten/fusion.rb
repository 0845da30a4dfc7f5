# frozen_string_literal: true

# Putting ops off to run them together, and capturing them. docs/fusion.md describes both.
module Corten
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

  # Work that was captured, to be run again; or the plans that `explain` saw.
  class Plan
    include Native.instance_ops("Plan.")

    def to_s = text

    private_class_method :new
  end
end
