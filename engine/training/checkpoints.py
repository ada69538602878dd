"""Saving a run, so that it can be stopped at any moment and taken up again."""

import os
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np

from engine.training.rounds import Run, weights_of


def save(run: Run, path: Path) -> None:
    with _replacing(path) as file:
        pickle.dump(run, file)


def load(path: Path) -> Run | None:
    """A pickle can run code, so only a checkpoint of one's own may be loaded."""
    try:
        run = pickle.loads(path.read_bytes())
    except (pickle.UnpicklingError, EOFError, AttributeError, ImportError, ValueError):
        return None
    return run if isinstance(run, Run) else None


def save_weights(run: Run, path: Path) -> None:
    with _replacing(path) as file:
        np.savez_compressed(file, allow_pickle=False, **weights_of(run))


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """The old file stays whole until the new one is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)
