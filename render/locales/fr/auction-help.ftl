# L’aide sur la décision en cours et les pages de règles. Une ligne ne peut pas commencer par un astérisque.

auction-help-choose =
    Le commissaire-priseur choisit le prochain lot. Chacun des autres enchérit une fois ou passe, puis il vend au plus offrant ou garde le lot. Tous les lots en vente partiront ce tour-ci : seul l’ordre se choisit.
    Vendre rapporte de l’argent et permet de proposer un autre lot. Si vous gardez un lot, ou si personne n’en veut, il est à vous et vous passez la main. Proposez donc d’abord ce que veulent les autres, puis ce que vous voulez.
auction-help-bid =
    Chacun, sauf le commissaire-priseur, parle une seule fois : il dépasse la meilleure enchère ou il passe. Enchérissez donc assez haut pour décourager les suivants.
    Le commissaire-priseur vend ensuite au plus offrant ou garde le lot{ $game ->
        [industry] , en payant le montant de la meilleure enchère.
       *[industria] , gratuitement.
    } Vous ne payez que si vous l’obtenez. Une { -carte } gagnée reste à { -construire } : gardez de l’argent pour cela.
auction-help-decide =
    - **Vendre** : le plus offrant vous paie et prend le lot. Vous restez commissaire-priseur.
    - **Garder** : le lot est à vous et le joueur suivant devient commissaire-priseur. { $game ->
        [industry] Il faut détenir tout le montant de l’enchère. Il est distribué thaler par thaler autour de la table, vous compris ; le bouton indique le coût réel.
       *[industria] Cela ne coûte que l’argent que vous refusez.
    }
auction-help-build =
    Une { -carte } ne sert à rien tant qu’elle n’est pas { -construit }e. Vous pouvez { -construire } { $game ->
        [industry] jusqu’à deux { -carte }s par tour, de tout type.
       *[industria] une usine, une technologie et un bonus par tour.
    } Il faut payer son prix et fournir ses ressources : chaque bouton est une façon de le faire.
    Une ressource est gratuite si l’une de vos usines la produit. Sinon, payez 1 à un rival qui la produit, ou à la banque si personne ne la produit et qu’elle en vend, ou utilisez { $game ->
        [industry] le joker correspondant.
       *[industria] la matière première correspondante.
    }
    Les autres { -carte }s restent en main. Mais une fois son ère passée, une usine perd ses points imprimés et une technologie disparaît.
auction-help-over = Connexions, bonus et argent ont été ajoutés aux points de prestige marqués en jeu. Le plus haut total l’emporte.
auction-help-factory = Une fois { -construit }e, une usine marque ses points si son ère n’est pas passée. Ce qu’elle produit est ensuite gratuit pour vous, et vos rivaux vous le paient 1.
auction-help-technology = Une technologie ne coûte que ses ressources, mais doit être { -construit }e avant la fin de son ère.
auction-help-bonus = Une fois { -construit }, un bonus marque en fin de partie pour chaque usine assortie que vous avez { -construit }e, c’est-à-dire située sur son réseau. { $game ->
        [industry] Plusieurs bonus d’un même réseau se cumulent.
       *[industria] Un second bonus du même réseau ne rapporte rien.
    }
auction-help-raw = Une matière première ne se { -il-construit } pas. Utilisez-la comme ressource, ou encaissez-la à tout moment pour 1 thaler.
auction-help-joker = Un joker ne se { -il-construit } pas. Utilisez-le comme ressource, ou gardez-le pour 2 points en fin de partie.
auction-help-for-you = Pour vous : { $worth }
auction-help-goal = **Le but** est d’avoir le plus de points de prestige : ceux des { -carte }s { -construit }es, 3 par connexion entre deux d’entre elles, les bonus, et 1 par série de 3 thalers.
auction-help-money = { $game ->
        [industry] À court d’argent ? Une fois par partie, la subvention donne 3 thalers et coûte 5 points.
       *[industria] À court d’argent ? Une matière première s’encaisse pour 1 thaler dans Ma place.
    }
auction-help-orders = -# Pour moins attendre, les ordres à l’avance permettent de préparer dès maintenant tout le tour.

## Pages communes aux deux jeux

-auction-rules-aim =
    Vous bâtissez un empire industriel au fil des ères, de la carrière d’argile à l’usine de robots. Qui a le plus de points de prestige gagne.

    Chacun commence avec 4 thalers, et l’argent est public. Chaque ère compte 12 { -carte }s, qui sortent par petits groupes : ce sont les **lots**. À chaque tour :
    1. Chacun reçoit 1 thaler.
    2. De nouveaux lots sont révélés, en général un par joueur.
    3. Les lots passent aux enchères, un par un.
    4. À tour de rôle, chacun peut { -construire } des { -carte }s qu’il a gagnées.
    5. Le joueur suivant devient premier joueur.

    Quand les 12 { -carte }s d’une ère sont parties, la suivante commence. La table ne propose que des coups permis et joue seule les étapes sans choix.
-auction-rules-short = Variante maison : la **partie courte**, à choisir avant de commencer, s’achève après l’ère III. Elle ne compte pas dans vos résultats.
-auction-rules-bidding =
    Le premier joueur est d’abord **commissaire-priseur** et choisit un lot. À partir de la place suivante, chacun des autres enchérit une fois ou passe. Une enchère vaut au moins 1, dépasse la précédente et n’excède pas l’argent du joueur.

    Puis le commissaire-priseur choisit :
    - **Vendre.** Le plus offrant le paie et prend le lot. Le commissaire-priseur choisit le lot suivant.
-auction-rules-no-bid =
    Si personne n’enchérit, le commissaire-priseur doit prendre le lot, sans payer, et passe aussi la main.

    Les revenus sont maigres : c’est en vendant qu’on s’enrichit. Une { -carte } gagnée reste à { -construire }, alors gardez de l’argent.

    Règle maison : une enchère est définitive dès que le joueur suivant a joué, et un lot ne peut pas être retiré.
-auction-rules-inputs =
    Pour { -construire } une { -carte }, payez son prix à la banque et fournissez chacune de ses ressources :
    - gratuitement, si l’une de vos usines { -construit }es la produit ;
    - ou pour 1 thaler, chez un rival qui la produit. Vous choisissez lequel, et il ne peut pas refuser ;
    - ou pour 1 thaler, à la banque, si personne ne la produit et qu’elle en vend ;
    - ou, si vous le voulez, avec la matière première ou le joker qui la fournit.

    Une usine produit sans limite, dès qu’elle est { -construit }e. La banque ne vend rien à l’ère I, puis s’étoffe à chaque ère.
-auction-rules-cards =
    - Une **usine** marque aussitôt ses points si elle est { -construit }e dans son ère. Plus tard, elle les perd, mais produit et compte toujours pour les connexions et les bonus.
    - Une **technologie** ne coûte que ses ressources et marque aussitôt. Non { -construit }e à la fin de son ère, elle est perdue.
    - La **Banque** et la **Bourse** sont des usines. Chacune réduit de 1 le prix de ce que vous { -construisez } ensuite, mais pas celui des ressources.
-auction-rules-scoring =
    La partie s’achève après la phase de { -construction } du dernier tour. Les { -carte }s non { -construit }es ne valent rien. Aux points de prestige marqués en jeu, ajoutez :
    - **3** par connexion dont vous avez { -construit } les deux bouts ;
    - **1** par série de 3 thalers ;
-auction-rules-ties =
    À égalité, le plus de { -carte }s { -construit }es l’emporte, puis le plus d’argent.

    Règles maison : si l’égalité persiste, la victoire est partagée ; pièces et jetons ne manquent jamais.
-auction-rules-table =
    - La table indique qui doit décider quoi. L’aide explique la décision en cours.
    - **Tout passer** passe pour vous sur chaque lot en vente.
    - **Ordres** permet de préparer tout un tour en secret : vos enchères, l’ordre dans lequel vous proposeriez les lots, vos prix de vente et vos { -construction }s. Si un ordre ne convient plus, la question vous est posée.
    - **Ma place** montre vos { -carte }s et ce que chacune rapporterait.
    - Si vous ne pouvez ni surenchérir ni { -construire }, on ne vous attend pas.

    Pour débuter : gagnez tôt une usine qui produit, { -construisez } vos { -carte }s dans leur ère et cherchez celles qui sont reliées aux vôtres.

## Industria

rules-industria-1-title = Le jeu en bref
rules-industria-1 =
    { -auction-rules-aim }

    On joue cinq ères à quatre, et quatre ères à trois. Chacun reçoit 1 thaler de plus au début des ères III, IV et V.

    { -auction-rules-short }
rules-industria-2-title = Les enchères
rules-industria-2 =
    { -auction-rules-bidding }
    - **Garder.** Il prend le lot gratuitement, et le joueur suivant devient commissaire-priseur.

    { -auction-rules-no-bid }
rules-industria-3-title = { -Construire }
rules-industria-3 =
    À votre tour, vous pouvez { -construire } une usine, une technologie et un bonus, dans l’ordre voulu.

    { -auction-rules-inputs }
    - Ère II : Pierre, Brique, Bois
    - Ère III : Fer, Céramique, Verre
    - Ère IV : Électricité, Ciment, Acier
    - Ère V : Plastique, Ordinateurs
rules-industria-4-title = Les { -carte }s
rules-industria-4 =
    { -auction-rules-cards }
    - Un **bonus** se { -il-construit } à toute ère. Il marque à la fin, pour vos **usines assorties**, celles qui portent son symbole.
    - Une **matière première** ne se { -il-construit } pas. Utilisez-la comme ressource, ou encaissez-la à tout moment pour 1 thaler.

    Règles maison : les { -carte }s de chacun sont visibles, et les cinq types de bonus ont cinq symboles distincts.
rules-industria-5-title = Le décompte
rules-industria-5 =
    { -auction-rules-scoring }
    - **2** par usine { -construit }e portant le symbole d’un bonus que vous avez { -construit }. Un second bonus du même type ne rapporte rien.

    { -auction-rules-ties } Les matières premières restantes sont encaissées pour vous.
rules-industria-6-title = Jouer ici
rules-industria-6 = { -auction-rules-table }

## Industry

rules-industry-1-title = Le jeu en bref
rules-industry-1 =
    { -auction-rules-aim }

    Il y a cinq ères. Quand le lot de la colonne A sort, chacun reçoit 1 thaler de plus.

    Règle maison : la pioche recommandée par le livret s’applique, sauf si l’hôte la désactive. À trois, on tire 4 lots aux ères IV et V ; à quatre, 3 lots à l’ère V. Chacun commence ainsi autant de tours.

    { -auction-rules-short }
rules-industry-2-title = Les enchères
rules-industry-2 =
    { -auction-rules-bidding }
    - **Garder.** Il doit détenir tout le montant de l’enchère, et le distribue thaler par thaler autour de la table, à partir de la place suivante, lui compris. Le joueur suivant devient commissaire-priseur.

    { -auction-rules-no-bid }
rules-industry-3-title = { -Construire }
rules-industry-3 =
    À votre tour, vous pouvez { -construire } jusqu’à deux { -carte }s, de tout type.

    { -auction-rules-inputs }
    - Ère II : Pierre, Brique, Bois
    - Ère III : Fer, Céramique, Verre
    - Ère IV : Câble, Ciment, Acier
    - Ère V : Plastique, Ordinateurs
rules-industry-4-title = Les { -carte }s et la subvention
rules-industry-4 =
    { -auction-rules-cards }
    - Un **bonus** se { -il-construit } à toute ère. Il marque à la fin, pour vos **usines assorties**, celles de son réseau : rivière, voies ferrées, pipeline ou lignes électriques.
    - Un **joker** ne se { -il-construit } pas. Utilisez-le comme ressource, ou gardez-le pour ses points. L’un d’eux remplace n’importe quelle ressource.

    Une fois par partie, à tout moment, vous pouvez prendre la **subvention** : vous recevez 3 thalers tout de suite, et perdez 5 points à la fin. Règle maison : elle ne rouvre jamais une décision déjà prise.
rules-industry-5-title = Le décompte
rules-industry-5 =
    { -auction-rules-scoring }
    - pour chaque bonus { -construit }, ses **2 ou 3** points par usine que vous avez { -construit }e sur son réseau. Les bonus d’un même réseau se cumulent ;
    - **2** par joker inutilisé ;
    - **−5** si vous avez pris la subvention.

    { -auction-rules-ties }
rules-industry-6-title = Jouer ici
rules-industry-6 =
    { -auction-rules-table }

    La table vous attend chaque fois que la subvention vous permettrait d’agir. Cela se désactive dans Ma place.
