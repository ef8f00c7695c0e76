auction-hint-offer-to-sell = { $card } devrait attirer une offre. En vendant, vous restez commissaire-priseur pour le lot que vous préférez.
auction-hint-offer-to-take = { $card } est le meilleur lot à proposer : vous pourrez le prendre, à moins d’une bonne offre.
auction-hint-points = { -Construire } { $card } pendant son ère rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de prestige.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-links = { $card } se connecte à ce que vous avez { -construit }, soit { $points } points de plus en fin de partie.{ auction-hint-also-bonuses }
auction-hint-bonuses = Avec ce que vous avez { -construit }, { $card } ajoute { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de bonus en fin de partie.{ auction-hint-also-links }
auction-hint-supply = { $card } produit la ressource { $resource }, nécessaire à { $count ->
        [one] { $count } { -carte }
       *[other] { $count } { -carte }s
    } encore à { -construire }. Elle est gratuite pour vous, et vos adversaires vous l’achètent.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-discount = { $card } réduit de { $amount } le coût imprimé de tout ce que vous { -construisez } ensuite.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-one-use = { $card } peut fournir une ressource une fois, ou s’encaisser pour 1 thaler.
auction-hint-joker = { $card } vaut 2 points en fin de partie, ou peut fournir une ressource une fois.
auction-hint-later = { $card } peut rapporter des connexions ou des bonus avec des { -carte }s encore à { -construire }.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-deny = { $card } vous sert peu, mais vous compliquez ainsi la tâche à vos adversaires.
auction-hint-too-dear = { $card } vaut pour vous { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    } au plus, et il faudrait enchérir davantage.
auction-hint-no-money = Vous n’avez pas de quoi surenchérir sur { $card }.
auction-hint-no-input = { $card } demande la ressource { $resource }, que vous ne pouvez pas encore obtenir.
auction-hint-little-use = { $card } vous rapporterait moins que son achat et son usage ne coûtent. Gardez votre argent.
auction-hint-sell = Mieux vaut recevoir { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    } que garder { $card }.
auction-hint-sell-and-go-on = Vendre { $card } vous rapporte { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    }, et vous restez commissaire-priseur pour le lot suivant.
auction-hint-cannot-keep = Vous n’avez pas de quoi garder { $card }.
auction-hint-subsidy = Il vous faut la subvention pour payer { $card }, et cela vaut bien les 5 points.
auction-hint-save = Rien de ce que vous pouvez { -construire } ne vaut son coût pour l’instant. Gardez votre argent.
auction-hint-nothing-to-build = Vous ne pouvez plus rien { -construire } avec l’argent dont vous disposez.
auction-hint-held = { $card } complète votre main : à terme, cela fait { $points } points de connexions et de bonus.{ auction-hint-also-links }{ auction-hint-also-bonuses }
auction-hint-needed-input = { $card } fournit une ressource qui vous manque pour un lot déjà gagné, et que personne ne vend encore.
auction-hint-cannot-build = { -Construire } { $card } vous coûterait { $amount }, et la plus petite enchère vous laisserait { $left }.
auction-hint-duplicate = Vous avez déjà le bonus { $card }, et un second ne rapporte rien.
auction-hint-money-scores = La partie s’achève ce tour-ci, et { -construire } ne rapporterait pas plus que votre argent : 1 point par série de 3 thalers.

# Dit après la raison principale, sauf s’il s’agit d’elle.
auction-hint-also-links = { $links ->
        [0] { "" }
       *[other] { " " }S’y ajoutent { $links } points de connexion avec ce que vous avez déjà.
    }
auction-hint-also-bonuses = { $bonuses ->
        [0] { "" }
       *[other] { " " }Comptez aussi { $bonuses } points de bonus.
    }
