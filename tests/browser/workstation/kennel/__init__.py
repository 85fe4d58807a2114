"""A second domain, with one action and a page of its own."""

from pathlib import Path

from ontology.records import Fact
from scenarios.domain import Domain, DomainPage, PageSummary
from scenarios.engine.action import Action, action
from scenarios.engine.actions.mail import Done


@action("POST /dogs/{dog}/feed", "planner")
class FeedDog(Action):
    """Feed a dog."""

    dog: str

    def handle(self, turn) -> Done:
        turn.change([Fact(turn.find(self.dog, "Entry").id, "value", "fed")])
        return Done(self.dog)


class KennelPage(DomainPage):
    static = Path(__file__).parent

    def answer(self, view, path, query):
        return [vars(dog) for dog in view.known.of("Entry")]

    def summary(self, view):
        rows = {dog.id: (dog.name, dog.value) for dog in view.known.of("Entry")}
        return PageSummary("All the dogs", ("Dog", "State"), rows)


DOMAIN = Domain("kennel", actions=[FeedDog], page=KennelPage)
