## The workbook. Its sheets, headings and known words are English in every language.

workbook-title = Your cards for { $game }
workbook-step = Step { $number }
workbook-steps =
    Open the sheets below, and type over the values with those of your box. Many cells have a drop-down list.
    Sort the rows or add columns of notes as you like, but keep the headings. The column “number” remembers the order.
    Save as .xlsx, and upload the file on Discord with /settings cards. It shows what would change, and waits for your yes. In a terminal: magnate cards check FILE
workbook-published = Published
workbook-published-means = Bold on green: a value from the rulebook, a review or a players’ guide.
workbook-ours = Ours
workbook-ours-means = Any other value is our reconstruction, or was entered by you. These are the ones to check first.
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
