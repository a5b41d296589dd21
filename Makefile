PYTHON ?= python3
BIN := .venv/bin
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
endif

# Tests and benchmarks start many Python processes. Without bytecode each compiles the server anew.
export PYTHONDONTWRITEBYTECODE =

.PHONY: run test test-crashes test-model check format check-install check-floors pictures sample bench

# make run ARGS="--host 0.0.0.0"
run: .venv/.run
	@$(BIN)/spider-race serve $(ARGS)

test: .venv/.dev
	@sh scripts/install-test-programs.sh
	$(BIN)/pytest --numprocesses 4 --dist worksteal $(ARGS)

# make test-crashes KILL_ROUNDS=1000
test-crashes: export KILL_ROUNDS ?= 100
test-crashes: .venv/.dev
	@sh scripts/install-test-programs.sh
	$(BIN)/pytest tests/runtime/test_crash.py -k under_load --timeout 0 --numprocesses 4
	CHAOS_ROUNDS=10 $(BIN)/pytest tests/cluster/test_chaos.py --timeout 0

# make test-model MODEL_RUNS=20 MODEL_SEED=7
test-model: export MODEL_RUNS ?= 2
test-model: .venv/.dev
	@sh scripts/install-test-programs.sh
	$(BIN)/pytest tests/one_truth --timeout 0

check: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.check_tables
	$(BIN)/python -m scripts.page_types --check
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(BIN)/python -m scripts.page_types
	npx --no-install biome check --write

check-install: .venv/.dev
	$(BIN)/python scripts/check_install.py

check-floors: .venv/.dev
	@sh scripts/install-test-programs.sh
	$(BIN)/python scripts/check_floors.py $(ARGS)

pictures: .venv/.dev
	$(BIN)/python -m scripts.pictures

# make sample COMMIT=HASH runs that commit's server.
sample: .venv/.dev
	$(BIN)/python -m scripts.make_sample $(COMMIT)

bench: bench-actions

bench-actions: bench/peers/node_modules/.installed

# make bench-crowd runs bench/crowd.py, and so on.
bench-%: .venv/.dev
	@sh scripts/install-test-programs.sh
	$(BIN)/python -m bench.$(subst -,_,$*)

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Spider Race needs Python 3.11 or newer: make PYTHON=python3.13 ..."; exit 1; }
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.run: pyproject.toml .venv/.made
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml .venv/.made
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.run

node_modules/.installed: package.json
	npm install --no-audit --no-fund --no-package-lock
	@touch $@

bench/peers/node_modules/.installed: bench/peers/package.json
	cd bench/peers && npm install --no-audit --no-fund --no-package-lock
	@touch $@
