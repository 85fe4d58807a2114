"""Rival tools, each installed into an environment of its own under out/peers."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PINNED = {
    "otree": "otree==6.0.15",
    "are": "meta-agents-research-environments==1.2.0",
    "inspect": "inspect-ai==0.3.299 openai",
}


def programs_of(peer):
    """The folder of the peer's programs, installing it first if need be."""
    home, uv = ROOT / "out" / "peers" / peer, ROOT / ".uv" / "bin" / "uv"
    if not home.exists():
        subprocess.run([uv, "venv", "-q", "--python", sys.executable, home], check=True)
    subprocess.run(
        [uv, "pip", "install", "-q", "--python", home, *PINNED[peer].split()], check=True
    )
    return home / "bin"


def run_script(peer, *arguments):
    """Run peers/run_PEER.py in the peer's environment. Its last line is its result, as JSON."""
    command = [programs_of(peer) / "python", Path(__file__).with_name(f"run_{peer}.py"), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])
