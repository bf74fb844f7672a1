"""The packs that a new profile chooses among."""


def _pack(ff8: tuple[int, ...], ff14: tuple[int, ...]) -> tuple[str, ...]:
    return (*(f"ff8-{number}" for number in ff8), *(f"ff14-{number}" for number in ff14))


# By the card that gives each its name. They are of equal strength and share no card, so a stake always wins a new one.
# Seven of each set leave a choice of deck, and something to stake.
PACKS = {
    "ff14-13": _pack((2, 4, 8, 12, 15, 16, 20), (4, 10, 13, 15, 16, 141, 142)),
    "ff14-20": _pack((1, 6, 7, 10, 13, 19, 21), (5, 6, 20, 68, 88, 156, 280)),
    "ff14-3": _pack((3, 5, 9, 11, 14, 18, 22), (1, 3, 8, 11, 18, 19, 198)),
}
