"""Writes learners.json: what scikit-learn and LightGBM make of the tables in test/support/tables.ts."""

import json
from pathlib import Path

import numpy as np
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import accuracy_score, log_loss, r2_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

TRAIN, HELD_OUT = 2000, 4000


def uniforms(count, state):
    """The minimal standard generator of Park and Miller."""
    values = np.empty(count)
    for at in range(count):
        state = state * 48271 % 2147483647
        values[at] = state / 2147483647
    return values


def friedman(x, noise):
    return 10 * np.sin(np.pi * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4] + 4 * noise


def tiny_returns(x, noise):
    return 1e-4 * (np.where(x[0] > 0.6, x[1], -x[2]) + 4 * noise**3)


def rings(x, noise):
    return 1.0 * ((x[0] - 0.5) ** 2 + (x[1] - 0.5) ** 2 + 0.15 * noise > 0.16)


def faint(x, noise):
    return 1.0 * (x[0] + x[1] * x[2] + 3 * noise > 1.3)


def barriers(x, noise):
    move = (x[0] - 0.5 + noise) * (0.5 + 2 * x[1])
    return 1.0 * (move > -0.3) + 1.0 * (move > 0.3)


TABLES = {
    "friedman": (friedman, 10, 0),
    "tinyReturns": (tiny_returns, 6, 0),
    "rings": (rings, 5, 2),
    "faint": (faint, 20, 2),
    "barriers": (barriers, 9, 3),
}


def table(name, rows, seed):
    rule, columns, _ = TABLES[name]
    *x, noise, weights = uniforms(rows * (columns + 2), seed).reshape(columns + 2, rows)
    return np.array(x, dtype="float32").T.astype("float64"), rule(x, noise - 0.5), 0.25 + 1.5 * weights


def peers(classes):
    boosting, forest, tree = (
        (LGBMClassifier, RandomForestClassifier, DecisionTreeClassifier)
        if classes
        else (LGBMRegressor, RandomForestRegressor, DecisionTreeRegressor)
    )
    usual = {"num_leaves": 8, "learning_rate": 0.05, "verbose": -1, "n_jobs": 1, "random_state": 0}
    restraints = {"subsample": 0.6, "subsample_freq": 1, "colsample_bytree": 0.7, "max_depth": 3, "reg_lambda": 5}

    def svm(kernel):
        return CalibratedClassifierCV(SVC(kernel=kernel), ensemble=False) if classes else SVR(kernel=kernel)

    return {
        "boosting": boosting(**usual),
        "restrainedBoosting": boosting(**usual, **restraints, reg_alpha=2, min_split_gain=0.5),
        "forest": forest(100, min_samples_leaf=5, max_features="sqrt" if classes else 1 / 3, random_state=0),
        "tree": tree(max_depth=5, min_samples_leaf=20, random_state=0),
        "rbfSvm": svm("rbf"),
        "linearSvm": svm("linear"),
    }


def held_out_scores(name):
    classes = TABLES[name][2]
    x, y, weights = table(name, TRAIN, 12345)
    other_x, other_y, _ = table(name, HELD_OUT, 67890)
    if not classes:
        # Penalties and epsilon are in standard deviations of the label.
        y, other_y = (y - y.mean()) / y.std(), (other_y - y.mean()) / y.std()
    scores = {}
    for learner, model in peers(classes).items():
        predicted = model.fit(x, y, sample_weight=weights).predict(other_x)
        found = (
            {"accuracy": accuracy_score(other_y, predicted), "logLoss": log_loss(other_y, model.predict_proba(other_x))}
            if classes
            else {"r2": r2_score(other_y, predicted)}
        )
        scores[learner] = {score: round(value, 4) for score, value in found.items()}
    return scores


def linear(rows, l2):
    x, y, weights = table("friedman", rows, 12345)
    scaler = StandardScaler().fit(x, sample_weight=weights)
    model = (Ridge(l2) if l2 else LinearRegression()).fit(scaler.transform(x), y, sample_weight=weights)
    predictions = model.predict(scaler.transform(table("friedman", 8, 67890)[0]))
    return {"rows": rows, "l2": l2, "predictions": predictions.round(8).tolist()}


def neighbours(name, votes):
    classes = TABLES[name][2]
    model = (KNeighborsClassifier if classes else KNeighborsRegressor)(7, weights=votes.replace("equal", "uniform"))
    model.fit(*table(name, 1500, 12345)[:2])
    outputs = (model.predict_proba if classes else model.predict)(table(name, 8, 67890)[0])
    return {"name": name, "votes": votes, "outputs": outputs.ravel().round(8).tolist()}


reference = {
    "heldOut": {name: held_out_scores(name) for name in TABLES},
    "linear": [linear(rows, l2) for rows, l2 in [(3000, 0), (3000, 500), (6, 0), (6, 2)]],
    "neighbours": [neighbours(name, votes) for name in ["friedman", "faint", "barriers"] for votes in ["equal", "distance"]],
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
