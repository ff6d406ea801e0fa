"""Fills the templates for cards and for the scripts that go into repos."""

import json
from typing import Any

from jinja2 import Environment, PackageLoader


def render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader("eigenname.hub"), trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters["score"] = "{:.2f}".format
    environment.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment.get_template(f"{template}.jinja").render(values)
