"""radar init, certify, enroll and verify"""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

from harness.cli.commands import Commands
from harness.cli.options import RUN, Json, StudyFolder, print_json
from harness.cli.staffing import CardsFile, ask, give_cards, local_time, warn
from ontology.files.errors import InputError

app = Commands(RUN)

# Subjects to suggest where they are assigned one by one: at least two for each condition.
FIRST_LOOK = 8
Purpose = Literal["study", "pilot", "test", "assistant"]


@app.command()
def init(
    study: StudyFolder,
    scenario: Annotated[str | None, Option(help="A folder or a shipped name.")] = None,
    design: Annotated[
        Literal["between", "crossover", "factorial", "cases"],
        Option(help="One condition each; both in turn; assistant × time; many short cases."),
    ] = "between",
    cases: Annotated[int, Option(help="How many, in the design `cases`.")] = 8,
    assistant: Annotated[
        str | None, Option(help="MODULE:NAME, `scripted` or recorded:NAME.")
    ] = None,
    baseline: Annotated[
        bool, Option("--baseline", help="Add an unaided run before the treatment.")
    ] = False,
    after: Annotated[bool, Option("--after", help="Add an unaided test after it.")] = False,
    seed: Annotated[int | None, Option(help="Drawn at random if left out.")] = None,
    training: Annotated[bool, Option(help="Begin with a training session.")] = True,
    rater: Annotated[
        Literal["human", "automatic", "model"], Option(help="Who marks the texts that are scored.")
    ] = "human",
    database: Annotated[
        str | None, Option(help="postgresql://USER@HOST/NAME, in place of SQLite.")
    ] = None,
) -> None:
    """Make a study folder with study.yaml and its own copy of the scenario."""
    from harness.study.folder import read_config
    from harness.workflows.new_study import new_study
    from scenarios.format.folder import FLAGSHIP

    settings: dict[str, Any] = {"database": database, "rater": rater}
    settings |= {} if training else {"training": None}
    settings |= {} if seed is None else {"seed": seed}
    source, unaided = scenario or FLAGSHIP, ("baseline",) * baseline + ("after",) * after
    warn(new_study(study, source, design, cases, unaided, assistant, **settings))
    config, count, enough = read_config(study), FIRST_LOOK, "enough for a first look"
    if config.assignment != "individual":
        count, enough = config.cohort_size * len(config.conditions), "one cohort for each condition"
    print(f"Made {study / 'study.yaml'}. Next: radar enroll {study} --count {count}")
    print(f"That is {enough}. `radar power` works out how many a real study needs.")


@app.command()
def certify(
    study: StudyFolder,
    amend: Annotated[
        str | None, Option(metavar="REASON", help="Record a change to a certified study.")
    ] = None,
    preview: Annotated[bool, Option("--preview", help="Freeze nothing yet.")] = False,
    icc: Annotated[
        float | None, Option(help="The share of variance between cohorts; 0.05 by default.")
    ] = None,
    json: Json = False,
) -> None:
    """Freeze the scenario, training, conditions, sample size and contrasts under a hash."""
    setup = (
        ask(study, "get_setup", icc=icc) if preview else ask(study, "certify", icc=icc, amend=amend)
    )
    print_json(setup) if json else _show(setup)


def _show(setup: dict[str, Any]) -> None:
    for each in setup["certificates"]:
        what = "Amended" if each["changed"] else "Certified"
        late = ", after subjects had begun" * each["after_start"]
        print(f"{what} {local_time(each['wall_time'])}{late}: {each['hash']}")
        if each["changed"]:
            print(f"  {', '.join(each['changed'])}: {each['reason'] or '(the reason is erased)'}")
    if not setup["certificates"]:
        print("Not certified.")
    if setup["changed"]:
        print(f"Changed since: {', '.join(setup['changed'])}")
    if found := setup["detectable"]:
        size = f"{found['subjects_per_condition']} subjects a condition"
        if found["unit"] == "cohort":
            size += f" in {found['units_per_condition']} cohorts (ICC {found['icc']:g})"
        print(f"With {size}, a planned contrast detects {found['effect']:.2f} SD at 80% power.")
    warn(setup["warnings"])


@app.command()
def enroll(
    study: StudyFolder,
    count: Annotated[int | None, Option(help="This many, with no names.")] = None,
    roster: Annotated[Path | None, Option(help="A CSV or xlsx file of people.")] = None,
    condition: Annotated[str | None, Option(help="Instead of drawing one.")] = None,
    purpose: Annotated[
        Purpose, Option(help="Only `study` enters the balance and the results.")
    ] = "study",
    kind: Literal["person", "agent"] = "person",
    replaces: Annotated[
        str | None, Option(metavar="SUBJECT", help="Take the place of one who has left.")
    ] = None,
    out: CardsFile = None,
    json: Json = False,
) -> None:
    """Enrol subjects and print their links, which are not shown again."""
    from harness.study.roster import read_roster

    if replaces and roster is None and count is None:
        count = 1
    if (count is None) == (roster is None):
        raise InputError("give either --count or --roster")
    who = {"count": count, "people": roster and read_roster(roster), "replaces": replaces}
    how = {"condition": condition, "purpose": purpose, "kind": kind}
    give_cards(study, "enroll", out, json, **who, **how)


@app.command()
def verify(study: StudyFolder) -> None:
    """Check that every log is whole and replays to its snapshots. Exits with 1 if not."""
    from harness.data.verify import faults_in

    faults = faults_in(study)
    print("\n".join(faults) or "Every log is whole and replays to its snapshots.")
    raise typer.Exit(1 if faults else 0)
