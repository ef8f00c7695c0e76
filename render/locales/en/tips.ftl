button-no-tips = No more tips
done-no-tips = Tips are off in all your games. `/me tips` turns them on again.
name-tips = tips
command-me-tips = Turn the tips in your first games against computers on or off
describe-show-tips = Whether the table explains each new thing in a line
me-tips = Tips in a first game: **{ $tips ->
     [on] on
    *[off] off
 }**
tip-auction-aim = In this game you are { $mark }. Win cards, and keep some Talers to build them.
tip-auction-last-round = After this round, unbuilt cards score nothing, and every 3 Talers score 1.
tip-expiring = The era ends with this round. Build your technology now, or it is lost.
tip-going-late = The era ends with this round. A factory that you build later loses its own points.
tip-new-era = A new era! The bank now sells earlier eras’ inputs for 1, if no player makes them.
tip-subsidy = Only the subsidy would let you bid. It costs 5 points, so passing is usually better.
tip-cashing = To bid, you would have to cash a raw material for 1 Taler, and lose that card.
tip-decide = Selling is your main income. Keep only a lot that you can afford to build.
tip-build = Only built cards score or produce. The others wait in your hand.
tip-no-input = This lot needs an input that you can’t get yet, so it can’t be built until you can.
tip-discount = Once built, this factory takes 1 Taler off the price of all that you build later.
tip-technology = A technology costs only its inputs, but is lost unless built in its own era.
tip-bonus = A bonus scores nothing alone: it scores for each matching factory that you build.
tip-raw = A raw material is never built. It stands for one input, or is cashed for 1 Taler.
tip-joker = A joker is never built. It stands for one input, or scores 2 at the end.
tip-pass-on-all = If you want none of a round’s lots, **Pass on all lots** saves you the clicks.
tip-rusty-aim = In this game you are { $mark }. Make goods, and turn them into orders, crates and sales.
tip-rusty-last-round = The end is near. Leftover gold and goods score nothing, so turn them into points.
tip-offer = Each good that you sell to a player earns 1 economy. Declining costs nothing.
tip-load = What you load now comes out next turn, and takes no storage meanwhile.
tip-discard = Storage is checked as your turn begins. Goods that you list for sale don’t count.
tip-negative-economy = Each economy below zero costs a whole point. Sell goods to players to win it back.
tip-secret-orders = Your orders are secret, so the picture leaves out their points. **My seat** counts them.
tip-trade-board = A rival has listed goods. Buying those from the 📦 menu costs you no economy.
tip-crate = You have enough goods to export a crate, which is worth 1 point.
tip-extra-taler = { GAME() ->
     [industry] Once in each era, a lot brings everyone an extra Taler. It came up this round.
    *[other] Everyone gets an extra Taler at the start of era III, and of each later era.
 }
tip-advance-orders = **Advance orders** answers for you ahead of time. It is for slow games with people.
