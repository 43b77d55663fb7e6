"""Throwaway PostgreSQL, Redis and Caddy, on free loopback ports. The benchmarks use them too."""

import contextlib
import os
import random
import secrets
import signal
import socket
import ssl
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self
from urllib import request

import psycopg
import redis

from tests.support.programs import ROOT, program

PATIENCE = 60
PASSWORD = "s3cret-of-the-service"


def free_port() -> int:
    """Below the ports that the system hands out, so that it stays free while a server restarts."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_000)
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Service:
    STOP = signal.SIGKILL

    def __init__(
        self, folder: Path, port: int, command: Sequence[object], env: Mapping[str, str] = {}
    ) -> None:
        self.folder, self.port, self._command, self._env = folder, port, command, env
        self.log = folder / f"{type(self).__name__.lower()}.log"

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                list(map(str, self._command)),
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env={**os.environ, **self._env},
            )
        deadline = time.monotonic() + PATIENCE
        while True:
            with contextlib.suppress(OSError, psycopg.OperationalError, redis.RedisError):
                self.probe()
                return self
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(self.log.read_text())
            time.sleep(0.02)

    def probe(self) -> None:
        socket.create_connection(("127.0.0.1", self.port)).close()

    def stop(self) -> None:
        self.process.send_signal(self.STOP)
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


class Postgres(Service):
    STOP = signal.SIGQUIT  # Like a crash: the next start recovers from the write-ahead log.

    def __init__(self, folder: Path) -> None:
        initdb, port = Path(program("initdb")).resolve(), free_port()
        # It refuses to run as root, so root runs it under another number.
        user = [program("unshare"), "--map-user=1", "--map-group=1"] if os.geteuid() == 0 else []
        (folder / "password").write_text(PASSWORD)
        set_up = ["--username=test", "--pwfile=password", "--auth=password", "--encoding=UTF8"]
        subprocess.run(
            [*user, initdb, "--no-sync", "--no-locale", *set_up, "postgres"],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        flags = ["-D", "postgres", "-h", "127.0.0.1", "-p", port, "-k", ""]
        super().__init__(folder, port, [*user, initdb.with_name("postgres"), *flags])
        self._server = f"postgresql://test:{PASSWORD}@127.0.0.1:{port}"

    def probe(self) -> None:
        psycopg.connect(f"{self._server}/postgres").close()

    def new_database(self) -> str:
        """Its URL."""
        name = f"site_{secrets.token_hex(6)}"
        with psycopg.connect(f"{self._server}/postgres", autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        return f"{self._server}/{name}"


class Redis(Service):
    def __init__(self, folder: Path) -> None:
        port = free_port()
        flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", PASSWORD]
        super().__init__(folder, port, [program("redis-server"), *flags])
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{port}"

    def probe(self) -> None:
        """It also leaves it empty."""
        with redis.Redis.from_url(self.url, retry=None) as client:
            client.flushall()


class Caddy(Service):
    """The shipped configuration, on loopback, with certificates of its own that go nowhere."""

    def __init__(self, folder: Path, node_ports: Sequence[int], *, https: bool = False) -> None:
        port = free_port()
        self.url = f"{'https' if https else 'http'}://127.0.0.1:{port}"
        self.root_certificate = folder / "caddy/pki/authorities/local/root.crt"
        options = ["admin off", "default_bind 127.0.0.1", "local_certs", "skip_install_trust"]
        lines = ["{", *options, "auto_https disable_redirects", "}"]
        (folder / "Caddyfile").write_text("\n".join([*lines, f'import "{ROOT}/deploy/Caddyfile"']))
        env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        env |= {"SITE": self.url, "NODES": " ".join(f"127.0.0.1:{each}" for each in node_ports)}
        super().__init__(folder, port, [program("caddy"), "run", "--config", "Caddyfile"], env)

    @property
    def tls(self) -> ssl.SSLContext | None:
        secure = self.url.startswith("https")
        return ssl.create_default_context(cafile=self.root_certificate) if secure else None

    def probe(self) -> None:
        direct = request.build_opener(
            request.ProxyHandler({}), request.HTTPSHandler(context=self.tls)
        )
        direct.open(f"{self.url}/healthz").close()
