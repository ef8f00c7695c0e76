lessons-which = **Which game would you like to learn?** A lesson takes five to ten minutes, and only you see it.
lessons-learnt = ✅ You have learnt { $games }.
button-differences = Just the differences of { $game }
button-go-on = Continue the { $game } lesson
button-restart = Restart { $game }
button-start-again = Start again
button-first-game = Play a first game against easy computers
button-other-lessons = Other lessons
button-take-lesson = Take the lesson
lesson-offer = 🎓 **New to { $game }?** A private lesson teaches it in five to ten minutes. Your seat stays yours, but any clock at the table keeps running.
aim-industria = **The aim: score the most points, by winning cards at auction and building them.**
aim-industry = { aim-industria }
aim-rusty = **The aim: score the most points, by making goods for orders, crates and other players.**
lesson-aim-same = **The aim is the same: build cards to score the most points.**
lesson-title = { $game } lesson · Step { $step } of { $steps }
lesson-press = Press **{ $label }**.
lesson-pick = Pick **{ $label }** from the menu.
lesson-not-played = It was not played, since the lesson goes another way.
lesson-complete = Lesson complete
lesson-outdated = This lesson has been rewritten since you began it.
refused-in-lesson = That works in a real game, but not in a lesson. Your lesson is waiting where you left it.
would-auction = That would put { $card } up first. Every lot gets its turn, in the order that you choose.
would-bid = That would offer { $amount }, which you would pay only if { $name } sold you the lot.
would-pass = Passing would cost nothing, but you could not bid on this lot again.
would-sell = Selling would bring you { $amount }, and give { $name } the lot.
would-keep = Keeping would give you the lot { $cost ->
     [0] for free
    *[other] for { $cost }
 }, but you would lose the gavel and the { $amount } on offer.
would-build = That would build { $card } first, for { $cost } { $cost ->
     [one] Taler
    *[other] Talers
 }.
would-done = That would end your turn. Your cards would stay in hand, and score nothing until built.
would-cash = Cashing would give up a raw material for 1 Taler.
would-subsidy = The subsidy would give you 3 Talers now, and cost 5 points at the end.
would-end = That would end your turn, and you could do nothing more until your next.
would-add = That would give you { $building } ({ $does }): { $net }.
would-change = That move would come to { $net }.
would-decline = Declining would end the offer, and cost you nothing.
would-post = That would move those goods to the trade board for good, where rivals could buy them.
would-propose = That would send your offer, for the other player to accept, decline or counter.
would-ready = That would leave your building empty, so it would make nothing for your next turn.
would-reprice = That would change the price that rivals pay for your listed goods.
example-player = Alex
example-players = The round’s lots are at the top. Below them, each player has a row with their Talers and score.
example-auction = { robot-2 } is the auctioneer, and the golden lot is up for bids.
example-inputs = Alex’s Engineering needs Wood, which { robot-2 } makes. So building it pays { robot-2 } 1 Taler.
example-kinds = A bonus, a factory and a technology, each with what it costs and gives.
example-scoring = The Pottery would score its own point, and 3 more for its link to Alex’s Clay Pit.
example-table = An example, from the lesson.
example-three-ways = The three ways to score: orders, crates and economy.
example-turn = Alex has just collected 6 goods. Loading 1 clay brings them down to the limit of 5.
example-market = The six basic piles are on the left of the frame, and the auction track is on its right.
example-trade = Alex listed 2 clay. A rival has bought one, which earned Alex 1 economy.
example-ending = The orders on show and the crates’ rates, with how many of each are left.
example-sets = Each order has a colour, for sets. The economy race is at the bottom.
lesson-score = You have **{ $points } points** so far{ GAME() ->
     [rusty] , counting the orders that the picture leaves out
    *[other] {""}
 }.
lesson-side-page = This is a real game’s page, so look around freely. Your lesson is waiting in the message above.
