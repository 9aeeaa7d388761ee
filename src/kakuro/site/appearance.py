"""How the site presents itself to a browser, a home screen and a link's preview."""

import json
from html import escape
from pathlib import Path

from kakuro.drawing.colours import written
from kakuro.site import colours, icons
from kakuro.site.options import SiteOptions

ABOUT = "Cross sums. All logic, never a guess."
PAGE = Path(__file__).parents[1] / "page"
GROUND = "#f5f2ea"


def root_files(options: SiteOptions) -> dict[str, bytes]:
    sizes = {"icon-192.png": "192x192", "icon-512.png": "512x512", "icon-full-512.png": "512x512"}
    listed = [{"src": name, "sizes": size, "type": "image/png"} for name, size in sizes.items()]
    manifest = {
        "name": options.name or "Kakuro",
        "description": _about(options),
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": _theme_colour(options),
        "icons": [*listed[:-1], listed[-1] | {"purpose": "maskable"}],
    }
    look = options.colour, options.logo
    pictures = icons.on_the_page(*look) | icons.of_the_app(*look)
    return pictures | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def changed_page_files(options: SiteOptions) -> dict[str, bytes]:
    """For `kakuro play`, which serves the page unbundled."""
    style = (PAGE / "style.css").read_bytes() + colours.style(options.colour).encode()
    return icons.on_the_page(options.colour, options.logo) | {"style.css": style}


def page_values(options: SiteOptions) -> dict[str, str]:
    """For the page's templates, ready to stand in HTML."""
    values = {
        "name": options.name or "Kakuro",
        "about": _about(options),
        "folder": options.address.rpartition("/")[0] + "/" * bool(options.address),
        "theme": _theme_colour(options),
        "picture": "logo.png" if options.logo else "icon.svg",
    }
    return {name: escape(text) for name, text in values.items()}


def _about(options: SiteOptions) -> str:
    return f"Kakuro from {options.name}. {ABOUT}" if options.name else ABOUT


def _theme_colour(options: SiteOptions) -> str:
    return written(options.colour) if options.colour else GROUND
