"""Bobing 博饼 and Beetle: a referee, a scorekeeper and a party host."""

__version__ = "1.0.0"
