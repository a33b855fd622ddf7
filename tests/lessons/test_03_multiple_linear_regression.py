"""What lesson 3 claims, and answers as students write them."""

import numpy as np
import pytest
from matplotlib.figure import Figure

import lecture_lib as ll
from lecture_lib.exercises import multiple_linear_regression as exercises
from lecture_lib.explorers import multiple_linear_regression as explorers
from lecture_lib.explorers.slider import coarse_grid
from lecture_lib.plots.multiple_linear_regression import ColumnSpace
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("03")


def test_old_houses_fall_below_the_line_and_new_ones_above(lesson):
    (means,) = plotted(lesson.shown("plots.residuals_by_year"), "mean residual of each decade")
    years, residuals = means.T
    assert residuals[years < 1950].max() < -20 and residuals[-1] > 20


def test_more_features_raise_r_squared(lesson):
    y, model = lesson["y"], lesson["model"]
    before = ll.r_squared(y, lesson["by_size"](lesson["size"]))
    after = ll.r_squared(y, model.predict(lesson["X"]))
    assert lesson.says(f"from {before:.2f} to {after:.2f}")
    assert lesson["w"] == pytest.approx([model.intercept_, *model.coef_])


def test_the_ames_residual_is_orthogonal_only_at_the_fit(lesson):
    cosines = exercises.residual_cosines.expected
    assert np.abs(cosines(lesson["Phi"], lesson["y"], lesson["w"])).max() < 1e-9
    assert np.abs(cosines(lesson["Phi"], lesson["y"], 1.1 * lesson["w"])).min() > 0.1


def test_only_the_shortest_residual_has_both_dot_products_zero(lesson):
    explorer = lesson.shown("explorers.two_views")
    readouts = {
        (w0, w1): explored(explorer, "residuals", w0=w0, w1=w1)[0]
        for w0 in explorer.sliders["w0"].values
        for w1 in explorer.sliders["w1"].values
    }
    lengths = {w: float(text.split()[2].rstrip(",")) for w, text in readouts.items()}
    assert [w for w, text in readouts.items() if text.count("= 0.00") == 2] == [(2, 1)]
    assert min(lengths, key=lengths.get) == (2, 1)
    assert explorer.telling == {"w0": 2, "w1": 1}
    assert lesson.says(rf"\lVert r \rVert^2 = {lengths[2, 1]:.0f}$")


def test_the_deck_can_reach_the_closest_point(lesson):
    w0s, w1s = coarse_grid(list(lesson.shown("explorers.two_views").sliders.values()), 100)
    assert 2 in w0s and 1 in w1s


def test_the_projection_is_a_true_view_with_the_residual_upright(lesson):
    Phi, y = lesson["small_Phi"], lesson["small_y"]
    space = ColumnSpace(Figure().add_subplot(), Phi, y)
    camera = space.on_page(np.eye(3))
    np.testing.assert_allclose(camera.T @ camera, np.eye(2), atol=1e-12)
    r = y - space.y_hat
    across, up = space.on_page(r)
    assert across == pytest.approx(0, abs=1e-12) and up > 0
    assert lesson.says("({:.0f}, {:.0f}, {:.0f})$".format(*r))


def test_the_projection_needs_three_examples():
    with pytest.raises(ValueError, match="three examples"):
        explorers.two_views(ll.Polynomial(1)([1, 2, 3, 4]), np.arange(4.0))


def test_the_product_loses_what_lstsq_keeps(lesson):
    assert len(set(lesson["close_Phi"][:, 1])) == 3
    assert (lesson["product"] == 3).all()
    with pytest.raises(np.linalg.LinAlgError):
        np.linalg.inv(lesson["product"])
    with pytest.raises(np.linalg.LinAlgError):
        np.linalg.solve(lesson["product"], lesson["close_Phi"].T @ lesson["targets"])
    model = ll.LeastSquares().fit(lesson["close"], lesson["targets"])
    assert [lesson["w0"], lesson["w1"]] == pytest.approx([2, 3], abs=1e-4)
    assert [model.intercept_, *model.coef_] == pytest.approx([2, 3], abs=1e-4)


def test_collinear_columns_tie_with_the_librarys_fit(lesson):
    twice, y = lesson["twice"], lesson["y"]
    model = ll.LeastSquares().fit(twice, y)
    assert lesson["errors"] == pytest.approx([ll.mse(y, model.predict(twice))] * 3)


@pytest.mark.parametrize("correlation", [0.6, 0.99])
def test_the_cloud_is_what_refitting_gives(lesson, correlation):
    explorer = lesson.shown("explorers.correlated_features")
    _, (cloud,) = explored(explorer, "a fit", correlation=correlation)
    X, y = ll.simulate_correlated(3000, correlation)
    samples = zip(np.split(X, 100), np.split(y, 100), strict=True)
    np.testing.assert_allclose(cloud, [ll.LeastSquares().fit(*s).coef_ for s in samples])
    low, high = explorer.stage.figure.axes[1].get_xlim()
    assert low < cloud.min() and cloud.max() < high


@pytest.mark.parametrize("seed", range(10))
def test_correlation_scatters_the_weights_but_not_their_sum(seed):
    explorer = explorers.correlated_features(n=30, seed=seed)
    apart, close, alike = (explored(explorer, "a fit", correlation=c)[1][0] for c in (0, 0.9, 0.99))
    assert close.std(axis=0) / apart.std(axis=0) == pytest.approx([2, 2], abs=0.7)
    assert alike.std(axis=0) / close.std(axis=0) == pytest.approx([3, 3], abs=0.4)
    assert alike.sum(axis=1).std() < apart.sum(axis=1).std()
    assert (alike < 0).any(axis=1).mean() > 0.25


def test_the_weights_in_words(lesson):
    per_ft2, per_bedroom, per_year = lesson["model"].coef_
    assert lesson.says(f"by {1000 * per_ft2:.0f} dollars per square foot")
    assert lesson.says(f"adds {1000 * per_year:.0f} dollars")
    assert lesson.says(f"shrinks to ${per_bedroom:.1f}$")
    assert 100 * per_ft2 > per_year > 5 * per_ft2


def test_the_sign_of_bedrooms_turns(lesson):
    size, bedrooms = lesson["size"], lesson["bedrooms"]
    everything, one_band = plotted(lesson.shown("plots.bedrooms_twice"), "best line")
    assert ll.fit_line(*everything.T).w > 0 > ll.fit_line(*one_band.T).w
    assert lesson["alone"].w > 0 > lesson["per_bedroom"]
    assert lesson.says(f"collect {-lesson['per_bedroom']:.0f} thousand")
    assert lesson.says(f"correlation of only {np.corrcoef(size, bedrooms)[0, 1]:.2f}")
    # At a fixed size, more bedrooms go with an earlier year.
    assert ll.LeastSquares().fit(np.column_stack([size, bedrooms]), lesson["year"]).coef_[1] < -5


def rows(table, features):
    return np.transpose([table[name] for name in features])


def by_an_inverse_with_the_ones_last(X, y, X_new):
    Phi = np.c_[X, np.ones(len(X))]
    *w, b = np.linalg.inv(Phi.T @ Phi) @ Phi.T @ y
    return [row @ w + b for row in X_new]


def by_centring(X, y, X_new):
    C = X - X.mean(axis=0)
    return y.mean() + (X_new - X.mean(axis=0)) @ np.linalg.solve(C.T @ C, C.T @ y)


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        (exercises.design_matrix, lambda t, f: np.insert(rows(t, f), 0, 1, axis=1)),
        (exercises.design_matrix, lambda t, f: [[1, *row] for row in rows(t, f)]),
        (exercises.solve_and_predict, by_an_inverse_with_the_ones_last),
        (exercises.solve_and_predict, by_centring),
        (
            exercises.residual_cosines,
            lambda P, y, w: [
                c @ (y - P @ w) / np.sqrt(c @ c * np.sum((y - P @ w) ** 2)) for c in P.T
            ],
        ),
    ],
)
def test_other_right_methods_pass(exercise, answer):
    assert exercise.check(answer).status == "correct"


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (exercises.design_matrix, rows, "ones is missing"),
        (
            exercises.design_matrix,
            lambda t, f: [[1, *row] for row in rows(t, [name for name in t if name in f])],
            "table's order",
        ),
        (
            exercises.solve_and_predict,
            lambda X, y, X_new: X_new @ np.linalg.solve(X.T @ X, X.T @ y),
            "no intercept",
        ),
        (
            exercises.residual_cosines,
            lambda P, y, w: (y - P @ w) @ P / np.linalg.norm(P, axis=0) * np.linalg.norm(y - P @ w),
            "multiplied by the length",
        ),
        (exercises.residual_cosines, lambda P, y, w: (y - P @ w) @ P, "dot products"),
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
