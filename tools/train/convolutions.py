"""Small convolutional networks, in a form to train and in a form to export."""
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def network(side: int, channels: tuple[int, ...], strides: tuple[int, ...],
            outputs: int) -> nn.Sequential:
    """The picture's channels are the first of `channels`, and each convolution has one of `strides`."""
    layers: list[nn.Module] = []
    for before, after, stride in zip(channels, channels[1:], strides):
        layers += [nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)]
        side = (side - 1) // stride + 1
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(channels[-1] * side * side, outputs))


def fused(trained: nn.Sequential) -> nn.Sequential:
    """With each batch normalisation folded into the convolution before it."""
    layers: list[nn.Module] = []
    for layer in trained.eval():
        if isinstance(layer, nn.BatchNorm2d):
            layer = fuse_conv_bn_eval(layers.pop(), layer)  # type: ignore[no-untyped-call]
        layers.append(layer)
    return nn.Sequential(*layers)
