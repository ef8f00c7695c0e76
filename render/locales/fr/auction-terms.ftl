# Les mots qui changent d’un jeu à l’autre : la règle française d’Industry « développe » des « cases ».
# « Construction » et « développement » n’ont pas le même genre : n’accordez rien avec eux.
-carte = { GAME() ->
        [industry] case
       *[other] carte
    }
-Carte = { GAME() ->
        [industry] Case
       *[other] Carte
    }
-construire = { GAME() ->
        [industry] développer
       *[other] construire
    }
-Construire = { GAME() ->
        [industry] Développer
       *[other] Construire
    }
-construit = { GAME() ->
        [industry] développé
       *[other] construit
    }
-il-construit = { GAME() ->
        [industry] développe
       *[other] construit
    }
-construisez = { GAME() ->
        [industry] développez
       *[other] construisez
    }
-construisant = { GAME() ->
        [industry] développant
       *[other] construisant
    }
-construction = { GAME() ->
        [industry] développement
       *[other] construction
    }
-Construction = { GAME() ->
        [industry] Développement
       *[other] Construction
    }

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

part-buildings = { -Carte }s
part-links = Connexions
part-bonuses = Bonus
part-money = Argent
part-jokers = Jokers
part-subsidy = Subvention
