"""A view as the answer to a request."""

from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from dicebowl.views.rendering import render


def page(request: HTTPConnection, template: str, /, **values: Any) -> Response:
    """A whole page. Its template has `root`, the sub-path that each link starts with."""
    return HTMLResponse(render(template, root=request.app.state.dicebowl.root, **values))
