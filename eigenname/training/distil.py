"""Trains a small student on gold data and on text that a teacher has labelled."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from eigenname.architectures.interface import TrainingJob
from eigenname.architectures.settings import Settings
from eigenname.core.errors import EigennameError
from eigenname.core.schemes import spans_to_tags
from eigenname.corpora.splits import GERMEVAL
from eigenname.store.provenance import public_name
from eigenname.text.labelled import Sentence
from eigenname.training.dataset import add_extra_data, read_dataset
from eigenname.training.labelling import label_texts, load_teacher
from eigenname.training.run import check_run, fit_and_save
from eigenname.training.settings import student_recipe

# Gold is repeated, with other names swapped in, until it is about this share of an epoch.
GOLD_SHARE = 0.15
MOST_REPEATS = 20


def distil(
    output: str | Path,
    *,
    texts: Sequence[Path],
    teacher: str | Path = "base",
    data: str | Path = GERMEVAL,
    data_format: str | None = None,
    extra_data: Sequence[Path] = (),
    settings: Settings | None = None,
    device: str = "auto",
    watch: Sequence[str] = (),
    overwrite: bool = False,
) -> None:
    """`texts` are for the teacher to label. The corpora in `extra_data` are trained on whole."""
    settings = settings or student_recipe()
    check_run(Path(output), settings, overwrite=overwrite)
    model = load_teacher(teacher, device)
    manifest, levels = model.manifest, model.manifest.levels
    settings = replace(
        settings,
        labels=manifest.label_mode,
        label_map=manifest.label_map or {},
        scheme=manifest.scheme,
    )
    dataset = read_dataset(data, settings, data_format)
    gold_count = len(dataset.train)
    add_extra_data(dataset, extra_data, settings)
    given = [s._replace(spans=[e for e in s.spans if e.depth < len(levels)]) for s in dataset.train]
    _check_tags(given, levels, manifest.scheme)
    labelled = label_texts(model, texts)
    repeats = max(1, round(GOLD_SHARE / (1 - GOLD_SHARE) * len(labelled) / gold_count))
    dataset.facts.update(
        teacher=public_name(teacher),
        teacher_labelled_words=sum(len(sentence.words) for sentence in labelled),
    )
    sentences = given[:gold_count] * min(repeats, MOST_REPEATS) + given[gold_count:] + labelled
    job = TrainingJob(sentences, levels, settings)
    fit_and_save(Path(output), job, dataset, device=device, watch=watch, overwrite=overwrite)


def _check_tags(gold: Sequence[Sentence], levels: list[list[str]], scheme: str) -> None:
    for words, spans, _ in gold:
        for depth, known in enumerate(levels):
            if unknown := set(spans_to_tags(spans, len(words), depth, scheme)).difference(known):
                raise EigennameError(
                    f"The gold data has the tag {min(unknown)}, which the teacher cannot give. "
                    "Pass the teacher's own corpus as --data."
                )
