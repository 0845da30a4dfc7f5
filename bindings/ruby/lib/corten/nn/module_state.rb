# frozen_string_literal: true

module Corten
  # What a module saves: its parameters and its persistent buffers.
  class ModuleState
    def initialize(owner)
      @own = Members.new(owner).tensors(:parameter, :buffer).to_h
    end

    def to_h = Tensors[@own.transform_values(&:detach)]

    # Raises unless `given` suits the module.
    def check(given, strict: true)
      faults = strict ? { "Missing" => missing(given), "Unexpected" => given.keys - @own.keys } : {}
      faults["Unsuitable"] = shared(given).filter_map { |name| misfit(name, given[name]) }
      lines = faults.filter_map { |kind, names| "#{kind} key(s) in state_dict: #{names.join(", ")}" if names.any? }
      raise Error, lines.join("\n") if lines.any?
    end

    # The library writes all the tensors or none, even where one's source is another of them. It does that for a module
    # of its own, which borrows them for this call.
    def load(given, strict:, assign:)
      check(given, strict:)
      borrower = Native.op("nn.Sequential").call([])
      values = shared(given).each_with_index.to_h do |name, at|
        place = "#{name.tr(".", "/")} (#{at})"
        Native.op("Module.register_buffer").call(borrower, place, @own[name])
        [place, given[name]]
      end
      Native.op("Module.load_state_dict").call(borrower, Native::Dict.from(values), assign:)
    end

    private

    def shared(given) = @own.keys & given.keys

    # Older files, and those from other libraries, lack batch norm's count. It then stays as it is.
    def missing(given) = (@own.keys - given.keys).grep_v(/(\A|\.)num_batches_tracked\z/)

    def misfit(name, value)
      return "#{name} is a #{value.class}, not a tensor" unless value.is_a?(Tensor)

      "#{name} is #{value.shape}, not #{@own[name].shape}" unless value.shape == @own[name].shape
    end
  end
  private_constant :ModuleState
end
