"""Put the personal details back into a redacted text, or into an answer that quotes it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from eigenname.cli.inputs import add_inputs, given_sources, is_several
from eigenname.core.errors import EigennameError
from eigenname.io.output import open_standard_output
from eigenname.jobs.restoring import restore_files
from eigenname.jobs.rewriting import check_target


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--key", type=Path, required=True, metavar="FILE", help="from `redact`")


def run(options: Namespace) -> None:
    output, as_directory = options.output, is_several(options)
    sources = given_sources(options, [path for path in (output, options.key) if path])
    check_target(sources, output, as_directory=as_directory, overwrite=options.overwrite)
    if output and output.resolve() == options.key.resolve():
        raise EigennameError(f"{output} is the key. Choose another output.")
    restore_files(sources, output, options.key, as_directory=as_directory)
    if options.text is not None and not output:
        open_standard_output().write(b"\n")
