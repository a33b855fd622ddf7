"""The numerical core of the regression course. Use it as ``import lecture_lib as ll``."""

from lecture_lib.bases import GaussianBasis, SigmoidBasis
from lecture_lib.csv_reader import Dataset, load_csv
from lecture_lib.datasets import (
    dataset_path,
    five_houses,
    load_ames,
    load_anscombe,
    load_auto,
    load_diabetes,
    load_us_population,
)
from lecture_lib.decomposition import Decomposition, bias_variance
from lecture_lib.descent import Descent, gradient_descent, mse_gradient, stability_limit
from lecture_lib.line import Line, fit_line
from lecture_lib.losses import absolute_loss, empirical_risk, mse, r_squared, squared_loss
from lecture_lib.models import Lasso, LeastSquares, Ridge
from lecture_lib.paths import PenaltyPath, lasso_lambda_max, lasso_path, ridge_path
from lecture_lib.polynomial import Polynomial
from lecture_lib.scaling import MinMaxScaler, StandardScaler
from lecture_lib.selection import (
    DegreeErrors,
    Selection,
    cv_by_degree,
    cv_by_lambda,
    errors_by_degree,
)
from lecture_lib.simulate import (
    simulate_correlated,
    simulate_line,
    simulate_lots,
    simulate_rings,
    simulate_sine,
    sine,
)
from lecture_lib.splits import fold_indices, train_test_split
from lecture_lib.validation import FoldErrors, cross_validate, learning_curve

__all__ = [
    "Dataset",
    "Decomposition",
    "DegreeErrors",
    "Descent",
    "FoldErrors",
    "GaussianBasis",
    "Lasso",
    "LeastSquares",
    "Line",
    "MinMaxScaler",
    "PenaltyPath",
    "Polynomial",
    "Ridge",
    "Selection",
    "SigmoidBasis",
    "StandardScaler",
    "absolute_loss",
    "bias_variance",
    "cross_validate",
    "cv_by_degree",
    "cv_by_lambda",
    "dataset_path",
    "empirical_risk",
    "errors_by_degree",
    "fit_line",
    "five_houses",
    "fold_indices",
    "gradient_descent",
    "lasso_lambda_max",
    "lasso_path",
    "learning_curve",
    "load_ames",
    "load_anscombe",
    "load_auto",
    "load_csv",
    "load_diabetes",
    "load_us_population",
    "mse",
    "mse_gradient",
    "r_squared",
    "ridge_path",
    "simulate_correlated",
    "simulate_line",
    "simulate_lots",
    "simulate_rings",
    "simulate_sine",
    "sine",
    "squared_loss",
    "stability_limit",
    "train_test_split",
]
