import os
from contextlib import closing

import psycopg2
from psycopg2.extras import RealDictCursor


def query(sql, *parameters):
    with closing(psycopg2.connect(os.environ["DATABASE_URL"])) as connection:
        with connection, connection.cursor(cursor_factory=RealDictCursor) as cursor:
            cursor.execute(sql, parameters)
            return cursor.fetchall() if cursor.description else []
