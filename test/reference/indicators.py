"""Writes indicators.json: seeded bars, with flat stretches, and TA-Lib's indicators on them."""

import json
from pathlib import Path

import numpy as np
import talib

COUNT = 120

random = np.random.default_rng(1)
close = np.round(100 + np.cumsum(random.normal(0, 0.5, COUNT)), 1)
high = np.round(close + random.exponential(0.3, COUNT), 1)
low = np.round(close - random.exponential(0.3, COUNT), 1)
volume = random.integers(1, 500, COUNT).astype(float)
for flat in (slice(0, 5), slice(70, 78)):
    high[flat] = low[flat] = close[flat] = close[flat.start]

expected = {}
for n in (3, 14):
    expected |= {
        f"sma(close, {n})": talib.SMA(close, n),
        f"ema(close, {n})": talib.EMA(close, n),
        # At a level of 100, TA-Lib rounds the deviation of a flat window to 2e-6, not 0.
        f"std(close, {n})": talib.STDDEV(close - 100, n),
        f"rsi(close, {n})": talib.RSI(close, n),
        f"roc(close, {n})": talib.ROC(close, n),
        f"atr({n})": talib.ATR(high, low, close, n),
        f"adx({n})": talib.ADX(high, low, close, n),
        f"mfi({n})": talib.MFI(high, low, close, volume, n),
    }
expected["ema(rsi(close, 14), 5)"] = talib.EMA(talib.RSI(close, 14), 5)

bars = {"high": high, "low": low, "close": close, "volume": volume}
reference = {
    "bars": {name: values.tolist() for name, values in bars.items()},
    "expected": {
        formula: [None if np.isnan(value) else round(value, 8) for value in values]
        for formula, values in expected.items()
    },
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
