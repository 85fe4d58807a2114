"""`radar --help` against an empty Typer program, and the commands on a small and a large study."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.load import verdict

RADAR = Path(sys.executable).with_name("radar")
EMPTY = "import typer; typer.run(lambda: None)"
COMMANDS = (
    "init {0}/study --no-training",
    "enroll {0}/study --count {1}",
    "simulate {0}/study",
    "verify {0}/study",
    "score {0}/study",
    "explain {0}/study S001",
    "analyze {0}/study/scores.csv",
    "report {0}/study --out {0}/report",
    "export {0}/study --out {0}/export",
)


def timed(*command):
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def main():
    pairs = [
        (timed(RADAR, "--help"), timed(sys.executable, "-c", EMPTY, "--help")) for _ in range(9)
    ]
    ours, empty = map(min, zip(*pairs, strict=True))
    print(f"radar --help {ours * 1000:.0f} ms, an empty Typer program {empty * 1000:.0f} ms")
    print(f"  {ours / empty:.2f}x (2x: {verdict(ours <= 2 * empty)})")
    print("seconds with 12 and 120 simulated subjects on the flagship:")
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        for command in COMMANDS:
            sizes = (small, 12), (large, 120)
            seconds = [timed(RADAR, *command.format(*size).split()) for size in sizes]
            print(f"  {command.split()[0]:10}{seconds[0]:6.1f}{seconds[1]:6.1f}")


if __name__ == "__main__":
    main()
