# frozen_string_literal: true

# The RBS files keep up with the gem.
class TestSignatures < Minitest::Test
  def classes_under(owner)
    found = owner.constants(false).map { owner.const_get(_1) }.grep(Module).uniq
    found + found.flat_map { classes_under(_1) }
  end

  def test_every_public_class_and_module_is_declared
    text = Dir["#{__dir__}/../../bindings/ruby/sig/*.rbs"].map { File.read(_1) }.join
    declared = text.scan(/^ *(?:(?:class|module) (\w+)|([A-Z]\w+):)/).flatten

    assert_empty classes_under(Corten).map { _1.name.split("::").last } - declared
  end
end
