"""F1 against speed."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from eigenname.store.fetch import SHIPPED


def plot(rows: dict[str, dict[str, Any]], path: Path) -> None:
    figure = Figure(figsize=(7.5, 3.8), layout="constrained")
    axes = figure.subplots()
    for title, row in rows.items():
        is_ours, point = title in SHIPPED, (row["short"], row["shared_f1"])
        colour = "#2563eb" if is_ours else "#64748b"
        axes.scatter(*point, s=70, color=colour, zorder=2)
        shift = (0, 9) if is_ours else (0, -17)
        axes.annotate(title, point, shift, textcoords="offset points", ha="center", color=colour)
    axes.set(xscale="log", xlabel="words per second", ylabel="F1 on PER, LOC and ORG")
    axes.set_title("GermEval dev as raw sentences (spaCy was trained on other data)", fontsize=10)
    axes.margins(0.14)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)
