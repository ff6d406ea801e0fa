"""Options that several commands share."""

import os
from argparse import Action, ArgumentParser, BooleanOptionalAction, Namespace
from collections import defaultdict
from pathlib import Path
from typing import Any

from eigenname.components.built_in_patterns import PATTERNS
from eigenname.core.errors import EigennameError
from eigenname.formats.name_lists import read_name_list
from eigenname.formats.table import CORPUS_FORMATS
from eigenname.io.files import stem

MODEL_HELP = "base (default), fast, small, a folder or a Hub id"
CORPUS_HELP = "a corpus file or folder, hf:user/dataset, or germeval"


class _Once(Action):
    """argparse would let a second value replace the first, silently."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: Any, flag: Any = None
    ) -> None:
        if getattr(options, f"has_{self.dest}", False):
            parser.error(f"{flag} is given twice, and this command takes one.")
        setattr(options, f"has_{self.dest}", True)
        setattr(options, self.dest, value)


def add_model(parser: ArgumentParser, default: str = "base", flag: str = "--model") -> None:
    parser.add_argument(flag, action=_Once, default=default, help=MODEL_HELP)


def add_components(parser: ArgumentParser, *, threshold: str, spread: bool) -> None:
    add = parser.add_argument
    add(
        "--labels",
        type=_listed,
        action="extend",
        default=[],
        metavar="A,B",
        help="only these labels",
    )
    add("--min-score", type=float, help=f"the lowest score of an entity ({threshold})")
    add(
        "--names",
        action="append",
        default=[],
        metavar="[LABEL=]FILE",
        help="a list of names that are always entities; the label defaults to the file's name",
    )
    add("--ignore", action="append", default=[], metavar="FILE|A,B", help="what is never an entity")
    add(
        "--patterns",
        action="append",
        default=[],
        metavar="A,B|LABEL=REGEX",
        help=f"all, some of {', '.join(PATTERNS)}, or your own",
    )
    add(
        "--spread",
        action=BooleanOptionalAction,
        default=spread,
        help="find a found name everywhere",
    )


def components(options: Namespace) -> dict[str, Any]:
    """As `load` and `Redactor` take them."""
    names = defaultdict(list)
    for given in options.names:
        label, _, file = ("", "", given) if Path(given).exists() else given.rpartition("=")
        for name, own_label in read_name_list(Path(file)):
            names[label or own_label or stem(Path(file))].append(name)
    ignore = []
    for given in options.ignore:
        is_file = os.path.isfile(given) or given.lower().endswith((".txt", ".csv", ".xlsx"))  # noqa: PTH113
        ignore += [name for name, _ in read_name_list(Path(given))] if is_file else _listed(given)
    patterns: list[Any] = []
    for given in options.patterns:
        label, is_own, expression = given.partition("=")
        patterns += (
            [(label, expression)] if is_own else PATTERNS if given == "all" else _listed(given)
        )
    chosen = {
        "labels": options.labels,
        "names": dict(names),
        "ignore": ignore,
        "patterns": patterns,
    }
    threshold = {} if options.min_score is None else {"threshold": options.min_score}
    return chosen | threshold | {"spread": options.spread}


def _listed(given: str) -> list[str]:
    return [item.strip() for item in given.split(",") if item.strip()]


def add_runtime(parser: ArgumentParser) -> None:
    parser.add_argument("--device", default="cpu", help="cpu (default), cuda or cuda:N")
    parser.add_argument(
        "--precision",
        choices=("int8", "float32"),
        default="int8",
        help="on the CPU (default: int8)",
    )
    parser.add_argument("--beams", type=int, default=1, help="for a pointer model (default: 1)")


def runtime(options: Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in ("device", "precision", "beams")}


def add_data_format(parser: ArgumentParser) -> None:
    parser.add_argument("--data-format", choices=CORPUS_FORMATS, help="default: recognised")


def add_corpus_reading(parser: ArgumentParser) -> None:
    add_data_format(parser)
    parser.add_argument(
        "--label-map",
        dest="renamings",
        action="append",
        metavar="OLD=NEW,…",
        help="rename the corpus's labels; OLD= drops one",
    )


def label_map(options: Namespace) -> dict[str, str] | None:
    if not getattr(options, "renamings", None):
        return None
    renamed: dict[str, str] = {}
    for entry in filter(str.strip, ",".join(options.renamings).split(",")):
        old, equals, new = map(str.strip, entry.partition("="))
        if not (old and equals) or renamed.setdefault(old, new) != new:
            raise EigennameError(f"--label-map takes OLD=NEW or OLD=, once a label: {entry!r}.")
    return renamed


def add_card(parser: ArgumentParser) -> None:
    parser.add_argument("--license", help="the weights' licence for the card, as the Hub names it")
    parser.add_argument("--language", default="de", help="for the card (default: de)")
