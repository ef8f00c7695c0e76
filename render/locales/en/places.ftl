only-in-servers = That works only in a server that has added me. Here you can learn and play: `/play` shows how.
one-moment = One moment…
refused-too-many-own-games = You already have { $most } open games outside servers, which is the limit. `/game list` shows them. Finish one, or close it with `/game end`.
refused-no-clocks = A game can have a clock only in a server that has added me. Open it without `pace` to play here.
unshown-until-click = Your game is saved, but the table could not be shown just now. Any of its buttons, or `/game board`, brings it up to date.
stats-outside = Outside servers
stats-outside-none = No result yet. A game counts once it is finished, unless you took a move back further than the rules allow.
