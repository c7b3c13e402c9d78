"""Dataclasses whose members are worked out when they are first read."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

Members = Callable[[Any, str], Any]
"""Gives the member of this name for the object with this key."""


class Lazy:
    """A frozen dataclass that `lazy` can make without its members. It still compares, prints and
    pickles as if it had them."""

    __slots__ = ("__dict__", "__weakref__", "_source")

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in self.__dataclass_fields__:
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            members, key = self._source
            value = self.__dict__[name] = members(key, name)
            return value

        def __getstate__(self) -> dict[str, Any]:
            return {name: getattr(self, name) for name in self.__dataclass_fields__}


_Kind = TypeVar("_Kind", bound=Lazy)
_new = object.__new__
_set_source = Lazy.__dict__["_source"].__set__


def lazy(kind: type[_Kind], members: Members, key: object, /, **known: object) -> _Kind:
    """An object that has the `known` members, and gets the others from `members`."""
    made = _new(kind)
    _set_source(made, (members, key))
    made.__dict__.update(known)
    return made


def lazy_list(kind: type[_Kind], members: Members, count: int) -> list[_Kind]:
    """Such objects, whose keys count from 0."""
    made = list(map(_new, [kind] * count))
    for index, one in enumerate(made):
        _set_source(one, (members, index))
    return made
