name-me = moi
name-quiet = silence
name-mentions = mentions
name-away = absence
name-zone = fuseau
name-style = style
name-days = jours
option-name-start = début
option-name-end = fin
command-me = Votre langue, vos heures de silence, vos mentions et vos absences
command-me-show = Voir vos choix
command-me-language = Choisir la langue des réponses qui ne s’affichent que pour vous
command-me-quiet = Fixer des heures sans mention, où votre horloge quotidienne s’arrête
command-me-mentions = Choisir comment les tables vous mentionnent
command-me-away = Arrêter quelques jours vos horloges aux tables lentes
describe-own-language = Votre langue
describe-start = L’heure de début, de 0 à 24, par exemple 22
describe-end = L’heure de fin, par exemple 8. Deux fois la même heure les supprime
describe-zone = Votre fuseau horaire. Tapez une ville, un pays ou un décalage comme UTC+2
describe-style = La façon de vous mentionner
describe-days = Combien de jours à partir de maintenant. 0 si vous êtes de retour
language-of-discord = La même que Discord
mentions-normal = Avec notification
mentions-silent = En silence, avec une simple pastille
mentions-never = Jamais
me-title = Vos choix
me-quiet = Heures de silence : **de { $start } h à { $end } h**, { $zone }
zone-now = { $zone } · il y est { $time }
zone-reversed = ⚠️ Votre fuseau `{ $zone }` signifie **{ $actual }**, le contraire de ce qu’il semble dire. Si l’heure ci-dessus n’est pas la vôtre, refaites `/moi silence` avec votre ville.
zone-no-summer-time = Ce fuseau n’a pas d’heure d’été. Si vous changez d’heure, refaites `/moi silence` avec votre ville.
me-no-quiet = Heures de silence : **aucune**
me-mentions = Mentions : **{ $style }**
me-away = Absence : **jusqu’au { $time }**
me-not-away = Absence : **non**
me-days-left =
    { $days ->
        [one] { $days } jour restant sur l’année
       *[other] { $days } jours restants sur l’année
    }
me-how = Ces choix valent sur tous les serveurs. Modifiez-les avec `/moi langue`, `/moi silence`, `/moi mentions`, `/moi astuces` et `/moi absence`.
button-use-language = En français
