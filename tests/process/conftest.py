import sys

# These tests drive the real program through a pseudo-terminal, signals and resource limits.
collect_ignore_glob = ["*"] if sys.platform == "win32" else []
