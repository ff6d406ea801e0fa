"""The outer F1 of the stock pipeline on the exported `base`, for each aggregation strategy."""

import tempfile
from pathlib import Path

from benchmarks.common import exported_base, parser, raw_sentences
from benchmarks.compare import as_documents
from benchmarks.contenders import stock
from eigenname.evaluation.matching import f1


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--strategy", nargs="+", default=["first", "simple"])
    options = arguments.parse_args()
    dev = sorted(raw_sentences(options.data, "dev"), key=lambda document: len(document.text))
    with tempfile.TemporaryDirectory() as scratch:
        base = exported_base(Path(scratch))
        for strategy in options.strategy:
            found = stock(str(base), strategy)([document.text for document in dev])
            print(f"{strategy}: {f1(dev, as_documents(found)):.2f}")


if __name__ == "__main__":
    main()
