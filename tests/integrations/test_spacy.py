import spacy

from tests import toy


def pipeline(model):
    nlp = spacy.blank("de")
    nlp.add_pipe("eigenname", config={"model": str(model)})
    return nlp


def test_fills_ents_and_spans(tiny, tmp_path):
    pipeline(tiny).to_disk(tmp_path)
    doc = spacy.load(tmp_path)(toy.NESTED)
    named = [(name, label) for name, label, _ in toy.NESTED_ENTITIES]
    assert [(span.text, span.label_) for span in doc.ents] == named[:2]
    assert [(span.text, span.label_) for span in doc.spans["eigenname"]] == named
    assert len(doc.spans["eigenname"].attrs["scores"]) == 3


def test_pipe_tags_in_batches_and_in_order(lexicon):
    nlp, texts = pipeline(lexicon), ["", *toy.texts(200)]
    singly = [nlp(text).to_json() for text in texts]
    tagger, calls = nlp.get_pipe("eigenname")._tagger, []
    find = tagger._read
    tagger._read = lambda *block: calls.append(block) or find(*block)
    assert [doc.to_json() for doc in nlp.pipe(texts)] == singly
    assert len(calls) == 1


def test_entities_of_an_earlier_component_stay(lexicon):
    nlp = pipeline(lexicon)
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "X", "pattern": "Leipzig"}])
    assert [span.label_ for span in nlp(toy.NESTED).ents] == ["PER", "X"]
