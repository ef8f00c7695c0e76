# Words drawn in Rusty Industry’s table picture and on the pages of its board. Room is short: keep them brief.

rusty-picture-gold = gold
rusty-picture-points = { $points } { $count ->
        [one] pt
       *[other] pts
    }
rusty-picture-stock = Stock (max { $most })
rusty-picture-listed = Listed for sale
rusty-picture-at = { $count } at
rusty-picture-buildings = Buildings, at levels I to III
rusty-picture-no-buildings = No buildings yet
rusty-picture-loaded = loaded
rusty-picture-makes = makes
rusty-picture-crate-for = a crate for { $rate }
rusty-picture-warehouse = stores +{ $count }
rusty-picture-market = +{ $count } sales a turn
rusty-picture-for-sale = Buildings for sale, and their prices
rusty-picture-orders = Orders: pay for 1 secret pt
rusty-picture-filled = Filled
rusty-picture-sets = 4 alike, or 1 of each: +1 point
rusty-picture-leaving = leaves after this turn
rusty-picture-orders-left = { $count ->
        [0] no more: the game is ending
        [one] 1 more order, then the end
       *[other] { $count } more orders, then the end
    }
rusty-picture-crate = Crate, 1 point:
rusty-picture-any = any { $rate } of
rusty-picture-or-any = or any { $rate } of
rusty-picture-crates-left = { $count ->
        [0] spares left
        [one] 1 crate left
       *[other] { $count } crates left
    }
rusty-picture-economy-rule = Every { $each } give 1 pt. Below 0: −1 pt each. At the end: most +{ $points } pts, least −{ $points }

## The pages of the board

rusty-board-market = For sale
rusty-board-goods = Goods
rusty-board-buildings = Buildings
rusty-picture-piles = Basic buildings for sale: the price, and what each does
rusty-picture-track = Auction track: for sale without bidding ({ $left } more to come)
rusty-picture-sold = Empty
rusty-picture-leaves-next = leaves next
rusty-picture-in-stock = In stock
rusty-picture-royal = The Royal Warehouse: each good bought there costs 1 economy
rusty-picture-royal-pays = Pays you
rusty-picture-royal-asks = Charges you
rusty-board-alt = { $page }: a page of the board. The button “Board as text” gives all of it in words.
rusty-picture-goods = Goods
rusty-alt-round = Rusty Industry in round { $round }. Orders left: { $orders }. Crates left: { $crates }.
rusty-alt-player = gold { $gold }, points { $points }, economy { $economy }
rusty-alt-stock = stock { $count } of { $capacity }
rusty-alt-listed = lists { $goods }
rusty-alt-orders = Open orders: { $orders }.
rusty-alt-for-sale = For sale: { $buildings }.
rusty-picture-economy = Economy race: goods sold to players
rusty-board-whole = Whole board
rusty-picture-last-round = last round of the game
