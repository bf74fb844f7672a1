"""Whatever bytes a terminal sends, the keys after them are heard."""

from random import Random

import pytest
from textual import events

from ecrans.terminal.reader import InputReader


def heard(*reads, gap=0.01, encoding="utf-8"):
    reader = InputReader(encoding)
    found = (event for number, data in enumerate((*reads, b"")) for event in reader.read(data, number * gap))
    return [("paste", each.text) if isinstance(each, events.Paste) else getattr(each, "key", "other") for each in found]


@pytest.mark.parametrize(
    "bad", [b"\xe7", b"\xff\xfe", b"\x1b[MC\x8e\x28", b"\x1b[MC\xc3\xa9", b"\x1b[M qq", b"\x1b[9999999u", b"\x1b[1:2A"]
)
def test_bad_bytes_press_no_key_and_swallow_none(bad):
    sent = bad + b"\x1b[Ax"
    for cut in range(1, len(sent)):
        assert heard(sent[:cut], sent[cut:]) == ["up", "x"], cut
    assert heard(b"\xe7x") == ["x"]


def test_letters_are_read_in_the_encoding_of_the_terminal():
    assert heard(b"\xe7x", encoding="latin-1") == ["ç", "x"]


def test_ctrl_c_is_heard_after_any_noise():
    parts = [b"\x1b", b"\x1b[", b"\x1b[M", b"\x1b[200~", b"\x1b[48;0;0;0;0t", b"\x1b[<0;1;1M", b"\xe7", b"99999999"]
    parts += [bytes([byte]) for byte in b";:u~<M1 "]
    for rng in map(Random, range(300)):
        noise = b"".join(rng.choices(parts, k=8))
        assert "ctrl+c" in heard(noise, b"\x1b[A", b"\x03"), noise


def test_a_paste_with_no_end_is_ended_by_time_even_while_keys_are_tried():
    assert heard(b"\x1b[200~abc", b"", b"x", gap=0.3) == [("paste", "abc"), "x"]
    assert heard(b"\x1b[200~abc", b"d", b"x", gap=0.3) == [("paste", "abcd"), "x"]


@pytest.mark.parametrize("key", [b"\x03", b"\x1b[99;5u"])
def test_ctrl_c_ends_a_paste_at_once(key):
    assert heard(b"\x1b[200~abc", key) == [("paste", "abc"), "ctrl+c"]


def test_a_long_paste_on_a_slow_line_stays_a_paste():
    assert heard(b"\x1b[200~", *[b"q" * 100] * 9, b"\x1b[201~", gap=0.3) == [("paste", "q" * 900)]


@pytest.mark.parametrize(
    ("sequence", "key"),
    [
        ("13;2u", "enter"),
        ("57414;2u", "enter"),
        ("32;2u", "space"),
        ("32;130;32u", "space"),
        ("127;2u", "backspace"),
        ("27;2u", "escape"),
        ("1089;5u", "ctrl+c"),  # Russian, with no base key
        ("1089::99;5u", "ctrl+c"),
        ("968::99;69u", "ctrl+c"),  # Greek, with Caps Lock
        ("113::97;5u", "ctrl+q"),  # AZERTY keeps its own letters
        ("44:63:109;2;63u", "question_mark"),
        ("1089::99;;1089u", "с"),
        ("9;2u", "shift+tab"),
        ("1;2C", "shift+right"),
    ],
)
def test_kitty_keys_mean_what_they_mean_elsewhere(sequence, key):
    sent = b"\x1b[" + sequence.encode()
    for cut in range(1, len(sent) + 1):
        assert heard(sent[:cut], sent[cut:]) == [key], cut
