"""The computer players: a View goes in and a move comes out."""

import os

# Read when numpy is imported. These matrices are too small to gain from threads, and on a busy
# machine threads that wait for one another make a search many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
