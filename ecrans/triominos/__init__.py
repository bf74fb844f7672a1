"""What Triominos shows and says."""
