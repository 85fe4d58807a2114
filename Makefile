PYTHON ?= python3
BIN := .venv/bin
UV := .uv/bin/uv

.PHONY: setup demo docs test lint bench lock

setup: .venv/ready

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet uv

.venv/ready: pyproject.toml requirements.lock | $(UV)
	$(UV) venv --quiet --allow-existing --python $(PYTHON) .venv
	$(UV) pip install --quiet --compile-bytecode --python .venv -r requirements.lock -e .
	touch $@

demo: setup
	$(BIN)/radar demo --out out/demo

docs: setup
	$(BIN)/python docs/generate.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if command -v npx >/dev/null; then npx --yes @biomejs/biome@2.6.12 ci; \
	else echo "The browser code was not linted: that needs npx."; fi

test: lint
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

bench: setup
	$(BIN)/python -m tests.benchmarks $(ONLY)

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml -o requirements.lock
