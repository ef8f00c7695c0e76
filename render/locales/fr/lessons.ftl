lessons-which = **Quel jeu voulez-vous apprendre ?** Une leçon dure cinq à dix minutes, et personne d’autre ne la voit.
lessons-learnt = ✅ Vous avez appris { $games }.
button-differences = Juste les différences d’{ $game }
button-go-on = Reprendre la leçon : { $game }
button-restart = Recommencer { $game }
button-start-again = Recommencer
button-first-game = Jouer une première partie facile
button-other-lessons = Autres leçons
button-take-lesson = Suivre la leçon
lesson-offer = 🎓 **Vous découvrez { $game } ?** Une leçon privée l’enseigne en cinq à dix minutes. Vous gardez votre place, mais l’horloge de la table, s’il y en a une, continue de tourner.
aim-industria = **Le but : marquer le plus de points, en { -construisant } des { -carte }s gagnées aux enchères.**
aim-industry = { aim-industria }
aim-rusty = **Le but : marquer le plus de points, en produisant pour des commandes, des caisses et vos rivaux.**
lesson-aim-same = **Même but : { -construire } des { -carte }s pour marquer le plus de points.**
lesson-title = Leçon : { $game } · Étape { $step } sur { $steps }
lesson-press = Appuyez sur **{ $label }**.
lesson-pick = Choisissez **{ $label }** dans le menu.
lesson-not-played = Ce coup n’est pas joué : la leçon suit un autre chemin.
lesson-complete = Leçon terminée
lesson-outdated = Cette leçon a été réécrite depuis que vous l’avez commencée.
refused-in-lesson = Cela fonctionne dans une vraie partie, mais pas dans une leçon. La vôtre vous attend là où vous l’avez laissée.
would-auction = Cela mettrait d’abord en vente { $card }. Tous les lots y passent, dans l’ordre que vous choisissez.
would-bid = Vous offririez { $amount }, à payer seulement si { $name } vous vendait le lot.
would-pass = Passer ne coûterait rien, mais vous ne pourriez plus enchérir sur ce lot.
would-sell = Vendre vous rapporterait { $amount }, et { $name } aurait le lot.
would-keep = Garder vous donnerait le lot { $cost ->
     [0] gratuitement
    *[other] pour { $cost }
 }, mais vous perdriez le marteau et l’offre de { $amount }.
would-build = Vous auriez d’abord { -construit } { $card }, pour { $cost } { $cost ->
     [one] thaler
    *[other] thalers
 }.
would-done = Vous finiriez votre tour. Vos { -carte }s resteraient en main, sans rien rapporter.
would-cash = Encaisser échangerait une matière première contre 1 thaler.
would-subsidy = La subvention vous donnerait 3 thalers, et vous coûterait 5 points à la fin.
would-end = Vous finiriez votre tour, sans plus rien pouvoir faire avant le suivant.
would-add = Vous auriez { $building } ({ $does }) : { $net }.
would-change = Ce coup donnerait : { $net }.
would-decline = Refuser mettrait fin à l’offre, sans rien vous coûter.
would-post = Ces marchandises iraient pour de bon à l’étal, où vos rivaux pourraient les acheter.
would-propose = Votre offre partirait, et l’autre joueur pourrait l’accepter, la refuser ou négocier.
would-ready = Votre bâtiment resterait vide, et ne produirait rien pour votre prochain tour.
would-reprice = Cela changerait le prix que vos rivaux paient à votre étal.
example-player = Alex
example-players = Les lots du tour sont en haut. Dessous, chaque joueur a sa ligne, avec ses thalers et son score.
example-auction = { robot-2 } est commissaire-priseur, et le lot doré est aux enchères.
example-inputs = La Mécanique d’Alex demande du Bois, que produit { robot-2 } : Alex lui paiera 1 thaler.
example-kinds = Un bonus, une usine et une technologie, avec ce que chacun coûte et rapporte.
example-scoring = La Poterie rapporterait son point, et 3 de plus pour sa connexion à la Carrière d’argile d’Alex.
example-table = Un exemple, tiré de la leçon.
example-three-ways = Les trois façons de marquer : commandes, caisses et économie.
example-turn = Alex vient de récolter 6 marchandises. Charger 1 argile les ramène à la limite de 5.
example-market = Dans le cadre, les six piles de base sont à gauche, et la piste des enchères à droite.
example-trade = Alex a mis 2 argiles à l’étal. Un rival en a acheté une, ce qui lui a valu 1 en économie.
example-ending = Les commandes visibles et les taux des caisses, avec ce qu’il en reste.
example-sets = Chaque commande a une couleur, pour les séries. La course à l’économie est en bas.
lesson-score = Vous avez déjà **{ $points } points**{ GAME() ->
     [rusty] , avec les commandes que l’image ne compte pas
    *[other] {""}
 }.
lesson-side-page = Voici une page d’une vraie partie : explorez-la sans crainte. Votre leçon vous attend dans le message du dessus.
