# The review of a finished game.

name-review = review
command-review = See which of your decisions in a finished game cost you most, and why

review-of = Review of { $game } for { $name }
review-title = Your review · { $game }
review-won = You won with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $margin ->
        [0] level on points with { $name }.
       *[other] { $margin } ahead of { $name }.
    }
review-seat-ended = Your seat ended with { $points } { $points ->
        [one] point
       *[other] points
    }.
review-lost = You came { $rank ->
        [2] second
        [3] third
       *[4] fourth
    } with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $margin ->
        [0] behind { $name } on a tie-break.
       *[other] { $margin } behind { $name }.
    }
review-judged = { $turns ->
        [0] Decisions
       *[other] Turns
    } judged: { $count }.{ $unclear ->
        [0] {""}
       *[other] {" "}Too close to call: { $unclear }.
    }
review-no-mistake = No mistake stands out.
review-none-judged = You made no decision that had an alternative, so there is nothing to judge.
review-chart-caption = Expected lead over the average rival, by round

## One decision

review-round = Round { $round }
review-mistake = Mistake { $place }
review-best = Best decision
review-both = Either way: { $move }
review-played = { $mistake ->
        [0] ✅
       *[other] ❌
    } You: { $move }
review-better = ✅ Better: { $move }
review-instead = ❌ Rather than: { $move }
review-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
review-interval = about { $points } ({ $low } to { $high })
review-cost = That cost you { $points } against your rivals.
review-gained = That gained you { $points } on your rivals.
review-quoted = “{ $move }”
review-your-turn = your turn
review-other-turn = { $mistake ->
        [0] the other turn
       *[other] the better turn
    }
review-your-move = your move
review-other-move = { $mistake ->
        [0] the other move
       *[other] the better move
    }
review-more-steps = and { $count } more
review-chance = { $tenths ->
        [0] almost never
        [1] 1 time in 10
        [10] almost every time
       *[other] { $tenths } times in 10
    }
review-no-single-cause = No single cause stands out: the gap builds up over the rounds that follow.

## Money

review-money-ends = You had { $start } { GAME() ->
        [rusty] gold
       *[other] Talers
    } for the first move, and ended with { $left }.
review-received = Received: { $amount }
review-spent = Spent: { $amount }
review-unused = { $game ->
        [rusty] Goods that never scored
       *[other] Won but never scored: { $points } { $points ->
            [one] point
           *[other] points
        }
    }
review-nothing-unused = { $game ->
        [rusty] You wasted no goods.
       *[other] No points were left on cards that you won.
    }

## The pages

review-working = ⏳ Playing out your decisions… { $percent }%
review-queued = ⏳ Your review is waiting behind { $count ->
        [one] { $count } other
       *[other] { $count } others
    }.
review-working-note = You can leave and come back, since the review is kept once it is done. You can have { $most } new games reviewed in any 24 hours.
review-failed = The review could not be finished. Please try again: this one does not count towards your limit.
review-refused-not-finished = Only a game that was played to its end can be reviewed.
review-refused-not-played = Only someone who played in this game can have it reviewed.
review-refused-limit = You have had { $most } games reviewed in 24 hours, which is the limit. You can ask for another { $time }. Until then, you can still open the reviews that you have.
review-refused-old-attempt = That page is out of date. Open your review, and press **Try again** to start over.
review-refused-still-judging = Your last move is still being played out. Wait a moment.
review-chart-title = Prospects
review-chart-alt = { $seat }: { $leads }.
review-costliest = **Your costliest decisions**
review-summary = { $about }: { $move }
review-best-summary = **Your best:** { $about }
review-method = To compare the two moves, computers played on from each of them { $deals } times, knowing only what you could see.
review-money-title = Your money
button-review = Review
button-review-overview = Overview
button-review-money = Money
button-review-try = Try again
button-review-try-numbered = Try { $place } again
button-review-play-on = Play on from here
button-review-answer = Show the answer
button-review-back = Back
button-review-restart = Start over

## Try again

review-try-title = Try again · { $about }
review-try-so-far = So far: { $move }
review-try-judging = ⏳ Playing your move out…
review-try-move = Your move: { $move }
review-verdict-found = ✅ That is the move.
review-verdict-good = ✅ That is about as good as the best move found.
review-verdict-same = ❌ That is what you did in the game. Look for something else.
review-verdict-worse = ❌ That still loses about { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }.
review-verdict-unclear = ❔ Too close to call: it may lose about { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }, or nothing.
review-played-on = An unrated game against computers has begun from that position.
replay-jump = Go to a round…
review-rounds = Rounds { $first } and { $last }
review-fall = { $when }: your prospects fell { $points } points, { $source ->
        [own] mostly through your own decisions.
        [cards] mostly through the cards drawn.
        [rivals] mostly through your rivals’ moves.
       *[several] with no single cause.
    }
review-fall-parts = Roughly: your decisions { $own } · cards drawn { $cards } · rivals’ moves { $rivals }
review-hinted = 💡 The hint would have suggested the same move as yours. It takes only a quick look, and a review looks much further ahead.
review-partly-hinted = 💡 The hint would have suggested part of what you did: { $move }. It takes only a quick look, and a review looks much further ahead.
review-hinted-summary = 💡 the hint suggests it too
review-game-move = { $turn ->
        [0] your move in the game
       *[other] your turn in the game
    }
review-fall-expects-hint = The chart already expected the hint’s move, so that mistake is not part of the fall.
