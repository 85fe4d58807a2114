"""Run every bench_*.py here, or those named: `make bench ONLY="scoring planner"`."""

import pkgutil
import resource
import subprocess
import sys

from tests import benchmarks

modules = [found.name for found in pkgutil.iter_modules(benchmarks.__path__)]
names = sys.argv[1:] or [name[6:] for name in modules if name.startswith("bench_")]
failed = []
_, most = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16_384), most))
for name in names:
    print(f"\n== {name} ==", flush=True)
    # A process each, so that no benchmark warms or burdens the next.
    if subprocess.call([sys.executable, "-m", f"tests.benchmarks.bench_{name}"]):
        failed.append(name)
sys.exit(f"failed: {', '.join(failed)}" if failed else 0)
