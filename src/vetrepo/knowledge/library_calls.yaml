# What the calls of standard libraries and common packages do. A name with a dot is a qualified name, and one without
# is that of any function or method, unless the list's comment says otherwise.

# Their result still holds the text that they were given. Any other library call is taken to clean or replace it.
keep_text: >-
  str String toString get getlist getAll get_json json text formData loads parse decode encode unquote unquote_plus
  decodeURIComponent decodeURI b64decode atob from strip lstrip rstrip trim lower upper toLowerCase toUpperCase title
  split join concat format map items keys values entries dict list Path joinpath resolve normalize abspath read URL Sprintf TrimSpace ToLower
  NewDecoder Decode
# They tell only a value's type or size, so a test with one does not vet what it says.
tell_type: isinstance len isArray Boolean bool
# Types that cannot carry hostile text, and the constraints that make a string one of them.
harmless_types: int float bool number boolean UUID UUID4 date datetime Decimal Literal Enum long Long Integer double Double LocalDate int64 uint

# From here on all are qualified names.
run_shell: >-
  os.system os.popen subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell
  child_process.exec child_process.execSync shelljs.exec
run_program: >-
  subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen child_process.spawn
  child_process.spawnSync child_process.execFile child_process.execFileSync
run_code: >-
  eval exec Function vm.runInNewContext vm.runInThisContext pickle.loads pickle.load marshal.loads yaml.unsafe_load
  jinja2.Template jinja2.Environment().from_string flask.render_template_string
read_file: fs.readFile fs.readFileSync fs.promises.readFile fs/promises.readFile fs.createReadStream
write_file: fs.writeFile fs.writeFileSync fs.promises.writeFile fs/promises.writeFile fs.createWriteStream
remove_file: >-
  os.remove os.unlink shutil.rmtree fs.unlink fs.unlinkSync fs.rm fs.rmSync fs.promises.unlink fs/promises.unlink
  fs/promises.rm
log: >-
  print console.log console.info console.debug console.warn logging.info logging.debug logging.getLogger().info
  logging.getLogger().debug *.logger.info *.logger.debug
file_exists: os.path.exists os.path.isfile fs.existsSync
# With no time limit unless they are given one.
fetch_unlimited: >-
  requests.get requests.post requests.put requests.patch requests.delete requests.head urllib.request.urlopen
  requests.Session().get requests.Session().post axios axios.get axios.post axios.put axios.patch axios.delete
  node-fetch
fetch_limited: >-
  fetch httpx.get httpx.post httpx.Client().get httpx.Client().post httpx.AsyncClient().get httpx.AsyncClient().post
  aiohttp.ClientSession().get aiohttp.ClientSession().post got got.get got.post got-scraping.gotScraping http.get https.get
connect: sqlite3.connect psycopg2.connect psycopg.connect pymysql.connect mysql.connector.connect MySQLdb.connect
borrow_connection: pg.Pool().connect mysql2/promise.createPool().getConnection
hold_to_a_form: isIn isInt isNumeric isUUID isMongoId isAlphanumeric isDate isISO8601 isBoolean matches toInt  # in a middleware
fast_hash: hashlib.md5 hashlib.sha1 hashlib.sha256 hashlib.sha512 md5 sha1 crypto.createHash().update
weak_random: Math.random random.random random.randint random.randrange random.choice random.choices random.getrandbits
