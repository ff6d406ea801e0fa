"""Serve the app at /, and the Hub's inference protocol at POST /inference."""

import os
from argparse import ArgumentParser, Namespace

from eigenname.cli.options import add_model, add_runtime, runtime
from eigenname.core.extras import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    add, setting = parser.add_argument, os.environ.get
    add_model(parser, default=setting("EIGENNAME_MODEL") or "base")
    # A Space says through these two where it expects the app.
    add("--host", default=setting("GRADIO_SERVER_NAME", "127.0.0.1"), help="default: 127.0.0.1")
    add("--port", type=int, default=setting("GRADIO_SERVER_PORT", "7860"), help="default: 7860")
    add_runtime(parser)


def run(options: Namespace) -> None:
    require_extra("app", "The app")
    from eigenname.web.models import Models
    from eigenname.web.server import serve

    models = Models(options.model, **runtime(options))
    serve(models, host=options.host, port=options.port)
