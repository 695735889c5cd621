"""Writes polars-lz4.feather, whose LZ4 blocks have checksums."""

from pathlib import Path

import polars as pl

trades = pl.DataFrame({"time": [1700000000, 1700000001, 1700000002], "price": [1.5, 1.5, 2.25]})
trades.write_ipc(Path(__file__).with_name("polars-lz4.feather"), compression="lz4")
