## Pause et fin de partie

name-pause = pause
command-pause = Proposer une pause aux autres joueurs
table-deadline-reserve = ⏳ Délai { $due } · fin de réserve { $time }
table-paused-players = ⏸️ Les joueurs ont mis la partie en pause. Un coup, ou **Reprendre**, relance l’horloge.
table-paused-moderator = ⏸️ Mise en pause par la modération, qui seule peut la relancer.
table-away = 🧳 Absence de { $seat } jusqu’au { $time }.
table-proposal-end = 🗳️ { $seat } propose de terminer la partie sans résultat. Réponse attendue de { $asked }.
table-proposal-pause = 🗳️ { $seat } propose une pause. Réponse attendue de { $asked }.
button-agree-end = Accepter d’arrêter
button-agree-pause = Accepter la pause
button-play-on = Continuer à jouer
button-propose-end = Proposer aux autres
confirm-propose-end = Cette partie est classée : elle ne peut s’arrêter qu’avec l’accord des autres joueurs, et personne n’obtient alors de résultat. Si vous voulez seulement partir, utilisez `/jeu quitter`, mais vous finirez à la dernière place.
done-proposed = La question est posée aux autres joueurs. La partie continue tant qu’ils n’ont pas tous accepté.
done-paused = La partie est en pause. Pour continuer, appuyez sur **Reprendre** ou jouez un coup.
ended-by-host = Arrêtée par { $user }.
ended-by-players = Arrêtée par { $user }, avec l’accord de tous les joueurs.
ended-by-moderator = Arrêtée par { $user }, au titre de la modération.
someone = un ancien membre

## Annuler

confirm-undo = Selon les règles, ce coup est définitif. Comme vous ne jouez que contre des ordinateurs, vous pouvez tout de même l’annuler.
undo-costs-result = La partie ne comptera alors plus dans votre palmarès.
undo-costs-orders = Vos ordres à l’avance seront supprimés.
button-undo-anyway = Annuler quand même
done-undo = ↩️ Coup annulé : **{ $move }**
done-undo-orders = ↩️ Annulés : vos derniers ordres à l’avance, et les coups qu’ils ont joués.

## Ordres à l’avance, pour leur seul auteur

order-stopped = ⚠️ Votre ordre n’a pas été suivi : **{ $order }**. { $why }
order-overruled = ⚠️ Votre ordre n’a pas été suivi : **{ $order }**. { $why } Les règles ne laissaient qu’un coup, qui a été joué pour vous.

## Qui a joué

stand-in = { $name } (ordinateur)
notice-hinted = 💡 { $seat } a pris un conseil.
notice-removed = 🛡️ La modération confie la place de { $seat } à un ordinateur.
notice-departed = 🚪 { $seat } n’est plus sur le serveur, et un ordinateur prend sa place.
final-no-winner = Personne ne l’emporte, car aucun joueur n’a tenu toute la partie.
final-left = Un ordinateur a fini la partie pour { $seat }, qui prend la dernière place.
final-absent = Un ordinateur a joué pour { $seat } pendant { $missed } des { $rounds } tours.
final-long-absent = Un ordinateur a joué pour { $seat } pendant { $missed } des { $rounds } tours, ce qui lui vaut la dernière place.
final-substitute = { $seat } a pris la partie en cours, et a manqué { $missed } des { $rounds } tours.
final-late-substitute = { $seat } a pris la partie en cours et a manqué { $missed } des { $rounds } tours, ce qui est trop pour obtenir un résultat. Cette place est classée dernière.
final-replaced = { $name } a quitté la partie avant que { $seat } ne reprenne sa place, et finit donc en dernière position.
final-voided = { $game }, partie numéro { $id }. La modération a invalidé le résultat.
table-unseen = ⏸️ L’horloge est arrêtée, car je n’ai pas pu écrire ici. Vous pouvez tout de même jouer.
ended-with-tournament = La modération a annulé le tournoi dont elle faisait partie.
final-place-kept = { $name } garde ce rang, malgré son remplacement en fin de partie. { $seat } a fini la partie à sa place.
final-walkover = Tous les autres sont partis pendant le premier quart de la partie : la personne restée n’obtient donc pas de résultat.
final-by-computers = Des ordinateurs ont joué plus d’un quart de la partie pour tout le monde : elle n’est donc pas classée.
final-without-cap = Cette partie compte dans `/stats`. Elle ne change aucune cote, car les points de vente n’étaient pas plafonnés.
done-left-last = Vous avez quitté la partie, qui est maintenant terminée.
done-resumed-in = La partie reprend dans { $channel }.
refused-hidden-channel = La partie n’a pas été déplacée, car ce salon n’est peut-être pas visible pour { $users }. Reprenez-la dans un salon que tous ses joueurs voient.
stats-unrated = Parties non classées, à plusieurs : { $figures }
