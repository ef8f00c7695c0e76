## Advance orders in the auction games

plan-passon = Passer
plan-raiseto = Miser jusqu’à { $amount }
plan-bidexactly = Miser exactement { $amount }
plan-sellat = Vendre dès { $amount }
plan-keep = Garder, quelle que soit la mise
plan-auction = Proposer { $cards }
plan-build = Construire si possible : { $cards }
plan-build-nothing = Ne rien construire
plan-kept = ✅ C’est noté, sauf là où vous aviez déjà prévu une mise :
plan-lot-orders = **{ $card }** : { $orders }

## The plan of a round

plan-title = ### Votre plan pour le tour { $round }
plan-gavel = { $own ->
        [1] Vous êtes commissaire-priseur
       *[other] { $name } est commissaire-priseur
    }
plan-secret = Vos ordres sont secrets et joués le moment venu. Vous misez toujours au plus bas. Si un ordre ne convient plus, la question vous est posée.
plan-at-once = C’est à vous : un ordre qui y répond est joué aussitôt. Les autres restent secrets. Vous misez toujours au plus bas.
plan-nothing-left = Vous n’avez plus rien à décider ce tour-ci. Vous pourrez préparer le suivant dès que ses lots seront tirés.
plan-complete = ✅ Vous avez tout prévu pour ce tour.
plan-spoken = Vous avez déjà parlé sur ce lot.
plan-lot = Votre prix pour { $card }…
plan-lot-selling = Votre prix de vente pour { $card }…
plan-open-bid = votre mise ?
plan-open-decide = votre prix de vente ?
plan-rest = Un même prix pour les { $count } lots restants…
plan-price-note = Si vous vendez : { $amount ->
        [1] vendre à tout prix
       *[other] vendre dès { $amount }, sinon garder
    }
plan-if-auctioneer = Si vous en êtes le commissaire-priseur
plan-price-other = Miser jusqu’à un autre prix…
plan-raiseto-other = Miser jusqu’à un autre montant…
plan-bidexactly-other = Miser exactement un autre montant…
plan-sellat-other = Vendre dès un autre montant…
plan-other = Détails et autres ordres…
plan-ask-me = Aucun ordre : me demander
plan-auction-order = Dans quel ordre proposer les lots ?
plan-builds = Que construire ?
plan-build-all = Construire tout ce que je peux
plan-build-era = Seulement les cartes de cette ère
plan-build-all-note = Si tout n’est pas possible, vous choisissez
plan-build-all-but = Tout sauf { $card }
plan-build-without = Retirer { $card }
plan-build-first = Seulement { $card }, ou d’autres ensuite
plan-build-then = Puis { $card }
plan-refresh = Actualiser
plan-clear = Effacer
plan-back = Retour à mon plan
form-price = Miser jusqu’à ce prix, vendre au-delà
form-raiseto = Miser le minimum, jusqu’à…
form-bidexactly = Miser exactement…
form-sellat = Vendre à partir de…

## The suggested plan

plan-suggest = Conseil : un plan
plan-suggestion = 💡 L’ordinateur préparerait ainsi le tour { $round } :
plan-replaces = Il remplace les ordres que vous avez laissés.
plan-accept = Suivre ce plan

## Why an order led to a question

auction-stopped-which-cards = Ces cartes ne peuvent pas toutes être construites à la fois : à vous de choisir.
auction-stopped-which-source = Il y a plusieurs façons d’obtenir les ressources pour { $card } : à vous de choisir.
auction-stopped-must-cash = Il faudrait encaisser une carte pour construire { $card }.
