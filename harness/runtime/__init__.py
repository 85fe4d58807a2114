"""The parts of a study while it runs. `harness.runtime.live` puts them together."""
