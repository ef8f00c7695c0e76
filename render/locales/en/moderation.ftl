## Commands

name-mod = mod
name-stalled = stalled
name-replace = replace
name-remove = remove
name-ban = ban
name-unban = unban
name-void = void
name-threads = threads
name-channels = channels
name-channel = channel
name-allowed = allowed
name-default = default
name-role = role
name-players-role = players-role
name-moderator-role = moderator-role
name-log-channel = log-channel
command-mod = For moderators: look after the server’s tables
command-mod-stalled = List the games that are paused, have no players left, or have waited a day for a move
command-mod-replace = Give a player’s seat to a computer at once
command-mod-remove = Remove a member from a lobby
command-mod-pause = Pause a game until a moderator resumes it
command-mod-ban = Ban a member from this server’s games
command-mod-unban = Let a banned member play again
command-mod-void = Cancel a finished game’s result, and work out the ratings again without it
command-settings-threads = Choose whether new games open in a thread
command-settings-channels = Allow games only in certain channels
command-settings-players-role = Choose a role that a lobby can mention when it needs players
command-settings-moderator-role = Choose a role that may use /mod and hold tournaments
command-settings-log-channel = Choose a channel that keeps a record of what moderators do
describe-which-member = Which member
describe-voided = The game’s number, from its final message
describe-threads = True to open a thread unless the host says otherwise
describe-game-channel = A channel for games. Leave it out to allow all channels
describe-allowed = False to take this channel off the list
describe-role = The role. Leave it out for none
describe-log-channel = The channel. Leave it out for none

## Settings

settings-threads = New games open: **in a thread**
settings-no-threads = New games open: **in the channel**
settings-channels = Channels for games: **{ $channels }**
settings-any-channel = all
settings-players-role = Role that lobbies can mention: **{ $role }**
settings-moderator-role = Moderators’ role: **{ $role }**
settings-log-channel = Moderators’ log: **{ $channel }**
settings-unset = none
settings-everyone = Every member has that role, so it cannot be used here. Choose a role that only some members have. Nothing was changed.
settings-unmentionable = ⚠️ Saved, but nobody will be notified yet. In the role’s settings, turn on **Allow anyone to @mention this role**.
settings-log-closed = ⚠️ Saved, but I cannot post there until I have **View Channel** and **Send Messages**.
settings-too-many-channels = The list can hold { $most } channels at most. Nothing was changed.

## Acts

stalled-title = Stalled games
stalled-none = No game in this server needs attention. None is paused, has lost all its players, or has waited a day for a move.
stalled-since = wait began { $time }
stalled-how = To act on one of these, give its number to `/mod replace` or `/mod pause`, or use `/game end` in its channel.
mod-replaced = 🛡️ { $moderator } gave { $user }’s seat in { $game } to a computer.
mod-removed = 🛡️ { $moderator } removed { $user } from the lobby of { $game }.
mod-paused = 🛡️ { $moderator } paused { $game }.
mod-resumed = 🛡️ { $moderator } resumed { $game }.
mod-ended = 🛡️ { $moderator } ended { $game }.
mod-banned = 🛡️ { $moderator } banned { $user } from this server’s games. Computers play any seats that they had.
mod-unbanned = 🛡️ { $moderator } lifted { $user }’s ban from games.
mod-already-banned = { $user } is already banned.
mod-not-banned = { $user } is not banned.
mod-voided = 🛡️ { $moderator } voided the result of game { $id }. { $ratings ->
        [redone] The ratings have been worked out again without it.
        [kept] The ratings stay as they are, because I have no record of how that old game changed them.
       *[none] It had changed no rating.
    }
mod-unannounced = ⚠️ It is done, but I could not announce it in { $channel }.
alert-permission = ⚠️ Moderators: games in { $channel } are waiting, with their clocks stopped, because I lack { $permissions } there.
alert-locked = ⚠️ Moderators: the game in { $thread } is waiting, with its clock stopped, because that thread is locked.
