"""One command from nothing to the report of a simulated crossover on invoices."""

import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from tests.benchmarks.load import verdict


def main():
    with TemporaryDirectory() as out:
        began = time.perf_counter()
        command = [sys.executable, "-m", "harness", "demo", "--scenario", "invoices", "--out", out]
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - began
    print(f"30 subjects, two periods: {seconds:.1f} s; under 15 s: {verdict(seconds < 15)}")


if __name__ == "__main__":
    main()
