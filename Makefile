# uv installs everything from the lock file. Where it is missing, it goes into .uv/ first.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.uv/bin/uv)
RUN := $(UV) run --locked
# A bot stopped in the middle of connecting holds up every DROP DATABASE for this long.
CLUSTER := pg_virtualenv -t -o authentication_timeout=5s

.PHONY: run test test-postgres test-training test-oldest train lint wheel

run: $(UV)
	$(RUN) --no-dev pinnacolo $(ARGS)

test: $(UV)
	$(RUN) pytest --numprocesses 4 $(ARGS)

# Needs Debian's postgresql package. The workers' tests stop the server, so they run alone.
test-postgres: $(UV)
	$(CLUSTER) $(RUN) pytest --postgres --numprocesses 4 tests/storage tests/usecases tests/journeys tests/app tests/releases
	$(CLUSTER) $(RUN) pytest --postgres tests/workers

test-training: $(UV)
	$(RUN) --group training pytest tests/training

train: $(UV)
	$(RUN) --group training python -m engine.training $(ARGS)

# The same tests with each dependency at its lower bound, in a throw-away environment.
test-oldest: $(UV)
	$(MAKE) test test-postgres RUN="$(UV) run --isolated --resolution lowest-direct"

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

wheel: $(UV)
	$(UV) build --wheel $(ARGS)

# Debian's Python can lack venv and still have pip.
.uv/bin/uv:
	$(PYTHON) -m venv .uv && .uv/bin/pip install --quiet uv \
		|| { rm -rf .uv && $(PYTHON) -m pip install --quiet --target .uv uv; }
