# How pages are understood. Each entry is a list of regular expressions, any of which may match, in any case.

# What a page says
loading: ['\b(loading|redirecting|please wait|signing in|logging in|cargando|carregando|chargement)\b']
not_found: ['^\W*(error\W*)?404\b', '\bpage (was |is )?(not|could not be|cannot be) found', '^not found$', "page does(n.t| not) exist"]
no_route: ['^No routes matched location', 'No match found for location', 'NG04002']  # routers, in the console
error_page: ['something went wrong', 'unexpected application error', 'application error: a', '^\W*500\b', 'internal (server )?error',
             "this page (didn.t|couldn.t) load", 'an (unexpected )?error (has )?occurred']
does_not_compile: ['failed to compile', '\bERROR in\b', 'build error', '\[plugin:']  # in a development server's overlay
denied: ['access denied', 'unauthori[sz]ed', 'forbidden', 'not authori[sz]ed', '(please|must|need to) (be )?(log|sign)(ged|ed)? ?in']
success: ['success', 'thank(s| you)', "we.ll (get back|be in touch|contact)", 'enviad[oa]', 'envoyé', 'gesendet']
done: ['\b(sent|saved|submitted|received|subscribed|booked|registered|created|updated|placed)\b']  # also on many a new page
failure: ['\b(not|no|never|cannot|error|fail\w*|invalid|required|must|please (enter|fill|select)|will be|demo|simulat\w*)\b', "n't"]
awaits_mail: ['(check|verify|confirm|activate) your (e-?mail|inbox|account)', '(confirmation|verification|activation) (e-?mail|link)']

# A script's errors
not_the_projects:  # a key, a setting or a file that we lack, the missing network, or what only another browser has
  ['api.?key', 'publishable.?key', 'client.?id', 'supabase.?(url|key)', 'environment variable', '\benv\b', 'stand-in',
   'not (set|configured)', 'missing.*(key|url|token|config)', 'invalid url', 'not a valid url', 'access token', 'firebase',
   'network ?error', 'failed to (fetch|load)', 'fetch failed', 'dynamically imported module', 'loading (css )?chunk',
   'failed to resolve import', 'module not found', 'cannot find module', 'outdated optimize', 'unexpected character at line 1',
   'webgl', 'webgpu', '\bgl is null', 'speechrecognition', 'webkit', 'navigator\.', 'ethereum', '\bchrome\b', 'electron', 'tauri',
   'telegram', '\bstate is (null|undefined)', "of '[\\w.()]*state'"]
lacks_a_record: ['DoesNotExist', 'NoneType']
mistakes: ['^(Type|Reference|Range|Syntax)Error']
harmless:  # on a page that shows all the same, such as a shared script that looks for another page's element
  ['hydrat', 'ResizeObserver', 'redeclaration', '(getElementById|querySelector)\(\.\.\.\) is null',
   'property "(addEventListener|on\w+|style|class\w+|inner\w+|textContent|value|getContext|querySelector\w*|\w+Attribute|appendChild|focus|offset\w+)"',
   'is not an object$']

# Addresses
streams: ['/socket\.io', '/sockjs', 'hmr', '__reload__', 'livereload']
frameworks_own: ['/_next/', '[?&]_rsc=', '/__', '/@', '/_nuxt/', '/_vercel/', '/\.netlify/', '/cdn-cgi/', '/socket\.io', '/sockjs', 'hot-update']
queues: ['firestore', 'firebaseio', '/socket\.io', 'convex\.cloud']  # their libraries hold back what cannot be sent yet
dispensable:  # a page does its job without these
  ['fonts\.(googleapis|gstatic|bunny)', 'font-?awesome', 'icons', 'google-analytics', 'googletagmanager', 'doubleclick', 'googlesyndication',
   'facebook\.net', 'plausible', 'umami', 'hotjar', 'clarity\.ms', 'segment\.', 'mixpanel', 'amplitude', 'posthog', 'sentry', 'vercel-(scripts|insights)',
   'gpteng\.co', 'replit\.com', 'cloudflareinsights', 'cdn\.tailwindcss\.com']
service_paths:  # by which a call is known even at a stand-in's address
  Supabase: ['^/(rest|auth|storage|functions|realtime)/v1/']
  Firebase: ['^/v1/accounts:', '^/google\.firestore\.', '^/v1/projects/.*/(installations|databases)']
entrance: ['^/$', 'log[_-]?in', 'sign[_-]?(in|up)', 'auth', 'regist', 'session', 'account', 'entrar']
settings: ['setting', 'profile', 'account', 'preference', 'config']
templates: ['(^|/)(templates|views)/.*\.(html|ejs|hbs|handlebars|pug|njk|jinja2?|j2|erb|php|cshtml|tmpl|gohtml)$']
generated: ['swagger-ui', 'redoc', 'graphiql', 'api-reference', 'The install worked successfully', 'Directory listing for', 'rest_framework']

# What a button, a link or its address says
log_in: ['\b(log|sign)[ _-]?in\b', 'entrar', 'iniciar sesi', 'connexion', 'se connecter', 'anmelden', 'войти', '登录', 'ログイン']
sign_up: ['\bsign[ _-]?up\b', 'regist', 'create.{0,12}account', 'accounts?/(create|new)', '\bjoin\b', 'cadastr', 'crear cuenta', 'inscri', '注册']
avoided: ['(log|sign)[ _-]?(out|off)', '(delete|close|deactivate|remove).{0,8}(account|profile|user)', '(account|profile|user)s?/(delete|remove)',
          '\b(reset|drop|seed|wipe|clear|purge|shutdown|restart|export|download|unsubscribe|callback|oauth|webhook)', 'google|github|facebook']
opens_a_form: ['^\W*(add|new|create|write|compose|post|book|contact)\b', '^\+$']
removes: ['delete', 'remove', 'destroy', 'discard', 'cancel', 'archive', '^[×✕x🗑]']
confirms: ['^(yes|ok|confirm|delete|remove)\b']
only_asks: ['search', 'filter', 'calculat', 'convert', 'generat', 'preview', 'analy[sz]e', 'copy', '^apply$', '^q$']
goes_on: ['^(next|continue|proceed)\b']
