"""Fitting and validating models, against scikit-learn and numpy.

Each function builds its data outside the timed calls. scikit-learn's ``Ridge`` alpha is nλ, and its
``Lasso`` alpha is λ/2.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.polynomial import Polynomial
from sklearn import linear_model, model_selection
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

import lecture_lib as ll
from benchmarks.races import Race, agree, curve, diabetes, splits, standardized_powers, table
from lecture_lib.inputs import Array

DEGREES = range(16)
LAMS = np.geomspace(1e-6, 10, 100)
SCORING = "neg_mean_squared_error"


def pipeline(degree: int) -> Any:
    # The default tolerance drops small singular values, and then the answers would differ.
    return make_pipeline(PolynomialFeatures(degree), linear_model.LinearRegression(tol=1e-13))


def errors_of_loop(x: Array, y: Array, x_new: Array, y_new: Array) -> list[list[Any]]:
    fits = [Polynomial.fit(x, y, degree) for degree in DEGREES]
    return [[np.mean((fit(u) - v) ** 2) for fit in fits] for u, v in [(x, y), (x_new, y_new)]]


def agree_in_each(ours: Any, theirs: Any) -> bool:
    """Compare errors one by one: an overfitted fold's would hide all the others."""
    return np.allclose(ours, theirs, rtol=1e-5, atol=0)


def degrees(n: int) -> Iterator[Race]:
    x, y = curve(n)
    folds = splits(n)
    job = f"cv_by_degree 0–15, n = {n:,}"

    def ours() -> Any:
        return ll.cv_by_degree(x, y, DEGREES)[:2]

    def validation_curve() -> Any:
        return np.negative(
            model_selection.validation_curve(
                pipeline(1),
                x[:, None],
                y,
                param_name="polynomialfeatures__degree",
                param_range=DEGREES,
                cv=folds,
                scoring=SCORING,
            )
        )

    def loop() -> Any:
        return np.dstack([errors_of_loop(x[fit], y[fit], x[out], y[out]) for fit, out in folds])

    yield Race(job, "validation_curve", ours, validation_curve, 10, agree_in_each)
    yield Race(job, "Polynomial.fit loop", ours, loop, 4, agree_in_each)


def degrees_on_a_test_set(n: int) -> Iterator[Race]:
    x, x_test, y, y_test = ll.train_test_split(*curve(n))
    yield Race(
        f"errors_by_degree 0–15, n = {n:,}",
        "Polynomial.fit loop",
        lambda: ll.errors_by_degree(x, y, x_test, y_test, DEGREES),
        lambda: errors_of_loop(x, y, x_test, y_test),
        same=agree_in_each,
    )


def one_polynomial(n: int, degree: int) -> Iterator[Race]:
    x, y = curve(n)
    yield Race(
        f"LeastSquares degree {degree}, fit and predict, n = {n:,}",
        "pipeline",
        lambda: ll.LeastSquares(ll.Polynomial(degree)).fit(x, y).predict(x),
        lambda: pipeline(degree).fit(x[:, None], y).predict(x[:, None]),
    )


def model_pairs(n: int) -> list[tuple[Any, Any]]:
    return [
        (ll.LeastSquares(), linear_model.LinearRegression()),
        (ll.Ridge(0.1), linear_model.Ridge(0.1 * n)),
        (ll.Lasso(0.1), linear_model.Lasso(0.05, tol=1e-8)),
    ]


def weights(n: int, d: int) -> Iterator[Race]:
    X, y = table(n, d)

    def coef(model: Any) -> Any:
        return model.fit(X, y).coef_

    for ours, theirs in model_pairs(n):
        yield Race(
            f"{type(ours).__name__} weights, {n:,} × {d}",
            type(theirs).__name__,
            partial(coef, ours),
            partial(coef, theirs),
        )


def awkward_shapes() -> Iterator[Race]:
    """Tables unlike the lessons' own. Their weights need not be unique, so compare predictions."""
    rng = np.random.default_rng(0)
    one_hot = np.eye(30)[rng.integers(30, size=200_000)]

    def fitted(model: Any, X: Array, y: Array) -> Any:
        return model.fit(X, y).predict(X)

    for name, X in [
        ("one-hot, 200,000 × 33", np.hstack([one_hot, rng.standard_normal((200_000, 3))])),
        ("1,000 × 600", rng.standard_normal((1_000, 600))),
        ("100 × 10,000", rng.standard_normal((100, 10_000))),
    ]:
        y = X[:, -3:].sum(axis=1) + rng.standard_normal(len(X))
        for ours, theirs in model_pairs(len(X)):
            yield Race(
                f"{type(ours).__name__}, fit and predict, {name}",
                type(theirs).__name__,
                partial(fitted, ours, X, y),
                partial(fitted, theirs, X, y),
            )


def ridge(n: int, d: int) -> Iterator[Race]:
    X, y = table(n, d)
    chosen = int(np.argmin(ll.cv_by_lambda(X, y, LAMS, folds=n).validation.mean(axis=1)))

    def ridge_cv() -> Any:
        return linear_model.RidgeCV((n - 1) * LAMS, store_cv_results=True).fit(X, y)

    yield Race(
        f"ridge_path, 100 λ, {n:,} × {d}",
        "RidgeCV",
        lambda: ll.ridge_path(X, y, LAMS * (n - 1) / n).coef[chosen],
        lambda: ridge_cv().coef_,
        5,
    )
    yield Race(
        f"ridge leave-one-out, 100 λ, {n:,} × {d}",
        "RidgeCV",
        lambda: ll.cv_by_lambda(X, y, LAMS, folds=n).validation,
        lambda: ridge_cv().cv_results_.T,
        5,
    )


def lasso(name: str, X: Array, y: Array, is_large: bool = False) -> Iterator[Race]:
    y = y - y.mean()
    lams = ll.lasso_lambda_max(X, y) * np.geomspace(1, 1e-3, 100)
    job = f"lasso_path, 100 λ, {name}"

    def ours() -> Any:
        return ll.lasso_path(X, y, lams).coef

    def lars(**options: str) -> Any:
        knots, _, coef = linear_model.lars_path(
            X, y, method="lasso", alpha_min=lams[-1] / 2, **options
        )
        return np.transpose([np.interp(-lams / 2, -knots, w) for w in coef])

    def same_objective(ours: Any, theirs: Any) -> bool:
        """The peers stop early, so their weights differ. Their J must be close, and never lower."""
        J, their_J = (
            np.mean((y - w @ X.T) ** 2, axis=1) + lams * np.abs(w).sum(axis=1)
            for w in (ours, theirs)
        )
        return agree(J, their_J, 1e-2) and bool(np.all(their_J * (1 + 1e-12) >= J))

    yield Race(job, "lars_path", ours, lars, 1, same_objective)
    if is_large:
        yield Race(job, "lars_path, Gram", ours, partial(lars, Gram="auto"), 1, same_objective)
    else:
        descent = partial(linear_model.lasso_path, X, y, alphas=lams / 2)
        yield Race(job, "lasso_path", ours, lambda: descent()[1].T, 4, same_objective)


def lassos() -> Iterator[Race]:
    yield from lasso("diabetes", *diabetes())
    x, y = ll.simulate_sine(30)
    for degree in (9, 15):
        yield from lasso(f"degree {degree}, n = 30", standardized_powers(x, degree), y)
    X, y = table(20_000, 8)
    yield from lasso("20,000 × 164", standardized_powers(X, 3), y + np.sin(X).prod(axis=1), True)


def choosing_lambda(n: int, d: int) -> Iterator[Race]:
    X, y = table(n, d)
    folds, lams = splits(n), np.geomspace(1, 1e-3, 30)

    def ridge_curve() -> Any:
        return np.negative(
            model_selection.validation_curve(
                linear_model.Ridge(),
                X,
                y,
                param_name="alpha",
                param_range=len(folds[0][0]) * lams,
                cv=folds,
                scoring=SCORING,
            )
        )

    yield Race(
        f"cv_by_lambda ridge, 30 λ, {n:,} × {d}",
        "validation_curve",
        lambda: ll.cv_by_lambda(X, y, lams)[:2],
        ridge_curve,
    )
    yield Race(
        f"cv_by_lambda lasso, 30 λ, {n:,} × {d}",
        "LassoCV",
        lambda: ll.cv_by_lambda(X, y, lams, "lasso").validation,
        lambda: linear_model.LassoCV(alphas=lams / 2, cv=folds).fit(X, y).mse_path_,
        same=partial(agree, tolerance=1e-2),
    )


def any_model(n: int) -> Iterator[Race]:
    x, y = curve(n)
    folds, model = splits(n), ll.LeastSquares(ll.Polynomial(3))
    sizes = np.linspace(n // 5, len(folds[0][0]), 5).astype(int)
    options = {"X": x[:, None], "y": y, "cv": folds, "scoring": SCORING}

    def cross_validate() -> Any:
        scores = model_selection.cross_validate(pipeline(3), return_train_score=True, **options)
        return -scores["train_score"], -scores["test_score"]

    def learning_curve() -> Any:
        _, *scores = model_selection.learning_curve(pipeline(3), train_sizes=sizes, **options)
        return np.negative(scores)

    ours = partial(ll.cross_validate, model, x, y)
    yield Race(f"cross_validate, n = {n:,}", "cross_validate", ours, cross_validate)
    yield Race(
        f"learning_curve, 5 sizes, n = {n:,}",
        "learning_curve",
        lambda: np.array(ll.learning_curve(model, x, y, sizes)),
        learning_curve,
        same=lambda a, b: agree(a[:, -1], b[:, -1]),  # only the full size has the same rows
    )


def bias_and_variance(n: int) -> Iterator[Race]:
    x, x_test, compared = np.linspace(0, 1, n), np.linspace(0, 1, 200), [1, 3, 9]

    def ours() -> Any:
        result = ll.bias_variance(ll.sine, x, compared, 0.25)
        return result.bias_squared, result.variance

    def loop() -> Any:
        samples = ll.sine(x) + 0.25 * np.random.default_rng(0).standard_normal((1000, n))
        fits = np.array([[Polynomial.fit(x, y, k)(x_test) for y in samples] for k in compared])
        bias = fits.mean(axis=1) - ll.sine(x_test)
        return np.mean(bias**2, axis=1), fits.var(axis=1).mean(axis=1)

    job = f"bias_variance, 1,000 samples, n = {n:,}"
    yield Race(job, "Polynomial.fit loop", ours, loop, 10, agree_in_each)


def races() -> Iterator[Race]:
    for n in (30, 1_000, 100_000):
        yield from degrees(n)
    for n in (30, 1_000, 1_000_000):
        for degree in (3, 15):
            yield from one_polynomial(n, degree)
    for n, d in [(30, 9), (440, 10), (50_000, 20)]:
        yield from ridge(n, d)
    yield from lassos()
    for n in (30, 1_000):
        yield from bias_and_variance(n)
    for n, d in [(440, 10), (50_000, 20)]:
        yield from weights(n, d)
        yield from choosing_lambda(n, d)
    yield from awkward_shapes()
    for n in (30, 100_000):
        yield from degrees_on_a_test_set(n)
        yield from any_model(n)
