# How a file comes to run with nothing importing it. Patterns are matched against `/` and its path.
found_by_name: >-
  */__main__.py */wsgi.py */asgi.py */gunicorn* */conftest.py */sitecustomize.py */lambda_function.py */streamlit_app.py
  */setupTests.* */setupProxy.* */service*orker.* */sw.* */knexfile.* *.d.ts *[.-]config.*s *.stories.* */.*
  */migration*/* */alembic/* */seed* */script*/* */bin/* */tools/* */static/* */public/* */assets/* */management/*
  */templatetags/* */functions/*/index.* */netlify/functions/* /api/*.[jt]s *example* *benchmark* *.htm*
  */components/ui/* */hooks/use-mobile.* */hooks/use-toast.* */integrations/supabase/*
# The last line is what shadcn and Lovable put into every project: nobody began it, so it is not unfinished.
starts: main app server index cli run bot worker handler  # at the top of a package
# By a dependency or an import.
found_by:
  django: "*/models.py */models/* */admin.py */apps.py */urls.py */tasks.py */settings* */signals.py */translation.py"
  next: >-
    */pages/* */page.* */layout.* */route.* */loading.* */*error.* */not-found.* */template.* */default.* */sitemap.*
    */robots.* */manifest.* */*icon.* */*-image.* */middleware.* */instrumentation* */proxy.* */mdx-components.* */i18n*
  streamlit: "*/pages/*"
  "@sveltejs/kit": "*/+* */hooks.* */params/*"
  "@remix-run/react": "*/routes/* */root.* */entry.*"
  "@react-router/dev": "*/routes* */root.* */entry.*"
  "@tanstack/react-router": "*/routes/*"
  expo-router: "*/app/*"
  react-native: "*.ios.* *.android.* *.web.* *.native.*"
  astro: "*/pages/* */middleware.* */content/*"
  convex: "*/convex/*"
  "@angular/core": "*/environments/* */polyfills.* */test.ts"
  laravel-vite-plugin: "*/resources/*"
  nuxt: "*"
  nitropack: "*"
  scrapy: "*"
  gatsby: "*"
  sails: "*"
  ember-source: "*"
  unplugin-vue-components: "*"
  unplugin-auto-import: "*"
  "@quasar/extras": "*"
  "@adonisjs/core": "*"
  "@strapi/strapi": "*"
  "@docusaurus/core": "*"
makes_an_app: flask.Flask fastapi.FastAPI celery.Celery Deno.serve *.listen *.createRoot *.createApp
loaders: >-
  importlib.import_module __import__ pkgutil.iter_modules pkgutil.walk_packages *.spec_from_file_location
  *.autodiscover_tasks *.load_extension fs.readdirSync fs.readdir fs.promises.readdir require import
loading_packages: "@fastify/autoload fastify-autoload require-all require-dir consign express-load awilix"
data_suffixes: .json .db .csv .txt .log .html .sqlite .sqlite3 .css .png .svg
