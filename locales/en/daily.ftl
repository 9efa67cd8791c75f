# The daily expedition.

daily-title = ## 🧭 The daily expedition
daily-idea =
    Turn markers, follow their compass arrows to the diamond, and bring it home in as few turns as you can.
    Everyone gets the same map and dice, and one try. Par today is **{ $par }**: the turns that the computer needs.
daily-listed = -# Your result will be listed in this server's table for the day.
daily-turn = -# 🧭 Daily expedition · turn { $turn } · par { $par }
daily-late = 🌙 This is yesterday's expedition, which closes { $when }. Today's comes after it.
daily-home = ## 💎 Home in { $score } turns!
daily-par =
    .under = 🏆 That is { $by } under par ({ $par }).
    .even = ⛳ That is par ({ $par }) exactly.
    .over = That is { $by } over par ({ $par }).
daily-out-of-turns = ## 🏜️ The diamond didn't get home in { $turns } turns.
daily-too-late = ## 🌙 That day's expedition has closed.
daily-record = 🔥 Days in a row: **{ $streak }** · Your best: **{ $best }** turns
daily-table = ### In this server
daily-turns = { $count } turns
daily-next = -# The next expedition begins { $when }.
daily-shared = 🧭 **{ $name }** · daily expedition { $day }: home in **{ $score }** turns (par { $par })
    .lost = 🧭 **{ $name }** · daily expedition { $day }: didn't get home (par { $par })
button-daily-start = Start from { $place }
button-daily-play = Play today's
button-daily-record = Yesterday's record
button-share = Share
reply-daily-record = 📜 Your moves, and that day's secret. `diamanten verify { $filename }` checks the dice.
refusal-no_expedition = That expedition is no longer kept. `/daily` opens today's.
stats-daily =
    { "**" }The daily expedition**
    Days in a row: **{ $streak }**
    Best: **{ $best }** turns
    Against par: **{ $mean }** on average, over { $finished ->
        [one] 1 day
       *[other] { $finished } days
    }
stats-solo = Solo wins against { $level }: **{ $wins }** of { $games }
stats-own-none = You have no solo result or daily score yet. `/daily` opens today's expedition.
button-solo-hard = Try against hard
