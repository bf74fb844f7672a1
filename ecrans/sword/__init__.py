"""What Sword shows and says."""
