"""Stands in for rpds-py, which has no wheel for WebAssembly: what jsonschema uses of it, by copying."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any


class HashTrieMap(Mapping[Any, Any]):
    def __init__(self, items: Any = ()) -> None:
        self._items = dict(items)

    @classmethod
    def convert(cls, items: Any) -> "HashTrieMap":
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: object) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def insert(self, key: object, value: object) -> "HashTrieMap":
        return HashTrieMap({**self._items, key: value})

    def update(self, items: Any) -> "HashTrieMap":
        return HashTrieMap({**self._items, **dict(items)})

    def remove(self, key: object) -> "HashTrieMap":
        items = dict(self._items)
        del items[key]
        return HashTrieMap(items)


class HashTrieSet(frozenset[Any]):
    def insert(self, item: object) -> "HashTrieSet":
        return HashTrieSet(self | {item})

    def discard(self, item: object) -> "HashTrieSet":
        return HashTrieSet(self - {item})

    def update(self, items: Iterable[object]) -> "HashTrieSet":
        return HashTrieSet(self.union(items))


class List(tuple[Any, ...]):
    def push_front(self, item: object) -> "List":
        return List((item, *self))
