## Advance orders in the auction games

plan-passon = Pass
plan-raiseto = Bid up to { $amount }
plan-bidexactly = Bid exactly { $amount }
plan-sellat = Sell at { $amount } or more
plan-keep = Keep, whatever is bid
plan-auction = Auction { $cards }
plan-build = Build if I can: { $cards }
plan-build-nothing = Build nothing
plan-kept = ✅ Noted, except where you had already ordered a bid:
plan-lot-order = { $order } ({ $card })
plan-lot-orders = **{ $card }**: { $orders }

## The plan of a round

plan-title = ### Your plan for round { $round }
plan-gavel = { $own ->
        [1] You are the auctioneer
       *[other] { $name } is the auctioneer
    }
plan-secret = Your orders are secret, and are played when your turn comes. “Bid up to” bids only 1 more than the top bid. If an order no longer fits, you are asked.
plan-at-once = It is your turn, so an order for the present question is played at once. The others stay secret. “Bid up to” bids only 1 more than the top bid.
plan-nothing-left = You have nothing left to decide in this round. You can plan the next as soon as its lots come up.
plan-complete = ✅ Your whole round is planned.
plan-held-up = ⚠️ **The table is waiting for you.** Your order could not answer its question. Answer on the table, or change the order here.
plan-spoken = You have already bid or passed on this lot.
plan-lot = Price: { $card }…
plan-lot-selling = Selling price: { $card }…
plan-open-bid = your bid?
plan-open-decide = your selling price?
plan-rest = One price for { $count } open lots…
plan-price-note = As auctioneer: { $amount ->
        [1] sell for any bid
       *[other] sell at { $amount } or more, else keep
    }
plan-price-other = Bid up to another price…
plan-raiseto-other = Bid up to another amount…
plan-bidexactly-other = Bid exactly another amount…
plan-sellat-other = Sell at another amount…
plan-other = Details and other orders…
plan-ask-me = No order: ask me
plan-auction-order = Auction in which order?
plan-auction-first = { $card } first
plan-auction-other = Choose the whole order…
plan-auction-title = If you are the auctioneer, the first of these lots that is still there is put up.
plan-builds = What to build?
plan-build-all = Build everything I can
plan-build-era = Build only this era’s cards
plan-build-all-note = If they can’t all be built, you choose
plan-build-pick = Choose the cards…
plan-build-title = Name the cards to build, in order, or name those to leave out.
plan-build-add = Build these, in order…
plan-build-remove = Build all but these…
plan-build-note = { $held ->
        [1] In your hand
       *[other] If you win it
    }: { $points } once built
plan-build-all-but = Everything but { $card }
plan-build-without = Leave out { $card }
plan-build-first = Only { $card }, or pick more after it
plan-build-then = Then { $card }
plan-refresh = Refresh
plan-clear = Clear
plan-back = Back to my plan
form-price = Bid up to this much, and sell above it
form-raiseto = Make the lowest raise, up to…
form-bidexactly = Bid exactly…
form-sellat = Sell at this much or more…

## The suggested plan

plan-suggest = Hint: a plan
plan-suggestion = 💡 The computer would plan round { $round } like this:
plan-replaces = Using it replaces your present orders.
plan-accept = Use this plan
plan-pass-question = You have not passed yet, because you had ordered some bids. Do you want to keep them?
plan-pass-instead = Cancel them, and pass on all
plan-pass-others = Keep them, and pass on the rest

## Why an order led to a question

auction-stopped-which-cards = Not all of those cards can be built in one turn, so the choice is yours.
auction-stopped-which-source = There is more than one way to get the inputs for { $card }, so the choice is yours.
auction-stopped-must-cash = You would have to cash a card to build { $card }.
