"""A view as the answer to a request."""

from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from dicebowl.views.rendering import render
from dicebowl.web import static_files


def page(request: HTTPConnection, template: str, /, **values: Any) -> Response:
    """A whole page. Its links start with `root`, and its scripts and styles with `static`."""
    root = request.app.state.dicebowl.root
    return HTMLResponse(render(template, root=root, static=root + static_files.prefix(), **values))
