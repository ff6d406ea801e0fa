from concurrent.futures import ThreadPoolExecutor

import pytest

from eigenname import EigennameError
from eigenname.io.locking import lock_output


def test_lock_output_excludes_waiters_although_lock_file_is_removed(tmp_path):
    (counter := tmp_path / "counter").write_text("0")

    def increment(_):
        with lock_output(counter, wait=True):
            counter.write_text(str(int(counter.read_text()) + 1))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(increment, range(400)))
    assert counter.read_text() == "400"
    assert list(tmp_path.iterdir()) == [counter]


def test_lock_output_without_wait_rejects_second_run(tmp_path):
    with lock_output(tmp_path / "out"):
        with pytest.raises(EigennameError, match="Another run"), lock_output(tmp_path / "out"):
            pass
        assert (tmp_path / "out.unfinished/0.lock").exists()
