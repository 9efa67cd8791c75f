# The picture's own words. Those in the panels have little room: a long one is set smaller, then cut.

picture-player = Player { $number }
picture-hidden = Still hidden
picture-left = Left face down
picture-winner = winner
picture-held = held
picture-misses =
    { $turns ->
        [one] misses a turn
       *[other] misses { $turns } turns
    }
picture-passage = free passage
picture-at-sea = at sea
picture-atlantic = Atlantic
picture-indian = Indian Ocean
picture-road = road
picture-sea = sea lane
picture-air = flight
picture-sandstorm = sandstorm
picture-pirates = pirates
picture-ambush-delays = −1 turn
picture-ambush-holds = throw 1 or 2
picture-gold-coast = gems ×2
picture-slave-coast =
    { $turns ->
        [one] blank: −1 turn
       *[other] blank: −{ $turns } turns
    }
picture-prize = first: { $prize }
picture-prize-taken = prize taken

## The alt text

picture-alt-turn = Map of Africa. It is { $name }’s turn.
picture-alt-won = Map of Africa. { $name } has won.
picture-alt-abandoned = Map of Africa. The game ended without a winner.
picture-alt-player =
    { $name }: { $where }, with { $money }{ $carries ->
        [diamond] {" "}and the Star of Africa
        [visa] {" "}and a visa
        [horseshoe] {" "}and a horseshoe
       *[nothing] {""}
    }.
picture-alt-place = at { $place }
picture-alt-road =
    on the road between { $place } ({ $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }) and { $other }
picture-alt-sea =
    at sea between { $place } ({ $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }) and { $other }
picture-alt-face-down = Markers face down: { $count }.
