"""Playing: matches and their records, computer players, cards. Private, like every module of Trilude."""

__all__: list[str] = []
