"""Evaluation reports for a terminal."""

from collections.abc import Iterable, Mapping
from typing import Any

from rich.console import Console
from rich.text import Text

from eigenname.formats.terminal import number_table, printable

METRIC_TITLES = {
    "official": "1 official",
    "merged": "2 labels merged",
    "outer": "3 outer level",
    "inner": "3 inner level",
    "any_level": "any level",
    "discontinuous": "discontinuous",
}

# With fewer, an F1 says little without its interval.
FEW_ENTITIES = 100

_Report = Mapping[str, Any]


def title(name: str, report: _Report) -> str:
    return f"{name} (oracle)" if report["oracle"] else name


def supports(reports: Iterable[_Report], part: str) -> dict[str, int]:
    """The number of gold entities for each of the reports' `labels` or `metrics`."""
    counts: dict[str, int] = {}
    for key, row in (entry for report in reports for entry in report[part].items()):
        if row["support"] or part == "labels":
            counts[key] = max(counts.get(key, 0), row["support"])
    return dict(sorted(counts.items())) if part == "labels" else counts


def print_report(console: Console, name: str, report: _Report) -> None:
    size = f"{report['documents']:,} documents, {report['words']:,} words"
    console.print(Text(f"{title(name, report)}: {size}"))
    metrics = number_table(["metric"], ["precision", "recall", "F1", "entities", "95% interval"])
    for metric in supports([report], "metrics"):
        row = report["metrics"][metric]
        metrics.add_row(METRIC_TITLES[metric], *_cells(row), _interval(row))
    labels = number_table(
        ["outer label (strict)"], ["precision", "recall", "F1", "entities", "95% interval"]
    )
    for label, row in [*report["labels"].items(), ("overall", report["overall"])]:
        labels.add_row(Text(printable(label)), *_cells(row), _interval(row))
    console.print(metrics, labels)
    console.print(
        "Word level: accuracy {word_accuracy:.2f}, macro-F1 {word_macro_f1:.2f}\n"
        "Sentences that are exactly right: {exact_sentences:.2f}%".format(**report)
    )
    if report["words_per_second"]:
        console.print(f"Speed: {report['words_per_second']:,} words per second")
    console.print(
        "Invalid tags repaired: {gold} in gold, {predicted} in the predictions. An I- tag that "
        "continues nothing starts an entity.".format(**report["repaired_tags"])
    )


def print_side_by_side(console: Console, reports: Mapping[str, _Report]) -> None:
    """A column for each model."""
    table = number_table([""], (title(*entry) for entry in reports.items()))
    columns = list(reports.values())
    for metric in supports(columns, "metrics"):
        rows = [report["metrics"][metric] for report in columns]
        table.add_row(f"{METRIC_TITLES[metric]} F1", *(f"{row['f1']:.2f}" for row in rows))
        table.add_row("  95% interval", *map(_interval, rows))
    table.add_section()
    for label in supports(columns, "labels"):
        scores = (report["labels"].get(label) for report in columns)
        cells = (f"{row['f1']:.2f}" if row else "" for row in scores)
        table.add_row(Text(f"{printable(label)} F1"), *cells)
        rows = [report["labels"].get(label) for report in columns]
        if any(row and row["support"] < FEW_ENTITIES for row in rows):
            table.add_row("  95% interval", *(_interval(row) if row else "" for row in rows))
    table.add_section()
    for heading, key in (
        ("word accuracy", "word_accuracy"),
        ("word macro-F1", "word_macro_f1"),
        ("exact sentences", "exact_sentences"),
    ):
        table.add_row(heading, *(f"{report[key]:.2f}" for report in columns))
    table.add_row("words a second", *(f"{report['words_per_second']:,}" for report in columns))
    console.print(table)


def _cells(row: _Report) -> list[str]:
    return [*(f"{row[name]:.2f}" for name in ("precision", "recall", "f1")), f"{row['support']:,}"]


def _interval(row: _Report) -> str:
    return "{:.2f} to {:.2f}".format(*row["f1_interval"])
