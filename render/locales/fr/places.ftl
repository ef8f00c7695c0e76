only-in-servers = Cela ne marche que sur un serveur qui m’a ajouté. Ici, vous pouvez apprendre et jouer : `/jouer` vous montre comment.
one-moment = Un instant…
refused-too-many-own-games = Vous avez déjà { $most } parties ouvertes hors des serveurs, et c’est la limite. `/jeu liste` les montre. Finissez-en une, ou fermez-la avec `/jeu terminer`.
refused-no-clocks = Une partie ne peut avoir de pendule que sur un serveur qui m’a ajouté. Ouvrez-la sans `rythme` pour jouer ici.
unshown-until-click = Votre partie est enregistrée, mais la table n’a pas pu être affichée. N’importe lequel de ses boutons, ou `/jeu plateau`, la met à jour.
stats-outside = Hors des serveurs
stats-outside-none = Aucun résultat pour l’instant. Une partie compte une fois terminée, sauf si vous avez repris un coup au-delà de ce que les règles permettent.
