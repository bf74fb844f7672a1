"""Phones as hands: a server that is one more client of the referee, and the page that it serves."""
