"""Download and prepare models now, for an image or a machine that will be offline."""

import logging
from argparse import ArgumentParser, Namespace

from eigenname.cli.options import MODEL_HELP
from eigenname.pipeline.loading import load

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("models", nargs="*", default=["base"], metavar="MODEL", help=MODEL_HELP)


def run(options: Namespace) -> None:
    for model in options.models:
        load(model)
        log.info("%s is ready, and works offline.", model)
