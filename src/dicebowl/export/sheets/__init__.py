"""The results as rows and columns, in the reader's language. Each module lays out one sheet."""
