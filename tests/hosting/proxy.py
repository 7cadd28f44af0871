"""Caddy, on the configuration that is shipped, kept to loopback and its own certificates."""

import shutil
import ssl
from pathlib import Path

import httpx

from tests.support.processes import HOST, MissingProgram, Server

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
OPTIONS = [
    "local_certs",
    "skip_install_trust",
    "auto_https disable_redirects",
    f"default_bind {HOST}",
]


class Proxy(Server):
    def __init__(self, nodes):
        if not shutil.which("caddy"):
            raise MissingProgram("Caddy is missing: apt install caddy")
        super().__init__()
        self.nodes = nodes
        self.url = f"https://{HOST}:{self.port}"

    def command(self):
        return [shutil.which("caddy"), "run", "--config", CADDYFILE]

    def process_options(self):
        variables = {
            "HOME": str(self.folder),
            "XDG_DATA_HOME": str(self.folder),
            "ARBITRE_PUBLIC_URL": self.url,
            "CADDY_NODES": " ".join(f"{HOST}:{node.port}" for node in self.nodes),
            "CADDY_OPTIONS": "\n".join(OPTIONS),
        }
        return {"env": variables}

    def trust(self):
        """A TLS context that believes this proxy's own authority, and no other."""
        return ssl.create_default_context(
            cafile=self.folder / "caddy/pki/authorities/local/root.crt"
        )

    def answers(self):
        try:
            return httpx.get(f"{self.url}/readyz", verify=self.trust(), trust_env=False).is_success
        except (OSError, httpx.TransportError):
            return False
