"""The load benchmark: `python -m bench.load`. All its traffic stays on loopback."""
