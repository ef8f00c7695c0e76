## Pourquoi une heure saisie est refusée.

time-refused-unreadable = Je n’ai pas compris « { $typed } » : rien n’a été fait. Écrivez par exemple `samedi 20h Paris`, `9 janvier 20:00 UTC+1` ou `dans 2 heures`.
time-refused-no-hour = Il manque l’heure dans « { $typed } » : rien n’a été fait. Ajoutez-la, par exemple `20h` ou `20h30`.
time-refused-no-zone = Je ne connais pas votre fuseau horaire : rien n’a été fait. Ajoutez votre ville après « { $typed } », comme dans `samedi 20h Paris`. Si vous avez fixé des heures de silence avec `/moi silence`, j’utilise leur fuseau.
time-refused-which-zone = « { $zone } » ne désigne pas un fuseau horaire précis : rien n’a été fait. Indiquez plutôt une grande ville. Pensiez-vous à l’une de celles-ci ? { $choices }
time-refused-ambiguous =
    « { $typed } » peut désigner plusieurs moments : rien n’a été fait. Renvoyez la commande avec celui que vous voulez :
    { $choices }
time-choice = - Pour { $time }, tapez `{ $typed }`
time-refused-not-ahead = Je ne trouve pas « { $typed } » dans les { $days } prochains jours : rien n’a été fait. Vérifiez que ce moment n’est pas passé, et que le jour de la semaine correspond à la date.

## Les mots que peut contenir une heure saisie, séparés par des espaces. Les jours et les mois sont déjà connus.

time-words-today = aujourd’hui aujourd'hui
time-words-tomorrow = demain
time-words-next = prochain
time-words-morning = matin
time-words-evening = soir après-midi
time-words-noon = midi
time-words-at = à
time-words-filler = le ce cet de du et heure
time-words-in = dans
time-words-one = un une
time-words-minutes = mn min minute minutes
time-words-hours = h heure heures
time-words-days = j jour jours
time-words-weeks = semaine semaines
