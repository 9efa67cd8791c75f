game-title = Den försvunna diamanten
money-kronor = { $amount } kr
money-pounds = { $amount } pund
edition-swedish = Svenska utgåvan
edition-finnish = Finska utgåvan
marker-diamond = Afrikas stjärna
marker-ruby = rubin
marker-emerald = smaragd
marker-topaz = topas
marker-blank = svart markör
marker-robber = rövare
marker-visa = visum
marker-horseshoe = hästsko
steps =
    { $count ->
       *[other] { $count } steg
    }
distance = { $turns } från { $place }
die = { $die }
computer-names = Okapi Impala Gorilla Mamba Kudu Oryx Ibis Fossa
typed-to = till
typed-home = hem
usual-time-zone = Europe/Stockholm
count-diamond =
    { $count ->
       *[other] diamanten
    }
count-ruby =
    { $count ->
        [one] 1 rubin
       *[other] { $count } rubiner
    }
count-emerald =
    { $count ->
        [one] 1 smaragd
       *[other] { $count } smaragder
    }
count-topaz =
    { $count ->
        [one] 1 topas
       *[other] { $count } topaser
    }
count-blank =
    { $count ->
        [one] 1 svart
       *[other] { $count } svarta
    }
count-robber = { $count } rövare
count-visa = { $count } visum
count-horseshoe =
    { $count ->
        [one] 1 hästsko
       *[other] { $count } hästskor
    }
