"""`dicebowl serve`"""

import os

import typer


def serve(host: str = "127.0.0.1", port: int = 8642, public_url: str | None = None) -> None:
    import uvicorn

    from dicebowl.host import Host
    from dicebowl.store import Store
    from dicebowl.web.app import create_app
    from dicebowl.web.venue import Venue

    key = os.environ.get("DICEBOWL_HOST_KEY")
    venue = Venue(Host(Store(patience=0.25)), host_key=key, public_url=public_url)
    uvicorn.run(
        create_app(venue), host=host, port=port, log_level="warning", timeout_graceful_shutdown=1
    )


def register(app: typer.Typer) -> None:
    app.command()(serve)
