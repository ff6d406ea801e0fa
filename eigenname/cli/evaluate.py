"""Score models on a corpus, or score a predictions file."""

import json
import logging
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from eigenname.architectures.interface import Runtime
from eigenname.architectures.registry import architecture_of
from eigenname.cli.options import (
    CORPUS_HELP,
    MODEL_HELP,
    add_corpus_reading,
    add_runtime,
    label_map,
    runtime,
)
from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.core.labels import LABEL_MODES, check_labels, labels_of
from eigenname.corpora.gold import aligned, scoring_split
from eigenname.corpora.splits import SPLITS, corpus_name, locate
from eigenname.evaluation.scores import Evaluation, evaluate_predictions, evaluate_tagger
from eigenname.io.atomic import check_file_output
from eigenname.pipeline.loading import load
from eigenname.store.provenance import TRAINING, lineage, record_scores
from eigenname.store.stored_model import find_model

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", nargs="+", action="extend", help=MODEL_HELP)
    add("--data", help=f"the gold: {CORPUS_HELP}")
    add("--split", choices=SPLITS, help="default: test")
    add(
        "--predictions",
        type=Path,
        help="columns with gold and predicted tags, or predictions for --data in its own format",
    )
    add("--labels", choices=LABEL_MODES, help="default: as the model was trained")
    add("--json", action="store_true", help="print the scores as JSON")
    add("--record", action="store_true", help="keep this split's scores in the model, for its card")
    add("--report", type=Path, metavar="FILE.html", help="write a page with scores and mistakes")
    add("--overwrite", action="store_true", help="replace that page, if it exists")
    add_corpus_reading(parser)
    add_runtime(parser)


def run(options: Namespace) -> None:
    if not (options.data or options.predictions):
        raise EigennameError("Give the gold with --data, or a file with --predictions.")
    if options.predictions and (options.model or options.record):
        raise EigennameError("--predictions scores a file, and takes no --model or --record.")
    if options.record and not options.split:
        raise EigennameError("--record needs --split, to say which scores these are.")
    if options.report and (options.report.suffix.lower() not in (".html", ".htm")):
        raise EigennameError("--report takes the name of an .html file.")
    if options.report:
        check_file_output(options.report, overwrite=options.overwrite)
    require_extra("train", "Scoring", "evaluate", "seqeval", "sklearn")
    evaluations = _evaluate(options)
    _print({name: found.report for name, found in evaluations.items()}, as_json=options.json)
    if options.report:
        from eigenname.evaluation.report import write_report

        gold = Path(options.data or options.predictions).name
        write_report(evaluations, f"{gold} {options.split or ''}".strip(), options.report)
        log.info("Wrote %s.", options.report)


def _evaluate(options: Namespace) -> dict[str, Evaluation]:
    models = [] if options.predictions else options.model or ["base"]
    stored = [find_model(model) for model in models]
    renamed, gold = label_map(options), None
    if options.data:
        records = (record for model in stored for record in lineage(model.fetch(TRAINING)))
        made = [record["made_splits"] for record in records if "made_splits" in record]
        split = options.split or "test"
        gold = scoring_split(locate(options.data), split, options.data_format, made)
        gold = aligned(gold, "Gold", whole_words=False)

    if gold is None or options.predictions:
        found = evaluate_predictions(options.predictions, gold, options.labels, renamed)
        return {str(options.predictions): found}
    evaluations = {}
    for model, found_model in zip(models, stored, strict=True):
        tagger = load(model, **runtime(options))
        check_labels(renamed or {}, labels_of(gold.documents).union(tagger.labels), "The gold")
        evaluations[model] = evaluate_tagger(tagger, gold, options.labels, renamed)
        if options.record:
            precision = architecture_of(found_model).precision(Runtime(**runtime(options)))
            report, corpus = evaluations[model].report, corpus_name(gold, options.split)
            record_scores(found_model.folder, options.split, report, precision, corpus)
    return evaluations


def _print(reports: dict[str, dict[str, Any]], *, as_json: bool) -> None:
    if as_json:
        named = [{"model": name} | report for name, report in reports.items()]
        sys.stdout.write(json.dumps(named if named[1:] else named[0], indent=2) + "\n")
        return

    from rich.console import Console

    from eigenname.evaluation.tables import print_report, print_side_by_side

    # A file or a pipe has no edge to fold a table at.
    console = Console(highlight=False, width=None if sys.stdout.isatty() else 400)
    if len(reports) > 1:
        print_side_by_side(console, reports)
    else:
        print_report(console, *reports.popitem())
