# The table and the private pages of Industria and Industry.

game-industria-pitch = Auction factories and technologies through five eras, and supply your rivals. The 2003 card game.
game-industry-pitch = Bid for factories and build them, as in Industria, but with harder choices about money. The 2010 edition.
option-recommended_draws = Equal starts for all seats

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
auction-has-built = has built { $cards }
auction-namesake = { $name } #{ $number }
auction-partners = +{ $points } with { $cards }
auction-linked = linked to { $cards }
auction-face = { $kind }: { $takes } → { $gives }
auction-face-networks = counts for { $networks } bonuses
auction-face-discount = makes later builds { $amount } { $amount ->
        [one] Taler
       *[other] Talers
    } cheaper
auction-face-bonus = { $points } points per { $network } factory
auction-face-raw = supplies { $resource } once, or cashes for 1 Taler
auction-face-joker = supplies { $resource ->
        [any] any resource
       *[other] { $resource }
    } once, or scores 2 points unused

## What a card would bring

auction-costs = { $amount ->
        [0] **free** to build
        [one] **1 Taler** to build
       *[other] **{ $amount } Talers** to build
    }
auction-costs-with = { $amount ->
        [0] building it uses up your **{ $cards }**
        [one] **1 Taler** and your **{ $cards }** to build
       *[other] **{ $amount } Talers** and your **{ $cards }** to build
    }
auction-costs-and-inputs = **{ $amount } { $amount ->
        [one] Taler
       *[other] Talers
    }** + inputs to build
auction-costs-or-with = { $cost }, or { $amount } with your { $cards }
auction-costs-in-all = { $cost }, inputs included
auction-used-up = { $cards } ({ $change })
auction-lacks-own = no { $resource } until you build { $card }
auction-lacks-lot = no { $resource } yet (the lot { $card } gives it)
auction-lacks-rival = no { $resource } until { $name } builds { $card }
auction-lacks-deck = no { $resource } yet ({ $card } is to come)
auction-lacks-both = no { $first } or { $second } yet (both are to come)
auction-lacks-bank = no { $resource } until the bank has it in era { $era }
auction-lacks-never = no { $resource }, and none can come in time
auction-makes-for = makes the { $resource } for your { $cards }
auction-makes-to-sell = makes { $resource }, to use or to sell to rivals
auction-scores = { $points ->
        [0] **0 points** for you so far
        [one] **1 point** once built
       *[other] **{ $points } points** once built
    }
auction-scores-parts = **{ $points } { $points ->
        [one] point
       *[other] points
    }** once built: { $parts }
auction-scores-later = +{ $points } points if you also build your { $cards }
auction-points-own = +{ $points } for the card
auction-points-links = +{ $points } linked to { $cards }
auction-points-bonuses = +{ $points } bonus with { $cards }
auction-links-to-come = +3 { $count ->
        [one] if you get and build
       *[other] each if you get and build
    } { $cards }
auction-only-cash = you have only { $cash }
auction-own-era = it must be built in this era
auction-bonus-to-come = { $count ->
        [0] no more matching factories will come
       *[other] +{ $points } per matching factory you build ({ $count } yet to be auctioned)
    }
auction-never-built = it is never built
auction-use-own = your { $cards } could use it
auction-use-lots = { $cards }, among the lots, could use it
auction-use-made = you already make that
auction-warn-duplicate = ⚠️ a second bonus of a kind adds nothing
auction-warn-late = ⚠️ Too late for its own { $points ->
        [one] point
       *[other] { $points } points
    }
auction-warn-going-late = ⚠️ Last round for its own { $points ->
        [one] point
       *[other] { $points } points
    }
auction-last-chance = ⚠️ last round
auction-warn-expires = ⚠️ Lost unless built this round
auction-warn-needed = ⚠️ Uses up a card that your { $cards } needs

## The table

auction-headline = Era { $era } · Round { $round } of { $rounds }
auction-era-ends = ⌛ The era ends after this round.
auction-game-ends = ⌛ Last round of the game.
auction-subsidised = took the subsidy (+3 Talers, −5 points)
auction-lots = **Lots to auction**
auction-to-build = **Cards that { $name } has yet to build**
auction-bank-sells = { $count ->
        [0] The bank sells nothing now.
       *[other] The bank sells { $resources }.
    }
auction-to-come = Still to come in this era: { $cards }.
auction-hammer = 🔨 { $lot }
auction-card-worth = **{ $card }**: { $worth }
auction-no-bid = no bid yet
auction-top-bid = { $name } bid **{ $amount }**
auction-ask-choose = **{ $name }, pick a lot to auction.**
auction-choose-note = { $game ->
        [industry] The top bidder pays you, or you pay rivals to keep it.
       *[industria] The top bidder pays you, or you keep the lot.
    } If nobody bids, it is yours for free.
auction-ask-bid = **{ $name }, bid or pass?**
auction-bid-note = You bid once, { $count ->
        [0] and nobody bids after you
        [one] before 1 rival
       *[other] before { $count } rivals
    }. The top bidder pays { $auctioneer }, who may { $game ->
        [industry] pay to keep it instead.
       *[industria] keep the lot instead.
    }
auction-bid-note-short = { $count ->
        [0] You bid last.
        [one] 1 rival bids after you.
       *[other] { $count } rivals bid after you.
    } A sale pays { $auctioneer }.
auction-ask-decide = **{ $name }, sell or keep?**
auction-sell-note = **Sell:** { $name } pays you { $amount } and gets it
auction-sell-note-worth = { $sale } ({ $points } { $points ->
        [one] point
       *[other] points
    } to them)
auction-keep-note-free = **Keep:** it is yours, free
auction-keep-note-paid = **Keep:** you pay { $shares }
auction-keep-share = { $name } { $amount }
auction-keep-share-each = each rival { $amount }
auction-keep-short = you must hold { $price }, so it takes the subsidy
auction-next-own = you auction next
auction-next-rival = { $name } auctions next
auction-ask-build = **{ $name }, { $built ->
        [0] what will you build?
       *[other] build more?
    }**
auction-scores-note = Only built cards score. Ties go to the most cards built, then the most money.{ $game ->
        [industria] {" "}Raw materials count as 1 Taler each.
       *[industry] {""}
    }
auction-tie-break-cards = more cards built ({ $ahead } to { $behind })
auction-tie-break-money = more money ({ $ahead } to { $behind })

## The news

auction-news-sold = { $seat } bought { $card } for { $amount }
auction-news-sold-own = { $seat } bought { $card } from { $seller } for { $amount }
auction-news-kept = { $seat } kept { $card }{ $amount ->
        [0] {""}
       *[other] {" "}for { $amount }
    }
auction-news-kept-share = { $line } ({ $amount } to { $name })
auction-news-unsold = { $seat } got { $card }, with no bids
auction-news-built = { $seat } built { $cards } ({ $change })
auction-news-paid = { $buyers ->
        [one] { $buyer }
       *[other] Rivals
    } paid { $seat } { $amount } for { $resources }
auction-news-subsidised = { $seat } took the subsidy: +3 Talers, −5 points
auction-skipped-bid = { $seat } couldn’t afford to bid on { $card }
auction-skipped-keep = { $seat } couldn’t afford to keep { $card }
auction-skipped-empty-hand = { $seat } had nothing to build
auction-skipped-build = { $seat } couldn’t build: { $why }
auction-skipped-poor = too few Talers
auction-skipped-lacking = no { $resources }
auction-news-expired = Expired unbuilt: { $cards }
auction-news-era = **Era { $era }**{ $count ->
        [0] {" "}begins
       *[other] : the bank now sells { $resources }
    }
auction-news-granted = { $line }, +{ $amount } { $game ->
        [industry] as { $cards } came up (one lot in each era brings this)
       *[industria] for the new era
    }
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
auction-do-paying = { $move } ({ $cost ->
        [0] no Talers
       *[other] pay { $cost }
    })
auction-do-cash-short = Cash + build { $card }
auction-do-subsidy-short = Subsidy + { $card }
auction-do-done = { $built ->
        [0] Build nothing
       *[other] Done building
    }
auction-do-cash = Cash { $card } (+1)
auction-do-cash-then = Cash { $cards }, then { $move }
auction-do-subsidy = Take the subsidy (+3 Talers, −4 points)
auction-do-subsidy-then = Take the subsidy and { $move }
auction-from-bank = { $resource } from the bank ({ $price })
auction-from-rival = { $resource } from { $name } ({ $price })
auction-from-wild = { $card } as { $resource }
auction-more-bids = Bid more…
auction-raise-to-bid = Raise money and bid…
auction-other-bid = Another amount…
auction-pick-build = Choose what to build…
auction-pick-cash = Cash a raw material…
auction-ways = { $count } ways to pay…
auction-more-builds = { $count ->
        [one] 1 more card to build…
       *[other] { $count } more cards to build…
    }
auction-more-builds-and-ways = More builds and ways to pay…
auction-other-ways = Other ways to pay…
auction-build-option = { $card }: { $change }
auction-by-cashing = cash { $cards }
auction-by-subsidy = with the subsidy
auction-net = { $talers }, { $points }
auction-pay = pay { $payments }
auction-pay-bank = the bank { $amount }
auction-pay-both = the bank { $amount } ({ $goods } included)
auction-pay-inputs = the bank { $amount } for { $goods }
auction-pay-rival = { $name } { $amount } for { $goods }
auction-pay-cashing = cash your { $cards } for { $amount }
auction-pay-spending = use up your { $cards }
auction-points-from = points: { $parts }
auction-points-money = { $points } for money spent{ $raw ->
        [0] {""}
       *[other] {" "}(a raw material counts as 1 Taler)
    }
auction-points-jokers = { $points } for the joker
auction-points-subsidy = { $points } for the subsidy
auction-cannot-build = You can’t build **{ $card }** now: { $why }
auction-money-scores = Money scores too: 1 point for every 3 Talers.
auction-build-limit = { $game ->
        [industry] You may build two cards a turn.
       *[industria] You may build one card of each kind a turn.
    }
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
auction-event-built = { $seat } builds { $card }{ $points ->
        [0] {" "}
       *[other] , a { $points }-point card,{" "}
    }{ $details }.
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

auction-refused-game-over = This game is over. `/play` starts a new one.
auction-refused-not-your-turn = The table is waiting for { $seat }. Meanwhile, you can plan your round with **Advance orders**.
auction-refused-not-asked = That is not what you are being asked now. Use the buttons on the latest table.
auction-refused-not-on-offer = That lot is no longer on show. Choose one from the latest table.
auction-refused-bid-too-low = A bid of { $amount } is too low. Bid at least { $lowest }, or pass.
auction-refused-cannot-afford = That takes { $amount } and you have { $cash }. Choose something cheaper, or raise money first in My seat{ $game ->
        [industry] , if you have not had the subsidy.
       *[industria] , if you hold a raw material.
    }
auction-refused-not-in-hand = That card is not in your hand. **My seat** lists the cards that you can still build.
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
auction-stopped-short = You don’t have enough money for it.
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
    You get **3 Talers** now, on top of your { $cash }, and **lose 5 points**. The Talers count as 1 point until you spend them, so your score first drops by 4. It comes once a game, and can’t be undone or repaid.{ $step ->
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
