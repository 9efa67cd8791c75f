## The lobby, and its card

lobby-guest = gäst hos { $keeper }
lobby-host = { $host } är värd och startar spelet.
lobby-full = 🔔 { $host }, bordet är fullt! Alla spelare får trycka på Starta.
lobby-invited = 🔁 Inbjudna till nästa spel: { $names }
    .plain = ✉️ Inbjudna: { $names }
line-house-rules = 📜 Husregler: { $names }
line-head-starts = ⏩ Försprång: { $names }
house-far_diamond = Fjärran diamant
    .about = Diamanten ligger aldrig nära en hemstad
house-stealing = Stöld
    .about = Stanna hos den som har diamanten, så tar du den
house-exact_throw = Exakt slag
    .about = På land får du stanna i förtid bara på en ovänd markör
head-start-about = Tre gånger så mycket pengar, och rövare tar inget
card-small-print = -# Spelet spelas i tråden. När du går med får du DM när det är din tur, om du inte säger nej i `/inställningar`.
card-playing = 🎲 Pågår: { $players }
card-won = 🏆 **{ $name }** vann!
button-accept = Jag är med
button-guest = Lägg till en gäst
button-settings = Inställningar
form-guest = En gäst vid bordet
    .name = Smeknamn
    .hint = Någon bredvid dig. Du trycker på knapparna. Alla ser detta, så skriv inte det riktiga namnet.
    .start = Var startar gästen?
    .head-start = Försprång?
answer-yes = Ja
answer-no = Nej

## The panels behind a board's last button

panel-lobby = ⚙️ Ta med en gäst, slå på eller av dina DM, eller läs reglerna. Värden väljer resten.
panel-solo = ⚙️ Vilka spelar, och med vilka regler?
panel-house-rules = Husregler: inga
panel-head-starts = Försprång: ingen
panel-head-start = Försprång: { $name }
panel-more = ⚙️ Vad vill du göra?
panel-referee = -# Du kan också ändra tempot, hoppa över ett drag, ta bort en spelare eller avsluta spelet.
    .ranked-host = -# Som värd kan du också ge alla mer tid. I ett rankat spel krävs Hantera server för att korta den igen.
panel-kick = Vem ska tas ur spelet? Personen får veta det, och gästerna följer med.
    .ranked = Om du tar ut en medspelare räknas inte din vinst på topplistan, och ett spel utan vinnare blir din förlust.
panel-kick-ends = Alla utom { $name } vill sluta, så spelet tar slut om du tar ut hen.
panel-leave = Vem lämnar spelet?
    .last = Vem lämnar? Datorn tar över en gästs plats. Om ni alla lämnar är spelet slut.
    .running = Vem lämnar spelet? Datorn tar över platsen.
    .all = Vi allihop
button-more = Mer
button-my-settings = Mina inställningar
button-skip = Hoppa över draget
button-kick = Ta bort en spelare
button-end = Avsluta spelet
button-stop = Föreslå att sluta
    .answer = Sluta eller fortsätta?
button-play-on = Spela vidare

## Seats that change hands

name-someone = Någon
name-admin = Admin
button-take-seat = Ta en plats
seat-wanted = 🪑 { $host }, får **{ $name }** ta över efter { $seat }?
note-took-seat = 🪑 { $name } tog över en plats från datorn.
note-new-host = 👑 { $name } är nu värd.
note-ended = 🛑 { $by } avslutade spelet.
note-conceded = 🛑 { $by } avslutade spelet, och får en förlust för det.
note-would-stop = 🏳️ { $by } vill sluta.
note-plays-on = ▶️ { $by } vill spela vidare.

## The clock

note-paused = ⏸️ { $by } stoppade klockan.
note-resumed =
    ▶️ { $actor ->
        [person] { $by } startade klockan igen.
       *[nobody] Pausen är slut.
    }
note-pace-changed = ⏳ { $by } ändrade tempot: { $pace }.
clock-waiting = ⏸️ Alla är borta, så spelet väntar tills någon spelare är tillbaka.
clock-paused = -# ⏸️ Klockan står stilla fram till { $when }. Det går ändå att göra drag.
button-pause = Paus
button-resume = Starta klockan
call-hopeless = Du kan inte längre vinna: det finns inget kvar att vinna med. Spela vidare, eller låt datorn göra dina sista drag.
button-play-out = Låt datorn spela åt mig

## The end

ending-diamond = 💎 Diamanten låg { $where }.
uncounted =
    .no-winner = -# Utan vinnare räknas spelet inte för { $names }.
    .loss = -# Det blir en förlust för { $names }, som tog ut en medspelare eller avbröt kapplöpningen.
    .changed-hands = -# Spelet räknas inte för { $names }, eftersom platsen bytte ägare.
    .stood-in = -# Spelet räknas inte för { $names }, eftersom datorn gjorde mer än hälften av dragen.
    .kicked-rival = -# Vinsten kommer inte på topplistan, eftersom { $names } tog ut en medspelare.
decimal = { $whole },{ $tenths }
title-most_thefts =
    { "**" }Mästertjuven**: stal diamanten { $value ->
        [one] en gång
       *[other] { $value } gånger
    }
title-most_robbed = { "**" }Mest rånad**: förlorade { $value }
title-found_diamond = { "**" }Upphittaren**: vände diamanten, som markör nummer { $value }
title-longest_journey =
    { "**" }Längsta resan**: { $value ->
        [one] 1 steg
       *[other] { $value } steg
    }
title-unluckiest_dice = { "**" }Mest otur med tärningen**: { $value } i snitt
title-richest = { "**" }Rikast**: { $value }
title-luckiest_dice = { "**" }Mest tur med tärningen**: { $value } i snitt
title-most_markers =
    { "**" }Ivrigaste letaren**: vände { $value ->
        [one] 1 markör
       *[other] { $value } markörer
    }
title-most_flights = { "**" }Flest flygresor**: { $value }
title-most_steps_at_sea =
    { "**" }Sjöfararen**: { $value ->
        [one] 1 steg
       *[other] { $value } steg
    } till sjöss
title-first_to_cape_town = { "**" }Först till Kapstaden**: fick { $value }
title-most_turns_lost =
    { "**" }Mest tålmodig**: förlorade { $value ->
        [one] 1 drag
       *[other] { $value } drag
    }
title-most_gems = { "**" }Ädelstenssamlaren**: hittade { $value }
title-most_blanks = { "**" }Flest svarta markörer**: { $value }
seat-question =
    .granted = 🪑 Frågan om en plats fick ett ja.
    .declined = 🪑 Frågan om en plats fick ett nej.
    .lapsed = 🪑 Den här frågan om en plats gäller inte längre.
lobby-anyone-starts = Vem som helst av spelarna kan trycka på Starta.
button-call-time = Låt datorn göra draget
clock-overdue = -# De andra spelarna kan nu låta datorn göra det här draget.
panel-pawn = Välj en pjäs…
pawn-0 = Blå fyrkant
pawn-1 = Orange romb
pawn-2 = Grön cirkel
pawn-3 = Lila hjärta
pawn-4 = Gul stjärna
lobby-which-pace = ⏳ I kväll, eller under flera dagar? { $pace }.
near-home = { $turns } från att vara hemma
near-marker =
    { $turns } från att hämta { $marker ->
       *[diamond] diamanten
        [visa] ett visum
        [horseshoe] en hästsko
    } och ta sig hem
house-compass = Kompass
    .about = Varje vänd markör visar åt vilket håll diamanten ligger
button-invite = Bjud in
panel-invite = ✉️ Vilka vill du bjuda in? De får ett enda ping, här.
    .menu = Välj personer…
reply-invited = ✉️ Inbjudna: { $names }
    .shut-out = Inte inbjudna, eftersom de inte ser den här kanalen: { $names }
invitation = ✉️ { $names }: välkommen att spela Den försvunna diamanten. Tryck på Gå med i kanalens lobby.
finding-title = ### 🪑 Öppna bord
finding-own = 🪑 Du väntar redan vid ett bord: { $links }
finding-empty = Ingen än
finding-small-print = -# Går du med får du ett DM när det är din tur, om du inte säger nej i `/inställningar`.
button-join-table = Gå med
    .host = Gå med hos { $name }
button-open-table = Öppna ett nytt bord
refusal-lobby_gone = Det bordet har ingen plats för dig längre. `/spela` letar igen.
refusal-nobody_to_invite = Ingen blev inbjuden. En person bjuds in en gång, appar och spelare aldrig, och en lobby har plats för { $limit } inbjudningar.
dm-company = 🪑 Nu finns det tillräckligt många spelare vid ditt bord, så du kan trycka på Starta.
