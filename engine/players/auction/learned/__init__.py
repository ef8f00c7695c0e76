"""The expert's networks, and its search. They load numpy, so only workers import them."""

import os

# The matrices are small, and there is already a worker for each core. This must be set before numpy loads.
for _library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
