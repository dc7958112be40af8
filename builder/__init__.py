"""The steps behind build.py. They need only the standard library, pip and Node."""
