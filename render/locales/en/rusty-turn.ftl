# The choices of a turn in Rusty Industry: their names, what they cost and bring, and their menus.

rusty-first-building = Buildings make goods, and goods fill orders. Each turn, buy one building or get { $gold } gold.
rusty-idle = { $building } is not loaded: you lack { $goods }.
rusty-idle-too-late = { $building } is empty until your next turn begins.
rusty-choice-build = Build { $building }
rusty-choice-upgrade = Upgrade { $building } to { $level }
rusty-choice-export = Export { $crates }
rusty-choice-load = Load { $count ->
        [one] { $building }
       *[other] { $count } buildings
    }
rusty-choice-take-gold = Take the gold now
rusty-choice-sell = Sell { $goods }
rusty-choice-list = List { $goods }
rusty-choice-take = Buy { $goods } from { $other }
rusty-choice-buy = Buy { $goods }
rusty-short-name = { $kind ->
        [build] Build it
        [upgrade] Upgrade it
        [fill] Fill the order
        [load] Load it
        [discard] Discard these
        [sell] Sell these
        [post] List these
       *[take] Buy these
    }
rusty-order-of = { $colour } order
rusty-instead-of = { $does } instead of { $before }
rusty-from-next-batch = from its next batch, { $does }
rusty-load-brings = brings { $goods } next turn
rusty-take-gold-note = no building this turn
rusty-sell-note = to the Royal Warehouse{ $listed ->
        [0] {""}
       *[other] , listed goods first
    }
rusty-buy-note = from the Royal Warehouse
rusty-list-price = rivals may buy { $count ->
        [one] it for { $gold }
       *[other] them for { $gold } in all
    }
rusty-list-note = no gold until sold, and no taking back
rusty-in-all = { $net } in all
rusty-first = including { $steps }
rusty-first-sells = selling { $goods }
rusty-first-buys = buying { $goods }
rusty-uses-up-building = ⚠️ then you can’t build this turn
rusty-too-big = ⚠️ { $goods } short of loading it next turn
rusty-too-big-now = ⚠️ { $goods } short of loading it now
rusty-menu-more = { $kind ->
        [score] ⭐ More ways to score
        [build] 🏭 More to build or upgrade
        [upgrade] 🏭 More upgrades
        [load] 🏭 Load or upgrade
       *[both] ⭐ More to score or build
    }
rusty-menu-goods = 📦 { $kind ->
        [sell] Sell goods
        [buy] Buy goods
       *[both] Sell or buy goods
    }
rusty-menu-group = { $group ->
        [score] Fill an order, or export
        [build] Build or upgrade
        [sell] Sell or list goods
        [buy] Buy goods
        [load] Load a building
       *[discard] Discard goods
    }
rusty-all-choices = { $group ->
        [score] All orders and crates, even at a loss
        [build] All buildings and upgrades
        [sell] All ways to sell
        [buy] All goods to buy
       *[other] All choices
    }…
rusty-other-buy = Buy from the Royal Warehouse…
rusty-other-buy-note = It sells every good, but each costs economy too
rusty-see-market = See all prices…
rusty-see-market-note = Every building for sale with its upgrades, even those you can’t afford
rusty-see-details = Shows what it costs and brings before you decide
rusty-makes-more = makes { $goods } more a turn
rusty-first-takes = taking { $gold }
rusty-last-crates = ⚠️ the last crates, which brings on the end
rusty-load-wasted = brings nothing, since this is your last turn
rusty-buying-costs-economy = -# Each good bought from the Royal Warehouse costs 1 economy. That can lose you a point, which the figures include.
