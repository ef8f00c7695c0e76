name-play = play
command-play = Start here: learn a game, or play one alone or with friends
greeting = 👋 Hello! I host three board games about building up an industry. You can learn one in a few minutes, and then play with friends or against computers.
    Press **Play**, or type `/play` at any time. Only you will see what opens.
button-play = Play
button-home = Back
button-learn = Learn
button-against-computers = Play against computers
button-with-people = Play with people
button-results = My results
button-choices = My choices
button-all-games = All my { $count } games
home-new = **New here?** Press **Learn**, and a short game teaches you as you play it.
home-again = **What would you like to play?**
home-another = Play another
home-game = **{ $game }** · about { $minutes } min alone
    -# { $about }
game-industria-about = Bid for factories and build them. The easiest to learn.
game-industry-about = The same auctions, with harder choices about money.
game-rusty-about = No auctions. Make goods, trade them and fill orders.
covers-alt = The covers of { $games }.
home-which-game = **Press a game’s name to start it against computers.**
home-short = Short game
home-short-means = A short game is for practice, and does not count in your results. Rusty Industry has no short version.
level-easy-means = They make mistakes. Best for a first game.
level-normal-means = They play sensibly, without looking far ahead.
level-hard-means = They think ahead before each move.
people-in-chat = Open a table in this chat. Your friends can join and play with its buttons, without installing anything.
level-expert-means = They learn how you bid, and use it. In Rusty Industry they play at the hard level.
people-in-direct = Only you can see a table in this conversation. To play with friends, [add me to a server](<{ $link }>) and type `/play` there.
people-install = Or [add me to your account](<{ $link }>), and type `/play` in any group chat.
people-forced-private = Discord makes my answers private in this channel, so others could not see the table. You can play against computers here. To play together, someone with **Manage Server** can [add me to the server](<{ $link }>).
welcome-commands =
    ### Shortcuts
    - `/daily` opens today’s challenge, `/game start` opens a table, and `/game list` lists yours.
    - `/game board` posts the table again, `/game scores` shows the points, and `/game card` shows a card.
    - `/stats` shows your results, `/me show` your choices, and `/forgetme` erases both.
welcome-server-commands = - `/game find` lists this server’s tables, and `/leaderboard` its best players.
    - `/tournament create` lets a moderator hold a tournament.
find-open-another = Or open a table of your own:
button-learn-first = Learn a game first
