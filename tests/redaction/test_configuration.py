"""A Redactor on a tagger with options, and on a model with other labels."""

import pytest

import eigenname
from eigenname import EigennameError, Redactor
from tests.running import ROOT, app_server, fails, post, python, succeeds


@pytest.fixture(scope="module")
def person_model(tmp_path_factory, corpus):
    """A model with the labels PER and MED."""
    directory = tmp_path_factory.mktemp("person_model")
    label_map = ["--label-map", "LOC=,LOCderiv=,ORG=MED"]
    succeeds("train", "--arch", "lexicon", "--data", corpus, *label_map, "--output", directory)
    return directory


@pytest.mark.parametrize(
    ("tagger_options", "options", "expected"),
    [
        ({"names": {"VIP": ["Eva Berg"]}}, {}, "[VIP_1], [PER_1], KD-7, [LOC_1]"),
        ({"patterns": [("CUSTOMER", r"KD-\d")]}, {}, "Eva Berg, [PER_1], [CUSTOMER_1], [LOC_1]"),
        ({"names": {"VIP": ["Weber"]}}, {}, "Eva Berg, [PER_1], KD-7, [LOC_1]"),
        ({"names": {"VIP": ["Anna Weber"]}}, {"labels": ["PER"]}, "Eva Berg, [PER_1], KD-7, Graz"),
        (
            {"names": {"X": ["Eva Berg"]}, "ignore": ["Graz"]},
            {"names": {"X": ["KD-7"]}, "ignore": ["Anna Weber"]},
            "[X_1], Anna Weber, [X_2], Graz",
        ),
        (
            {"labels": ["ORG"], "threshold": 1, "plain": "main"},
            {},
            "Eva Berg, [PER_1], KD-7, [LOC_1]",
        ),
    ],
)
def test_redactor_combines_options_of_tagger(lexicon, tagger_options, options, expected):
    redactor = Redactor(eigenname.load(lexicon, **tagger_options), **options)
    assert redactor.redact("Eva Berg, Anna Weber, KD-7, Graz").text == expected


def test_name_list_of_tagger_does_not_hide_detected_person():
    redactor = Redactor(eigenname.load("small", names={"VIP": ["Anna Berg"]}))
    assert redactor.redact("Anna Berg kommt.").text == "[VIP_1] kommt."


@pytest.mark.parametrize("name", ["stlye", "device"])
def test_redactor_with_tagger_rejects_other_options(lexicon, name):
    with pytest.raises(TypeError, match=name):
        Redactor(eigenname.load(lexicon), **{name: "mask"})


@pytest.mark.parametrize(
    ("labels", "message"), [((), "no label LOC, ORG.*MED,PER"), (["PER", "LOC"], "no label 'LOC'")]
)
def test_redactor_rejects_model_without_requested_label(person_model, labels, message):
    with pytest.raises(EigennameError, match=message):
        Redactor(person_model, labels=labels)


def test_cli_accepts_labels_that_its_error_suggests(person_model):
    command = ["redact", "--model", person_model, "--text", "Ida in Graz, Tel. 0731 12345"]
    labels = fails(*command).split()[-1]
    assert succeeds(*command, "--labels", labels).out == "[PER_1] in Graz, Tel. [PHONE_1]\n"


def test_server_tags_with_model_that_lacks_default_labels(person_model, tmp_path):
    with app_server(ROOT, tmp_path / "log", EIGENNAME_MODEL=person_model) as url:
        body = {"inputs": "Ida in Graz"}
        assert post(url, body)[1][0]["word"] == "Ida"
        status, reply = post(url, body, path="/redact")
        assert (status, "no label LOC, ORG" in reply["error"]) == (400, True)
        _, reply = post(url, body | {"parameters": {"labels": ["PER"]}}, path="/redact")
        assert reply["text"] == "[PER_1] in Graz"


def test_documented_key_sample_prints_its_comments():
    page = (ROOT / "docs/redacting.md").read_text("utf-8")
    sample = page.partition("## One model, many keys")[2].split("```")[1].removeprefix("python")
    expected = [line.partition("  # ")[2] for line in sample.splitlines() if "print(" in line]
    assert python("-c", sample).stdout.splitlines() == expected != []
