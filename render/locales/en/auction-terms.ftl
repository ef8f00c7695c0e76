resource-stone = Stone
resource-brick = Brick
resource-wood = Wood
resource-iron = Iron
resource-ceramic = Ceramic
resource-glass = Glass
resource-electricity = Electricity
resource-cable = Cable
resource-cement = Cement
resource-steel = Steel
resource-plastic = Plastic
resource-computers = Computers
resource-any = Any resource

network-canal = Canal
network-port = Port
network-tracks = Tracks
network-pipeline = Pipeline
network-data = Data network
network-river = River
network-power = Power lines

kind-factory = Factory
kind-technology = Technology
kind-bonus = Bonus
kind-raw = Raw material
kind-joker = Joker

game-industria = Industria
game-industry = Industry
option-short_game = Short game (house variant, unrated)

part-buildings = Cards
part-links = Links
part-bonuses = Bonuses
part-money = Money
part-jokers = Jokers
part-subsidy = Subsidy
