"""From logits to probabilities, and from an entity's raw score to its calibrated one."""

import math

import numpy as np
from numpy.typing import NDArray

from eigenname.core.entity import Span
from eigenname.store.manifest import Calibration

Scores = NDArray[np.float32]
# Raw scores have four decimals.
_EDGE = 5e-5


def softmax(logits: Scores) -> Scores:
    exponent = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Scores = exponent / exponent.sum(axis=-1, keepdims=True)
    return probabilities


def log_odds(score: float) -> float:
    return math.log((score + _EDGE) / (1 - score + _EDGE))


def calibrated(span: Span, calibration: Calibration) -> Span:
    offset = calibration.offsets[span.depth].get(span.label, 0)
    odds = calibration.slope * log_odds(span.score) + offset
    return span._replace(score=round((1 + math.tanh(odds / 2)) / 2, 4))


def lowest_raw_score(threshold: float, calibration: Calibration | None) -> float:
    """No outer entity with a lower raw score can reach `threshold`, with room for rounding."""
    if calibration:
        offset = max([0, *calibration.offsets[0].values()])
        odds = (log_odds(max(threshold - 0.001, 0)) - offset) / calibration.slope
        threshold = (1 + math.tanh(odds / 2)) / 2
    return threshold - 0.001
