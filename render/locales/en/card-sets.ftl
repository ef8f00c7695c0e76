## The workbook. Its sheets, headings and known words are English in every language.

workbook-title = Your cards for { $game }
workbook-step = Step { $number }
workbook-steps =
    Open the sheets below, and type over the values with those of your box. Many cells have a drop-down list.
    Sort the rows or add columns of notes as you like, but keep the headings. The column “number” remembers the order.
    Save as .xlsx or .ods, and upload the file on Discord with /settings cards. It shows what would change, and waits for your yes. In a terminal: magnate cards check FILE
workbook-published = Published
workbook-published-means = Bold on green: a value from the rulebook, a review or a players’ guide.
workbook-ours = Ours
workbook-ours-means = Any other value is our own reconstruction, or one that you entered. Check these against your box first.
workbook-sheet-card =
    A row for each of the 60 cards. An empty cell means 0, or nothing.
    era, column: the card’s place on the board. Each of the 5 eras has columns A to L.
    cost, needs: the Talers and resources to build it. A technology costs no Talers.
    makes: { $game ->
        [industry] what a factory produces, or a joker stands for. The wild joker’s is “any”.
       *[other] what a factory produces, or a raw material gives.
    }
    points: printed on the card. On a bonus, the points for each factory of its network.
    networks: those that a factory is on, or the one that a bonus rewards.
    links: the cards that it is joined to, named at either end. If you rename a card, rename it here too.
    discount: Talers off its owner’s later builds, as the Bank gives.
workbook-sheet-building =
    36 basic buildings, in six piles by name, and 30 auction buildings.
    cost, upgrade: amounts, such as “3 gold, 1 clay”. Write 0 for free.
    level: fill in only what the kind uses. A producer makes, and a processor takes and makes. A warehouse has storage, a market has sales, and an exporter has a rate: the goods for one crate.
    exports: the goods that an exporter accepts.
workbook-sheet-order = 48 orders, each with its colour and a cost such as “1 wood, 2 brick”.
workbook-sheet-good = Each good’s tier, what the Royal Warehouse pays for it (sell), and what it charges (buy).
workbook-sheet-character = The names of the 4 characters.
workbook-sheet-game =
    { $game ->
        [rusty] The goods for one crate in each tier, and the surcharge of each auction slot, from the left.
       *[other] Which game this is. Leave it as it is.
    }
workbook-choose = Choose from the list.
workbook-between = Enter a whole number from { $least } to { $most }.

## Handing a set out, and taking it back

name-export-cards = export-cards
command-settings-export-cards = Download this server’s cards as a workbook to edit
describe-set-name = A name for these cards, which tables will show. By default, the file’s name
cards-workbook = Here are this server’s { $game } cards. Edit them in a spreadsheet, and send the file back with `/settings cards`.
cards-how = To enter the cards of your own box, begin with `/settings export-cards`.
cards-in-force = { $game } cards: **{ $name }**
cards-custom = 🗂️ Custom cards: this server’s own
cards-custom-named = 🗂️ Custom cards: **{ $name }**
upload-title = { $game } cards: { $name }
upload-changes =
    { $count ->
        [0] These are the same as the cards in use.
        [one] **1 entry would change:**
       *[other] **{ $count } entries would change:**
    }
upload-change = { $name } (no. { $number }): { $changes }
upload-not-unicode = This file is not in UTF-8, so its accents may have been misread: { $names }. If those are wrong, save it as “CSV UTF-8” (or as text in UTF-8), and use that file.
check-changes =
    { $count ->
        [0] It is the same as the built-in set.
        [one] 1 entry differs from the built-in set:
       *[other] { $count } entries differ from the built-in set:
    }
upload-nothing = none
upload-question = Nothing has changed yet. Use these cards for games that start from now on?
upload-accept = Yes, use them
upload-simulate = Simulate
upload-back = Changes
upload-saved = ✅ Your { $game } cards are saved as **{ $name }**. Running games keep the cards that they began with.
upload-outdated = This upload has already been accepted, cancelled or replaced by a later one. `/settings show` says which cards are in use.
upload-trying = Computers are playing with these cards. The result appears above within about { $seconds } seconds.
upload-trying-already = A simulation is running in this server already. Try again in a few seconds.
upload-trial =
    { $games ->
        [one] In 1 game between { $players } normal computers:
       *[other] In { $games } games between { $players } normal computers:
    }
upload-mean = Average score: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
upload-wins = Games won, by position in the order of play: { $seats }
upload-seat-wins = { $seat }: **{ $share }%**
upload-never-built =
    { $count ->
        [0] Never built: **none**
       *[other] Never built: { $cards }
    }
upload-margin = With so few games, luck alone can move each of these percentages by { $margin } points.
