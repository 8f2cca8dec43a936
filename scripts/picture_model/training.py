"""Training a network of pictures/network.py with PyTorch."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from picture_model.examples import Examples
from pyramid_solitaire.pictures.network import CLASSES, NO_RANK, Network
from pyramid_solitaire.pictures.patches import levelled

_BATCH = 256


def train(network: Network, examples: Examples, epochs: int) -> dict[str, NDArray[np.float16]]:
    """The network's weights, by the names under which it looks for them."""
    torch.manual_seed(1)
    chance = np.random.default_rng(1)
    inputs = [1, *(layer.channels for layer in network.layers)]
    layers = [
        torch.nn.Conv2d(channels, layer.channels, layer.window, layer.stride)
        for channels, layer in zip(inputs, network.layers, strict=False)
    ]
    steps = [step for layer in layers for step in (layer, torch.nn.ReLU(inplace=True))]
    model = torch.nn.Sequential(*steps[:-1]).to(memory_format=torch.channels_last)
    batches = len(examples.classes) // _BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * batches, pct_start=0.1)
    for epoch in range(1, epochs + 1):
        total = 0.0
        for batch in np.array_split(chance.permutation(len(examples.classes)), batches):
            loss = _loss(model, examples, batch)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{network.name}, epoch {epoch} of {epochs}: loss {total / batches:.4f}", flush=True)
    return {
        f"{network.name}.{number}.{part}": values.detach().numpy().astype(np.float16, order="C")
        for number, layer in enumerate(layers)
        for part, values in layer.named_parameters()
    }


def _loss(model: torch.nn.Module, examples: Examples, batch: NDArray[np.int64]) -> torch.Tensor:
    patches = torch.from_numpy(levelled(examples.patches[batch].astype(np.float32)))
    outputs = model(patches[:, None]).flatten(1)
    classes, fits = (
        torch.from_numpy(examples.classes[batch]),
        torch.from_numpy(examples.fits[batch]),
    )
    is_rank = classes != NO_RANK
    misfit = functional.smooth_l1_loss(outputs[is_rank, CLASSES:], fits[is_rank], beta=0.05)
    return functional.cross_entropy(outputs[:, :CLASSES], classes) + 3 * misfit
