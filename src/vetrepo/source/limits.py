"""How large a target may be. Each limit lies well above what real projects need."""

MIB = 1 << 20
GIB = 1 << 30

FILES = 500_000
DEPTH = 100  # folders within folders
UNPACKED_BYTES = 8 * GIB
RATIO = 200  # unpacked to packed; source code reaches about 10
RATIO_FREE_BYTES = 128 * MIB  # below this, any ratio is harmless
TEXT_BYTES = 16 * MIB  # of one file read as text; the largest lock files fit
COMMITS = 200_000
HISTORY_PATHS = 20_000_000  # changed files, over all commits
GIT_OUTPUT_BYTES = 512 * MIB
GIT_SECONDS = 600
CLONE_SECONDS = 3600
