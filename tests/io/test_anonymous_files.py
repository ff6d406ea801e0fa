import os
import stat
from pathlib import Path

import pytest

from eigenname import EigennameError
from eigenname.io.anonymous_files import open_atomic_file, open_spooled_directory


@pytest.fixture(autouse=True, params=["with O_TMPFILE", "without O_TMPFILE"])
def _platform(request, monkeypatch):
    if request.param.startswith("without"):
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
        monkeypatch.setattr("tempfile._O_TMPFILE_WORKS", False)


@pytest.mark.parametrize(("private", "expected_mode"), [(False, 0o640), (True, 0o600)])
def test_open_atomic_file_has_no_name_until_complete(tmp_path, private, expected_mode):
    (target := tmp_path / "out").write_text("old")
    target.chmod(0o640)
    with open_atomic_file(target, private=private) as file:
        file.write(b"new")
        file.flush()
        assert (list(tmp_path.iterdir()), target.read_text()) == ([target], "old")
    assert (list(tmp_path.iterdir()), target.read_text()) == ([target], "new")
    assert stat.S_IMODE(target.stat().st_mode) == expected_mode


def test_open_atomic_file_removes_leftover_of_killed_rename(tmp_path):
    for name in ("out", ".out.new"):
        (tmp_path / name).write_text("old")
    with open_atomic_file(tmp_path / "out") as file:
        file.write(b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


@pytest.mark.parametrize("private", [False, True])
def test_open_spooled_directory_writes_each_file(tmp_path, private):
    contents = {"a": b"1", "empty": b"", "sub/large": bytes(range(256)) * 10_000}
    with open_spooled_directory(tmp_path / "out", private=private) as spool:
        for name, content in contents.items():
            spool.start_file(Path(name)).write(content)
        assert list(tmp_path.iterdir()) == []
    assert {name: (tmp_path / "out" / name).read_bytes() for name in contents} == contents


@pytest.mark.parametrize("private", [False, True])
def test_open_spooled_directory_leaves_nothing_after_error(tmp_path, private):
    def write_conflicting_paths():
        with open_spooled_directory(tmp_path / "out", private=private) as spool:
            for name in ("a", "a/b"):
                spool.start_file(Path(name)).write(b"1")

    with pytest.raises(EigennameError, match=r"Cannot write .*out: File exists"):
        write_conflicting_paths()
    assert list(tmp_path.iterdir()) == []
