"""Every message exists in every language, with the same blanks to fill."""

import re
import time
from collections import defaultdict
from enum import Enum

import pytest

import ecrans
import jeux
import regles
import sauvegardes
from ecrans.i18n import Translator, _, _n, dated, system_language
from ecrans.i18n.names import names_of
from jeux.players import Level, Player
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.messages import TRANSLATED, catalogue_of, identity, messages, po_file
from tests.support.reach import modules
from tests.support.sitting import Sitting


def blanks(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)\w|%s", text)) - {"{count}"}


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_catalogues_hold_exactly_the_messages_of_the_source(code):
    """After changing a message, run `python -m tests.support.messages` and translate what it adds."""
    assert set(map(identity, catalogue_of(code).translated_entries())) == set(messages())


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(code):
    assert po_file(code).with_suffix(".mo").read_bytes() == catalogue_of(code).to_binary()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_message_has_one_translation_with_the_same_blanks(code):
    translations = defaultdict(set)
    for entry in catalogue_of(code):
        forms = tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        translations[entry.msgctxt, entry.msgid].add(forms)
        assert all(blanks(form) == blanks(entry.msgid) for form in forms), entry.msgid
    assert {message: forms for message, forms in translations.items() if len(forms) > 1} == {}


def test_every_reason_for_a_refusal_has_words():
    worded = {reason for module in modules(ecrans) for reason in getattr(module, "REASONS", ())}
    enums = {
        kind
        for module in modules(regles, jeux, sauvegardes)
        for kind in vars(module).values()
        if isinstance(kind, type)
    }
    reasons = {reason for kind in enums if kind.__bases__ == (Enum,) and kind.__module__ != "enum" for reason in kind}
    assert len(reasons) > 60
    assert reasons - worded == set()


@pytest.mark.parametrize(
    ("code", "words"), [("en", ["0 tiles", "1 tile", "2 tiles"]), ("fr", ["0 tuile", "1 tuile", "2 tuiles"])]
)
def test_plurals(code, words):
    Translator(code).install()
    assert [_n("{count} tile", "{count} tiles", count) for count in range(3)] == words


@pytest.mark.parametrize(("name", "code"), [("fr_CA.UTF-8", "fr"), ("de_DE.UTF-8", "en"), ("C", "en")])
def test_the_language_is_french_when_the_locale_is(monkeypatch, name, code):
    monkeypatch.setenv("LC_ALL", name)
    assert system_language() == code


def test_the_language_switches_in_mid_move_with_the_footer_and_is_remembered():
    sitting = Sitting(play(begin("triple-triad"), 1)).press("space", "enter", "left")
    english = sitting.text
    assert sitting.press("ctrl+l").shows("Entrée Poser")
    assert Settings()["language"].value == "fr"
    assert sitting.press("ctrl+l").text == english


@pytest.mark.parametrize("saved", [("Player 1", "Computer 2", "Zoé"), ("Joueur 1", "Ordinateur 2", "Zoé")])
def test_names_that_nobody_typed_follow_the_language(saved):
    def giving(match):
        return match.to_move == 0 and match.legal()[0].verb == "give"

    match = play(begin("sword", names=saved, computers={1: Level.EASY}), until=giving)
    sitting = Sitting(match).press("space")
    assert sitting.shows("Player 1: give a card to Computer 2.") and sitting.shows("Zoé")
    assert sitting.press("ctrl+l").shows("Joueur 1 : donnez une carte à l'ordinateur 2.")
    assert "Computer" not in sitting.text and "Player" not in sitting.press("q").text
    assert tuple(player.name for player in match.players) == saved


def test_the_computer_takes_its_article_and_its_capital_in_french():
    Translator("fr").install()
    (name,) = names_of([Player("Computer", Level.EASY)])
    assert (name, _("{name} is thinking…", name=name)) == ("Ordinateur", "L'ordinateur réfléchit…")
    assert names_of([Player("Computer"), Player("Player 1")]) == ("Computer", "Player 1")  # someone typed those


def test_dates_are_in_the_order_of_the_language():
    noon = time.mktime((2026, 12, 25, 12, 0, 0, 0, 0, -1))
    assert dated(noon) == "2026-12-25 12:00"
    Translator("fr").install()
    assert dated(noon) == "25/12/2026 12:00"
