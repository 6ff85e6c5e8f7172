"""Guest lists in, results out."""
