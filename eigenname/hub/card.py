"""The model card, from what the model folder records."""

from typing import Any

from huggingface_hub import EvalResult, ModelCardData

from eigenname.architectures.registry import architecture_of
from eigenname.corpora.splits import GERMEVAL, GERMEVAL_SENTENCES
from eigenname.hub.rendering import render
from eigenname.store.fetch import GBERT
from eigenname.store.provenance import SCORES, lineage, pretrained_model, read_record
from eigenname.store.stored_model import StoredModel

EXAMPLE = "Angela Merkel studierte an der Universität Leipzig."
_GERMEVAL_ON_HUB = "GermanEval/germeval_14"


def model_card(
    stored: StoredModel,
    *,
    location: str,
    repo: str | None = None,
    license_id: str | None = None,
    language: str = "de",
) -> str:
    """`location` is how the samples name the model where it has no `repo`."""
    manifest, architecture = stored.manifest, architecture_of(stored)
    runs = lineage(stored.folder)
    training = runs[0] if runs else {}
    germeval = training.get("corpus") == GERMEVAL
    base_model = pretrained_model(stored.folder)
    license_id = license_id or ("mit" if germeval and base_model == GBERT else "unknown")
    name = (repo or location).rpartition("/")[2]
    scores = {
        split: report | {"is_germeval": _is_germeval(report, trained_on_it=germeval)}
        for split, report in read_record(stored.folder, SCORES).items()
    }
    metadata = ModelCardData(
        language=language,
        license=license_id,
        library_name="transformers" if architecture.fits_pipeline else "eigenname",
        pipeline_tag="token-classification",
        tags=["ner", "named-entity-recognition", "eigenname"],
        base_model=base_model,
        datasets=[_GERMEVAL_ON_HUB] if germeval else None,
        metrics=["f1", "precision", "recall"],
        model_name=name,
        eval_results=_results(scores) or None,
        widget=[{"text": EXAMPLE}],
    )
    return render(
        "card.md",
        metadata=metadata.to_yaml(),
        name=name,
        repo=repo,
        location=repo or location,
        example=EXAMPLE,
        labels=manifest.labels,
        nested=len(manifest.levels) > 1,
        stock=architecture.fits_pipeline,
        summary=architecture.summary,
        reads=architecture.reads,
        threshold=manifest.threshold,
        is_calibrated=manifest.calibration is not None,
        window=manifest.window + 2,
        stride=manifest.window // 4,
        germeval=germeval,
        base_model=base_model,
        license=license_id,
        training=training,
        earlier_runs=len(runs[1:]),
        credits=list(dict.fromkeys(credit for run in runs for credit in run.get("credits", []))),
        scores=scores,
    )


def _is_germeval(report: dict[str, Any], *, trained_on_it: bool) -> bool:
    """Format version 1 did not record the corpus, so there its size has to tell."""
    if "corpus" in report:
        return bool(report["corpus"] == GERMEVAL)
    return trained_on_it and report["documents"] in map(GERMEVAL_SENTENCES.get, ("dev", "test"))


def _results(scores: dict[str, Any]) -> list[EvalResult]:
    return [
        EvalResult(
            task_type="token-classification",
            task_name="Named-entity recognition",
            dataset_type=_GERMEVAL_ON_HUB if report["is_germeval"] else "custom",
            dataset_name="GermEval 2014" if report["is_germeval"] else "Own corpus",
            dataset_split=split.rpartition(" ")[2].replace("dev", "validation"),
            metric_type=metric,
            metric_name=f"{metric.capitalize()} (outer level, strict)",
            metric_value=report["metrics"]["outer"][metric],
        )
        for split, report in scores.items()
        for metric in ("f1", "precision", "recall")
    ]
