"""The models that a server offers."""

import threading
from functools import cached_property
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.pipeline.loading import load
from eigenname.pipeline.tagger import Tagger
from eigenname.redaction.redactor import Redactor
from eigenname.store.fetch import SHIPPED
from eigenname.store.provenance import public_name
from eigenname.web.batching import Batcher


class Served:
    """One model, with a queue for each way in which it is asked."""

    def __init__(self, tagger: Tagger) -> None:
        self.tagger = tagger
        self.as_it_is = Batcher(tagger.tag_many)
        # The page filters by score itself.
        self.with_any_score = Batcher(tagger.with_options(threshold=0).tag_many)
        self.for_redacting = Batcher(lambda *arguments: self.redactor.tagger.tag_many(*arguments))

    @cached_property
    def redactor(self) -> Redactor:
        """Created on first use, since a model that lacks the default labels can still tag."""
        return Redactor(self.tagger)


class Models:
    """One model, loaded at once. If it is a shipped one, the others load when first chosen."""

    def __init__(self, model: str, **runtime: Any) -> None:
        self._runtime = runtime
        self._lock = threading.Lock()
        self.default_name = public_name(model, "custom")
        self.names = list(SHIPPED) if model in SHIPPED else [self.default_name]
        self.default = Served(load(model, **runtime))
        self._served = {self.default_name: self.default}

    def get(self, name: object) -> Served:
        if not isinstance(name, str) or name not in self.names:
            raise EigennameError(f"This server offers only {', '.join(self.names)}.")
        if name not in self._served:
            with self._lock:
                self._served[name] = self._served.get(name) or Served(load(name, **self._runtime))
        return self._served[name]
