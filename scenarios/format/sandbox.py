"""The part of Jinja that a scenario may use, with a fixed allowance of work for each template.

Jinja's own sandbox keeps a template from Python, but not from running for ever or filling
memory. The allowance is counted, not timed, so that a busy machine gives the same result.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import cache, partial, wraps
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.runtime import LoopContext
from jinja2.sandbox import SandboxedEnvironment

from ontology.records import Record, Records

# In characters handled. An item of a list, or a part of a loop's body, costs ITEM.
ALLOWANCE = 10_000_000
ITEM = 20
# So many characters that are only read cost one.
READ = 10
MAX_PARTS = 5000
MAX_NUMBER = 10**15

METHODS: dict[type, tuple[str, ...]] = {
    Records: ("of", "get"),
    Record: ("get", "many"),
    str: ("lower", "upper", "strip", "split", "startswith", "endswith"),
    LoopContext: ("index", "first", "last", "length"),
}
_TEXT_FILTERS = ("capitalize", "lower", "title", "truncate", "upper", "wordcount")
_OTHER_FILTERS = (
    *("abs", "default", "first", "float", "int", "last", "length", "list", "map", "max", "min"),
    *("reject", "rejectattr", "select", "selectattr", "sort", "unique"),
)
_TESTS = (
    *("defined", "undefined", "none", "true", "false", "number", "string", "in"),
    *("==", "!=", "<", "<=", ">", ">=", "eq", "equalto", "ne", "lt", "le", "gt", "ge"),
)
_STATEMENTS = (nodes.Output, nodes.If, nodes.For)
_left: ContextVar[int] = ContextVar("allowance")


class TemplateFault(Exception):
    pass


def renew_allowance() -> None:
    _left.set(ALLOWANCE)


def _spend(amount: int) -> None:
    _left.set(left := _left.get() - amount)
    if left < 0:
        raise TemplateFault(f"the template does over {ALLOWANCE:,} characters' worth of work")


def _read(value: Any) -> Any:
    """Comparing, searching or slicing goes through all of a value, but faster than writing it."""
    if isinstance(value, str):
        _spend(len(value) // READ)
    elif isinstance(value, (list, tuple, dict)):
        _spend(len(value) * ITEM // 2)
        for item in value.items() if isinstance(value, dict) else value:
            _read(item)
    return value


def _paid(value: Any) -> Any:
    if isinstance(value, str):
        _spend(len(value))
    elif isinstance(value, (list, tuple, dict)):
        _spend(len(_read(value)) * ITEM // 2)
    elif isinstance(value, Iterator):
        return map(_read, _each(value, ITEM))
    elif isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        raise TemplateFault(f"a number is over {MAX_NUMBER:.0e}")
    return value


def _each(items: Iterable[Any], cost: int) -> Iterator[Any]:
    for item in items:
        _spend(cost)
        yield item


def _text(value: Any) -> str:
    """A value as people write it. A record stands as its id, which shows nothing hidden."""
    if value is None or isinstance(value, Undefined):
        return ""
    if isinstance(value, Record):
        return value.id
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, str | int):
        return _paid(str(value))
    if isinstance(value, list | tuple | Iterator):
        return _join(value, ", ")
    raise TemplateFault("only text, numbers and lists of them can be written out")


def _join(items: Iterable[Any], between: str = "") -> str:
    between = _text(between)
    return between.join([_text(item) for item in _each(items, ITEM + len(between))])


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = _text(value), _text(old), _text(new)
    _spend(text.count(old) * len(new))
    return text.replace(old, new)


def _trim(value: Any, chars: str | None = None) -> str:
    text = _text(value)
    _spend(len(text) * len(chars or "") // READ)
    return text.strip(chars)


def _sum(items: Iterable[Any], attribute: str | None = None) -> float:
    return sum(item.get(attribute, 0) if attribute else item for item in _each(items, ITEM))


def _round(number: float, digits: int = 0) -> float:
    return round(float(number), digits)


def _metered(function: Callable[..., Any], as_text: bool = False) -> Callable[..., Any]:
    # Some of Jinja's filters take its context first.
    at = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def metered(*given: Any, **named: Any) -> Any:
        value = _text(given[at]) if as_text else _paid(given[at])
        return _paid(function(*given[:at], value, *given[at + 1 :], **named))

    return metered


def _reading(test: Any) -> Callable[..., bool]:
    return lambda *given, **named: test(*_read(given), **_read(named))


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "%"))

    def make_globals(self, d: Mapping[str, Any] | None) -> dict[str, Any]:
        """A template gets only the names that it is given."""
        return {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data before methods, so that a form's field may be called `items`."""
        data = vars(obj) if isinstance(obj, Record) else obj
        if isinstance(data, Mapping) and attribute in data:
            return data[attribute]
        if attribute in METHODS.get(type(obj), ()):
            return partial(_trim, obj) if attribute == "strip" else getattr(_read(obj), attribute)
        return self.undefined(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        _spend(ITEM)
        if isinstance(obj, str | list | tuple) and isinstance(argument, int):
            return super().getitem(obj, argument)
        return self.getattr(obj, _text(argument))

    def call(self, context: Any, function: Any, /, *given: Any, **named: Any) -> Any:
        return _paid(super().call(context, function, *_read(given), **named))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator != "+" and not all(isinstance(side, int | float) for side in (left, right)):
            raise TemplateFault(f"{operator} takes two numbers")
        return _paid(super().call_binop(context, operator, left, right))

    def meter(self, tree: nodes.Template) -> nodes.Template:
        """Refuse what cannot be bounded, and make loops, joins, comparisons and slices pay."""
        parts = list(tree.find_all(nodes.Node))
        if len(parts) > MAX_PARTS:
            raise TemplateFault(f"the template has over {MAX_PARTS:,} parts")
        for part in parts:
            unbounded = isinstance(part, nodes.Stmt) and not isinstance(part, _STATEMENTS)
            if unbounded or isinstance(part, nodes.Pow) or getattr(part, "recursive", False):
                raise TemplateFault("a template may hold `if`, `for` and expressions without **")
            for kind, known in ((nodes.Filter, self.filters), (nodes.Test, self.tests)):
                if isinstance(part, kind) and part.name not in known:
                    there = ", ".join(sorted(filter(str.isalpha, known)))
                    raise TemplateFault(f"there is no {part.name!r}; there are {there}")
        for part in parts:
            if isinstance(part, nodes.For):
                inside = part.find_all(nodes.Node)
                cost = sum(ITEM + len(getattr(each, "data", "")) for each in inside)
                part.iter = _filtered(part.iter, "_each", nodes.Const(cost))
            elif isinstance(part, nodes.Concat):
                part.nodes = [_filtered(each, "string") for each in part.nodes]
            elif isinstance(part, nodes.Compare | nodes.Operand):
                part.expr = _filtered(part.expr, "_read")
            elif isinstance(part, nodes.Pair):
                part.key = _filtered(part.key, "_read")
            elif isinstance(part, nodes.Getitem) and isinstance(part.arg, nodes.Slice):
                part.node = _filtered(part.node, "_read")
        return tree.set_environment(self)  # type: ignore[return-value]


def _filtered(value: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)


@cache
def sandbox(html: bool = False) -> Sandbox:
    made = Sandbox(keep_trailing_newline=True, optimized=False, finalize=_text, autoescape=html)
    made.tests = {name: _reading(made.tests[name]) for name in _TESTS}
    made.filters = {
        **{name: _metered(made.filters[name], as_text=True) for name in _TEXT_FILTERS},
        **{name: _metered(made.filters[name]) for name in _OTHER_FILTERS},
        **{"join": _join, "replace": _replace, "round": _round, "string": _text, "sum": _sum},
        **{"trim": _trim, "_read": _read},
        "_each": lambda items, cost: _each(items, max(ITEM, cost)),
    }
    return made
