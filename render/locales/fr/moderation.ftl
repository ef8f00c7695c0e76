## Commandes

name-mod = mod
name-stalled = bloquées
name-replace = remplacer
name-remove = retirer
name-ban = exclure
name-unban = réadmettre
name-void = invalider
name-threads = fils
name-channels = salons
name-channel = salon
name-allowed = autorisé
name-default = par-défaut
name-role = rôle
name-players-role = rôle-joueurs
name-moderator-role = rôle-modération
name-log-channel = salon-journal
command-mod = Pour la modération : veiller sur les tables du serveur
command-mod-stalled = Lister les parties en pause, sans joueur, ou qui attendent un coup depuis un jour
command-mod-replace = Confier tout de suite la place d’un joueur à un ordinateur
command-mod-remove = Retirer un membre d’une table qui n’a pas commencé
command-mod-pause = Mettre une partie en pause, jusqu’à ce que la modération la relance
command-mod-ban = Exclure un membre des parties du serveur
command-mod-unban = Permettre à un membre exclu de rejouer
command-mod-void = Invalider le résultat d’une partie finie, et recalculer les cotes sans elle
command-settings-threads = Choisir si les nouvelles parties s’ouvrent dans un fil
command-settings-channels = N’autoriser les parties que dans certains salons
command-settings-players-role = Choisir un rôle qu’une table peut mentionner quand il lui manque des joueurs
command-settings-moderator-role = Choisir un rôle qui peut utiliser /mod et organiser des tournois
command-settings-log-channel = Choisir un salon qui garde la trace de ce que fait la modération
describe-which-member = Quel membre
describe-voided = Le numéro de la partie, indiqué sur son message final
describe-threads = Vrai pour ouvrir un fil, sauf avis contraire de l’hôte
describe-game-channel = Un salon de jeu. Laissez vide pour autoriser tous les salons
describe-allowed = Faux pour retirer ce salon de la liste
describe-role = Le rôle. Laissez vide pour n’en avoir aucun
describe-log-channel = Le salon. Laissez vide pour n’en avoir aucun

## Réglages

settings-threads = Les parties s’ouvrent : **dans un fil**
settings-no-threads = Les parties s’ouvrent : **dans le salon**
settings-channels = Salons de jeu : **{ $channels }**
settings-any-channel = tous
settings-players-role = Rôle que les tables peuvent mentionner : **{ $role }**
settings-moderator-role = Rôle de modération : **{ $role }**
settings-log-channel = Journal de modération : **{ $channel }**
settings-unset = aucun
settings-everyone = Tous les membres ont ce rôle : il ne peut pas servir ici. Choisissez un rôle que seuls certains ont. Rien n’a été modifié.
settings-unmentionable = ⚠️ C’est enregistré, mais personne ne sera encore prévenu. Dans les paramètres du rôle, permettez à tout le monde de le mentionner.
settings-log-closed = ⚠️ C’est enregistré, mais je ne peux pas y écrire sans **Voir le salon** et **Envoyer des messages**.
settings-too-many-channels = La liste compte { $most } salons au plus. Rien n’a été modifié.

## Actes

stalled-title = Parties bloquées
stalled-none = Aucune partie de ce serveur n’est bloquée : aucune n’est en pause, sans joueur, ou en attente d’un coup depuis un jour.
stalled-since = début de l’attente { $time }
stalled-how = Pour agir sur l’une d’elles, donnez son numéro à `/mod remplacer` ou à `/mod pause`, ou utilisez `/jeu terminer` dans son salon.
mod-replaced = 🛡️ { $moderator } a confié la place de { $user } à un ordinateur ({ $game }).
mod-removed = 🛡️ { $moderator } a retiré { $user } de la table ({ $game }).
mod-paused = 🛡️ { $moderator } a mis { $game } en pause.
mod-resumed = 🛡️ { $moderator } a relancé { $game }.
mod-ended = 🛡️ { $moderator } a arrêté { $game }.
mod-banned = 🛡️ { $moderator } a exclu { $user } des parties du serveur. Des ordinateurs reprennent ses éventuelles places.
mod-unbanned = 🛡️ { $moderator } a levé l’exclusion de { $user }.
mod-already-banned = { $user } fait déjà l’objet d’une exclusion.
mod-not-banned = { $user } ne fait l’objet d’aucune exclusion.
mod-voided = 🛡️ { $moderator } a invalidé le résultat de la partie { $id }. { $ratings ->
        [redone] Les cotes ont été recalculées sans elle.
        [kept] Les cotes ne changent pas, car je n’ai aucune trace de l’effet de cette ancienne partie sur elles.
       *[none] Elle n’avait modifié aucune cote.
    }
mod-unannounced = ⚠️ C’est fait, mais je n’ai pas pu l’annoncer dans { $channel }.
alert-permission = ⚠️ Pour la modération : des parties attendent dans { $channel }, horloges arrêtées, car il m’y manque { $permissions }.
alert-locked = ⚠️ Pour la modération : la partie de { $thread } attend, horloge arrêtée, car ce fil est verrouillé.
