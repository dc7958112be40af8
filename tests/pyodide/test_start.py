import gzip
from pathlib import Path

from builder.downloads import MICROPIP
from builder.node import node_package
from builder.pyodide import run_script
from builder.runtime import STDLIB, build_bytecode, build_runtime, exports_used_by
from builder.wheel import build_wheel


def test_the_start_takes_its_modules_and_patterns_ready_made_and_unpacks_the_wheel_whole(tmp_path):
    runtime, wheel = build_runtime(), build_wheel()
    for name, packed in {"stdlib": runtime / STDLIB, "wheel": build_bytecode(wheel)}.items():
        (tmp_path / f"{name}.zip").write_bytes(gzip.decompress(packed.read_bytes()))
    printed = run_script(
        Path(__file__).with_name("start.py"),
        [f"/runtime/{MICROPIP.filename}", "/zips/wheel.zip", f"/wheel/{wheel.name}"],
        wheels=[wheel],
        mounts={"/runtime": runtime, "/zips": tmp_path, "/wheel": wheel.parent},
        stdlib=tmp_path / "stdlib.zip",
    )
    assert printed.splitlines() == [
        "patterns: []",
        "modules: []",
        "weights: True",
        "unpacked whole: True",
        "daifugo/__init__.py is damaged in the wheel",
    ]


def test_the_exports_that_pyodide_needs_are_kept_and_few():
    used = exports_used_by((node_package("pyodide") / "pyodide.asm.js").read_text("utf-8"))
    assert {"__main_argc_argv", "__wasm_call_ctors", "malloc", "dump_traceback"} <= set(used)
    assert len(used) < 300
