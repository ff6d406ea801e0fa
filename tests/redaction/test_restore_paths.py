"""The paths and permissions of restored files."""

import json
import stat

import pytest

from tests.running import succeeds


def read_tree(directory):
    paths = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_text() for path in paths}


def write_tree(directory, texts):
    for name, text in texts.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    return directory


@pytest.mark.parametrize(
    "texts",
    [
        {"a.txt": "Ida", "2025/a.txt": "Nora", "2026/Graz/a.txt": "Graz"},
        {"only/deep/a.txt": "Ida"},
        {"a/b.txt": "Ida", "a-b.txt": "Nora"},
    ],
)
def test_restore_recreates_subdirectories_privately(texts, lexicon, tmp_path):
    key = ["--key", tmp_path / "key.json"]
    source = write_tree(tmp_path / "in", texts)
    succeeds("redact", "--model", lexicon, source, "--output", tmp_path / "clean", *key)
    succeeds("restore", tmp_path / "clean", "--output", (output := tmp_path / "restored"), *key)
    assert read_tree(output) == texts
    for path in (output, *output.rglob("*")):
        assert stat.S_IMODE(path.stat().st_mode) == (0o700 if path.is_dir() else 0o600)


def test_restore_keeps_several_directories_apart(lexicon, tmp_path):
    key, texts = ["--key", tmp_path / "key.json"], {"a/x.txt": "Ida", "b/x.txt": "Nora"}
    sources = sorted(write_tree(tmp_path / "in", texts).iterdir())
    succeeds("redact", "--model", lexicon, *sources, "--output", tmp_path / "clean", *key)
    succeeds("restore", tmp_path / "clean", "--output", tmp_path / "restored", *key)
    assert read_tree(tmp_path / "restored") == texts


@pytest.mark.parametrize(
    ("originals", "expected"),
    [
        (["in/a.pdf", "in/sub/b.txt"], ["a.txt", "sub/b.txt"]),
        (["in/a.pdf", "in/a.docx"], ["a.txt", "2-a.txt"]),
        (["../../a.txt", "../../b/../c/d.txt"], ["a.txt", "c/d.txt"]),
    ],
)
def test_restore_uses_common_ancestor_for_key_without_directory(originals, expected, tmp_path):
    key = {"[FILE_1]": originals[0], "[FILE_2]": originals[1], "[PER_1]": "Ida"}
    (tmp_path / "key.json").write_text(json.dumps(key))
    texts = {"FILE_1.txt": "1", "FILE_2.txt": "2", "answers/x.txt": "[PER_1]"}
    source = write_tree(tmp_path / "clean", texts)
    succeeds("restore", source, "--output", tmp_path / "out", "--key", tmp_path / "key.json")
    assert read_tree(tmp_path / "out") == {
        expected[0]: "1",
        expected[1]: "2",
        "answers/x.txt": "Ida",
    }


def test_restore_makes_overwritten_file_private(tmp_path):
    write_tree(tmp_path, {"key.json": '{"[PER_1]": "Ida"}', "out.txt": "old"})
    (output := tmp_path / "out.txt").chmod(0o644)
    options = ["--key", tmp_path / "key.json", "--output", output, "--overwrite"]
    succeeds("restore", "--text", "[PER_1]", *options)
    assert (output.read_text(), stat.S_IMODE(output.stat().st_mode)) == ("Ida", 0o600)
