"""One module for each command. Help is worded on import, so the language is settled first."""
