"""Imported once by the fork server, so that every kernel starts with these modules loaded and shared."""

import gc
import pkgutil
from importlib import import_module

from bj51.launch import kernel

gc.disable()  # nearly all that is made here stays
kernel.skip_unused_modules()

for _module in ("ipykernel.kernelapp", "ipykernel.debugger", "psutil", "tornado.platform.asyncio"):
    import_module(_module)
for _module in ("completerlib", "debugger", "logger", "oinspect"):  # which IPython leaves until it starts
    import_module(f"IPython.core.{_module}")
for _found in pkgutil.walk_packages(import_module("bj51_widgets").__path__, "bj51_widgets."):
    import_module(_found.name)
import_module("bj51.launch.forking")
import_module("bj51.launch.quiet_kernel")
kernel.validate_charts(False)

# The first of each fills caches that every page would otherwise fill for itself.
import_module("bj51_widgets.plots.theme").chart_of([]).mark_bar().encode(x="edge:Q").to_dict()
import_module("bj51_widgets.hosts.sources").with_imports("table/saved.js", "trainer/trainer.js")
import_module("bj51.figures.store").answers()
import_module("bj51").chart_edge()
import_module("bj51.simulation").warm()  # or each kernel that simulates would load 100 MB of compiler

gc.freeze()  # or each kernel's collector would write to, and so copy, every shared page
gc.enable()
