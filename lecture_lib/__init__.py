"""The numerical core of the regression course."""
