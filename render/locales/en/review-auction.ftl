# The review of Industria and Industry. $better and $worse name the two moves, and a $chance is worded already.

review-about-money = raising money out of turn
review-about-building = building
review-about-choosing = choosing a lot
review-about-bid = { $card }, after { $name } bid { $amount }
review-wait = Wait

## What a card does

review-scores = Built in this era, { $card } scores you { $points ->
        [one] { $points } point
       *[other] { $points } points
    }{ $pairings ->
        [0] {""}
       *[other] {" "}({ $pairings } from links and bonuses)
    }{ $outlay ->
        [0] , and it is free to build.
        [one] , for 1 Taler.
       *[other] , for { $outlay } Talers.
    }
review-input-for = { $card } supplies { $resource }, which your { $target } needs and nobody sells yet.
review-joker = { $card } scores { $points } points even if you never use it.
review-pairs = { $card } goes with { $target }, which you hold: { $points } more points once both are built.
review-discount = { $card } takes { $amount } off the cost of all that you build after it.
review-supplies = { $card } makes { $resource }, which { $count } unbuilt cards need: free for you, and rivals pay you for it.
review-partners-to-come = { $card } scores links or bonuses with { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } still to be drawn.
review-duplicate = You have that bonus already, and a second { $card } adds nothing.

## The auction

review-wins = With { $better }, you get { $card } { $chance_better }. With { $worse }, { $chance_worse }.
review-held-back = If you offer { $card } now, you must sell it or stop being auctioneer. If you hold it back, you get it { $chance_better }.
review-lot-goes-to = After { $better }, { $card } goes to { $seat } { $chance_better }. After { $worse }, that happens { $chance_worse }.
review-rival-richer = { $worse } leaves { $seat } about { $amount ->
        [one] { $amount } Taler
       *[other] { $amount } Talers
    } richer when this round’s lots are sold.
review-lower-bid = { $better } saves { $amount ->
        [one] { $amount } Taler
       *[other] { $amount } Talers
    }, and still wins { $card } { $chance_better }.
review-selling = Selling brings in { $amount ->
        [one] { $amount } Taler
       *[other] { $amount } Talers
    }{ $cost ->
        [0] {""}
       *[other] {" "}instead of costing { $cost }
    }{ $count ->
        [0] .
        [one] , and you stay auctioneer for the last lot.
       *[other] , and you stay auctioneer with { $count } lots to go.
    }
review-takes-own-lot = If you offer { $card } now, you end up taking it yourself { $chance }. You then stop being auctioneer, with { $count ->
        [one] { $count } lot
       *[other] { $count } lots
    } still to sell.
review-dear-one-use = { $card } serves only once, which is not worth { $amount ->
        [0] giving up the sale
        [one] a Taler here
       *[other] { $amount } Talers here
    }.
review-no-input = { $card } needs { $resource }, which nobody sells yet. So you fail to build it in its own era { $chance }.
review-too-poor = { $worse } leaves { $left ->
        [one] { $left } Taler
       *[other] { $left } Talers
    }, and { $card } takes { $outlay } to build. So you fail to build it in its own era { $chance }.
review-poor-return = { $card } { $amount ->
        [0] takes
        [one] costs 1 Taler to get and
       *[other] costs { $amount } Talers to get and
    } { $outlay ->
        [0] nothing
        [one] 1 Taler
       *[other] { $outlay } Talers
    } to build, and { $points ->
        [0] would score nothing
        [one] would score just 1 point
       *[other] would score just { $points } points
    } with what you have built.
review-rival-gains = After { $worse }, { $seat } builds { $card } for { $points } points { $chance_worse }. After { $better }, that happens { $chance_better }.
review-more-cash = { $better } leaves you about { $amount ->
        [one] { $amount } Taler
       *[other] { $amount } Talers
    } more when this round’s lots are sold.
review-built-in-time = After { $better }, you build { $card } in its era, for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $chance_better }. After { $worse }, that happens { $chance_worse }.

## Building

review-subsidy = The subsidy costs { $points } points, and brings only { $amount } Talers.
review-spends-card = You could have kept { $card } for a card whose input you cannot get otherwise.
review-spends-joker = Spending { $card } gives up the { $points } points that it scores unused.
review-last-chance = { $lost ->
        [game] This is the last round, and a card that is not built scores nothing.
        [technology] The era ends with this round, and { $card } expires with it.
       *[factory] The era ends with this round, and { $card } then loses its printed points.
    }
review-waiting-risk = If you wait, you fail to build { $card } in its own era { $chance }.
review-other-build = { $card } { $points ->
        [0] scores nothing yet
        [one] scores 1 point
       *[other] scores { $points } points
    }, and { $outlay ->
        [0] takes up one of this turn’s builds
        [one] costs 1 Taler
       *[other] costs { $outlay } Talers
    }.
review-cash-for-auctions = { $worse } leaves you { $left ->
        [one] { $left } Taler
       *[other] { $left } Talers
    } for the next auctions. { $better } leaves { $amount } more.

## Money, and what was never built

review-money-income = Income: { $amount }
review-money-lots-sold = Lots that you sold: { $amount }
review-money-shares = Your share when rivals kept lots: { $amount }
review-money-supplies = Resources that rivals bought from you: { $amount }
review-money-cashed = Raw materials cashed: { $amount }
review-money-subsidy = The subsidy: { $amount }
review-money-lots-bought = Winning bids: { $amount }
review-money-lots-kept = Keeping your own lots: { $amount }
review-money-building = Building, with its resources: { $amount }
review-unbuilt = { $card }{ $paid ->
        [0] {""}
       *[other] , won for { $paid },
    } { $fate ->
        [late] was built after its era
        [expired] expired unbuilt
       *[held] was never built
    }{ $points ->
        [0] {""}
        [one] : 1 point
       *[other] : { $points } points
    }
