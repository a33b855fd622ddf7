"""What lesson 7 claims, and answers as students write them."""

import re

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import overfitting as exercises
from tests.lessons.running import execute, explored, plotted, read, run

SEEDS = range(100, 300)


@pytest.fixture(scope="module")
def lesson():
    return run("07")


def numbers(table):
    return np.array([[float(text) for text in row[1:]] for row in table.rows[1:]])


def sine_errors(lesson, n, degrees):
    """Training and test errors of fresh samples, each seeds × degrees."""
    samples = [ll.simulate_sine(n, seed=seed, evenly_spaced=True) for seed in SEEDS]
    errors = [ll.errors_by_degree(*s, lesson["x_new"], lesson["y_new"], degrees) for s in samples]
    return np.array([e.train for e in errors]), np.array([e.test for e in errors])


def drawn_losses(picture):
    """The squared length of each residual in each panel, from left to right in x."""
    segments = [line.reshape(-1, 3, 2) for line in plotted(picture, "residuals")]
    return [((s[:, 0, 1] - s[:, 1, 1]) ** 2)[np.argsort(s[:, 0, 0])] for s in segments]


def test_no_test_input_is_an_extrapolation(lesson):
    for train, test in (("x_train", "x_test"), ("x_ten", "x_new"), ("x_more", "x_new")):
        assert lesson[train].min() < lesson[test].min() < lesson[test].max() < lesson[train].max()


def test_every_agreement_that_is_printed_holds(lesson):
    printed = "".join(cell.printed for cell in lesson.cells)
    assert printed.count("True") == 3 and "False" not in printed


def test_degree_15_wins_on_the_training_set_and_loses_on_the_test_set(lesson):
    line, wiggly = drawn_losses(lesson.shown("plots.on_training_set"))
    assert wiggly.mean() / line.mean() == pytest.approx(1 / 4, abs=0.03)
    line, wiggly = drawn_losses(lesson.shown("plots.on_test_set"))
    assert wiggly.mean() > 3 * line.mean()
    assert wiggly[-2:].sum() > wiggly.sum() / 2


def test_the_line_wins_whatever_the_noise_and_the_split(lesson):
    assert lesson["line_wins"] >= 95
    wins = []
    for seed in SEEDS:
        data = ll.simulate_line(50, seed=seed, evenly_spaced=True)
        x, x_test, y, y_test = ll.train_test_split(*data, 0.5, seed=seed)
        inside = (x.min() < x_test) & (x_test < x.max())
        line, wiggly = ll.errors_by_degree(x, y, x_test[inside], y_test[inside], [1, 15]).test
        wins.append(line < wiggly)
    assert np.mean(wins) > 0.95


def test_the_ten_points(lesson):
    train, test, gap = numbers(lesson.shown("for k, model in fits.items()}, x_ten")).T
    assert train[3] == 0 and test.argmin() == 2
    assert min(test[1], test[3]) > 3 * test[2]
    assert np.abs(gap).argmin() == 1 and np.sum(gap < 0) == 2
    noise = lesson["y_ten"] - ll.sine(lesson["x_ten"])
    assert noise.argmin() == 2 and noise[2] ** 2 > noise @ noise / 2
    assert np.mean(noise**2) > 2 * 0.25**2
    assert lesson.says(f"${-noise[2] / 0.25:.1f}\\sigma$ below")


def test_no_conclusion_hangs_on_the_third_point(lesson):
    x, y = lesson["x_ten"], lesson["y_ten"].copy()
    y[2] = ll.sine(x[2])
    models = [lesson["fit_polynomial"](k, x, y) for k in (0, 1, 3, 9)]
    models.append(
        ll.Ridge(lesson["cures"]["degree 9 with a penalty"].lam, ll.Polynomial(9)).fit(x, y)
    )
    flat, line, cubic, wiggly, penalized = (
        lesson["error"](model, lesson["x_new"], lesson["y_new"]) for model in models
    )
    assert min(flat, line, wiggly) > 3 * cubic and penalized < wiggly / 2
    assert np.abs(models[3].coef_).max() > 100_000


def test_degree_3_is_the_best_of_the_four_on_almost_any_ten_points(lesson):
    _, test = sine_errors(lesson, 10, [0, 1, 3, 9])
    assert np.mean(test.argmin(axis=1) == 2) > 0.95


def test_the_sine_scores_a_little_under_the_floor_and_degree_3_a_little_over(lesson):
    x, y, floor = lesson["x_new"], lesson["y_new"], 0.25**2
    cubic = lesson["error"](lesson["fits"][3], x, y)
    assert 0.85 * floor < ll.mse(y, ll.sine(x)) < floor < cubic < 1.5 * floor
    assert lesson.says(f"0.25^2 = {floor}") and lesson.says(f"Degree 3, at {cubic:.3f}")


def test_the_weights_explode(lesson):
    weights = lesson["fits"][9].coef_
    assert np.abs(lesson["y_ten"]).max() < 2 and np.abs(weights).max() > 100_000
    largest = weights[np.abs(weights) > 10_000]
    assert len(largest) >= 4 and (largest[:-1] * largest[1:] < 0).all()


def test_the_plotted_error_curves(lesson):
    explorer = lesson.shown("explorers.degree")
    assert [slider.values for slider in explorer.sliders.values()] == [list(range(16))]
    _, (train,) = explored(explorer, "training error")
    _, (test,) = explored(explorer, "test error")
    train, test = train[:, 1], test[:, 1]
    assert (np.diff(train) <= 0).all()
    assert test[15] > 10 * test[1] and test[15] > test[0]
    assert test[2] == pytest.approx(test[1], rel=0.05) and test[3] < test[2] / 3
    low, high = explorer.stage.figure.axes[1].get_ylim()
    assert low < train.min() and test.max() < high


def test_the_plotted_fit_is_the_one_that_is_scored(lesson):
    explorer = lesson.shown("explorers.degree")
    for k in range(16):
        readout, (fit,) = explored(explorer, "fit", k=k)
        drawn_error = ll.mse(lesson["y_new"], np.interp(lesson["x_new"], *fit.T))
        assert drawn_error == pytest.approx(lesson["errors"].test[k], rel=0.02)
        assert f"test error {lesson['errors'].test[k]:.3f}" in readout
    x, miss = fit[:, 0], np.abs(fit[:, 1] - ll.sine(fit[:, 0]))
    assert abs(x[miss.argmax()] - 0.5) > 0.4


def test_the_valley_remains_under_other_seeds(lesson):
    train, test = sine_errors(lesson, len(lesson["x_more"]), range(16))
    assert (np.diff(train) <= 1e-12).all()
    assert np.mean(test[:, 15] > test[:, 1]) > 0.95
    assert np.mean(np.isin(test.argmin(axis=1), range(3, 8))) > 0.95
    lower, upper = np.quantile(test[:, 15], [0.25, 0.75])
    assert lower < lesson["errors"].test[15] < upper


def test_more_data_or_no_noise_brings_degree_9_to_the_sine(lesson):
    def distance(**settings):
        _, (fit,) = explored(lesson.shown("explorers.size_and_noise"), "degree 9 fit", **settings)
        return ll.mse(ll.sine(fit[:, 0]), fit[:, 1])

    before = ll.mse(ll.sine(grid := np.linspace(0, 1, 301)), lesson["fits"][9].predict(grid))
    assert distance(n=10, noise=0.25) == pytest.approx(before)
    assert distance(n=100, noise=0.25) < before / 10
    assert distance(n=10, noise=0) < 1e-6


def test_the_explored_errors_approach_the_floor_from_both_sides(lesson):
    explorer = lesson.shown("explorers.size_and_noise")
    assert lesson.says(f"grows from {explorer.sliders['n'].start},")
    readouts = [explored(explorer, "degree 9 fit", n=n)[0] for n in explorer.sliders["n"].values]
    train, test = np.array([re.findall(r"error ([\d.]+)", r) for r in readouts], dtype=float).T
    assert (np.diff(train) > 0).all() and (np.diff(test) < 0).all()
    assert [train[-1], test[-1]] == pytest.approx([0.25**2] * 2, rel=0.05)


def test_more_data_closes_the_gap_from_both_sides(lesson):
    train, test = lesson["train"], lesson["test"]
    assert (np.diff(train) > 0).all() and (np.diff(test) < 0).all()
    assert train.max() < 0.25**2 < test.min()
    # Least squares with p weights has a mean training error of σ² (1 − p/n).
    assert train == pytest.approx(0.25**2 * (1 - 10 / np.array(lesson["sizes"])), abs=0.004)


def test_both_remedies_work(lesson):
    train, test, _ = numbers(lesson.shown("report(cures")).T
    assert (train[1:] > train[0]).all() and (test[1:] < test[0] / 2).all()
    ridge = ll.Ridge(lesson["cures"]["degree 9 with a penalty"].lam, ll.Polynomial(9))
    samples = [ll.simulate_sine(10, seed=seed, evenly_spaced=True) for seed in SEEDS]
    cured = [ll.mse(lesson["y_new"], ridge.fit(*s).predict(lesson["x_new"])) for s in samples]
    assert np.mean(cured < sine_errors(lesson, 10, [9])[1][:, 0]) > 0.9


def test_the_closest_fit_forecasts_a_negative_population(lesson):
    train, forecast = numbers(lesson.shown("forecast for 2020")).T
    counted = lesson["later_people"][-1]
    assert lesson.says(f"counted {counted:.1f} million") and len(lesson["years"]) == 11
    assert forecast[train.argmin()] < 0
    assert forecast[0] == pytest.approx(counted, rel=0.05)


def test_the_figures_show_other_data():
    cars = {
        "x, y": 'll.load_auto()["horsepower"], ll.load_auto()["mpg"]',
        "x_ten, y_ten": "x_train[:30], y_train[:30]",
        "x_more, y_more": "x_train[:30], y_train[:30]",
        "x_new, y_new": "x_test, y_test",
    }
    cells = read("07")
    for cell in cells:
        cell.source = cell.source.replace(", truth=ll.sine", "")
        for names, data in cars.items():
            cell.source = re.sub(f"(?m)^{names} = .*", f"{names} = {data}", cell.source)
    lesson = execute(cells)
    assert len(lesson["x"]) == 392 and "False" not in "".join(cell.printed for cell in cells)
    pictures = ("split", "on_training_set", "on_test_set", "fits_by_degree", "remedies")
    figures = [lesson.shown(f"plots.{name}").figure for name in pictures]
    for figure in [*figures, lesson.shown("explorers.degree").stage.figure]:
        axes = figure.axes[0]
        sets = [line.get_xydata() for line in axes.lines if line.get_label().endswith(" set")]
        low, high = np.transpose([axes.get_xlim(), axes.get_ylim()])
        examples = np.concatenate(sets)
        assert ((low < examples) & (examples < high)).all()
        assert (np.ptp(examples, axis=0) > (high - low) / 2).all()


def test_other_right_methods_pass():
    def with_a_mask(x, y, n_test):
        inner = [i for i in range(len(x)) if min(x) < x[i] < max(x)]
        test = np.isin(range(len(x)), np.random.default_rng(5).choice(inner, n_test, False))
        return [list(x[~test]), list(x[test]), list(y[~test]), list(y[test])]

    def with_polyfit(degrees, x, y, x_test, y_test):
        fits = [np.poly1d(np.polyfit(x, y, k)) for k in degrees]
        return np.array([[ll.mse(b, f(a)) for f in fits] for a, b in ((x, y), (x_test, y_test))])

    assert exercises.split_examples.check(with_a_mask).status == "correct"
    assert exercises.error_curves.check(with_polyfit).status == "correct"


def cut(x, y, n_test):
    return x[n_test:], x[:n_test], y[n_test:], y[:n_test]


def shuffled(values, seed):
    return np.random.default_rng(seed).permutation(values)


def holding_out(choose):
    def split(x, y, n_test):
        test = choose(x, n_test)
        return np.delete(x, test), x[test], np.delete(y, test), y[test]

    return split


def evenly(rows, count):
    return rows[np.linspace(0, len(rows) - 1, count).astype(int)]


def with_replacement(x, y, n_test):
    rows = np.random.default_rng(0).integers(len(x), size=len(x))
    return cut(x[rows], y[rows], n_test)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (holding_out(lambda x, n: shuffled(len(x), 0)[:n]), "smallest or the largest"),
        (holding_out(lambda x, n: 1 + shuffled(len(x) - 2, 0)[:n]), "smallest or the largest"),
        (holding_out(lambda x, n: np.argsort(x)[1 : n + 1]), "Shuffle first"),
        (holding_out(lambda x, n: np.sort(np.argsort(x)[1:-1])[:n]), "Shuffle first"),
        (holding_out(lambda x, n: evenly(np.argsort(x)[1:-1], n)), "Shuffle first"),
        (lambda x, y, n: cut(shuffled(x, 0), shuffled(y, 1), n), "lost their own targets"),
        (lambda x, y, n: cut(shuffled(x, 0), shuffled(y, 0), len(x) - n), "lengths"),
        (lambda x, y, n: (x[n:], y[n:], x[:n], y[:n]), "x_train, x_test, y_train, y_test"),
        (lambda x, y, n: cut(y, x, n), "values of x"),
        (lambda x, y, n: cut(x[1:-1], y[1:-1], n), "two short"),
        (with_replacement, "appear twice"),
    ],
)
def test_wrong_splits_are_named(answer, words):
    assert words in exercises.split_examples.check(answer).message
