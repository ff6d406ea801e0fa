"""`eigenname.json`: what a model folder holds, and in which format."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from eigenname.core.errors import EigennameError
from eigenname.core.labels import LABEL_MODES
from eigenname.core.schemes import OUTSIDE, split_tag
from eigenname.io.files import read_json, write_json

MANIFEST = "eigenname.json"
FORMAT_VERSION = 2
# In the file, `threshold` has this key.
_STORED_THRESHOLD = "least_score"

_Share = Annotated[float, Meta(ge=0, le=1)]
_Count = Annotated[int, Meta(ge=0, le=100_000)]


@dataclass(frozen=True)
class Calibration:
    """Platt scaling: an entity's score is `sigmoid(slope * logit(raw score) + offset)`."""

    slope: Annotated[float, Meta(gt=0)]
    # For each level, the offset of each label.
    offsets: list[dict[str, float]]


@dataclass(frozen=True, kw_only=True)
class Manifest:
    format_version: Annotated[int, Meta(ge=1)] = FORMAT_VERSION
    architecture: str = "bert"
    # The tags of each annotation level, outer first, in the order of the model's logits.
    levels: Annotated[list[list[str]], Meta(min_length=1, max_length=2)]
    # The most subwords that the model reads at once, without special tokens; 0 for no network.
    window: _Count = 0
    # How the corpus's labels were read for training. Gold is read the same way for scoring.
    label_mode: str = "all"
    label_map: dict[str, str] | None = None
    # Entities that score below this are left out. Training chooses it on dev.
    threshold: _Share = 0
    # Whether that threshold was chosen with the names that lost narrowly to `O` as candidates.
    near_misses: bool | None = None
    calibration: Calibration | None = None
    # Other people's models: tags such as `X` that mark no entity, and false where the scheme is
    # not known, so that an `I-` tag may open an entity as it does in IOB1.
    ignored_tags: list[str] | None = None
    strict_tags: bool | None = None
    # Learned scores for outer tag `j` after tag `i`, if the model has a CRF or is an HMM.
    crf: list[list[float]] | None = None
    # For a cascade: its two models, and how unsure the first must be to ask the second.
    stages: list[str] | None = None
    gate: _Share | None = None
    # The words that the second model reads on each side of an unsure one. None is the sentence.
    context: _Count | None = None
    # For a pointer model: how it writes an entity, and whether one may have gaps.
    representation: str | None = None
    discontinuous: bool | None = None
    # For `majority`: in an evaluation, it sees each sentence's gold tags.
    oracle: bool | None = None

    @property
    def labels(self) -> list[str]:
        named = {tag for tags in self.levels for tag in tags} - {
            OUTSIDE,
            *(self.ignored_tags or ()),
        }
        return sorted({split_tag(tag)[1] for tag in named})

    @property
    def scheme(self) -> str:
        return "bioes" if any(tag.startswith("S-") for tag in self.levels[0]) else "iob2"

    @property
    def tag_count(self) -> int:
        return sum(map(len, self.levels))

    def rows_for(self, levels: list[list[str]]) -> list[int] | None:
        """Where each tag of `levels` lies among this model's logits. None if it lacks one."""
        own = [(depth, tag) for depth, tags in enumerate(self.levels) for tag in tags]
        wanted = [(depth, tag) for depth, tags in enumerate(levels) for tag in tags]
        return list(map(own.index, wanted)) if set(wanted) <= set(own) else None

    def save(self, folder: Path) -> None:
        stored = {
            _stored_key(name): value for name, value in asdict(self).items() if value is not None
        }
        write_json(folder / MANIFEST, stored | {"format_version": FORMAT_VERSION})

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        stored = read_json(path)
        version = stored.get("format_version") if isinstance(stored, dict) else None
        if not isinstance(version, int):
            raise EigennameError(f"{path} is damaged: it has no whole number as format_version.")
        if version > FORMAT_VERSION:
            raise EigennameError(
                f"{folder} has format version {version}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade eigenname."
            )
        names = {_stored_key(field.name): field.name for field in fields(cls)}
        try:
            if unknown := stored.keys() - names.keys():
                raise ValueError(f"{min(unknown)!r} is no key of a manifest")
            manifest = msgspec.convert({names[key]: value for key, value in stored.items()}, cls)
            manifest._check()
        except ValueError as error:
            reason = str(error).replace("$.threshold", f"$.{_STORED_THRESHOLD}")
            raise EigennameError(f"{path} is damaged: {reason}.") from error
        return manifest

    def _check(self) -> None:
        if any(OUTSIDE not in tags or len(set(tags)) < len(tags) for tags in self.levels):
            raise ValueError(f"each of its levels needs the tag {OUTSIDE}, and no tag twice")
        if self.label_mode not in LABEL_MODES:
            raise ValueError(f"label_mode must be one of {', '.join(LABEL_MODES)}")
        if not set(self.ignored_tags or ()) <= set(self.levels[0]) - {OUTSIDE}:
            raise ValueError("ignored_tags must be tags of its outer level")
        size = len(self.levels[0])
        if self.crf is not None and list(map(len, self.crf)) != [size] * size:
            raise ValueError(f"crf must be {size} rows of {size} numbers")
        if self.calibration and len(self.calibration.offsets) != len(self.levels):
            raise ValueError("its calibration needs offsets for each level")


def _stored_key(name: str) -> str:
    return _STORED_THRESHOLD if name == "threshold" else name
