"""Over whole games between sensible players, in both languages: figures are net, nothing is cut, all fits."""

import re
from functools import cache
from statistics import quantiles

import msgspec
import pytest

from engine.rusty.actions import Accept, Build, Discard, Fill, Propose, Sell
from engine.rusty.goods import GOODS, ONE
from engine.table.decoding import decode_table
from engine.table.session import TableSession
from render.height import BUTTON_SHOWN, height
from render.limits import OPTION_TEXT, size
from render.panel import Button, Buttons, Menu, Open, Play
from render.pictures.painters import PAINTERS
from render.rusty.words import Words
from render.wording import LANGUAGES
from tests.render.auction.scenes import context, controls, text
from tests.render.rusty.scenes import PRESENTER
from tests.support.heights import decisions, shown

each_language = pytest.mark.parametrize("language", LANGUAGES)
NAMED = ("points", "gold", "economy", *GOODS)
UNITS = {
    "en": dict(zip(("point", "gold", "economy", *GOODS), NAMED, strict=True)),
    "fr": dict(
        zip(
            ("point", "pièce", "en économie", "bois", "argile", "vivre", "soufre", "brique", "fer", "rouage"),
            NAMED,
            strict=True,
        )
    ),
}


def with_every_offer_open(session):
    """A copy in which each rival has offered the active player gold for a good, or None if they cannot."""
    copy = TableSession(decode_table(msgspec.json.encode(session.table)), session.cards, 0)
    game, turn = copy.game, session.game.awaited
    held = [good for good, count in enumerate(game.tradable(turn)) if count]
    if game.state.step != "act" or not held:
        return None
    for seat in {0, 1, 2, 3} - {turn}:
        offer = Propose(
            game.next_offer(seat), turn, game.state.posted[seat], ONE[held[0]], game.state.gold[seat]
        )
        copy.play(copy.table.seats[seat].user, copy.table.prompt, (offer,))
    return copy


@cache
def moments():
    """The game and its table in each language, at every decision, and now and then with three offers open."""
    found = []
    for at, session in enumerate(decisions("rusty", seed=2)):
        if session.table.status == "playing":
            for one in filter(None, [session, at % 8 == 0 and with_every_offer_open(session)]):
                found.append((one.game.copy(), {language: shown(one, language) for language in LANGUAGES}))
    return found


def holdings(game, seat, with_sets):
    state, parts = game.state, game.scores()[seat].parts
    points = parts["orders"] + parts["crates"] + parts["economy"] + with_sets * parts["sets"]
    goods = map(sum, zip(state.stock[seat], state.posted[seat], strict=True))
    return dict(zip(NAMED, (points, state.gold[seat], state.economy[seat], *goods), strict=True))


def really_changes(game, play, with_sets=False):
    action, trial = play.actions[0], game.copy()
    answering = [
        offer.to for offer in game.state.offers if isinstance(action, Accept) and offer.id == action.offer
    ]
    seat = answering[0] if answering else game.awaited
    for step in play.actions:
        trial.apply(seat, step)
    before, after = holdings(game, seat, with_sets), holdings(trial, seat, with_sets)
    return {name: after[name] - before[name] for name in NAMED if after[name] != before[name]}


def says_it_changes(panel, control, language):
    """The signed figures on a control, or on the line that explains a button."""
    words, lines = f"{control.label} {getattr(control, 'description', '')}", text(panel).splitlines()
    if isinstance(control, Button) and isinstance(control.intent.actions[0], Accept):
        (line,) = [line for line in lines if re.match("-# (If accepted|En cas d’accord)", line)]
        words = line.split(" · ")[0]
    elif isinstance(control, Button):
        explained = [line for line in lines if re.match("-# [⭐🏭📦] ", line)]
        buttons = [it for it in controls(panel) if isinstance(it, Button) and it.style == "primary"]
        # A last round's advice is to load nothing, so its one explained button is not the blue one.
        if len(explained) == 1 and len(control.intent.actions) == 2 and control.label in explained[0]:
            words = explained[0]
        elif explained and control in buttons and control.label not in ("Load nothing", "Ne rien charger"):
            words = explained[buttons.index(control)]
    figures = re.findall(rf"([+−]\d+) ({'|'.join(UNITS[language])})", words)
    said = {UNITS[language][unit]: int(figure.replace("−", "-")) for figure, unit in figures}
    assert len(said) == len(figures), words
    return said


def moves(panel):
    """A discard's button is left out: its name is the goods that go, and it has no other figure."""
    return [
        control
        for control in controls(panel)
        if isinstance(control.intent, Play)
        if not (isinstance(control, Button) and isinstance(control.intent.actions[0], Discard))
        if isinstance(control.intent.actions[0], Accept) or not control.intent.actions[0].anytime
    ]


def test_the_moments_have_every_step_and_one_and_three_offers():
    assert {game.state.step for game, _ in moments()} == {"load", "discard", "act"}
    assert {len(game.state.offers) for game, _ in moments()} >= {0, 1, 3}


@each_language
def test_every_figure_on_the_table_is_the_net_change_of_its_click(language):
    for game, tables in moments():
        for control in moves(tables[language]):
            said = says_it_changes(tables[language], control, language)
            assert said == really_changes(game, control.intent), control


def with_a_set_nearly_complete(game):
    """A copy in which the active player has filled three red orders. Few games get so far by themselves."""
    copy = game.copy()
    red = [at for at, order in enumerate(game.cards.order) if order.colour == "red"]
    copy.filled[game.awaited] = tuple(at for at in red if at not in game.state.orders)[:3]
    return copy


@each_language
def test_a_private_page_counts_sets_and_says_when_an_order_loses_points(language):
    sets, gains = 0, set()
    for game, _ in moments():
        if game.state.step == "act":
            game = with_a_set_nearly_complete(game)
            page = PRESENTER.page(context(game, game.awaited, language), ("all", "score"))
            for control in moves(page):
                real = really_changes(game, control.intent, with_sets=True)
                assert says_it_changes(page, control, language) == real
                sets += real != really_changes(game, control.intent)
                gains |= {real.get("points", 0)} if isinstance(control.intent.actions[-1], Fill) else set()
    assert sets and gains >= {-1, 0, 1}


@each_language
def test_nothing_on_the_table_is_cut(language):
    for _, tables in moments():
        assert "…" not in text(tables[language])
        for control in controls(tables[language]):
            label, description = control.label, getattr(control, "description", "")
            # Three dots may only end the name of a control that opens a page.
            assert (
                "…"
                not in (label.removesuffix("…") if isinstance(control.intent, Open) else label) + description
            )
            assert size(label) <= (BUTTON_SHOWN if isinstance(control, Button) else OPTION_TEXT)
            assert size(description) <= OPTION_TEXT
            assert not (isinstance(control.intent, Open) and control.intent.page[0] == "choice")


@each_language
def test_nine_tables_in_ten_fit_750_points_and_all_850(language):
    heights = [height(tables[language]) for _, tables in moments()]
    assert quantiles(heights, n=10)[-1] <= 750
    assert max(heights) <= 850


@each_language
def test_the_table_in_text_has_every_name_and_figure_of_the_picture(language):
    for game, _ in moments()[::15]:
        public = context(game, None, language)
        words, said = Words(public), text(PRESENTER.summary(public))
        scene = PAINTERS["rusty"].scene(public)
        shown_seat = scene.seats[scene.focus]
        wanted = [words.order_with_cost(order) for order in scene.orders if order is not None]
        wanted += [words.holding(shown_seat.stock), words.listed_goods(scene.focus)]
        wanted += [words.crates(scene.crates_left), f" {shown_seat.capacity} "]
        for owned in shown_seat.buildings:
            wanted.append(
                words.pair(words.building(owned.card, owned.level), words.function(owned.card, owned.level))
            )
        for seat, player in enumerate(scene.seats):
            wanted.append(f"{words.name(seat)}** · {words.gold(player.purse.gold)} · {player.points}")
            wanted.append(f"{words.name(seat)} {player.purse.economy}".replace("-", "−"))
        wanted += map(words.building, game.for_sale() if scene.shows_market else ())
        assert [part for part in wanted if part not in said] == []


def test_every_order_that_stock_can_fill_is_on_the_table_itself():
    fills = 0
    for game, tables in moments():
        legal = {action for action in game.legal_actions(game.awaited) if isinstance(action, Fill)}
        assert legal <= {control.intent.actions[0] for control in moves(tables["en"])}
        fills += len(legal)
    assert fills


def test_no_offer_is_advised_and_no_sale_for_gold_in_the_last_round():
    for game, tables in moments():
        blue = [it for it in moves(tables["en"]) if isinstance(it, Button) and it.style == "primary"]
        unwise = (Accept, Sell) if game.is_last_round else Accept
        assert not any(isinstance(it.intent.actions[-1], unwise) for it in blue)


def test_a_menu_has_no_building_twice_and_in_the_last_round_none_that_comes_too_late():
    for game, tables in moments():
        options = [it for it in moves(tables["en"]) if not isinstance(it, Button)]
        builds = [it for it in options if isinstance(it.intent.actions[-1], Build)]
        assert len({it.label for it in builds}) == len(builds)
        kinds = {game.cards.building[it.intent.actions[-1].building].kind for it in builds}
        assert not game.is_last_round or kinds <= {"exporter", "market"}


def test_a_first_turn_leads_with_buildings_and_has_one_button_for_the_gold():
    _, tables = moments()[0]
    first, *_ = (block for block in tables["en"] if isinstance(block, Buttons))
    assert [button.label.split()[0] for button in first.buttons] == ["Build"] * 3
    buttons = [control.label for control in controls(tables["en"]) if isinstance(control, Button)]
    assert [label for label in buttons if "gold" in label] == ["End turn (+5 gold)"]
    assert sum(len(block.options) for block in tables["en"] if isinstance(block, Menu)) <= 18
