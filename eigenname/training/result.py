"""What comes out of fitting a model of any architecture."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from eigenname.architectures.settings import Settings
from eigenname.pipeline.tagger import Tagger


class TrainingResult(NamedTuple):
    tagger: Tagger
    save: Callable[[Path], None]
    # As given, but with nothing left open.
    settings: Settings
    facts: dict[str, Any]
