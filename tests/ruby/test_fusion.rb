# frozen_string_literal: true

require "corten"
require "minitest/autorun"

# Fused blocks and captured plans.
class TestFusion < Minitest::Test
  def test_a_fused_block_gives_what_it_would_have
    x = Corten.tensor([1.0, 2.0], requires_grad: true)
    total = Corten.fuse { Corten.fuse { (x * x).sum * 3 }.tap(&:backward) }

    assert_equal [15.0, [6.0, 12.0]], [total.item, x.grad.to_a]
  end

  def test_a_late_failure_is_raised_as_the_block_ends
    error = assert_raises(IndexError) do
      Corten.fuse(collect: false) { Corten.ones(2).index_select(0, Corten.arange(3)) }
    end

    assert_match(/index_select/, error.message)
  end

  def test_a_capture_runs_on_the_same_tensors
    state = Corten.ones(2)
    plan = Corten.capture(state) { |given| given.mul!(2) + 1 }
    3.times { plan.run }

    assert_equal [[8.0, 8.0], [9.0, 9.0]], [state.to_a, plan.outputs.first.to_a]
  end

  def test_a_plan_shows_what_was_fused
    assert_match(/exp\+sin/, Corten.explain(Corten.ones(99)) { |x| x.exp.sin }.to_s)
  end
end
