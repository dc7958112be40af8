"""Runs in Pyodide: imports as the page's worker does, and prints what took a slow way."""

import re
import site
import sys

from sitecustomize import import_from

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
