"""Makes scores mean what they say on dev, and chooses the threshold there."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from eigenname.core.document import Document
from eigenname.decoding.probabilities import log_odds
from eigenname.evaluation.matching import METRICS, f1
from eigenname.store.manifest import Calibration, Manifest

# With fewer right or wrong entities than this, a fit would follow noise.
FEWEST_OF_EACH = 50
# Of two that do equally well, the earlier one is taken.
THRESHOLDS = (0.5, 0.4, 0.3, 0.6, 0.2)


def fit_calibration(
    gold: Sequence[Document], predicted: Sequence[Document], manifest: Manifest
) -> Calibration | None:
    """Platt scaling, with one slope, and an offset for each label on each level."""
    groups = [(depth, label) for depth in range(len(manifest.levels)) for label in manifest.labels]
    rows, is_right = [], []
    for wanted, found in zip(gold, predicted, strict=True):
        right = set(map(METRICS["official"], wanted.entities))
        for entity in found.entities:
            group = entity.depth, entity.label
            rows.append([log_odds(entity.score), *(group == other for other in groups)])
            is_right.append(METRICS["official"](entity) in right)
    if min(is_right.count(True), is_right.count(False)) < FEWEST_OF_EACH:
        return None
    fit = LogisticRegression(max_iter=1000).fit(np.array(rows), is_right)
    slope, *weights = fit.coef_[0].tolist()
    offsets: list[dict[str, float]] = [{} for _ in manifest.levels]
    for (depth, label), weight in zip(groups, weights, strict=True):
        offsets[depth][label] = round(weight + float(fit.intercept_[0]), 3)
    return Calibration(round(slope, 3), offsets) if slope > 0.01 else None


def choose_threshold(
    gold: Sequence[Document], predicted: Sequence[Document], manifest: Manifest
) -> float:
    """A model that offers no near misses may also do best with no threshold at all."""
    candidates = THRESHOLDS if manifest.near_misses else (0, *THRESHOLDS)
    return max(candidates, key=lambda t: f1(gold, [d.at_least(t) for d in predicted], "official"))
