"""The page as one script and one style sheet, and the worker and the tools as a script each.

The tools must share the page's modules, which hold state. esbuild's own splitting would move those
into a file apart, and cost the first board a request. So the tools are made as CommonJS, and
`require` them from a table that the page's script leaves in a global.
"""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

PACKAGE = "esbuild@0.28.2"
BROWSERS = "safari16.5,chrome112,firefox121"
SECONDS = 300
MAIN, WORKER, TOOLS = "site/main.js", "site/worker.js", "tools.js"
TABLE = "globalThis.kakuroModules"
_IMPORT = re.compile(r'^(?:import|export) [^;]*? from "(\.[^"]+)";', re.MULTILINE)


class Bundle(NamedTuple):
    script: str
    style: str
    files: dict[str, bytes]


def bundle(page: Path) -> Bundle | None:
    """None without npm, or if it cannot get esbuild."""
    npm = shutil.which("npm")
    if not npm:
        return None
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(page, Path(scratch, "page"))).resolve()
        made = copy.with_name("made")
        _share_modules(copy)
        command = [npm, "exec", "--yes", "--prefer-offline", "--ignore-scripts", PACKAGE, "--"]
        command += ["--bundle", "--minify", "--charset=utf8", f"--target={BROWSERS}"]
        command += [f"--outdir={made}", f"--outbase={copy}", "--external:shared:*"]
        try:
            for kind, names in {"esm": (MAIN, "style.css", WORKER), "cjs": (TOOLS,)}.items():
                whole = [*command, f"--format={kind}", *(str(copy / name) for name in names)]
                subprocess.run(whole, check=True, capture_output=True, timeout=SECONDS)
        except subprocess.SubprocessError:
            return None
        tools = f"const module={{}},require=name=>{TABLE}[name];{(made / TOOLS).read_text('utf-8')}"
        tools += "export const{editor,lab}=module.exports;"
        return Bundle(
            script=(made / MAIN).read_text("utf-8"),
            style=(made / "style.css").read_text("utf-8"),
            files={WORKER: (made / WORKER).read_bytes(), TOOLS: tools.encode()},
        )


def _share_modules(page: Path) -> None:
    """Rewrite the tools' imports of page modules as `shared:NUMBER`, and add `TABLE` to `MAIN`."""
    early, shared = _reached(page / MAIN), list[Path]()
    for module in sorted(_reached(page / TOOLS) - early):
        text = module.read_text("utf-8")
        for name, imported in _imports(module).items():
            if imported in early:
                shared += [] if imported in shared else [imported]
                text = text.replace(f'from "{name}";', f'from "shared:{shared.index(imported)}";')
        module.write_text(text, "utf-8")
    lines = [
        f'import * as m{at} from "../{module.relative_to(page).as_posix()}";'
        for at, module in enumerate(shared)
    ]
    lines.append(
        TABLE + " = {" + ",".join(f'"shared:{n}": m{n}' for n in range(len(shared))) + "};"
    )
    (page / MAIN).write_text("\n".join([(page / MAIN).read_text("utf-8"), *lines]), "utf-8")


def _reached(entry: Path) -> set[Path]:
    found = [entry]
    for module in found:
        found += [each for each in _imports(module).values() if each not in found]
    return set(found)


def _imports(module: Path) -> dict[str, Path]:
    names = _IMPORT.findall(module.read_text("utf-8"))
    return {name: (module.parent / name).resolve() for name in names}
