"""The settings that each architecture starts from, and which of them it reads."""

from dataclasses import asdict, replace
from typing import Any

from eigenname.architectures.bilstm.entry import BILSTM
from eigenname.architectures.registry import ARCHITECTURES, trainable_names
from eigenname.architectures.settings import Settings
from eigenname.core.errors import EigennameError


def recipe(arch: str = Settings.arch, **changes: Any) -> Settings:
    """An architecture's default settings, with changes."""
    if arch not in trainable_names():
        raise EigennameError(
            f"Unknown architecture {arch!r}. Use one of {', '.join(trainable_names())}."
        )
    architecture = ARCHITECTURES[arch]
    if unread := sorted(changes.keys() - architecture.reads):
        raise EigennameError(f"--{unread[0].replace('_', '-')} means nothing to --arch {arch}.")
    return replace(Settings(arch=arch, **architecture.defaults), **changes)


def student_recipe(**changes: Any) -> Settings:
    """A student has text enough to need little dropout, and soft tags replace the CRF."""
    usual = {"epochs": 2, "batch_subwords": 3072, "dropout": 0.15, "patience": 8}
    return recipe(BILSTM.name, **usual | {"crf": False, "gazetteer": True} | changes)


def check_settings(settings: Settings) -> None:
    """Refuse a setting that was changed although its architecture does not read it."""
    defaults = asdict(Settings())
    recipe(**{name: value for name, value in asdict(settings).items() if value != defaults[name]})


def settings_in_use(settings: Settings) -> dict[str, Any]:
    reads = ARCHITECTURES[settings.arch].reads
    return {name: value for name, value in asdict(settings).items() if name in reads}
