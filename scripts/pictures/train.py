"""Trains a network: `python -m scripts.pictures.train NETWORK SAMPLES.npz STEPS WEIGHTS.npz`.

If the weights are there already, it goes on from them, more gently.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from scripts.pictures.networks import Digits, Sums

BATCH = 128


def moved(cuts, labels):
    """By a pixel, with the places of their sums."""
    x, y = torch.randint(-1, 2, (2,)).tolist()
    cuts = functional.pad(cuts[:, None], (1 + x, 1 - x, 1 + y, 1 - y), "replicate")
    return cuts[:, 0, 1:-1, 1:-1], labels + torch.tensor([0, 0, *[0, x, y] * 3])


def stretched(cuts, labels):
    """Each in its own way. The height of its digit changes too little to matter."""
    ways = torch.eye(2, 3) + torch.randn(len(cuts), 2, 3) * torch.tensor([0.04, 0.035, 0.025])
    points = functional.affine_grid(ways, cuts[:, None].shape, False)
    return functional.grid_sample(cuts[:, None], points, "bilinear", "border", False)[:, 0], labels


def relit(cuts, negatives: float):
    """With another contrast, and that share of them in negative."""
    gamma, sign, gain = torch.rand(3, len(cuts), 1, 1)
    return (
        cuts ** (0.7 + 0.7 * gamma) * torch.where(sign < negatives, -255, 255) * (1 - 0.6 * gain**3)
    )


NETWORKS = {"sums": (Sums, moved, 0.15), "digits": (Digits, stretched, 0.03)}


def blocks_of(network: nn.Module) -> list[nn.Sequential]:
    return [*network.near, *getattr(network, "far", [])]


def weights_of(network: nn.Module) -> dict[str, np.ndarray]:
    """Each layer as a matrix with its bias as the last row, and its normalisation folded in."""
    layers = {}
    for number, (convolution, norm, _) in enumerate(blocks_of(network)):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        matrix = convolution.weight.permute(2, 3, 1, 0).flatten(0, 2) * gain
        layers[f"convolution{number}"] = matrix, norm.bias - norm.running_mean * gain
    for name, layer in network.named_children():
        if isinstance(layer, nn.Linear):
            layers[name] = layer.weight.T, layer.bias
    return {name: torch.vstack(parts).detach().half().numpy() for name, parts in layers.items()}


def take_up(network: nn.Module, weights: dict[str, np.ndarray]) -> None:
    """The reverse of `weights_of`. The normalisations are left with only the biases to add."""
    layers = {name: torch.from_numpy(each).float() for name, each in weights.items()}
    for number, (convolution, norm, _) in enumerate(blocks_of(network)):
        matrix, (after, before, *size) = layers[f"convolution{number}"], convolution.weight.shape
        convolution.weight.data.copy_(matrix[:-1].view(*size, before, after).permute(3, 2, 0, 1))
        norm.eval().bias.data.copy_(matrix[-1])
    for name, layer in network.named_children():
        if isinstance(layer, nn.Linear):
            layer.weight.data.copy_(layers[name][:-1].T)
            layer.bias.data.copy_(layers[name][-1])


def main(name: str, samples: str, steps: int, weights: str) -> None:
    torch.manual_seed(1)
    cuts, labels = (torch.from_numpy(np.load(samples)[each]) for each in ("cuts", "labels"))
    kind, varied, negatives = NETWORKS[name]
    network = kind().to(memory_format=torch.channels_last)
    if is_trained := Path(weights).exists():
        take_up(network, dict(np.load(weights)))
    rate = 1e-3 if is_trained else 5e-3
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    order, shares = torch.empty(0, dtype=torch.long), []
    for step in range(1, steps + 1):
        order = order if len(order) >= BATCH else torch.randperm(len(cuts))
        batch, order = order[:BATCH], order[BATCH:]
        some, wanted = varied(cuts[batch] / 255, labels[batch])
        loss, share = network.loss(relit(some, negatives), wanted)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        shares.append(share.item())
        if step % 250 == 0 or step == steps:
            print(f"{step}: {np.mean(shares[-250:]):.2%} read", flush=True)
            np.savez_compressed(weights, **weights_of(network))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), sys.argv[4])
