"""The only door to a chat model. Choose an `Endpoint`, open a `Chat` with it, and ask `Question`s.

Importing this loads no provider's client: the first request does.
"""

from vetrepo.llm.chat import Chat
from vetrepo.llm.endpoint import Endpoint, choose_endpoint
from vetrepo.llm.providers import providers_with_keys
from vetrepo.llm.question import Question, prose
from vetrepo.llm.variables import Variables, read_variables

__all__ = [
    "Chat",
    "Endpoint",
    "Question",
    "Variables",
    "choose_endpoint",
    "prose",
    "providers_with_keys",
    "read_variables",
]
