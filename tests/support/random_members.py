"""Members who use whatever the bot offers, which they find in its messages and its command tree."""

import re
from collections import Counter, defaultdict, deque
from functools import cached_property, partial
from importlib.resources import files

from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.interactions import command_leaves
from simcord.results import ResponseMessage

from engine.games import GAMES

BUTTON, STRING_SELECT, TEXT_INPUT, USER_SELECT, ROLE_SELECT, CHANNEL_SELECT = 2, 3, 4, 5, 6, 8
STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, ATTACHMENT = 3, 4, 5, 6, 7, 8, 11
TEXTS = ("Europe/Paris", "Clay Pit", "1", "-1", "=1+1", "@everyone <@1> **x", "'; --", "{ $x }", "🙂" * 300)
PAGES_KEPT = 3
PROGRESS = ("play", "do join", "do computer", "do start", "do tournament-join", "do tournament-start")


def _kind(meaning):
    """What a control does, without the numbers or the key that tell it from its like."""
    return "#" if meaning.startswith("#") else " ".join(re.findall(r"[a-z][a-z_-]*", meaning)[:3])


class RandomMembers:
    """The less often a kind of control or command has been used, the likelier it is to be next."""

    def __init__(self, club, rng):
        self.club, self.rng, self.backend = club, rng, club.env.backend
        self.used = Counter()
        self.last = ""  # What the newest act was.
        self.playing = set()  # The channels with a game in play, where most commands are given.
        self.erasing = set()  # The users who have ever confirmed /forgetme.
        self._pages = defaultdict(partial(deque, maxlen=PAGES_KEPT))  # Each member's private messages.
        self._forms = {}
        self._role = club.guild.create_role("Players")

    @property
    def channels(self):
        in_server = (each for each in self.backend.channels.values() if each.guild_id)
        return [ChannelHandle(self.club.env, self.club.guild, each) for each in in_server]

    def _actor(self, member, channel):
        """Who acts for a member in this channel. It is None in someone else's direct messages."""
        if self.backend.channels[channel].guild_id:
            return member
        return member.user if self.backend.dm_channels.get(member.id) == channel else None

    @cached_property
    def commands(self):
        visible = self.backend.visible_commands(user_id=self.club.ada.id, channel_id=self.club.channel.id)
        return {" ".join(path): leaf for command in visible for path, leaf in command_leaves(command)}

    def notice(self, member, result):
        """Keep the private answer, or the form, for later."""
        if result.modal:
            self._forms[member] = result
        for message in filter(None, (result.response, *result.followups)):
            if message.ephemeral and message.components:
                self._pages[member].append((message.channel_id, message.id))

    def choose(self, member, focus=None):
        """A function that does one thing, which is mostly a move in the channel `focus`, if that is given.

        Calling it twice is a double click.
        """
        form = self._forms.pop(member, None)
        if form:
            self.last = f"{member.name:.9}: form {form.modal['custom_id']}"
            self.used["form"] += 1
            actor = self._actor(member, form._interaction.channel_id) or member
            return partial(actor.submit_modal, form, self._filled(form.modal))
        public = self._controls(member, self._public_messages(focus))
        moves = [offer for offer in public if offer[0].startswith(PROGRESS)]
        sources = [moves, public, self._controls(member, self._pages[member]), self._commands(member)]
        shares = (30 if focus else 2, 3, 4, 2)
        # Above all, a page that offers something new must not be dropped unused.
        novelty = [
            max((1 + 8 / (1 + self.used[kind]) ** 2 for kind, *_ in each), default=0) for each in sources
        ]
        weights = [share * new for share, new in zip(shares, novelty, strict=True)]
        (offers,) = self.rng.choices(sources, weights)
        alike = Counter(kind for kind, *_ in offers)
        rarity = [1 / (alike[kind] * (1 + self.used[kind]) ** 2) for kind, *_ in offers]
        ((kind, detail, prepare),) = self.rng.choices(offers, rarity)
        self.used[kind] += 1
        if kind == "do forget":
            self.erasing.add(member.id)
        act = prepare()
        given = {name: value for name, value in act.keywords.items() if name != "custom_id"}
        self.last = f"{member.name:.9}: {detail} {given or ''!s:.120}"
        return act

    # Buttons and menus.

    def _public_messages(self, focus):
        for channel, messages in self.backend.messages.items():
            with_controls = [each for each in messages.values() if each.components and not each.is_ephemeral]
            if focus is None or channel == focus.id:
                yield from ((channel, message.id) for message in with_controls[-3:])

    def _controls(self, member, places):
        offers = []
        for channel, message_id in places:
            stored = self.backend.messages.get(channel, {}).get(message_id)
            if stored and (actor := self._actor(member, channel)):
                message = ResponseMessage(self.club.env, stored)
                for part in walk_components(stored.components):
                    if "custom_id" in part and not part.get("disabled"):
                        offers += self._uses(actor, message, part)
        return offers

    def _uses(self, member, message, part):
        name = part["custom_id"]
        if part["type"] == BUTTON:
            click = partial(member.click, message, custom_id=name)
            return [(_kind(name.split(":", 3)[-1]), name, lambda: click)]

        def pick(first=None):
            return partial(member.select, message, values=self._picks(part, first), custom_id=name)

        if part["type"] != STRING_SELECT:
            return [(_kind(name), name, pick)]
        values = [option["value"] for option in part["options"]]
        return [(_kind(value.partition(":")[2]), name, partial(pick, value)) for value in values]

    def _picks(self, menu, first=None):
        pool = {
            STRING_SELECT: [option["value"] for option in menu.get("options", ())],
            USER_SELECT: self.club.members,
            ROLE_SELECT: [self._role],
            CHANNEL_SELECT: self.channels,
        }[menu["type"]]
        order = sorted(self.rng.sample(pool, len(pool)), key=lambda value: value != first)
        return order[: self.rng.randint(menu.get("min_values", 1), menu.get("max_values", 1))]

    # Forms and commands.

    def _filled(self, form):
        numbers = re.findall(r"\d+", " ".join(str(part.get("label")) for part in form["components"]))
        return {
            part["custom_id"]: self.rng.choice([*numbers * 8, *TEXTS])[: part.get("max_length")]
            if part["type"] == TEXT_INPUT
            else self._picks(part)
            for label in form["components"]
            if (part := label.get("component"))
        }

    def _commands(self, member):
        channels, leaves = self.channels, self.commands
        if self.rng.random() < 0.15:
            return [
                (f"/{name}", f"/{name} in a direct message", partial(self._direct_command, member.user, name))
                for name in member.user.available_commands()
            ]
        (channel,) = self.rng.choices(channels, [5 if each.id in self.playing else 1 for each in channels])
        return [
            (
                f"/{name}",
                f"/{name} in {channel.id}",
                partial(self._command, member, channel, name, leaves[name]),
            )
            for name in member.available_commands(channel)
            if channel.id not in self.club.hooks.group_chats or name in member.user.available_commands()
        ]

    def _direct_command(self, user, name):
        options = self.commands[name].get("options") or ()
        given = {each["name"]: self._value(each) for each in options if each.get("required")}
        return partial(
            user.slash, name, **{key: getattr(value, "user", value) for key, value in given.items()}
        )

    def _command(self, member, channel, name, leaf):
        options = leaf.get("options") or ()
        if (typed := [each for each in options if each.get("autocomplete")]) and self.rng.random() < 0.3:
            return partial(member.autocomplete, channel, name, typed[0]["name"], self.rng.choice(TEXTS)[:3])
        given = [option for option in options if option.get("required") or self.rng.random() < 0.5]
        return partial(member.slash, channel, name, **{each["name"]: self._value(each) for each in given})

    def _value(self, option):
        choose = self.rng.choice
        if option.get("choices"):
            return choose(option["choices"])["value"]
        if option["type"] == STRING and option["name"] == "start" and self.rng.random() < 0.8:
            return choose(("in 1 min", "in 2 hours", "20h Paris", "8:00 UTC"))
        if option["type"] == STRING:
            return choose(choose((TEXTS, TEXTS[:2]))).ljust(option.get("min_length") or 0, "x")[
                : option.get("max_length")
            ]
        if option["type"] == INTEGER:
            lowest, highest = int(option.get("min_value", -1)), int(option.get("max_value", 2**53 - 1))
            return min(highest, choose([*range(lowest, lowest + 4), lowest + choose(range(12)), highest]))
        if option["type"] == ATTACHMENT:
            cards = files("data.cards").joinpath(f"{choose(list(GAMES))}.toml").read_bytes()
            dearer = re.sub(rb"(?m)^(points = )\d", rb"\g<1>4", cards, count=1)
            return choose([*[("cards.toml", dearer)] * 4, ("cards.toml", cards[:999]), ("cards.xlsx", b"PK")])
        kinds = option.get("channel_types")
        channels = [
            each for each in self.channels if not kinds or self.backend.channels[each.id].type in kinds
        ]
        pools = {BOOLEAN: (False, True), USER: self.club.members, CHANNEL: channels, ROLE: [self._role]}
        return choose(pools[option["type"]])
