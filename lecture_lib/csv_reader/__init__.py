"""Read a student's own CSV file, as people really save them."""

from lecture_lib.csv_reader.load import Dataset, load_csv

__all__ = ["Dataset", "load_csv"]
