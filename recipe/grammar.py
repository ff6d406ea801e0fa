"""Expands the rules in `templates/` into labelled documents."""

import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from eigenname.core.document import Document
from eigenname.core.entity import Entity, in_reading_order

TEMPLATES = Path(__file__).with_name("templates")
# The notation's own signs have stand-ins.
_STAND_INS = str.maketrans("¦⟨⟩", "|{}")
_MARK = re.compile(r"⟦(\w+) |⟧")


class Grammar:
    def __init__(self, word_lists: Mapping[str, Sequence[str]], rng: random.Random) -> None:
        self._word_lists = word_lists
        self._rng = rng
        self._rules: dict[str, list[str]] = {}
        for path in sorted(TEMPLATES.glob("*.txt")):
            for block in path.read_text(encoding="utf-8").split("\n= ")[1:]:
                name, *lines = block.strip().split("\n")
                self._rules[name] = []
                for line in lines:
                    times, text = line.split("* ", 1) if re.match(r"\d+\* ", line) else ("1", line)
                    self._rules[name] += [text] * int(times)

    def document(self, rule: str) -> Document:
        marked = (
            re.sub(" +([ ,])", r"\1", self._call(rule)).replace("\\n", "\n").replace("\\t", "\t")
        )
        return _read_marks(marked.translate(_STAND_INS).strip())

    def _call(self, name: str) -> str:
        if name[0] in "^_":
            text = self._call(name[1:])
            parts = re.split(r"(⟦\w+ |\\n)", text)
            parts[::2] = map(str.upper if name[0] == "^" else str.lower, parts[::2])
            return "".join(parts)
        if name in self._word_lists:
            return self._rng.choice(self._word_lists[name])
        return self._expand(self._rng.choice(self._rules[name]))

    def _expand(self, template: str) -> str:
        text, depth, start = "", 0, 0
        choices: list[str] = []
        for at, sign in enumerate(template):
            if sign == "{":
                depth += 1
                if depth == 1:
                    choices, start = [], at + 1
            elif depth == 1 and sign in "|}":
                choices.append(template[start:at])
                start = at + 1
                if sign == "}":
                    depth = 0
                    text += self._choose(choices)
            elif sign == "}":
                depth -= 1
            elif not depth:
                text += str(self._rng.randrange(10)) if sign == "#" else sign
        return text

    def _choose(self, choices: list[str]) -> str:
        return self._expand(self._rng.choice(choices)) if choices[1:] else self._call(choices[0])


def _read_marks(marked: str) -> Document:
    text, opened, entities, done = "", [], [], 0
    for mark in _MARK.finditer(marked):
        text, done = text + marked[done : mark.start()], mark.end()
        if mark[1]:
            opened.append((len(text), mark[1]))
        else:
            start, label = opened.pop()
            entities.append(Entity(text[start:], label, start, len(text), depth=len(opened)))
    return Document(text + marked[done:], in_reading_order(entities))
