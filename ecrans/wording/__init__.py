"""Sentences that every front shares: refusals, the log, and what each game must be able to say."""
