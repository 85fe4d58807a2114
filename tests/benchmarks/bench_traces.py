"""Two traces of 20,000 items: our alignment against a plain dynamic program.

The plain program keeps two rows and finds only the length, which flatters it. It takes about
half a minute, so it runs on the first pair alone.
"""

import random
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path
from time import perf_counter

from scoring.behaviour.alignment import align

ITEMS = 20_000


def plain_length(first, second):
    above = [0] * (len(second) + 1)
    for a in first:
        row, left = [0], 0
        for b, corner, up in zip(second, above, above[1:], strict=False):
            left = corner + 1 if a == b else up if up > left else left
            row.append(left)
        above = row
    return above[-1]


def timed(function, *arguments, **options):
    start = perf_counter()
    return function(*arguments, **options), perf_counter() - start


def traces(codes, items=ITEMS):
    rng = random.Random(codes)
    return [[f"c{rng.randrange(codes)}" for _ in range(items)] for _ in range(2)]


def main():
    for codes in (20, 2, 20_000):
        pair = traces(codes)
        found, seconds = timed(align, *pair)
        tracemalloc.start()
        align(*pair)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(f"{codes:,} codes: {found.hits:,} hits in {seconds:.3f} s, {peak:.0f} MB allocated")
        if codes == 20:
            length, plain = timed(plain_length, *pair)
            assert length == found.hits
            print(f"  plain dynamic program: {plain:.1f} s, {plain / seconds:.0f} times as long")
    for items in (6, ITEMS, 200_000):
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, name) for name in "ab"]
            for file, trace in zip(files, traces(20, items), strict=True):
                file.write_text("\n".join(trace), encoding="utf-8")
            command = [sys.executable, "-m", "harness", "trace", "align", *files, "--json"]
            _, seconds = timed(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)
        print(f"radar trace align, {items:,} items: {seconds:.2f} s{process_peak()}")


def process_peak():
    if sys.platform != "linux":
        return ""
    import resource

    return f", process peak {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3:.0f} MB"


if __name__ == "__main__":
    main()
