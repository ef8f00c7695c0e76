# Help with the decision at hand, and the rules pages. A line may not begin with an asterisk.

auction-help-choose =
    The auctioneer picks which lot is sold next. Each of the others then bids once or passes, and the auctioneer either sells to the top bidder or keeps the lot. Every lot on show is auctioned this round; only the order is chosen.
    Selling earns money and lets you auction again. Keeping a lot, or getting no bid for it, gives you the lot and ends your time as auctioneer. So offer first what the others want, and then what you want.
auction-help-bid =
    Everyone but the auctioneer has one chance to beat the top bid, or to pass. You cannot bid again, so bid enough to put off the players after you.
    The auctioneer then sells to the top bidder or keeps the lot{ $game ->
        [industry] , which costs as much as the top bid.
       *[industria] , which is free.
    } You pay only if you get it. Winning a card does not build it, so keep some money for that.
auction-help-decide =
    - **Sell**: the top bidder pays you and takes the lot. You stay auctioneer.
    - **Keep**: the lot is yours, and the next player becomes auctioneer. { $game ->
        [industry] You need as much money as the top bid. It is shared out among all the players, you included, and the button shows what that really costs you.
       *[industria] It costs nothing but the money that you turn down.
    }
auction-help-build =
    A card does nothing until it is built. You may build { $game ->
        [industry] up to two cards a turn, of any kinds.
       *[industria] one factory, one technology and one bonus a turn.
    } Pay its price and supply its inputs: each button is one way to do both.
    An input is free if one of your factories makes it. Otherwise pay 1 to a rival who makes it, or to the bank if nobody does and the bank stocks it, or spend a matching { $game ->
        [industry] joker.
       *[industria] raw material.
    }
    Unbuilt cards stay in hand. But once its era is over, a factory loses its printed points and a technology is lost altogether.
auction-help-over = Links, bonuses and money have been added to the points scored in play. The highest total wins.
auction-help-factory = Once built, a factory scores its points if its era is not over. What it makes is free for you from then on, and rivals pay you 1 for it.
auction-help-technology = A technology costs only its inputs, but must be built before its era ends.
auction-help-bonus = Once built, a bonus scores at the end for each matching factory that you have built, which is one on its network. { $game ->
        [industry] Several for one network all count.
       *[industria] A second one for the same network adds nothing.
    }
auction-help-raw = A raw material is never built. Spend it as one input of a build, or cash it for 1 Taler at any time.
auction-help-joker = A joker is never built. Spend it as one input of a build, or keep it for 2 points at the end.
auction-help-for-you = For you: { $worth }
auction-help-goal = **The aim** is the most points: from the cards you build, 3 for each link between two of them, bonuses, and 1 for every 3 Talers left.
auction-help-money = { $game ->
        [industry] Short of money? Once a game, the subsidy gives 3 Talers and costs 5 points.
       *[industria] Short of money? A raw material can be cashed for 1 Taler in My seat.
    }
auction-help-orders = -# To save waiting, Advance orders lets you plan your whole round now.

## Pages that both games share

-auction-rules-aim =
    You build an industrial empire through the eras, from clay pits to robots. The most points wins.

    Everyone starts with 4 Talers, and all money is public. Each era has 12 cards, which come up a few at a time as **lots**. A round goes:
    1. Everyone gets 1 Taler.
    2. New lots are turned up, usually one for each player.
    3. The lots are auctioned, one by one.
    4. In turn, everyone may build cards that they have won.
    5. The next player becomes the starting player.

    When an era’s 12 cards are gone, the next era begins. The table offers only legal moves, and plays any step that leaves no choice.
-auction-rules-short = House variant: a **short game** ends after era III, and does not count in your results.
-auction-rules-bidding =
    The starting player is the first **auctioneer**, and picks a lot. Going round from the next seat, each other player bids once or passes. A bid is at least 1, beats the one before, and is no more than the bidder holds.

    Then the auctioneer chooses:
    - **Sell.** The top bidder pays the auctioneer and takes the lot. The auctioneer picks the next lot.
-auction-rules-no-bid =
    If nobody bids, the auctioneer must take the lot, free, and the role passes on as well.

    Income is small, so selling is how you get rich. Winning a card does not build it: keep money for that.

    House rule: a bid stands once the next player has acted, and a lot can’t be withdrawn.
-auction-rules-inputs =
    To build a card, pay its price to the bank and supply each of its inputs:
    - free, if one of your built factories makes it;
    - or for 1 Taler to a rival who makes it. You choose which, and they can’t refuse;
    - or for 1 Taler to the bank, if no player makes it and the bank stocks it;
    - or by spending a matching one-use card, if you wish.

    A factory supplies any amount, from the moment it is built. The bank stocks nothing in era I, then more in each era.
-auction-rules-cards =
    - A **factory** scores its points at once if built in its own era. Built later it scores none of them, but still produces, links and earns bonuses.
    - A **technology** costs only its inputs, and scores at once. If it is unbuilt when its era ends, it is lost.
    - The **Bank** and the **Stock Exchange** are factories. Each takes 1 off the price of all your later builds, but not off inputs.
-auction-rules-scoring =
    The game ends after the building phase of the last round. Unbuilt cards score nothing. To the points scored in play, add:
    - **3** for each link between two cards that you have built;
    - **1** for every 3 Talers;
-auction-rules-ties =
    A tie goes to the most cards built, then to the most money.

    House rules: players still level share the win, and coins and markers never run out.
-auction-rules-table =
    - The table says who is asked what. **Help** explains the decision at hand.
    - **Pass on all lots** passes for you on each lot now on show.
    - **Advance orders** lets you plan a whole round in secret: your bids, the order in which you would auction the lots, your selling prices and what to build. If an order no longer fits, you are asked.
    - **My seat** shows your cards and what each would bring you.
    - If you can’t outbid or build, you are skipped.

    A first plan: win a factory that makes something early, build cards in their own era, and look for cards linked to yours.

## Industria

rules-industria-1-title = The game in brief
rules-industria-1 =
    { -auction-rules-aim }

    Four players play five eras, and three play four. Everyone gets 1 more Taler on entering eras III, IV and V.

    { -auction-rules-short }
rules-industria-2-title = The auction
rules-industria-2 =
    { -auction-rules-bidding }
    - **Keep.** The auctioneer takes the lot for free, and the next player becomes auctioneer.

    { -auction-rules-no-bid }
rules-industria-3-title = Building
rules-industria-3 =
    In your turn you may build one factory, one technology and one bonus, in any order.

    { -auction-rules-inputs }
    - Era II: Stone, Brick, Wood
    - Era III: Iron, Ceramic, Glass
    - Era IV: Electricity, Cement, Steel
    - Era V: Plastic, Computers
rules-industria-4-title = The cards
rules-industria-4 =
    { -auction-rules-cards }
    - A **bonus** can be built in any era. It scores at the end, for your **matching factories**: those that bear its symbol.
    - A **raw material** is not built. Spend it as one input, or cash it for 1 Taler at any time.

    House rules: everyone’s cards are on view, and the five kinds of bonus have five different symbols.
rules-industria-5-title = Scoring
rules-industria-5 =
    { -auction-rules-scoring }
    - **2** for each of your built factories that bears the symbol of a bonus you have built. A second bonus of the same kind adds nothing.

    { -auction-rules-ties } Raw materials left at the end are cashed for you.
rules-industria-6-title = Playing here
rules-industria-6 = { -auction-rules-table }

## Industry

rules-industry-1-title = The game in brief
rules-industry-1 =
    { -auction-rules-aim }

    There are five eras. When the lot in column A comes up, everyone gets 1 more Taler.

    House rule: the rulebook’s recommended draws are on unless the host turns them off. Three players draw 4 lots in eras IV and V, and four players draw 3 in era V, so that everyone starts equally often.

    { -auction-rules-short }
rules-industry-2-title = The auction
rules-industry-2 =
    { -auction-rules-bidding }
    - **Keep.** The auctioneer needs as much money as the top bid, and deals it out a Taler at a time to all the players, starting with the next seat and including themselves. The next player becomes auctioneer.

    { -auction-rules-no-bid }
rules-industry-3-title = Building
rules-industry-3 =
    In your turn you may build up to two cards, of any kinds.

    { -auction-rules-inputs }
    - Era II: Stone, Brick, Wood
    - Era III: Iron, Ceramic, Glass
    - Era IV: Cable, Cement, Steel
    - Era V: Plastic, Computers
rules-industry-4-title = The cards and the subsidy
rules-industry-4 =
    { -auction-rules-cards }
    - A **bonus** can be built in any era. It scores at the end, for your **matching factories**, which are those on its network: river, tracks, pipeline or power lines.
    - A **joker** is not built. Spend it as one input, or keep it for points. One joker stands for any resource.

    Once a game, at any time, you may take the **subsidy**: you get 3 Talers now, and lose 5 points at the end. House rule: it never reopens a decision already made.
rules-industry-5-title = Scoring
rules-industry-5 =
    { -auction-rules-scoring }
    - for each built bonus, its **2 or 3** for each of your built factories on its network. Bonuses on one network all count;
    - **2** for each unused joker;
    - **−5** if you took the subsidy.

    { -auction-rules-ties }
rules-industry-6-title = Playing here
rules-industry-6 =
    { -auction-rules-table }

    The table waits for you whenever the subsidy would let you act. You can turn that off in My seat.
