# The table and the private pages of Industria and Industry.

game-industria-pitch = Auction factories and technologies through five eras, and supply your rivals. The 2003 card game.
game-industry-pitch = The 2010 edition of Industria: keeping a lot has a price, bonuses stack, and there is a subsidy.
option-recommended_draws = Equal starts (recommended draws)

## Cards

auction-talers = { $count } { $count ->
        [one] Taler
       *[other] Talers
    }
auction-points = { $count } { $count ->
        [one] point
       *[other] points
    }
auction-free = free
auction-more = { $count } more
auction-one-use = { $name } { $kind ->
        [joker] joker
       *[raw] card
    }
auction-makes = makes { $resources }
auction-holds = holds { $cards }
auction-linked = linked to { $cards }
auction-face = { $kind }: { $takes } → { $gives }
auction-face-networks = counts for { $networks } bonuses
auction-face-discount = later builds cost { $amount } less
auction-face-bonus = { $points } points per { $network } factory
auction-face-raw = supplies { $resource } once, or cashes for 1 Taler
auction-face-joker = supplies { $resource ->
        [any] any resource
       *[other] { $resource }
    } once, or scores 2 points unused

## What a card would bring

auction-gain = { $points ->
        [0] no points yet
        [one] +1 point
       *[other] +{ $points } points
    }
auction-gain-parts = { $total } ({ $parts })
auction-gain-only-links = { $total } from links
auction-gain-only-bonuses = { $total } from bonuses
auction-gain-links = { $points } from links
auction-gain-bonuses = { $points } from bonuses
auction-gain-later = { $points } more with cards in hand
auction-to-come = { $count ->
        [0] no factory of its kind to come
        [one] 1 of its factories to come
       *[other] { $count } of its factories to come
    }
auction-costs = { $amount ->
        [0] builds free
       *[other] costs { $amount }
    }
auction-costs-with = { $amount ->
        [0] costs { $cards }
       *[other] costs { $amount } + { $cards }
    }
auction-lacks = can’t get { $resources }
auction-lacks-one = can get only one of its inputs
auction-use = could supply { $cards }
auction-use-none = no card needs it now
auction-use-kept = +{ $points } if unused
auction-use-made = own factory makes it
auction-warn-duplicate = ⚠️ a second bonus of a kind adds nothing
auction-warn-late = ⚠️ too late for its { $points ->
        [one] point
       *[other] { $points } points
    }
auction-warn-expires = ⚠️ expires after this round
auction-warn-last-round = ⚠️ last round to score its { $points ->
        [one] point
       *[other] { $points } points
    }

## The table

auction-headline = Era { $era } · Round { $round } of { $rounds }
auction-era-ends = ⌛ Last round to score this era’s cards.
auction-game-ends = ⌛ Last round of the game.
auction-subsidised = subsidy taken
auction-lots = **Lots on show**
auction-hammer = 🔨 { $lot }
auction-worth = For { $name }: { $prospect }
auction-card-worth = **{ $card }**: { $prospect }
auction-no-bid = no bid yet
auction-top-bid = { $name } bids **{ $amount }**
auction-ask-choose = **{ $name }, which lot goes next?**
auction-ask-bid = **{ $name }, bid or pass?**
auction-bid-order = { $count ->
        [0] Last bid, then { $auctioneer } sells or keeps.
        [one] 1 more to bid, then { $auctioneer } decides.
       *[other] { $count } more to bid, then { $auctioneer } decides.
    }
auction-ask-decide = **{ $name }, sell or keep?**
auction-keep-note = Selling keeps you auctioneer. Keeping ends that.
auction-keep-short = To keep it you must hold { $price }, and you have { $cash }.
auction-ask-build = **{ $name }, { $built ->
        [0] what will you build?
       *[other] build more?
    }**
auction-hand-more = -# And { $count } more: see My seat.
auction-scores-note = Only built cards score. Ties go to the most cards built, then the most money.{ $game ->
        [industria] {" "}Raw materials count as 1 Taler each.
       *[industry] {""}
    }
auction-tie-break-cards = more cards built ({ $ahead } to { $behind })
auction-tie-break-money = more money ({ $ahead } to { $behind })

## The news

auction-news-sold = { $card } → { $seat } for { $amount }
auction-news-kept = { $card } → { $seat }, kept{ $amount ->
        [0] {""}
       *[other] {" "}for { $amount }
    }
auction-news-unsold = { $card } → { $seat }, no bid
auction-news-built = { $seat } built { $cards }
auction-news-no-builds = Nobody built.
auction-news-subsidised = { $seat } took the subsidy.
auction-news-expired = Expired unbuilt: { $cards }
auction-news-era = **Era { $era }**: the bank adds { $resources }
auction-news-round = **Round { $round }**: +{ $income } each

## Moves

auction-do-auction = Auction { $card }
auction-do-bid = Bid { $amount }
auction-do-pass = Pass
auction-do-sell = Sell to { $name } (+{ $amount })
auction-do-keep = { $cost ->
        [0] Keep (free)
       *[other] Keep (pay { $cost })
    }
auction-do-build = Build { $card }: { $payment }
auction-do-build-card = Build { $card }
auction-do-done = { $built ->
        [0] Build nothing
       *[other] Done building
    }
auction-do-cash = Cash { $card } (+1)
auction-do-cash-then = Cash { $cards }, then { $move }
auction-do-subsidy = Take the subsidy (+3 Talers, −5 points)
auction-do-subsidy-then = Take the subsidy and { $move }
auction-from-bank = { $resource } from the bank ({ $price })
auction-from-rival = { $resource } from { $name } ({ $price })
auction-from-wild = { $card } as { $resource }
auction-more-bids = Bid more…
auction-other-bid = Another amount…
auction-pick-build = Choose what to build…
auction-pick-cash = Cash a raw material…
auction-ways = { $count } ways to pay
form-bid = Your bid

## Events

auction-event-erabegan = **Era { $era } begins.** The bank now sells { $resources }.
auction-event-roundbegan = **Round { $round }.** Everyone gets 1 Taler. On show: { $lots }.
auction-event-granted = { $game ->
        [industry] Column A is drawn:
       *[industria] For the new era,
    } everyone gets { $amount } more { $amount ->
        [one] Taler
       *[other] Talers
    }.
auction-event-offered = { $seat } auctions { $card }.
auction-event-offered-forced = The last lot is { $card }, with { $seat } as auctioneer.
auction-event-bidmade = { $seat } bids { $amount }.
auction-event-passed = { $seat } passes.
auction-event-sold = { $seat } sells { $card } to { $buyer } for { $amount }.
auction-event-sold-forced = { $seat } can’t afford to keep { $card }, so it goes to { $buyer } for { $amount }.
auction-event-kept = { $seat } keeps { $card }{ $amount ->
        [0] .
       *[other] , paying the others { $amount } in all.
    }
auction-event-unsold = Nobody bids, so { $seat } takes { $card } for free.
auction-event-built = { $seat } builds { $card } { $details }{ $points ->
        [0] .
        [one] : **+1 point**.
       *[other] : **+{ $points } points**.
    }
auction-built-for = { $amount ->
        [0] for free
       *[other] for { $amount }
    }
auction-built-for-all = for { $amount } in all
auction-built-with = using { $inputs }
auction-event-builtnothing = { $seat } builds nothing.
auction-event-cashed = { $seat } cashes { $card } for 1 Taler.
auction-event-subsidised = { $seat } takes the subsidy: +3 Talers now, −5 points at the end.
auction-event-expired = { $seat } loses { $card }, not built in its era.
auction-event-gameover = **The game is over.**

## Refusals

auction-refused-game-over = This game is over. `/game start` opens a new one.
auction-refused-not-your-turn = The table is waiting for { $seat }. Meanwhile, Advance orders lets you plan your round.
auction-refused-not-asked = That is not what you are being asked now. Use the buttons on the latest table.
auction-refused-not-on-offer = That lot is no longer on show. Choose one from the latest table.
auction-refused-bid-too-low = A bid of { $amount } is too low. Bid at least { $lowest }, or pass.
auction-refused-cannot-afford = That takes { $amount } and you have { $cash }. Choose something cheaper, or raise money first in My seat{ $game ->
        [industry] , if you have not had the subsidy.
       *[industria] , if you hold a raw material.
    }
auction-refused-not-in-hand = You don’t hold that card unbuilt. My seat lists those that you do.
auction-refused-build-limit = { $card } must wait for your next turn: { $game ->
        [industry] two builds a turn is the limit.
       *[industria] you have already built a card of that kind. You may still build another kind.
    }
auction-refused-no-such-source = The inputs for { $card } can’t be had that way now. Choose a build from the latest table.
auction-refused-not-cashable = { $game ->
        [industry] Jokers can’t be cashed. Spend one on a build, or keep it for 2 points.
       *[industria] You don’t hold that raw material any more. My seat lists those that you can cash.
    }
auction-refused-no-subsidy = { $game ->
        [industry] You have had your one subsidy. Selling a lot is the other way to raise money.
       *[industria] Industria has no subsidy. To raise money, sell a lot or cash a raw material.
    }

## Advance orders

auction-stopped-outbid = The bidding has already gone that high.
auction-stopped-short = You don’t hold enough money for it.
auction-orders = Advance orders
auction-pass-all = Pass on all lots

## Private pages

auction-mine-built = Built: { $cards }
auction-mine-hand = { $count ->
        [0] You have nothing in hand.
       *[other] **In hand**
    }
auction-hand-rest = Also { $cards }.
auction-mine-skip-optional = -# You are skipped whenever only the subsidy would let you bid, keep or build.
auction-skip-optional-on = Don’t wait for me to offer the subsidy
auction-skip-optional-off = Offer me the subsidy again
auction-subsidy = Subsidy…
auction-subsidy-bid = Bid up to { $amount } with the subsidy…
auction-subsidy-keep = Keep with the subsidy…
auction-subsidy-build = Build with the subsidy…
auction-subsidy-decline = Not now
auction-subsidy-confirm =
    ### Take the subsidy?
    You get **3 Talers** now, on top of your { $cash }, and **lose 5 points** at the end. It comes once a game, and can’t be undone or repaid.{ $step ->
        [bid] {" "}The points are lost even if you don’t win the lot.
       *[other] {""}
    }
auction-page-not-building = You can’t build that card now. The table shows whose turn it is and what can be built.
auction-page-gone = The game has moved on since this page was made. Open it again from the table.

## The board as text

auction-if-ended = { $total } { $total ->
        [one] point
       *[other] points
    } if it ended now
auction-starter = starts this round
auction-board-era = ### Era { $era }
auction-board-bank = { $count ->
        [0] The bank sells nothing in this era.
       *[other] From this era the bank sells { $resources }, unless a player makes them.
    }
auction-status-undrawn = not drawn yet
auction-status-offered = on show
auction-status-lot = under the hammer
auction-status-held = held by { $name }
auction-status-built = built by { $name }
auction-status-late = built late by { $name }
auction-status-spent = spent by { $name }
auction-status-expired = expired, unbuilt by { $name }

## One card

auction-lookup-place = Era { $era }, column { $column }
auction-lookup-when-factory = It can be built in any era, but scores its printed points only in its own.
auction-lookup-when-technology = It must be built in its own era, or it is lost.
auction-lookup-when-bonus = It can be built in any era, and scores at the end.
auction-lookup-links = Linked to { $cards }: 3 points for each link whose two ends you build.
auction-lookup-makers = { $count ->
        [0] No card supplies { $subject }.
       *[other] { $subject } comes from { $cards }.
    }
auction-lookup-users = { $count ->
        [0] No card needs { $subject }.
       *[other] { $subject } is needed for { $cards }.
    }
auction-lookup-factory = { $count ->
        [0] { $subject }: no factory is on it.
       *[other] { $subject } factories: { $cards }.
    }
auction-lookup-bonus = { $count ->
        [0] { $subject }: no bonus rewards it.
       *[other] { $subject } bonuses: { $cards }.
    }
