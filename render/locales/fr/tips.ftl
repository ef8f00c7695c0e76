button-no-tips = Couper les astuces
done-no-tips = Les astuces sont coupées dans toutes vos parties. `/moi astuces` les rétablit.
name-tips = astuces
command-me-tips = Activer ou couper les astuces de vos premières parties contre des ordinateurs
describe-show-tips = Si la table explique chaque nouveauté en une ligne
me-tips = Astuces de première partie : **{ $tips ->
     [on] oui
    *[off] non
 }**
tip-auction-aim = Dans cette partie, vous êtes { $mark }. Gagnez des { -carte }s, et gardez de quoi les { -construire }.
tip-auction-last-round = Après ce tour, seul ce qui est { -construit } compte, et 3 thalers valent 1 point.
tip-expiring = L’ère s’achève avec ce tour : votre technologie sera perdue si elle n’est pas { -construit }e.
tip-going-late = L’ère s’achève avec ce tour : une usine { -construit }e plus tard perd ses propres points.
tip-new-era = Nouvelle ère ! La banque vend 1 les ressources des ères passées que personne ne produit.
tip-subsidy = Seule la subvention permet d’enchérir. Elle coûte 5 points : mieux vaut souvent passer.
tip-cashing = Pour enchérir, il faudrait encaisser une matière première pour 1 thaler, et la perdre.
tip-decide = Vendre est votre principal revenu. Ne gardez qu’un lot que vous pourrez { -construire }.
tip-build = Seules les { -carte }s { -construit }es marquent ou produisent. Les autres attendent en main.
tip-no-input = Ce lot demande une ressource encore introuvable : impossible de le { -construire } d’ici là.
tip-discount = Une fois { -construit }e, cette usine réduit de 1 thaler le prix de vos { -carte }s suivantes.
tip-technology = Une technologie ne coûte que ses ressources, mais ne se { -il-construit } que dans son ère.
tip-bonus = Un bonus ne vaut rien seul : il marque pour chaque usine assortie que vous { -construisez }.
tip-raw = Une matière première ne se construit pas. Elle sert de ressource, ou s’encaisse pour 1.
tip-joker = Un joker ne se développe pas. Il sert de ressource, ou vaut 2 points à la fin.
tip-pass-on-all = Si aucun lot du tour ne vous tente, **Tout passer** vous épargne des clics.
tip-rusty-aim = Dans cette partie, vous êtes { $mark }. Produisez, puis honorez, exportez et vendez.
tip-rusty-last-round = La fin approche. L’or et les marchandises restants ne valent rien : faites-en des points.
tip-offer = Chaque marchandise vendue à un joueur rapporte 1 en économie. Refuser ne coûte rien.
tip-load = Ce que vous chargez sort au prochain tour, sans prendre de place d’ici là.
tip-discard = Le stock se vérifie au début de votre tour. Ce qui est à l’étal ne compte pas.
tip-negative-economy = Sous zéro, chaque point d’économie coûte un point. Vendez aux joueurs pour remonter.
tip-secret-orders = Vos commandes sont secrètes : l’image omet leurs points, mais **Ma place** les compte.
tip-trade-board = Un rival a garni son étal. Y acheter, par le menu 📦, ne coûte aucune économie.
tip-crate = Vous avez de quoi exporter une caisse, qui vaut 1 point.
tip-extra-taler = { GAME() ->
     [industry] Une fois par ère, un lot apporte un thaler de plus à chacun. Il est sorti ce tour-ci.
    *[other] Chacun reçoit un thaler de plus au début de l’ère III, et de chacune des suivantes.
 }
tip-advance-orders = **Ordres** répond pour vous à l’avance. C’est utile dans les parties lentes, à plusieurs.
