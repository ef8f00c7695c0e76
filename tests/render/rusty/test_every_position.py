"""What must hold in any position: Discord's limits, honest controls, words for everything, and secrets."""

import re
from functools import cache

import pytest

from data.cards.builtin import builtin_cards
from engine.players.rusty.hints import Hint
from engine.protocol import Reason
from engine.rusty.actions import ACTIONS, Accept, Decline, Export, RustyRefusal, Withdraw
from engine.rusty.events import EVENTS, GameOver, Replenished, TurnBegan
from engine.rusty.rules import RUSTY
from engine.rusty.state import ECONOMY_CAP, OFFERS_A_TURN
from render import limits
from render.ids import pack, unpack
from render.panel import Ask, Buttons, Menu, Open, Play
from render.rusty.choices import Choice
from render.wording import LANGUAGES, Wording
from tests.engine.rusty.scenes import deal
from tests.render.auction.scenes import HOSTILE_NAMES, context, controls, text
from tests.render.rusty.scenes import PRESENTER, Player, extremes, played, wordy_cards

each_language = pytest.mark.parametrize("language", LANGUAGES)
GAMES = ((3, 1), (4, 2), (3, 4))
LIVE_MARKUP = re.compile(r"@everyone|@here|<@\d|https://|(?<!\\)\]\(|\*{5}")


@cache
def positions():
    met = [
        game
        for how in GAMES
        for at, (game, _) in enumerate(played(*how))
        if game.awaited is None
        or (game.forced() is None and at % (8 if game.state.step == "act" else 3) == 0)
    ]
    return met + extremes()


@cache
def explored(language):
    """Each position with a seat, the table, and the pages that this seat can open."""
    return [
        (game, seat, *Player(game, seat, language=language, names=HOSTILE_NAMES).explore())
        for game in positions()
        if game.awaited is not None
        for seat in {game.awaited, *game.consulted, *(offer.seat for offer in game.state.offers)}
    ]


def check_text(markdown, room):
    assert 0 < limits.length([markdown]) - 1 <= room
    assert not LIVE_MARKUP.search(markdown), markdown


def check(panel, most_components, room):
    check_text(text(panel), room)
    assert limits.components(panel) <= most_components
    for block in panel:
        if isinstance(block, Menu):
            assert 1 <= len(block.options) <= 25
            assert limits.shorten(block.placeholder, limits.PLACEHOLDER) == block.placeholder
    buttons = [button for block in panel if isinstance(block, Buttons) for button in block.buttons]
    assert all(1 <= len(block.buttons) <= 5 for block in panel if isinstance(block, Buttons))
    for control in controls(panel):
        room = limits.BUTTON_LABEL if control in buttons else limits.OPTION_TEXT
        assert control.label
        for words in (control.label, getattr(control, "description", "")):
            assert limits.shorten(words, room) == words
        assert unpack(pack(control.intent), RUSTY) == control.intent


def plays(*panels):
    return [c.intent for panel in panels for c in controls(panel) if isinstance(c.intent, Play)]


def test_the_positions_cover_every_step_and_open_offers():
    assert {game.state.step for game in positions()} == {"load", "discard", "act", "over"}
    assert {len(game.state.offers) for game in positions()} >= {0, 1, 3}


@each_language
def test_the_table_and_every_page_fit_discord(language):
    for game, _, table, pages in explored(language):
        check(PRESENTER.summary(context(game, None, language, HOSTILE_NAMES)), 1, limits.SUMMARY_ROOM)
        check(table, 27, limits.QUESTION_ROOM)
        for page in pages:
            check(page, 32, 3400)


@each_language
def test_the_question_and_the_offers_are_never_crowded_off_the_table(language):
    for game, _, table, _ in explored(language):
        assert "…" not in table
        assert text(table).count("🤝") == len(game.state.offers)


@each_language
def test_help_and_the_board_as_text_fit_discord(language):
    for game in positions():
        for seat in (None, 1):
            check_text(PRESENTER.help(context(game, seat, language, HOSTILE_NAMES)), 3400)
        for page in PRESENTER.board_text(context(game, None, language, HOSTILE_NAMES)):
            check_text(page, 3400)


def maker(game, play):
    """Who a move on the table is for."""
    action = play.actions[0]
    if not isinstance(action, Accept | Decline | Withdraw):
        return game.awaited
    (offer,) = [offer for offer in game.state.offers if offer.id == action.offer]
    return offer.seat if isinstance(action, Withdraw) else offer.to


def test_the_engine_accepts_every_move_on_offer():
    kinds = set()
    for game, seat, table, pages in explored("en"):
        offered = [(maker(game, play), play) for play in plays(table)] + [(seat, p) for p in plays(*pages)]
        for mover, play in offered:
            trial = game.copy()
            for action in play.actions:
                trial.apply(mover, action)
                kinds.add(type(action).__name__)
    # A new price is typed into a form.
    assert kinds == {kind.__name__ for kind in ACTIONS} - {"Reprice"}


def effect(action):
    """Exporters that take the same goods for a crate share one control."""
    return (action.goods, action.crates) if isinstance(action, Export) else action


def test_every_legal_move_has_a_control():
    for game, seat, table, pages in explored("en"):
        deals = PRESENTER.page(context(game, seat), ("deals",))
        offered = {effect(play.actions[0]) for play in plays(table, deals, *pages)}
        opened = [
            it.intent.page
            for panel in (table, *pages)
            for it in controls(panel)
            if isinstance(it.intent, Open)
        ]
        told_in_full = {page[2] for page in opened if page[0] == "choice"}
        for action in game.legal_actions(seat):
            assert effect(action) in offered or Choice((action,), "", "", 0).key in told_in_full


def test_a_move_on_a_private_page_says_what_to_show_next():
    assert all(play.then for _, _, _, pages in explored("en") for play in plays(*pages))


def test_an_awaited_computer_gets_no_controls():
    for game in positions():
        assert not controls(PRESENTER.table(context(game, computers=frozenset(range(4)))))


@each_language
def test_every_form_has_a_title_and_leads_to_a_page_or_a_move(language):
    asks = {
        control.intent.page[0]: (game, seat, control.intent)
        for game, seat, _, pages in explored(language)
        for page in pages
        for control in controls(page)
        if isinstance(control.intent, Ask)
    }
    assert asks.keys() == {"amount", "pay", "charge", "asking", "reprice"}
    for form, (game, seat, ask) in asks.items():
        assert len(Wording(language)(f"form-{form}")) <= limits.FORM_TITLE
        player = Player(game.copy(), seat, language=language)
        player.follow(ask, ask.highest - 1)
        check(player.page, 32, 3400)


@each_language
def test_a_page_from_an_earlier_position_still_opens_and_offers_only_legal_moves(language):
    drafts = [
        ("offer", 1, *[3] * 14, -50),
        ("stall", 0, 9, 4),
        ("mix", 0, *[2] * 7),
        ("mix", 7),
        ("counter", 0),
    ]
    for at, game in enumerate(positions()[::3]):
        seat = at % 3
        for page in [
            *drafts,
            ("all", "build"),
            ("all", "load"),
            ("choice", "build", 1),
            ("deals",),
            ("nonsense", 1),
        ]:
            panel = PRESENTER.page(context(game, seat, language), page)
            check(panel, 32, 3400)
            for play in plays(panel):
                trial = game.copy()
                for action in play.actions:
                    trial.apply(seat, action)


@each_language
def test_every_event_is_worded_even_from_a_later_view(language):
    kinds = set()
    for how in GAMES:
        history = played(*how)
        last = context(history[-1][0], None, language, HOSTILE_NAMES)
        for event in (event for _, events in history for event in events):
            kinds.add(type(event))
            line = PRESENTER.event(last, event)
            idle = isinstance(event, TurnBegan) and not any(event.produced)
            if not idle and not isinstance(event, Replenished | GameOver):
                check_text(line, 500)
                assert "\n" not in line
    assert kinds == set(EVENTS)


@each_language
def test_every_move_can_be_named_for_a_hint(language):
    for game, seat, table, pages in explored(language)[::4]:
        shown = context(game, seat, language, HOSTILE_NAMES)
        for play in plays(table, *pages):
            check_text(PRESENTER.move(shown, play.actions), 1000)


@each_language
@pytest.mark.parametrize("why", [*RustyRefusal, *Hint])
def test_every_refusal_and_hint_is_worded_with_names_for_numbers(language, why):
    numbers = ("amount", "gold", "needed", "held", "excess", "price", "level", "left", "highest", "most")
    facts = {"seat": 1, "good": 6, "building": 65, "order": 47} | dict.fromkeys(numbers, 2)
    line = PRESENTER.reason(context(deal(), None, language), Reason(why, facts))
    assert line.endswith(".") and "\n" not in line
    assert not re.search(r"\b(1|6|65)\b|(?<!Order )47", line)


@each_language
def test_what_others_are_shown_does_not_depend_on_filled_orders(language):
    def seen(game):
        shown = [context(game, seat, language) for seat in (None, 1)]
        asked = (PRESENTER.summary, PRESENTER.help, PRESENTER.board_text, PRESENTER.scores_note)
        return [ask(one) for one in shown for ask in asked], Player(game, 1, language=language).explore()

    game = extremes()[0]
    other = game.copy()
    other.filled[0] = ()
    assert game.filled[0] and seen(game) == seen(other)
    assert PRESENTER.page(context(game, 0), ("mine",)) != PRESENTER.page(context(other, 0), ("mine",))


@each_language
def test_every_card_can_be_looked_up(language):
    say = Wording(language)
    for cards in (builtin_cards("rusty"), wordy_cards()):
        names = PRESENTER.card_names(cards)
        assert sorted(names) == sorted({card.name for card in (*cards.building, *cards.order)})
        for name in names[:20] + names[20::10]:
            page = PRESENTER.card_text(cards, name, say)
            check_text(page, 3400)
            assert page.startswith("**" + say.card(name).partition("@")[0])


def test_every_built_in_card_has_a_french_name():
    cards = builtin_cards("rusty")
    for card in (*cards.building, *cards.order, *cards.character):
        assert Wording("fr").has("card-" + card.name.lower().replace(" ", "-"))


@each_language
def test_the_rules_are_short_pages_that_quote_the_limits_in_force(language):
    say = Wording(language)
    pages = [say(f"rules-rusty-{number}") for number in range(1, 8)]
    assert all(say(f"rules-rusty-{number}-title") for number in range(1, 8))
    assert not say.has("rules-rusty-8")
    assert max(map(len, pages)) < 1500
    assert f" {OFFERS_A_TURN} off" in pages[3]
    assert f"**{ECONOMY_CAP} " in pages[6]
