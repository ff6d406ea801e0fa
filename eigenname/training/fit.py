"""Fits a network to labelled sentences."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from transformers import set_seed

from eigenname.architectures.interface import Trainable, TrainingJob
from eigenname.core.document import Document
from eigenname.evaluation.matching import f1, predict
from eigenname.pipeline.tagger import Tagger
from eigenname.store.manifest import Manifest
from eigenname.training.batches import TrainingBatches
from eigenname.training.calibration import choose_threshold, fit_calibration
from eigenname.training.hardware import trainer_hardware
from eigenname.training.objective import Objective
from eigenname.training.result import TrainingResult
from eigenname.training.trainer import EntityTrainer, last_checkpoint

log = logging.getLogger(__name__)


def fit_network(
    set_up: Callable[[TrainingJob], Trainable],
    job: TrainingJob,
    dev: Sequence[Document],
    *,
    device: str,
    checkpoints: Path,
    watch: Callable[[Tagger], None],
) -> TrainingResult:
    """Train, or go on from `checkpoints`, and return the weights that did best on dev."""
    hardware = trainer_hardware(device)
    set_seed(job.settings.seed)
    trainable = set_up(replace(job, on_cpu=hardware["use_cpu"]))
    objective = Objective(trainable.network, trainable.loss)
    batches = TrainingBatches(job.sentences, trainable, job.settings)

    def manifest(**fields: Any) -> Manifest:
        crf = getattr(trainable.loss, "crf", None)
        transitions = crf and crf.transitions.cpu().double().round(decimals=3).tolist()
        return replace(trainable.manifest, crf=transitions, **fields)

    def tagger(**fields: Any) -> Tagger:
        network = objective.average.module
        return Tagger(trainable.as_model(network, manifest(**fields), hardware["bf16"]))

    def score_dev() -> dict[str, float]:
        found = predict(tagger(near_misses=None), dev)
        return {f"{metric}_f1": f1(dev, found, metric) for metric in ("outer", "official") if dev}

    trainer = EntityTrainer(
        objective,
        trainable.learning_rate,
        batches,
        score_dev,
        lambda: watch(tagger(near_misses=None)),
        hardware,
        checkpoints,
    )
    checkpoint = last_checkpoint(checkpoints)
    if checkpoint:
        log.info("Resuming from %s", checkpoint)
    trainer.train(resume_from_checkpoint=str(checkpoint) if checkpoint else None)
    facts = {
        "device": trainer.args.device.type,
        "precision": trainer.args.mixed_precision.replace("no", "fp32"),
        "best_step": trainer.state.best_global_step,
        "history": trainer.history(),
    }
    found = predict(tagger(), dev)
    if calibration := fit_calibration(dev, found, manifest()):
        found = predict(tagger(calibration=calibration), dev)
    chosen = {"calibration": calibration, "threshold": choose_threshold(dev, found, manifest())}
    trainer.accelerator.wait_for_everyone()
    return TrainingResult(
        tagger(**chosen),
        lambda folder: trainable.save(objective.average.module, manifest(**chosen), folder),
        batches.settings,
        facts,
    )
