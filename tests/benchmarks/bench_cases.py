"""One command that replays and scores WorkBench's 690 cases."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.load import verdict
from tests.conftest import SHARED_DATA


def radar(*arguments):
    subprocess.run([sys.executable, "-m", "harness", *arguments], check=True, capture_output=True)


def main():
    if not (source := SHARED_DATA / "workbench").is_dir():
        print("Not measured: WorkBench is not in ../shared/data.")
        return
    with TemporaryDirectory() as out:
        radar("scenario", "import", source, "--out", office := Path(out, "office"))
        began = time.perf_counter()
        radar("simulate", office, "--agent", "recorded:gpt-4_all", "--out", Path(out, "batch"))
        seconds = time.perf_counter() - began
    print(f"690 cases: {seconds:.1f} s; under 10 s: {verdict(seconds < 10)}")


if __name__ == "__main__":
    main()
