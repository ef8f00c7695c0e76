## Noms

robot-1 = Piston
robot-2 = Dynamo
robot-3 = Rivet
robot-4 = Turbine
seat-label = Joueur { $number }
level-easy = facile
level-normal = normal
level-hard = difficile
level-expert = expert

## Avant la partie

lobby-seats = Joueurs : { $seated } sur { $most }
lobby-host = 👑 { $name } (hôte)
lobby-player = 👤 { $name }
lobby-computer = 🤖 { $name } ({ $level })
lobby-needs = { $missing ->
        [one] Attendez un joueur de plus, ou commencez avec un ordinateur.
       *[other] Attendez { $missing } joueurs de plus, ou commencez avec des ordinateurs.
    }
lobby-ready = L’ordre de jeu est tiré au sort.
lobby-change-seat = Modifier ou retirer un joueur…
lobby-set-level = { $name } : niveau { $level }
lobby-remove = Retirer { $name }
lobby-pace = Rythme
pace-none = Sans horloge
pace-none-means = Aucune limite de temps. Un joueur en retard reçoit trois rappels.
pace-live = En direct
pace-live-means = { $turns ->
        [long] 6 minutes par tour, plus 5 minutes de réserve pour toute la partie.
       *[short] 2 minutes par décision, plus 5 minutes de réserve pour toute la partie.
    }
pace-daily = Quotidien
pace-daily-means = { $turns ->
        [long] 36 heures par tour.
       *[short] 24 heures par décision.
    }
option-hints = Conseils
switch-on = { $name } : oui
switch-off = { $name } : non

## Boutons

button-join = Rejoindre
button-leave = Quitter
button-add-computer = Ajouter un ordinateur
button-start = Commencer
button-rules = Règles
button-seat = Ma place
button-help = Aide
button-hint = Conseil
button-follow-hint = Jouer ce coup
button-undo = Annuler
button-undo-unrated = Annuler (non classé)
button-resume = Reprendre
button-replace = Remplacer { $seat }
button-board = Plateau
button-board-text = Plateau en texte
button-play-in-text = Jouer en texte
button-refresh = Actualiser
button-share = Partager dans le salon
button-log = Historique
button-scores = Scores
button-hand-over = Confier ma place à un ordinateur
button-return = Reprendre ma place
button-take-over = Prendre la place de { $seat }
button-rematch = Revanche
button-replay = Revoir
button-end = Terminer la partie
button-forget = Effacer mes données
button-cancel = Ne rien changer
button-first = Début
button-previous = Précédent
button-next = Suivant
button-last = Fin
page-of = Page { $page } sur { $pages }
form-number = Un nombre de { $lowest } à { $highest }

## La table

table-standing = La situation
table-deadline = ⏳ Le délai expire { $time }.
table-hold = ⏳ L’ordinateur attend une réponse, et reprend { $time }.
table-paused = ⏸️ En pause, car personne n’a pu répondre. Un coup, ou **Reprendre**, relance l’horloge.
table-deserted = ⏸️ En pause, car tous les joueurs sont partis. Appuyez sur **Ma place** pour en prendre une.
table-overdue = 💤 { $seat } n’a pas joué depuis un jour. Un autre joueur peut confier sa place à un ordinateur.
table-vacant =
    { $count ->
        [one] Un ordinateur joue pour { $seats }. Appuyez sur Ma place pour prendre cette place.
       *[other] Des ordinateurs jouent pour { $seats }. Appuyez sur Ma place pour prendre l’une de ces places.
    }
table-ended = Cette partie (**{ $game }**) a été arrêtée. `/jouer` en lance une autre.
table-closed = Cette table (**{ $game }**) a été fermée. `/jouer` permet d’en ouvrir une autre.
table-expired =
    Cette table (**{ $game }**) a fermé après { $days ->
        [one] un jour
       *[other] { $days } jours
    } sans clic. `/jouer` permet d’en ouvrir une autre.
table-shelved = Cette partie (**{ $game }**) a été mise de côté après { $days } jours sans coup, pour laisser la place à une autre. Rien n’est perdu : chacun de ses joueurs peut la reprendre.

notice-left = 🚪 { $seat } quitte la table, et un ordinateur prend sa place.
notice-returned = 👋 { $seat } est de retour.
notice-took-over = 👋 { $seat } reprend une place libre.
notice-replaced = 💤 Un ordinateur joue désormais pour { $seat }, après une longue absence.
notice-timed-out = ⏰ { $seat } a dépassé le délai.
notice-stood-in = 💤 Un ordinateur joue désormais pour { $seat }, après trois délais dépassés.
notice-undid = ↩️ { $seat } annule un coup.

## Scores

score-so-far = **{ $rank }.** { $seat } : **{ $total }** { GAME() ->
        [rusty] pour l’instant
       *[other] si la partie finissait maintenant ({ $now } déjà acquis)
    }
score-final = **{ $rank }.** { $seat } : **{ $total }**
final-title = Scores finaux
final-winners =
    { $count ->
        [one] 🏆 **{ $seats }** l’emporte avec { $points } points.
       *[other] 🏆 **{ $seats }** se partagent la victoire avec { $points } points.
    }
final-tie-break = ⚖️ Départage : { $ahead } devance { $behind } avec { $why }.
final-ratings = **Cotes**
final-rating = { $seat } : { $before } → **{ $after }** ({ $change })
final-footer = { $game }, partie numéro { $id }
final-unrated = { $game }, partie numéro { $id }. Hors classement.

## Pages privées

seat-away = Un ordinateur joue à votre place.
seat-free = Vous regardez cette partie, et une place est libre.
seat-none = Vous regardez cette partie. Si un joueur s’en va, vous pourrez prendre sa place ici.
hint = 💡 L’ordinateur jouerait : **{ $move }**
log-title = Historique · { $table }
log-empty = Il ne s’est encore rien passé.
replay-title = Revoir { $game } · après le tour { $round } sur { $rounds }
replay-more = La suite ne tient pas ici. `/jeu historique` montre tous les coups.
export-finished = Voici le relevé complet de la partie. Si vous avez installé Magnate, `magnate replay` peut le vérifier et le dessiner.
export-unfinished = Voici le relevé de la partie à ce stade. Il omet tout ce qui est secret, et ne peut donc pas être rejoué.
rules-which = De quel jeu voulez-vous lire les règles ?
lookup-nothing = Aucune carte ne s’appelle « { $typed } ».
lookup-nearest = Vouliez-vous dire **{ $name }** ?
confirm-end = Terminer cette partie pour tout le monde ? Elle ne pourra pas reprendre, et aucun résultat ne sera enregistré.
confirm-forget = Effacer votre nom, vos résultats, vos cotes, vos analyses, vos défis du jour, vos leçons, vos alertes et vos choix de `/moi`, sur tous les serveurs ? Des ordinateurs prendront vos places, et vos parties en solitaire seront supprimées. C’est définitif.

privacy-policy = Politique de confidentialité
welcome-title = Bienvenue dans Magnate
welcome = `/jouer` est la seule commande nécessaire. Elle vous apprend un jeu, lance une partie et montre celles qui vous attendent.


stats-title = Palmarès de { $user }
stats-none = Aucun résultat sur ce serveur pour l’instant. Une partie compte une fois finie, sauf si elle était amicale ou courte, ou si un coup définitif a été annulé.
stats-rated = Cote **{ $rating }** · { $figures }
stats-solo = Contre des ordinateurs : { $figures }
stats-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } · { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
stats-scores = score moyen { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } · record { $best }
leaderboard-title = Classement · { $period }
leaderboard-line = **{ $place }.** { $user } **{ $rating }** · { $figures }
leaderboard-none = Aucune partie classée n’a encore fini ici. Une partie est classée quand au moins deux personnes y jouent.

settings-title = Réglages du serveur
settings-saved = ✅ C’est enregistré.
settings-language = Langue : **{ $language }**
settings-pace = Rythme : **{ $pace }**
settings-own-cards = Cartes pour { $game } : **celles du serveur**
settings-builtin-cards = Cartes pour { $game } : **celles du bot**
settings-new-games = Ces réglages valent pour les nouvelles parties. Celles en cours gardent les leurs.
settings-not-manager = Seuls les membres qui peuvent gérer le serveur ont accès à `/réglages`.
settings-too-large = Ce fichier pèse { $size } Ko, et un jeu de cartes ne peut dépasser { $most } Ko. Rien n’a été modifié.
settings-faults =
    { $count ->
        [one] Rien n’a été modifié, car le fichier contient une erreur :
       *[other] Rien n’a été modifié, car le fichier contient { $count } erreurs :
    }
settings-more-faults = Les autres erreurs ne tiennent pas ici. Corrigez celles-ci et renvoyez le fichier pour les voir.

## Ce qui a été fait

done-move = ✅ { $move }
back-to-table = [Retour à la table](<{ $link }>)
done-shared = ✅ Partagé dans le salon.
shared-by = Partagé par { $user }
share-not-allowed = Vous ne pouvez pas écrire dans ce salon : rien n’a été partagé.
done-orders = ✅ C’est noté. Vous pouvez voir et annuler vos ordres à l’avance depuis la table.
done-noted = ✅ C’est noté.
done-left-lobby = Vous avez quitté la table.
done-left-game = Un ordinateur joue désormais à votre place. Vous finirez en dernière position, à moins de la reprendre avec **Ma place**, sur la table.
done-seated = La place est à vous.
done-resumed = La partie reprend.
done-ended = La partie a été arrêtée.
done-cancelled = Rien n’a été modifié.
done-forgotten = Vos données ont été effacées.
done-thread = Votre table est dans { $thread }.
board-zoom = Touchez l’image pour l’agrandir, ou lisez le plateau en texte.
