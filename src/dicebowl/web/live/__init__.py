"""Keeping pages up to date: who listens, what they are sent, and when throws are written."""
