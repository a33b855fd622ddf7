"""How the library gets right answers from float64, and gets them quickly.

The lessons need none of this. To follow a fit from the data to the weights, read in this order:

1. ``conditioning`` and ``newton_basis``: the same hypothesis class, in better columns.
2. ``problem``: centring takes care of the intercept, and a twin gives a second opinion.
3. ``reduction``: QR shrinks n examples to at most p equations, and solves least squares.
4. ``shrinkage``: ridge for many λ from one factorization.
5. ``homotopy``: the lasso's piecewise-linear path.
6. ``penalties``: standardizing, and noticing a fit that rounding decides.
7. ``fitting``: predictions and weights from a solved problem.
8. ``refinement``: the last digits of the least-squares weights.

The rest can be read in any order:

- ``scoring`` and ``leave_one_out``: the errors of many fits at once, and the hat-matrix shortcut.
- ``exact_rank``: whether columns are truly dependent, in whole-number arithmetic.
- ``bowl``: the objective of gradient descent, in a form whose cost does not depend on n.
- ``moments``: means and spreads at any offset and in any units.
"""
