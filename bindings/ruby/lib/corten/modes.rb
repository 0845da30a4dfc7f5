# frozen_string_literal: true

# Settings that last for a block. Each belongs to a thread, with all its fibers.
module Corten
  def self.no_grad(&) = grad_enabled(false, &)
  def self.enable_grad(&) = grad_enabled(true, &)

  def self.grad_enabled(enabled)
    before = grad_enabled?
    self.grad_enabled = enabled
    yield
  ensure
    self.grad_enabled = before
  end

  # Runs the block's products, convolutions and attention in `dtype`, and its losses in float32.
  def self.autocast(dtype: :bfloat16, enabled: true)
    before = autocast_dtype
    Native.autocast_dtype = (dtype if enabled)
    yield
  ensure
    Native.autocast_dtype = before
  end
end
