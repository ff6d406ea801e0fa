"""The options that `train` and `distil` share."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import fields
from pathlib import Path
from typing import Any

from eigenname.architectures.settings import REPRESENTATIONS, Settings
from eigenname.cli.options import CORPUS_HELP, add_model, label_map
from eigenname.core.labels import LABEL_MODES
from eigenname.core.schemes import TRAINING_SCHEMES


def add_training(parser: ArgumentParser, *, output: str) -> None:
    add = parser.add_argument
    add("--output", type=Path, default=Path(output), help=f"the model folder (default: {output})")
    add("--overwrite", action="store_true", help="replace a model in that folder, once done")
    add("--data", help=f"{CORPUS_HELP}, the default")
    add(
        "--extra-data",
        nargs="+",
        action="extend",
        type=Path,
        default=[],
        metavar="FILE",
        help="more labelled text, only to train on",
    )
    add(
        "--unlabelled",
        nargs="+",
        action="extend",
        type=Path,
        default=[],
        metavar="FILE",
        help="text for the teacher to label: a text a line, or a table",
    )
    add_model(parser, flag="--teacher")
    add("--watch", action="append", default=[], metavar="TEXT", help="tag it after each epoch")
    add("--device", choices=("auto", "cpu", "cuda"), default="auto")
    add = parser.add_argument_group("recipe", "docs/training.md lists the defaults.").add_argument
    add(
        "--base-model",
        help="the encoder to start from (default: deepset/gbert-base). For a BiLSTM: another "
        "one, or the source of its embeddings: a model, a vector file, or 'learned'",
    )
    add("--with-dev", action="store_true", default=None, help="train on dev too; stop at the end")
    add("--epochs", type=float)
    add("--learning-rate", type=float)
    add("--batch-subwords", type=int, help="the size of a batch, in subwords")
    add("--crf", action=BooleanOptionalAction, help="learn tag transitions with a CRF")
    add("--swapped-names", type=float, help="the share of names replaced by others of their label")
    add("--lower-case", type=float, help="the share of sentences that are put in lower case")
    add("--capitals", type=float, help="the share of sentences that are put in capitals")
    add("--ocr-errors", type=float, help="the share of sentences that get OCR errors")
    add("--low-rank", action="store_true", default=None, help="for bert: train only an adapter")
    add(
        "--gazetteer",
        action=BooleanOptionalAction,
        help="for a BiLSTM: see each word's usual label",
    )
    add(
        "--keep-last",
        action="store_true",
        default=None,
        help="keep the last weights, not dev's best",
    )
    add("--dropout", type=float, help="for a BiLSTM")
    add("--patience", type=int, help="stop after this many dev scores without a new best")
    add("--seed", type=int)


def add_labelling(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--labels", choices=LABEL_MODES, help="main drops deriv and part; merged folds them in")
    add("--scheme", choices=TRAINING_SCHEMES, help="the tags to learn (default: iob2)")
    add("--representation", choices=REPRESENTATIONS, help="for pointer (default: word)")
    add("--oracle", action="store_true", default=None, help="for majority: see the gold tags")
    add("--helper-weight", type=float, help="the loss on a word's later subwords; 0 masks them")


def given_settings(options: Namespace) -> dict[str, Any]:
    values = {field.name: getattr(options, field.name, None) for field in fields(Settings)}
    values["label_map"] = label_map(options)
    return {name: value for name, value in values.items() if value is not None}
