# Each target sets up what it needs. Pass options with ARGS, as in: make run ARGS="--port 8080"

PREPARE = sh scripts/python scripts/prepare.py
BIN = .venv/bin
# The tests start dozens of processes, and each would compile the whole project anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run test quick sweep lint bench messages

help:
	@echo "make run       start Haven Log and open it in your browser"
	@echo "make test      run the tests, browser tests included"
	@echo "make quick     run the tests that need no browser or server, and take little time"
	@echo "make sweep     run the long sweeps that make test leaves out"
	@echo "make lint      check style, types, imports and migrations"
	@echo "make bench     measure speed"
	@echo "make messages  update the translations, and list what they lack"

run:
	@$(PREPARE) run
	@exec $(BIN)/python manage.py start $(ARGS)

test: MARKS = not sweep
quick: MARKS = not sweep and not slow
sweep: MARKS = sweep
# Three workers on two cores, as the journeys spend much of their time waiting.
test quick sweep:
	@$(PREPARE) test
	$(BIN)/python -m pytest --numprocesses 3 --dist worksteal -m "$(MARKS)" $(ARGS)

# These load the settings, which must not open the data folder that holds real campaigns.
lint bench: export HAVENLOG_DATA_DIR = $(CURDIR)/.venv/scratch-data

lint:
	@$(PREPARE) tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python manage.py check --fail-level WARNING
	$(BIN)/python manage.py makemigrations campaign --check --dry-run

bench:
	@$(PREPARE) tools
	$(BIN)/python -m tests.benchmarks $(ARGS)

messages:
	@$(PREPARE) tools
	@$(BIN)/python scripts/messages.py
