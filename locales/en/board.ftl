# What the channel shows. A story must have no blank line, since a board shrinks to what is above the first.
# $visa is "visa" or "horseshoe", by edition.

name-player = Player { $number }
place-reached =
    { $id ->
        [canary_islands] the Canary Islands
        [sahara] the Sahara
        [gold_coast] the Gold Coast
        [slave_coast] the Slave Coast
        [drakensberg] the Drakensberg
       *[other] { $name }
    }
fingerprint = -# Check code for the dice and markers: { $fingerprint }
secret = -# The secret key to the check code: { $secret }

## The lobby

lobby-pace = ⏳ { $pace }
lobby-seats = { "**" }Players: { $taken }** ({ $least } to { $most } can play)
lobby-small-print = -# Joining turns on a DM when it is your turn. To play without, or bring a guest, press Settings.
    .solo = -# Add those who share your phone as guests. Computers and house rules are under Settings.
button-join = Join at { $place }
button-leave = Leave
button-dms = DMs on or off
button-rules = Rules
button-computer-easy = Add computer player (easy)
button-computer-hard = Add computer player (hard)
button-dismiss = Remove a computer player
button-start = Start

## The story

opening-how-to-win = 🧭 Turn markers ❓ to find **the diamond**, and bring it home to Cairo or Tangier.
opening-throws = 🎲 { $throws }: **{ $name }** begins.
deed-threw-try = tried for the marker with a { $die }
deed-threw-escape = threw { $die } to get away
deed-embarked = bought a ticket for { $fare }
deed-embarked-free = went aboard for free
deed-worked = gave up a turn for a free passage
deed-flew = flew to { $place } for { $fare }
deed-road-to = walked to { $place }
deed-road-towards = walked towards { $place }
deed-sea-to = sailed to { $place }
deed-sea-towards = sailed towards { $place }
deed-rewarded = got { $prize } 🎁 for being the first there
deed-paid = paid { $price }
deed-passed = left the marker alone
deed-threw-move = threw { $die }
deed-turned = turned the marker { $where }
found-diamond = the diamond
found-ruby = a ruby
found-emerald = an emerald
found-topaz = a topaz
found-blank = a blank
found-visa = a visa
found-horseshoe = a horseshoe
outcome-gem = { $gem }, +{ $gain }!
outcome-gem-doubled = { $gem }, worth double here, +{ $gain }!
outcome-robbed = a robber took all their money ({ $loss })!
outcome-nothing-to-rob = a robber, but there was nothing to take.
outcome-void = { $found }, which counts only after the diamond is found, so this one is worthless.
    .again = { $found }, too early.
outcome-no-luck = no luck.
outcome-escaped = free at last!
outcome-sandstorm =
    a sandstorm! 🌪️ { $ambush ->
        [hold] It takes a 1 or a 2 to get out.
       *[miss] That costs the next turn.
    }
outcome-pirates =
    pirates! 🏴‍☠️ { $ambush ->
        [hold] It takes a 1 or a 2 to get away.
       *[miss] That costs the next turn.
    }
outcome-spared = a robber, who takes nothing from a player with a head start.
outcome-spare-visa = { $found }, which leaves one fewer for the others.
outcome-cannot-pay = no money for the marker, but it can be tried for next turn.
story-diamond = ## 💎 { $name } has found the diamond!
story-visa =
    ### { $visa ->
        [horseshoe] 🍀 { $name } has a horseshoe
       *[visa] 🛂 { $name } has a valid visa
    }, and can win by getting home first!
story-detained =
    🤒 A fever keeps { $name } in bed for { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
story-missed = { $player } missed a turn.
story-race =
    { $visas ->
        [0] The race home is on.
       *[other]
            The race home is on, and from now on a { $visa ->
                [horseshoe] horseshoe
               *[visa] visa
            } can win it too.
    }
story-stole = ## 💎 { $name } has stolen the diamond from { $victim }!
note-left = 👋 { $name } left, and the computer took over the seat.
    .freed = 👋 { $name } left.
note-kicked = 👋 { $by } took { $name } out of the game, and the computer took over the seat.
    .freed = 👋 { $by } took { $name } out of the game.
note-timed-out =
    ⏰ { $actor ->
        [person] { $name } ran out of time, so { $by } had the computer play the turn.
       *[nobody] { $name } ran out of time, so the computer played the turn.
    }
note-skipped = ⏭️ { $by } had the computer play this turn for { $name }.

## How things stand

call-beginning = { $player }, it's your turn.
call-held = { $player }, it's your turn. Throw a 1 or a 2 to get free.
call-moving = { $player }, you threw 🎲 **{ $steps }**. Where to?
call-drifting = { $player }, the free voyage takes you { $steps } steps. Where to?
call-ruled-out = The diamond can't be under this marker.
    .compass = The diamond can't be under this marker, but it gives an arrow.
call-arrived = { $player }, do you want to turn the marker { $where }?
call-near = { $steps } from { $place }
standing-next = -# Next: { $names }
standing-away = -# 💤 The computer plays for { $names }
standing-proposal = 🏳️ For stopping the game: { $names }. Yet to answer: { $others }.
clock-deadline = -# ⏳ Time runs out { $when }
    .by-itself = -# ⏳ It does so by itself { $when }
clock-hurry = -# ⏳ The others may hurry this turn { $when }
button-map = Map
button-back = I'm back

## Choices. One that would pass 34 characters is shortened, so keep them brief.

choice-walk = Walk
choice-throw-first = { $way }: throw first, and choose afterwards
choice-sail = Sail ({ $fare })
choice-sail-free = Sail (free)
choice-sail-on = Sail on
choice-sail-slowly = Sail (free, { $steps } steps a turn)
choice-work = Miss a turn, then sail free
    .later = A later ship is free after a missed turn
choice-via = { $goal }: by ship to { $port }, and on from there
choice-exact = { $goal }: walking in takes an exact throw, so the ship from { $port } is quicker
choice-to-airport = The quickest way goes to { $place }, and on by air
    .flight = The quickest way begins with the flight to { $place }
choice-carrier = The diamond
choice-leave = Only arriving counts, so you must leave and come back
choice-fly = Fly to { $place }
choice-pay = Pay { $price } to turn it
choice-try = Try for it (4, 5 or 6)
choice-pass = Pass
choice-escape = Throw to get free
choice-towards = towards { $place }{ $sign } { $left }
choice-then = { $place }, then { $then }
choice-left = { $steps } left
choice-win = 🏆 { $place } wins!
flag-sandstorm = ⚠️ sandstorm
flag-pirates = ⚠️ pirates
flag-steals = 💎 steal!
flag-loses-passage = ⚠️ loses passage:

## The end

ending-won =
    ## 🏆 { $name } wins!
    Home to { $home } with { $carries ->
       *[diamond] the diamond
        [visa] a visa
        [horseshoe] a horseshoe
    }. 🎉
ending-stopped = 🛑 The game is over, without a winner.
ending-agreed = 🏳️ Every player who was not absent agreed to stop, so the game is over.
ending-deserted = 🛑 No person is left in the game, so it is over.
ending-idle = 🛑 Nobody has been here for a long time, so the game is closed.
    .lobby = 🛑 The game never began, so its lobby is closed.
ending-channel-gone = 🛑 The game's channel was deleted, so the game is over.
ending-damaged = 🛑 The saved game could not be read, and was ended. The channel is free for a new one.
button-rematch = Rematch
button-record = Game record
button-undo = Undo
    .named = Undo for { $name }
button-where = Where?
button-signs = Signs
replay = 🎞️ The whole journey of { $players }, which { $name } won
    .alt = An animation of the whole game: the pawns travel, the markers turn, and the winner races home.
race-runner =
    { $carries ->
       *[diamond] 💎 **{ $name }** has the diamond
        [visa] 🛂 **{ $name }** has a visa
        [horseshoe] 🍀 **{ $name }** has a horseshoe
    }: { $distance }
race-visas =
    { $visa ->
        [horseshoe] Horseshoes
       *[visa] Visas
    } left: { $count }
choice-near = near { $place }
choice-more = More places to stop…
    .ways = Throw first, or go elsewhere…

## A marker's moment. Each is one short sentence, and serves as alt text too.

reveal-found =
    .diamond = the diamond
    .ruby = a ruby
    .emerald = an emerald
    .topaz = a topaz
    .blank = a blank
    .robber = a robber
    .visa = a visa
    .horseshoe = a horseshoe
reveal-turning = { $name } turns the marker…
    .tried = 🎲 { $name } threw { $die }, and turns the marker…
reveal-no-luck = { $name } threw { $die }: no luck this time.
reveal-escaped = { $name } threw { $die }, and is free!
reveal-stole = { $name } stole the diamond from { $victim }!
reveal-diamond = { $name } found the diamond!
reveal-gem = { $name } found { $found }, worth { $sum }!
reveal-robbed = A robber took { $sum } from { $name }!
reveal-not-robbed = { $name } met a robber, and lost nothing.
reveal-visa = { $name } found { $found }, and can win with it!
reveal-early = { $name } found { $found }, too early to count.
reveal-spare = { $name } found { $found }, so there is one fewer for the others.
reveal-blank = { $name } turned a blank.
reveal-fever = { $name } turned a blank, and caught a fever.
