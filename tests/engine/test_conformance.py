"""What every game promises the table, the store and the computer players, shown on seeded random games."""

import pickle
from dataclasses import dataclass
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec import structs

from data.cards.builtin import builtin_cards
from engine.auction import events as auction
from engine.codec import codec
from engine.games import GAMES
from engine.protocol import Action, Game, Refused, Rules
from engine.rusty import events as rusty
from engine.rusty.actions import Propose
from tests.engine.random_play import LONGEST_GAME, play_out, random_move, unlisted


class AuctionBooks:
    """Where an auction game keeps its amounts, and what the bank pays out with each event."""

    @staticmethod
    def money(game):
        return game.state.cash

    @staticmethod
    def amounts(game):
        return [*game.state.cash, *game.state.points]

    @staticmethod
    def from_bank(event, players):
        match event:
            case auction.RoundBegan():
                return players
            case auction.Granted():
                return event.amount * players
            case auction.Cashed():
                return 1
            case auction.Subsidised():
                return 3
            case auction.Built():
                return sum(source.kind == "rival" for source in event.sources) - event.amount
        return 0

    @staticmethod
    def reorder_secrets(game):
        game.deck = game.deck[::-1]


class RustyBooks:
    @staticmethod
    def money(game):
        return game.state.gold

    @staticmethod
    def amounts(game):
        state = game.state
        goods = [count for bundle in (*state.stock, *state.posted) for count in bundle]
        return [*state.gold, *state.crates, state.crates_left, state.orders_left, *goods]

    @staticmethod
    def from_bank(event, players):
        cards = builtin_cards("rusty")
        match event:
            case rusty.TookGold() | rusty.Sold():
                return event.gold
            case rusty.Built() | rusty.Bought():
                return -event.gold
            case rusty.Upgraded():
                return -cards.building[event.building].upgrades[event.level - 2].gold
            case rusty.Filled():
                return -cards.order[event.order].cost.gold
        return 0

    @staticmethod
    def reorder_secrets(game):
        game.auction_deck, game.order_deck = game.auction_deck[::-1], game.order_deck[::-1]


BOOKS = {"industria": AuctionBooks, "industry": AuctionBooks, "rusty": RustyBooks}
MAY_BE_NEGATIVE = {(Propose, "gold")}


@dataclass
class Move:
    before: Game
    seat: int
    action: Action
    events: list
    after: Game


@dataclass
class Record:
    rules: Rules
    players: int
    options: dict
    seed: str
    moves: list[Move]

    @property
    def cards(self):
        return builtin_cards(self.rules.name)

    def deal(self):
        return self.rules.deal(self.cards, self.players, self.options, Random(self.seed))

    def sample(self, every):
        return self.moves[::every] + self.moves[-1:]

    @property
    def viewers(self):
        return [None, *range(self.players)]


@cache
def played(name, players, switch):
    rules = GAMES[name]
    options = {option: default != (option == switch) for option, default in rules.options.items()}
    record = Record(rules, players, options, f"{name} {players} {switch}", [])
    game, rng = record.deal(), Random(record.seed)
    before = game.copy()
    while game.awaited is not None:
        assert len(record.moves) < LONGEST_GAME
        seat = rng.randrange(players)
        moves = [(seat, action) for action in unlisted(rules, game, seat, rng)]
        seat, action = rng.choice(moves) if moves and rng.random() < 0.7 else random_move(game, rng)
        try:
            events = game.apply(seat, action)
        except Refused:
            assert (seat, action) in moves
            assert game.to_json() == before.to_json()
            continue
        record.moves.append(Move(before, seat, action, events, before := game.copy()))
    return record


@pytest.fixture(
    params=[
        (name, players, switch)
        for name, rules in GAMES.items()
        for players in rules.seats
        for switch in (None, *rules.options)
    ],
    ids=lambda setup: "-".join(str(part) for part in setup if part),
)
def record(request):
    return played(*request.param)


def seen(position):
    """All that a view holds, and all that it tells. The card set is the same throughout."""
    held = {
        name: msgspec.json.encode(value)
        for name, value in vars(position).items()
        if name not in ("cards", "board", "edition")
    }
    legal = [list(position.legal_actions(seat)) for seat in range(position.players)]
    return held, legal, position.awaited, position.consulted, position.round, position.scores()


def out_of_range(value, signed=False):
    """Copies of an action, or of a value in one, each with one part made absurd."""
    if isinstance(value, int):
        return [-(10**6), 10**6] if signed else [-1, -1 - value, 10**6]
    if isinstance(value, tuple):
        changed = [
            (*value[:at], wrong, *value[at + 1 :])
            for at, item in enumerate(value)
            for wrong in out_of_range(item)
        ]
        return [*changed, value[1:], value + value[:1]] if value else []
    if isinstance(value, msgspec.Struct):
        return [
            structs.replace(value, **{name: wrong})
            for name, item in structs.asdict(value).items()
            for wrong in out_of_range(item, (type(value), name) in MAY_BE_NEGATIVE)
        ]
    return []


def refused(game, seat, action):
    trial = game.copy()
    try:
        trial.apply(seat, action)
    except Refused:
        assert trial.to_json() == game.to_json(), f"Refusing {action} changed the game."
        return True
    return False


def test_money_comes_from_the_bank_or_goes_to_it_only_as_the_events_say(record):
    books = BOOKS[record.rules.name]
    for move in record.moves:
        change = sum(books.money(move.after)) - sum(books.money(move.before))
        assert change == sum(books.from_bank(event, record.players) for event in move.events), move


def test_no_amount_is_ever_negative(record):
    assert min(min(BOOKS[record.rules.name].amounts(move.after)) for move in record.moves) >= 0


def test_every_listed_action_is_accepted(record):
    for move in record.sample(every=2):
        for seat in range(record.players):
            actions = move.before.legal_actions(seat)
            assert len(set(actions)) == len(actions)
            assert not [action for action in actions if refused(move.before, seat, action)]


def test_a_seat_that_is_not_awaited_can_only_make_anytime_moves(record):
    for move in record.sample(every=3):
        game = move.before
        for seat in set(range(record.players)) - {game.awaited}:
            assert all(action.anytime for action in game.legal_actions(seat))
            assert all(refused(game, seat, a) for a in game.legal_actions(game.awaited) if not a.anytime)


def test_an_anytime_move_leaves_the_turn_where_it_is_and_is_refused_when_repeated(record):
    moves = [move for move in record.moves if move.action.anytime]
    assert moves
    for move in moves:
        assert move.after.awaited == move.before.awaited
        assert refused(move.after, move.seat, move.action)


def test_a_stale_move_is_either_refused_whole_or_accepted_soundly(record):
    rng, books, refusals = Random(0), BOOKS[record.rules.name], 0
    for at, move in enumerate(record.moves):
        for stale in (record.moves[at - 1], rng.choice(record.moves)):
            if refused(move.before, stale.seat, stale.action):
                assert stale.action not in move.before.legal_actions(stale.seat)
                refusals += 1
            else:
                game = move.before.copy()
                game.apply(stale.seat, stale.action)
                assert min(books.amounts(game)) >= 0
    assert refusals > len(record.moves)


def test_values_out_of_range_are_refused(record):
    for move in record.moves:
        for action in out_of_range(move.action):
            assert refused(move.before, move.seat, action), action


def test_a_seat_that_does_not_exist_cannot_move(record):
    for move in record.moves:
        for seat in (move.seat - record.players, record.players):
            assert refused(move.before, seat, move.action)


def test_a_finished_game_has_a_winner_and_refuses_everything(record):
    game = record.moves[-1].after
    assert (game.awaited, game.consulted, game.forced()) == (None, (), None)
    assert not any(game.legal_actions(seat) for seat in range(record.players))
    assert all(refused(game, move.seat, move.action) for move in record.sample(every=5))
    by_rank = sorted(game.scores(), key=lambda score: score.rank)
    totals = [score.total for score in by_rank]
    assert (len(by_rank), by_rank[0].rank, totals) == (record.players, 1, sorted(totals, reverse=True))


def test_forced_and_cautious_moves_are_legal(record):
    for game in (move.before for move in record.moves):
        for action in (game.forced(), game.forced(skips_optional=True)):
            assert action is None or not refused(game, game.awaited, action)
        assert game.forced() in (None, game.forced(skips_optional=True))
        assert not refused(game, game.awaited, game.cautious())


def test_a_move_is_forced_only_when_the_seat_has_no_other_kind_of_move(record):
    for game in (move.before for move in record.moves):
        if (forced := game.forced(skips_optional=True)) is not None:
            kinds = {type(action) for action in game.legal_actions(game.awaited) if not action.anytime}
            assert kinds == {type(forced)}


def test_cautious_moves_alone_finish_a_game(record):
    game = record.moves[len(record.moves) // 2].before.copy()
    for _ in range(LONGEST_GAME):
        if game.awaited is not None:
            game.apply(game.awaited, game.cautious())
    assert game.awaited is None


def test_snapshot_copy_and_replay_agree(record):
    replayed = record.deal()
    for move in record.moves:
        restored = record.rules.from_json(record.cards, move.before.to_json())
        assert list(restored.legal_actions(move.seat)) == list(move.before.legal_actions(move.seat))
        for game in (replayed, restored, move.before.copy()):
            assert game.apply(move.seat, move.action) == move.events
            assert game.to_json() == move.after.to_json()
    assert replayed.scores() == restored.scores() == move.after.scores()


def test_actions_and_events_come_back_from_their_json(record):
    reader = codec(record.rules)
    for move in record.moves:
        assert reader.action(msgspec.json.decode(msgspec.json.encode(move.action))) == move.action
        assert list(map(reader.event, msgspec.json.decode(msgspec.json.encode(move.events)))) == move.events


def test_a_view_tells_its_seat_what_the_game_does_and_survives_pickling(record):
    for move in record.sample(every=40):
        game, view = move.after, move.after.view(move.seat)
        assert (view.seat, view.awaited, view.round) == (move.seat, game.awaited, game.round)
        assert list(view.legal_actions(move.seat)) == list(game.legal_actions(move.seat))
        assert seen(pickle.loads(pickle.dumps(view))) == seen(view)


def test_a_view_stays_as_it_was_when_the_game_moves_on(record):
    game, views = record.deal(), []
    for at, move in enumerate(record.moves):
        if at % 20 == 0:
            views.append((view := game.view(move.seat), seen(view)))
        game.apply(move.seat, move.action)
    assert all(seen(view) == then for view, then in views)


def test_no_view_depends_on_the_hidden_order(record):
    for move in record.moves[: len(record.moves) // 2 : 25]:
        other = move.before.copy()
        BOOKS[record.rules.name].reorder_secrets(other)
        assert other.to_json() != move.before.to_json()
        for seat in record.viewers:
            view, other_view = move.before.view(seat), other.view(seat)
            assert seen(view) == seen(other_view)
            assert view.determinize(Random(1)).to_json() == other_view.determinize(Random(1)).to_json()


def test_an_imagined_game_fits_its_view_and_plays_to_the_end(record):
    rng = Random(2)
    for move in record.sample(every=len(record.moves) // 4):
        seat = rng.choice(record.viewers)
        view = move.after.view(seat)
        then, imagined = seen(view), view.determinize(rng)
        assert seen(imagined.view(seat)) == then
        assert len(play_out(imagined, rng).scores()) == record.players
        assert seen(view) == then
