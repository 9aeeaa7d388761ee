"""The app as the site runs it, from the site's own zip file, but under Node.js."""

import json
import subprocess
from itertools import count
from pathlib import Path

from tests.support.site import PYODIDE


class Pyodide:
    def __init__(self, site_folder):
        (library,) = site_folder.glob("release-*/python.zip")
        self.command = ["node", Path(__file__).with_suffix(".mjs"), PYODIDE, library]
        self.process, self.numbers = None, count()

    def start_app(self, folder):
        if not self.process or self.process.poll() is not None:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            self.process = subprocess.Popen(self.command, text=True, encoding="utf-8", **pipes)
        folder.mkdir(exist_ok=True)
        return PyodideApp(self.process, next(self.numbers), folder)

    def close(self):
        if self.process:
            self.process.communicate()


class PyodideApp:
    def __init__(self, process, number, folder):
        self.process, self.number, self.folder = process, number, folder

    def handle(self, fields):
        line = json.dumps([self.number, str(self.folder), json.dumps(fields)])
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())
