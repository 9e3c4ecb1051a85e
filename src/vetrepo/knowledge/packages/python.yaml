# What we know about Python's packages. A name is never guessed from an error: it could be a stranger's package.

imported_by_their_own_name: >-
  accelerate aiofiles aiohttp aiosqlite albumentations alembic altair anthropic anyio appdirs arrow astropy asyncpg av
  bcrypt bleach bokeh boto3 botocore cachetools celery certifi cffi chardet click cloudpickle colorama coverage
  cryptography dash dask datasets decorator diffusers dill diskcache dj_database_url django docker docutils duckdb
  einops elasticsearch email_validator fastapi faker fakeredis feedparser filelock fire flask flask_bcrypt flask_cors
  flask_jwt_extended flask_login flask_mail flask_migrate flask_restful flask_socketio flask_sqlalchemy flask_wtf folium
  freezegun fsspec ftfy gevent gradio graphviz greenlet gunicorn gym gymnasium h5py html5lib httpx huggingface_hub
  hypothesis imageio ipykernel ipywidgets jax jaxtyping jinja2 joblib jsonlines jsonschema keras kornia langchain
  langchain_community langchain_core langchain_openai librosa lightgbm lightning loguru lxml markdown markupsafe
  marshmallow matplotlib mock more_itertools moto msgpack nbformat nest_asyncio networkx nltk numba numpy omegaconf onnx
  onnxruntime openai openpyxl orjson packaging pandas parameterized paramiko peewee peft pendulum pexpect pip
  platformdirs plotly polars pretend prettytable prompt_toolkit psutil pyarrow pydantic pydantic_settings pydub pyfakefs
  pygame pygments pymongo pymysql pyparsing pypdf pyperclip pyramid pytest pytest_asyncio pytest_django pytest_mock
  pytorch_lightning pytz redis regex reportlab requests requests_mock responses respx rich safetensors scipy scrapy
  seaborn selenium sentence_transformers sentencepiece setuptools shapely simplejson six soundfile spacy sqlalchemy
  sqlmodel starlette statsmodels streamlit structlog sympy tabulate tenacity tensorboard tensorflow termcolor
  testfixtures tiktoken time_machine timm tokenizers toml tomli tomlkit torch torchaudio torchmetrics torchvision
  tornado tqdm transformers trimesh trio twisted typer typing_extensions ujson unidecode urllib3 uvicorn wandb watchdog
  websockets werkzeug wheel whitenoise wrapt wtforms xarray xgboost xlrd xlsxwriter xmltodict
  africastalking apscheduler authlib cloudinary fastapi_mail firebase_admin flasgger flask_admin flask_babel flask_caching
  flask_limiter flask_marshmallow flask_moment flask_mysqldb flask_pymongo flask_restx flask_session fpdf geopy groq humanize
  icalendar itsdangerous mongoengine motor num2words passlib paypalrestsdk pdfkit phonenumbers pyotp pywebpush qrcode razorpay
  resend schedule sendgrid sentry_sdk slowapi stripe supabase twilio waitress weasyprint xhtml2pdf yagmail httplib2
  flask_ckeditor flask_excel flask_sse

imported_by_another_name:
  Bio: biopython
  Crypto: pycryptodome
  Cython: cython
  IPython: ipython
  MySQLdb: mysqlclient
  OpenSSL: pyopenssl
  PIL: pillow
  PyPDF2: pypdf2
  absl: absl-py
  allauth: django-allauth
  attr: attrs
  bs4: beautifulsoup4
  corsheaders: django-cors-headers
  crispy_bootstrap4: crispy-bootstrap4
  crispy_bootstrap5: crispy-bootstrap5
  crispy_forms: django-crispy-forms
  ckeditor: django-ckeditor
  cv2: opencv-python-headless
  dateutil: python-dateutil
  debug_toolbar: django-debug-toolbar
  decouple: python-decouple
  discord: discord-py
  django_filters: django-filter
  docx: python-docx
  dotenv: python-dotenv
  drf_spectacular: drf-spectacular
  drf_yasg: drf-yasg
  environ: django-environ
  factory: factory-boy
  fitz: pymupdf
  git: gitpython
  grpc: grpcio
  hydra: hydra-core
  import_export: django-import-export
  jose: python-jose
  jwt: pyjwt
  multipart: python-multipart
  mysql: mysql-connector-python
  phonenumber_field: django-phonenumber-field
  pkg_resources: setuptools
  psycopg2: psycopg2-binary
  rest_framework: djangorestframework
  rest_framework_simplejwt: djangorestframework-simplejwt
  serial: pyserial
  skimage: scikit-image
  sklearn: scikit-learn
  slugify: python-slugify
  storages: django-storages
  taggit: django-taggit
  weaviate: weaviate-client
  widget_tweaks: django-widget-tweaks
  yaml: pyyaml
  zmq: pyzmq

conda_names:
  matplotlib-base: matplotlib
  opencv: opencv-python-headless
  psycopg2: psycopg2-binary
  pytorch: torch

# Plug-ins and drivers, which work without the project's code ever naming them.
loaded_by_others: pytest-* psycopg* mysql* django* flask-* uvloop*

# Development tools that no test imports. Left out of a "dev" list, they cannot slow or break its install.
not_for_tests: >-
  autoflake autopep8 bandit black build bump-my-version bump2version bumpver bumpversion check-manifest codecov
  codespell commitizen coveralls doc8 flake8* furo hatch ipdb isort jupyter jupyterlab mike mkdocs* myst-* mypy notebook
  nox pdm pdoc pdoc3 pep8* pip-tools pipenv poetry pre-commit* pycodestyle pydocstyle pylint* pyright
  python-semantic-release pyupgrade ruff safety *sphinx* towncrier tox tox-* twine types-* *-stubs uv yapf

# The names of extras, groups and requirements files.
lists_for_tests: >-
  test tests testing unittest unittests unittesting unit-test unit-tests unit-testing pytest pytests pytesting
lists_for_development: >-
  dev devel develop development local ci dev-test dev-tests test-dev test-ci test-base test-core tests-dev tests-ci
  tests-base tests-core dev-test*-dev dev-test*-ci dev-test*-base dev-test*-core

# Options and variables that shape a run for the project's CI, and would only slow ours or cut it short.
dropped_with_a_value: >-
  -n --numprocesses --dist --cov-report --cov-config --cov-fail-under --junitxml --junit-xml --maxfail --basetemp
  --testrunner --html
dropped: --cov* -x --exitfirst --failfast -n?* -v -vv -vvv* -s --parallel* --flake8 --mypy --black --ruff --pep8
settings_of_ci: COV* PIP_* UV_* POETRY_* PYTHON* *COLOR* PATH HOME PYTEST_ADDOPTS LC_* LANG

# Gigabytes, for a few tests.
too_large: torch* tensorflow* jax* cupy* nvidia* pyspark* ray ray-*

# Deleted and uploaded again in 2022. Held to an earlier date, the resolver would fall back to a pytest from before it.
republished: atomicwrites

# `pip freeze` on another system lists these, and they cannot be installed on Linux.
other_systems: >-
  pkg-resources pywin32 pypiwin32 pywinpty windows-curses wincertstore twisted-iocpsupport appnope pyobjc*

# Commands, drivers, plug-ins, and what other packages load when it is there.
used_without_an_import: >-
  accelerate aiofiles aiohttp aiosqlite alembic asyncpg av bcrypt beautifulsoup4 celery coverage cryptography cython
  datasets django-filter docutils duckdb einops email-validator fsspec ftfy gevent graphviz greenlet gunicorn h5py
  html5lib httpx huggingface-hub imageio ipykernel ipython ipywidgets jax keras lxml markdown matplotlib msgpack
  mysqlclient nbformat numba onnx onnxruntime opencv-python-headless openpyxl orjson peft pillow pip psycopg2-binary
  pyarrow pygments pymongo pymysql pyopenssl pypdf pytest pytest-asyncio pytest-django pytest-mock python-dotenv
  python-multipart redis requests-mock safetensors sentence-transformers sentencepiece setuptools soundfile streamlit
  tabulate tensorboard tensorflow tiktoken timm tokenizers torch torchaudio torchvision transformers twisted ujson
  uvicorn wandb watchdog websockets wheel xlrd xlsxwriter

# Packages that others bring along. A project may pin one that it does not import, or import one that it does not list.
often_indirect: >-
  absl-py aiohttp altair anyio appdirs attrs bleach botocore cachetools certifi cffi chardet click cloudpickle colorama
  cryptography decorator dill filelock fsspec greenlet grpcio httpx huggingface-hub jinja2 joblib jsonschema
  langchain-core markupsafe marshmallow more-itertools nest-asyncio networkx numpy omegaconf packaging pandas pexpect
  pillow pip platformdirs prompt-toolkit psutil pyarrow pydantic pygments pyjwt pyparsing python-dateutil python-dotenv
  pytz pyyaml pyzmq regex requests rich safetensors scipy setuptools shapely six sqlalchemy starlette sympy tenacity
  termcolor tokenizers toml tomli tomlkit tornado tqdm typing-extensions urllib3 werkzeug wheel wrapt wtforms

# Nobody chooses these. A list that holds several was written by `pip freeze` or `pip-compile`.
never_chosen: >-
  annotated-types asgiref attrs blinker certifi cffi chardet charset-normalizer h11 idna iniconfig itsdangerous mako
  markupsafe pluggy pycparser pydantic-core six sniffio soupsieve sqlparse urllib3 werkzeug zipp

# What a module's usual package is also published as, or is brought along by: any part of a requirement.
also_provided_by:
  beautifulsoup4: bs4
  discord-py: discord py-cord
  flask: flask- dash connexion
  django: django wagtail
  matplotlib: seaborn ultralytics
  mysql-connector-python: mysql-connector
  opencv-python-headless: opencv albumentations ultralytics
  psycopg2-binary: psycopg2
  stripe: dj-stripe
  pycryptodome: pycrypto
  pymongo: mongo motor beanie
  pytorch-lightning: lightning
  scikit-learn: sklearn sentence-transformers librosa
  torch: lightning sentence-transformers accelerate timm ultralytics
  transformers: peft trl vllm
  uvicorn: fastapi[ gradio
