# The table and the private pages of Rusty Industry.

game-rusty-pitch = Build mines and workshops, haggle with your rivals, and fill the king’s orders. Seven rounds at most, and no bidding.
option-wash_guard = Resold goods earn no points
option-economy_cap = At most 2 goods sold score each round
option-extra_lap = Extra final round

## Things

rusty-wood = { $count } wood
rusty-clay = { $count } clay
rusty-food = { $count } food
rusty-sulphur = { $count } sulphur
rusty-brick = { $count } { $count ->
        [one] brick
       *[other] bricks
    }
rusty-iron = { $count } iron
rusty-cog = { $count } { $count ->
        [one] cog
       *[other] cogs
    }
rusty-gold = { $count } gold
rusty-crates = { $count } { $count ->
        [one] crate
       *[other] crates
    }
rusty-order-count = { $count } { $count ->
        [one] order
       *[other] orders
    }
rusty-points = { $change } { $count ->
        [one] point
       *[other] points
    }
rusty-economy = { $change } economy
rusty-nothing = nothing
rusty-free = free
rusty-no-goods = no goods
rusty-red = red
rusty-yellow = yellow
rusty-green = green
rusty-blue = blue
rusty-pair = { $label }: { $text }
rusty-deal = { $gives } for { $takes }
rusty-gift = { $gives } for free
rusty-then = { $first }, then { $second }
rusty-at = { $goods } at { $price }
rusty-does-producer = makes { $makes } a turn
rusty-does-processor = turns { $takes } into { $makes }
rusty-does-warehouse = stores { $count } more { $count ->
        [one] good
       *[other] goods
    }
rusty-does-market = lets you sell { $count } more { $count ->
        [one] good
       *[other] goods
    } a turn
rusty-does-exporter = 1 crate for any { $rate } { $goods }

## The table

rusty-headline = Round { $round }
rusty-supplies = { $orders } { $orders ->
        [one] order
       *[other] orders
    } and { $crates } { $crates ->
        [one] crate
       *[other] crates
    } left
rusty-standing-points = { $points } public { $points ->
        [one] point
       *[other] points
    }
rusty-works = **{ $name }’s buildings** · { $limits }
rusty-sells = **for sale:** { $goods }
rusty-orders = **Orders**, 1 point each, and more for sets of colours
rusty-leaving = leaves if none is filled this turn
rusty-last-round = ⚠️ **This is the last round.**
rusty-next-round-last = ⚠️ The next round is the last.
rusty-maybe-last-round = ⚠️ This round may be the last.
rusty-ask-computer = **{ $name }** is playing.
rusty-ask-load = **{ $name }, load goods for next turn?**
rusty-ask-discard = **{ $name }, discard { $excess } { $excess ->
        [one] good
       *[other] goods
    }:** you can store only { $places }.
rusty-ask-act = **{ $name }, your turn.**
rusty-you-hold = You have { $means }.
rusty-load-note = Loaded goods take no room, and can’t come back.
rusty-load-too-late = A batch loaded now will never be collected.
rusty-load-excess = You hold { $total } goods, with room for { $places }. Load or discard the rest.
rusty-last-turn = Leftover goods, gold and buildings score nothing.
rusty-next-turn = Next turn brings { $goods }{ $too_many ->
        [0] .
       *[other] : ⚠️ { $too_many } too many to store.
    }
rusty-too-many = ⚠️ { $count } too many to store next turn
rusty-tie-break = { $step ->
        [1] more kinds of building that nobody else has
        [2] more level III buildings that nobody else has
        [3] more upgraded buildings that nobody else has
        [4] fewer buildings
        [5] more goods
       *[6] more gold
    } ({ $ahead } to { $behind })

## The news: each is part of a line that begins with the player’s name

rusty-news-filled = filled **{ $orders }**
rusty-news-exported = exported **{ $crates }**
rusty-news-built = built { $building }
rusty-news-upgraded = upgraded to { $buildings }
rusty-news-traded = gave { $other } { $gave } for { $got }
rusty-news-bought = bought { $goods }
rusty-news-posted = listed { $goods }
rusty-news-sold = sold { $goods }
rusty-news-loaded = loaded { $goods }
rusty-news-discarded = discarded { $goods }
rusty-news-took-gold = took { $gold }

## Moves, as their controls name them

rusty-do-load = Load { $count ->
        [one] { $building }
       *[other] { $count } buildings
    }: { $takes } → { $makes }
rusty-do-ready = { $loaded ->
        [0] Load nothing
       *[other] Load nothing more
    }
rusty-do-discard = Discard { $goods }
rusty-do-build = Build { $building }: { $cost }
rusty-do-take-gold = Take { $gold } gold instead of a building
rusty-do-upgrade = Upgrade { $building } to { $level }: { $cost }
rusty-do-buy = Buy { $goods } for { $gold } ({ $economy })
rusty-do-sell = Sell { $goods } for { $gold }
rusty-do-export = Export { $crates }: { $goods }
rusty-do-fill = Fill { $order }
rusty-do-end = End turn
rusty-do-end-with-gold = End turn (+{ $gold } gold)
rusty-do-post = List { $goods } at { $gold }{ $count ->
        [one] {""}
       *[other] {" "}each
    }
rusty-do-reprice = Ask { $gold } for each { $good }
rusty-do-post-and-reprice = { $post }, and reprice the { $count } listed
rusty-do-take = Buy { $goods } from { $other } for { $gold }
rusty-do-propose = Offer { $other } { $deal }
rusty-do-accept = Accept { $name }’s offer of { $deal }
rusty-do-decline = Decline { $name }’s offer of { $deal }
rusty-do-withdraw = Withdraw the offer to { $other }

## Menus

rusty-menu-load = Or load one at a time
rusty-menu-discard = Or choose what to discard
rusty-other-post = List goods at a price of your own…
rusty-other-mix = Choose the goods to export…
rusty-no-choices = There is nothing more of this kind that you can afford now.
rusty-none-of = No { $good }
rusty-other-amount = Another amount of { $good }, up to { $most }…

rusty-open-offer = Make an offer…
rusty-open-stall = My trade board…
rusty-open-prices = Prices
rusty-open-deals = My open offers
rusty-open-mine = My seat

form-amount = How many?
form-pay = Gold that you pay
form-charge = Gold that they pay
form-asking = Asking price for each, in gold
form-reprice = New price for each, in gold

## Offers

rusty-offer = 🤝 { $number ->
        [0] {""}
       *[other] Offer { $number }:{" "}
    }{ $name } offers { $other } **{ $deal }**.
rusty-if-accepted = If accepted, for { $name }: { $net }
rusty-economy-room = { $count ->
        [0] Your sales have earned all the economy that they can this round.
       *[other] Your sales can earn up to { $count } more economy this round.
    }
rusty-cannot-settle = It can’t be accepted now: one side lacks the goods or the gold.
rusty-accept = Accept{ $number ->
        [0] {""}
       *[other] {" "}offer { $number }
    }
rusty-decline = Decline{ $number ->
        [0] {""}
       *[other] {" "}offer { $number }
    }
rusty-counter = Counter{ $number ->
        [0] {""}
       *[other] {" "}offer { $number }
    }…
rusty-withdraw = Withdraw{ $number ->
        [0] {""}
       *[other] {" "}offer { $number }
    }
rusty-skip-optional-on = No more offers from computers
rusty-skip-optional-off = Let computers make me offers
rusty-offers-note = { $count ->
        [0] You have no open offer. The table shows how the last one ended.
       *[other] Answers show on the table. Play goes on meanwhile, and an offer lapses when this turn ends.
    }
rusty-draft =
    ### Offer to { $other }
    You give: **{ $gives }**
    You get: **{ $takes }**
rusty-can-give = { $name } can give { $means }.
rusty-board-only = It is not { $name }’s turn, so only their listed goods can be traded.
rusty-replaces = This replaces { $name }’s offer of { $deal }.
rusty-pick-goods = Pick the goods, then any gold.
rusty-nothing-to-trade = Neither of you has goods that can be traded now.
rusty-offer-too-soon = Offers can be made once { $name } has finished loading and discarding.
rusty-menu-give = Goods that you give
rusty-menu-get = Goods that you get
rusty-menu-gold = Gold
rusty-you-pay = You pay { $gold }
rusty-they-pay = { $other } pays { $gold }
rusty-nobody-pay = No gold
rusty-even = Midway between the Royal Warehouse’s two prices
rusty-other-charge = { $other } pays another sum…
rusty-other-pay = You pay another sum…
rusty-send = Send to { $other }
rusty-switch = Switch to { $other }

## The trade board

rusty-stall =
    ### Your trade board
    Listed: **{ $listed }**
rusty-stock = In stock: { $goods }
rusty-stall-note = Others can buy listed goods in their turns, even while you are away, and a sale can earn you economy points. Listed goods take no room, but from then on they can only be sold or traded.
rusty-stall-off-turn = You can list goods only in your own turn, after loading and discarding. You can change a price at any time.
rusty-menu-post = Goods to list
rusty-menu-price = Price ({ $chart })
rusty-menu-reprice = Change a price
rusty-chart = the Royal Warehouse pays { $sell } and asks { $buy }
rusty-each = { $gold } each
rusty-listing-reprices = ⚠️ A good has only one price, so the price of the { $goods } already listed changes from { $old } to { $new }.
rusty-other-price = Another price…
rusty-reprice = Change the price of { $good } (now { $gold })…

## Crates

rusty-mix =
    ### Export crates
    { $rate }
rusty-menu-mix = Goods to export
rusty-mix-too-few = You have too few of these goods for another crate.
rusty-mix-short = Chosen: **{ $goods }**. Pick { $short } more.
rusty-mix-over = Chosen: **{ $goods }**. Pick { $over } fewer, or { $short } more for another crate.
rusty-mix-ready = Chosen: **{ $goods }**.

## A player's own page

rusty-mine-score = **Your score: { $total } { $total ->
        [one] point
       *[other] points
    }**
rusty-mine-orders = { $count ->
        [0] **You have filled no order yet.**
        [one] **You have filled 1 order.** Only you see this.
       *[other] **You have filled { $count } orders.** Only you see this.
    }
rusty-sets = Sets: one of each colour +1, four of a colour +1, five of a colour +2.
rusty-mine-skip-optional = Computers make you no offers.
rusty-mine-buildings = { $count ->
        [0] **You have no building yet.**
       *[other] **Your buildings**
    }
rusty-page-gone = The game has moved on since this page was shown. The table has your choices now.
rusty-scores-note = -# Filled orders and their sets are secret until the end. **My seat** shows your own.

## The board as text, and cards

rusty-limits = can store { $places } · { $sales } sales a turn to the Royal Warehouse
rusty-batch = **loaded** for { $goods }
rusty-upgrade-for = upgrade: { $cost }
rusty-upgrades = Upgrades to { $costs }
rusty-royal-prices = **The Royal Warehouse** pays/asks, in gold
rusty-crate-rates = **Crates**, 1 point each
rusty-piles = **Basic buildings**
rusty-in-pile = { $count } left
rusty-auction-track = **Auction track**, the next to leave first · { $left } more in the deck
rusty-surcharge = surcharge of { $gold } included
rusty-lookup-building = **{ $building }** · { $deck ->
        [basic] basic building
       *[auction] auction building
    }, { $count } in the game
rusty-lookup-cost = Costs { $costs }
rusty-lookup-producer = It produces at the start of each of your turns after the one in which you buy it.
rusty-lookup-processor = Load one batch at the start of your turn, or on buying it, and collect the result in your next turn.
rusty-lookup-warehouse = It adds to the 5 goods that you may keep at the start of your turn.
rusty-lookup-market = It adds to the 2 goods that you may sell to the Royal Warehouse each turn, and works at once.
rusty-lookup-exporter = It works at once, and as often as you like.
rusty-lookup-order = An order: it scores 1 point, and counts towards sets by its colour.
rusty-made-by = { $good } comes from { $cards }
rusty-needed-by = { $good } is needed for { $cards }
rusty-others = { $count } more

## What happened

rusty-produced = { $name } collects { $goods }.
rusty-loaded = { $name } loads { $building } with { $goods }.
rusty-discarded = { $name } discards { $goods }.
rusty-overflowed = { $name } has no room for { $goods }.
rusty-built = { $name } builds **{ $building }** for { $cost }.
rusty-took-gold = { $name } takes { $gold } instead of building.
rusty-upgraded = { $name } upgrades **{ $building }** to { $level }.
rusty-bought = { $name } buys { $goods } from the Royal Warehouse for { $gold }{ $note }.
rusty-sold = { $name } sells { $goods } to the Royal Warehouse for { $gold }.
rusty-exported = { $name } exports **{ $crates }** with { $goods }.
rusty-filled = { $name } fills **{ $order }**.
rusty-posted = { $name } lists { $goods } at { $gold }{ $count ->
        [one] .
       *[other] {" "}each.
    }
rusty-repriced = { $name } now asks { $gold } for each { $good }.
rusty-taken = { $name } buys { $goods } from { $other } for { $gold }{ $note }.
rusty-proposed = { $name } offers { $other } { $deal }.
rusty-countered = { $name } makes { $other } a counter-offer: { $deal }.
rusty-accepted = { $other } **accepts** { $name }’s offer of { $deal }{ $note }.
rusty-declined = { $other } declines { $name }’s offer.
rusty-withdrawn = { $name } withdraws the offer to { $other }.
rusty-lapsed = { $name }’s offer to { $other } lapses.
rusty-ran-out = **The { $ending ->
        [crates] crates have
       *[orders] order deck has
    } run out: round { $round } is the last.** Spare ones are used until then.

## Refusals

rusty-refused-game-over = This game is over. `/play` starts a new one.
rusty-refused-not-your-turn = It is { $seat }’s turn. Meanwhile you can make them an offer, or change the prices on your trade board.
rusty-refused-not-now = That can’t be done at this point of the turn. Loading comes first, then discarding, then all the other actions.
rusty-refused-bad-goods = Pick at least one good.
rusty-refused-cannot-afford = That takes { $amount } gold, and { $seat } has { $gold }. Selling goods raises more.
rusty-refused-short-of-goods = { $seat } is short of { $good }: { $needed } needed, { $held } at hand. More can be bought from a player or the Royal Warehouse.
rusty-refused-not-posted = { $seat } has not listed enough { $good }: { $needed } needed, { $held } on the trade board. Only the player whose turn it is can trade from stock.
rusty-refused-not-yours = You can upgrade only your own buildings.
rusty-refused-cannot-load = That can’t be loaded now. A building takes one batch a turn: at the start of the turn, or when you buy it.
rusty-refused-too-many-discards = You only need to discard { $excess }. Keep the rest.
rusty-refused-one-building = You have already built or taken the gold this turn. You can still upgrade, trade and fill orders.
rusty-refused-not-for-sale = That building is no longer for sale. The table lists those that are.
rusty-refused-price-changed = The price is now { $price } gold. Pick it again if you still want it.
rusty-refused-top-level = { $building } is already at the top level.
rusty-refused-wrong-level = The next level of { $building } is { $level }. Levels are bought in order.
rusty-refused-sales-limit = The Royal Warehouse takes { $left ->
        [0] no more goods
        [one] only 1 more good
       *[other] only { $left } more goods
    } from you this turn. Sales to players have no limit.
rusty-refused-no-such-rate = Those goods don’t add up to a whole number of crates. The table shows how many goods a crate takes.
rusty-refused-no-such-order = That order is no longer on show. The table lists those that are.
rusty-refused-bad-price = Ask a price from 0 to { $highest } gold.
rusty-refused-same-price = You already ask { $price } gold for each { $good }.
rusty-refused-no-such-partner = Every deal must include the player whose turn it is, which is now { $seat }.
rusty-refused-offer-repeated = That offer has been sent already. To send another, use **Make an offer**.
rusty-refused-too-many-offers = You have made { $most } offers this turn, which is the limit. You can still accept one.
rusty-refused-no-such-offer = That offer is no longer open, or that button is for another player. The table shows the open offers.
rusty-for-sale = None yet. **Buildings for sale:** { $buildings }
rusty-race-decided = ⚖️ **A tie-break in the economy race decided the game.** { $ahead } and { $behind } both had { $economy } economy. { $ahead } had { $why }, and so got { $gap } more points from the race.
rusty-race-rule = Selling to players earns economy. Every { $each } make 1 point, and each below 0 costs 1. At the end, the most economy gains { $points } points and the least loses { $points }.
