## Names

robot-1 = Piston
robot-2 = Dynamo
robot-3 = Rivet
robot-4 = Turbine
seat-label = Player { $number }
level-easy = easy
level-normal = normal
level-hard = hard
level-expert = expert

## Lobby

lobby-seats = Players: { $seated } of { $most }
lobby-host = 👑 { $name } (host)
lobby-player = 👤 { $name }
lobby-computer = 🤖 { $name } ({ $level })
lobby-needs = { $missing ->
        [one] Wait for one more player, or start with a computer.
       *[other] Wait for { $missing } more players, or start with computers.
    }
lobby-ready = The order of play is drawn at random.
lobby-change-seat = Change or remove one player…
lobby-set-level = Make { $name } { $level }
lobby-remove = Remove { $name }
lobby-pace = Pace
pace-none = No clock
pace-none-means = No time limit. A late player gets three reminders.
pace-live = Live
pace-live-means = { $turns ->
        [long] 6 minutes for each turn, plus a reserve of 5 minutes for the whole game.
       *[short] 2 minutes for each decision, plus a reserve of 5 minutes for the whole game.
    }
pace-daily = Daily
pace-daily-means = { $turns ->
        [long] 36 hours for each turn.
       *[short] 24 hours for each decision.
    }
option-hints = Hints
switch-on = { $name }: on
switch-off = { $name }: off

## Buttons

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-start = Start
button-rules = Rules
button-seat = My seat
button-help = Help
button-hint = Hint
button-follow-hint = Do that
button-undo = Undo
button-undo-unrated = Undo (unrated)
button-resume = Resume
button-replace = Replace { $seat }
button-board = Board
button-board-text = Board as text
button-play-in-text = Play in text
button-refresh = Refresh
button-share = Share with the channel
button-log = History
button-scores = Scores
button-hand-over = Hand my seat to a computer
button-return = Take my seat back
button-take-over = Take over from { $seat }
button-rematch = Rematch
button-replay = Replay
button-end = End the game
button-forget = Erase my data
button-cancel = Cancel
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
page-of = Page { $page } of { $pages }
form-number = A number from { $lowest } to { $highest }

## The table

table-standing = Where things stand
table-deadline = ⏳ Time runs out { $time }.
table-hold = ⏳ The computer is waiting for an answer, and goes on { $time }.
table-paused = ⏸️ Paused, since nobody could answer. A move, or **Resume**, restarts the clock.
table-deserted = ⏸️ Paused, since every player has left. Press **My seat** to take one.
table-overdue = 💤 { $seat } has been away for a day. Another player may give the seat to a computer.
table-vacant =
    { $count ->
        [one] A computer is playing for { $seats }. Press My seat to take that seat.
       *[other] Computers are playing for { $seats }. Press My seat to take one of those seats.
    }
table-ended = This game of **{ $game }** was ended. `/play` starts another.
table-closed = This **{ $game }** lobby was closed. `/play` opens another.
table-expired =
    This **{ $game }** lobby closed after { $days ->
        [one] a day
       *[other] { $days } days
    } without a click. `/play` opens another.
table-shelved = This game of **{ $game }** was shelved after { $days } days without a move, so another can be played here. Nothing is lost, and any of its players can resume it.

notice-left = 🚪 { $seat } has left, and a computer plays the seat.
notice-returned = 👋 { $seat } is back.
notice-took-over = 👋 { $seat } has taken over a seat.
notice-replaced = 💤 A computer now plays for { $seat }, who was away.
notice-timed-out = ⏰ { $seat } ran out of time.
notice-stood-in = 💤 A computer now plays for { $seat }, after three missed deadlines.
notice-undid = ↩️ { $seat } took a move back.

## Scores

score-so-far = **{ $rank }.** { $seat }: **{ $total }** { GAME() ->
        [rusty] so far
       *[other] if the game ended now ({ $now } so far)
    }
score-final = **{ $rank }.** { $seat }: **{ $total }**
final-title = Final scores
final-winners =
    { $count ->
        [one] 🏆 **{ $seats }** wins with { $points } points.
       *[other] 🏆 **{ $seats }** share the win with { $points } points.
    }
final-tie-break = ⚖️ Tie-break: { $ahead } is ahead of { $behind } with { $why }.
final-ratings = **Ratings**
final-rating = { $seat }: { $before } → **{ $after }** ({ $change })
final-footer = { $game }, game number { $id }
final-unrated = { $game }, game number { $id }. Unrated.

## Private pages

seat-away = A computer is playing your seat.
seat-free = You are watching this game, and a seat is free.
seat-none = You are watching this game. If a player leaves, you can take their seat here.
hint = 💡 The computer would play: **{ $move }**
log-title = History · { $table }
log-empty = Nothing has happened yet.
replay-title = { $game } replay · after round { $round } of { $rounds }
replay-more = The rest of this round does not fit here. `/game log` has every move.
export-finished = Here is the game’s whole record. If you have Magnate installed, `magnate replay` can check it and draw it.
export-unfinished = Here is the game’s record so far. It leaves out all that is secret, so it cannot be replayed.
rules-which = Which game’s rules would you like to read?
lookup-nothing = No card is called “{ $typed }”.
lookup-nearest = Did you mean **{ $name }**?
confirm-end = End this game for everyone? It cannot be resumed, and no result is recorded.
confirm-forget = Erase your name, results, ratings, reviews, daily challenges, lessons, alerts and `/me` choices, in every server? Computers will take your seats, and games you played alone will be deleted. This cannot be undone.

privacy-policy = Privacy policy
welcome-title = Welcome to Magnate
welcome = `/play` is the only command that you need. It teaches you a game, starts one, and shows the games that wait for you.


stats-title = Record of { $user }
stats-none = No result in this server yet. A game counts once it is finished, unless it was casual or short, or a final move was undone.
stats-rated = Rating **{ $rating }** · { $figures }
stats-solo = Against computers: { $figures }
stats-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
stats-scores = average score { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } · best { $best }
leaderboard-title = Leaderboard · { $period }
leaderboard-line = **{ $place }.** { $user } **{ $rating }** · { $figures }
leaderboard-none = No rated game has finished here yet. A game is rated when two people or more play it.

settings-title = Server settings
settings-saved = ✅ Saved.
settings-language = Language: **{ $language }**
settings-pace = Pace: **{ $pace }**
settings-own-cards = { $game } cards: **this server’s own**
settings-builtin-cards = { $game } cards: **built in**
settings-new-games = These apply to new games. Running games keep what they began with.
settings-not-manager = Only members who may manage the server can use `/settings`.
settings-too-large = That file is { $size } KB, and a card set may be { $most } KB at most. Nothing was changed.
settings-faults =
    { $count ->
        [one] Nothing was changed, because the file has a fault:
       *[other] Nothing was changed, because the file has { $count } faults:
    }
settings-more-faults = The other faults do not fit here. Mend these and upload the file again to see them.

## What was done

done-move = ✅ { $move }
back-to-table = [Back to the table](<{ $link }>)
done-shared = ✅ Shared with the channel.
shared-by = Shared by { $user }
share-not-allowed = You may not post in this channel, so nothing was shared.
done-orders = ✅ Noted. You can see and cancel your advance orders from the table.
done-noted = ✅ Noted.
done-left-lobby = You have left the lobby.
done-left-game = A computer now plays your seat. You will rank last unless you take the seat back, with **My seat** on the table.
done-seated = The seat is yours.
done-resumed = The game goes on.
done-ended = The game has been ended.
done-cancelled = Nothing was changed.
done-forgotten = Your data has been erased.
done-thread = Your table is in { $thread }.
board-zoom = Tap the picture to enlarge it, or read the board as text.
