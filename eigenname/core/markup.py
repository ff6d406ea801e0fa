"""Highlighted text as HTML: for a notebook, the app, a page and the report."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape
from pathlib import Path

from eigenname.core.entity import Entity, main_type
from eigenname.core.nesting import walk
from eigenname.core.palette import MEANINGS, SUFFIX_MEANINGS, colour

STYLE = Path(__file__).with_name("entities.css").read_text(encoding="utf-8")


def notebook_view(text: str, entities: Sequence[Entity]) -> str:
    return f'<style>{STYLE}</style><div class="eigenname">{highlighted(text, entities)}</div>'


def highlighted(text: str, entities: Sequence[Entity], *, searchable: bool = False) -> str:
    """CSS draws the labels, so that a copy holds only the text, unless they are `searchable`."""
    parts = ['<div class="tagged" lang="de">']
    for piece, opened, closed in walk(text, entities):
        # An HTML parser would drop a carriage return, and later offsets would be off.
        parts.append(escape(piece).replace("\r", "&#13;"))
        if opened:
            entity, caption = opened
            title = f"{entity.label}, score {shown_score(entity.score)}"
            title = f"{entity.name}: {title}" if entity.gaps else title
            drawn = "" if searchable else f' data-label="{escape(caption)}"'
            parts.append(f"<mark {_look(entity.label, 'entity')}{drawn} {_facts(entity)} ")
            parts.append(f'title="{escape(title)}">')
        if closed:
            label = f'<span class="label"> {escape(closed.caption)}</span>' if searchable else ""
            parts.append(f"{label}</mark>")
    return "".join(parts) + "</div>"


def shown_score(score: float) -> str:
    """Rounded down, so that an entity that is shown as 0.90 passes a threshold of 0.90."""
    return f"{round(score * 10_000) // 100 / 100:.2f}"


def entity_table(entities: Sequence[Entity]) -> str:
    rows = "".join(
        f'<tr {_facts(e)}><td class="depth-{e.depth}">{escape(e.name)}</td><td>{chip(e.label)}</td>'
        f"<td>{e.start}</td><td>{e.end}</td><td>{shown_score(e.score)}</td></tr>"
        for e in entities
    )
    head = "".join(f"<th>{name}</th>" for name in ("Entity", "Label", "Start", "End", "Score"))
    return (
        rows
        and f'<table class="entities"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
    )


def legend(labels: Iterable[str], counts: Counter[str] | None = None) -> str:
    """With `counts`, each item also says how many entities are of its kind."""
    labels = sorted(labels)

    def counted(kind: str, kind_of: Callable[[str], str]) -> str:
        total = sum(n for label, n in (counts or {}).items() if kind_of(label) == kind)
        return f" <b>{total:,}</b>" if counts else ""

    types = {main_type(label) for label in labels}
    ordered = [name for name in MEANINGS if name in types] + sorted(types.difference(MEANINGS))
    items = [f"{chip(name)} {MEANINGS.get(name, '')}{counted(name, main_type)}" for name in ordered]
    items += [
        f'<span class="chip {suffix}">…{suffix}</span> {meaning}{counted(suffix, _suffix)}'
        for suffix, meaning in SUFFIX_MEANINGS.items()
        if any(_suffix(label) == suffix for label in labels)
    ]
    return f'<ul class="legend">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def chip(label: str) -> str:
    return f"<span {_look(label, 'chip')}>{escape(label)}</span>"


def _facts(entity: Entity) -> str:
    """By this, the app's script finds an entity's marks and its row."""
    return f'data-entity="{entity.start}-{entity.end}-{escape(entity.label)}"'


def _look(label: str, kind: str) -> str:
    classes = f"{kind} {_suffix(label)}".strip()
    return f'class="{classes}" style="--colour:{colour(label)}"'


def _suffix(label: str) -> str:
    return label.removeprefix(main_type(label))
