"""Redacting beside Presidio with spaCy: what is left readable, what is lost, and the speed."""

import time
from collections.abc import Callable, Iterable
from functools import partial

import eigenname
from benchmarks.common import genre_scorer, parser
from benchmarks.contenders import Found, TagMany, ours, timed
from eigenname.formats.rewriting import Cell
from eigenname.redaction.cells import Redacted
from eigenname.store.fetch import SHIPPED
from eigenname.text.words import split_words


def redactor(model: str, *, shared_key: bool) -> TagMany:
    """Unless `shared_key`, each text gets a key of its own, so that none helps with another."""
    template = eigenname.Redactor(model)

    def redact_texts(texts: list[str]) -> Iterable[Redacted]:
        if shared_key:
            return template.with_key().redact_many(texts)
        rows = [[Cell(text)] for text in texts]
        pairs = zip(rows, template.detect_rows(rows), strict=True)
        return (template.with_key().replace_detections(*pair)[0] for pair in pairs)

    return lambda texts: [
        [(e.start, e.end, e.label) for e in result.entities] for result in redact_texts(texts)
    ]


def presidio(model: str) -> TagMany:
    """With all of its recognisers for German, and no threshold."""
    import spacy
    import tldextract
    from presidio_analyzer import AnalyzerEngine, BatchAnalyzerEngine
    from presidio_analyzer.nlp_engine import NerModelConfiguration, SpacyNlpEngine

    # Its recogniser of mail addresses would fetch a list of domains. It has a copy.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())
    engine = SpacyNlpEngine(
        ner_model_configuration=NerModelConfiguration(labels_to_ignore=["MISC"])
    )
    engine.nlp = {"de": spacy.load(model)}
    analyzer = BatchAnalyzerEngine(AnalyzerEngine(nlp_engine=engine, supported_languages=["de"]))
    return lambda texts: [
        [(r.start, r.end, r.entity_type) for r in results]
        for results in analyzer.analyze_iterator(texts, "de", batch_size=32)
    ]


def main() -> None:
    arguments = parser(__doc__, genres=True)
    arguments.add_argument("--model", nargs="*", default=SHIPPED)
    arguments.add_argument("--spacy", help="the name or folder of de_core_news_lg")
    options = arguments.parse_args()
    scorer = genre_scorer(options.genres)
    genres = [scorer.read(scorer.GENRES / f"{name}.jsonl") for name in ("emails", "letters")]
    texts = [document["text"] for genre in genres for document in genre]
    words = sum(len(split_words(text)) for text in texts)
    tools: dict[str, Callable[[], TagMany]] = {}
    for model in options.model:
        tools[model] = partial(redactor, model, shared_key=False)
        tools[f"{model}, one key"] = partial(redactor, model, shared_key=True)
    if options.spacy:
        tools["Presidio"] = partial(presidio, options.spacy)
    print("| | e-mails: left | lost | letters: left | lost | words/s | time beside tagging |")
    for name, make in tools.items():
        (redact := make())(["Ida wohnt in Ulm, Tel. 0731 12345."])
        started = time.perf_counter()
        found: list[Found] = redact(texts)
        seconds, cost = time.perf_counter() - started, ""
        if (model := name.partition(",")[0]) in options.model:
            cost = f"{seconds / timed(partial(ours(model), texts)) - 1:+.0%}"
        halves = found[: len(genres[0])], found[len(genres[0]) :]
        shares = (f"{x}%" for pair in zip(genres, halves, strict=True) for x in scorer.leaks(*pair))
        print(f"| {name} | {' | '.join(shares)} | {words / seconds:,.0f} | {cost} |")


if __name__ == "__main__":
    main()
