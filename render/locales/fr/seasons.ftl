name-against = contre
name-period = période
describe-against = Montrer aussi le bilan des parties jouées face à ce membre
describe-period = Ce mois-ci, cette année ou depuis toujours

period-month = Ce mois-ci
period-year = Cette année
period-all = Depuis toujours

leaderboard-season-line = **{ $place }.** { $user } **{ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }** en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-season-order = Seules les parties classées comptent. Les joueurs sont classés par victoires. À égalité, celui qui a joué le moins de parties passe devant.
leaderboard-season-none = Aucune partie classée n’a fini ici dans cette période.
leaderboard-unplaced = { $user } ne figure pas encore dans ce classement.

stats-against = **Face à** { $user }
stats-against-game = { $game } : devant { $ahead } · derrière { $behind } · à égalité { $level }
stats-against-none = Ces deux membres n’ont fini aucune partie ensemble.
stats-chart = Évolution de la cote
stats-chart-all = Après chaque partie classée
stats-chart-last = Sur les { $games } dernières parties classées
stats-chart-alt = { $game } : de { $first } à { $last }, au mieux { $best }.
