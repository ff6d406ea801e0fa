"""How the time to redact a text, and to load a key, depends on the size of the key."""

import random
import time
from functools import partial

import eigenname
from benchmarks.common import parser, raw_sentences
from benchmarks.contenders import timed

KEY_SIZES = (0, 1_000, 100_000)
SENTENCE_COUNT = 2_000


def create_key(size: int) -> dict[str, str]:
    """Return a key of people and customer numbers. Many people share a common first name."""
    rng = random.Random(0)
    key = {}
    for number in range(1, size // 2 + 1):
        surname = "".join(rng.choices("abdeghiklmnorstu", k=8)).title()
        key[f"[PER_{number}]"] = f"{rng.choice(['Anna', 'Peter', 'Maria', 'Hans'])} {surname}"
        key[f"[ID_{number}]"] = str(rng.randrange(10**6, 10**7))
    return key


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", default="small")
    options = arguments.parse_args()
    texts = [document.text for document in raw_sentences(options.data, "train")[:SENTENCE_COUNT]]
    template = eigenname.Redactor(options.model)
    list(template.redact_many(texts))
    print(f"| entries | `with_key` | {SENTENCE_COUNT:,} sentences |\n|--:|--:|--:|")
    for size in KEY_SIZES:
        key, started = create_key(size), time.perf_counter()
        redactor = template.with_key(key)
        load_seconds = time.perf_counter() - started
        seconds = timed(partial(list, redactor.redact_many(texts)))
        print(f"| {size:,} | {load_seconds:.2f} s | {seconds:.2f} s |")


if __name__ == "__main__":
    main()
