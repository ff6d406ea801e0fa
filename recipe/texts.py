"""Samples of the unlabelled text, for a teacher to label."""

import json
import random
import re
from pathlib import Path

from eigenname.io.files import read_lines


def read_texts(data: Path, name: str) -> list[str]:
    return [json.loads(line)["text"] for line in read_lines(data / f"unlabelled/{name}.jsonl.gz")]


def sample_words(texts: list[str], words: int, rng: random.Random) -> list[str]:
    """Whole texts, until they have this many words."""
    drawn = []
    for text in rng.sample(texts, len(texts)):
        if words <= 0:
            break
        drawn.append(text)
        words -= len(text.split())
    return drawn


def opening_and_end(text: str) -> str:
    """A post's first and last lines, which hold most of its names."""
    lines = re.findall(r".*\S.*\n*", text)
    return text if len(lines) <= 6 else "".join([*lines[:2], "\n\n", *lines[-4:]])
