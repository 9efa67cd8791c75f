# The daily expedition.

daily-idea =
    Turn markers, follow their compass arrows to the diamond, and bring it home.
    Everyone gets the same map and dice, and one try. Points are for your choices, not for your luck.
daily-arrow-only = A button with 🧭 leads to a grey marker, for its arrow.
daily-listed = -# Your name, points and turns are on this server's tables, also for days that you play elsewhere. `/settings` turns that off.
daily-turn = -# 🧭 Daily expedition · turn { $turn } · par { $par }
    .practice = -# 🧭 Practice · turn { $turn } · par { $par }
daily-late = 🌙 This is yesterday's expedition, which closes { $when }. Today's comes after it.
daily-home = ## 💎 Home in { $score } turns!
daily-par = Par was { $par }. This day has no points.
daily-sum = { $turns } turns = par { $par } + { $lost } lost by choices + { $luck } bad luck. **{ $points }**
    .lucky = { $turns } turns = par { $par } + { $lost } lost by choices − { $luck } good luck. **{ $points }**
daily-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
daily-practice = -# A practice counts for nothing.
daily-out-of-turns = ## 🏜️ The diamond didn't get home in { $turns } turns.
daily-too-late = ## 🌙 That day's expedition has closed.
daily-record = 🔥 Days in your streak: **{ $streak }** (it forgives one missed day at a time) · Your best: **{ $best }** turns
    .missed = 🔥 This day adds nothing to your streak of { $streak }. It forgives one missed day, so it goes on if you get home again by { $when }.
daily-table = ### In this server
daily-turns = { $count } turns
daily-next = -# The next expedition begins { $when }.
daily-shared = 🧭 **{ $name }** · daily expedition { $day }: home in **{ $score }** turns (par { $par })
    .lost = 🧭 **{ $name }** · daily expedition { $day }: didn't get home (par { $par })
daily-share-in-dm = 📣 Nobody else can see this chat. To share, type `/daily` in a server's channel, and press Share there.
choice-run-home = Run it home
    .note = The guide takes it home the quickest way, and spends what that needs.
button-daily-play = Play today's
button-daily-record = The record
button-share = Share
button-why = Why?
button-another = Another one
button-yesterday = Yesterday's
button-result = The result
reply-daily-record = 📜 Your moves, and that day's secret. `diamanten verify { $filename }` checks the dice.
refusal-no_expedition = That expedition is no longer kept. `/daily` opens today's.
stats-daily =
    { "**" }The daily expedition**
    Days in the streak, which forgives one missed day at a time: **{ $streak }**
    Best: **{ $best }** turns
    Against par: **{ $mean }** on average, over { $finished ->
        [one] 1 day
       *[other] { $finished } days
    }
stats-points = Points: **{ $points }** on average
stats-solo = Solo wins against { $level }: **{ $wins }** of { $games }
stats-own-none = You have no solo result or daily score yet. `/daily` opens today's expedition.
button-solo-hard = Try against hard
why-title = ### 🔍 Turn { $turn } cost { $cost } turns ({ $number }/{ $count })
why-nothing = ### 🔍 The guide finds no mistake
why-where = You were { $where }, with { $money }.
why-throw = The die showed { $steps }.
why-you = You: **{ $choice }**
    .heading = Your heading for { $place } led to: **{ $choice }**
why-guide = The guide: **{ $choice }**
why-picture = -# The picture shows the guide's way.
why-try = Every other try fails, and then the marker must wait a turn.
why-pay = A try is free. Paying left you { $money } for ships and flights.
why-ambush = A ringed dot costs the next turn.
why-no-news = That marker could not bring the diamond any nearer, and might have been a robber.
why-turn = Places left to search: { $places }. Turning that marker would have left { $left }, on average.
    .diamond =
        { $places ->
            [one] The diamond had to be under that marker.
           *[other] The diamond could be under that marker, with one chance in { $places }.
        }
    .money = It was worth turning for the chance of a gem, which pays for ships and flights.
why-flight = Flying to { $place } would have reached a useful marker sooner, and you could afford it.
why-arrow = Places left to search, on average: { $fewer } after { $guides }, and { $more } after { $yours }.
why-could-hide = { $guides } could hide the diamond, and { $yours } could not.
why-nearer = { $guides } was quicker to reach than { $yours }.
why-fare = The flight left you { $money } for the rest of the way.
why-others = Your other mistakes cost { $cost } turns.
why-small = Small things, each within the guide's own error, added up to { $cost } turns.
why-luck = 🍀 Your greatest stroke of luck came in turn { $turn }: { $what } saved { $turns } turns.
    .bad = 🌧️ Your greatest stroke of luck was a bad one, in turn { $turn }: { $what } cost { $turns } turns.
why-marker = { $found } { $where }
    .arrow = { $found } { $where }, with its arrow,
why-die = a throw of { $die }
