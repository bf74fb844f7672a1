"""The screens that every game shares. They know a game only through its `GameEntry`."""
