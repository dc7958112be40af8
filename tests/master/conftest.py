import os

# These tests play few rounds, so optimising the trainer fully would take longer than running it.
os.environ.setdefault("NUMBA_OPT", "1")
