package hud

import (
	"image"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/internal/hudtest"
	"altair/ui/internal/input"
)

// table is the first seat's HUD over a world that stands still, and the commands that it has sent.
type table struct {
	*HUD
	world *world.World
	sent  []world.Command
}

func newTable(t *testing.T, players int) *table {
	t.Helper()
	return newTableOf(t, "survival", players)
}

func newTableOf(t *testing.T, gameType string, players int) *table {
	t.Helper()
	w := hudtest.World(t, gameType, players)
	for i := range players {
		w.Seats[i].Bot = false
	}
	tb := &table{world: w}
	tb.HUD = New(Player{
		View: &view.View{World: w, Previous: w, Confirmed: w}, Status: &session.Status{}, Canvas: &canvas.Canvas{},
		Keys: &input.Reader{Bindings: input.DefaultBindings()},
		Send: func(c world.Command) { tb.sent = append(tb.sent, c) },
	})
	return tb
}

func (tb *table) tick(in input.State) world.Input {
	tb.Canvas.Now++
	if !in.OnPad {
		in.Move = in.Held.Direction()
	}
	return tb.Update(nil, &in)
}

func (tb *table) press(actions ...input.Action) world.Input {
	return tb.tick(input.State{Pressed: input.Of(actions...), Held: input.Of(actions...)})
}

func (tb *table) hold(ticks fixed.Ticks, actions ...input.Action) {
	for range ticks {
		tb.tick(input.State{Held: input.Of(actions...)})
	}
}

func (tb *table) deal() {
	offer := &tb.world.Heroes[0].Offer
	offer.Serial++
	offer.Cards = [data.MaxCards]world.Card{{Kind: world.WeaponCard}, {Kind: world.PassiveCard}, {Kind: world.CoinCard}}
}

func (tb *table) expect(t *testing.T, want ...world.Command) {
	t.Helper()
	if len(tb.sent) != len(want) {
		t.Fatalf("sent %d commands, want %d", len(tb.sent), len(want))
	}
	for i, got := range tb.sent {
		if got != want[i] {
			t.Fatalf("sent kind %d with value %d at %v, want kind %d with value %d at %v",
				got.Kind, got.Value, got.Pos, want[i].Kind, want[i].Value, want[i].Pos)
		}
	}
	tb.sent = nil
}

func TestACardIsPickedOnceWhileMovingAndNeverByAHeldKey(t *testing.T) {
	tb := newTable(t, 2)
	tb.deal()
	tb.hold(fixed.Second, input.Number(0))
	tb.press(input.Accept)
	tb.expect(t)
	if steer := tb.press(input.Number(1), input.Left); steer.Buttons&world.Moving == 0 {
		t.Error("the hero stood still")
	}
	tb.press(input.Number(2))
	tb.expect(t, world.Command{Kind: world.PickCard, Serial: 1, Value: 1})
}

func TestAHandComesBackIfTheChoiceIsLost(t *testing.T) {
	tb := newTable(t, 2)
	tb.deal()
	tb.press(input.Skip)
	if tb.hold(answerWithin); !tb.cards.showing() {
		t.Error("the hand is still hidden")
	}
}

func TestAloneCardsAreChosenAsInAMenu(t *testing.T) {
	tb := newTable(t, 1)
	tb.deal()
	tb.press(input.Accept)
	tb.hold(settle)
	tb.press(input.Left)
	tb.press(input.Accept)
	tb.expect(t, world.Command{Kind: world.PickCard, Serial: 1, Value: 2})
}

func TestCoinsCannotBeBanished(t *testing.T) {
	tb := newTable(t, 2)
	tb.deal()
	for _, action := range []input.Action{input.Banish, input.Number(2), input.Number(1)} {
		tb.press(action)
	}
	tb.expect(t, world.Command{Kind: world.BanishCard, Serial: 1, Value: 1})
}

func TestATapPingsADownedFriendUnlessTheLimitRefuses(t *testing.T) {
	tb := newTable(t, 2)
	tb.world.Heroes[1].State = world.Downed
	tb.press(input.Ping)
	tb.hold(fixed.Second)
	tb.expect(t, world.Command{Kind: world.PlacePing, Pos: tb.world.Heroes[1].Pos})

	for i := range tb.world.Seats[0].Signals.BusyUntil {
		tb.world.Seats[0].Signals.BusyUntil[i] = fixed.Minute
	}
	tb.press(input.Ping)
	tb.hold(1)
	if tb.expect(t); tb.signals.refusedUntil <= tb.Canvas.Now {
		t.Error("the player was not told")
	}
}

func TestTheWheelIgnoresRunningAndKeepsItsNumbersFromTheCards(t *testing.T) {
	tb := newTable(t, 2)
	tb.deal()
	tb.hold(fixed.Second, input.Ping, input.Right)
	tb.hold(1)
	tb.expect(t)

	tb.hold(fixed.Second, input.Ping)
	tb.press(input.Ping, input.Number(1))
	tb.hold(1)
	tb.expect(t, world.Command{Kind: world.QuickChat, Value: 1})

	tb.hold(fixed.Second, input.Ping)
	tb.press(input.Ping, input.Down, input.Left)
	tb.hold(1)
	tb.expect(t, world.Command{Kind: world.QuickChat, Value: 5})
}

func TestThePointerChoosesOnTheWheelAndCancelsInItsMiddle(t *testing.T) {
	w := newWheel(data.BuiltIn().QuickChat.Messages, image.Pt(100, 100))
	for at, want := range map[image.Point]int{{100, 40}: 0, {166, 69}: 1, {10, 100}: 6, {103, 98}: noChoice} {
		if w.update(&input.State{Pointer: at, PointerMoved: true}); w.choice != want {
			t.Errorf("the pointer at %v chose %d, want %d", at, w.choice, want)
		}
	}
}

func TestTheWheelMakesWayForCards(t *testing.T) {
	tb, shelf := newTable(t, 2), image.Rect(0, 230, 640, 360)
	tb.hold(fixed.Second, input.Ping)
	tb.signals.wheel.centre = image.Pt(320, 200)
	tb.signals.update(&input.State{Held: input.Of(input.Ping)}, tb.focus, shelf)
	if box := canvas.Around(tb.signals.wheel.centre, wheelWidth, wheelHeight); box.Overlaps(shelf) {
		t.Errorf("the wheel is at %v", box)
	}
}
