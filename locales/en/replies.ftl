# What one person is told, privately or by DM.

reply-joined = You have a seat. 🔔 Joining turns on a DM when it is your turn. You can change that here.
reply-joined-quietly = You have a seat. 🔕 Your DMs are off, so you are only pinged in the channel.
reply-back = 👋 Welcome back! You play your own turns again.
    .plain = 👋 Welcome back! You are no longer counted as away.
reply-done = ✅ Done: { $link }
reply-hint = 💡 Hint: **{ $choice }**
    .heading = 💡 Hint: head for **{ $choice }**
reply-map = 🗺️ The whole map
reply-solo = 🎲 Your game has begun in our DMs: { $link }
reply-solo-again = You already have a solo game: { $link }. `/leave` there ends it.
reply-record =
    📜 The game's record. Anyone who has installed Diamanten can check its dice and markers:
    ```
    diamanten verify { $filename } --fingerprint { $fingerprint }
    ```
    Compare that check code with the one posted at the start.
reply-forgotten = Done. Your seats are given up, and your id, name, settings and statistics are deleted.
reply-dms-closed = 🔕 I couldn't send you a DM, so I have stopped trying. To get them, allow direct messages from this server and use `/notify`.
reply-not-shown = That is saved, but I couldn't update the board just now. I'll keep trying, and `/board` tries at once.
reply-error = Something went wrong on my side, and it has been logged. `/board` shows how the game stands.
reply-old-button = I no longer know that button. Use those on the latest board: { $link }
button-cancel = Cancel
confirm-end = End this game for everyone, without a winner?
    .yes = End the game
confirm-leave = Leave the game? The computer takes over your seat, with all that you have.
    .yes = Leave the game
    .loss = If you leave, that counts as a loss.
confirm-leave-last = Leave for good? No other person is playing, so that ends the game.
    .yes = Leave and end the game
confirm-forget = This gives up your seats and your guests' in all games, and deletes your id, name, settings, orders, statistics, crowns, guests' names, solo games and daily expeditions. It can't be undone. Messages already posted in Discord stay there.
    .yes = Forget me
confirm-leave-solo = End this game?
    .yes = End the game

## Refusals: the cause, and what to do instead

refusal-no_game = There is no game here. `/help` says how to start one. `/daily` opens your own expedition, which is played by its buttons.
    .dm = You have no game here. `/games` has the links to those in servers, `/solo` starts one here, and `/daily` opens your expedition, which is played by its buttons.
refusal-channel_taken = There is already a game here. `/board` shows it. For a second game, use another channel or a thread.
    .dm = You already have a solo game. `/board` shows it, and `/leave` ends it.
refusal-unknown_button = That button doesn't belong to a game here. `/board` shows the current one.
refusal-old_button = I no longer know that button, so it did nothing. `/help` says what you can do.
refusal-damaged = This game's saved state can't be read. The host or an admin can free the channel with `/game end`. In a solo game, use `/leave`.
refusal-not_saved = I couldn't reach my database, so that was not done, and nothing has changed. Try again in a moment.
refusal-not_host = Only the game's host, or someone with Manage Server, can do that. Ask one of them.
refusal-not_referee = A ranked game has no boss: once it has begun, only someone with Manage Server can do that, in the server. The clock deals with anyone who stalls, and any player can propose to stop, behind **More**.
refusal-no_proposal = Nobody proposes to stop just now, so the game goes on.
refusal-not_started = The game hasn't started yet. Take a seat with `/join`, and the host starts it.
    .seated = The game hasn't started yet. You have a seat, so just wait for the host to start it.
refusal-already_started = The game has already started. Join the next one, or play `/solo` meanwhile.
    .seated = The game has already started, with you in it. Its seats and rules can't be changed now.
refusal-game_over = That game is over. Rematch, on its last message, opens a new one.
    .dm = That game is over. `/solo` starts a new one.
refusal-not_over = The record holds the game's secret, so it comes only when the game is over.
refusal-table_full = The table is full: all { $most } seats are taken. Wait for a seat, or play `/solo`.
refusal-already_seated = You already have a seat, and start at { $place }.
refusal-too_few = A game needs at least { $least } players. Wait for someone to join, or add a computer.
refusal-no_human = A game needs at least one person. Press a Join button first, or type `/join`.
refusal-no_computer = There is no computer player to remove.
refusal-not_seated = You are not in this game. Join the next one, or play `/solo` meanwhile.
    .lobby = You are not in this game. Take a seat first.
    .open = You are not in this game, but the computer has a seat that a person left.
refusal-not_a_player = That person has no seat in this game. Choose one of its players.
refusal-not_your_turn = It is not your turn: { $name } is playing. You are pinged when it is yours.
refusal-stale_button = That button is from earlier: the game has moved on, and { $name } is playing. Use the latest board, or `/board`.
    .own = That button is from earlier: the game has moved on. It is your turn, so use the latest board.
refusal-too_early = The game moved on while your command was on its way, so I didn't use it. Look at the board and send it again.
refusal-which_throw = What do you throw for? You choose before the die is thrown.
refusal-nothing_to_throw = There is nothing to throw the die for here.
refusal-must_move = You have already set off, so choose where to go.
refusal-must_decide = First decide about the marker that you have reached.
refusal-must_escape = You are held here until you throw a 1 or a 2.
refusal-must_set_off = There is nowhere to move yet. Set off first.
refusal-not_held = Nothing is holding you.
refusal-no_road = No road leads from here.
refusal-no_port = You are not in a port.
refusal-no_airport = No flight leaves from here.
refusal-no_flight = I can't tell which flight you mean, or there is none to that place.
refusal-no_destination = I can't tell where you mean, or this throw doesn't take you there.
refusal-no_heading = That is not one of the headings on offer now.
refusal-no_marker = There is no face-down marker here.
refusal-no_try_yet = In this edition you can't throw for a marker in the turn you arrive, only from your next turn on.
refusal-no_need_to_work = You don't need to work for a passage.
refusal-no_standing_still = There is no standing still: you can pass only on a marker that you have just reached.
refusal-no_money_to_pay = Turning the marker costs { $price }, and you have { $money }.
refusal-no_money_to_sail = The ticket costs { $sea_fare }, and you have { $money }.
refusal-no_money_to_fly = A flight costs { $air_fare }, and you have { $money }.
refusal-no_replay = No game has been won here yet. A game with a thread of its own has its replay there.
refusal-dms_closed = A solo game is played in your DMs, and I can't write to you. Allow direct messages from this server, and try again.
refusal-missing_permissions =
    I lack { $count ->
        [one] the permission
       *[other] the permissions
    } { $names } here. Ask an admin to grant that, and try again. Nothing is lost.
refusal-too_fast = Too many requests at once. Try again in { $seconds } s.
refusal-restarting = I'm just restarting, so that was not done. Try again in a minute.
refusal-discord_failed = Discord didn't let that through just now. Try again in a little while.
refusal-instead = Now you can use { $commands }, or tap:
refusal-no_undo = There is nothing to undo. You can take back only a destination or a flight that you chose, until a die is thrown or a marker turned.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files

## DMs

dm-turn = 🎲 **It's your turn** in The Lost Diamond!
dm-reminder = ⏳ **It's still your turn** in The Lost Diamond.
dm-timed-out = ⏰ **Your time ran out** in The Lost Diamond.
dm-ended = 🏁 **Your game of The Lost Diamond is over.**
dm-seat-kept = The seat is still yours.
dm-autopilot = The seat is still yours, but the computer plays it until you press “I'm back”.
dm-link = { "[" }the table]({ $link })

## Lists

games-daily = 🧭 Your daily expedition is under way: `/daily` resumes it.
games-none = You have no unfinished games. `/solo` starts one at once.
games-title = ### Your games
games-your-turn = 🎲 **Your turn**
games-waiting = ⏳ Waiting for { $name }
games-lobby = 🪑 In the lobby
games-more = …and { $count } more.
stats-none = { $name } has not finished a game in this server yet.
stats =
    ### 📊 { $name }
    Games: **{ $games }**
    Wins: **{ $wins }**
    Diamonds found: **{ $diamonds }**
    Times robbed: **{ $robbed }**
    Fastest win: { $fastest ->
        [0] none yet
       *[other] **{ $fastest } turns**
    }
leaderboard-figures =
    { $wins } in { $games ->
        [one] 1 game
       *[other] { $games } games
    } ({ $rate }%)
leaderboard-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
leaderboard-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
leaderboard-not-home = no points
leaderboard-champions = ### Champions
podium-title = ## 🧭 The daily expedition of { $day }
podium-empty = Nobody got the diamond home.
podium-guide =
    { $turns ->
        [0] The guide didn't get home
       *[other] The guide took { $turns } turns
    }: { $route }
podium-guides-name = The guide
champions-title = ## 👑 The champions of { $month }
champions-of =
    .games = Games: { $names }
    .daily = The daily: { $names }
leaderboard-small-print =
    .games = -# Only games between at least two people count, with no guest or head start. Leaving is a loss.
    .daily = -# A month is the sum of a person's best { $days } days. Days and months go by UTC.
leaderboard-none =
    .games = No game between two or more people was finished in that time.
    .daily = Nobody here has finished a daily in that time. `/daily` opens today's.
leaderboard-title =
    .today =
        ### 🏆 { $contest ->
            [daily] The daily
           *[games] Games
        }: today
    .month =
        ### 🏆 { $contest ->
            [daily] The daily
           *[games] Games
        }: this month
    .last_month =
        ### 🏆 { $contest ->
            [daily] The daily
           *[games] Games
        }: last month
    .all =
        ### 🏆 { $contest ->
            [daily] The daily
           *[games] Games
        }: all time
games-hosting = 🪑 Your lobby
games-away = 💤 You are away until { $until }, and the computer plays for you.
games-solo = Your solo game

## Threads, guests, seats and the clock

which-game = Which game do you mean?
    .daily = The daily expedition
    .buttons = That command did nothing: the daily is played by its buttons.
    .new = A new game here
which-seat = Which player do you mean?
button-next-game = Next game
dm-kicked = 👋 You have been taken out of a game of The Lost Diamond. It doesn't count in your statistics.
    .loss = 👋 You have been taken out of a game of The Lost Diamond. Since you had taken out a rival yourself, it counts as a loss.
reply-none-waiting = No game is waiting for you just now.
reply-none-fits = That can't be done in any of your games just now.
reply-opened = 🎲 Your game is open: { $link }
reply-joined-thread = You have a seat. The game is played here: { $link }
reply-paused = ⏸️ The clock is stopped, for at most an hour.
reply-plays-on = ▶️ The game goes on.
reply-plays-out = 🤖 The computer plays out your turns. You are still in the game, and hear how it ends.
reply-seat-taken = 🪑 The seat is yours, and `/settings` has your DMs about it. Since it has changed hands, it counts in nobody's statistics.
reply-seat-asked = 🪑 I have asked the host. With a seat you get a DM when it is your turn, unless you say no in `/settings`.
confirm-end-loss = End this game for everyone? You are playing, and the diamond has been found or you have taken out a rival, so **it counts as a loss for you**.
    .yes = End it, and take the loss
confirm-stop = Stop the game here? It takes a yes from { $others } too.
    .last = Stop the game here? Nobody else has to agree, so it ends at once.
    .free = It then counts for nothing.
    .loss = You have taken out a rival, so **it counts as a loss for you**.
    .yes = Yes, let's stop
refusal-not_your_seat = That seat is not yours.
refusal-can_still_win = You can still win! `/goto` or `/away` lets the bot take your turns.
refusal-no_clock = This game has no time limit, so there is no clock to stop.
refusal-already_paused = The clock is already stopped.
refusal-not_paused = The clock is already running.
refusal-bad_name = A guest's name must have 1 to { $longest } characters that can be seen.
refusal-name_taken = Someone at this table already has that name. Choose another.
refusal-did_not_play = A rematch is for those who played. `/help` says how to start a game of your own.
refusal-rematch_open = The rematch is already open: { $link }
refusal-no_open_seat = There is no seat for you to take: you have one, or the computer has none that a person left.
refusal-already_asked = You have already asked. The host has yet to answer.
refusal-declined = The host has said no for this game.
refusal-no_request = That request has been answered, or the seat has been taken.
refusal-not_admin = Only someone with Manage Server can do that.
refusal-members_off = In this server only admins, who have Manage Server, start games. They can change that with `/game setup`. Meanwhile you can play `/solo`.
refusal-too_many_games = You already host { $limit } unfinished games in this server. Finish or end one first: `/games` has the links.
refusal-no_threads_here = I can't start a thread there: the channel is gone, or is of a kind that has none. Use a text channel, or ask an admin to choose one with `/game setup`.
refusal-hidden_channel = This server's games go in a channel that you can't see. Ask an admin to let you in.
refusal-no_thread_permission =
    To give a game its thread, I need { $count ->
        [one] the permission
       *[other] the permissions
    } { $names } in { $channel }. Ask an admin to grant that, and try again.
refusal-too_many_threads = Discord allows no more threads here just now, so no game was opened. Try again in some minutes, or ask a moderator to close old threads.
refusal-thread_refused = Discord wouldn't let me start a thread, so no game was opened. { $cure }
refusal-no_free_tag = A post in { $channel } must have a tag, and I found none that everyone may use. Ask an admin to add one that is not only for moderators, or to stop requiring tags.
refusal-solo_refused = Discord won't let me post the board in our DMs. { $cure }
permission-create_public_threads = Create Public Threads
permission-read_message_history = Read Message History
reply-left = 👋 Done. The seat is given up.
reply-left-out = No seat for { $names }: the table is full, or someone has that name.
reply-kicked-rival = You have taken out a rival. So a win of yours won't count on the leaderboard, and it is a loss for you if the game gets no winner.
dm-seat =
    .granted = 🪑 **You have a seat** in The Lost Diamond. Since it has changed hands, it counts in nobody's statistics.
    .declined = 🪑 The host has said no to your request for a seat.
    .lapsed = 🪑 The seat that you asked for is no longer to be had.
refusal-pause_used = This turn has had its pause. The next turn can have one.
refusal-not_overdue = The player still has time for this turn.
refusal-own_turn = That button is for the others. It is your turn, so play it.
refusal-was_kicked = You were taken out of that game, so you can't join it or its rematch.
refusal-unconfirmed = That must be confirmed first.
refusal-only_in_server = A seat can be taken only at the table: { $link }
dm-seat-wanted = 🪑 Someone has asked for a seat, and is waiting for your answer.
refusal-pace_too_short = That pace would end this turn without notice. Change it once the turn is over.
refusal-pawn_taken = Someone else has chosen that pawn.
refusal-undo_not_yours = Only { $seat } can take that move back.
refusal-undo_overtaken = It is too late to undo: { $seat } has played since.
refusal-undo_theft = That move took the diamond, and a theft can't be undone.
refusal-undo_used = You have already taken back the end of that turn once.
refusal-undo_too_late = That turn is over. A move that you chose can be undone for a minute, and this one no longer can.
dm-rival-can-win = 🏁 **{ $name } can win now.** Your order goes on, unless you change it.
    .ping = 🏁 { $name } can win now.
refusal-rematch_in_server = I can't open a rematch from here. Press Rematch in the server: { $link }
