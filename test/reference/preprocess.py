"""Writes preprocess.json: scikit-learn's scalers, PCA, feature scores and gates on small tables."""

import json
from pathlib import Path

import numpy as np
from sklearn.cluster import DBSCAN
from sklearn.decomposition import PCA
from sklearn.feature_selection import f_classif, f_regression
from sklearn.metrics import pairwise_distances
from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler
from sklearn.svm import OneClassSVM

random = np.random.default_rng(7)


def exact(values):
    """Sixty-fourths are exact in float32."""
    return np.round(values * 64) / 64


def columns(values):
    return values.T.round(7).tolist()


def transformed(steps, train, later, *transformers):
    for transformer in transformers:
        train, later = transformer.fit_transform(train), transformer.transform(later)
    return {"steps": steps, "expected": columns(later)}


mixed = random.standard_t(4, (46, 3)) @ random.standard_normal((3, 7)) + 0.3 * random.standard_normal((46, 7))
table = exact(mixed * [1, 30, 1, 0.25, 1, 5, 2] + [0, -5, 1e4, 0, 2, 0, 0])
train, later = table[:40], table[40:]
classes = np.digitize(mixed[:40, 2] + random.standard_normal(40), [-1, 1])
values = exact(mixed[:40, 4] + random.standard_normal(40))

cloud = exact(random.standard_normal((150, 2)))
probes = exact(2 * random.standard_normal((60, 2)))
scaler = StandardScaler().fit(cloud)
scaled, scaled_probes = scaler.transform(cloud), scaler.transform(probes)
clusters = DBSCAN(eps=0.4, min_samples=5).fit(scaled)
svm = OneClassSVM(nu=0.1, gamma=0.1, tol=1e-8).fit(scaled)

reference = {
    "train": columns(train),
    "later": columns(later),
    "transforms": [
        transformed([{"type": "minMax"}], train, later, MinMaxScaler((-1, 1))),
        transformed([{"type": "standard"}], train, later, StandardScaler()),
        transformed([{"type": "robust"}], train, later, RobustScaler()),
        transformed([{"type": "pca", "variance": 0.9}], train, later, StandardScaler(), PCA(0.9)),
        transformed([{"type": "minMax"}, {"type": "pca", "count": 5}], train, later, MinMaxScaler((-1, 1)), PCA(5)),
    ],
    "classes": classes.tolist(),
    "classRanking": np.argsort(-f_classif(train, classes)[0]).tolist(),
    "values": values.tolist(),
    "valueRanking": np.argsort(-f_regression(train, values)[0]).tolist(),
    "cloud": columns(cloud),
    "probes": columns(probes),
    "dissimilarity": columns(pairwise_distances(scaled, scaled_probes).min(0) / (pairwise_distances(scaled).sum() / 150 / 149)),
    "dbscanNoise": np.flatnonzero(clusters.labels_ < 0).tolist(),
    "dbscanTrusted": (pairwise_distances(clusters.components_, scaled_probes).min(0) <= 0.4).astype(int).tolist(),
    "svmScoreOverOffset": columns(svm.score_samples(scaled_probes) / svm.offset_),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
