## Pausing and ending

name-pause = pause
command-pause = Ask the other players to pause the game
table-deadline-reserve = ⏳ Due { $due } · reserve ends { $time }
table-paused-players = ⏸️ Paused by the players. A move, or **Resume**, restarts the clock.
table-paused-moderator = ⏸️ Paused by a moderator, until one resumes it.
table-away = 🧳 { $seat } is away until { $time }.
table-proposal-end = 🗳️ { $seat } asks to end the game with no result. Still to answer: { $asked }.
table-proposal-pause = 🗳️ { $seat } asks for a pause. Still to answer: { $asked }.
button-agree-end = Agree to end
button-agree-pause = Agree to pause
button-play-on = Keep playing
button-propose-end = Ask the others
confirm-propose-end = This game is rated, so it can end early only if the other players agree. Nobody then gets a result. If you only want to stop playing yourself, use `/game leave`, but you would rank last.
done-proposed = The table is now asking the other players. The game goes on until they have all agreed.
done-paused = The game is paused. To go on, press **Resume** or make a move.
ended-by-host = Ended by { $user }.
ended-by-players = Ended by { $user }, with the consent of everyone playing.
ended-by-moderator = Ended by { $user }, as a moderator.
someone = a former member

## Undo

confirm-undo = By the rules, that move is final. Since you are playing only against computers, you may take it back anyway.
undo-costs-result = The game would then count for nothing in your record.
undo-costs-orders = Your advance orders would be cancelled.
button-undo-anyway = Undo anyway
done-undo = ↩️ Taken back: **{ $move }**
done-undo-orders = ↩️ Taken back: your last advance orders, and the moves that they made.

## Advance orders, told to their owner alone

order-stopped = ⚠️ Your order was not carried out: **{ $order }**. { $why }
order-overruled = ⚠️ Your order was not carried out: **{ $order }**. { $why } The rules left one move only, and it was made for you.

## Who played

stand-in = { $name } (computer)
notice-hinted = 💡 { $seat } took a hint.
notice-removed = 🛡️ A moderator has given { $seat }’s seat to a computer.
notice-departed = 🚪 { $seat } is no longer in the server, and a computer plays the seat.
final-no-winner = Nobody wins, since no player saw the game through.
final-left = A computer finished the game for { $seat }, who ranks last.
final-absent = A computer played { $missed } of the { $rounds } rounds for { $seat }.
final-long-absent = A computer played { $missed } of the { $rounds } rounds for { $seat }, who therefore ranks last.
final-substitute = { $seat } came in as a substitute, and missed { $missed } of the { $rounds } rounds.
final-late-substitute = { $seat } came in as a substitute and missed { $missed } of the { $rounds } rounds, so they get no result and the seat ranks last.
final-replaced = { $name } played this game before { $seat } took over the seat, and ranks last for having left.
final-voided = { $game }, game number { $id }. A moderator has voided the result.
table-unseen = ⏸️ The clock stands still, since I could not post here. You can still move.
ended-with-tournament = A moderator cancelled the tournament that it was part of.
final-place-kept = { $name } was replaced near the end and keeps this place. { $seat } finished the game in that seat.
final-walkover = Everyone else left in the first quarter of the game, so the player who stayed gets no result.
final-by-computers = Computers played more than a quarter of the game for everyone, so it is unrated.
final-without-cap = This game counts in `/stats`. It changes no rating, because it was played without the cap on points for selling.
done-left-last = You have left, and the game is now over.
done-resumed-in = The game goes on in { $channel }.
refused-hidden-channel = { $users } may not be able to see this channel, so the game was not moved. Resume it in a channel that all its players can see.
stats-unrated = Unrated games with people: { $figures }
