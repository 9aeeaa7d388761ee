"""Who may talk to the server: this page on this machine, or a phone that has the token."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from kakuro.messages import Message, msg
from kakuro.messages.languages import language

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Revalidate, so that an upgrade never mixes old and new modules.
    "Cache-Control": "no-cache",
}


def refusal(request: Request, status: int, code: str, message: Message) -> Response:
    """For a request whose body is not read. The page names its language in a header too."""
    text = message.worded(language(request.headers.get("accept-language", "en")))
    return JSONResponse({"error": {"code": code, "message": text}}, status)


class Guard:
    def __init__(self, app: ASGIApp, host: str, port: int, token: str | None) -> None:
        self._app, self._token = app, token
        names = {host.lower(), "localhost", "127.0.0.1", "[::1]"}
        self._hosts = {f"{name}:{port}" for name in names} | (names if port == 80 else set())
        # Cookies ignore the port, so two servers on one machine need two names.
        self._cookie = f"kakuro-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        objection = self._objection(request)

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                headers.update(HEADERS)
                if self._token and not objection and "token" in request.query_params:
                    cookie = f"{self._cookie}={self._token}; HttpOnly; SameSite=Lax; Path=/"
                    headers.append("Set-Cookie", cookie)
            await send(event)

        app = self._app
        if objection and request.method == "GET":
            app = PlainTextResponse(str(objection), 403)
        elif objection:
            app = refusal(request, 403, "forbidden", objection)
        await app(scope, receive, send_with_headers)

    def _objection(self, request: Request) -> Message | None:
        host = request.headers.get("host", "").lower()
        if host not in self._hosts:
            return msg("This server answers only at the address that `kakuro play` printed.")
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return msg("Requests from other sites are refused.")
        if self._token:
            offered = request.query_params.get("token") or request.cookies.get(self._cookie, "")
            if not compare_digest(offered.encode(), self._token.encode()):
                return msg(
                    "Open the whole address that `kakuro play` printed, or scan its QR code."
                )
        return None
