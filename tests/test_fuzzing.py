"""The fuzzer's readers on seeded input: any text is answered or cleanly refused."""

import random

import pytest

from fuzzing.inputs import SAMPLES, mutated
from fuzzing.readers import READERS

ROUNDS = 400


@pytest.mark.parametrize("reader", READERS)
def test_spoilt_input_is_answered_or_cleanly_refused(reader):
    rng, samples = random.Random(1), SAMPLES[reader]()
    for _ in range(ROUNDS):
        data = rng.choice(samples)
        for _ in range(rng.randint(1, 3)):
            data = mutated(data, samples, rng)
        try:
            READERS[reader](data)
        except Exception as error:
            raise AssertionError(data.decode()) from error
