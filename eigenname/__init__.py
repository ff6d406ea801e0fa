"""German named-entity recognition.

>>> ner = eigenname.load()
>>> ner.tag("Sie lehrt an der Universität Leipzig.").entities
"""

from importlib import import_module
from typing import TYPE_CHECKING

from eigenname import hub_timeouts, privacy
from eigenname.version import __version__

__all__ = ["Document", "EigennameError", "Entity", "Redactor", "Tagger", "__version__", "load"]

if TYPE_CHECKING:
    from eigenname.core.document import Document
    from eigenname.core.entity import Entity
    from eigenname.core.errors import EigennameError
    from eigenname.pipeline.loading import load
    from eigenname.pipeline.tagger import Tagger
    from eigenname.redaction.redactor import Redactor
else:
    # Imported on first use, so that the CLI installs its SIGINT handler before any slow import.
    _MODULES = {
        "Document": "core.document",
        "EigennameError": "core.errors",
        "Entity": "core.entity",
        "Redactor": "redaction.redactor",
        "Tagger": "pipeline.tagger",
        "load": "pipeline.loading",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


privacy.switch_off_telemetry()
hub_timeouts.cap_hub_timeouts()
