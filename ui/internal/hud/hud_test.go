package hud

import (
	"image"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/internal/hudtest"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

// fixture is the first seat's HUD over a world that does not advance, and the commands that it has sent.
type fixture struct {
	*HUD
	world *world.World
	sent  []world.Command
}

func newFixture(t *testing.T, players int) *fixture {
	t.Helper()
	return newFixtureFor(t, "survival", players)
}

func newFixtureFor(t *testing.T, gameType string, players int) *fixture {
	t.Helper()
	w := hudtest.NewWorld(t, gameType, players)
	for i := range players {
		w.Seats[i].Bot = false
	}
	f, ctx := &fixture{world: w}, menutest.NewContext(t)
	f.HUD = New(Player{
		View: &view.View{World: w, Previous: w, Confirmed: w}, Status: &session.Status{},
		Context: menu.Context{Canvas: ctx.Canvas, Sounds: ctx.Sounds, Keys: &input.Reader{Bindings: action.DefaultBindings()}},
		Send:    func(c world.Command) { f.sent = append(f.sent, c) },
	})
	return f
}

// elementOf finds the fixture's element of a type.
func elementOf[T element](f *fixture) T {
	i := slices.IndexFunc(f.elements, func(e listedElement) bool { _, is := e.element.(T); return is })
	return f.elements[i].element.(T)
}

func (f *fixture) emit(keys ...world.EventKey) {
	var events []world.Event
	for _, key := range keys {
		events = append(events, world.Event{EventKey: key})
	}
	f.Update(events, &input.State{})
}

func (f *fixture) tick(in input.State) world.Input {
	f.Canvas.Now++
	if !in.OnPad {
		in.Move = in.Held.Direction()
	}
	return f.Update(nil, &in)
}

func (f *fixture) press(actions ...action.Action) world.Input {
	return f.tick(input.State{Pressed: action.SetOf(actions...), Held: action.SetOf(actions...)})
}

func (f *fixture) hold(ticks fixed.Ticks, actions ...action.Action) {
	for range ticks {
		f.tick(input.State{Held: action.SetOf(actions...)})
	}
}

func (f *fixture) dealCards() {
	f.dealHand(world.Card{Kind: world.WeaponCard}, world.Card{Kind: world.PassiveCard}, world.Card{Kind: world.CoinCard})
}

// dealHand deals the kind of hand that the first card belongs in, with no more cards than such a hand has.
func (f *fixture) dealHand(cards ...world.Card) {
	offer := &f.world.Heroes[0].Offer
	*offer = world.Offer{Serial: offer.Serial + 1}
	switch kind := f.world.Rules.Perks[cards[0].Perk].Kind; {
	case cards[0].IsBoon():
		offer.Hand = world.ShrineHand
	case cards[0].Kind != world.PerkCard:
	case kind == data.Talent:
		offer.Hand, cards = world.TalentHand, cards[:min(len(cards), 2)]
	case kind == data.Relic:
		offer.Hand, cards = world.RelicHand, cards[:min(len(cards), 3)]
	}
	copy(offer.Cards[:], cards)
}

// weaponWith is a weapon that a card can offer, and that has an element.
func (f *fixture) weaponWith(element data.Element) data.AutoWeaponID {
	return data.AutoWeaponID(slices.IndexFunc(f.world.Rules.AutoWeapons, func(row data.AutoWeapon) bool {
		return row.IsWeapon && !row.IsEvolution() && row.Element == element
	}))
}

func (f *fixture) giveEveryElement(seat world.SeatID) {
	for element := data.Fire; element <= data.Venom; element++ {
		f.world.Heroes[seat].Weapons()[element] = world.WeaponState{ID: f.weaponWith(element), Level: 1}
	}
}

func (f *fixture) expectSent(t *testing.T, want ...world.Command) {
	t.Helper()
	if len(f.sent) != len(want) {
		t.Fatalf("sent %d commands, want %d", len(f.sent), len(want))
	}
	for i, got := range f.sent {
		if got != want[i] {
			t.Fatalf("sent kind %d with value %d at %v, want kind %d with value %d at %v",
				got.Kind, got.Value, got.Pos, want[i].Kind, want[i].Value, want[i].Pos)
		}
	}
	f.sent = nil
}

func TestACardIsPickedOnceWhileMovingAndNeverByAHeldKey(t *testing.T) {
	f := newFixture(t, 2)
	f.dealCards()
	f.hold(fixed.Second, action.ForNumberKey(0))
	f.press(action.Accept)
	f.expectSent(t)
	if steer := f.press(action.ForNumberKey(1), action.Left); steer.Buttons&world.Moving == 0 {
		t.Error("the hero stood still")
	}
	f.press(action.ForNumberKey(2))
	f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1, Value: 1})
}

func TestCardsReappearIfTheChoiceIsLost(t *testing.T) {
	f := newFixture(t, 2)
	f.dealCards()
	f.press(action.Skip)
	if f.hold(cardReplyTimeout); f.shared.cards.area.Empty() {
		t.Error("the hand is still hidden")
	}
}

func TestSoloCardsAreChosenAsInAMenu(t *testing.T) {
	f := newFixture(t, 1)
	f.dealCards()
	f.press(action.Accept)
	f.hold(cardInputDelay)
	f.press(action.Left)
	f.press(action.Accept)
	f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1, Value: 2})
}

func TestCoinsCannotBeBanished(t *testing.T) {
	f := newFixture(t, 2)
	f.dealCards()
	for _, act := range []action.Action{action.Banish, action.ForNumberKey(2), action.ForNumberKey(1)} {
		f.press(act)
	}
	f.expectSent(t, world.Command{Kind: world.BanishCard, Serial: 1, Value: 1})
}

func TestATapPingsADownedFriendUnlessTheLimitRefuses(t *testing.T) {
	f := newFixture(t, 2)
	f.world.Heroes[1].State = world.Downed
	f.press(action.Ping)
	f.hold(fixed.Second)
	f.expectSent(t, world.Command{Kind: world.PlacePing, Pos: f.world.Heroes[1].Pos})

	for i := range f.world.Seats[0].Signals.BusyUntil {
		f.world.Seats[0].Signals.BusyUntil[i] = fixed.Minute
	}
	f.press(action.Ping)
	f.hold(1)
	if f.expectSent(t); elementOf[*pingControl](f).rateLimitedUntil <= f.Canvas.Now {
		t.Error("the player was not told")
	}
}

func TestChatWheelIgnoresHeldMovementAndConsumesNumberKeys(t *testing.T) {
	f := newFixture(t, 2)
	f.dealCards()
	f.hold(fixed.Second, action.Ping, action.Right)
	f.hold(1)
	f.expectSent(t)

	f.hold(fixed.Second, action.Ping)
	f.press(action.Ping, action.ForNumberKey(1))
	f.hold(1)
	f.expectSent(t, world.Command{Kind: world.QuickChat, Value: 1})

	f.hold(fixed.Second, action.Ping)
	f.press(action.Ping, action.Down, action.Left)
	f.hold(1)
	f.expectSent(t, world.Command{Kind: world.QuickChat, Value: 5})
}

func TestThePointerChoosesOnTheWheelAndCancelsInItsMiddle(t *testing.T) {
	w := &chatWheel{messages: data.BuiltIn().QuickChat.Messages, center: image.Pt(100, 100), choice: noChoice}
	for at, want := range map[image.Point]int{{100, 40}: 0, {166, 69}: 1, {10, 100}: 6, {103, 98}: noChoice} {
		if w.update(&input.State{Pointer: at, PointerMoved: true}); w.choice != want {
			t.Errorf("the pointer at %v chose %d, want %d", at, w.choice, want)
		}
	}
}

func TestChatWheelMovesClearOfCards(t *testing.T) {
	f := newFixture(t, 2)
	f.hold(fixed.Second, action.Ping)
	wheel := elementOf[*pingControl](f).wheel
	wheel.center = image.Pt(320, 200)
	f.dealCards()
	f.hold(2, action.Ping)
	if box, cards := canvas.BoxAround(wheel.center, wheelWidth, wheelHeight), f.shared.cards.area; cards.Empty() || box.Overlaps(cards) {
		t.Errorf("the wheel is at %v, and the cards at %v", box, cards)
	}
}
