"""radar try"""

from typing import Annotated

from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import AUTHOR, BaseUrl, Texts, read_options
from ontology.files.errors import InputError

app = Commands(AUTHOR)


@app.command("try")
def try_scenario(
    scenario: Annotated[
        str | None,
        Argument(help="A folder, or the name of a shipped scenario. The flagship by default."),
    ] = None,
    assistant: Annotated[
        bool, Option("--assistant", help="Add the assistant's pane, and a link for it.")
    ] = False,
    model: Annotated[
        str | None,
        Option(metavar="NAME", help="A language model as your assistant, such as openai:NAME."),
    ] = None,
    base_url: BaseUrl = None,
    option: Annotated[
        Texts,
        Option(
            metavar="NAME=VALUE", help="A setting of the model, or else of the scripted assistant."
        ),
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, Option(help="Open the link in a browser.")] = True,
) -> None:
    """Work through a scenario in the browser as a throwaway subject who can skip ahead in time."""
    import logging
    import tempfile
    import threading
    import webbrowser
    from pathlib import Path

    from harness import service
    from harness.agents.model_settings import read_settings
    from harness.runtime.service import Service
    from harness.runtime.serving import Serving
    from harness.study.access import Caller
    from harness.study.conditions import SCRIPTED, Assistant
    from harness.workflows.trial import prepare_trial, trial_outages, trial_score
    from scenarios.advice import script
    from scenarios.format.folder import FLAGSHIP, load_scenario

    given = Assistant(kind="person", acts=True) if assistant else None
    if option and not (model or base_url or assistant):
        script.read_options(options := read_options(option, None))
        given = Assistant(function=SCRIPTED, options=options)
        given.options_in(load_scenario(scenario or FLAGSHIP), 0)
    elif model or base_url or option:
        if assistant:
            raise InputError("the assistant is a person (--assistant) or a --model, not both")
        settings = read_settings(read_options(option, base_url) | {"model": model})
        from harness.agents.llm.provider import check

        check(settings, streamed=True)
        given = Assistant(**settings.model_dump())
    with tempfile.TemporaryDirectory(prefix="radar-try-") as scratch:
        folder = Path(scratch) / "trial"
        subject, token = prepare_trial(folder, scenario or FLAGSHIP, given)

        def ready(service: Service) -> None:
            logging.getLogger("radar").setLevel(logging.WARNING)
            link = f"{service.url}/s/{token}"
            print(f"Subject:   {link}")
            if assistant:
                other = service.tokens.lend(Caller("assistant", subject))
                print(f"Assistant: {service.url}/s/{other}")
            print("Ctrl+C ends the trial and prints its score. Nothing is kept.", flush=True)
            if browser:
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        service.serve(folder, Serving(port=port, mail=False), ready)
        for reason in trial_outages(folder, subject):
            print(f"\nThe assistant was not available: {reason}")
        score = trial_score(folder, subject)
        if score is not None:
            print(f"\nScore as it stood, with any texts rated automatically: {score:.3f}")
