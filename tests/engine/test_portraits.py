"""Portraits are reused from version to version, but never for someone who sees otherwise."""


def test_an_unchanged_combatant_is_not_painted_again(fight):
    bea, thug = fight.seen("bea"), fight.seen("thug")
    fight.send("damage", target="thug", amount=3)
    assert fight.seen("bea") is bea
    assert (thug.gauges[0].value, fight.seen("thug").gauges[0].value) == (10, 7)


def test_what_the_gm_has_seen_is_not_shown_to_others(fight):
    assert fight.seen("thug").gauges
    assert fight.seen("thug", by="ana").gauges == ()
    assert [fight.seen("ana", by=by).answers for by in ("gm", "bea", "ana")] == [{}, None, {}]


def test_each_language_has_its_own_portrait(fight):
    views = (fight.sight("gm", language).view("id", "name") for language in ("en", "fr"))
    english, french = (view.combatants[0].health.label for view in views)
    assert english != french


def test_a_source_that_hides_is_no_longer_named_on_an_unchanged_combatant(fight):
    until = {"combatant": "thug", "turns": 3}
    fight.send("add_condition", target="ana", condition="drunk", source="thug", until=until)
    (before,) = fight.seen("ana", by="ana").conditions
    assert (before.source, before.until.combatant) == ("thug", "thug")

    fight.send("edit", target="thug", hidden=True)
    assert fight.seen("ana").conditions == (before,)
    (after,) = fight.seen("ana", by="ana").conditions
    assert (after.source, after.until) == (None, None)
