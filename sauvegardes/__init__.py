"""Saves, settings and profiles on disk. Private, like every module of Trilude."""

__all__: list[str] = []
