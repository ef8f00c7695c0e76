resource-stone = Pierre
resource-brick = Brique
resource-wood = Bois
resource-iron = Fer
resource-ceramic = Céramique
resource-glass = Verre
resource-electricity = Électricité
resource-cable = Câble
resource-cement = Ciment
resource-steel = Acier
resource-plastic = Plastique
resource-computers = Ordinateurs
resource-any = Ressource au choix

network-canal = Canal
network-port = Port
network-tracks = Voies ferrées
network-pipeline = Pipeline
network-data = Réseau de données
network-river = Rivière
network-power = Lignes électriques

kind-factory = Usine
kind-technology = Technologie
kind-bonus = Bonus
kind-raw = Matière première
kind-joker = Joker

game-industria = Industria
game-industry = Industry
option-short_game = Partie courte (variante non classée)

part-buildings = Cartes
part-links = Connexions
part-bonuses = Bonus
part-money = Argent
part-jokers = Jokers
part-subsidy = Subvention
