name-against = against
name-period = period
describe-against = Also show how often they finished ahead of this member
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
leaderboard-season-order = Only rated games count. Players are ranked by wins. With equal wins, whoever played fewer games is ahead.
leaderboard-season-none = No rated game has finished here in this period.
leaderboard-unplaced = { $user } is not on this leaderboard yet.

stats-against = **Against** { $user }
stats-against-game = { $game }: ahead { $ahead } · behind { $behind } · level { $level }
stats-against-none = They have not finished a game together.
stats-chart = Rating history
stats-chart-all = After each rated game
stats-chart-last = After each of the last { $games } rated games
stats-chart-alt = { $game }: from { $first } to { $last }, at best { $best }.
