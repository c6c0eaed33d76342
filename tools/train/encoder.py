"""The convolutional network that turns a cell's pixels into class logits and an embedding."""
import torch
import torch.nn.functional as functional
from torch import Tensor, nn

import convolutions
from optimise import minimise

# These agree with vision/sichuan/cells/embedding.h and tools/train/pixel_examples.h.
SIDE = 16
CLASSES = 4
DIMENSIONS = 16
GROUP = 24

GROUPS_PER_BATCH = 8


def pictures(rows: Tensor) -> Tensor:
    return rows[:, 1:].float().reshape(-1, SIDE, SIDE, 3).permute(0, 3, 1, 2)


def loss_of(outputs: Tensor, kinds: Tensor) -> Tensor:
    """Cross-entropy of the occupancy, plus a contrastive loss over the pairs of tiles of each scene."""
    occupancy = torch.where(kinds > 0, 1, torch.where(kinds < 0, 1 - kinds, 0))
    directions = functional.normalize(outputs[:, CLASSES:]).view(-1, GROUP, DIMENSIONS)
    logits = 14 * (directions @ directions.transpose(1, 2) - 0.8)
    first, second = kinds.view(-1, GROUP, 1), kinds.view(-1, 1, GROUP)
    pairs = (first > 0) & (second > 0) & ~torch.eye(GROUP, dtype=torch.bool)
    same = functional.binary_cross_entropy_with_logits(logits[pairs], (first == second)[pairs].float())
    return functional.cross_entropy(outputs[:, :CLASSES], occupancy) + 2 * same


def train(rows: Tensor, epochs: int) -> nn.Sequential:
    """Each row is a cell's Kind and its pixels, and each GROUP of rows is from one scene."""
    network = convolutions.network(SIDE, (3, 24, 32, 48), (2, 2, 2), CLASSES + DIMENSIONS)
    groups = rows.view(-1, GROUP, rows.shape[1])

    def batch_loss(chosen: Tensor) -> Tensor:
        batch = groups[chosen].flatten(0, 1)
        return loss_of(network(pictures(batch)), batch[:, 0].long())

    minimise(network, batch_loss, len(groups), GROUPS_PER_BATCH, epochs, rate=0.01, decay=0.05)
    return convolutions.fused(network)
