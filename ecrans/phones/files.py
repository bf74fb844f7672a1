"""The page's files, and the checks that every request passes first."""

import re
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ecrans.phones.door import CODE_LENGTH

SOCKET_PATH = "/table"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# By path. A request is only ever looked up here, so no path leads anywhere else.
_FILES = {f"/{file.name}": file for file in Path(__file__).with_name("page").iterdir() if file.suffix in _TYPES}
_CODE_PATH = re.compile(rf"/(?:[0-9a-zA-Z]{{{CODE_LENGTH}}})?")


def _response(status: HTTPStatus, authority: str, kind: str = "text/plain", body: bytes = b"") -> Response:
    body = body or status.phrase.encode()
    policy = f"default-src 'self'; connect-src 'self' ws://{authority}; frame-ancestors 'none'; base-uri 'none'"
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def answer(request: Request, authority: str) -> Response | None:
    """None lets the socket open. Any code gets the page, so that asking for it tells nothing."""

    def header(name: str) -> list[str]:
        return [value.lower() for value in request.headers.get_all(name)]

    path, origin = request.path.partition("?")[0], header("Origin")
    if header("Host") != [authority] or (origin != [f"http://{authority}"] and (origin or path == SOCKET_PATH)):
        return _response(HTTPStatus.FORBIDDEN, authority)
    if path == SOCKET_PATH:
        return None
    if file := _FILES.get("/index.html" if _CODE_PATH.fullmatch(path) else path):
        return _response(HTTPStatus.OK, authority, _TYPES[file.suffix], file.read_bytes())
    return _response(HTTPStatus.NOT_FOUND, authority)
