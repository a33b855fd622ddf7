"""Bad input to the models gets a ValueError that names the cause."""

import tracemalloc

import numpy as np
import pytest

import lecture_lib as ll

x, y = [1, 2, 3, 4], [1, 3, 2, 5]

TAKES_EXAMPLES = [
    ll.LeastSquares().fit,
    ll.Ridge(1).fit,
    ll.Lasso(1).fit,
    ll.lasso_lambda_max,
    lambda X, y: ll.ridge_path(X, y, [1]),
    lambda X, y: ll.lasso_path(X, y, [1]),
    lambda X, y: ll.errors_by_degree(X, y, X, y, [1]),
    lambda X, y: ll.cv_by_degree(X, y, [1], folds=2),
    lambda X, y: ll.cv_by_lambda(X, y, [1], folds=2),
    lambda X, y: ll.cross_validate(ll.LeastSquares(), X, y, folds=2),
    lambda X, y: ll.learning_curve(ll.LeastSquares(), X, y, [2], folds=2),
]


@pytest.mark.parametrize("function", TAKES_EXAMPLES)
@pytest.mark.parametrize(
    "X, targets, cause",
    [
        ([1, 2, np.nan, 4], y, "NaN.*row 2"),
        (x, [1, np.inf, 2, 5], "infinite.*row 1"),
        ([1, 2, "three", 4], y, "text 'three'"),
        ([], [], "empty"),
        (x, [1], "lengths do not match"),
        (x, np.ones((4, 2)), "single column"),
    ],
)
def test_bad_examples(function, X, targets, cause):
    with pytest.raises(ValueError, match=cause):
        function(X, targets)


MISTAKES = {
    "degree cannot be negative": lambda: ll.Polynomial(-1),
    "whole number": lambda: ll.Polynomial(2.5),
    "at most 1,000": lambda: ll.cv_by_degree(x, y, range(10**12)),
    "power 2 is too large": lambda: ll.Polynomial(2)([1e200]),
    "cannot be negative, but it is -1": lambda: ll.Ridge(-1),
    "cannot be negative, but it is -2": lambda: ll.lasso_path(x, y, [1, -2]),
    "single number": lambda: ll.Lasso([1, 2]),
    "lams is empty": lambda: ll.ridge_path(x, y, []),
    "not fitted yet": lambda: ll.Ridge(1).predict(x),
    r"Call \.fit": lambda: ll.LeastSquares().coef_,
    "2 column.*fitted on 1": lambda: ll.LeastSquares().fit(x, y).predict([[1, 2]]),
    "prediction is too large": lambda: ll.Ridge(1, ll.Polynomial(3)).fit(x, y).predict([1e200]),
    "weight is too large": lambda: ll.LeastSquares().fit([0, 1e-200], [0, 1e200]).coef_,
    "feature is too large": lambda: ll.Ridge(1, ll.Polynomial(2)).fit([0, 1e200], [0, 1]),
    "too small": lambda: ll.Ridge(1, ll.Polynomial(2), True, True).fit([0, 1e-200], [0, 1]),
    r"such as Polynomial\(3\), not 3": lambda: ll.LeastSquares(3).fit(x, y),
    "not <class": lambda: ll.LeastSquares(ll.Polynomial).fit(x, y),
    "one row for each": lambda: ll.LeastSquares(np.transpose).fit(x, y),
    "feature map has a missing": lambda: ll.LeastSquares(lambda X: X * np.nan).fit(x, y),
    "more folds": lambda: ll.cv_by_degree(x, y, [1]),
    "at least 2": lambda: ll.cv_by_degree([1], [1], [1], folds=1),
    "seed cannot be negative": lambda: ll.cv_by_degree(x, y, [1], folds=2, seed=-1),
    "degrees must be a list": lambda: ll.cv_by_degree(x, y, 3),
    "degrees is empty": lambda: ll.cv_by_degree(x, y, []),
    '"ridge" or "lasso"': lambda: ll.cv_by_lambda(x, y, [1], "l2"),
    "X_train has 1": lambda: ll.errors_by_degree(x, y, [[1, 2]], [1], [1]),
    "fit and predict": lambda: ll.cross_validate(ll.LeastSquares, x, y),
    "2 rows are left": lambda: ll.learning_curve(ll.Ridge(1), x, y, [3], folds=2),
    "truth must be a function": lambda: ll.bias_variance(y, x, [1], 0.1),
    r"truth\(x\) has length 1": lambda: ll.bias_variance(np.sum, x, [1], 0.1),
    "noise cannot be negative": lambda: ll.bias_variance(ll.sine, x, [1], -1),
    "not simulated": lambda: ll.bias_variance(ll.sine, x, [1], 0.1).predictions(2),
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_mistakes(cause):
    with pytest.raises(ValueError, match=cause):
        MISTAKES[cause]()


def test_a_failed_fit_does_not_keep_the_previous_one():
    model = ll.LeastSquares().fit(x, y)
    with pytest.raises(ValueError, match="lengths"):
        model.fit(x, [1])
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(x)


@pytest.mark.parametrize(
    "job, size",
    [
        (lambda X: ll.Polynomial(10)(X), "75,394,027,566"),
        (lambda X: ll.Lasso(1, ll.Polynomial(10)).fit(X, X[:, 0]), "75,394,027,566"),
        (lambda X: ll.cv_by_degree(X, X[:, 0], range(11)), "75,394,027,566"),
        (lambda X: ll.Ridge(1, ll.Polynomial(3)).fit(X, X[:, 0]), "23,426 features"),
        (lambda X: ll.bias_variance(ll.sine, x, [1], 1, samples=10**7), "2,000,000,000"),
    ],
)
def test_size_is_refused_before_anything_is_allocated(job, size):
    X = np.random.default_rng(0).normal(size=(100, 50))
    tracemalloc.start()
    with pytest.raises(ValueError, match=size):
        job(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1e6
