# L’analyse d’Industria et d’Industry. $better et $worse nomment les deux coups, et une $chance est déjà rédigée.

review-about-money = argent levé hors de votre tour
review-about-building = { -construction }
review-about-choosing = choix du lot
review-about-bid = { $card }, après une offre de { $amount } par { $name }
review-wait = Attendre

## Ce que fait une carte

review-scores = { -Construire } { $card } pendant cette ère vous rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    }{ $pairings ->
        [0] {""}
       *[other] {" "}(dont { $pairings } de connexions et de bonus)
    }{ $outlay ->
        [0] , sans rien coûter.
        [one] , pour 1 thaler.
       *[other] , pour { $outlay } thalers.
    }
review-input-for = { $card } fournit la ressource { $resource }, qu’il vous faut pour { $target } et que personne ne vend encore.
review-joker = { $card } vaut { $points } points même sans servir.
review-pairs = { $card } va avec { $target }, que vous avez en main : { -construire } les deux ajoute { $points } points.
review-discount = { $card } réduit de { $amount } le coût de tout ce que vous { -construisez } ensuite.
review-supplies = { $card } produit la ressource { $resource }, nécessaire à { $count } { -carte }s encore à { -construire } : gratuite pour vous, payante pour vos adversaires.
review-partners-to-come = { $card } peut rapporter des connexions ou des bonus avec { $count ->
        [one] { $count } { -carte }
       *[other] { $count } { -carte }s
    } encore à piocher.
review-duplicate = Vous avez déjà le bonus { $card }, et un second ne rapporte rien.

## Les enchères

review-wins = Avec { $better }, vous obtenez { $card } { $chance_better }. Avec { $worse }, { $chance_worse }.
review-held-back = Si vous proposez { $card } maintenant, il faut vendre ce lot ou cesser d’être commissaire-priseur. Si vous attendez, vous l’obtenez { $chance_better }.
review-lot-goes-to = Après { $better }, { $card } revient à { $seat } { $chance_better }. Après { $worse }, { $chance_worse }.
review-rival-richer = { $worse } laisse à { $seat } environ { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    } de plus une fois les lots de ce tour vendus.
review-lower-bid = { $better } économise { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    }, et remporte encore { $card } { $chance_better }.
review-selling = Vendre rapporte { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    }{ $cost ->
        [0] {""}
       *[other] {" "}au lieu d’en coûter { $cost }
    }{ $count ->
        [0] .
        [one] , et vous restez commissaire-priseur pour le dernier lot.
       *[other] , et vous restez commissaire-priseur avec encore { $count } lots à vendre.
    }
review-takes-own-lot = En proposant { $card } maintenant, vous gardez ce lot { $chance }. Vous cessez alors d’être commissaire-priseur, avec encore { $count ->
        [one] { $count } lot
       *[other] { $count } lots
    } à vendre.
review-dear-one-use = { $card } ne sert qu’une fois, ce qui ne vaut pas { $amount ->
        [0] de renoncer à la vente
        [one] un thaler ici
       *[other] { $amount } thalers ici
    }.
review-no-input = { $card } demande la ressource { $resource }, que personne ne vend encore. Ce lot est { -construit } trop tard, ou pas du tout, { $chance }.
review-too-poor = { $worse } laisse { $left ->
        [one] { $left } thaler
       *[other] { $left } thalers
    }, et il en faut { $outlay } pour { -construire } { $card }. Ce lot est { -construit } trop tard, ou pas du tout, { $chance }.
review-poor-return = { $card } coûte { $amount ->
        [0] {""}
        [one] 1 thaler à obtenir et{" "}
       *[other] { $amount } thalers à obtenir et{" "}
    }{ $outlay ->
        [one] { $outlay } thaler
       *[other] { $outlay } thalers
    } à { -construire }, et { $points ->
        [0] ne rapporterait aucun point
        [one] ne rapporterait que 1 point
       *[other] ne rapporterait que { $points } points
    } avec ce que vous avez { -construit }.
review-rival-gains = Après { $worse }, { $seat } { -il-construit } { $card } pour { $points } points { $chance_worse }. Après { $better }, { $chance_better }.
review-more-cash = { $better } vous laisse environ { $amount ->
        [one] { $amount } thaler
       *[other] { $amount } thalers
    } de plus une fois les lots de ce tour vendus.
review-built-in-time = Après { $better }, vous { -construisez } { $card } pendant son ère, pour { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $chance_better }. Après { $worse }, { $chance_worse }.

## La construction

review-subsidy = La subvention coûte { $points } points, et ne rapporte que { $amount } thalers.
review-spends-card = Vous auriez pu garder { $card } pour un lot dont la ressource est introuvable autrement.
review-spends-joker = Dépenser { $card }, c’est renoncer aux { $points } points d’un joker inutilisé.
review-last-chance = { $lost ->
        [game] C’est le dernier tour, et ce qui n’est pas { -construit } ne rapporte rien.
        [technology] L’ère s’achève avec ce tour, et { $card } expire avec elle.
       *[factory] L’ère s’achève avec ce tour, et { $card } perd alors ses points imprimés.
    }
review-waiting-risk = Si vous attendez, il sera trop tard pour { -construire } { $card } dans son ère { $chance }.
review-other-build = { $card } { $points ->
        [0] ne rapporte encore rien
        [one] rapporte 1 point
       *[other] rapporte { $points } points
    }, et { $outlay ->
        [0] compte dans votre limite pour ce tour
        [one] coûte 1 thaler
       *[other] coûte { $outlay } thalers
    }.
review-cash-for-auctions = { $worse } vous laisse { $left ->
        [one] { $left } thaler
       *[other] { $left } thalers
    } pour les prochaines enchères. { $better } en laisse { $amount } de plus.

## L’argent, et ce qui n’a jamais été construit

review-money-income = Revenus : { $amount }
review-money-lots-sold = Lots vendus : { $amount }
review-money-shares = Votre part des lots gardés par d’autres : { $amount }
review-money-supplies = Ressources vendues aux adversaires : { $amount }
review-money-cashed = Matières premières encaissées : { $amount }
review-money-subsidy = Subvention : { $amount }
review-money-lots-bought = Enchères gagnées : { $amount }
review-money-lots-kept = Lots gardés : { $amount }
review-money-building = { -Construction }, ressources comprises : { $amount }
review-unbuilt = { $card } : lot{ $paid ->
        [0] {""}
       *[other] {" "}payé { $paid },
    } { $fate ->
        [late] { -construit } après son ère
        [expired] expiré sans être { -construit }
       *[held] jamais { -construit }
    }{ $points ->
        [0] {""}
        [one] {" "}(1 point)
       *[other] {" "}({ $points } points)
    }
