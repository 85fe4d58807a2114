"""Reading the README and the docs, and running the commands that they give."""

import re
import shlex
from contextlib import chdir
from functools import cache
from pathlib import Path

from typer.testing import CliRunner

from harness.cli.main import build

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)
app = cache(build)


def page(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(name, *kinds):
    return [block for kind, block in FENCE.findall(page(name)) if kind in kinds]


def lines(*texts):
    return [line.removeprefix("$ ") for t in texts for line in t.replace("\\\n", "").splitlines()]


def run(line, folder, env=None):
    """Run a `radar` or `printf` line in this process, which saves starting one for each."""
    program, *words = shlex.split(line, comments=True)
    words, target = (words[:-2], words[-1]) if ">" in words else (words, None)
    if program == "printf":
        output = words[0].replace("\\n", "\n")
    else:
        assert program == "radar", line
        with chdir(folder):
            done = CliRunner().invoke(app(), words, env=env, catch_exceptions=False)
        assert done.exit_code == 0, f"{line}\n{done.output}"
        output = done.stdout
    if target:
        (folder / target).write_text(output, encoding="utf-8")
    return output
