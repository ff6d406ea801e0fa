"""The learning-curve plot."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure


def plot_learning_curve(history: Sequence[Mapping[str, float]], path: Path) -> None:
    def draw(axes: Axes, key: str, style: str, label: str) -> None:
        points = [(entry["epoch"], entry[key]) for entry in history if key in entry]
        axes.plot([x for x, _ in points], [y for _, y in points], style, label=label)

    figure = Figure(figsize=(9, 3.4), layout="constrained")
    loss, f1 = figure.subplots(1, 2)
    draw(loss, "loss", "-", "loss")
    loss.set(title="Training loss", xlabel="epoch", yscale="log")
    draw(f1, "eval_outer_f1", "o-", "outer level")
    draw(f1, "eval_official_f1", "s-", "both levels")
    f1.set(title="Dev F1 of the averaged weights", xlabel="epoch")
    f1.legend()
    figure.savefig(path, dpi=100)
