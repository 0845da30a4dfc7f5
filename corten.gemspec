# frozen_string_literal: true

Gem::Specification.new do |spec|
  spec.name = "corten"
  spec.version = File.read("#{__dir__}/include/corten/types.h").scan(/CT_VERSION_\w+ (\d+)/).join(".")
  spec.summary = "Tensors, autograd and neural networks with PyTorch's semantics, on a small C library"
  spec.authors = ["The Corten authors"]
  spec.license = "MIT"
  spec.required_ruby_version = ">= 3.1"
  spec.requirements = ["A C compiler, CMake, jansson, zlib, libzip, protobuf-c and LAPACK"]
  spec.files = Dir["{CMakeLists.txt,LICENSE,README.md}", "{bindings/ruby,cmake,include,src}/**/*"]
  spec.require_paths = ["bindings/ruby/lib"]
  spec.extensions = ["bindings/ruby/extension/extconf.rb"]
  spec.metadata["rubygems_mfa_required"] = "true"
end
