# What holds for every framework. `*` is any text. Words are compared in lower case, without `_` and `-`.

guards: >-  # libraries' own, beside those in each framework's file
  passport.authenticate* passport.Passport().authenticate* koa-passport.authenticate* express-jwt express-jwt()* express-jwt.expressjwt*
  express-basic-auth* express-oauth2-jwt-bearer.* express-openid-connect.requiresAuth* connect-ensure-login.ensureLoggedIn*
  @clerk/*.requireAuth* @clerk/*.ClerkExpressRequireAuth* @clerk/*.protect keycloak-connect().protect*
optional:  # an option that lets a stranger through a guard
  {optional: true, credentialsRequired: false, passthrough: true, auto_error: false}
harmless: >-
  cors helmet morgan compression cookie-parser body-parser* multer* express-session cookie-session express-validator.*
  express-rate-limit* express-fileupload express-async-handler celebrate* passport.initialize passport.session
  functools.* staticmethod classmethod object typing.* abc.* *.limit *.cached *.memoize
opens: allowany public ispublic skipauth* noauth allowanonymous anonymous loginnotrequired
guard_words: >-
  *auth* *login* *logged* *signedin* *jwt* *token* *passport* *protect* *guard* *permi* *secur* *admin* *role* *verif* *acl
  *apikey* *currentuser* *requireuser* *access* *clerk* *keycloak* *oidc* *sessioncheck* *owner* *restrict* *staff*
not_guard_words: "*author *authors *authorid *csrf* *error* *notfound* *throttl* *tokens tokeni* accesscontrol* *accesslog*"

caller: >-  # what tells who is calling
  jsonwebtoken.verify jwt.decode jose.jwt.decode jose.jwtVerify *.auth.getUser *.auth.getSession *.auth.getClaims *.verifyIdToken
  *.verify_id_token *.getServerSession next-auth().auth next-auth/jwt.getToken @clerk/*.auth @clerk/*.currentUser @clerk/*.getAuth
  *.api.getSession iron-session.getIronSession *.webhooks.constructEvent* *.Webhook.construct_event hmac.compare_digest
  secrets.compare_digest crypto.timingSafeEqual
outgoing: process.env.* os.getenv() os.environ* Deno.env.get() *.auth.admin *.auth.admin.*  # whatever their names suggest
plain_headers: origin referer host useragent contenttype xforwardedfor set append
caller_fields: user userid auth session account admin cookies signedcookies cookie token jwt oidc payload
request_words: request req ctx context state locals g event
verdict_methods: canactivate haspermission hasobjectpermission testfunc authenticate
signs:  # words that show what a piece of code does
  caller: >-
    authorization httpauthorization *apikey x*token x*secret x*key *signature currentuser isauthenticated isanonymous isstaff
    issuperuser isadmin jwtverify jwtpayload getsession getusersession getcurrentuser
  hint: >-
    *auth* *currentuser* *jwt* *token* *apikey* *permission* *secret* *signature* *hmac* *loggedin* *admin get*session
    check*password verify* compare comparesync require*r require*n ensure* headers header
  denies: >-
    *unauthori*ed* *forbidden* *unauthenticated* notauthenticated* permissiondenied* accessdenied* authenticationfailed
    authenticationerror
  refuses: "*redirect* abort throw"
  excepts: path pathname originalurl endpoint reflector unless safemethods whitelist* allowlist* public* exempt*
  optional: "*optional*auth* *auth*optional* *jwt*optional*"

signs_in: >-  # an app that uses one of these has accounts
  jsonwebtoken.sign jsonwebtoken.verify jwt.sign jwt.encode jwt.decode jose.jwt.* jose.jwtVerify jose.SignJWT bcrypt*.compare*
  bcrypt.checkpw argon2.verify *check_password* *verify_password *.login_user *.create_access_token django.contrib.auth.authenticate
  django.contrib.auth.login *.LoginView *.TokenObtainPairView *.login_required *.LoginRequiredMixin *.IsAuthenticated
  *.OAuth2PasswordBearer passport.authenticate next-auth *.getServerSession @nestjs/jwt.JwtService().sign*
  hono/jwt.sign *.jwt.sign *.auth.signInWith* *.auth.getUser
open_by_design: >-  # in the path or the name of a route
  *login* *logout* *logon* *logoff* *signin* *signup* *signout* *regist* authenticat* authori* oauth* *token* *session* *password* *forgot*
  *resend* *refresh* *reset* *recover* *verif* *confirm* *activat* *otp* *invit* *hook* *callback* ipn *contact* *subscribe *subscriber* *newsletter* *waitlist*
  *feedback* *inquir* *enquir* *cart* *checkout* *like* *vote* view views *visit* *click* *track* *analytic* *telemetry* *public*
  *guest* *anonym* *cadastr* setup create*user create*account usercreate* accountcreate* test tests testing
accounts: "*user *users *account *accounts *usuario *usuarios *customer *customers"  # posting one signs up

writes:  # in an ORM that has no file of its own
  create: create save insert insertOne insertMany upsert bulkCreate
  update: updateOne updateMany findByIdAndUpdate findOneAndUpdate
  delete: destroy delete delete_instance remove deleteOne deleteMany findByIdAndDelete findOneAndDelete
validators: "*valid* *schema* *serializer* *form *parse *parseasync celebrate* joi.* yup.* zod.* express*validator.*"
numbers: int float bool uuid.uuid datetime.* decimal.decimal
http_clients: >-
  fetch node-fetch cross-fetch $fetch useFetch ofetch.ofetch axios axios.create() ky ky.create() got superagent
  @angular/common/http.HttpClient() requests requests.Session() httpx httpx.Client() httpx.AsyncClient() aiohttp.ClientSession()

showcase_folders: website site www homepage landing playground sandbox repl storybook showcase  # a library's own
tooling_folders: scripts script tools tooling infra infrastructure deploy ci dev mock mocks mock-server fixtures bench
