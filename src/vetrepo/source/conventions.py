"""The names by which projects mark what a file or a folder is for. All are in lower case unless they say otherwise."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _whole(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


# Folders

TEST_FOLDERS = _words("""
    tests __tests__ __test__ __mocks__ __snapshots__ __fixtures__ e2e cypress testdata testsuite unittests
    androidtest integrationtest commontest jvmtest testfixtures
""")
TEST_FOLDER_NAMES = _whole(
    r"(unit|integration|functional|acceptance|e2e|smoke|regression|system|type|typing|ui|js|browser)[-_.]?tests?",
    r"tests?[-_](data|utils?|helpers?|support|fixtures|suite|cases|files|d|dts|e2e|unit|integration|apps?|project)",
    r".+\.(unit|integration|functional)?tests?",  # .NET: Shop.Tests
    r".+-e2e",
)
# These also name a framework's support for its users' tests, a specification, and a feature such as `lab_tests`.
DOUBTFUL_TEST_FOLDERS = _whole("test|testing|specs?", r"\w+[-_]tests")
EXAMPLE_FOLDERS = _words("""
    example examples _examples sample samples demo demos tutorial tutorials playground playgrounds docs_src
    bench benches benchmark benchmarks __benchmarks__ perf-testing performance-testing __performance_tests__ .storybook
""")
EXAMPLE_FOLDER_ENDINGS = ("-examples", "-samples", "-playground", "-benchmarks")
DOCS_FOLDERS = _words("doc docs documentation man")
CONFIG_FOLDERS = _words(".github .gitlab .circleci .ci .husky .devcontainer .vscode .idea .mvn .changeset")
UPKEEP_FOLDERS = _words("ci hack maint build-aux build_tools buildsrc")
VENDORED_FOLDERS = _words("""
    _vendor _vendored vendored third_party third-party thirdparty 3rdparty 3rd_party 3rd-party
    bower_components jspm_packages node_modules site-packages pods .yarn
""")
DOUBTFUL_VENDORED_FOLDERS = _words("vendor vendors extern")  # a shop has vendors too
ALL_VENDORED_FOLDERS = VENDORED_FOLDERS | DOUBTFUL_VENDORED_FOLDERS
TOOLING_FOLDERS = _words("scripts script tools tasks extras dev devtools")  # at the top
TOOL_OUTPUT_FOLDERS = _words("""
    htmlcov lcov-report .nyc_output _build _site storybook-static .cache .eggs .gradle
    .next .nuxt .output .svelte-kit .docusaurus .angular .expo
""")
GENERATED_FOLDERS = TOOL_OUTPUT_FOLDERS | _words("generated __generated__ _generated generated-sources")
OUTPUT_FOLDERS = _words("dist build out target obj coverage staticfiles")  # unless they name a module
# Below one of these, a folder is named for a module or a page of the product.
SOURCE_FOLDERS = _words("src lib app internal pkg cmd")
FEATURE_FOLDERS = _words("""
    app pages components views screens controllers routes routers models modules features services templates api
""")
PAGE_FOLDERS = _words("pages routes screens views")
ROUTER_FOLDERS = _words("app routes")
MANIFESTS = _words("package.json pyproject.toml pom.xml build.gradle build.gradle.kts Cargo.toml go.mod")
# What tools look for in exactly this letter case, though macOS and Windows let them find it in any.
EXACT_NAMES = {
    name.lower(): name
    for name in MANIFESTS
    | _words("""
        package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml pnpm-workspace.yaml bun.lock tsconfig.json
        setup.py setup.cfg requirements.txt requirements-dev.txt Pipfile Pipfile.lock poetry.lock uv.lock pylock.toml
        tox.ini pytest.ini go.sum go.work Cargo.lock settings.gradle settings.gradle.kts composer.json Gemfile
    """)
}
# Below `src/main/java` and its like, folders spell a package's name: `com/example`.
PACKAGE_ROOTS = _words("java kotlin scala groovy com org net io")
ASSET_FOLDERS = _words("static assets public wwwroot www js javascripts css stylesheets scripts libs plugins")
MINIFIED_FOLDERS = ASSET_FOLDERS | ALL_VENDORED_FOLDERS | GENERATED_FOLDERS | OUTPUT_FOLDERS
COLLECTED_ASSET_FOLDERS = _words("admin rest_framework")  # copied by Django's collectstatic
ASSET_LIBRARY_FOLDERS = _words("lib libs plugins")

# Files

BINARY_SUFFIXES = _words("""
    png jpg jpeg gif bmp ico icns webp avif tif tiff psd heic xcf mp3 mp4 m4a wav ogg flac webm mov avi mkv
    ttf otf woff woff2 eot pdf doc docx xls xlsx ppt pptx odt ods zip tar gz tgz bz2 xz zst 7z rar jar war aar apk
    whl egg gem deb rpm dmg iso exe dll so dylib a o lib pdb class pyc pyo pyd wasm node bin mo db sqlite sqlite3
    pkl pickle npy npz h5 hdf5 pt pth onnx safetensors joblib parquet lockb keystore jks p12 pfx der glb fbx swf
""")
DOCS_SUFFIXES = _words("md mdx markdown rst adoc asciidoc txt rtf tex rdoc")
CONFIG_SUFFIXES = _words("""
    json jsonc json5 yaml yml toml ini cfg conf config properties xml plist env in mk cmake gradle bazel bzl nix
    csproj fsproj vbproj sln props targets gemspec podspec dockerfile editorconfig iml webmanifest csv tsv jsonl
""")
WEB_SUFFIXES = _words("js mjs css scss less map")
# Code that no parser here reads. A project written in it still has a history, a layout and dependencies.
UNPARSED_CODE_SUFFIXES = _words("astro bash clj elm ex exs hs jl nim ps1 sh tf")
TEMPLATE_SUFFIXES = _words("ejs erb hbs handlebars j2 jinja jinja2 njk twig tmpl gohtml cshtml jsp astro")
SCRIPT_SOURCES = _words("js jsx mjs cjs ts tsx mts cts vue svelte coffee res elm")
# How data begins under a suffix that usually means code, besides XML: a mind map, a playlist, a picture.
DATA_OPENINGS = {"mm": "<map", "pls": "[playlist]", "pm": "/* xpm */", "ts": "<ts ", "st": "<"}

_SCRIPT = r"\.[cm]?[jt]sx?"
# Only a test runner loads these, wherever they lie.
TEST_SUPPORT_FILES = _whole(
    rf"(setuptests?|(test|tests|jest|vitest)[._-](setup|utils?|helpers?)|setup[._-](tests|jest|vitest)){_SCRIPT}",
    r"conftest\.py|.+_test\.go",
)
TEST_FILES = _whole(
    r"(test_.*|.*_tests?|tests?|tests_.*)\.py",
    rf"(.+[._-])?(test|spec|tests){_SCRIPT}(\.snap)?",
    rf".+\.(cy|e2e|test-d){_SCRIPT}",
    TEST_SUPPORT_FILES.pattern,
    r".+_(test|unittest)\.(rb|c|cc|cpp|rs|dart|exs|php|lua)",
    r".+_spec\.(rb|lua)",
    r"test_.+\.(c|cc|cpp)",
    r"tests?\.rs",
)
TEST_CLASSES = re.compile(r"(\w*[a-z0-9])?Tests?\.(java|kt|scala|groovy|cs|php|swift)")  # case matters: not Latest.java
ROUTE_FILES = _whole(rf"(page|route){_SCRIPT}", r"\+(page|server)\.\w+")
EXAMPLE_FILES = _whole(rf".+\.(stories|story|bench){_SCRIPT}")
DOCS_FILES = _whole(r"(readme|licen[cs]e|copying|notice|authors|changelog|changes|contributors|news)([-_][\w-]+)?")
CONFIG_FILES = _whole(
    r"\..*",
    r"(setup|noxfile|manage|toxfile|fabfile|hatch_build|pdm_build|gunicorn\.conf)\.py",
    rf".+\.(config|conf)(\.\w+)?{_SCRIPT}",
    rf"(gulpfile|gruntfile|config-overrides|webpack\.\w+|vitest\.workspace)(\.babel)?{_SCRIPT}",
    r"(.*[-_.])?(requirements|constraints)([-_.].*)?\.txt",
    r"(cmakelists|runtime|robots)\.txt",
    r"(dockerfile|containerfile|makefile|jenkinsfile)(\..+)?",
    r"gemfile|rakefile|pipfile|procfile|justfile|podfile|vagrantfile|brewfile|codeowners|py\.typed",
    r"go\.(mod|work)|build\.rs|.+\.gradle\.kts",
)
GENERATED_FILES = _whole(
    r".+\.lock|.+[-.]lock\.(json|ya?ml)|npm-shrinkwrap\.json|go\.sum|pylock\.toml|pkg-info",
    r".+[.-](min|bundle|chunk)\.(m?js|css)|.+\.(m?js|css|ts)\.map",
    r".+_pb2(_grpc)?\.pyi?|.+\.pb(\.gw)?\.(go|cc|h|swift|dart)|.+_pb\.(js|rb|ts|d\.ts)",
    r".+[._]generated\.\w+|.+\.gen\.(go|ts)|zz_generated.*\.go|.+\.(designer\.cs|g\.cs|g\.dart|freezed\.dart)",
    r"next-env\.d\.ts|\.pnp\..*js|(gradlew|mvnw)(\.bat|\.cmd)?",
)
TOOLING_FILES = _whole(r"(run_?tests?|tasks|build|release|bench\w*)\.\w+")
VENDORED_FILES = _words("versioneer.py ez_setup.py distribute_setup.py get-pip.py sqlite3.c sqlite3.h")
VENDORING_RECORDS = r"readme.*|.*\.(txt|md|rst|toml|ya?ml|lock|sh)|makefile|__init__\.py"

_VERSION = r"[-_.@]v?\d+(\.(\d+|x))*"
_BUILDS = (
    r"([-.](min|slim|bundle|pack|esm|umd|full|all|custom|rtl|grid|reboot|utilities|theme|production|development))*"
)
# Nobody gives these names to their own work.
_LIBRARIES = (
    r"jquery([-.]?ui)?|modernizr|popper|font-?awesome(-free)?|html5shiv|owl[-.]?carousel|select2|tinymce|ckeditor\d?"
    r"|mathjax|datatables|(jquery\.)?magnific-popup|xregexp|ionicons|boxicons|bootstrap-icons"
)
# These also name a project's own start-up file or wrapper, so they count only with a version or among static assets.
_COMMON_LIBRARIES = (
    r"bootstrap(-(datepicker|select|table))?|lodash|underscore|backbone|angular|vue|react(-dom)?|d3|three|moment|axios"
    r"|knockout|handlebars|leaflet|swiper|slick|aos|wow|materialize|normalize|animate|prism|codemirror|htmx|p5|gsap"
    r"|mdb|velocity|jquery[-.][\w.-]+"
)
LIBRARY = re.compile(rf"(({_LIBRARIES})({_VERSION})?|({_COMMON_LIBRARIES}){_VERSION}){_BUILDS}(-dist|-web)?")
LIBRARY_AMONG_ASSETS = re.compile(rf"({_COMMON_LIBRARIES}){_BUILDS}")
# What the code of a much-copied library is full of, where that is not its own name.
LIBRARY_MARKS = {
    "six": "MovedModule",
    "versioneer": "NotThisMethod",
    "ezsetup": "setuptools",
    "distributesetup": "setuptools",
    "getpip": "pip",
    "sqlite3": "sqlite3_",
    "pkgresources": "working_?set",
    "html5lib": "treebuilders|tokenTypes",
    "tomli": "TOMLDecodeError",
    "packaging": "InvalidVersion|InvalidSpecifier",
    "docopt": "DocoptExit",
    "colorama": "AnsiToWin32",
    "bottle": "HTTPResponse",
    "cloudpickle": "pickler",
    "decorator": "FunctionMaker",
    "configobj": "ConfigObjError",
    "distro": "LinuxDistribution",
    "appdirs": "appauthor",
    "typingextensions": r"typing\.",
    "jquery": "jquery",
    "bootstrap": r"tooltip|carousel",
    "lodash": "lodash",
    "underscore": "iteratee",
    "moment": "moment",
}


def is_migration(path: str) -> bool:
    if not path.endswith(".py"):
        return False
    folder, _, name = path.lower().rpartition("/")
    if folder.endswith(("alembic/versions", "migrations/versions")):
        return True
    return folder.rpartition("/")[2] == "migrations" and bool(re.fullmatch(r"\d{4}_\w+\.py", name))
