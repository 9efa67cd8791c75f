# The game's own words, for both the messages and the picture.

game-title = The Lost Diamond
money-kronor = { $amount } kr
money-pounds = £{ $amount }
edition-swedish = Swedish edition
edition-finnish = Finnish edition
marker-diamond = the Star of Africa
marker-ruby = ruby
marker-emerald = emerald
marker-topaz = topaz
marker-blank = blank
marker-robber = robber
marker-visa = visa
marker-horseshoe = horseshoe
steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
distance = { $turns } from { $place }
die = { $die }

# Lists, with spaces between: the computer players, a word that may come before a typed place, and those for home.
computer-names = Okapi Impala Gorilla Mamba Kudu Oryx Ibis Fossa
typed-to = to
typed-home = home
usual-time-zone = Europe/London
count-diamond =
    { $count ->
       *[other] the diamond
    }
count-ruby =
    { $count ->
        [one] 1 ruby
       *[other] { $count } rubies
    }
count-emerald =
    { $count ->
        [one] 1 emerald
       *[other] { $count } emeralds
    }
count-topaz =
    { $count ->
        [one] 1 topaz
       *[other] { $count } topazes
    }
count-blank =
    { $count ->
        [one] 1 blank
       *[other] { $count } blanks
    }
count-robber =
    { $count ->
        [one] 1 robber
       *[other] { $count } robbers
    }
count-visa =
    { $count ->
        [one] 1 visa
       *[other] { $count } visas
    }
count-horseshoe =
    { $count ->
        [one] 1 horseshoe
       *[other] { $count } horseshoes
    }
