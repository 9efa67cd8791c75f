## Orders

button-goto = Matkusta…
button-cancel-order = Peru matka
order-menu = 🎯 Minne?
    .instead = 🎯 Tai kerro kohde, niin pelaan vuorosi…
order-turns =
    { $turns ->
        [0] olet täällä
        [one] noin 1 vuoro
       *[other] noin { $turns } vuoroa
    }
order-none = 🎯 Kerro, minne haluat, niin pelaan vuorosi, kunnes olet perillä. Kukaan ei näe kohdettasi etukäteen.
order-given = 🎯 Vien sinut **{ $place }**. { $fares } { $then }
order-cancelled = Matka on peruttu. Pelaat taas omat vuorosi.
order-done = 🎯 **Pääsit { $place }.**
order-marker-gone = 🎯 **Matkasi { $place } keskeytyi:** joku muu käänsi sen kiekon.
order-diamond-found = 🎯 **Matkasi { $place } päättyi:** timantti on löytynyt.
order-diamond-stolen = 🎯 **Matkasi { $place } päättyi:** timantti vaihtoi omistajaa.
order-no-fare = 🎯 **Matkasi { $place } keskeytyi:** sitä ei voi enää tehdä sillä hinnalla.
order-next = Minne seuraavaksi? Voit valita jo ennen vuoroasi.
refusal-no_place = En ymmärrä, mitä paikkaa tarkoitat, joten uutta matkaa ei alkanut.
refusal-no_journey = Sinulla ei ole varaa mihinkään reittiin kohteeseen { $place }.
refusal-already_there = Olet jo siellä: { $place }.
order-fares = Matka maksaa tästä enintään { $fare }.
order-free = Matka on tästä eteenpäin ilmainen.
refusal-no_order = Muutettavaa matkaa ei ole: se on päättynyt tai peruttu.
refusal-fare_not_shown = 🎯 Nopein reitti **{ $place }** maksaa, ja sinulla on { $money }. Vienkö sinut sinne?
refusal-marker_gone = 🎯 Se kiekko on jo käännetty. Vienkö sinut silti **{ $place }**? Sinulla on { $money }.
order-then =
    .pay = maksaa { $price } joka kiekosta
    .try = yrittää joka kiekkoa nopalla
order-ruled-out = 🎯 **Matkasi { $place } on peruttu:** kompassin mukaan timantti ei ole siellä.
