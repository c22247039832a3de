PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test check bench translations campaigns screenshots reference

demo: .venv/installed  ## Open a fight in progress
	$(BIN)/aubaine demo

test: .venv/installed-dev  ## Run the tests
	$(BIN)/pytest -q -n auto

check: .venv/installed-dev  ## Lint, types and import layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev  ## Measure speed against its baselines
	$(BIN)/python -m tools.bench

translations campaigns screenshots reference: .venv/installed-dev  ## Regenerate those files
	$(BIN)/python -m tools.$@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
