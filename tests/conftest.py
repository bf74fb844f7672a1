import pytest
from hypothesis import HealthCheck, settings

from ecrans.language import set_language
from ecrans.paint.look import Look, set_look

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a Trilude folder of its own, and starts in English with the usual look."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TRILUDE_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("NO_COLOR", raising=False)
    set_language("en")
    set_look(Look())
    return folder
