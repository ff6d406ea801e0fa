"""The generative model, and discontinuous entities on their way out."""

import json
import random
from html.parser import HTMLParser
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eigenname
from eigenname.architectures.pointer.sequences import END, Grammar
from eigenname.architectures.settings import REPRESENTATIONS
from eigenname.core.markup import highlighted
from eigenname.core.nesting import walk
from eigenname.core.overlaps import ANYTHING
from eigenname.corpora.reading import read_corpus
from eigenname.hub.protocol import parse_request
from tests import strategies, toy
from tests.running import records, succeeds

PIECES = st.lists(st.integers(1, 4), min_size=1, max_size=9)


def grammar(pieces, representation, discontinuous=True):
    bounds = list(accumulate(pieces, initial=0))
    return Grammar(bounds, strategies.LABELS, representation, discontinuous, longest=1022)


@pytest.mark.parametrize("representation", REPRESENTATIONS)
@given(PIECES, st.data())
def test_entities_come_back_from_their_sequence(representation, pieces, data):
    spans = data.draw(st.lists(strategies.spans(len(pieces)), max_size=3, unique=True))
    rules = grammar(pieces, representation)
    sequence = rules.write(spans)
    assert sorted(rules.read(sequence, [1.0] * len(sequence))) == sorted(spans)
    assert all(symbol in rules.allowed(sequence[:step]) for step, symbol in enumerate(sequence))


@pytest.mark.parametrize("representation", REPRESENTATIONS)
@given(PIECES, st.booleans(), st.integers())
def test_any_allowed_path_ends_in_valid_entities(representation, pieces, discontinuous, seed):
    rules, rng, sequence = (
        grammar(pieces, representation, discontinuous),
        random.Random(seed),
        [],
    )
    while (allowed := rules.allowed(sequence)) != [END]:
        sequence.append(rng.choice([symbol for symbol in allowed if symbol != END]))
    spans = list(rules.read(sequence, [1.0] * len(sequence)))
    assert len(sequence) < rules.longest
    assert len(set(spans)) == len(spans) > 0
    assert all(0 <= a < b <= len(pieces) for span in spans for a, b in span.fragments)
    assert discontinuous or not any(span.gaps for span in spans)


def test_the_three_representations():
    # Symbols 1 to 3 are the labels, so 4 points at the first subword.
    span = eigenname.core.document.Span.from_fragments([(0, 2), (3, 4)], "PER")
    written = {name: grammar([2, 2, 1, 1], name).write([span]) for name in REPRESENTATIONS}
    assert written == {
        "word": [4, 6, 9, 1, END],
        "span": [4, 7, 9, 9, 1, END],
        "bpe": [4, 5, 6, 7, 9, 1, END],
    }


@pytest.mark.parametrize("beams", [1, 3])
@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_learns_flat_nested_and_discontinuous(train_pointer, representation, beams):
    folder, data = train_pointer(representation)
    scoring = ["--model", folder, "--data", data, "--beams", beams, "--json"]
    report = json.loads(succeeds("evaluate", *scoring).out)
    for metric in ("outer", "inner", "discontinuous"):
        assert report["metrics"][metric]["f1"] > 90
    assert report["exact_sentences"] > 90


def test_the_cache_changes_no_probability(pointer):
    import torch

    model = eigenname.load(pointer, beams=3).model
    words = toy.GAPPED.replace(",", " ,").replace(".", " .").split()
    spans, pieces = model.predict(words, [len(words)]), model.encoder.encode(words)
    rules = Grammar.of(pieces.bounds.tolist(), model.manifest, model.network.longest)
    sequence = rules.write(spans)
    ids = torch.tensor([[*model.encoder.prefix, *pieces.ids, *model.encoder.suffix]])
    source = model.network.encode(ids, torch.ones_like(ids))
    [logits] = model.network.decode(source, torch.tensor([sequence[:-1]])).detach()
    forced = [
        float(logits[step, symbol].exp() / logits[step, rules.allowed(sequence[:step])].exp().sum())
        for step, symbol in enumerate(sequence)
    ]
    scores = [span.score for span in rules.read(sequence, forced)]
    assert [span.score for span in spans] == pytest.approx(scores, abs=2e-4)


def test_fragments_come_out_everywhere(pointer, tmp_path):
    document = eigenname.load(pointer).tag(toy.GAPPED)
    assert [entity.name for entity in document.entities] == toy.GAPPED_NAMES
    assert document.entities[1].fragments == ((11, 15), (25, 35))

    def tag(*options):
        return succeeds("tag", "--model", pointer, "--text", toy.GAPPED, *options)

    assert records(tag().out)[0]["entities"][1]["fragments"] == [[11, 15], [25, 35]]
    assert parse_request({"inputs": ""}).reply([document])[1]["fragments"] == [[11, 15], [25, 35]]
    assert "[[11, 15], [25, 35]]" in tag("--format", "csv").out
    assert tag("--format", "html").out.count('data-label="ADR 1"') == 2
    assert "Knie … sind steif" in tag("--format", "terminal").out
    tag("--format", "brat", "--output", tmp_path / "brat")
    assert "ADR 11 15;25 35\tKnie sind steif" in next(tmp_path.glob("brat/*.ann")).read_text(
        "utf-8"
    )
    assert toy.named(read_corpus(tmp_path / "brat").documents[0]) == toy.named(document)
    for flat in ("conll", "germeval", "label-studio"):
        assert "cannot hold 1 discontinuous entity" in tag("--format", flat).err


@given(strategies.documents(ANYTHING))
def test_marks_cover_each_entity_exactly_and_keep_the_text(document):
    covered = {entity: set() for entity in document.entities}
    position, around = 0, []
    for text, opened, closed in walk(document.text, document.entities):
        for mark in around:
            covered[mark.entity].update(range(position, position + len(text)))
        position += len(text)
        assert not closed or around.pop() == closed
        around += [opened] * bool(opened)
    assert covered == {e: {at for a, b in e.fragments for at in range(a, b)} for e in covered}
    parser, shown = HTMLParser(), []
    parser.handle_data = shown.append
    parser.feed(highlighted(document.text, document.entities))
    assert "".join(shown) == document.text


def test_a_tagger_says_what_it_cannot_learn(train_pointer, tmp_path):
    data = train_pointer("word")[1]
    messages = succeeds("train", "--arch", "lexicon", "--data", data, "--output", tmp_path).err
    assert "Tags cannot express 100 discontinuous entities" in messages
