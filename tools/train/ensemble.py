"""Ensembles of small perceptrons over rows of features."""
from dataclasses import dataclass

import torch
import torch.nn.functional as functional
from torch import Tensor, nn

import encoder
from optimise import minimise

HIDDEN = (64, 32)
BATCH = 512
FEWEST_STEPS = 400  # So that a draft from a few scenes is of use.
# Noise and weight decay keep a network from leaning on any one feature, which real games may not share.
NOISE = 0.2  # In standard deviations.
DECAY = 0.15
# The encoder knows the drawn art better than it will know a game's. So this share of the rows gets another
# row's encoder output, which bounds the trust that is put in it.
SWAPPED = 0.3


@dataclass(frozen=True)
class Shape:
    classes: int
    members: int

    @property
    def starts_with_encoder(self) -> bool:
        return self.classes == encoder.CLASSES


def train(rows: Tensor, shape: Shape, epochs: int) -> list[nn.Sequential]:
    """Each row is a class and its features. The networks that are returned take the features unscaled."""
    labels, features = rows[:, 0].long(), rows[:, 1:].float()
    mean, spread = features.mean(0), (features.var(0) + 0.003).sqrt()
    features.sub_(mean).div_(spread)
    noise = NOISE * torch.randn(64 * BATCH, len(mean))

    # The members train side by side as grouped 1x1 convolutions. PyTorch gives those to oneDNN, so neither
    # the speed nor the result depends on the system's BLAS.
    count = shape.members
    layers = [nn.Conv2d(len(mean), count * HIDDEN[0], 1),
              nn.Conv2d(count * HIDDEN[0], count * HIDDEN[1], 1, groups=count),
              nn.Conv2d(count * HIDDEN[1], count * shape.classes, 1, groups=count)]
    network = nn.Sequential(layers[0], nn.ReLU(True), layers[1], nn.ReLU(True), layers[2])

    def batch_loss(chosen: Tensor) -> Tensor:
        start = int(torch.randint(len(noise) - BATCH, ()))
        batch = features.index_select(0, chosen).add_(noise[start:start + BATCH])
        if shape.starts_with_encoder:
            swapped = int(SWAPPED * BATCH)
            batch[:swapped, :encoder.CLASSES] = batch[-swapped:, :encoder.CLASSES]
        logits = network(batch.view(16, -1, 1, len(mean)).permute(0, 3, 1, 2).contiguous())
        by_class = logits.view(16, count, shape.classes, -1).transpose(1, 2)
        return functional.cross_entropy(by_class, labels[chosen].view(16, 1, -1).expand(-1, count, -1))

    epochs = max(epochs, FEWEST_STEPS * BATCH // len(rows))
    minimise(network, batch_loss, len(rows), BATCH, epochs, rate=0.006, decay=DECAY)
    return [member(layers, index, count, mean, spread) for index in range(count)]


def member(layers: list[nn.Conv2d], index: int, count: int, mean: Tensor, spread: Tensor) -> nn.Sequential:
    linears = []
    for layer in layers:
        assert layer.bias is not None
        weight = layer.weight.detach().flatten(1).chunk(count)[index]
        bias = layer.bias.detach().chunk(count)[index]
        if layer is layers[0]:
            weight = weight / spread
            bias = bias - (weight * mean).sum(1)
        linears.append(nn.Linear(weight.shape[1], weight.shape[0]))
        linears[-1].load_state_dict({"weight": weight, "bias": bias})
    return nn.Sequential(linears[0], nn.ReLU(), linears[1], nn.ReLU(), linears[2])
