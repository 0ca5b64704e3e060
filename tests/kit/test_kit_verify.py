"""`tfcheck verify`."""

import random

import pytest
from kit_stand_ins import sha256
from kits import run, verify
from projects import ROOT, Project
from tfcheck.machines import knowledge_file

CHUNK = 256 << 10


def fill(folder, files):
    for name, data in files.items():
        Project(folder, None).write(name, data)
    lines = [f"{sha256(data)}  {name}\n" for name, data in files.items()]
    (folder / "SHA256SUMS").write_text("".join(lines))
    return lines


@pytest.mark.parametrize("processor", ["this one", "Nehalem"])
def test_hashes_agree_with_pythons_around_every_boundary(tmp_path, site, processor):
    sizes = [*range(200), *(CHUNK * n + step for n in (1, 2) for step in (-9, -1, 0, 1, 56))]
    source = random.Random(2)
    fill(tmp_path, {str(size): source.randbytes(size) for size in sizes})
    if processor == "Nehalem":  # which has no SHA instructions
        program = ["qemu-x86_64", "-cpu", processor, site / "tfcheck/tfcheck"]
    else:
        sanitized = (ROOT / "build/tfcheck/sanitized").read_bytes() + knowledge_file()
        program = [Project(tmp_path, None).write("tfcheck", sanitized)]
        program[0].chmod(0o755)
    result = run(*program, "verify", tmp_path, "--lang", "en")
    assert (result.stdout, result.returncode) == (f"All {len(sizes)} files are intact.\n", 0)


def test_every_missing_or_damaged_file_is_named(tmp_path, site):
    fill(tmp_path, {"a": b"1", "文件 夹/b": b"22", "c": b"3", "d": b"44", "e": b"5"})
    (tmp_path / "文件 夹/b").write_bytes(b"23")
    (tmp_path / "c").unlink()
    (tmp_path / "d").write_bytes(b"4")
    (tmp_path / "added").write_bytes(b"is none of its business")
    result = verify(tmp_path)
    assert result.returncode == 1
    assert result.stdout.splitlines()[:-1] == ["damaged: 文件 夹/b", "missing: c", "damaged: d"]
    assert "缺失：c" in verify(tmp_path, "--lang", "zh").stdout


def test_a_list_that_an_editor_saved_still_serves(tmp_path, site):
    fill(tmp_path, {"a": b"1", "b": b"2"})
    text = f"\ufeff{sha256(b'1').upper()} *a\r\n\r\n{sha256(b'2')}  ./b"
    (tmp_path / "SHA256SUMS").write_bytes(text.encode())
    assert verify(tmp_path).stdout == "All 2 files are intact.\n"


@pytest.mark.parametrize("line", ["{}  {} \t\r\n", "{}  {}\r", "{}\t{}\n", "  {} {}\n"])
def test_blanks_and_line_ends_do_not_matter(tmp_path, site, line):
    files = {"a": b"1", "文件 夹/b c": b"2"}
    fill(tmp_path, files)
    text = "".join(line.format(sha256(data), name) for name, data in files.items())
    (tmp_path / "SHA256SUMS").write_bytes(text.encode())
    assert verify(tmp_path).stdout == "All 2 files are intact.\n"


def test_an_empty_list_and_one_in_utf_16_are_called_so(tmp_path, site):
    [line] = fill(tmp_path, {"a": b"1"})
    for content, says in ((b"", "is empty"), (line.encode("utf-16"), "saved as UTF-16")):
        (tmp_path / "SHA256SUMS").write_bytes(content)
        result = verify(tmp_path)
        assert result.returncode == 1 and says in result.stderr


def test_a_list_that_is_cut_anywhere_never_verifies(tmp_path, site):
    whole = "".join(fill(tmp_path, {"kit.txt": b"format: 1\nfiles: 3\n", "a": b"1", "ab": b"2"}))
    assert verify(tmp_path).returncode == 0
    for length in range(len(whole) - 1):
        (tmp_path / "SHA256SUMS").write_text(whole[:length])
        assert verify(tmp_path).returncode == 1, length


@pytest.mark.parametrize(
    "path", ["../a", "/a", "b/../../a", "..\\a", "C:a", "a\0b", "a\x1b[2J", ""]
)
def test_a_path_that_leaves_the_folder_is_refused_with_its_line(tmp_path, site, path):
    lines = fill(tmp_path / "kit", {"a": b"1"})
    (tmp_path / "kit/SHA256SUMS").write_text(f"{lines[0]}{sha256(b'1')}  {path}\n")
    result = verify(tmp_path / "kit")
    assert result.returncode == 1 and "SHA256SUMS:2: " in result.stderr


def test_what_is_no_kit_of_this_format_is_told_apart(tmp_path, site):
    assert "is not a folder" in verify(tmp_path / "absent").stderr
    assert "has no SHA256SUMS" in verify(tmp_path).stderr
    fill(tmp_path, {"kit.txt": b"format: 2\n"})
    assert "format 2, which is newer" in verify(tmp_path).stderr
    assert verify(tmp_path, "another").returncode == 2
