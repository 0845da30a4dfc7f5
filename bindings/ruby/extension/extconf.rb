# frozen_string_literal: true

# Writes the Makefile that `gem install` runs. CMake builds the library and the extension together.
require "etc"
require "rbconfig"

# Where `make` would build in a checkout, so that a compiler cache serves both.
build = "../../../build/gem"
options = %w[-DCORTEN_RUBY=ON -DCORTEN_EXAMPLES=OFF -DCORTEN_COMMAND=OFF -DCORTEN_MPI=OFF]
system("cmake", "-S", "../../..", "-B", build, "-DRuby_EXECUTABLE=#{RbConfig.ruby}", *options, *ARGV, exception: true)

# Older versions of RubyGems put the destination in RbConfig; newer ones pass it to make.
File.write("Makefile", <<~RULES)
  sitearchdir = #{RbConfig::CONFIG.fetch("sitearchdir")}
  all:
  \tcmake --build #{build} --target corten_ruby --parallel #{Etc.nprocessors}
  install:
  \tinstall -D -s #{build}/ruby/corten/native.so "$(sitearchdir)/corten/native.so"
  \trm -r #{build}
  clean:
RULES
