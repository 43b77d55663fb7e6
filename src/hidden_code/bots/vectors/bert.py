"""Runs a small sentence-transformers model of the BERT family in NumPy.

Inputs are a word or two long, so an inference runtime would add much to the install and save
little time.
"""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..arrays import Floats, Indices
from .model import identify
from .wordpiece import WordPiece

FILES = ("config.json", "vocab.txt", "model.safetensors")


class Bert:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
            raise ValueError("the model is not of the BERT family")
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._width: int = config["hidden_size"]
        self._pieces = WordPiece(folder / "vocab.txt")
        self._weights = _map_safetensors(folder / "model.safetensors")
        self.identity = identify(folder / "model.safetensors")

    def knows(self, spelling: str) -> bool:
        return spelling in self._pieces

    def embed(self, spellings: Sequence[str]) -> Floats:
        inputs = [self._pieces.ids(spelling) for spelling in spellings]
        # Batches of one length need no padding and no mask.
        rows_by_length = defaultdict(list)
        for row, ids in enumerate(inputs):
            if ids:
                rows_by_length[len(ids)].append(row)
        vectors = np.zeros((len(inputs), self._width), np.float32)
        for rows in rows_by_length.values():
            vectors[rows] = self._encode(np.array([inputs[row] for row in rows]))
        return vectors

    def _encode(self, ids: Indices) -> Floats:
        words, positions, types = (
            self._weights[f"embeddings.{kind}_embeddings.weight"]
            for kind in ("word", "position", "token_type")
        )
        states = self._norm("embeddings", words[ids] + positions[: ids.shape[1]] + types[0])
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            attended = self._attend(f"{layer}.attention.self", states)
            states += self._linear(f"{layer}.attention.output.dense", attended)
            states = self._norm(f"{layer}.attention.output", states)
            widened = _gelu(self._linear(f"{layer}.intermediate.dense", states))
            states += self._linear(f"{layer}.output.dense", widened)
            states = self._norm(f"{layer}.output", states)
        pooled: Floats = states.mean(axis=1)
        return pooled

    def _attend(self, name: str, states: Floats) -> Floats:
        by_head = (*states.shape[:2], self._heads, -1)
        query, key, value = (
            self._linear(f"{name}.{part}", states).reshape(by_head).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / math.sqrt(query.shape[-1])
        attention = np.exp(scores - scores.max(axis=-1, keepdims=True))
        attention /= attention.sum(axis=-1, keepdims=True)
        attended: Floats = (attention @ value).swapaxes(1, 2).reshape(states.shape)
        return attended

    def _linear(self, name: str, states: Floats) -> Floats:
        rows = states.reshape(-1, states.shape[-1]) @ self._weights[f"{name}.weight"].T
        return (rows + self._weights[f"{name}.bias"]).reshape(*states.shape[:-1], -1)

    def _norm(self, name: str, states: Floats) -> Floats:
        centred = states - states.mean(axis=-1, keepdims=True)
        normed: Floats = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-12)
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return normed * gain + bias


def _gelu(x: Floats) -> Floats:
    """The usual approximation by tanh, since NumPy has no erf."""
    gated: Floats = 0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return gated


def _map_safetensors(path: Path) -> dict[str, Floats]:
    """The file's float tensors, left on disk until they are used."""
    data = np.asarray(np.memmap(path, mode="r"))
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    return {
        name: data[start:][slice(*tensor["data_offsets"])].view("<f4").reshape(tensor["shape"])
        for name, tensor in json.loads(data[8:start].tobytes()).items()
        if tensor.get("dtype") == "F32"
    }
