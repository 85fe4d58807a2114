"""The to-do and done lists."""

from pydantic import Field

from ontology.records import Fact
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.mail import Done, find_message
from scenarios.engine.actions.records import RecordList
from scenarios.engine.turn import Turn
from scenarios.engine.views import View


@action("GET /todos", "todo")
class ListTodos(ReadAction):
    """List your to-dos, done or not."""

    def read(self, view: View) -> RecordList:
        return RecordList([dict(vars(todo)) for todo in view.known.of("Todo")])


@action("POST /todos", "todo")
class AddTodo(Action):
    """Add a to-do."""

    text: str = Field(min_length=1, max_length=2000)
    mail: str | None = None
    """The id of the message that it comes from."""

    def handle(self, turn: Turn) -> Done:
        mail = self.mail and find_message(turn, self.mail).id
        todo = turn.new_record("Todo", text=self.text, done=False, mail=mail)
        turn.enter(todo.facts())
        return Done(todo.id)


@action("PATCH /todos/{id}", "todo")
class UpdateTodo(Action):
    """Reword a to-do, or mark it done or not done."""

    id: str
    text: str | None = Field(None, min_length=1, max_length=2000)
    done: bool | None = None

    def handle(self, turn: Turn) -> Done:
        turn.find(self.id, "Todo")
        given = {"text": self.text, "done": self.done}
        turn.enter(Fact(self.id, name, v) for name, v in given.items() if v is not None)
        return Done(self.id)


@action("DELETE /todos/{id}", "todo")
class RemoveTodo(Action):
    """Remove a to-do."""

    id: str

    def handle(self, turn: Turn) -> Done:
        turn.enter([Fact(turn.find(self.id, "Todo").id, "type", None)])
        return Done(self.id)
