"""What every request passes through: the sub-path, the size limit, the language, the headers."""

from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicebowl.export import FORMATS
from dicebowl.text import reading
from dicebowl.text.language import match_language
from dicebowl.web.app_state import AppState
from dicebowl.web.direct_throws import direct_throw
from dicebowl.web.problems import answer
from dicebowl.web.request_context import RequestContext
from dicebowl.web.responses import PAGE_HEADERS, SECURITY_HEADERS
from dicebowl.web.server.limits import MAX_REQUEST, MAX_UPLOAD, Denied

_UPLOADS = ("/guest-list", "/prize-list", "/look/")
_COMPRESSED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, FORMATS["xlsx"])


class RequestMiddleware:
    """It wraps the whole application, so that a throw need pass through no other layer."""

    def __init__(self, app: ASGIApp, state: AppState) -> None:
        self._app, self._state = app, state
        self._gzip = GZipMiddleware(app, compresslevel=6, exclude_content_types=_COMPRESSED)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # Some proxies strip the sub-path and some keep it.
        root, path = self._state.root, scope["path"]
        if root and (path + "/").startswith(root + "/"):
            path = scope["path"] = path.removeprefix(root) or "/"
        with reading(_language(Request(scope)) or self._state.language):
            await self._answer({**scope, "app": self._app}, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                cached = any(name == b"cache-control" for name, _ in message["headers"])
                message["headers"] = [
                    *message["headers"],
                    *(SECURITY_HEADERS if cached else PAGE_HEADERS),
                ]
            await send(message)

        if scope["method"] in ("GET", "HEAD"):
            await self._gzip(scope, receive, send_safely)
        else:
            await self._with_body(Request(scope), receive, send_safely)

    async def _with_body(self, request: Request, receive: Receive, send: Send) -> None:
        scope = request.scope
        try:
            upload = (
                any(each in scope["path"] for each in _UPLOADS) and RequestContext(request).is_host
            )
            body = await _read_within(MAX_UPLOAD if upload else MAX_REQUEST, request, receive)
        except ClientDisconnect:
            return
        except Denied as problem:
            await answer(request, problem)(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await (await direct_throw(request, body) or self._app)(scope, replay, send)


def _language(request: HTTPConnection) -> str | None:
    asked = request.query_params.get("lang", "") if request.scope["query_string"] else ""
    accepted = request.headers.get("accept-language", "").split(",")[:20]
    tags = (asked, request.cookies.get("dicebowl_lang", ""), *accepted)
    return next(filter(None, map(match_language, filter(None, tags))), None)


async def _read_within(limit: int, request: HTTPConnection, receive: Receive) -> bytes:
    """Read the whole body first, so that one with no stated length is held to the limit too."""
    stated, chunks, size = request.headers.get("content-length", ""), [], 0
    too_large = stated.isdigit() and int(stated[:20]) > limit
    message: Message = {"more_body": True}
    while message.get("more_body") and not too_large:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        too_large = size > limit
    if too_large:
        raise Denied("That is larger than the limit of {limit} KiB.", 413, limit=limit >> 10)
    return b"".join(chunks)
