"""What the sandbox lacks: how a failure shows it, and which packages need it. `causes.py` asks for the proof."""

from dataclasses import dataclass

from vetrepo.records.running import CauseKind

NO_NETWORK = (
    r"Network is unreachable|ENETUNREACH|Temporary failure in name resolution|Name or service not known|gaierror"
    r"|EAI_AGAIN|ENOTFOUND|querySrv E|NameResolutionError|Could not resolve host|could not translate host name"
    r"|fetch failed|APIConnectionError|ConnectError|couldn't connect to 'https?:|LocalEntryNotFoundError"
    r"|failed to lookup address|Download failed for url|DownloadError|Failed to fetch|Resource .{0,40}not found.*NLTK"
    r"|UnknownHostException|dial (?:tcp|udp)\b.*(?:lookup|unreachable)"
)
FAILED_DOWNLOAD = (
    rf"(?i){NO_NETWORK}|\b(?:40[37]|429|50[234])\b|forbidden|proxy|tunnel|download|fetch|ECONN|certificate"
)
REFUSED = r"(?i)Connection ?refused|ECONNREFUSED|Connect call failed|ServerSelection\w*Error"
SERVER_PORT = r"\b(?:1433|3306|4222|4566|5432|5672|6333|6379|7687|9042|9092|9200|11211|11434|27017)\b"
NETWORK_CLIENTS = (
    r"socket|ssl|asyncio|xmlrpc|(?:smtp|ftp|imap|pop|telnet)lib|urllib\d?|https?\d?|net|tls|dns|dgram"
    r"|java\.net\..*|std::net.*"
    r"|requests|http(?:x|core|lib2)|aiohttp|tornado|twisted|grpcio|dnspython|paramiko|nltk|torch|psycopg.*"
    r"|websocket.*|pymongo|redis|axios|got|ky|needle|superagent|undici|ws|(?:node-|cross-|o)fetch|mongo(?:db|ose)|pg"
)

MISSING_PROGRAM = (
    r"No such file or directory: '([\w.+-]+)'|([\w.+-]+): (?:command )?not found|spawn(?:Sync)? ([\w.+-]+) ENOENT"
    r'|([\w.+-]+) is not installed|"([\w.+-]+)": executable file not found|Cannot run program "([\w.+-]+)"'
    r"|(?:linker|Could not find) `([\w.+-]+)`"
)
SYSTEM_PROGRAMS = (
    r"aws|bzr|cargo|chrom\w+|cmake|convert|curl|docker(?:-compose)?|dot|espeak|ff(?:mpeg|probe)|firefox|fish|g?make|gcc"
    r"|geckodriver|git|go|google-chrome|gpg|gs|hg|java|kubectl|\w*latex|less|man|msgfmt|node|np[mx]|openssl|pandoc|pdf\w+"
    r"|cc|nc|pkg-config|protoc|perl|php|ping|podman|redis-server|rg|rsync|ruby|soffice|ssh[\w-]*|sudo|svn|tesseract|tmux|unzip|wget|xclip|zip|zsh"
)
PROGRAM_STARTERS = r"subprocess|os|shutil|asyncio|pexpect|sh|child_process|execa|shelljs|cross-spawn|std::process.*"
# Packages that run a program which their name does not give away.
PROGRAM_WRAPPERS = {
    "dot": "graphviz|pydot.*|diagrams",
    "ffmpeg": "pydub|moviepy|.*whisper|yt[-_]dlp|audioread",
    "ffprobe": "pydub|moviepy|.*ffmpeg.*",
    "java": "pyspark|tabula.*|tika|language[-_]tool.*",
    "msgfmt": "django",
    "pdfinfo": "pdf2image",
    "pdftoppm": "pdf2image",
    "xclip": "pyperclip|clipboardy",
}

MISSING_LIBRARY = r"(lib[\w+-]+)[\w.+-]*\.so[\d.]*: cannot open shared object"
LIBRARY_LOADERS = r"ctypes|cffi|ffi(?:-napi)?|koffi"
CANNOT_LINK = (
    r"cannot find -l\w+|\.h: No such file|not found in the pkg-config search path|directory of OpenSSL installation"
)
# Their results do not reach our probes.
UNREAD_RUNNERS = r"karma|nx|turbo|cypress|@playwright/test|bun|tap|@hapi/lab|@web/test-runner|ember-cli|testem|behave"


@dataclass(frozen=True)
class Need:
    kind: CauseKind
    what: str
    sign: str
    used_by: str
    tests_only: bool = False  # it is enough that such a package is installed


KEY = Need(
    CauseKind.KEY,
    "a key for an outside service",
    r"(?i)api[_ ](?:key|token).{0,80}(?:must be (?:set|provided)|not (?:set|found|provided)|missing|required)"
    r"|(?:missing|find|set) .{0,40}api_key"
    r"|KeyError: '\w+_API_KEY'|Unable to locate credentials|DefaultCredentialsError|must specify a region",
    r"openai|anthropic|boto3|google-.*|stripe|langchain.*|cohere|groq|litellm|twilio|@aws-sdk/.*"
    r"|postmark.*|@?sendgrid.*|mailgun.*|resend|razorpay|cloudinary",
)
NEEDS = (
    Need(
        CauseKind.GPU,
        "a GPU",
        r"no NVIDIA driver|No CUDA GPUs|not compiled with CUDA|CUDA (?:is )?(?:not |un)available"
        r"|libcuda\.so|active drivers",
        r"torch.*|tensorflow.*|jax|cupy.*|triton|numba|transformers|keras",
    ),
    Need(
        CauseKind.DISPLAY,
        "a display",
        r"no display name|\$DISPLAY|'DISPLAY'|X11 DISPLAY|connect to (?:X server|display)|Qt platform plugin"
        r"|No available video device|No module named '_tkinter'",
        r".*tkinter.*|ttk.*|turtle|.*simplegui|pyqt.*|pyside.*|qtpy|wx.*|gi|pygobject|kivy.*|pygame.*|pyglet|arcade"
        r"|pyautogui|pynput|pystray|mss|(?:python-)?xlib|cv2|opencv-.*|matplotlib|glfw|dearpygui|electron|robotjs"
        r"|java\.awt\..*|javax\.swing\..*|javafx\..*|fyne\.io/.*|.*/ebiten.*|winit|gtk\d?|sdl2|eframe|bevy",
    ),
    Need(CauseKind.LIBRARY, "a sound library", r"PortAudio library not found", r"sounddevice|pyaudio"),
    Need(
        CauseKind.BROWSER,
        "a browser",
        r"Executable doesn't exist|(?:chrome|gecko)driver|Could not find (?:Chrom|expected browser)"
        r"|playwright install|Unable to obtain driver|No binary for \w+ browser"
        r"|Cypress executable not found",
        r".*selenium.*|.*playwright.*|puppeteer.*|karma.*|cypress",
        tests_only=True,
    ),
    Need(
        CauseKind.DOCKER,
        "Docker",
        r"DockerException|docker\.sock|container runtime|docker is not running",
        r"docker.*|.*testcontainers.*",
        tests_only=True,
    ),
    # It is given our MongoDB, which may not take the options of the release that it expects.
    Need(
        CauseKind.SERVER,
        "another release of MongoDB",
        r"Instance (?:closed unexpectedly|failed to start)|Mongod instance closed|Mongod internal",
        r"mongodb-memory-server.*",
        tests_only=True,
    ),
    KEY,
)
