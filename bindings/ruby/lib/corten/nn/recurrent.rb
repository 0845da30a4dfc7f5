# frozen_string_literal: true

module Corten
  # Recurrent layers and their cells. A state is a tensor, or for an LSTM the pair [h, c].
  module NN
    # What they have in common. A subclass has `mode`.
    class Recurrence < Layer
      GATES = { "LSTM" => 4, "GRU" => 3, "RNN_TANH" => 1, "RNN_RELU" => 1 }.freeze
      private_constant :GATES

      def reset_parameters = draw_uniformly(@hidden_size, *weights)

      private

      # In the order that the ops take them.
      def weights
        members = Members.new(self)
        @weight_names.map { |name| members[name] }
      end

      # Those of one cell.
      def add_cell(ending, inputs, **placement)
        rows = GATES.fetch(mode) * @hidden_size
        shapes = { weight_ih: [rows, inputs], weight_hh: [rows, output_size] }
        shapes.merge!(bias_ih: [rows], bias_hh: [rows]) if @bias
        shapes[:weight_hr] = [output_size, @hidden_size] if output_size != @hidden_size
        shapes.each do |kind, shape|
          (@weight_names ||= []) << "#{kind}#{ending}"
          add_parameter(@weight_names.last, shape, **placement)
        end
      end

      def output_size = @proj_size&.nonzero? || @hidden_size

      def plain_mode
        expect_one_of("nonlinearity", @nonlinearity, %w[tanh relu])
        "RNN_#{@nonlinearity.upcase}"
      end

      # The ops take and give a state's parts side by side.
      def parts_of(state)
        return [state] unless mode == "LSTM"
        return state.to_a if state in nil | [Tensor, Tensor]

        raise ArgumentError, "an LSTM's state is the pair [h, c]"
      end

      def state_of(parts) = mode == "LSTM" ? parts : parts.first
    end

    # Layers of cells that run over a whole sequence.
    class RecurrentLayer < Recurrence
      attr_writer :batch_first, :dropout

      # Gives [the output at each step, the last state].
      flexible def forward(input, hx: nil)
        output, *parts = Native.op("nn.functional._recurrence").call(
          input, weights, mode, *parts_of(hx),
          num_layers: @num_layers, dropout: @training ? @dropout : 0, bidirectional: @bidirectional,
          batch_first: @batch_first
        )
        [output, state_of(parts)]
      end

      private

      def add_layers(**placement)
        check_sizes
        directions = @bidirectional ? ["", "_reverse"] : [""]
        @num_layers.times do |layer|
          inputs = layer.zero? ? @input_size : output_size * directions.size
          directions.each { |direction| add_cell("_l#{layer}#{direction}", inputs, **placement) }
        end
        reset_parameters
      end

      def check_sizes
        raise Error, "hidden_size and num_layers must be positive" unless [@hidden_size, @num_layers].all?(&:positive?)
        raise Error, "proj_size must be from 0 to below hidden_size" unless (0...@hidden_size).cover?(@proj_size || 0)
      end
    end

    # Elman's network.
    class RNN < RecurrentLayer
      settings :input_size, :hidden_size,
               num_layers: 1, nonlinearity: "tanh", bias: true, batch_first: false, dropout: 0.0, bidirectional: false,
               device: nil, dtype: nil do |device:, dtype:|
        add_layers(device:, dtype:)
      end

      private

      def mode = plain_mode
    end

    # Long short-term memory.
    class LSTM < RecurrentLayer
      settings :input_size, :hidden_size,
               num_layers: 1, bias: true, batch_first: false, dropout: 0.0, bidirectional: false, proj_size: 0,
               device: nil, dtype: nil do |device:, dtype:|
        add_layers(device:, dtype:)
      end

      private

      def mode = "LSTM"
    end

    # Gated recurrent units.
    class GRU < RecurrentLayer
      settings :input_size, :hidden_size,
               num_layers: 1, bias: true, batch_first: false, dropout: 0.0, bidirectional: false,
               device: nil, dtype: nil do |device:, dtype:|
        add_layers(device:, dtype:)
      end

      private

      def mode = "GRU"
    end

    # One step.
    class Cell < Recurrence
      # Gives the next state.
      flexible def forward(input, hx: nil)
        _, *parts = Native.op("nn.functional._recurrence_step").call(input, weights, mode, *parts_of(hx))
        state_of(parts)
      end

      private

      def add_weights(**placement)
        add_cell("", @input_size, **placement)
        reset_parameters
      end
    end

    # One step of an RNN.
    class RNNCell < Cell
      settings :input_size, :hidden_size, bias: true, nonlinearity: "tanh", device: nil, dtype: nil do |device:, dtype:|
        add_weights(device:, dtype:)
      end

      private

      def mode = plain_mode
    end

    %w[LSTM GRU].each do |kind|
      const_set(:"#{kind}Cell", Class.new(Cell)).class_eval do
        settings :input_size, :hidden_size, bias: true, device: nil, dtype: nil do |device:, dtype:|
          add_weights(device:, dtype:)
        end

        define_method(:mode) { kind }
        private :mode
      end
    end

    private_constant :Recurrence, :RecurrentLayer, :Cell
  end
end
