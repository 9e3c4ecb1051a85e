"""A loopback server that answers as Gemini, OpenAI, Anthropic and Ollama document that they do."""

import json
import threading
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "made-up-Key-0f3a9c71d2e84b56"
TOKENS_OUT = 30
OLLAMA_CONTEXT = 4096  # unless the request sets another


@dataclass(frozen=True)
class Request:
    path: str
    key: str
    instructions: str
    prompt: str
    schema: dict
    limit: int
    thinking: object = None  # the level, or the budget in tokens
    context: int | None = None  # where the request sets it
    may_cut: bool = True

    @property
    def tokens(self):
        return len(self.instructions + self.prompt) // 3

    @property
    def data(self):
        return json.loads(self.prompt)

    @property
    def fields(self):
        return list(self.schema["properties"])


@dataclass(frozen=True)
class Ending:
    """A reply of status 200. `how` is stop, length or blocked."""

    text: str
    how: str = "stop"
    tokens_read: int | None = None  # all of the request's, by default


@dataclass(frozen=True)
class Refusal:
    """An error, by its name in a dialect's `ERRORS`."""

    kind: str
    retry_after: int = 0
    message: str | None = None


class Gemini:
    URL_VARIABLE, KEY_VARIABLE, PREFIX = "GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY", ""
    ERRORS = {
        "key": (
            400,
            "INVALID_ARGUMENT",
            {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"},
        ),
        "model": (404, "NOT_FOUND", None),
        "minute": (429, "RESOURCE_EXHAUSTED", "GenerateRequestsPerMinutePerProjectPerModel-FreeTier"),
        "day": (429, "RESOURCE_EXHAUSTED", "GenerateRequestsPerDayPerProjectPerModel-FreeTier"),
        "busy": (503, "UNAVAILABLE", None),
        "other": (400, "INVALID_ARGUMENT", None),
    }

    @staticmethod
    def read(path, headers, body):
        config = body["generationConfig"]
        texts = (content["parts"][0]["text"] for content in (body["systemInstruction"], *body["contents"]))
        thinking = {name.replace("_", "").lower(): value for name, value in config.get("thinkingConfig", {}).items()}
        level = thinking.get("thinkinglevel", "").lower() or thinking.get("thinkingbudget")
        schema, limit = config["responseJsonSchema"], config["maxOutputTokens"]
        return Request(path, headers["x-goog-api-key"], *texts, schema, limit, level)

    @staticmethod
    def reply(ending):
        usage = {
            "promptTokenCount": ending.tokens_read,
            "candidatesTokenCount": TOKENS_OUT - 10,
            "thoughtsTokenCount": 10,
        }
        if ending.how == "blocked":
            return {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}, "usageMetadata": usage}
        content = {"role": "model", "parts": [{"text": ending.text}]}
        reason = {"stop": "STOP", "length": "MAX_TOKENS"}[ending.how]
        return {"candidates": [{"content": content, "finishReason": reason}], "usageMetadata": usage}

    @classmethod
    def error(cls, refusal, message):
        code, status, detail = cls.ERRORS[refusal.kind]
        details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{refusal.retry_after}s"}]
        if code == 429:
            detail = {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": detail}]}
        error = {"code": code, "message": message, "status": status, "details": [*filter(None, [detail]), *details]}
        return code, {"error": error}, {}


class OpenAI:
    URL_VARIABLE, KEY_VARIABLE, PREFIX = "OPENAI_BASE_URL", "OPENAI_API_KEY", "/v1"
    ERRORS = {
        "key": (401, "invalid_request_error", "invalid_api_key", ""),
        "model": (404, "invalid_request_error", "model_not_found", ""),
        "minute": (429, "requests", "rate_limit_exceeded", " on requests per min (RPM)"),
        "day": (429, "requests", "rate_limit_exceeded", " on requests per day (RPD)"),
        "credit": (429, "insufficient_quota", "insufficient_quota", ""),
        "busy": (503, "service_unavailable_error", "server_is_overloaded", ""),
        "context": (400, "invalid_request_error", "context_length_exceeded", ""),
        "other": (400, "invalid_request_error", None, ""),
    }

    @staticmethod
    def read(path, headers, body):
        key, texts = headers["authorization"].removeprefix("Bearer "), (each["content"] for each in body["messages"])
        limit = body.get("max_completion_tokens") or body["max_tokens"]
        return Request(
            path, key, *texts, body["response_format"]["json_schema"]["schema"], limit, body.get("reasoning_effort")
        )

    @staticmethod
    def reply(ending):
        reason = {"blocked": "content_filter"}.get(ending.how, ending.how)
        choice = {"index": 0, "message": {"role": "assistant", "content": ending.text}, "finish_reason": reason}
        usage = {
            "prompt_tokens": ending.tokens_read,
            "completion_tokens": TOKENS_OUT,
            "total_tokens": ending.tokens_read + TOKENS_OUT,
        }
        return {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}

    @classmethod
    def error(cls, refusal, message):
        status, kind, code, which = cls.ERRORS[refusal.kind]
        error = {"message": message + which, "type": kind, "param": None, "code": code}
        return status, {"error": error}, {"retry-after": refusal.retry_after}


class Local(OpenAI):
    URL_VARIABLE, KEY_VARIABLE = "VETREPO_MODEL_URL", "VETREPO_MODEL_KEY"
    ERRORS = OpenAI.ERRORS | {"server": (500, "server_error", None, "")}


class Ollama:
    """Its own API."""

    URL_VARIABLE, KEY_VARIABLE, PREFIX = "OLLAMA_BASE_URL", "OLLAMA_API_KEY", "/v1"
    ERRORS = {"key": 401, "model": 404, "minute": 429, "busy": 503, "server": 500, "other": 400}

    @staticmethod
    def read(path, headers, body):
        assert body["stream"] is False
        key, texts = headers["authorization"].removeprefix("Bearer "), (each["content"] for each in body["messages"])
        options, may_cut = body["options"], body.get("truncate", True) or body.get("shift", True)
        context = options.get("num_ctx", OLLAMA_CONTEXT)
        return Request(path, key, *texts, body["format"], options["num_predict"], body.get("think"), context, may_cut)

    @staticmethod
    def reply(ending):
        counts = {"prompt_eval_count": ending.tokens_read, "eval_count": TOKENS_OUT}
        message = {"role": "assistant", "content": ending.text, "thinking": "It wants {a colour}."}
        return {"model": "m", "message": message, "done": True, "done_reason": ending.how, **counts}

    @classmethod
    def error(cls, refusal, message):
        return cls.ERRORS[refusal.kind], {"error": "model 'm' not found" if refusal.kind == "model" else message}, {}


class Anthropic:
    URL_VARIABLE, KEY_VARIABLE, PREFIX = "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", ""
    ERRORS = {
        "key": (401, "authentication_error"),
        "model": (404, "not_found_error"),
        "minute": (429, "rate_limit_error"),
        "day": (402, "billing_error"),  # it has no daily quota, only credit
        "busy": (529, "overloaded_error"),
        "other": (400, "invalid_request_error"),
    }

    @staticmethod
    def read(path, headers, body):
        texts = (
            it if isinstance(it, str) else it[0]["text"] for it in (body["system"], body["messages"][0]["content"])
        )
        schema = body["output_config"]["format"]["schema"]
        key = headers["x-api-key"] or headers["authorization"].removeprefix("Bearer ")  # it takes either
        level = body["output_config"].get("effort") or body.get("thinking", {}).get("budget_tokens")
        return Request(path, key, *texts, schema, body["max_tokens"], level)

    @staticmethod
    def reply(ending):
        message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "stop_sequence": None}
        return message | {
            "content": [{"type": "text", "text": ending.text}] if ending.text else [],
            "stop_reason": {"stop": "end_turn", "length": "max_tokens", "blocked": "refusal"}[ending.how],
            "usage": {"input_tokens": ending.tokens_read, "output_tokens": TOKENS_OUT},
        }

    @classmethod
    def error(cls, refusal, message):
        status, kind = cls.ERRORS[refusal.kind]
        body = {"type": "error", "error": {"type": kind, "message": message}}
        return status, body, {"retry-after": refusal.retry_after}


DIALECTS = {"gemini": Gemini, "openai": OpenAI, "anthropic": Anthropic, "local": Local, "ollama": Ollama}


@dataclass
class StandIn:
    """`answer(request)` gives the answer as data, an `Ending`, a `Refusal`, raw bytes, or None to stay silent."""

    provider: str
    answer: object
    requests: list = field(default_factory=list)

    def __enter__(self):
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in, self.host = self, f"127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def model(self):
        return f"{self.provider}:small" if self.provider in ("local", "ollama") else self.provider

    @property
    def variables(self):
        dialect = DIALECTS[self.provider]
        return {dialect.URL_VARIABLE: f"http://{self.host}{dialect.PREFIX}", dialect.KEY_VARIABLE: KEY}

    def respond(self, path, headers, body):
        dialect = DIALECTS[self.provider]
        if path == "/api/chat" and dialect is not Ollama:
            return 404, b"404 page not found", {}
        self.requests.append(request := dialect.read(path, headers, body))
        outcome = self.answer(request) if request.key == KEY else Refusal("key")
        if outcome is None:
            self._closing.wait()
            return None
        if isinstance(outcome, Refusal):
            return dialect.error(outcome, outcome.message or f"Not done for the key {request.key}")
        if isinstance(outcome, bytes):
            return 200, outcome, {}
        ending = outcome if isinstance(outcome, Ending) else Ending(json.dumps(outcome))
        if ending.tokens_read is None:
            ending = replace(ending, tokens_read=min(request.tokens, request.context or request.tokens))
        return 200, dialect.reply(ending), {}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if response := self.server.stand_in.respond(self.path, self.headers, sent):
            status, body, headers = response
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            for name, value in {"content-type": "application/json", "content-length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def in_turn(*outcomes):
    """An `answer` that gives these one after another, and then the last again and again."""
    left = list(outcomes)
    return lambda _: left.pop(0) if len(left) > 1 else left[0]
