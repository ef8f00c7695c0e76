## The workbook. Its sheets, headings and known words are English in every language.

workbook-title = Vos cartes pour { $game }
workbook-step = Étape { $number }
workbook-steps =
    Ouvrez les feuilles ci-dessous et remplacez les valeurs par celles de votre boîte. Les en-têtes et les mots des listes déroulantes restent en anglais.
    Triez les lignes ou ajoutez des colonnes de notes, mais gardez les en-têtes. La colonne « number » retient l’ordre.
    Enregistrez en .xlsx ou .ods et envoyez le fichier sur Discord avec /réglages cartes. Le bot montre ce qui changerait et attend votre accord. Dans un terminal : magnate cards check FICHIER
workbook-published = Publié
workbook-published-means = En gras sur fond vert : une valeur tirée des règles, d’une critique ou d’un guide de joueurs.
workbook-ours = Reconstitué
workbook-ours-means = Toute autre valeur est notre reconstitution, ou vient de vous. Comparez d’abord celles-là avec votre boîte.
workbook-sheet-card =
    Une ligne pour chacune des 60 cartes. Une cellule vide vaut 0, ou rien.
    era, column : la place de la carte sur le plateau. Chacune des 5 ères a les colonnes A à L.
    cost, needs : les thalers et les ressources pour la construire. Une technologie ne coûte aucun thaler.
    makes : { $game ->
        [industry] ce que produit une usine, ou ce que remplace un joker. Pour le joker au choix : « any ».
       *[other] ce que produit une usine, ou ce que donne une matière première.
    }
    points : ceux de la carte. Sur un bonus, les points pour chaque usine de son réseau.
    networks : les réseaux d’une usine, ou celui qu’un bonus récompense.
    links : les cartes qui lui sont reliées, nommées d’un côté ou de l’autre. Si vous renommez une carte, renommez-la ici aussi.
    discount : la réduction en thalers sur les constructions suivantes, comme celle de la Banque.
workbook-sheet-building =
    36 bâtiments de base (basic), en six piles selon leur nom, et 30 bâtiments aux enchères (auction).
    cost, upgrade : des quantités, comme « 3 gold, 1 clay ». Écrivez 0 si c’est gratuit.
    level : ne remplissez que ce qui sert au type. Un producer produit (makes), un processor consomme (takes) et produit. Un warehouse stocke (storage), un market vend (sales), un exporter a un taux (rate) : les marchandises pour une caisse.
    exports : les marchandises qu’accepte un exporter.
    wood : bois · clay : argile · food : vivres · sulphur : soufre · brick : brique · iron : fer · cog : rouage · gold : or
workbook-sheet-order = 48 commandes, chacune avec sa couleur et un coût comme « 1 wood, 2 brick ».
workbook-sheet-good = La catégorie de chaque marchandise (tier), ce que l’Entrepôt royal la paie (sell) et la vend (buy).
workbook-sheet-character = Les noms des 4 personnages.
workbook-sheet-game =
    { $game ->
        [rusty] Les marchandises pour une caisse dans chaque catégorie, et le supplément de chaque case d’enchère, depuis la gauche.
       *[other] Le jeu dont il s’agit. N’y touchez pas.
    }
workbook-choose = Choisissez dans la liste.
workbook-between = Saisissez un nombre entier de { $least } à { $most }.

## Handing a set out, and taking it back

name-export-cards = exporter-cartes
command-settings-export-cards = Télécharger les cartes du serveur dans un classeur à modifier
describe-set-name = Un nom pour ces cartes, que les tables afficheront. Par défaut, celui du fichier
cards-workbook = Voici les cartes du serveur pour { $game }. Modifiez-les dans un tableur, puis renvoyez le fichier avec `/réglages cartes`.
cards-how = Pour saisir les cartes de votre boîte, commencez par `/réglages exporter-cartes`.
cards-in-force = Cartes pour { $game } : **{ $name }**
cards-custom = 🗂️ Cartes personnalisées : celles du serveur
cards-custom-named = 🗂️ Cartes personnalisées : **{ $name }**
upload-title = Cartes pour { $game } : { $name }
upload-changes =
    { $count ->
        [0] Ce sont les mêmes que les cartes en usage.
        [one] **1 entrée changerait :**
       *[other] **{ $count } entrées changeraient :**
    }
upload-change = { $name } (nº { $number }) : { $changes }
upload-not-unicode = Ce fichier n’est pas en UTF-8, et ses accents ont pu être mal lus : { $names }. Si ces noms sont faux, enregistrez-le en « CSV UTF-8 » (ou en texte UTF-8) et utilisez ce fichier-là.
check-changes =
    { $count ->
        [0] Il est identique au jeu de cartes fourni.
        [one] 1 entrée diffère du jeu de cartes fourni :
       *[other] { $count } entrées diffèrent du jeu de cartes fourni :
    }
upload-nothing = rien
upload-question = Rien n’est encore modifié. Utiliser ces cartes pour les parties lancées à partir de maintenant ?
upload-accept = Oui, les utiliser
upload-simulate = Simuler
upload-back = Changements
upload-saved = ✅ Vos cartes pour { $game } sont enregistrées sous le nom **{ $name }**. Les parties en cours gardent les leurs.
upload-outdated = Cet envoi a déjà été accepté, annulé ou remplacé par un autre. `/réglages voir` indique les cartes en usage.
upload-trying = Des ordinateurs jouent avec ces cartes. Le résultat s’affiche ci-dessus d’ici { $seconds } secondes environ.
upload-trying-already = Une simulation est déjà en cours sur ce serveur. Réessayez dans quelques secondes.
upload-trial =
    { $games ->
        [one] Sur 1 partie entre { $players } ordinateurs de niveau normal :
       *[other] Sur { $games } parties entre { $players } ordinateurs de niveau normal :
    }
upload-mean = Score moyen : **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
upload-wins = Parties gagnées, selon la position dans l’ordre de jeu : { $seats }
upload-seat-wins = { $seat } : **{ $share } %**
upload-never-built =
    { $count ->
        [0] Jamais construit : **rien**
       *[other] Jamais construit : { $cards }
    }
upload-margin = Sur si peu de parties, le hasard seul peut faire varier chacun de ces pourcentages de { $margin } points.
