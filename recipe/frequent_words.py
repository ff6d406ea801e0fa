"""Writes eigenname/components/frequent_words.txt: `python -m recipe.frequent_words DATA`.

It lists the frequent German words that are not names: verbs, adjectives and the like, which are
mostly written in lower case, and common nouns, which follow an indefinite article.
"""

import re
import textwrap
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from eigenname.components.mention_rules import FREQUENT_WORDS_PATH
from eigenname.components.phrases import folded
from eigenname.io.files import read_lines
from recipe.texts import read_texts

MIN_COUNT = 60
MIN_LOWER_CASE_FRACTION = 0.4
MIN_ARTICLE_FRACTION = 0.02
_WORD = r"[A-Za-zÄÖÜäöüß]{2,}"


def select_frequent_words(text: str) -> list[str]:
    """Return the frequent non-names of `text`, case-folded and sorted."""
    counts = Counter(re.findall(rf"(?<![\w./@-]){_WORD}(?![\w@-])", text))
    article_counts = Counter(re.findall(rf"\b[Kk]?[Ee]ine?[mnrs]? ({_WORD})(?![\w-])", text))

    def is_common_word(word: str) -> bool:
        if word.islower():
            fraction = counts[word] / (counts[word] + counts[word.title()] + counts[word.upper()])
            return fraction >= MIN_LOWER_CASE_FRACTION
        return word.istitle() and article_counts[word] >= MIN_ARTICLE_FRACTION * counts[word]

    return sorted({folded(w) for w, n in counts.items() if n >= MIN_COUNT and is_common_word(w)})


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory with the corpora")
    data = parser.parse_args().data
    texts = list(read_lines(data / "dewiki/sentences.txt.gz"))
    for name in ("speeches", "fiction"):
        texts += read_texts(data, name)
    words = select_frequent_words("\n".join(texts))
    FREQUENT_WORDS_PATH.write_text(textwrap.fill(" ".join(words), 120) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
