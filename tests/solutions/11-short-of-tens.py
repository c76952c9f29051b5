# ruff: noqa: F821 (the notebook defines Bayes' rule and the likelihood)


def ten_after_smile(ten, if_ten, if_not):
    return bayes({"ten": ten, "other": 1 - ten}, {"ten": if_ten, "other": if_not})["ten"]


def in_a_row(prior, sure):
    return next(others for others in range(100) if chance_short(prior, 0, others) >= sure)


def how_many_missing(tens, others):
    fits = {missing: likelihood(96 - missing, tens, others) for missing in (0, 12, 24, 36)}
    return {missing: fit / sum(fits.values()) for missing, fit in fits.items()}


def put_back(held, tens, others):
    return (held / (held + 216)) ** tens * (216 / (held + 216)) ** others


def short_if_put_back(prior, tens, others):
    fits = {"short": put_back(72, tens, others), "fair": put_back(96, tens, others)}
    return bayes({"short": prior, "fair": 1 - prior}, fits)["short"]


WRONG = {
    "bayes.smile": [
        (lambda ten, if_ten, if_not: if_ten, "Turn it round"),
        (lambda ten, if_ten, if_not: if_ten / (if_ten + if_not), "leaves out the prior"),
        (lambda ten, if_ten, if_not: ten * if_ten, "Divide it by the sum"),
        (')["ten"]', ')["other"]', "any other card"),
    ],
    "bayes.run": [
        ("chance_short(prior", "chance_short(0.5", "whatever the prior"),
        ("next(others", "next(others + 1", "one card too many"),
        ("range(100) if chance_short", "range(200) if short_if_put_back", "a dealt card stays out"),
    ],
    "bayes.missing": [
        (" / sum(fits.values())", "", "Scale them"),
        ("missing, tens, others", "missing, others, tens", "wrong way round"),
        ("likelihood", "put_back", "a dealt card stays out"),
    ],
}

STILL_RIGHT = {
    "bayes.run": {
        "No case needs nearly so many cards.": [
            f"return next((others for others in range({most}) if chance_short(prior, 0, others) >= sure))"
            for most in (99, 101)
        ]
    }
}
