# L’analyse d’une partie terminée.

name-review = analyse
command-review = Voir quelles décisions d’une partie terminée vous ont le plus coûté, et pourquoi

review-of = Analyse de { $game } pour { $name }
review-title = Votre analyse · { $game }
review-won = Vous gagnez avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $margin ->
        [0] à égalité de points avec { $name }.
       *[other] { $margin } de plus que { $name }.
    }
review-seat-ended = Votre place finit avec { $points } { $points ->
        [one] point
       *[other] points
    }.
review-lost = Vous finissez { $rank ->
        [2] deuxième
        [3] troisième
       *[4] quatrième
    } avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $margin ->
        [0] derrière { $name } au départage.
       *[other] { $margin } de moins que { $name }.
    }
review-judged = { $turns ->
        [0] Décisions jugées
       *[other] Tours jugés
    } : { $count }.{ $unclear ->
        [0] {""}
       *[other] {" "}Cas trop serrés : { $unclear }.
    }
review-no-mistake = Aucune erreur ne ressort.
review-none-judged = Vous n’avez pris aucune décision qui laissait le choix : il n’y a rien à juger.
review-chart-caption = Avance attendue sur l’adversaire moyen

## Une décision

review-round = { GAME() ->
        [rusty] Manche
       *[other] Tour
    } { $round }
review-mistake = Erreur { $place }
review-best = Meilleure décision
review-both = Dans les deux cas : { $move }
review-played = { $mistake ->
        [0] ✅
       *[other] ❌
    } Vous : { $move }
review-better = ✅ Mieux : { $move }
review-instead = ❌ Plutôt que : { $move }
review-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
review-interval = environ { $points } (de { $low } à { $high })
review-cost = Cela vous a coûté { $points } face à vos adversaires.
review-gained = Cela vous a fait gagner { $points } sur vos adversaires.
review-quoted = « { $move } »
review-your-turn = votre tour
review-other-turn = { $mistake ->
        [0] l’autre tour
       *[other] le tour conseillé
    }
review-your-move = votre coup
review-other-move = { $mistake ->
        [0] l’autre coup
       *[other] le coup conseillé
    }
review-more-steps = et { $count } de plus
review-chance = { $tenths ->
        [0] presque jamais
        [10] presque toujours
       *[other] { $tenths } fois sur 10
    }
review-no-single-cause = Aucune cause ne ressort à elle seule : l’écart se creuse dans la suite de la partie.

## L’argent

review-money-ends = Au premier coup, vous aviez { $start } { GAME() ->
        [rusty] pièces
       *[other] thalers
    }, et vous avez fini avec { $left }.
review-received = Recettes : { $amount }
review-spent = Dépenses : { $amount }
review-unused = { $game ->
        [rusty] Marchandises qui n’ont rien rapporté
       *[other] Remporté, mais jamais marqué : { $points } { $points ->
            [one] point
           *[other] points
        }
    }
review-nothing-unused = { $game ->
        [rusty] Vous n’avez gaspillé aucune marchandise.
       *[other] Vous n’avez laissé aucun point sur les lots remportés.
    }

## Les pages

review-working = ⏳ Vos décisions sont rejouées… { $percent } %
review-queued = ⏳ Votre analyse attend derrière { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
review-working-note = Vous pouvez partir et revenir : l’analyse est conservée une fois prête. Vous pouvez faire analyser { $most } nouvelles parties par 24 heures.
review-failed = L’analyse n’a pas pu aboutir. Elle ne compte pas dans votre limite : réessayez.
review-refused-not-finished = Seule une partie jouée jusqu’au bout peut être analysée.
review-refused-not-played = Il faut avoir joué cette partie pour la faire analyser.
review-refused-limit = Vous avez fait analyser { $most } parties en 24 heures, et c’est la limite. Vous pourrez en demander une autre { $time }. D’ici là, vous pouvez toujours ouvrir vos analyses.
review-refused-old-attempt = Cette page n’est plus à jour. Ouvrez votre analyse, et appuyez sur **Réessayer** pour recommencer.
review-refused-still-judging = Votre dernier coup est encore en train d’être rejoué. Patientez un instant.
review-chart-title = Perspectives
review-chart-alt = { $seat } : { $leads }.
review-costliest = **Vos décisions les plus coûteuses**
review-summary = { $about } : { $move }
review-best-summary = **La meilleure :** { $about }
review-method = Pour comparer les deux coups, des ordinateurs ont joué { $deals } fois la suite de chacun, en ne sachant que ce que vous pouviez voir.
review-money-title = Votre argent
button-review = Analyse
button-review-overview = Vue d’ensemble
button-review-money = Argent
button-review-try = Réessayer
button-review-try-numbered = Réessayer le n° { $place }
button-review-play-on = Rejouer à partir d’ici
button-review-answer = Voir la réponse
button-review-back = Retour
button-review-restart = Recommencer

## Réessayer

review-try-title = Réessayer · { $about }
review-try-so-far = Jusqu’ici : { $move }
review-try-judging = ⏳ Votre coup est rejoué…
review-try-move = Votre coup : { $move }
review-verdict-found = ✅ C’est le bon coup.
review-verdict-good = ✅ C’est à peu près aussi bon que le meilleur coup trouvé.
review-verdict-same = ❌ C’est ce que vous avez joué dans la partie. Cherchez autre chose.
review-verdict-worse = ❌ Cela perd encore environ { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }.
review-verdict-unclear = ❔ Trop serré pour trancher : cela perd peut-être { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }, peut-être rien.
review-played-on = Une partie non classée contre des ordinateurs commence à partir de cette position.
replay-jump = Aller à…
review-rounds = { GAME() ->
        [rusty] Manches
       *[other] Tours
    } { $first } et { $last }
review-fall = { $when } : vos perspectives ont baissé de { $points } points, { $source ->
        [own] surtout par vos propres décisions.
        [cards] surtout à cause des cartes tirées.
        [rivals] surtout à cause des coups adverses.
       *[several] sans cause principale.
    }
review-fall-parts = Environ : vos décisions { $own } · cartes tirées { $cards } · coups adverses { $rivals }
review-hinted = 💡 Le conseil aurait proposé le même coup que le vôtre. Il juge d’un coup d’œil, alors que l’analyse voit bien plus loin.
review-partly-hinted = 💡 Le conseil aurait proposé une partie de ce que vous avez joué : { $move }. Il juge d’un coup d’œil, alors que l’analyse voit bien plus loin.
review-hinted-summary = 💡 le conseil le propose aussi
review-game-move = { $turn ->
        [0] votre coup de la partie
       *[other] votre tour de la partie
    }
review-fall-expects-hint = La courbe prévoyait déjà le coup du conseil : cette erreur ne compte donc pas dans la baisse.
