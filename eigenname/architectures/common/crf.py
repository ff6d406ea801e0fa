"""A linear-chain CRF. Tagging decodes with its transitions in `decoding/viterbi.py`."""

from collections.abc import Sequence

import torch

from eigenname.core.schemes import OUTSIDE, allowed_transitions


class Crf(torch.nn.Module):
    """A sequence is scored as if it stood between two `O` tags."""

    def __init__(self, tags: Sequence[str]) -> None:
        super().__init__()
        self._edge = tags.index(OUTSIDE)
        # Not minus infinity: a window of a long sentence may begin inside a name.
        self.transitions = torch.nn.Parameter(-8.0 * ~torch.tensor(allowed_transitions(tags)))

    def negative_log_likelihood(
        self, logits: torch.Tensor, tags: torch.Tensor, is_word: torch.Tensor
    ) -> torch.Tensor:
        """For each row, over the positions that `is_word` marks."""
        lengths = is_word.sum(dim=1)
        order = is_word.byte().argsort(dim=1, descending=True, stable=True)[:, : int(lengths.max())]
        logits, tags = logits.take_along_dim(order[..., None], dim=1), tags.gather(1, order)
        present = is_word.gather(1, order)
        with torch.autocast(logits.device.type, enabled=False):
            return self._log_partition(logits, present) - self._score(logits, tags, present)

    def _score(
        self, logits: torch.Tensor, tags: torch.Tensor, present: torch.Tensor
    ) -> torch.Tensor:
        path = torch.nn.functional.pad(
            tags.masked_fill(~present, self._edge), (1, 1), value=self._edge
        )
        taken = torch.nn.functional.pad(present, (1, 0), value=True)
        moves = self.transitions[path[:, :-1], path[:, 1:]] * taken
        emissions = logits.gather(2, tags[..., None])[..., 0] * present
        return moves.sum(dim=1) + emissions.sum(dim=1)

    def _log_partition(self, logits: torch.Tensor, present: torch.Tensor) -> torch.Tensor:
        # A matrix product of shifted exponentials is logsumexp over the previous tag, but quicker.
        factors = self.transitions.exp()
        first, *rest = logits.unbind(dim=1)
        forward = self.transitions[self._edge] + first
        for position, emissions in enumerate(rest, start=1):
            shift = forward.detach().amax(dim=1, keepdim=True)
            reached = ((forward - shift).exp() @ factors).log() + shift + emissions
            forward = torch.where(present[:, position, None], reached, forward)
        return (forward + self.transitions[:, self._edge]).logsumexp(dim=1)
