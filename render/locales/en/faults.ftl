fault-at = { $place }: { $problem }
fault-suggestion = Did you mean “{ $suggestion }”?

## The file

fault-too-large = The file is over { $limit } KB, far more than any card set takes.
fault-empty = The file is empty, or holds only comments.
fault-not-text = This is not plain text in an encoding that can be read. Save it as text in UTF-8, which a spreadsheet calls “CSV UTF-8”.
fault-too-deep = The file nests brackets or keys far more deeply than any card set does.
fault-syntax = Line { $line } is not valid TOML: “{ $text }”. Look for a missing =, comma, bracket or quotation mark, there or just above.
fault-repeated-line = Line { $line } sets something that is set already: “{ $text }”. Is the heading of a new card missing above it, or in single brackets?
fault-number-too-long = The file holds an absurdly long number.
fault-no-game = The file does not say which game it is for. Begin it with a line such as game = "industria". The games are: { $known }.
fault-newer-format = This file is in format { $value }, and this version of Magnate reads up to format { $limit }. Update Magnate.
fault-gave-up = Checking stopped after { $limit } faults.

## Spreadsheets

fault-sheet = sheet { $sheet }
fault-row = row { $row }
fault-column = column { $column } ({ $heading })
fault-not-a-workbook = This is not a workbook that can be read. Save or export it as .xlsx or .ods, with no password. The formats .xls, .xlsb and .numbers are not read.
fault-unpacks-too-large = The workbook holds far more than any card set takes. Remove its pictures and other sheets, or copy your values into a newly exported one.
fault-needs-workbook = A CSV file holds one sheet, and this game has several. Save the whole workbook as .xlsx.
fault-no-header = No row holds the headings of a card set, such as: { $known }. Begin with an exported file.
fault-no-sheet = The sheet “{ $sheet }” is missing, or has lost its headings.
fault-two-sheets = The sheets “{ $first }” and “{ $second }” differ, and either could be the one to read. Name the right one “{ $sheet }”.
fault-merged-across = This cell is merged with the one to its left, so its own value is unclear. Unmerge them.
fault-no-column = No column is headed “{ $heading }”. It must be there, even if it is empty.
fault-unknown-heading = This heading is unknown.
fault-second-row = This sheet takes only one row of values.
fault-date = The spreadsheet has turned this into a date or a time: { $value }. Set the cell’s format to text, and type it again.
fault-formula-error = The formula here gives { $value }.
fault-no-stored-value = The file holds no result for the formula here. Open it in a spreadsheet and save it, or type the value.
fault-not-a-bundle = “{ $value }” is not a list of amounts, such as “3 gold, 1 clay”, with each word once.

## Keys and values

fault-missing = This is missing.
fault-unknown-key = The key “{ $value }” is not one of: { $known }.
fault-repeated-key = This is given twice.
fault-unknown-word = “{ $value }” is not one of: { $known }.
fault-not-a-number = “{ $value }” is not a whole number.
fault-not-a-string = { $value } should be text, in quotation marks.
fault-not-a-table = “{ $value }” should be a table of keys and values.
fault-too-low = { $value } is too low. The least is { $limit }.
fault-too-high = { $value } is too high. The most is { $limit }.
fault-blank = This is blank.
fault-too-long = This has { $count } characters. The most is { $limit }.
fault-too-few = This lists { $count }, and needs at least { $limit }.
fault-too-many = This lists { $count }. The most is { $limit }.

## Industria and Industry

fault-card-count = The set needs { $wanted } cards, and has { $count }.
fault-joker-count = The set needs { $wanted } jokers, and has { $count }.
fault-wild-count = The set needs exactly one wild joker (makes = "any"), and has { $count }.
fault-place-taken = Era { $era }, column { $column } is already taken by “{ $other }”.
fault-places-empty =
    { $count ->
        [one] Era { $era } has no card in column { $columns }.
       *[other] Era { $era } has no card in columns { $columns }.
    }
fault-other-edition = “{ $value }” belongs to the other edition. This one has: { $known }.
fault-not-for-kind = A card of kind “{ $kind }” cannot have this. Leave it out.
fault-makes-nothing = A raw material or joker must say which resource it gives.
fault-not-wild = Only a joker of Industry can give any resource.
fault-bonus-network = A bonus rewards exactly one network, and this one lists { $count }.
fault-bonus-points =
    { $most ->
        [2] A bonus gives { $most } points a factory, not { $count }.
       *[other] A bonus gives { $least } or { $most } points a factory, not { $count }.
    }
fault-listed-twice = “{ $value }” is listed twice.
fault-name-taken = Card { $number } has this name too. Links go by name, so each factory and technology needs its own.
fault-unknown-link = No card is named “{ $value }”.
fault-self-link = A card cannot be linked to itself.
fault-mixed-link = “{ $value }” is another kind of card. A link joins two factories or two technologies.
fault-unobtainable = “{ $value }” cannot be had in era { $era }: the bank does not sell it yet, and no card up to that era can supply enough.
