"""The odds of Bobing."""
