"""Starts the app and the API on one port."""

import logging
import signal
import threading

import gradio as gr
from starlette.middleware import Middleware

from eigenname.core.errors import EigennameError
from eigenname.web.api import api_routes
from eigenname.web.guards import Guards, log_errors_without_text
from eigenname.web.models import Models
from eigenname.web.page import CSS, build_page
from eigenname.web.page_routes import page_routes

log = logging.getLogger(__name__)

# In seconds: how long requests in flight may take once the server is told to stop.
GRACE_PERIOD = 120
# System fonts, so that the page asks no one else for anything.
_THEME = gr.themes.Base(
    primary_hue="blue",
    neutral_hue="slate",
    font=["system-ui", "sans-serif"],
    font_mono=["ui-monospace", "monospace"],
)


def serve(models: Models, *, host: str = "127.0.0.1", port: int = 7860) -> None:
    """Serve until interrupted. A Space notices an app only if it starts through `launch`."""
    page = build_page(models)
    try:
        _, url, _ = page.launch(
            server_name=host,
            server_port=port,
            app_kwargs={
                "routes": api_routes(models) + page_routes(models),
                "middleware": [Middleware(Guards)],
            },
            theme=_THEME,
            css=CSS,
            footer_links=[],
            run_history=False,
            enable_monitoring=False,
            share=False,
            ssr_mode=False,
            quiet=True,
            prevent_thread_lock=True,
        )
    except (OSError, OverflowError) as error:
        raise EigennameError(
            f"Cannot listen on {host}:{port}. Is it in use? Choose another --port."
        ) from error
    log_errors_without_text()
    server = page.server
    server.config.timeout_graceful_shutdown = GRACE_PERIOD
    if threading.current_thread() is threading.main_thread():
        # It then takes no new request, and answers those that it has.
        signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    log.info("The app is at %s, and the API at %sinference.", url, url)
    while server.thread.is_alive():
        server.thread.join(0.5)
