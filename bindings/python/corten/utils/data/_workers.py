"""Processes that make batches. Requests go round the workers in turn, so the answers come back in order."""

import contextlib
import itertools
import pickle
import random
import signal
import sys
import traceback
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from corten import _extras, _native


class WorkerInfo(NamedTuple):
    id: int
    num_workers: int
    seed: int
    dataset: Any


_this_worker: WorkerInfo | None = None


def get_worker_info() -> WorkerInfo | None:
    """None outside a worker."""
    return _this_worker


def _seed_everything(seed: int) -> None:
    _extras.manual_seed(seed)
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed([seed % 2**32, seed // 2**32, 1])  # without the 1, its stream would be random's


def _failure(error: Exception, worker: int) -> bytes:
    """The error itself if it can travel, with where it came from."""
    story = f"In DataLoader worker {worker}:\n{traceback.format_exc()}"
    error.add_note(story)
    try:
        pickle.loads(message := pickle.dumps(("error", error)))
    except Exception:
        return pickle.dumps(("error", RuntimeError(story)))
    return message


def _serve(reader: Any, info: WorkerInfo, prepare: Callable[[int], None] | None, requests: Any, answers: Any) -> None:
    global _this_worker
    import multiprocessing
    import queue

    _this_worker = info._replace(dataset=reader.dataset)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    _native.set_num_threads(1)
    _seed_everything(info.seed)
    parent, stream = multiprocessing.parent_process(), iter(())
    while parent and parent.is_alive():
        try:
            kind, request = pickle.loads(requests.get(timeout=1))
        except queue.Empty:
            continue
        try:
            if prepare:
                prepare(info.id)
                prepare = None
            if kind == "first":
                stream = reader.stream()
            batches = [reader.fetch(request)] if kind == "fetch" else list(itertools.islice(stream, 1))
            if not batches:
                stream = iter(())
            message = pickle.dumps(("batches", batches), pickle.HIGHEST_PROTOCOL)
        except Exception as error:
            message = _failure(error, info.id)
        answers.put(message)
    answers.cancel_join_thread()


def _stop(processes: list[Any], requests: list[Any], answers: list[Any]) -> None:
    for process in processes:
        # A later worker holds a copy of this object, and may collect it; the processes are not its own to stop.
        with contextlib.suppress(AssertionError):
            if process.is_alive():
                process.kill()
                process.join()
    for each in requests + answers:
        each.cancel_join_thread()
        each.close()


class Workers:
    def __init__(self, reader: Any, count: int, seed: int, prepare: Callable[[int], None] | None, context: Any) -> None:
        import multiprocessing  # which takes as long to import as the rest of the package

        if context is None or isinstance(context, str):
            context = multiprocessing.get_context(context)
        self._requests = [context.Queue() for _ in range(count)]
        self._answers: list[Any] = []
        self._processes: list[Any] = []
        self._awaited: deque[int] = deque()  # the workers whose answers are due, in order
        self.stop = weakref.finalize(self, _stop, self._processes, self._requests, self._answers)
        for at in range(count):
            # Made now and closed below, so that only this worker can write to it.
            self._answers.append(context.Queue())
            info = WorkerInfo(at, count, seed + at, dataset=None)
            arguments = (reader, info, prepare, self._requests[at], self._answers[at])
            process = context.Process(target=_serve, args=arguments, daemon=True)
            process.start()
            self._processes.append(process)
            self._answers[at]._writer.close()  # so that a worker's death ends a read, even halfway through a batch

    def are_idle(self) -> bool:
        return not self._awaited

    def _ask(self, worker: int, kind: str, request: Any = None) -> None:
        self._requests[worker].put(pickle.dumps((kind, request)))
        self._awaited.append(worker)

    def _answer(self, timeout: float | None) -> tuple[int, list[Any]]:
        """The worker whose turn it is, and its batch in a list. That is empty once its stream has ended."""
        import queue

        worker = self._awaited[0]
        try:
            kind, value = pickle.loads(self._answers[worker].get(timeout=timeout))
        except queue.Empty:
            raise RuntimeError(f"DataLoader timed out after {timeout} seconds") from None
        except (EOFError, OSError):
            self._processes[worker].join(1)
            raise RuntimeError(
                f"DataLoader worker {worker} died, with exit code {self._processes[worker].exitcode}"
            ) from None
        if kind == "error":
            raise value
        return self._awaited.popleft(), value

    def epoch(self, requests: Iterator[Any] | None, ahead: int, timeout: float | None) -> Iterator[Any]:
        """With no `requests`, each worker goes through its own copy of an IterableDataset."""
        pending = None if requests is None else (request for request in requests)

        def ask_next(worker: int, is_first: bool) -> None:
            if pending is None:
                self._ask(worker, "first" if is_first else "next")
            for request in itertools.islice(pending or (), 1):
                self._ask(worker, "fetch", request)

        for turn, worker in itertools.product(range(ahead), range(len(self._processes))):
            ask_next(worker, turn == 0)
        while self._awaited:
            worker, batches = self._answer(timeout)
            if batches:
                ask_next(worker, False)
                yield batches[0]
