"""Runs in Pyodide: starts as the page's worker does, and prints what took a slow way."""

import re
import shutil
import site
import sys
import zipfile
from pathlib import Path

from sitecustomize import import_from, unpack_wheels_quickly

compiled_anew = []
parse = re._parser.parse
re._parser.parse = lambda pattern, *rest: compiled_anew.append(pattern) or parse(pattern, *rest)
import_from(sys.argv[1])
__import__("micropip")
print("patterns:", compiled_anew)

import_from(sys.argv[2], home=site.getsitepackages()[0])
__import__("daifugo._page")
__import__("daifugo.cpu._master")
loaders = {
    name: type(module.__spec__.loader).__name__
    for name, module in sys.modules.items()
    if name.split(".")[0] in ("asyncio", "micropip", "daifugo")
}
print("modules:", [name for name, loader in loaders.items() if loader != "_Loader"])
print("weights:", sys.modules["daifugo.cpu._master.network"].SHIPPED.is_file())

unpack_wheels_quickly()
wheel = Path(sys.argv[3])
shutil.unpack_archive(wheel, "/unpacked")
with zipfile.ZipFile(wheel) as archive:
    packed = {Path("/unpacked", name): archive.read(name) for name in archive.namelist()}
    checksum = archive.getinfo("daifugo/__init__.py").CRC.to_bytes(4, "little")
unpacked = {path: path.read_bytes() for path in Path("/unpacked").rglob("*") if path.is_file()}
print("unpacked whole:", unpacked == packed)

Path("/damaged.whl").write_bytes(wheel.read_bytes().replace(checksum, bytes(4)))
try:
    shutil.unpack_archive("/damaged.whl", "/unpacked")
except ValueError as error:
    print(error)
