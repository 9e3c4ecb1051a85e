# What the routes of Java, Kotlin, Go, Rust, PHP, Ruby and C# have in common. The fields are in routing.py.
path_options: path value uri prefix pattern template
method_options: method methods via
middleware_options: middleware
guard_words: "*auth* *jwt* *login* *logged* *signedin* *protect* *requireuser* *currentuser* claims *apikey* *token*middleware *verifytoken*"
not_guard_words: "*optional* option* maybe* *anonymous* *guest* false *unauth* *author *authors *csrf* *forgery* *cors*"
injected: "*service *context *repository *db *mediator *services *store *manager"  # types that are no body

# Annotations that give a field another name in JSON, and those that keep it out.
renames: JsonProperty JsonPropertyName JsonbProperty SerializedName SerialName JsonRootName JsonTypeName
ignores: JsonIgnore JsonbTransient GeneratedValue static
lists: List ArrayList MutableList Set HashSet BTreeSet Collection Array Vec IEnumerable ICollection IList
wrappers: Option Optional Box Json Form Query Valid Validated ValidatedJson Mono Nullable JsonNullable
scalars:
  string: string str char uuid guid
  integer: int int8 int16 int32 int64 uint* integer long short i8 i16 i32 i64 u8 u16 u32 u64 usize
  number: float* double decimal bigdecimal f32 f64
  boolean: bool boolean
  date: localdate naivedate dateonly
  date-time: time date *datetime* instant timestamp
