name-against = against
name-period = period
describe-against = Add the record against this member
describe-period = This month, this year or all time

period-month = This month
period-year = This year
period-all = All time

leaderboard-season-line = **{ $place }.** { $user } **{ $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }** in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
leaderboard-season-order = Rated games only. The most wins lead, then the fewest games.
leaderboard-season-none = No rated game has finished here in this period.
leaderboard-unplaced = { $user } has no place here yet.

stats-against = **Against** { $user }
stats-against-game = { $game }: ahead { $ahead } · behind { $behind } · level { $level }
stats-against-none = They have not finished a game together.
stats-chart = Rating history
stats-chart-all = After each rated game
stats-chart-last = After each of the last { $games } rated games
stats-chart-alt = { $game }: from { $first } to { $last }, at best { $best }.
