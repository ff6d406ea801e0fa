"""Train a model on GermEval 2014 or on your own labels."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from eigenname.architectures.registry import trainable_names
from eigenname.architectures.settings import Settings
from eigenname.cli.options import add_corpus_reading
from eigenname.cli.training_options import add_labelling, add_training, given_settings
from eigenname.core.errors import EigennameError
from eigenname.corpora.splits import GERMEVAL
from eigenname.training.names import model_from_lists
from eigenname.training.run import is_writer, train
from eigenname.training.settings import recipe


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--arch", choices=trainable_names(), default=Settings.arch)
    add_training(parser, output="models/eigenname")
    add_corpus_reading(parser)
    add_labelling(parser)
    parser.add_argument(
        "--names", nargs="+", type=Path, metavar="FILE", help="for lexicon: lists, and no corpus"
    )
    parser.add_argument("--push-to-hub", metavar="ID", help="publish the result as user/repo")
    parser.add_argument("--public", action="store_true", help="make that repo public")


def run(options: Namespace) -> None:
    from eigenname.hub.publish import check_access, publish_model

    settings = recipe(**given_settings(options))
    repo = options.push_to_hub if is_writer() else None
    if repo:
        check_access(repo, "model", public=options.public)
    if options.names:
        if (
            settings != recipe(settings.arch)
            or options.data
            or options.extra_data
            or options.unlabelled
        ):
            raise EigennameError("--names goes with --arch lexicon, and with no corpus.")
        model_from_lists(options.output, options.names, settings.arch, overwrite=options.overwrite)
    else:
        train(
            options.output,
            data=options.data or GERMEVAL,
            data_format=options.data_format,
            extra_data=options.extra_data,
            unlabelled=options.unlabelled,
            teacher=options.teacher,
            settings=settings,
            device=options.device,
            watch=options.watch,
            overwrite=options.overwrite,
        )
    if repo:
        try:
            publish_model(options.output, repo, public=options.public)
        except EigennameError as error:
            again = ["eigenname", "publish", "--model", str(options.output), "--repo", repo]
            if options.public:
                again.append("--public")
            message = f"{error}\nThe model is saved. To upload it: {shlex.join(again)}"
            raise EigennameError(message) from error
