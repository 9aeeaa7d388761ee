"""A site that `kakuro site` wrote, on a plain web host, in a sub-folder."""

import gzip
import threading
from contextlib import suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.server import run

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"
FOLDER = "/games/kakuro/"
ASK = "request => kakuro.ask(request)"


def build(folder):
    done = run("site", folder, "--pyodide", PYODIDE)
    assert (done.returncode, done.stderr.count("\n")) == (0, 1), done.stderr
    return folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def compressed(path):
    return gzip.compress(path.read_bytes(), 6)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def __init__(self, host, *arguments):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self):
        host, name = self.host, self.path.split("?")[0].removeprefix(FOLDER)
        name += "index.html" if name[-1:] in ("", "/") else ""
        path = host.folder / name
        is_folder = self.path.split("?")[0] == FOLDER
        host.asked.append(name)
        host.before(name)
        if is_folder and host.folders != "index":
            return self.refuse_folder()
        host.has_failed |= name in host.drops or name.endswith(host.missing)
        if name in host.drops:
            host.drops.remove(name)
            return self.send_error(503)
        if name.startswith("/") or not path.is_file() or name.endswith(host.missing):
            return self.send_error(404)
        if name == "index.html" and "?" not in self.path:
            path = host.cached_page or path
        body = compressed(path) if host.compresses else path.read_bytes()
        tag = f'"{hash(body)}"'
        is_known = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_known else 200)
        self.send_header("Content-Type", host.types.get(path.suffix) or self.guess_type(path))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.send_header("Connection", "close")
        for header in host.headers.items():
            self.send_header(*header)
        if host.compresses:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if not is_known:
            host.sent.append(len(body))
            self.wfile.write(body)
        return None

    def refuse_folder(self):
        self.host.has_failed = True
        self.send_response(302 if self.host.folders == "redirect" else 403)
        self.send_header("Location", f"{FOLDER}index.html")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Listener(ThreadingHTTPServer):
    request_queue_size = 64


class Site:
    """Stands where a Server does. Its save is in the browser, so requests go through `tab`."""

    def __init__(self, folder, *, compresses=False):
        self.folder, self.compresses = folder, compresses
        self.sent, self.types, self.missing, self.tab = [], {}, (), None
        self.before = lambda name: None
        self.asked, self.headers, self.cached_page = [], {}, None
        self.drops = []
        """Each is asked for once in vain."""
        self.folders = "index"
        """What the folder's own address gives: "index", "redirect" or "nothing"."""
        self.has_failed = False
        """Whether a test has made it fail, so that a browser may log a failed request."""
        self.listener = Listener(("127.0.0.1", 0), partial(Handler, self))
        self.root = self.address = f"http://127.0.0.1:{self.listener.server_port}{FOLDER}"
        threading.Thread(target=self.listener.serve_forever, args=[0.02], daemon=True).start()

    def kill(self):
        self.has_failed = True
        self.listener.shutdown()
        self.listener.server_close()

    def handle(self, fields):
        if not self.tab.page.url.startswith(self.root):
            self.tab.go()
        return self.tab.page.evaluate(ASK, fields)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
