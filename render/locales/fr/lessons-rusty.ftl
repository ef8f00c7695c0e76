lesson-first-building = Les **bâtiments** produisent des marchandises. Vous pouvez en acheter **un par tour**. Vous avez 5 pièces, 1 bois et 1 argile.
lesson-upgrade = Votre tour dure autant que vous voulez. Un bâtiment s’**améliore** au niveau II puis III, dès que vous pouvez payer. Au niveau II, votre mine produit 3 argiles au lieu de 2.
lesson-produce = Votre **stock** n’a pas encore grossi. Un nouveau bâtiment produit au **début de votre prochain tour**, puis à chaque tour. Finissez celui-ci, et voyez.
lesson-processor = Votre mine a produit 3 argiles ! Certains bâtiments **transforment** des marchandises en d’autres, plus précieuses. Une Briqueterie vaut mieux que les 5 pièces reçues quand on ne bâtit rien.
lesson-load = Un bâtiment de transformation doit être **chargé**. L’argile y entre maintenant, et les briques en sortent au début de votre **prochain tour**.
lesson-royal-sale = Il vous faut de l’or. L’**Entrepôt royal** est la banque du jeu. Il achète à bas prix, et seulement **2 marchandises par tour**. Les coups sans bouton sont dans les menus.
lesson-buy-from-player = La commande du **Puits** demande 2 argiles et 1 bois, qui vous manque. { robot-1 } en a mis en vente, et vous pouvez **acheter à un rival** sans rien demander.
lesson-order = Livrez les marchandises pour **honorer une commande** : **1 point**. Vous pouvez en honorer plusieurs par tour. **Laquelle** pouvez-vous payer maintenant ? Honorez-la.
lesson-last-round = Votre premier point ! L’image ne compte les commandes qu’à la fin. Quand **les commandes ou les caisses s’épuisent**, on finit la manche et **la partie s’achève**. Cela prend sept tours au plus.
lesson-turn-begins = Vos briques sont prêtes. Chaque tour commence ainsi : vous **récoltez**, puis pouvez **recharger** vos bâtiments. Plus tard dans le tour, seul un bâtiment tout juste acheté peut être chargé.
lesson-crate = Une **caisse** vaut aussi **1 point**. Il faut **2 briques ou rouages**, ou bien **5** des autres marchandises. Aucune commande ne vous convient ce tour-ci. **Pouvez-vous marquer quand même ?**
lesson-trade-board = Mettez votre surplus en vente, et vos rivaux pourront l’acheter à leur tour. La ligne encadrée est votre **étal**. Ce qui s’y trouve **ne revient jamais** en stock : on ne peut que le vendre ou l’échanger.
lesson-gold = Si vous n’achetez **aucun bâtiment** pendant un tour, vous recevez **5 pièces**. L’or ne sert qu’à acheter : à la fin, or, marchandises et bâtiments ne valent rien.
lesson-economy = Chaque marchandise **vendue à un joueur** rapporte **1 en économie**. À la fin, **3 en économie font 1 point**. Le premier en économie gagne **2 points**, et le dernier en **perd 2**.
lesson-storage = Vous avez 7 marchandises, mais ne pouvez en **stocker que 5**. On le vérifie une fois par tour, juste après le chargement. Ce qui est chargé ou à l’étal **ne compte pas**.
lesson-discard = Il en reste une de trop, à **défausser** sans contrepartie. Pour l’éviter, utilisez, vendez ou mettez à l’étal vos marchandises avant de finir un tour.
lesson-royal-purchase = Un seul clic peut acheter ou vendre ce qui manque. La commande Boulangerie demande des vivres, pris à l’**Entrepôt royal**. Chaque achat y coûte **1 en économie**. Sous zéro, **chacun vous fait perdre un point**.
lesson-other-buildings = D’autres bâtiments permettent de stocker plus, de vendre plus ou d’exporter à meilleur taux. **Plateau** montre tous ceux à vendre, et **Aide** explique chaque décision. Un **Entrepôt** vous serait utile.
lesson-sets = Les **séries** de commandes rapportent en plus : **+1** pour une de chaque couleur, **+1** pour quatre d’une couleur, **+2** pour cinq. Voici votre troisième rouge.
lesson-alone-set = **À vous de jouer, sans aide.** Il vous reste 2 briques. Un seul coup en fait **2 points**. Lequel ?
lesson-alone-set-clue = Vous avez honoré trois commandes rouges. Pensez aux séries, et réessayez.
lesson-alone-set-done = Bravo : le Rempart est votre quatrième commande rouge. Il rapporte 1 point, et 1 de plus pour la série !
lesson-recap-rusty = Pour votre première partie :
 - Bâtissez tôt, et marquez ensuite.
 - Vendez aux joueurs, et évitez d’acheter à l’Entrepôt royal.
 - La table suggérera quelques coups, sur des boutons bleus.
lesson-order-clue = Vous avez 1 bois et 2 argiles. Trouvez la commande qui demande exactement cela.
lesson-crate-clue = Cela ne marque rien pour l’instant. Vous avez assez de briques pour exporter une caisse.
lesson-offer-a-deal = Regagnez cette économie ! **Offre** propose n’importe quel échange de marchandises et d’or. Trocs et dons rapportent aussi de l’économie, mais seulement pour ce que **vous avez produit**. En voici une, toute prête.
