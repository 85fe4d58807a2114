"""radar serve"""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from harness.cli.commands import Commands
from harness.cli.options import RUN, StudyFolder

app = Commands(RUN)


def _mail(help: str, **more: Any) -> Any:
    return Option(help=help, rich_help_panel="Mail programs", **more)


@app.command()
def serve(
    study: StudyFolder,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[str, Option(help="The IPv4 or IPv6 address to listen on.")] = "127.0.0.1",
    worker: Annotated[
        bool, Option("--worker", help="Join the servers of a study on PostgreSQL.")
    ] = False,
    mail: Annotated[bool, _mail("Serve IMAP and SMTP too.")] = True,
    imap_port: Annotated[
        int | None, _mail("By default the last one used, 1143 or any free port.", min=0, max=65535)
    ] = None,
    smtp_port: Annotated[
        int | None, _mail("By default the last one used, 1587 or any free port.", min=0, max=65535)
    ] = None,
    mail_certificate: Annotated[
        Path | None, _mail("A PEM certificate chain, in place of the study's self-signed one.")
    ] = None,
    mail_key: Annotated[Path | None, _mail("Its key, if that is in a file of its own.")] = None,
) -> None:
    """Serve a study until interrupted."""
    from harness import service
    from harness.runtime.serving import Serving

    serving = Serving(host, port, worker, mail, imap_port, smtp_port, mail_certificate, mail_key)

    def ready(service: Any) -> None:
        print(f"Serving {study} at {service.url}", *serving.notes, sep="\n", flush=True)

    service.serve(study, serving, ready)
