"""radar serve"""

from typing import Annotated, Any

import typer

from harness.cli.options import RUN, StudyFolder

app = typer.Typer()


@app.command(rich_help_panel=RUN)
def serve(
    study: StudyFolder,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Serve a study until interrupted."""
    from harness import service
    from harness.study.serving import Serving

    serving = Serving(host, port)

    def ready(live: Any) -> None:
        print(f"Serving {study} at {live.url}", *serving.notes, sep="\n", flush=True)

    service.serve(study, serving, ready)
