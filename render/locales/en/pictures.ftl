# Words drawn in the pictures, and their alt text. Room is short: keep them brief.

picture-seat = Seat { $number }

## Industria and Industry

picture-auction = Era { $era }  ·  Round { $round } of { $rounds }  ·  Auction
picture-building = Era { $era }  ·  Round { $round } of { $rounds }  ·  Building
picture-over = Game over
picture-cards-auction = Lots to auction
picture-cards-building = Cards to build
picture-cards-over = Game over
picture-cost = Cost to build
picture-cost-discounted = Cost after discount
picture-gains = Once built
picture-kind-factory = factory
picture-kind-technology = technology
picture-kind-bonus = bonus
picture-kind-raw = single use
picture-kind-joker = single-use joker
picture-being-sold = up for bids
picture-era-only = this era only
picture-subsidised = subsidy:
picture-late = past its era
picture-bonus-points = { $points } points per matching factory
picture-later-builds = { $amount } off later builds
picture-makes = makes
picture-builds-cheaper = builds for { $amount } less
picture-use-once = Never built. Use it once as
picture-or-raw = or cash it for 1 Taler
picture-or-joker = or keep it for 2 points
picture-points-with = +{ $points } with
picture-more = and { $count } more
picture-no-partners = No factory is left to score with.
picture-tag-key = A shape marks a card’s owner, and ✓ that it is built.
picture-auctioneer = auctioneer
picture-holds = holds
picture-holds-nothing = no unbuilt cards
picture-bank-sells = { $count ->
        [0] A rival sells what they make for 1 Taler. The bank sells nothing.
       *[other] For 1 Taler each, the bank sells
    }
picture-to-come = Later this era:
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
picture-bank-never = Not at the bank
picture-key-link = Link: { $points } points
picture-key-held = Held
picture-key-late = Built late
picture-key-spent = Spent
picture-key-expired = Expired
picture-key-lacking = Input lacking
picture-key-latest = Last change
picture-alt-auction = { $game }: era { $era }, round { $round } of { $rounds }.
picture-alt-entry = { $name }: { $facts }.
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
picture-rusty-empty = Empty
picture-rusty-sold-out = Sold out
picture-rusty-surcharge = incl. +{ $gold }
picture-rusty-pile = { $count } left
picture-rusty-royal = Royal Warehouse
picture-rusty-sell = pays
picture-rusty-buy = charges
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
    - **The cards** at the top are the lots, or while building the builder’s own. The gold one is up for bids. Each row gives the Talers and inputs that building takes, then its points and what it makes.
    - **+3 with** names the cards that it would score extra points with, if you build both. A card that has an owner bears that player’s shape, and once it is built a ✓ and their colour.
    - **Each player** has a row with their Talers, their score if the game ended now, and what their factories make. Rivals buy that from them for 1 Taler.
    - **Holds** lists the cards that a player has won and not yet built or used, the most useful first.
    - **The bank** sells its inputs for 1 Taler each. Where there is room, the cards still to come in this era follow.
    - **Board** opens the full picture, with every era and who has built what.
picture-guide-industry = { picture-guide-industria }
picture-guide-rusty =
    - **Each seat** shows its gold and its public points: crates and economy. Filled orders are secret until the end. The pale seat’s goods and buildings are shown below it.
    - **Stock** is what that player holds, and **max** how much they can keep when their turn begins. **Listed for sale** are the goods that others may buy from them, with the price of each.
    - **Buildings** show their level and what they do. A golden one is loaded, and delivers next turn. Until you own one, the buildings for sale stand here with their prices.
    - **Orders** show their colour and the gold and goods that they take. The one with a red clock leaves after this turn, unless an order is filled. The row below gives the goods that make a **crate**.
    - **The economy race** counts the goods that each player has sold to other players, less those bought from the Royal Warehouse. Its +2 and −2 are given only at the end.
    - **Board** has pages for the buildings for sale, everyone’s goods and everyone’s buildings.
