game-rusty = Rusty Industry

good-wood = Wood
good-clay = Clay
good-food = Food
good-sulphur = Sulphur
good-brick = Brick
good-iron = Iron
good-cog = Cog

part-orders = Orders
part-sets = Sets
part-crates = Crates
part-economy = Economy
part-competition = Economy race
