"""The one-screen page with no server: Pyodide runs the same commands and views in a worker."""
