from vetrepo.application import Application


def test_personal_data_and_secrets_are_marked():
    sql = """
        create table customers (id int, full_name text, email text, notify_email text, phone bool, address text,
                                hashed_password text);
        create table shops (name text, address text);
    """
    tables = Application.of({"schema.sql": sql}).tables
    assert [it.personal for it in tables] == [["full_name", "email", "address"], []]
    assert [it.secrets for it in tables] == [["hashed_password"], []]
