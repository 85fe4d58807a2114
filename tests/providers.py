"""A scripted model behind the wire protocols of OpenAI (chat and responses), Anthropic and Google.

`script(request)` gives a `Reply`, or a `Failure` that is sent in that provider's own form.
"""

import json
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODELS = {
    "chat": "scripted",
    "responses": "openai-responses:scripted",
    "anthropic": "anthropic:scripted",
    "google": "google:scripted",
}
READ, WRITTEN = 1000, 100


@dataclass
class Reply:
    # A generator is streamed as it yields.
    text: str | Iterable[str] = ""
    # (name, arguments), the arguments as a dict or as broken JSON.
    calls: Iterable[tuple] = ()
    cut: bool = False


@dataclass
class Failure:
    kind: str
    retry_after: float | None = None


def calling(tool, /, **arguments):
    return Reply(calls=[(tool, arguments)])


# Status, code and message, as each provider documents them.
OPENAI_ERRORS = {
    "key": (401, "invalid_api_key", "Incorrect API key provided: {key}."),
    "model": (404, "model_not_found", "The model `scripted` does not exist."),
    "credit": (429, "insufficient_quota", "You exceeded your current quota."),
    "rate": (429, "rate_limit_exceeded", "Rate limit reached for requests."),
    "down": (503, None, "The engine is currently overloaded."),
    "broken": (500, None, "The server had an error with {key}."),
    "context": (400, "context_length_exceeded", "This model's maximum context length is 9 tokens."),
    "request": (400, None, "Invalid value."),
}
ERRORS = {
    "chat": OPENAI_ERRORS,
    "responses": OPENAI_ERRORS,
    "anthropic": {
        "key": (401, "authentication_error", "invalid x-api-key"),
        "model": (404, "not_found_error", "model: scripted"),
        "credit": (400, "invalid_request_error", "Your credit balance is too low to access the Anthropic API."),  # noqa: E501
        "rate": (429, "rate_limit_error", "Number of requests has exceeded your rate limit."),
        "down": (529, "overloaded_error", "Overloaded"),
        "broken": (500, "api_error", "Internal server error with {key}"),
        "context": (400, "invalid_request_error", "prompt is too long: 10 tokens > 9 maximum"),
        "request": (400, "invalid_request_error", "Invalid value."),
    },
    "google": {
        "key": (400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key."),
        "model": (404, "NOT_FOUND", "models/scripted is not found for API version v1beta."),
        "credit": (400, "FAILED_PRECONDITION", "Gemini API free tier is not available in your country. Please enable billing on your project."),  # noqa: E501
        "rate": (429, "RESOURCE_EXHAUSTED", "Resource has been exhausted."),
        "down": (503, "UNAVAILABLE", "The model is overloaded."),
        "broken": (500, "INTERNAL", "An internal error has occurred with {key}."),
        "context": (400, "INVALID_ARGUMENT", "The input token count (10) exceeds the maximum number of tokens allowed (9)."),  # noqa: E501
        "request": (400, "INVALID_ARGUMENT", "Invalid value."),
    },
}  # fmt: skip


@dataclass
class Request:
    protocol: str
    headers: dict
    body: dict
    time: float

    @property
    def messages(self):
        return self.body.get("messages") or self.body.get("input") or self.body["contents"]

    @property
    def last(self):
        """The last message: its text in the chat protocol, else its JSON."""
        last = self.messages[-1]
        return last["content"] if self.protocol == "chat" else json.dumps(last)


def _text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _chat(pieces, calls, cut):
    head = {"id": "c1", "created": 1, "model": "scripted", "object": "chat.completion.chunk"}
    text, end = "", "length" if cut else "tool_calls" if calls else "stop"
    for piece in pieces:
        text += piece
        yield head | {"choices": [{"index": 0, "delta": {"content": piece}}]}
    made = [
        {"index": n, "id": id, "type": "function", "function": {"name": f, "arguments": _text(a)}}
        for n, (id, f, a) in enumerate(calls)
    ]
    head["usage"] = {"prompt_tokens": READ, "completion_tokens": WRITTEN, "total_tokens": 1100}
    last = {"index": 0, "finish_reason": end}
    yield head | {"choices": [last | {"delta": {"tool_calls": made}}]}
    message = {"role": "assistant", "content": text or None, "tool_calls": made or None}
    return head | {"object": "chat.completion", "choices": [last | {"message": message}]}


def _responses(pieces, calls, cut):
    head = {"id": "r1", "object": "response", "created_at": 1, "model": "scripted", "output": []}
    yield {"type": "response.created", "response": head | {"status": "in_progress"}}
    text, where = "", {"item_id": "m1", "output_index": 0, "content_index": 0}
    for piece in pieces:
        text += piece
        yield {"type": "response.output_text.delta", "delta": piece} | where
    said = {"type": "message", "id": "m1", "role": "assistant", "status": "completed"}
    said["content"] = [{"type": "output_text", "text": text, "annotations": []}]
    output = [said] if text else []
    for id, name, arguments in calls:
        item = {"type": "function_call", "id": id, "call_id": id, "name": name}
        output.append(item | {"arguments": _text(arguments)})
        yield {"type": "response.output_item.added", "output_index": 1, "item": output[-1]}
    status = "incomplete" if cut else "completed"
    whole = head | {"status": status, "output": output}
    whole["incomplete_details"] = {"reason": "max_output_tokens"} if cut else None
    whole["usage"] = {"input_tokens": READ, "output_tokens": WRITTEN, "total_tokens": 1100}
    yield {"type": f"response.{status}", "response": whole}
    return whole


def _anthropic(pieces, calls, cut):
    head = {"id": "m1", "type": "message", "role": "assistant", "model": "scripted", "content": []}
    head["usage"] = {"input_tokens": READ, "output_tokens": WRITTEN}
    yield {"type": "message_start", "message": head}
    yield {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}
    text = ""
    for piece in pieces:
        text += piece
        delta = {"type": "text_delta", "text": piece}
        yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    content = [{"type": "text", "text": text}] if text else []
    for index, (id, name, arguments) in enumerate(calls, 1):
        block = {"type": "tool_use", "id": id, "name": name, "input": {}}
        content.append(block | {"input": arguments})
        yield {"type": "content_block_start", "index": index, "content_block": block}
        delta = {"type": "input_json_delta", "partial_json": _text(arguments)}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    end = {"stop_reason": "max_tokens" if cut else "tool_use" if calls else "end_turn"}
    yield {"type": "message_delta", "delta": end, "usage": {"output_tokens": WRITTEN}}
    yield {"type": "message_stop"}
    return head | end | {"content": content}


def _google(pieces, calls, cut):
    def response(parts, **more):
        usage = {"promptTokenCount": READ, "candidatesTokenCount": WRITTEN}
        candidate = {"content": {"role": "model", "parts": parts}} | more
        return {"candidates": [candidate], "usageMetadata": usage, "modelVersion": "scripted"}

    text, end = "", "MAX_TOKENS" if cut else "STOP"
    for piece in pieces:
        text += piece
        yield response([{"text": piece}])
    made = [{"functionCall": {"id": id, "name": name, "args": a}} for id, name, a in calls]
    yield response(made, finishReason=end)
    return response([{"text": text}] * bool(text) + made, finishReason=end)


# Each yields the events of a stream, and returns the whole response.
SPEAKERS = {"chat": _chat, "responses": _responses, "anthropic": _anthropic, "google": _google}
ENDINGS = {"completions": "chat", "responses": "responses", "messages": "anthropic"}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def handle(self):
        # A client may give a request up.
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        protocol = ENDINGS.get(self.path.partition("?")[0].rpartition("/")[2], "google")
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(protocol, headers, body, time.monotonic())
        self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, Failure):
            return self._fail(request, reply)
        pieces = filter(None, [reply.text] if isinstance(reply.text, str) else reply.text)
        calls = [(f"call_{len(request.messages)}_{n}", *c) for n, c in enumerate(reply.calls)]
        events = SPEAKERS[protocol](pieces, calls, reply.cut)
        if self.server.streams and (body.get("stream") or "streamGenerate" in self.path):
            return self._stream(events)
        try:
            while True:
                next(events)
        except StopIteration as end:
            return self._send(200, end.value)

    def _fail(self, request, failure):
        status, code, message = ERRORS[request.protocol][failure.kind]
        names = ("authorization", "x-api-key", "x-goog-api-key")
        error = {"message": message.format(key=[request.headers.get(name) for name in names])}
        if request.protocol == "google":
            error |= {"code": status, "status": code}
            if failure.kind == "key":
                about = "type.googleapis.com/google.rpc.ErrorInfo"
                error["details"] = [{"@type": about, "reason": "API_KEY_INVALID"}]
        else:
            error |= {"type": code, "code": code}
        after = {"Retry-After": str(failure.retry_after)} if failure.retry_after else {}
        self._send(status, {"type": "error", "error": error}, after)

    def _head(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, status, value, headers=()):
        body = json.dumps(value).encode()
        about = {"Content-Type": "application/json", "Content-Length": len(body)}
        self._head(status, about | dict(headers))
        self.wfile.write(body)

    def _stream(self, events):
        self._head(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        for event in events:
            name = f"event: {event['type']}\n" if "type" in event else ""
            chunk = f"{name}data: {json.dumps(event)}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")


class MockProvider(ThreadingHTTPServer):
    """Use as a context manager."""

    request_queue_size = 1024
    block_on_close = False
    # False for a server that sends the whole reply whatever it is asked.
    streams = True

    def __init__(self, script=lambda request: Reply("Done.")):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests = script, []
        # For a script that hangs.
        self.closed = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def options(self, protocol="chat", **more):
        return {"model": MODELS[protocol], "base_url": self.url} | more
