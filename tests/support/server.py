"""A chat server on loopback whose replies a test scripts. It is for faults; real replies come from llama.cpp."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

from gitclaims.models.client import connect
from gitclaims.store.model_settings import ModelSettings

KEY = "sk-test-0123456789abcdef"
COUNTED = object()


@dataclass
class Raw:
    status: int
    body: object
    headers: dict = field(default_factory=dict)


def completion(content, *, finish="stop", usage=COUNTED):
    text = content if isinstance(content, str | None) else json.dumps(content)
    usage = {"prompt_tokens": 1000, "completion_tokens": 100} if usage is COUNTED else usage
    return Raw(200, {"choices": [{"message": {"content": text}, "finish_reason": finish}], "usage": usage})


def refusal(status, message, **headers):
    return Raw(status, {"error": {"message": message}}, {"Retry-After": "0", **headers})


def schema_of(request):
    return request.get("response_format", {}).get("json_schema", {}).get("name")


def asked(request):
    return request["messages"][-1]["content"]


class ScriptedServer:
    def __init__(self):
        self.requests, self.headers, self._script = [], [], ["Fine."]
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        # Replies are cached by address, so a path of its own keeps each test apart.
        self.url = f"http://127.0.0.1:{self._http.server_port}/{uuid4().hex}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, *script):
        """Replies in turn, the last for ever. Each is content, a Raw, or a function from the request to one."""
        self._script = list(script)

    def client(self, root=None, prices=None, **profile):
        return connect(ModelSettings.model_validate({"models": profile, "prices": prices or {}}), root=root)

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def _answer(self, request, headers):
        self.requests.append(request)
        self.headers.append(headers)
        reply = self._script.pop(0) if len(self._script) > 1 else self._script[0]
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Raw) else completion(reply)

    def _handler(self):
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                reply = answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.headers)
                body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
                self.send_response(reply.status)
                for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *args):
                pass

        return Handler


def serving(monkeypatch):
    """The body of a `server` fixture."""
    server = ScriptedServer()
    for name, value in {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": KEY, "GITCLAIMS_MODEL": "writer"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("gitclaims.models.transport.FIRST_PAUSE", 0)
    yield server
    server.close()
