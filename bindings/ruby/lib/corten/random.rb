# frozen_string_literal: true

# Streams of random numbers.
module Corten
  # A stream of its own, for an op's `generator:`. It gives the same bits on every device.
  class Generator
    include Native.instance_ops("Generator.")

    def initialize(*args, **options)
      super()
      adopt(Native.op("Generator").call(*args, **options))
      @device = args.first || options[:device]
    end

    def device = Device.new(@device || Corten.default_device)
    def state = get_state

    def state=(saved)
      set_state(saved)
    end

    # Begins again from a seed that the system picks, and gives that.
    def seed = manual_seed(::Random.new_seed % (2**63)).initial_seed
  end

  # The stream that ops use by default.
  module Random
    def self.initial_seed = Corten.initial_seed
    def self.seed = Native.op("_default_generator").call.seed
  end
end
