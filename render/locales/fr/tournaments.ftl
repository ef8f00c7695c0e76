name-tournament = tournoi
name-create = créer
name-standings = classement
name-withdraw = abandonner
name-cancel = annuler
name-rounds = rondes
name-final = finale
name-hours = heures

command-tournament = Organiser ou suivre un tournoi
command-tournament-create = Ouvrir les inscriptions d’un tournoi dans ce salon (modérateurs)
command-tournament-standings = Voir le classement et les tables d’un tournoi
command-tournament-withdraw = Vous retirer d’un tournoi
command-tournament-export = Obtenir les résultats d’un tournoi en CSV (modérateurs)
command-tournament-cancel = Annuler un tournoi et terminer ses parties (modérateurs)
command-mod-export = Obtenir les résultats du serveur en CSV
describe-tournament-name = Le nom du tournoi
describe-rounds = Le nombre de parties que joue chaque inscrit
describe-final = Ajouter une finale entre les quatre meilleurs
describe-round-hours = La durée maximale d’une ronde, en heures. Par défaut, le double de la durée probable
describe-round-days = La durée maximale d’une ronde, en jours. Par défaut, le double de la durée probable
describe-tournament = Quel tournoi. Sans cette option, le dernier de ce salon

tournament-refused-none = Il n’y a pas de tournoi ici. Un modérateur peut en ouvrir un avec `/tournoi créer`.
tournament-refused-gone = Ce tournoi n’existe pas ici.
tournament-refused-busy = Quelqu’un d’autre a modifié le tournoi au même moment : rien n’a été fait. Réessayez.
tournament-refused-no-name = Le nom d’un tournoi doit avoir un caractère visible.
tournament-refused-no-threads = Chaque table d’un tournoi a son propre fil, et je ne peux pas en ouvrir ici. Utilisez la commande dans un salon textuel ordinaire.
tournament-refused-too-many = Ce serveur a déjà { $most } tournois ouverts, soit le maximum. Finissez-en un, ou utilisez `/tournoi annuler`.
tournament-refused-started = Ce tournoi a commencé, et les inscriptions sont closes. Vous pouvez regarder ses tables.
tournament-refused-over = Ce tournoi est terminé.
tournament-refused-entered = Vous participez déjà à ce tournoi.
tournament-refused-not-entered = Vous ne participez pas à ce tournoi.
tournament-refused-full = Les { $most } places sont prises.
tournament-refused-too-few = Un tournoi demande { $least } inscrits, et celui-ci en compte { $entered }.
tournament-unreadable = La sauvegarde de ce tournoi est illisible. Prévenez la personne qui héberge le bot.
refused-tournament-stop = Une partie de tournoi ne se met pas en pause, et seul un modérateur peut la terminer. `/jeu quitter` confie votre place à un ordinateur.
refused-tournament-seat = En tournoi, personne ne peut prendre la place d’un autre joueur. Après un abandon ou la fin du temps de la ronde, vous ne pouvez pas non plus reprendre la vôtre.

tournament-numbered = Tournoi { $id }
tournament-terms =
    Tournoi · **{ $game }** · { $rounds ->
        [one] 1 ronde
       *[other] { $rounds } rondes
    }{ $final ->
        [yes] {" "}et une finale
       *[no] {""}
    }
    { $pace } · { $limit } au plus par ronde
tournament-days =
    { $days ->
        [one] 1 jour
       *[other] { $days } jours
    }
tournament-hours =
    { $hours ->
        [one] 1 heure
       *[other] { $hours } heures
    }
tournament-entrants = **Inscrits : { $entered }** sur { $most } au plus
tournament-needs = { $missing ->
        [one] Il manque un inscrit.
       *[other] Il manque { $missing } inscrits.
    }
tournament-ready = Un modérateur lance le tournoi. Une mention vous appellera alors à votre table.
tournament-round = Ronde { $round } sur { $rounds }
tournament-final = Finale
tournament-thread = Ronde { $round }, table { $table }
tournament-table = Table { $number }
tournament-match = { $table } : { $players }
tournament-match-void = { $table } (annulée) : { $players }
tournament-left = { $name } (départ)
tournament-withdrawn = { $name } (abandon)
tournament-finalist = { $name } ({ $score } en finale)
tournament-in-play = En cours : { $tables }
tournament-ends = Le temps de la ronde expire { $time }. Des ordinateurs finissent alors les parties encore en cours.
tournament-share = { NUMBER($share, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
tournament-line = **{ $place }. { $name }** · { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } · { $points } points de place · part { tournament-share }
tournament-by-final = Les finalistes sont classés selon la finale. Les chiffres affichés viennent des rondes précédentes.
tournament-heading-wins = Victoires
tournament-heading-places = Places
tournament-heading-share = Part
tournament-alt = Le classement : { $order }. Les chiffres suivent en texte.
tournament-cancelled = Ce tournoi a été annulé.
tournament-won = 🏆 **{ $winners }** { $count ->
        [one] l’emporte
       *[other] se partagent la victoire
    } · { $game }
tournament-unwon = Ce tournoi s’est terminé sans vainqueur.
tournament-announce = 🏆 { $winners } { $count ->
        [one] remporte
       *[other] remportent
    } **{ $name }** ! [Classement](<{ $link }>)
tournament-announce-nobody = **{ $name }** s’est terminé sans vainqueur. [Classement](<{ $link }>)
tournament-trouble-permission = ⚠️ Je ne peux pas ouvrir les tables restantes ici sans { permission-create_public_threads }. La ronde reprendra quand un modérateur l’aura accordé.
tournament-trouble-threads = ⚠️ Ce serveur a atteint le nombre de fils actifs que Discord autorise. Les tables restantes s’ouvriront quand un modérateur en aura fermé. Elles ne perdent aucun temps de jeu.
tournament-trouble-discord = ⏳ Discord me fait attendre avant d’ouvrir d’autres fils. Les tables restantes s’ouvriront d’elles-mêmes, sans perdre de temps de jeu.
tournament-button-standings = Classement
tournament-button-tables = Tables
tournament-button-withdraw = Abandonner
tournament-button-game-rules = Règles : { $game }

tournament-withdraw-confirm = Abandonner **{ $name }** ? Un ordinateur finira votre partie en cours, et vous passerez derrière tous ceux qui restent. C’est définitif.
tournament-withdraw-yes = Abandonner
tournament-withdraw-no = Rester
tournament-withdraw-done = Vous avez quitté le tournoi.
tournament-cancel-confirm = Annuler **{ $name }** ? Ses parties en cours se terminent sans résultat, et personne ne le remporte. Les parties finies restent classées.
tournament-cancel-yes = Annuler le tournoi
tournament-cancel-no = Le garder
tournament-cancel-done = 🛡️ { $moderator } a annulé le tournoi **{ $name }**.
tournament-unshown = Le tournoi est enregistré, mais je n’ai pas pu l’afficher. Je réessaie sous peu.
tournament-rules =
    ### Classement
    1. Les **victoires** comptent d’abord. Une première place partagée est une victoire pour chacun.
    2. Les **points de place** départagent : 16, 12, 8 et 4 à une table de quatre ; 15, 10 et 5 à une table de trois. La moyenne est toujours de 10.
    3. La **part** départage en dernier. Elle compare vos scores à la moyenne de vos tables : 100 % est la moyenne.

    Une partie que vous quittez ne vous rapporte rien. Si un modérateur annule une partie, ses joueurs reçoivent 10 points de place et 100 %, sans victoire. Si vous abandonnez le tournoi, vous passez derrière tous ceux qui restent.
    { $final ->
        [yes] Les quatre meilleurs jouent la finale, qui décide de leur ordre. Une égalité parfaite pour sa dernière place est tirée au sort.
       *[no] La personne en tête après la dernière ronde l’emporte.
    }
    ### Déroulement
    - À chaque ronde, une mention vous appelle dans le fil de votre table. Vous rencontrez de nouveaux adversaires autant que possible.
    - Vous avez { $pace } Après trois délais dépassés de suite, un ordinateur joue pour vous jusqu’à ce que vous repreniez la main dans **Ma place**.
    - Une ronde dure au plus { $limit }. Des ordinateurs finissent alors ses parties, et ces résultats comptent.
    - Si un ordinateur finit votre partie sans que vous ayez joué un seul coup, cela vaut abandon du tournoi.
    - Il n’y a ni conseils, ni pauses, ni remplaçants, ni jours d’absence. Une partie est classée, sauf si des ordinateurs en jouent plus d’un quart.

notice-out-of-time = ⌛ Le temps de la ronde est écoulé, et un ordinateur finit pour { $seat }.
seat-tournament = Vous regardez une partie de tournoi. Seuls ses inscrits peuvent y jouer.
table-vacant-tournament =
    { $count ->
        [one] Un ordinateur joue pour { $seats }.
       *[other] Des ordinateurs jouent pour { $seats }.
    }
table-round-ends = 🏆 Fin de la ronde { $time }.
table-out-of-time = Le temps de la ronde est écoulé : des ordinateurs finissent la partie.
table-finishing = Tous les joueurs sont partis : des ordinateurs finissent la partie.
final-out-of-time = Le temps de la ronde s’est écoulé, et des ordinateurs ont fini la partie.

stats-left = { $games ->
        [one] 1 quittée
       *[other] { $games } quittées
    }
stats-tournaments = 🏆 **Tournois remportés : { $count }** · { $names }
export-tournament = Les résultats de **{ $name }**.
export-results = Les résultats du serveur : { $period }.
export-nothing = Ce serveur n’a aucun résultat dans cette période.
export-too-large = Ces résultats sont trop lourds pour Discord, même compressés. Choisissez une `période` plus courte.

csv-delimiter = ;
csv-place = Place
csv-name = Nom
csv-user = Identifiant
csv-withdrawn = Abandon
csv-wins = Victoires
csv-points = Points de place
csv-share = Part (%)
csv-round = Ronde
csv-number = Numéro de partie
csv-seat = Siège
csv-score = Score
csv-finished = Fin (UTC)
csv-game = Jeu
csv-tournament = Tournoi
csv-rated = Classée
csv-before = Cote avant
csv-after = Cote après
csv-void = annulée
csv-left = départ
tournament-unseen = ⚠️ Ces tables attendent, horloges arrêtées, car je ne peux pas y écrire : { $tables }. Il me faut { permission-view_channel } et { permission-send_messages_in_threads }, et les fils ne doivent pas être verrouillés.
tournament-limit-short = ⚠️ La limite de { $limit } par ronde est sans doute trop courte : à ce rythme, une partie dure environ { $likely }. Des ordinateurs finissent une partie dont le temps est écoulé, et elle n’est pas classée s’ils en jouent plus d’un quart. Pour choisir à nouveau, utilisez `/tournoi annuler`.
name-schedule = planifier
command-tournament-schedule = Fixer, changer ou retirer l’heure de début d’un tournoi (modérateurs)
describe-start-time = Quand il commence tout seul, par exemple « samedi 20h Paris » ou « dans 2 heures »
describe-new-start-time = Par exemple « samedi 20h Paris » ou « dans 2 heures ». Sans cette option, l’heure est retirée
tournament-self-starting = Le tournoi commence tout seul. Une mention vous appellera alors à votre table.
tournament-starts = 🕗 **Début :** { $time } ({ $soon })
tournament-missed = ⚠️ Il n’a pas commencé le { $time }, car { $why }. Un modérateur peut appuyer sur **Commencer**, ou fixer une autre heure avec `/tournoi planifier`.
tournament-missed-too-few = il y avait moins de { $least } inscrits
tournament-missed-too-many-games = ce serveur avait trop de parties ouvertes
tournament-missed-offline = j’étais hors ligne à ce moment-là
tournament-notice-soon = ⏰ [**{ $name }**](<{ $link }>) commence { $soon }, le { $time }.
tournament-notice-missed = ⚠️ [**{ $name }**](<{ $link }>) n’a pas commencé, car { $why }. Les inscriptions restent ouvertes, et un modérateur pourra le lancer.
tournament-scheduled = 🛡️ { $moderator } a fixé le début du tournoi **{ $name }** au { $time }.
tournament-unscheduled = 🛡️ { $moderator } a retiré l’heure de début du tournoi **{ $name }**. Il commencera quand un modérateur appuiera sur **Commencer**.
name-move = déplacer
command-tournament-move = Poursuivre ici un tournoi dont le salon a été supprimé (modérateurs)
tournament-refused-has-channel = Ce tournoi a toujours son salon, { $channel }. Il ne peut être déplacé que si ce salon est supprimé.
tournament-channel-gone = ⚠️ Le salon de ce tournoi a été supprimé : ses parties attendent, horloges arrêtées. Un modérateur peut le poursuivre dans un autre salon avec `/tournoi déplacer`.
tournament-moved = 🛡️ { $moderator } a déplacé le tournoi **{ $name }** dans { $channel }.
