"""Starting the Chromium on PATH."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome")
# A test ends before optimising Pyodide would pay.
LIGHT = ("--disable-gpu", "--js-flags=--wasm-tiering-budget=2000000000 --wasm-lazy-validation")
NO_OTHER_SITE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def find():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(), args=["--disable-quic"])


def launch_lightly(playwright):
    """A third of the work for each tab, which is no fair ground for a benchmark."""
    return playwright.chromium.launch(**_lightly())


def launch_on_profile(playwright, profile):
    return playwright.chromium.launch_persistent_context(profile, **_lightly(), **PHONE)


def _lightly():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or find()
    return {"executable_path": path, "args": ["--disable-quic", NO_OTHER_SITE, *LIGHT]}
