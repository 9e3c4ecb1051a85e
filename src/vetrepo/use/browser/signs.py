"""The words and addresses by which pages are understood."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from vetrepo.knowledge import Schema, load

# A list of alternatives, in any case.
Sign = Annotated[re.Pattern[str], BeforeValidator(lambda it: re.compile("|".join(it), re.IGNORECASE))]


class Signs(Schema):
    loading: Sign
    not_found: Sign
    no_route: Sign
    error_page: Sign
    does_not_compile: Sign
    denied: Sign
    not_the_projects: Sign
    lacks_a_record: Sign
    mistakes: Sign
    harmless: Sign
    streams: Sign
    frameworks_own: Sign
    dispensable: Sign
    service_paths: dict[str, Sign]
    generated: Sign
    log_in: Sign
    sign_up: Sign
    avoided: Sign
    opens_a_form: Sign
    removes: Sign
    confirms: Sign
    only_asks: Sign
    success: Sign
    done: Sign
    queues: Sign
    failure: Sign
    goes_on: Sign
    awaits_mail: Sign
    entrance: Sign
    settings: Sign
    templates: Sign

    def is_loading(self, text: str) -> bool:
        return len(text) < 300 and bool(self.loading.search(text))


def signs() -> Signs:
    return load(Signs, "pages.yaml")
