## Avant la partie

numbered-game = { $game } nº { $id }
option-rated = Classée
lobby-rated = **Partie classée.**
lobby-rated-with-two = **Classée** à partir de deux personnes.
lobby-unrated = **Amicale :** aucun résultat n’est gardé.
lobby-length-live = Environ { $minutes } minutes.
lobby-length-daily = Environ { $days } jours, si chacun passe quatre fois par jour.
lobby-length-none = Environ { $minutes } minutes d’une traite, ou { $days } jours si chacun passe quatre fois par jour.
lobby-anyone-starts = N’importe quel joueur peut commencer la partie.
lobby-set-levels = Tous les ordinateurs : { $level }
button-start-filled =
    { $missing ->
        [one] Commencer avec un ordinateur
       *[other] Commencer avec { $missing } ordinateurs
    }

## Invitations

button-invite = Inviter
button-call-role = Appeler @{ $role }
invite-how = Choisissez les membres à inviter. Je mentionnerai chacun une fois, avec un lien vers cette table.
invite-pick = Choisir des membres…
invite-left-out = Tout le monde n’a pas été invité. J’écarte les bots, les membres déjà assis ou invités, ceux qui ont été retirés ou exclus, et ceux qui dépassent votre limite du jour.
done-invited = ✅ Invitation pour { $users }.

## Listes de tables

list-title = Vos parties
list-round = tour { $round }, { $state }
list-your-turn = **à vous de jouer**
list-waiting = on attend { $seat }
list-paused = en pause
list-deserted = en pause, car tous les joueurs sont partis
list-shelved = mise de côté
list-lobby = en attente de joueurs, { $seated } sur { $most }
list-more = … et { $count } de plus.
list-none = Vous n’avez aucune partie en cours. `/jouer` en lance une.
find-title = Tables qui cherchent des joueurs
find-none = Aucune table ne cherche de joueurs pour l’instant. En ouvrir une ?
button-open = Ouvrir { $game }
button-join-found = Rejoindre { $game }
done-joined = ✅ Vous avez une place. [Aller à la table](<{ $link }>)

## Mentions

mention-turn = { $user }, [à vous de jouer à { $game }](<{ $link }>).
mention-reminder = { $user }, { $game } [vous attend toujours](<{ $link }>).
mention-invite = { $user }, on vous invite à [jouer à { $game }](<{ $link }>).
mention-role = { $user }, on cherche du monde pour [jouer à { $game }](<{ $link }>).
mention-full = { $user }, votre table ({ $game }) est complète et [prête à commencer](<{ $link }>).
mention-start = { $user }, votre partie ({ $game }) [a commencé](<{ $link }>).
mention-round = { $user }, de nouveaux lots sont en vente à { $game } : [préparez votre tour](<{ $link }>) avec **Ordres**.
mention-offer = { $user }, vous avez [une offre à { $game }](<{ $link }>).
mention-proposal = { $user }, un joueur de votre table ({ $game }) [demande votre accord](<{ $link }>) pour suspendre ou terminer la partie.
mention-end = { $user }, votre partie ({ $game }) [est terminée](<{ $link }>).

## Commandes

name-find = trouver
name-invite = inviter
command-find = Trouver une table à rejoindre, ou une partie à regarder
command-invite = Inviter un membre à la table de ce salon
describe-invited = Qui inviter
lobby-needs-cap = **Hors classement :** la partie compte dans `/stats`, mais ne change aucune cote. Une partie classée plafonne les points de vente.
button-rate-with-cap = La rendre classée (points de vente plafonnés)
invite-held-back = ⏳ { $user } ne veut pas de notification avant le { $time }, et ne recevra l’invitation qu’à ce moment-là.
invite-never-mentioned = 🔕 { $user } a désactivé les mentions : je n’ai rien envoyé. Prévenez cette personne vous-même.
list-channel-gone = mise de côté, car son salon a été supprimé
list-unseen = en attente que je puisse de nouveau y écrire
button-resume-listed = Reprendre { $game }
mention-replaced = { $user }, un ordinateur joue désormais à votre place dans [votre partie ({ $game })](<{ $link }>).
mention-resumed = { $user }, votre partie ({ $game }) [reprend ici](<{ $link }>).
lobby-length-alone = Environ { $minutes } minutes contre des ordinateurs.
lobby-pace-line = **{ $pace }.** { $means }
lobby-added-level = Niveau des ordinateurs ajoutés : { $level }
button-options = Options
options-title = Options de la partie { $game }
options-how = Chaque changement s’applique aussitôt. Revenez ensuite à la table pour commencer la partie.
options-host-only = Seul l’hôte peut modifier ces options.
options-players = Ordinateurs et places
options-switches = Appuyez pour activer ou désactiver
options-every-level = Régler le niveau de tous les ordinateurs…
options-one-level = Régler le niveau d’un ordinateur…
lobby-host-starts = Si l’hôte s’absente { $minutes } minutes, n’importe quel joueur peut commencer.
refused-host-starts = Pour l’instant, seul l’hôte peut commencer la partie. S’il ne revient pas, vous pourrez le faire vous-même { $time }.
mention-joined = { $user }, quelqu’un a rejoint [votre table ({ $game })](<{ $link }>).
mention-alert = 🔔 { $user }, [une table ({ $game })](<{ $link }>) est ouverte et cherche des joueurs.
mention-seat-asked = { $user }, quelqu’un [demande à rejoindre votre partie ({ $game })](<{ $link }>).
mention-seat-given = { $user }, l’hôte a accepté : vous jouez maintenant dans [cette partie ({ $game })](<{ $link }>).
mention-seat-declined = { $user }, l’hôte garde l’ordinateur dans [cette partie ({ $game })](<{ $link }>). Vous pouvez la regarder.
button-table-alerts = Me prévenir quand une table s’ouvre
button-stop-alerts = Arrêter mes alertes
alerts-how = Appuyez sur les jeux qui vous plaisent. Quand une table de ce serveur attend des joueurs depuis une minute, je vous y mentionne.
alerts-on = ✅ Vous recevez des alertes pour **{ $games }**.
alerts-off = Vous ne recevez aucune alerte sur ce serveur.
alerts-never-mentioned = 🔕 Vous avez désactivé les mentions : aucune alerte ne vous parviendra. `/moi mentions` les réactive.
alerts-limits = Vous recevez au plus { $most } alertes par jour, et aucune pendant vos heures de silence ou vos absences. Elles s’arrêtent d’elles-mêmes après { $days } jours sans partie.
find-watch-title = Parties à regarder
find-seat-free = 🪑 Une place est libre. Appuyez sur **Ma place**, à la table, pour la prendre.
find-seat-to-ask = 🪑 Elle vient de commencer. Appuyez sur **Ma place**, à la table, pour demander la place d’un ordinateur.
seat-may-ask = Vous regardez cette partie. Jusqu’à la fin du premier tour, vous pouvez demander à l’hôte la place d’un ordinateur, et continuer là où il en est.
button-ask-seat = Demander la place de { $seat }
done-asked-for-seat = ✅ La table pose la question à l’hôte, et je vous mentionnerai avec sa réponse. Sans réponse avant la fin du premier tour, l’ordinateur garde sa place.
table-seat-request = 🙋 { $user } demande à jouer à la place de { $seat }. { $host }, êtes-vous d’accord ?
table-seat-request-rated = La partie serait alors classée.
button-give-seat = Oui, j’accepte
button-decline-seat = Non
refused-too-late-to-ask = Le premier tour est fini : il est trop tard pour demander la place d’un ordinateur. Vous pouvez regarder la partie.
refused-asked-already = Vous avez déjà demandé une place. L’hôte n’a pas encore répondu.
refused-another-is-asking = Quelqu’un d’autre demande une place en ce moment. Réessayez quand l’hôte aura répondu.
refused-seat-declined = L’hôte a refusé : vous ne pouvez pas redemander dans cette partie. Vous pouvez la regarder.
refused-no-seat-request = Cette demande de place n’est plus en cours.
role-unmentionable = Je n’ai pas le droit de mentionner { $role } : personne n’a été appelé. Demandez à un responsable de permettre à tout le monde de mentionner ce rôle, dans ses paramètres.
