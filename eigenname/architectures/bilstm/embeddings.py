"""The three sources of a BiLSTM's vocabulary and first vectors."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from eigenname.architectures.bert.network import load_encoder
from eigenname.architectures.common.pretrained import subword_encoder
from eigenname.core.errors import EigennameError
from eigenname.io.files import read_lines
from eigenname.store.fetch import fetch_model
from eigenname.text.subwords import Vocabulary

LEARNED = "learned"
DIMENSIONS = 320
LEARNED_DIMENSIONS = 128
# Vector files list the most frequent words first.
MOST_VECTORS = 200_000
# The spread that the LSTM's initial weights suit.
_SPREAD = 0.4
_SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]")

Embeddings = tuple[Vocabulary, torch.Tensor]


def initial_embeddings(source: str, words: Iterable[str]) -> Embeddings:
    """`source` is `learned`, a word-vector file, or a pretrained model. `words` is the corpus."""
    if source == LEARNED:
        vocabulary = _corpus_vocabulary(words)
        return _word_pieces(vocabulary), 0.1 * torch.randn(len(vocabulary), LEARNED_DIMENSIONS)
    if Path(source).is_file():
        return _from_vector_file(Path(source), words)
    return _from_pretrained(source)


def _from_pretrained(name: str) -> Embeddings:
    """The model's own table, cut down by PCA."""
    model, tokenizer = load_encoder(fetch_model(name))
    table = model.get_input_embeddings().weight.detach()
    table = torch.nn.functional.normalize(table - table.mean(dim=0), dim=1)
    vectors = table @ torch.linalg.eigh(table.T @ table).eigenvectors[:, -DIMENSIONS:]
    return subword_encoder(tokenizer).vocabulary, vectors * (_SPREAD / vectors.std())


def _from_vector_file(path: Path, words: Iterable[str]) -> Embeddings:
    """word2vec's, fastText's or GloVe's text format. Other words fall apart into learned pieces."""
    known: dict[str, list[float]] = {}
    width = None
    for number, line in enumerate(read_lines(path), start=1):
        word, *cells = line.rstrip().split(" ")
        if not word or (number == 1 and len(cells) == 1):
            continue
        width = width or len(cells)
        try:
            if len(cells) != width:
                raise ValueError(len(cells))
            known.setdefault(word, list(map(float, cells)))
        except ValueError:
            raise EigennameError(f"{path}:{number}: expected a word and {width} numbers.") from None
        if len(known) == MOST_VECTORS:
            break
    if not width:
        raise EigennameError(f"{path} holds no word vectors.")
    vocabulary = list(dict.fromkeys([*_corpus_vocabulary(words), *known]))
    rows = {piece: row for row, piece in enumerate(vocabulary)}
    vectors, given = 0.1 * torch.randn(len(vocabulary), width), torch.tensor([*known.values()])
    vectors[[rows[word] for word in known]] = given * (_SPREAD / given.square().mean().sqrt())
    return _word_pieces(vocabulary), vectors


def _corpus_vocabulary(words: Iterable[str]) -> list[str]:
    """Repeated words, common beginnings and endings, and all characters."""
    counts = Counter(part for word in words for part in word.split("-") if part)
    affixes = Counter(
        affix
        for word in counts
        for size in range(2, min(len(word), 7))
        for affix in (word[:size], f"##{word[-size:]}")
    )
    characters = sorted({"-", *"".join(counts)})
    pieces = [
        *_SPECIAL,
        *characters,
        *(f"##{character}" for character in characters),
        *(word for word, count in counts.items() if count >= 3),
        *(affix for affix, count in affixes.items() if count >= 15),
    ]
    return list(dict.fromkeys(pieces))


def _word_pieces(vocabulary: list[str]) -> Vocabulary:
    ids = {piece: index for index, piece in enumerate(vocabulary)}
    tokenizer = Tokenizer(models.WordPiece(ids, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(
        ("[SEP]", ids["[SEP]"]), ("[CLS]", ids["[CLS]"])
    )
    return Vocabulary(tokenizer, unknown_id=ids["[UNK]"], padding_id=ids["[PAD]"])
