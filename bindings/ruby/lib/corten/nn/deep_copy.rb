# frozen_string_literal: true

module Corten
  # Copies modules and tensors, and the Arrays and Hashes around them, each once. Other objects are shared.
  class DeepCopy
    def initialize
      @copies = {}.compare_by_identity
    end

    def of(value) = @copies.fetch(value) { copy(value) }

    private

    # A container is remembered before it is filled, since what is in it may lead back to it.
    def copy(value)
      case value
      when Tensor then @copies[value] = copy_tensor(value)
      when NN::Module then fill_variables(@copies[value] = value.dup)
      when Array then (@copies[value] = value.dup).map! { |item| of(item) }
      when Hash then (@copies[value] = value.dup).transform_values! { |item| of(item) }
      else value
      end
    end

    def copy_tensor(tensor)
      values = tensor.detach.clone
      (tensor.parameter? ? NN::Parameter.new(values, false) : values).requires_grad!(tensor.requires_grad?)
    end

    def fill_variables(copy)
      copy.instance_variables.each { |name| copy.instance_variable_set(name, of(copy.instance_variable_get(name))) }
      copy
    end
  end
  private_constant :DeepCopy
end
