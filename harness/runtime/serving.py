"""How a study is served, as opposed to what it is."""

import socket
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Serving:
    host: str = "127.0.0.1"
    port: int = 8000
    # A further worker, beside the server that holds the folder.
    worker: bool = False
    mail: bool = True
    # None takes the port that the study had last time, or the usual one, or any that is free.
    imap_port: int | None = None
    smtp_port: int | None = None
    # PEM files for IMAP and SMTP. Without them the study makes its own.
    mail_certificate: Path | None = None
    mail_key: Path | None = None
    # Lines that the adapters add for the experimenter to see at start-up.
    notes: list[str] = field(default_factory=list)


def listen(host: str, port: int, backlog: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=backlog)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(host: str, port: int) -> str:
    """As in a URL, where an IPv6 host stands in brackets."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
