"""One self-contained page that compares models and shows their mistakes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from eigenname.core.markup import STYLE, highlighted
from eigenname.evaluation import mistakes
from eigenname.evaluation.scores import Evaluation
from eigenname.evaluation.tables import METRIC_TITLES, supports, title
from eigenname.io.anonymous_files import open_atomic_text_file


def write_report(evaluations: Mapping[str, Evaluation], gold_name: str, path: Path) -> None:
    environment = Environment(
        loader=PackageLoader("eigenname.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters |= {"score": "{:.2f}".format, "count": "{:,}".format}
    reports = [evaluation.report for evaluation in evaluations.values()]
    page = environment.get_template("report.html.jinja").generate(
        gold_name=gold_name,
        models=[_model(name, evaluation) for name, evaluation in evaluations.items()],
        supports={part: supports(reports, part) for part in ("labels", "metrics")},
        metric_titles=METRIC_TITLES,
        entity_style=STYLE,
        highlighted=highlighted,
    )
    with open_atomic_text_file(path) as stream:
        stream.writelines(page)


def _model(name: str, evaluation: Evaluation) -> dict[str, Any]:
    gold, predicted, report = evaluation
    found = list(mistakes.find_mistakes(gold, predicted))
    counts = mistakes.confusions(gold, predicted, found)
    labels = list(report["labels"])
    columns = [*labels, mistakes.WRONG_BOUNDARY, mistakes.MISSED]
    rows = [*labels, mistakes.WRONG_BOUNDARY, mistakes.SPURIOUS]
    return {
        "name": title(name, report),
        "report": report,
        "columns": columns,
        "matrix": {row: [counts[row, column] for column in columns] for row in rows},
        "mistakes": {kind: [m for m in found if m.kind == kind] for kind in mistakes.KINDS},
    }
