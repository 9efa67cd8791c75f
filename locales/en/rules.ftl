# The pages of /rules. The figures, and the selectors that tell the editions apart, come from the edition.

rules-goal =
    One of the 30 face-down markers is **the Star of Africa**. Find it, and be the first to bring it home to Cairo or Tangier. Either home will do.
    
    Once the diamond is found, whoever turns a { $visa ->
        [horseshoe] **horseshoe**
       *[visa] **visa**
    } can win too, by getting home before the diamond does.
    
    Everyone starts from a home with { $start_money }. The highest throw begins, and play follows the order of joining. Any number of pawns can share a spot.
    .title = The goal
rules-travel =
    Choose how to travel *before* the die is thrown. There is no standing still.
    - 🥾 **Walk**, for free. Go as many steps as the die shows, or stop early at a place.
    - ⛵ **Sail** from a port, for { $sea_fare }. Throw each turn. You must stop at the first place that you reach.
    - ✈️ **Fly** one leg, for { $air_fare }. You arrive at once.
    
    { $voyage_steps ->
        [0] ⚓ Without the fare, you can spend a turn in port working for a free passage. It holds until you move.
       *[other] ⚓ Without the fare you sail for free, but that whole voyage goes { $voyage_steps } steps a turn, with no die.
    }
    .title = Travel
rules-markers =
    On a face-down marker you can **pay** { $marker_price } to turn it, or **try** for it: a 4, 5 or 6 turns it for free. Either ends your turn. { $arrival ->
        [wait] In the turn of arriving you can only pay or pass. From your next turn on you can try too.
       *[try] You can do so on arriving, or at the start of a later turn.
    }
    
    { $markers }
    .title = Markers
rules-effect-diamond = keep it, and race home
rules-effect-blank = nothing happens
rules-effect-robber = you lose all your money
rules-effect-visa = turned after the diamond, it wins at home. Turned before, it is handed back
rules-places =
    - 🎁 **Cape Town**: the first player to arrive gets { $cape_town_prize }.
    - 💰 **The Gold Coast**: a gem turned here pays double.
    - 🤒 **The Slave Coast**: a blank turned here means a fever, which costs { $turns ->
        [one] your next turn
       *[other] { $turns } turns
    }.
    - ⚠️ **The ringed dots** are a sandstorm in the Sahara and pirates off St. Helena. If you stop on one, { $ambush ->
        [hold] you are held until you throw a 1 or a 2, and move on the turn after
       *[miss] you miss your next turn
    }.
    .title = Special places
rules-rulings =
    Where the printed rules are silent or loose, we play like this:
    - You can set off in any direction, but not turn back within a move.
    - By road you can stop early at any place, also at a home or where the marker has been turned.
    - A robber takes only money, never the diamond or a { $visa ->
        [horseshoe] horseshoe
       *[visa] visa
    }.
    - Cape Town's prize is paid once in a game.
    - Passing over a ringed dot is harmless.
    - After the first player, play follows the seats and not the opening throws.
    - The hazard in the Sahara is a sandstorm.
    - { $voyage_steps ->
        [0] You can work for a passage in any port, not only on an island.
       *[other] Nobody works for a passage, since the slow voyage is free from any port.
    }
    
    🎲 All dice and markers follow from a secret. Its check code is posted at the start and the secret is in the game record, so anyone can check that nothing was changed on the way.

    The map and its names are those of a game from 1951, with the colonial outlook of its time. They are not a picture of Africa, then or now.
    .title = Our rulings
rules-house =
    The host can choose these in the lobby's settings. Without them, it is the plain game.
    - **Far diamond:** the diamond never lies near a home.
    - **Stealing:** if you carry nothing that wins, and end your move where the diamond's carrier stands, you take the diamond. Nothing else can be stolen.
    - **Exact throw:** by road you may stop early only on a face-down marker, so a home takes an exact throw.
    - **Compass:** until the diamond is found, each turned marker gets an arrow that shows which way it lies. The markers where it can still be shine.
    - **Head start:** a player begins with three times the money, and robbers take nothing from them. Such a game doesn't count on the leaderboard.
    .title = House rules
