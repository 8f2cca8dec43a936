"""The Python that the site runs, compiled for Pyodide."""
