"""One table in the terminal: the set-up, the turns, and what is drawn."""
