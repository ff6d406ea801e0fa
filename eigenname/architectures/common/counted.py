"""A model that is fitted by counting is its manifest and one table, in JSON."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, cast

from eigenname.architectures.interface import Architecture, Fitted, TrainingJob
from eigenname.core.errors import EigennameError
from eigenname.io.files import read_json
from eigenname.runtime.scoring import Model
from eigenname.store.manifest import Manifest
from eigenname.store.stored_model import StoredModel
from eigenname.text.labelled import Sentence

TABLE = "table.json"


class Counted:
    def __init__(self, table: Any, manifest: Manifest) -> None:
        self.table = table
        self.manifest = manifest

    @classmethod
    def count(cls, sentences: Sequence[Sentence], manifest: Manifest) -> Self:
        raise NotImplementedError

    @classmethod
    def load(cls, stored: StoredModel) -> Self:
        path = stored.fetch(TABLE) / TABLE
        try:
            return cls(read_json(path), stored.manifest)
        except (TypeError, LookupError, ValueError, AttributeError) as error:
            raise EigennameError(f"{path} is damaged: {error!r}") from error

    def save(self, folder: Path) -> None:
        (folder / TABLE).write_text(json.dumps(self.table, separators=(",", ":")), encoding="ascii")
        self.manifest.save(folder)

    def fitted(self) -> Fitted:
        return cast(Model, self), self.save


def counted_architecture(kind: type[Counted], **fields: Any) -> Architecture:
    def fit(job: TrainingJob) -> Fitted:
        return kind.count(job.sentences, job.manifest(oracle=job.settings.oracle or None)).fitted()

    return Architecture(
        open=lambda stored, runtime, open_model: cast(Model, kind.load(stored)),
        export=lambda stored, folder: kind.load(stored).save(folder),
        precision=lambda runtime: "counts",
        fit=fit,
        **fields,
    )
