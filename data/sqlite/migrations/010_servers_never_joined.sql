-- /settings and /mod ban used to store rows for servers that the bot had never joined. Listing those
-- servers gives them the 30 days of any server that the bot is not in, after which their rows are erased.
INSERT OR IGNORE INTO servers (guild, application)
    SELECT guild, (
        SELECT application FROM servers WHERE application IS NOT NULL
        GROUP BY application ORDER BY count(*) DESC LIMIT 1
    )
    FROM (SELECT guild FROM settings WHERE guild != 0 UNION SELECT guild FROM bans);
