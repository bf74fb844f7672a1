import gc

import pytest
from textual._styles_cache import StylesCache


@pytest.fixture(autouse=True)
def _fewer_collections():
    """Textual makes so many small objects that the usual threshold spends a quarter of these tests collecting."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    yield
    StylesCache.get_inner_outer.cache_clear()  # it keeps the rendered lines of every closed app
    gc.set_threshold(*usual)
