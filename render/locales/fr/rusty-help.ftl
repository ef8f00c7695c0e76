# L’aide sur la décision en cours, et les pages de règles, de Rusty Industry.

rusty-help-load =
    {"**"}{ $name } peut charger ses bâtiments de transformation.** Chacun prend un lot maintenant et en rend le produit au tour suivant. Ce qui est chargé ne sert plus à rien d’autre, mais n’occupe aucune des { $places } places du stock.
    Charger est presque toujours rentable, sauf si une commande visible réclame ces marchandises ou si la partie va finir.
rusty-help-discard =
    {"**"}{ $name } a trop de marchandises.** Le stock n’a que { $places } places : il faut en défausser { $excess }, sans contrepartie. Le bouton propose les moins chères et les plus abondantes ; le menu vous laisse choisir.
    Pour l’éviter, finissez le tour avec moins de marchandises : utilisez-les, vendez-les ou mettez-les à l’étal. Bâtir un entrepôt ajoute de la place.
rusty-help-act =
    {"**"}{ $name } peut faire tout ceci, dans n’importe quel ordre.** Les boutons bleus proposent quelques coups sensés, et les menus ont les autres.
    - ⭐ Livrer des marchandises pour une **commande** ou une **caisse** : 1 point chacune.
    - 🏭 Acheter **un bâtiment**, ou à défaut recevoir 5 pièces. **Améliorer** à volonté.
    - 📦 **Vendre** quelques marchandises à l’Entrepôt royal, ou les mettre à l’**étal**. Vendre à un joueur rapporte de l’économie.
    - 📦 En **acheter** à l’étal d’un joueur, ou à l’Entrepôt royal pour 1 point d’économie chacune.
    - 🤝 Faire une **Offre** de marchandises et d’or à qui vous voulez.
    S’il vous manque des marchandises ou de l’or, le même clic achète ou vend ce qu’il faut. Ses chiffres disent ce que vous gagnez et perdez en tout. **Plateau** montre tous les bâtiments à vendre.
rusty-help-opening = Pour bien commencer, achetez un bâtiment qui produit, si possible ce que réclament les commandes visibles. Il produira dès votre prochain tour.
rusty-help-offer = **Vous avez reçu une offre.** **Accepter** conclut l’échange, **Refuser** y met fin, et **Négocier** permet d’en changer les termes pour la renvoyer. Sans réponse, elle expire à la fin de ce tour. Chaque marchandise cédée peut vous rapporter un point d’économie.
rusty-help-waiting = **C’est le tour de { $name }.** En attendant, vous pouvez lui faire une **Offre**, en or ou avec ce qui est à votre étal, et changer vos prix dans **Ma place**. On peut y acheter sans vous.
rusty-help-goal = **Le plus de points l’emporte :** 1 par commande et par caisse, des bonus pour les séries de commandes, et 1 pour 3 points d’économie. Chaque point d’économie sous zéro coûte un point entier. À la fin, la meilleure économie vaut 2 points de plus, et la pire 2 de moins. Chaque tour consomme au moins une commande, honorée ou non, et la manche finale arrive quand s’épuisent la pioche des commandes ou les caisses.

rules-rusty-1-title = Le principe
rules-rusty-1 =
    Trois ou quatre entrepreneurs tirent une industrie de vieilles ruines. Les **bâtiments** produisent des **marchandises**, qui rapportent des points de trois façons :
    - Honorer une **commande** : 1 point, et davantage avec des séries de couleurs.
    - Exporter une **caisse** : 1 point.
    - Vendre aux **autres joueurs** : cela donne des points d’économie, et 3 d’entre eux valent 1 point.

    Il y a sept marchandises : bois, argile, vivres, soufre, brique, fer et rouages. Personne n’aura le temps de tout produire : il faudra commercer.

    Vous commencez avec 1 bois, 1 argile et 5 pièces d’or, ou 7 aux troisième et quatrième places. La partie est courte : **vous jouerez sept tours au plus**, ou huit avec la manche finale en plus. Bâtissez tôt et marquez ensuite, car les marchandises, l’or et les bâtiments restants ne valent rien.

    À votre tour, utilisez à volonté les boutons bleus et les menus, puis appuyez sur **Finir le tour**. **Aide** explique la décision en cours, et **Ma place** montre vos bâtiments et vos commandes honorées.
    -# Les prix et les recettes des cartes sont notre reconstitution. Les personnages n’ont aucun pouvoir.
rules-rusty-2-title = Un tour
rules-rusty-2 =
    {"**"}1. Récolter.** Vos bâtiments produisent, et les lots chargés au tour précédent sont prêts. C’est automatique.

    {"**"}2. Charger.** Chaque bâtiment de transformation, comme la briqueterie, peut prendre un lot dans votre stock. Vous en récoltez le produit au tour suivant, sans pouvoir le reprendre.

    {"**"}3. Vérifier le stock.** Il a 5 places, plus ce qu’ajoutent vos bâtiments. Défaussez le surplus, sans contrepartie. Ce qui est chargé ou à l’étal ne compte pas, et la limite ne s’applique qu’à ce moment.

    {"**"}4. Agir**, dans n’importe quel ordre et tant que vous pouvez payer : honorer des commandes, exporter, améliorer, acheter, vendre, échanger. Une fois par tour, **achetez un bâtiment** ou **prenez 5 pièces**.

    {"**"}5. Finir le tour.** La rangée des commandes et la piste des enchères sont complétées à cinq cartes. Une rangée où rien n’a été pris perd d’abord sa plus ancienne carte. Une fois la pioche des enchères vide, sa piste raccourcit.

    Les étapes sans choix sont sautées.
    -# Règles maison : un lot est une recette entière, et la garde si le bâtiment est amélioré. Si vous n’avez ni bâti ni pris les 5 pièces, vous les recevez en fin de tour. Les marchandises et l’or ne s’épuisent jamais.
rules-rusty-3-title = Les bâtiments
rules-rusty-3 =
    Vous pouvez acheter un bâtiment par tour, avec de l’or et souvent des marchandises :
    - la carte du dessus de l’une des six **piles de base**, de plus en plus chères ;
    - ou l’une des cinq de la **piste des enchères**. On n’y enchérit pas : les cartes récentes coûtent simplement un supplément, compris dans les prix affichés.

    {"**"}Leur rôle**
    - Les **producteurs** fournissent des marchandises au début de chacun de vos tours suivants.
    - Les **transformateurs** changent un lot en marchandises plus précieuses pour votre prochain tour. Ils se chargent dès l’achat.
    - Les **entrepôts** permettent de garder plus de marchandises.
    - Les **marchés** permettent aussitôt de vendre davantage par tour à l’Entrepôt royal.
    - Les **exportateurs** donnent aussitôt des caisses pour moins de marchandises.

    Un bâtiment commence au niveau I. **Améliorez-le** au niveau II puis III dès que vous pouvez payer, même le tour de son achat. Vous pouvez en avoir plusieurs du même type, et leurs effets s’additionnent.

    {"**"}Plateau** montre tout ce qui est à vendre, et `/jeu carte` montre les trois niveaux d’une carte.
rules-rusty-4-title = Le commerce
rules-rusty-4 =
    {"**"}L’Entrepôt royal** vend de tout, cher, et chaque marchandise vous coûte aussi **1 point d’économie**. Il achète à bas prix, et seulement 2 marchandises par tour, sauf si vous avez des marchés.

    {"**"}Entre joueurs**, chaque marchandise vendue ou troquée rapporte **1 point d’économie** (voir les limites à la page des règles maison), et acheter n’en coûte aucun. Un échange réunit toujours le joueur dont c’est le tour et un autre.

    {"**"}L’étal** est votre part du plateau de commerce. À votre tour, mettez-y des marchandises avec un prix. Les autres les achètent d’un clic à leur tour, même en votre absence. Elles ne prennent pas de place, mais **ne reviennent jamais** : on ne peut que les échanger, ou les vendre à l’Entrepôt royal.

    {"**"}Les offres.** Envoyez-en une toute prête, ou composez la vôtre. L’autre accepte, refuse ou négocie ; le jeu continue, et l’offre expire avec le tour. Hors de votre tour, seules les marchandises de votre étal peuvent être cédées.

    Un ordinateur dit pourquoi il refuse, et fait une contre-offre s’il le peut. S’il vous fait une offre, il attend votre réponse : trente secondes si vous jouez à plusieurs sur un serveur, et sinon sans limite. Vous pouvez couper ses offres dans **Ma place**.
    -# Règles maison : les prix affichés sont notre ajout, et se changent à tout moment. On n’échange que des marchandises et de l’or. Chacun peut faire 12 offres par tour.
rules-rusty-5-title = Commandes, caisses et fin
rules-rusty-5 =
    {"**"}Les commandes.** Cinq sont visibles. Payez ce que l’une d’elles demande, des marchandises de votre stock et parfois de l’or : elle est à vous, pour 1 point. Honorez-en autant que vous pouvez ; les nouvelles arrivent à la fin de votre tour. Chaque commande honorée est **annoncée** à la table, mais aucun total n’est affiché avant la fin : à vos rivaux de s’en souvenir.

    S’il vous manque des marchandises, le même clic les achète. Ses chiffres comptent cet or et cette économie : une commande peut donc valoir moins d’un point.

    {"**"}Les caisses.** Livrez des marchandises d’une même catégorie, mélangées à votre gré, contre une caisse qui vaut 1 point. La meilleure catégorie en demande moins, et les exportateurs ont leurs propres taux. L’image de la table indique les taux.

    {"**"}La fin** survient quand la pioche des commandes ou les caisses s’épuisent. On termine la manche avec la réserve, pour que chacun ait joué autant de tours, puis on compte les points. Si la pioche se vide en complétant la rangée après le tour de la dernière place, on joue encore une manche finale. Au moins une commande est piochée à chaque tour : la fin n’est jamais loin. L’image affiche les deux compteurs, et la table prévient quand une manche pourrait être la dernière.
    -# Règle maison : l’hôte peut activer **Manche finale en plus**, qui ajoute une manche entière, soit huit au plus. Elle est désactivée par défaut.
rules-rusty-6-title = Le décompte
rules-rusty-6 =
    - **Caisses :** 1 point chacune.
    - **Commandes :** 1 point chacune.
    - **Séries de commandes :** +1 pour une de chacune des quatre couleurs, +1 pour quatre d’une couleur, +2 pour cinq d’une couleur.
    - **Économie :** 1 point par tranche complète de 3. Sous zéro, chaque point d’économie vaut **−1 point**.
    - **Course à l’économie :** +2 pour le premier, −2 pour le dernier.

    {"**"}Les égalités**, y compris dans cette course, reviennent à qui a :
    1. le plus de types de bâtiments que nul autre ne possède ;
    2. le plus de ces bâtiments au niveau III ;
    3. le plus de ces bâtiments améliorés ;
    4. le moins de bâtiments ;
    5. le plus de marchandises ;
    6. le plus d’or.
    Si l’égalité persiste, la victoire est partagée.
    -# Règles maison : une commande ne compte que dans une série, les séries peuvent se répéter, et la meilleure répartition est trouvée pour vous. Les joueurs encore à égalité dans la course reçoivent chacun +2 ou −2, sauf si tous sont à égalité.
rules-rusty-7-title = Deux règles maison sur les ventes
rules-rusty-7 =
    Selon la règle imprimée, toute marchandise vendue à un joueur rapporte de l’économie. Deux options limitent ce que rapporte une vente. Aucune n’interdit d’échange.

    {"**"}Revendre ne rapporte aucun point** est une option active, sauf si l’hôte la désactive. Sans elle, deux amis pourraient se repasser la même planche à l’infini.
    - Une marchandise ne vous rapporte de l’économie qu’autant de fois que vous l’avez produite, celles du départ comprises.
    - Une même marchandise présente des deux côtés d’un échange s’annule.

    {"**"}Seules 2 marchandises vendues comptent par manche** est une option inactive, sauf si l’hôte l’active. Vos ventes rapportent alors au plus **2 points d’économie par manche** : deux complices gagnent peu à troquer toute leur production. Elle freine aussi les marchands honnêtes, mais une partie n’est classée qu’avec cette option.

    Inutile de compter : une offre indique ce que chacun y gagnerait avant tout accord.
