name-play = jouer
command-play = Commencez ici : apprenez un jeu, ou jouez seul ou entre amis
greeting = 👋 Bonjour ! Je propose trois jeux de plateau où l’on bâtit une industrie. Vous pouvez en apprendre un en quelques minutes, puis jouer entre amis ou contre des ordinateurs.
    Appuyez sur **Jouer**, ou tapez `/jouer` quand vous voulez. Personne d’autre ne verra ce qui s’ouvre.
button-play = Jouer
button-home = Retour
button-learn = Apprendre
button-against-computers = Contre des ordinateurs
button-with-people = Avec d’autres joueurs
button-results = Mes résultats
button-choices = Mes réglages
button-all-games = Mes { $count } parties
home-new = **Vous débutez ?** Appuyez sur **Apprendre** : une courte partie vous enseigne le jeu.
home-again = **À quoi voulez-vous jouer ?**
home-another = Une autre partie
home-game = **{ $game }** · environ { $minutes } min en solo
    -# { $about }
game-industria-about = Achetez des usines aux enchères et bâtissez-les. Le plus simple à apprendre.
game-industry-about = Les mêmes enchères, mais l’argent y est plus dur à gérer.
game-rusty-about = Pas d’enchères. Produisez, échangez et honorez des commandes.
covers-alt = Les couvertures des jeux { $games }.
home-which-game = **Appuyez sur un jeu pour y affronter des ordinateurs.**
home-short = Partie courte
home-short-means = Une partie courte sert à s’entraîner et ne compte pas dans vos résultats. Rusty Industry n’a pas de version courte.
level-easy-means = Ils font des erreurs. Idéal pour une première partie.
level-normal-means = Ils jouent avec bon sens, sans voir très loin.
level-hard-means = Ils réfléchissent à la suite avant chaque coup.
level-expert-means = Ils apprennent votre façon d’enchérir. À Rusty Industry, ils jouent au niveau difficile.
people-in-chat = Ouvrez une table dans cette conversation. Vos amis la rejoignent et jouent avec ses boutons, sans rien installer.
people-in-direct = Personne d’autre ne peut voir une table dans cette conversation. Pour jouer entre amis, [ajoutez-moi à un serveur](<{ $link }>) et tapez-y `/jouer`.
people-install = Ou bien [ajoutez-moi à votre compte](<{ $link }>), et tapez `/jouer` dans n’importe quel groupe privé.
people-forced-private = Discord rend mes réponses privées dans ce salon : les autres ne verraient donc pas la table. Vous pouvez y jouer contre des ordinateurs. Pour jouer ensemble, un membre qui peut **Gérer le serveur** peut [m’ajouter au serveur](<{ $link }>).
welcome-commands =
    ### Raccourcis
    - `/défi` ouvre le défi du jour, `/jeu lancer` ouvre une table, et `/jeu liste` montre les vôtres.
    - `/jeu plateau` réaffiche la table, `/jeu scores` donne les points, et `/jeu carte` montre une carte.
    - `/stats` montre vos résultats, `/moi voir` vos réglages, et `/oubliezmoi` efface le tout.
welcome-server-commands = - `/jeu trouver` liste les tables de ce serveur, et `/classement` ses meilleurs joueurs.
    - `/tournoi créer` permet à un modérateur d’organiser un tournoi.
find-open-another = Ou ouvrez votre propre table :
button-learn-first = D’abord apprendre
