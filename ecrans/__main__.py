"""`python -m ecrans` is `trilude`."""

from ecrans.cli import main

raise SystemExit(main())
