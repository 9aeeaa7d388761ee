"""Running the page's pure modules under Node.js."""

import json
import subprocess
from pathlib import Path

import kakuro

PAGE = Path(kakuro.__file__).parent / "page"
START = """
import { readFileSync } from "node:fs";
const modules = await Promise.all(process.argv.slice(1).map((address) => import(address)));
const page = Object.assign({}, ...modules);
console.log(JSON.stringify(await Promise.all(JSON.parse(readFileSync(0, "utf8")).map(
"""


def answers(modules, function, cases):
    """`function` is JavaScript that takes one case, and has all that `modules` export as `page`."""
    patterns = [modules] if isinstance(modules, str) else modules
    addresses = [path.as_uri() for pattern in patterns for path in PAGE.glob(pattern)]
    command = ["node", "--input-type=module", "-e", f"{START}{function}))));", *addresses]
    done = subprocess.run(command, input=json.dumps(cases), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
