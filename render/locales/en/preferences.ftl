name-me = me
name-quiet = quiet
name-mentions = mentions
name-away = away
name-zone = zone
name-style = style
name-days = days
option-name-start = start
option-name-end = end
command-me = Your own language, quiet hours, mentions and time away
command-me-show = See your own choices
command-me-language = Choose the language of the answers that only you see
command-me-quiet = Set daily hours with no mention, in which your Daily clock stands still
command-me-mentions = Choose how tables mention you
command-me-away = Stop your clocks at slow tables for some days
describe-own-language = Your language
describe-start = The hour at which they start, from 0 to 24, such as 22
describe-end = The hour at which they end, such as 8. The same hour twice turns them off
describe-zone = Your time zone. Type a city, a country or an offset such as UTC+2
describe-style = How you are mentioned
describe-days = For how many days from now. 0 if you are back
language-of-discord = The same as Discord
mentions-normal = With a notification
mentions-silent = Silently, with a badge only
mentions-never = Never
me-title = Your choices
me-quiet = Quiet hours: **{ $start }:00 to { $end }:00**, { $zone }
zone-now = { $zone } · { $time } there now
zone-reversed = ⚠️ Your zone `{ $zone }` means **{ $actual }**, the opposite of what it seems to say. If the time above is not yours, use `/me quiet` again with your city.
zone-no-summer-time = This zone has no summer time. If your clocks change, use `/me quiet` again with your city.
me-no-quiet = Quiet hours: **none**
me-mentions = Mentions: **{ $style }**
me-away = Away: **until { $time }**
me-not-away = Away: **no**
me-days-left =
    { $days ->
        [one] 1 day left for the year
       *[other] { $days } days left for the year
    }
me-how = These hold in every server. Change them with `/me language`, `/me quiet`, `/me mentions`, `/me tips` and `/me away`.
button-use-language = In English
