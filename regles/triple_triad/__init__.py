"""Triple Triad: two hands of five cards on a 3×3 grid."""
