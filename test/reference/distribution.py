"""Writes distribution.json: SciPy's statistics of samples that the test makes again by the same recipe."""

import json
from pathlib import Path

import numpy as np
from scipy import signal, stats

PERIODS = 3
MODULUS = 2**31 - 1

SHAPES = {
    "bell": lambda u: u[:, 0] + u[:, 1] + u[:, 2] + u[:, 3],
    "fat": lambda u: (u[:, 0] - u[:, 1]) / (u[:, 2] + 0.05) / 1000,
    "skewed": lambda u: 1e6 + u[:, 0] / (u[:, 1] + 0.1),
    "tied": lambda u: np.floor(5 * (u[:, 0] + u[:, 1])),
}


def uniforms(count):
    """Park and Miller's generator, which is exact in any language."""
    state, values = count, []
    for _ in range(4 * count):
        state = state * 48271 % MODULUS
        values.append(state / MODULUS)
    return np.reshape(values, (count, 4))


def case(shape, count):
    values = SHAPES[shape](uniforms(count))
    centred = values - values.mean()
    products = signal.correlate(centred, centred)[count - 1 :]
    expected = {
        "skew": stats.skew(values),
        "kurtosis": stats.kurtosis(values),
        "jarqueBera": stats.jarque_bera(values).statistic,
        "jarqueBeraP": stats.jarque_bera(values).pvalue,
        "w": stats.shapiro(values).statistic,
        "wP": stats.shapiro(values).pvalue,
        "lag1": products[1] / products[0],
        "lag2": products[2] / products[0],
        "variation": stats.variation(values, ddof=1),
    }
    if count % PERIODS == 0 and count > PERIODS:
        expected["varianceVariation"] = stats.variation(
            [stats.tvar(period) for period in np.split(values, PERIODS)], ddof=1
        )
    return {"shape": shape, "count": count, "expected": expected}


cases = [case("fat", count) for count in (3, 4, 5, 6, 11, 12)]
cases += [case(shape, count) for shape in SHAPES for count in (60, 4998, 60_000)]
Path(__file__).with_suffix(".json").write_text(json.dumps(cases) + "\n")
