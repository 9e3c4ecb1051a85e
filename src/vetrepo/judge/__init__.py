"""From evidence and findings to a score, and from a score to one that the evidence bears out."""

from vetrepo.judge.costs import improvements, with_costs
from vetrepo.judge.opinion import second_opinion
from vetrepo.judge.rubric import RUBRIC_VERSION, judge
from vetrepo.judge.verifier import verify
from vetrepo.records.assessment import Judgement

__all__ = ["RUBRIC_VERSION", "Judgement", "improvements", "judge", "second_opinion", "verify", "with_costs"]
