"""The batches of a training run, planned epoch by epoch from the seed."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch

from eigenname.architectures.interface import Targets, Trainable
from eigenname.architectures.settings import Settings
from eigenname.text.labelled import Sentence
from eigenname.text.subwords import Pieces
from eigenname.text.windows import Windows, cut_windows, pad_batch
from eigenname.training.augmentation import NameSwapper, restyle

# How often a window holds 1, 2, 3 or 4 sentences.
SENTENCES_PER_WINDOW = (0.72, 0.16, 0.08, 0.04)
FEWEST_STEPS_PER_EPOCH = 32
FEWEST_STEPS = 480


class _Epoch(NamedTuple):
    number: int
    pieces: Pieces
    batches: list[Windows]
    targets: Targets


class TrainingBatches(torch.utils.data.Dataset[dict[str, torch.Tensor]]):
    """Item `i` is the whole batch of step `i`, so a resumed run sees exactly what was left.

    A batch holds windows of nearly one length, up to a budget of subwords. Hardly any work goes
    into padding, and every step has about the same number of words.
    """

    def __init__(
        self, sentences: Sequence[Sentence], trainable: Trainable, settings: Settings
    ) -> None:
        self._sentences = sentences
        self._encoder = encoder = trainable.encoder
        self._window = trainable.manifest.window
        self._targets = trainable.targets
        self._swap_names = NameSwapper(sentences, settings.swapped_names)
        subwords = len(encoder.encode([word for s in sentences for word in s.words]).ids)
        # A small corpus gets smaller batches, or it would see too few updates to learn.
        steps = max(math.ceil(subwords / settings.batch_subwords), FEWEST_STEPS_PER_EPOCH)
        self.steps_per_epoch = min(steps, len(sentences))
        # A small corpus also gets more epochs, and as its dev scores are noisy, more patience.
        enough = max(trainable.epochs, math.ceil(FEWEST_STEPS / self.steps_per_epoch))
        self.epochs = settings.epochs or enough
        patience = trainable.patience * (1 if settings.epochs else enough / trainable.epochs)
        patience = settings.patience or math.ceil(patience)
        self.settings = replace(settings, epochs=self.epochs, patience=patience)
        self._epoch: _Epoch | None = None

    def __len__(self) -> int:
        return math.ceil(self.steps_per_epoch * self.epochs)

    def __getitem__(self, step: int) -> dict[str, torch.Tensor]:
        number, index = divmod(step, self.steps_per_epoch)
        if self._epoch is None or self._epoch.number != number:
            self._epoch = self._plan(number)
        epoch = self._epoch
        windows = epoch.batches[index % len(epoch.batches)]
        batch = pad_batch(epoch.pieces, windows, self._encoder)
        arrays = {"input_ids": batch.ids, "attention_mask": batch.mask}
        arrays |= epoch.targets.at(windows, batch)
        return {name: torch.from_numpy(array) for name, array in arrays.items()}

    def _plan(self, number: int) -> _Epoch:
        rng = random.Random(f"{self.settings.seed}/{number}")
        shuffled = rng.sample(self._sentences, len(self._sentences))
        sentences = [restyle(self._swap_names(s, rng), self.settings, rng) for s in shuffled]
        pieces = self._encoder.encode([word for sentence in sentences for word in sentence.words])
        joined = list(self._join(sentences, pieces, rng))
        windows = cut_windows(pieces, joined, self._window)
        by_length = np.argsort(windows.lengths, kind="stable")
        filled = np.cumsum(windows.lengths[by_length])
        cuts = np.searchsorted(filled, np.linspace(0, filled[-1], self.steps_per_epoch + 1)[1:-1])
        batches = [windows.take(rows) for rows in np.split(by_length, cuts) if len(rows)]
        rng.shuffle(batches)
        return _Epoch(number, pieces, batches, self._targets(sentences, pieces))

    def _join(
        self, sentences: Sequence[Sentence], pieces: Pieces, rng: random.Random
    ) -> Iterator[int]:
        """The word counts of runs of neighbouring sentences that share a window."""
        start = end = wanted = 0
        for sentence in sentences:
            subwords = pieces.bounds[end + len(sentence.words)] - pieces.bounds[start]
            if not wanted or subwords > self._window:
                yield end - start
                start = end
                wanted = rng.choices(range(1, 5), SENTENCES_PER_WINDOW)[0]
            end += len(sentence.words)
            wanted -= 1
        yield end - start
