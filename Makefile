PYTHON ?= python3
BIN := .venv/bin
UV := .uv/bin/uv
SPREAD := -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# Between them, these use every dependency.
LOWEST := tests/ontology tests/scoring tests/harness/test_stored.py tests/harness/test_workers.py \
	tests/harness/agents/test_llm.py tests/harness/agents/test_reference.py \
	tests/harness/api/test_serving.py tests/harness/mail tests/harness/mcp/test_mcp.py \
	tests/harness/simulation/test_batches.py tests/harness/study/test_custody.py \
	tests/harness/web tests/harness/workflows/test_new_study.py tests/harness/workflows/test_wargame.py \
	tests/scenarios/conference/test_planner.py tests/scenarios/conference/test_programmes.py \
	tests/scenarios/test_sealing.py

.PHONY: setup demo docs test pytest lint lowest bench lock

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
	nice $(BIN)/mypy
	$(BIN)/lint-imports
	@if command -v npx >/dev/null; then npx --yes @biomejs/biome@2.6.12 ci; \
	else echo "The browser code was not linted: that needs npx."; fi

# The linters use the time in which tests wait.
test: setup
	$(MAKE) --no-print-directory --keep-going --jobs 2 lint pytest

# Where PYTHONDONTWRITEBYTECODE is set, each of hundreds of processes would compile the source.
pytest: setup
	$(BIN)/python -m compileall -q harness ontology scenarios scoring
	$(BIN)/pytest $(SPREAD)

# The lowest version of each dependency that pyproject.toml allows.
lowest: | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) .lowest
	$(UV) pip install --quiet --python .lowest --resolution lowest-direct --all-extras -r pyproject.toml
	$(UV) pip install --quiet --python .lowest -e . hypothesis imapclient pytest pytest-timeout pytest-xdist
	.lowest/bin/pytest $(SPREAD) --disable-warnings $(LOWEST)

bench: setup
	$(BIN)/python -m tests.benchmarks $(ONLY)

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml -o requirements.lock
