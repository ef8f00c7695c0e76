from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.rusty.cards import Cost, Goods
from engine.rusty.goods import GOODS
from render.context import RenderContext
from render.pictures.painters import PAINTERS
from render.pictures.rusty.pages import PAGES
from render.wording import LANGUAGES, Wording
from tests.render.pictures.layout import faults, fixed_cards, inside, marks, phone_faults, texts

PAINTER = PAINTERS["rusty"]


def deal(cards=None):
    return GAMES["rusty"].deal(cards or fixed_cards("rusty"), 4, {}, Random(1))


def context_of(game, language="en", seat=None):
    return RenderContext(game.view(seat), ("Ada", "Bo", "Cy", "Di"), Wording(language))


def live(game, language="en", seat=None):
    return PAINTER.compose_live(context_of(game, language, seat))


def pages(game, language="en"):
    return {
        name: compose(game.cards, PAINTER.scene(context_of(game, language)))
        for name, compose in PAGES.items()
    }


def shown_in(canvas, part):
    return [mark.what for mark in marks(canvas) if inside(mark.box, canvas.parts[part])]


def give(game, seat, cards):
    game.state.built[seat] = tuple(cards)
    for card in cards:
        game.state.level[card] = 3
        game.state.batch[card] = 3 * (game.cards.building[card].kind == "processor")
        game.state.bought = card


def one_of_each_type(cards):
    return list({building.name: card for card, building in enumerate(cards.building)}.values())


@pytest.mark.parametrize("seat", [None, 0])
def test_filled_orders_leave_no_trace_even_in_their_owners_view(seat):
    game = deal()

    def shown():
        return [show(context_of(game, seat=seat)) for show in (PAINTER.scene, PAINTER.board, PAINTER.live)]

    before = shown()
    game.filled[0] = tuple(order for order in range(12) if order not in game.state.orders)
    assert shown() == before


def test_an_asking_price_shows_only_while_goods_are_posted():
    game = deal()
    bare = PAINTER.scene(context_of(game))
    game.state.asking[1] = (87,) * len(GOODS)
    assert PAINTER.scene(context_of(game)) == bare
    game.state.posted[1] = (61, *game.state.posted[1][1:])
    assert {"87", "61"} <= texts(PAINTER.compose(context_of(game))).keys()


def test_a_building_on_the_track_shows_its_price_with_the_surcharge():
    game = deal(replace(fixed_cards("rusty"), surcharges=(0, 0, 0, 0, 47)))
    price = game.cards.building[game.state.auction[4]].cost.gold + 47
    assert str(price) in texts(PAINTER.compose(context_of(game)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_and_building_fits_for_sale_and_owned(language):
    game = deal(builtin_cards("rusty"))
    types = one_of_each_type(game.cards)
    for turn in range(10):
        game.state.orders = tuple((5 * turn + slot) % len(game.cards.order) for slot in range(5))
        game.state.auction = tuple(types[(5 * turn + slot) % len(types)] for slot in range(5))
        give(game, 0, game.state.auction)
        give(game, 1, game.state.auction[:4])
        assert faults(PAINTER.compose(context_of(game, language))) == []
        for canvas in (live(game, language), *pages(game, language).values()):
            assert phone_faults(canvas) == []
            assert "more" not in [mark.what for mark in marks(canvas)]
        game.state.turn, game.state.bought = 2, None
        assert phone_faults(live(game, language)) == []
        game.state.turn = 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_most_crowded_state_fits(language):
    game = deal()
    state = game.state
    give(game, 0, range(len(game.cards.building)))
    state.gold, state.crates, state.economy = [999] * 4, [40] * 4, [-99, 0, 7, 250]
    state.stock = state.posted = state.asking = [(99,) * len(GOODS)] * 4
    state.orders = state.auction = (None,) * 5
    state.piles, state.orders_left, state.crates_left = ((),) * 6, 0, 0
    canvas = PAINTER.compose(context_of(game, language))
    assert faults(canvas) == []
    assert f"+{len(game.cards.building) - 7}" in texts(canvas)
    state.gold, state.crates, state.economy = [250] * 4, [16] * 4, [-12, 0, 7, 45]
    assert phone_faults(live(game, language)) == []
    assert f"+{len(game.cards.building) - 11}" in shown_in(live(game, language), "buildings")


def test_a_set_with_the_longest_names_and_every_good_in_every_recipe_fits():
    cards, every = fixed_cards("rusty"), dict.fromkeys(GOODS, 9)
    dear = Cost(gold=50, **every)

    def crowded(building):
        goods = {"producer": ["makes"], "processor": ["takes", "makes"]}.get(building.kind, [])
        levels = tuple(replace(level, **dict.fromkeys(goods, Goods(**every))) for level in building.levels)
        exports = GOODS if building.exports else ()
        return replace(
            building,
            name=building.name.ljust(32, "W"),
            cost=dear,
            upgrades=(dear, dear),
            levels=levels,
            exports=exports,
        )

    orders = tuple(replace(order, name="W" * 32, cost=dear) for order in cards.order)
    cards = replace(cards, building=tuple(map(crowded, cards.building)), order=orders, surcharges=(50,) * 5)
    assert GAMES["rusty"].card_faults(cards) == []
    game, types = deal(cards), one_of_each_type(cards)
    for seat, owned in enumerate((types[:4], types[4:12], types[12:])):
        give(game, seat, owned)
    assert faults(PAINTER.compose(context_of(game, "fr"))) == []
    for game.state.turn in range(3):
        names = [card.name for card in (*cards.building, *cards.order)]
        for canvas in (live(game, "fr"), *pages(game, "fr").values()):
            assert phone_faults(canvas, may_be_cut=names) == []
    for card in types:
        assert phone_faults(PAINTER.close_up(cards, cards.building[card].name, Wording("fr"))[0]) == []
    assert len(PAINTER.board(context_of(game, "fr")).png) <= 400_000


def test_the_live_picture_shows_the_active_seats_buildings_and_letters_those_of_one_name():
    game = deal()
    sawmills, mines, *_ = game.cards.piles
    give(game, 1, (sawmills[0], mines[0], sawmills[1]))
    assert "No buildings yet" in shown_in(live(game), "buildings")
    game.state.turn = 1
    words = [what for what in shown_in(live(game), "buildings") if what[0].isupper()]
    assert words[1:] == ["Sawmill", "A III", "Clay Mine", "III", "Sawmill", "B III"]
    assert "Sawmill A III, Clay Mine III, Sawmill B III" in PAINTER.alt(context_of(game))


def test_a_first_turn_and_the_boards_first_page_name_every_building_for_sale():
    game = deal(replace(fixed_cards("rusty"), surcharges=(0, 0, 0, 0, 47)))
    wanted = {game.cards.building[card].name for card in game.for_sale()} | set(
        map(str, game.for_sale().values())
    )
    assert wanted | {"Buildings for sale, and their prices"} <= set(shown_in(live(game), "market"))
    assert wanted <= texts(pages(game)["market"]).keys()


def test_orders_and_the_economy_race_join_the_live_score_only_when_the_game_is_over():
    game = deal()
    game.state.economy, game.state.crates[0], game.filled[0] = [7, 0, 1, 2], 3, (0, 1)
    assert shown_in(live(game), "seat-0")[-1] == "5 pts"
    assert [what for what in shown_in(live(game), "economy") if what.isdigit()] == ["7", "0", "1", "2"]
    game.state.step = "over"
    assert shown_in(live(game), "seat-0")[-1] == "9 pts"


def test_the_live_picture_has_the_players_own_listed_goods_and_the_crate_rates():
    game = deal(replace(fixed_cards("rusty"), crate_rates=(6, 3)))
    game.state.posted[0], game.state.asking[0] = (2, *[0] * 6), (7,) * 7
    game.state.posted[1], game.state.asking[1] = (0, 4, *[0] * 5), (9,) * 7
    assert shown_in(live(game), "listed")[:4] == ["Listed for sale", "2 at", "7", "–"]
    assert {"any 6 of", "or any 3 of", "16 crates left"} <= set(shown_in(live(game), "crates"))
    assert {"2 at", "4 at", "9"} <= texts(pages(game)["goods"]).keys()


def test_the_order_that_leaves_next_is_marked_until_one_is_filled():
    game = deal()
    first = game.cards.order[game.state.orders[0]].name
    assert (first, "leaving") in pairwise(shown_in(live(game), "orders"))
    assert "leaves next" in PAINTER.alt(context_of(game))
    game.state.orders = (*game.state.orders[:-1], None)
    assert "leaving" not in shown_in(live(game), "orders")
