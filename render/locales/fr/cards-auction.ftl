## Matières premières et jokers

card-stone = Pierre
card-wood = Bois
card-glass = Verre
card-iron = Fer
card-cement = Ciment
card-steel = Acier
card-computers = Ordinateurs
card-plastic = Plastique
card-wild = Au choix

## Bonus

card-canal = Canal
card-port = Port
card-tracks = Voies ferrées
card-pipeline = Pipeline
card-data-network = Réseau de données
card-railway-station = Gare
card-pump-station = Station de pompage
card-power-station = Station électrique

## Usines

card-quarry = Carrière
card-sawmill = Scierie
card-clay-pit = Carrière d’argile
card-brickworks = Briqueterie
card-iron-ore-mine = Mine de fer
card-watermill = Moulin à eau
card-glassworks = Verrerie
card-bank = Banque
card-pottery = Poterie
card-coal-mine = Mine de charbon
card-ironworks = Fonderie
card-textile-mill = Filature
card-oilfield = Puits de pétrole
card-stock-exchange = Bourse
card-cement-works = Cimenterie
card-power-plant = Centrale
card-cable-works = Câblerie
card-steel-mill = Aciérie
card-chemical-plant = Usine chimique
card-refinery = Raffinerie
card-plastics-plant = Plasturgie
card-computer-plant = Usine de PC
card-reactor = Réacteur
card-car-factory = Usine auto
card-shipyard = Chantier naval
card-genetics-lab = Labo génétique
card-solar-farm = Parc solaire
card-satellite-works = Usine de satellites
card-robot-factory = Usine de robots

## Technologies

card-construction = Construction
card-steam-power = Vapeur
card-engineering = Mécanique
card-pharma = Pharmacie
card-railways = Chemin de fer
card-automobile = Automobile
card-aviation = Aviation
card-telecoms = Télécoms
card-spaceflight = Vol spatial
card-nanotech = Nanotech
card-fibre-optics = Fibre optique
card-internet = Internet
card-robotics = Robotique
