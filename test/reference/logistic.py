"""Writes logistic.json: scikit-learn's fits of small tables, run to convergence."""

import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

ROWS = 61


def case(name, class_count, l2, weighted):
    random = np.random.default_rng(class_count)
    base = random.standard_normal((ROWS, 5))
    base[:, 1] += base[:, 0]
    classes = np.argmax(base[:, :class_count] + random.gumbel(size=(ROWS, class_count)), axis=1)
    # Sixty-fourths are exact in float32.
    x = np.round((base * [1, 30, 1, 0.25, 1] + [0, -5, 1e4, 0, 2]) * 64) / 64
    weights = random.permutation([0.25, 1.75] * (ROWS // 2) + [1]) if weighted else np.ones(ROWS)
    scaled = StandardScaler().fit_transform(x, sample_weight=weights)
    model = LogisticRegression(C=1 / l2 if l2 else np.inf, tol=1e-12, max_iter=10_000)
    model.fit(scaled, classes, sample_weight=weights)
    return {
        "name": name,
        "l2": l2,
        "classCount": class_count,
        "features": x.T.tolist(),
        "classes": classes.tolist(),
        "weights": weights.tolist(),
        "coefficients": model.coef_.round(8).tolist(),
        "probabilities": model.predict_proba(scaled).ravel().round(8).tolist(),
    }


cases = [
    case("two classes", 2, 1, weighted=False),
    case("two classes, weights and no penalty", 2, 0, weighted=True),
    case("three classes and weights", 3, 1, weighted=True),
    case("four classes and a strong penalty", 4, 50, weighted=False),
]
Path(__file__).with_suffix(".json").write_text(json.dumps(cases) + "\n")
