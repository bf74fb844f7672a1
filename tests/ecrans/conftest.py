import gc

import pytest


@pytest.fixture(autouse=True)
def _fewer_collections():
    """Textual makes so many small objects that the usual threshold spends a quarter of these tests collecting."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    yield
    gc.set_threshold(*usual)
