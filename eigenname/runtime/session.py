"""Runs a graph on ONNX Runtime, on all cores, also in a forked child."""

import ctypes
import os
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import WeakSet

import joblib
import onnxruntime

from eigenname.core.errors import EigennameError
from eigenname.decoding.probabilities import Scores
from eigenname.runtime.graph import IDS, MASK, ROWS, Graph
from eigenname.runtime.memory import release_freed_memory
from eigenname.text.windows import Batch, Batching

_FATAL_ERRORS_ONLY = 4
# `BiasGelu` takes longer than the `Add` and the `Gelu` that it would replace.
_SLOWER_FUSED = ["BiasGeluFusion"]
_NETWORKS: WeakSet["OnnxNetwork"] = WeakSet()


class OnnxNetwork:
    """Each core runs whole batches on its own, which wastes no time on waiting for the others.

    They share one single-threaded session, and so one copy of the weights. A call with only one
    batch would leave the other cores idle. Where `cores_per_batch` allows it, such calls get a
    second session, which splits each matrix product.
    """

    def __init__(
        self, graph: Graph, batching: Batching, threads: int | None = None, cores_per_batch: int = 1
    ) -> None:
        self.batching = batching
        self._model, weights = graph.serialise()
        self._weights = {n: onnxruntime.OrtValue.ortvalue_from_numpy(a) for n, a in weights.items()}
        # Unlike `os`, joblib also counts a container's CPU quota.
        self._cores = threads or joblib.cpu_count()
        self._cores_per_batch = min(cores_per_batch, self._cores)
        self._session = _Session(self._model, self._weights, threads=1)
        self._start_threads()
        _NETWORKS.add(self)

    def _start_threads(self) -> None:
        self._pool = ThreadPoolExecutor(self._cores)
        self._parallel_session: _Session | None = None
        self._parallel_lock = threading.Lock()
        self._lone_batches = 0

    def run(self, batches: Sequence[Batch]) -> Iterator[Scores]:
        if len(batches) == 1:
            yield self._run_alone(batches[0])
            return
        # Submitting only a few ahead lets another thread's short text in between.
        pending: deque[Future[Scores]] = deque()
        try:
            for batch in batches:
                pending.append(self._pool.submit(self._session.infer, batch))
                if len(pending) > 3 * self._cores:
                    yield pending.popleft().result()
            yield from (future.result() for future in pending)
        finally:
            for future in pending:
                future.cancel()

    def _run_alone(self, batch: Batch) -> Scores:
        if self._cores_per_batch == 1 or not self._parallel_lock.acquire(blocking=False):
            return self._session.infer(batch)
        try:
            self._lone_batches += 1
            # Opening it takes as long as ten sentences, which a single call would not win back.
            if self._lone_batches == 2:
                logits = self._session.infer(batch, _shrinking_the_arena())
                self._parallel_session = _Session(self._model, self._weights, self._cores_per_batch)
                return logits
            return (self._parallel_session or self._session).infer(batch)
        finally:
            self._parallel_lock.release()

    def _after_fork(self) -> None:
        """A child has none of its parent's threads. The single-threaded session needs none."""
        if self._parallel_session:
            # Freeing this session would wait for its threads for ever, so it is never freed.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._parallel_session))
        self._start_threads()


class _Session:
    """A session together with its weights, which ONNX Runtime borrows and does not keep alive.

    A queued or running batch holds this object, and so both, even after its network is freed.
    """

    def __init__(
        self, model: bytes, weights: dict[str, onnxruntime.OrtValue], threads: int
    ) -> None:
        self._session = _open(model, weights, threads)
        self._weights = weights

    def infer(self, batch: Batch, options: onnxruntime.RunOptions | None = None) -> Scores:
        inputs = {IDS: batch.ids, MASK: batch.mask, ROWS: batch.rows}
        logits: Scores = self._session.run(None, inputs, options)[0]
        return logits


def _open(
    model: bytes, weights: dict[str, onnxruntime.OrtValue], threads: int
) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _FATAL_ERRORS_ONLY
    # A memory plan is made for one shape, and nearly every batch has another.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_external_initializers(list(weights), list(weights.values()))
    for name, value in weights.items():
        options.add_initializer(name, value)
    release_freed_memory()
    try:
        session = onnxruntime.InferenceSession(
            model, options, providers=["CPUExecutionProvider"], disabled_optimizers=_SLOWER_FUSED
        )
    # ONNX Runtime's errors share no base class.
    except Exception as error:
        raise EigennameError(f"The model's weights do not fit its network: {error}") from error
    release_freed_memory()
    return session


def _shrinking_the_arena() -> onnxruntime.RunOptions:
    """Opening a session is when memory peaks, so the other one first frees its buffers."""
    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options


def _restart_in_child() -> None:
    for network in _NETWORKS:
        network._after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_restart_in_child)
