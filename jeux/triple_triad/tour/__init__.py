"""The two tours: their opponents, the hands that those play, and how far a profile has come."""
