"""Triple Triad on a phone."""
