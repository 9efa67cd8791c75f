## Orders

button-goto = Go to…
button-cancel-order = Cancel the order
order-menu = 🎯 Where to?
    .instead = 🎯 Or say where to go, and I take your turns…
order-turns =
    { $turns ->
        [0] you are here
        [one] about 1 turn
       *[other] about { $turns } turns
    }
order-none = 🎯 Say where to go, and I take your turns until you are there. Nobody sees your order until it is played.
order-given = 🎯 I take you to **{ $place }**. { $fares } { $then }
order-cancelled = The order is cancelled. You play your own turns again.
order-done = 🎯 **You have reached { $place }.**
order-marker-gone = 🎯 **Your journey to { $place } is off:** someone else has turned that marker.
order-diamond-found = 🎯 **Your order to go to { $place } has ended:** the diamond has been found.
order-diamond-stolen = 🎯 **Your order to go to { $place } has ended:** the diamond has changed hands.
order-no-fare = 🎯 **Your journey to { $place } is off:** it can no longer be made for the fare.
order-next = Where next? You can choose now, before your turn.
refusal-no_place = I can't tell which place you mean, so I gave no order.
refusal-no_journey = There is no way to { $place } that you can afford.
refusal-already_there = You are already there: { $place }.
order-fares = The fares from here are at most { $fare }.
order-free = The way from here is free.
refusal-no_order = There is no order to change: it has ended, or was cancelled.
refusal-fare_not_shown = 🎯 The quickest way to **{ $place }** has a fare, and you have { $money }. Shall I take you?
refusal-marker_gone = 🎯 That marker has been turned since you saw it. Shall I take you to **{ $place }** anyway? You have { $money }.
order-then =
    .pay = pays { $price } at each marker
    .try = tries for each marker
order-ruled-out = 🎯 **Your journey to { $place } is off:** the compass shows that the diamond is not there.
