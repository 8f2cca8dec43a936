"""Rebuild the picture reader's model from drawn scenes."""

import argparse
from pathlib import Path

import numpy as np

from picture_model.examples import Examples, examples_from
from picture_model.training import train
from pyramid_solitaire import pictures
from pyramid_solitaire.pictures.network import JUDGE, SCOUT

FONTS = "node_modules/@fontsource/*/files/*-latin-[3-8]00-normal.woff"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./scripts/pictures", description=__doc__)
    parser.add_argument("--scenes", type=int, default=5500)
    parser.add_argument("--epochs", type=int, default=7)
    options = parser.parse_args()
    fonts = sorted(Path(__file__).parent.glob(FONTS))
    print(f"Drawing {options.scenes} scenes in {len(fonts)} fonts...", flush=True)
    drawn = (examples_from(seed, fonts) for seed in range(options.scenes))
    examples = Examples(*map(np.concatenate, zip(*drawn, strict=True)))
    weights = train(SCOUT, examples, options.epochs) | train(JUDGE, examples, options.epochs)
    np.savez_compressed(
        Path(pictures.__file__).with_name("model.npz"), allow_pickle=False, **weights
    )


if __name__ == "__main__":
    main()
