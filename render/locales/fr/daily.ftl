name-daily = défi
name-daily-channel = salon-défi
command-daily = Jouer le défi du jour : la même donne pour tous, et un seul essai
command-settings-daily-channel = Choisir un salon où annoncer chaque jour le défi
describe-daily-channel = Le salon. Ne l’indiquez pas pour arrêter les annonces
settings-daily-channel = Annonce du défi du jour : { $channel }
settings-daily-closed = Je ne peux pas écrire dans { $channel } : rien n’a changé. Donnez-moi d’abord **Voir le salon** et **Envoyer des messages**.
daily-name = Défi du jour
daily-title = Défi du jour · { $date }
daily-of = { $game }, { $date }
daily-how = Tout le monde a la même donne et la même place, contre des ordinateurs de niveau difficile. Vous avez un essai par jeu, sans conseil ni annulation. Comptez dix minutes.
daily-game = **{ $game }** : { $state }
daily-not-begun = pas encore joué
daily-begun = en cours, à vous de jouer
daily-streak = 🔥 Défi du jour : { $days ->
        [one] 1 jour
       *[other] { $days } jours
    } de suite
daily-ends = Les prochains défis commencent { $time }. Terminez avant pour figurer au classement.
daily-rules = Défi du jour : un essai, sans conseil ni annulation.
daily-over = Ce défi est clos. Vous pouvez terminer votre essai, mais il ne sera pas classé.
daily-thinking = ⏳ Les ordinateurs réfléchissent…
daily-you = **Vous :** { $outcome }
daily-computer = **Un ordinateur à votre place :** { $outcome }
daily-computer-playing = Un ordinateur joue encore votre place sur cette donne. Son résultat apparaîtra ici.
daily-late = Vous avez terminé après la clôture de ce défi : votre essai n’est donc pas classé.
daily-shared = 🏭 { $user } a joué le défi du jour ({ $challenge }) : **{ $outcome }**. Essayez à votre tour avec `/défi`
daily-shared-late = 🏭 { $user } a fini un ancien défi ({ $challenge }), hors classement : **{ $outcome }**. Essayez celui du jour avec `/défi`
daily-week = Les sept derniers jours
daily-week-figures = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $days } · { $lead } points au total
daily-nobody = Personne ici ne l’a encore terminé.
daily-ranking-how = Seuls figurent les membres qui ont ouvert le défi sur ce serveur. La semaine se classe aux victoires, puis aux jours joués, puis à la somme des écarts de points.
daily-ranked-in-servers = Chaque serveur a son classement. Tapez `/défi` sur un serveur qui m’a ajouté, et votre résultat du jour y comptera aussi.
daily-post = Les donnes du jour sont prêtes. Elles sont les mêmes pour tous, et vous avez un seul essai.
daily-yesterday = **Les meilleurs d’hier**
daily-best = { $game } : { $users } ({ $outcome })
daily-others = { $count } de plus
button-finish-try = Finir { $challenge }
button-daily-ranking = Classement
button-share-daily = Partager
button-daily-others = Les défis du jour
refused-deal-is-secret = Cela dévoilerait la donne, qui reste secrète jusqu’à la clôture de ce défi, { $time }. Ce sera possible ensuite.
daily-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-won-by = victoire de { daily-points }
daily-won-level = victoire, à égalité de points
daily-lost-by = défaite de { daily-points } ({ daily-place })
daily-lost-level = défaite au départage ({ daily-place })
daily-place = { $place ->
        [2] 2e place
       *[other] 3e place
    }
refused-already-tried = Vous avez déjà eu votre essai à ce défi. La prochaine donne arrive { $time }.
