"""The command's start-up, and its speed on a large file beside that of `tag_many`."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.common import parser, raw_sentences
from benchmarks.contenders import timed

# Ten to twenty seconds of work for each model.
SENTENCES = {"base": 3_000, "fast": 6_000, "small": 80_000}
TAG_MANY = """
import json, sys, time, eigenname
ner, texts = eigenname.load(sys.argv[1]), [json.loads(line)["text"] for line in open(sys.argv[2])]
started = time.perf_counter()
for _ in ner.tag_many(texts): pass
print(time.perf_counter() - started)"""


def python(*arguments: object) -> bytes:
    return subprocess.check_output([sys.executable, *map(str, arguments)])


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", nargs="*", default=list(SENTENCES))
    options = arguments.parse_args()
    for title, command in {
        "eigenname tag --text": ["-m", "eigenname", "tag", "--text", "Ida wohnt in Ulm."],
        "from transformers import pipeline": ["-c", "from transformers import pipeline"],
    }.items():
        print(f"{title}: {min(timed(lambda c=command: python(*c)) for _ in range(3)):.2f} s")

    texts = [d.text for split in ("test", "train") for d in raw_sentences(options.data, split)]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "texts.jsonl")
        for model in options.model:
            # Repeats lie too far apart for a model to notice them.
            rows = (json.dumps({"text": texts[n % len(texts)]}) for n in range(SENTENCES[model]))
            path.write_text("\n".join(rows))
            library = float(python("-c", TAG_MANY, model, path))
            command = timed(lambda m=model: python("-m", "eigenname", "tag", path, "--model", m))
            extra = command / library - 1
            print(
                f"{model}: tag_many {library:.1f} s, whole command {command:.1f} s ({extra:+.0%})"
            )


if __name__ == "__main__":
    main()
