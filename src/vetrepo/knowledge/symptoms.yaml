# Everything that we recognise in a failed command's output. The fields are explained in ecosystems/symptoms.py.
# Each line of a sign is a regular expression, and any one of them is enough.

# ---- Causes. The first that applies is the one; of neighbours with the same proof, a proven one comes first.

expired_certificate:
  sign: |
    certificate[ _](?:has[ _])?expired
    CERT_HAS_EXPIRED
  ignore_case: true
  example: 'certificate verify failed: certificate has expired'
  cause: {kind: certificate, phrase: use an expired certificate, fault: project}

no_network:
  sign: |
    Network is unreachable
    ENETUNREACH
    Temporary failure in name resolution
    Name or service not known
    gaierror
    EAI_AGAIN
    ENOTFOUND
    querySrv E
    NameResolutionError
    Could not resolve host
    could not translate host name
    fetch failed
    APIConnectionError
    ConnectError
    couldn't connect to 'https?:
    LocalEntryNotFoundError
    failed to lookup address
    Download failed for url
    DownloadError
    Failed to fetch
    Resource .{0,40}not found.*NLTK
    UnknownHostException
    PortUnreachableException
    dial (?:tcp|udp)\b.*(?:lookup|unreachable)
  example: 'Error: getaddrinfo EAI_AGAIN api.example'
  cause: {kind: network, phrase: need a network, fault: environment, blocked: true}
  proof: left_the_sandbox
  packages: >-
    socket ssl asyncio xmlrpc smtplib ftplib imaplib poplib telnetlib urllib urllib[0-9] http http[0-9] https https[0-9]
    net tls dns dgram java.net.* std::net* requests httpx httpcore httplib2 aiohttp tornado twisted grpcio dnspython
    paramiko nltk torch psycopg* websocket* pymongo redis axios got ky needle superagent undici ws node-fetch
    cross-fetch ofetch mongodb mongoose pg

connection_refused:
  sign: |
    Connection ?refused
    ECONNREFUSED
    Connect call failed
    ServerSelection\w*Error
  ignore_case: true
  example: 'Error: connect ECONNREFUSED 127.0.0.1:5672'
  cause: {kind: server, phrase: need a server that is not running, fault: environment, blocked: true}
  proof: was_refused_by_a_server

# Its packages are those that can start any program.
missing_program:
  sign: |
    No such file or directory: '([\w.+-]+)'
    ([\w.+-]+): (?:command )?not found
    spawn(?:Sync)? ([\w.+-]+) ENOENT
    ([\w.+-]+) is not installed
    "([\w.+-]+)": executable file not found
    Cannot run program "([\w.+-]+)"
    (?:linker|Could not find) `([\w.+-]+)`
  example: 'sh: 1: ffmpeg: not found'
  cause: {kind: program, phrase: "need the program {name}", fault: environment, blocked: true}
  proof: runs_the_program
  packages: subprocess os shutil asyncio pexpect sh child_process execa shelljs cross-spawn std::process*
  names: >-
    aws bzr cargo chrom?* cmake convert curl docker docker-compose dot espeak ffmpeg ffprobe firefox fish make gmake gcc
    geckodriver git go google-chrome gpg gs hg java kubectl *latex less man msgfmt node npm npx openssl pandoc pdf?* cc
    nc pkg-config protoc perl php ping podman redis-server rg rsync ruby soffice ssh* sudo svn tesseract tmux unzip wget
    xclip zip zsh
  wrappers:
    dot: graphviz pydot* diagrams
    ffmpeg: pydub moviepy *whisper yt-dlp yt_dlp audioread
    ffprobe: pydub moviepy *ffmpeg*
    java: pyspark tabula* tika language-tool* language_tool*
    msgfmt: django
    pdfinfo: pdf2image
    pdftoppm: pdf2image
    xclip: pyperclip clipboardy

no_gpu:
  sign: |
    no NVIDIA driver
    No CUDA GPUs
    not compiled with CUDA
    CUDA (?:is )?(?:not |un)available
    libcuda\.so
    active drivers
  example: 'RuntimeError: Found no NVIDIA driver on your system.'
  cause: {kind: gpu, phrase: need a GPU, fault: environment, blocked: true}
  proof: uses_its_packages
  packages: torch* tensorflow* jax cupy* triton numba transformers keras

no_display:
  sign: |
    no display name
    \$DISPLAY
    'DISPLAY'
    X11 DISPLAY
    connect to (?:X server|display)
    Qt platform plugin
    No available video device
    No module named '_tkinter'
  example: 'TclError: no display name and no $DISPLAY environment variable'
  cause: {kind: display, phrase: need a display, fault: environment, blocked: true}
  proof: uses_its_packages
  packages: >-
    *tkinter* ttk* turtle *simplegui pyqt* pyside* qtpy wx* gi pygobject kivy* pygame* pyglet arcade pyautogui pynput
    pystray mss xlib python-xlib cv2 opencv-* matplotlib glfw dearpygui electron robotjs java.awt.* javax.swing.*
    javafx.* fyne.io/* */ebiten* winit gtk gtk[0-9] sdl2 eframe bevy

no_sound:
  sign: |
    PortAudio library not found
  example: 'OSError: PortAudio library not found'
  cause: {kind: library, phrase: need a sound library, fault: environment, blocked: true, curable: true}
  proof: uses_its_packages
  packages: sounddevice pyaudio
  remedy: {after: run, option: shared-library, values: portaudio}

no_browser:
  sign: |
    Executable doesn't exist
    (?:chrome|gecko)driver
    Could not find (?:Chrom|expected browser)
    playwright install
    Unable to obtain driver
    No binary for \w+ browser
    Cypress executable not found
  example: 'browserType.launch: Executable doesn''t exist at /home/chromium'
  cause: {kind: browser, phrase: need a browser, fault: environment, blocked: true}
  proof: uses_its_packages
  tests_only: true
  packages: >-
    *selenium* *playwright* puppeteer* karma* cypress

no_docker:
  sign: |
    DockerException
    docker\.sock
    container runtime
    docker is not running
    find a (?:valid )?Docker environment
    [Dd]ocker (?:host )?not found
  example: 'DockerException: Error while fetching server API version'
  cause: {kind: docker, phrase: need Docker, fault: environment, blocked: true}
  proof: uses_its_packages
  tests_only: true
  packages: docker* *testcontainers*

# It is given our MongoDB, which may not take the options of the release that it expects.
other_mongodb:
  sign: |
    Instance (?:closed unexpectedly|failed to start)
    Mongod instance closed
    Mongod internal
  example: Instance closed unexpectedly with code "2"
  cause: {kind: server, phrase: need another release of MongoDB, fault: environment, blocked: true}
  proof: uses_its_packages
  tests_only: true
  packages: mongodb-memory-server*

no_key:
  sign: |
    api[_ ](?:key|token).{0,80}(?:must be (?:set|provided)|not (?:set|found|provided)|missing|required)
    (?:missing|find|set) .{0,40}api_key
    KeyError: '\w+_API_KEY'
    Unable to locate credentials
    DefaultCredentialsError
    must specify a region
  ignore_case: true
  example: 'NoCredentialsError: Unable to locate credentials'
  cause: {kind: key, phrase: need a key for an outside service, fault: environment, blocked: true}
  proof: uses_its_packages
  packages: >-
    openai anthropic boto3 google-* stripe langchain* cohere groq litellm twilio @aws-sdk/* postmark* sendgrid*
    @sendgrid* mailgun* resend razorpay cloudinary

# Go and Rust link to what the machine has. The other ecosystems fetch a library to build with, and try again.
cannot_link:
  sign: |
    cannot find -l\w+
    \.h: No such file
    not found in the pkg-config search path
    directory of OpenSSL installation
  example: '/usr/bin/ld: cannot find -lpq'
  ecosystems: go rust
  cause: {kind: library, phrase: need a system library that the sandbox lacks, fault: environment, blocked: true}
  proof: links_to_c

missing_library:
  sign: |
    (lib[\w+-]+[\w.+-]*\.so[\d.]*): cannot open shared object
  example: 'ImportError: libGL.so.1: cannot open shared object file'
  cause: &lacks_a_library
    {kind: library, phrase: need a system library that the sandbox lacks, fault: environment, blocked: true, curable: true}
  proof: loads_the_library
  packages: ctypes cffi ffi ffi-napi koffi

no_geodjango_libraries:
  sign: |
    Could not find the (?:GDAL|GEOS) library
  example: 'ImproperlyConfigured: Could not find the GDAL library (tried "gdal")'
  cause: *lacks_a_library
  proof: uses_its_packages
  packages: django.contrib.gis*
  remedy: {after: run, option: shared-library, values: libgdal-core geos}

no_libmagic:
  sign: |
    failed to find libmagic
  example: 'ImportError: failed to find libmagic.  Check your installation'
  cause: *lacks_a_library
  proof: uses_its_packages
  packages: magic python-magic
  remedy: {after: run, option: shared-library, values: libmagic}

no_pango:
  sign: |
    cannot load library '(?:lib)?(?:gobject|pango|cairo)
    no library called "(?:lib)?(?:pango|cairo)
  example: "OSError: cannot load library 'libpango-1.0-0'"
  cause: *lacks_a_library
  proof: uses_its_packages
  packages: "*weasyprint* cairosvg cairocffi"
  remedy: {after: run, option: shared-library, values: pango}

no_zbar:
  sign: |
    Unable to find zbar shared library
  example: 'ImportError: Unable to find zbar shared library'
  cause: *lacks_a_library
  proof: uses_its_packages
  packages: pyzbar
  remedy: {after: run, option: shared-library, values: zbar}

read_only_folder:
  sign: |
    (?:Read-only file system|Permission denied)[:,] (?:mkdir |open )?'(/[\w/.-]+)'
    (?:mkdir|open) (/[\w/.-]+): (?:read-only file system|permission denied)
  ignore_case: true
  example: "OSError: [Errno 30] Read-only file system: '/var/lib/shop'"
  cause: {kind: file, phrase: "need to write to {name}, as in their container", fault: environment, blocked: true}
  proof: is_a_folder_of_its_container

withheld_part:
  cause: {kind: download, phrase: "need a part of {name} that we could not download", fault: environment, blocked: true}
  proof: names_what_the_gate_withheld

# Our databases start empty, and the project may count on a step that we did not take.
missing_table:
  sign: |
    relation \S+ does not exist
    no such table
    Table \S+ doesn't exist
  example: 'OperationalError: no such table: orders'
  cause: {kind: tables, phrase: need tables that the database lacks, fault: environment}
  proof: has_a_schema

# In a release, or beside a submodule or an LFS pointer, a missing file is likelier the copy's gap than a bug.
file_missing_from_a_release:
  sign: |
    no such file or directory[:,] (?:\w+ )?'([^']+)'
    '([^']+)' (?:does not exist|isn't an existing)
  ignore_case: true
  example: 'No such file or directory: ''tests/data.json'''
  cause: {kind: file, phrase: need files that are not in what we were given, fault: incomplete_copy}
  proof: is_a_release_without_the_file

file_left_out:
  cause: {kind: file, phrase: need files that are not in what we were given, fault: incomplete_copy}
  proof: names_a_gap_in_the_copy

# The author has it, and kept it out of git: it usually holds their keys.
ignored_module:
  sign: |
    No module named '([\w.]+)'
    cannot import name '(\w+)'
    (?:Cannot find (?:module|file)|Can't resolve|Could not resolve|resolve import) ['"]([./][^'"\n]+)['"]
  example: 'Error: Cannot find module ''./config/keys'''
  cause: {kind: file, phrase: "need {name}, which git ignores and we were not given", fault: incomplete_copy}
  proof: is_ignored_by_git

# No install supplies a part of the project's own package, unless a build makes it.
own_missing_module:
  sign: |
    No module named '(\w+(?:\.\w+)*\.[A-Za-z]\w*)'
  example: No module named 'shop.billing'
  cause: {kind: module, phrase: "cannot import its own module {name}", fault: project, curable: true}
  proof: is_its_own_module

# If the project's files name it anywhere, then it may be we who failed to read them.
mentioned_module:
  sign: &mentioned_module |
    No module named '?(\w+)
    Cannot find (?:module|package) '(@?[\w][\w./-]*)'
  example: No module named 'yaml'
  cause: {kind: module, phrase: "cannot import {name}", fault: unknown, curable: true}
  proof: is_named_in_its_files

missing_module:
  sign: *mentioned_module
  example: 'Error: Cannot find module ''left-pad'''
  cause: {kind: module, phrase: "cannot import {name}", fault: project, curable: true}

# An application may catch the network's error, and raise one of its own.
start_calls_out:
  cause: {kind: network, phrase: "need an outside service, {name}", fault: environment, blocked: true}
  proof: fails_where_it_calls_out

# ---- What the proofs, and the choice of the best attempt, ask about.

server_port:
  sign: |
    \b(?:1433|3306|4222|4566|5432|5672|6333|6379|7687|9042|9092|9200|11211|11434|27017)\b
  example: 'Connection refused: localhost:9092'

failed_download:
  sign: |
    \b(?:40[37]|429|50[234])\b
    forbidden
    proxy
    tunnel
    download
    fetch
    ECONN
    certificate
  ignore_case: true
  example: 'HTTP Error 403: Forbidden'

failed_assertion:
  sign: |
    \A(?:(?:name: )?(?:\w+\.)*assert|Failed: |(?:Error: )?expect)
  ignore_case: true
  example: 'AssertionError: 1 != 2'

# A busy machine does that as well as a bug does.
runners_time_limit:
  sign: |
    (?:Test|Hook|test) timed out (?:in|after) \d+ ?ms
    Timeout of \d+ms exceeded
    Exceeded timeout of \d+ ?ms
    not invoked within the \d+ ?ms timeout
    ^Failed: Timeout \(?>
  example: 'Error: Timeout of 2000ms exceeded.'

objects_to_a_key:
  sign: |
    (?:key|secret|token|password|credentials?|certificate)\b
  ignore_case: true
  example: 'Error: Vapid public key should be 65 bytes long when decoded.'

# With the locked versions, no other Node changes it.
fails_whatever_the_node:
  sign: |
    ^Type error:
    error TS\d
    ^\d+:\d+ +Error: 
  example: "Type error: Property 'name' does not exist on type 'User'."

fails_whatever_the_settings:
  sign: |
    \b(?:Import|ModuleNotFound|Syntax|Indentation|Name|Reference)Error\b
    Cannot find (?:module|package)
    error TS\d
    Module not found
    Could not resolve
  example: 'NameError: name ''tax'' is not defined'

python_frame:
  sign: |
    ^ *File "([^"<]+)", line \d
  example: '  File "/app/shop.py", line 3, in total'

node_frame:
  sign: |
    ^[ \t]+at (?:.*\()?(?:file://)?([^\s()]+?):\d+:\d+
  example: '    at total (/app/shop.js:3:9)'

lacks_prismas_types:
  sign: |
    implicitly has an 'any' type
  example: Parameter 'user' implicitly has an 'any' type.

name_was_removed:
  sign: |
    cannot import name
  example: 'ImportError: cannot import name ''Markup'' from ''jinja2'''

waits_for_a_person:
  sign: |
    EOFError
  example: 'EOFError: EOF when reading a line'

# Their results do not reach our probes.
unread_runner:
  packages: karma nx turbo cypress @playwright/test bun tap @hapi/lab @web/test-runner ember-cli testem behave

# ---- Databases and variables, in any ecosystem. A database's sign may name the port that was tried.

no_postgresql:
  sign: |
    port (\d{1,5}) failed: Connection refused
    Connection to \S+:(\d{1,5}) refused\. Check that the hostname
    \b5432\b
    (?:translate|resolve) host (?:name|')
  example: 'connection to server at "localhost", port 6024 failed: Connection refused'
  remedy: {service: postgresql}

no_mysql:
  sign: |
    \b3306\b
    Can't connect to (?:local )?(?:MySQL )?server
    Unknown (?:MySQL )?server host
  example: Can't connect to MySQL server on 'db'
  remedy: {service: mysql}

no_redis:
  sign: |
    Error \d+ connecting to [\w.]+:(\d{1,5})
    \b6379\b
  example: Error 111 connecting to localhost:6380. Connection refused.
  remedy: {service: redis}

no_mongodb:
  sign: |
    \b27017\b
  example: 'MongooseServerSelectionError: connect ECONNREFUSED 127.0.0.1:27017'
  remedy: {service: mongodb}

unknown_account:
  sign: |
    (?:role|database) "([A-Za-z_][\w-]{0,50})" does not exist
    Unknown database '([A-Za-z_][\w-]{0,50})'
    Access denied for user '([A-Za-z_][\w-]{0,50})'
  example: 'FATAL:  database "ledger" does not exist'

wrong_password:
  sign: |
    Access denied for user .*using password
  example: "Access denied for user 'root'@'localhost' (using password: YES)"

unset_variable:
  sign: |
    (?:os\.py|<frozen os>)".*\n(?:.*\n){0,2}KeyError: '(\w+)'
    \b(\w+) not found\. Declare it as envvar
    Set the (\w+) environment variable
    Config '(\w+)' is missing
    [Ee]nvironment variable not found: (\w+)
    ALLOWED_HOSTS if (DEBUG) is False
    The (SECRET_KEY) setting must not be empty
    \b(?:Missing|Please (?:define|set|add|provide))\b.{0,60}?\b([A-Z]+_[A-Z0-9_]+)
    \b([A-Z]+_[A-Z0-9_]+)(?: or [A-Z0-9_]+)?\W{0,2} (?:env\w* var\w* )?(?:(?:is )?not set|is required|is missing|must be set)
    \b([A-Z]+_[A-Z0-9_]+|PORT)\W{1,6}(?:must be (?:an?|in|defined|provided)|should not be empty|is required|Required|has failed)\b
    \bpath\W{1,3}\[\s*['"]([A-Z]+_[A-Z0-9_]+|PORT)['"]
    Configuration key "([A-Z][A-Z0-9_]+)" does not exist
  example: 'ImproperlyConfigured: Set the SECRET_KEY environment variable'

# Its own server, and no database.
nobody_listens:
  sign: |
    httpx\.ConnectError: .*(?:refused|All connection attempts failed)
    HTTPConnectionPool\(host='(?:localhost|127\.0\.0\.1)'
    urlopen error \[Errno 111\]
    ECONNREFUSED (?:127\.0\.0\.1|::1):(?:[3458][0-2]\d\d|18080)\b
  example: "httpx.ConnectError: [Errno 111] Connection refused"

missing_bundle:
  sign: |
    DjangoVite\w+Error
    webpack-stats[\w.-]*\.json
    \.vite/manifest\.json
    Template(?:DoesNotExist|NotFound): (?:build/|dist/)?index\.html
    open (?:dist|build)/[\w./-]+: file does not exist
    Directory '[^']*\b(?:dist|build)\b[^']*' does not exist
  example: "django.template.exceptions.TemplateDoesNotExist: index.html"

line_of_a_traceback:
  sign: |
    ^ *File "(?![^"]*site-packages)[^"<]+", line \d.*\n(.+)
  example: "  File \"settings.py\", line 3, in <module>\n    HOSTS = config('HOSTS', default=True)"

# Pydantic's, which lists the fields below.
invalid_settings:
  sign: |
    validation errors? for \w*(?:Settings|Config|Env)\w*\n((?:.+\n?)+)
  example: "1 validation error for Settings\ndb_host\n  Field required"

required_field:
  sign: |
    ^(\w+)\n\s+(?:field required|input should|value )
  ignore_case: true
  example: "db_host\n  Field required"

may_lack_a_variable:
  sign: |
    \bundefined\b
    \bNone(?:Type)?\b
    must be (?:set|provided)
    NotPresent
    parsing \\?"\\?"
    not be empty
    required
    missing
    Invalid URL
    NaN
    explicitly supplied
    environment variable
  ignore_case: true
  example: 'Error: secretOrPrivateKey must be provided'

# ---- Python: installing with uv. `<package>` stands for a package's name, with its extras and markers.

not_on_the_index:
  sign: |
    <package> was not found in the package registry
  example: Because gone was not found in the package registry

no_such_version:
  sign: |
    there (?:is no version|are no versions) of <package>
  example: Because there is no version of shop-kit==9.0

too_few_versions:
  sign: |
    only (?:the following versions of )?<package>(?:[<>=]\S*)? (?:is|are) available
  example: Because only shop-kit<=0.9 is available

wanted_at_two_versions:
  sign: |
    <package>[<>=!~]\S* and \1==
  example: you require shop-kit>=1.5 and shop-kit==1.0

pin_in_the_way:
  sign: |
    depends? on <package>[<>=!~](?s:.*)you require \1==
  example: 'Because celery==5.2.2 depends on vine>=5.0.0 and you require vine==1.3.0'

newer_than_the_date:
  sign: |
    `<package>` was filtered by `exclude-newer
  example: 'hint: `shop-kit` was filtered by `exclude-newer` to only include'

no_wheel_for_this_python:
  sign: |
    <package>(?:[<>=!~]\S*)? ha(?:s|ve) no (?:usable wheels|wheels with a matching Python)
  example: torch==1.4.0 has no wheels with a matching Python ABI tag

offered_python:
  sign: |
    `cp3(\d+)m?`
  example: 'we only found wheels with the following Python ABI tags: `cp36m`, `cp38`'

no_wheel_for_this_platform:
  sign: |
    <package>(?:[<>=!~]\S*)? ha(?:s|ve) no wheels with a matching platform
  example: pywin32==306 has no wheels with a matching platform tag

did_not_build:
  sign: |
    Failed to (?:download and build|build|download) `<package>(?:==| @ (?!file:))
  example: Failed to build `shop-kit==1.0`

project_did_not_build:
  sign: |
    Failed to build `(?:\S+ @ )?file:///
    ^error: The build backend
    Failed to (?:parse|extract).*pyproject
  example: 'error: The build backend returned an error'

several_top_packages:
  sign: |
    Multiple top-level
  example: 'error: Multiple top-level packages discovered in a flat-layout'

cannot_build_editable:
  sign: |
    build_editable
  example: 'AttributeError: module ''setuptools.build_meta'' has no attribute ''build_editable'''

python_required:
  sign: |
    does not satisfy Python>=?(3\.\d+)
  example: the current Python version (3.11.7) does not satisfy Python>=3.12

requirements_conflict:
  sign: |
    No solution found
  example: No solution found when resolving dependencies

why_they_conflict:
  sign: |
    (Because .*(?:\n +(?!hint:|And because)\S.*)*)
  example: Because a depends on b<2 and you require b==2

cannot_compile_here:
  sign: |
    CUDA_HOME
    nvcc
    No module named 'torch'
    no wheels with a matching platform tag
    \.h: No such file
  example: 'OSError: CUDA_HOME environment variable is not set.'

no_such_library:
  sign: |
    Dependency \S+ not found \(tried pkg-?config
    not found in the pkg-config search path
  example: 'ERROR: Dependency "girepository-2.0" not found (tried pkg-config and cmake)'

no_libpq:
  sign: |
    pg_config executable not found
    libpq-fe\.h
  example: 'Error: pg_config executable not found.'
  ecosystems: python
  remedy: {after: install, option: library, values: libpq}

no_mysql_headers:
  sign: |
    mysql_config
    mariadb_config
    Can not find valid pkg-config name
  example: 'OSError: mysql_config not found'
  ecosystems: python
  remedy: {after: install, option: library, values: mysql-devel pkg-config}

no_libffi:
  sign: |
    ffi\.h: No such file
  example: 'fatal error: ffi.h: No such file or directory'
  ecosystems: python
  remedy: {after: install, option: library, values: libffi}

no_libxml2:
  sign: |
    libxml2 and libxslt development
    libxml/\w+\.h
  example: make sure the libxml2 and libxslt development packages are installed
  ecosystems: python
  remedy: {after: install, option: library, values: libxml2 libxslt}

no_libjpeg:
  sign: |
    could not be found for (?:jpeg|zlib)
    (?:jpeglib|zlib)\.h: No such
  example: The headers or library files could not be found for jpeg
  ecosystems: python
  remedy: {after: install, option: library, values: libjpeg-turbo zlib}

no_openssl:
  sign: |
    openssl/\w+\.h: No such file
  example: 'fatal error: openssl/ssl.h: No such file or directory'
  ecosystems: python
  remedy: {after: install, option: library, values: openssl}

no_portaudio:
  sign: |
    portaudio\.h
  example: 'fatal error: portaudio.h: No such file or directory'
  ecosystems: python
  remedy: {after: install, option: library, values: portaudio}

no_graphviz:
  sign: |
    graphviz/cgraph\.h
  example: 'fatal error: graphviz/cgraph.h: No such file or directory'
  ecosystems: python
  remedy: {after: install, option: library, values: graphviz}

no_cairo:
  sign: |
    (?:Dependency|package) ['"]cairo['"] (?:not )?found
  example: 'ERROR: Dependency "cairo" not found (tried pkg-config and cmake)'
  ecosystems: python
  remedy: {after: install, option: library, values: cairo pkg-config expat freetype glib xorg-xorgproto zlib}

no_gdal:
  sign: |
    gdal-config
  example: Failed to get options via gdal-config
  ecosystems: python
  remedy: {after: install, option: library, values: libgdal}

no_rust:
  sign: |
    can't find Rust compiler
    Cargo, the Rust package manager, is not installed
  example: 'error: can''t find Rust compiler'
  ecosystems: python
  remedy: {after: install, option: library, values: rust}

no_c_compiler:
  sign: |
    command '(?:[\w-]*g?cc|[\w-]*[gc]\+\+)' failed: No such file
    unable to execute '[\w-]*gcc'
  example: 'error: command ''gcc'' failed: No such file or directory'
  ecosystems: python
  remedy: {after: install, option: library, values: c-compiler cxx-compiler}

# ---- Python: running. A plug-in's sign is also looked for in pytest's settings, before the first attempt.

no_pytest_asyncio:
  sign: |
    asyncio_mode
    mark\.asyncio
    'asyncio' not found in `markers`
    async def functions are not
  example: async def functions are not natively supported
  remedy: {option: with, values: pytest-asyncio}

no_pytest_benchmark:
  sign: |
    --benchmark-
    fixture 'benchmark' not found
  example: fixture 'benchmark' not found
  remedy: {option: with, values: pytest-benchmark}

no_pytest_cov:
  sign: |
    --cov\b
    --no-cov\b
  example: 'error: unrecognized arguments: --cov=shop'
  remedy: {option: with, values: pytest-cov}

no_pytest_django:
  sign: |
    \[(?:tool[.:])?pytest[^\[]*DJANGO_SETTINGS_MODULE
    --(?:ds|reuse-db)\b
    fixture '(?:db|rf)' not
  example: fixture 'db' not found
  remedy: {option: with, values: pytest-django}

no_pytest_mock:
  sign: |
    fixture 'mocker' not found
  example: fixture 'mocker' not found
  remedy: {option: with, values: pytest-mock}

no_pytest_timeout:
  sign: |
    addopts.*--timeout\b
    unrecognized arguments:.*--timeout
  example: 'error: unrecognized arguments: --timeout=9'
  remedy: {option: with, values: pytest-timeout}

no_pytest_xdist:
  sign: |
    addopts.*(?:\s|['\"])(?:-n\b|--numprocesses|--dist\b)
    unrecognized arguments:.* -n\b
  example: 'error: unrecognized arguments: -n auto'
  remedy: {option: with, values: pytest-xdist}

no_requests_mock:
  sign: |
    fixture 'requests_mock' not found
  example: fixture 'requests_mock' not found
  remedy: {option: with, values: requests-mock}

# A framework names an optional package of its own.
no_pillow:
  sign: |
    Pillow is not installed
  example: 'Cannot use ImageField because Pillow is not installed.'
  remedy: {option: with, values: pillow}

no_multipart:
  sign: |
    Form data requires "python-multipart"
  example: 'RuntimeError: Form data requires "python-multipart" to be installed.'
  remedy: {option: with, values: python-multipart}

no_email_validator:
  sign: |
    email.validator is not installed
    Install 'email_validator'
  example: 'ImportError: email-validator is not installed'
  remedy: {option: with, values: email-validator}

no_jinja:
  sign: |
    jinja2 must be installed
  example: 'AssertionError: jinja2 must be installed to use Jinja2Templates'
  remedy: {option: with, values: jinja2}

no_greenlet:
  sign: |
    the greenlet library is required
    requires that the Python 'greenlet'
  example: 'ValueError: the greenlet library is required to use this function.'
  remedy: {option: with, values: greenlet}

no_cryptography:
  sign: |
    'cryptography' package is required
  example: 'RuntimeError: ''cryptography'' package is required for sha256_password'
  remedy: {option: with, values: cryptography}

no_mysqlclient:
  sign: |
    Did you install mysqlclient
  example: 'Did you install mysqlclient?'
  remedy: {option: with, values: mysqlclient}

no_opengl:
  sign: |
    lib(?:GL|gthread-2\.0|glib-2\.0)\.so\.\d: cannot open
  example: 'ImportError: libGL.so.1: cannot open shared object file'
  ecosystems: python
  remedy: {after: run, option: shared-library, values: libgl libglib}

no_shared_libpq:
  sign: |
    no pq wrapper available
  example: 'ImportError: no pq wrapper available.'
  ecosystems: python
  remedy: {after: run, option: shared-library, values: libpq}

tests_share_a_name:
  sign: |
    use a unique basename for your test file
  example: 'HINT: use a unique basename for your test file modules'
  ecosystems: python
  remedy: {after: run, option: tests-by-path}

no_pytest_plugin:
  sign: |
    fixture '\w+' not found
    unrecognized arguments
    Unknown config option
  example: fixture 'httpserver' not found

missing_top_module:
  sign: |
    No module named '?([A-Za-z_]\w*)(?!\w|\.\w)
  example: No module named 'billing'

interface_changed:
  sign: |
    cannot import name
    AttributeError
  example: 'AttributeError: module ''numpy'' has no attribute ''int'''

removed_from_python:
  sign: |
    from 'collections'
    module '(?:collections|asyncio|inspect)' has no
    No module named '(?:imp|distutils|cgi)'
    initialization of \w+ raised unreported exception
    undefined symbol: _?Py
  example: cannot import name 'Mapping' from 'collections'

too_new_for_this_python:
  sign: |
    SyntaxError
    from 'typing'
    'type' object is not subscriptable
    \|: 'type' and
  example: cannot import name 'override' from 'typing'

failed_import:
  sign: |
    (?:Import|ModuleNotFound|Syntax)Error
  example: 'ModuleNotFoundError: No module named ''rich'''

cannot_listen_there:
  sign: |
    Cannot assign requested address
    Permission denied
    Name or service not known
    Werkzeug web server is not designed to run in production
  example: 'OSError: [Errno 99] Cannot assign requested address'

failed_as_it_began_to_serve:
  sign: |
    in <module>\n +\w+\.run\(
  example: "  File \"app.py\", line 9, in <module>\n    app.run(debug=Config.DEBUG)"

# As `vetrepo_tables.py` prints it.
made_tables:
  sign: |
    ^tables made: [1-9]
  example: 'tables made: 3'

unittest_did_not_import:
  sign: |
    Failed to import test module: (\S+)
  example: "ImportError: Failed to import test module: tests.test_shop"

missing_folder:
  sign: |
    (?:No such file or directory:|no such file or directory, open) '([\w./-]+)/[\w.-]+\.log'
    open ([\w./-]+)/[\w.-]+\.log: no such file
    os\.listdir\(.*\n(?:.*\^\n)?FileNotFoundError.*: '([\w./-]+)'
    (?:Directory|directory) '([\w./-]*(?:static|uploads?|media|images|files)(?:/\w+)?)/?' does not exist
    no such file or directory, (?:scandir|stat) '([\w./-]*(?:uploads?|logs|tmp|temp))/?'
  example: "FileNotFoundError: [Errno 2] No such file or directory: '/app/logs/shop.log'"

no_folder_for_sqlite:
  sign: |
    unable to open database file
    Cannot open database because the directory does not exist
  example: 'sqlite3.OperationalError: unable to open database file'

# Google's, which Firebase's clients load.
missing_service_account:
  sign: |
    (?:No such file or directory:|no such file or directory, open|Cannot find module) '([\w@./-]*(?:service.?account|firebase)[\w./-]*\.json)'
  ignore_case: true
  example: "Error: Cannot find module './serviceAccountKey.json'"

required_by:
  sign: |
    ^Require stack:\n- (/\S+)
  example: "Require stack:\n- /app/src/push.js"

missing_key_file:
  sign: |
    (?:No such file or directory:|no such file or directory, open) '([\w./-]+\.(?:pem|key|pub|crt|cert))'
    open ([\w./-]+\.(?:pem|key|pub|crt|cert)): no such file
  example: "Error: ENOENT: no such file or directory, open './certs/localhost-key.pem'"

# ---- JavaScript: the clients, node-gyp, Node and the test runners.

peer_conflict:
  sign: |
    \bERESOLVE\b
    ERR_PNPM_PEER_DEP_ISSUES
  ignore_case: true
  example: npm error code ERESOLVE
  ecosystems: node
  remedy: {after: install, option: legacy-peer-deps, reason: peer dependencies conflict}

lock_out_of_step:
  sign: |
    are in sync
    can only install with an existing
    lockfile needs to be updated
    ERR_PNPM_(OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|LOCKFILE_MISSING_DEPENDENCY)
    lockfile would have been modified
  ignore_case: true
  example: error Your lockfile needs to be updated

script_failed:
  sign: |
    command (failed|sh -c)
    ELIFECYCLE
    couldn't be built successfully
    Failed at the .* script
  ignore_case: true
  example: npm error command failed

native_build_failed:
  sign: |
    gyp ERR!
    node-pre-gyp ERR
    prebuild-install ERR
  ignore_case: true
  example: gyp ERR! build error

gyp_lacks_a_compiler:
  sign: |
    not found: make
    \b(g\+\+|c\+\+|cc|gcc|make): (No such file|(command )?not found)
  ignore_case: true
  example: 'gyp ERR! stack Error: not found: make'
  ecosystems: node
  remedy: {toolchain: cxx-compiler make}

gyp_wants_python_2:
  sign: |
    print "%s\.%s\.%s"
    not found: python2
    executable \"python\", you can
    Missing parentheses in call to 'print'
  ignore_case: true
  example: 'SyntaxError: Missing parentheses in call to ''print'''
  ecosystems: node
  remedy: {toolchain: python, versions: 2.7.*}

gyp_wants_another_python:
  sign: |
    No module named 'distutils'
    invalid mode: 'rU'
    (Could not|Can't) find (any )?Python
    gyp ERR! find Python
  ignore_case: true
  example: 'ModuleNotFoundError: No module named ''distutils'''
  ecosystems: node
  remedy: {toolchain: python, versions: 3.9.*}

# What an install script cannot do in any sandbox of ours.
script_cannot_run_here:
  sign: |
    npx canceled due to missing packages
    canceled\n.*command failed
    \.git can't be found
    not a git repository
    \bgit: (command )?not found
  ignore_case: true
  example: 'fatal: not a git repository'

# The registry lacks the wanted release, or every release.
missing_release:
  sign: |
    (?:No matching version found for |Couldn't find any versions for "|YN0082: . )(@?[^@\s"]+)
    404\s+(?:The requested resource )?'(@?[^@'\s]+)@
    \b40[134]\b.* - GET \S+?/((?:@[\w.-]+(?:%2[fF]|/))?[\w.-]+)(?:/-/\S+)?(?:\s|$)
    https?://\S+?/((?:@[\w.-]+(?:%2[fF]|/))?[\w.-]+)(?:/-/\S+)?: (?:Not [Ff]ound|Request failed \W*40[134])
    YN0035: . (@?[^@\s]+)@
  example: npm error notarget No matching version found for left-pad@9.9.9.

# Webpack 4 hashes with MD4, which Node 17 switched off.
old_openssl:
  sign: |
    ERR_OSSL_EVP_UNSUPPORTED
    digital envelope routines::unsupported
  ignore_case: true
  example: 'code: ''ERR_OSSL_EVP_UNSUPPORTED'''
  remedy: {variables: {NODE_OPTIONS: --openssl-legacy-provider}}

# `node --test` has taken patterns since version 21.
needs_newer_node:
  sign: |
    requires? (at least )?Node(\.js)? (version )?[v>=^\d]
    Node(\.js)? version .{0,60}(is required|or (higher|later|newer|above))
    minimum Node\.js version
    ERR_(REQUIRE_ESM|UNKNOWN_BUILTIN_MODULE|PNPM_UNSUPPORTED_ENGINE)
    Unknown file extension "\.[cm]?ts"
    Cannot find module 'node:
    node: (bad option|--[\w-]+ is not allowed)
    Could not find '.*\*
    module '(node:)?(util|fs|module|fs/promises)' does not provide an export
    Unexpected token '?[.?]
    \b(structuredClone|fetch|File|ReadableStream|TextEncoder|globalThis|Iterator|navigator) is not defined
    \.(withResolvers|groupBy|fromAsync|toSorted|hasOwn|replaceAll|union|markAsUncloneable) is not a function
  ignore_case: true
  example: Vite requires Node.js version 22.12+

needs_older_node:
  sign: |
    primordials is not defined
    No such module: http_parser
    Node Sass does not yet support
    ERR_PACKAGE_PATH_NOT_EXPORTED
    cb\.apply is not a function
  ignore_case: true
  example: 'ReferenceError: primordials is not defined'

# As opposed to an app that stops because a key or a setting is missing.
node_crash:
  sign: |
    \b(Type|Syntax|Reference)Error\b
    \bERR_[A-Z_]+
    Cannot find (module|package)
    Segmentation
  ignore_case: true
  example: 'TypeError: app.use() requires a middleware function'

no_test_files:
  sign: |
    No tests found
    No test files found
    Couldn.t find any files to test
    No specs found
    cannot resolve path \(or pattern\)
  ignore_case: true
  example: No tests found, exiting with code 1

browser_did_not_start:
  sign: |
    No binary for .*browser
    Cannot start (Chrome|Firefox|PhantomJS)
    Executable doesn't exist
    Could not find Chrom
  ignore_case: true
  example: Cannot start ChromeHeadless

# An old Prisma, on today's OpenSSL.
prisma_has_no_engine:
  sign: |
    Unknown binaryTarget
  example: 'Error: Unknown binaryTarget debian-openssl-3.0.x'

watcher_outlived_a_crash:
  sign: |
    \[nodemon\] app crashed
    ^Failed running '
    ^\[ERROR\] \d\d:\d\d:\d\d \w*Error:
    ^Node\.js v\d+\.\d+\.\d+\s*$
  example: '[nodemon] app crashed - waiting for file changes before starting...'

# The compiler rejects a native module's use of V8.
written_for_an_older_node:
  sign: |
    \berror: .*\b(v8|node)::
    /nan(_\w+)?\.h:\d+:\d+: error
  example: "../../nan/nan.h:2536:8: error: 'class v8::ObjectTemplate' has no member named 'SetAccessor'"

missing_main_file:
  sign: |
    Cannot find module '/.*/([\w.-]+)'
  example: 'Error: Cannot find module ''/app/server.js'''

# It is made for a browser, a bundler or a host program.
not_for_node:
  sign: |
    \b(window|document|self|navigator|HTMLElement|jQuery|angular) is not defined
    Unexpected token
    ERR_UNKNOWN_FILE_EXTENSION
    ERR_UNSUPPORTED_DIR_IMPORT
    outside a module
  example: 'ReferenceError: window is not defined'

command_did_not_load:
  sign: |
    SyntaxError
    ReferenceError
    Cannot find (module|package)
    ERR_REQUIRE
  example: 'Error: Cannot find module ''commander'''

script_checked_nothing:
  sign: |
    not found
    Cannot find module
    Cannot find package
    SyntaxError
    Missing script
  example: 'npm error Missing script: "test"'

test_timed_out:
  sign: |
    Exceeded timeout
    Timeout of \d+
    Timeout - Async
    timed out (in|after) \d+
  example: 'thrown: Exceeded timeout of 5000 ms for a test.'

# No check failed, or only one that wanted no error.
code_fell_over:
  sign: |
    \A\W*(Uncaught )?(Type|Reference|Range|Syntax)Error\b
    not\W+toThrow
    to not throw
    unwanted (exception|rejection)
    instead of resolv
  example: 'TypeError: total is not a function'

# These tools say why first. The most telling line is listed first.
why_node_failed:
  sign: |
    ^npm (?:error|ERR!) (?:notarget )?((?:No matching version|ERESOLVE \w|Missing:|Invalid:|Unsupported).*)$
    ^npm (?:error|ERR!) (fatal: .+)$
    \b(ERR_PNPM_(?!RECURSIVE_RUN).+)$
    \bYN00(?:01|09|28|35|82): \W*(.+)$
    ^(.*\berror TS\d+: .+)$
    ^ +(TS\d+: .+)$
    ^(?:Failed to compile|.*\berror during build)[.:]?\s+(.+(?:\n.+)?)$
    ^(?:npm (?:error|ERR!) )?sh: (?:\d+: )?(.+: (?:command )?not found)$
  example: 'src/a.ts(1,7): error TS2322: Type ''string'' is not assignable'

# And they end with lines that are the same for every failure.
npm_boilerplate:
  sign: |
    ^npm (error|ERR!) *(code|errno|path|command failed|Exit status|A complete log|This is probably|/).*$
    ^.*(ELIFECYCLE|Command failed with exit code|Lifecycle script|Failed at the ).*$
    ^info Visit .*$
  example: npm error code 1

# A command that does not know `--help`, and says how to call it.
usage_text:
  sign: |
    (?i)\busage\b
  example: "shop 1.0. Usage: shop FILE"

where_node_threw:
  sign: |
    ^[ \t]+at .*?(/[^\s():?]+)\S*:\d+:\d+\)?$
  example: "    at total (/app/shop.js:3:9)"

bundler_constant:
  sign: |
    \A'(?:[A-Z0-9_]{3,}|__\w+)' is not defined
  example: "'__VERSION__' is not defined."

# ---- Go, Rust and Java.

go_mod_out_of_step:
  sign: |
    missing go\.sum entry
    updates to go\.mod needed
    inconsistent vendoring
    no required module provides
  example: 'main.go:3:8: no required module provides package example.org/kit'
  ecosystems: go
  remedy: {after: install run, option: tidy, reason: go.mod is out of step with the code, unlocks: true}

nightly_rust:
  sign: |
    E0554
    requires a nightly version
  example: 'error[E0554]: `#![feature]` may not be used on the stable release channel'
  ecosystems: rust
  remedy: {after: install run, option: nightly-features, reason: it uses features of nightly Rust}

forbidden_warning:
  sign: |
    #!?\[(?:deny|forbid)\(
  example: '1 | #![deny(warnings)]'
  ecosystems: rust
  remedy: {after: install run, option: warnings-allowed, reason: it forbids warnings that a newer Rust gives}

# Releases of net2 and socket2 from before 2021 took Rust's addresses for C's, which they no longer are.
old_socket_layout:
  sign: |
    Os \{ code: 22, kind: InvalidInput
  example: 'Error: Os { code: 22, kind: InvalidInput, message: "Invalid argument" }'
  ecosystems: rust
  remedy: {after: run, option: update, values: net2 socket2, reason: its socket libraries are older than Rust allows}

go_compile_error:
  sign: |
    ^\S+\.go:\d+(?::\d+)?: .+
  example: "main.go:3:2: undefined: total"

nothing_to_embed:
  sign: |
    ^(\S+\.go:\d+:\d+: pattern \S+): no matching files found
  example: "ui/serve.go:14:12: pattern build: no matching files found"

go_panic:
  sign: |
    ^(?:panic|fatal error): .+
  example: "fatal error: all goroutines are asleep"

why_go_failed:
  sign: |
    ^(?:go: (?!downloading|finding|found|creating|to add)|\S+\.go:\d).+(?:\n\t.+)*
  example: "go: errors parsing go.mod"

rust_compile_error:
  sign: |
    ^error(?:\[\w+\])?: .+(?:\n +--> .+)?
  example: "error[E0425]: cannot find value `total`"

rust_check_failed:
  sign: |
    assertion
    did not panic as expected
    panic did not contain
  example: assertion `left == right` failed

stack_overflow:
  sign: |
    thread '(\S+)'[^\n]* has overflowed its stack
  example: thread 'tests::deep' has overflowed its stack

unresolved_host:
  sign: |
    Could not resolve host: ([\w.-]+)
  example: "Could not resolve host: crates.example"

usage_line:
  sign: |
    (?i)^\W*usage\b
  example: "Usage of shop:"

stale_go_sum:
  sign: |
    missing go\.sum entry
    updates to go\.mod needed
    inconsistent vendoring
  example: missing go.sum entry for module providing package

module_not_given:
  sign: |
    \b(?:404 Not Found|410 Gone)\b
    replacement directory .* does not exist
    \(replaced by \.\S*\): reading
  example: 'go: example.org/kit@v1.0.0: 404 Not Found'

crate_not_given:
  sign: |
    no matching package
    failed to (?:read|load source for dependency)
    registry index was not found
  example: 'error: no matching package named `kit` found'

crate_did_not_compile:
  sign: |
    could not compile `([\w-]+)`
  example: 'error: could not compile `shop` (lib)'

panic:
  sign: |
    ^panic: 
    panicked at 
    ^fatal error: 
    SIGSEGV
  example: 'panic: runtime error: index out of range'

needs_newer_jdk:
  sign: |
    invalid (?:target release|source release|flag: --release)
    release version \d+ not supported
    has wrong version
    UnsupportedClassVersionError
    RequireJavaVersion
    requires (?:at least JVM|Java)
    compatible with Java \d+
  example: 'error: release version 21 not supported'

needs_older_jdk:
  sign: |
    option [\d.]+ is no longer supported
    InaccessibleObjectException
    IllegalAccessError
    NoClassDefFoundError: javax/
    package (?:javax|sun)\.\S+ does not exist
    Unsupported class file major version
  example: 'error: Source option 5 is no longer supported.'

unreadable_java_build:
  sign: |
    (?:Non-parseable POM|Malformed POM|The project \S+ \S+ has \d+ errors?|Could not compile \w+ file).*
  example: '[FATAL] Non-parseable POM pom.xml: end tag name'

maven_unresolved:
  sign: |
    (?:Could not (?:resolve|find artifact|transfer)|Non-resolvable|Plugin \S+ or one of its|Cannot access).+
  example: Could not resolve dependencies for project shop

gradle_unresolved:
  sign: |
    (?:Could not (?:resolve|find|download) \S+:|Plugin \[.*\] was not found|No cached version).*
  example: Could not find org.example:kit:1.0.

java_tests_died:
  sign: |
    VM terminated without properly saying goodbye
    Test Executor .* finished with non-zero
  example: The forked VM terminated without properly saying goodbye.

java_compile_error:
  sign: |
    \S+\.java:(?:\[\d+,\d+\]|\d+: error:) .+
    ^e: \S+\.kt:.+
  example: 'src/Shop.java:3: error: '';'' expected'

context_did_not_load:
  sign: |
    Failed to load ApplicationContext
  example: 'java.lang.IllegalStateException: Failed to load ApplicationContext for [WebMergedContextConfiguration@1'

context_failed_before:
  sign: |
    ApplicationContext failure threshold
  example: 'java.lang.IllegalStateException: ApplicationContext failure threshold (1) exceeded'
