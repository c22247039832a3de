from importlib import import_module
from inspect import getmembers
from pkgutil import walk_packages

import attrs

import engine
from engine.base.record import changed
from engine.model.state import State


def test_a_changed_copy_leaves_the_first_alone():
    first = State(pot=1, session=3)
    assert changed(first, pot=2) == State(pot=2, session=3)
    assert first == State(pot=1, session=3)


def test_no_class_has_both_slots_and_a_cached_property():
    """attrs would give it a `__getattr__`, which slows the reading of every one of its fields."""
    modules = (import_module(each.name) for each in walk_packages(engine.__path__, "engine."))
    classes = {
        cls
        for module in modules
        for _name, cls in getmembers(module, lambda value: isinstance(value, type))
        if attrs.has(cls)
    }
    assert State in classes
    assert [cls for cls in classes if hasattr(cls, "__getattr__")] == []
