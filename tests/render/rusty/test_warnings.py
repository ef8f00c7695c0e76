"""What the table says before and after a move that could surprise a newcomer."""

from dataclasses import replace

from engine.rusty.actions import Accept, Build, Export, Fill, Load, Take, Upgrade
from engine.rusty.position import TAKE_GOLD
from engine.table.view import table_view
from render.limits import MENU_OPTIONS
from render.panel import Open, Play
from render.pictures.painters import PAINTERS
from render.rusty.choices import Choice
from render.rusty.menus import table_menu
from render.rusty.words import Words
from render.table.closed import final_message
from render.table.contexts import context_of
from render.table.scores import scores_page
from render.wording import Wording
from tests.engine.rusty.scenes import CLAY, deal, goods, made, next_round, on_sale, own, propose, strike
from tests.render.auction.scenes import context, controls, text
from tests.render.rusty.scenes import PRESENTER, Player, extreme, wordy_cards
from tests.support.heights import decisions


def final_text(game):
    table = table_view(next(decisions("rusty", seed=0)))
    table = replace(table, status="finished", seats=table.seats[:3], final_scores=tuple(game.scores()))
    return text(final_message(table, context(game), None, {}))


def offered(game, group, action):
    """The option that ends in this action, on the page that has its whole group."""
    page = PRESENTER.page(context(game, game.awaited), ("all", group))
    (found,) = [
        it for it in controls(page) if isinstance(it.intent, Play) and it.intent.actions[-1] == action
    ]
    return found


def test_an_upgrade_warns_if_the_next_batch_could_not_be_loaded():
    game = deal()
    factory, mine = own(game, 0, "Brick Factory"), own(game, 0, "Clay Mine")
    assert "⚠️ 1 clay short of loading it next turn" in offered(game, "build", Upgrade(factory, 2)).description
    game.state.level[mine] = 2
    assert "⚠️" not in offered(game, "build", Upgrade(factory, 2)).description


def test_an_upgrade_warns_if_a_new_building_could_no_longer_be_loaded_in_this_turn():
    game = deal()
    own(game, 0, "Clay Mine", level=3)
    made(game, 0, clay=2)
    factory, price = on_sale(game, "Brick Factory")
    game.apply(0, Build(factory, price))
    assert "⚠️ 2 clay short of loading it now" in offered(game, "build", Upgrade(factory, 2)).description


def test_the_goods_for_a_new_buildings_first_batch_are_bought_in_the_same_click():
    game = deal()
    factory, price = on_sale(game, "Brick Factory")
    game.state.gold[0] = price + 5
    game.apply(0, Build(factory, price))
    loading = offered(game, "build", Load((factory,)))
    assert loading.description == "−1 point, −5 gold, −1 clay, −1 economy in all, including buying 1 clay"


def test_an_order_paid_with_the_gold_for_not_building_says_so():
    game = deal()
    made(game, 0, wood=1, food=1)
    game.state.gold[0], game.state.economy[0] = 0, 1
    fill = offered(game, "score", Fill(game.state.orders[0]))
    assert fill.intent.actions[0] == TAKE_GOLD
    assert "⚠️ then you can’t build this turn" in fill.label + fill.description


def test_a_deal_or_a_purchase_warns_if_its_goods_could_not_be_stored():
    game = deal()
    made(game, 0, wood=4)
    game.state.posted[1], game.state.asking[1] = goods(clay=2), (1,) * 7
    assert "⚠️" not in offered(game, "buy", Take(1, CLAY, 1, 1)).description
    assert "⚠️ 1 too many to store next turn" in offered(game, "buy", Take(1, CLAY, 2, 1)).description
    propose(game, 0, 2, goods(wood=3))
    assert "⚠️" not in text(Player(game, 2).table)
    propose(game, 0, 2, goods(wood=4))
    assert "for 🔶 Cy: +4 wood · ⚠️ 1 too many to store next turn" in text(Player(game, 2).table)


def test_an_export_warns_if_it_takes_the_last_crates():
    game = deal()
    made(game, 0, wood=10)
    game.state.crates_left = 2
    assert "⚠️" not in offered(game, "score", Export(goods(wood=5), 1)).description
    assert "⚠️ the last crates" in offered(game, "score", Export(goods(wood=10), 2)).description


def test_goods_that_will_be_loaded_are_not_counted_as_too_many():
    game = deal()
    own(game, 0, "Clay Mine")
    made(game, 0, wood=5)
    assert "Next turn brings 2 clay: ⚠️ 2 too many to store." in text(Player(game, 0).table)
    own(game, 0, "Brick Factory")
    assert "too many" not in text(Player(game, 0).table)


def test_the_table_says_why_loading_was_skipped():
    game = deal()
    own(game, 0, "Brick Factory")
    next_round(game)
    assert game.state.step == "act"
    assert "Brick Factory is not loaded: you lack 1 clay." in text(Player(game, 0).table)


def test_loading_in_the_last_round_promises_no_goods():
    game = deal()
    own(game, 0, "Brick Factory")
    made(game, 0, clay=2)
    next_round(game)
    assert "next turn" in text(Player(game, 0).table).splitlines()[-1]
    game.state.last_round = game.round
    assert "brings nothing" in text(Player(game, 0).table).splitlines()[-1]


def test_after_a_deal_the_page_of_both_sides_says_that_it_was_made():
    game = deal()
    strike(game, 0, 1, gives=goods(wood=1), gold=-3)
    ada, bo, cy = (text(PRESENTER.page(context(game, seat), ("deals",))) for seat in range(3))
    assert "The deal with 🟦 Bo is made.** You gave 1 wood, and got 3 gold." in ada
    assert "The deal with 🔴 Ada is made.** You gave 3 gold, and got 1 wood." in bo
    assert "made" not in cy
    propose(game, 0, 1, goods(clay=1))
    assert "is made" not in text(PRESENTER.page(context(game, 0), ("deals",)))


def test_the_news_says_what_was_traded_in_all():
    game = deal()
    events = strike(game, 0, 1, gives=goods(wood=1), gold=-3) + strike(
        game, 1, 0, takes=goods(clay=1), gold=1
    )
    assert [line.text for line in PRESENTER.news(context(game), events)] == [
        "🔴 Ada gave 🟦 Bo 1 wood for 3 gold",
        "🔴 Ada **accepts** 🟦 Bo’s offer of 1 gold for 1 clay (🔴 Ada +1 economy).",
    ]
    next_events = [*events, *game.apply(0, game.cautious())]
    (line,) = PRESENTER.news(context(game), next_events)
    assert line.text.startswith("🔴 Ada gave 🟦 Bo 1 wood + 1 clay for 4 gold, in 2 deals")


def test_an_offer_of_goods_that_were_bought_says_why_they_earn_no_economy():
    game = deal()
    strike(game, 0, 1, gives=goods(wood=1), gold=-3)
    propose(game, 0, 1, goods(clay=1))
    assert "resold" not in text(PRESENTER.page(context(game, 0), ("deals",)))
    game.state.allowance[0] = goods()
    assert "resold goods earn no economy" in text(PRESENTER.page(context(game, 0), ("deals",)))


def test_an_offer_shows_the_goods_of_the_person_who_must_answer():
    game = deal()
    propose(game, 0, 1, goods(wood=1))
    for computers, focus, name in (({0}, 1, "Bo"), ({1}, 0, "Ada")):
        shown = context(game, computers=frozenset(computers))
        assert PAINTERS["rusty"].scene(shown).focus == focus
        assert f"{name}’s buildings" in text(PRESENTER.summary(shown))


def test_several_offers_are_answered_from_one_menu():
    game = deal()
    propose(game, 0, 1, goods(wood=1), gold=-2)
    second = propose(game, 0, 2, goods(clay=1), gold=-3)
    accept = next(it for it in controls(Player(game, 2).table) if it.label == "🔶 Cy: Accept offer 2")
    assert (accept.intent.actions, accept.description) == (
        (Accept(second.id, second.seal),),
        "−3 gold, +1 clay",
    )


def test_a_menu_that_is_too_long_drops_its_least_useful_choices():
    words = Words(context(deal())).plain
    plain = [Choice((Upgrade(card, 2),), f"Plain {card}", "", 0) for card in range(MENU_OPTIONS - 3)]
    losing, scoring = Choice((Fill(0),), "Losing", "", -1), Choice((Fill(1),), "Scoring", "", 2)
    roundabout = Choice((TAKE_GOLD, Upgrade(0, 3)), "Roundabout", "", 0)
    advised = Choice((TAKE_GOLD, Upgrade(1, 3)), "Advised", "", 0)
    (menu,) = table_menu(words, "", {"build": [losing, roundabout, *plain, advised, scoring]}, (), [advised])
    *kept, rest = menu.options
    assert [option.intent.actions for option in kept] == [it.actions for it in (*plain, advised, scoring)]
    assert rest.intent == Open(("all", "build"))


def test_a_choice_too_long_for_a_menu_is_told_in_full_on_a_page():
    game = extreme(wordy_cards(), "act", owns_all=False)
    ada = Player(game, 0, language="fr")
    long = next(
        it for it in controls(ada.table) if isinstance(it.intent, Open) and it.intent.page[0] == "choice"
    )
    ada.follow(long.intent)
    assert "−10 pièces, −2 bois" in text(ada.page) and "−2 rouages" in text(ada.page)
    ada.follow(controls(ada.page)[0].intent)
    assert game.state.gold[0] == 989


def test_nobody_starts_with_points_and_taking_gold_changes_none():
    game = deal()
    for _ in range(2):
        assert [seat.points for seat in PAINTERS["rusty"].scene(context(game)).seats] == [0, 0, 0]
        assert text(PRESENTER.summary(context(game))).count("0 public points") == 3
        assert "Your score: 0 points" in text(PRESENTER.page(context(game, 2), ("mine",)))
        game.apply(game.awaited, game.cautious())


def test_the_end_says_when_a_tie_in_the_economy_race_decided_the_winner():
    game = deal()
    game.state.step, game.state.economy, game.state.crates = "over", [3, 3, 0], [4, 3, 0]
    own(game, 1, "Farm")
    message = final_text(game)
    assert "🟦 Bo and 🔴 Ada both had 3 economy" in message
    assert "more kinds of building that nobody else has (1 to 0), and so got 2 more points" in message
    game.state.crates[0] = 9
    assert "economy race decided" not in final_text(game)


def test_the_standings_keep_the_economy_race_apart_until_the_end():
    session = next(decisions("rusty", seed=0))
    table = table_view(session)
    page = text(scores_page(table, context_of(table, Wording())))
    assert page.count("**1.**") == page.count(": **0** so far") == 4
    assert "**Economy race**: 🔴" in page
