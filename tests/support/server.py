"""A real `kakuro play`, as a user starts it."""

import json
import subprocess
import sys
from datetime import date
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

KAKURO = (sys.executable, "-m", "kakuro")


def run(*arguments, stdin=None):
    return subprocess.run(
        [*KAKURO, *map(str, arguments)], input=stdin, capture_output=True, text=True, timeout=120
    )


class Server:
    def __init__(self, folder, *arguments, port=0, command=KAKURO):
        self.folder, self.arguments, self.command = folder, arguments, command
        self.has_failed = False
        """Whether a test has made it fail, so that a browser may log a failed request."""
        self.start(port)

    def start(self, port):
        options = ["--data-dir", self.folder, "--no-browser"]
        options += [] if port is None else ["--port", port]
        self.process = subprocess.Popen(
            [*self.command, "play", *map(str, (*self.arguments, *options))],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=self.folder.parent,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://"), self.process.stderr.read()
        self.root = self.address.split("?")[0]
        self.port = int(self.root.rstrip("/").rsplit(":", 1)[1])

    def kill(self):
        """kill -9. Returns what it wrote to standard error."""
        self.has_failed = True
        self.process.kill()
        return "" if self.process.stderr.closed else self.process.communicate()[1]

    def restart(self):
        self.kill()
        self.start(self.port)

    def fetch(self, path="", body=None, **headers):
        request = Request(self.root + path, body, headers)
        try:
            response = build_opener(ProxyHandler({})).open(request, timeout=30)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read()

    def handle(self, fields):
        body = json.dumps({"today": str(date.today())} | fields).encode()
        return json.loads(self.fetch("api", body)[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert "Traceback" not in self.kill()
