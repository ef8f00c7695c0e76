lesson-first-building = **Buildings** make goods, and you may buy **one a turn**. You have 5 gold, 1 wood and 1 clay.
lesson-upgrade = Your turn goes on for as long as you like. Buildings can be **upgraded** to level II and then III, whenever you can pay. At level II, your mine makes 3 clay instead of 2.
lesson-produce = Your **stock** hasn’t grown yet. A new building first produces at the **start of your next turn**, and then in every turn. End this one, and see.
lesson-processor = Your mine has made 3 clay! Some buildings are **processors**, which turn cheap goods into better ones. A Brick Factory makes 3 bricks from 1 clay.
lesson-load = A processor works only if you **load** it. The clay goes in now, and the bricks come out at the start of your **next turn**.
lesson-royal-sale = You need gold. The **Royal Warehouse** is the game’s bank. It buys goods cheaply, and only **2 a turn**. Moves that have no button are in the menus.
lesson-buy-from-player = The order for a **Well** takes 2 clay and 1 wood, and you have no wood. { robot-1 } has put some up for sale, and you can **buy from a rival** without asking.
lesson-order = Hand in the goods to **fill an order**, for **1 point**. You may fill several in a turn. Filled orders are secret, so the picture leaves their points out.
lesson-last-round = Your first point! New orders come after every turn. When the **orders or the crates run out**, the round is finished and the **game ends**. You get seven turns at most.
lesson-turn-begins = Your bricks are ready. Each turn begins like this: you **collect** your goods, and may **load** your processors again. You can’t load them later in the turn.
lesson-crate = No order suits you? Export a **crate**, for **1 point**. It takes any **2 bricks or cogs**, or any **5** of the other goods.
lesson-trade-board = **List** spare goods on the **trade board**, and rivals can buy them in their turns. Listed goods **never come back** to your stock: they can only be sold or traded.
lesson-gold = In a turn in which you buy **no building**, you get **5 gold** instead. Gold only buys things: leftover gold, goods and buildings score nothing.
lesson-economy = Each good that you **sell to a player** earns **1 economy**. At the end, **3 economy make 1 point**. The player with the most gets **+2**, and the one with the least **−2**.
lesson-storage = You have 7 goods, but can **store only 5**. That is checked once a turn, right after loading. Loaded and listed goods **don’t count**, so loading makes room.
lesson-discard = That still leaves one too many, which you must **discard** for nothing. To avoid that, use, sell or list your goods before ending a turn.
lesson-royal-purchase = The Bakery needs food, so this click also buys some from the **Royal Warehouse**. Each good bought there costs gold and **1 economy**. Below zero, each economy costs **a whole point**!
lesson-other-buildings = A **Warehouse** stores more goods, and a Market lets you sell more. **Board** shows every building for sale. **Help** explains any decision, and **Make an offer** proposes a trade of your own.
lesson-sets = Orders have colours, and **sets** score extra: **+1** for one of each colour, **+1** for four alike, **+2** for five alike. Your Well and Bakery are red, and so is the Chimney.
lesson-alone-set = **Now you’re on your own.** You have 2 bricks left. One move turns them into **2 points**. Which?
lesson-alone-set-clue = You have filled three red orders. Think of sets, and try again.
lesson-alone-set-done = Right: the Town Wall is your fourth red order, so it scores 1 point, and 1 more for the set!
lesson-recap-rusty = For your first game:
 - Buy buildings early, and score late.
 - Sell to players, and avoid buying from the Royal Warehouse.
 - In doubt, press a blue button: those are sensible moves.
