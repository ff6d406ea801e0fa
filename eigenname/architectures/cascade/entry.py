"""The registry entry."""

from pathlib import Path

from eigenname.architectures.cascade.model import Cascade
from eigenname.architectures.interface import Architecture, OpenModel, Runtime
from eigenname.core.errors import EigennameError
from eigenname.runtime.scoring import TokenClassifier
from eigenname.store.stored_model import StoredModel


def _open(stored: StoredModel, runtime: Runtime, open_model: OpenModel) -> Cascade:
    manifest = stored.manifest
    stages = [open_model(name) for name in manifest.stages or []]
    fitting = [
        stage
        for stage in stages
        if isinstance(stage, TokenClassifier) and stage.manifest.levels == manifest.levels
    ]
    if not len(stages) == len(fitting) == 2:
        raise EigennameError(f"{stored.name} must join two plain networks that have its levels.")
    return Cascade(fitting[0], fitting[1], manifest)


def _export(stored: StoredModel, folder: Path) -> None:
    stages = " and ".join(stored.manifest.stages or [])
    raise EigennameError(f"{stored.name} joins {stages}. Export those instead.")


CASCADE = Architecture(
    name="cascade",
    summary="a quick model that hands what it is unsure of to a thorough one",
    open=_open,
    export=_export,
    precision=lambda runtime: runtime.transformer_precision,
)
