# frozen_string_literal: true

# Optimisers and schedules are plain Ruby objects that own their settings and their state. The library does a step's
# arithmetic.
require_relative "optim/optimizer_state"
require_relative "optim/optimizer"
require_relative "optim/rule"
require_relative "optim/algorithms"
require_relative "optim/scheduler"
require_relative "optim/curves"
