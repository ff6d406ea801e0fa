"""Replace the personal details in a string, in files, folders and tables, or in standard input."""

from argparse import ArgumentParser, Namespace
from itertools import combinations
from pathlib import Path

from eigenname.cli.inputs import add_inputs, given_sources, is_several
from eigenname.cli.options import add_components, add_model, add_runtime, components, runtime
from eigenname.core.errors import EigennameError
from eigenname.formats.inputs import Source
from eigenname.io.atomic import check_file_output
from eigenname.io.output import open_standard_output
from eigenname.jobs.redacting import redact_files
from eigenname.jobs.rewriting import check_target
from eigenname.redaction.redactor import STYLES, THRESHOLD, Redactor


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_inputs(parser)
    add("--column", action="append", help="redact only this column or field; repeat for more")
    add_model(parser)
    add("--style", choices=STYLES, default=STYLES[0], help="[PER_1], [PER] or █████")
    add(
        "--key",
        type=Path,
        metavar="FILE",
        help="keep what restores the text here, or go on with it",
    )
    add(
        "--review", type=Path, metavar="FILE.html", help="write a page on which to check the result"
    )
    add_components(parser, threshold=f"default: {THRESHOLD}", spread=True)
    add_runtime(parser)


def run(options: Namespace) -> None:
    key, review, output = options.key, options.review, options.output
    sources = given_sources(options, [path for path in (output, key, review) if path])
    _check_files(options, sources)
    redactor = Redactor(
        options.model,
        style=options.style,
        **components(options),
        **runtime(options),
    )
    redact_files(
        redactor,
        sources,
        output,
        as_directory=is_several(options),
        columns=options.column,
        key=key,
        review=review,
    )
    if options.text is not None and not output:
        open_standard_output().write(b"\n")


def _check_files(options: Namespace, sources: list[Source]) -> None:
    key, review, output = options.key, options.review, options.output
    check_target(sources, output, as_directory=is_several(options), overwrite=options.overwrite)
    if key and options.style != "placeholder":
        raise EigennameError("Only placeholders can be restored, so --key goes with no --style.")
    if review and review.suffix.lower() not in (".html", ".htm"):
        raise EigennameError("--review takes the name of an .html file.")
    inputs = [source.path for source in sources]
    if key:
        check_file_output(key, inputs, overwrite=True)
    if review:
        check_file_output(review, inputs, overwrite=options.overwrite)
    # The output is meant to be passed on, and these two hold the originals.
    for one, other in combinations((path.resolve() for path in (output, key, review) if path), 2):
        if other.is_relative_to(one):
            raise EigennameError("--output, --key and --review each need a place of their own.")
