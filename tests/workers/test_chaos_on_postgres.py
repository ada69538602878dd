import pytest

from tests.chaos.brief import check_a_brief_run

pytestmark = [pytest.mark.postgres, pytest.mark.process]


def test_a_brief_run_with_two_workers_loses_doubles_and_leaks_nothing():
    # Few kills, as each can hold a chat up until the dead worker's lease runs out.
    check_a_brief_run("--postgres", "--kills", "2", counts={"kills": 2, "kills of both workers": 1})
