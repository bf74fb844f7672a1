import pytest

from tests.support.phones import OPEN


@pytest.fixture(autouse=True)
def _callers():
    yield
    while OPEN:
        OPEN.pop().close()
