"""What a model folder says about its training and its scores. It may be published, so it
holds no local path and no text."""

from pathlib import Path
from typing import Any

from eigenname.io.files import read_json, write_json
from eigenname.store.fetch import GBERT, SHIPPED, fetch_model

TRAINING = "training.json"
SCORES = "scores.json"
CURVE = "learning_curve.png"


def public_name(model: str | Path, if_local: str = "a local file or folder") -> str:
    is_local = model not in SHIPPED and Path(model).expanduser().exists()
    return if_local if is_local else str(model)


def read_record(folder: Path, name: str) -> dict[str, Any]:
    return dict(read_json(folder / name)) if (folder / name).exists() else {}


def lineage(folder: Path) -> list[dict[str, Any]]:
    """The record of each run that led to this model, the latest first."""
    records = []
    record = read_record(folder, TRAINING)
    while record:
        records.append(record)
        record = record.get("started_from", {})
    return records


def pretrained_model(folder: Path) -> str | None:
    """The Hub id of the model that the first of those runs started from."""
    records = lineage(folder)
    name: str = records[-1].get("settings", {}).get("base_model", "") if records else ""
    # A folder that only says "base" was trained on from the shipped model.
    if name in SHIPPED:
        return GBERT
    return name if "/" in name else None


def record_training(folder: Path, settings: dict[str, Any], facts: dict[str, Any]) -> None:
    if base_model := settings.get("base_model"):
        settings = settings | {"base_model": public_name(base_model)}
        is_model = base_model in SHIPPED or Path(base_model).expanduser().is_dir()
        earlier = read_record(fetch_model(base_model), TRAINING) if is_model else {}
        earlier.pop("history", None)
        facts = facts | ({"started_from": earlier} if earlier else {})
    write_json(folder / TRAINING, {"settings": settings, **facts})


def record_scores(
    folder: Path, split: str, report: dict[str, Any], precision: str, corpus: str
) -> None:
    # Speed says more about the machine than about the model.
    scores = {name: value for name, value in report.items() if name != "words_per_second"}
    # Scores on another corpus stand beside those on the model's own, and not in their place.
    is_own = read_record(folder, TRAINING).get("corpus", corpus) == corpus
    entry = {
        split if is_own else f"{corpus} {split}": scores
        | {"precision": precision, "corpus": corpus}
    }
    write_json(folder / SCORES, read_record(folder, SCORES) | entry)
