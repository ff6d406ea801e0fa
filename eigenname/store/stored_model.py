"""A model by its name: the manifest at once, and other files when they are asked for."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.core.schemes import OUTSIDE, standard_tag
from eigenname.io.cache import fingerprint
from eigenname.io.files import read_json
from eigenname.store.fetch import SHIPPED, fetch_model
from eigenname.store.manifest import MANIFEST, Manifest

CONFIG = "config.json"
# In subwords. Longer than nearly every sentence, and short enough for attention to cost little.
WINDOW = 126
# The tags that some models give to later subwords and to special tokens.
_NO_ENTITY = re.compile(r"X|PAD|\[\w+\]|</?\w+>")


@dataclass(frozen=True)
class StoredModel:
    # A shipped model, a Hub id, or a folder's absolute path.
    name: str | Path
    folder: Path
    manifest: Manifest

    def fetch(self, *patterns: str) -> Path:
        """The folder, with these files in it. By default that is the float weights."""
        return fetch_model(self.name, files=patterns)

    def stamp(self) -> str:
        """Changes when a file of the model does."""
        files = sorted(path for path in self.folder.rglob("*") if path.is_file())
        stages = [find_model(stage).stamp() for stage in self.manifest.stages or []]
        return fingerprint(
            [stages, *((p.name, p.stat().st_size, p.stat().st_mtime_ns) for p in files)]
        )


def find_model(name: str | Path) -> StoredModel:
    """One of our model folders, or anyone's token classifier, which has no manifest."""
    folder = fetch_model(name, files=[MANIFEST, CONFIG])
    if (folder / MANIFEST).exists():
        manifest = Manifest.load(folder)
    elif (folder / CONFIG).exists():
        manifest = _manifest_from_config(folder)
    else:
        raise EigennameError(f"{name} is not a model: it has no {MANIFEST} or {CONFIG}.")
    is_local = name not in SHIPPED and Path(name).expanduser().is_dir()
    return StoredModel(folder.resolve() if is_local else name, folder, manifest)


def _manifest_from_config(folder: Path) -> Manifest:
    config = read_config(folder)
    by_number = config.get("id2label") or {}
    tags = [standard_tag(by_number[number]) for number in sorted(by_number, key=int)]
    if OUTSIDE not in tags:
        raise EigennameError(f"{folder} is not an entity tagger: it has no tag {OUTSIDE!r}.")
    ignored = [tag for tag in tags if _NO_ENTITY.fullmatch(tag)] or None
    return Manifest(
        levels=[tags], window=window_of(config), ignored_tags=ignored, strict_tags=False
    )


def read_config(folder: Path) -> dict[str, Any]:
    """A transformer's configuration."""
    if not (folder / CONFIG).exists():
        raise EigennameError(f"{folder} holds no transformer: it has no {CONFIG}.")
    if not isinstance(config := read_json(folder / CONFIG), dict):
        raise EigennameError(f"{folder / CONFIG} is damaged: it is no JSON object.")
    # gbert-base is older than `model_type`, and says only "BertForMaskedLM".
    model_type = "".join((config.get("architectures") or [])[:1]).partition("For")[0].lower()
    return {"model_type": model_type} | config


def window_of(config: dict[str, Any], wanted: int = WINDOW) -> int:
    # RoBERTa spends two positions on padding, and two go to the special tokens.
    return min(wanted, int(config.get("max_position_embeddings", 512)) - 4)


def copy_files(source: Path, names: Iterable[str], target: Path) -> None:
    """Those of `names` that exist."""
    target.mkdir(exist_ok=True)
    for name in names:
        if (source / name).exists():
            shutil.copyfile(source / name, target / name)
