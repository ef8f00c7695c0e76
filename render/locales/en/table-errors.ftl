refused-no-game = There is no game here. `/play` starts one, or takes you back to yours.
refused-gone = That game no longer exists, or you cannot open it from here. `/play` starts a new one.
refused-stale = The game has moved on since that button was shown, so nothing was done. Use the table’s current buttons. If you cannot find the table, `/play` takes you back to it.
refused-started = This game has already started. You are welcome to watch.
refused-not-started = This game has not started yet. The host starts it from the lobby.
refused-over = That game is over. `/play` starts a new one.
refused-shelved = That game is shelved, but nothing of it is lost. Any of its players can bring it back with `/game resume`.
refused-not-finished = There is no finished game to replay here. To see the moves of a game that is still going, use `/game log`.
refused-channel-busy = There is already a game here, and `/game board` shows it. In a server’s channel, you can open another in a thread with `/game start thread:True`.
refused-too-many-games = This server already has { $most } open games, which is the limit. Finish one, or close one with `/game end`.
refused-too-fast = You have clicked { $most } times in a quarter of an hour, which is the limit. Try again { $time }.
refused-not-host = Only the host can do that.
refused-may-not-end =
    { $rated ->
        [yes] This game is rated, so only its players together, or a moderator, can end it.
       *[no] Only the host, a moderator or a member who may manage this channel can end the game. `/game leave` gives your seat to a computer.
    }
refused-not-seated = You have no seat in this game, but you are welcome to watch.
refused-join-first = You are not in this lobby. Press **Join** first.
refused-already-seated = You already have a seat in this game.
refused-full = All { $most } seats are taken.
refused-too-few = This game needs { $least } players and has { $seated }. Wait for friends, or press **Add computer**.
refused-no-such-seat = That player is no longer in the lobby.
refused-not-your-turn = It is not your turn: the table is waiting for { $seat }.
refused-computer-has-seat = A computer is playing your seat. Press **My seat** to take it back.
refused-seat-taken = Someone is already playing that seat.
refused-not-overdue = You can replace a player only if you play at the same table, and it has waited a day for them.
refused-nothing-to-undo = You can take back only your own last move, and only until someone else moves or a card is turned up.
refused-no-hints = Hints are switched off at this table.
refused-not-a-number = That is not a whole number from { $lowest } to { $highest }, so nothing was done.

error-unreadable = This game’s saved data cannot be read. Tell whoever runs the bot. `/game end` frees the channel.
error-database-full = The bot’s disk is full, so nothing was changed. Tell whoever runs the bot, then try again.
error-database-busy = The bot’s database is busy just now, so nothing was changed. Try again in a moment.
error-database-broken = The bot’s database failed, so nothing was changed. Try again, and tell whoever runs the bot if it lasts.
error-discord = Discord turned down one of my requests. No game was harmed; please try again.
error-restarting = The bot is restarting. Your game is safe; try again in a moment.
error-command = I could not read that command. Reload Discord and try again.
error-ours = Something went wrong on my side, and it has been logged. Your game is safe, and `/play` takes you back to it.

unshown-permission = Your game is saved, but I may no longer post here. It will show again once I have View Channel and Send Messages.
unshown-private-thread = Your game is saved, but I am not in this private thread. Mention { $bot } here once, and I will post the table.
thread-rate-limited = Discord will let me open another thread { $time }. To play now, use `/game start thread:False`, here or in a thread that you open.
thread-too-many = This server has as many active threads as Discord allows, so I cannot open another. A moderator can close some. To play now, use `/game start thread:False`, here or in an open thread.
unshown-locked = Your game is saved, but this thread is locked. It will show again once a moderator unlocks it.
unshown-discord = Your game is saved, but the table could not be shown just now. I will try again shortly.

permission-view_channel = **View Channel**
permission-send_messages = **Send Messages**
permission-send_messages_in_threads = **Send Messages in Threads**
permission-create_public_threads = **Create Public Threads**
permission-connect = **Connect**
permission-attach_files = **Attach Files**
missing-bot = That works only once this server has added me as a member. Someone with **Manage Server** can [add me](<{ $link }>). Until then, `/play` shows what you can do here.
missing-to-start = I cannot host a game here without { $permissions }. A moderator can grant that in the channel’s permissions.
missing-to-post = Your game is saved, but I cannot post it here without { $permissions }.
missing-for-pictures = I lack { $permission } here, so the board will be shown as text.
missing-for-export = I cannot send the record here without { $permission }.
refused-deserted = Every player has left this game. Press **My seat** on the table to take a seat, and the game will go on.
refused-not-paused = This game is not paused.
refused-already-paused = This game is already paused. Press **Resume** to go on playing.
refused-paused-by-moderator = A moderator has paused this game, and only a moderator can resume it.
refused-wrong-channel = This server plays its games in { $channels }.
refused-barred = You were removed from this table. You can come back only if its host invites you before the game starts.
refused-banned = A moderator has banned you from this server’s games.
refused-no-role = This server has no role of players to call. A manager sets one with `/settings players-role`.
refused-too-many-invitations = Nobody was invited. You can send { $most } invitations a day, and { $each } to any one member.
refused-role-called = That role has been called lately. You can call it again { $time }.
refused-too-late-to-undo = The time for that decision has run out, or is about to, so the move stands.
refused-undone-too-often = You have taken the turn back { $most } times in a row, so this move stands.
refused-other-seat = You have played another seat in this game, so you can only go back to that one.
refused-no-proposal = That proposal is no longer open.
refused-other-proposal =
    { $motion ->
        [end] The table is deciding whether to end the game. Answer that first.
       *[pause] The table is deciding whether to pause. Answer that first.
    }
refused-not-moderator = That is for moderators: members who may manage the server, or who have the role set in `/settings`.
refused-not-playing = { $user } is not playing in that game.
refused-not-in-lobby = { $user } is not in that lobby.
refused-no-result = Game { $number } has no result in this server. It may be unfinished, casual, short or already voided.
refused-too-quiet = Quiet hours can last at most { $most } hours a day, and from { $start }:00 to { $end }:00 is { $hours } hours, so nothing was changed. Use the 24-hour clock: 10 in the evening is 22, and midnight is 0.
refused-no-zone = Give your time zone too. Type your country or a large city, such as `London`.
refused-no-such-zone = “{ $zone }” is not a time zone that I know. Type your country or a large city, and pick from the list.
refused-which-zone =
    I am not sure which time zone “{ $zone }” means, so nothing was changed. Send the command again with yours:
    { $choices }
refused-away-too-long = You can be away for { $most } days at a time. Days that you can still add: { $left }.
refused-away-too-often = You can be away for { $most } days a year. Days that you have left: { $left }.
