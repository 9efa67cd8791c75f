## The board in words

where-title = ### 🧭 It is { $name }’s turn
where-player = { "**" }{ $name }** is { $where }, with { $money }.
where-carries =
    Has { $carries ->
       *[diamond] the diamond
        [visa] a valid visa
        [horseshoe] a valid horseshoe
    }, and wins at home: { $distance }.
where-held = Is held until they throw a 1 or a 2.
where-misses =
    Misses { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
where-passage = Has a free passage from this port.
where-marker-here = - { $place }: you stand on it
where-marker =
    - { $place }: { $way ->
        [sea] by sea
        [both] by road and sea
       *[road] by road
    }, { $steps }, { $fare }
where-flight = - { $place }: by air, one flight, { $fare }
where-home = { "**" }The way home** by road and sea: { $distance }.
where-players = { "**" }The players**
where-rivals = { "**" }The others**
where-hidden = { "**" }Still hidden:** { $markers }.
where-none-hidden = Every marker has been turned.
fare-free = free
fare-slow = free at { $steps } steps a turn
fare-work = free after a missed turn

## The signs

signs =
    ### On the buttons
    ❓ a face-down marker: **Darfur ❓** lands on it, and **→ Darfur ❓** is on the way to it
    🎲 throws the die · 🥾 walk · ⛵ sail · ✈️ fly · ⚓ miss a turn for a free passage
    🏠 how far home is · 🏆 wins the game · 🎁 the prize for the first to Cape Town
    ⚠️ costs you time or a passage · 💎 takes the diamond · 🎯 a turn played by order
    ### Still hidden
    The panel in the picture counts the markers that nobody has turned.
    - Pale blue stone: **the diamond**. Bring it home to win.
    - Red stone: **ruby**, { $ruby }. Green: **emerald**, { $emerald }. Yellow: **topaz**, { $topaz }.
    - Plain dark disc: **blank**. Nothing happens.
    - Black mask: **robber**. You lose all your money.
    - { $visa ->
        [horseshoe] Horseshoe
       *[visa] Stamped paper, the **visa**
    }: wins at home if turned after the diamond. Turned before, it is crossed out.
    .arrow = A white arrow shows which way the diamond lies from there.
    .shining = The diamond can be under a shining marker, but not under a grey one.
    .map =
        ### On the map
        Dots are roads, dashes are sea lanes, and thin lines with a plane are flights. A ringed dot is a sandstorm or pirates. The ways in the pawn's colour are open to it now.
where-goals =
    .marker = { "**" }Nearest face-down markers**
    .diamond = { "**" }Nearest places where the diamond can be**
    .home = { "**" }The way home**
    .carrier = { "**" }The way to the diamond's carrier**
