game-rusty = Rusty Industry

good-wood = Bois
good-clay = Argile
good-food = Vivres
good-sulphur = Soufre
good-brick = Brique
good-iron = Fer
good-cog = Rouage

part-orders = Commandes
part-sets = Séries
part-crates = Caisses
part-economy = Économie
part-competition = Course à l’économie
