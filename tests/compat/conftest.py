collect_ignore_glob = ["*.ipynb"]  # test_notebooks.py runs them; they have no outputs for nbval to compare
