"""What lesson 11 claims, on many splits of Ames, and on files such as students bring."""

import csv
import html
import itertools
import re

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import project as exercises
from lecture_lib.exercises.worked import worked_solution
from lecture_lib.explorers import Explorer
from lecture_lib.plots import Picture, Table
from lecture_lib.plots.project import rounded
from tests.lessons.running import Run, execute, explored, plotted, read, run

SPLITS = 20


@pytest.fixture(scope="module")
def lesson():
    return run("11")


def cell_with(cells, code):
    (cell,) = [cell for cell in cells if cell.kind == "code" and code in cell.source]
    return cell


def study(load=None, seed=0, figures=True):
    """The lesson with another call in its one cell, or on another split."""
    cells = read("11")
    if load:
        cell_with(cells, "ll.load_csv").source = f"data = {load}"
    split = cell_with(cells, "ll.train_test_split")
    split.source = split.source.replace("seed=0", f"seed={seed}")
    if not figures:
        for cell in cells:
            cell.source = re.sub(r"^(plots|explorers)\..*", "None", cell.source, flags=re.M | re.S)
    return execute(cells)


def written(folder, columns):
    """Save the columns, target first, and return the call that loads them."""
    path = folder / "mine.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])
    target, *features = columns
    return f"ll.load_csv({str(path)!r}, target={target!r}, features={features!r})"


def error_of(lesson, name):
    return np.sqrt(lesson["losses"][name].mean())


def listing(lesson, language):
    prose = "\n".join(cell.source for cell in lesson.cells if cell.kind == "markdown")
    (code,) = re.findall(rf"```{language}\n(.*?)```", prose, flags=re.S)
    return code


def assert_scikit_learn_agrees(lesson):
    variables = dict(lesson.variables)
    exec(listing(lesson, "python"), variables)
    theirs = variables["pipeline"].predict(lesson["X_test"])
    assert theirs == pytest.approx(lesson["y_hat"], abs=1e-4 * lesson["y_train"].std())


# Honesty


def test_the_test_set_has_no_say_in_the_model(lesson):
    cells = read("11")
    split = cell_with(cells, "ll.train_test_split")
    split.source += "\nX_test, y_test = 3 * X_test[::-1], -y_test\ndata = data._replace(X=0, y=0)"
    spoiled = execute(cells)
    testing = cells.index(cell_with(cells, "predict(X_test)"))
    for ours, theirs in zip(lesson.cells[:testing], cells, strict=False):
        assert (ours.printed, repr(ours.value)) == (theirs.printed, repr(theirs.value)), ours.place
    X = lesson["X_train"]
    assert spoiled["model"](X) == pytest.approx(lesson["model"](X))


def test_the_test_inputs_are_predicted_once_and_then_only_looked_up(lesson):
    uses = [cell for cell in lesson.cells if cell.kind == "code" and "X_test" in cell.source]
    expected = "test_split(", "predict(X_test)", "plots.examples(X_test[[odd]]"
    assert uses == [cell_with(lesson.cells, code) for code in expected]


def test_the_first_look_comes_before_the_split_and_the_close_look_after(lesson):
    steps = "plots.examples(data.X", "test_split(", "plots.close_look(X_train, y_train"
    places = [lesson.cells.index(cell_with(lesson.cells, code)) for code in steps]
    assert places == sorted(places)
    headings, *rows = lesson.shown(steps[0]).rows
    ames = {name.replace("_", " "): column for name, column in ll.load_ames().items()}
    assert np.array(rows, float).T.tolist() == [ames[name][:3].tolist() for name in headings]


def test_no_later_cell_names_an_ames_column(lesson):
    later = lesson.cells[lesson.cells.index(cell_with(lesson.cells, "ll.load_csv")) + 1 :]
    for cell, column in itertools.product(later, ll.load_ames()):
        assert column not in cell.source, cell.place


def test_the_judge_agrees_with_the_library(lesson):
    library = ll.cv_by_degree(lesson["X_train"], lesson["y_train"], [0, 1, 2]).validation
    assert lesson["mean_errors"] == pytest.approx(library[0])
    assert lesson["linear_errors"] == pytest.approx(library[1])
    assert lesson["untamed"][1] == pytest.approx(np.sqrt(library[2].mean()))


# The remarks on Ames


def test_the_extremes(lesson):
    X, y = lesson["X_train"], lesson["y_train"]
    assert lesson.says(f"lies {np.abs(lesson['Z_train']).max():.0f} standard deviations")
    assert y[np.argsort(X[:, 0])[-3:]].max() < 1.2 * np.median(y)
    assert (np.corrcoef(y, X[:, :5].T)[0] > 0.2).all()


def test_polynomials_blow_up_until_the_inputs_are_squashed(lesson):
    one, two, three, four = lesson["untamed"]
    baseline = np.sqrt(lesson["mean_errors"].mean())
    assert lesson.says(f"about {round(baseline, -4):,.0f} dollars")
    assert 0.5 < one / baseline < 0.55
    assert two < one < three and four > lesson["data"].y.max()
    assert lesson["n"] // lesson["counts"][-1] == 10
    assert lesson["tame"].__name__ == "squashed"
    assert lesson["tamed"][2] < lesson["tamed"][3] < one


def test_one_extreme_house_causes_the_blow_up(lesson):
    X, y = lesson["X_train"], lesson["y_train"]
    losses = np.empty(len(y))
    for fold in ll.fold_indices(len(y)):
        kept = np.delete(X, fold, axis=0), np.delete(y, fold)
        predict = lesson["fit_recipe"](*kept, lesson["unchanged"], 4)
        losses[fold] = (y[fold] - predict(X[fold])[0]) ** 2
    assert losses.max() > losses.sum() / 2
    assert losses.argmax() == np.abs(lesson["Z_train"]).max(axis=1).argmax()


def test_the_penalty_earns_most_at_degree_4(lesson):
    explorer = lesson.shown("explorers.degree_and_penalty")
    dips, floors = [], []
    for degree in lesson["degrees"]:
        _, curves = explored(explorer, "with the penalty", degree=degree)
        _, (dashed, _) = explored(explorer, "least squares", degree=degree)
        floors.append([curve[:, 1].min() for curve in curves])
        dips.append(1 - np.array(floors[-1]) / dashed[0, 1])
    assert dips[0].max() < 0.005
    assert list(np.argmax(dips, axis=0)) == list(np.argmin(floors, axis=0)) == [3, 3]
    assert np.argmax(lesson["tamed"][1:]) == 2
    assert (lesson["finalists"]["least squares"][0], explorer.telling["degree"]) == (3, 4)
    assert lesson.says("from 3 to 4")


def test_fold_by_fold(lesson):
    picture = lesson.shown("plots.fold_by_fold")
    linear, ridge, lasso = (
        plotted(picture, name)[0][:, 1] for name in ("plain linear", "ridge", "lasso")
    )
    assert (np.maximum(ridge, lasso) < linear).all()
    assert 0 < (ridge < lasso).sum() < 5


def test_the_result_and_its_residuals(lesson):
    validation = lesson["final_errors"][lesson["method"]].mean() ** 0.5
    assert 0.9 * validation < error_of(lesson, "our model") < validation
    _, marks = plotted(lesson.shown("plots.residuals"), "test examples")
    assert marks[:, 1] == pytest.approx(lesson["y_test"] - marks[:, 0])
    lower, upper = (np.sqrt(np.mean(half**2)) for half in lesson["halves"])
    assert upper > 1.5 * lower


def test_the_negative_price_is_ringed_looked_up_and_reported(lesson):
    (price,) = lesson["y_hat"][lesson["y_hat"] < 0]
    rings, _ = plotted(lesson.shown("plots.residuals"), "outside the training range")
    assert rings[:, 0].tolist() == [price]
    _, house = lesson.shown("X_test[[odd]]").rows
    living, lot, basement, _, year, _, sold_for = map(float, house)
    assert living < 1000 and lot > 20_000 and basement == 0 and year < 1920
    assert sold_for == rings[0, 1]
    livings, lots, _, _, years, _ = lesson["X_train"].T
    assert not ((livings < 1000) & (lots > 20_000) & (years < 1950)).any()
    assert f"The furthest is {rounded(price)}" in cell_with(lesson.cells, "Chosen on").printed


def test_the_conclusion_holds_across_splits(lesson):
    assert lesson.says(f"over {SPLITS} splits")
    gains, misses, choices, verdicts = [], [], [], set()
    negatives, errors_without_giants, errors_with_giants = 0, [], []
    third_largest = np.sort(lesson["data"].X[:, 0])[-3]
    assert lesson["X_test"][:, 0].max() < third_largest
    for seed in range(SPLITS):
        other = study(seed=seed, figures=False) if seed else lesson
        error = error_of(other, "our model")
        assert 28_000 < error < 40_000, seed
        assert 74_000 < error_of(other, "the mean") < 86_000, seed
        assert other["verdict"]("the mean") == "better", seed
        lower, upper = (np.mean(half**2) for half in other["halves"])
        assert lower < upper, seed
        cheap, dear = (np.median(np.abs(half)) for half in other["halves"])
        assert cheap < dear, seed
        assert other["untamed"][-1] > 3 * other["tamed"][-1], seed
        gains.append(1 - error / error_of(other, "plain linear"))
        misses.append(np.median(np.abs(other["residuals"])))
        choices.append((other["method"], other["degree"], other["lam"]))
        verdicts.add(other["verdict"]("plain linear"))
        negatives += other["y_hat"].min() < 0
        has_giant = other["X_test"][:, 0].max() >= third_largest
        (errors_with_giants if has_giant else errors_without_giants).append(error)
    assert negatives / SPLITS == pytest.approx(1 / 4, abs=0.06)
    assert max(errors_without_giants) < lesson["high"] < max(errors_with_giants)
    assert min(gains) > 0 and np.median(gains) == pytest.approx(1 / 5, abs=0.03)
    assert min(misses) > 12_000 and max(misses) < 16_000
    assert lesson.says(f"median miss is about {np.median(misses) / 1000:.0f} thousand")
    assert verdicts == {"better", "too close to call"}
    assert all(len(set(setting)) > 1 for setting in zip(*choices, strict=True))


# The listings


@pytest.mark.parametrize("method", ["least squares", "ridge", "lasso"])
def test_scikit_learn_gives_the_same_model_whichever_method_wins(lesson, method):
    # Everything before the choice is the same for all three, so start from the finished lesson.
    forced = Run(lesson.cells, dict(lesson.variables))
    choice = cell_with(lesson.cells, "method = min(").source
    exec(re.sub(r"^method = .*", f"method = {method!r}", choice), forced.variables)
    forced.variables["y_hat"] = forced["model"](forced["X_test"])[0]
    assert forced["method"] == method
    assert_scikit_learn_agrees(forced)


def test_no_cell_needs_scikit_learn(lesson):
    assert not any("sklearn" in cell.source for cell in lesson.cells if cell.kind == "code")


def test_a_students_ratio_can_be_judged(lesson):
    solved = dict(lesson.variables)
    exec(worked_solution("with_ratio"), solved)
    exec(listing(lesson, "py"), solved)
    errors = solved["fold_errors"](solved["fit_with_ratio"])[:, 0]
    assert errors == pytest.approx(solved["linear_errors"], rel=0.2)
    assert errors != pytest.approx(solved["linear_errors"])
    assert errors.mean() > solved["linear_errors"].mean() and lesson.says("it does not help")


# Other data, with only the one cell changed


def one_feature(rng):
    x = rng.uniform(0, 10, 20)
    return {"mark": 40 + 5 * x + rng.normal(0, 3, 20), "hours": x}


def negative_targets(rng):
    x, z = rng.normal(size=(2, 120))
    return {"profit": np.round(3 * x - 2 * z**2 + rng.normal(size=120)), "x": x, "z": z}


def mostly_zero_targets(rng):
    x = rng.normal(size=150)
    return {"rain": np.maximum(4 * x - 1 + rng.normal(size=150), 0), "cloud": x}


def constant_and_binary_features(rng):
    x, flag, rare = rng.normal(size=80), np.arange(80) % 2, 1 * (np.arange(80) == 7)
    y = x + 3 * flag + rng.normal(0, 0.4, 80)
    return {"y": y, "same": np.full(80, 0.1), "flag": flag, "rare": rare, "x": x}


def only_binary_features(rng):
    a, b = rng.integers(2, size=(2, 64))
    return {"y": 4 * a * b + rng.normal(0, 0.5, 64), "a": a, "b": b}


def many_features(rng, n=300, d=11):
    X = rng.normal(size=(d, n))
    y = 3 * X[0] - 2 * X[1] + rng.normal(0, 0.5, n)
    return {"y": y} | {f"measurement number {j} of the sample": x for j, x in enumerate(X)}


def more_features_than_rows(rng):
    return many_features(rng, n=32, d=30)


def tiny_targets_and_raw_years(rng):
    year = np.arange(1960, 2020)
    return {"rate": 1e-9 * ((year - 1980) ** 2 + rng.normal(0, 40, 60)), "year": year}


def skewed_but_straight(rng):
    x = rng.lognormal(size=200)
    return {"y": 2 * x + rng.normal(0, 0.3, 200), "x": x}


def awkward_names(rng):
    X = rng.normal(size=(3, 60))
    columns = [X.sum(axis=0) + rng.normal(0, 0.3, 60), *X]
    names = [r"<b>$ in $\oops", r"$\frac{a$ <b>", r"a\b \$ $<b>", "_$x^$ <b>&amp;"]
    return dict(zip(names, columns, strict=True))


FILES = [
    one_feature,
    negative_targets,
    mostly_zero_targets,
    constant_and_binary_features,
    only_binary_features,
    many_features,
    more_features_than_rows,
    tiny_targets_and_raw_years,
    skewed_but_straight,
    awkward_names,
]


def assert_presentable(lesson):
    for cell in lesson.cells:
        assert not re.search(r"\b(nan|inf)\b", cell.printed + repr(cell.value)), cell.place
        if isinstance(cell.value, Picture | Table):
            assert "<b>" not in cell.value._repr_html_(), cell.place
        if isinstance(cell.value, Picture):
            figure = cell.value.figure
            drawn = figure.get_tightbbox().padded(-0.02)
            assert figure.bbox_inches.count_contains(drawn.corners()) == 4, cell.place
        if isinstance(cell.value, Explorer):
            explorer = cell.value
            ends = [(slider.values[0], slider.values[-1]) for slider in explorer.sliders.values()]
            for corner in itertools.product(*ends):
                explorer.stage.render(dict(zip(explorer.sliders, corner, strict=True)), 40)
            _, cursors = explored(explorer, "your λ")
            low, high = explorer.stage.figure.axes[0].get_ylim()
            assert any(low <= cursor[0, 1] <= high for cursor in cursors)


def test_the_auto_data_as_the_last_cell_suggests(lesson):
    path, target, features = 'll.dataset_path("auto")', '"mpg"', '["weight", "horsepower", "year"]'
    assert all(lesson.says(f"`{words}`") for words in (path, target, features))
    auto = study(f"ll.load_csv({path}, {target}, {features})")
    assert_presentable(auto)
    assert_scikit_learn_agrees(auto)
    assert auto["degree"] > 1
    assert error_of(auto, "our model") < error_of(auto, "plain linear") < 4


@pytest.mark.parametrize("columns", FILES)
def test_a_students_file_gives_a_sensible_study(columns, tmp_path):
    mine = study(written(tmp_path, columns(np.random.default_rng(0))))
    assert_presentable(mine)
    assert_scikit_learn_agrees(mine)
    assert error_of(mine, "our model") < 0.6 * error_of(mine, "the mean")
    warned = "rough guide" in cell_with(mine.cells, "Chosen on").printed
    assert warned == (len(mine["y_test"]) < 30)


@pytest.mark.parametrize("columns", FILES)
def test_that_is_no_lucky_sample(columns, tmp_path):
    shares = []
    for seed in range(1, 9):
        mine = study(written(tmp_path, columns(np.random.default_rng(seed))), seed, figures=False)
        shares.append(error_of(mine, "our model") / error_of(mine, "the mean"))
    assert max(shares) < 1 and np.median(shares) < 0.5


@pytest.mark.parametrize("columns", [skewed_but_straight, only_binary_features])
def test_inputs_are_left_alone_where_squashing_cannot_help(columns, tmp_path):
    mine = study(written(tmp_path, columns(np.random.default_rng(0))), figures=False)
    assert mine["tame"].__name__ == "unchanged"


def test_pure_noise_is_not_reported_as_a_finding(tmp_path):
    noise = np.random.default_rng(0).normal(size=(3, 200))
    mine = study(written(tmp_path, dict(zip("yab", noise, strict=True))))
    assert_presentable(mine)
    assert mine["verdict"]("the mean") != "better"
    explorer = mine.shown("explorers.degree_and_penalty")
    _, (dashed, _) = explored(explorer, "least squares", degree=1)
    assert dashed[0, 1] < explorer.stage.figure.axes[0].get_ylim()[1]


def test_a_rounding_error_is_no_win(lesson):
    variables = dict(lesson.variables)
    exec(cell_with(lesson.cells, "def verdict").source, variables)
    ours = lesson["losses"]["our model"]
    variables["losses"] = {"our model": ours, "twin": ours * (1 + 1e-14)}
    assert variables["verdict"]("twin") == "the same predictions"


def test_five_test_examples_give_no_verdict(tmp_path):
    mine = study(written(tmp_path, one_feature(np.random.default_rng(0))), figures=False)
    assert cell_with(mine.cells, "Chosen on").printed.count("too few test examples") == 2


def test_points_on_a_line_get_a_line(tmp_path):
    mine = study(written(tmp_path, {"y": range(1, 41, 2), "x": range(20)}))
    assert_presentable(mine)
    assert (mine["method"], mine["degree"]) == ("least squares", 1)
    assert mine["y_hat"] == pytest.approx(mine["y_test"])


def test_a_constant_target_is_refused_in_words(tmp_path):
    with pytest.raises(AssertionError, match=r"ValueError.*nothing to predict"):
        study(written(tmp_path, {"y": [0] * 20, "x": range(20)}))


def test_column_names_stay_plain_text(tmp_path):
    columns = awkward_names(np.random.default_rng(0))
    mine = study(written(tmp_path, columns))
    target, *features = columns
    look = mine.shown("plots.close_look")
    labels = [look.figure.axes[0].yaxis.label, *(axes.xaxis.label for axes in look.figure.axes)]
    page = look._repr_html_()
    for name, label in zip(columns, labels, strict=True):
        assert label.get_text() == name.replace("$", r"\$")
        assert html.escape(name) in page
    table = mine.shown("largest |z|")._repr_html_()
    assert all(f"<td>{html.escape(name)}</td>" in table for name in features)
    assert target in cell_with(mine.cells, "Chosen on").printed


@pytest.mark.parametrize(
    ("value", "text"),
    [(31_449.0, "31,400"), (2.061e6, "2,060,000"), (0.031449, "0.0314"), (-0.0, "0")],
)
def test_three_digits_in_any_units(value, text):
    assert rounded(value) == text


# Answers as students write them


def test_other_right_methods_pass():
    def with_a_loop(X, i, j):
        return [[*row, row[i] / row[j] if row[j] else 0] for row in X]

    def from_spread_and_bias(y_train, y_val):
        return np.hypot(y_val.std(), y_val.mean() - y_train.mean())

    assert exercises.with_ratio.check(with_a_loop).status == "correct"
    assert exercises.baseline_rmse.check(from_spread_and_bias).status == "correct"


def test_wrong_answers_are_named():
    def unguarded(X, i, j):
        with np.errstate(all="ignore"):
            return np.c_[X, X[:, i] / X[:, j]]

    def peeking(y_train, y_val):
        return np.mean((y_val - y_val.mean()) ** 2) ** 0.5

    assert "division by zero" in exercises.with_ratio.check(unguarded).message
    assert "seen the answers" in exercises.baseline_rmse.check(peeking).message
