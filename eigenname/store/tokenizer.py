"""A model's tokenizer files, read and written without transformers."""

from pathlib import Path
from typing import Any

from tokenizers import BertWordPieceTokenizer, Tokenizer

from eigenname.core.errors import EigennameError
from eigenname.io.files import read_json, write_json
from eigenname.text.subwords import Vocabulary

TOKENIZER = "tokenizer.json"
TOKENIZER_CONFIG = "tokenizer_config.json"
TOKENIZER_FILES = (TOKENIZER, TOKENIZER_CONFIG)
_WORD_PIECES = "vocab.txt"


def has_tokenizer(folder: Path) -> bool:
    return (folder / TOKENIZER).exists() or (folder / _WORD_PIECES).exists()


def read_vocabulary(folder: Path) -> Vocabulary:
    if not has_tokenizer(folder):
        raise EigennameError(f"{folder} is incomplete: {TOKENIZER} is missing.")
    config = read_json(folder / TOKENIZER_CONFIG) if (folder / TOKENIZER_CONFIG).exists() else {}
    try:
        tokenizer = _read_tokenizer(folder, config)
    # The tokenizers library raises plain Exception.
    except Exception as error:
        raise EigennameError(f"The tokenizer in {folder} is damaged: {error}.") from error

    def special_id(key: str, *usual: str) -> int:
        stated = config.get(key)
        names = filter(None, (stated["content"] if isinstance(stated, dict) else stated, *usual))
        return next((found for found in map(tokenizer.token_to_id, names) if found is not None), 0)

    return Vocabulary(
        tokenizer,
        unknown_id=special_id("unk_token", "[UNK]", "<unk>"),
        padding_id=special_id("pad_token", "[PAD]", "<pad>"),
    )


def _read_tokenizer(folder: Path, config: dict[str, Any]) -> Tokenizer:
    if (folder / TOKENIZER).exists():
        return Tokenizer.from_file(str(folder / TOKENIZER))
    word_pieces = BertWordPieceTokenizer(
        str(folder / _WORD_PIECES),
        lowercase=config.get("do_lower_case", True),
        strip_accents=config.get("strip_accents"),
    )
    return Tokenizer.from_str(word_pieces.to_str())


def write_vocabulary(folder: Path, vocabulary: Vocabulary) -> None:
    tokenizer, unknown_id, padding_id = vocabulary
    (folder / TOKENIZER).write_text(tokenizer.to_str(), encoding="utf-8")
    special = {"unk_token": unknown_id, "pad_token": padding_id}
    write_json(folder / TOKENIZER_CONFIG, {k: tokenizer.id_to_token(i) for k, i in special.items()})
