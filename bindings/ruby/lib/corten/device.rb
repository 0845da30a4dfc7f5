# frozen_string_literal: true

# Devices by name, and torch.rb's questions about which are present.
module Corten
  # The name of a device, which need not be present. It stands wherever its String does, and is equal to it.
  class Device
    attr_reader :type, :index

    def initialize(name)
      parts = /\A([a-z]\w*)(?::(\d+))?\z/i.match(name)
      raise ArgumentError, "#{name.inspect} is not a device's name, such as \"cpu\" or \"cuda:1\"" unless parts

      @type = parts[1].freeze
      @index = parts[2]&.to_i
      freeze
    end

    def index? = !index.nil?
    def to_s = [type, *index].join(":")
    alias to_str to_s

    def inspect = "device(type: #{type.inspect}#{", index: #{index}" if index})"
    def ==(other) = other.respond_to?(:to_str) && to_s == other.to_str
    def eql?(other) = other.is_a?(Device) && self == other
    def hash = to_s.hash
  end

  def self.device(name) = Device.new(name)

  # NVIDIA's GPUs.
  module CUDA
    def self.available? = Corten.device_is_available("cuda")
    def self.device_count = (0..).find { |index| !Corten.device_is_available("cuda:#{index}") }

    # One generator serves every device.
    def self.manual_seed(seed) = Corten.manual_seed(seed)
    def self.manual_seed_all(seed) = Corten.manual_seed(seed)
  end

  # What LibTorch may be built with. Programs ask in order to choose a device, and Corten uses none of them.
  module Backends
    %i[MKL MPS OpenMP].each { |name| const_set(name, Module.new { def self.available? = false }) }
  end
end
