# Words drawn in the pictures, and their alt text. Room is short: keep them brief.

picture-seat = Seat { $number }

## Industria and Industry

picture-auction = Era { $era }  ·  Round { $round } of { $rounds }  ·  Auction
picture-building = Era { $era }  ·  Round { $round } of { $rounds }  ·  Building
picture-over = Game over
picture-earned = { $points } so far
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
picture-one-use-short = For one use
picture-each-factory-short = per factory
picture-this-era-short = This era only
picture-bank-never = Not at the bank
picture-key-link = Link: { $points } points
picture-key-held = Held
picture-key-late = Built late
picture-key-spent = Spent
picture-key-expired = Expired
picture-key-lacking = Input lacking
picture-key-latest = Last change
picture-alt-auction = { $game }: era { $era }, round { $round } of { $rounds }.
picture-empty-hand = No cards
picture-supply = Who sells
picture-alt-entry = { $name }: { $facts }.
picture-alt-seat = cash { $cash }, score { $points }, built { $built }
picture-alt-auctioneer = auctioneer
picture-alt-holds = holds { $cards }
picture-alt-cost = costs { $cost }
picture-alt-needs = needs { $goods }
picture-alt-makes = makes { $goods }
picture-alt-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
picture-alt-bank = The bank sells { $goods }.
picture-alt-lots = On offer: { $lots }.
picture-alt-hammer = Under the hammer: { $lots }.

## Rusty Industry

picture-round = Round { $round }
picture-near-end = Round { $round }  ·  It may be the last
picture-last-round = Round { $round }  ·  Last round
picture-rusty-orders = Orders
picture-rusty-auction = Auction track
picture-rusty-piles = Basic buildings
picture-rusty-orders-left = orders left
picture-rusty-deck-left = in the deck
picture-rusty-crates-left = crates left
picture-rusty-no-buildings = No buildings yet
picture-rusty-empty = Empty
picture-rusty-sold-out = Sold out
picture-rusty-surcharge = incl. +{ $gold }
picture-rusty-pile = { $count } left
picture-rusty-royal = Royal Warehouse
picture-rusty-sell = pays
picture-rusty-buy = charges
picture-rusty-row-stock = Stock
picture-rusty-row-sell = Sell
picture-rusty-row-buy = Buy
picture-rusty-trade = Trade board: goods for sale, and the price of one
picture-rusty-export = Exports
picture-rusty-economy = Economy track
picture-rusty-key-turn = To play
picture-rusty-key-cash = Gold
picture-rusty-key-crate = Crates
picture-rusty-key-economy = Economy points
picture-rusty-key-warehouse = Storage
picture-rusty-key-market = Sales a turn
picture-rusty-key-held = Loaded
picture-rusty-key-latest = Just built
picture-rusty-producer = Producer
picture-rusty-processor = Processor
picture-rusty-warehouse = Warehouse
picture-rusty-market = Market
picture-rusty-exporter = Exporter
picture-rusty-order = Order
picture-rusty-order-red = Red order
picture-rusty-order-yellow = Yellow order
picture-rusty-order-green = Green order
picture-rusty-order-blue = Blue order
picture-rusty-level = Level { $level }
picture-rusty-upgrade = Upgrade { $level }
picture-rusty-count = { $good } × { $count }
picture-rusty-takes = Takes: { $good } × { $count }
picture-rusty-makes = Makes: { $good } × { $count }
picture-rusty-does-warehouse = Storage +{ $count }
picture-rusty-does-market = Sales a turn +{ $count }
picture-rusty-does-crate = Goods for a crate: { $count }
picture-alt-rusty = Rusty Industry in round { $round }. Orders left: { $orders }. Crates left: { $crates }.
picture-alt-estate = gold { $gold }, points { $points }, economy { $economy }
picture-alt-stock = stock { $count } of { $capacity }
picture-alt-loaded = (loaded)
picture-alt-leaving = leaves next
picture-alt-orders = Open orders: { $lots }.
picture-alt-stalls = On the trade board: { $lots }.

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

picture-part-competition = Economy race
picture-chart = Scores by round
picture-alt-standings = The final scores of { $game }, and a chart of them by round.
picture-alt-rank = { $rank }. { $name }: { $total } ({ $parts }).

## The last page of each game's rules

picture-guide-title = Reading the table’s picture
picture-guide-industria =
    - **Seats:** the coin is money, and the shield the score if the game ended now. The gavel marks the auctioneer, and a yellow tag a discount.
    - **Lots:** the cost and inputs, with the points on the shield. Below are what it makes and its networks. The last line is what it would score each seat: green if links or bonuses add to it, grey if an input cannot be had.
    - **Hands,** while building: the price after discounts, and what building it now would score. One-use cards are small icons.
    - **Who sells** a resource: a seat’s shape, the bank, or a dash for nobody.
    - **The map** has a row for each era. A built card is filled with its owner’s colour, and one in hand is only edged with it. A lot bears its letter or the gavel. A link is dark while it is open, coloured once it scores, and faint when nobody can complete it.
    - **Board** opens the full picture, with every card’s name and figures.
picture-guide-industry = { picture-guide-industria }
picture-guide-rusty =
    - **Seats:** gold, public points on the shield (orders come on top), and economy. Under each are its buildings, shown by what they make. The pale seat is the one to play.
    - **On the left,** that player’s buildings with their levels. A golden one is loaded. Above them are the goods in stock and the room for them.
    - **Sell** is what the Royal Warehouse pays for a good. **Buy** is its lowest price, with the seller’s shape if a player offers it.
    - **Orders** show the goods that they take. The one with a red clock leaves after this turn, unless an order is filled. Above them are the orders and crates left.
    - **The houses** are the buildings for sale, with their prices: the auction track above, the basic ones below.
    - **Board** opens the full picture, with every name and everyone’s goods.
