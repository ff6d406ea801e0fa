import json
import re

import eigenname
from eigenname.architectures import registry
from tests import toy
from tests.architectures.toy_architecture import MEMORY
from tests.running import ROOT, fails, succeeds


def test_a_new_architecture_needs_only_its_entry(corpus, tmp_path):
    model, repo = tmp_path / "model", tmp_path / "repo"
    registry.register(MEMORY)
    try:
        succeeds("train", "--arch", "memory", "--data", corpus, "--output", model)
        succeeds("export", "--model", model, "--output", repo)
        found = eigenname.load(repo).tag("Ida wohnt in Graz.")
        report = json.loads(succeeds("evaluate", "--model", repo, "--data", corpus, "--json").out)
    finally:
        del registry.ARCHITECTURES[MEMORY.name]
    assert toy.named(found) == [("Ida", "PER", 0), ("Graz", "LOC", 0)]
    assert report["labels"]["LOCderiv"]["f1"] == 100
    assert MEMORY.summary in (repo / "README.md").read_text("utf-8")
    assert "'memory' model, which this release does not know" in fails(
        "tag", "--model", repo, "--text", "a"
    )


def test_nothing_outside_an_architecture_tests_its_name():
    names = "|".join(registry.ARCHITECTURES)
    test = re.compile(rf"""(==|!=| in) [(\[]?["']({names})["']""")
    sources = (path for path in (ROOT / "eigenname").rglob("*") if path.suffix in (".py", ".jinja"))
    outside = (path for path in sources if "architectures" not in path.parts)
    assert [path.name for path in outside if test.search(path.read_text("utf-8"))] == []
