"""The best tag sequence, for many sentences at once."""

import numpy as np
from numpy.typing import NDArray


def viterbi(
    logits: NDArray[np.float32],
    starts: NDArray[np.int64],
    ends: NDArray[np.int64],
    transitions: NDArray[np.float32],
    edge: int,
    path: NDArray[np.int64],
) -> None:
    """Write the best tags for each of `logits[start:end]` into `path[start:end]`.

    Every sentence is taken to follow the tag `edge`, and to be followed by it.
    """
    # With the longest first, the sentences that have a word number `t` are the first `alive[t]`.
    order = np.argsort(starts - ends, kind="stable")
    starts, lengths = starts[order], (ends - starts)[order]
    alive = np.searchsorted(-lengths, -np.arange(lengths[0]))
    into = np.ascontiguousarray(transitions.T)

    best = [transitions[edge] + logits[starts]]
    for t in range(1, len(alive)):
        before = best[-1][: alive[t]]
        # Keeping the best at zero keeps float32 exact enough in a sentence of any length.
        before = before - before.max(axis=1, keepdims=True)
        reached = (before.T[:, :, None] + transitions[:, None, :]).max(axis=0)
        best.append(reached + logits[starts[: alive[t]] + t])

    following = np.full(len(starts), edge)
    for t in reversed(range(len(alive))):
        following[: alive[t]] = (best[t] + into[following[: alive[t]]]).argmax(axis=1)
        path[starts[: alive[t]] + t] = following[: alive[t]]
