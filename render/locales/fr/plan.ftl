## Advance orders in the auction games

plan-passon = Passer
plan-raiseto = Enchérir jusqu’à { $amount }
plan-bidexactly = Enchérir exactement { $amount }
plan-sellat = Vendre dès { $amount }
plan-keep = Garder, quelle que soit l’enchère
plan-auction = Proposer { $cards }
plan-build = { -Construire } si possible : { $cards }
plan-build-nothing = Ne rien { -construire }
plan-kept = ✅ C’est noté, sauf là où vous aviez déjà prévu une enchère :
plan-lot-order = { $order } ({ $card })
plan-lot-orders = **{ $card }** : { $orders }

## The plan of a round

plan-title = ### Votre plan pour le tour { $round }
plan-gavel = { $own ->
        [1] Vous êtes commissaire-priseur
       *[other] { $name } est commissaire-priseur
    }
plan-secret = Vos ordres sont secrets et joués le moment venu. « Enchérir jusqu’à » ne dépasse l’enchère que de 1. Si un ordre ne convient plus, la question vous est posée.
plan-at-once = C’est à vous : un ordre qui répond à la question posée est joué aussitôt. Les autres restent secrets. « Enchérir jusqu’à » ne dépasse l’enchère que de 1.
plan-nothing-left = Vous n’avez plus rien à décider ce tour-ci. Vous pourrez préparer le suivant dès que ses lots seront tirés.
plan-complete = ✅ Vous avez tout prévu pour ce tour.
plan-held-up = ⚠️ **La table vous attend.** Votre ordre n’a pas pu répondre à sa question. Répondez sur la table, ou changez l’ordre ici.
plan-spoken = Vous avez déjà enchéri ou passé sur ce lot.
plan-lot = Prix : { $card }…
plan-lot-selling = Prix de vente : { $card }…
plan-open-bid = votre enchère ?
plan-open-decide = votre prix de vente ?
plan-rest = Un prix pour les { $count } restants…
plan-price-note = Si vous vendez : { $amount ->
        [1] vendre à tout prix
       *[other] vendre dès { $amount }, sinon garder
    }
plan-price-other = Enchérir jusqu’à un autre prix…
plan-raiseto-other = Enchérir jusqu’à un autre montant…
plan-bidexactly-other = Enchérir d’un autre montant exact…
plan-sellat-other = Vendre dès un autre montant…
plan-other = Détails et autres ordres…
plan-ask-me = Aucun ordre : me demander
plan-auction-order = Ordre de vente des lots…
plan-auction-first = D’abord { $card }
plan-auction-other = Choisir tout l’ordre…
plan-auction-title = Si vous menez la vente, le premier de ces lots encore disponible est proposé.
plan-builds = Que { -construire } ?
plan-build-all = { -Construire } tout ce que je peux
plan-build-era = Seulement les { -carte }s de cette ère
plan-build-all-note = Si tout n’est pas possible, vous choisissez
plan-build-pick = Choisir les { -carte }s…
plan-build-title = Désignez dans l’ordre les { -carte }s à { -construire }, ou bien celles à écarter.
plan-build-add = Celles-ci, dans l’ordre…
plan-build-remove = Toutes sauf celles-ci…
plan-build-note = { $held ->
        [1] En main
       *[other] Si vous la remportez
    } : rapportera { $points }
plan-build-all-but = Tout sauf { $card }
plan-build-without = Retirer { $card }
plan-build-first = Seulement { $card }, ou d’autres ensuite
plan-build-then = Puis { $card }
plan-refresh = Actualiser
plan-clear = Effacer
plan-back = Retour à mon plan
form-price = Enchérir jusqu’à ce prix, vendre au-delà
form-raiseto = Enchérir au plus bas, jusqu’à…
form-bidexactly = Enchérir exactement…
form-sellat = Vendre à partir de…

## The suggested plan

plan-suggest = Conseil : un plan
plan-suggestion = 💡 L’ordinateur préparerait ainsi le tour { $round } :
plan-replaces = Suivre ce plan remplace vos ordres actuels.
plan-accept = Suivre ce plan
plan-pass-question = Vous n’avez pas encore passé, car vous aviez prévu des enchères. Voulez-vous les garder ?
plan-pass-instead = Les annuler et tout passer
plan-pass-others = Les garder et passer le reste

## Why an order led to a question

auction-stopped-which-cards = Ces { -carte }s ne peuvent pas toutes être { -construit }es à la fois : à vous de choisir.
auction-stopped-which-source = Il y a plusieurs façons d’obtenir les ressources pour { $card } : à vous de choisir.
auction-stopped-must-cash = Il faudrait encaisser une { -carte } pour { -construire } { $card }.
