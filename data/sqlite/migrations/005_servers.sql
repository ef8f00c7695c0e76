-- The servers that the bot is in or has data of. A server's data is deleted only if the bot that was
-- seen there has been removed, so another bot's token deletes nothing.
CREATE TABLE servers (
    guild        INTEGER PRIMARY KEY,
    application  INTEGER,  -- The bot last seen there. NULL if none has been since schema 1.
    trusted_from REAL NOT NULL DEFAULT 0,  -- After a change of bot, only a later removal counts.
    absent_since REAL,  -- The running bot is not in it, and its games stand still.
    removed      REAL  -- When `application` was found to have been removed.
);
CREATE INDEX absent_servers ON servers (guild) WHERE absent_since IS NOT NULL;

INSERT INTO servers (guild)
    SELECT guild FROM tables UNION SELECT guild FROM ratings UNION SELECT guild FROM results
    UNION SELECT guild FROM settings WHERE guild != 0;
