"""The forms and the crowd on PostgreSQL, with one worker and with two."""

import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks import bench_crowd, bench_forms
from tests.postgres import cluster


def measure(postgres, workers, work, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        return work(Path(folder), *arguments, workers=workers, database=postgres.new_database())


def main():
    with cluster() as postgres:
        for workers in (1, 2):
            print(f"PostgreSQL, {workers} worker(s)")
            for clients in (30, 300):
                rate, p99 = measure(postgres, workers, bench_forms.ours, clients)
                print(f"  {clients} subjects: {rate:,.0f} forms a second, p99 {p99 * 1000:,.0f} ms")
            lags, _ = measure(postgres, workers, bench_crowd.ours)
            print(f"  a stimulus to 1,000: p99 lag {median(lags) * 1000:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
