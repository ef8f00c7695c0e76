from itertools import chain, combinations, pairwise
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.auction.actions import Auction, Bid, Pass
from engine.auction.cards import ONE_USE
from engine.auction.state import Status
from engine.games import GAMES
from render.context import RenderContext
from render.pictures.auction import live as live_layout
from render.pictures.auction.layout import LOOKS, LOTS, NUMERALS, SEATS, WIDTH
from render.pictures.auction.map import cell, map_routes
from render.pictures.auction.routes import routes
from render.pictures.painters import PAINTERS
from render.pictures.palette import DUNE, SOFT_INK
from render.pictures.palette import SEATS as SEAT_COLOURS
from render.pictures.shapes import Box
from render.wording import LANGUAGES, Wording
from tests.render.pictures.layout import faults, fixed_cards, inside, marks, overlap, phone_faults, texts

both_editions = pytest.mark.parametrize("edition", LOOKS)
# Nine pixels when the picture is shown 400 wide.
PHONE_SIZE = 9 * WIDTH / 400


def deal(edition, players=4, cards=None):
    return GAMES[edition].deal(cards or fixed_cards(edition), players, {}, Random(1))


def context_of(game, language="en"):
    return RenderContext(game.view(None), ("Ada", "Bo", "Cy", "Di")[: game.players], Wording(language))


def compose(game, language="en"):
    return PAINTERS[game.edition.name].compose(context_of(game, language))


def live(game, language="en"):
    return PAINTERS[game.edition.name].compose_live(context_of(game, language))


def crowded_set(edition):
    """Valid, with the longest names, the highest figures, every network, and links right across the board."""
    rng, cards, rules = Random(2), fixed_cards(edition), deal(edition).edition
    names = [f"{place:02}" + rng.choice(["W" * 30, " Wide Words Works" * 2])[:30] for place in range(60)]
    board = []
    for place, card in enumerate(cards.board):
        card = replace(card, name=names[place])
        peers = [names[at] for at, other in enumerate(cards.board) if other.kind == card.kind and at != place]
        if card.kind in ("factory", "technology"):
            card = replace(card, points=20, links=tuple(rng.sample(peers, 6 if place % 12 == 6 else 1)))
        if card.kind == "factory":
            card = replace(card, cost=20, discount=5, networks=rules.networks[: 4 - place % 2])
        board.append(card)
    crowded = replace(cards, card=tuple(board))
    assert GAMES[edition].card_faults(crowded) == []
    return crowded


@both_editions
def test_a_bid_or_a_pass_leaves_the_scene_alone_and_a_sale_does_not(edition):
    game, painter = deal(edition), PAINTERS[edition]
    opening = painter.scene(context_of(game))
    game.apply(0, Auction(game.state.offer[0]))
    bidding = painter.scene(context_of(game))
    assert bidding != opening
    for seat, action in ((1, Bid(1)), (2, Pass()), (3, Bid(2))):
        game.apply(seat, action)
        assert painter.scene(context_of(game)) == bidding
    game.apply(0, game.cautious())
    assert painter.scene(context_of(game)) != bidding


@both_editions
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_fits_as_a_lot_and_can_be_read_on_a_phone(edition, language):
    game = deal(edition)
    for first in range(0, 60, 4):
        game.state.offer, game.state.lot = tuple(range(first, first + 4)), first
        canvas = compose(game, language)
        assert faults(canvas) == []
        for place, box in zip(game.state.offer, LOTS.columns(4), strict=True):
            card, shown = game.board[place], texts(canvas, box)
            assert shown[Wording(language).card(card.name)].size >= PHONE_SIZE
            if card.kind == "factory":
                assert min(shown[str(figure)].size for figure in (card.cost, card.points)) >= PHONE_SIZE
            assert set(card.needs) <= {m.what for m in marks(canvas) if inside(m.box, box) and m.box.w >= 64}


@pytest.mark.parametrize("players", [3, 4])
def test_a_lot_shows_each_seats_gain_and_whether_its_inputs_can_be_had(players):
    cards = crowded_set("industry")
    game = deal("industry", players, cards)
    lot = next(at for at, card in enumerate(cards.board) if card.kind == "technology" and card.needs)
    game.state.offer = (lot,)
    game.state.built[0] = tuple(cards.neighbours[lot])
    game.state.hand[1] = tuple(at for at, card in enumerate(cards.board) if card.kind in ONE_USE)
    canvas = compose(game)
    assert faults(canvas) == []
    shown = [mark.what for mark in marks(canvas) if inside(mark.box, LOTS)]
    printed = cards.board[lot].points
    gain = f"+{printed + 3 * len(cards.neighbours[lot])}"
    assert shown[shown.index("seat-0") :][:8] == [
        "seat-0",
        gain,
        "lacking",
        "seat-1",
        f"+{printed}",
        "seat-2",
        f"+{printed}",
        "lacking",
    ]


@both_editions
def test_cash_and_points_can_be_read_on_a_phone(edition):
    game = deal(edition)
    game.state.cash, game.state.points = [0, 7, 48, 120], [3, 19, 66, 101]
    shown = texts(compose(game), SEATS)
    totals = [score.total for score in game.scores()]
    assert min(shown[str(figure)].size for figure in (*game.state.cash, *totals)) >= PHONE_SIZE


@both_editions
def test_each_status_and_each_owner_looks_different(edition):
    game, faces = deal(edition), []
    place = next(at for at, card in enumerate(game.board) if card.kind == "factory")
    for status in get_args(Status):
        for owner in [None] if status in ("undrawn", "offered") else range(2):
            game.state.status[place], game.state.owner[place] = status, owner
            faces.append(compose(game).image.crop(LOOKS[edition].card(place).corners).tobytes())
    assert len(set(faces)) == len(faces)


@both_editions
@pytest.mark.parametrize("eras", [3, 4, 5])
def test_the_board_has_a_row_for_each_era_that_is_played_and_no_other(edition, eras):
    game, look = deal(edition), LOOKS[edition]
    game.state.draws = (4,) * eras
    canvas = compose(game)
    assert faults(canvas) == []
    assert texts(canvas).keys() & set(NUMERALS) == set(NUMERALS[:eras])
    assert look.supply(eras).y - look.era(eras).bottom < 50
    found = routes(game.cards, look, eras)
    for route in chain(found.links.values(), *found.networks.values()):
        assert max(y for _, y in route) < look.land(eras).bottom


@both_editions
@pytest.mark.parametrize("step", ["choose", "build", "over"])
def test_a_crowded_set_fits_in_the_most_crowded_state(edition, step):
    game = deal(edition, cards=crowded_set(edition))
    state = game.state
    for place, card in enumerate(game.board):
        seat, unbuilt = place % 4, card.kind in ONE_USE or place % 3 == 0
        state.owner[place], state.status[place] = seat, "held" if unbuilt else "late"
        (state.hand if unbuilt else state.built)[seat] += (place,)
    state.makers = dict.fromkeys(game.edition.bank_from, (0, 1, 2, 3))
    state.cash, state.points, state.discount, state.subsidised = [999] * 4, [400] * 4, [70] * 4, [True] * 4
    state.step, state.era, state.changed = step, 4, 0
    factories = [at for at, card in enumerate(game.board) if card.kind == "factory" and card.makes]
    state.offer = tuple(factories[-3:]) if step == "choose" else ()
    canvas = compose(game, "fr")
    assert faults(canvas) == []
    assert phone_faults(live(game, "fr"), may_be_cut=[card.name for card in game.board]) == []
    assert len(PAINTERS[edition].live(context_of(game, "fr")).png) <= 120_000
    picture = PAINTERS[edition].board(context_of(game, "fr"))
    assert len(picture.png) <= 400_000
    assert len(picture.alt) <= 1024


@both_editions
def test_the_busiest_card_has_a_close_up_that_fits(edition):
    cards = crowded_set(edition)
    busiest = max(range(60), key=lambda place: len(cards.neighbours[place]))
    canvas, alt = PAINTERS[edition].close_up(cards, cards.board[busiest].name, Wording("fr"))
    assert phone_faults(canvas, may_be_cut=[card.name for card in cards.board]) == []
    assert all(cards.board[other].name in alt for other in cards.neighbours[busiest])


def test_a_card_name_that_we_cannot_draw_gives_way_to_its_kind_and_place():
    cards = fixed_cards("industria")
    first = replace(cards.board[0], name="石切場", kind="raw")
    game = deal("industria", cards=replace(cards, card=(first, *cards.board[1:])))
    assert "Raw material I-A" in texts(compose(game))


def touched(route, boxes):
    """The cards that a route runs under."""
    legs = [
        Box(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1)
        for a, b in pairwise(route)
    ]
    assert all(1 in (leg.w, leg.h) for leg in legs)
    return {place for place, box in enumerate(boxes) for leg in legs if overlap(leg, box)}


@both_editions
def test_a_link_touches_its_two_cards_and_no_other(edition):
    cards, look = crowded_set(edition), LOOKS[edition]
    links = routes(cards, look, 5).links
    assert set(links) == {(a, b) for a, b in combinations(range(60), 2) if b in cards.neighbours[a]}
    for ends, route in links.items():
        assert touched(route, map(look.card, range(60))) == set(ends)


def test_a_network_reaches_its_members_and_no_other_card():
    cards, look = crowded_set("industry"), LOOKS["industry"]
    networks = routes(cards, look, 5).networks
    assert len(networks) == 4
    for network, lines in networks.items():
        members = {place for place, card in enumerate(cards.board) if network in card.networks}
        assert set().union(*(touched(route, map(look.card, range(60))) for route in lines)) == members


def shown_in(canvas, box):
    return [mark.what for mark in marks(canvas) if inside(mark.box, box)]


def place_of(game, name):
    return [card.name for card in game.board].index(name)


@both_editions
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_card_is_whole_on_a_phone_as_a_lot_and_in_a_hand(edition, language):
    game = deal(edition, cards=builtin_cards(edition))
    for first in range(0, 60, 4):
        places = tuple(range(first, first + 4))
        game.state.hand = [(place,) for place in places]
        for game.state.offer in (places, ()):
            assert phone_faults(live(game, language)) == []


@both_editions
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("slots", "lots"), [(4, 1), (4, 2), (4, 3), (3, 1), (3, 2)])
def test_the_supply_takes_the_room_that_sold_lots_leave(edition, language, slots, lots):
    game = deal(edition)
    game.state.draws, game.state.offer = (slots,) * 5, tuple(range(lots))
    game.state.makers = {"stone": (2,), "computers": (0, 1, 2, 3)}
    canvas = live(game, language)
    assert phone_faults(canvas) == []
    icons = [mark.what for mark in marks(canvas) if inside(mark.box, live_layout.LOTS) and not mark.size]
    assert icons[-5:] == ["computers", "seat-0", "seat-1", "seat-2", "seat-3"]
    assert ("stone", "seat-2") in pairwise(icons)


def test_the_live_score_is_the_one_if_the_game_ended_now():
    game = deal("industria")
    game.state.cash[0], game.state.points[0] = 27, 5
    assert shown_in(live(game), live_layout.SEATS)[:6] == ["seat-0", "Ada", "cash", "27", "score", "14"]
    assert "Ada: cash 27, score 14" in PAINTERS["industria"].alt(context_of(game))


def test_a_live_lot_counts_each_seats_links():
    game = deal("industria")
    lot = place_of(game, "Engineering")
    game.state.era = game.board[lot].era
    game.state.offer, game.state.built[1] = (lot,), (min(game.cards.neighbours[lot]),)
    shown = shown_in(live(game), live_layout.LOTS)
    assert shown[shown.index("seat-0") :][:4] == ["seat-0", "2", "seat-1", "5"]


def test_a_hand_shows_the_discounted_price_and_a_lacking_input_and_counts_what_it_cannot_show():
    game = deal("industry")
    state, works = game.state, place_of(game, "Cable Works")
    state.offer, state.discount[0], state.hand[0], state.hand[1] = (), 1, (works,), tuple(range(12))
    scene = PAINTERS["industry"].scene(context_of(game))
    assert (scene.hands[0][0].price, scene.hands[0][0].lacking) == (1, ("iron", "ceramic"))
    first, second, *_ = live_layout.HANDS.columns(4, 8)
    assert shown_in(live(game), first) == ["Cable Works", "1", "iron", "ceramic", "0"]
    *shown, more = [mark for mark in marks(live(game)) if inside(mark.box, second)]
    names = {card.name for card in game.board}
    cards = [mark for mark in shown if mark.what in names or mark.box.bottom > more.box.y]
    assert len(cards) + int(more.what) == 12
    assert "holds Cable Works" in PAINTERS["industry"].alt(context_of(game))


def test_the_alt_text_tells_what_a_lot_costs_needs_and_makes():
    game = deal("industry")
    game.state.lot = place_of(game, "Cable Works")
    game.state.offer = (game.state.lot,)
    told = "Under the hammer: Cable Works (costs 2, needs iron and ceramic, makes cable, 1 point)."
    assert told in PAINTERS["industry"].alt(context_of(game))


@both_editions
@pytest.mark.parametrize("eras", [3, 4, 5])
def test_on_the_map_a_link_touches_its_two_cards_and_no_other(edition, eras):
    cards = crowded_set(edition)
    for ends, route in map_routes(cards, LOOKS[edition], eras).links.items():
        assert touched(route, [cell(place, eras) for place in range(12 * eras)]) == set(ends)
    game = deal(edition)
    game.state.draws = (4,) * eras
    assert phone_faults(live(game)) == []
    assert texts(live(game)).keys() & set(NUMERALS[1:]) == set(NUMERALS[1:eras])


@pytest.mark.parametrize(
    ("owners", "colour"), [((2, None), SOFT_INK), ((2, 2), SEAT_COLOURS[2]), ((2, 1), DUNE)]
)
def test_on_the_map_a_link_is_open_or_its_owners_or_out_of_reach(owners, colour):
    game = deal("industria")
    above = place_of(game, "Engineering")
    for place, owner in zip((above, above + 12), owners, strict=True):
        game.state.owner[place], game.state.status[place] = owner, "undrawn" if owner is None else "built"
    x = map_routes(game.cards, LOOKS["industria"], 5).links[above, above + 12][0][0]
    assert live(game).image.convert("RGB").getpixel((x, cell(above, 5).bottom + 3)) == colour


def test_the_map_tells_apart_who_has_built_or_holds_a_card():
    game, faces = deal("industria"), set()
    place = place_of(game, "Quarry")
    states = [("undrawn", None), ("offered", None), ("expired", 0)]
    states += [(status, seat) for status in ("held", "built") for seat in range(4)]
    for game.state.status[place], game.state.owner[place] in states:
        faces.add(live(game).image.crop(cell(place, 5).corners).tobytes())
    assert len(faces) == len(states)
