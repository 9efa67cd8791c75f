## Orders

button-goto = Res till…
button-cancel-order = Avbryt resan
order-menu = 🎯 Vart vill du?
    .instead = 🎯 Eller säg vart du vill, så gör jag dina drag…
order-turns =
    { $turns ->
        [0] du är här
        [one] ungefär 1 drag
       *[other] ungefär { $turns } drag
    }
order-none = 🎯 Säg vart du vill, så gör jag dina drag tills du är framme. Ingen ser din resa förrän dragen görs.
order-given = 🎯 Jag tar dig till **{ $place }**. { $fares } { $then }
order-cancelled = Resan är avbruten. Du gör dina egna drag igen.
order-done = 🎯 **Du har kommit fram till { $place }.**
order-marker-gone = 🎯 **Din resa till { $place } är avbruten:** någon annan har vänt den markören.
order-diamond-found = 🎯 **Din resa till { $place } är slut:** diamanten är hittad.
order-diamond-stolen = 🎯 **Din resa till { $place } är slut:** diamanten har bytt ägare.
order-no-fare = 🎯 **Din resa till { $place } är avbruten:** den går inte längre att göra för det priset.
order-next = Vart nu? Du kan välja redan innan det är din tur.
refusal-no_place = Jag förstår inte vilken plats du menar, så det blev ingen ny resa.
refusal-no_journey = Du har inte råd med någon väg till { $place }.
refusal-already_there = Du är redan där: { $place }.
order-fares = Biljetterna härifrån kostar högst { $fare }.
order-free = Vägen härifrån är gratis.
refusal-no_order = Det finns ingen resa att ändra: den är slut eller avbruten.
refusal-fare_not_shown = 🎯 Den snabbaste vägen till **{ $place }** kostar pengar, och du har { $money }. Ska jag ta dig dit?
refusal-marker_gone = 🎯 Den markören har vänts sedan du såg den. Ska jag ta dig till **{ $place }** ändå? Du har { $money }.
order-then =
    .pay = betalar { $price } vid varje markör
    .try = chansar på varje markör
order-ruled-out = 🎯 **Din resa till { $place } är avbruten:** kompassen visar att diamanten inte finns där.
