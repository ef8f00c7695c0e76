"""Over whole games, computers, hints and ready-made offers do nothing that looks like collusion.

The checks read the events alone, and so do not depend on how the players keep track of a turn.
"""

from collections import defaultdict
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.match import play_match
from engine.players.protocol import Choice, Effort
from engine.players.roster import PLAYERS, at_random
from engine.players.rusty.suggestions import usual_offers
from engine.rusty import events as told
from engine.rusty.actions import Accept, Buy, Decline, Post, Propose, Sell
from engine.rusty.goods import KINDS, NOTHING, covers, only, worth
from tests.engine.players.test_rusty_players import choose
from tests.engine.rusty.scenes import CLAY, deal, goods, made, propose
from tests.support.unlike_sets import unlike_set

EASY, NORMAL, HARD = (PLAYERS["rusty"][level] for level in ("easy", "normal", "hard"))


def haggler(view, context):
    """A person who makes wild offers, gifts among them, and otherwise follows hints."""
    rng, seat, state = context.rng, view.seat, view.state
    if seat != state.turn:
        return at_random(view, context)
    if state.step == "act" and not state.offers and len(state.approaches) < 6:
        to = rng.choice([other for other in range(view.players) if other != seat])
        gives, takes = (tuple(rng.randint(0, count) for count in view.tradable(side)) for side in (seat, to))
        if any(gives + takes):
            gold = rng.choice((0, -state.gold[to], rng.randint(-state.gold[to], state.gold[seat])))
            return Choice((Propose(view.next_offer(seat), to, gives, takes, gold),))
    return NORMAL(view, context)


TABLES = {
    "every level": ([HARD, NORMAL, EASY, NORMAL], None, {}),
    "three with the cap": ([NORMAL, NORMAL, HARD], None, {"economy_cap": True}),
    "resold goods score": ([NORMAL] * 4, None, {"wash_guard": False}),
    "other prices": ([NORMAL] * 4, "scrambled", {}),
    "a haggler": ([NORMAL, haggler, EASY, NORMAL], None, {}),
}
tables = pytest.mark.parametrize("table", TABLES)


@cache
def matches(table):
    players, unlike, options = TABLES[table]
    cards = unlike_set("rusty", unlike) if unlike else builtin_cards("rusty")
    seeds = range(1 if HARD in players else 3)
    return [play_match(GAMES["rusty"], cards, players, seed, Effort(1), options) for seed in seeds]


def turns(table):
    """Each turn's events, with the card set and the seats that computers play."""
    computers = {seat for seat, player in enumerate(TABLES[table][0]) if player is not haggler}
    for match in matches(table):
        events = []
        for event in match.events:
            events.append(event)
            if isinstance(event, told.Replenished):
                yield match.game.cards, computers, events
                events = []


def sides(offer):
    """Each side's seat, what it gives, what it takes and what it pays."""
    return (offer.seat, offer.gives, offer.takes, offer.gold), (
        offer.to,
        offer.takes,
        offer.gives,
        -offer.gold,
    )


def is_gift(cards, gives, takes, pays):
    """Whether goods go for less than half of what the Royal Warehouse pays, or for under 1 gold each."""
    least = worth(gives, [max(1, price // 2) for price in cards.sell_prices])
    return any(gives) and worth(takes, cards.sell_prices) - pays < least


def less_for_more(offers):
    """The pairs in which the first gives more goods, or takes fewer, and gets no more gold for that."""
    return [
        (more, less)
        for more, less in permutations(offers, 2)
        if covers(more.gives, less.gives) and covers(less.takes, more.takes) and more.gold >= less.gold
        if (more.gives, more.takes) != (less.gives, less.takes)
    ]


@tables
def test_no_computer_gives_goods_away(table):
    deals = 0
    for cards, computers, events in turns(table):
        for event in events:
            match event:
                case told.Accepted(offer):
                    deals += 1
                    assert not any(is_gift(cards, *side) for seat, *side in sides(offer) if seat in computers)
                case told.Proposed(offer) if offer.seat in computers:
                    assert not any(is_gift(cards, *side) for _, *side in sides(offer))
                case told.Posted(_, good, _, price) | told.Repriced(_, good, price):
                    assert not is_gift(cards, only(good), NOTHING, -price)
    assert deals >= 5


def steps(event):
    match event:
        case told.Bought(seat, bundle):
            yield seat, "got", bundle
        case told.Taken(seat, _, good, count):
            yield seat, "got", only(good, count)
        case told.Sold(seat, bundle) | told.Discarded(seat, bundle):
            yield seat, "shed", bundle
        case told.Posted(seat, good, count):
            yield seat, "listed", only(good, count)
        case told.Repriced(seat, good):
            yield seat, "repriced", only(good)
        case told.Accepted(offer):
            for seat, gives, takes, _ in sides(offer):
                yield from ((seat, "shed", gives), (seat, "got", takes))


@tables
def test_no_computer_undoes_its_own_step_within_a_turn(table):
    undone_by = {"got": {"shed", "listed"}, "shed": {"got"}, "listed": {"got", "shed", "repriced"}}
    seen = set()
    for _, computers, events in turns(table):
        barred = defaultdict(set)
        for seat, step, bundle in (each for event in events for each in steps(event)):
            for good in KINDS:
                if bundle[good] and seat in computers:
                    assert step not in barred[seat, good], events
                    barred[seat, good] |= undone_by.get(step, set())
                    seen.add(step)
    assert seen >= set(undone_by)


@tables
def test_no_computer_quotes_less_for_more_within_a_turn(table):
    for _, computers, events in turns(table):
        offers = [event.offer for event in events if isinstance(event, told.Proposed)]
        for seat in computers:
            assert not less_for_more([offer for offer in offers if offer.seat == seat])


def positions(table):
    """The first game's positions at the start of each turn's actions."""
    match, seen = matches(table)[0], set()
    game = match.deal.copy()
    for move in match.moves:
        if game.state.step == "act" and (game.round, game.awaited) not in seen:
            seen.add((game.round, game.awaited))
            yield game
        for action in move.actions:
            game.apply(move.seat, action)


@tables
def test_a_menu_of_ready_made_offers_has_no_gift_and_never_less_for_more(table):
    offered = 0
    for game in positions(table):
        turn = game.state.turn
        others = [seat for seat in range(game.players) if seat != turn]
        for seat, partners in ((turn, others), *((other, [turn]) for other in others)):
            menu = usual_offers(game.view(seat), seat, partners)
            offered += len(menu)
            assert not less_for_more(menu)
            assert not any(is_gift(game.cards, offer.gives, offer.takes, offer.gold) for offer in menu)
    assert offered > 30


def test_a_computer_never_counters_with_less_gold_for_more_goods():
    countered = 0
    for game in (game for table in list(TABLES)[:3] for game in positions(table)):
        seat, held = game.state.turn, game.tradable(game.state.turn)
        for to, good in product(set(range(game.players)) - {seat}, KINDS):
            counters = []
            for count in range(1, min(held[good], 5) + 1):
                trial = game.copy()
                propose(trial, seat, to, gives=only(good, count), gold=-game.state.gold[to])
                counters += [it for it in choose("normal", trial, to).actions if isinstance(it, Propose)]
            countered += len(counters) > 1
            assert not less_for_more(counters)
    assert countered > 5


@pytest.mark.parametrize("seed", range(3))
def test_a_hint_never_undoes_what_the_player_has_just_done(seed):
    rng = Random(seed)
    for game in positions("resold goods score"):
        game, seat = game.copy(), game.state.turn
        if own := [it for it in game.legal_actions(seat) if isinstance(it, Buy | Sell | Post)]:
            ((_, first, bundle),) = steps(*game.apply(seat, rng.choice(own)))
            good, turn = bundle.index(1), (game.round, seat)
            while (game.round, game.awaited) == turn:
                actor = (*game.consulted, seat)[0]
                events = [
                    it for action in choose("normal", game, actor).actions for it in game.apply(actor, action)
                ]
                later = {
                    step for it in events for who, step, moved in steps(it) if who == seat and moved[good]
                }
                assert not later & ({"shed", "listed"} if first == "got" else {"got"})


def test_a_computer_that_has_just_sold_a_good_will_not_buy_it_back_and_says_why():
    game = deal()
    game.state.posted[1] = goods(clay=2)
    offer = propose(game, 0, 1, takes=goods(clay=1), gold=4)
    game.apply(1, Accept(offer.id, offer.seal))
    offer = propose(game, 0, 1, gives=only(CLAY), gold=-1)
    assert choose("normal", game, 1).actions == (Decline(offer.id, "undo"),)


def test_a_very_large_offer_still_gets_a_counter_offer():
    game = deal()
    made(game, 0, **dict.fromkeys(("wood", "clay", "food", "sulphur", "brick", "iron", "cog"), 9))
    propose(game, 0, 2, gives=game.tradable(0), gold=-7)
    (counter,) = choose("normal", game, 2).actions
    assert isinstance(counter, Propose) and 0 < sum(counter.takes) <= counter.gold
