"""English stands in for a missing page, so only the files can show that one is missing."""

import tomllib

import pytest

from tests.support.messages import SOURCE, TRANSLATED


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_language_has_every_page_and_lesson_in_its_own_files(code):
    for english in SOURCE.rglob("*-en.toml"):
        files = english, english.with_name(english.name.replace("-en.", f"-{code}."))
        wanted, found = (list(tomllib.loads(file.read_text("utf-8"))) for file in files)
        assert found == wanted, english
