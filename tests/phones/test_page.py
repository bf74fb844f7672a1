"""The page in a real browser, when things go wrong and when a player looks around."""

import threading
import time

import pytest

from ecrans.registry import GAMES
from jeux.computer import advise
from jeux.players import Level
from jeux.registry import GAME_NAMES
from regles.triominos.model import Lay
from tests.support.matches import begin, play
from tests.support.phones import Hosted

TRIAD, TRIOMINOS = GAMES["triple-triad"].phone_view, GAMES["triominos"].phone_view


def mover(match):
    return match.players[match.to_move].name


def lays(match):
    return [move for move in match.legal() if isinstance(move, Lay)] if match.to_move is not None else []


def late_triominos(players=2, tiles=25):
    match = begin("triominos", players, draw="when_stuck")
    return play(
        match, until=lambda match: len(match.state.board.tiles) >= tiles and lays(match) and not match.state.drawn
    )


@pytest.fixture
def triad():
    with Hosted(begin("triple-triad")) as hosted:
        yield hosted


def test_a_reload_keeps_the_seat_and_an_old_tab_that_wakes_takes_nothing_from_the_new(triad, phone):
    match, name = triad.match, mover(triad.match)
    player = phone(triad.host.url, name)
    triad.set_door(False)
    first, player.page = player.shows("Your turn").page, player.context.new_page()
    piece, place = TRIAD.taps(match.legal()[0])
    player.open(first.url).shows("Your turn").choose(piece)
    first.reload()
    first.get_by_text("Your turn").wait_for()
    player.tap(f'[data-place="{place}"] .outline').at_step(1)
    assert len(match.steps) == 2


def test_a_name_is_confirmed_before_its_hand_shows_and_can_be_given_back(triad, phone):
    player = phone(triad.host.url).press("button.seat").shows("You are Alice?")
    assert player.page.locator("#hand button").count() == 0 and not triad.connected(0)
    player.press("#sheet .main").at_step(0).from_menu("This is not me").shows("Who are you?")
    assert player.page.locator("#hand button").count() == 0 and not triad.connected(0)
    assert player.open(triad.host.url, "Bruno") and triad.connected(1)


def test_a_page_at_the_door_goes_on_by_itself(triad, phone):
    player = phone(triad.host.url).shows("Who are you?")
    player.page.fill("#door-name", "Zo")
    triad.set_door(False)
    player.shows("press Ctrl+T")
    triad.set_door(True)
    assert player.shows("Who are you?").page.input_value("#door-name") == "Zo"


def test_a_phone_follows_its_person_from_match_to_match(triad, phone):
    player, first = phone(triad.host.url, "Bruno"), triad.match
    triad.set_door(False)
    triad.do(triad.room.clear_table)
    assert player.shows("Keep this page open").page.locator("#hand button").count() == 0
    triad.do(lambda: triad.play(begin("sword", names=("Zoé", "Yann", "Bruno"))))
    assert player.shows("Round 1 of 3").page.locator("#players li").nth(2).inner_text().split()[1] == "You"
    triad.do(lambda: triad.play(first))
    player.shows("You · Bruno")


def test_with_no_socket_the_page_helps_in_both_languages(triad, phone):
    player = phone(None)
    player.page.route_web_socket("**/table", lambda socket: socket.close())
    player.open(triad.host.url).shows("Private Relay").shows("relais privé")


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_sent_as_the_connection_drops_is_played_once_or_asked_for_again(triad, phone, arrives):
    match, player, down = triad.match, phone(None), []

    def between(page_side):
        if down == ["still"]:
            page_side.close()
            return
        host_side = page_side.connect_to_server()

        def from_page(message):
            if '"move"' not in message or down:
                host_side.send(message)
                return
            down.append("still")
            host_side.on_message(lambda _answer: None)
            if arrives:
                host_side.send(message)
            page_side.close()

        page_side.on_message(from_page)

    player.page.route_web_socket("**/table", between)
    player.open(triad.host.url, mover(match)).play(TRIAD, match.legal()[0]).shows("No connection to the table")
    down.append("no longer")
    if not arrives:
        player.shows("your move did not arrive")
        assert len(match.steps) == 1
        player.play(TRIAD, match.legal()[0])
    player.at_step(1).page.locator("#offline").wait_for(state="hidden")
    assert len(match.steps) == 2


def test_a_double_tap_draws_one_tile(phone):
    def twice_stuck(match):
        wanted = match.state.board.wanted()
        return (
            match.state.board.tiles
            and not lays(match)
            and not match.state.draws
            and not set(match.state.pile[:2]) & wanted
        )

    match = play(begin("triominos", 6), until=twice_stuck)
    with Hosted(match) as hosted:
        player, steps = phone(hosted.host.url, mover(match)), len(match.steps)
        # The second tap comes as soon as the host has answered the first, however slow the machine.
        player.page.evaluate(
            """() => new MutationObserver((_changes, observer) => {
                observer.disconnect();
                const tap = new MouseEvent("click", { bubbles: true, clientX: first.clientX, clientY: first.clientY });
                Object.defineProperty(tap, "timeStamp", { value: first.timeStamp + 200 });
                document.querySelector("#buttons button").dispatchEvent(tap);
            }).observe(document.querySelector("#table"), { attributeFilter: ["data-step"] })"""
        )
        player.page.evaluate('addEventListener("click", (event) => (window.first ??= event), true)')
        player.press("#buttons button").at_step(1).from_menu("Log").shows("draws")
        assert len(match.steps) == steps + 1 and str(match.legal()[0]) == "draw"


def test_an_undo_while_a_phone_is_choosing_is_told_and_drops_its_choice(phone):
    with Hosted(match := play(begin("triple-triad"), 2)) as hosted:
        player = phone(hosted.host.url, mover(match)).choose(match.legal()[0].slot + 1)
        assert player.page.locator("[data-place]").count() == 7
        hosted.do(hosted.referee.undo)
        player.shows("was taken back").shows(f"It is {mover(match)}'s turn").tap("#board")
        assert player.page.locator("[data-place]").count() == 0 and len(match.steps) == 2


def test_a_seat_taken_back_by_the_keyboard_shows_no_hand(triad, phone):
    player = phone(triad.host.url, "Alice")
    triad.do(lambda: triad.room.free(triad.person(0)))
    assert player.shows("Who are you?").page.locator("#hand button").count() == 0


def test_names_stay_text(phone):
    names = ("<img src=x>", "*a* &amp; {0}", "</text><script>")
    with Hosted(play(begin("sword", names=names), 5)) as hosted:
        player = phone(hosted.host.url, names[0]).shows(names[1]).shows(names[2])
        player.from_menu("Log").page.locator("#sheet").get_by_text(names[1]).first.wait_for()
        assert player.page.locator("img, script").count() == 2  # the page's own
        assert not any(url.endswith("/x") for url in player.requests)


def test_each_phone_has_its_own_language_and_keeps_it(triad, phone):
    english, french = phone(triad.host.url, "Alice"), phone(triad.host.url, "Bruno", locale="fr-CA")
    french.from_menu("Règles").shows("Dans cette partie").press(".link")
    french.shows("Sommaire")
    english.shows("5 in hand").from_menu("Français").shows("5 en main").page.reload()
    english.shows("5 en main")


def test_by_eye_a_wrong_try_is_explained_and_a_tile_turns_itself_into_the_right_place(phone):
    with Hosted(match := late_triominos(tiles=6)) as hosted:
        player, steps, lay = phone(hosted.host.url, mover(match)), len(match.steps), lays(match)[0]
        assert player.page.locator("#hand .idle").count()
        player.from_menu("Play by eye").shows("find a tile")
        assert not player.page.locator("#hand .idle").count()
        player.tap("#buttons button", moves=True).shows("you may not draw")
        wrong = next(cell for cell in match.state.board.places if cell not in [each.cell for each in lays(match)])
        player.play(TRIOMINOS, lay._replace(cell=wrong)).page.locator("#overlay circle").first.wait_for()
        assert len(match.steps) == steps
        player.play(TRIOMINOS, lay).at_step(1)
        assert match.steps[-1].move == lay


def test_a_hint_lights_its_move(phone):
    with Hosted(match := play(begin("triple-triad", rules=["open"]), 6)) as hosted:
        phone(hosted.host.url, mover(match)).from_menu("Hint").shows("Hint: ").tap(".hinted", moves=True).at_step(1)
        assert len(match.steps) == 8


def test_the_board_pinches_and_pans_without_playing(phone):
    with Hosted(match := late_triominos(), by_eye=(0, 1)) as hosted:
        player = phone(hosted.host.url, mover(match)).tap("#hand button")
        glass, (x, y) = player.context.new_cdp_session(player.page), player.spot("#board")

        def gesture(*frames):
            for kind, points in zip(("touchStart", "touchMove", "touchEnd"), (*frames, ()), strict=True):
                touches = [{"x": x + right, "y": y, "id": finger} for finger, right in enumerate(points)]
                glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            return [float(part) for part in player.page.locator("#board").get_attribute("viewBox").split()]

        whole = player.page.locator("#board").get_attribute("viewBox")
        near = gesture((-20, 20), (-80, 80))
        assert near[2] < float(whole.split()[2]) / 2
        assert gesture((0,), (-60,))[0] > near[0]
        assert player.tap("#zoom").page.locator("#board").get_attribute("viewBox") == whole
        assert player.tap("#zoom").page.locator("#board").get_attribute("viewBox") != whole
        assert player.page.locator("#detail.bad").count() == 0


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_target_is_large_enough_and_on_the_screen(game, phone):
    match = late_triominos(6) if game == "triominos" else play(begin(game), 2)
    with Hosted(match) as hosted:
        player = phone(hosted.host.url, mover(match), locale="fr")
        for width, height in ((360, 640), (640, 360), (412, 915), (915, 412)):
            player.page.set_viewport_size({"width": width, "height": height})
            player.tap("#hand button:not(.idle)")
            targets = "#table button:visible" if game == "triominos" else "#table button:visible, [data-place]"
            for box in (target.bounding_box() for target in player.page.locator(targets).all()):
                assert min(box["width"], box["height"]) >= 44
                assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"] + 1


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_page_that_is_sent_only_what_changes_shows_the_same_as_a_new_one(game, phone):
    match = late_triominos(tiles=4) if game == "triominos" else begin(game)
    with Hosted(match) as hosted:
        player = phone(hosted.host.url, mover(match))
        for step in range(5):
            hosted.do(lambda step=step: hosted.referee.submit(match.to_move, step, match.legal()[0]))
            player.at_step(step + 1)
        hosted.do(hosted.referee.undo)
        followed = [player.at_step(6).page.inner_html(part) for part in ("#picture", "#hand")]
        player.page.reload()
        assert followed == [player.at_step(6).page.inner_html(part) for part in ("#picture", "#hand")]


def test_the_chime_sounds_on_a_turn_and_the_sound_then_rests(triad, phone):
    player = phone(None)
    player.page.add_init_script(
        """window.notes = 0;
        OscillatorNode.prototype.start = function () { (window.sound = this.context), notes++; };
        OscillatorNode.prototype.stop = () => {};"""
    )
    match = triad.match
    player.open(triad.host.url, match.players[1 - match.to_move].name)
    assert player.page.evaluate("notes") == 0
    triad.do(lambda: triad.referee.submit(match.to_move, 0, match.legal()[0]))
    player.page.wait_for_function("() => notes === 2 && sound.state === 'running'")
    player.page.wait_for_function("() => sound.state === 'suspended'")


def test_the_result_of_a_round_stays_on_the_phones_that_did_not_go_on(phone):
    with Hosted(play(begin("triominos"), until=lambda match: match.to_move is None)) as hosted:
        hasty, reader = phone(hosted.host.url, "Alice"), phone(hosted.host.url, "Bruno")
        result = reader.page.locator("#detail .sum").all_inner_texts()
        hasty.tap("#buttons button").shows("Waiting for Bruno").at_step(0)
        reader.from_menu("Log").page.locator("#sheet h3").first.wait_for()
        hosted.do(lambda: hosted.referee.next_round(0))
        reader.shows("Round 2: ").press("#close-sheet")
        assert result and reader.at_step(1).page.locator("#sheet .sum:visible").all_inner_texts() == result
        assert hasty.at_step(1).page.locator("#sheet").is_hidden()
        reader.press("#sheet .main").page.locator("#sheet").wait_for(state="hidden")


def test_a_result_that_is_taken_back_goes(phone):
    with Hosted(play(begin("triominos"), until=lambda match: match.to_move is None)) as hosted:
        reader = phone(hosted.host.url, "Bruno")
        hosted.do(lambda: hosted.referee.next_round(0))
        assert reader.at_step(1).page.locator("#sheet").is_visible()
        hosted.do(hosted.referee.undo)
        assert reader.at_step(2).page.locator("#sheet").is_hidden()


def test_a_double_tap_on_a_sheet_plays_nothing_on_the_table_beneath(phone):
    with Hosted(match := play(begin("triominos"), until=lambda match: match.to_move is None)) as hosted:
        players = [phone(hosted.host.url, player.name) for player in match.players]
        hosted.do(lambda: hosted.referee.next_round(0))
        opener = players[match.to_move].at_step(1)
        x, y = opener.spot("#sheet .main")
        glass, start = opener.context.new_cdp_session(opener.page), time.time() + 1
        # The taps carry their own times, so that they are a double tap however slow the machine.
        for after, kind in ((0, "Start"), (0.05, "End"), (0.2, "Start"), (0.25, "End")):
            touches = [{"x": x, "y": y}] if kind == "Start" else []
            event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": start + after}
            glass.send("Input.dispatchTouchEvent", event)
        assert opener.page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", [x, y]) == "Lay"
        opener.from_menu("Log").page.locator("#sheet h3").first.wait_for()
        assert not match.state.board.tiles


def test_a_question_goes_when_its_position_does(phone):
    match = play(begin("triominos", draw="freely"), until=lambda match: match.state.board.tiles and lays(match))
    with Hosted(match) as hosted:
        player = phone(hosted.host.url, mover(match)).tap("#buttons button:last-child").shows("Cancel")
        hosted.do(hosted.referee.undo)
        assert player.at_step(1).page.locator("#sheet").is_hidden()


def test_a_hint_that_lands_late_leaves_the_chosen_card_alone(phone, monkeypatch):
    ready = threading.Event()

    def slow(*arguments):
        ready.wait(20)
        return advise(*arguments)

    monkeypatch.setattr("jeux.referee.advise", slow)
    with Hosted(match := play(begin("triple-triad", rules=["open"]), 6)) as hosted:
        player = phone(hosted.host.url, mover(match)).from_menu("Hint").shows("Looking for the best move")
        player.from_menu("Hint").shows("Looking for the best move")
        best = advise(match.game, match.view(match.to_move), Level.EXPERT).move
        other = next(move for move in match.legal() if move.slot != best.slot)
        piece, place = TRIAD.taps(other)
        player.choose(piece)
        ready.set()
        player.shows("Hint: ").tap(f'[data-place="{place}"] .outline').at_step(1)
        assert match.steps[-1].move == other


def test_a_tap_on_a_laid_tile_tries_nothing_and_a_lost_pointer_blocks_nothing(phone):
    with Hosted(match := late_triominos(), by_eye=(0, 1)) as hosted:
        player, sent = phone(None), []
        player.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        player.open(hosted.host.url, mover(match)).tap("#hand button")
        for centre in player.page.locator("#picture circle").all():
            player.tap(centre)
        assert not any('"move"' in frame for frame in sent)
        player.page.dispatch_event("#board", "pointerdown", {"pointerId": 99, "clientX": 20, "clientY": 200})
        player.play(TRIOMINOS, lays(match)[0]).at_step(1)


def test_news_comes_before_a_card_that_is_chosen_for_you(phone):
    with Hosted(match := play(begin("triple-triad", rules=["order"]), 1)) as hosted:
        player = phone(hosted.host.url, mover(match))
        assert " plays " in player.page.locator("#detail p").first.inner_text()
        player.tap("[data-place] .outline").at_step(1).shows("You play ")
        hosted.do(hosted.referee.undo)
        assert player.at_step(2).page.locator("#detail p").first.inner_text() == "Your move was taken back."


def test_the_view_and_a_turned_tile_stay_while_others_play(phone):
    with Hosted(match := late_triominos(3)) as hosted:
        player = phone(hosted.host.url, match.players[match.to_move - 1].name).tap("#zoom").tap("#hand button")

        def view():
            return player.page.locator("#board").get_attribute("viewBox"), player.page.inner_html("#hand button")

        before = view()
        hosted.do(lambda: hosted.referee.submit(match.to_move, 0, match.legal()[0]))
        assert player.at_step(1) and view() == before


def test_back_closes_a_sheet_and_an_open_menu_follows_the_match(triad, phone):
    match = triad.match
    player = phone(triad.host.url, match.players[1 - match.to_move].name).press("#open-menu")
    triad.do(lambda: triad.referee.submit(match.to_move, 0, match.legal()[0]))
    player.shows("Hint").page.go_back()
    player.page.locator("#sheet").wait_for(state="hidden")
    assert player.page.locator("#table").is_visible()


def test_a_tap_with_no_connection_says_so(triad, phone):
    player = phone(triad.host.url, mover(triad.match))
    triad.do(triad.host.stop)
    player.shows("No connection to the table").play(TRIAD, triad.match.legal()[0]).shows("that was not sent")


def test_a_computer_that_is_held_says_what_it_waits_for(phone):
    match = play(begin("sword", computers={1: Level.EASY}), until=lambda match: match.to_move == 1)
    with Hosted(match, paused=True) as hosted:
        phone(hosted.host.url, "Alice").shows("Bruno waits until the table is back")


def test_the_sheets_have_the_open_hands_the_unseen_tiles_the_scores_and_the_examples(phone):
    with Hosted(match := play(begin("triominos", 3, open_hands=True), 9)) as hosted:
        player = phone(hosted.host.url, "Alice")
        for label, count in (("hands", sum(map(len, match.state.hands))), ("not yet seen", len(match.state.pile))):
            player.from_menu(label).page.locator(".pieces").first.wait_for()
            assert player.page.locator(".pieces svg").count() == count
            player.press("#close-sheet")
        player.from_menu("Score sheet").shows("Scoring").press("#close-sheet")
        player.from_menu("Rules").press(player.page.locator(".link", has_text="Hexagon").first).shows("Example: ")
        assert player.page.locator("#sheet .board").count() == 4
