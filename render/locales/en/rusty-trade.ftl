# Haggling in Rusty Industry: why a computer turns an offer down, and ready-made offers.

rusty-objection = “{ $why ->
        [means] One of us can’t pay.
        [late] I have no turn left to use it.
        [rival] It helps you more than me.
        [room] I have no room for it.
        [dear] Too dear for me.
        [undo] That would undo my last move.
       *[cheap] My goods are worth more.
    }”
rusty-menu-ready-made = ⚡ Send a ready-made offer
rusty-ready-made = To { $other }: { $deal }
rusty-pick-or-compose = Send a ready-made offer, or pick the goods and then any gold.
rusty-other-earns = { $name } gets { $economy }
rusty-menu-answer = 🤝 Answer an offer
rusty-deal-made = ✅ **The deal with { $other } is made.** You gave { $gave }, and got { $got }.
rusty-ask-answer = **{ $name }, you have an offer.**
rusty-news-gift = gave { $other } { $gave } for free
rusty-news-deals = { $trade }, in { $count } deals
rusty-resold = resold goods earn no economy
