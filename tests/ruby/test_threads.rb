# frozen_string_literal: true

require "timeout"

# Long ops let other threads run.
class TestThreads < Minitest::Test
  # Whether a thread that is waiting for the global lock gets it during the block. Ruby's timer would hand it over only
  # after 100 ms, and only between ops.
  def lets_others_run?
    ran = false
    gate = Queue.new
    other = Thread.new { ran = gate.pop }
    Thread.pass until other.stop?
    gate << true
    yield
    ran
  ensure
    other.join
  end

  def assert_lets_others_run(&) = assert(Array.new(3) { lets_others_run?(&) }.any?)

  def test_long_ops_release_the_lock_whatever_their_arguments
    square = Corten.randn(700, 700)
    column = Corten.randn(2000, 1, requires_grad: true)
    loss = (column * column.t).sin.sum

    assert_lets_others_run { square.matmul(square) }
    assert_lets_others_run { Corten.randn(4_000_000) }
    assert_lets_others_run { loss.backward(retain_graph: true) }
  end

  def test_short_ops_keep_it
    x = Corten.ones(4)

    refute Array.new(3) { lets_others_run? { 10.times { x + x } } }.all?
  end

  def test_hooks_run_ruby_and_long_ops_while_other_threads_collect
    collector = Thread.new { loop { GC.start(full_mark: false).then { sleep 0.002 } } }
    trainers = Array.new(3) do |number|
      Thread.new do
        Array.new(8) do
          x = Corten.ones(300, 300, requires_grad: true)
          middle = x * 2
          middle.register_hook { |grad| grad.matmul(Corten.eye(300) * number) }
          middle.exp.log.sum.backward
          x.grad.mean.item.round
        end.uniq
      end
    end

    assert_equal [[0], [2], [4]], trainers.map(&:value)
  ensure
    collector.kill.join
  end

  def test_an_exit_from_a_hook_passes_through_a_long_op
    x = Corten.ones(500, 500, requires_grad: true)
    x.register_hook { raise KeyError }

    assert_raises(KeyError) { x.exp.sum.backward }
    assert_nil x.grad
  end

  def test_an_interrupt_waits_for_the_op_and_restores_the_modes
    x = Corten.ones(400, 400, requires_grad: true)
    x.register_hook { |grad| grad * 2 }
    5.times do
      assert_raises(Timeout::Error) { Timeout.timeout(0.02) { Corten.autocast { loop { x.matmul(x).sum.backward } } } }
    end
    x.grad = nil
    x.sum.backward

    assert_equal [nil, 2], [Corten.autocast_dtype, x.grad.max.item]
  end

  def test_long_ops_run_in_fibers
    sums = Enumerator.new { |out| loop { out << Corten.ones(300, 300).matmul(Corten.ones(300, 300)).max.item } }

    assert_equal [300, 300], [sums.next, sums.next]
  end

  def test_modes_belong_to_a_thread
    seen = Corten.no_grad { Corten.autocast { Thread.new { [Corten.grad_enabled?, Corten.autocast_dtype] }.value } }

    assert_equal [true, nil], seen
  end

  def test_a_thread_does_not_inherit_a_finished_ones_mode
    Thread.new { Corten.grad_enabled = false }.join
    sleep 0.05 # until Ruby has put the system's thread aside for reuse

    assert Thread.new { Corten.grad_enabled? }.value
  end
end
