fault-at = { $place } : { $problem }
fault-suggestion = Vouliez-vous dire « { $suggestion } » ?

## The file

fault-too-large = Le fichier dépasse { $limit } Ko, bien plus qu’il n’en faut pour un jeu de cartes.
fault-empty = Le fichier est vide ou ne contient que des commentaires.
fault-not-text = Ce n’est pas du texte brut dans un encodage lisible. Enregistrez-le en texte UTF-8, ce qu’un tableur appelle « CSV UTF-8 ».
fault-too-deep = Le fichier imbrique bien trop de crochets ou de clés pour un jeu de cartes.
fault-syntax = La ligne { $line } n’est pas du TOML valide : « { $text } ». Cherchez un =, une virgule, un crochet ou un guillemet manquant, ici ou juste au-dessus.
fault-repeated-line = La ligne { $line } définit ce qui l’est déjà : « { $text } ». L’en-tête d’une nouvelle carte est-il absent, ou entre crochets simples ?
fault-number-too-long = Le fichier contient un nombre démesuré.
fault-no-game = Le fichier n’indique pas à quel jeu il est destiné. Commencez-le par une ligne telle que game = "industria". Les jeux sont : { $known }.
fault-newer-format = Ce fichier est au format { $value }, et cette version de Magnate lit jusqu’au format { $limit }. Mettez Magnate à jour.
fault-gave-up = La vérification s’est arrêtée après { $limit } erreurs.

## Spreadsheets

fault-sheet = feuille { $sheet }
fault-row = ligne { $row }
fault-column = colonne { $column } ({ $heading })
fault-not-a-workbook = Ce n’est pas un classeur lisible. Enregistrez-le ou exportez-le en .xlsx ou .ods, sans mot de passe. Les formats .xls, .xlsb et .numbers ne sont pas lus.
fault-unpacks-too-large = Le classeur contient bien plus qu’il n’en faut pour un jeu de cartes. Retirez ses images et ses autres feuilles, ou copiez vos valeurs dans un nouvel export.
fault-needs-workbook = Un fichier CSV ne contient qu’une feuille, et ce jeu en a plusieurs. Enregistrez tout le classeur en .xlsx.
fault-no-header = Aucune ligne ne porte les en-têtes d’un jeu de cartes, tels que : { $known }. Partez d’un fichier exporté.
fault-no-sheet = La feuille « { $sheet } » manque, ou a perdu ses en-têtes.
fault-two-sheets = Les feuilles « { $first } » et « { $second } » diffèrent, et chacune pourrait être la bonne. Nommez la bonne « { $sheet } ».
fault-merged-across = Cette cellule est fusionnée avec celle de gauche, et sa propre valeur est incertaine. Annulez la fusion.
fault-no-column = Aucune colonne n’a l’en-tête « { $heading } ». Il la faut, même vide.
fault-unknown-heading = Cet en-tête est inconnu.
fault-second-row = Cette feuille ne prend qu’une ligne de valeurs.
fault-date = Le tableur en a fait une date ou une heure : { $value }. Mettez la cellule au format texte et saisissez-la de nouveau.
fault-formula-error = La formule donne ici { $value }.
fault-no-stored-value = Le fichier ne contient pas le résultat de cette formule. Ouvrez-le dans un tableur et enregistrez-le, ou saisissez la valeur.
fault-not-a-bundle = « { $value } » n’est pas une liste de quantités, comme « 3 gold, 1 clay », où chaque mot figure une fois.

## Keys and values

fault-missing = Cette valeur manque.
fault-unknown-key = La clé « { $value } » ne figure pas parmi : { $known }.
fault-repeated-key = Cette clé figure deux fois.
fault-unknown-word = « { $value } » ne figure pas parmi : { $known }.
fault-not-a-number = « { $value } » n’est pas un nombre entier.
fault-not-a-string = { $value } devrait être du texte, entre guillemets.
fault-not-a-table = « { $value } » devrait être une table de clés et de valeurs.
fault-too-low = { $value } est trop petit. Le minimum est { $limit }.
fault-too-high = { $value } est trop grand. Le maximum est { $limit }.
fault-blank = Cette valeur est vide.
fault-too-long = Ce texte compte { $count } caractères. Le maximum est { $limit }.
fault-too-few = Cette liste en compte { $count }. Il en faut au moins { $limit }.
fault-too-many = Cette liste en compte { $count }. Le maximum est { $limit }.

## Industria and Industry

fault-card-count = Il faut { $wanted } cartes, et le fichier en compte { $count }.
fault-joker-count = Il faut { $wanted } jokers, et le fichier en compte { $count }.
fault-wild-count = Il faut exactement un joker au choix (makes = "any"), et le fichier en compte { $count }.
fault-place-taken = La colonne { $column } de l’ère { $era } est déjà occupée par « { $other } ».
fault-places-empty =
    { $count ->
        [one] L’ère { $era } n’a pas de carte dans la colonne { $columns }.
       *[other] L’ère { $era } n’a pas de carte dans les colonnes { $columns }.
    }
fault-other-edition = « { $value } » appartient à l’autre édition. Celle-ci connaît : { $known }.
fault-not-for-kind = Une carte de type « { $kind } » ne peut pas avoir cette valeur. Retirez-la.
fault-makes-nothing = Une matière première ou un joker doit indiquer la ressource fournie.
fault-not-wild = Seul un joker d’Industry peut fournir une ressource au choix.
fault-bonus-network = Un bonus récompense exactement un réseau, et celui-ci en indique { $count }.
fault-bonus-points =
    { $most ->
        [2] Un bonus rapporte { $most } points par usine, et non { $count }.
       *[other] Un bonus rapporte { $least } ou { $most } points par usine, et non { $count }.
    }
fault-listed-twice = « { $value } » figure deux fois.
fault-name-taken = La carte { $number } porte aussi ce nom. Les connexions se font par le nom : chaque usine et chaque technologie doit avoir le sien.
fault-unknown-link = Aucune carte ne s’appelle « { $value } ».
fault-self-link = Une carte ne peut pas être reliée à elle-même.
fault-mixed-link = « { $value } » est une carte d’un autre type. Une connexion relie deux usines ou deux technologies.
fault-unobtainable = « { $value } » est introuvable à l’ère { $era } : la banque n’en vend pas encore, et aucune carte jusqu’à cette ère ne peut en fournir assez.
