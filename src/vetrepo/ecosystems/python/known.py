"""What we know about packages. A name is never guessed from an error: a guessed name can be a stranger's package."""

from packaging.utils import canonicalize_name

_IMPORTED_BY_THEIR_OWN_NAME = """
accelerate aiofiles aiohttp aiosqlite albumentations alembic altair anthropic anyio appdirs arrow astropy asyncpg
av bcrypt bleach bokeh boto3 botocore cachetools celery certifi cffi chardet click cloudpickle colorama coverage
cryptography dash dask datasets decorator diffusers dill diskcache dj_database_url django docker docutils duckdb einops
elasticsearch email_validator fastapi faker fakeredis feedparser filelock fire flask flask_bcrypt flask_cors
flask_jwt_extended flask_login flask_mail flask_migrate flask_restful flask_socketio flask_sqlalchemy flask_wtf folium
freezegun fsspec ftfy gevent gradio graphviz greenlet gunicorn gym gymnasium h5py html5lib httpx huggingface_hub
hypothesis imageio ipykernel ipywidgets jax jaxtyping jinja2 joblib jsonlines jsonschema keras kornia langchain
langchain_community langchain_core langchain_openai librosa lightgbm lightning loguru lxml markdown markupsafe
marshmallow matplotlib mock more_itertools moto msgpack nbformat nest_asyncio networkx nltk numba numpy omegaconf onnx
onnxruntime openai openpyxl orjson packaging pandas parameterized paramiko peewee peft pendulum pexpect pip platformdirs
plotly polars pretend prettytable prompt_toolkit psutil pyarrow pydantic pydantic_settings pydub pyfakefs pygame
pygments pymongo pymysql pyparsing pypdf pyperclip pyramid pytest pytest_asyncio pytest_django pytest_mock
pytorch_lightning pytz redis regex reportlab requests requests_mock responses respx rich safetensors scipy scrapy
seaborn selenium sentence_transformers sentencepiece setuptools shapely simplejson six soundfile spacy sqlalchemy
sqlmodel starlette statsmodels streamlit structlog sympy tabulate tenacity tensorboard tensorflow termcolor testfixtures
tiktoken time_machine timm tokenizers toml tomli tomlkit torch torchaudio torchmetrics torchvision tornado tqdm
transformers trimesh trio twisted typer typing_extensions ujson unidecode urllib3 uvicorn wandb watchdog websockets
werkzeug wheel whitenoise wrapt wtforms xarray xgboost xlrd xlsxwriter xmltodict
"""
_IMPORTED_BY_ANOTHER_NAME = {
    "Bio": "biopython",
    "Crypto": "pycryptodome",
    "Cython": "cython",
    "IPython": "ipython",
    "MySQLdb": "mysqlclient",
    "OpenSSL": "pyopenssl",
    "PIL": "pillow",
    "PyPDF2": "pypdf2",
    "absl": "absl-py",
    "attr": "attrs",
    "bs4": "beautifulsoup4",
    "corsheaders": "django-cors-headers",
    "crispy_forms": "django-crispy-forms",
    "cv2": "opencv-python-headless",
    "dateutil": "python-dateutil",
    "decouple": "python-decouple",
    "discord": "discord-py",
    "django_filters": "django-filter",
    "docx": "python-docx",
    "dotenv": "python-dotenv",
    "environ": "django-environ",
    "factory": "factory-boy",
    "fitz": "pymupdf",
    "git": "gitpython",
    "grpc": "grpcio",
    "hydra": "hydra-core",
    "jose": "python-jose",
    "jwt": "pyjwt",
    "multipart": "python-multipart",
    "pkg_resources": "setuptools",
    "psycopg2": "psycopg2-binary",
    "rest_framework": "djangorestframework",
    "rest_framework_simplejwt": "djangorestframework-simplejwt",
    "serial": "pyserial",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "slugify": "python-slugify",
    "weaviate": "weaviate-client",
    "yaml": "pyyaml",
    "zmq": "pyzmq",
}
PACKAGE_OF_MODULE: dict[str, str] = {
    **{module: canonicalize_name(module) for module in _IMPORTED_BY_THEIR_OWN_NAME.split()},
    **_IMPORTED_BY_ANOTHER_NAME,
}

# What pytest prints when a plug-in is missing, or what a project's settings say when they count on it.
PYTEST_PLUGIN_SIGNS = {
    "pytest-asyncio": r"asyncio_mode|mark\.asyncio|'asyncio' not found in `markers`|async def functions are not",
    "pytest-benchmark": r"--benchmark-|fixture 'benchmark' not found",
    "pytest-cov": r"--cov\b|--no-cov\b",
    "pytest-django": r"\[(?:tool[.:])?pytest[^\[]*DJANGO_SETTINGS_MODULE|--(?:ds|reuse-db)\b|fixture '(?:db|rf)' not",
    "pytest-mock": r"fixture 'mocker' not found",
    "pytest-timeout": r"addopts.*--timeout\b|unrecognized arguments:.*--timeout",
    "pytest-xdist": r"addopts.*(?:\s|['\"])(?:-n\b|--numprocesses|--dist\b)|unrecognized arguments:.* -n\b",
    "requests-mock": r"fixture 'requests_mock' not found",
}
WELL_KNOWN_PACKAGES = frozenset({*PACKAGE_OF_MODULE.values(), *PYTEST_PLUGIN_SIGNS})

# Plug-ins and drivers, which work without the project's code ever naming them.
LOADED_BY_OTHERS = r"pytest-|psycopg|mysql|django|flask-|uvloop"

CONDA_NAMES = {
    "matplotlib-base": "matplotlib",
    "opencv": "opencv-python-headless",
    "psycopg2": "psycopg2-binary",
    "pytorch": "torch",
}

# Development tools that no test imports. Left out of a "dev" list, they cannot slow or break its install.
NOT_FOR_TESTS = (
    "autoflake|autopep8|bandit|black|build|bump-my-version|bump2version|bumpver|bumpversion|check-manifest|codecov|"
    "codespell|commitizen|coveralls|doc8|flake8.*|furo|hatch|ipdb|isort|jupyter|jupyterlab|mike|mkdocs.*|myst-.*|mypy|"
    "notebook|nox|pdm|pdoc3?|pep8.*|pip-tools|pipenv|poetry|pre-commit.*|pycodestyle|pydocstyle|pylint.*|pyright|"
    "python-semantic-release|pyupgrade|ruff|safety|.*sphinx.*|towncrier|tox|tox-.*|twine|types-.*|.*-stubs|uv|yapf"
)

# Deleted and uploaded again in 2022. Held to an earlier date, the resolver would fall back to a pytest from before it.
REPUBLISHED = ("atomicwrites",)

# `pip freeze` on another system lists these, and they cannot be installed on Linux.
OTHER_SYSTEMS = (
    r"pkg-resources|pywin32|pypiwin32|pywinpty|windows-curses|wincertstore|twisted-iocpsupport|appnope|pyobjc.*"
)

# What a failed build prints, and the conda-forge packages that supply what it lacks.
BUILD_NEEDS = {
    r"pg_config executable not found|libpq-fe\.h": ("libpq",),
    r"mysql_config|mariadb_config|Can not find valid pkg-config name": ("mysql-devel", "pkg-config"),
    r"ffi\.h: No such file": ("libffi",),
    r"libxml2 and libxslt development|libxml/\w+\.h": ("libxml2", "libxslt"),
    r"could not be found for (?:jpeg|zlib)|(?:jpeglib|zlib)\.h: No such": ("libjpeg-turbo", "zlib"),
    r"openssl/\w+\.h: No such file": ("openssl",),
    r"portaudio\.h": ("portaudio",),
    r"graphviz/cgraph\.h": ("graphviz",),
    r"gdal-config": ("libgdal",),
    r"can't find Rust compiler|Cargo, the Rust package manager, is not installed": ("rust",),
    r"command '(?:[\w-]*g?cc|[\w-]*[gc]\+\+)' failed: No such file|unable to execute '[\w-]*gcc'": (
        "c-compiler",
        "cxx-compiler",
    ),
}
