"""radar archive, restore, export and withdraw"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import RUN, Json, StudyFolder, reply
from harness.cli.staffing import SubjectId, ask

app = Commands(RUN)


def _absolute(path: Path | None) -> str | None:
    # The server may have been started in another folder.
    return str(path.resolve()) if path else None


@app.command()
def archive(
    study: StudyFolder,
    out: Annotated[
        Path | None, Option(help="The folder to put them in; by default STUDY-archives.")
    ] = None,
    analysis: Annotated[Path | None, Option(help="Another folder, for the analysis copy.")] = None,
    json: Json = False,
) -> None:
    """Write two verified, read-only copies: one for the archive and one for analysis."""
    made = ask(study, "archive", out=_absolute(out), analysis=_absolute(analysis))["folders"]
    reply(json, made, *(f"Wrote and verified the {use} copy: {made[use]}" for use in made))


@app.command()
def restore(
    copy: Annotated[Path, Argument(metavar="COPY", help="One that `radar archive` wrote.")],
    study: Annotated[Path, Argument(metavar="STUDY", help="A new folder.")],
    tombstones: Annotated[
        list[Path] | None, Option(help="A tombstones.json that is no longer where it was.")
    ] = None,
) -> None:
    """Make a study from a copy, without the subjects who have withdrawn since."""
    from harness.data import copies

    erased = copies.restore(copy, study, tombstones or ())
    print(f"Restored and verified {study}.")
    if erased:
        print(f"Erased from it, as they have withdrawn: {', '.join(erased)}.")


@app.command()
def export(
    study: StudyFolder,
    out: Annotated[Path, Option(help="A new folder, or an earlier export to replace.")],
    identified: Annotated[
        bool, Option("--identified", help="Scrub nothing, and add people.csv.")
    ] = False,
) -> None:
    """Write events, scores, OWL outputs and a data dictionary, with names scrubbed."""
    from harness.store.archive import is_archive

    if is_archive(study):
        from harness.data.export import export
        from harness.study.folder import Study
        from scenarios.format.folder import require_empty

        require_empty(out)
        with closing(Study(study)) as copy:
            export(copy, out, identified)
        print("A read-only copy cannot record this export, so `radar withdraw` will not find it.")
    else:
        ask(study, "export", out=_absolute(out), identified=identified)
    print(f"Wrote {out}. dictionary.csv says what each file and column holds.")


@app.command()
def withdraw(
    study: StudyFolder,
    subject: SubjectId,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
    json: Json = False,
) -> None:
    """Erase a subject from the study and its recorded copies. This cannot be undone."""
    if not yes:
        typer.confirm(f"Erase {subject} for good, from the archives too?", abort=True, err=True)
    swept = ask(study, "withdraw", subject=subject)
    lines = [
        f"  {what.replace('_', ' ')}: {line}"
        for what in ("changed", "deleted", "out_of_reach")
        for line in dict.fromkeys(swept[what])
    ]
    beyond = "Also check what the study never knew of: rosters, sheets and tables elsewhere."
    again = "Nothing here stops them from joining again, so bar them where you recruit."
    reply(json, swept, f"Erased {subject}. A tombstone remains.", *lines, beyond, again)
