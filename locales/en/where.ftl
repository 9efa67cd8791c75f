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
where-way =
    - { $place }: { $way ->
        [sea] by sea, { $steps }
        [both] by road and sea, { $steps }
       *[road] by road, { $steps }
        [air] by air
        [mixed] partly by air
    }, { $turns }, { $fare }
where-home = { "**" }The way home:** { $distance }.
where-players = { "**" }The players**
where-rivals = { "**" }The others**
where-hidden = { "**" }Still hidden:** { $markers }.
where-none-hidden = Every marker has been turned.
fare-free = free
fare-work = free after a missed turn
    .too = { $fare } and a missed turn

## The signs

signs =
    ### On the buttons
    ❓ a face-down marker: **Darfur ❓ 4 steps** throws the die, and goes that way as far as it can
    🎲 by road · ⛵ by sea · ✈️ fly · ⚓ miss a turn for a free passage
    🏠 home · 🏆 wins the game · 🎁 the prize for the first to Cape Town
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
        Dots are roads, dashes are sea lanes, and thin lines with a plane are flights. A ringed dot is a sandstorm or pirates. The ways in the pawn's colour are where its buttons lead. A runner's house tells about how many turns are left.
where-goals =
    .marker = { "**" }Nearest face-down markers**
    .diamond = { "**" }Nearest places where the diamond can be**
    .useful = { "**" }Nearest markers that are worth turning**
    .home = { "**" }The way home**
    .carrier = { "**" }The way to the diamond's carrier**
