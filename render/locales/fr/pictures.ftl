# Les mots dessinés dans les images, et leur texte de remplacement. La place manque : restez brefs.

picture-seat = Place { $number }

## Industria et Industry

picture-auction = Ère { $era }  ·  Tour { $round } sur { $rounds }  ·  Enchères
picture-building = Ère { $era }  ·  Tour { $round } sur { $rounds }  ·  { -Construction }
picture-over = Partie terminée
picture-cards-auction = Lots en vente
picture-cards-building = À { -construire }
picture-cards-over = Partie terminée
picture-cost = Coût pour { -construire }
picture-cost-discounted = Coût, remise déduite
picture-gains = Une fois { -construit }
picture-kind-factory = usine
picture-kind-technology = technologie
picture-kind-bonus = bonus
picture-kind-raw = usage unique
picture-kind-joker = joker
picture-being-sold = aux enchères
picture-era-only = cette ère-ci
picture-subsidised = subvention :
picture-late = ère passée
picture-bonus-points = { $points } points par usine assortie
picture-later-builds = remise de { $amount }
picture-makes = produit
picture-builds-cheaper = remise de { $amount }
picture-use-once = Sert une seule fois de
picture-or-raw = ou s’encaisse pour 1 thaler
picture-or-joker = ou vaut 2 points à la fin
picture-points-with = +{ $points } avec
picture-more = { $count ->
        [one] et 1 autre
       *[other] et { $count } autres
    }
picture-no-partners = Plus aucune usine ne s’y prête.
picture-tag-key = La forme dit à qui est la { -carte }, et ✓ qu’elle est { -construit }e.
picture-auctioneer = mène la vente
picture-holds = en main
picture-holds-nothing = rien en main
picture-bank-sells = { $count ->
        [0] Un rival vend sa production 1 thaler. La banque ne vend rien.
       *[other] À 1 thaler, la banque vend
    }
picture-to-come = À venir dans l’ère :
picture-earned = dont { $points } acquis
picture-discount = Réduction { $amount }
picture-subsidy = Subvention −{ $points }
picture-hand =
    { $count ->
        [0] Rien en main
       *[other]
            { $more ->
                [0] En main
               *[other] En main (et { $more } sur le plateau)
            }
    }
picture-won-by = revient à
picture-one-use = { $kind }, usage unique
picture-each-factory = par usine
picture-this-era = Cette ère seulement
picture-bank-from = Banque à l’ère { $era }
picture-bank-never = Pas à la banque
picture-key-link = Connexion : { $points } points
picture-key-held = En main
picture-key-late = En retard
picture-key-spent = Utilisée
picture-key-expired = Expirée
picture-key-lacking = Introuvable
picture-key-latest = Dernier coup
picture-alt-auction = { $game } : ère { $era }, tour { $round } sur { $rounds }.
picture-alt-entry = { $name } : { $facts }.
picture-alt-cost = coût { $cost }
picture-alt-needs = requiert { $goods }
picture-alt-makes = produit { $goods }
picture-alt-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
picture-alt-bank = À la banque : { $goods }.
picture-alt-lots = En vente : { $lots }.
picture-alt-hammer = Aux enchères : { $lots }.

## Rusty Industry

picture-round = Manche { $round }
picture-near-end = Manche { $round }  ·  Peut-être la dernière
picture-last-round = Manche { $round }  ·  Dernière manche
picture-rusty-orders = Commandes
picture-rusty-auction = Piste des enchères
picture-rusty-piles = Bâtiments de base
picture-rusty-orders-left = commandes en pioche
picture-rusty-deck-left = en pioche
picture-rusty-crates-left = caisses restantes
picture-rusty-empty = Vide
picture-rusty-sold-out = Épuisé
picture-rusty-surcharge = dont +{ $gold }
picture-rusty-pile = reste { $count }
picture-rusty-royal = Entrepôt royal
picture-rusty-sell = achète à
picture-rusty-buy = vend à
picture-rusty-trade = Plateau de commerce : marchandises en vente et prix à l’unité
picture-rusty-export = Exporte
picture-rusty-economy = Piste d’économie
picture-rusty-key-turn = Doit jouer
picture-rusty-key-cash = Or
picture-rusty-key-crate = Caisses
picture-rusty-key-economy = Points d’économie
picture-rusty-key-warehouse = Stockage
picture-rusty-key-market = Ventes par tour
picture-rusty-key-held = Chargé
picture-rusty-key-latest = Vient d’être bâti
picture-rusty-producer = Producteur
picture-rusty-processor = Transformateur
picture-rusty-warehouse = Entrepôt
picture-rusty-market = Marché
picture-rusty-exporter = Exportateur
picture-rusty-order = Commande
picture-rusty-order-red = Commande rouge
picture-rusty-order-yellow = Commande jaune
picture-rusty-order-green = Commande verte
picture-rusty-order-blue = Commande bleue
picture-rusty-level = Niveau { $level }
picture-rusty-upgrade = Passer à { $level }
picture-rusty-count = { $good } × { $count }
picture-rusty-takes = Prend : { $good } × { $count }
picture-rusty-makes = Produit : { $good } × { $count }
picture-rusty-does-warehouse = Stockage +{ $count }
picture-rusty-does-market = Ventes par tour +{ $count }
picture-rusty-does-crate = Marchandises par caisse : { $count }

## Une carte

picture-kind = { $kind } · ère { $era }, colonne { $column }
picture-row-cost = Coût
picture-row-needs = Requiert
picture-row-gives = Fournit
picture-row-scores = Rapporte
picture-row-networks = Réseaux
picture-row-links = Connexions (+{ $points })
picture-talers =
    { $count ->
        [one] thaler
       *[other] thalers
    }
picture-points-in-era =
    { $count ->
        [one] point, si { -construit }e dans son ère
       *[other] points, si { -construit }e dans son ère
    }
picture-off-each-build = sur chaque { -construction }

## La fin

picture-part-competition = Course éco.
picture-chart = Évolution des scores
picture-alt-standings = { $game } : les scores finaux, et leur évolution.
picture-alt-rank = { $rank }. { $name } : { $total } ({ $parts }).

## La dernière page des règles de chaque jeu

picture-guide-title = Lire l’image de la table
picture-guide-industria =
    - **Les { -carte }s** du haut sont les lots, ou en phase de { -construction } celles du joueur qui a la main. Le lot doré est aux enchères. Chaque ligne donne les thalers et les ressources à fournir, puis les points et la production.
    - **+3 avec** nomme les { -carte }s qui lui ajoutent des points si vous { -construisez } les deux. Celle qui a un propriétaire en porte la forme, puis un ✓ et sa couleur une fois { -construit }e.
    - **Chaque joueur** a une ligne : ses thalers, son score si la partie s’arrêtait là, et ce que produisent ses usines. Ses rivaux le lui achètent 1 thaler.
    - **En main** liste les { -carte }s remportées et pas encore { -construit }es ou utilisées, les plus utiles d’abord.
    - **La banque** vend ses ressources 1 thaler pièce. S’il reste de la place, les { -carte }s à venir dans l’ère suivent.
    - **Plateau** ouvre l’image complète, avec toutes les ères et ce que chacun a { -construit }.
picture-guide-industry = { picture-guide-industria }
picture-guide-rusty =
    - **Chaque place** montre son or et ses points publics : caisses et économie. Les commandes honorées restent secrètes jusqu’à la fin. Les marchandises et les bâtiments de la place claire figurent dessous.
    - **Stock** est ce que ce joueur possède, et **max** ce qu’il peut garder au début de son tour. **En vente** donne les marchandises que les autres peuvent lui acheter, avec leur prix à l’unité.
    - **Les bâtiments** montrent leur niveau et leur rôle. Un bâtiment doré est chargé, et livre au prochain tour. Tant que vous n’en avez pas, les bâtiments à vendre figurent ici avec leur prix.
    - **Les commandes** montrent leur couleur, ainsi que l’or et les marchandises demandés. Celle qui porte une horloge rouge part après ce tour, sauf si une commande est honorée. La ligne du dessous donne les marchandises qui font une **caisse**.
    - **L’économie** compte les marchandises que chacun a vendues aux autres joueurs, moins celles achetées à l’Entrepôt royal. Les +2 et −2 de la course ne sont donnés qu’à la fin.
    - **Plateau** ouvre les pages des bâtiments à vendre, puis des marchandises et des bâtiments de chacun.
