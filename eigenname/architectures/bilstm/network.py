"""The network in PyTorch, for training."""

from typing import NamedTuple

import numpy as np
import torch

from eigenname.architectures.bilstm.features import SHAPES, SUBWORDS
from eigenname.architectures.bilstm.weights import EMBEDDINGS
from eigenname.runtime import int8
from eigenname.store.tensors import Tensors

HIDDEN = 192
LAYERS = 2


class Output(NamedTuple):
    logits: torch.Tensor


class BiLstm(torch.nn.Module):
    """Reads padding as one more subword. A window's padding depends only on its own length."""

    def __init__(
        self, vectors: torch.Tensor, tags: int, word_classes: int, unknown_id: int, dropout: float
    ) -> None:
        super().__init__()
        width, table = vectors.shape[1], torch.nn.Embedding.from_pretrained
        self.embeddings = table(vectors, freeze=False)
        self.shapes = table(torch.zeros(SHAPES, width), freeze=False)
        self.word_classes = table(torch.zeros(word_classes, width), freeze=False)
        self.lstm = torch.nn.LSTM(width, HIDDEN, LAYERS, batch_first=True, bidirectional=True)
        self.classifier = torch.nn.Linear(2 * HIDDEN, tags)
        self._unknown_id = unknown_id
        self._dropout = dropout

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> Output:
        features, subwords = input_ids // SUBWORDS, input_ids % SUBWORDS
        classes, shapes = features // SHAPES, features % SHAPES
        if self.training:
            # Hiding a word now and then teaches the model to read a name from its context.
            draws = torch.rand_like(input_ids, dtype=torch.float)
            subwords = subwords.masked_fill(draws < self._dropout / 6, self._unknown_id)
            # A word's class is hidden from all of its subwords at once.
            by_word = torch.rand_like(draws).gather(1, (shapes % 2).cumsum(dim=1))
            classes = classes.masked_fill(by_word < self._dropout, 0)
        vectors = self.embeddings(subwords) + self.shapes(shapes) + self.word_classes(classes)
        states, _ = self.lstm(self._drop_features(vectors))
        return Output(self.classifier(self._drop_features(states)))

    def _drop_features(self, states: torch.Tensor) -> torch.Tensor:
        """One dropout mask for a whole window."""
        if not self.training:
            return states
        return states * torch.nn.functional.dropout(torch.ones_like(states[:, :1]), self._dropout)

    def tensors(self) -> Tensors:
        """As they are stored. The embeddings are most of the model, and lose nothing in int8."""
        floats = {name: tensor.cpu().numpy() for name, tensor in self.state_dict().items()}
        halves = {name: array.astype(np.float16) for name, array in floats.items()}
        return halves | int8.quantise(EMBEDDINGS, floats[EMBEDDINGS], int8.FULL_RANGE)
