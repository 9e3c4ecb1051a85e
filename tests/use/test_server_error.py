from vetrepo.use.server_error import error_in


def test_an_error_with_no_message_is_named_and_not_the_line_that_announces_it():
    output = "Internal Server Error: /login/\nTraceback (most recent call last):\nshop.models.Site.DoesNotExist\n"
    assert error_in(output) == "shop.models.Site.DoesNotExist"
    assert error_in("Internal Server Error: /login/\n") == ""
