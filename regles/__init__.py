"""The rules of the three games: no I/O, no clock, no word for players. Private, like every module of Trilude."""

__all__: list[str] = []
