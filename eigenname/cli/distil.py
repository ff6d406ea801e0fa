"""Train a small, quick student from a teacher, on gold data and plain text."""

from argparse import ArgumentParser, Namespace

from eigenname.cli.options import add_data_format
from eigenname.cli.training_options import add_training, given_settings
from eigenname.core.errors import EigennameError
from eigenname.corpora.splits import GERMEVAL
from eigenname.training.distil import distil
from eigenname.training.settings import student_recipe


def add_arguments(parser: ArgumentParser) -> None:
    add_training(parser, output="models/student")
    add_data_format(parser)


def run(options: Namespace) -> None:
    if not options.unlabelled:
        raise EigennameError("Give the text for the teacher to label with --unlabelled.")
    distil(
        options.output,
        texts=options.unlabelled,
        teacher=options.teacher,
        data=options.data or GERMEVAL,
        data_format=options.data_format,
        extra_data=options.extra_data,
        settings=student_recipe(**given_settings(options)),
        device=options.device,
        watch=options.watch,
        overwrite=options.overwrite,
    )
