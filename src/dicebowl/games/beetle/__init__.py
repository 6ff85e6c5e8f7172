"""Beetle: one die, and a race to draw every part."""
