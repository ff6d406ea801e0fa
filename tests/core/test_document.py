import pytest

from eigenname import Document, Entity


def mentioning(*names, label="PER"):
    text, entities = "", []
    for name in names:
        entities.append(Entity(name, label, len(text), len(text) + len(name)))
        text += f"{name} und "
    return Document(text, entities)


def grouped(document):
    return {group.name: [entity.text for entity in group.entities] for group in document.groups()}


def test_the_forms_of_a_name_are_one_group():
    forms = ["Merkels", "Angela Merkel", "Merkel", "A. Merkel", "MERKEL, Angela", "Angela"]
    assert grouped(mentioning(*forms)) == {"Angela Merkel": forms}


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        (["Anna Berg", "Jan Berg", "Berg", "J. Berg"], ["Anna Berg", "Jan Berg", "Berg"]),
        (["Angela Merkels", "Merkel"], ["Angela Merkel"]),
        (["Andrea", "Andreas", "Jens"], ["Andrea", "Andreas", "Jens"]),
        (["Moritz’"], ["Moritz"]),
        (
            ["Ursula von der Leyen", "von der Leyen", "Otto von Berg"],
            ["Ursula von der Leyen", "Otto von Berg"],
        ),
    ],
)
def test_people_are_told_apart(names, wanted):
    assert list(grouped(mentioning(*names))) == wanted


def test_a_firm_joins_only_over_its_legal_form_and_genitive():
    document = mentioning("Bosch", "Bosch GmbH", "Boschs", "Bosch Stiftung", label="ORG")
    assert list(grouped(document)) == ["Bosch GmbH", "Bosch Stiftung"]


@pytest.mark.parametrize("labels", ["PER", "per", ["PER"], {"Per", "LOC"}])
def test_only_takes_labels_as_people_give_them(labels):
    assert mentioning("Ida").only(labels) == mentioning("Ida")


def test_a_notebook_draws_it_and_its_text_stays_text():
    view = mentioning("<b>Ida</b>")._repr_html_()
    assert "&lt;b&gt;Ida&lt;/b&gt;</mark>" in view
    assert "<b>" not in view
