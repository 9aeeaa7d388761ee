"""Every file of the site. A folder's name is a digest of what it holds, so releases never mix."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from string import Template

from kakuro.content.editions import Edition
from kakuro.site import appearance, built_in, colours, digests, offline, pyodide, stock
from kakuro.site.appearance import PAGE
from kakuro.site.bundle import Bundle, bundle
from kakuro.site.library import catalogues, library
from kakuro.site.options import SiteOptions
from kakuro.site.publishers_files import DESCRIPTIONS, without_puzzles
from kakuro.site.scanner import scanner

Files = dict[str, bytes]
TEMPLATES = Path(__file__).parent / "root"


def files(
    source: Path, options: SiteOptions, edition: Edition, warn: Callable[[str], None]
) -> Files:
    """The files by path, in writing order: a file that refers to a folder comes after the folder.

    None of them depends on a publisher's puzzles, or on the day.
    """
    emptied = {each.name: without_puzzles(each) for each in edition.publishers}
    edition = replace(edition, collections={**edition.collections, **emptied})
    runtime = pyodide.runtime(source)
    runtime_folder = f"pyodide-{pyodide.VERSION}-{digests.of_folder(runtime)}"
    root, game, made = _read(TEMPLATES), _read(PAGE), bundle(PAGE)
    parts = {name: root.pop(name) for name in ("head.html", "shell.html", "early.js")}
    parts["index.html"] = game.pop("index.html")
    del game["icon.svg"]
    root |= appearance.root_files(options)
    languages = {name: game.pop(name) for name in list(game) if name.endswith(".json")}
    languages |= catalogues()
    if made:
        game = dict(made.files)
    else:
        warn("npm is missing or could not get esbuild, so the site will load more slowly")
    game["python.zip"] = library(source, warn)
    on_demand = built_in.files(edition.ours) | stock.files() | languages
    if scanning := scanner(source, warn):
        on_demand = on_demand | {"scanner.zip": scanning}
    python = {
        "scans": bool(scanning),
        "runtime": runtime_folder,
        "summary": json.dumps(edition.summary()),
        "bytes": len(runtime[pyodide.MACHINE]) + len(game["python.zip"]),
        "lock": pyodide.lock(source),
    }
    game["python.json"] = json.dumps(python).encode()
    texts = {name: content.decode() for name, content in parts.items()}
    everything = game | root | on_demand | {"index.html": _index(texts, "", made, options, edition)}
    folder = f"release-{digests.of_folder(everything)}"
    root["index.html"] = _index(texts, folder, made, options, edition)
    versioned = _inside(runtime_folder, runtime) | _inside(folder, game)
    worker, slash = root.pop("sw.js"), root.pop("slash.js")
    listing = dict.fromkeys(root, "") | {name: digests.of_file(c) for name, c in versioned.items()}
    optional = {name: digests.of_file(content) for name, content in on_demand.items()}
    described = {"name": folder, "files": listing, "optional": optional}
    told = json.dumps(described | offline.kept_unasked(on_demand, edition), indent=2)
    last = {"slash.js": slash, "sw.js": f"const RELEASE = {told};\n\n".encode() + worker}
    return versioned | _inside(folder, on_demand) | root | last


def _index(
    parts: dict[str, str], folder: str, made: Bundle | None, options: SiteOptions, edition: Edition
) -> bytes:
    """The index page. A bundle is inlined in it, so that one request brings the first board."""
    early, style = parts["early.js"], colours.style(options.colour)
    if made:
        script, style = f'(()=>{{"use strict";{made.script}}})()', made.style + style
        links, code = "", f"<script>{script}</script>"
    else:
        script, links = "", f'<link rel="stylesheet" href="{folder}/style.css" />'
        code = f'<script type="module" src="{folder}/site/main.js"></script>'
    inline = {"early": early, "script": script, "style": style}
    values = {name: f"'{digests.of_file(text.encode())}'" for name, text in inline.items()}
    values |= appearance.page_values(options)
    head, shell = (Template(parts[name]).substitute(values) for name in ("head.html", "shell.html"))
    data = f'<script type="application/json" id="built-in">{built_in.described(edition)}</script>'
    descriptions = f' data-descriptions="{DESCRIPTIONS}"' if edition.publishers else ""
    page = re.sub(r' *<(link rel="stylesheet"|script|title).*\n', "", parts["index.html"])
    for mark, addition in {
        ' lang="en"': f' data-files="{folder}/"{descriptions}',
        "</main>": shell,
        "</body>": data + code,
        "</head>": f"{head}<script>{early}</script>{links}<style>{style}</style>",
    }.items():
        page = page.replace(mark, addition + mark, 1)
    return page.encode()


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _read(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
