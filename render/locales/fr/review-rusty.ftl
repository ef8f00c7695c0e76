# L’analyse de Rusty Industry. $better et $worse nomment les deux tours.

review-about-turn = tout votre tour
review-deal = Donner à { $other } { $deal }
review-nothing-more = Rien de plus

## Les points

review-more-orders = { $better } honore { $count ->
        [one] une commande de plus, pour 1 point.
       *[other] { $count } commandes de plus, pour 1 point chacune.
    }
review-completes-set = { $better } complète une série de commandes, pour { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
review-more-crates = { $better } exporte { $count ->
        [one] une caisse de plus, pour 1 point.
       *[other] { $count } caisses de plus, pour 1 point chacune.
    }
review-more-economy = { $better } porte votre économie à { $high } plutôt qu’à { $low }. { $debt ->
        [0] Chaque tranche de { $rate } vaut un point.
       *[other] Sous zéro, chaque unité coûte un point entier.
    }
review-competition = En l’état, { $better } { $rank ->
        [most] vous met en tête de la course à l’économie, pour 2 points.
       *[fewest] vous évite la dernière place de la course à l’économie, qui coûte 2 points.
    }
review-by-the-end = D’ici la fin de la partie, { $better } vous rapporte environ { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de plus grâce { $part ->
        [orders] aux commandes
        [sets] aux séries de commandes
        [crates] aux caisses
        [economy] à l’économie
       *[competition] à la course à l’économie
    }.

## Les marchandises et l’or

review-royal-purchase = { $worse } achète { $count ->
        [one] { $count } marchandise
       *[other] { $count } marchandises
    } de plus à l’Entrepôt royal, où chacune coûte un point d’économie.
review-discards = { $worse } défausse { $count ->
        [one] { $count } marchandise
       *[other] { $count } marchandises
    } de plus.
review-feeds-rival = { $worse } donne à { $seat } { $count } points d’économie de plus.
review-left-over = Il n’y aura sans doute plus de tour, et { $worse } laisse dans votre stock { $count ->
        [one] { $count } marchandise
       *[other] { $count } marchandises
    } qui ne marqueront rien.
review-overflow = Après { $worse }, votre prochaine production dépasse de { $count ->
        [one] { $count } marchandise
       *[other] { $count } marchandises
    } la capacité de votre stock.
review-lists-goods = { $better } met { $count ->
        [one] { $count } marchandise
       *[other] { $count } marchandises
    } de plus à l’étal. Ce qui s’y trouve ne prend pas de place, et une vente peut rapporter un point d’économie.
review-keeps-goods = { $better } garde { $count ->
        [one] { $count } marchandise
       *[other] { $count } marchandises
    } de plus en stock pour la suite.
review-keeps-gold = { $better } vous laisse { $amount } pièces de plus pour votre prochain tour.

## Les bâtiments

review-works = { $works } ({ $does }) a encore environ { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } pour vous servir.
review-idle = Avec un lot chargé, { $works } { $does } d’ici votre prochain tour. À vide, ce bâtiment ne produit rien.
review-poor-investment = { $count ->
        [1] { $works } ({ $does }) n’a qu’un tour environ pour se rentabiliser.
        [2] { $works } ({ $does }) n’a que deux tours environ pour se rentabiliser.
       *[other] { $worse } investit plutôt dans { $works } ({ $does }).
    }

## L’or, et ce qui n’a rien rapporté

review-money-not-building = Pris à la place d’un bâtiment : { $amount }
review-money-royal-sales = Ventes à l’Entrepôt royal : { $amount }
review-money-player-sales = Ventes aux autres joueurs : { $amount }
review-money-royal-purchases = Achats à l’Entrepôt royal : { $amount }
review-money-player-purchases = Achats aux autres joueurs : { $amount }
review-money-buildings = Bâtiments : { $amount }
review-money-upgrades = Améliorations : { $amount }
review-money-orders = Commandes : { $amount }
review-wasted-goods = { $fate ->
        [discarded] Défaussées faute de place
        [stock] Restées en stock
        [posted] Invendues à l’étal
       *[loaded] Encore chargées dans vos bâtiments
    } : { $count }
