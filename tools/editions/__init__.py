"""Building the editions that users download."""
