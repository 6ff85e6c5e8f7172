"""A guest's phone, and the scorekeeper's keypad."""
