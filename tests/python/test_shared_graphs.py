"""Graphs and gradients that threads, or a parent and its child, share."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import corten
import pytest
from cases import DEVICE

pytestmark = pytest.mark.skipif(DEVICE.type != "cpu", reason="the graph is the same on any device")


def test_of_two_threads_on_one_graph_one_gets_an_error():
    def backward(y):
        try:
            y.backward()
        except RuntimeError as error:
            return "retain_graph" in str(error)
        return False

    with ThreadPoolExecutor(2) as pool:
        for _ in range(40):
            x = corten.zeros(200000, requires_grad=True)
            y = x.sin().sin().sin().sum()
            assert sorted(pool.map(backward, [y, y])) == [False, True] and (x.grad == 1).all()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_reads_a_gradient_that_a_thread_was_adding_to():
    x, done = corten.ones(3000000, requires_grad=True), threading.Event()

    def train():
        while not done.is_set():
            x.sum().backward()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(train)
        try:
            for _ in range(20):
                done.wait(0.005)
                if not (child := os.fork()):
                    signal.alarm(20)
                    os._exit(x.grad is not None and x.grad.shape != x.shape)
                assert os.waitpid(child, 0)[1] == 0
        finally:
            done.set()
