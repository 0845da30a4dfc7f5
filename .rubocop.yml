AllCops:
  TargetRubyVersion: 3.1
  NewCops: enable
  SuggestExtensions: false
  Exclude: ["build/**/*"]

Style/StringLiterals:
  EnforcedStyle: double_quotes

Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes

# A test is a list of cases.
Metrics:
  Exclude: ["tests/**/*"]

Style/Documentation:
  Exclude: ["tests/**/*"]

# Layers take PyTorch's settings, under its names.
Metrics/ParameterLists:
  CountKeywordArgs: false

Naming/MethodParameterName:
  AllowedNames: [a, b, at, hx, op, to]

Naming/VariableNumber:
  AllowedIdentifiers: [T_0]

Naming/AccessorMethodName:
  Exclude: ["bindings/ruby/lib/corten/optim/*"] # get_lr
