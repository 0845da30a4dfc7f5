# frozen_string_literal: true

module Corten
  # A tensor is Enumerable over its first dimension.
  class Tensor
    def each
      return to_enum(:each) { length } unless block_given?

      length.times { |at| yield self[at] }
      self
    end

    # These are ops too, and no op of these names takes a block.
    %i[chunk max min select sort sum].each do |name|
      op = Native.op("Tensor.#{name}")
      by_rows = Enumerable.instance_method(name)
      define_method(name) do |*args, **options, &block|
        block ? by_rows.bind_call(self, *args, **options, &block) : op.call(self, *args, **options)
      end
    end

    # To Ruby every tensor is true, so with nothing else to test these ask about the elements.
    def all?(*pattern, &block) = block || !pattern.empty? ? super : count_nonzero.item == numel
    def any?(*pattern, &block) = block || !pattern.empty? ? super : count_nonzero.item.positive?
    def none?(*pattern, &block) = block || !pattern.empty? ? super : count_nonzero.item.zero?
    def one?(*pattern, &block) = block || !pattern.empty? ? super : count_nonzero.item == 1
  end
end
