"""The manual's commands run. Those that are slow or never end must at least exist."""

import re
import shlex
import shutil
import signal
import subprocess
import sys

import httpx
import pytest
import typer.main

from ontology.files.tables import write_table
from ontology.files.yaml import read_yaml
from tests import manual
from tests.scenarios.desk import edit


def named_commands(name):
    """The words of each mention of the command, in a block or in the prose."""
    text = manual.page(name)
    spans = re.findall(r"`([^`]+)`", manual.FENCE.sub("", text))
    for line in [*manual.lines(*manual.blocks(name, "sh", "console", "")), *spans]:
        for found in re.findall(r"(?:^|(?<=[\s`]))radar ((?!radar )[a-z][^#`]*)", line):
            yield found.split()


def options_of(command):
    return {"--help"} | {name for p in command.params for name in (*p.opts, *p.secondary_opts)}


def all_options(command):
    names = command.list_commands(None) if hasattr(command, "commands") else ()
    return options_of(command).union(*(all_options(command.get_command(None, n)) for n in names))


def unknown(words):
    command = typer.main.get_command(manual.app())
    words = list(words)
    while words and hasattr(command, "commands"):
        if (word := words.pop(0)) not in command.list_commands(None):
            return [word]
        command = command.get_command(None, word)
    return sorted(set(re.findall(r"--[a-z][\w-]*", " ".join(words))) - options_of(command))


def test_a_wrong_command_or_option_would_be_noticed():
    assert unknown(["session", "begin"]) == ["begin"]
    assert unknown(["init", "STUDY", "[--scenario", "S]", "--count"]) == ["--count"]
    assert ["simulate", "study"] in named_commands("README")


@pytest.mark.parametrize("name", manual.PAGES)
def test_every_command_and_option_that_a_page_names_exists(name):
    assert [(words, wrong) for words in named_commands(name) if (wrong := unknown(words))] == []
    alone = re.findall(r"`(--[a-z][\w-]*)", manual.page(name))
    assert set(alone) - all_options(typer.main.get_command(manual.app())) == set()


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    """The files that pages take the reader to have."""
    folder = tmp_path_factory.mktemp("given")
    for line in (
        "radar init STUDY --scenario help-desk",
        "radar enroll STUDY --count 2 --condition TC3",
        "radar simulate STUDY",
        r"printf 'a\nb\nc\nd\ne\nf\n' > observed.txt",
        r"printf 'a\nb\nf\n' > predicted.txt",
        r"printf 'subject,condition,signal,response\n1,A,yes,yes\n1,A,no,no\n' > trials.csv",
    ):
        manual.run(line, folder)
    (folder / "programme.csv").write_text(manual.blocks("conference", "csv")[0], encoding="utf-8")
    (folder / "demo").mkdir()
    rows = [(n, f"TC{n % 4 + 1}", n % 3, n * 7 % 11 / 11, n * 5 % 13 / 13) for n in range(24)]
    columns = ["subject", "condition", "cohort", "score", "schedule"]
    write_table(folder / "demo/scores.csv", columns, rows)
    return folder


@pytest.mark.parametrize(
    ("name", "left_out", "made"),
    [
        ("README", None, "report/quicklook.html"),
        ("running-a-study", None, "lab-data/outputs/S001.owl"),
        ("data", None, "data/outputs/S001.owl"),
        ("designs", None, "cross-report/quicklook.html"),
        ("reliance", None, "advice-report/quicklook.html"),
        ("conference", "radar try|--match", "my-conference/key.yaml"),
        ("assistants", "llm", "out/reminder/scores.csv"),
        ("ontology", "--reason", "conference.owl"),
        ("analysis", "radar demo", "power.html"),
        ("scoring", "rate import", "ann.csv"),
        ("behaviour", "radar (model|calibrate)", "s001.csv"),
    ],
)
def test_a_pages_commands_run(name, left_out, made, given, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(manual.ROOT)
    shutil.copytree(given, tmp_path, dirs_exist_ok=True)
    for line in manual.lines(*manual.blocks(name, "sh", "console")):
        if not (left_out and re.search(left_out, line)):
            manual.run(line, tmp_path)
    assert (tmp_path / made).stat().st_size
    if name == "README":
        assert "provisional" not in (tmp_path / made).read_text("utf-8")


@pytest.mark.parametrize(("number", "file"), [(0, "clerk.py"), (1, "reminder.py")])
def test_the_agents_shown_are_those_that_ship(number, file):
    source = (manual.ROOT / "examples/agents" / file).read_text(encoding="utf-8")
    assert source.endswith(manual.blocks("assistants", "python")[number])


def test_the_domain_shown_is_the_one_that_is_tested():
    source = (manual.ROOT / "tests/browser/workstation/kennel/__init__.py").read_text("utf-8")
    action, domain, page, _ = manual.blocks("adding-a-domain", "python")
    assert [block for block in (action, domain, page) if block not in source] == []


def try_and_stop(line, folder):
    """`radar try` serves until it is interrupted, so it needs a process of its own."""
    command = [sys.executable, "-m", "harness", *shlex.split(line)[1:], "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as trial:
        try:
            link = trial.stdout.readline().split()[-1]
            assert httpx.get(link, follow_redirects=True).status_code == 200
        finally:
            trial.send_signal(signal.SIGINT)
            trial.communicate(timeout=60)
    assert trial.returncode == 0, line


def test_the_tutorial_leads_from_an_empty_folder_to_a_report_on_a_model(tmp_path, provider):
    text = manual.page("tutorial")
    text = text.replace("--model openai:NAME", f"--model scripted --base-url {provider.url}")
    text = text.replace('"openai:NAME"', f'scripted, base_url: "{provider.url}"')
    printed = {}
    for intro, kind, block in re.findall(r"([^\n]*)\n\n```(sh|yaml)\n(.*?)```", text, re.S):
        if kind == "sh":
            for line in manual.lines(block):
                run = try_and_stop if line.startswith("radar try") else manual.run
                printed[line] = run(line, tmp_path)
            continue
        path = tmp_path / re.search(r"`(\S+)`:$", intro)[1]
        if "under `tasks:`" in intro:
            edit(path.parent, (path.name, "tasks:\n", f"tasks:\n{block}"))
        elif "Replace" in intro:
            old = re.search(r"^conditions:\n( .*\n)+", path.read_text("utf-8"), re.M)[0]
            path.write_text(path.read_text("utf-8").replace(old, block), "utf-8")
        else:
            edit(path.parent, (path.name, block))

    assert "floor 0.000 and reference 1.000" in printed["radar scenario refresh front-desk"]
    assert printed["radar scenario check front-desk"].endswith("OK\n")
    added, _ = read_yaml(tmp_path / "pilot/scenario-2/key.yaml")["tasks"]
    assert added["answers"] in (["2041"], ["2058"], ["2093"])
    for study, subjects in (("pilot", 8), ("study", 4)):
        report = (tmp_path / f"{study}-report/quicklook.html").read_text("utf-8")
        assert f"{subjects} subjects" in report
        assert "assisted scores higher than alone" in report
    # Only the study delivers this mail: the trial is stopped before it begins.
    assert any("Late opening" in str(request.messages) for request in provider.requests)


def links(path):
    prose = manual.FENCE.sub("", path.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose):
        yield (path.parent / file).resolve() if file else path, anchor


def anchors(path):
    titles = re.findall(r"^#+ (.*)", manual.FENCE.sub("", path.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("name", manual.PAGES)
def test_every_link_leads_to_a_file_and_a_heading(name):
    for target, anchor in links(manual.PAGES[name]):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_the_readme_links_every_page():
    linked = {target for target, _ in links(manual.PAGES["README"])}
    assert set(manual.ROOT.resolve().glob("docs/**/*.md")) - linked == set()
