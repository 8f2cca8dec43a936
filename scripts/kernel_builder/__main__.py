"""Build the solver's module. The same sources give the same bytes."""

import argparse
import gc
import sys

from kernel_builder.linking import linked
from kernel_builder.translation import translated
from pyramid_solitaire.solver.backends import MODULE


def main() -> None:
    parser = argparse.ArgumentParser(prog="./scripts/kernels", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if it is out of date")
    check = parser.parse_args().check
    gc.disable()  # Numba makes many small objects, and keeps most of them
    built = linked(translated())
    if not check:
        MODULE.write_bytes(built)
        print(f"Built {MODULE.name}: {len(built):,} bytes")
    elif not MODULE.exists() or MODULE.read_bytes() != built:
        sys.exit(f"{MODULE.name} is not what the kernels build. Run ./scripts/kernels")


if __name__ == "__main__":
    main()
