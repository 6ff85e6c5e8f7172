"""Bobing in the terminal."""
