"""Writes maximal-information.json: minepy's MIC of generated pairs, with alpha 0.6 and c 5."""

import json
from pathlib import Path

import numpy as np
from minepy import MINE

random = np.random.default_rng(1)
x = random.uniform(-1, 1, 240).round(4)
noise = random.normal(0, 1, 240)
pairs = {
    "noise": (x, noise),
    "a noisy line": (x, x + 0.5 * noise),
    "a noisy wave": (x, np.sin(9 * x) + 0.4 * noise),
    "a parabola": (x, x * x),
    "three classes": (x, np.clip((2 * np.abs(x) - 1 + 0.5 * noise).round(), -1, 1)),
    "ties on both sides": (x.round(1), (x + 0.6 * noise).round()),
    "a few rows": (x[:25], (x + noise)[:25]),
}
cases = []
for name, (one, other) in pairs.items():
    mine = MINE(alpha=0.6, c=5)
    mine.compute_score(one, other.round(4))
    cases.append({"name": name, "x": one.tolist(), "y": other.round(4).tolist(), "mic": mine.mic()})
Path(__file__).with_name("maximal-information.json").write_text(json.dumps(cases) + "\n")
