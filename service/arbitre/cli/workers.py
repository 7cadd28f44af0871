"""Runs the service under uvicorn, in one process or several."""

import gc
import logging
import os
import signal
import socket
import sys
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from arbitre.api.bodies import BODY_LIMIT
from arbitre.api.logs import configure_logging
from arbitre.api.metrics import SHARED_FOLDER
from arbitre.api.protocol import BoundedProtocol
from arbitre.server import create_service
from arbitre.settings import Settings

logger = logging.getLogger(__name__)

_DRAIN_SECONDS = 5
# Longer than proxies and clients keep an idle connection, so that they close it first.
_KEEP_ALIVE_SECONDS = 125


class _Supervisor(Multiprocess):
    """uvicorn's supervisor of workers, which also clears the metrics of one that dies."""

    def keep_subprocess_alive(self) -> None:
        """A dead worker's streams would otherwise count as open for ever."""
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            logger.warning("Worker %s died, and was replaced.", pid)
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def run(
    settings: Settings,
    listener: socket.socket,
    workers: int,
    *,
    proxies: list[str],
    log_requests: bool,
) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    _allow_many_connections()
    config = uvicorn.Config(
        partial(_start_worker, settings, log_requests),
        factory=True,
        workers=workers,
        http=BoundedProtocol,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        backlog=4096,
        ws_max_size=BODY_LIMIT,
        ws_per_message_deflate=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
        timeout_worker_healthcheck=30,
    )
    if workers > 1:
        with TemporaryDirectory(prefix="arbitre-metrics-") as folder:
            os.environ.setdefault(SHARED_FOLDER, folder)
            _Supervisor(config, [listener]).run()
        return
    # Once drained, uvicorn raises the signal again. Stopping when asked to is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _start_worker(settings: Settings, log_requests: bool) -> ASGIApp:
    configure_logging()
    service = create_service(settings, log_requests=log_requests)
    # Modules and schemas live for good: scanning them would lengthen every collection.
    gc.freeze()
    # Long files and documents are read in threads, after each of which the loop would wait 5 ms.
    sys.setswitchinterval(0.001)
    return service


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
