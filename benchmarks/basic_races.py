"""Features, scalers, splits, scores, gradient descent and reading files, against their peers."""

import operator
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from scipy import special, stats  # type: ignore[import-untyped]
from sklearn import metrics, model_selection, preprocessing

import lecture_lib as ll
from benchmarks.races import GOAL, Race, agree, curve, table


def feature_maps(n: int) -> Iterator[Race]:
    X, _ = table(n, 4)
    x, centres = X[:, :1], np.linspace(-2, 2, 10)
    yield Race(
        f"Polynomial degree 3, {n:,} × 4",
        "PolynomialFeatures",
        lambda: ll.Polynomial(3)(X),
        lambda: preprocessing.PolynomialFeatures(3).fit_transform(X),
        same=lambda a, b: agree(np.sort(a), np.sort(b)),  # the columns come in another order
    )
    yield Race(
        f"GaussianBasis, 10 centres, n = {n:,}",
        "rbf_kernel",
        lambda: ll.GaussianBasis(centres, 0.5)(x)[:, 1:],
        lambda: metrics.pairwise.rbf_kernel(x, centres[:, None], gamma=2),
    )
    yield Race(
        f"SigmoidBasis, 10 centres, n = {n:,}",
        "expit",
        lambda: ll.SigmoidBasis(centres, 0.5)(x)[:, 1:],
        lambda: special.expit((x - centres) / 0.5),
    )


def preparation(n: int) -> Iterator[Race]:
    X, y = table(n, 10)
    for name in ("MinMaxScaler", "StandardScaler"):
        yield Race(
            f"{name}, {n:,} × 10",
            name,
            partial(getattr(ll, name)().fit_transform, X),
            partial(getattr(preprocessing, name)().fit_transform, X),
        )

    def same_division(ours: Any, theirs: Any) -> bool:
        """The shuffles differ, so compare the sizes of the parts, and what they hold together."""
        one, other = [np.sort(np.concatenate(parts)) for parts in (ours, theirs)]
        return list(map(len, ours)) == list(map(len, theirs)) and agree(one, other)

    yield Race(
        f"train_test_split, {n:,} × 10",
        "train_test_split",
        lambda: ll.train_test_split(X, y)[2:],
        lambda: model_selection.train_test_split(X, y, random_state=0)[2:],
        same=same_division,
    )
    yield Race(
        f"fold_indices, n = {n:,}",
        "KFold",
        lambda: ll.fold_indices(n),
        lambda: [rows for _, rows in model_selection.KFold(shuffle=True, random_state=0).split(X)],
        same=same_division,
    )


def scores(n: int) -> Iterator[Race]:
    x, y = curve(n)
    yield Race(
        f"fit_line, n = {n:,}",
        "linregress",
        lambda: ll.fit_line(x, y),
        lambda: stats.linregress(x, y)[:2],
    )
    for ours, theirs in [(ll.mse, metrics.mean_squared_error), (ll.r_squared, metrics.r2_score)]:
        yield Race(
            f"{ours.__name__}, n = {n:,}",
            theirs.__name__,
            partial(ours, y, x),
            partial(theirs, y, x),
        )


def descent(n: int, steps: int) -> Iterator[Race]:
    X, y = table(n, 10)
    step_size = 1 / steps  # small enough that the run takes every step

    def loop() -> Any:
        w, b, history = np.zeros(10), 0.0, []
        for _ in range(steps):
            errors = X @ w + b - y
            history.append((w, b, errors @ errors / n))
            w, b = w - step_size * 2 / n * (errors @ X), b - step_size * 2 / n * errors.sum()
        return w

    yield Race(
        f"gradient_descent, {steps:,} steps, {n:,} × 10",
        "numpy loop",
        lambda: ll.gradient_descent(X, y, step_size, max_steps=steps).coef,
        loop,
    )


def formulas(n: int) -> Iterator[Race]:
    """No library offers these, so the peer is the bare formula, which checks no input."""
    X, y = table(n, 10)
    w = np.ones(10)

    def stability_limit() -> Any:
        design = np.column_stack([X, np.ones(n)])
        return 2 / np.linalg.eigvalsh(2 / n * design.T @ design)[-1]

    for name, ours, theirs in [
        ("mse_gradient", lambda: ll.mse_gradient(X, y, w, 0)[0], lambda: 2 / n * (X @ w - y) @ X),
        ("stability_limit", lambda: ll.stability_limit(X), stability_limit),
        (
            "lasso_lambda_max",
            lambda: ll.lasso_lambda_max(X, y),
            lambda: np.abs(2 / n * y @ (X - X.mean(axis=0))).max(),
        ),
    ]:
        yield Race(f"{name}, {n:,} × 10", "numpy formula", ours, theirs)


def write_table(n: int, folder: Path) -> Path:
    """Write a CSV file with n rows, a target y and the features a, b and c."""
    path = folder / f"{n}.csv"
    np.savetxt(path, np.column_stack(table(n, 3)), "%.4f", ",", header="a,b,c,y", comments="")
    return path


def reading(n: int, folder: Path) -> Iterator[Race]:
    path = write_table(n, folder)
    for peer, theirs in [
        ("pandas.read_csv", lambda: pd.read_csv(path).dropna()[["a", "b", "c"]].to_numpy()),
        ("np.loadtxt", lambda: np.loadtxt(path, delimiter=",", skiprows=1)[:, :3]),
    ]:
        yield Race(
            f"load_csv, {n:,} × 4", peer, lambda: ll.load_csv(path, "y", ["a", "b", "c"]).X, theirs
        )


def starting(folder: Path) -> Iterator[Race]:
    """What a new kernel waits for, imports included."""
    # An installed package has its bytecode cached, so let every package have that.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}

    def run(program: str) -> bytes:
        command = [sys.executable, "-c", program, str(ll.dataset_path("ames"))]
        return subprocess.check_output(command, env=environment)

    ours = "import lecture_lib as ll; y = ll.load_csv(sys.argv[1], 'sale_price', 'bedrooms').y"
    theirs = "import pandas as pd; y = pd.read_csv(sys.argv[1])['sale_price']"
    read = "import sys; {}; print(float(y.sum()))".format
    for job, peer, programs, target in [
        ("import lecture_lib", "import numpy", ("import lecture_lib", "import numpy"), 1 / 1.3),
        ("import, then load_csv of Ames", "pandas.read_csv", (read(ours), read(theirs)), GOAL),
    ]:
        jobs = [partial(run, program) for program in programs]
        for warm_up in jobs:
            warm_up()
        yield Race(job, peer, jobs[0], jobs[1], target, operator.eq)


def races(folder: Path) -> Iterator[Race]:
    yield from starting(folder)
    for n in (200, 200_000):
        yield from feature_maps(n)
        yield from preparation(n)
        yield from scores(n)
        yield from reading(n, folder)
    yield from formulas(200_000)
    yield from descent(200, 1_000)
    yield from descent(100_000, 200)
