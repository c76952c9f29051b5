"""What JupyterLite needs beyond the site's own parts, by version and hash."""

from bj51.site.fetching import Part

_ANYWIDGET = Part("anywidget", "0.11.0", "c574d9acc6503ad27b37a9acea48f957a8ba7c9c9876cfcb37898931c098ce9d")

# Lab's extensions. The kernel's version goes with that of Pyodide, and of jupyterlite-core in pyproject.toml.
EXTENSIONS = (
    _ANYWIDGET,
    Part("jupyterlab-widgets", "3.0.17", "40ac1e9955acf116c4d995d9bfa082d86ad9ec6d91c4f134827cf5e0a5eb75e0"),
    Part(
        "jupyterlite-pyodide-kernel",
        "0.8.8",
        "9a5815b7ca169e963f811e6262f0e4c1f4add1eca02e47607f58b5b07b370ea9",
    ),
)

# IPython, the widgets, and all that they import.
WHEELS = (
    _ANYWIDGET,
    Part("asttokens", "3.0.2", "9da13157f5b28becde0bd374fc677dcd3c290614264eff096f167c469cd9f933"),
    Part("comm", "0.2.3", "c615d91d75f7f04f095b30d1c1711babd43bdc6419c1be9886a85f2f4e489417"),
    Part("executing", "2.3.0", "736e859c9f8701f11fcf516856f26f562e04776387824b43a35a1dfe21c84122"),
    Part("ipython", "9.19.1", "06158707d8bb83f0bb0f03cc358de185dcf2fe99187bbce03e9971c22616a7c5"),
    Part(
        "ipython-pygments-lexers", "1.2.0", "6e3bff09c54a4f39050fcf99b4da5e07442831ba14cd1d1537728adf5222ad1f"
    ),
    Part("ipywidgets", "8.1.9", "f2b8cbcaae10252b809fbe4d7470db75c09b769a32cbf816d20e5ca6d3c5a79d"),
    Part("jedi", "0.20.2", "cd9f187fc3e25f7ebe0f512b436369db1f9d8b7c242a0b23159a7c0fd012fb1b"),
    Part("matplotlib-inline", "0.2.2", "3c821cf1c209f59fb2d2d64abbf5b23b67bcb2210d663f9918dd851c6da1fcf6"),
    Part("micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"),
    Part("parso", "0.8.8", "240c5454e1bd2bcde472260640c1bd2ca64ca208f9e774296275fe9ee231b98c"),
    Part("prompt-toolkit", "3.0.53", "01c0891d7f9237d5e339f7d3e42cdae80b7534abb1c7c0e3352efba6231492f2"),
    Part("psygnal", "0.17.0", "65ccbeffccd958cf83790bb1f91756affff644d94fd66a214c080f2bd27d4d85"),
    Part("pure-eval", "0.2.4", "96cae060a313cfaad51bb761278bfb0e62dc0248d9315a81173752dc546cd37a"),
    Part("stack-data", "0.6.3", "d5558e0c25a4cb0853cddad3d77da9891a08cb85dd9f9f91b9f8cd66e511e695"),
    Part("traitlets", "5.16.1", "f775618166caa0396c8e337099240f2bd3e5e917d203b2e6fbe21a58d3cb1f6b"),
    Part("wcwidth", "0.9.6", "a1e564ff7fc57c735e8d798048c2be7ccad6f6e8caa5e2e44979ec56b98aa85c"),
)
