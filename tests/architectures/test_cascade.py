from dataclasses import dataclass, field

import numpy as np
import pytest

from eigenname.architectures.cascade.model import Cascade
from eigenname.store.manifest import Manifest

LEVELS = [["O", "B-PER"]]


@dataclass
class Stage:
    """Gives `Xaver` these logits, and is sure that other words are no names."""

    logits: list
    manifest: Manifest = field(default_factory=lambda: Manifest(levels=LEVELS))
    read: list = field(default_factory=list)

    def score(self, words, sentence_lengths):
        self.read += map(" ".join, np.split(np.array(words), np.cumsum(sentence_lengths)[:-1]))
        return np.array([self.logits if w == "Xaver" else [9, 0] for w in words], np.float32)


@pytest.mark.parametrize(
    ("context", "reread"),
    [(None, ["a b c Xaver d", "Xaver e f"]), (1, ["c Xaver d", "Xaver e"])],
)
def test_the_second_model_rereads_only_what_the_first_is_unsure_of(context, reread):
    first, second = Stage([0.1, 0]), Stage([0, 9])
    cascade = Cascade(first, second, Manifest(levels=LEVELS, gate=0.05, context=context))
    logits = cascade.score("g h a b c Xaver d Xaver e f".split(), [2, 5, 3])
    assert second.read == reread
    assert np.flatnonzero(logits.argmax(axis=1)).tolist() == [5, 7]
