"""A BiLSTM's files: its tokenizer, and its tensors under the names that PyTorch gives them."""

from pathlib import Path
from typing import NamedTuple

from eigenname.architectures.bilstm.features import FeatureEncoder, Gazetteer
from eigenname.store.manifest import Manifest
from eigenname.store.tensors import Tensors, read_tensors, write_tensors
from eigenname.store.tokenizer import read_vocabulary, write_vocabulary
from eigenname.text.subwords import SubwordEncoder, Vocabulary

WEIGHTS = "bilstm.safetensors"
EMBEDDINGS = "embeddings.weight"
# A model that was converted from format version 1 has none of these.
SHAPE_VECTORS = "shapes.weight"
CLASS_VECTORS = "word_classes.weight"
GAZETTEER = ("gazetteer.checksums", "gazetteer.classes")


class Weights(NamedTuple):
    tensors: Tensors
    vocabulary: Vocabulary

    @classmethod
    def read(cls, folder: Path) -> "Weights":
        return cls(read_tensors(folder / WEIGHTS), read_vocabulary(folder))

    def write(self, folder: Path, manifest: Manifest) -> None:
        write_tensors(folder / WEIGHTS, self.tensors)
        write_vocabulary(folder, self.vocabulary)
        manifest.save(folder)

    def encoder(self) -> SubwordEncoder:
        if SHAPE_VECTORS not in self.tensors:
            return SubwordEncoder(self.vocabulary)
        return FeatureEncoder(self.vocabulary, Gazetteer(*(self.tensors[n] for n in GAZETTEER)))
