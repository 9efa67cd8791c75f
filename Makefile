PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run doctor demo test browser-test kill-test long-test benchmarks guide picture screenshot

run: $(VENV)/.bot
	@$(BIN)/diamanten run

doctor: $(VENV)/.bot
	@$(BIN)/diamanten doctor

demo: $(VENV)/.demo
	@$(BIN)/diamanten demo

# Many tests wait on other processes, so four workers are quickest even on two cores.
test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n 4 --dist loadfile --no-loadscope-reorder

# Needs Chromium or Chrome on PATH.
browser-test: $(VENV)/.dev
	$(BIN)/pytest -q -m browser

kill-test: $(VENV)/.dev
	KILLS=100 $(BIN)/pytest -q tests/process/test_crashes.py

long-test: $(VENV)/.dev
	EXAMPLES=2000 $(BIN)/pytest -q -n 2 tests/table/test_state_machine.py tests/delivery/test_state_machine.py

# A benchmark fails if a figure is over its budget, and the "-" lets the others run all the same.
benchmarks: $(VENV)/.dev
	$(BIN)/python -m benchmarks.drawing
	$(BIN)/python -m benchmarks.computer
	$(BIN)/python -m benchmarks.computer_memory
	$(BIN)/python -m benchmarks.guide
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.orders
	-$(BIN)/python -m benchmarks.home
	$(BIN)/python -m benchmarks.daily
	-$(BIN)/python -m benchmarks.load --dm-share 0.5 --seconds 50
	-$(BIN)/python -m benchmarks.load --dm-share 0.5 --seconds 50 --overload
	$(BIN)/python -m benchmarks.endurance --turns 10000
	$(BIN)/python -m benchmarks.storage
	-$(BIN)/python -m benchmarks.backlog

guide: $(VENV)/.dev
	$(BIN)/python -m tools.solve_guide

picture: $(VENV)/.dev
	$(BIN)/python -m tools.readme_picture

screenshot: $(VENV)/.dev
	SCREENSHOT=docs/demo.jpg $(BIN)/pytest -q -m browser

# Not bin/python, which is left behind when Debian's python3-venv is missing and the step fails.
$(BIN)/activate:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Diamanten needs Python 3.11 or later. Name one, as in: make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.bot: pyproject.toml | $(BIN)/activate
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.demo $(VENV)/.dev: $(VENV)/.%: pyproject.toml | $(BIN)/activate
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
