"""The parts of a study while it runs. `harness.study.live` puts them together."""
