import itertools
import unittest

import ivl

SPANS = list(itertools.combinations(range(6), 2))


def points(spans):
    return {point for start, end in spans for point in range(start, end)}


class Spans(unittest.TestCase):
    def test_merge_joins_what_touches(self):
        self.assertEqual(ivl.merge([(5, 6), (0, 2), (2, 3)]), [(0, 3), (5, 6)])

    def test_merge_keeps_every_point(self):
        for spans in itertools.combinations(SPANS, 3):
            self.assertEqual(points(ivl.merge(spans)), points(spans))

    def test_an_empty_span_is_refused(self):
        with self.assertRaises(ValueError):
            ivl.merge([(2, 2)])

    def test_gaps_are_the_rest(self):
        for spans in itertools.combinations(SPANS, 2):
            self.assertEqual(points(ivl.gaps(spans, 1, 4)), {1, 2, 3} - points(spans))

    def test_no_gap_is_empty(self):
        self.assertEqual(ivl.gaps([(0, 2), (3, 5)], 0, 5), [(2, 3)])

    def test_first_fit_takes_an_exact_fit(self):
        self.assertEqual(ivl.first_fit([(1, 2), (4, 5)], 0, 9, 2), 2)

    def test_first_fit_may_find_nothing(self):
        self.assertIsNone(ivl.first_fit([(1, 2)], 0, 3, 2))

    def test_covered_counts_an_overlap_once(self):
        self.assertEqual(ivl.covered([(1, 4), (2, 6)]), 5)
