# Help with the decision at hand, and the rules pages, of Rusty Industry.

rusty-help-load =
    {"**"}{ $name } may load buildings that process goods.** Each takes one batch now and hands over the result next turn. Loaded goods can’t be used for anything else, but they don’t count towards the { $places } goods that can be stored.
    Loading usually pays, unless an order on show needs those very goods or the game is about to end.
rusty-help-discard =
    {"**"}{ $name } has too many goods.** Only { $places } can be stored, so { $excess } must be thrown away. The button suggests the cheapest and most plentiful; the menu lets you choose.
    To avoid this next time, end the turn with fewer goods: use them, sell them, or list them on the trade board. A warehouse building adds room.
rusty-help-act =
    {"**"}{ $name } may do any of these, in any order.** The blue buttons are a few sensible moves, and the menus have the rest.
    - ⭐ Hand in goods for an **order** or a **crate**: 1 point each.
    - 🏭 Buy **one building**, or get 5 gold if you buy none. **Upgrade** as often as you like.
    - 📦 **Sell** a few goods to the Royal Warehouse, or **list** them for players. Selling to a player earns economy.
    - 📦 **Buy** goods that a player has listed, or from the Royal Warehouse at −1 economy each.
    - 🤝 **Make an offer** of goods and gold to anyone.
    If you lack goods or gold for a move, the same click buys or sells what it takes. Its figures say what you gain and lose in all. **Board** shows every building for sale.
rusty-help-opening = A good start is a building that makes goods, ideally ones that the orders on show need. It first produces in your next turn.
rusty-help-offer = **You have an offer.** **Accept** makes the deal at once, **Decline** ends it, and **Counter** lets you change the terms and send it back. Unanswered, it lapses when this turn ends. Each good that you hand over can earn you an economy point.
rusty-help-waiting = **It is { $name }’s turn.** Meanwhile you can **Make an offer** to them, of gold or goods that you have listed, and change your prices under **My seat**. They can buy your listed goods without you.
rusty-help-goal = **The most points win:** 1 for each order and crate, more for sets of orders, and 1 for every 3 economy. Each economy point below zero costs a whole point. At the end, the most economy brings 2 more points and the least loses 2. Every turn uses up at least one order, filled or not, and the final round comes when the order deck or the crates run out.

rules-rusty-1-title = The idea
rules-rusty-1 =
    Three or four entrepreneurs dig an industry out of old ruins. **Buildings** make **goods**, and goods become points in three ways:
    - Fill an **order**: 1 point, and more for sets of colours.
    - Export a **crate**: 1 point.
    - Sell to **other players**: this earns economy, and 3 economy make 1 point.

    The seven goods are wood, clay, food, sulphur, brick, iron and cogs. Nobody can make them all in time, so you will have to trade.

    You start with 1 wood, 1 clay and 5 gold, or 7 in the third and fourth seats. The game is short: **you get seven turns at most**, or eight with the extra final round. Build early and score late, because leftover goods, gold and buildings are worth nothing.

    On your turn, press a blue button or pick from a menu as often as you like, then press **End turn**. **Help** explains the decision at hand, and **My seat** shows your buildings and the orders that you have filled.
    -# The cards’ prices and recipes are our reconstruction. Characters have no powers.
rules-rusty-2-title = A turn
rules-rusty-2 =
    {"**"}1. Collect.** Your buildings produce, and batches loaded last turn come out finished. This happens by itself.

    {"**"}2. Load.** Buildings that process goods, such as a brick factory, may each take one batch from your stock. You collect the result next turn, and can’t take the goods back.

    {"**"}3. Check your stock.** You can store 5 goods, plus what your warehouse buildings add. The rest must be thrown away. Loaded goods and those on the trade board don’t count, and this is the only moment at which the limit matters.

    {"**"}4. Act**, in any order and as often as you can pay: fill orders, export crates, upgrade, buy, sell and trade. Once a turn, either **buy a building** or **take 5 gold**.

    {"**"}5. End the turn.** The row of orders and the auction track are each refilled to five cards. A row from which nothing was taken first loses its oldest card. Once the auction deck is empty, its track just gets shorter.

    Steps with no choice in them are skipped.
    -# House rules: a batch is one whole recipe, and keeps that recipe if the building is upgraded. If you neither built nor took the 5 gold, you get it as your turn ends. Goods and gold never run out.
rules-rusty-3-title = Buildings
rules-rusty-3 =
    You may buy one building a turn, with gold and usually some goods:
    - the top card of one of the six **basic piles**, which get dearer as they go down;
    - or one of the five on the **auction track**. There is no bidding: the newer cards just carry a surcharge, which the prices shown include.

    {"**"}What they do**
    - **Producers** make goods at the start of each of your later turns.
    - **Processors** turn one batch of goods into better ones by your next turn. A new one can be loaded at once.
    - **Warehouses** let you keep more goods.
    - **Markets** let you sell more goods to the Royal Warehouse each turn, starting now.
    - **Exporters** give crates for fewer goods, starting now.

    A building starts at level I. **Upgrade** it to II and then III whenever you can pay, even in the turn you buy it. You may own several of a type, and they add up.

    {"**"}Board** shows all that is for sale, and `/game card` shows any card’s three levels.
rules-rusty-4-title = Trading
rules-rusty-4 =
    {"**"}The Royal Warehouse** sells you any good at a high price, and each one costs you **1 economy** as well. It buys cheaply, and only 2 goods a turn unless you own markets.

    {"**"}Players** are the better deal: each good that you sell or barter to one earns you **1 economy** (the page on house rules has the limits), and buying from one costs none. Every deal is between the player whose turn it is and one other.

    {"**"}The trade board.** In your turn, list goods at a price. Others buy them with a click in their turns, even while you are away. Listed goods take no room, but **never come back**: they can only be traded, or sold to the Royal Warehouse.

    {"**"}Offers.** Send a ready-made one, or propose any mix of goods and gold. The other player accepts, declines or counters; play goes on meanwhile, and the offer lapses with the turn. Outside your own turn, the only goods that you can give are those that you have listed.

    A computer says why it turns an offer down, and counters if a similar deal suits it. If a computer makes you an offer, it waits for your answer: half a minute if you play with other people in a server, and otherwise as long as you like. You can switch its offers off under **My seat**.
    -# House rules: listed goods have an asking price, which you can change at any time. Only goods and gold are traded. Each player may make 12 offers a turn.
rules-rusty-5-title = Orders, crates and the end
rules-rusty-5 =
    {"**"}Orders.** Five are on show. Pay what one asks for, goods from your stock and sometimes gold, and it is yours, for 1 point. Fill as many as you can; new ones come when your turn ends. Each order that you fill is **announced** at the table, but no tally is shown until the end: your rivals have to remember.

    If you lack some goods, the same click buys them. Its figures include that gold and economy, so an order can be worth less than a point.

    {"**"}Crates.** Hand in goods of one tier, in any mix, for a crate worth 1 point. The better tier takes fewer goods, and exporter buildings have rates of their own. The table’s picture shows the rates.

    {"**"}The end** comes when the order deck or the crates run out. The round is finished with spare ones, so that everyone has had as many turns, and then the game is scored. If it is the refill after the last seat’s turn that empties the deck, one final round is played. At least one order is drawn every turn, so the end is never far. The table’s picture counts both, and the table warns you when a round may be the last.
    -# House rule: the host can switch on **Extra final round**, which adds one more full round, so that a game can last eight. It is off by default.
rules-rusty-6-title = Scoring
rules-rusty-6 =
    - **Crates:** 1 point each.
    - **Orders:** 1 point each.
    - **Sets of orders:** +1 for one of each of the four colours, +1 for four of a colour, +2 for five of a colour.
    - **Economy:** 1 point for every full 3. Below zero it hurts: each negative economy point is **−1 point**.
    - **Economy race:** +2 for the most economy, −2 for the least.

    {"**"}Ties**, in the economy race too, go to the player with:
    1. the most types of building that nobody else owns;
    2. the most such buildings at level III;
    3. the most such buildings upgraded at all;
    4. the fewest buildings;
    5. the most goods;
    6. the most gold.
    Players still level share the win.
    -# House rules: an order counts in one set only, sets can be repeated, and the best split is found for you. Players still level in the economy race each get the full +2 or −2, unless everyone is level.
rules-rusty-7-title = Two house rules on selling
rules-rusty-7 =
    As printed, every good sold to a player earns economy. Two lobby switches limit what a sale earns. Neither forbids any deal.

    {"**"}Resold goods earn no points** is on unless the host turns it off. Without it, two friends could pass one plank back and forth for endless points.
    - You earn economy for a good only as many times as you have produced it, your starting goods included.
    - The same good on both sides of a deal cancels out.

    {"**"}At most 2 goods sold score each round** is off unless the host turns it on. Your sales then earn at most **2 economy a round**, so that partners gain little by swapping all that they make. It holds honest traders back too, but a game changes ratings only with this cap on.

    You needn’t keep count: an offer shows what each side would earn before anyone agrees to it.
