"""The screens of a games night: who is playing, the table between matches, and the podium."""
