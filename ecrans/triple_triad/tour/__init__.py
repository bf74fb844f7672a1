"""The tours on screen: the route, each opponent, and the way into a match."""
