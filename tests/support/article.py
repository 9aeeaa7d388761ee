"""A newspaper's article on another site, with the manual's line for a puzzle pasted into it."""

import re
from contextlib import contextmanager
from pathlib import Path

from tests.support.site import Site

MANUAL = Path(__file__).parents[2] / "docs" / "setters" / "publishing.md"
PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><body style="margin: 0">
<input autofocus aria-label="Comment"><div style="height: 40px"></div>
{frame}<div style="height: 3000px"></div>"""


@contextmanager
def article(folder, site, source):
    """Gives its address. `localhost` is another site than 127.0.0.1, not just another origin."""
    (line,) = re.findall(r"<iframe.*?</iframe>", MANUAL.read_text("utf-8"), re.S)
    frame = re.sub(r'https://example.org/kakuro/#embed=[^"]*', f"{site.root}#embed={source}", line)
    (folder / "index.html").write_text(PAGE.format(frame=frame))
    with Site(folder) as host:
        yield host.root.replace("127.0.0.1", "localhost")
