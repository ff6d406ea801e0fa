"""The Hugging Face Trainer, set up to stop early on dev entity F1 and to resume."""

import logging
import math
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm
from transformers import (
    EarlyStoppingCallback,
    ProgressCallback,
    Trainer,
    TrainerState,
    TrainingArguments,
)

from eigenname.training.batches import TrainingBatches
from eigenname.training.objective import AveragingCallback, Objective

log = logging.getLogger(__name__)

# A long epoch is scored and saved more than once, so that an interruption costs less.
STEPS_BETWEEN_CHECKS = 500


class EntityTrainer(Trainer):
    """Scores the averaged weights on dev with the same code that tags users' text."""

    def __init__(
        self,
        objective: Objective,
        learning_rate: Callable[[str], float],
        batches: TrainingBatches,
        score_dev: Callable[[], dict[str, float]],
        watch: Callable[[], None],
        hardware: dict[str, Any],
        checkpoints: Path,
    ) -> None:
        settings = batches.settings
        self._score_dev = score_dev
        self._watch = watch
        self._epochs = batches.epochs
        self._keep_last = settings.keep_last
        steps_per_epoch = batches.steps_per_epoch / int(os.environ.get("WORLD_SIZE", 1))
        interval = math.ceil(steps_per_epoch / math.ceil(steps_per_epoch / STEPS_BETWEEN_CHECKS))
        arguments = TrainingArguments(
            output_dir=str(checkpoints),
            # `batches` spans all epochs, and each of its items is a whole batch.
            num_train_epochs=1,
            per_device_train_batch_size=1,
            train_sampling_strategy="sequential",
            learning_rate=settings.learning_rate,
            warmup_steps=0.06,
            # The average does the last of the cooling down.
            lr_scheduler_type="polynomial",
            lr_scheduler_kwargs={"lr_end": settings.learning_rate / 20},
            eval_strategy="steps",
            eval_steps=interval,
            save_steps=interval,
            logging_steps=max(1, interval // 8),
            save_total_limit=2,
            load_best_model_at_end=True,
            metric_for_best_model="rank",
            restore_callback_states_from_checkpoint=True,
            remove_unused_columns=False,
            dataloader_pin_memory=False,
            disable_tqdm=False,
            ddp_find_unused_parameters=False,
            report_to="none",
            seed=settings.seed,
            **hardware,
        )
        groups = objective.to(arguments.device).parameter_groups(learning_rate)
        super().__init__(
            model=objective,
            args=arguments,
            train_dataset=batches,
            # The Trainer wants to see that there is dev data; `evaluate` brings its own.
            eval_dataset=batches,
            data_collator=lambda items: items[0],
            optimizers=(torch.optim.AdamW(groups, settings.learning_rate, fused=True), None),
            callbacks=[AveragingCallback(), EarlyStoppingCallback(settings.patience)],
        )
        self.model_accepts_loss_kwargs = False
        self.remove_callback(ProgressCallback)
        self.add_callback(_Progress())

    def evaluate(self, *args: Any, **kwargs: Any) -> dict[str, float]:
        metrics = {f"eval_{name}": value for name, value in self._score_dev().items()}
        # The inner level breaks ties, which are common on a small dev split.
        rank = metrics.get("eval_outer_f1", 0) + metrics.get("eval_official_f1", 0) / 10_000
        if self._keep_last:
            rank = 0
        # With no dev split, or nothing found in it yet, later is better and patience does not run.
        metrics["eval_rank"] = rank or -1 / (1 + self.state.global_step)
        self.log(metrics)
        self.control: Any = self.callback_handler.on_evaluate(
            self.args, self.state, self.control, metrics
        )
        if self.is_world_process_zero():
            f1 = metrics.get("eval_outer_f1")
            score = "" if f1 is None else f": dev outer F1 {f1:.2f}"
            with tqdm.external_write_mode(sys.stderr):
                log.info("Epoch %.1f%s", metrics["epoch"] * self._epochs, score)
                self._watch()
        return metrics

    def history(self) -> list[dict[str, float]]:
        kept = ("step", "loss", "eval_outer_f1", "eval_official_f1")
        return [
            {"epoch": round(entry["epoch"] * self._epochs, 3)}
            | {name: round(entry[name], 4) for name in kept if name in entry}
            for entry in self.state.log_history
            if "loss" in entry or "eval_outer_f1" in entry
        ]


class _Progress(ProgressCallback):
    """The stock bar, with the loss inside it and nothing on standard output."""

    def on_train_begin(self, args: Any, state: TrainerState, control: Any, **kwargs: Any) -> None:
        self.current_step = 0
        if state.is_world_process_zero:
            # `disable=None` draws no bar into a log file.
            self.training_bar = tqdm(total=state.max_steps, dynamic_ncols=True, disable=None)

    def on_log(
        self, args: Any, state: TrainerState, control: Any, logs: Any = None, **kwargs: Any
    ) -> None:
        if self.training_bar is not None and "loss" in logs:
            self.training_bar.set_postfix(loss=f"{logs['loss']:.4f}")


def last_checkpoint(checkpoints: Path) -> Path | None:
    """The newest checkpoint that was written to the end. Its state file is written last."""
    folders = sorted(checkpoints.glob("checkpoint-*"), key=lambda path: int(path.name[11:]))
    for folder in reversed(folders):
        try:
            TrainerState.load_from_json(str(folder / "trainer_state.json"))
        except (OSError, ValueError):
            continue
        return folder
    return None
