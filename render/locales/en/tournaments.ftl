## Commands.

name-tournament = tournament
name-create = create
name-standings = standings
name-withdraw = withdraw
name-cancel = cancel
name-rounds = rounds
name-final = final
name-hours = hours

command-tournament = Run a tournament, or follow one
command-tournament-create = Post a tournament’s sign-up in this channel (moderators)
command-tournament-standings = See a tournament’s standings and tables
command-tournament-withdraw = Leave a tournament that you have entered
command-tournament-export = Get a tournament’s results as a CSV file (moderators)
command-tournament-cancel = Cancel a tournament and end its games (moderators)
command-mod-export = Get this server’s results as a CSV file
describe-tournament-name = The tournament’s name
describe-rounds = How many games each entrant plays
describe-final = Add a final between the best four
describe-round-hours = A round’s time limit in hours. If you give none, it is twice the game’s likely length
describe-round-days = A round’s time limit in days. If you give none, it is twice the game’s likely length
describe-tournament = Which tournament. Leave it out for this channel’s latest

## Refusals.

tournament-refused-none = There is no tournament here. A moderator can open one with `/tournament create`.
tournament-refused-gone = There is no such tournament here.
tournament-refused-busy = Someone else changed the tournament at the same moment, so nothing was done. Try again.
tournament-refused-no-name = A tournament’s name needs a visible character.
tournament-refused-no-threads = Each table of a tournament needs its own thread, and I cannot open threads here. Use the command in an ordinary text channel.
tournament-refused-too-many = This server already has { $most } open tournaments, which is the limit. Finish one, or use `/tournament cancel`.
tournament-refused-started = This tournament has started, and takes no more entrants. You can watch its tables.
tournament-refused-over = This tournament is over.
tournament-refused-entered = You have already entered this tournament.
tournament-refused-not-entered = You are not in this tournament.
tournament-refused-full = All { $most } places are taken.
tournament-refused-too-few = A tournament needs { $least } entrants, and this one has { $entered }.
tournament-unreadable = This tournament’s saved data cannot be read. Tell whoever hosts the bot.
refused-tournament-stop = A tournament’s game cannot be paused, and only a moderator can end it. `/game leave` hands your seat to a computer.
refused-tournament-seat = In a tournament, nobody can take another player’s seat. If you have withdrawn or the round’s time is up, you cannot take your own back either.

## The message.

tournament-numbered = Tournament { $id }
tournament-terms =
    Tournament · **{ $game }** · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }{ $final ->
        [yes] {" "}and a final
       *[no] {""}
    }
    { $pace } pace · at most { $limit } a round
tournament-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
tournament-hours =
    { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
    }
tournament-entrants = **Entrants: { $entered }** of at most { $most }
tournament-needs = { $missing ->
        [one] It needs one more entrant.
       *[other] It needs { $missing } more entrants.
    }
tournament-ready = A moderator starts the tournament. You will then be mentioned at your table.
tournament-round = Round { $round } of { $rounds }
tournament-final = Final
tournament-thread = Round { $round }, table { $table }
tournament-table = Table { $number }
tournament-match = { $table }: { $players }
tournament-match-void = { $table } (void): { $players }
tournament-left = { $name } (left)
tournament-withdrawn = { $name } (withdrew)
tournament-finalist = { $name } ({ $score } in the final)
tournament-in-play = In play: { $tables }
tournament-ends = The round’s time is up { $time }. Computers then finish any games still in play.
tournament-share = { NUMBER($share, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
tournament-line = **{ $place }. { $name }** · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } · { $points } place points · share { tournament-share }
tournament-by-final = The finalists are ranked by the final. The figures shown come from the earlier rounds.
tournament-heading-wins = Wins
tournament-heading-places = Places
tournament-heading-share = Share
tournament-alt = The standings: { $order }. The figures follow as text.
tournament-cancelled = This tournament was cancelled.
tournament-won = 🏆 **{ $winners }** { $count ->
        [one] wins
       *[other] share the win
    } · { $game }
tournament-unwon = This tournament ended without a winner.
tournament-announce = 🏆 { $winners } { $count ->
        [one] wins
       *[other] win
    } **{ $name }**! [Standings](<{ $link }>)
tournament-announce-nobody = **{ $name }** has ended without a winner. [Standings](<{ $link }>)
tournament-trouble-permission = ⚠️ I cannot open the remaining tables without { permission-create_public_threads } here. The round goes on once a moderator grants it.
tournament-trouble-threads = ⚠️ This server has as many active threads as Discord allows. Once a moderator closes some, the remaining tables will open. They lose no playing time.
tournament-trouble-discord = ⏳ Discord is making me wait before I open more threads. The remaining tables will open by themselves, and lose no playing time.
tournament-button-standings = Standings
tournament-button-tables = Tables
tournament-button-withdraw = Withdraw
tournament-button-game-rules = Rules of { $game }

## Private pages.

tournament-withdraw-confirm = Withdraw from **{ $name }**? A computer finishes any game that you are playing in it, and you rank below all who stay. You cannot come back.
tournament-withdraw-yes = Withdraw
tournament-withdraw-no = Stay in
tournament-withdraw-done = You have left the tournament.
tournament-cancel-confirm = Cancel **{ $name }**? Its games in play end without a result, and nobody wins it. Finished games stay rated.
tournament-cancel-yes = Cancel the tournament
tournament-cancel-no = Keep it
tournament-cancel-done = 🛡️ { $moderator } has cancelled the tournament **{ $name }**.
tournament-unshown = The tournament is saved, but I could not post it. I will try again shortly.
tournament-rules =
    ### Ranking
    1. **Wins** come first. A shared first place is a win for each player.
    2. **Place points** break a tie: 16, 12, 8 and 4 at a table of four, and 15, 10 and 5 at a table of three. Both average 10.
    3. **Share** breaks any tie that is left. It compares your scores with your tables’ averages: 100% is average.

    If you leave a game, you get nothing for it. If a moderator voids a game, its players each get no win, 10 place points and 100%. If you withdraw, you rank below everyone who stays.
    { $final ->
        [yes] The best four play the final, which decides their order. An exact tie for its last seat is settled at random.
       *[no] The leader after the last round wins.
    }
    ### Playing
    - Each round you are mentioned in your table’s thread. You meet new opponents wherever the numbers allow.
    - You have { $pace } If you run out of time three times in a row, a computer plays for you until you take your seat back in **My seat**.
    - A round lasts at most { $limit }. Computers then finish its games, and those results count.
    - If a computer finishes your game and you never made a move, you are withdrawn from the tournament.
    - There are no hints, pauses, substitutes or days away. A game is rated, unless computers play more than a quarter of it.

## At a tournament's table.

notice-out-of-time = ⌛ The time limit has passed, and a computer finishes for { $seat }.
seat-tournament = You are watching a tournament’s game. Only its entrants can play in it.
table-vacant-tournament =
    { $count ->
        [one] A computer is playing for { $seats }.
       *[other] Computers are playing for { $seats }.
    }
table-round-ends = 🏆 Time limit of this game: { $time }.
table-out-of-time = The time limit has passed, so computers are finishing the game.
table-finishing = Every player has left, so computers are finishing the game.
final-out-of-time = The time limit passed, and computers finished the game.

## Records and files.

stats-left = left { $games }
stats-tournaments = 🏆 **Tournaments won: { $count }** · { $names }
export-tournament = The results of **{ $name }**.
export-results = This server’s results: { $period }.
export-nothing = This server has no results in that period.
export-too-large = These results are too large for Discord, even compressed. Choose a shorter `period`.

# Where the comma is the decimal sign, spreadsheets expect a semicolon.
csv-delimiter = ,
csv-place = Place
csv-name = Name
csv-user = User id
csv-withdrawn = Withdrew
csv-wins = Wins
csv-points = Place points
csv-share = Share (%)
csv-round = Round
csv-number = Game number
csv-seat = Seat
csv-score = Score
csv-finished = Finished (UTC)
csv-game = Game
csv-tournament = Tournament
csv-rated = Rated
csv-before = Rating before
csv-after = Rating after
csv-void = void
csv-left = left
tournament-unseen = ⚠️ These tables wait, with their clocks stopped, because I cannot post in them: { $tables }. I need { permission-view_channel } and { permission-send_messages_in_threads }, and the threads must not be locked.
tournament-limit-short = ⚠️ The limit of { $limit } a round is probably too short: at this pace a game takes about { $likely }. Computers finish a game that runs out of time, and it is unrated if they play more than a quarter of it. To choose again, use `/tournament cancel`.
name-schedule = schedule
command-tournament-schedule = Set, change or remove a tournament’s start time (moderators)
describe-start-time = When it starts by itself, such as “Saturday 8pm London” or “in 2 hours”
describe-new-start-time = Such as “Saturday 8pm London” or “in 2 hours”. Leave it out to remove the start time
tournament-self-starting = The tournament starts by itself. You will then be mentioned at your table.
tournament-starts = 🕗 **Starts** { $time } ({ $soon })
tournament-missed = ⚠️ It did not start on { $time }, because { $why }. A moderator can press **Start**, or set a new time with `/tournament schedule`.
tournament-missed-too-few = fewer than { $least } people had entered
tournament-missed-too-many-games = this server had too many open games
tournament-missed-offline = I was offline at that time
tournament-notice-soon = ⏰ [**{ $name }**](<{ $link }>) starts { $soon }, on { $time }.
tournament-notice-missed = ⚠️ [**{ $name }**](<{ $link }>) did not start, because { $why }. The sign-up is still open, and a moderator can start it later.
tournament-scheduled = 🛡️ { $moderator } has set the tournament **{ $name }** to start on { $time }.
tournament-unscheduled = 🛡️ { $moderator } has removed the start time of the tournament **{ $name }**. It starts when a moderator presses **Start**.
name-move = move
command-tournament-move = Continue a tournament here, if its channel was deleted (moderators)
tournament-refused-has-channel = This tournament still has its channel, { $channel }. It can be moved only if that channel is deleted.
tournament-channel-gone = ⚠️ This tournament’s channel was deleted, so its games are waiting, with their clocks stopped. A moderator can continue it in another channel with `/tournament move`.
tournament-moved = 🛡️ { $moderator } has moved the tournament **{ $name }** to { $channel }.
