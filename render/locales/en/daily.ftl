name-daily = daily
name-daily-channel = daily-channel
command-daily = Play today’s challenge: the same deal for everyone, and one try
command-settings-daily-channel = Choose a channel for one post a day about the daily challenge
describe-daily-channel = The channel. Leave it out to stop the posts
settings-daily-channel = Post of the daily challenge: { $channel }
settings-daily-closed = I may not post in { $channel }, so nothing was changed. Give me **View Channel** and **Send Messages** there first.
daily-name = Daily challenge
daily-title = Daily challenge · { $date }
daily-of = { $game }, { $date }
daily-how = Everyone gets the same cards and the same seat, against hard computers. You have one try at each game, with no hints and no undo. It takes about ten minutes.
daily-game = **{ $game }**: { $state }
daily-not-begun = not played yet
daily-begun = started, and waiting for you
daily-streak = 🔥 Daily challenge: { $days ->
        [one] 1 day
       *[other] { $days } days
    } in a row
daily-ends = The next challenges begin { $time }. Finish before then to be ranked.
daily-rules = Daily challenge: one try, no hints, no undo.
daily-over = This challenge has closed. You can finish your try, but it will not be ranked.
daily-thinking = ⏳ The computers are thinking…
daily-you = **You:** { $outcome }
daily-computer = **A computer in your seat:** { $outcome }
daily-computer-playing = A computer is still playing your seat on this deal. Its result will appear here.
daily-late = You finished after this challenge had closed, so your try is not ranked.
daily-shared = 🏭 { $user } played the daily challenge ({ $challenge }): **{ $outcome }**. Try it yourself with `/daily`
daily-shared-late = 🏭 { $user } finished an earlier challenge ({ $challenge }), unranked: **{ $outcome }**. Try today’s with `/daily`
daily-week = The last seven days
daily-week-figures = won { $wins } of { $days } · { $lead } points overall
daily-nobody = Nobody here has finished it yet.
daily-ranking-how = Only members who have opened the challenge in this server are listed. The week is ranked by wins, then by days played, then by winning margins less losing margins.
daily-ranked-in-servers = Each server has its own ranking. Type `/daily` in a server that has added me, and today’s result counts there too.
daily-post = Today’s deals are ready. They are the same for everyone, and you have one try.
daily-yesterday = **Yesterday’s best**
daily-best = { $game }: { $users } ({ $outcome })
daily-others = { $count } more
button-finish-try = Finish { $challenge }
button-daily-ranking = Ranking
button-share-daily = Share
button-daily-others = Today’s challenges
refused-deal-is-secret = That would show the cards, which are kept secret until this challenge closes { $time }. You can do it then.
daily-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
daily-won-by = won by { daily-points }
daily-won-level = won, level on points
daily-lost-by = lost by { daily-points } ({ daily-place })
daily-lost-level = lost the tie-break ({ daily-place })
daily-place = { $place ->
        [2] came 2nd
       *[other] came 3rd
    }
refused-already-tried = You have already had your try at this challenge. The next deal comes { $time }.
