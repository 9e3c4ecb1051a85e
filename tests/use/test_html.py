from vetrepo.use.html import Document


def test_a_box_that_is_there_to_catch_robots_is_left_empty():
    html = '<form method="post"><input name="note"><input name="website" tabindex="-1"><input name="fax" hidden></form>'
    [form] = Document.of(html, "/contact").forms
    assert [it.name for it in form.fields] == ["note"]
    assert form.hidden == {"website": "", "fax": ""}
