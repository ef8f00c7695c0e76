# La table et les pages privées d’Industria et d’Industry.

game-industria-pitch = Vendez usines et technologies aux enchères sur cinq ères, et fournissez vos rivaux. Le jeu de cartes de 2003.
game-industry-pitch = Achetez des usines aux enchères et bâtissez-les, comme dans Industria, mais l’argent y est plus dur à gérer. L’édition de 2010.
option-recommended_draws = Départs égaux pour tous

## Cartes

auction-talers = { $count } { $count ->
        [one] thaler
       *[other] thalers
    }
auction-points = { $count } { $count ->
        [one] point
       *[other] points
    }
auction-free = gratuit
auction-more = { $count } { $count ->
        [one] autre
       *[other] autres
    }
auction-one-use = { $kind ->
        [joker] Joker
       *[raw] Carte
    } { $name }
auction-makes = produit { $resources }
auction-holds = détient { $cards }
auction-has-built = a { -construit } { $cards }
auction-namesake = { $name } n° { $number }
auction-partners = +{ $points } avec { $cards }
auction-linked = connexions : { $cards }
auction-face = { $kind } : { $takes } → { $gives }
auction-face-networks = compte pour les bonus { $networks }
auction-face-discount = remise de { $amount } sur chaque { -construction } à venir
auction-face-bonus = { $points } points par usine « { $network } »
auction-face-raw = fournit une fois { $resource }, ou s’encaisse pour 1 thaler
auction-face-joker = fournit une fois { $resource ->
        [any] une ressource au choix
       *[other] { $resource }
    }, ou vaut 2 points à la fin

## Ce qu’une carte rapporterait

auction-costs = { $amount ->
        [0] se { -il-construit } **sans frais**
       *[other] se { -il-construit } pour **{ $amount }**
    }
auction-costs-with = se { -il-construit } { $amount ->
        [0] avec votre **{ $cards }**
       *[other] pour **{ $amount }** et votre **{ $cards }**
    }
auction-costs-and-inputs = **{ $amount }** + ressources pour { -construire }
auction-costs-or-with = { $cost }, ou { $amount } avec votre { $cards }
auction-costs-in-all = { $cost }, ressources comprises
auction-used-up = { $cards } ({ $change })
auction-lacks-own = il manque { $resource } : { -construisez } { $card }
auction-lacks-lot = il manque { $resource } (voir le lot { $card })
auction-lacks-rival = il manque { $resource } : { $name } doit { -construire } { $card }
auction-lacks-deck = il manque { $resource } ({ $card } va venir)
auction-lacks-both = il manque { $first } et { $second } (à venir)
auction-lacks-bank = il manque { $resource } jusqu’à l’ère { $era }
auction-lacks-never = il manque { $resource }, sans espoir d’en avoir à temps
auction-makes-for = produit { $resource } pour votre { $cards }
auction-makes-to-sell = produit { $resource }, à utiliser ou à vendre
auction-scores = { $points ->
        [0] **0 point** pour l’instant
        [one] rapportera **1 point**
       *[other] rapportera **{ $points } points**
    }
auction-scores-parts = rapportera **{ $points } { $points ->
        [one] point
       *[other] points
    }** : { $parts }
auction-scores-later = +{ $points } points en { -construisant } aussi { $cards }
auction-points-own = +{ $points } de la { -carte }
auction-points-links = +{ $points } connexion à { $cards }
auction-points-bonuses = +{ $points } bonus avec { $cards }
auction-links-to-come = { $count ->
        [one] +3
       *[other] +3 chaque fois
    } avec { $cards }, à remporter
auction-only-cash = vous avez { $cash }
auction-own-era = dans cette ère seulement
auction-bonus-to-come = { $count ->
        [0] plus aucune usine assortie à venir
       *[other] +{ $points } par usine assortie (encore { $count } à vendre)
    }
auction-never-built = rien à { -construire }
auction-use-own = utile pour votre { $cards }
auction-use-lots = utile pour { $cards }, en vente
auction-use-made = vous en produisez déjà
auction-warn-duplicate = ⚠️ un bonus en double ne rapporte rien
auction-warn-late = ⚠️ Trop tard pour { $points ->
        [one] son propre point
       *[other] ses { $points } propres points
    }
auction-warn-going-late = ⚠️ Dernier tour pour { $points ->
        [one] son point
       *[other] ses { $points } points
    }
auction-last-chance = ⚠️ dernier tour
auction-warn-expires = ⚠️ À { -construire } ce tour-ci, ou jamais
auction-warn-needed = ⚠️ Prive votre { $cards } d’une ressource

## La table

auction-headline = Ère { $era } · Tour { $round } sur { $rounds }
auction-era-ends = ⌛ L’ère se termine après ce tour.
auction-game-ends = ⌛ Dernier tour de la partie.
auction-subsidised = subvention prise (+3 thalers, −5 points)
auction-lots = **Lots en vente**
auction-to-build = **Ce qu’il reste à { -construire } à { $name }**
auction-bank-sells = { $count ->
        [0] La banque ne vend rien pour l’instant.
       *[other] La banque vend { $resources }.
    }
auction-to-come = Encore à venir dans cette ère : { $cards }.
auction-hammer = 🔨 { $lot }
auction-card-worth = **{ $card }** : { $worth }
auction-no-bid = aucune enchère
auction-top-bid = { $name } offre **{ $amount }**
auction-ask-choose = **{ $name }, quel lot vendre ?**
auction-choose-note = { $game ->
        [industry] Encaissez l’enchère, ou payez vos rivaux et gardez.
       *[industria] Encaissez l’enchère, ou gardez le lot.
    } Sans enchère, le lot vous est offert.
auction-bid-note = Une enchère chacun, { $count ->
        [0] la vôtre en dernier
       *[other] { $count } après vous
    }. Le plus offrant paie { $auctioneer }, qui peut { $game ->
        [industry] aussi garder.
       *[industria] refuser.
    }
auction-ask-bid = **{ $name }, vous enchérissez ?**
auction-bid-note-short = { $count ->
        [0] Personne
        [one] 1 rival
       *[other] { $count } rivaux
    } après vous. On paie { $auctioneer }.
auction-ask-decide = **{ $name }, vendre ou garder ?**
auction-sell-note = **Vendre :** { $name } vous l’achète { $amount }
auction-sell-note-worth = { $sale } (et peut marquer { $points })
auction-keep-note-free = **Garder :** c’est gratuit
auction-keep-note-paid = **Garder :** vous payez { $shares }
auction-keep-share = { $amount } à { $name }
auction-keep-share-each = { $amount } à chaque rival
auction-keep-short = il faut détenir { $price }, donc prendre la subvention
auction-next-own = le marteau vous reste
auction-next-rival = le marteau va à { $name }
auction-ask-build = **{ $name }, { $built ->
        [0] que { -construire } ?
       *[other] autre chose ?
    }**
auction-scores-note = Seules les { -carte }s { -construit }es comptent. À égalité, le plus de { -carte }s { -construit }es l’emporte, puis le plus d’argent.{ $game ->
        [industria] {" "}Chaque matière première vaut 1 thaler.
       *[industry] {""}
    }
auction-tie-break-cards = plus de { -carte }s { -construit }es ({ $ahead } contre { $behind })
auction-tie-break-money = plus d’argent ({ $ahead } contre { $behind })

## Les nouvelles

auction-news-sold = { $seat } achète { $card } pour { $amount }
auction-news-sold-own = { $seat } achète { $card } à { $seller } pour { $amount }
auction-news-kept = { $seat } garde { $card }{ $amount ->
        [0] {""}
       *[other] {" "}pour { $amount }
    }
auction-news-kept-share = { $line } ({ $amount } à { $name })
auction-news-unsold = { $seat } reçoit { $card }, sans enchère
auction-news-built = { $seat } { -il-construit } { $cards } ({ $change })
auction-news-paid = { $buyers ->
        [one] { $buyer } paie
       *[other] Des rivaux paient
    } { $amount } à { $seat } pour { $resources }
auction-news-subsidised = { $seat } : subvention (3 thalers, −5 points)
auction-skipped-bid = { $seat } n’a pas de quoi enchérir sur { $card }
auction-skipped-keep = { $seat } n’a pas de quoi garder { $card }
auction-skipped-empty-hand = { $seat } n’a rien à { -construire }
auction-skipped-build = { $seat } ne peut rien { -construire } : { $why }
auction-skipped-poor = pas assez de thalers
auction-skipped-lacking = il manque { $resources }
auction-news-expired = { -Carte }s expirées : { $cards }
auction-news-era = { $count ->
        [0] **L’ère { $era }** commence
       *[other] **Ère { $era }** : la banque vend { $resources }
    }
auction-news-granted = { $line }, +{ $amount } { $game ->
        [industry] grâce à { $cards } (un lot par ère a cette prime)
       *[industria] pour la nouvelle ère
    }
auction-news-round = **Tour { $round }** : +{ $income } chacun

## Coups

auction-do-auction = Proposer { $card }
auction-do-bid = Enchérir { $amount }
auction-do-pass = Passer
auction-do-sell = Vendre à { $name } (+{ $amount })
auction-do-keep = { $cost ->
        [0] Garder (gratuit)
       *[other] Garder (payer { $cost })
    }
auction-do-build = { -Construire } { $card } : { $payment }
auction-do-build-card = { -Construire } { $card }
auction-do-paying = { $move } ({ $cost ->
        [0] sans payer
       *[other] payer { $cost }
    })
auction-do-cash-short = Encaisser + { $card }
auction-do-subsidy-short = Subvention + { $card }
auction-do-done = { $built ->
        [0] Ne rien { -construire }
       *[other] Terminer
    }
auction-do-cash = Encaisser { $card } (+1)
auction-do-cash-then = Encaisser { $cards }, puis { $move }
auction-do-subsidy = Subvention (+3 thalers, −4 points)
auction-do-subsidy-then = Subvention, puis { $move }
auction-from-bank = { $resource } à la banque ({ $price })
auction-from-rival = { $resource } chez { $name } ({ $price })
auction-from-wild = { $card } pour { $resource }
auction-more-bids = Enchérir plus haut…
auction-raise-to-bid = Trouver de quoi enchérir…
auction-other-bid = Un autre montant…
auction-pick-build = Choisir quoi { -construire }…
auction-pick-cash = Encaisser une matière première…
auction-ways = { $count } façons de payer…
auction-more-builds = { $count ->
        [one] 1 autre { -carte } possible…
       *[other] { $count } autres { -carte }s possibles…
    }
auction-more-builds-and-ways = Autres choix et paiements…
auction-other-ways = Payer autrement…
auction-build-option = { $card } : { $change }
auction-by-cashing = encaisser { $cards }
auction-by-subsidy = avec la subvention
auction-net = { $talers }, { $points }
auction-pay = payez { $payments }
auction-pay-bank = { $amount } à la banque
auction-pay-both = { $amount } à la banque (avec { $goods })
auction-pay-inputs = { $amount } à la banque pour { $goods }
auction-pay-rival = { $amount } à { $name } pour { $goods }
auction-pay-cashing = encaissez votre { $cards } pour { $amount }
auction-pay-spending = consomme votre { $cards }
auction-points-from = points : { $parts }
auction-points-money = { $points } d’argent dépensé{ $raw ->
        [0] {""}
       *[other] {" "}(une matière première vaut 1 thaler)
    }
auction-points-jokers = { $points } pour le joker
auction-points-subsidy = { $points } pour la subvention
auction-cannot-build = **{ $card }** doit attendre : { $why }
auction-money-scores = L’argent compte aussi : 1 point pour 3 thalers.
auction-build-limit = { $game ->
        [industry] Deux { -carte }s au plus par tour.
       *[industria] Une { -carte } de chaque type au plus par tour.
    }
form-bid = Votre enchère

## Événements

auction-event-erabegan = **L’ère { $era } commence.** La banque vend désormais { $resources }.
auction-event-roundbegan = **Tour { $round }.** Chacun reçoit 1 thaler. En vente : { $lots }.
auction-event-granted = { $game ->
        [industry] La colonne A est piochée :
       *[industria] Pour la nouvelle ère,
    } chacun reçoit { $amount } { $amount ->
        [one] thaler
       *[other] thalers
    } de plus.
auction-event-offered = { $seat } met { $card } aux enchères.
auction-event-offered-forced = Le dernier lot est { $card }, et { $seat } tient le marteau.
auction-event-bidmade = { $seat } enchérit à { $amount }.
auction-event-passed = { $seat } passe.
auction-event-sold = { $seat } vend { $card } à { $buyer } pour { $amount }.
auction-event-sold-forced = { $seat } n’a pas de quoi garder { $card }, qui va à { $buyer } pour { $amount }.
auction-event-kept = { $seat } garde { $card }{ $amount ->
        [0] .
       *[other] {" "}et verse { $amount } en tout aux autres.
    }
auction-event-unsold = Aucune enchère : { $seat } prend { $card } sans payer.
auction-event-built = { $seat } { -il-construit } { $card }{ $points ->
        [0] {" "}
        [one] , { -carte } à 1 point,{" "}
       *[other] , { -carte } à { $points } points,{" "}
    }{ $details }.
auction-built-for = { $amount ->
        [0] sans frais
       *[other] pour { $amount }
    }
auction-built-for-all = pour { $amount } en tout
auction-built-with = avec { $inputs }
auction-event-builtnothing = { $seat } ne { -il-construit } rien.
auction-event-cashed = { $seat } encaisse { $card } pour 1 thaler.
auction-event-subsidised = { $seat } prend la subvention : +3 thalers maintenant, −5 points à la fin.
auction-event-expired = { $seat } perd { $card }, faute de l’avoir { -construit }e dans son ère.
auction-event-gameover = **La partie est terminée.**

## Refus

auction-refused-game-over = Cette partie est terminée. `/jouer` en lance une nouvelle.
auction-refused-not-your-turn = La table attend { $seat }. En attendant, vous pouvez préparer votre tour avec **Ordres**.
auction-refused-not-asked = Ce n’est pas ce qui vous est demandé. Utilisez les boutons de la table la plus récente.
auction-refused-not-on-offer = Ce lot n’est plus en vente. Choisissez-en un sur la table la plus récente.
auction-refused-bid-too-low = Une enchère de { $amount } est trop basse. Enchérissez au moins { $lowest }, ou passez.
auction-refused-cannot-afford = Il faut { $amount } et vous avez { $cash }. Choisissez moins cher, ou trouvez d’abord de l’argent dans Ma place{ $game ->
        [industry] , si vous n’avez pas pris la subvention.
       *[industria] , si vous détenez une matière première.
    }
auction-refused-not-in-hand = Cette { -carte } n’est pas dans votre main. **Ma place** montre celles qu’il vous reste à { -construire }.
auction-refused-build-limit = { $card } attendra le prochain tour : { $game ->
        [industry] la limite est de deux { -construction }s par tour.
       *[industria] vous avez déjà { -construit } une { -carte } de ce type. Un autre type reste possible.
    }
auction-refused-no-such-source = Les ressources pour { $card } ne s’obtiennent pas ainsi. Choisissez quoi { -construire } sur la table la plus récente.
auction-refused-not-cashable = { $game ->
        [industry] Un joker ne s’encaisse pas. Utilisez-le pour { -construire }, ou gardez-le pour 2 points.
       *[industria] Vous n’avez plus cette matière première. Ma place montre celles que vous pouvez encaisser.
    }
auction-refused-no-subsidy = { $game ->
        [industry] Vous avez déjà pris votre unique subvention. Pour trouver de l’argent, vendez un lot.
       *[industria] Industria n’a pas de subvention. Pour trouver de l’argent, vendez un lot ou encaissez une matière première.
    }

## Ordres

auction-stopped-outbid = Les enchères ont déjà atteint ce montant.
auction-stopped-short = Vous n’avez pas assez d’argent pour cela.
auction-orders = Ordres
auction-pass-all = Tout passer

## Pages privées

auction-mine-built = { -Construction }s : { $cards }
auction-mine-hand = { $count ->
        [0] Vous n’avez rien en main.
       *[other] **En main**
    }
auction-hand-rest = Et aussi { $cards }.
auction-mine-skip-optional = -# On ne vous attend pas quand seule la subvention vous permettrait d’enchérir, de garder ou de { -construire }.
auction-skip-optional-on = Ne plus me proposer la subvention
auction-skip-optional-off = Me reproposer la subvention
auction-subsidy = Subvention…
auction-subsidy-bid = Jusqu’à { $amount } avec la subvention…
auction-subsidy-keep = Garder avec la subvention…
auction-subsidy-build = { -Construire } avec la subvention…
auction-subsidy-decline = Pas maintenant
auction-subsidy-confirm =
    ### Prendre la subvention ?
    Vous recevez **3 thalers** tout de suite (vous en avez { $cash }) et **perdez 5 points**. Ces thalers valent 1 point tant que vous les gardez : votre score baisse donc d’abord de 4. Elle se prend une fois par partie, sans annulation ni remboursement.{ $step ->
        [bid] {" "}Les points sont perdus même si le lot vous échappe.
       *[other] {""}
    }
auction-page-not-building = Vous ne pouvez pas { -construire } cette { -carte } maintenant. La table indique qui joue et ce qui peut être { -construit }.
auction-page-gone = La partie a avancé depuis cette page. Rouvrez-la depuis la table.

## Le plateau en texte

auction-if-ended = { $total } { $total ->
        [one] point
       *[other] points
    } si la partie s’arrêtait là
auction-starter = premier joueur
auction-board-era = ### Ère { $era }
auction-board-bank = { $count ->
        [0] La banque ne vend rien pendant cette ère.
       *[other] Dès cette ère, la banque vend { $resources }, sauf si un joueur en produit.
    }
auction-status-undrawn = à venir
auction-status-offered = en vente
auction-status-lot = aux enchères
auction-status-held = en main chez { $name }
auction-status-built = { -carte } { -construit }e par { $name }
auction-status-late = { -carte } { -construit }e en retard par { $name }
auction-status-spent = { -carte } utilisée par { $name }
auction-status-expired = { -carte } expirée chez { $name }

## Une carte

auction-lookup-place = Ère { $era }, colonne { $column }
auction-lookup-when-factory = Se { -il-construit } à toute ère, mais ne marque ses points imprimés que dans la sienne.
auction-lookup-when-technology = Doit être { -construit }e dans son ère, sinon elle est perdue.
auction-lookup-when-bonus = Se { -il-construit } à toute ère et marque en fin de partie.
auction-lookup-links = Connexions : { $cards }. Chacune vaut 3 points si vous en { -construisez } les deux bouts.
auction-lookup-makers = { $subject } : { $count ->
        [0] aucune { -carte } n’en fournit.
       *[other] s’obtient par { $cards }.
    }
auction-lookup-users = { $subject } : { $count ->
        [0] aucune { -carte } n’en demande.
       *[other] nécessaire pour { $cards }.
    }
auction-lookup-factory = Usines « { $subject } » : { $count ->
        [0] aucune.
       *[other] { $cards }.
    }
auction-lookup-bonus = Bonus « { $subject } » : { $count ->
        [0] aucun.
       *[other] { $cards }.
    }
