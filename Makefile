PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-fresh test-windows test-lowest check bench translations campaigns screenshots reference

demo: .venv/installed  ## Open a fight in progress
	$(BIN)/aubaine demo

test: .venv/installed-dev  ## Run the tests
	$(BIN)/pytest -q -n auto

MINUTES ?= 10
test-fresh: .venv/installed-dev  ## Play the random games on fresh seeds, and print the seed of a failure
	$(BIN)/python -m tools.fresh_seeds $(MINUTES)

test-windows: .venv/installed-dev  ## Run part of them with a Windows Python, under Wine
	$(BIN)/python -m tools.wine

test-lowest: .venv/installed-dev  ## Run them with the lowest dependencies allowed
	$(BIN)/python -m tools.lowest

check: .venv/installed-dev  ## Lint, types and import layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev  ## Measure speed against its baselines; ONLY="keys map" runs those parts
	$(BIN)/python -m tools.bench $(ONLY)

translations campaigns reference: .venv/installed-dev  ## Regenerate those files
	$(BIN)/python -m tools.$@

screenshots: .venv/installed-dev  ## Regenerate the manual's pictures
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.phone_picture
	$(BIN)/python -m tools.demo_page

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
