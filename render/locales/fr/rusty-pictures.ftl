# Les mots de l’image de la table et des pages du plateau de Rusty Industry. La place manque : restez bref.

rusty-picture-gold = or
rusty-picture-points = { $points } { $count ->
        [one] pt
       *[other] pts
    }
rusty-picture-stock = Stock (max { $most })
rusty-picture-listed = En vente
rusty-picture-at = { $count } à
rusty-picture-buildings = Bâtiments, niveaux I à III
rusty-picture-no-buildings = Pas encore de bâtiment
rusty-picture-loaded = chargé
rusty-picture-makes = fait
rusty-picture-crate-for = caisse pour { $rate }
rusty-picture-warehouse = stocke +{ $count }
rusty-picture-market = +{ $count } ventes/tour
rusty-picture-for-sale = Bâtiments à vendre, et leur prix
rusty-picture-orders = Commandes : 1 point secret
rusty-picture-filled = Honorée
rusty-picture-sets = 4 pareilles ou 1 de chaque : +1
rusty-picture-leaving = part après ce tour
rusty-picture-orders-left = { $count ->
        [0] pioche vide : la fin approche
       *[other] { $count } en pioche, puis la fin
    }
rusty-picture-crate = Caisse, 1 point :
rusty-picture-any = { $rate } parmi
rusty-picture-or-any = ou { $rate } parmi
rusty-picture-crates-left = { $count ->
        [0] réserve
       *[other] reste { $count }
    }
rusty-picture-economy-rule = { $each } valent 1 pt. Sous 0 : −1 pt chacun. À la fin : premier +{ $points } pts, dernier −{ $points }

## Les pages du plateau

rusty-board-market = À vendre
rusty-board-goods = Marchandises
rusty-board-buildings = Bâtiments
rusty-picture-piles = Bâtiments de base à vendre : leur prix et leur rôle
rusty-picture-track = Piste des enchères : à prix fixe (encore { $left } à venir)
rusty-picture-sold = Vide
rusty-picture-leaves-next = part bientôt
rusty-picture-in-stock = En stock
rusty-picture-royal = L’Entrepôt royal : chaque achat y coûte 1 point d’économie
rusty-picture-royal-pays = Vous paie
rusty-picture-royal-asks = Vous demande
rusty-board-alt = { $page } : une page du plateau. Le bouton « Plateau en texte » la donne en toutes lettres.
rusty-picture-goods = Marchandises
rusty-alt-round = Rusty Industry, manche { $round }. Commandes en pioche : { $orders }. Caisses restantes : { $crates }.
rusty-alt-player = or { $gold }, points { $points }, économie { $economy }
rusty-alt-stock = stock { $count } sur { $capacity }
rusty-alt-listed = vend { $goods }
rusty-alt-orders = Commandes : { $orders }.
rusty-alt-for-sale = À vendre : { $buildings }.
rusty-picture-economy = Économie : ventes aux joueurs
rusty-board-whole = Plateau entier
rusty-picture-last-round = dernière manche de la partie
