lesson-first-building = **Buildings** make goods, and you may buy **one a turn**. You have 5 gold, 1 wood and 1 clay.
lesson-upgrade = Your turn goes on for as long as you like. Buildings can be **upgraded** to level II and then III, as often as you can pay. At level II, your mine makes 3 clay instead of 2.
lesson-produce = Your **stock** hasn’t grown yet. A new building first produces at the **start of your next turn**, and then in every turn. End this one, and see.
lesson-processor = Your mine has made 3 clay! Some buildings are **processors**, which turn cheap goods into better ones. A Brick Factory is worth more than the 5 gold that you get for building nothing.
lesson-load = A processor works only if you **load** it. The clay goes in now, and the bricks come out at the start of your **next turn**.
lesson-royal-sale = You need gold. The **Royal Warehouse** is the game’s bank. It buys goods cheaply, and only **2 a turn**. Moves that have no button are in the menus.
lesson-buy-from-player = The order for a **Well** takes 2 clay and 1 wood, and you have no wood. { robot-1 } has put some up for sale, and you can **buy from a rival** without asking.
lesson-order = Hand in the goods to **fill an order**, for **1 point**. You may fill several in a turn. **Which one** can you pay for now? Fill it.
lesson-last-round = Your first point! The picture keeps no tally of orders until the end. When the **orders or the crates run out**, the round is finished and the **game ends**. That takes seven turns at most.
lesson-turn-begins = Your bricks are ready. Each turn begins like this: you **collect** your goods, and may **load** your processors again. Later in a turn, only one that you have just bought can be loaded.
lesson-crate = A **crate** is also worth **1 point**. It takes any **2 bricks or cogs**, or any **5** of the other goods. No order suits your stock this turn. **Can you score anyway?**
lesson-trade-board = **List** spare goods for sale, and rivals can buy them in their turns. The framed row is your **trade board**. Listed goods **never come back** to your stock: they can only be sold or traded.
lesson-gold = In a turn in which you buy **no building**, you get **5 gold** instead. Gold only buys things: leftover gold, goods and buildings score nothing.
lesson-economy = Each good that you **sell to a player** earns **1 economy**. At the end, **3 economy make 1 point**. The player with the most gets **+2**, and the one with the least **−2**.
lesson-storage = You have 7 goods, but can **store only 5**. That is checked once a turn, right after loading. Loaded and listed goods **don’t count**, so loading makes room.
lesson-discard = That still leaves one too many, which you must **discard** for nothing. To avoid that, use, sell or list your goods before ending a turn.
lesson-royal-purchase = One click can buy or sell whatever a move needs. The Bakery order needs food, from the **Royal Warehouse**. Each good bought there costs **1 economy**. If you end below zero, **each costs you a point**.
lesson-other-buildings = Other buildings let you store more, sell more, or export crates for fewer goods. **Board** shows all that are for sale, and **Help** explains any decision. You could do with a **Warehouse**.
lesson-sets = Orders have colours, and **sets** score extra: **+1** for one of each colour, **+1** for four alike, **+2** for five alike. Your Well and Bakery are red, and so is the Chimney.
lesson-alone-set = **Now you’re on your own.** You have 2 bricks left. One move turns them into **2 points**. Which?
lesson-alone-set-clue = You have filled three red orders. Think of sets, and try again.
lesson-alone-set-done = Right: the Town Wall is your fourth red order, so it scores 1 point, and 1 more for the set!
lesson-recap-rusty = For your first game:
 - Buy buildings early, and score late.
 - Sell to players, and avoid buying from the Royal Warehouse.
 - The table will suggest a few moves, on blue buttons.
lesson-order-clue = You hold 1 wood and 2 clay. Find the order that takes just that.
lesson-crate-clue = That scores nothing yet. You have enough bricks to export a crate.
lesson-offer-a-deal = Win that economy back! **Make an offer** proposes any deal of goods and gold. Swaps and gifts earn economy too, but only for goods that **you made yourself**. Here is one, ready to send.
