"""Beetle in the terminal."""
