"""A recogniser for Microsoft Presidio, with the finds of a Redactor."""

from typing import Any

from presidio_analyzer import EntityRecognizer, RecognizerResult

from eigenname.core.entity import main_type
from eigenname.redaction.redactor import Redactor

# Presidio's names for our labels. Any other label keeps its own.
_ENTITY_TYPES = {
    "PER": "PERSON",
    "LOC": "LOCATION",
    "STREET": "LOCATION",
    "POSTCODE": "LOCATION",
    "ORG": "ORGANIZATION",
    "EMAIL": "EMAIL_ADDRESS",
    "PHONE": "PHONE_NUMBER",
    "IBAN": "IBAN_CODE",
    "CARD": "CREDIT_CARD",
    "IP": "IP_ADDRESS",
    "DATE": "DATE_TIME",
}


class EigennameRecognizer(EntityRecognizer):
    """Takes the options of `eigenname.Redactor`."""

    def __init__(self, model: str = "base", **options: Any) -> None:
        self._redactor = Redactor(model, style="label", **options)
        types = sorted(set(map(_entity_type, self._redactor.labels)))
        super().__init__(supported_entities=types, supported_language="de")

    def load(self) -> None:
        """Presidio calls this. The model is loaded already."""

    def analyze(self, text: str, entities: list[str], nlp_artifacts: Any = None) -> list[Any]:
        return [
            RecognizerResult(kind, entity.start, entity.end, entity.score)
            # Each call starts empty, or one caller's names would be searched in another's text.
            for entity in self._redactor.with_key().redact(text).entities
            if (kind := _entity_type(entity.label)) in (entities or self.supported_entities)
        ]


def _entity_type(label: str) -> str:
    return _ENTITY_TYPES.get(main_type(label), main_type(label))
