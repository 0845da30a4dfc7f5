# frozen_string_literal: true

module Corten
  # Layers, and the functions behind them. A module is a plain Ruby object that owns its settings and its members, and
  # calls the library's functional ops for all arithmetic.
  module NN
    Utils = ::Module.new.extend(Native.functions("nn.utils."))
  end
end

require_relative "nn/functional"
require_relative "nn/init"
require_relative "nn/parameter"
require_relative "nn/members"
require_relative "nn/module_state"
require_relative "nn/deep_copy"
require_relative "nn/module"
require_relative "nn/containers"
require_relative "nn/layer"
require_relative "nn/function_layer"
require_relative "nn/stateless"
require_relative "nn/losses"
require_relative "nn/linear"
require_relative "nn/convolution"
require_relative "nn/normalization"
require_relative "nn/embedding"
require_relative "nn/recurrent"
require_relative "nn/attention"
require_relative "nn/transformer_layers"
require_relative "nn/transformer"
