"""The convolutional network that gives the log odds that two aligned cells show two kinds."""
import torch
import torch.nn.functional as functional
from torch import Tensor, nn

import convolutions
from optimise import minimise

# These agree with comparator_input in vision/sichuan/cells/difference.cpp.
SIDE = 12
CHANNELS = 8

BATCH = 256


def pictures(rows: Tensor) -> Tensor:
    return rows[:, 1:].float().reshape(-1, SIDE, SIDE, CHANNELS).permute(0, 3, 1, 2)


def train(rows: Tensor, epochs: int) -> nn.Sequential:
    """Each row is 1 for two kinds or 0 for one, and the pair's picture."""
    network = convolutions.network(SIDE, (CHANNELS, 16, 32, 32, 32), (1, 2, 2, 2), 1)

    def batch_loss(chosen: Tensor) -> Tensor:
        batch = rows[chosen]
        # Neither a mirror nor the order of the colours changes the answer.
        colours = torch.randperm(3)
        seen = pictures(batch)[:, torch.cat([colours, colours + 3, torch.arange(6, CHANNELS)])]
        seen = seen.flip([axis for axis in (2, 3) if torch.rand(()) < 0.5])
        logits = network(seen.contiguous(memory_format=torch.channels_last))
        return functional.binary_cross_entropy_with_logits(logits[:, 0], batch[:, 0].float())

    minimise(network, batch_loss, len(rows), BATCH, epochs, rate=0.01, decay=0.05)
    return convolutions.fused(network)
