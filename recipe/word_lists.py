"""The names and nouns that fill the templates, from the name lists and the unlabelled text."""

import random
import re
from collections import Counter
from pathlib import Path

from eigenname.corpora.reading import read_corpus
from eigenname.io.files import read_lines
from eigenname.training.augmentation import misread
from recipe.texts import read_texts

_WORD = r"[A-ZÄÖÜ][a-zäöüßéç]{2,}"
_LEGAL_FORM = re.compile(r" (GmbH|AG|KG|eG|SE)$")


def word_lists(data: Path, rng: random.Random) -> dict[str, list[str]]:
    def listed(name: str) -> list[str]:
        return [line for line in read_lines(data / "names" / name) if line]

    berlin, world = listed("first-names-berlin.txt"), listed("first-names-world.txt")
    posts = "\n".join(read_texts(data, "emails-lists"))
    wikipedia = "\n".join(read_lines(data / "dewiki/sentences.txt.gz"))
    gold = read_corpus(data / "germeval/NER-de-train.tsv").documents
    entities = [entity for document in gold for entity in document.entities]
    people = [e.text.split() for e in entities if e.label == "PER" and e.text.count(" ") == 1]
    # What follows an indefinite article is a common noun.
    nouns = set(re.findall(rf"\b[Kk]?[Ee]ine?[mnrs]? ({_WORD})\b(?!-)", wikipedia))
    lower_case = set(re.findall(r"\b[a-zäöüß]{3,}\b", wikipedia))

    # A line of a post that is a known first name and one more word is a signature.
    known = {*berlin, *world}
    signed = [
        pair for pair in re.findall(rf"^({_WORD}) ({_WORD}) *$", posts, re.M) if pair[0] in known
    ]
    pairs = [
        (first, last)
        for first, last in [*signed, *people]
        if re.fullmatch(_WORD, first) and re.fullmatch(_WORD, last)
    ]

    def only_names(words: list[str]) -> list[str]:
        return sorted({w for w in words if w not in nouns and w.lower() not in lower_case})

    usual = only_names([name for name, n in Counter(first for first, _ in pairs).items() if n > 1])
    surnames = only_names([last for _, last in pairs])
    owners = sorted({line.partition("\t")[2] for line in listed("postcodes.tsv")})
    towns = [owner for owner in owners if re.fullmatch(rf"(Bad )?{_WORD}", owner)]
    well_known = [e.text for e in entities if e.label == "LOC"]
    in_names = {word for entity in entities for word in entity.text.split()}
    common = sorted(nouns - in_names - known - {last for _, last in pairs} - set(towns))
    frequent = [
        word for word, _ in Counter(re.findall(r"\b[a-zäöüß]{3,}\b", wikipedia)).most_common(3000)
    ]
    # An unknown word in lower case is one that OCR has garbled, and nearly never a name.
    scanned = set(re.findall(r"\b[a-zäöüßſ]{4,}\b", "\n".join(read_texts(data, "old-newspapers"))))
    unknown = sorted(w for w in scanned if w.replace("ſ", "s") not in lower_case)
    garbled = [misread(misread(word, rng), rng) for word in rng.sample(common, 4000) + frequent]
    return {
        "word": frequent,
        "garbled": garbled + unknown + [word.capitalize() for word in garbled[4000:] + unknown],
        "first_name": _mixed((usual, 6), (only_names(berlin), 3), (world, 1)),
        "surname": _mixed((surnames, 5), (listed("surnames-world.txt"), 1)),
        "place": _mixed((only_names(towns), 1), (sorted(set(well_known) & set(towns)), 1)),
        "listed_firm": [o for o in owners if _LEGAL_FORM.search(o) and o.count(" ") < 4],
        "noun": common,
    }


def _mixed(*parts: tuple[list[str], int]) -> list[str]:
    """One list, in which each part takes up its share."""
    longest = max(len(words) for words, _ in parts)
    return [word for words, share in parts for word in words * round(share * longest / len(words))]
