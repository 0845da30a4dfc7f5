# frozen_string_literal: true

module Corten
  # Modules that are lists of members.
  module NN
    # The registered members of one kind, in order. They are added under the names 0, 1, 2...
    class List < Module
      include Enumerable

      def initialize(*items)
        super()
        concat(items.flatten) unless items == [nil]
      end

      def each(&block)
        return to_enum(:each) { size } unless block

        members = Members.new(self)
        members.registered(item_kind).each { |name| block.call(members[name]) }
        self
      end

      def size = Members.new(self).registered(item_kind).size
      alias length size

      def [](position)
        return to_a.fetch(position) unless position.is_a?(Range)

        list_class.new(to_a[position])
      end

      def []=(position, item)
        members = Members.new(self)
        members.replace(members.registered(item_kind).fetch(position), item)
      end

      def append(item)
        raise TypeError, "a list cannot hold nil" if item.nil?

        Members.new(self).register(size.to_s, item_kind, item)
        self
      end
      alias << append

      def concat(items)
        items.to_a.each { |item| append(item) }
        self
      end
    end

    # A list of modules.
    class ModuleList < List
      private

      def item_kind = :module
      def list_class = ModuleList
    end

    # Runs its modules in turn.
    class Sequential < ModuleList
      def forward(input)
        each { |member| input = member.call(input) }
        input
      end

      private

      def list_class = Sequential
    end

    # A list of parameters.
    class ParameterList < List
      private

      def item_kind = :parameter
      def list_class = ParameterList
    end

    private_constant :List
  end
end
