"""Every file of the site. A folder's name is a digest of what it holds, so releases never mix."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from string import Template

from kakuro.site import built_in, offline, pyodide, stock
from kakuro.site.bundle import Bundle, bundle
from kakuro.site.library import catalogues, library
from kakuro.site.scanner import scanner

Files = dict[str, bytes]
PAGE = Path(__file__).parents[1] / "page"
TEMPLATES = Path(__file__).parent / "root"


def files(source: Path, warn: Callable[[str], None]) -> Files:
    """By path, in the order to write them: what names a folder comes after it."""
    runtime = pyodide.runtime(source)
    runtime_folder = f"pyodide-{pyodide.VERSION}-{_digest(runtime)}"
    root, game, made = _read(TEMPLATES), _read(PAGE), bundle(PAGE)
    parts = {name: root.pop(name) for name in ("head.html", "shell.html", "early.js")}
    parts["index.html"], root["icon.svg"] = game.pop("index.html"), game.pop("icon.svg")
    languages = {name: game.pop(name) for name in list(game) if name.endswith(".json")}
    languages |= catalogues()
    if made:
        game = {"site/worker.js": made.worker}
    else:
        warn("npm is missing or could not get esbuild, so the site will load more slowly")
    game["python.zip"] = library(source, warn)
    on_demand = built_in.files() | stock.files() | languages
    if scanning := scanner(source, warn):
        on_demand = on_demand | {"scanner.zip": scanning}
    python = {
        "scans": bool(scanning),
        "runtime": runtime_folder,
        "bytes": len(runtime[pyodide.MACHINE]) + len(game["python.zip"]),
        "lock": pyodide.lock(source),
    }
    game["python.json"] = json.dumps(python).encode()
    texts = {name: content.decode() for name, content in parts.items()}
    everything = game | root | on_demand | {"index.html": _index(texts, "", made)}
    folder = f"release-{_digest(everything)}"
    root["index.html"] = _index(texts, folder, made)
    versioned = _inside(runtime_folder, runtime) | _inside(folder, game)
    worker, slash = root.pop("sw.js"), root.pop("slash.js")
    listing = dict.fromkeys(root, "") | {name: _integrity(c) for name, c in versioned.items()}
    optional = {name: _integrity(content) for name, content in on_demand.items()}
    described = {"name": folder, "files": listing, "optional": optional}
    told = json.dumps(described | offline.kept_unasked(on_demand), indent=2)
    last = {"slash.js": slash, "sw.js": f"const RELEASE = {told};\n\n".encode() + worker}
    return versioned | _inside(folder, on_demand) | root | last


def _index(parts: dict[str, str], folder: str, made: Bundle | None) -> bytes:
    """With a bundle it is the whole page, so that one request brings the first board."""
    early = parts["early.js"]
    if made:
        script, style = f'(()=>{{"use strict";{made.script}}})()', made.style
        links, code = f"<style>{style}</style>", f"<script>{script}</script>"
    else:
        script, style = "", ""
        links = f'<link rel="stylesheet" href="{folder}/style.css" />'
        code = f'<script type="module" src="{folder}/site/main.js"></script>'
    digests = {"early": early, "script": script, "style": style}
    head = Template(parts["head.html"]).substitute(
        {name: f"'{_integrity(text.encode())}'" for name, text in digests.items()}
    )
    data = f'<script type="application/json" id="built-in">{built_in.described()}</script>'
    page = re.sub(r' *<(link rel="stylesheet"|script).*\n', "", parts["index.html"])
    for mark, addition in {
        ' lang="en"': f' data-files="{folder}/"',
        "</main>": parts["shell.html"],
        "</body>": data + code,
        "</head>": f"{head}<script>{early}</script>{links}",
    }.items():
        page = page.replace(mark, addition + mark, 1)
    return page.encode()


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _read(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _digest(files: Files) -> str:
    listing = sorted((name, _integrity(content)) for name, content in files.items())
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:10]
