"""Write a complete Hub model repo: weights, int8 model, card and endpoint handler."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from eigenname.cli.options import add_card, add_model


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_model(parser)
    add("--output", type=Path, required=True, help="the folder to write")
    add("--overwrite", action="store_true", help="replace a model in that folder")
    add("--repo", metavar="ID", help="the Hub id that the card's samples use")
    add("--adapter", action="store_true", help="write only a small PEFT adapter on the base model")
    add_card(parser)


def run(options: Namespace) -> None:
    from eigenname.hub.export import export_adapter, export_model

    if options.adapter:
        export_adapter(options.model, options.output, overwrite=options.overwrite)
        return
    export_model(
        options.model,
        options.output,
        repo=options.repo,
        license_id=options.license,
        language=options.language,
        overwrite=options.overwrite,
    )
