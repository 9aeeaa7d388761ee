PYTHON ?= python3
BIN := .venv/bin
TYPES := $(wildcard src/kakuro/*/*.pxd src/kakuro/*/*/*.pxd)
BUILD := pyproject.toml setup.py $(TYPES) $(TYPES:.pxd=.py)
# A compiled module hides its source, so an old one must not outlive a failed build.
# pip is kept from byte-compiling the libraries, since most of their modules are never imported.
INSTALL := rm -f src/kakuro/*.so src/kakuro/*/*.so src/kakuro/*/*/*.so && \
	PIP_COMPILE=false $(BIN)/python -m pip install --quiet --editable

.PHONY: play test lint format catalogue answers bench

play: .venv/.play
	@$(BIN)/kakuro play $(ARGS)

test: .venv/.dev node_modules/.installed
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc --project jsconfig.json

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx --no-install biome check --write

catalogue: .venv/.dev
	$(BIN)/python -m scripts.catalogue

answers: .venv/.dev
	$(BIN)/python -m scripts.answer_types

bench: .venv/.dev node_modules/.installed
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@echo "Making a Python environment in .venv …"
	@$(PYTHON) -m venv .venv

.venv/.play: $(BUILD) | $(BIN)/python
	@echo "Downloading the libraries and compiling the solver. This takes about half a minute, once …"
	@$(INSTALL) .
	@touch $@

.venv/.dev: $(BUILD) | $(BIN)/python
	@echo "Downloading the test tools and compiling the solver. This takes a minute or two, once …"
	@$(INSTALL) '.[dev]'
	@touch $@ .venv/.play

# Node.js brings only checks and Pyodide, so without it the other tests still run.
node_modules/.installed: package-lock.json
	@if command -v npm >/dev/null; then npm ci --no-audit --no-fund && touch $@; \
	else echo "npm was not found: the accessibility and site tests will be skipped"; fi
