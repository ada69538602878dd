# uv installs everything from the lock file. Where it is missing, it goes into .uv/ first.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.uv/bin/uv)
RUN := $(UV) run --locked
# Or every process of the tests would compile the bot and the tests again.
unexport PYTHONDONTWRITEBYTECODE
# A bot stopped in the middle of connecting holds up every DROP DATABASE for the time-out.
# SCRAM would double the cost of each of the tests' thousands of connections.
CLUSTER := pg_virtualenv -t -o authentication_timeout=5s -o ssl=off -o jit=off \
	-i '--auth-host=md5 --auth-local=peer'
PYTEST := $(RUN) pytest --numprocesses logical --maxprocesses 4 --dist worksteal
# Lets the tests of a process share Playwright's driver.
ONE_LOOP := $(patsubst %,-o asyncio_default_%_loop_scope=session,test fixture)
ON_POSTGRES := --postgres -m 'not (browser or chaos)'
# Beside storage and the use cases, the journeys in which locks or PostgreSQL's own SQL matter.
POSTGRES_TESTS := tests/storage tests/support tests/usecases tests/releases/test_releases.py \
	$(patsubst %,tests/app/home/test_%.py,circles following invitations people) \
	tests/app/guards/test_requests.py tests/app/table/test_watching.py \
	tests/journeys/admin tests/journeys/invitations/test_invitations.py \
	tests/journeys/invitations/test_live_cards.py::test_nothing_is_kept_of_a_challenge_that_closed_long_ago \
	tests/journeys/circles/test_standings.py::test_a_group_that_becomes_a_supergroup_keeps_all \
	$(patsubst %,tests/journeys/people/test_%.py,privacy reports) \
	$(patsubst %,tests/journeys/hosting/test_%.py,intake outages two_workers webhook)
# Long sweeps of rules, whose every statement the others run too.
NOT_ON_POSTGRES := test_no_way_out_of_a_match or test_any_order_of_events or test_outages_and_clock \
	or test_the_bye_falls_by_lot or test_a_list_with_an_erased_name or test_health_names_any_part

.PHONY: run install test test-browser test-processes test-chaos test-postgres test-workers \
	test-training test-release test-oldest train lint lint-systems page page-types wheel

run: $(UV)
	$(RUN) --no-dev pinnacolo $(ARGS)

install: $(UV)
	$(RUN) python --version

test: $(UV)
	$(PYTEST) $(ARGS)

# Three processes keep two cores busy, since each waits much of the time for the page's own timers.
test-browser: $(UV)
	$(PYTEST) --numprocesses 3 $(ONE_LOOP) -m browser $(ARGS)

test-processes: $(UV)
	$(PYTEST) -m 'process and not chaos' $(ARGS)

test-chaos: $(UV)
	$(PYTEST) -m chaos $(ARGS)

# These two need Debian's postgresql package.
test-postgres: $(UV)
	$(CLUSTER) $(PYTEST) $(ON_POSTGRES) $(POSTGRES_TESTS) -k 'not ($(NOT_ON_POSTGRES))' $(ARGS)

# They stop the server, so they run one at a time.
test-workers: $(UV)
	$(CLUSTER) $(RUN) pytest $(ON_POSTGRES) tests/workers

test-training: $(UV)
	$(RUN) --group training pytest tests/training

# The exhaustive repeats that CI leaves out.
test-release: $(UV)
	$(PYTEST) --thorough -m chaos tests/journeys/hosting/test_any_damage.py
	$(PYTEST) --thorough -m '' tests/usecases/tournaments/test_any_order.py
	$(CLUSTER) $(PYTEST) --postgres -m 'not browser' tests/usecases tests/journeys tests/app tests/releases
	$(RUN) python -m tests.chaos
	$(CLUSTER) $(RUN) python -m tests.chaos --postgres

train: $(UV)
	$(RUN) --group training python -m engine.training $(ARGS)

# The same tests with each dependency at its lower bound, in a throw-away environment.
test-oldest: $(UV)
	$(MAKE) test test-browser test-processes test-chaos test-postgres test-workers \
		RUN="$(UV) run --isolated --resolution lowest-direct"

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

# Nothing here can run the code for these two, but their types can be checked.
lint-systems: $(UV)
	$(RUN) mypy --platform win32 --cache-dir .mypy_cache/win32
	$(RUN) mypy --platform darwin --cache-dir .mypy_cache/darwin

NODE_TOOLS := .ci/node/node_modules/.package-lock.json
$(NODE_TOOLS): .ci/node/package-lock.json
	npm ci --prefix .ci/node --ignore-scripts --no-audit --no-fund

# Needs Node. Its result is committed, so that running, testing and installing do not.
page: $(NODE_TOOLS)
	node .ci/node/build-page.js

page-types: $(UV) $(NODE_TOOLS)
	$(RUN) python .ci/answers_schema.py | .ci/node/node_modules/.bin/json2ts \
		--additionalProperties=false --output bot/web/page/shell/answers.d.ts

wheel: $(UV)
	$(UV) build --wheel $(ARGS)

# Debian's Python can lack venv and still have pip.
.uv/bin/uv:
	$(PYTHON) -m venv .uv && .uv/bin/pip install --quiet uv \
		|| { rm -rf .uv && $(PYTHON) -m pip install --quiet --target .uv uv; }
