"""`POST /redact`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.running import post

TEXT = "Ida wohnt in Graz."
PARAMETER_CASES = [
    ({}, "[PER_1] wohnt in [LOC_1]."),
    ({"labels": ["LOC"], "style": None}, "Ida wohnt in [LOC_1]."),
    ({"ignore": ["Graz"]}, "[PER_1] wohnt in Graz."),
    ({"names": {"VERB": ["wohnt"]}}, "[PER_1] [VERB_1] in [LOC_1]."),
    ({"style": "label"}, "[PER] wohnt in [LOC]."),
    ({"threshold": 1}, TEXT),
]


def post_redact(url, inputs=TEXT, **fields):
    return post(url, {"inputs": inputs, **fields}, path="/redact")


def test_redact_keeps_no_key_between_requests(url):
    _, first = post_redact(url)
    assert first == {
        "text": "[PER_1] wohnt in [LOC_1].",
        "key": {"[PER_1]": "Ida", "[LOC_1]": "Graz"},
    }
    assert post_redact(url, "Nora wohnt in Graz.")[1]["text"] == first["text"]
    _, second = post_redact(url, "Nora wohnt in Graz.", key=first["key"])
    assert second["text"] == "[PER_2] wohnt in [LOC_1]."
    assert post_redact(url, key={"Ida": 1})[0] == 400


def test_redact_applies_parameters_of_each_concurrent_request(url):
    cases = PARAMETER_CASES * 5
    with ThreadPoolExecutor(12) as clients:
        replies = list(clients.map(lambda case: post_redact(url, parameters=case[0])[1], cases))
    assert [reply["text"] for reply in replies] == [expected for _, expected in cases]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"parameters": {"stlye": "mask"}}, "stlye"),
        ({"parameters": {"patterns": [["X", "(a+)+"]]}}, "patterns"),
        ({"parameters": {"aggregation_strategy": "first"}}, "aggregation_strategy"),
        ({"parameters": {"labels": "PER"}}, "labels"),
        ({"parameters": {"labels": ["PERSON"]}}, "PERSON"),
        ({"parameters": {"ignore": [1]}}, "ignore"),
        ({"parameters": {"names": {"PER": "Ida"}}}, "names"),
        ({"parameters": {"style": "black"}}, "style"),
        ({"parameters": {"threshold": True}}, "threshold"),
        ({"parameters": {"threshold": 2}}, "threshold"),
        ({"parameters": {"threshold": float("nan")}}, "threshold"),
        ({"parameters": ["labels"]}, "parameters"),
        ({"labels": ["PER"]}, "labels"),
    ],
)
def test_redact_rejects_invalid_parameters(url, fields, cause):
    status, reply = post_redact(url, **fields)
    assert status == 400
    assert cause in reply["error"]


def test_redact_searches_values_of_key_and_of_other_texts(url):
    parameters = {"labels": ["ID"]}
    _, reply = post_redact(url, ["Es regnet 48213.", "Kundennummer 48213"], parameters=parameters)
    assert reply["text"] == ["Es regnet [ID_1].", "Kundennummer [ID_1]"]
    _, reply = post_redact(url, "Es regnet 48213.", key=reply["key"], parameters=parameters)
    assert reply["text"] == "Es regnet [ID_1]."
