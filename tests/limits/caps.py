"""Caps on memory and processor time, under which each stated limit is tried at its real size."""

import os
import re
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

import pyarrow
import pytest

from ontology.files.errors import InputError

if sys.platform != "linux":
    pytest.skip("the caps need Linux", allow_module_level=True)

import resource

MORE_MEMORY, SECONDS = 2**30, 30


def cap_memory(pid):
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    used = int(re.search(r"VmData:\s*(\d+)", status)[1]) * 1024
    hard = resource.prlimit(pid, resource.RLIMIT_DATA)[1]
    return resource.prlimit(pid, resource.RLIMIT_DATA, (used + MORE_MEMORY, hard))


def cap_server(pid):
    cap_memory(pid)
    resource.prlimit(pid, resource.RLIMIT_CPU, (2 * SECONDS, 2 * SECONDS))


@contextmanager
def capped():
    # On first use its allocator reserves a gigabyte that it does not touch.
    pyarrow.allocate_buffer(1)
    before = cap_memory(os.getpid())
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("it took too long"))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_DATA, before)


@contextmanager
def refused(naming, kind=InputError):
    with capped(), pytest.raises(kind, match=naming):
        yield
