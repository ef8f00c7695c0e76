auction-hint-offer-to-sell = Someone will probably bid for { $card }. If you sell it, you stay auctioneer for the lot that you like best.
auction-hint-offer-to-take = { $card } is your best lot to offer now: you can take it yourself unless a good bid comes.
auction-hint-points = { $card } scores { $points ->
        [one] 1 point
       *[other] { $points } points
    } when built in its own era.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-links = { $card } is linked to what you have built, which adds { $points } points at the end.{ auction-hint-also-bonuses }
auction-hint-bonuses = With what you have built, { $card } adds { $points ->
        [one] 1 bonus point
       *[other] { $points } bonus points
    } at the end.{ auction-hint-also-links }
auction-hint-supply = { $card } makes { $resource }, which { $count ->
        [one] 1 unbuilt card needs
       *[other] { $count } unbuilt cards need
    }. It is free for you, and rivals pay you for it.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-discount = { $card } takes { $amount } off the printed cost of all that you build after it.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-one-use = { $card } can supply a resource for one build, or be cashed for 1 Taler.
auction-hint-joker = { $card } scores 2 points if you keep it, or can supply a resource for one build.
auction-hint-later = { $card } can earn links or bonuses together with cards that are not built yet.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-deny = { $card } does little for you, but this makes it harder for a rival to get.
auction-hint-too-dear = { $card } is worth at most { $amount ->
        [one] 1 Taler
       *[other] { $amount } Talers
    } to you, and you would have to bid more than that.
auction-hint-no-money = You do not have the money to beat the top bid for { $card }.
auction-hint-no-input = { $card } needs { $resource }, which you cannot get yet.
auction-hint-little-use = { $card } would not repay what it costs you to buy and use. Save your money.
auction-hint-sell = { $amount ->
        [one] 1 Taler is
       *[other] { $amount } Talers are
    } worth more to you than keeping { $card }.
auction-hint-sell-and-go-on = Selling { $card } brings you { $amount ->
        [one] 1 Taler
       *[other] { $amount } Talers
    }, and you stay auctioneer for the next lot.
auction-hint-cannot-keep = You do not have the money to keep { $card }.
auction-hint-subsidy = You need the subsidy to afford { $card }, and it is worth the 5 points.
auction-hint-save = Nothing that you can build now is worth its cost yet. Save your money.
auction-hint-nothing-to-build = There is nothing more to build with the money that you hold.
auction-hint-held = { $card } goes with what you hold: once all are built, that is { $points } points in links and bonuses.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-needed-input = { $card } supplies an input that a card in your hand lacks, and that nobody sells yet.
auction-hint-cannot-build = Building { $card } would cost you { $amount }, and the lowest bid would leave you with { $left }.
auction-hint-duplicate = You have that bonus already, and a second { $card } adds nothing.
auction-hint-money-scores = The game ends this round, and no build would add more than your money does: 1 point for every 3 Talers.

# Said after the chief reason, unless they are that reason.
auction-hint-also-links = { $links ->
        [0] { "" }
       *[other] { " " }It also links to what you have built, for { $links } points.
    }
auction-hint-also-bonuses = { $bonuses ->
        [0] { "" }
       *[other] { " " }With what you have built, it adds { $bonuses } bonus points.
    }
