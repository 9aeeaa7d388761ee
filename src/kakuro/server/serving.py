"""The page's files and POST /api, which hands requests to the app."""

import json
import mimetypes
import secrets
import signal
import socket
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from kakuro.app import App
from kakuro.app.transfer import MAX_MB
from kakuro.content import published
from kakuro.messages import msg
from kakuro.puzzle.errors import KakuroError
from kakuro.server.guard import Guard, refusal

DEFAULT_PORT = 8745
LIMITS = {"/api": (2, 2_000_000), "/api/import": (MAX_MB, MAX_MB * 2_005_000)}
"""Each path's limit in MB, and the bytes of body that it takes: escaping can double a file."""
STATUS = {
    "malformed": 400,
    "gone": 404,
    "too-large": 413,
    "puzzle": 422,
    "progress": 422,
    "storage": 507,
}
"""Any other refusal is a conflict with the state of the game: 409."""
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
"""Of the page's files. Windows takes types from its registry, and a browser refuses a wrong one."""
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def routes(app: App, replaced: Mapping[str, bytes]) -> Starlette:
    """`replaced` are served in place of the page's files of those names."""

    # The app runs on the event loop itself, so requests are handled one at a time.
    async def api(megabytes: int, room: int, request: Request) -> Response:
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > room:
                    limit = msg("the limit is {megabytes} MB", megabytes=megabytes)
                    return refusal(request, 413, "too-large", limit)
            fields = json.loads(body)
        except (ValueError, RecursionError, ClientDisconnect):
            return refusal(request, 400, "malformed", msg("the request is not valid JSON"))
        answer = app.handle(fields)
        status = STATUS.get(answer["error"]["code"], 409) if "error" in answer else 200
        # Escaped to ASCII: a message may quote text that has no UTF-8 form.
        return Response(json.dumps(answer), status, media_type=JSONResponse.media_type)

    async def links(request: Request) -> Response:
        found = published.link_files(app.edition.collections.values()).get(
            request.path_params["name"]
        )
        return PlainTextResponse(published.file_text(found or []), 200 if found else 404)

    async def replacement(name: str, _: Request) -> Response:
        return Response(replaced[name], media_type=mimetypes.guess_type(name)[0])

    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)
    page = StaticFiles(directory=Path(__file__).parents[1] / "page", html=True)
    apis = [Route(path, partial(api, *limit), methods=["POST"]) for path, limit in LIMITS.items()]
    own = [Route(f"/{name}", partial(replacement, name)) for name in replaced]
    return Starlette(routes=[*apis, *own, Route("/puzzles/{name}", links), Mount("/", page)])


def serve(
    app: App,
    replaced: Mapping[str, bytes],
    host: str | None,
    port: int | None,
    ready: Callable[[str], None],
) -> None:
    """Serve until a signal says stop. `ready` gets the address once connections are accepted.

    Naming a host exposes the game to a network, so it brings a token with it.
    """
    with _listen(host or "127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        name = _reachable_name(host or "127.0.0.1")
        token = secrets.token_urlsafe(16) if host else None
        guarded = Guard(routes(app, replaced), name, port, token)
        config = uvicorn.Config(guarded, log_level="warning", lifespan="off", ws="none")
        # A phone that left in the middle of a request must not keep us from stopping.
        config.timeout_graceful_shutdown = 3
        server = uvicorn.Server(config)
        _stop_on_signals(server)
        ready(f"http://{name}:{port}/" + (f"?token={token}" if token else ""))
        server.run([listener])


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Uvicorn misses SIGHUP and re-raises the others, which would end us before clean-up."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for number in (getattr(signal, name, None) for name in STOP_SIGNALS):
        # `nohup` has asked for SIGHUP to be ignored.
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for choice in (DEFAULT_PORT, 0) if port is None else (port,):
        try:
            listener = socket.create_server((host, choice), family=family)
        except (OSError, UnicodeError, TypeError) as error:
            cause = getattr(error, "strerror", None) or "not a host name"
        else:
            # Otherwise each answer's body waits some 40 ms for its header to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise KakuroError(f"cannot listen on {host}, port {port or DEFAULT_PORT}: {cause}")


def _reachable_name(host: str) -> str:
    """What a phone must type to reach `host`."""
    if host not in ("0.0.0.0", "::"):
        return f"[{host}]" if ":" in host else host
    family, far = (socket.AF_INET6, "2001:db8::1") if ":" in host else (socket.AF_INET, "192.0.2.1")
    # Connecting a datagram socket sends nothing: it only makes the system pick our address.
    with socket.socket(family, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect((far, 9))
        except OSError:
            return "localhost"
        address: str = probe.getsockname()[0]
    return f"[{address}]" if ":" in address else address
