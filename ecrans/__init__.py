"""Everything people see. Private, like every module of Trilude: the `trilude` command is the public face."""

__all__: list[str] = []
