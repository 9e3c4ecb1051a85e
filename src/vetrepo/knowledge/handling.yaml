# What the names in a route's code tell. `*` is any text. Names are compared in lower case, without `_` and `-`.

carries: >-  # a library's call whose result is still the value that it was given
  number parsefloat parseint int float decimal str string bool boolean round floor ceil abs tofixed tostring replace trim strip lower upper
  tolowercase touppercase map reduce sum filter sort slice list dict get getlist json getjson loads dumps parse safeparse parseasync stringify assign
  date strptime fromisoformat modeldump copy url fromentries formdata toobject tojson catch lean todict all first one scalars scalar fetchall fetchone jsonify send
  toentity tomodel todomain fromdto partialupdate
  *response status ok body of valueof orelse orelsethrow stream collect tolist parselong int64 float64 atoi parseuint decode newdecoder objectidfromhex
encodes: JSON IndentedJSON Encode  # Go's ways to send a reply
wrappers: data body validateddata cleaneddata value rows doc datavalues searchparams  # members that only hold the fields
stores: create* insert* add* save* update* upsert* set setdoc put  # a call that no ORM's file tells of
only_answers: json jsonify send sendstatus status end log error warn info print *response *exception render* redirect flash
idle: debug exception printexc items keys len now utcnow strftime isoformat toisostring  # neither changes nor answers

totals: count* *documentcount exists aggregate* groupby reduce sum len
ids: "*id *ids pk *slug *uuid"
own_ids: userid ownerid authorid
prices: "*price priceper* *fare rent"
signs_up: "register* registration *signup* callback"
refusals: 401 403 404 *forbidden* *denied* *redirect* abort false
privilege: >-
  *admin* *staff* *role* *superuser* *owner* *policy* *abilit* *signature* *authoriz* *authoris* *permi* hasperm* *usertype*
  *accounttype* can canaccess* canedit* canupdate* candelete* canview* cancreate* canmanage* cantransfer* *manager issupport
  restrictto isseller isvendor isteacher testfunc userpassestest* *grouprequired* *scopes requirescope*
not_privilege: "*availab* *servicerole* *unauthori* authorization supabaseadmin *adminclient* admindb adminsupabase permissionclasses permissions"
ordinary_roles: user customer member student patient buyer guest learner candidate applicant
peer_roles: "*seller* *vendor* *employer* *recruiter* *landlord* *merchant* *instructor* *organizer* *organiser* host ishost"
by_record: "isauthori*ed *owner* *creator* *policy* *abilit* can* hasobjectperm*"  # such a guard may look at the record itself
callers: "*user* *auth auth authenticat* *authdata *authinfo *current* *identity* *principal* *tenant* locals state g *jwt* *session"
not_callers: >-
  *users *repo *repository *dao *collection *table *enum *mapper *useragent *manager *userfields *userservice *usersservice
  set* delete* *exception *notfound*
one_time_codes: "*otp *resettoken"  # what goes by one needs no user
signs_in: "*auth auth* *auth*user* *currentuser* *serversession getsession require*login* requireuser* requiresession ensure*loggedin"
checks_password: >-
  compare comparesync checkpw *check*password* *verify*password* *compare*password* *match*password* *password*match* *validat*password*
  *valid*password* *password*valid* *correct*password* *password*correct* authenticate* signinwithpassword verify

private_tables: >-  # whatever their columns
  order orders orderitem orderitems *booking *bookings *reservation *reservations *appointment *appointments payment payments
  *transaction *transactions *invoice *invoices customer customers patient patients lead leads *address *addresses
  subscriber subscribers *inquiry *inquiries *enquiry *enquiries contactmessage* contactsubmission* applicant* *applications
  *prescription* medicalrecord* wallet wallets *registrations payout* employee employees *rental *rentals expense expenses loan loans
money_moves: refund* *refund *refunds payout* *payout *payouts withdraw* releasepayment sendmoney
from_a_provider: "*hook* *callback* *ipn *verif*"
public_reads: "*availab* *slot* *public* count *check* *track* *calendar* *verif*"
private_links: "*token* *uuid* *code *reference* ref *hash *secret *key"  # in a path: knowing it is the proof
entrances: "*login* *logout* *signin* *password* *setup* *signup* *regist* *health* *auth"  # open, even among an administrator's routes
passwords: "*password *passcode pass pwd *passwordinput adminpin admincode"
not_passwords: ["* *", string, undefined, "*placeholder*", notset, notconfigured, "*dummy*", none, text, "your*", "true", "false", success, error, required, reset]
browser_prefixes: VITE_ REACT_APP_ EXPO_PUBLIC_ VUE_APP_ NEXT_PUBLIC_  # a bundler writes such settings into the page

sales: >-
  order orders orderitem* *booking *bookings *reservation *reservations checkout purchase* createorder placeorder subscription*
  enrollment* *appointment *appointments *rental *rentals ticket tickets *registrations
staff_screens: "*admin* *pos/* *staff* *dashboard* *manage* *seller* *vendor* *invoic* *kitchen*"  # in a file's path
balances: "*credit* *balance* *tokens *coins *points wallet*"
credits: add*credit* increment* *add*balance* adjust*credit* credit*  # a database's functions
paid_flags: paid ispaid payment haspaid paymentdone ispremium issubscribed
paid: paid completed success* succeeded captured  # as a payment's status
notices: "*hook *hooks *callback *ipn notify"  # in the path at which a service reports
payment_providers: >-  # anywhere in a name, an address or a package
  stripe paypal razorpay braintree paddle mercadopago paystack flutterwave squareup adyen mollie klarna cashfree phonepe paytm payu
  midtrans xendit sslcommerz khalti esewa mpesa safaricom daraja vnpay momo zalopay lemonsqueezy chargebee recurly gocardless instamojo iyzico
  iyzipay yookassa payhere payfast asaas pagseguro pagarme paymob moyasar tosspayments alipay bkash authorizenet coinbase revenuecat
  chapa paymongo payos polar dodopayments shopify liqpay worldpay redsys transbank fedapay cinetpay kkiapay pesapal paydunya
  zarinpal konnect hitpay toyyibpay billplz duitku tripay wompi culqi khipu
given_by_a_guard: "*session *user auth ctx context team"  # to a server action that it wraps
