# What the channel shows. A story must have no blank line, since a board shrinks to what is above the first.
# $visa is "visa" or "horseshoe", by edition.

list-and = { $first } and { $last }
name-computer = Computer { $number }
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
fingerprint = -# Fingerprint of the dice and markers: { $fingerprint }
secret = -# The secret behind the fingerprint: { $secret }

## The lobby

lobby-pace = ⏳ Pace: { $pace }
lobby-seats = { "**" }Players: { $taken }** ({ $least } to { $most } can play)
lobby-small-print = -# Joining turns on a DM when it is your turn. Press 🔔 to play without. The host or an admin starts the game.
button-join = Join at { $place }
button-leave = Leave
button-dms = DMs on or off
button-rules = Rules
button-computer-easy = Add easy computer
button-computer-hard = Add hard computer
button-dismiss = Remove computer
button-pace = Pace: { $pace }
button-start = Start

## The story

opening-how-to-win =
    🧭 Travel to the face-down markers and turn them. One of them is **the Star of Africa**.
    💎 Bring it home to Cairo or Tangier, and you win.
    🏁 Once it is found, anyone who turns a { $visa ->
        [horseshoe] horseshoe
       *[visa] visa
    } and gets home first wins instead.
opening-throws = 🎲 Opening throws: { $throws }. **{ $name }** begins.
deed-threw-walk = threw { $die }
deed-threw-sail = threw { $die }
deed-threw-try = threw { $die } for the marker
deed-threw-escape = threw { $die } to get away
deed-embarked = bought a ticket for { $fare }
deed-embarked-free = went aboard for free
deed-worked = worked for a free passage
deed-flew = flew to { $place } for { $fare }
deed-road-to = walked to { $place }
deed-road-towards = walked towards { $place }
deed-sea-to = sailed to { $place }
deed-sea-towards = sailed towards { $place }
deed-rewarded = got { $prize } 🎁 for being the first there
deed-paid = paid { $price }
deed-passed = left the marker alone
found-diamond = the Star of Africa
found-ruby = a ruby
found-emerald = an emerald
found-topaz = a topaz
found-blank = a blank
found-visa = a visa
found-horseshoe = a horseshoe
outcome-gem = { $gem }, +{ $gain }!
outcome-gem-doubled = { $gem }, worth double here, +{ $gain }!
outcome-robbed = a robber, −{ $loss }!
outcome-nothing-to-rob = a robber, but there was nothing to take.
outcome-void = { $found }, worthless before the Star is found.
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
story-diamond =
    ## 💎 { $name } has found the Star of Africa!
    The race home is on, and from now on a { $visa ->
        [horseshoe] horseshoe
       *[visa] visa
    } can win it too.
story-visa =
    ### { $visa ->
        [horseshoe] 🍀 { $name } has a horseshoe
       *[visa] 🛂 { $name } has a valid visa
    }, and can win by getting home first!
story-detained =
    ⛓️ { $name } is held at the Slave Coast for { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
story-missed = { $player } missed a turn.
note-left = 👋 { $name } left, and the computer took over the seat.
note-kicked = 👋 The computer took over the seat from { $name }.
note-timed-out = ⏰ { $name } ran out of time, so the computer played the turn.
note-skipped = ⏭️ The computer was asked to play this turn for { $name }.

## How things stand

call-beginning = { $player }, it's your turn.
call-held = { $player }, it's your turn. Throw a 1 or a 2 to get free.
call-moving = { $player }, you threw 🎲 **{ $steps }**. Where to?
call-drifting = { $player }, the free voyage takes you { $steps } steps. Where to?
call-arrived = { $player }, do you want to turn the marker?
standing-diamond = 💎 **has the Star and can win**
standing-visa =
    { $visa ->
        [horseshoe] 🍀 **has a horseshoe and can win**
       *[visa] 🛂 **has a visa and can win**
    }
standing-given-up = 🤖
standing-away = 💤 away, the computer plays
clock-deadline = -# ⏳ The computer plays this turn { $when }.
clock-paused = ⏸️ Time ran out, so the game waits until a player is back.
button-map = Whole map
button-back = I'm back

## Choices. A label has at most 80 characters.

choice-walk = Walk (free)
choice-sail = Sail ({ $fare })
choice-sail-free = Sail (free passage)
choice-sail-slowly = Sail (free, { $steps } steps a turn)
choice-sail-on = Sail on
choice-work = Work for a passage (this turn)
choice-fly = Fly to { $place } ({ $fare })
choice-pay = Pay { $price } to turn it
choice-try = Try for it (4, 5 or 6)
choice-pass = Pass
choice-escape = Throw to get free
choice-towards = towards { $place }, { $left } left
choice-via = { $heading }, via { $place }
flag-wins = 🏆 wins!
flag-sandstorm = ⚠️ sandstorm
flag-pirates = ⚠️ pirates
flag-prize = 🎁 +{ $prize }

## The end

ending-won =
    ## 🏆 { $name } wins!
    Home to { $home } with { $carries ->
       *[diamond] the Star of Africa
        [visa] a visa
        [horseshoe] a horseshoe
    }. 🎉
ending-stopped = 🛑 The game was ended, without a winner.
ending-deserted = 🛑 The last player has left, so the game is over.
ending-idle = 🛑 Nobody has been here for a long time, so the game is closed. The channel is free for a new one.
ending-channel-gone = 🛑 The game's channel was deleted, so the game is over.
ending-damaged = 🛑 The saved game could not be read, and was ended. The channel is free for a new one.
button-rematch = Rematch
button-record = Game record
replay = 🎞️ The whole journey
    .alt = An animation of the whole game: the pawns travel, the markers turn, and the winner races home.
