"""The build on machines unlike CI's."""

import ast
import os
import subprocess
import venv

from builder.project import BUILDER, ROOT, run
from builder.toolchain import has_module, make_importable


def test_a_checkout_in_a_japanese_folder_is_importable_under_cp932(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", "cp932")
    checkout = tmp_path / "デスクトップ"
    (checkout / "src").mkdir(parents=True)
    (checkout / "src" / "ours.py").touch()
    venv.create(checkout / ".venv", symlinks=os.name != "nt")
    python = checkout / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    assert not has_module(python, "ours")
    make_importable(checkout / "src", python)
    assert has_module(python, "ours")
    assert run(python, "-c", "print('♠ 大富豪')", failure="") == "♠ 大富豪\n"
    (pointer,) = checkout.rglob("daifugo.pth")
    assert pointer.read_bytes().isascii()


def test_the_builder_never_relies_on_the_systems_encoding():
    careless = [
        f"{path.name}:{call.lineno}"
        for path in BUILDER.glob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and (keywords := {keyword.arg for keyword in call.keywords}).isdisjoint({"encoding"})
        and ("text" in keywords or getattr(call.func, "attr", "") in ("read_text", "write_text"))
    ]
    assert careless == []


def test_git_on_windows_checks_out_the_same_bytes(tmp_path):
    files = {
        "build.py": b"one\ntwo\n",
        "weights.bin": b"one\r\ntwo\n",
        "tests/fixtures/save.json": b"one\r\ntwo\n",
        ".gitattributes": (ROOT / ".gitattributes").read_bytes(),
    }
    (tmp_path / "tests" / "fixtures").mkdir(parents=True)
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        command = ["git", "-c", "core.autocrlf=true", *step]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
