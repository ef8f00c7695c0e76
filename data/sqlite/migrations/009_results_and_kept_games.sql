-- Whether a player left, which a missing score cannot tell once they have erased their data.
ALTER TABLE results ADD COLUMN quit INTEGER NOT NULL DEFAULT 0;
-- They left, and whoever took their seat has a result too.
ALTER TABLE results ADD COLUMN succeeded INTEGER NOT NULL DEFAULT 0;
-- A game among people need not be rated.
ALTER TABLE results ADD COLUMN with_people INTEGER NOT NULL DEFAULT 0;
-- The order in which a server's rated games of one kind finished, whatever the clock said.
ALTER TABLE results ADD COLUMN sequence INTEGER;

UPDATE results SET with_people = rated, quit = score IS NULL AND (user > 0 OR rank > coalesce((
    SELECT json_array_length(snapshot, '$.seats') FROM tables WHERE id = table_id AND json_valid(snapshot)
), 4));
UPDATE results SET sequence = ordered.place FROM (
    SELECT table_id, row_number() OVER (PARTITION BY guild, game ORDER BY finished, table_id) AS place
    FROM results WHERE mu_after IS NOT NULL GROUP BY table_id
) AS ordered WHERE ordered.table_id = results.table_id;

DROP INDEX rated_results_in_order;
CREATE INDEX rated_results_in_order ON results (guild, game, sequence) WHERE mu_after IS NOT NULL;
DROP INDEX results_by_user;
CREATE INDEX results_by_user ON results (user, guild, game, rated, with_people, rank, score);

-- A closed table is kept, so nothing is due at it.
UPDATE tables SET due = NULL WHERE status NOT IN ('lobby', 'playing');

-- In a game that is still being played, a seat's last notice says whether its owner chose to leave.
CREATE TEMP TABLE replaced AS
    SELECT table_id, seat FROM (
        SELECT table_id, json_extract(entry, '$.seat') AS seat, json_extract(entry, '$.notice') AS notice,
            max(number)
        FROM tables JOIN log ON table_id = id
        WHERE status IN ('playing', 'shelved') AND NOT is_move AND json_valid(snapshot) AND json_valid(entry)
            AND notice NOT IN ('timed-out', 'undid', 'hinted')
        GROUP BY table_id, seat
    ) WHERE notice IN ('replaced', 'stood-in', 'removed', 'departed');
UPDATE tables SET snapshot = json_set(snapshot, '$.seats[0].replaced', json('true'))
    WHERE id IN (SELECT table_id FROM replaced WHERE seat = 0);
UPDATE tables SET snapshot = json_set(snapshot, '$.seats[1].replaced', json('true'))
    WHERE id IN (SELECT table_id FROM replaced WHERE seat = 1);
UPDATE tables SET snapshot = json_set(snapshot, '$.seats[2].replaced', json('true'))
    WHERE id IN (SELECT table_id FROM replaced WHERE seat = 2);
UPDATE tables SET snapshot = json_set(snapshot, '$.seats[3].replaced', json('true'))
    WHERE id IN (SELECT table_id FROM replaced WHERE seat = 3);
DROP TABLE replaced;

-- The seconds for which the bot has run since a server removed it. No change of the clock adds to them.
ALTER TABLE servers ADD COLUMN waited REAL NOT NULL DEFAULT 0;
UPDATE servers SET waited = max(0, coalesce(
    (SELECT min(CAST(value AS REAL)) FROM settings WHERE guild = 0 AND name LIKE 'alive:%') - removed, 0
)) WHERE removed IS NOT NULL;
