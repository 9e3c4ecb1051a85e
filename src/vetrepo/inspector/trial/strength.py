"""Do the tests have teeth?"""

from vetrepo.errors import UnavailableError
from vetrepo.inspector.trial.attempt import Climber
from vetrepo.inspector.trial.outcome import Rung
from vetrepo.records.strength import StrengthFacts


def measure(climber: Climber, best: Rung) -> StrengthFacts:
    raise UnavailableError("Coverage was not measured.")
