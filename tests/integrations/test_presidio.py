import spacy
from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer.nlp_engine import SpacyNlpEngine

from eigenname.integrations.presidio import EigennameRecognizer


def test_presidio_finds_what_the_redactor_finds(lexicon):
    words = SpacyNlpEngine()
    words.nlp = {"de": spacy.blank("de")}
    registry = RecognizerRegistry([EigennameRecognizer(lexicon)], supported_languages=["de"])
    analyzer = AnalyzerEngine(registry, words, supported_languages=["de"])
    text = "Ida wohnt in Graz, Tel. 0731 12345"
    found = {r.entity_type: text[r.start : r.end] for r in analyzer.analyze(text, "de")}
    assert found == {"PERSON": "Ida", "LOCATION": "Graz", "PHONE_NUMBER": "0731 12345"}
    assert len(analyzer.analyze(text, "de", entities=["PERSON"])) == 1


def test_recognizer_keeps_no_values_between_calls(lexicon):
    recognizer = EigennameRecognizer(lexicon)
    assert len(recognizer.analyze("Unsere Kundennummer ist 48213.", [])) == 1
    assert recognizer.analyze("Bitte 48213 nennen.", []) == []
