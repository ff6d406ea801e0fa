"""A model in memory that can be pickled: by its name, to be opened again in the other process."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from eigenname.architectures.interface import Runtime
from eigenname.architectures.registry import open_model
from eigenname.store.stored_model import StoredModel, find_model


class OpenedModel:
    def __init__(self, stored: StoredModel, runtime: Runtime) -> None:
        self.stored = stored
        self.runtime = runtime
        self.model = open_model(stored, runtime)

    @property
    def identity(self) -> tuple[str, Runtime]:
        """The number of threads changes no result."""
        return self.stored.stamp(), replace(self.runtime, threads=None)

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (self.stored.name, self.runtime, self.stored.stamp())


@lru_cache(2)
def _reopen(name: str | Path, runtime: Runtime, stamp: str) -> OpenedModel:
    """A pool pickles its function for every task. `stamp` tells a model from its replacement."""
    return OpenedModel(find_model(name), runtime)
