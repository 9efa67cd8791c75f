## The lobby, and its card

lobby-guest = guest of { $keeper }
lobby-host = { $host } is the host, and starts the game.
lobby-full = 🔔 { $host }, the table is full! Any player may press Start.
lobby-invited = 🔁 Invited to the next game: { $names }
    .plain = ✉️ Invited: { $names }
line-house-rules = 📜 House rules: { $names }
line-head-starts = ⏩ Head start: { $names }
house-far_diamond = Far diamond
    .about = The diamond never lies near a home
house-stealing = Stealing
    .about = Land on the diamond's carrier to take it
house-exact_throw = Exact throw
    .about = By land you may stop early only on a face-down marker
head-start-about = Three times the money, and robbers take nothing
card-small-print = -# The game is played in the thread. Joining turns on a DM when it is your turn, unless you say no in `/settings`.
card-playing = 🎲 Under way: { $players }
card-won = 🏆 **{ $name }** won!
button-accept = I'm in
button-guest = Add a guest
button-settings = Settings
form-guest = A guest at the table
    .name = Nickname
    .hint = Someone beside you. You press their buttons. Everyone sees this, so not their real name.
    .start = Where do they start?
    .head-start = A head start?
answer-yes = Yes
answer-no = No

## The panels behind a board's last button

panel-lobby = ⚙️ Bring a guest, turn your DMs on or off, or read the rules. The host chooses the rest.
panel-solo = ⚙️ Who plays, and by which rules?
panel-house-rules = House rules: none
panel-head-starts = Head start: nobody
panel-head-start = Head start: { $name }
panel-more = ⚙️ What would you like to do?
panel-referee = -# You can also change the pace, skip a turn, take out a player or end the game.
    .ranked-host = -# As the host, you can also give everyone more time. In a ranked game, shortening it again takes Manage Server.
panel-kick = Who is to be taken out of the game? They are told, and their guests go with them.
    .ranked = If you take out a rival, a win of yours won't count on the leaderboard, and no winner is a loss for you.
panel-kick-ends = All but { $name } have agreed to stop, so taking them out ends the game.
panel-leave = Who leaves?
    .last = Who leaves? The computer takes over a guest's seat. If you all leave, the game ends.
    .running = Who leaves? The computer takes over their seat.
    .all = All of us
button-more = More
button-my-settings = My settings
button-skip = Skip this turn
button-kick = Take out a player
button-end = End the game
button-stop = Propose to stop
    .answer = Stop, or play on?
button-play-on = Play on

## Seats that change hands

name-someone = Someone
name-admin = Admins
button-take-seat = Take a seat
seat-wanted = 🪑 { $host }, may **{ $name }** take over from { $seat }?
note-took-seat = 🪑 { $name } took over a seat from the computer.
note-new-host = 👑 { $name } is now the host.
note-ended = 🛑 { $by } ended the game.
note-conceded = 🛑 { $by } ended the game, and takes a loss for that.
note-would-stop = 🏳️ { $by } would like to stop.
note-plays-on = ▶️ { $by } wants to play on.

## The clock

note-paused = ⏸️ { $by } stopped the clock.
note-resumed =
    ▶️ { $actor ->
        [person] { $by } started the clock again.
       *[nobody] The pause is over.
    }
note-pace-changed = ⏳ { $by } changed the pace: { $pace }.
clock-waiting = ⏸️ Everyone is away, so the game waits until a player is back.
clock-paused = -# ⏸️ The clock stands still until { $when }. You can still move.
button-pause = Pause
button-resume = Start the clock
call-hopeless = You can no longer win: nothing is left that wins at home. Play on, or let the computer play out your turns.
button-play-out = Let the computer play for me

## The end

ending-diamond = 💎 The diamond lay { $where }.
uncounted =
    .no-winner = -# With no winner, the game doesn't count for { $names }.
    .loss = -# It is a loss for { $names }, for taking out a rival or ending the race.
    .changed-hands = -# The game doesn't count for { $names }, since the seat changed hands.
    .stood-in = -# The game doesn't count for { $names }, since the computer played more than half of their turns.
    .kicked-rival = -# The win is not on the leaderboard, since { $names } took out a rival.
decimal = { $whole }.{ $tenths }
title-most_thefts =
    { "**" }The master thief**: stole the diamond { $value ->
        [one] once
       *[other] { $value } times
    }
title-most_robbed = { "**" }The most robbed**: lost { $value }
title-found_diamond = { "**" }The finder**: turned the diamond, as marker number { $value }
title-longest_journey =
    { "**" }The longest journey**: { $value ->
        [one] 1 step
       *[other] { $value } steps
    }
title-unluckiest_dice = { "**" }The unluckiest dice**: { $value } on average
title-richest = { "**" }The richest**: { $value }
title-luckiest_dice = { "**" }The luckiest dice**: { $value } on average
title-most_markers =
    { "**" }The keenest searcher**: turned { $value ->
        [one] 1 marker
       *[other] { $value } markers
    }
title-most_flights = { "**" }The most flights**: { $value }
title-most_steps_at_sea =
    { "**" }The seafarer**: { $value ->
        [one] 1 step
       *[other] { $value } steps
    } at sea
title-first_to_cape_town = { "**" }First to Cape Town**: got { $value }
title-most_turns_lost =
    { "**" }The most patient**: lost { $value ->
        [one] 1 turn
       *[other] { $value } turns
    }
title-most_gems = { "**" }The gem collector**: found { $value }
title-most_blanks = { "**" }The most blanks**: { $value }
seat-question =
    .granted = 🪑 The request for a seat was granted.
    .declined = 🪑 The request for a seat was declined.
    .lapsed = 🪑 This request for a seat is no longer open.
lobby-anyone-starts = Any player may press Start.
button-call-time = Let the computer take this turn
clock-overdue = -# The other players may now let the computer take this turn.
panel-pawn = Choose a pawn…
pawn-0 = Blue square
pawn-1 = Orange lozenge
pawn-2 = Green circle
pawn-3 = Purple heart
pawn-4 = Yellow star
lobby-which-pace = ⏳ Tonight, or over several days? { $pace }.
near-home = { $turns } from home
near-marker =
    { $turns } from fetching { $marker ->
       *[diamond] the diamond
        [visa] a visa
        [horseshoe] a horseshoe
    } and getting home
house-compass = Compass
    .about = Each turned marker shows which way the diamond lies
button-invite = Invite
panel-invite = ✉️ Whom would you like to invite? They get one ping, here.
    .menu = Choose people…
reply-invited = ✉️ Invited: { $names }
    .shut-out = Not invited, since they can't see this channel: { $names }
invitation = ✉️ { $names }: you are invited to a game of The Lost Diamond. Press Join in this channel's lobby.
finding-title = ### 🪑 Open tables
finding-own = 🪑 You are already waiting at a table: { $links }
finding-empty = Nobody yet
finding-small-print = -# Joining turns on a DM when it is your turn, unless you say no in `/settings`.
button-join-table = Join
    .host = Join { $name }
button-open-table = Open a new table
refusal-lobby_gone = That table has no seat for you any more. `/play` looks again.
refusal-nobody_to_invite = Nobody was invited. A person is invited once, apps and players never, and a lobby has room for { $limit } invitations.
dm-company = 🪑 There are enough players at your table now, so you can press Start.
