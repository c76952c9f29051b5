"""The exhibit as static files: `build` writes them, `inside/` runs in Pyodide, and `browser/` around it."""
