"""The app, in a real browser."""

import json

import openpyxl
import pytest
from playwright.sync_api import expect

from tests import documents, toy
from tests.running import ROOT, app_server, browser

TEXT, NAMES = "#text textarea", ".entities td:first-child"
LONG = "Nora wohnt in Bremen.\n\n" + toy.FILLER * 150 + "Ida wohnt in Graz."


@pytest.fixture
def page(url):
    with browser(url) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


def tag(page, text):
    page.locator(TEXT).fill(text)
    expect(page.locator("[data-state=current] .tagged")).to_have_js_property("textContent", text)


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").first.set_input_files(file)


def downloaded(page, caption):
    with page.expect_download() as download:
        page.get_by_role("button", name=caption).click()
    return download.value.path()


def is_in_sight(page, selector):
    sheet, part = (page.locator(s).last.bounding_box() for s in (".sheet", selector))
    return sheet["y"] <= part["y"] <= sheet["y"] + sheet["height"]


def test_typing_highlights_up_to_the_last_keystroke(page):
    typed = f"<b>Es</b> regnet.\n\n{toy.NESTED}"
    page.locator(TEXT).fill("")
    page.locator(TEXT).press_sequentially(typed, delay=5)
    expect(page.locator(".tagged")).to_have_js_property("textContent", typed)
    expect(page.locator("mark[data-label=ORG] mark[data-label=LOC]").last).to_have_text("Leipzig")
    expect(page.locator(".tagged b")).to_have_count(0)


def test_no_result_is_offered_for_another_text(page):
    tag(page, toy.NESTED)
    held = []
    page.route("**/page/tag*", lambda route: held.append(route))
    with page.expect_request("**/page/tag*"):
        page.locator(TEXT).fill(LONG)
    expect(page.get_by_role("status").first).to_contain_text("Finding names")
    expect(page.get_by_text("Download JSON")).to_be_hidden()
    held[-1].fulfill(status=400, json={"error": "Made to fail."})
    expect(page.get_by_role("status").first).to_have_text("Made to fail.")
    expect(page.locator("mark")).to_have_count(0)
    expect(page.get_by_text("Download JSON")).to_be_hidden()


def test_typed_text_is_never_lost(page):
    tag(page, "Ida wohnt")
    page.context.set_offline(True)
    page.locator(TEXT).press_sequentially(" in Graz.")
    expect(page.get_by_role("status").first).to_contain_text("does not answer")
    page.context.set_offline(False)
    expect(page.locator(NAMES)).to_have_text(["Ida", "Graz"])
    for example in ("Sport", "An e-mail"):
        page.get_by_role("button", name=example).click()
    expect(page.locator(".tagged")).to_contain_text("Katrin")
    page.get_by_role("button", name="Bring back my text").click()
    expect(page.locator(TEXT)).to_have_value("Ida wohnt in Graz.")
    page.reload()
    expect(page.locator(TEXT)).to_have_value("Ida wohnt in Graz.")


def test_a_refused_file_leaves_the_text(page):
    tag(page, toy.NESTED)
    upload(page, "brief.rtf", b"{\\rtf1 Ida}")
    expect(page.get_by_role("alert").first).to_contain_text(
        "brief.rtf: the format .rtf is not read"
    )
    expect(page.locator(TEXT)).to_have_value(toy.NESTED)
    expect(page.locator(NAMES)).to_have_count(3)


def test_the_slider_filters_without_asking_the_server(page, tagger):
    tag(page, toy.NESTED)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    shown = min(page.locator(".entities td:last-child").all_text_contents())
    number = page.locator("#threshold input[type=number]")
    for value, count in (("1", 0), ("", 0), (shown, 3)):
        number.fill(value)
        expect(page.locator("mark")).to_have_count(count)
    number.fill("0")
    lowest = tagger.with_options(threshold=0).tag(toy.NESTED)
    expect(page.locator("mark")).to_have_count(len(lowest.entities))
    assert [address for address in requests if "page/" in address] == []


def test_an_outdated_request_is_given_up(page):
    tag(page, "Ida")
    page.route("**/page/tag*", lambda route: None, times=1)
    with page.expect_request("**/page/tag*"):
        page.locator(TEXT).fill("Nora")
    with page.expect_event("requestfailed"):
        tag(page, "Graz")


def test_files_open_and_results_download(page, tagger, tmp_path):
    text = "Ida wohnt in Köln."
    upload(
        page, "a.docx", documents.word(tmp_path / "a.docx", ["Nora wohnt in Graz."]).read_bytes()
    )
    expect(page.locator(NAMES)).to_have_text(["Nora", "Graz"])
    upload(page, "a.txt", text.encode("cp1252"))
    expect(page.locator(NAMES)).to_have_text(["Ida", "Köln"])
    assert json.loads(downloaded(page, "Download JSON").read_bytes()) == tagger.tag(text).to_dict()
    assert "1;Köln;LOC;13;17" in downloaded(page, "Download CSV").read_text("utf-8-sig")


def test_upload_shows_warning_for_unread_pages(page, tmp_path):
    upload(page, "a.pdf", documents.pdf(tmp_path / "a.pdf", ["Ida", ""]).read_bytes())
    expect(page.locator(NAMES)).to_have_text(["Ida"])
    expect(page.get_by_role("alert").first).to_contain_text("only a picture were not read: 2.")


def test_workbook_download_shows_warning_for_unread_sheets(page, tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Antwort"], ["Ida wohnt in Graz."]):
        workbook.active.append(row)
    workbook.create_sheet("Köln").append(["Nr"])
    workbook.save(tmp_path / "a.xlsx")
    upload(page, "a.xlsx", (tmp_path / "a.xlsx").read_bytes())
    expect(page.get_by_label("Column")).to_have_value("Antwort")
    downloaded(page, "Download workbook")
    expect(page.get_by_role("alert").first).to_contain_text("'Köln' has no column 'Antwort'")


def test_a_table_comes_back_as_a_workbook(page):
    upload(page, "a.csv", b"Nr;Antwort\n1;Ida wohnt in Graz.\n2;Nora wohnt in Graz.\n")
    expect(page.get_by_label("Column")).to_have_value("Antwort")
    with downloaded(page, "Download workbook").open("rb") as file:
        counts = list(openpyxl.load_workbook(file)["Counts"].values)
    assert counts[1] == ("Graz", "LOC", 2, 2, "Graz")
    upload(page, "b.csv", b"Nr;Antwort\n" + b"1;Ida\n" * 10_001)
    expect(page.get_by_label("Column")).to_be_visible()
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Download workbook").click()
    expect(page.get_by_role("alert").first).to_contain_text("more than 10,000 rows")


def test_a_long_text_can_be_found_ones_way_in(page):
    tag(page, LONG)
    assert is_in_sight(page, "mark[data-label=PER]")
    page.get_by_role("button", name="LOC 2").click()
    expect(page.locator(NAMES)).to_have_text(["Bremen", "Graz"])
    page.locator(NAMES).first.click()
    expect(page.locator("mark.pointed")).to_have_text("Bremen")
    assert is_in_sight(page, "mark.pointed")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_phone_and_can_be_read_and_used_by_keyboard(url, scheme):
    with browser(url, viewport={"width": 390, "height": 800}, color_scheme=scheme) as page:
        tag(page, toy.NESTED)
        last = page.locator(".entities td:last-child").first.bounding_box()
        assert last["x"] + last["width"] <= 390
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.keyboard.press("Tab")
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
        assert page.locator(".hint").first.evaluate(CONTRAST) >= 4.5
        expect(page.get_by_text("·")).to_be_hidden()


CONTRAST = """(hint) => {
  const luminance = (colour) => {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const style = getComputedStyle(hint);
  const background = style.getPropertyValue("--body-background-fill");
  const ratio = luminance(style.color) / luminance(background);
  return Math.max(ratio, 1 / ratio);
}""".replace("\n", " ")


def test_redacting_and_restoring(page):
    page.get_by_role("tab", name="Redact").click()
    page.get_by_label("Text with personal details").fill("Ida wohnt in Graz.")
    page.get_by_role("button", name="Redact", exact=True).last.click()
    expect(page.get_by_label("Redacted text")).to_have_value("[PER_1] wohnt in [LOC_1].")
    page.get_by_label("An answer with placeholders").fill("[LOC_1] grüßt [PER_1] und [PER_9].")
    expect(page.get_by_label("Restored text")).to_have_value("Graz grüßt Ida und [PER_9].")
    page.get_by_label("Text with personal details").fill("Nora")
    expect(page.get_by_label("Redacted text")).to_have_value("")


def test_a_discontinuous_entity_is_shown_in_pieces(pointer, tmp_path):
    with app_server(ROOT, tmp_path / "log", EIGENNAME_MODEL=pointer) as url, browser(url) as page:
        tag(page, toy.GAPPED)
        expect(page.locator(NAMES)).to_have_text(toy.GAPPED_NAMES)
        expect(page.locator("mark[data-label='ADR 1']")).to_have_text(["Knie", "sind steif"])
