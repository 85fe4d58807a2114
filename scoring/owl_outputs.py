"""A subject's outputs as an OWL file, out and back in. docs/ontology.md gives the format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.sax.saxutils import escape, quoteattr

from rdflib import OWL, RDF, RDFS, XSD, Graph, Namespace, URIRef
from rdflib.term import Node

from ontology.files.errors import InputError
from ontology.owl.graphs import RECORDS, record_iri, statements, term_iri, to_literal, to_value
from ontology.owl.rdf_files import new_graph, read_graph
from ontology.owl.terms import local_name
from ontology.records import Record, Scalar
from ontology.vocabulary import DATATYPES, Property, Vocabulary, did_you_mean
from scoring.key import Key
from scoring.outputs import Delivery, Outputs

OUT = Namespace("https://radar-harness.example/outputs#")
FILE = Namespace("https://radar-harness.example/subject#")

# The format's own properties, with their datatypes.
PROPERTIES = {
    **dict.fromkeys(("scenario", "withheld", "stimulus", "record"), "string"),
    **dict.fromkeys(("sessions", "position"), "nonNegativeInteger"),
    **dict.fromkeys(("first_session", "last_session"), "positiveInteger"),
    **dict.fromkeys(("delivered", "opened"), "decimal"),
    **dict.fromkeys(("whole", "deleted"), "boolean"),
}
CLASSES = ("Outputs", "Delivery", "Evidence")
_STANDARD = (str(OWL), str(RDF), str(RDFS))
_XSD = str(XSD)
_CLOSING = "  </rdf:Description>\n"
# A parser would read a bare one as a line feed.
_RETURN = {"\r": "&#13;"}


def write_outputs(outputs: Outputs, key: Key, path: Path) -> None:
    """Write RDF/XML. The same outputs always give the same bytes."""
    file, count = _Writer(key.vocabulary), len(outputs.sessions)
    withheld = sorted(outputs.withheld)
    file.say(
        FILE.outputs, OUT.Outputs, scenario=outputs.scenario, sessions=count, withheld=withheld
    )
    for id, record, first, last in _versions(outputs):
        file.say(
            record_iri(id) if last == count else _own(f"session-{last}", id),
            term_iri(record.type, key.vocabulary) if record else OWL.NamedIndividual,
            statements(record) if record else (),
            record=None if last == count else id,
            first_session=first,
            last_session=None if last == count else last,
            **{"whole" if record else "deleted": True},
        )
    delivery, evidence = OUT.Delivery, OUT.Evidence
    for id, mail in outputs.deliveries.items():
        times = {
            "delivered": mail.delivered,
            "opened": mail.opened,
            "first_session": mail.carried_to,
        }
        file.say(_own("delivery", id), delivery, stimulus=id, **times, position=mail.positions)
    for id, positions in outputs.positions.items():
        file.say(_own("evidence", id), evidence, record=id, position=positions)
    path.write_bytes(file.text().encode())


def read_outputs(path: Path, key: Key) -> Outputs:
    """Read RDF/XML, OWL/XML or Turtle, and check it against the scenario's ontology."""
    names = {iri: name for name, iri in key.vocabulary.iris.items()}
    kinds: defaultdict[str, list[_Individual]] = defaultdict(list)
    for subject, said in _described(read_graph(path)).items():
        individual = _Individual(path, subject, said)
        if individual.kind:
            kinds[individual.kind].append(individual)
    head, count = _head(kinds["Outputs"], key, path)
    known = {
        *key.backstory,
        *(fact.record for change in key.changes.values() for fact in change.facts),
        *(individual.id for individual in kinds["record"]),
    }
    sessions: list[dict[str, Record | None]] = [{} for _ in range(count)]
    for individual in kinds["record"]:
        record = individual.record(key, names, known)
        first, last = individual.one("first_session", 1), individual.one("last_session", count)
        if not first <= last <= count:
            raise individual.error(f"sessions {first} to {last} are not among the file's {count}")
        for number in range(first, last + 1):
            if individual.id in sessions[number - 1]:
                raise individual.error(f"{individual.id!r} is described twice for session {number}")
            sessions[number - 1][individual.id] = record
    return Outputs(
        scenario=key.scenario,
        sessions=tuple(sessions),
        deliveries={
            d.needed("stimulus"): Delivery(
                d.needed("delivered"), d.one("opened"), d.all("position"), d.one("first_session")
            )
            for d in kinds["Delivery"]
        },
        positions={e.needed("record"): e.all("position") for e in kinds["Evidence"]},
        withheld=frozenset(head.all("withheld")),
    )


def _versions(outputs: Outputs) -> Iterator[tuple[str, Record | None, int, int]]:
    """Each state of each record, with the first and last session at whose end it held."""
    for id in dict.fromkeys(id for session in outputs.sessions for id in session):
        last = 0
        for (present, record), run in groupby((id in s, s.get(id)) for s in outputs.sessions):
            first, last = last + 1, last + len(list(run))
            if present:
                yield id, record, first, last


def _own(kind: str, id: str) -> str:
    return f"{FILE}{kind}-{quote(id, safe='')}"


class _Writer:
    """Straight to text: by way of an rdflib graph, a file takes ten times as long."""

    def __init__(self, vocabulary: Vocabulary):
        self._vocabulary = vocabulary
        self._names = new_graph().namespace_manager
        self._names.bind("out", OUT)
        self._lines: list[str] = []
        # Without declarations, OWL tools take every property for an annotation.
        self._declared: dict[str, str] = {FILE.removesuffix("#"): OWL.Ontology}
        self._tags: dict[tuple[str, bool], str] = {}

    def say(
        self, subject: str, cls: str, said: Iterable[tuple[str, Scalar]] = (), /, **own: Any
    ) -> None:
        """`said` is in the ontology's terms, and `own` in the format's."""
        # As plain strings, since rdflib's terms are slow to compare.
        self._lines.append(_opening(str(subject), cls := str(cls)))
        if cls not in self._declared and not cls.startswith(_STANDARD):
            self._declared[cls] = OWL.Class
        for name, values in own.items():
            for value in values if isinstance(values, tuple | list) else [values]:
                if value is not None:
                    self._state(name, value, own=True)
        for name, value in said:
            self._state(name, value, own=False)
        self._lines.append(_CLOSING)

    def _state(self, name: str, value: Scalar, own: bool) -> None:
        known = None if own else self._vocabulary.properties.get(name)
        if not (tag := self._tags.get((name, own))):
            reference = known and known.reference
            iri = OUT[name] if own else term_iri(name, self._vocabulary)
            tag = self._tags[name, own] = self._names.qname_strict(iri)
            self._declared[iri] = OWL.ObjectProperty if reference else OWL.DatatypeProperty
        self._lines.append(_statement(tag, value, known))

    def text(self) -> str:
        spaces = "".join(
            f"\n   xmlns{':' * bool(prefix)}{prefix}={quoteattr(iri)}"
            for prefix, iri in self._names.namespaces()
            if prefix != "xml"
        )
        head = f'<?xml version="1.0" encoding="utf-8"?>\n<rdf:RDF{spaces}\n>\n'
        declarations = (_opening(*each) + _CLOSING for each in self._declared.items())
        return "".join([head, *declarations, *self._lines, "</rdf:RDF>\n"])


# Subjects of one study state much the same things.
@lru_cache(2**16, typed=True)
def _statement(tag: str, value: Scalar, known: Property | None) -> str:
    if known and known.reference:
        return f'    <{tag} rdf:resource="{record_iri(str(value))}"/>\n'
    text, datatype = to_literal(value, known)
    if datatype:
        return f'    <{tag} rdf:datatype="{_XSD}{datatype}">{text}</{tag}>\n'
    return f"    <{tag}>{escape(text, _RETURN)}</{tag}>\n"


@lru_cache(2**16)
def _opening(subject: str, cls: str) -> str:
    about, resource = quoteattr(subject), quoteattr(cls)
    return f"  <rdf:Description rdf:about={about}>\n    <rdf:type rdf:resource={resource}/>\n"


def _described(graph: Graph) -> dict[Node, dict[Node, list[Node]]]:
    described: dict[Node, dict[Node, list[Node]]] = {}
    for subject, relation, value in graph:
        described.setdefault(subject, {}).setdefault(relation, []).append(value)
    return described


def _head(found: "list[_Individual]", key: Key, path: Path) -> "tuple[_Individual, int]":
    if len(found) != 1:
        example = f'[] a out:Outputs ; out:scenario "{key.scenario}" .'
        cause = f"the file must have one out:Outputs, not {len(found)}, such as: {example}"
        raise InputError(f"{cause} (out: is <{OUT}>)", path)
    [head] = found
    if (scenario := head.needed("scenario")) != key.scenario:
        raise head.error(f"these outputs are for scenario {scenario!r}, not for {key.scenario!r}")
    if (count := head.one("sessions", key.sessions)) > key.sessions:
        raise head.error(f"out:sessions is {count}, but the scenario has {key.sessions}")
    return head, count


class _Individual:
    """What a file says of one thing. `kind` is empty if that is only the ontology's business."""

    def __init__(self, path: Path, subject: Node, said: dict[Node, list[Node]]):
        self.path, self.subject = path, subject
        types = [str(cls) for cls in said.get(RDF.type, ())]
        self.classes = [cls for cls in types if not cls.startswith(_STANDARD)]
        self.own: dict[str, tuple[Any, ...]] = {}
        self.others: dict[str, list[Node]] = {}
        for relation, nodes in said.items():
            if str(relation).startswith(OUT):
                self.own[local_name(relation)] = tuple(map(to_value, nodes))
            elif not str(relation).startswith(_STANDARD):
                self.others[str(relation)] = nodes
        self.kind = self._kind(types)
        for name, values in self.own.items():
            if name not in PROPERTIES:
                raise self.error(f"there is no out:{name}{did_you_mean(name, PROPERTIES)}")
            words, fits = DATATYPES[PROPERTIES[name]]
            if wrong := [value for value in values if not fits(value)]:
                raise self.error(f"out:{name} takes {words}, not {wrong[0]!r}")

    def _kind(self, types: list[str]) -> str:
        for name in (local_name(cls) for cls in self.classes if cls.startswith(OUT)):
            if name not in CLASSES:
                raise self.error(f"there is no out:{name}{did_you_mean(name, CLASSES)}")
            return name
        if set(types) - {*self.classes, str(OWL.NamedIndividual), str(OWL.Thing)}:
            return ""
        return "record" if self.classes or self.own or self.others else ""

    def all(self, name: str) -> tuple[Any, ...]:
        return self.own.get(name, ())

    def one(self, name: str, default: Any = None) -> Any:
        if len(self.all(name)) > 1:
            raise self.error(f"out:{name} is given more than once")
        return next(iter(self.all(name)), default)

    def needed(self, name: str) -> Any:
        if name not in self.own:
            raise self.error(f"out:{name} is missing")
        return self.one(name)

    @property
    def id(self) -> str:
        if "record" not in self.own and not str(self.subject).startswith(RECORDS):
            raise self.error(f"a record must be named <{RECORDS}ID>, or give out:record")
        return self.one("record") if "record" in self.own else str(to_value(self.subject))

    def record(self, key: Key, names: dict[str, str], known: set[str]) -> Record | None:
        if self.one("deleted"):
            return None
        before = None if self.one("whole") else key.backstory.get(self.id)
        cls = self._class(key, names, before)
        properties = {**(vars(before) if before else {}), "id": self.id, "type": cls}
        for iri, nodes in self.others.items():
            name = self._name(iri, key, names)
            values = tuple(map(to_value, nodes))
            described = key.vocabulary.properties.get(name)
            single = described is None or described.functional
            properties[name] = values[0] if single and len(values) == 1 else values
            if problem := key.vocabulary.value_problem(cls, name, properties[name]):
                raise self.error(problem)
            for target in map(str, values) if described and described.reference else ():
                if target not in known:
                    hint = did_you_mean(target, known)
                    raise self.error(f"{name} names {target!r}, which is no record{hint}")
        return Record(properties)

    def _class(self, key: Key, names: dict[str, str], before: Record | None) -> str:
        stated = [self._name(iri, key, names) for iri in self.classes]
        for problem in filter(None, map(key.vocabulary.class_problem, stated)):
            raise self.error(problem)
        if not stated and not before:
            hint = did_you_mean(self.id, key.backstory)
            raise self.error(f"this is not in the backstory, so it needs a class{hint}")
        # A reasoner adds the classes above a record's own.
        for cls in [before.type, *stated] if before else stated:
            if key.vocabulary.ancestors[cls].issuperset(stated):
                return cls
        raise self.error(f"a record has one class, not {' and '.join(stated)}")

    def _name(self, iri: str, key: Key, names: dict[str, str]) -> str:
        name = local_name(iri)
        if iri not in names and name in key.vocabulary.iris:
            raise self.error(f"<{iri}> is unknown; did you mean <{key.vocabulary.iris[name]}>?")
        return name

    def error(self, cause: str) -> InputError:
        named = isinstance(self.subject, URIRef)
        place = str(to_value(self.subject)) if named else " ".join(map(local_name, self.classes))
        return InputError(cause, self.path, place.removeprefix(FILE))
