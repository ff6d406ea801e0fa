"""Write a labelled corpus in another format, and split, sample or relabel it on the way."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from eigenname.cli.options import CORPUS_HELP, add_corpus_reading, label_map
from eigenname.corpora.convert import TARGET_FORMATS, convert
from eigenname.corpora.splits import SEED


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", help=CORPUS_HELP)
    add("target", type=Path, help="a file; a folder for brat, and for several splits")
    add("--to", choices=TARGET_FORMATS, help="default: by the target's ending")
    add("--split", action="store_true", help="make train, dev and test, as training would")
    add("--sample", type=int, metavar="N", help="keep N randomly drawn sentences or documents")
    add("--seed", type=int, default=SEED)
    add("--drop", action="store_true", help="leave out the entities that the format cannot hold")
    add("--overwrite", action="store_true", help="replace the target, if it is a file")
    add_corpus_reading(parser)


def run(options: Namespace) -> None:
    convert(
        options.source,
        options.target,
        to=options.to,
        data_format=options.data_format,
        label_map=label_map(options),
        split=options.split,
        sample_size=options.sample,
        seed=options.seed,
        drop=options.drop,
        overwrite=options.overwrite,
    )
