# What the names of routes and fields tell someone who uses an application.
# `*` is any text. Names are compared in lower case, without `_` and `-`.

verbs:  # in a path
  create: new add create make store submit upload write compose place save insert criar novo nuevo crear
  update: edit update change modify rename editar
  delete: delete del remove destroy trash excluir eliminar
  act: toggle complete uncomplete done undo mark cancel like unlike follow unfollow vote approve archive clear move pay
filler: api v1 v2 v3 rest json get all list my by id detail details view show single fetch getall fetchall admin auth app of for to

deeds:  # by the last fixed piece of the path. The first that fits is the one
  log_out: "*logout* *logoff *signout"
  recover: "*forgot* *forget* passwordreset request*reset* reset*request *sendotp send*code send*reset* passwordrecovery recover*"
  password: "*password*"
  confirm: "*verif* confirm* activat* *otp"
  sign_up: "reg *signup* register* registration *register join create*account create*user cadastr* registro"
  log_in: "*login* *signin* logon authenticate auth token tokens accesstoken *authtoken tokenauth jwt session sessions credentials entrar"
left_alone: >-  # anywhere in a path: for other machines, for wiping and filling the database, or for locking an account
  *webhook* *callback* oauth* google github facebook twitter discord sso saml socket* ws sse stream* cron seed* reset resetdb
  initdb shutdown restart refresh* impersonat* deleteall revoke* deactivate* suspend* ban 2fa mfa totp twofactor*
no_operation: static media assets uploads docs redoc swagger* openapi* apidocs schema favicon* robots* sitemap* debug graphql

kinds:  # of records
  account: user users account accounts profile profiles me member members author authors settings usuario usuarios
  private: >-  # nobody but its owner is meant to read one
    *order *orders *invoice* *payment* *transaction* *booking* *reservation* *appointment* *address *addresses note notes todo* diar*
    journal* expense* income* budget* cart* wallet* conversation* notification* application* prescription* payslip* contact contacts
  public: >-  # anyone may be meant to
    post* article* blog* comment* review* product* listing* tag* categor* recipe* event* question* answer* thread* topic* poll*
    paste* snippet* link* url* page* tweet* room* job* course* repl* stor*
  shared: wiki* ticket* issue*  # anyone may be meant to change one
  people: user account customer member client student teacher patient doctor employee driver usuario
  mailed: contact* feedback message *quiry subscri* invit* report  # may be sent on, and never shown
  figures: stat* dashboard analytic* report* overview summary
  goods: product item  # whatever has a price may be called so
  selections: cart* basket* wishlist* favo*rite* bookmark* compar*  # what is removed from one still exists
  purchase: order preorder orderitem checkout* booking reservation cart* enrol* rental

fields:
  id: id pk uuid slug publicid code shortcode key username name  # by which a path may name a record, the likeliest first
  identity: "*username* *email* login identifier user handle mail correo usuario"
  password: "*password* *passwd* pass *pwd* senha* contrasena* confirm confirmation"
  old_password: old* current*
  owner: user author owner creator createdby postedby customer guest host seller buyer sender member account profile username
  holder: user owner customer guest buyer account username  # a team's records have an author too, and are everyone's to read
  other_person: "*recipient* *receiver* to touser assignee assignedto friend* follow* invitee"
  set_by_server: id pk uuid created* updated* modified* deleted* *token *hash *otp* lastlogin datejoined slug *count *verified
  prose: title name subject headline description body content text message comment note notes bio summary
  role: role roles usertype accounttype userrole isadmin admin isstaff issuperuser
  confirmed: "*verified *verifiedat *confirmed *confirmedat *approved active isactive *activated enabled isenabled *nonlocked *nonexpired"
  price: "*price *total totalamount amount *cost pricepernight *pricecents *totalcents amountcents"
  paid: ispaid paid paymentstatus status
  overruled: "*id *total* *balance *credits *points admin* internal*"  # taken from some callers, and not from others
  held_back: "*approved* *moderat* *publish* status *draft* *active* *verified visib* *archived *deleted*"  # may keep a record out of sight
  may_drift: "*at *date *time *view* *count updated* modified* last* v *token"  # between two readings
  never_ticked: "*clear *delete* *remove* *draft* *archive* *hidden"
  paging: limit offset page perpage pagesize size skip take sort* order* cursor q search query
  token: accesstoken token jwt authtoken access *token key
  reset_code: "*token *otp *code *link *url"
  csrf: "*csrf* *xsrf* token authenticitytoken requestverificationtoken"
administrators: "*admin* superuser root staff moderator"
top_roles: admin administrator superadmin roleadmin administrador
password_hashes:  # of the password in values.yaml, each with the word by which code shows that it hashes so
  bcrypt: {sign: bcrypt, value: $2a$04$wnC/cljTwlOZT1dJoLh7quWCigsm24m0hjd0R6acvp.bEgCPe9qDu}
  argon2: {sign: argon, value: "$argon2id$v=19$m=1024,t=1,p=1$RKSTf/EI9BA8cs3fq3KW7g$VudgblcfxEGzNguDRivo2N8Ryl+8y9fkpBffUKoi5zQ"}
  werkzeug: {sign: check_password_hash, value: "pbkdf2:sha256:1000$sample$c6496302cc62002932342eaf554765cd441b8cf9678e609db3f95d46e4fb824b"}
  passlib: {sign: pbkdf2_sha256, value: $pbkdf2-sha256$1000$zHnP2XsvhfD.31sLYewd4w$n/QVyC8UKXMLBJsqmONgUjt.qI0fQmyFCW9I7ApQfCE}
  sha256: {sign: sha256, value: aaf5a92a23a7e00cdfb6dd39cd937cbd80fc110e32d5116fbf26a975802f434d}
  md5: {sign: md5, value: 536e90ad0fc08af93943a472aef06b39}
  nothing: {sign: "", value: Sample7@Walk}
for_administrators: admin admins adminpanel administrat* superadmin backoffice  # in a path
development: nodeenv debug appenv environment isdev* isprod*  # by which code tells that it is not in production
providers: host seller vendor owner author teacher instructor employer recruiter provider landlord organi*er doctor

signs_of_openapi: openapi swagger fastapi ninja apiflask restx flasgger smorest litestar spectacular yasg springdoc springfox utoipa
openapi: >-
  /openapi.json /api/openapi.json /api/v1/openapi.json /v3/api-docs /v2/api-docs /swagger.json /api/swagger.json /docs-json /api-json
  /api/docs-json /docs/json /documentation/json /api/schema/?format=json /swagger/?format=openapi /swagger/doc.json /q/openapi?format=json
  /swagger/v1/swagger.json /apispec_1.json /api-docs.json
prefixes: / /api /api/v1 /v1  # tried where the code does not tell a route's
pages: / /login /signup /register /accounts/login/ /accounts/signup/  # where forms may be, though nothing links there
token_headers:
  - {Authorization: "Bearer {}"}
  - {Authorization: "Token {}"}
  - {Authorization: "{}"}
  - {Authorization: "JWT {}"}
  - {x-auth-token: "{}", x-access-token: "{}", auth-token: "{}", token: "{}"}

libraries:  # routes that they serve under one catch-all
  - {package: next-auth, path: /api/auth/callback/credentials, fields: email username password, form_on: /api/auth/csrf}
  - {package: better-auth, path: /api/auth/sign-up/email, fields: name email password}
  - {package: better-auth, path: /api/auth/sign-in/email, fields: email password}

validators:  # the words of pydantic, marshmallow, Django, WTForms, zod, Joi, yup, valibot, class-validator, Mongoose and their kin
  types:  # the first that fits
    array: list array isarray *list sequence set listfield manytomany*
    email: email emailstr emailfield isemail
    url: url urlfield isurl httpurl anyurl uri
    file: filefield imagefield uploadfile
    uuid: uuid isuuid uuidfield
    datetime: datetime datetimefield timestamp isiso8601 isdatestring isodate
    date: date datefield isdate
    boolean: bool boolean booleanfield isboolean
    integer: int integer *integerfield isint parseint bigint positiveint
    number: number float decimal numeric real floatfield decimalfield isnumber isnumeric isfloat parsefloat
    string: str string text varchar charfield textfield isstring stringfield trim strip
  objects: object strictobject looseobject shape keys schema extend
  choices: enum nativeenum isenum isin oneof valid literal picklist choices
  minimum: min minlength minimum ge minvalue
  maximum: max maxlength maximum le maxvalue
  optional: optional isoptional partial nullish default blank
  read_only: readonly dumponly serializermethodfield readonlyfield autonow autonowadd
  relations: foreignkey* onetoonefield manytomanyfield primarykeyrelatedfield objectid ismongoid
  callers: "*valid* usekwargs useargs expect arguments input"  # decorators that are given the body's schema
  classes: serializer_class form_class
