"""Reading the lists that an organiser already has."""
