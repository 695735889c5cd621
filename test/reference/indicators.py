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

upper, _middle, lower = talib.BBANDS(close - 100, 7, 2, 1.5)
line, signal, histogram = talib.MACD(close)
expected |= {
    "wma(close, 7)": talib.WMA(close, 7),
    "dema(close, 7)": talib.DEMA(close, 7),
    "tema(close, 7)": talib.TEMA(close, 7),
    "trix(close, 7)": talib.TRIX(close, 7),
    # TA-Lib holds the line back until its signal starts.
    "macd(close) + 0 * macdSignal(close)": line,
    "macdSignal(close)": signal,
    "macdHistogram(close, 12, 26, 9)": histogram,
    "bollingerUpper(close, 7)": upper + 100,
    "bollingerLower(close, 7, 1.5)": lower + 100,
    "slope(close, 7)": talib.LINEARREG_SLOPE(close, 7),
    "highest(high, 7)": talib.MAX(high, 7),
    "lowest(low, 7)": talib.MIN(low, 7),
    "sum(volume, 7)": talib.SUM(volume, 7),
    "plusDi(7)": talib.PLUS_DI(high, low, close, 7),
    "minusDi(7)": talib.MINUS_DI(high, low, close, 7),
    "momentum(close, 7)": talib.MOM(close, 7),
    "stochastic(7)": talib.STOCHF(high, low, close, 7, 1)[0],
    "williamsR(7)": talib.WILLR(high, low, close, 7),
    "cci(14)": talib.CCI(high, low, close, 14),
    "trueRange()": talib.TRANGE(high, low, close),
    "obv()": talib.OBV(close, volume),
    "correlation(close, volume, 14)": talib.CORREL(close, volume, 14),
    "beta(roc(high, 1), roc(low, 1), 14)": talib.BETA(low, high, 14),
}

bars = {"high": high, "low": low, "close": close, "volume": volume}
reference = {
    "bars": {name: values.tolist() for name, values in bars.items()},
    "expected": {
        formula: [None if np.isnan(value) else round(value, 8) for value in values]
        for formula, values in expected.items()
    },
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
