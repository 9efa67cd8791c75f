reply-joined = Du har en plats. 🔔 När du går med får du DM när det är din tur. Det kan du ändra här.
reply-joined-quietly = Du har en plats. 🔕 Dina DM är avstängda, så du blir bara pingad i kanalen.
reply-back = 👋 Välkommen tillbaka! Du gör dina egna drag igen.
    .plain = 👋 Välkommen tillbaka! Du räknas inte längre som borta.
reply-done = ✅ Klart: { $link }
reply-hint = 💡 Tips: **{ $choice }**
    .heading = 💡 Tips: sikta på **{ $choice }**
reply-map = 🗺️ Hela kartan
reply-solo = 🎲 Ditt spel har börjat i våra DM: { $link }
reply-solo-again = Du har redan ett solospel: { $link }. `/lämna` där avslutar det.
reply-record =
    📜 Spelets protokoll. Den som har installerat Diamanten kan kontrollera tärning och markörer:
    ```
    diamanten verify { $filename } --fingerprint { $fingerprint }
    ```
    Jämför kontrollkoden med den som visades vid starten.
reply-forgotten = Klart. Dina platser är lämnade, och ditt id, ditt namn, dina inställningar och din statistik är raderade.
reply-dms-closed = 🔕 Jag kunde inte skicka DM till dig, så jag har slutat försöka. Vill du ha dem, tillåt direktmeddelanden från servern och använd `/notiser`.
reply-not-shown = Det är sparat, men jag kunde inte uppdatera spelplanen just nu. Jag fortsätter försöka, och `/spelplan` försöker direkt.
reply-error = Något gick fel hos mig, och det är loggat. `/spelplan` visar hur spelet står.
reply-old-button = Jag känner inte längre igen den knappen. Använd dem på den senaste spelplanen: { $link }
button-cancel = Avbryt
confirm-end = Avsluta spelet för alla, utan vinnare?
    .yes = Avsluta spelet
confirm-leave = Lämna spelet? Datorn tar över din plats, med allt du har.
    .yes = Lämna spelet
    .loss = Om du lämnar räknas det som en förlust.
confirm-leave-last = Lämna för gott? Ingen annan människa spelar, så spelet tar slut.
    .yes = Lämna och avsluta
confirm-forget = Du och dina gäster lämnar alla spel, och ditt id, ditt namn, dina inställningar, resor, statistik, mästartitlar, gästers namn, solospel och expeditioner raderas. Det går inte att ångra. Meddelanden som redan finns i Discord ligger kvar.
    .yes = Glöm mig
confirm-leave-solo = Avsluta det här spelet?
    .yes = Avsluta spelet

## Refusals

refusal-no_game = Det finns inget spel här. `/hjälp` säger hur man startar ett. `/dagens` öppnar din egen expedition, som du spelar med knapparna.
    .dm = Du har inget spel här. `/mina-spel` har länkar till dem på servrar, `/solo` startar ett här och `/dagens` öppnar din expedition, som du spelar med knapparna.
refusal-channel_taken = Det finns redan ett spel här. `/spelplan` visar det. Använd en annan kanal eller en tråd för ett spel till.
    .dm = Du har redan ett solospel. `/spelplan` visar det, och `/lämna` avslutar det.
refusal-unknown_button = Den knappen hör inte till något spel här. `/spelplan` visar det som pågår.
refusal-old_button = Jag känner inte längre igen den knappen, så den gjorde ingenting. `/hjälp` berättar vad du kan göra.
refusal-damaged = Det sparade spelet går inte att läsa. Värden eller en admin kan frigöra kanalen med `/spel avsluta`. I ett solospel använder du `/lämna`.
refusal-not_saved = Jag kom inte åt min databas, så det blev inte gjort och inget har ändrats. Försök igen om en stund.
refusal-not_host = Bara spelets värd, eller någon med behörigheten Hantera server, kan göra det. Be någon av dem.
refusal-not_referee = Ett rankat spel har ingen chef: när det har börjat kan bara någon med behörigheten Hantera server göra det, i servern. Klockan tar hand om den som dröjer, och alla spelare kan föreslå att sluta, under **Mer**.
refusal-no_proposal = Ingen föreslår att sluta just nu, så spelet fortsätter.
refusal-not_started = Spelet har inte börjat än. Ta en plats med `/gå-med`, så startar värden det.
    .seated = Spelet har inte börjat än. Du är med, så vänta bara på att värden startar det.
refusal-already_started = Spelet har redan börjat. Gå med i nästa, eller spela `/solo` så länge.
    .seated = Spelet har redan börjat, och du är med. Platser och regler går inte att ändra nu.
refusal-game_over = Det spelet är slut. Revansch, på dess sista meddelande, öppnar ett nytt.
    .dm = Det spelet är slut. `/solo` startar ett nytt.
refusal-not_over = Protokollet innehåller spelets kontrollnyckel, så det kommer först när spelet är slut.
refusal-table_full = Bordet är fullt: alla { $most } platser är tagna. Vänta på en plats, eller spela `/solo`.
refusal-already_seated = Du är redan med och startar i { $place }.
refusal-too_few = Det behövs minst { $least } spelare. Vänta tills någon går med, eller lägg till en dator.
refusal-no_human = Det behövs minst en människa. Gå med först, med en av knapparna eller `/gå-med`.
refusal-no_computer = Det finns ingen datorspelare att ta bort.
refusal-not_seated = Du är inte med i det här spelet. Gå med i nästa, eller spela `/solo` så länge.
    .lobby = Du är inte med i det här spelet. Ta en plats först.
    .open = Du är inte med i det här spelet, men datorn har en plats som en människa har lämnat.
refusal-not_a_player = Den personen har ingen plats i det här spelet. Välj en av spelarna.
refusal-not_your_turn = Det är inte din tur: { $name } spelar. Du blir pingad när det är dags.
refusal-stale_button = Den knappen är gammal: spelet har gått vidare, och { $name } spelar. Använd den senaste spelplanen, eller `/spelplan`.
    .own = Den knappen är gammal: spelet har gått vidare. Det är din tur, så använd den senaste spelplanen.
refusal-too_early = Spelet gick vidare medan ditt kommando var på väg, så jag använde det inte. Titta på spelplanen och skicka det igen.
refusal-which_throw = Vad slår du för? Du väljer innan tärningen slås.
refusal-nothing_to_throw = Här finns inget att slå tärningen för.
refusal-must_move = Du har redan gett dig av, så välj vart.
refusal-must_decide = Bestäm först vad du gör med markören som du har kommit till.
refusal-must_escape = Du sitter fast här tills du slår en etta eller tvåa.
refusal-must_set_off = Det finns ingenstans att flytta än. Ge dig av först.
refusal-not_held = Inget håller dig kvar.
refusal-no_road = Ingen landväg går härifrån.
refusal-no_port = Du är inte i en hamn.
refusal-no_airport = Inget flyg går härifrån.
refusal-no_flight = Jag förstår inte vilket flyg du menar, eller så går inget dit.
refusal-no_destination = Jag förstår inte vart du menar, eller så kommer du inte dit med det här slaget.
refusal-no_heading = Det målet finns inte att välja just nu.
refusal-no_marker = Här finns ingen ovänd markör.
refusal-no_try_yet = I den här utgåvan får du inte chansa när du kommer fram, utan först nästa gång.
refusal-no_need_to_work = Du behöver inte stå över för att få åka båt.
refusal-no_standing_still = Man får inte stå still: du kan bara avstå från en markör som du just har kommit till.
refusal-no_money_to_pay = Det kostar { $price } att vända markören, och du har { $money }.
refusal-no_money_to_sail = Biljetten kostar { $sea_fare }, och du har { $money }.
refusal-no_money_to_fly = Flyget kostar { $air_fare }, och du har { $money }.
refusal-no_replay = Inget spel har vunnits här än. Ett spel med egen tråd har sin repris där.
refusal-dms_closed = Ett solospel spelas i dina DM, och jag kan inte skriva till dig. Tillåt direktmeddelanden från servern och försök igen.
refusal-missing_permissions =
    Jag saknar { $count ->
        [one] behörigheten
       *[other] behörigheterna
    } { $names } här. Be en admin att ordna det, och försök igen. Inget har gått förlorat.
refusal-too_fast = För många försök på en gång. Försök igen om { $seconds } s.
refusal-restarting = Jag startar just om, så det blev inte gjort. Försök igen om en minut.
refusal-discord_failed = Discord släppte inte igenom det just nu. Försök igen om en liten stund.
refusal-instead = Nu kan du använda { $commands }, eller trycka:
refusal-no_undo = Det finns inget att ångra. Du kan bara ångra ett mål eller ett flyg som du har valt, innan en tärning slås eller en markör vänds.
permission-view_channel = Visa kanal
permission-send_messages = Skicka meddelanden
permission-send_messages_in_threads = Skicka meddelanden i trådar
permission-attach_files = Bifoga filer

## DMs

dm-turn = 🎲 **Det är din tur** i Den försvunna diamanten!
dm-reminder = ⏳ **Det är fortfarande din tur** i Den försvunna diamanten.
dm-timed-out = ⏰ **Din tid tog slut** i Den försvunna diamanten.
dm-ended = 🏁 **Ditt spel i Den försvunna diamanten är slut.**
dm-seat-kept = Platsen är fortfarande din.
dm-autopilot = Platsen är fortfarande din, men datorn spelar den tills du trycker på ”Jag är tillbaka”.
dm-link = { "[" }till bordet]({ $link })

## Lists

games-daily = 🧭 Din expedition pågår: `/dagens` fortsätter den.
games-none = Du har inga pågående spel. `/solo` startar ett direkt.
games-title = ### Dina spel
games-your-turn = 🎲 **Din tur**
games-waiting = ⏳ Väntar på { $name }
games-lobby = 🪑 I lobbyn
games-more = …och { $count } till.
stats-none = { $name } har inte spelat klart något spel på den här servern än.
stats =
    ### 📊 { $name }
    Spel: **{ $games }**
    Vinster: **{ $wins }**
    Hittade diamanter: **{ $diamonds }**
    Rånad: **{ $robbed ->
        [one] 1 gång
       *[other] { $robbed } gånger
    }**
    Snabbaste vinst: { $fastest ->
        [0] ingen än
       *[other] **{ $fastest } drag**
    }
leaderboard-figures = { $wins } på { $games } spel ({ $rate } %)
leaderboard-wins =
    { $count ->
        [one] 1 vinst
       *[other] { $count } vinster
    }
leaderboard-days =
    { $count ->
        [one] 1 dag
       *[other] { $count } dagar
    }
leaderboard-not-home = inga poäng
leaderboard-champions = ### Mästare
podium-title = ## 🧭 Dagens expedition { $day }
podium-empty = Ingen fick hem diamanten.
podium-guide =
    { $turns ->
        [0] Guiden kom inte hem
       *[other] Guiden behövde { $turns } drag
    }: { $route }
podium-guides-name = Guiden
champions-title = ## 👑 Mästarna { $month }
champions-of =
    .games = Spel: { $names }
    .daily = Dagens expedition: { $names }
leaderboard-small-print =
    .games = -# Bara spel mellan minst två personer räknas, utan gäster och försprång. Att lämna är en förlust.
    .daily = -# En månad är summan av de { $days } bästa dagarna. Dagar och månader följer UTC.
leaderboard-none =
    .games = Inget spel mellan två eller fler personer spelades klart under den tiden.
    .daily = Ingen här har spelat klart en expedition under den tiden. `/dagens` öppnar dagens.
leaderboard-title =
    .today =
        ### 🏆 { $contest ->
            [daily] Dagens expedition
           *[games] Spel
        }: i dag
    .month =
        ### 🏆 { $contest ->
            [daily] Dagens expedition
           *[games] Spel
        }: den här månaden
    .last_month =
        ### 🏆 { $contest ->
            [daily] Dagens expedition
           *[games] Spel
        }: förra månaden
    .all =
        ### 🏆 { $contest ->
            [daily] Dagens expedition
           *[games] Spel
        }: totalt
games-hosting = 🪑 Din lobby
games-away = 💤 Du är bortrest fram till { $until }, och datorn spelar åt dig.
games-solo = Ditt solospel

## Threads, guests, seats and the clock

which-game = Vilket spel menar du?
    .daily = Dagens expedition
    .buttons = Kommandot gjorde ingenting: expeditionen spelar du med knapparna.
    .new = Ett nytt spel här
which-seat = Vilken spelare menar du?
button-next-game = Nästa spel
dm-kicked = 👋 Du har tagits ur ett spel av Den försvunna diamanten. Det räknas inte i din statistik.
    .loss = 👋 Du har tagits ur ett spel av Den försvunna diamanten. Eftersom du själv hade tagit ut en medspelare räknas det som en förlust.
reply-none-waiting = Inget spel väntar på dig just nu.
reply-none-fits = Det går inte att göra i något av dina spel just nu.
reply-opened = 🎲 Ditt spel är öppnat: { $link }
reply-joined-thread = Du har en plats. Spelet spelas här: { $link }
reply-paused = ⏸️ Klockan är stoppad, i högst en timme.
reply-plays-on = ▶️ Spelet fortsätter.
reply-plays-out = 🤖 Datorn gör dina sista drag. Du är fortfarande med, och får veta hur det slutar.
reply-seat-taken = 🪑 Platsen är din, och `/inställningar` styr dina DM om den. Eftersom den har bytt ägare räknas den inte i någons statistik.
reply-seat-asked = 🪑 Jag har frågat värden. Med en plats får du DM när det är din tur, om du inte säger nej i `/inställningar`.
confirm-end-loss = Avsluta spelet för alla? Du spelar själv, och diamanten är hittad eller så har du tagit ut en medspelare, så **det räknas som en förlust för dig**.
    .yes = Avsluta och ta förlusten
confirm-stop = Sluta spela här? Det krävs ett ja från { $others } också.
    .last = Sluta spela här? Ingen annan behöver säga ja, så spelet tar slut direkt.
    .free = Det räknas då inte.
    .loss = Du har tagit ut en medspelare, så **det räknas som en förlust för dig**.
    .yes = Ja, vi slutar
refusal-not_your_seat = Den platsen är inte din.
refusal-can_still_win = Du kan fortfarande vinna! Med `/res` eller `/bortrest` gör boten dina drag.
refusal-no_clock = Det här spelet har ingen tidsgräns, så det finns ingen klocka att stoppa.
refusal-already_paused = Klockan är redan stoppad.
refusal-not_paused = Klockan går redan.
refusal-bad_name = En gästs namn måste ha 1 till { $longest } synliga tecken.
refusal-name_taken = Någon vid bordet heter redan så. Välj ett annat namn.
refusal-did_not_play = En revansch är för dem som spelade. `/hjälp` säger hur du startar ett eget spel.
refusal-rematch_open = Revanschen är redan öppnad: { $link }
refusal-no_open_seat = Det finns ingen plats för dig att ta: du har redan en, eller så har datorn ingen som en människa har lämnat.
refusal-already_asked = Du har redan frågat. Värden har inte svarat än.
refusal-declined = Värden har sagt nej för det här spelet.
refusal-no_request = Den frågan är redan besvarad, eller så är platsen tagen.
refusal-not_admin = Bara någon med behörigheten Hantera server kan göra det.
refusal-members_off = På den här servern startar bara admin, med behörigheten Hantera server, spel. De kan ändra det med `/spel inställningar`. Så länge kan du spela `/solo`.
refusal-too_many_games = Du är redan värd för { $limit } pågående spel på servern. Spela klart eller avsluta ett först: `/mina-spel` har länkarna.
refusal-no_threads_here = Jag kan inte starta en tråd där: kanalen är borta, eller av ett slag som saknar trådar. Använd en textkanal, eller be en admin välja en med `/spel inställningar`.
refusal-hidden_channel = Serverns spel hamnar i en kanal som du inte kan se. Be en admin släppa in dig.
refusal-no_thread_permission =
    För att ge ett spel en tråd behöver jag { $count ->
        [one] behörigheten
       *[other] behörigheterna
    } { $names } i { $channel }. Be en admin ordna det, och försök igen.
refusal-too_many_threads = Discord tillåter inga fler trådar här just nu, så inget spel öppnades. Försök igen om några minuter, eller be en moderator stänga gamla trådar.
refusal-thread_refused = Discord lät mig inte starta en tråd, så inget spel öppnades. { $cure }
refusal-no_free_tag = Ett inlägg i { $channel } måste ha en tagg, och jag hittade ingen som alla får använda. Be en admin lägga till en som inte bara är för moderatorer, eller sluta kräva taggar.
refusal-solo_refused = Discord låter mig inte visa spelplanen i våra DM. { $cure }
permission-create_public_threads = Skapa offentliga trådar
permission-read_message_history = Läs meddelandehistorik
reply-left = 👋 Klart. Platsen är lämnad.
reply-left-out = Ingen plats för { $names }: bordet är fullt, eller så har någon det namnet.
reply-kicked-rival = Du har tagit ut en medspelare. Därför räknas inte din vinst på topplistan, och det blir en förlust för dig om ingen vinner.
dm-seat =
    .granted = 🪑 **Du har fått en plats** i Den försvunna diamanten. Eftersom den har bytt spelare räknas den inte i någons statistik.
    .declined = 🪑 Värden har sagt nej till din fråga om en plats.
    .lapsed = 🪑 Platsen som du bad om är inte ledig längre.
refusal-pause_used = Det här draget har redan haft sin paus. Nästa drag kan få en ny.
refusal-not_overdue = Spelaren har fortfarande tid kvar för sitt drag.
refusal-own_turn = Den knappen är för de andra. Det är din tur, så gör ditt drag.
refusal-was_kicked = Du togs ut ur det spelet, så du kan inte vara med i det eller i revanschen.
refusal-unconfirmed = Det måste bekräftas först.
refusal-only_in_server = En plats kan bara tas vid bordet: { $link }
dm-seat-wanted = 🪑 Någon har bett om en plats och väntar på ditt svar.
refusal-pace_too_short = Det tempot skulle avsluta det här draget utan förvarning. Ändra det när draget är gjort.
refusal-pawn_taken = Någon annan har valt den pjäsen.
refusal-undo_not_yours = Bara { $seat } kan ångra det draget.
refusal-undo_overtaken = Det är för sent att ångra: { $seat } har spelat efter dig.
refusal-undo_theft = Det draget tog diamanten, och en stöld går inte att ångra.
refusal-undo_used = Du har redan ångrat slutet på det draget en gång.
refusal-undo_too_late = Det draget är gjort. Ett mål som du har valt går att ångra i en minut, och det här går inte längre.
dm-rival-can-win = 🏁 **{ $name } kan vinna nu.** Din resa fortsätter om du inte ändrar den.
    .ping = 🏁 { $name } kan vinna nu.
refusal-rematch_in_server = Jag kan inte öppna en revansch härifrån. Tryck på Revansch på servern: { $link }
