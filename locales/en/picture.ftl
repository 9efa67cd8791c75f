# The picture's own words. Those in the panels have little room: a long one is set smaller, then cut.

picture-player = Player { $number }
picture-hidden = Still hidden
picture-left = Left face down
picture-way-here = To get here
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
picture-steals = Take the diamond!
picture-visas-left =
    { $count ->
        [0] No visas left
        [one] 1 visa left
       *[other] { $count } visas left
    }
picture-horseshoes-left =
    { $count ->
        [0] No horseshoes left
        [one] 1 horseshoe left
       *[other] { $count } horseshoes left
    }

## The card: a headline of about 12 letters, and a line of about 16

picture-card-diamond = The diamond!
picture-card-ruby = Ruby
picture-card-emerald = Emerald
picture-card-topaz = Topaz
picture-card-blank = Blank
picture-card-robber = Robber!
picture-card-visa = Visa
picture-card-horseshoe = Horseshoe
picture-card-stolen = Stolen!
picture-card-won = Winner!
picture-card-home = home in { $home }
picture-card-from = from { $name }
picture-card-hurry = Hurry home!
picture-card-early = too early
picture-card-spare = a spare
picture-card-nothing = nothing here
picture-card-nothing-taken = takes nothing
picture-card-delayed =
    { $turns ->
        [one] miss a turn
       *[other] miss { $turns } turns
    }

## The alt text

picture-alt-turn = Map of Africa. It is { $name }’s turn.
picture-alt-won = Map of Africa. { $name } has won.
picture-alt-abandoned = Map of Africa. The game ended without a winner.
picture-alt-player =
    { $name }: { $where }, with { $money }{ $carries ->
        [diamond] {" "}and the diamond
        [visa] {" "}and a visa
        [horseshoe] {" "}and a horseshoe
       *[nothing] {""}
    }.
# $id is the place's id, for a language in which the words depend on the place.
picture-alt-place =
    { $id ->
        [canary_islands] on the { $place }
        [gold_coast] on the { $place }
        [sahara] in the { $place }
        [slave_coast] on the { $place }
        [st_helena] on { $place }
       *[other] at { $place }
    }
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
picture-alt-race = The race home is on.
picture-alt-visas = Visas left: { $count }.
picture-alt-horseshoes = Horseshoes left: { $count }.
picture-alt-home =
    About { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } from { $home }.
picture-alt-stole = { $name } stole the diamond from { $victim }!
picture-alt-turned =
    { $name } turned the marker { $where }: { $marker ->
        [diamond] the diamond!
        [ruby] a ruby.
        [emerald] an emerald.
        [topaz] a topaz.
        [robber] a robber.
        [visa] a valid visa.
        [horseshoe] a valid horseshoe.
        [early-visa] a visa, too early to count.
        [early-horseshoe] a horseshoe, too early to count.
       *[blank] a blank.
    }
compass-points = The compass points { compass-reading }
# The same, away from the marker that the arrow is on.
compass-stands = The compass { $where } points { compass-reading }
compass-reading =
    { $arrow ->
       *[north] north
        [east] east
        [south] south
        [west] west
    }: { $count ->
        [one] 1 place is left
       *[other] { $count } places are left
    }.
picture-compass =
    { $arrow ->
       *[north] North
        [east] East
        [south] South
        [west] West
    }: { $count } left
picture-alt-places = The diamond can be at: { $places }.
picture-alt-offer = A face-down marker { $where }, which { $name } may turn.
