lesson-bid = { robot-1 }, a computer rival, is auctioning the **Quarry**. Each other player bids **only once**, or passes. You have 5 Talers, the game’s money.
lesson-pass = The Quarry is yours! But a card does nothing until you **build** it, and that will take your last 3 Talers. So let the Sawmill go.
lesson-read-a-lot = A card on auction is called a **lot**. Its row shows what it costs to build, and what it then gives. The Watermill costs 4: too much for you.
lesson-build = Now everyone in turn may **build**. This **factory** will make Stone for you all game. Scores count 1 point for every 3 Talers held, so spending lowers them at first. It will pay off!
lesson-gavel = Each round brings everyone **1 Taler**, new lots and a new first **auctioneer**. That’s you! You hold the gavel, and pick which lot goes first. { robot-1 } wants the Port.
lesson-sell = The auctioneer never bids, but has the last word. If you **sell**, the top bid goes into **your** pocket, and you keep the gavel to pick the next lot. That’s how you get rich.
lesson-technology = Some cards need an **input** to be built. A **technology** costs nothing else. One of these lots is a technology whose input you already make. **Which?** Put it up.
lesson-keep = { GAME() ->
     [industry] Right! This time, **keep** it. You then pay the top bid, a Taler at a time: to the next player, the one after, yourself, and so on. The gavel passes to the next player.
    *[other] Right! This time, turn the money down and **keep** the lot. That is **free**, whatever was bid. But the gavel then passes to the next player, who picks the next lot.
 }
lesson-outbid = A bid must **beat the one before**, and you can’t bid more than you have. You pay only if you get the lot. Try to outbid { robot-1 }.
lesson-own-input = { robot-2 } kept that lot, so your bid cost you nothing. Now build! An input that **your own factory** makes is **free**, as often as you need it.
lesson-small-print = Your first points! From now on, the **small print** below works out what each lot would score **for you**, and what it would cost with its inputs. Engineering is a bargain.
lesson-links = Some cards are **linked**. Build both ends of a link yourself, and you score **3 more points**. The Clay Pit is linked to the Pottery, which is still to come.
lesson-raw-material = Wood is a **raw material** card, which is never built. Its owner spends it as **one input**, or cashes it for **1 Taler** at any time. You will get your Wood another way.
lesson-joker = This Stone is a **joker**, which is never built. Its owner spends it as **one input**, or keeps it for **2 points**. Once an era, a lot also brings everyone an extra Taler, as this one did.
lesson-rival-input = Engineering needs Wood, which { robot-2 }’s Sawmill makes. You buy a **rival’s** input for **1 Taler**, and they can’t refuse. Rivals pay you for your Stone in the same way.
lesson-build-limit = { GAME() ->
     [industry] You may build **two cards a turn**, of any kinds. So there is room for the Clay Pit too.
    *[other] In one turn you may build up to three cards: **one factory, one technology and one bonus**. That was your technology, so there is room for the Clay Pit too.
 }
lesson-eras = The game runs through **eras** of 12 cards each, and these lots are the last of era I. Later eras bring cards worth more. You make Stone already, so let this one go.
lesson-late-cards = Build cards before their era ends! After that, an unbuilt **technology is lost**. A late **factory loses its own points**, but still produces and links. You can’t afford to build the Brickworks, so offer it.
lesson-subsidy = Short of money? **Once a game**, you may take the **subsidy**: **3 Talers** now, for **−5 points** at the end. That is rarely worth it, and this joker isn’t.
lesson-eras-and-late-cards = An **era** has 12 cards, and these are era I’s last. Then an unbuilt **technology is lost**. A late **factory loses its own points**, but still produces and links. So raise money to build in time.
lesson-no-bids = The link is tempting, but this sale leaves your rivals nearly broke for the last lot. If **nobody bids**, the auctioneer **must take the lot, free**, and the gavel passes on.
lesson-bonus = { GAME() ->
     [industry] It’s yours! The Port is a **bonus**, which can be built in any era. Its row lists the factories that match it. It scores **2 for each of those that you build**. Some bonuses score 3.
    *[other] It’s yours! The Canal is a **bonus**, which can be built in any era. Its row lists the factories that match it. It scores **2 points for each of those that you build**, and you have two.
 }
lesson-bank = Era II! From now on **the bank** sells a few more inputs each era, for **1 Taler**, but never one that **a player makes**. Raise some money: **which lot** would score you nothing? Offer that.
lesson-money = Right! Talers pay for building, and score **1 point for every 3** left at the end. Your row’s score already counts them, with your links and bonuses. So: **sell or keep?**
lesson-end = The game **ends** with its last era, and the highest score wins. Unbuilt cards count for nothing. A full game has { GAME() ->
     [industry] five
    *[other] four or five
 } eras, but your first will have three. Raise a little more.
lesson-buttons = You need never remember all this. **Help** explains the decision at hand, **My seat** lists your cards, and **Board** shows every era. A real game also has **Hint** and **Undo**.
lesson-alone-decide = **Now you’re on your own**, with no small print. This is the round’s last lot. Look at its row: which choice leads to more points for you?
lesson-alone-decide-clue = Look at what the Pottery would score with your Clay Pit, and try again.
lesson-alone-build = Well chosen! Now turn it into points.
lesson-alone-build-clue = The bank has the Brick that you need, so try again.
lesson-alone-build-done = You built the Pottery with the bank’s Brick, linked it to your Clay Pit, and are well ahead!
lesson-raw-for-joker = Industria has **raw materials** in place of jokers. Spend one as an input, or cash it for **1 Taler**. It scores no points.
lesson-joker-for-raw = Industry has **jokers** in place of raw materials. Spend one as an input, or keep it for **2 points**. It can’t be cashed.
lesson-rival-keeps = { GAME() ->
     [industry] Keeping a lot is no longer free: the auctioneer must **pay the top bid**. So a high bid costs { robot-1 } dearly, even if you don’t get the Sawmill.
    *[other] An auctioneer keeps a lot for **free** here, whatever was bid. Your bid can only tempt { robot-1 } to sell. See what happens.
 }
lesson-keep-differs = { GAME() ->
     [industry] The price is dealt **round the table**, a Taler at a time, so you got 1 of { robot-1 }’s 3. To keep a lot yourself, you must hold the whole bid.
    *[other] { robot-1 } kept it and paid nobody. You can do the same, even with no money. Keeping still passes the gavel on.
 }
lesson-limit-differs = { GAME() ->
     [industry] You may build **two cards a turn, of any kinds**, even two factories. Buy the Wood from { robot-1 }, and save your joker for its points.
    *[other] You may build up to three cards a turn, but only **one of each kind**: a factory, a technology and a bonus.
 }
lesson-extra-taler = { GAME() ->
     [industry] Everyone got an **extra Taler** this round. That happens once in each era, when the card in the board’s column A comes up. In era I, that is the Stone joker.
    *[other] No card brings an **extra Taler** here. Instead, everyone gets one at the start of era III and of each later era. Money is tight until then, so offer the Quarry.
 }
lesson-no-subsidy = There is **no subsidy**. When you are short of money, you can only sell lots, or cash a raw material.
lesson-subsidy-differs = **Once a game**, you may take the **subsidy**: **3 Talers** now, for **−5 points** at the end. The table offers it when you are short. You aren’t, so carry on.
lesson-bonus-differs = { GAME() ->
     [industry] A bonus scores **2 or 3** for each of your factories on its network, and **several of one kind all count**. You have no factory, so sell this one.
    *[other] A bonus always scores **2** for each of your factories with its symbol. A **second bonus of the same kind adds nothing**.
 }
lesson-alone-bonus = { lesson-alone-joker }
lesson-alone-bonus-clue = Keeping is free, and your Watermill has the Canal’s symbol. Try again.
lesson-alone-bonus-done = Right: the Canal cost you nothing, and will score with your Watermill once it is built.
lesson-alone-joker = **Now you’re on your own.** Which choice leads to more points for you?
lesson-alone-joker-clue = Compare that with what an unused joker scores, and try again.
lesson-alone-joker-done = Right: you paid 1 Taler for a joker that is worth 2 points.
lesson-recap-industria = For your first game:
 - Sell most lots, and keep the few that suit you.
 - Leave yourself the money to build.
 - Build cards in their own era, and look for links.
lesson-recap-industry = { lesson-recap-industria }
lesson-technology-clue = But that one needs Wood, and you make Stone. Try again.
lesson-bank-clue = But that one has points for you. Look for a bonus that lists none of your factories.
lesson-money-clue = None of your factories matches this bonus, and two better lots are waiting. Try again.
