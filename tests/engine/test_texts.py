import pytest

from arbitre.engine.texts import Mention, Text, Texts


def say(language, *templates, **values):
    words = {"word.and": ("et" if language == "fr" else "and",), "line": templates}
    return Texts(language, words).render(Text("line", **values), str.capitalize)


@pytest.mark.parametrize(
    ("language", "count", "line"),
    [("en", 0, "0 pts"), ("en", 1, "1 pt"), ("fr", 0, "0 pt"), ("fr", 1.5, "1,5 pt")],
)
def test_numbers_and_plurals_follow_the_language(language, count, line):
    assert say(language, "{n} {n:pt|pts}", n=count) == line


def test_the_first_template_with_no_missing_value_is_used():
    assert say("en", "{a} for {n}", "{a}", a=Mention("ana"), n=None) == "Ana"


def test_french_elides_before_a_vowel():
    names = (Mention("ana"), Mention("bea"), Mention("cid"))
    assert say("fr", "{a:de}, {b:de}", a=names, b=names[1]) == "d’Ana, Bea et Cid, de Bea"


def test_a_users_braces_stay_text():
    assert say("en", "{a}", a="{a.__class__} {0}") == "{a.__class__} {0}"
