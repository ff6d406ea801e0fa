"""What is particular to the HMM, the lexicon and the majority baselines."""

import json
from itertools import pairwise, product

import numpy as np
import pytest

import eigenname
from eigenname.architectures.hmm.model import Hmm
from eigenname.architectures.lexicon.model import Lexicon
from eigenname.core.entity import Span
from eigenname.core.schemes import scheme_tags, spans_to_tags
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence
from tests import toy
from tests.running import SHARED, fails, needs_corpora, succeeds


def counted(kind, *sentences):
    labelled = [
        Sentence(text.split(), [Span(*span) for span in spans]) for text, *spans in sentences
    ]
    levels = [scheme_tags({span.label for sentence in labelled for span in sentence.spans})]
    return eigenname.Tagger(kind.count(labelled, Manifest(levels=levels)))


def test_hmm_judges_unknown_words_by_shape_and_ending():
    places = [(f"in {stem}hausen", (1, 2, "LOC")) for stem in ("Ober", "Mühl", "Nord", "Sanger")]
    others = [(f"in {word}",) for word in ("Ordnung", "Planung", "Hoffnung", "grün", "blau")]
    ner = counted(Hmm, *places, *others)
    found = [toy.named(d) for d in ner.tag_many(["in Burghausen", "in Bewegung", "in hausen"])]
    assert found == [[("Burghausen", "LOC", 0)], [], []]


def test_hmm_decodes_to_its_likeliest_path():
    tags = scheme_tags(["LOC", "PER", "ORG", "LOCderiv"])
    hmm = Hmm.count([Sentence(*s) for s in toy.sentences(200)], Manifest(levels=[tags]))
    words = ["Bad", "Ida", "Universität", "Oslo"]
    logits, moves = hmm.score(words, [4]), np.array(hmm.manifest.crf)

    def score(path):
        return logits[range(4), path].sum() + sum(moves[step] for step in pairwise([0, *path, 0]))

    best = [tags[tag] for tag in max(product(range(len(tags)), repeat=4), key=score)]
    spans = eigenname.decoding.decoder.Decoder([tags], hmm.manifest.crf).decode(logits, [4])
    assert spans_to_tags(spans, 4) == best


def test_lexicon_takes_the_longest_name_and_drops_unreliable_ones():
    names = [("Bad Ems", (0, 2, "LOC")), ("Bad Ems Nord", (0, 3, "ORG")), ("Die", (0, 1, "ORG"))]
    ner = counted(Lexicon, *names, *[("Die Frau",)] * 3)
    found = toy.named(ner.tag("Die Bad Ems Nord liegt bei Bad Ems Süd, nicht im Bad."))
    assert found == [("Bad Ems Nord", "ORG", 0), ("Bad Ems", "LOC", 0)]


def test_lexicon_from_a_users_lists(tmp_path):
    (tmp_path / "firma.txt").write_text("Müller, Meier & Co.\n\nSt. Gallen\tort\n", "cp1252")
    (tmp_path / "b.csv").write_text("Kunden\nName;Label\nIda Weber;person\n", "utf-8")
    train = ["train", "--arch", "lexicon", "--output", tmp_path / "m", "--overwrite", "--names"]
    succeeds(*train, tmp_path / "firma.txt", tmp_path / "b.csv")
    text = "Ida Weber ist bei Mu\u0308ller, Meier & Co. in St. Gallen."
    labels = [entity.label for entity in eigenname.load(tmp_path / "m").tag(text).entities]
    assert labels == ["person", "firma", "ort"]
    (tmp_path / "c.txt").write_text("Ida Weber")
    assert "listed as person and as c" in fails(*train, tmp_path / "b.csv", tmp_path / "c.txt")


def test_the_oracle_sees_the_gold_and_is_marked(corpus, tmp_path):
    for name, options in {"plain": [], "seeing": ["--oracle"]}.items():
        succeeds(
            "train", "--arch", "majority", *options, "--data", corpus, "--output", tmp_path / name
        )
    (tmp_path / "gold.txt").write_text("Ida B-PER\n\nes O\nregnet O\nIda B-PER\n")
    scoring = ["evaluate", "--model", tmp_path / "plain", tmp_path / "seeing"]
    scoring += ["--data", tmp_path / "gold.txt"]
    reports = json.loads(succeeds(*scoring, "--json").out)
    assert [(r["word_accuracy"], r["oracle"]) for r in reports] == [(50, False), (75, True)]
    assert "seeing (oracle)" in succeeds(*scoring).out


@needs_corpora
@pytest.mark.parametrize(("arch", "least"), [("lexicon", 48), ("hmm", 62)])
def test_germeval_dev(arch, least, tmp_path):
    succeeds("train", "--arch", arch, "--data", SHARED / "germeval", "--output", tmp_path)
    assert json.loads((tmp_path / "scores.json").read_text())["dev"]["overall"]["f1"] > least
