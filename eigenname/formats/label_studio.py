"""Label Studio's tasks: its full and its short JSON export, and what it imports."""

import logging
import re
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.core.errors import EigennameError
from eigenname.core.overlaps import with_depths
from eigenname.formats.corpus import Corpus
from eigenname.formats.json_objects import Placed, write_list
from eigenname.formats.offsets import entity_at
from eigenname.formats.record import Tagged, WriteOptions, beside

log = logging.getLogger(__name__)

_ADDRESS = re.compile(r"((https?|s3|gs|azure-blob)://|/data/(upload|local-files))\S+")
# What the short export says about an answer, beside the task's own fields.
_ABOUT_THE_ANSWER = ("annotator", "created_at", "updated_at", "last_action")


def is_task(record: dict[str, Any]) -> bool:
    return isinstance(record.get("data"), dict) or "annotation_id" in record


def from_tasks(tasks: Sequence[Placed], name: str) -> Corpus:
    """Predictions count only in a file that has no annotations at all."""
    if "annotation_id" in tasks[0][1]:
        tasks = _as_full_export(tasks)
    kind = "annotations" if any(task.get("annotations") for _, task in tasks) else "predictions"
    answered, repeated = [], 0
    try:
        for place, task in tasks:
            answers = [answer for answer in task.get(kind) or [] if not answer.get("was_cancelled")]
            repeated += len(answers) > 1
            if answers:
                answer = max(reversed(answers), key=lambda a: bool(a.get("ground_truth")))
                values = [region.get("value") or {} for region in answer.get("result") or []]
                answered.append((place, task["data"], [v for v in values if _labels(v)]))
        key = _text_key(answered)
        documents = [_document(place, data.get(key), regions) for place, data, regions in answered]
    except (AttributeError, LookupError, TypeError):
        raise EigennameError(f"{place}: not a Label Studio task with labelled text.") from None
    if documents and kind == "predictions":
        log.info("%s has no annotations, so its predictions are read.", name)
    if repeated:
        log.info(
            "%s: of several answers to %d tasks, the ground truth or the last counts.",
            name,
            repeated,
        )
    if unlabelled := len(tasks) - len(documents):
        log.info("%s: left out %d tasks that nobody has labelled.", name, unlabelled)
    return Corpus(documents)


def _as_full_export(rows: Sequence[Placed]) -> list[Placed]:
    """The short export has a row for each answer, and names each list of spans by its control."""
    tasks: dict[Any, Placed] = {}
    for place, row in rows:
        lists = (value for value in row.values() if isinstance(value, list))
        result = [{"value": span} for spans in lists for span in spans if isinstance(span, dict)]
        data = {key: value for key, value in row.items() if key not in _ABOUT_THE_ANSWER}
        _, task = tasks.setdefault(
            str(row.get("id", place)), (place, {"data": data, "annotations": []})
        )
        if row.get("annotation_id") not in (None, ""):
            task["annotations"].append({"result": result})
    return list(tasks.values())


def _labels(region: dict[str, Any]) -> list[Any]:
    """A taxonomy gives paths, whose last step is the label. One for the whole text is no span."""
    paths = region.get("taxonomy", []) if "start" in region else []
    return [*region.get("labels", []), *(path[-1] for path in paths)]


def _text_key(answered: Sequence[tuple[str, dict[str, Any], list[dict[str, Any]]]]) -> str:
    """The field that holds what the spans quote. Failing that `text`, or the only string."""
    for _, data, regions in answered:
        quoted = [region["text"] for region in regions if isinstance(region.get("text"), str)]
        texts = {key: value for key, value in data.items() if isinstance(value, str)}
        holding = [key for key, text in texts.items() if quoted and all(q in text for q in quoted)]
        if holding:
            return "text" if "text" in holding else max(holding, key=lambda key: len(texts[key]))
    strings = {
        key for _, data, _ in answered for key, value in data.items() if isinstance(value, str)
    }
    return strings.pop() if len(strings) == 1 else "text"


def _document(place: str, text: Any, regions: list[dict[str, Any]]) -> Document:
    if not isinstance(text, str):
        raise EigennameError(f'{place}: expected a string "text" in the task\'s "data".')
    if _ADDRESS.fullmatch(text) and not any(region.get("text") == text for region in regions):
        raise EigennameError(
            f"{place}: the task holds the address of its text, not the text. Import the texts "
            'into Label Studio as JSON, or put them into the field "text".'
        )
    return Document(text, with_depths(e for r in regions for e in region_entities(place, text, r)))


def region_entities(place: str, text: str, region: dict[str, Any]) -> list[Entity]:
    extent = [(region.get("start"), region.get("end"))]
    return [entity_at(place, text, extent, name, region.get("text")) for name in _labels(region)]


def write_tasks(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    write_list((_task(*result, is_gold=options.is_gold) for result in results), stream)


def _task(document: Document, fields: dict[str, Any], *, is_gold: bool) -> dict[str, Any]:
    """For the stock template, whose controls are called `label` and `text`."""
    result = [
        {
            "id": f"e{number}",
            "from_name": "label",
            "to_name": "text",
            "type": "labels",
            "value": {"start": e.start, "end": e.end, "text": e.text, "labels": [e.label]},
        }
        | ({} if is_gold else {"score": e.score})
        for number, e in enumerate(document.entities, start=1)
    ]
    data = beside({"text": document.text}, fields)
    if is_gold:
        return {"data": data, "annotations": [{"result": result}]}
    # Label Studio can sort by this, so that the most doubtful texts are checked first.
    score = min((entity.score for entity in document.entities), default=1.0)
    prediction = {"model_version": "eigenname", "score": score, "result": result}
    return {"data": data, "predictions": [prediction]}
