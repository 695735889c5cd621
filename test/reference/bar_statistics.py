"""Writes bar-statistics.json: seeded quotes with tied prices and times, and NumPy's and SciPy's statistics of their bars."""

import json
from pathlib import Path

import numpy as np
from scipy import stats

BARS = 6
TICKS_A_BAR = 30
PRICES = ["open", "high", "low", "close", "q1", "median", "q3"]

random = np.random.default_rng(4)
count = BARS * TICKS_A_BAR
milliseconds = 1_704_067_200_000 + np.cumsum(random.choice([0, 0, 1, 40, 900], count))
bid = (10_000 + np.cumsum(random.integers(-3, 4, count))) / 100
ask = np.round(bid + random.integers(1, 5, count) / 100, 2)
time = milliseconds.reshape(BARS, -1)


def statistics(series, prefix):
    bars = series.reshape(BARS, -1)
    levels = [bars[:, 0], bars.max(axis=1), bars.min(axis=1), bars[:, -1], *np.quantile(bars, [0.25, 0.5, 0.75], axis=1)]
    mean = bars.mean(axis=1)
    columns = dict(zip(PRICES, levels, strict=True))
    columns |= {f"{name}_to_mean": np.log(values / mean) for name, values in columns.items()}
    columns |= {
        "mean": mean,
        "deviation": bars.std(axis=1),
        "deviation_to_mean": bars.std(axis=1) / mean,
        "trend": np.array([stats.spearmanr(prices, times).statistic for prices, times in zip(bars, time, strict=True)]),
        "log_return": np.log(bars[:, -1] / bars[:, 0]),
    }
    return {prefix + name: values.tolist() for name, values in columns.items()}


def profile(names):
    values = np.array([columns[name] for name in names])
    return {"names": names, "deviations": values.std(axis=1, ddof=1).tolist(), "correlations": np.corrcoef(values).tolist()}


columns = statistics((bid + ask) / 2, "") | statistics(bid, "bid_") | statistics(ask, "ask_")
columns["spread"] = (ask - bid).reshape(BARS, -1).mean(axis=1).tolist()
columns["duration"] = (np.ptp(time, axis=1) / 1000).tolist()
reference = {
    "ticksABar": TICKS_A_BAR,
    "quotes": {"milliseconds": milliseconds.tolist(), "bid": bid.tolist(), "ask": ask.tolist()},
    "columns": columns,
    "before": profile(PRICES),
    "after": profile([f"{name}_to_mean" for name in PRICES]),
}
Path(__file__).with_name("bar-statistics.json").write_text(json.dumps(reference) + "\n")
