import gzip
from pathlib import Path

from builder.pyodide import run_script
from builder.runtime import INSTALLER, STDLIB, build_bytecode, build_runtime
from builder.wheel import build_wheel


def test_the_start_takes_its_modules_ready_made_and_finds_the_wheels_data(tmp_path):
    runtime, wheel = build_runtime(), build_wheel()
    packed = {
        "stdlib": runtime / STDLIB,
        "micropip": runtime / INSTALLER,
        "wheel": build_bytecode(wheel),
    }
    for name, path in packed.items():
        (tmp_path / name).write_bytes(gzip.decompress(path.read_bytes()))
    printed = run_script(
        Path(__file__).with_name("start.py"),
        ["/bundles/micropip", "/bundles/wheel"],
        wheels=[wheel],
        mounts={"/bundles": tmp_path},
        stdlib=tmp_path / "stdlib",
    )
    assert printed.splitlines() == ["modules: []", "weights: True"]
