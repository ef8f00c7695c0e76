## Lobby

numbered-game = { $game } #{ $id }
option-rated = Rated
lobby-rated = **Rated.**
lobby-rated-with-two = **Rated** if two people or more play.
lobby-unrated = **Casual:** no result is kept.
lobby-length-live = About { $minutes } minutes.
lobby-length-daily = About { $days } days, if everyone checks in four times a day.
lobby-length-none = About { $minutes } minutes in one sitting, or { $days } days if everyone checks in four times a day.
lobby-anyone-starts = Any of the players can start the game.
lobby-set-levels = All computers: { $level }
button-start-filled =
    { $missing ->
        [one] Start with a computer
       *[other] Start with { $missing } computers
    }

## Invitations

button-invite = Invite
button-call-role = Call @{ $role }
invite-how = Pick the members to invite. I will mention each of them once, with a link to this table.
invite-pick = Pick members…
invite-left-out = Not everyone was invited. I leave out bots, members who are already seated or invited, members who were removed or banned, and anyone beyond your daily limit.
done-invited = ✅ Invited: { $users }.

## Lists of tables

list-title = Your games
list-round = round { $round }, { $state }
list-your-turn = **your turn**
list-waiting = waiting for { $seat }
list-paused = paused
list-deserted = paused, since every player has left
list-shelved = shelved
list-lobby = gathering players, { $seated } of { $most }
list-more = …and { $count } more.
list-none = You have no game going. `/play` starts one.
find-title = Tables that need players
find-none = No table needs players just now. Open one?
button-open = Open { $game }
button-join-found = Join { $game }
done-joined = ✅ You have a seat. [Go to the table](<{ $link }>)

## Mentions

mention-turn = { $user }, it’s [your turn in { $game }](<{ $link }>).
mention-reminder = { $user }, { $game } is [still waiting for you](<{ $link }>).
mention-invite = { $user }, you are invited to [a game of { $game }](<{ $link }>).
mention-role = { $user }, [a game of { $game }](<{ $link }>) needs players.
mention-full = { $user }, your { $game } table is full and [ready to start](<{ $link }>).
mention-start = { $user }, your game of { $game } [has begun](<{ $link }>).
mention-round = { $user }, new lots are up in { $game }: [plan your round](<{ $link }>) with **Advance orders**.
mention-offer = { $user }, you have [an offer in { $game }](<{ $link }>).
mention-proposal = { $user }, a player at your { $game } table [asks for your consent](<{ $link }>) to pause or end the game.
mention-end = { $user }, your game of { $game } [is over](<{ $link }>).

## Commands

name-find = find
name-invite = invite
command-find = Find a table to join, or a game to watch
command-invite = Invite a member to this channel’s lobby
describe-invited = Whom to invite
lobby-needs-cap = **Unrated:** the game counts in `/stats`, but changes no rating. A rated game limits the points for selling goods.
button-rate-with-cap = Make it rated (limits points for selling)
invite-held-back = ⏳ { $user } is not to be disturbed until { $time }, and will get the invitation only then.
invite-never-mentioned = 🔕 { $user } has turned mentions off, so I sent nothing. They can join if you tell them yourself.
list-channel-gone = shelved, since its channel was deleted
list-unseen = waiting until I can post there again
button-resume-listed = Resume { $game }
mention-replaced = { $user }, a computer now plays your seat in [your game of { $game }](<{ $link }>).
mention-resumed = { $user }, your game of { $game } [goes on here](<{ $link }>).
lobby-length-alone = About { $minutes } minutes against computers.
lobby-pace-line = **{ $pace }.** { $means }
lobby-added-level = Level of new computers: { $level }
button-options = Options
options-title = Options for { $game }
options-how = Each change applies at once. When you are done, go back to the lobby and start the game there.
options-host-only = Only the host can change these.
options-players = Computers and seats
options-switches = Press to switch on or off
options-every-level = Set the level of all computers…
options-one-level = Set the level of one computer…
lobby-host-starts = If the host is away for { $minutes } minutes, any player can start.
refused-host-starts = Only the host can start the game for now. If they stay away, you can start it yourself { $time }.
mention-joined = { $user }, someone has joined [your { $game } table](<{ $link }>).
mention-alert = 🔔 { $user }, [a table of { $game }](<{ $link }>) is open and needs players.
mention-seat-asked = { $user }, someone [asks to join your game of { $game }](<{ $link }>).
mention-seat-given = { $user }, the host said yes: you are now playing in [this game of { $game }](<{ $link }>).
mention-seat-declined = { $user }, the host is keeping the computer in [this game of { $game }](<{ $link }>). You are welcome to watch.
button-table-alerts = Tell me when a table opens
button-stop-alerts = Stop my table alerts
alerts-how = Press the games that you like. When a table in this server has waited a minute for players, I will mention you there.
alerts-on = ✅ You get alerts for **{ $games }**.
alerts-off = You get no alerts in this server.
alerts-never-mentioned = 🔕 You have turned mentions off, so no alert will reach you. `/me mentions` turns them on again.
alerts-limits = You get at most { $most } alerts a day, and none in your quiet hours or while you are away. Alerts stop by themselves if you play no game for { $days } days.
find-watch-title = Games to watch
find-seat-free = 🪑 A seat is free. Press **My seat** at the table to take it.
find-seat-to-ask = 🪑 It has just begun. Press **My seat** at the table to ask for a computer’s seat.
seat-may-ask = You are watching this game. Until its first round ends, you can ask the host for a computer’s seat, and play on from where the computer stands.
button-ask-seat = Ask for { $seat }’s seat
done-asked-for-seat = ✅ The table now asks the host, and I will mention you with the answer. If the first round ends before the host answers, the computer keeps the seat.
table-seat-request = 🙋 { $user } asks to play in place of { $seat }. { $host }, do you agree?
table-seat-request-rated = The game would then be rated.
button-give-seat = Yes, let them play
button-decline-seat = No
refused-too-late-to-ask = The first round is over, so it is too late to ask for a computer’s seat. You are welcome to watch.
refused-asked-already = You have already asked for a seat. The host has not answered yet.
refused-another-is-asking = Someone else is asking for a seat just now. Try again once the host has answered.
refused-seat-declined = The host has said no, so you cannot ask again in this game. You are welcome to watch.
refused-no-seat-request = That request for a seat is no longer open.
role-unmentionable = I may not mention { $role }, so nobody was called. Ask a manager to turn on **Allow anyone to @mention this role** in the role’s settings.
