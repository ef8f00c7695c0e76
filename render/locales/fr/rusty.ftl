# La table et les pages privées de Rusty Industry.

game-rusty-pitch = Bâtissez mines et ateliers, marchandez avec vos rivaux et honorez les commandes du roi. Sept manches au plus, sans enchérir.
option-wash_guard = Revendre ne rapporte aucun point
option-economy_cap = Seules 2 marchandises vendues comptent par manche
option-extra_lap = Manche finale en plus

## Les choses

rusty-wood = { $count } bois
rusty-clay = { $count } { $count ->
        [one] argile
       *[other] argiles
    }
rusty-food = { $count } { $count ->
        [one] vivre
       *[other] vivres
    }
rusty-sulphur = { $count } { $count ->
        [one] soufre
       *[other] soufres
    }
rusty-brick = { $count } { $count ->
        [one] brique
       *[other] briques
    }
rusty-iron = { $count } { $count ->
        [one] fer
       *[other] fers
    }
rusty-cog = { $count } { $count ->
        [one] rouage
       *[other] rouages
    }
rusty-gold = { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
rusty-crates = { $count } { $count ->
        [one] caisse
       *[other] caisses
    }
rusty-order-count = { $count } { $count ->
        [one] commande
       *[other] commandes
    }
rusty-points = { $change } { $count ->
        [one] point
       *[other] points
    }
rusty-economy = { $change } en économie
rusty-nothing = rien
rusty-free = gratuit
rusty-no-goods = aucune marchandise
rusty-red = rouge
rusty-yellow = jaune
rusty-green = vert
rusty-blue = bleu
rusty-pair = { $label } : { $text }
rusty-deal = { $gives } contre { $takes }
rusty-gift = { $gives } en cadeau
rusty-then = { $first }, puis { $second }
rusty-at = { $goods } à { $price }
rusty-does-producer = produit { $makes } par tour
rusty-does-processor = transforme { $takes } en { $makes }
rusty-does-warehouse = stocke { $count } { $count ->
        [one] marchandise
       *[other] marchandises
    } de plus
rusty-does-market = permet { $count } { $count ->
        [one] vente
       *[other] ventes
    } de plus par tour
rusty-does-exporter = 1 caisse pour { $rate } parmi { $goods }

## La table

rusty-headline = Manche { $round }
rusty-supplies = Reste { $orders } { $orders ->
        [one] commande
       *[other] commandes
    } et { $crates } { $crates ->
        [one] caisse
       *[other] caisses
    }
rusty-standing-points = { $points } { $points ->
        [one] point public
       *[other] points publics
    }
rusty-works = **Bâtiments de { $name }** · { $limits }
rusty-sells = **vend** { $goods }
rusty-orders = **Commandes**, 1 point chacune, et plus pour les séries de couleurs
rusty-leaving = part si aucune n’est honorée ce tour-ci
rusty-last-round = ⚠️ **C’est la dernière manche.**
rusty-next-round-last = ⚠️ La prochaine manche sera la dernière.
rusty-maybe-last-round = ⚠️ Cette manche pourrait être la dernière.
rusty-ask-computer = **{ $name }** joue.
rusty-ask-load = **{ $name }, charger des bâtiments ?**
rusty-ask-discard = **{ $name }, défaussez { $excess } { $excess ->
        [one] marchandise
       *[other] marchandises
    } :** votre stock n’a que { $places } places.
rusty-ask-act = **{ $name }, à vous.**
rusty-you-hold = Vous avez { $means }.
rusty-load-note = Un lot chargé libère de la place, sans retour.
rusty-load-too-late = Un lot chargé maintenant ne sera jamais récolté.
rusty-load-excess = { $total } marchandises, { $places } places : chargez ou défaussez le reste.
rusty-last-turn = Marchandises, or et bâtiments ne comptent pas.
rusty-next-turn = Prochaine récolte : { $goods }{ $too_many ->
        [0] .
       *[other] . ⚠️ { $too_many } de trop à stocker.
    }
rusty-too-many = ⚠️ { $count } de trop à stocker au prochain tour
rusty-tie-break = { $step ->
        [1] plus de types de bâtiment que personne d’autre n’a
        [2] plus de bâtiments de niveau III que personne d’autre n’a
        [3] plus de bâtiments améliorés que personne d’autre n’a
        [4] moins de bâtiments
        [5] plus de marchandises
       *[6] plus d’or
    } ({ $ahead } contre { $behind })

## Les nouvelles : chacune fait partie d’une ligne qui commence par le nom du joueur

rusty-news-filled = honore **{ $orders }**
rusty-news-exported = exporte **{ $crates }**
rusty-news-built = bâtit { $building }
rusty-news-upgraded = passe à { $buildings }
rusty-news-traded = donne à { $other } { $gave } contre { $got }
rusty-news-bought = achète { $goods }
rusty-news-posted = met à l’étal { $goods }
rusty-news-sold = vend { $goods }
rusty-news-loaded = charge { $goods }
rusty-news-discarded = défausse { $goods }
rusty-news-took-gold = prend { $gold }

## Les coups, tels que leurs boutons les nomment

rusty-do-load = Charger { $count ->
        [one] { $building }
       *[other] { $count } bâtiments
    } : { $takes } → { $makes }
rusty-do-ready = { $loaded ->
        [0] Ne rien charger
       *[other] Ne rien charger de plus
    }
rusty-do-discard = Défausser { $goods }
rusty-do-build = Bâtir { $building } : { $cost }
rusty-do-take-gold = Prendre { $gold } pièces au lieu de bâtir
rusty-do-upgrade = Passer { $building } à { $level } : { $cost }
rusty-do-buy = Acheter { $goods } pour { $gold } ({ $economy })
rusty-do-sell = Vendre { $goods } pour { $gold }
rusty-do-export = Exporter { $crates } : { $goods }
rusty-do-fill = Honorer { $order }
rusty-do-end = Finir le tour
rusty-do-end-with-gold = Finir le tour (+{ $gold } pièces)
rusty-do-post = Mettre à l’étal { $goods } à { $gold }{ $count ->
        [one] {""}
       *[other] {" "}l’unité
    }
rusty-do-reprice = Demander { $gold } l’unité ({ $good })
rusty-do-post-and-reprice = { $post }, prix aussi appliqué à { $count } déjà en vente
rusty-do-take = Acheter { $goods } à { $other } pour { $gold }
rusty-do-propose = Proposer à { $other } { $deal }
rusty-do-accept = Accepter l’offre de { $name } : { $deal }
rusty-do-decline = Refuser l’offre de { $name } : { $deal }
rusty-do-withdraw = Retirer l’offre faite à { $other }

## Les menus

rusty-menu-load = Ou charger un par un
rusty-menu-discard = Ou choisir quoi défausser
rusty-other-post = Mettre à l’étal au prix de votre choix…
rusty-other-mix = Choisir les marchandises à exporter…
rusty-no-choices = Rien d’autre de ce genre n’est dans vos moyens pour l’instant.
rusty-none-of = Sans { $good }
rusty-other-amount = Autre quantité ({ $good }), jusqu’à { $most }…

rusty-open-offer = Offre…
rusty-open-stall = Mon étal…
rusty-open-prices = Prix
rusty-open-deals = Mes offres en cours
rusty-open-mine = Ma place

form-amount = Combien ?
form-pay = Pièces que vous payez
form-charge = Pièces que l’autre paie
form-asking = Prix à l’unité, en pièces
form-reprice = Nouveau prix à l’unité, en pièces

## Les offres

rusty-offer = 🤝 { $number ->
        [0] {""}
       *[other] Offre { $number } :{" "}
    }{ $name } propose à { $other } **{ $deal }**.
rusty-if-accepted = En cas d’accord, pour { $name } : { $net }
rusty-economy-room = { $count ->
        [0] Vos ventes ont atteint le plafond d’économie de cette manche.
       *[other] Vos ventes peuvent encore vous rapporter +{ $count } en économie dans cette manche.
    }
rusty-cannot-settle = Impossible de l’accepter pour l’instant : il manque à l’un des deux les marchandises ou l’or.
rusty-accept = Accepter{ $number ->
        [0] {""}
       *[other] {" "}l’offre { $number }
    }
rusty-decline = Refuser{ $number ->
        [0] {""}
       *[other] {" "}l’offre { $number }
    }
rusty-counter = Négocier{ $number ->
        [0] {""}
       *[other] {" "}l’offre { $number }
    }…
rusty-withdraw = Retirer{ $number ->
        [0] {""}
       *[other] {" "}l’offre { $number }
    }
rusty-skip-optional-on = Couper les offres des ordinateurs
rusty-skip-optional-off = Rétablir les offres des ordinateurs
rusty-offers-note = { $count ->
        [0] Vous n’avez aucune offre en cours. La table indique l’issue de la dernière.
       *[other] Les réponses s’affichent sur la table. Le jeu continue, et une offre expire à la fin de ce tour.
    }
rusty-draft =
    ### Offre à { $other }
    Vous donnez : **{ $gives }**
    Vous recevez : **{ $takes }**
rusty-can-give = { $name } peut donner { $means }.
rusty-board-only = Ce n’est pas le tour de { $name } : seules les marchandises de son étal s’échangent.
rusty-replaces = Elle remplace l’offre de { $name } : { $deal }.
rusty-pick-goods = Choisissez les marchandises, puis l’or s’il en faut.
rusty-nothing-to-trade = Aucun de vous deux n’a de marchandise à échanger pour l’instant.
rusty-offer-too-soon = Les offres seront possibles quand { $name } aura fini de charger et de défausser.
rusty-menu-give = Marchandises que vous donnez
rusty-menu-get = Marchandises que vous recevez
rusty-menu-gold = Or
rusty-you-pay = Vous payez { $gold }
rusty-they-pay = { $other } paie { $gold }
rusty-nobody-pay = Sans or
rusty-even = À mi-chemin entre les deux prix de l’Entrepôt royal
rusty-other-charge = { $other } paie une autre somme…
rusty-other-pay = Vous payez une autre somme…
rusty-send = Envoyer à { $other }
rusty-switch = Plutôt à { $other }

## L’étal

rusty-stall =
    ### Votre étal sur le plateau de commerce
    En vente : **{ $listed }**
rusty-stock = En stock : { $goods }
rusty-stall-note = Les autres y achètent à leur tour, même en votre absence, et une vente peut vous rapporter des points d’économie. Ce qui est à l’étal ne prend pas de place, mais ne peut plus qu’être vendu ou échangé.
rusty-stall-off-turn = Vous ne pouvez garnir l’étal qu’à votre tour, après avoir chargé et défaussé. Vous pouvez changer un prix à tout moment.
rusty-menu-post = Marchandises à mettre à l’étal
rusty-menu-price = Prix ({ $chart })
rusty-menu-reprice = Changer un prix
rusty-chart = l’Entrepôt royal achète à { $sell } et vend à { $buy }
rusty-each = { $gold } l’unité
rusty-listing-reprices = ⚠️ Une marchandise n’a qu’un prix : ce qui est déjà à l’étal ({ $goods }) passe de { $old } à { $new }.
rusty-other-price = Un autre prix…
rusty-reprice = Changer le prix : { $good } à { $gold }…

## Les caisses

rusty-mix =
    ### Exporter des caisses
    { $rate }
rusty-menu-mix = Marchandises à exporter
rusty-mix-too-few = Il ne vous reste pas assez de ces marchandises pour une caisse.
rusty-mix-short = Votre choix : **{ $goods }**. Ajoutez-en { $short }.
rusty-mix-over = Votre choix : **{ $goods }**. Ôtez-en { $over }, ou ajoutez-en { $short } pour une autre caisse.
rusty-mix-ready = Votre choix : **{ $goods }**.

## La page d’un joueur

rusty-mine-score = **Votre score : { $total } { $total ->
        [one] point
       *[other] points
    }**
rusty-mine-orders = { $count ->
        [0] **Vous n’avez encore honoré aucune commande.**
        [one] **Vous avez honoré 1 commande.** Personne d’autre ne le voit.
       *[other] **Vous avez honoré { $count } commandes.** Personne d’autre ne le voit.
    }
rusty-sets = Séries : une de chaque couleur +1, quatre d’une couleur +1, cinq d’une couleur +2.
rusty-mine-skip-optional = Les ordinateurs ne vous font pas d’offres.
rusty-mine-buildings = { $count ->
        [0] **Vous n’avez pas encore de bâtiment.**
       *[other] **Vos bâtiments**
    }
rusty-page-gone = La partie a avancé depuis l’affichage de cette page. Vos choix sont sur la table.
rusty-scores-note = -# Les commandes honorées et leurs séries restent secrètes jusqu’à la fin. **Ma place** montre les vôtres.

## Le plateau en texte, et les cartes

rusty-limits = stock de { $places } places · { $sales } ventes par tour à l’Entrepôt royal
rusty-batch = **lot en cours** : { $goods }
rusty-upgrade-for = amélioration : { $cost }
rusty-upgrades = Niveau { $costs }
rusty-royal-prices = **L’Entrepôt royal** achète/vend, en pièces
rusty-crate-rates = **Caisses**, 1 point chacune
rusty-piles = **Bâtiments de base**
rusty-in-pile = reste { $count }
rusty-auction-track = **Piste des enchères**, le prochain à partir en tête · encore { $left } en pioche
rusty-surcharge = supplément de { $gold } compris
rusty-lookup-building = **{ $building }** · { $deck ->
        [basic] bâtiment de base
       *[auction] bâtiment d’enchères
    }, { $count } dans le jeu
rusty-lookup-cost = Coût : { $costs }
rusty-lookup-producer = Il produit au début de chacun de vos tours, à partir de celui qui suit son achat.
rusty-lookup-processor = Chargez un lot au début de votre tour, ou dès l’achat, et récoltez le résultat au tour suivant.
rusty-lookup-warehouse = Il s’ajoute aux 5 marchandises que vous pouvez garder au début de votre tour.
rusty-lookup-market = Il s’ajoute aux 2 marchandises que vous pouvez vendre par tour à l’Entrepôt royal, et sert aussitôt.
rusty-lookup-exporter = Il sert aussitôt, et autant de fois que vous voulez.
rusty-lookup-order = Une commande : elle vaut 1 point, et sa couleur compte pour les séries.
rusty-made-by = { $good } : vient de { $cards }
rusty-needed-by = { $good } : sert pour { $cards }
rusty-others = { $count } autres

## Ce qui s’est passé

rusty-produced = { $name } récolte { $goods }.
rusty-loaded = { $name } charge { $building } avec { $goods }.
rusty-discarded = { $name } défausse { $goods }.
rusty-overflowed = { $name } n’a pas la place pour { $goods }.
rusty-built = { $name } bâtit **{ $building }** pour { $cost }.
rusty-took-gold = { $name } prend { $gold } au lieu de bâtir.
rusty-upgraded = { $name } passe **{ $building }** au niveau { $level }.
rusty-bought = { $name } achète { $goods } à l’Entrepôt royal pour { $gold }{ $note }.
rusty-sold = { $name } vend { $goods } à l’Entrepôt royal pour { $gold }.
rusty-exported = { $name } exporte **{ $crates }** avec { $goods }.
rusty-filled = { $name } honore **{ $order }**.
rusty-posted = { $name } met à l’étal { $goods } à { $gold }{ $count ->
        [one] .
       *[other] {" "}l’unité.
    }
rusty-repriced = { $name } demande désormais { $gold } l’unité ({ $good }).
rusty-taken = { $name } achète { $goods } à { $other } pour { $gold }{ $note }.
rusty-proposed = { $name } propose à { $other } { $deal }.
rusty-countered = { $name } fait une contre-offre à { $other } : { $deal }.
rusty-accepted = { $other } **accepte** l’offre de { $name } : { $deal }{ $note }.
rusty-declined = { $other } refuse l’offre de { $name }.
rusty-withdrawn = { $name } retire son offre à { $other }.
rusty-lapsed = L’offre de { $name } à { $other } expire.
rusty-ran-out = **{ $ending ->
        [crates] Les caisses sont épuisées
       *[orders] La pioche des commandes est épuisée
    } : la manche { $round } est la dernière.** La réserve sert d’ici là.

## Les refus

rusty-refused-game-over = Cette partie est terminée. `/jouer` en lance une nouvelle.
rusty-refused-not-your-turn = C’est le tour de { $seat }. En attendant, vous pouvez lui faire une offre ou changer les prix de votre étal.
rusty-refused-not-now = Ce n’est pas possible à ce moment du tour. On charge d’abord, on défausse ensuite, puis viennent les autres actions.
rusty-refused-bad-goods = Choisissez au moins une marchandise.
rusty-refused-cannot-afford = Il faut { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    }, et { $seat } en a { $gold }. Vendre des marchandises en rapporte.
rusty-refused-short-of-goods = { $seat } n’a pas assez de « { $good } » : { $held } sur { $needed }. On peut en acheter à un joueur ou à l’Entrepôt royal.
rusty-refused-not-posted = L’étal de { $seat } n’a pas assez de « { $good } » : { $held } sur { $needed }. Seul le joueur dont c’est le tour peut puiser dans son stock.
rusty-refused-not-yours = Vous ne pouvez améliorer que vos propres bâtiments.
rusty-refused-cannot-load = Ce chargement n’est pas possible. Un bâtiment prend un lot par tour : au début du tour, ou dès son achat.
rusty-refused-too-many-discards = Il suffit d’en défausser { $excess }. Gardez le reste.
rusty-refused-one-building = Vous avez déjà bâti ou pris l’or ce tour-ci. Vous pouvez encore améliorer, commercer et honorer des commandes.
rusty-refused-not-for-sale = Ce bâtiment n’est plus à vendre. La table propose ceux qui le sont.
rusty-refused-price-changed = Le prix est passé à { $price } { $price ->
        [one] pièce
       *[other] pièces
    }. Refaites votre choix s’il vous convient.
rusty-refused-top-level = { $building } est déjà au dernier niveau.
rusty-refused-wrong-level = { $building } doit passer au niveau { $level }. Les niveaux s’achètent dans l’ordre.
rusty-refused-sales-limit = L’Entrepôt royal { $left ->
        [0] ne vous prend plus rien
        [one] ne vous prend plus qu’une marchandise
       *[other] ne vous prend plus que { $left } marchandises
    } ce tour-ci. Les ventes aux joueurs sont sans limite.
rusty-refused-no-such-rate = Ces marchandises ne font pas un nombre entier de caisses. La table indique combien il en faut par caisse.
rusty-refused-no-such-order = Cette commande n’est plus proposée. La table montre celles qui le sont.
rusty-refused-bad-price = Demandez un prix de 0 à { $highest } pièces.
rusty-refused-same-price = Vous demandez déjà { $price } l’unité ({ $good }).
rusty-refused-no-such-partner = Tout échange doit se faire avec le joueur dont c’est le tour, ici { $seat }.
rusty-refused-offer-repeated = Cette offre est déjà partie. Pour en envoyer une autre, utilisez **Offre**.
rusty-refused-too-many-offers = Vous avez fait { $most } offres ce tour-ci, c’est la limite. Vous pouvez encore en accepter une.
rusty-refused-no-such-offer = Cette offre n’est plus ouverte, ou ce bouton est destiné à un autre joueur. La table montre les offres en cours.
rusty-for-sale = Aucun encore. **Bâtiments à vendre :** { $buildings }
rusty-race-decided = ⚖️ **Un départage dans la course à l’économie a décidé de la partie.** { $ahead } et { $behind } avaient { $economy } en économie. { $ahead } avait { $why }, d’où { $gap } points de plus dans cette course.
rusty-race-rule = Vendre aux joueurs rapporte de l’économie : 1 point pour { $each }, et −1 par unité sous zéro. À la fin, le premier gagne { $points } points et le dernier en perd { $points }.
