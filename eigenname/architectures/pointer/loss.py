"""What a pointer model learns: each window's target sequence, under teacher forcing."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from eigenname.architectures.pointer.network import PointerNetwork
from eigenname.architectures.pointer.sequences import Grammar
from eigenname.core.errors import EigennameError
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence
from eigenname.text.subwords import Pieces
from eigenname.text.windows import Batch, Windows

# About as many padded steps as one more pass through the decoder's weights costs.
_COST_OF_A_PASS = 80


class SequenceTargets:
    def __init__(
        self, sentences: Sequence[Sentence], pieces: Pieces, manifest: Manifest, longest: int
    ) -> None:
        self._bounds = pieces.bounds
        self._manifest = manifest
        self._longest = longest
        firsts = accumulate((len(sentence.words) for sentence in sentences), initial=0)
        self._spans = sorted(
            span.shifted(first)
            for sentence, first in zip(sentences, firsts, strict=False)
            for span in sentence.spans
        )

    def at(self, windows: Windows, batch: Batch) -> dict[str, NDArray[Any]]:
        """`symbols`, and for each step the symbols that are `allowed`. Past the end, none is."""
        ranges = np.searchsorted(self._bounds, np.stack(windows[:2], axis=1)).tolist()
        written = [self._write(first, end) for first, end in ranges]
        steps = max(len(sequence) for _, sequence in written)
        choices = len(self._manifest.labels) + batch.ids.shape[1]
        symbols = np.zeros((len(written), steps), np.int64)
        allowed = np.zeros((len(written), steps, choices), bool)
        for row, (grammar, sequence) in enumerate(written):
            symbols[row, : len(sequence)] = sequence
            for step, symbol in enumerate(sequence):
                allowed[row, step, [symbol, *grammar.allowed(sequence[:step])]] = True
        return {"symbols": symbols, "allowed": allowed}

    def _write(self, first: int, end: int) -> tuple[Grammar, list[int]]:
        grammar = Grammar.of(self._bounds[first : end + 1].tolist(), self._manifest, self._longest)
        starting = self._spans[
            bisect_left(self._spans, (first,)) : bisect_left(self._spans, (end,))
        ]
        sequence = grammar.write(span.shifted(-first) for span in starting if span.end <= end)
        if len(sequence) > self._longest:
            raise EigennameError(
                f"A sentence's entities take {len(sequence)} symbols, and this model can write "
                f"{self._longest}. Try --representation span."
            )
        return grammar, sequence


class SequenceLoss(torch.nn.Module):
    """The softmax is over the valid symbols, as in decoding, so their rules need no learning."""

    def forward(
        self,
        network: PointerNetwork,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        symbols: torch.Tensor,
        allowed: torch.Tensor,
    ) -> torch.Tensor:
        source = network.encode(input_ids, attention_mask)
        is_step = allowed.any(dim=-1)
        lengths = is_step.sum(dim=1)
        losses = []
        for rows in _by_length(lengths):
            steps = int(lengths[rows].max())
            logits = network.decode(source.take(rows), symbols[rows, : steps - 1])
            logits = logits.masked_fill(~allowed[rows, :steps], -torch.inf)
            real = is_step[rows, :steps]
            wanted = symbols[rows, :steps][real]
            losses.append(torch.nn.functional.cross_entropy(logits[real], wanted, reduction="sum"))
        # By subwords, which every batch has as many of. By steps, an entity would count for less
        # the more there are beside it.
        return torch.stack(losses).sum() / attention_mask.sum()


def _by_length(lengths: torch.Tensor) -> Sequence[torch.Tensor]:
    """Most sequences are short. They are decoded apart where that saves enough padding."""
    ordered, rows = lengths.sort()
    saved = (ordered[-1] - ordered) * torch.arange(1, len(rows) + 1, device=rows.device)
    return rows.tensor_split([int(saved.argmax()) + 1]) if saved.max() > _COST_OF_A_PASS else [rows]
