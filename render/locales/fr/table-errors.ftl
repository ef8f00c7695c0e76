refused-no-game = Il n’y a pas de partie ici. `/jouer` en lance une, ou vous ramène aux vôtres.
refused-gone = Cette partie n’existe plus, ou n’est pas accessible d’ici. `/jouer` en lance une nouvelle.
refused-stale = La partie a avancé depuis l’affichage de ce bouton : rien n’a été fait. Utilisez les boutons actuels de la table. Si vous ne la retrouvez pas, `/jouer` vous y ramène.
refused-started = Cette partie a déjà commencé. Vous pouvez la regarder.
refused-not-started = Cette partie n’a pas encore commencé. C’est à l’hôte de la lancer.
refused-over = Cette partie est terminée. `/jouer` en lance une nouvelle.
refused-shelved = Cette partie est mise de côté, mais rien n’est perdu. Chacun de ses joueurs peut la relancer avec `/jeu reprendre`.
refused-not-finished = Il n’y a ici aucune partie finie à revoir. Pour voir les coups d’une partie en cours, utilisez `/jeu historique`.
refused-channel-busy = Il y a déjà une partie ici, et `/jeu plateau` l’affiche. Dans un salon de serveur, vous pouvez en ouvrir une autre dans un fil avec `/jeu lancer fil:True`.
refused-too-many-games = Ce serveur a déjà { $most } parties ouvertes, soit le maximum. Finissez-en une, ou fermez-en une avec `/jeu terminer`.
refused-too-fast = Vous avez cliqué { $most } fois en un quart d’heure, soit le maximum. Réessayez { $time }.
refused-not-host = Seul l’hôte peut faire cela.
refused-may-not-end =
    { $rated ->
        [yes] Cette partie est classée : seuls ses joueurs, d’un commun accord, ou la modération peuvent la terminer.
       *[no] Seuls l’hôte, la modération ou un membre qui peut gérer ce salon peuvent terminer la partie. `/jeu quitter` confie votre place à un ordinateur.
    }
refused-not-seated = Vous n’avez pas de place dans cette partie, mais vous pouvez la regarder.
refused-join-first = Vous n’êtes pas à cette table. Appuyez d’abord sur **Rejoindre**.
refused-already-seated = Vous avez déjà une place dans cette partie.
refused-full = Les { $most } places sont prises.
refused-too-few = Il faut { $least } joueurs, et la table en compte { $seated }. Attendez des amis, ou appuyez sur **Ajouter un ordinateur**.
refused-no-such-seat = Ce joueur n’est plus à cette table.
refused-not-your-turn = Ce n’est pas à vous : la table attend { $seat }.
refused-computer-has-seat = Un ordinateur joue à votre place. Appuyez sur **Ma place** pour la reprendre.
refused-seat-taken = Quelqu’un joue déjà à cette place.
refused-not-overdue = Pour remplacer un joueur, il faut jouer à la même table, et qu’elle l’attende depuis un jour.
refused-nothing-to-undo = Vous ne pouvez annuler que votre dernier coup, tant que personne d’autre n’a joué et qu’aucune carte n’a été révélée.
refused-no-hints = Les conseils sont désactivés à cette table.
refused-not-a-number = Ce n’est pas un nombre entier de { $lowest } à { $highest } : rien n’a été fait.

error-unreadable = La sauvegarde de cette partie est illisible. Prévenez la personne qui héberge le bot. `/jeu terminer` libère le salon.
error-database-full = Le disque du bot est plein : rien n’a été modifié. Prévenez la personne qui l’héberge, puis réessayez.
error-database-busy = La base de données du bot est occupée : rien n’a été modifié. Réessayez dans un instant.
error-database-broken = La base de données du bot est en panne : rien n’a été modifié. Réessayez, et si cela dure, prévenez la personne qui l’héberge.
error-discord = Discord a refusé l’une de mes requêtes. Aucune partie n’en a souffert ; réessayez.
error-restarting = Le bot redémarre. Votre partie est à l’abri ; réessayez dans un instant.
error-command = Je n’ai pas compris cette commande. Rechargez Discord et réessayez.
error-ours = Une erreur s’est produite de mon côté, et elle a été signalée dans le journal du bot. Votre partie est intacte, et `/jouer` vous y ramène.

unshown-permission = Votre partie est enregistrée, mais je ne peux plus écrire ici. Elle réapparaîtra quand je pourrai voir le salon et y envoyer des messages.
unshown-private-thread = Votre partie est enregistrée, mais je ne suis pas dans ce fil privé. Mentionnez { $bot } ici une fois, et j’afficherai la table.
thread-rate-limited = Discord me laissera créer un autre fil { $time }. Pour jouer tout de suite, utilisez `/jeu lancer fil:False`, ici ou dans un fil que vous créez.
thread-too-many = Ce serveur a atteint le nombre de fils actifs que Discord autorise : je ne peux pas en créer un autre. Un modérateur peut en fermer. Pour jouer tout de suite, utilisez `/jeu lancer fil:False`, ici ou dans un fil ouvert.
unshown-locked = Votre partie est enregistrée, mais ce fil est verrouillé. Elle réapparaîtra quand un modérateur le déverrouillera.
unshown-discord = Votre partie est enregistrée, mais la table n’a pas pu s’afficher. Je réessaie sous peu.

permission-view_channel = **Voir le salon**
permission-send_messages = **Envoyer des messages**
permission-send_messages_in_threads = **Envoyer des messages dans les fils**
permission-create_public_threads = **Créer des fils publics**
permission-connect = **Se connecter**
permission-attach_files = **Joindre des fichiers**
missing-bot = Cela ne marche que si ce serveur m’a ajouté parmi ses membres. Une personne qui peut **Gérer le serveur** peut [m’ajouter](<{ $link }>). D’ici là, `/jouer` montre ce que vous pouvez faire ici.
missing-to-start = Je ne peux pas animer de partie ici sans { $permissions }. Un modérateur peut l’accorder dans les permissions du salon.
missing-to-post = Votre partie est enregistrée, mais je ne peux pas l’afficher ici sans { $permissions }.
missing-for-pictures = Il me manque { $permission } ici : le plateau sera affiché en texte.
missing-for-export = Je ne peux pas envoyer le relevé ici sans { $permission }.
refused-deserted = Tous les joueurs ont quitté cette partie. Appuyez sur **Ma place** pour prendre une place, et elle reprendra.
refused-not-paused = Cette partie n’est pas en pause.
refused-already-paused = Cette partie est déjà en pause. Appuyez sur **Reprendre** pour continuer.
refused-paused-by-moderator = La modération a mis cette partie en pause, et elle seule peut la relancer.
refused-wrong-channel = Sur ce serveur, les parties se jouent dans { $channels }.
refused-barred = On vous a retiré de cette table. Vous ne pouvez y revenir que si l’hôte vous invite avant le début de la partie.
refused-banned = La modération vous a exclu des parties de ce serveur.
refused-no-role = Ce serveur n’a pas de rôle de joueurs à appeler. Il se choisit avec `/réglages rôle-joueurs`.
refused-too-many-invitations = Personne n’a été invité. Vous pouvez envoyer { $most } invitations par jour, dont { $each } à un même membre.
refused-role-called = Ce rôle a été appelé récemment. Vous pourrez le rappeler { $time }.
refused-too-late-to-undo = Le délai de cette décision est écoulé, ou sur le point de l’être : le coup reste joué.
refused-undone-too-often = Vous avez repris la main { $most } fois de suite : ce coup reste joué.
refused-other-seat = Vous avez déjà joué à une autre place dans cette partie : vous ne pouvez reprendre que celle-là.
refused-no-proposal = Cette proposition n’est plus d’actualité.
refused-other-proposal =
    { $motion ->
        [end] La table décide s’il faut terminer la partie. Répondez d’abord à cela.
       *[pause] La table décide s’il faut faire une pause. Répondez d’abord à cela.
    }
refused-not-moderator = C’est réservé à la modération : les membres qui peuvent gérer le serveur, ou qui ont le rôle choisi dans `/réglages`.
refused-not-playing = { $user } ne joue pas dans cette partie.
refused-not-in-lobby = { $user } n’est pas à cette table.
refused-no-result = La partie { $number } n’a pas de résultat sur ce serveur. Il s’agit peut-être d’une partie inachevée, amicale, courte ou déjà invalidée.
refused-too-quiet = Les heures de silence durent au plus { $most } heures par jour, et de { $start } h à { $end } h, cela fait { $hours } heures : rien n’a été modifié. Pour 10 h du soir, écrivez 22, et pour minuit, 0.
refused-no-zone = Indiquez aussi votre fuseau horaire. Tapez votre pays ou une grande ville, par exemple `Paris`.
refused-no-such-zone = Je ne connais pas le fuseau « { $zone } ». Tapez votre pays ou une grande ville, et choisissez dans la liste.
refused-which-zone =
    Je ne sais pas quel fuseau désigne « { $zone } », et rien n’a été modifié. Renvoyez la commande avec le vôtre :
    { $choices }
refused-away-too-long = Une absence dure { $most } jours au plus. Jours que vous pouvez encore ajouter : { $left }.
refused-away-too-often = Vous avez droit à { $most } jours d’absence par an. Jours restants : { $left }.
