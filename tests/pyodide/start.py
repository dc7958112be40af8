"""Runs in Pyodide: starts as the page's worker does, and prints what took a slow way."""

import site
import sys

from sitecustomize import import_from

for bundle in sys.argv[1:]:
    import_from(bundle, site.getsitepackages()[0])
for name in ("micropip", "daifugo._page", "daifugo.cpu._master"):
    __import__(name)
loaders = {
    name: type(module.__spec__.loader).__name__
    for name, module in sys.modules.items()
    if name.split(".")[0] in ("asyncio", "micropip", "daifugo")
}
print("modules:", [name for name, loader in loaders.items() if loader != "BundleLoader"])
print("weights:", sys.modules["daifugo.cpu._master.network"].SHIPPED.is_file())
