PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: test

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/pytest -q

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@
