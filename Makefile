# Each target installs what it needs, and skips that when nothing has changed.
PYTHON ?= python3
BIN := .venv/bin
NPM := $(BIN)/python scripts/npm.py

RUNTIME := .venv/.runtime
DEV := .venv/.dev
MODULES := web-client/node_modules/.package-lock.json
CLIENT := server/ionwake_server/static/index.html
CLIENT_SOURCES := $(shell find web-client -name node_modules -prune -o -type f -print)

VITEST := $(NPM) test -- --pool=threads --no-isolate
PYTEST := $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

# Without cached bytecode, each process that a check starts would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick test-hosting test-faults test-engines test-downloads test-windows downloads lint bench faults screenshots art pins programs

run: $(RUNTIME) $(CLIENT)
	@exec $(BIN)/ionwake serve $(ARGS)

test: programs
	$(VITEST)
	$(PYTEST) -m "not (downloads or engines or hosting or faults)" $(ARGS)

quick: $(DEV) $(CLIENT)
	$(VITEST)
	$(PYTEST) -m "not (downloads or engines or hosting or faults or browser or cluster or slow)" $(ARGS)

test-hosting: programs
	$(BIN)/pytest -n auto -m hosting $(ARGS)

test-faults: $(DEV)
	$(BIN)/pytest -n 4 -m faults tests/faults $(ARGS)

test-engines: $(DEV) $(CLIENT)
	$(BIN)/python -m tests.engines $(ARGS)

test-downloads: downloads
	$(BIN)/pytest -n 2 --dist loadfile -m downloads tests/downloads $(ARGS)

# With Windows' Python, under Wine. ARGS names other tests.
test-windows: $(DEV) $(CLIENT)
	$(BIN)/python -m tests.support.windows_python -m pytest -m "not browser" $(or $(ARGS),tests/system)

# SYSTEMS="windows linux" builds only those.
downloads: $(DEV) $(CLIENT)
	$(BIN)/python -m scripts.downloads $(SYSTEMS)

lint: $(DEV) $(MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 server
	$(BIN)/python -m scripts.check_workflows
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.check_layout
	$(NPM) run lint -- ../bench/peers
	$(NPM) run check

bench: $(DEV) $(CLIENT)
	$(BIN)/python -m bench $(ARGS)

faults: $(DEV)
	$(BIN)/python -m tests.faults $(ARGS)

screenshots: programs
	$(BIN)/python -m scripts.screenshots $(ARGS)

art: programs
	$(BIN)/python -m scripts.draw_adventures

# After a change to the dependencies. ARGS=--upgrade moves every pin forward.
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make pins"
pins: $(DEV)
	$(COMPILE) $(ARGS) pyproject.toml -o requirements/run.txt
	$(COMPILE) $(ARGS) pyproject.toml --group dev -c requirements/run.txt -o requirements/dev.txt

programs: $(DEV) $(CLIENT)
	$(BIN)/python -m tests.support.programs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ionwake needs Python 3.11 or later. Name one with PYTHON=python3.12.")'
	$(PYTHON) -m venv .venv

$(RUNTIME): pyproject.toml requirements/run.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements/run.txt -e .
	@touch $@

$(DEV): requirements/dev.txt $(RUNTIME)
	$(BIN)/pip install --quiet -r requirements/dev.txt
	@touch $@

$(MODULES): web-client/package-lock.json | $(RUNTIME)
	$(NPM) ci --no-audit --no-fund

$(CLIENT): $(MODULES) $(CLIENT_SOURCES)
	$(NPM) run --silent build -- --logLevel warn
