"""Every architecture, by the name that manifests and `--arch` use."""

from eigenname.architectures.bert.entry import BERT
from eigenname.architectures.bilstm.entry import BILSTM
from eigenname.architectures.cascade.entry import CASCADE
from eigenname.architectures.hmm.entry import HMM
from eigenname.architectures.interface import Architecture, Runtime
from eigenname.architectures.lexicon.entry import LEXICON
from eigenname.architectures.majority.entry import MAJORITY
from eigenname.architectures.pointer.entry import POINTER
from eigenname.core.errors import EigennameError
from eigenname.runtime.scoring import Model
from eigenname.store.stored_model import StoredModel, find_model

ARCHITECTURES = {
    entry.name: entry for entry in (BERT, BILSTM, CASCADE, POINTER, HMM, LEXICON, MAJORITY)
}


def register(architecture: Architecture) -> None:
    ARCHITECTURES[architecture.name] = architecture


def trainable_names() -> list[str]:
    return [name for name, entry in ARCHITECTURES.items() if entry.trainable or entry.fit]


def architecture_of(stored: StoredModel) -> Architecture:
    if (name := stored.manifest.architecture) not in ARCHITECTURES:
        raise EigennameError(
            f"{stored.name} is a {name!r} model, which this release does not know. "
            "Upgrade eigenname."
        )
    return ARCHITECTURES[name]


def open_model(stored: StoredModel, runtime: Runtime) -> Model:
    def open_stage(name: str) -> Model:
        stage = find_model(name)
        if stage.manifest.stages:
            raise EigennameError(f"{stored.name} has {name} as a stage, which has stages itself.")
        return open_model(stage, runtime)

    return architecture_of(stored).open(stored, runtime, open_stage)
