"""The one zip file of Python that the site runs: the standard library, trimmed, and the game."""

import io
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kakuro.content.collections import COLLECTIONS
from kakuro.site.pyodide import LIBRARY

PACKAGE = Path(__file__).parents[1]
SCRIPT = Path(__file__).with_name("compile.mjs")
SHIPPED = ("*.py", "*.txt")
LEFT_OUT = ("cli", "page", "printing", "scanning", "server", "site", "user_solver")
ON_DEMAND = [each.file for each in COLLECTIONS.values() if each.is_on_demand]
UNUSED = """
    _pydatetime _pyio _pyrepl _sysconfigdata__emscripten_wasm32-emscripten argparse bdb cProfile
    cmd compileall configparser ctypes dbm difflib doctest email fileinput fractions ftplib getopt
    getpass html http imaplib mailbox mimetypes modulefinder multiprocessing netrc optparse
    pdb pickle pickletools plistlib poplib profile pstats pyclbr pydoc shelve smtplib socketserver
    statistics symtable tabnanny tarfile timeit tomllib trace tracemalloc unittest uuid wave
    wsgiref xml xmlrpc zipapp zoneinfo
"""
"""What neither the game nor Pyodide imports."""
LATE = ("_ast_unparse.py", "_pylong.py", "encodings/latin_1.py", "encodings/utf_8_sig.py")
"""The standard modules that are imported only after start-up. If compiling succeeds, the zip keeps
no other standard modules than these and the compiled ones.
"""
ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")
COMPILE_SECONDS = 300


def library(pyodide: Path, warn: Callable[[str], None]) -> bytes:
    with ZipFile(pyodide / LIBRARY) as standard:
        files = {name: standard.read(name) for name in standard.namelist() if _is_used(name)}
    for path in (path for pattern in SHIPPED for path in PACKAGE.rglob(pattern)):
        inside = path.relative_to(PACKAGE)
        if inside.parts[0] not in LEFT_OUT and path.name not in ON_DEMAND:
            files[f"kakuro/{inside.as_posix()}"] = path.read_bytes()
    compiled = _compiled(pyodide, zipped(files))
    if not compiled:
        warn("Node.js is missing or could not compile the game, so the site will start more slowly")
        return zipped(files)
    late = (name for name in files if name in LATE or name.startswith("kakuro/"))
    return zipped(compiled | {name: files[name] for name in late if f"{name}c" not in compiled})


def catalogues() -> dict[str, bytes]:
    """Zipped, since few hosts compress a kind of file that they do not know."""
    paths = sorted((PACKAGE / "messages" / "locales").glob("*.mo"))
    return {f"locales/{path.stem}.zip": zipped({path.name: path.read_bytes()}) for path in paths}


def _is_used(name: str) -> bool:
    top, _, rest = name.removesuffix(".py").partition("/")
    return rest in ENCODINGS if top == "encodings" else top not in UNUSED.split()


def _compiled(pyodide: Path, sources: bytes) -> dict[str, bytes]:
    """The modules that starting imports, compiled by the only Python that can: Pyodide's own."""
    node = shutil.which("node")
    if not node:
        return {}
    with tempfile.TemporaryDirectory() as scratch:
        before, after = Path(scratch, "sources.zip"), Path(scratch, "compiled.zip")
        before.write_bytes(sources)
        command = [Path(node), SCRIPT, pyodide.resolve(), before, after]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=COMPILE_SECONDS)
        except subprocess.SubprocessError:
            return {}
        with ZipFile(after) as compiled:
            return {name: compiled.read(name) for name in compiled.namelist()}


def zipped(files: dict[str, bytes], level: int = 9) -> bytes:
    """The same files give the same bytes, so that an unchanged game is no new release."""
    folders = {f"{parent.as_posix()}/" for name in files for parent in Path(name).parents[:-1]}
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in sorted({*files, *folders}):
            archive.writestr(ZipInfo(name), files.get(name, b""), ZIP_DEFLATED, level)
    return stream.getvalue()
