"""A whole run: from a corpus to a model folder, safe to interrupt and to repeat."""

import logging
import os
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from eigenname.architectures.interface import TrainingJob
from eigenname.architectures.registry import ARCHITECTURES
from eigenname.architectures.settings import Settings
from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.core.schemes import scheme_tags
from eigenname.corpora.splits import GERMEVAL
from eigenname.evaluation.scores import evaluate_tagger
from eigenname.formats.corpus import Corpus
from eigenname.io.cache import fingerprint
from eigenname.io.locking import lock_output
from eigenname.pipeline.tagger import Tagger
from eigenname.store.provenance import CURVE, record_scores, record_training
from eigenname.store.saving import check_output, model_folder
from eigenname.store.stored_model import find_model
from eigenname.training.dataset import Dataset, add_extra_data, add_self_training, read_dataset
from eigenname.training.result import TrainingResult
from eigenname.training.settings import check_settings, settings_in_use

log = logging.getLogger(__name__)


def train(
    output: str | Path,
    *,
    data: str | Path = GERMEVAL,
    data_format: str | None = None,
    extra_data: Sequence[Path] = (),
    unlabelled: Sequence[Path] = (),
    teacher: str | Path = "base",
    settings: Settings | None = None,
    device: str = "auto",
    watch: Sequence[str] = (),
    overwrite: bool = False,
) -> None:
    """Train a model and save it in `output`. Run again after an interruption, this resumes.

    The corpora in `extra_data` are trained on whole. `teacher` labels the texts in `unlabelled`.
    """
    settings = settings or Settings()
    check_run(Path(output), settings, overwrite=overwrite)
    dataset = read_dataset(data, settings, data_format)
    add_extra_data(dataset, extra_data, settings)
    spans = [span for sentence in dataset.train for span in sentence.spans]
    levels = [
        scheme_tags({span.label for span in spans if span.depth == depth}, settings.scheme)
        for depth in range(1 + max(span.depth for span in spans))
    ]
    if unlabelled:
        add_self_training(dataset, unlabelled, teacher, device)
    job = TrainingJob(dataset.train, levels, settings)
    fit_and_save(Path(output), job, dataset, device=device, watch=watch, overwrite=overwrite)


def check_run(output: Path, settings: Settings, *, overwrite: bool) -> None:
    """Whatever can be refused is refused before any work."""
    require_extra("train", "Training")
    check_settings(settings)
    check_output(output, overwrite=overwrite)


def is_writer() -> bool:
    """Under torchrun, one process writes for all."""
    return _rank() == "0"


def _rank() -> str:
    return os.environ.get("RANK", "0")


def fit_and_save(
    output: Path,
    job: TrainingJob,
    dataset: Dataset,
    *,
    device: str,
    watch: Sequence[str],
    overwrite: bool,
) -> None:
    _warn_of_dropped_labels(job)
    with lock_output(output, _rank()) as unfinished:
        # Only a run with the same settings and data may go on from these checkpoints.
        checkpoints = unfinished / _fingerprint(job, dataset)
        result = _fit(job, dataset, device, checkpoints, watch)
        if not is_writer():
            return
        reports = _score(result.tagger, dataset)
        with model_folder(output, overwrite=overwrite) as folder:
            result.save(folder)
            record_training(folder, settings_in_use(result.settings), dataset.facts | result.facts)
            for split, report in reports.items():
                record_scores(
                    folder, split, report, result.facts["precision"], dataset.facts["corpus"]
                )
            if "history" in result.facts:
                from eigenname.training.curve import plot_learning_curve

                plot_learning_curve(result.facts["history"], folder / CURVE)
    shutil.rmtree(unfinished, ignore_errors=True)
    log.info("Saved %s.", output)
    for split, report in reports.items():
        outer = report["metrics"]["outer"]
        log.info(
            "Outer F1 on %s: %.2f (95%% interval: %.2f to %.2f, from %d entities).",
            *(split, outer["f1"], *outer["f1_interval"], outer["support"]),
        )


def _warn_of_dropped_labels(job: TrainingJob) -> None:
    name = job.settings.base_model
    if "base_model" not in ARCHITECTURES[job.settings.arch].reads or not is_writer():
        return
    try:
        base_labels = find_model(name).manifest.labels
    except EigennameError:
        # A plain encoder or word vectors have no labels. Loading reports any real problem.
        return
    if dropped_labels := sorted(set(base_labels) - set(job.manifest().labels)):
        log.warning(
            "The new model will not have these labels of --base-model %s, because the training "
            "data lacks them: %s. It may give such names a wrong label. To keep a label, mark it "
            "in the data too.",
            name,
            ", ".join(dropped_labels),
        )


def _fit(
    job: TrainingJob, dataset: Dataset, device: str, checkpoints: Path, watched: Sequence[str]
) -> TrainingResult:
    architecture, watch = ARCHITECTURES[job.settings.arch], partial(_log_entities, watched)
    if architecture.fit:
        model, save = architecture.fit(job)
        watch(tagger := Tagger(model))
        return TrainingResult(tagger, save, job.settings, {"device": "cpu", "precision": "counts"})
    from eigenname.training.fit import fit_network

    assert architecture.trainable, "check_settings refuses an architecture with neither"
    return fit_network(
        architecture.trainable,
        job,
        dataset.dev,
        device=device,
        checkpoints=checkpoints,
        watch=watch,
    )


def _log_entities(texts: Sequence[str], tagger: Tagger) -> None:
    for document in tagger.tag_many(texts):
        found = ", ".join(f"{e.name} ({e.label}, {e.score:.2f})" for e in document.entities)
        log.info("  %s → %s", document.text, found or "no entities")


def _score(tagger: Tagger, dataset: Dataset) -> dict[str, dict[str, Any]]:
    # These have their final labels already.
    held_out = {"dev": dataset.dev, "test": dataset.test}
    return {
        split: evaluate_tagger(tagger, Corpus(documents), labels="all", label_map={}).report
        for split, documents in held_out.items()
        if any(document.entities for document in documents)
    }


def _fingerprint(job: TrainingJob, dataset: Dataset) -> str:
    sentences = [fingerprint(sentence[:2]) for sentence in job.sentences]
    return fingerprint((job.settings, os.environ.get("WORLD_SIZE", "1"), dataset.dev, sentences))
