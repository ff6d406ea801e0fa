"""Each model by genre and in other letter case, beside spaCy."""

from statistics import mean
from types import SimpleNamespace

import eigenname
from benchmarks.common import genre_scorer, parser, tokenised
from eigenname import Document, Entity
from eigenname.evaluation.matching import f1, predict
from eigenname.store.fetch import SHIPPED
from eigenname.text.labelled import to_sentences


def spacy_tagger(model: str) -> SimpleNamespace:
    import spacy

    nlp = spacy.load(model, enable=["ner"])
    return SimpleNamespace(
        tag_many=lambda texts: (
            Document(d.text, [Entity(e.text, e.label_, e.start_char, e.end_char) for e in d.ents])
            for d in nlp.pipe(texts)
        )
    )


def main() -> None:
    arguments = parser(__doc__, genres=True)
    arguments.add_argument("--model", nargs="*", default=SHIPPED)
    arguments.add_argument("--spacy", help="the name or folder of de_core_news_lg")
    options = arguments.parse_args()
    sentences = to_sentences(tokenised(options.data, "dev"))
    taggers = {model: eigenname.load(model) for model in options.model}
    if options.spacy:
        taggers["spaCy"] = spacy_tagger(options.spacy)
    print(
        "| | e-mails | letters | OCR | requests | mean | e-mails, strict | lower case | capitals |"
    )
    for name, tagger in taggers.items():
        genres = genre_scorer(options.genres).score(tagger)
        pairs = [(genre["person_f1"], genre["missed"]) for genre in genres.values()]
        cells = [f"{a:.1f} ({b:.1f}%)" for a, b in [*pairs, map(mean, zip(*pairs, strict=True))]]
        cells.append(f"{genres['emails']['strict_f1']:.1f}")
        for case in (str.lower, str.upper) if name in options.model else ():
            gold = [
                Document.from_words([*map(case, words)], spans) for words, spans, _ in sentences
            ]
            cells.append(f"{f1(gold, predict(tagger, gold)):.1f}")
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
