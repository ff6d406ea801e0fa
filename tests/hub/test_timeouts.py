import pytest

from tests.running import environment, python, succeeds


@pytest.mark.parametrize("modules", ["eigenname", "huggingface_hub.constants, eigenname"])
def test_download_works_with_huge_timeouts(modules, hub, lexicon):
    succeeds("publish", "--model", lexicon, "--repo", "tester/lexicon")
    code = f"import {modules}; print(eigenname.load('tester/lexicon').tag('Ida').entities[0].label)"
    timeouts = {"HF_HUB_ETAG_TIMEOUT": 1_500_000_000, "HF_HUB_DOWNLOAD_TIMEOUT": 1_500_000_000}
    assert python("-c", code, env=environment(**timeouts)).stdout == "PER\n"
