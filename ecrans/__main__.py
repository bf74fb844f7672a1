"""The `trilude` command, which is also `python -m ecrans`."""

import gc

gc.set_threshold(1_000_000)  # collecting while Textual is imported frees nothing, and costs a tenth of the launch

from ecrans.cli import main  # noqa: E402

if __name__ == "__main__":
    raise SystemExit(main())
