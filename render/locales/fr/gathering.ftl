## Avant la partie

numbered-game = { $game } nº { $id }
option-rated = Classée
lobby-rated = **Partie classée.**
lobby-rated-with-two = **Classée** à partir de deux personnes.
lobby-unrated = **Amicale :** aucun résultat n’est gardé.
lobby-length-live = Environ { $minutes } minutes.
lobby-length-daily = Environ { $days } jours, si chacun passe quatre fois par jour.
lobby-length-none = Environ { $minutes } minutes d’une traite, ou { $days } jours si chacun passe quatre fois par jour.
lobby-anyone-starts = N’importe quel joueur peut commencer la partie. L’ordre de jeu est tiré au sort.
lobby-set-levels = Tous les ordinateurs : { $level }
button-start-filled =
    { $missing ->
        [one] Commencer avec un ordinateur
       *[other] Commencer avec { $missing } ordinateurs
    }

## Invitations

button-invite = Inviter
button-call-role = Appeler @{ $role }
invite-how = Qui voulez-vous à cette table ? Chacun est mentionné une fois, avec un lien.
invite-pick = Choisir des membres…
invite-left-out = Ne sont pas invités : les bots, et quiconque est déjà assis, déjà invité, exclu de cette table ou au-delà de votre limite du jour.
done-invited = ✅ Invitation pour { $users }.

## Listes de tables

list-title = Vos parties
list-round = tour { $round }, { $state }
list-your-turn = **à vous de jouer**
list-waiting = on attend { $seat }
list-paused = en pause
list-deserted = en pause, tous les joueurs étant partis
list-shelved = mise de côté
list-lobby = en attente de joueurs, { $seated } sur { $most }
list-more = … et { $count } de plus.
list-none = Vous n’avez aucune partie en cours. `/jeu lancer` en ouvre une, et `/jeu trouver` liste celles qui cherchent des joueurs.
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
mention-proposal = { $user }, votre table ({ $game }) [demande votre accord](<{ $link }>).
mention-end = { $user }, votre partie ({ $game }) [est terminée](<{ $link }>).

## Commandes

name-find = trouver
name-invite = inviter
command-find = Trouver une table qui cherche des joueurs, et la rejoindre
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
options-players = Joueurs
options-switches = Appuyez pour activer ou désactiver
options-every-level = Régler le niveau de tous les ordinateurs…
options-one-level = Régler le niveau d’un ordinateur…
