# frozen_string_literal: true

# Checkpoints, in the format that C and Python also read and write. docs/files.md describes it.
module Corten
  # Saves all that training needs to go on as if it had never stopped.
  # `parts` are optimizer:, scheduler: and generator:.
  def self.save_checkpoint(model, path, extra: {}, **parts) = Checkpoint.new(model, **parts).save(path, extra)

  # Restores those that are given, and the default generator. A mismatch changes none. Gives what was `extra`.
  def self.load_checkpoint(model, path, **parts) = Checkpoint.new(model, **parts).load(path)

  # The objects that a checkpoint is about. Each one's state is under a prefix.
  class Checkpoint
    KEY = "corten.checkpoint"
    VERSION = "1"

    def initialize(model, optimizer: nil, scheduler: nil, generator: nil)
      @parts = { model:, optimizer:, scheduler: }.compact
      @generators = { "random.default" => Native.op("_default_generator").call, "random.own" => generator }.compact
    end

    def save(path, extra)
      tensors = @generators.transform_values(&:state)
      @parts.transform_values(&:state_dict).merge(extra:).each do |prefix, state|
        state.each { |name, tensor| tensors["#{prefix}.#{name}"] = tensor }
      end
      Native.op("_save").call(Native::Dict.from(tensors, KEY => VERSION), File.path(path), "safetensors")
    end

    def load(path)
      found = Native.op("_load").call(File.path(path), "cpu")
      check_version(found.metadata(KEY))
      restore(states_in(found), generators_in(found))
      found.under("extra.").to_h
    rescue Error => e
      raise e.class, "load_checkpoint: #{path}: #{e.message}"
    end

    private

    def check_version(version)
      raise Error, "it is not a checkpoint; read it with load" unless version
      raise Error, "it is a checkpoint of version #{version}, which needs a later Corten" if version != VERSION
    end

    def states_in(found)
      @parts.to_h do |name, _|
        state = found.under("#{name}.").to_h
        raise Error, "it was saved with no #{name}" if state.empty? && name != :model

        [name, state]
      end
    end

    # A spare generator refuses a damaged state while nothing has changed yet.
    def generators_in(found)
      @generators.to_h do |name, _|
        raise Error, "it was saved with no generator" unless found.has(name)

        [name, Generator.new.set_state(found.get(name)).state]
      end
    end

    # The optimiser loads whole or not at all, so it is the last thing that can fail and the first to change.
    def restore(states, generators)
      ModuleState.new(@parts[:model]).check(states[:model])
      ScheduleState.epoch_in(states[:scheduler]) if states.key?(:scheduler)
      %i[optimizer model scheduler].each { |name| @parts[name]&.load_state_dict(states[name]) }
      @generators.each { |name, generator| generator.state = generators[name] }
    end
  end
  private_constant :Checkpoint
end
