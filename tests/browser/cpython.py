"""The page's Python, run in the tests' own process: booting Pyodide would be most of each test.

tests/pyodide/ shows that every command gives the same reply in both. Tests of the start, of
failures and of offline play are marked `pyodide`, and get the real worker.
"""

import json
import traceback
from collections import defaultdict
from pathlib import Path

from daifugo._page.bridge import handle
from daifugo._page.core.session import Session

WORKER = Path(__file__).with_name("cpython_worker.js")
USE_THE_WORKER = f"""{{
  const RealWorker = Worker;
  window.Worker = class extends RealWorker {{
    constructor() {{ super("{WORKER.name}"); }}
  }};
}}"""


def serve_python(host):
    sessions = defaultdict(Session)

    def answer(handler):
        request = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        try:
            reply = {"type": "reply", "text": handle(request["text"], sessions[request["worker"]])}
        except Exception:
            reply = {"type": "failure", "code": "python", "detail": traceback.format_exc()}
        handler.send_bytes(json.dumps(reply).encode(), "application/json")

    host.routes["/cpython"] = answer
    host.routes[WORKER.name] = lambda to: to.send_bytes(WORKER.read_bytes(), "text/javascript")
