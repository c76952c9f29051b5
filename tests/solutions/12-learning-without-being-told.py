def updated(average, tries, reward):
    return average + (reward - average) / (tries + 1)


def chances(values, epsilon):
    top = max(values, key=values.get)
    shares = dict.fromkeys(values, epsilon / len(values))
    shares[top] += 1 - epsilon
    return shares


def hits(total, up, usable):
    if usable:
        return total < (19 if up in (1, 9, 10) else 18)
    return total < (12 if up in (4, 5, 6) else 13 if up in (2, 3) else 17)


WRONG = {
    "learning.average": [
        ("(tries + 1)", "2", "as much weight"),
        ("(reward - average)", "reward", "whole of the old average"),
        ("reward - average", "average - reward", "moves away"),
        ("(tries + 1)", "tries", "in place of"),
    ],
    "learning.explore": [
        ("len(values))\n    shares[top] +=", "(len(values) - 1))\n    shares[top] =", "best action too"),
        ("    top =", "    epsilon = 1 - epsilon\n    top =", "explores when it should not"),
        ("max", "min", "lowest value"),
    ],
    "learning.book": [
        ("if usable", "if False", "as if there were none"),
        ("    if usable", "    up = max(up, 2)\n    if usable", "for a small card"),
        (lambda total, up, usable: total < 17, "own rule"),
    ],
}

STILL_RIGHT = {
    "learning.book": {
        "No case has a total below 12.": [
            "return total < (11 if up in (4, 5, 6) else 13 if up in (2, 3) else 17)"
        ]
    }
}
