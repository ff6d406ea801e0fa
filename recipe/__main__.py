"""Writes the training text for one of the runs in docs/training.md."""

import random
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import eigenname
from eigenname.formats.json_objects import write_lines
from eigenname.io.atomic import open_for_text
from recipe.grammar import Grammar
from recipe.spoken import labelled_requests
from recipe.texts import opening_and_end, read_texts, sample_words
from recipe.word_lists import word_lists

# How often each of the templates' rules is drawn.
RULES = {"mail": 7, "form": 4, "clinic": 4, "old_print": 4, "request": 3}
# For each run: the documents to make from templates, and the words to take from each text.
RUNS = {
    "base-1": (
        20_000,
        {"emails-private": 40_000, "chat-and-tweets": 50_000, "fiction": 60_000},
    ),
    "base-2": (
        16_000,
        {
            "emails-private": 40_000,
            "emails-lists": 130_000,
            "chat-and-tweets": 50_000,
            "fiction": 40_000,
            "old-newspapers": 139_000,
        },
    ),
    "small": (
        80_000,
        {
            "emails-private": 40_000,
            "emails-lists": 900_000,
            "chat-and-tweets": 181_000,
            "fiction": 400_000,
            "old-newspapers": 139_000,
            "speeches": 200_000,
        },
    ),
}


def main() -> None:
    parser = ArgumentParser("python -m recipe", description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("data", type=Path, help="the folder with the corpora")
    parser.add_argument("output", type=Path, help="the folder to write")
    parser.add_argument("--teacher", default="base", help="labels the spoken requests")
    options = parser.parse_args()
    data, output, rng = options.data, options.output, random.Random(options.run)
    output.mkdir(parents=True, exist_ok=True)
    documents, words = RUNS[options.run]

    lists = word_lists(data, rng)
    grammar = Grammar(lists, rng)
    rules = rng.choices(list(RULES), list(RULES.values()), k=documents)
    _write(output / "templates.jsonl", (grammar.document(rule).to_dict() for rule in rules))

    teacher = eigenname.load(options.teacher)
    requests = list(labelled_requests(data, teacher, set(lists["first_name"])))
    named = [request for request in requests if request.entities]
    others = rng.sample([request for request in requests if not request.entities], len(named))
    _write(output / "requests.jsonl", (request.to_dict() for request in named + others))

    texts = []
    for name, count in words.items():
        given = read_texts(data, name)
        given = list(map(opening_and_end, given)) if name == "emails-lists" else given
        texts += sample_words(given, count, rng)
    # Training keeps nameless sentences in step with the others, so no genre may come in one run.
    rng.shuffle(texts)
    _write(output / "unlabelled.jsonl", ({"text": text} for text in texts))


def _write(path: Path, records: Iterable[dict[str, Any]]) -> None:
    with open_for_text(path) as stream:
        write_lines(records, stream)


if __name__ == "__main__":
    main()
