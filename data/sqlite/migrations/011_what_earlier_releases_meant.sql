-- Write down what earlier releases left unsaid, so that the rules need not tell one release from another.

-- In a Rusty Industry lobby of release 1.0, the cap on economy points came with the rule on resold goods,
-- and no round followed the last seat's refill. A game that has been dealt has both rules in its state.
UPDATE tables SET snapshot = json_set(
    snapshot,
    '$.options.economy_cap', json(json_type(snapshot, '$.options.wash_guard')),
    '$.options.final_round', json('false')
) WHERE status = 'lobby' AND CASE json_valid(snapshot) WHEN 1 THEN
    json_type(snapshot, '$.options.wash_guard') IN ('true', 'false')
    AND json_type(snapshot, '$.options.economy_cap') IS NULL
END;

-- Release 1.0 kept only the log numbers of the moves that could be taken back.
UPDATE tables SET snapshot = json_set(json_remove(snapshot, '$.undo_points'), '$.undo', json((
    SELECT json_group_array(json_object('logged', value - 1, 'prompt', json_extract(snapshot, '$.prompt')))
    FROM json_each(snapshot, '$.undo_points')
))) WHERE format = 1 AND CASE json_valid(snapshot) WHEN 1 THEN json_array_length(snapshot, '$.undo_points') END;

-- Release 1.1 listed each former player among the leavers too. Only those of 1.0, whose seats are not known, stay.
UPDATE tables SET snapshot = json_set(snapshot, '$.leavers', json((
    SELECT json_group_array(leaver.value) FROM json_each(snapshot, '$.leavers') AS leaver
    WHERE NOT EXISTS (
        SELECT 1 FROM json_each(snapshot, '$.former') AS former
        WHERE json_extract(former.value, '$.user') = leaver.value
    )
))) WHERE CASE json_valid(snapshot) WHEN 1 THEN json_array_length(snapshot, '$.leavers') END;
