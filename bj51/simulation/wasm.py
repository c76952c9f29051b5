"""Runs kernel.wasm, which is `kernel.play` compiled to WebAssembly, where there is no Numba.

The module imports its memory and exports one function, which takes the address of a table of 64-bit words:
a word for each number among the arguments, and for each array its address and then its shape.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from bj51.simulation.kernel import Array

PATH = Path(__file__).with_name("kernel.wasm")
ENTRY = "play"
MEMORY = ("env", "__linear_memory")
PAGE_BYTES = 65536
TABLE_ADDRESS = 8  # to compiled code, 0 is no address

Run = Callable[[Array], None]  # copies these bytes to the module's memory, calls it, and copies them back

_WORD_BYTES = 8
_MOST_WORDS = 3  # for one argument


def play(run: Run, *arguments: Array | int) -> None:
    """`kernel.play(*arguments)`, by way of the module's own memory."""
    words: list[int] = []
    placed: list[tuple[Array, slice]] = []
    end = TABLE_ADDRESS + _WORD_BYTES * _MOST_WORDS * len(arguments)
    for argument in arguments:
        if isinstance(argument, np.ndarray):
            words += [end, *argument.shape]
            placed.append((argument, slice(end, end + argument.nbytes)))
            end += argument.nbytes + -argument.nbytes % _WORD_BYTES
        else:
            words.append(int(argument) % 2**64)

    memory = np.zeros(end, np.uint8)
    memory[TABLE_ADDRESS:].view(np.uint64)[: len(words)] = np.array(words, np.uint64)
    for array, place in placed:
        memory[place] = array.ravel().view(np.uint8)
    run(memory)
    for array, place in placed:
        array[...] = memory[place].view(array.dtype).reshape(array.shape)


def in_browser() -> Callable[..., None]:
    """`kernel.play` for Pyodide."""
    from js import Object, Uint8Array, WebAssembly
    from pyodide.ffi import to_js

    def js_object(fields: dict[str, object]) -> object:
        return to_js(fields, dict_converter=Object.fromEntries)

    space, name = MEMORY
    memory = WebAssembly.Memory.new(js_object({"initial": 1}))
    module = WebAssembly.Module.new(to_js(PATH.read_bytes()))
    exports = WebAssembly.Instance.new(module, js_object({space: {name: memory}})).exports

    def run(image: Array) -> None:
        missing = image.size - memory.buffer.byteLength
        if missing > 0:
            memory.grow(missing // PAGE_BYTES + 1)
        shared = Uint8Array.new(memory.buffer, 0, image.size)
        shared.assign(image)
        getattr(exports, ENTRY)(TABLE_ADDRESS)
        shared.assign_to(image)

    return partial(play, run)
