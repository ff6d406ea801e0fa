"""Columns that are personal by their heading, whatever the model makes of their cells."""

import re
from functools import lru_cache

_ROLES = """
    kunden? | patient(en)? | mitarbeiter | teilnehmer | benutzer | mitglieds? | kontakt
  | user | customer | contact
"""
_HEADINGS = {
    "PER": rf"""
        ( vor | nach | zu | familien | geburts | ruf | mädchen | spitz | voller | vollständiger
        | first | last | sur | full | given | family | middle | display | {_ROLES} )? namen?
      | (vor|nach)?name (und)? (vor|nach)?name | vorund(nach|zu)name
      | namede[sr]({_ROLES})(in|s|n)?
      | ansprechpartner(in)? | kontaktperson | unterschrift
    """,
    "ORG": "firma | firmenname | arbeitgeber | company(name)?",
    "LOC": "(wohn|geburts|plz)?ort | stadt | city",
    "STREET": """
        stra(ß|ss)e (und)? (haus)? (nr|nummer)? | haus(nr|nummer)
      | (liefer|rechnungs)? (adresse|anschrift) | street | address
    """,
    "POSTCODE": "plz | postleitzahl | zip(code)? | post(al)?code",
    "EMAIL": "e?mail(adresse|address)?",
    "PHONE": "(tel(efon)?|mobil(e|telefon)?|handy|fax|phone|durchwahl) (nr|nummer|number)?",
    "DATE": "geburts(datum|tag) | gebdatum | geboren(am)? | dateofbirth | birth(day|date)",
    "IBAN": "iban",
    "PLATE": "(kfz)?kennzeichen",
    "ID": rf"""
        ({_ROLES} | personal | versicherten | versicherungs | steuer | matrikel | konto | fall | sv
        | ausweis) (nr|nummer|id) | aktenzeichen
    """,
}
_AMOUNT_HEADING = re.compile(
    r"(betrag|preis|summe|umsatz|gehalt|lohn|kosten|saldo|anzahl|menge|amount|price|total|quantity"
    r"|\b(eur|euro|chf)|€)\W*$|^anzahl\b",
    re.IGNORECASE,
)


@lru_cache(1024)
def label_of_column(heading: str) -> str | None:
    letters = re.sub(r"[\W\d_]", "", heading.lower()) if len(heading) < 60 else ""
    return next(
        (label for label, form in _HEADINGS.items() if re.fullmatch(form, letters, re.VERBOSE)),
        None,
    )


def is_amount_column(heading: str) -> bool:
    """Return whether the numbers under `heading` are amounts, which may equal an ID by chance."""
    return len(heading) < 60 and bool(_AMOUNT_HEADING.search(heading))
