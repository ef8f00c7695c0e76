# Les choix d’un tour de Rusty Industry : leur nom, leur coût, leur gain, et leurs menus.

rusty-first-building = Les bâtiments produisent de quoi honorer les commandes. Un par tour, ou sinon { $gold } pièces.
rusty-idle = { $building } est vide : il manque { $goods }.
rusty-idle-too-late = { $building } reste vide jusqu’au prochain tour.
rusty-choice-build = Bâtir { $building }
rusty-choice-upgrade = Passer { $building } à { $level }
rusty-choice-export = Exporter { $crates }
rusty-choice-load = Charger { $count ->
        [one] { $building }
       *[other] { $count } bâtiments
    }
rusty-choice-take-gold = Prendre l’or maintenant
rusty-choice-sell = Vendre { $goods }
rusty-choice-list = Mettre à l’étal { $goods }
rusty-choice-take = Acheter { $goods } à { $other }
rusty-choice-buy = Acheter { $goods }
rusty-short-name = { $kind ->
        [build] Bâtir
        [upgrade] Améliorer
        [fill] Honorer la commande
        [load] Charger
        [discard] Défausser
        [sell] Vendre
        [post] Mettre à l’étal
       *[take] Acheter
    }
rusty-order-of = couleur : { $colour }
rusty-instead-of = { $does } au lieu de { $before }
rusty-from-next-batch = au prochain lot, { $does }
rusty-load-brings = donne { $goods } au prochain tour
rusty-take-gold-note = pas de bâtiment ce tour-ci
rusty-sell-note = à l’Entrepôt royal{ $listed ->
        [0] {""}
       *[other] , l’étal en premier
    }
rusty-buy-note = à l’Entrepôt royal
rusty-list-price = en vente pour { $gold }{ $count ->
        [one] {""}
       *[other] {" "}en tout
    }
rusty-list-note = payé à la vente, et sans retour possible
rusty-in-all = { $net } en tout
rusty-first = dont { $steps }
rusty-first-sells = vente de { $goods }
rusty-first-buys = achat de { $goods }
rusty-uses-up-building = ⚠️ plus de bâtiment ce tour-ci
rusty-too-big = ⚠️ il manquera { $goods } pour charger
rusty-too-big-now = ⚠️ il manquerait { $goods } pour charger ce tour-ci
rusty-menu-more = { $kind ->
        [score] ⭐ Marquer autrement
        [build] 🏭 Bâtir ou améliorer
        [upgrade] 🏭 Autres améliorations
        [load] 🏭 Charger ou améliorer
       *[both] ⭐ Marquer ou bâtir
    }
rusty-menu-goods = 📦 { $kind ->
        [sell] Vendre des marchandises
        [buy] Acheter des marchandises
       *[both] Vendre ou acheter
    }
rusty-menu-group = { $group ->
        [score] Honorer ou exporter
        [build] Bâtir ou améliorer
        [sell] Vendre ou mettre à l’étal
        [buy] Acheter
        [load] Charger un bâtiment
       *[discard] Défausser
    }
rusty-all-choices = { $group ->
        [score] Toutes les commandes et caisses, même à perte
        [build] Tous les bâtiments et améliorations
        [sell] Toutes les ventes
        [buy] Tous les achats
       *[other] Tous les choix
    }…
rusty-other-buy = Acheter à l’Entrepôt royal…
rusty-other-buy-note = Il vend de tout, mais chaque achat coûte aussi de l’économie
rusty-see-market = Voir tous les prix…
rusty-see-market-note = Tous les bâtiments à vendre et leurs améliorations, même trop chers
rusty-see-details = Montre le coût et le gain avant de décider
rusty-makes-more = produit { $goods } de plus par tour
rusty-first-takes = prise de { $gold }
rusty-last-crates = ⚠️ les dernières caisses : la fin arrive
rusty-load-wasted = ne donne rien, car c’est votre dernier tour
rusty-buying-costs-economy = -# Chaque marchandise achetée à l’Entrepôt royal coûte 1 en économie. Cela peut vous faire perdre un point, et les chiffres en tiennent compte.
