# The review of Rusty Industry. $better and $worse name the two turns.

review-about-turn = your whole turn
review-deal = Give { $other } { $deal }
review-nothing-more = Nothing more

## Points

review-more-orders = { $better } fills { $count ->
        [one] one more order, for 1 point.
       *[other] { $count } more orders, for 1 point each.
    }
review-completes-set = { $better } completes a set of orders, for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
review-more-crates = { $better } exports { $count ->
        [one] one more crate, for 1 point.
       *[other] { $count } more crates, for 1 point each.
    }
review-more-economy = { $better } leaves your economy at { $high } rather than { $low }. { $debt ->
        [0] Every { $rate } economy are worth a point.
       *[other] Each economy below zero costs a whole point.
    }
review-competition = As things stand, { $better } { $rank ->
        [most] puts you first in the economy race, for 2 points.
       *[fewest] keeps you out of last place in the economy race, which costs 2 points.
    }
review-by-the-end = By the end of the game, { $better } brings you about { $points ->
        [one] { $points } point
       *[other] { $points } points
    } more from { $part ->
        [orders] orders
        [sets] sets of orders
        [crates] crates
        [economy] economy
       *[competition] the economy race
    }.

## Goods and gold

review-royal-purchase = { $worse } buys { $count ->
        [one] { $count } good
       *[other] { $count } goods
    } more from the Royal Warehouse, where each costs an economy point.
review-discards = { $worse } throws away { $count ->
        [one] { $count } good
       *[other] { $count } goods
    } more.
review-feeds-rival = { $worse } hands { $seat } { $count } more economy points.
review-left-over = No further turn is likely, and { $worse } leaves { $count ->
        [one] { $count } good
       *[other] { $count } goods
    } in your stock to score nothing.
review-overflow = After { $worse }, your next production is { $count ->
        [one] { $count } good
       *[other] { $count } goods
    } more than you can store.
review-lists-goods = { $better } lists { $count ->
        [one] { $count } good
       *[other] { $count } goods
    } more on the trade board. They take no room there, and a sale can score an economy point.
review-keeps-goods = { $better } keeps { $count ->
        [one] { $count } good
       *[other] { $count } goods
    } more in your stock for later turns.
review-keeps-gold = { $better } leaves you { $amount } more gold for your next turn.

## Buildings

review-works = { $works } ({ $does }) has about { $count ->
        [one] { $count } more turn
       *[other] { $count } more turns
    } to work for you.
review-idle = Loaded, { $works } { $does } by your next turn. Left empty, it makes nothing.
review-poor-investment = { $count ->
        [1] { $works } ({ $does }) has only about one turn to pay for itself.
        [2] { $works } ({ $does }) has only about two turns to pay for itself.
       *[other] { $worse } spends on { $works } instead ({ $does }).
    }

## Money, and what never scored

review-money-not-building = Taken instead of a building: { $amount }
review-money-royal-sales = Sales to the Royal Warehouse: { $amount }
review-money-player-sales = Sales to other players: { $amount }
review-money-royal-purchases = Goods from the Royal Warehouse: { $amount }
review-money-player-purchases = Goods from other players: { $amount }
review-money-buildings = Buildings: { $amount }
review-money-upgrades = Upgrades: { $amount }
review-money-orders = Filling orders: { $amount }
review-wasted-goods = { $fate ->
        [discarded] Discarded for lack of room
        [stock] Left in your stock
        [posted] Left unsold on the trade board
       *[loaded] Still loaded in your buildings
    }: { $count }
