"""Pressing a widget's buttons without a page."""

import pickle
import secrets
from contextlib import contextmanager

from bj51 import jobs


@contextmanager
def jobs_in(place):
    before = jobs.use(place)
    try:
        yield
    finally:
        jobs.use(before)


def send(widget, do, buffers=(), *, jobs_run=jobs.inline, **fields):
    """The state after a request, and by default after the jobs that it starts."""
    with jobs_in(jobs_run):
        widget.presenter.receive({"do": do, "request": secrets.token_hex(4), **fields}, buffers)
    return widget.presenter.state


def never(job):
    """A place for jobs that a test has no use for. A list of prices, for one, takes seconds."""


def elsewhere(job):
    """A place for jobs that sees only copies of the work and its result, as another Python does."""
    work = pickle.loads(pickle.dumps(job.work))
    job.finish(pickle.loads(pickle.dumps(work(job.report))))
