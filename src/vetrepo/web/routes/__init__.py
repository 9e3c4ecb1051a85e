"""The routes, which docs/web.md lists. They are public: add one only with good reason."""
