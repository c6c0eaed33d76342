"""Trains two things at once. Each gets a process, since PyTorch's random numbers are global."""
import multiprocessing
import pickle
from typing import Callable, TypeVar

Result = TypeVar("Result")


def side_by_side(first: Callable[[], Result], second: Callable[[], Result]) -> tuple[Result, Result]:
    """The second runs in a fork, so it reads the examples without copying them."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    context.Process(target=lambda: sender.send_bytes(pickle.dumps(second())), daemon=True).start()
    sender.close()
    return first(), pickle.loads(receiver.recv_bytes())
