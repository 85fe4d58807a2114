"""How a study is served, as opposed to what it is."""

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
