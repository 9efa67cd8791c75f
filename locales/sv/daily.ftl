# The daily expedition.

daily-title = ## 🧭 Dagens expedition
daily-idea =
    Vänd markörer, följ kompasspilarna till diamanten och ta hem den på så få drag du kan.
    Alla får samma karta och tärningar, och ett försök. Par i dag är **{ $par }**: så många drag behöver datorn.
daily-listed = -# Ditt resultat visas i den här serverns tabell för dagen.
daily-turn = -# 🧭 Dagens expedition · drag { $turn } · par { $par }
daily-late = 🌙 Det här är gårdagens expedition, som stänger { $when }. Dagens kommer efter den.
daily-home = ## 💎 Hemma på { $score } drag!
daily-par =
    .under = 🏆 Det är { $by } under par ({ $par }).
    .even = ⛳ Det är precis par ({ $par }).
    .over = Det är { $by } över par ({ $par }).
daily-out-of-turns = ## 🏜️ Diamanten kom inte hem på { $turns } drag.
daily-too-late = ## 🌙 Den dagens expedition har stängt.
daily-record = 🔥 Dagar i rad: **{ $streak }** · Ditt bästa: **{ $best }** drag
daily-table = ### På den här servern
daily-turns = { $count } drag
daily-next = -# Nästa expedition börjar { $when }.
daily-shared = 🧭 **{ $name }** · dagens expedition { $day }: hemma på **{ $score }** drag (par { $par })
    .lost = 🧭 **{ $name }** · dagens expedition { $day }: kom inte hem (par { $par })
button-daily-start = Börja i { $place }
button-daily-play = Spela dagens
button-daily-record = Gårdagens protokoll
button-share = Dela
reply-daily-record = 📜 Dina drag och den dagens kontrollnyckel. `diamanten verify { $filename }` kontrollerar tärningarna.
refusal-no_expedition = Den expeditionen finns inte kvar. `/dagens` öppnar dagens.
stats-daily =
    { "**" }Dagens expedition**
    Dagar i rad: **{ $streak }**
    Bäst: **{ $best }** drag
    Mot par: **{ $mean }** i snitt, på { $finished ->
        [one] 1 dag
       *[other] { $finished } dagar
    }
stats-solo = Solovinster mot { $level }: **{ $wins }** av { $games }
stats-own-none = Du har inget resultat från solospel eller expeditioner än. `/dagens` öppnar dagens expedition.
button-solo-hard = Prova mot svår
