"""HTTP servers on loopback, each in a thread of the test's own process."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import uvicorn

from arbitre.server import create_service
from tests.support.processes import HOST, free_port, wait_until


class Received(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes


class Listener:
    """Started by `with`. `answer` gives a status, a JSON body and headers."""

    def answer(self, request):
        raise NotImplementedError

    def __enter__(self):
        answer = self.answer

        class Handler(BaseHTTPRequestHandler):
            def respond(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                headers = {name.lower(): value for name, value in self.headers.items()}
                status, document, extra = answer(Received(self.command, self.path, headers, body))
                with suppress(ConnectionError):
                    self.send_response_only(status)
                    for name, value in extra.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(json.dumps(document).encode())

            do_POST = do_PUT = do_PATCH = respond  # noqa: N815

        self._server = ThreadingHTTPServer((HOST, 0), Handler)
        self.url = f"http://{HOST}:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Receiver(Listener):
    """Takes webhooks. It answers with `statuses` first, and not at all while `ready` is clear."""

    def __init__(self, *statuses):
        self.statuses = list(statuses)
        self.headers = {}
        self.requests = []
        self.ready = threading.Event()
        self.ready.set()

    def answer(self, request):
        self.requests.append(request)
        self.ready.wait(60)
        return self.statuses.pop(0) if self.statuses else 200, {}, self.headers

    def __exit__(self, *_):
        self.ready.set()
        super().__exit__()

    @property
    def data(self):
        return [json.loads(request.body)["data"] for request in self.requests]

    @property
    def versions(self):
        return [data["version"] for data in self.data]

    def wait_for(self, count):
        wait_until(lambda: len(self.requests) >= count, f"{count} deliveries", timeout=30)
        return self.versions


@contextmanager
def serving(settings, catalog):
    """The service's URL. Unlike a node's, its constants can be patched."""
    port = free_port()
    config = uvicorn.Config(create_service(settings, catalog), HOST, port, log_config=None)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        wait_until(lambda: server.started, "the service to start")
        yield f"http://{HOST}:{port}"
    finally:
        server.should_exit = True
        thread.join(30)
