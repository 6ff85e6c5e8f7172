"""Server-sent events. Each is a whole state, so a phone that has missed some loses nothing."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from dicebowl.party.reports import table_report
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import language
from dicebowl.web.live.compression import PING, GzipStream, SharedEvent
from dicebowl.web.live.hub import Listener
from dicebowl.web.request_context import RequestContext
from dicebowl.web.responses import PAGE_HEADERS, STREAM
from dicebowl.web.server.limits import MAX_STREAMS, Denied
from dicebowl.web.static_files import accepts_gzip

_HEADERS = [
    *PAGE_HEADERS,
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"x-accel-buffering", b"no"),
]
# A page needs an event to know that its connection is alive. A script gets only a comment.
_COMMENT = SharedEvent(b":\n\n")
_GZIP_HEADERS = [*_HEADERS, (b"content-encoding", b"gzip"), (b"vary", b"accept-encoding")]
_HALL_PAUSE = 1.0
_MAX_CACHED = 4096

Draw = Callable[[Party, Table], str]

# The latest event of each table in each language, and of each shared page: drawn once for all.
_latest: dict[tuple[object, ...], tuple[object, SharedEvent]] = {}


def table_events(
    context: RequestContext, party: Party, listener: Listener, draw: Draw | None, *, once: bool
) -> Response:
    """A table's view at each change. For a page, `draw` adds its `html`."""
    tag, shown = draw and language(), None

    def document(party: Party, table: Table) -> dict[str, Any]:
        view = table_report(party, table)
        return view | {"html": draw(party, table)} if draw else view

    def event(party: Party | None) -> SharedEvent | None:
        nonlocal shown
        if party is None:
            return PING if draw else _COMMENT
        table = listener.table_in(party)
        if shown == (table.number, table.version):
            return None
        shown = (table.number, table.version)
        key = (party.code, party.created_at, table.number, tag)
        return _shared(key, table.version, lambda: document(party, table))

    if once:
        return _once(event(party))
    # Only for pages: a script may send the header without expecting it to apply to a stream.
    gzip = draw is not None and accepts_gzip(context.request)
    return _Stream(context, party, listener, event, gzip=GzipStream() if gzip else None)


def page_events(
    context: RequestContext,
    party: Party,
    draw: Callable[[Party], str],
    *,
    once: bool,
    shared: str | None = None,
) -> Response:
    """A page about the whole party, as `{version, html}`.

    It is drawn at each change, but at most once a second in a hall, and every few seconds when
    nothing changes. Streams that give the same `shared` name share each drawing.
    """
    parties, code, listener = context.state.parties, party.code, Listener()

    def event(party: Party | None) -> SharedEvent:
        now = party or parties.party(code)

        def document() -> dict[str, Any]:
            return {"version": now.version, "html": draw(now)}

        if shared is None:
            return _event(document())
        second = int(time.monotonic())
        moment = (second, now.stage.number, now.stage.phase, None if pause() else now.version)
        drawing = _shared((code, shared, language()), moment, document)
        if not drawing.text.startswith(b"id: %d\n" % now.version):
            # It was drawn for another stream just before this change, so come back for that.
            listener.tell(None)
        return drawing

    def pause() -> float:
        return _HALL_PAUSE if len(parties.party(code).stage.tables) > 1 else 0

    return _once(event(party)) if once else _Stream(context, party, listener, event, pause)


class _Stream(Response):
    def __init__(
        self,
        context: RequestContext,
        party: Party,
        listener: Listener,
        event: Callable[[Party | None], SharedEvent | None],
        pause: Callable[[], float] | None = None,
        gzip: GzipStream | None = None,
    ) -> None:
        if context.state.hub.streams(party.code) >= MAX_STREAMS and not context.is_host:
            raise Denied("This party has too many open pages.", 429)
        self.background = None
        self._state, self._code = context.state, party.code
        self._listener, self._event, self._pause = listener, event, pause
        self._gzip = gzip

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The middleware runs it, once the request's routing objects have been freed.
        scope[STREAM] = self._run

    async def _run(self, receive: Receive, send: Send) -> None:
        with self._state.hub.listening(self._state.parties.party(self._code), self._listener):
            headers = _GZIP_HEADERS if self._gzip else _HEADERS
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(self._send_events(send))
                while (await receive())["type"] != "http.disconnect":
                    pass
                sending.cancel()

    async def _send_events(self, send: Send) -> None:
        async for party in self._listener:
            if event := self._event(party):
                body = self._gzip.piece(event) if self._gzip else event.text
                await send({"type": "http.response.body", "body": body, "more_body": True})
            if self._pause:
                await asyncio.sleep(self._pause())
        await send({"type": "http.response.body", "body": self._gzip.end() if self._gzip else b""})


def _shared(
    key: tuple[object, ...], moment: object, make: Callable[[], dict[str, Any]]
) -> SharedEvent:
    cached = _latest.get(key)
    if cached is None or cached[0] != moment:
        if cached is None and len(_latest) >= _MAX_CACHED:
            del _latest[next(iter(_latest))]
        cached = _latest[key] = (moment, _event(make()))
    return cached[1]


def _event(document: dict[str, Any]) -> SharedEvent:
    return SharedEvent(b"id: %d\ndata: %s\n\n" % (document["version"], to_json(document)))


def _once(event: SharedEvent | None) -> Response:
    """For a page that polls, because a proxy holds events back."""
    assert event
    return Response(event.text.partition(b"data: ")[2], media_type="application/json")
