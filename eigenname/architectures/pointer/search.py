"""Finds entities with a pointer network: a beam search through valid sequences only."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import groupby
from math import exp, inf
from typing import NamedTuple

import numpy as np
import torch
from transformers import DynamicCache, EncoderDecoderCache

from eigenname.architectures.pointer.network import PointerNetwork, Source
from eigenname.architectures.pointer.sequences import END, Grammar
from eigenname.core.entity import Span, reading_order
from eigenname.core.overlaps import depths
from eigenname.store.manifest import Manifest
from eigenname.text.subwords import SubwordEncoder
from eigenname.text.windows import Batch, Windows, cut_windows, pad_batch

BATCH_SUBWORDS = 4096
# A batch's windows are at least this long beside its longest.
_SHORTEST_SHARE = 0.75


class _Hypothesis(NamedTuple):
    window: int
    log_probability: float = 0
    symbols: tuple[int, ...] = ()
    probabilities: tuple[float, ...] = ()
    # Its row in the decoder's last step.
    row: int = 0


@dataclass(frozen=True)
class PointerModel:
    """One beam is greedy decoding."""

    network: PointerNetwork
    encoder: SubwordEncoder
    manifest: Manifest
    beams: int = 1
    bf16: bool = False

    def predict(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> list[Span]:
        pieces = self.encoder.encode(words)
        everything = cut_windows(pieces, sentence_lengths, self.manifest.window)
        spans: list[Span] = []
        for windows in _by_length(everything, BATCH_SUBWORDS // self.beams):
            batch = pad_batch(pieces, windows, self.encoder)
            ranges = np.searchsorted(pieces.bounds, np.stack(windows, axis=1)).tolist()
            grammars = [
                Grammar.of(pieces.bounds[a : b + 1].tolist(), self.manifest, self.network.longest)
                for a, b, _, _ in ranges
            ]
            for hypothesis in self._search(batch, grammars):
                first, _, own_start, own_end = ranges[hypothesis.window]
                found = grammars[hypothesis.window].read(
                    hypothesis.symbols, hypothesis.probabilities
                )
                # Where windows overlap, an entity belongs to the one that owns its first word.
                spans += (s.shifted(first) for s in found if own_start <= first + s.start < own_end)
        return sorted((span._replace(depth=d) for span, d in depths(spans)), key=reading_order)

    @torch.inference_mode()
    def _search(self, batch: Batch, grammars: list[Grammar]) -> list[_Hypothesis]:
        """The likeliest finished sequence of each window."""
        device = next(self.network.parameters()).device
        best = [_Hypothesis(window, -inf) for window in range(len(grammars))]
        hypotheses = [_Hypothesis(window) for window in range(len(grammars))]
        cache = EncoderDecoderCache(DynamicCache(), DynamicCache())
        with torch.autocast(device.type, torch.bfloat16, enabled=self.bf16):
            source = self.network.encode(*(torch.tensor(a, device=device) for a in batch[:2]))
            while True:
                scores = self._next_scores(source, hypotheses, grammars, cache)
                before, hypotheses = len(hypotheses), list(self._advance(hypotheses, scores, best))
                if not hypotheses:
                    return best
                if (rows := [hypothesis.row for hypothesis in hypotheses]) != list(range(before)):
                    cache.reorder_cache(kept := torch.tensor(rows, device=device))
                    source = source.take(kept)

    def _next_scores(
        self,
        source: Source,
        hypotheses: list[_Hypothesis],
        grammars: list[Grammar],
        cache: EncoderDecoderCache,
    ) -> torch.Tensor:
        last = source.mask.new_tensor([hypothesis.symbols[-1:] for hypothesis in hypotheses])
        logits = self.network.decode(source, last, cache)[:, -1].cpu()
        allowed = np.zeros(logits.shape, bool)
        for row, hypothesis in enumerate(hypotheses):
            allowed[row, grammars[hypothesis.window].allowed(hypothesis.symbols)] = True
        return logits.masked_fill(~torch.from_numpy(allowed), -inf).log_softmax(dim=1)

    def _advance(
        self, hypotheses: list[_Hypothesis], scores: torch.Tensor, best: list[_Hypothesis]
    ) -> Iterator[_Hypothesis]:
        """The hypotheses that can still win. Those that end go into `best`."""
        values, symbols = (part.tolist() for part in scores.topk(min(self.beams, scores.shape[1])))
        longer = (
            _Hypothesis(
                hypothesis.window,
                hypothesis.log_probability + value,
                (*hypothesis.symbols, symbol),
                (*hypothesis.probabilities, exp(value)),
                row,
            )
            for row, hypothesis in enumerate(hypotheses)
            for value, symbol in zip(values[row], symbols[row], strict=True)
        )
        for window, rivals in groupby(longer, lambda hypothesis: hypothesis.window):
            for hypothesis in nlargest(
                self.beams, rivals, lambda hypothesis: hypothesis.log_probability
            ):
                if not hypothesis.log_probability > best[window].log_probability:
                    break
                if hypothesis.symbols[-1] == END:
                    best[window] = hypothesis
                else:
                    yield hypothesis


def _by_length(windows: Windows, batch_subwords: int) -> Iterator[Windows]:
    """Every step of a search reads all of the decoder's weights, so few batches beat exact ones."""
    rows = np.argsort(-windows.lengths, kind="stable")
    while len(rows):
        lengths = windows.lengths[rows] + 2
        alike = np.count_nonzero(lengths >= _SHORTEST_SHARE * lengths[0])
        count = max(1, min(int(alike), batch_subwords // int(lengths[0])))
        yield windows.take(rows[:count])
        rows = rows[count:]
