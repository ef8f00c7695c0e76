# La table et les pages privées d’Industria et d’Industry.

game-industria-pitch = Vendez usines et technologies aux enchères sur cinq ères, et fournissez vos rivaux. Le jeu de cartes de 2003.
game-industry-pitch = L’édition 2010 d’Industria : garder un lot se paie, les bonus se cumulent et il existe une subvention.
option-recommended_draws = Départs égaux (pioche recommandée)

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

auction-gain = { $points ->
        [0] pas de point
        [one] +1 point
       *[other] +{ $points } points
    }
auction-gain-parts = { $total } (dont { $parts })
auction-gain-only-links = { $total } de connexions
auction-gain-only-bonuses = { $total } de bonus
auction-gain-links = { $points } de connexions
auction-gain-bonuses = { $points } de bonus
auction-gain-later = { $points } de plus avec la main
auction-to-come = { $count ->
        [0] aucune de ses usines à venir
       *[other] { $count } de ses usines à venir
    }
auction-costs = { $amount ->
        [0] sans frais
       *[other] coûte { $amount }
    }
auction-costs-with = { $amount ->
        [0] coûte { $cards }
       *[other] coûte { $amount } + { $cards }
    }
auction-lacks = il manque { $resources }
auction-lacks-one = une seule de ses ressources est disponible
auction-use = sert pour { $cards }
auction-use-none = sans usage pour l’instant
auction-use-kept = +{ $points } si inutilisé
auction-use-made = ressource déjà produite
auction-warn-duplicate = ⚠️ un bonus en double ne rapporte rien
auction-warn-late = ⚠️ { $points ->
        [one] 1 point perdu
       *[other] { $points } points perdus
    }
auction-warn-expires = ⚠️ expire après ce tour
auction-warn-last-round = ⚠️ dernier tour pour marquer { $points ->
        [one] son point
       *[other] ses { $points } points
    }

## La table

auction-headline = Ère { $era } · Tour { $round } sur { $rounds }
auction-era-ends = ⌛ Dernier tour pour marquer les { -carte }s de l’ère.
auction-game-ends = ⌛ Dernier tour de la partie.
auction-subsidised = subvention prise
auction-lots = **Lots en vente**
auction-hammer = 🔨 { $lot }
auction-worth = Pour { $name } : { $prospect }
auction-card-worth = **{ $card }** : { $prospect }
auction-no-bid = aucune enchère
auction-top-bid = { $name } offre **{ $amount }**
auction-ask-choose = **{ $name }, quel lot proposer ?**
auction-ask-bid = **{ $name }, enchérir ou passer ?**
auction-bid-order = { $count ->
        [0] Dernière enchère, puis { $auctioneer } décide.
        [one] Encore 1 joueur, puis { $auctioneer } décide.
       *[other] Encore { $count } joueurs, puis { $auctioneer } décide.
    }
auction-ask-decide = **{ $name }, vendre ou garder ?**
auction-keep-note = Vendre vous laisse le marteau. Garder le cède.
auction-keep-short = Pour garder ce lot, il faut détenir { $price } et vous avez { $cash }.
auction-ask-build = **{ $name }, { $built ->
        [0] que { -construire } ?
       *[other] autre chose ?
    }**
auction-hand-more = -# Et { $count } de plus : voir Ma place.
auction-scores-note = Seules les { -carte }s { -construit }es comptent. À égalité, le plus de { -carte }s { -construit }es l’emporte, puis le plus d’argent.{ $game ->
        [industria] {" "}Chaque matière première vaut 1 thaler.
       *[industry] {""}
    }
auction-tie-break-cards = plus de { -carte }s { -construit }es ({ $ahead } contre { $behind })
auction-tie-break-money = plus d’argent ({ $ahead } contre { $behind })

## Les nouvelles

auction-news-sold = { $card } → { $seat } pour { $amount }
auction-news-kept = { $card } → { $seat }, qui garde{ $amount ->
        [0] {""}
       *[other] {" "}pour { $amount }
    }
auction-news-unsold = { $card } → { $seat }, sans enchère
auction-news-built = { $seat } { -il-construit } { $cards }
auction-news-no-builds = Personne n’a { -construit }.
auction-news-subsidised = { $seat } prend la subvention.
auction-news-expired = { -Carte }s expirées : { $cards }
auction-news-era = **Ère { $era }** : en banque, { $resources }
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
auction-do-done = { $built ->
        [0] Ne rien { -construire }
       *[other] Terminer
    }
auction-do-cash = Encaisser { $card } (+1)
auction-do-cash-then = Encaisser { $cards }, puis { $move }
auction-do-subsidy = Prendre la subvention (+3 thalers, −5 points)
auction-do-subsidy-then = Prendre la subvention et { $move }
auction-from-bank = { $resource } à la banque ({ $price })
auction-from-rival = { $resource } chez { $name } ({ $price })
auction-from-wild = { $card } pour { $resource }
auction-more-bids = Enchérir plus haut…
auction-other-bid = Un autre montant…
auction-pick-build = Choisir quoi { -construire }…
auction-pick-cash = Encaisser une matière première…
auction-ways = { $count } façons de payer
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
auction-event-built = { $seat } { -il-construit } { $card } { $details }{ $points ->
        [0] .
        [one] {" "}: **+1 point**.
       *[other] {" "}: **+{ $points } points**.
    }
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

auction-refused-game-over = Cette partie est terminée. `/game start` en ouvre une nouvelle.
auction-refused-not-your-turn = La table attend { $seat }. En attendant, Ordres permet de préparer votre tour.
auction-refused-not-asked = Ce n’est pas ce qui vous est demandé. Utilisez les boutons de la table la plus récente.
auction-refused-not-on-offer = Ce lot n’est plus en vente. Choisissez-en un sur la table la plus récente.
auction-refused-bid-too-low = Une enchère de { $amount } est trop basse. Enchérissez au moins { $lowest }, ou passez.
auction-refused-cannot-afford = Il faut { $amount } et vous avez { $cash }. Choisissez moins cher, ou trouvez d’abord de l’argent dans Ma place{ $game ->
        [industry] , si vous n’avez pas pris la subvention.
       *[industria] , si vous détenez une matière première.
    }
auction-refused-not-in-hand = Cette { -carte } n’est pas parmi celles qu’il vous reste à { -construire }. Ma place en donne la liste.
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
auction-skip-optional-on = Ne pas m’attendre pour la subvention
auction-skip-optional-off = Me reproposer la subvention
auction-subsidy = Subvention…
auction-subsidy-bid = Enchérir jusqu’à { $amount } avec la subvention…
auction-subsidy-keep = Garder avec la subvention…
auction-subsidy-build = { -Construire } avec la subvention…
auction-subsidy-decline = Pas maintenant
auction-subsidy-confirm =
    ### Prendre la subvention ?
    Vous recevez **3 thalers** tout de suite (vous en avez { $cash }) et **perdez 5 points** à la fin. Elle se prend une fois par partie, sans annulation ni remboursement.{ $step ->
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
