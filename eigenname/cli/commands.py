"""Parses the command line, runs the command, and turns its errors into messages."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence

from eigenname.cli import (
    convert,
    distil,
    evaluate,
    export,
    inspect,
    prepare,
    publish,
    redact,
    restore,
    serve,
    tag,
    train,
)
from eigenname.core.errors import EigennameError
from eigenname.io.output import STANDARD_OUTPUT, translate_write_errors
from eigenname.version import __version__

COMMANDS = (
    tag,
    redact,
    restore,
    prepare,
    train,
    distil,
    evaluate,
    convert,
    inspect,
    export,
    publish,
    serve,
)


def run_command(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, and return its exit code."""
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Results are the same bytes on every system. A lone surrogate becomes its JSON escape.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    if not sys.stderr.isatty():
        # A bar would flood a log file.
        for library in ("HF_HUB", "HF_DATASETS"):
            os.environ.setdefault(f"{library}_DISABLE_PROGRESS_BARS", "1")
    log = logging.getLogger("eigenname")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    try:
        options.run(options)
        with translate_write_errors(STANDARD_OUTPUT):
            sys.stdout.flush()
    except BrokenPipeError:
        _flush_or_discard_stdout()
        return 141
    except (EigennameError, OSError) as error:
        _flush_or_discard_stdout()
        log.error("eigenname: error: %s", error)
        return 1
    return 0


def _flush_or_discard_stdout() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more at exit, which would fail again and print the exception.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("eigenname", description="German named-entity recognition.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
