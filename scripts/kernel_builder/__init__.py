"""Builds the solver's WebAssembly module from the kernels' Python."""

import os

# Numba reads these as it is imported. Left to itself, it would write for this machine's processor,
# and optimise each kernel again for every kernel that calls it.
os.environ |= {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_OPT": "0",
    "NUMBA_DISABLE_JIT": "0",
}
