"""Writes metrics.json: seeded predictions, with ties, and scikit-learn's scores of them."""

import json
from pathlib import Path

import numpy as np
from sklearn import metrics

ROWS = 40

random = np.random.default_rng(1)


def scores(truth, probabilities):
    count = probabilities.shape[1]
    predicted = probabilities.argmax(axis=1)
    average = "binary" if count == 2 else "macro"
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        truth, predicted, average=average, zero_division=0
    )
    ranking = probabilities[:, 1] if count == 2 else probabilities
    return {
        "accuracy": metrics.accuracy_score(truth, predicted),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "auc": metrics.roc_auc_score(truth, ranking, multi_class="ovr"),
        "logLoss": metrics.log_loss(truth, probabilities),
    }


def class_details(truth, probabilities):
    precision, recall, f1, rows = metrics.precision_recall_fscore_support(
        truth, probabilities.argmax(axis=1), zero_division=0
    )
    details = []
    for index, chances in enumerate(probabilities.T):
        false_rates, recalls, _ = metrics.roc_curve(truth == index, chances, drop_intermediate=False)
        precisions = metrics.precision_recall_curve(truth == index, chances)[0][::-1]
        points = list(zip(false_rates, recalls, precisions))[1:]
        details.append({
            "rows": int(rows[index]),
            "precision": precision[index],
            "recall": recall[index],
            "f1": f1[index],
            "auc": metrics.roc_auc_score(truth == index, chances),
            "averagePrecision": metrics.average_precision_score(truth == index, chances),
            "curve": [dict(zip(["falseRate", "recall", "precision"], point)) for point in points],
        })
    return details


def errors(truth, predicted):
    return {
        "mse": metrics.mean_squared_error(truth, predicted),
        "mae": metrics.mean_absolute_error(truth, predicted),
        "r2": metrics.r2_score(truth, predicted),
    }


def regression():
    truth = (1 + random.normal(size=ROWS)).round(3)
    predicted = (truth / 2 + random.normal(size=ROWS) / 3).round(3)
    return {
        "truth": truth.tolist(),
        "predicted": predicted.tolist(),
        "metrics": errors(truth, predicted),
        "baseline": errors(truth, np.zeros(ROWS)),
    }


def case(classes, shares):
    truth = random.integers(len(classes), size=ROWS)
    leanings = (1 + np.eye(len(classes))[truth]) / (1 + len(classes))
    probabilities = random.multinomial(8, leanings) / 8
    return {
        "classes": classes,
        "trainShares": shares,
        "truth": truth.tolist(),
        "probabilities": probabilities.ravel().tolist(),
        "metrics": scores(truth, probabilities),
        "baseline": scores(truth, np.tile(shares, (ROWS, 1))),
        "confusion": metrics.confusion_matrix(truth, probabilities.argmax(axis=1)).tolist(),
        "perClass": class_details(truth, probabilities),
    }


cases = [case([-1, 1], [0.6, 0.4]), case([-1, 0, 1], [0.2, 0.5, 0.3]), case([-1, 0, 1], [0.4, 0, 0.6])]
Path(__file__).with_suffix(".json").write_text(json.dumps({"classification": cases, "regression": regression()}) + "\n")
