"""Reads a pipe in bursts, so that what has arrived is answered without waiting for more."""

import queue
import threading
import time
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

_Item = TypeVar("_Item")

# In seconds. A pause this long ends a burst.
PAUSE = 0.05
# A steady trickle has no pauses, so a burst also ends once it has waited this long in all.
_MOST_WAITING = 0.5
_READ_AHEAD = 1024


class Bursts(Generic[_Item]):
    """Iterates over runs of `items`. These are read in a thread, so they must be our own."""

    def __init__(self, items: Iterable[_Item]) -> None:
        # An item in a list, an empty list for the end, or the reader's error.
        self._queue: queue.Queue[list[_Item] | BaseException] = queue.Queue(_READ_AHEAD)
        self._has_ended = False
        threading.Thread(target=self._read, args=[items], daemon=True).start()

    def __iter__(self) -> Iterator[Iterator[_Item]]:
        while not self._has_ended:
            yield self._burst()

    def _read(self, items: Iterable[_Item]) -> None:
        try:
            for item in items:
                self._queue.put([item])
            self._queue.put([])
        except BaseException as error:
            self._queue.put(error)

    def _burst(self) -> Iterator[_Item]:
        entry, waited = self._queue.get(), 0.0
        while True:
            if isinstance(entry, BaseException):
                raise entry
            if not entry:
                self._has_ended = True
                return
            yield entry[0]
            started = time.monotonic()
            try:
                entry = self._queue.get(timeout=max(min(PAUSE, _MOST_WAITING - waited), 0))
            except queue.Empty:
                return
            waited += time.monotonic() - started
