"""`radar --help` against an empty Typer program, and then every command, as a new process.

Given the path of another installation's `radar`, it times the two side by side on the demo.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, closing
from pathlib import Path
from random import Random

import typer

from harness.cli.main import build
from harness.study.folder import Study
from harness.workflows.operations.setup import Configure
from harness.workflows.staff import perform
from ontology.files.tables import read_table, write_table
from tests.benchmarks.load import verdict
from tests.benchmarks.simulated import RADAR, SIZES, pass_as_people, require_all
from tests.served import Served

EMPTY = "import typer; typer.run(lambda: None)"
MODEL = Path(__file__).parents[2] / "examples/behaviour/array_model.py"
NOT_TIMED = dict.fromkeys(("rate model", "transcript"), "it needs a model provider")
# These go on until they are stopped, so they are timed until their first line.
SERVERS = ("serve", "try")


def fill_sheet():
    rows = read_table(Path("sheet.csv"), ("text_id", "mark"))
    columns = ("text_id", "question", "text", "number", "point")
    marked = [[*(row[name] for name in columns), 1, "Ann"] for row in rows]
    write_table("marked.csv", (*columns, "mark", "rater"), marked)


def set_pay():
    folder = Path("study")
    pass_as_people(folder)
    perform(folder, Configure(settings={"payments": {"per_session": 10, "bonus": 20}}))


def write_inputs(size):
    """Files that grow with the study: `size` people, and 100 items of a trace for each."""
    draw = Random(1)
    for name in ("observed", "predicted"):
        Path(f"{name}.txt").write_text("\n".join(draw.choices("ABCDEFGH", k=100 * size)))
        rates = [(draw.gauss(0.69, 0.05), draw.gauss(0.25, 0.05)) for _ in range(size)]
        write_table(f"{name}.csv", ("hits", "false_alarms"), rates)
    write_table("means.csv", ("measure", "mean"), [("hits", 0.69), ("false_alarms", 0.25)])
    Path("matrix.csv").write_text(",a,b,c\na,1,2,6\nb,,1,3\nc,,,1\n")
    talks = [
        (
            f"Talk {n}",
            *(f"2027-03-01 {hour + n % 6}:00" for hour in (10, 11)),
            f"R{n // 6}",
            f"P{n}",
        )
        for n in range(24)
    ]
    write_table("programme.csv", ("title", "start", "end", "room", "speaker"), talks)
    shutil.copy(MODEL, "model.py")


# In order, in a folder for each size. A function prepares what the next command needs.
BY_SIZE = (
    "init study --no-training --seed 1",
    "enroll study --count {size}",
    "simulate study",
    "verify study",
    "score study",
    "explain study S001",
    "sensitivity study",
    "analyze study/scores.csv",
    "power --pilot study/scores.csv --effect 0.05 --icc 0.1",
    "report study",
    "timeline study S001",
    "behaviour summary study",
    "behaviour time study",
    "behaviour detection study",
    "behaviour curves study",
    "trace compare study S001",
    "trace code study S001",
    "trace events study S001",
    "trace transitions study",
    "trace align observed.txt predicted.txt",
    "model test observed.csv predicted.csv",
    "rate sheet study --out sheet.csv",
    fill_sheet,
    "rate import study marked.csv",
    "rate status study",
    "rate anchors study marked.csv",
    "rate drift study",
    "rate remove study Ann",
    set_pay,
    "payments study",
    "export study --out export",
    "archive study --out copies",
    "restore {copy} restored",
    "withdraw study S002 --yes",
    "certify study",
    "subject list study",
    "subject balance study",
    "subject exclude study S001 --reason Test",
    "subject reinstate study S001 --reason Test",
    "subject drop study S003 --reason Test",
    "subject no-show study S004 --reason Test",
    "subject relink study --all",
    "staff add study Ann --role rater",
    "staff list study",
    "staff revoke study Ann",
    "staff log study",
    "incident study Test",
    "link study",
    lambda: radar("enroll study --count 10 --condition TC2 --purpose test"),
    "subject pair study T001",
    "session start study --all",
    "session pause study --all",
    "session resume study --all",
    "session extend study --all --minutes 5",
    "session announce study Hello --all",
    "monitor study",
    lambda: radar(f"session pause study --all --at {time.localtime().tm_year + 2}-01-01T09:00"),
    "session cancel study {last}",
    "session end study --all",
    "serve study --port 0",
)
# These take no study, or are as long as their options ask: here, short.
ONCE = (
    "scenario list",
    "scenario new desk",
    "simulate desk --seeds 1 --out batch",
    "replay batch desk",
    "scenario record batch desk --name first",
    "scenario check lost-building",
    "scenario generate lost-building --seed 7 --out next",
    "scenario refresh next",
    "scenario compare lost-building next",
    "scenario preview lost-building --out preview.html",
    "scenario schema",
    "scenario pack lost-building --out sealed",
    "scenario unpack sealed --out opened",
    "scenario import programme.csv --out imported",
    "ontology check conference",
    "ontology query conference 'SELECT ?c {{ ?c rdfs:subClassOf :Location }}'",
    "ontology render conference --out ontology.html",
    "ontology merge conference --out conference.owl",
    "weights matrix.csv",
    "trace rules",
    "model fit model.py means.csv",
    "model sweep model.py observed.csv --over similarity=0.002:0.01:9 --over reference=0.2:1:9",
    "try --no-browser --port 0",
    "demo --scenario help-desk --subjects 6",
    "calibrate demo/studies/Y1 --points 108 --runs 2",
    lambda: radar("init games"),
    "wargame games --games 1",
)
ON_THE_DEMO = (
    "demo --out demo --subjects {size}",
    "score demo/studies/Y1",
    "report demo/studies/Y1",
    "export demo/studies/Y1 --out export",
    "withdraw demo/studies/Y1 S002 --yes",
    "archive demo/studies/Y1 --out copies",
    # Now from two archives as well.
    "withdraw demo/studies/Y1 S003 --yes",
)
AT_A_SERVER = (
    "mcp --url {url} --token {token}",
    "connect builtins:repr --url {url} --token {token}",
)


def timed(*command):
    started = time.perf_counter()
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **options) as process:
        if command[1] in SERVERS and process.stdout.readline():
            took = time.perf_counter() - started
            process.terminate()
            process.communicate()
            return took
        errors = process.communicate()[1]
    assert process.returncode == 0, (command, errors.decode())
    return time.perf_counter() - started


def radar(line, **values):
    values["copy"] = next(Path().glob("copies/analysis-*"), None)
    if "{last}" in line:
        with closing(Study(Path("study"))) as study:
            values["last"] = study.head.length
    return timed(RADAR, *shlex.split(line.format(**values)))


def names_in(group):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        inner = names_in(command) if hasattr(command, "commands") else [""]
        yield from (f"{name} {each}".strip() for each in inner)


def side_by_side(other):
    """Each makes its own demo, since an earlier release cannot read a later one's study."""
    other = Path(other).resolve()
    print(f"seconds with {SIZES[-1]} simulated subjects: this radar, {other}, and the ratio")
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        for line in ON_THE_DEMO:
            seconds = []
            for program, folder in ((RADAR, first), (other, second)):
                with chdir(folder):
                    seconds.append(timed(program, *line.format(size=SIZES[-1]).split()))
            ours, theirs = seconds
            print(
                f"  {line.split()[0]:10}{ours:6.1f}{theirs:6.1f}{theirs / ours:6.2f}x", flush=True
            )


def main():
    names = list(names_in(typer.main.get_command(build())))

    def name_of(line):
        return next((name for name in names if f"{line} ".startswith(f"{name} ")), line)

    def show(steps, scratch, sizes, **values):
        for step in steps:
            seconds = []
            for size in sizes:
                with chdir(scratch / str(size)):
                    seconds.append(step() if callable(step) else radar(step, size=size, **values))
            if not callable(step):
                print(f"  {name_of(step):22}", *(f"{s:6.1f}" for s in seconds), flush=True)

    lines = [step for step in (*BY_SIZE, *ONCE, *AT_A_SERVER) if not callable(step)]
    require_all("commands", names, [*map(name_of, lines), *NOT_TIMED])
    pairs = [
        (timed(RADAR, "--help"), timed(sys.executable, "-c", EMPTY, "--help")) for _ in range(9)
    ]
    ours, empty = map(min, zip(*pairs, strict=True))
    print(f"radar --help {ours * 1000:.0f} ms, an empty Typer program {empty * 1000:.0f} ms")
    print(f"  {ours / empty:.2f}x (2x: {verdict(ours <= 2 * empty)})")
    os.environ["RADAR_PASSPHRASE"] = "only for this benchmark"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for size in SIZES:
            (scratch / str(size)).mkdir()
            with chdir(scratch / str(size)):
                write_inputs(size)
        print(f"seconds with {' and '.join(map(str, SIZES))} simulated subjects on the flagship:")
        show(BY_SIZE, scratch, SIZES)
        print("seconds, of commands whose work does not grow with a study:")
        show(ONCE, scratch, SIZES[:1])
        with Served(scratch / str(SIZES[0]) / "study") as served:
            (card,) = served.staff("new_links", subject="S001")
            show(AT_A_SERVER, scratch, SIZES[:1], url=served.url, token=card["token"])
    for name, reason in NOT_TIMED.items():
        print(f"  {name} is not timed: {reason}")


if __name__ == "__main__":
    side_by_side(sys.argv[1]) if sys.argv[1:] else main()
