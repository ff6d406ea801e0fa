import pytest

from tests.running import ROOT, app_server


@pytest.fixture(scope="package")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="package")
def url(tiny, tagger, scratch):
    settings = {"EIGENNAME_MODEL": tiny, "GRADIO_TEMP_DIR": scratch / "uploads"}
    with app_server(ROOT, scratch / "log", **settings) as address:
        yield address
    # No request of any test left its text or a traceback in the log.
    assert len((scratch / "log").read_text().splitlines()) == 1
