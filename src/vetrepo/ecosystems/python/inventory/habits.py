"""How well-known packages get used and installed, where a project's imports do not show it."""

# Commands, drivers, plug-ins, and what other packages load when it is there.
USED_WITHOUT_AN_IMPORT = frozenset(
    """
    accelerate aiofiles aiohttp aiosqlite alembic asyncpg av bcrypt beautifulsoup4 celery coverage cryptography cython
    datasets django-filter docutils duckdb einops email-validator fsspec ftfy gevent graphviz greenlet gunicorn h5py
    html5lib httpx huggingface-hub imageio ipykernel ipython ipywidgets jax keras lxml markdown matplotlib msgpack
    mysqlclient nbformat numba onnx onnxruntime opencv-python-headless openpyxl orjson peft pillow pip psycopg2-binary
    pyarrow pygments pymongo pymysql pyopenssl pypdf pytest pytest-asyncio pytest-django pytest-mock python-dotenv
    python-multipart redis requests-mock safetensors sentence-transformers sentencepiece setuptools soundfile
    streamlit tabulate tensorboard tensorflow tiktoken timm tokenizers torch torchaudio torchvision transformers
    twisted ujson uvicorn wandb watchdog websockets wheel xlrd xlsxwriter
    """.split()
)

# Packages that others bring along. A project may pin one that it does not import, or import one that it does not list.
OFTEN_INDIRECT = frozenset(
    """
    absl-py aiohttp altair anyio appdirs attrs bleach botocore cachetools certifi cffi chardet click cloudpickle
    colorama cryptography decorator dill filelock fsspec greenlet grpcio httpx huggingface-hub jinja2 joblib
    jsonschema langchain-core markupsafe marshmallow more-itertools nest-asyncio networkx numpy omegaconf packaging
    pandas pexpect pillow pip platformdirs prompt-toolkit psutil pyarrow pydantic pygments pyjwt pyparsing
    python-dateutil python-dotenv pytz pyyaml pyzmq regex requests rich safetensors scipy setuptools shapely six
    sqlalchemy starlette sympy tenacity termcolor tokenizers toml tomli tomlkit tornado tqdm typing-extensions urllib3
    werkzeug wheel wrapt wtforms
    """.split()
)

# Nobody chooses these. A list that holds several was written by `pip freeze` or `pip-compile`.
NEVER_CHOSEN = frozenset(
    """
    annotated-types asgiref attrs blinker certifi cffi chardet charset-normalizer h11 idna iniconfig itsdangerous mako
    markupsafe pluggy pycparser pydantic-core six sniffio soupsieve sqlparse urllib3 werkzeug zipp
    """.split()
)

# What a module's usual package is also published as, or is brought along by.
ALSO_PROVIDED_BY = {
    "beautifulsoup4": "bs4",
    "discord-py": "discord|py-cord",
    "flask": "flask-|dash|connexion",
    "django": "django|wagtail",
    "matplotlib": "seaborn|ultralytics",
    "opencv-python-headless": "opencv|albumentations|ultralytics",
    "psycopg2-binary": "psycopg2",
    "pycryptodome": "pycrypto",
    "pymongo": "mongo|motor|beanie",
    "pytorch-lightning": "lightning",
    "scikit-learn": "sklearn|sentence-transformers|librosa",
    "torch": "lightning|sentence-transformers|accelerate|timm|ultralytics",
    "transformers": "peft|trl|vllm",
    "uvicorn": "fastapi\\[|gradio",
}
