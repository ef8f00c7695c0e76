"""What must hold in any position: Discord's limits, honest controls, and words for everything."""

import re
from functools import cache
from random import Random

import pytest

from data.cards.builtin import builtin_cards
from engine.auction.actions import AuctionRefusal, Bid, Build, Cash, Subsidy
from engine.auction.build_orders import BuildAll, may_build
from engine.auction.events import EVENTS
from engine.auction.orders import AuctionInOrder, BidExactly, RaiseTo, SellAt
from engine.games import GAMES
from engine.players.auction.normal import normal
from engine.players.protocol import Effort, PlayerContext
from engine.protocol import Reason
from render.ids import pack, unpack
from render.limits import QUESTION_ROOM, SUMMARY_ROOM, components, size
from render.panel import Ask, Buttons, Instruct, Menu, Open, Play, rows
from render.wording import LANGUAGES, Wording
from tests.render.auction.scenes import (
    EDITIONS,
    HOSTILE_NAMES,
    PRESENTER,
    context,
    controls,
    extreme_game,
    hostile_cards,
    random_game,
    text,
)

every_table = pytest.mark.parametrize(
    ("edition", "language"), [(edition, language) for edition in EDITIONS for language in LANGUAGES]
)


@cache
def positions(edition):
    played = [
        game.copy()
        for cards, players, seed in ((builtin_cards(edition), 3, 1), (hostile_cards(edition), 4, 2))
        for at, (game, _) in enumerate(random_game(edition, cards, players, seed))
        if game.awaited is None
        or (game.forced() is None and at % (2 if game.state.step == "build" else 7) == 0)
    ]
    steps = ("choose", "bid", "decide", "build")
    purses = ((0, False), (2, True), (1000, False))
    return played + [extreme_game(edition, step, *purse) for step in steps for purse in purses]


def shown(game, seat, language):
    """The seat has every order that it could have."""
    orders = tuple(kind(card, 999) for card in game.state.offer for kind in (RaiseTo, SellAt))
    orders += (AuctionInOrder(game.state.offer), BuildAll(game.round, tuple(may_build(game, seat or 0))))
    return context(game, seat, language, HOSTILE_NAMES, orders=orders if seat is not None else ())


def reachable(game, seat, language):
    """Every private page that a seat can get to, from the table or from its own page."""
    public = shown(game, None, language)
    pages, unread = {}, [rows(PRESENTER.shortcuts(public))]
    if seat == game.awaited:
        unread.append(PRESENTER.table(public))
    wanted, alike = [("mine",)], [("orders", card) for card in game.state.offer[:-1]]
    while unread or wanted:
        if unread:
            wanted += [c.intent.page for c in controls(unread.pop()) if isinstance(c.intent, Open)]
        # The lots' own pages are alike, so that of the last lot stands for all.
        elif (page := wanted.pop()) not in pages and page not in alike:
            pages[page] = PRESENTER.page(shown(game, seat, language), page)
            unread.append(pages[page])
    return pages


def assert_inert(markdown):
    assert not re.search(r"@everyone|@here|<@\d|https://|(?<!\\)\]\(|\*\*\*\*\*", markdown), markdown


def assert_fits(panel, rules, most_components, most_characters):
    assert components(panel) <= most_components
    assert size(text(panel)) <= most_characters
    assert_inert(text(panel))
    for block in panel:
        if isinstance(block, Buttons):
            assert 1 <= len(block.buttons) <= 5
            assert all(1 <= size(button.label) <= 80 for button in block.buttons)
        elif isinstance(block, Menu):
            assert 1 <= len(block.options) <= 25
            assert size(block.placeholder) <= 150
            assert all(1 <= size(o.label) <= 100 and size(o.description) <= 100 for o in block.options)
            assert len({(o.label, o.description) for o in block.options}) == len(block.options)
    for control in controls(panel):
        assert unpack(pack(control.intent), rules) == control.intent


@every_table
def test_the_table_and_every_page_fit_discord_and_keep_names_inert(edition, language):
    for at, game in enumerate(positions(edition)):
        public = shown(game, None, language)
        assert_fits(PRESENTER.table(public), GAMES[edition], 27, QUESTION_ROOM)
        assert_fits(PRESENTER.summary(public), GAMES[edition], 1, SUMMARY_ROOM)
        assert_fits(rows(PRESENTER.shortcuts(public)), GAMES[edition], 4, 0)
        assert_fits([PRESENTER.help(shown(game, 0, language))], GAMES[edition], 1, 3400)
        # Played positions are close together, so the languages share them out. The extreme ones are last.
        if at % len(LANGUAGES) != list(LANGUAGES).index(language) and at < len(positions(edition)) - 12:
            continue
        for seat in {game.state.turn, at % game.players}:
            for page in reachable(game, seat, language).values():
                assert_fits(page, GAMES[edition], 32, 3400)


def effect(game, action):
    """Actions are one if they differ only in which like card they use, or in the order of like inputs."""
    if isinstance(action, Cash):
        return ("cash", game.board[action.card].makes)
    if not isinstance(action, Build):
        return action
    sources = [
        game.board[s.which].makes if s.kind == "card" else f"{s.kind}{s.which}" for s in action.sources
    ]
    return (action.card, *sorted(zip(game.board[action.card].needs, sources, strict=True)))


def offered_moves(game, seat):
    panels = list(reachable(game, seat, "en").values())
    if seat == game.awaited:
        panels.append(PRESENTER.table(shown(game, None, "en")))
    for control in (control for panel in panels for control in controls(panel)):
        if isinstance(ask := control.intent, Ask) and ask.page == ("bid",):
            own = shown(game, seat, "en")
            yield from (PRESENTER.answer(own, ask, n).actions for n in range(ask.lowest, ask.highest + 1))
        elif isinstance(control.intent, Play):
            yield control.intent.actions


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_offered_move_is_legal_and_every_legal_action_is_offered(edition):
    for game in positions(edition):
        for seat in (game.state.turn, (game.state.turn + 1) % game.players):
            moves = list(offered_moves(game, seat))
            for move in moves:
                trial = game.copy()
                for action in move:
                    trial.apply(seat, action)
            alone = {effect(game, move[0]) for move in moves if len(move) == 1}
            assert alone == {effect(game, action) for action in game.legal_actions(seat)}


@pytest.mark.parametrize("edition", EDITIONS)
def test_whoever_is_waited_for_has_a_choice_on_the_table(edition):
    for game in positions(edition):
        if game.awaited is not None and game.forced() is None:
            offered = controls(PRESENTER.table(context(game)))
            assert sum(not isinstance(control.intent, Instruct) for control in offered) >= 2


def test_the_subsidy_is_taken_only_from_its_confirmation():
    confirmations = 0
    for game in positions("industry"):
        panels = {"table": PRESENTER.table(context(game)), **reachable(game, game.state.turn, "en")}
        for panel in panels.values():
            if any(Subsidy() in c.intent.actions for c in controls(panel) if isinstance(c.intent, Play)):
                assert "lose 5 points" in text(panel)
                confirmations += 1
    assert confirmations


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_amount_can_be_ordered_for_a_lot_on_show(edition):
    game = extreme_game(edition, "choose", 500, spread=True)
    own = context(game, 1)
    pages = [PRESENTER.page(own, ("orders", card)) for card in game.state.offer]
    forms = [c.intent for page in pages for c in controls(page) if isinstance(c.intent, Ask)]
    assert all((form.lowest, form.highest) == (1, 2000) for form in forms)
    answers = [PRESENTER.answer(own, form, 2000) for form in forms]
    assert answers == [
        Instruct((kind(card, 2000),), then=("orders",))
        for card in game.state.offer
        for kind in (RaiseTo, BidExactly, SellAt)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_told_in_one_line_even_from_a_later_view(language):
    told = set()
    for edition in EDITIONS:
        history = [(game, events) for game, events in random_game(edition, hostile_cards(edition), 4, 3)]
        final = shown(history[-1][0], None, language)
        for event in (event for _, events in history for event in events):
            line = PRESENTER.event(final, event)
            assert line and "\n" not in line
            assert_inert(line)
            told.add(type(event))
    assert told == set(EVENTS)


@every_table
def test_every_refusal_is_worded_in_one_line(edition, language):
    own = shown(extreme_game(edition, "bid", 2, spread=True), 0, language)
    facts = {"seat": 1, "card": 7, "amount": 3, "lowest": 4, "cash": 2}
    worded = {why: PRESENTER.reason(own, Reason(why, facts)) for why in AuctionRefusal}
    assert len(set(worded.values())) == len(AuctionRefusal)
    assert not any("\n" in line for line in worded.values())
    assert own.name(1) in worded[AuctionRefusal.NOT_YOUR_TURN]
    assert own.card(own.view.board[7].name) in worded[AuctionRefusal.BUILD_LIMIT]


@every_table
def test_every_hint_is_worded_with_names(edition, language):
    advised = [game for game in positions(edition)[:60] if game.awaited is not None]
    for game in advised:
        own = context(game, game.awaited, language)
        choice = normal(own.view, PlayerContext(Random(0), Effort(0)))
        assert PRESENTER.move(own, choice.actions)
        line = PRESENTER.reason(own, choice.reason)
        if "card" in choice.reason.facts:
            assert own.card(game.board[choice.reason.facts["card"]].name) in line


@every_table
def test_the_board_as_text_names_every_card_that_is_played(edition, language):
    for game in positions(edition)[::12]:
        public = shown(game, None, language)
        pages = PRESENTER.board_text(public)
        for page in pages:
            assert size(page) <= 3400
            assert_inert(page)
        assert all(
            public.card(card.name) in "".join(pages) for card in game.board[: 12 * len(game.state.draws)]
        )


@every_table
def test_every_card_can_be_looked_up(edition, language):
    for cards in (builtin_cards(edition), hostile_cards(edition)):
        names = PRESENTER.card_names(cards)
        assert sorted(names) == sorted({card.name for card in cards.card})
        for name in names:
            page = PRESENTER.card_text(cards, name, Wording(language))
            assert 0 < size(page) <= 3400
            assert_inert(page)


@every_table
def test_the_rules_are_six_short_pages(edition, language):
    say = Wording(language)
    for number in range(1, 7):
        assert 200 < len(say(f"rules-{edition}-{number}")) < 1500
        assert len(say(f"rules-{edition}-{number}-title")) <= 45
    assert not say.has(f"rules-{edition}-7")


@pytest.mark.parametrize("language", LANGUAGES)
def test_form_titles_fit_discord(language):
    game = extreme_game("industry", "bid", 50, spread=True)
    pages = [("orders",), ("orders", game.state.offer[-1])]
    panels = [PRESENTER.table(context(game)), *(PRESENTER.page(context(game, 0), page) for page in pages)]
    forms = {c.intent.page[0] for panel in panels for c in controls(panel) if isinstance(c.intent, Ask)}
    assert len(forms) == 5
    assert all(len(Wording(language)(f"form-{form}")) <= 45 for form in forms)
    assert PRESENTER.answer(context(game, 0), Ask(("bid",), 2, 50), 37) == Play((Bid(37),))
