import pytest

from engine.rules import Rules
from tests.support.positions import CLASSIC, DEFAULT, playout

MATCHES = [
    *((seed, DEFAULT, 0) for seed in range(4)),
    *((seed, CLASSIC, 0) for seed in range(4, 7)),
    (7, Rules(rounding="none", late_nine=10, head_trump=True), 300),
]


@pytest.fixture(scope="session", params=MATCHES, ids=lambda match: f"seed{match[0]}")
def positions(request):
    """Every position of one random match."""
    return list(playout(*request.param))
