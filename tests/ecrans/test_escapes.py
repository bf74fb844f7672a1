"""Escape, Alt and the start of a sequence are one byte, and reads end anywhere."""

import pytest
from textual import events
from textual._xterm_parser import XTermParser

from ecrans.terminal.escapes import EscapeSplitter

PAUSE = None  # long enough for the driver to stop waiting


def heard(*reads):
    """What the app gets from these reads, through Textual's parser as in the driver."""
    splitter, parser, found = EscapeSplitter(), XTermParser(), []
    for read in (*reads, PAUSE):
        for piece in splitter.flush() if read is PAUSE else splitter.feed(read):
            for event in parser.feed(piece) if isinstance(piece, str) else [piece]:
                found.append(
                    ("paste", event.text) if isinstance(event, events.Paste) else getattr(event, "key", "mouse")
                )
    return found


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        (["\x1b"], "escape"),
        (["\x1b", "\r"], "escape enter"),
        (["\x1b\r"], "escape enter"),
        (["\x1b \x1b\t\x1b\x10"], "escape space escape tab escape ctrl+p"),
        (["\x1b", "d"], "escape d"),
        (["\x1b", "", "d"], "escape d"),
        (["\x1b\x1b\x1b"], "escape escape escape"),
        (["\x1b\x1b[A"], "escape up"),
        (["\x1b", "\x1b[A"], "escape up"),
        (["\x1b\x1b[<0;5;5M"], "escape mouse"),
        (["a\x1b", PAUSE, "[A"], "a escape left_square_bracket A"),
        (["\x1b[27ud"], "escape d"),
    ],
)
def test_escape_and_the_key_after_it_are_two_keys(reads, keys):
    assert heard(*reads) == keys.split()


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        (["\x1bd"], "alt+d"),
        (["\x1bD"], "alt+d"),
        (["\x1bé"], "alt+é"),
        (["\x1bdu"], "alt+d u"),
        (["\x1b\x7f"], "alt+backspace"),
        (["\x1b\x1bd"], "escape alt+d"),
        (["\x1bO"], "alt+o"),
        (["\x1bO\x1b[A"], "alt+o up"),
        (["\x1b[100;3u"], "alt+d"),
    ],
)
def test_alt_with_a_letter_is_neither_that_letter_nor_escape(reads, keys):
    assert heard(*reads) == keys.split()


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("\x1b[A\x1bOP\x1b[1;2C\x1b[<35;10;4M\x1b[2~", ["up", "f1", "shift+right", "mouse", "insert"]),
        ("\x1b[200~d\r d\x1b[201~\x1b", [("paste", "d\r d"), "escape"]),
        ("\x1b[200~a\x1bd\x1b\x1b[201~\x1b\r", [("paste", "ad"), "escape", "enter"]),
        ("\x1b[200~\x1b[31md\x1bOP\x1b[201~u", [("paste", "[31mdOP"), "u"]),
    ],
    ids=["sequences", "a paste", "escapes in a paste", "sequences in a paste"],
)
def test_a_read_may_end_anywhere_in_a_sequence_or_a_paste(sent, expected):
    assert heard(*sent) == expected
    for cut in range(len(sent)):
        assert heard(sent[:cut], sent[cut:]) == expected, cut


def test_a_paste_outlasts_a_pause_in_its_closing_sequence():
    closing = "\x1b[201~"
    for cut in range(len(closing)):
        assert heard(f"\x1b[200~Zoé{closing[:cut]}", PAUSE, closing[cut:], "\x1b") == [("paste", "Zoé"), "escape"]


def test_the_driver_is_told_to_wait_only_for_an_escape_that_may_go_on():
    splitter = EscapeSplitter()
    assert (list(splitter.feed("a\x1b[A")), splitter.waiting) == (["a", "\x1b[A"], False)
    assert (list(splitter.feed("\x1b")), splitter.waiting) == ([], True)
    assert ([piece.key for piece in splitter.flush()], splitter.waiting) == (["escape"], False)
    assert list(splitter.flush()) == []
