"""A games night: who plays whom, and who is winning. It has no UI, and touches no disk."""
