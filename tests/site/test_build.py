"""build.py, and the site that it writes."""

import json
import os
import re
import stat
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from builder import downloads, node
from builder.project import ROOT, BuildError, files_under
from builder.site import build_site, gzipped_size
from builder.wheel import build_wheel


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    usual = os.umask(0o077)
    try:
        return build_site(tmp_path_factory.mktemp("site") / "dist")
    finally:
        os.umask(usual)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_server_that_runs_as_another_user_can_read_the_site(site):
    modes = {stat.filemode(path.stat().st_mode) for path in (site, *site.rglob("*"))}
    assert modes == {"drwxr-xr-x", "-rw-r--r--"}


def test_every_file_has_a_type_on_stock_nginx_or_needs_none(site):
    typed = {".css", ".html", ".js", ".json", ".png", ".svg", ".txt", ".wasm"}
    read_as_bytes = {".bin", ".webmanifest", ".whl"}
    assert {path.suffix for path in files_under(site)} <= typed | read_as_bytes


def test_the_site_is_within_its_size(site):
    assert gzipped_size(site) <= 5_600_000


def test_the_service_worker_lists_every_file_that_a_player_needs(site):
    listed = re.findall(r'"([^"]+)": "sha256-', (site / "sw.js").read_text("utf-8"))
    files = {path.relative_to(site).as_posix() for path in files_under(site)}
    first_visit = {name for name in files if "/openings/" in name}
    assert set(listed) == files - {"sw.js", "icons/preview.png"} - first_visit


def test_the_styles_have_the_prefix_that_ios_needs(site):
    (styles,) = site.glob("app-*/main.css")
    assert "-webkit-text-size-adjust" in styles.read_text("utf-8")


def test_the_message_for_old_browsers_is_in_their_syntax(site):
    (script,) = site.glob("app-*/fallback.js")
    assert not re.search(r"=>|`|\?\.|\b(const|let)\b|\d_\d", script.read_text("utf-8"))


def test_the_site_carries_the_real_wheel(site):
    (shipped,) = site.glob("app-*/*.whl")
    assert shipped.read_bytes() == build_wheel().read_bytes()


def test_the_site_carries_its_licences(site):
    text = (site / "licenses.txt").read_text("utf-8")
    for title in (
        "MIT License",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION",
        "LLVM Exceptions to the Apache 2.0 License",
    ):
        assert title in text
    notice = (ROOT / "NOTICE").read_text("utf-8")
    texts = {path.name for path in files_under(ROOT / "licenses")}
    assert set(re.findall(r"[A-Z][\w.-]+\.txt", notice)) == texts


@pytest.mark.parametrize(
    ("trace", "name"),
    [
        (b"StackFrame", "stackframe"),
        (b"ErrorStackParser", "error-stack-parser"),
        (b"LZ4", "MiniLZ4"),
        (b"mimalloc", "mimalloc"),
        (b"hiwire", "hiwire"),
        (b"libcxxabi", "libc++"),
    ],
)
def test_the_notice_names_what_pyodide_ships(site, trace, name):
    assert any(trace in path.read_bytes() for path in site.glob("runtime-*/pyodide*"))
    assert name in (ROOT / "NOTICE").read_text("utf-8")


def test_an_unknown_argument_is_refused():
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", "--wheel"], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "unrecognized arguments: --wheel" in done.stderr


def test_serve_prints_an_address_that_serves_the_page():
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"localhost:(\d+)/daifugo/ ", server.stdout.readline())[1]
            origin = f"http://127.0.0.1:{port}"
            for path in ("/daifugo/", "/daifugo", "/"):
                with urlopen(f"{origin}{path}?from=here") as page:
                    assert page.url == f"{origin}/daifugo/?from=here"
                    assert "配っています…" in page.read().decode()
            with pytest.raises(HTTPError, match="404"):
                urlopen(f"{origin}/licenses.txt")
            busy = subprocess.run([*command[:-1], port], capture_output=True, text=True)
            assert f"Port {port} is in use" in busy.stderr
        finally:
            server.terminate()


def download_by(monkeypatch, script):
    monkeypatch.setattr(downloads, "_download_command", lambda _: [sys.executable, "-c", script])


def test_a_failed_download_is_explained(monkeypatch, tmp_path):
    download_by(monkeypatch, "raise SystemExit('no route')")
    with pytest.raises(BuildError, match=r"(?s)Could not download micropip .*pip.*no route"):
        downloads.fetch(downloads.MICROPIP, tmp_path)


def test_a_download_with_the_wrong_hash_is_not_kept(monkeypatch, tmp_path):
    download_by(monkeypatch, f"open({downloads.MICROPIP.filename!r}, 'w').write('other')")
    with pytest.raises(BuildError, match="not the pinned"):
        downloads.fetch(downloads.MICROPIP, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_sound_copy_is_reused_and_a_damaged_one_replaced(monkeypatch, tmp_path):
    sound = downloads.fetch(downloads.MICROPIP)
    (tmp_path / sound.name).write_text("damaged")
    download_by(monkeypatch, f"import shutil; shutil.copy({str(sound)!r}, '.')")
    assert downloads.fetch(downloads.MICROPIP, tmp_path).read_bytes() == sound.read_bytes()
    download_by(monkeypatch, "raise SystemExit('no route')")
    assert downloads.fetch(downloads.MICROPIP, tmp_path).exists()


def test_npm_runs_only_when_the_lock_has_a_package_that_is_not_installed(monkeypatch, tmp_path):
    def npm_runs(**locked):
        runs = []
        monkeypatch.setattr(node, "run", lambda *command, **_: runs.append(command))
        (tmp_path / "package-lock.json").write_text(json.dumps({"packages": locked}))
        node.install_node_packages(tmp_path)
        return bool(runs)

    old, new = {"integrity": "old"}, {"integrity": "new"}
    assert npm_runs(pyodide=old)
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/.package-lock.json").write_text(json.dumps({"packages": {"a": old}}))
    assert not npm_runs(pyodide=old, for_another_platform=new | {"optional": True})
    assert npm_runs(pyodide=new)


def test_the_npm_lock_has_exact_versions_and_names_no_registry():
    packages = json.loads(node.LOCK.read_bytes())["packages"]
    assert all(re.fullmatch(r"[\d.]+", pin) for pin in packages[""]["devDependencies"].values())
    assert not any("resolved" in info for info in packages.values())
