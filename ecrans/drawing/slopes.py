"""Straight diagonals. A glyph taken from a font leaves gaps, so each terminal gets the pair that it draws itself."""

from collections.abc import Mapping

Slopes = tuple[str, str]  # the triangle that fills a cell's lower right, and the one for its lower left
SLOPES: dict[str, Slopes] = {"blocks": ("▟", "▙"), "triangles": ("◢", "◣"), "powerline": ("\ue0ba", "\ue0b8")}


def detected(environment: Mapping[str, str]) -> str:
    """A key of `SLOPES`."""
    term, program = environment.get("TERM", ""), environment.get("TERM_PROGRAM", "").lower()
    # A multiplexer may be attached from any terminal, and xterm inherits the variables of the one that opened it.
    if term.startswith(("tmux", "screen", "alacritty", "foot")) or {"TMUX", "STY", "XTERM_VERSION"} & set(environment):
        return "blocks"
    if term in ("xterm-kitty", "xterm-ghostty") or program in ("ghostty", "wezterm") or "WT_SESSION" in environment:
        return "powerline"
    return "triangles" if "VTE_VERSION" in environment else "blocks"


def slopes(setting: str, environment: Mapping[str, str]) -> Slopes:
    return SLOPES.get(setting) or SLOPES[detected(environment)]
