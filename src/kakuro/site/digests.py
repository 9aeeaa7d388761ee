"""The digests by which a browser knows a file, and a folder gets its name."""

import base64
import hashlib
import json
from collections.abc import Mapping


def of_file(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def of_folder(files: Mapping[str, bytes]) -> str:
    listing = sorted((name, of_file(content)) for name, content in files.items())
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:10]
