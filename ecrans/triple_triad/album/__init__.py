"""The album, where every card has its place, and the cards on the profiles screen."""
