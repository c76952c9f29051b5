"""What runs inside Pyodide. Nothing here imports the rest of `bj51.site`, which is not shipped."""
