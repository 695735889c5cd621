"""Writes time-series.json: seeded series, statsmodels' ADF test of each, and SciPy's fit of a GARCH(1,1)."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.signal import lfilter
from statsmodels.tsa.stattools import adfuller

random = np.random.default_rng(1)
series = {
    "a random walk at a high level": 1e6 + np.cumsum(random.normal(size=200)),
    "a walk whose steps have memory": np.cumsum(lfilter([1], [1, -0.5, 0.3, -0.3], random.normal(size=250))),
    "a series that reverts": lfilter([1, 0.7], [1, -0.6], random.normal(size=150)),
    "a series that explodes": lfilter([1], [1, -1.05], random.normal(size=60)),
    "a dozen values": random.normal(size=12),
}
tests = {}
for name, exact in series.items():
    values = np.round(exact, 2)
    statistic, p_value, lags, rows, critical, _aic = adfuller(values, result_object=False)
    expected = {"statistic": statistic, "pValue": p_value, "lags": lags, "rows": rows, "criticalValues": critical}
    tests[name] = {"values": values.tolist(), "expected": expected}

returns, variance = [], 1.0
for shock in random.normal(size=400):
    returns.append(round(shock * variance**0.5, 2))
    variance = 0.05 + 0.15 * returns[-1] ** 2 + 0.8 * variance
squares = np.square(returns)


def variances(alpha, beta):
    """The first is the long-run variance, and the last is the forecast after the final return."""
    return squares.mean() + lfilter([0, alpha], [1, -beta], np.append(squares - squares.mean(), 0))


def deviance(weights):
    expected = variances(*weights)[:-1]
    return np.sum(np.log(expected) + squares / expected)


alpha, beta = minimize(deviance, [0.1, 0.8], method="Nelder-Mead", tol=1e-10).x
garch = {"returns": returns, "alpha": alpha, "beta": beta, "forecast": variances(alpha, beta)[-1] ** 0.5}
Path(__file__).with_name("time-series.json").write_text(json.dumps({"adf": tests, "garch": garch}) + "\n")
