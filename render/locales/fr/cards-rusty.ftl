# Les cartes de Rusty Industry. « Sawmill » et « Pottery » sont déjà dans cards-auction.ftl.

## Bâtiments

card-clay-mine = Mine d’argile
card-iron-mine = Mine de fer
card-brick-factory = Briqueterie
card-warehouse = Entrepôt
card-market = Marché
card-farm = Ferme
card-sulphur-mine = Mine de soufre
card-workshop = Atelier
card-homestead = Métairie
card-scrapyard = Ferraillerie
card-river-wharf = Quai fluvial
card-caravan-post = Caravansérail
card-airship-dock = Aérogare
card-royal-depot = Dépôt royal

## Commandes

card-cottage = Chaumière
card-chimney = Cheminée
card-town-wall = Rempart
card-roof-tiles = Tuiles
card-bakery = Boulangerie
card-well = Puits
card-watchtower = Tour de guet
card-chapel = Chapelle
card-bridge = Pont
card-bathhouse = Thermes
card-clock-tower = Beffroi
card-fireworks = Feux d’artifice
card-matches = Allumettes
card-lanterns = Lanternes
card-dyes = Teintures
card-medicine = Remèdes
card-barrels = Tonneaux
card-scaffolding = Échafaudage
card-fence = Clôture
card-cannon = Canon
card-gunpowder = Poudre
card-furniture = Meubles
card-glazes = Émaux
card-banquet = Banquet
card-rations = Rations
card-stable = Écurie
card-cider-press = Pressoir
card-smokehouse = Fumoir
card-beehives = Ruches
card-dovecote = Pigeonnier
card-fertiliser = Engrais
card-plough = Charrue
card-windmill = Moulin à vent
card-orchard = Verger
card-vineyard = Vignoble
card-automaton = Automate
card-steam-engine = Machine à vapeur
card-anvil = Enclume
card-rails = Rails
card-pump = Pompe
card-loom = Métier à tisser
card-crane = Grue
card-boiler = Chaudière
card-music-box = Boîte à musique
card-armour = Armure
card-stove = Poêle
card-printing-press = Presse à imprimer

## Personnages

card-tinker = Bricoleur
card-baroness = Baronne
card-prospector = Prospecteur
card-merchant = Marchand
