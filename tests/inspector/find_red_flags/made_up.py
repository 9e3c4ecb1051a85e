"""Credentials that nobody issued. They are put together here, so that no file holds one."""

import random
import string

from tests.inspector.examining import examine
from vetrepo.inspector import find_red_flags


def noise(length, alphabet=string.ascii_letters + string.digits, seed=0):
    return "".join(random.Random(length + 1000 * seed).choices(alphabet, k=length))


GITHUB = "gh" + "p_" + noise(36)
AWS = "AK" + "IA" + noise(16, string.ascii_uppercase + "234567")
PASSWORD = noise(14)
DATABASE = f"mongodb+srv://shop:{PASSWORD}" + "@cluster0.k3x9q.mongodb.net/shop"


def private_key(kind="RSA", seed=0):
    heading = f"{kind} PRIVATE" + " KEY-----"
    return "\n".join(
        [f"-----BEGIN {heading}", noise(64, seed=seed + 1), noise(64, seed=seed + 2), f"-----END {heading}"]
    )


def search(folder, files):
    return examine(find_red_flags, folder, files)
