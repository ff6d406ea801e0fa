"""The Gradio page. Each tab is an HTML component, whose script talks to our own routes."""

from pathlib import Path
from typing import Any

import gradio as gr
from jinja2 import Environment, FileSystemLoader

from eigenname.core.errors import EigennameError
from eigenname.core.markup import STYLE
from eigenname.hub.protocol import MAX_CHARACTERS, MAX_TEXTS, check_size
from eigenname.web.guards import MAX_BODY_BYTES
from eigenname.web.models import Models

MOST_QUEUED_EVENTS = 64
_ASSETS = Path(__file__).with_name("assets")
CSS = STYLE + (_ASSETS / "page.css").read_text(encoding="utf-8")
EXAMPLES = {
    "Nested names": "Angela Merkel studierte an der Universität Leipzig. Später traf sie in "
    "Paris den französischen Präsidenten Emmanuel Macron.",
    "Business news": "MÜNCHEN - Siemens und die Deutsche Bahn bauen die Strecke nach Salzburg "
    "aus. Die EU zahlt 40 Millionen Euro, berichtet die „Süddeutsche Zeitung“.",
    "Sport": "Der 1. FC Köln empfängt am 3. Mai Borussia Dortmund. Für den Bundesliga-Aufsteiger "
    "ist es das letzte Heimspiel im Müngersdorfer Stadion.",
    "An e-mail": "Hallo Frau Şahin,\n\nich komme am Montag aus St. Gallen und bringe die Akten "
    "von Bosch mit.\n\nViele Grüße\nKatrin Weber",
}


def build_page(models: Models) -> gr.Blocks:
    def tag(text: str) -> dict[str, Any]:
        """Find the entities in a text, with their labels, offsets, scores and depths."""
        try:
            check_size([text])
            return models.default.as_it_is.submit([text]).result()[0].to_dict()
        except EigennameError as error:
            raise gr.Error(str(error), print_exception=False) from None

    with gr.Blocks(title="eigenname", analytics_enabled=False) as page:
        gr.Markdown(
            "# eigenname\nFinds the names in German text as you type. The server stores nothing."
        )
        with gr.Tabs():
            for title, name in (("Find names", "tag"), ("Redact", "redact")):
                with gr.Tab(title):
                    _component(name, models)
        gr.Markdown("[Use it through the API](?view=api)", elem_id="api-link")
        gr.api(tag, api_name="tag")
    page.queue(max_size=MOST_QUEUED_EVENTS, default_concurrency_limit=16)
    return page


def _component(name: str, models: Models) -> gr.HTML:
    templates = Environment(loader=FileSystemLoader(_ASSETS), autoescape=True)
    html = templates.get_template(f"{name}.html").render(
        examples=EXAMPLES,
        models=models.names,
        chosen=models.default_name,
        threshold=models.default.tagger.manifest.threshold,
        most_rows=f"{MAX_TEXTS:,}",
        most_characters=f"{MAX_CHARACTERS:,}",
        largest_file=MAX_BODY_BYTES,
    )
    scripts = ("common", "result", name) if name == "tag" else ("common", name)
    script = "\n".join((_ASSETS / f"{part}.js").read_text(encoding="utf-8") for part in scripts)
    return gr.HTML(html, js_on_load=script, apply_default_css=False, elem_classes="eigenname")
