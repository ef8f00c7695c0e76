## Why a typed time was refused.

time-refused-unreadable = I could not read “{ $typed }” as a time, so nothing was done. Write it like `Saturday 8pm London`, `9 January 20:00 UTC+1` or `in 2 hours`.
time-refused-no-hour = “{ $typed }” has no time of day, so nothing was done. Add one, such as `8pm` or `20:00`.
time-refused-no-zone = I do not know your time zone, so nothing was done. Add your city after “{ $typed }”, as in `Saturday 8pm London`. If you have set quiet hours with `/me quiet`, I use their zone.
time-refused-which-zone = “{ $zone }” fits several time zones, or none exactly, so nothing was done. Name a large city instead. Did you mean one of these? { $choices }
time-refused-ambiguous =
    “{ $typed }” can mean more than one time, so nothing was done. Send the command again with the one that you mean:
    { $choices }
time-choice = - For { $time }, type `{ $typed }`
time-refused-not-ahead = I found no such time as “{ $typed }” in the next { $days } days, so nothing was done. Check that it has not passed, and that the weekday and the date agree.

## The words that a typed time may hold, with spaces between them. The names of weekdays and months are built in.

time-words-today = today tonight
time-words-tomorrow = tomorrow
time-words-next = next
time-words-morning = morning
time-words-evening = afternoon evening tonight
time-words-noon = noon midday
time-words-at = at
time-words-filler = on the of this and time
time-words-in = in
time-words-one = a an one
time-words-minutes = m min mins minute minutes
time-words-hours = h hr hrs hour hours
time-words-days = d day days
time-words-weeks = week weeks
