"""Keeps the lexicon's vectors on disk, since a transformer needs most of a minute for them."""

import hashlib
import logging
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from ..arrays import Floats
from .model import Model, Progress

_BATCH = 256

logger = logging.getLogger(__name__)


def embed_all(model: Model, spellings: Sequence[str], on_progress: Progress) -> Floats:
    digest = hashlib.sha256("\n".join([model.identity, *spellings]).encode()).hexdigest()
    path = user_cache_path("hidden-code", appauthor=False) / f"vectors-{digest[:16]}.npy"
    with suppress(OSError, ValueError, EOFError):  # Missing or damaged, it is made anew.
        kept: Floats = np.load(path)
        return kept

    batches = []
    for start in range(0, len(spellings), _BATCH):
        on_progress(start / len(spellings))
        batches.append(model.embed(spellings[start : start + _BATCH]))
    vectors = np.concatenate(batches)
    try:
        _save(path, vectors)
    except OSError as error:
        logger.warning("Word vectors will be computed again at the next start: %s", error)
    return vectors


def _save(path: Path, vectors: Floats) -> None:
    """Another process may be using the same file, so it appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"draft-{uuid.uuid4().hex}.npy")
    try:
        np.save(draft, vectors)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
