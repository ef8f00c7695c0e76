# Words drawn in the pictures, and their alt text. Room is short: keep them brief.

picture-seat = Seat { $number }

## Industria and Industry

picture-auction = Era { $era }  ·  Round { $round } of { $rounds }  ·  Auction
picture-building = Era { $era }  ·  Round { $round } of { $rounds }  ·  Building
picture-over = Game over
picture-if-ended = { $total } all told
picture-discount = Discount { $amount }
picture-subsidy = Subsidy −{ $points }
picture-hand =
    { $count ->
        [0] Nothing in hand
       *[other]
            { $more ->
                [0] In hand
               *[other] In hand ({ $more } more on the board)
            }
    }
picture-won-by = went to
picture-one-use = { $kind }, for one use
picture-each-factory = for each factory
picture-this-era = Build it this era
picture-bank-from = Bank in era { $era }
picture-unplayed = Not played with three players
picture-key-link = Link: { $points } points
picture-key-held = Held
picture-key-late = Built late
picture-key-spent = Spent
picture-key-expired = Expired
picture-key-lacking = Input lacking
picture-key-latest = Last change
picture-alt-auction = The board of { $game }: era { $era }, round { $round } of { $rounds }.
picture-alt-seat = { $name }: cash { $cash }, points { $points }, cards built { $built }.
picture-alt-lots = On offer: { $lots }.
picture-alt-hammer = Under the hammer: { $lot }.

## One card

picture-kind = { $kind } · era { $era }, column { $column }
picture-row-cost = Costs
picture-row-needs = Needs
picture-row-gives = Gives
picture-row-scores = Scores
picture-row-networks = Networks
picture-row-links = Links (+{ $points })
picture-talers =
    { $count ->
        [one] Taler
       *[other] Talers
    }
picture-points-in-era =
    { $count ->
        [one] point, if built in its era
       *[other] points, if built in its era
    }
picture-off-each-build = off later builds

## The end

picture-standings = Final scores
picture-chart = Scores by round
picture-alt-standings = The final scores of { $game }, and a chart of them by round.
picture-alt-rank = { $rank }. { $name }: { $total } ({ $parts }).
