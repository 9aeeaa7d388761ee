"""The two networks in PyTorch. `kakuro/scanning/` runs the same layers with numpy."""

import torch
from torch import nn
from torch.nn import functional

from kakuro.scanning.network import DARK

NEAR, FAR = ((1, 20, 5, 2), (20, 40, 3, 2), (40, 40, 3, 1), (40, 56, 3, 1)), ((56, 56, 3, 2),) * 2
"""Convolutions, as channels in and out, size and stride. The first leave a map of 12x12."""
FOR_DIGITS = (
    (1, 24, 5, 2), (24, 48, 3, 2), (48, 56, 3, 1), (56, 96, 3, 2), (96, 96, 3, 1), (96, 128, 3, 2),
)  # fmt: skip
FEATURES, WHOLE, SPOTS = 56, 96, 12


def convolutions(layers) -> nn.Sequential:
    return nn.Sequential(
        *(
            nn.Sequential(
                nn.Conv2d(before, after, size, stride, size // 2, bias=False),
                nn.BatchNorm2d(after),
                nn.ReLU(inplace=True),
            )
            for before, after, size, stride in layers
        )
    )


class Sums(nn.Module):
    """The whole square says where each number is. The features there say what it is."""

    def __init__(self) -> None:
        super().__init__()
        self.near, self.far = convolutions(NEAR), convolutions(FAR)
        self.whole = nn.Linear(FEATURES * 9, WHOLE)
        self.verdicts = nn.Linear(WHOLE, 4 + 4 + 3)
        self.where = nn.Linear(WHOLE, 3 * SPOTS**2)
        self.salience = nn.Linear(FEATURES, 3)
        self.hidden = nn.Linear(FEATURES, 128)
        self.sum = nn.Linear(128, 15)
        self.middle = nn.Linear(128 + WHOLE, 15)

    def forward(self, cuts):
        mean, spread = cuts.mean((1, 2), keepdim=True), cuts.std((1, 2), keepdim=True)
        even = ((cuts - mean) / (spread + 4))[:, None]
        near = self.near(even.contiguous(memory_format=torch.channels_last))
        whole = self.whole(self.far(near).permute(0, 2, 3, 1).flatten(1)).relu()
        spots = near.permute(0, 2, 3, 1).flatten(1, 2)
        where = self.where(whole).view(-1, 3, SPOTS**2) + self.salience(spots).transpose(1, 2)
        hidden = self.hidden(where.softmax(2) @ spots).relu()
        middle = self.middle(torch.cat([hidden[:, 2], whole], 1))
        return self.verdicts(whole), where, torch.cat([self.sum(hidden[:, :2]), middle[:, None]], 1)

    def loss(self, cuts, labels):
        verdicts, where, digits = self(cuts)
        kinds, turns, roles = labels[:, 0].long(), labels[:, 1].long(), labels[:, 2:].view(-1, 3, 3)
        values, is_upright = roles[..., 0].long(), turns == 0
        shows_turn, is_read = (
            (values > 0).any(1) & (kinds == DARK),
            (values > 0) & is_upright[:, None],
        )
        steps = torch.arange(SPOTS) * 4 + 0.5
        x, y = ((steps - roles[is_read][:, axis, None]) ** 2 for axis in (1, 2))
        wanted = (-(y[:, :, None] + x[:, None]).flatten(1) / 8).softmax(1)
        tens, units, value = digits[is_read][:, :5], digits[is_read][:, 5:], values[is_read]
        entropy, is_there = functional.cross_entropy, (values > 0).float()
        loss = (
            entropy(verdicts[:, :4], kinds) / 2
            + entropy(verdicts[shows_turn, 4:8], turns[shows_turn]) / 4
            + functional.binary_cross_entropy_with_logits(
                verdicts[is_upright, 8:], is_there[is_upright]
            )
            + entropy(where[is_read], wanted) / 4
            + entropy(tens, value // 10)
            + entropy(units, value % 10)
        )
        return loss, (tens.argmax(1) * 10 + units.argmax(1) == value).float().mean()


class Digits(nn.Module):
    """Its outputs are ten for the digit, and then the rest of a `Written`."""

    def __init__(self) -> None:
        super().__init__()
        self.near = convolutions(FOR_DIGITS)
        self.whole, self.verdicts = nn.Linear(128 * 9, 112), nn.Linear(112, 14)

    def forward(self, cuts):
        inner = cuts[:, 10:-10, 10:-10]
        mean, spread = inner.mean((1, 2), keepdim=True), inner.std((1, 2), keepdim=True)
        even = ((cuts - mean) / (spread + 4)).clip(-4, 4)[:, None]
        near = self.near(even.contiguous(memory_format=torch.channels_last))
        return self.verdicts(self.whole(near.permute(0, 2, 3, 1).flatten(1)).relu())

    def loss(self, cuts, labels):
        verdicts, digits = self(cuts), labels[:, 0].long()
        loss = (
            functional.cross_entropy(verdicts[:, :10], digits)
            + 4 * functional.mse_loss(verdicts[digits > 0, 10], labels[digits > 0, 1])
            + 1.5 * functional.binary_cross_entropy_with_logits(verdicts[:, 11:], labels[:, 2:])
        )
        return loss, (verdicts[:, :10].argmax(1) == digits).float().mean()
