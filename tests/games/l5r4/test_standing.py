"""Honor, Glory and Status."""

import pytest

from arbitre.engine import Forbidden, Invalid
from tests.games.l5r4.dojo import (
    MISS,
    attack,
    check,
    combat,
    pool,
    refused,
    samurai,
    scene,
    wounds,
)

MONK = [{"id": "reed_temple", "label": {"en": "Reed Temple"}, "calling": "monk", "rank": 1}]
SIX = [1, 2, 3, 4, 5, 6]


def award(fight, target="akira", **fields):
    return fight.send("l5r4.award", target=target, **fields)


def gifted(*modifiers, **sheet):
    reed = {"id": "reed", "label": {"en": "Reed"}, "modifiers": modifiers}
    return samurai(abilities=[reed], **sheet)


def offered(fight, type, by="akira"):
    return [action for action in fight.actions(by) if action.type == type]


@pytest.mark.rule("l5r4.standing")
def test_points_are_tenths_of_a_rank_and_the_log_gives_the_cause():
    fight = scene(samurai(honor=6.5))
    outcome = award(fight, track="honor", points=-7, reason="A dropped cup")
    assert fight["akira"].sheet.honor == fight.details("akira", "spectator").honor == 5.8
    assert outcome.texts == ["Akira loses 7 points of Honor, and now has 5.8 (A dropped cup)."]
    assert "passe à 5,8" in fight.told("spectator", "fr")[0].text


@pytest.mark.rule("l5r4.standing")
@pytest.mark.parametrize(
    ("track", "points", "value"),
    [
        ("honor", 300, 10),
        ("glory", -30, 0),
        ("infamy", -1, 0),
        ("social_status", -300, -10),
        ("xp", -1, 0),
    ],
)
def test_a_track_stops_at_its_limits_and_the_gm_is_warned(track, points, value):
    fight = scene()
    assert award(fight, track=track, points=points).warnings == ["track_limit"]
    assert getattr(fight["akira"].sheet, track) == value


@pytest.mark.rule("l5r4.standing")
def test_glory_and_status_start_at_one_and_a_monk_gains_half_from_nothing():
    fight = scene(samurai(), samurai(schools=MONK))
    for track in ("glory", "social_status"):
        fight.send("l5r4.award", targets=["akira", "bandit"], track=track, points=3)
    samurai_, monk = fight["akira"].sheet, fight["bandit"].sheet
    assert (samurai_.glory, samurai_.social_status) == (1.3, 1.3)
    assert (monk.glory, monk.social_status) == (0.1, 1.3)
    award(fight, "bandit", deed="idle_week")
    assert fight["bandit"].sheet.glory == 0


@pytest.mark.rule("l5r4.standing")
def test_every_track_carries_to_the_next_encounter_and_undo_takes_an_award_back():
    fight = scene()
    tracks = {
        "honor": 0.4,
        "glory": 1.4,
        "infamy": 0.4,
        "social_status": 1.4,
        "taint": 0.4,
        "xp": 4,
    }
    for track in (*tracks, "xp"):
        award(fight, track=track, points=4)
    fight.send("undo")
    fight.next_encounter()
    assert {track: getattr(fight.details("akira"), track) for track in tracks} == tracks


@pytest.mark.rule("l5r4.standing")
def test_a_group_is_awarded_at_once_and_an_npc_s_tracks_are_the_gm_s():
    fight = scene()
    fight.join("ashigaru", samurai(), count=2)
    award(fight, "ashigaru", track="xp", points=2)
    assert fight.told("akira") == ()
    fight.send("l5r4.award", targets=["akira", "ashigaru"], track="xp", points=3)
    assert [fight[id].sheet.xp for id in ("akira", "ashigaru-1", "ashigaru-2")] == [3, 5, 5]


@pytest.mark.rule("l5r4.standing")
@pytest.mark.parametrize(
    "fields",
    [
        {"points": 3},
        {"track": "honor", "points": 0},
        {"track": "glory", "deed": "flee"},
        {"track": "xp", "deed": "boast"},
    ],
)
def test_an_award_that_does_not_say_one_thing_is_refused(fields):
    with pytest.raises(Invalid):
        award(scene(), **fields)


@pytest.mark.rule("l5r4.standing")
@pytest.mark.parametrize(
    ("stat", "fields", "value"),
    [
        ("honor_gain", {"track": "honor", "points": 4}, 5.6),
        ("honor_gain", {"track": "honor", "points": -4}, 4.6),
        ("honor_loss", {"track": "honor", "points": -4}, 4.4),
        ("glory_gain", {"track": "glory", "points": 4}, 1.6),
        ("status_gain", {"track": "social_status", "points": 4}, 1.6),
        ("xp_gain", {"track": "xp", "points": 4}, 6),
    ],
)
def test_abilities_change_what_is_gained_and_lost(stat, fields, value):
    fight = scene(gifted({"on": stat, "flat": "points/2"}, honor=5))
    award(fight, **fields)
    assert getattr(fight["akira"].sheet, fields["track"]) == value


@pytest.mark.rule("l5r4.standing")
def test_an_option_that_the_gm_ticks_counts_for_those_who_have_it():
    options = [{"modifiers": [{"on": "xp_gain", "flat": 1}]}]
    fight = scene(samurai(abilities=[{"id": "reed", "label": {"en": "Reed"}, "options": options}]))
    both = {"targets": ["akira", "bandit"], "points": 2, "use": ["reed"]}
    assert fight.send("l5r4.award", track="xp", **both).warnings == []
    assert (fight["akira"].sheet.xp, fight["bandit"].sheet.xp) == (3, 2)
    assert fight.send("l5r4.award", track="glory", **both).warnings == ["unused_in_award"]
    assert "use" in [field.name for field in offered(fight, "l5r4.award", "gm")[-1].fields]
    with pytest.raises(Invalid):
        award(fight, "bandit", track="xp", points=2, use=["reed"])


@pytest.mark.rule("l5r4.honor_change")
def test_a_deed_is_worth_what_the_rank_of_the_moment_says():
    fight = scene(samurai(honor=5.1))
    assert award(fight, deed="flee").texts == [
        "Akira loses 6 points of Honor, and now has 4.5 (fleeing a fight)."
    ]
    award(fight, track="honor", deed="flee")
    assert fight["akira"].sheet.honor == 4.1


@pytest.mark.rule("l5r4.honor_change")
@pytest.mark.parametrize(
    ("honor", "points"), [(0.9, 10), (1, 8), (2.9, 8), (3, 6), (6.9, 4), (7, 2), (9, 0), (10, 0)]
)
def test_the_columns_of_the_table_are_rank_0_and_then_pairs_of_ranks(honor, points):
    (changed,) = award(scene(samurai(honor=honor)), deed="costly_promise").events
    assert changed.points == points


@pytest.mark.rule("l5r4.honor_change")
def test_a_deed_goes_by_the_rank_that_an_ability_raises():
    fight = scene(samurai(honor=4.9, abilities=[{"id": "sacred_weapon_akodo_blade"}]))
    assert award(fight, deed="flee").events[0].points == -6


@pytest.mark.rule("l5r4.honor_change")
def test_an_ability_can_excuse_one_deed_and_only_the_gm_awards():
    fight = scene(gifted({"on": "honor_loss", "at_most": 0, "when": ["deed.low_skill"]}, honor=5))
    assert [award(fight, deed=deed).events[0].points for deed in ("low_skill", "flee")] == [0, -6]
    with pytest.raises(Forbidden):
        award(fight, deed="aid_foe", by="akira")
    assert (len(offered(fight, "l5r4.award", "gm")), offered(fight, "l5r4.award")) == (4, [])
    fields = (field for each in offered(fight, "l5r4.award", "gm") for field in each.fields)
    assert [(f.min, f.max) for f in fields if f.name == "points"] == [(1, 1_000), (-1_000, -1)]


@pytest.mark.rule("l5r4.glory")
def test_a_victory_is_worth_six_points_and_a_vile_deed_earns_infamy():
    fight = scene(samurai(glory=1.8))
    award(fight, deed="win_battle")
    award(fight, deed="survive_battle", track="infamy")
    assert (fight["akira"].sheet.glory, fight["akira"].sheet.infamy) == (2.4, 0.3)


@pytest.mark.rule("l5r4.status")
def test_status_changes_no_roll():
    fight = scene(samurai(social_status=1, skills={"courtier": 3}))
    before = check(fight, trait="awareness", skill="courtier").formula
    award(fight, track="social_status", points=60)
    assert fight["akira"].sheet.social_status == 7
    assert check(fight, trait="awareness", skill="courtier").formula == before == "6k3"


@pytest.mark.rule("l5r4.honor_resists")
@pytest.mark.parametrize(
    ("skill", "total"), [("intimidation", 20), ("temptation", 20), ("acting", 14)]
)
def test_honor_adds_to_resisting_intimidation_and_temptation(skill, total):
    akira = samurai(honor=6.5, willpower=2, skills={"etiquette": 2})
    fight = scene(akira, samurai(honor=3, skills={skill: 1}))
    outcome = fight.send(
        "l5r4.check",
        actor="bandit",
        trait="awareness",
        skill=skill,
        against="akira",
        against_trait="willpower",
        against_skill="etiquette",
        rolls={"contest:bandit": [9, 9, 1, 1], "contest:akira": [8, 6, 3, 2]},
    )
    assert [rolled.total for rolled in outcome.rolls("contest")] == [19, total]
    assert outcome.of("l5r4.contest_won")[0].winner == ("akira" if total > 19 else "bandit")


@pytest.mark.rule("l5r4.honor_resists")
def test_whoever_does_the_intimidating_adds_nothing():
    bully = samurai(honor=4, skills={"intimidation": 1})
    terms = {"trait": "awareness", "skill": "intimidation", "against": "bandit"}
    rolls = scene(bully, bully).send("l5r4.check", actor="akira", **terms).rolls("contest")
    assert [rolled.formula for rolled in rolls] == ["4k3", "4k3+4"]


@pytest.mark.rule("l5r4.honor_resists")
def test_a_check_that_resists_against_a_tn_adds_honor_as_abilities_have_it():
    doubled = {"on": "honor_bonus", "flat": "honor_bonus", "when": ["rival.skill.temptation"]}
    fight = scene(gifted(doubled, honor=6.5))
    formulas = [
        fight.odds("l5r4.check", actor="akira", trait="willpower", tn=20, resists=resists).formula
        for resists in (None, "intimidation", "temptation")
    ]
    assert formulas == ["3k3", "3k3+6", "3k3+12"]


@pytest.mark.rule("l5r4.honor_roll")
class TestHonorRoll:
    def failed(self, **sheet):
        fight = scene(samurai(**{"honor": 6.5} | sheet), honor_roll=True)
        check(fight, trait="agility", tn=30, void=True, rolls={"check": pool(4)})
        return fight

    def retry(self, fight, dice=SIX, **fields):
        return fight.send("l5r4.honor_roll", actor="akira", rolls={"honor": dice}, **fields)

    def test_it_is_honor_dice_against_the_same_tn_and_failing_costs_ten_points(self):
        fight = self.failed()
        odds = fight.odds("l5r4.honor_roll", actor="akira", by="akira")
        assert (odds.formula, odds.target_number) == ("6k6", 30)
        rolled = self.retry(fight).roll("honor")
        assert (rolled.total, rolled.success, fight["akira"].sheet.honor) == (21, False, 5.5)

    def test_it_serves_once_a_session_from_one_encounter_to_the_next(self):
        fight = self.failed()
        self.retry(fight, [9] * 6)
        assert fight["akira"].sheet.honor == 6.5
        fight.next_encounter()
        check(fight, trait="agility", tn=30, rolls={"check": pool(3)})
        assert refused(fight, "honor_roll") == "core.ability"
        assert not offered(fight, "l5r4.honor_roll")
        fight.send("end_session")
        assert offered(fight, "l5r4.honor_roll")

    def test_it_takes_the_option_a_rank_and_a_failure_that_still_stands(self):
        off = scene(samurai(honor=6.5))
        check(off, trait="agility", tn=200)
        later, overtaken, contested = self.failed(), self.failed(), self.failed()
        later.send("pass_time", minutes=1)
        check(overtaken, trait="agility", tn=0)
        contested.send("l5r4.check", actor="akira", trait="agility", against="bandit")
        secret = scene(samurai(honor=6.5), honor_roll=True)
        check(secret, trait="agility", tn=200, secret=True)
        for fight in (off, self.failed(honor=0.9), later, overtaken, contested, secret):
            assert refused(fight, "honor_roll") == "l5r4.honor_roll"

    def test_a_miss_becomes_a_hit_and_the_odds_keep_the_armor_tn_secret(self):
        fight = combat(samurai(honor=6.5), samurai(void=0), honor_roll=True)
        attack(fight, rolls=MISS, end_turn=True)
        with pytest.raises(Forbidden):
            fight.odds("l5r4.honor_roll", actor="akira", by="akira")
        rolls = {"honor": SIX, "damage": pool(6, 4, 3)}
        fight.send("l5r4.honor_roll", actor="akira", rolls=rolls)
        assert wounds(fight) == 7
        assert fight.told("akira")[0].target_number is None

    def test_it_is_too_late_once_one_s_next_turn_has_come(self):
        fight = combat(samurai(honor=6.5), honor_roll=True)
        attack(fight, rolls=MISS)
        fight.end_turns(2)
        assert refused(fight, "honor_roll") == "l5r4.honor_roll"

    def test_the_gm_gives_the_tn_of_a_check_that_had_none(self):
        fight = scene(samurai(honor=6.5), honor_roll=True)
        check(fight, trait="agility", rolls={"check": [4, 4, 4]})
        assert refused(fight, "honor_roll") == refused(fight, "honor_roll", tn=12)
        assert self.retry(fight, tn=20).roll("honor").success

    def test_a_spell_that_failed_is_cast_after_all(self):
        mend = {"does": [{"heal": {"flat": 4}}]}
        spell = {
            "id": "mend",
            "label": {"en": "Mend"},
            "element": "water",
            "level": 1,
            "cast": mend,
        }
        fight = scene(samurai(honor=6.5, shugenja={"rank": 1}, spells=[spell]), honor_roll=True)
        fight.send("set_gauge", target="akira", gauge="wounds", value=5)
        fight.send("l5r4.cast", actor="akira", spell="mend", rolls={"spell": pool(4)})
        self.retry(fight)
        assert wounds(fight, "akira") == 1

    @pytest.mark.parametrize(("choice", "afraid"), [("honor_roll", False), ("decline", True)])
    def test_a_roll_that_is_forced_on_a_pc_asks_at_once(self, choice, afraid):
        fight = scene(samurai(honor=6.5), honor_roll=True)
        fight.send("l5r4.frighten", targets=["akira"], rank=3, rolls={"fear": pool(3)})
        fight.answer(choice, rolls={"honor": SIX})
        assert fight["akira"].has("afraid") == afraid

    def test_it_waits_for_real_dice(self):
        fight = combat(samurai(honor=6.5), samurai(void=0), honor_roll=True)
        fight.seats["akira"] = "manual"
        attack(fight, by="akira")
        fight.answer(values=[1] * 5, by="akira")
        fight.send("l5r4.honor_roll", actor="akira", by="akira")
        assert fight.prompts()[0].formula == "6k6"
        fight.answer(values=SIX, by="akira")
        fight.answer(values=pool(6, 4, 3), by="akira")
        assert wounds(fight) == 7
