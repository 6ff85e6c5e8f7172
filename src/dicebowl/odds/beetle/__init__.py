"""The odds of Beetle."""
