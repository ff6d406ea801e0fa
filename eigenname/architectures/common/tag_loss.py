"""What a network that gives tags learns: each subword's target, and the loss."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from eigenname.architectures.common.crf import Crf
from eigenname.architectures.settings import Settings
from eigenname.core.schemes import OUTSIDE, spans_to_tags, split_tag
from eigenname.text.labelled import CERTAIN, Sentence
from eigenname.text.subwords import Pieces
from eigenname.text.windows import Batch, Windows

# A corpus may hold "Nürnberg/Berlin" as one word. That says nothing about where its names end.
_GLUED_WORDS = re.compile(r"[^\W\d]{3}[/–][^\W\d]{3}")


class TagTargets:
    """A word is labelled at its first subword.

    The stock pipeline reads the later pieces too, so these get a helper target on the outer
    level: to continue their word.
    """

    def __init__(
        self,
        sentences: Sequence[Sentence],
        pieces: Pieces,
        levels: list[list[str]],
        settings: Settings,
    ) -> None:
        self._bounds = pieces.bounds
        self._words = [word for sentence in sentences for word in sentence.words]
        tags = [(depth, tag) for depth, level in enumerate(levels) for tag in level]
        column = {key: index for index, key in enumerate(tags)}
        self._helper = np.zeros((len(tags), len(tags)), np.float32)
        for tag in levels[0]:
            inside = tag if tag == OUTSIDE else f"I-{split_tag(tag)[1]}"
            self._helper[column[0, tag], column[0, inside]] = settings.helper_weight

        self._by_word = np.zeros((len(self._words), len(tags)), np.uint8)
        start = 0
        for words, spans, soft_tags in sentences:
            rows = np.arange(start, start := start + len(words))
            if soft_tags is not None:
                self._by_word[rows] = soft_tags
                continue
            for depth in range(len(levels)):
                wanted = spans_to_tags(spans, len(words), depth, settings.scheme)
                self._by_word[rows, [column[depth, tag] for tag in wanted]] = CERTAIN

    def at(self, windows: Windows, batch: Batch) -> dict[str, NDArray[Any]]:
        source = batch.source
        word = np.searchsorted(self._bounds, source, "right") - 1
        is_word = self._bounds[word] == source
        targets = self._by_word[word] * is_word[..., None] / np.float32(CERTAIN)
        if self._helper.any():
            later = (source >= 0) & ~is_word
            later[later] = [not _GLUED_WORDS.search(self._words[index]) for index in word[later]]
            targets[later] = self._by_word[word[later]] @ self._helper / CERTAIN
        return {"targets": targets, "is_word": is_word}


class TagLoss(torch.nn.Module):
    def __init__(self, levels: list[list[str]], *, crf: bool) -> None:
        super().__init__()
        self.crf = Crf(levels[0]) if crf else None
        self._sizes = [len(tags) for tags in levels]

    def forward(
        self,
        model: torch.nn.Module,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        targets: torch.Tensor,
        is_word: torch.Tensor,
    ) -> torch.Tensor:
        """`targets` are tag probabilities, scaled by how much each position counts."""
        logits = model(input_ids=input_ids, attention_mask=attention_mask).logits.float()
        levels = logits.split(self._sizes, dim=-1)
        loss = -(torch.cat([level.log_softmax(dim=-1) for level in levels], dim=-1) * targets).sum()
        outer = targets[..., : self._sizes[0]]
        if self.crf:
            # The loss for each word stays, so that entities' scores remain probabilities.
            tags = outer.argmax(dim=-1)
            loss = loss + self.crf.negative_log_likelihood(levels[0], tags, is_word).sum()
        return loss / outer.sum().clamp(min=1)
