"""Technologies and features that cannot be in a project without leaving a trace in its code or configuration.

Each has the words by which a README names it, and the words of which one must occur. The second list errs on the wide
side, since only the lack of all of them is held against the README.
"""

TECHNOLOGIES: dict[str, tuple[str, str]] = {
    "React": (r"(?-i:React)(?:\.?js)?", "react"),
    "Vue": (r"Vue(?:\.?js)?", "vue nuxt"),
    "Angular": (r"Angular", "angular"),
    "Svelte": (r"Svelte", "svelte"),
    "Next.js": (r"Next\.?js", '"next" next/ next.config'),
    "Redux": (r"Redux", "redux"),
    "Tailwind": (r"Tailwind(?:css)?", "tailwind"),
    "TypeScript": (r"TypeScript", "typescript .ts"),
    "Express": (r"(?-i:Express)(?:\.?js)?", "express"),
    "NestJS": (r"Nest\.?js", "nestjs"),
    "Django": (r"Django", "django"),
    "Flask": (r"Flask", "flask"),
    "FastAPI": (r"FastAPI", "fastapi"),
    "Spring Boot": (r"Spring Boot", "springframework spring-boot"),
    "PostgreSQL": (r"Postgre(?:s|SQL)", 'postgre psycopg asyncpg "pg" pgx npgsql supabase database_ur'),
    "MySQL": (r"MySQL|MariaDB", "mysql mariadb database_ur"),
    "SQLite": (r"SQLite", "sqlite"),
    "MongoDB": (r"Mongo(?:DB|ose)", "mongo"),
    "Redis": (r"Redis", "redis valkey upstash bull"),
    "Elasticsearch": (r"Elastic ?search", "elastic opensearch"),
    "Kafka": (r"Kafka", "kafka"),
    "RabbitMQ": (r"RabbitMQ", "rabbit amqp pika"),
    "Celery": (r"Celery", "celery"),
    "GraphQL": (r"GraphQL", "graphql graphene apollo strawberry"),
    "gRPC": (r"gRPC", "grpc .proto"),
    "Prisma": (r"Prisma", "prisma"),
    "Sequelize": (r"Sequelize", "sequelize"),
    "SQLAlchemy": (r"SQLAlchemy", "sqlalchemy sqlmodel"),
    "Firebase": (r"Firebase", "firebase"),
    "Supabase": (r"Supabase", "supabase"),
    "Stripe": (r"(?-i:Stripe)", "stripe"),
    "Docker": (r"Docker(?:i[sz]ed)?", "docker containerfile compose.y"),
    "Kubernetes": (r"Kubernetes|k8s", "kube k8s helm apiversion:"),
    "Terraform": (r"Terraform", "terraform .tf"),
    "Prometheus": (r"Prometheus", "prometheus prom-client /metrics"),
    "Swagger": (r"Swagger|OpenAPI", "swagger openapi fastapi spectacular flasgger restx yasg"),
    "TensorFlow": (r"TensorFlow|Keras", "tensorflow keras"),
    "PyTorch": (r"PyTorch", "torch transformers"),
    "scikit-learn": (r"scikit-learn|sklearn", "sklearn scikit"),
    "LangChain": (r"LangChain", "langchain"),
    "Jest": (r"(?-i:Jest)", "jest react-scripts"),
    "Cypress": (r"Cypress", "cypress"),
    "Playwright": (r"Playwright", "playwright"),
}

FEATURES: dict[str, tuple[str, str]] = {
    "authentication": (
        r"authentication|user login",
        "authent authoriz authoris auth. auth/ auth_ auth( login signin sign_in password jwt bearer api_key apikey",
    ),
    "JWT": (r"JWTs?|JSON Web Tokens?", "jwt jsonwebtoken jose next-auth supabase firebase"),
    "OAuth": (r"OAuth ?2?|single sign-on", "oauth openid oidc saml passport allauth authlib auth0 clerk -auth /auth"),
    "two-factor authentication": (r"two-factor|2FA|MFA|multi-factor", "2fa mfa otp factor speakeasy webauthn"),
    "role-based access": (r"role-based access|RBAC", "role rbac permission admin is_staff"),
    "rate limiting": (r"rate[- ]limit(?:ing|er|s)?", "ratelimit rate_limit rate-limit limiter throttl 429 limit_req"),
    "caching": (r"caching", "cach memo redis"),
    "WebSockets": (r"Web ?Sockets?|Socket\.io", 'socket "ws" channels signalr pusher'),
    "payments": (
        r"payment (?:processing|gateway|integration)s?",
        "payment stripe paypal razorpay braintree checkout billing",
    ),
    "email notifications": (r"e-?mail (?:notification|alert|verification)s?", "mail smtp sendgrid resend"),
    "encryption": (r"encryption", "crypt cipher fernet nacl sodium tls ssl argon hash"),
    "machine learning": (
        r"machine[- ]learning|AI[- ]powered|ML[- ]powered|deep learning|neural networks?",
        "torch tensorflow keras sklearn scikit xgboost jax onnx transformers openai anthropic gemini generative llm "
        "langchain ollama groq spacy nltk predict train embedding huggingface",
    ),
    "translations": (r"i18n|internationali[sz]ation", "i18n intl locale gettext translat lang"),
    "audit logging": (r"audit (?:log(?:s|ging)?|trails?)", "audit history activity"),
}
