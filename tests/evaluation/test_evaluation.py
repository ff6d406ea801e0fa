import json

import pytest

from tests.running import SHARED, browser, fails, needs_corpora, succeeds

PREDICTIONS = """\
Anna B-PER B-PER
Weber I-PER O
in O O
Köln B-LOC I-LOC

Kölner B-LOCderiv B-LOC
"""


def report(*arguments):
    return json.loads(succeeds("evaluate", *arguments, "--json").out)


def test_scores_are_strict_and_repairs_are_counted(tmp_path):
    (tmp_path / "p.txt").write_text(PREDICTIONS, encoding="utf-8")
    scores = report("--predictions", tmp_path / "p.txt")
    assert scores["overall"]["f1"] == scores["metrics"]["outer"]["f1"] == 33.33
    assert scores["metrics"]["merged"]["f1"] == 66.67
    wanted = {"precision": 50, "recall": 100, "f1": 66.67, "support": 1, "f1_interval": [0, 100]}
    assert scores["labels"]["LOC"] == wanted
    assert scores["word_accuracy"] == 60
    assert scores["repaired_tags"] == {"gold": 0, "predicted": 1}
    assert "1 in the predictions" in succeeds("evaluate", "--predictions", tmp_path / "p.txt").out


@needs_corpora
@pytest.mark.parametrize("gold", [[], ["--data", SHARED / "germeval", "--split", "dev"]])
def test_agrees_with_the_shared_tasks_scorer(gold):
    scores = report("--predictions", SHARED / "germeval/dev.predictions.tsv", *gold)
    rows = {k: (m["precision"], m["recall"], m["f1"]) for k, m in scores["metrics"].items()}
    assert dict(list(rows.items())[:4]) == {
        "official": (85.47, 87.87, 86.66),
        "merged": (86.18, 88.60, 87.37),
        "outer": (87.15, 89.79, 88.45),
        "inner": (63.68, 63.68, 63.68),
    }
    assert scores["overall"]["f1"] == 88.45
    low, high = scores["metrics"]["outer"]["f1_interval"]
    assert 86 < low < 88.45 < high < 91


def test_raw_text_gold_counts_a_part_of_a_word_as_wrong(tiny, tmp_path):
    entities = [{"start": 0, "end": 3, "label": "PER"}, {"start": 13, "end": 16, "label": "LOC"}]
    gold = tmp_path / "gold.jsonl"
    gold.write_text(json.dumps({"text": "Ida wohnt in Bremen.", "entities": entities}))
    scores = report("--model", tiny, "--data", gold)
    assert scores["overall"]["f1"] == scores["metrics"]["outer"]["f1"] == 50
    assert scores["words_per_second"] > 0


def test_several_models_side_by_side(tiny, exported, corpus):
    first, second = report("--model", tiny, exported, "--data", corpus)
    assert first["metrics"] == second["metrics"]
    assert "official F1" in succeeds("evaluate", "--model", tiny, exported, "--data", corpus).out


def test_mismatches_are_refused(tiny, corpus, tmp_path):
    assert "does not have the gold's text" in fails(
        "evaluate", "--data", corpus / "dev.tsv", "--predictions", corpus / "test.tsv"
    )
    (tmp_path / "other.txt").write_text("Ida B-person\n")
    message = fails("evaluate", "--model", tiny, "--data", tmp_path / "other.txt")
    assert "none of the corpus's labels" in message


def test_discontinuous_entities_match_only_with_the_same_gaps(tmp_path):
    sentences = ["Knie und Arme steif", "Kopf tut weh", "gut"]
    sides = {
        "gold": ["0,0,3,3 ADR|2,3 ADR", "0,0,2,2 ADR", ""],
        "found": ["2,3 ADR|0,0,3,3 ADR", "0,2 ADR", ""],
    }
    for name, entities in sides.items():
        blocks = map("{}\n{}\n\n".format, sentences, entities)
        (tmp_path / f"{name}.cadec").write_text("".join(blocks))
    scores = report("--data", tmp_path / "gold.cadec", "--predictions", tmp_path / "found.cadec")
    assert scores["metrics"]["any_level"]["f1"] == scores["labels"]["ADR"]["f1"] == 66.67
    gapped = scores["metrics"]["discontinuous"]
    assert (gapped["precision"], gapped["recall"], scores["exact_sentences"]) == (100, 50, 66.67)


def test_the_report_groups_mistakes_in_a_browser(lexicon, tiny, tmp_path):
    gold = [
        {"text": "Gut. <i>Oslo</i> ist kalt. Ja.", "label": [[8, 12, "LOC"]]},
        {"text": "Nora schläft.", "label": []},
        {"text": "Graz siegt.", "label": [[0, 4, "ORG"]]},
        {"text": "Ida Maier ist in Köln.", "label": [[0, 9, "PER"], [17, 21, "LOC"]]},
    ]
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, gold)))
    options = ["--data", tmp_path / "gold.jsonl", "--report", tmp_path / "report.html"]
    succeeds("evaluate", "--model", lexicon, tiny, *options)
    with browser((tmp_path / "report.html").as_uri()) as page:
        assert page.locator("#scores tbody th").all_text_contents() == [str(lexicon), str(tiny)]
        section = page.locator("section").first
        kinds = ["Missed: 1", "Spurious: 1", "Wrong label: 1", "Wrong boundary: 1"]
        assert section.locator("summary").all_text_contents() == kinds
        marked = ["Oslo LOC", "Nora PER", "Graz ORG", "Graz LOC", "Ida Maier PER", "Ida PER"]
        assert section.locator("mark").all_text_contents() == marked
        section.get_by_text("Missed: 1").click()
        assert "<i>Oslo LOC</i> ist kalt." in section.locator(".tagged").first.inner_text()
        section.get_by_role("combobox").first.select_option("PER")
        assert section.locator("mark:visible").all_text_contents() == [marked[1], *marked[4:]]
        section.get_by_role("combobox").last.select_option("spurious")
        assert section.locator("mark:visible").all_text_contents() == ["Nora PER"]
        rows = section.locator(".matrix tbody tr").all()
        assert [row.locator("td").all_text_contents() for row in rows] == [
            ["1", "", "", "", "1"],
            ["1", "", "", "", ""],
            ["", "", "", "1", ""],
            ["", "", "1", "", ""],
            ["", "", "1", "", ""],
        ]
