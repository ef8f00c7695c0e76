# The news on the table, in all the games.

button-earlier-moves = Earlier moves
news-hints = 💡 { $seats } took hints.
news-hints-everyone = 💡 Everyone took hints.
news-undo-closed = ↩️ { $seat } answered in advance, so Undo is closed.
