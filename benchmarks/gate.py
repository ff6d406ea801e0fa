"""For `fast`: its scores against the share of words that `base` rereads, gate by gate."""

from dataclasses import replace
from itertools import product
from statistics import mean

import eigenname
from benchmarks.common import genre_scorer, parser, tokenised
from eigenname.architectures.cascade.model import Cascade
from eigenname.decoding.probabilities import Scores
from eigenname.evaluation.matching import f1, predict
from eigenname.runtime.scoring import TokenClassifier


class Counting:
    def __init__(self, model: TokenClassifier) -> None:
        self._model, self.manifest, self.words = model, model.manifest, 0

    def score(self, words: list[str], sentence_lengths: list[int]) -> Scores:
        self.words += len(words)
        return self._model.score(words, sentence_lengths)


def main() -> None:
    arguments = parser(__doc__, genres=True)
    arguments.add_argument("--gate", nargs="+", type=float, default=[0.05, 0.1, 0.2, 0.3])
    arguments.add_argument("--context", nargs="+", type=int, default=[8])
    options = arguments.parse_args()
    dev, fast = tokenised(options.data, "dev"), eigenname.load("fast").model
    for gate, context in product(options.gate, options.context):
        first, second = Counting(fast.first), Counting(fast.second)
        manifest = replace(fast.manifest, gate=gate, context=context)
        tagger = eigenname.Tagger(Cascade(first, second, manifest))
        line = f"gate {gate}, context {context}: dev F1 {f1(dev, predict(tagger, dev)):.2f}"
        line += f" with {second.words / first.words:.0%} reread"
        first.words = second.words = 0
        genres = genre_scorer(options.genres).score(tagger).values()
        line += f"; person F1 {mean(genre['person_f1'] for genre in genres):.1f}"
        print(f"{line} with {second.words / first.words:.0%} reread")


if __name__ == "__main__":
    main()
