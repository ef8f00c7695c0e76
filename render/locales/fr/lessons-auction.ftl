lesson-bid = { robot-1 }, un rival ordinateur, met la **Carrière** aux enchères. Chacun des autres enchérit **une seule fois**, ou passe. Vous avez 5 thalers.
lesson-pass = La Carrière est à vous ! Mais elle ne sert à rien avant d’être **{ -construit }e**, ce qui coûtera vos 3 derniers thalers. Laissez donc partir la Scierie.
lesson-read-a-lot = Une { -carte } aux enchères s’appelle un **lot**. Sa ligne montre ce qu’elle coûte à { -construire }, et ce qu’elle rapporte ensuite. Le Moulin à eau coûte 4 : trop pour vous.
lesson-build = Chacun à son tour peut maintenant **{ -construire }**. Cette **usine** vous fournira de la Pierre toute la partie. Le score compte 1 point pour 3 thalers : dépenser le fait donc baisser, au début seulement !
lesson-gavel = Chaque tour apporte **1 thaler** à chacun, de nouveaux lots et un nouveau **commissaire-priseur**. C’est vous ! Vous tenez le marteau, et choisissez le premier lot. { robot-1 } convoite le Port.
lesson-sell = Le commissaire-priseur n’enchérit jamais, mais a le dernier mot. Si vous **vendez**, l’enchère va dans **votre** poche, et vous gardez le marteau pour choisir le lot suivant. C’est ainsi qu’on s’enrichit.
lesson-technology = Certaines { -carte }s demandent une **ressource**. Une **technologie** ne coûte rien d’autre. L’un de ces lots est une technologie dont vous produisez déjà la ressource. **Lequel ?** Mettez-le en vente.
lesson-keep = { GAME() ->
     [industry] Exact ! Cette fois, **gardez-le**. Vous payez alors la meilleure enchère, thaler par thaler : au joueur suivant, puis à l’autre, puis à vous, et ainsi de suite. Le marteau passe au joueur suivant.
    *[other] Exact ! Cette fois, refusez l’argent et **gardez** le lot. C’est **gratuit**, quelle que soit l’enchère. Mais le marteau passe au joueur suivant, qui choisit le prochain lot.
 }
lesson-outbid = Une enchère doit **dépasser la précédente**, sans excéder votre argent. Vous ne payez que si vous obtenez le lot. Essayez de battre { robot-1 }.
lesson-own-input = { robot-2 } a gardé le lot : votre enchère ne vous coûte rien. À vous de { -construire } ! Une ressource produite par **votre usine** est **gratuite**, autant de fois qu’il le faut.
lesson-small-print = Vos premiers points ! Désormais, les **petits caractères** ci-dessous calculent ce que chaque lot **vous** rapporterait, et son coût, ressources comprises. Mécanique est une bonne affaire.
lesson-links = Certaines { -carte }s sont **connectées**. Si vous { -construisez } les deux bouts d’une connexion, vous marquez **3 points de plus**. La Carrière d’argile est connectée à la Poterie, qui sortira plus tard.
lesson-raw-material = Le Bois est une **matière première**, qui ne se construit pas. On la dépense comme **une ressource**, ou on l’encaisse à tout moment pour **1 thaler**. Vous aurez votre Bois autrement.
lesson-joker = Cette Pierre est un **joker** : on ne le développe pas. On le dépense comme **une ressource**, ou on le garde pour **2 points**. Une fois par ère, un lot, ici celui-ci, apporte aussi un thaler à chacun.
lesson-rival-input = Mécanique demande du Bois, que produit la Scierie de { robot-2 }. La ressource d’un **rival** s’achète **1 thaler**, et il ne peut pas refuser. On vous achètera votre Pierre de la même façon.
lesson-build-limit = { GAME() ->
     [industry] Vous pouvez développer **deux cases par tour**, de n’importe quels types. Il reste donc de la place pour la Carrière d’argile.
    *[other] En un tour, vous pouvez construire jusqu’à trois cartes : **une usine, une technologie et un bonus**. Il reste donc de la place pour la Carrière d’argile.
 }
lesson-eras = La partie traverse des **ères** de 12 cartes, et ces lots sont les derniers de l’ère I. Les ères suivantes rapportent davantage. Vous produisez déjà de la Pierre : laissez celle-ci.
lesson-late-cards = Construisez avant la fin de l’ère ! Ensuite, une **technologie** non construite est **perdue**. Une **usine** tardive **perd ses propres points**, mais produit et se connecte encore. La Briqueterie est trop chère : proposez-la.
lesson-subsidy = À court d’argent ? **Une fois par partie**, vous pouvez prendre la **subvention** : **3 thalers** tout de suite, contre **−5 points** à la fin. C’est rarement rentable, et pas pour ce joker.
lesson-eras-and-late-cards = Une **ère** compte 12 cases : voici les dernières de l’ère I. Ensuite, une **technologie** non développée est **perdue**. Une **usine** tardive **perd ses propres points**, mais produit et se connecte encore. Il vous faut donc de l’argent.
lesson-no-bids = La connexion est tentante, mais cette vente laissera vos rivaux presque ruinés pour le dernier lot. Si **personne n’enchérit**, le commissaire-priseur **doit prendre le lot, gratuitement**, et passe le marteau.
lesson-bonus = { GAME() ->
     [industry] Il est à vous ! Le Port est un **bonus**, développable à toute ère. Sa ligne cite les usines assorties. Il rapporte **2 points pour chacune que vous développez**. Certains bonus en rapportent 3.
    *[other] Il est à vous ! Le Canal est un **bonus**, constructible à toute ère. Sa ligne cite les usines assorties. Il rapporte **2 points pour chacune que vous construisez**, et vous en avez deux.
 }
lesson-bank = Ère II ! À chaque ère, **la banque** vend de nouvelles ressources, à **1 thaler**, mais jamais celles qu’**un joueur produit**. Gagnez de l’argent : **quel lot** ne vous rapporterait rien ? Proposez-le.
lesson-money = Exact ! Les thalers servent à { -construire }, et valent **1 point pour 3** à la fin. Votre score les compte déjà, avec vos connexions et vos bonus. Alors : **vendre ou garder ?**
lesson-end = La partie **s’achève** avec sa dernière ère, et le meilleur score gagne. Les { -carte }s non { -construit }es ne valent rien. Une partie complète dure { GAME() ->
     [industry] cinq
    *[other] quatre ou cinq
 } ères ; votre première en aura trois.
lesson-buttons = Inutile de tout retenir. **Aide** explique la décision en cours, **Ma place** liste vos { -carte }s, et **Plateau** montre toutes les ères. Une vraie partie offre aussi **Conseil** et **Annuler**.
lesson-alone-decide = **À vous de jouer**, sans les petits caractères. C’est le dernier lot du tour. Regardez sa ligne : quel choix vous mènera au plus de points ?
lesson-alone-decide-clue = Regardez ce que la Poterie rapporterait avec votre Carrière d’argile, et réessayez.
lesson-alone-build = Bien vu ! Reste à en faire des points.
lesson-alone-build-clue = La banque a la Brique qu’il vous faut : réessayez.
lesson-alone-build-done = Votre Poterie, { -construit }e avec la Brique de la banque et connectée à votre Carrière d’argile, vous met largement en tête !
lesson-raw-for-joker = Ici, des **matières premières** remplacent les jokers. Chacune sert de ressource, ou s’encaisse pour **1 thaler**. Elle ne vaut aucun point.
lesson-joker-for-raw = Ici, des **jokers** remplacent les matières premières. Chacun sert de ressource, ou vaut **2 points** à la fin. Il ne s’encaisse pas.
lesson-rival-keeps = { GAME() ->
     [industry] Garder un lot n’est plus gratuit : le commissaire-priseur doit **payer la meilleure enchère**. Une forte enchère coûtera donc cher à { robot-1 }, même si la Scierie vous échappe.
    *[other] Ici, le commissaire-priseur garde un lot **gratuitement**, quelle que soit l’enchère. La vôtre peut seulement tenter { robot-1 }. Voyez ce qui se passe.
 }
lesson-keep-differs = { GAME() ->
     [industry] Le prix est distribué **autour de la table**, thaler par thaler : vous avez reçu 1 des 3 thalers. Pour garder un lot à votre tour, il faut détenir toute l’enchère.
    *[other] { robot-1 } l’a gardée sans payer personne. Vous pouvez en faire autant, même sans argent. Garder fait toujours passer le marteau.
 }
lesson-limit-differs = { GAME() ->
     [industry] Vous pouvez développer **deux cases par tour, de tout type**, même deux usines. Achetez le Bois à { robot-1 }, et gardez votre joker pour ses points.
    *[other] Vous pouvez construire jusqu’à trois cartes par tour, mais **une seule de chaque type** : une usine, une technologie et un bonus.
 }
lesson-extra-taler = { GAME() ->
     [industry] Chacun a reçu **un thaler de plus** ce tour-ci. Cela arrive une fois par ère, quand sort la case de la colonne A. À l’ère I, c’est le joker Pierre.
    *[other] Ici, aucune carte n’apporte de **thaler en plus**. Chacun en reçoit un au début de l’ère III et des suivantes. D’ici là l’argent est rare : proposez la Carrière.
 }
lesson-no-subsidy = Il n’y a **pas de subvention**. À court d’argent, vous ne pouvez que vendre des lots, ou encaisser une matière première.
lesson-subsidy-differs = **Une fois par partie**, vous pouvez prendre la **subvention** : **3 thalers** contre **−5 points** à la fin. La table la propose quand l’argent manque. Ce n’est pas votre cas.
lesson-bonus-differs = { GAME() ->
     [industry] Un bonus rapporte **2 ou 3** points par usine à vous sur son réseau, et **plusieurs bonus identiques se cumulent**. Vous n’avez pas d’usine : vendez celui-ci.
    *[other] Un bonus rapporte toujours **2** points par usine à vous portant son symbole. Un **second bonus identique ne rapporte rien**.
 }
lesson-alone-bonus = { lesson-alone-joker }
lesson-alone-bonus-clue = Garder est gratuit, et votre Moulin à eau porte le symbole du Canal. Réessayez.
lesson-alone-bonus-done = Bravo : le Canal ne vous a rien coûté, et marquera avec votre Moulin à eau une fois construit.
lesson-alone-joker = **À vous de jouer, sans aide.** Quel choix vous mènera au plus de points ?
lesson-alone-joker-clue = Comparez avec ce que vaut un joker inutilisé, et réessayez.
lesson-alone-joker-done = Bravo : vous avez payé 1 thaler un joker qui vaut 2 points.
lesson-recap-industria = Pour votre première partie :
 - Vendez la plupart des lots, gardez ceux qui vous vont.
 - Gardez de quoi { -construire }.
 - Faites-le dans la bonne ère, et cherchez les connexions.
lesson-recap-industry = { lesson-recap-industria }
lesson-technology-clue = Mais celui-là demande du Bois, et vous produisez de la Pierre. Réessayez.
lesson-bank-clue = Mais celui-là vous rapporterait des points. Cherchez un bonus qui ne cite aucune de vos usines.
lesson-money-clue = Aucune de vos usines n’est assortie à ce bonus, et deux meilleurs lots attendent. Réessayez.
