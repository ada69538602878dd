"""Makes the players' weights: `python -m engine.training`. Nothing else imports it."""

import os

# Read when numpy is imported. Its matrices here are too small to gain from more threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
