"""What Triple Triad shows and says."""
