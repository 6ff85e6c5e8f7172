"""A plain web server for a folder, on loopback, for tests and benchmarks."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        """WebKit uses it as a proxy, and so sends whole addresses."""
        return super().translate_path(urlsplit(path).path)

    def log_message(self, *_):
        pass


@contextmanager
def static_site(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
