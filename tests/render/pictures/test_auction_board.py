from io import BytesIO
from itertools import chain, combinations, pairwise
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image

from data.cards.builtin import builtin_cards
from engine.auction.actions import Auction, Bid, Pass
from engine.auction.cards import ONE_USE
from engine.auction.state import Status
from engine.games import GAMES
from render.context import RenderContext
from render.pictures.auction.layout import LOOKS, LOTS, NUMERALS, SEATS, WIDTH
from render.pictures.auction.routes import routes
from render.pictures.painters import PAINTERS
from render.pictures.palette import HIGHLIGHT
from render.pictures.shapes import Box
from render.wording import LANGUAGES, Wording
from tests.render.auction.scenes import give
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
def test_every_built_in_card_is_whole_on_a_phone_with_all_that_it_takes_and_makes(edition, language):
    game, say = deal(edition, cards=builtin_cards(edition)), Wording(language)
    for first in range(0, 60, 4):
        game.state.era, game.state.offer = first // 12 + 1, tuple(range(first, first + 4))
        game.state.hand = [(place,) for place in game.state.offer]
        canvas = live(game, language)
        assert phone_faults(canvas) == []
        for place in game.state.offer:
            card, shown = game.board[place], shown_in(canvas, canvas.parts[f"card-{place}"])
            assert {say(f"resource-{it}") for it in (*card.needs, card.makes) if it} <= set(shown)


def part(game, name):
    """The words and icons in a named part of the live picture."""
    canvas = live(game)
    return shown_in(canvas, canvas.parts[name])


def test_the_live_score_is_the_one_if_the_game_ended_now():
    game = deal("industria")
    game.state.cash[0], game.state.points[0] = 27, 5
    assert (part(game, "money-0"), part(game, "score-0")) == (["cash", "27 Talers"], ["score", "14 points"])
    assert "Ada: 27 Talers · 14 points" in PAINTERS["industria"].alt(context_of(game))


def test_the_lots_lie_above_the_seats_and_every_part_can_be_pointed_at():
    game = deal("industria")
    parts = live(game).parts
    assert parts["cards"].bottom < parts["seats"].y
    for lot in game.state.offer:
        assert inside(parts[f"card-{lot}"], parts["cards"])
        assert all(inside(parts[f"{it}-{lot}"], parts[f"card-{lot}"]) for it in ("name", "cost", "partners"))
    for seat in range(4):
        assert inside(parts[f"seat-{seat}"], parts["seats"])
        assert all(inside(parts[f"{it}-{seat}"], parts[f"seat-{seat}"]) for it in ("money", "makes", "hand"))


def test_a_lot_names_the_cards_that_it_would_join_with_their_owners_first():
    game = deal("industria", cards=builtin_cards("industria"))
    lot, pottery = place_of(game, "Clay Pit"), place_of(game, "Pottery")
    game.state.offer = (lot,)
    give(game, 2, (pottery,), built=True)
    shown = ["score", "+3 with", "seat-2", "Pottery ✓", "Brickworks", "score", "+2 with", "Canal"]
    assert part(game, f"partners-{lot}") == shown
    assert part(game, "makes-2") == ["makes", "Ceramic"]
    assert part(game, "key") == ["A shape marks a card’s owner, and ✓ that it is built."]


def test_a_seats_row_tells_the_subsidy_that_its_score_includes():
    game = deal("industry")
    game.state.subsidised[1] = True
    assert all(word in part(game, "hand-1") for word in ("subsidy:", "+3", "−5"))


def test_a_highlight_frames_its_part_and_dims_the_rest():
    game = deal("industria")
    painter, box = PAINTERS["industria"], live(game).parts["money-1"]
    plain, framed = (
        Image.open(BytesIO(painter.live(context_of(game), parts).png)).convert("RGB")
        for parts in ([], ["money-1"])
    )
    assert framed.getpixel((box.x - 6, box.centre[1])) == HIGHLIGHT
    on_a_card = live(game).parts["cards"].x + 500, live(game).parts["cards"].y + 2
    assert sum(framed.getpixel(on_a_card)) < sum(plain.getpixel(on_a_card))
    assert plain.crop(box.inset(4).corners).tobytes() == framed.crop(box.inset(4).corners).tobytes()
    with pytest.raises(KeyError):
        painter.live(context_of(game), ["money-4"])


def test_a_card_that_is_built_looks_different_from_one_that_is_only_held():
    looks = set()
    for built in (True, False):
        game = deal("industria", cards=builtin_cards("industria"))
        lot = place_of(game, "Clay Pit")
        game.state.offer = (lot,)
        give(game, 2, (place_of(game, "Pottery"),), built=built)
        canvas = live(game)
        looks.add(canvas.image.crop(canvas.parts[f"partners-{lot}"].corners).tobytes())
    assert len(looks) == 2


def test_a_long_hand_leads_with_its_best_card_and_counts_those_left_out():
    game = deal("industry", cards=builtin_cards("industry"))
    game.state.era, game.state.offer = 2, tuple(range(24, 28))
    give(game, 1, (*range(10), place_of(game, "Textile Mill")))
    _, *cards, more = part(game, "hand-1")
    assert cards[0] == "Textile Mill"
    assert more == f"and {11 - len(cards)} more"


def test_the_builder_sees_their_own_cards_at_their_discounted_price():
    game = deal("industry", cards=builtin_cards("industry"))
    works = place_of(game, "Cable Works")
    game.state.offer, game.state.step, game.state.discount[0] = (), "build", 1
    give(game, 0, (works,))
    assert part(game, f"cost-{works}")[:2] == ["cash", "1"]
    assert "holds Cable Works" in PAINTERS["industry"].alt(context_of(game))


def test_the_alt_text_tells_what_a_lot_costs_needs_and_makes():
    game = deal("industry")
    game.state.lot = place_of(game, "Cable Works")
    game.state.offer = (game.state.lot,)
    told = "Under the hammer: Cable Works (costs 2, needs iron and ceramic, makes cable, 1 point)."
    assert told in PAINTERS["industry"].alt(context_of(game))
